// The review's page.

import { prefs } from "../device/prefs.js";
import { deal } from "../klondike/table.js";
import { Socket } from "../net/socket.js";
import { drawChart, fetchChart } from "../screens/chart.js";
import { byId, html, setShown, setText } from "../screens/dom.js";
import { who } from "../screens/people.js";
import { isolated } from "../screens/wording.js";
import { framesOf, tapsIn } from "./frames.js";
import { Practice } from "./practice.js";
import { Replay } from "./replay.js";
import { onFinished, onUnfinished } from "./verdict.js";

/** @import { Chart } from "../screens/chart.js" */
/** @import { Log } from "./frames.js" */
/** @import { Finding } from "./verdict.js" */
/** @typedef {{ id: number, name: string, bot: boolean, isYou: boolean, place: number, finished_ms: number | null, log: Log }} StoredGame */

const ASK_AGAIN_MS = 700;

/** @type {{ draw: number, deal: string[], line: string[], inTurns: boolean, games: StoredGame[] }} */
const data = JSON.parse(byId("review-data").textContent ?? "");
const { race = "", room } = byId("review").dataset;
const dealt = deal(data.deal, data.draw);
const shortLine = framesOf(dealt, data.line);
const played = new Replay(byId("played"));
const solved = new Replay(byId("solved"));
const practice = new Practice(played, () => showGame());
let chosen = data.games.find(({ isYou }) => isYou) ?? data.games[0];
/** @type {Record<number, Finding | null>} */
let findings = {};
/** @type {Chart | null} */
let chart = null;

document.body.classList.toggle("high-contrast", prefs.highContrast);
byId("players").append(...data.games.map(choiceOf));
showGame();
followAnalysis();
fetchChart(race).then((found) => {
  chart = found;
  showChart();
});
if (room) keepSeat(room);

/** @param {StoredGame} game */
function choiceOf(game) {
  const radio = html("input", { type: "radio", name: "game" });
  radio.checked = game === chosen;
  radio.onchange = () => {
    chosen = game;
    showGame();
  };
  return html("label", {}, radio, `${game.place}`, who(game.name, game.bot ? ["bot"] : [], true));
}

function showChart() {
  const holder = byId("chart");
  if (chart)
    holder.replaceChildren(drawChart(chart, data.games.indexOf(chosen), holder.clientWidth));
}

/** Both tables open at the moment that the verdict speaks of. */
function showGame() {
  const { id, name, isYou, log, finished_ms } = chosen;
  const finding = findings[id] ?? null;
  const frames = framesOf(
    dealt,
    log.map(([, action]) => action),
  );
  const { title, parts, momentAt } =
    finished_ms === null
      ? onUnfinished(log, finding)
      : onFinished(log, finished_ms, tapsIn(shortLine), data.inTurns);
  const { table } = frames[momentAt ?? 0];
  setText(byId("verdict-title"), title);
  byId("verdict").replaceChildren(...parts);
  practice.end();
  played.load(isYou ? "Your game" : `${isolated(name)}’s game`, frames, momentAt ?? 0);
  const showShortLine = () => solved.load("The solver’s line", shortLine);
  const showWin = () => finding && solved.load("A win from there", framesOf(table, finding.line));
  if (finding) showWin();
  else showShortLine();
  const actions = [
    button("Try from here", played, () => practice.begin(table), "primary"),
    button("Show the win", solved, showWin),
    button("Solver’s whole line", solved, showShortLine),
  ];
  byId("verdict-actions").replaceChildren(...(finding ? actions : []));
  showChart();
}

/** @param {string} label @param {Replay} replay @param {() => void} act */
function button(label, replay, act, kind = "") {
  const element = html("button", { class: kind }, label);
  element.onclick = () => {
    act();
    replay.element.scrollIntoView({ block: "nearest" });
  };
  return element;
}

async function followAnalysis() {
  const wanted = data.games.filter(({ finished_ms }) => finished_ms === null);
  const answer = await fetch(`/review/${race}/findings`).catch(() => null);
  const wasKnown = Boolean(findings[chosen.id]);
  if (answer?.ok) findings = await answer.json();
  if (!wasKnown && findings[chosen.id]) showGame();
  const done = wanted.filter(({ id }) => findings[id]).length;
  setShown(byId("analysing"), done < wanted.length);
  setText(
    byId("analysing-text"),
    `The solver is going through the games: ${done} of ${wanted.length} done.`,
  );
  byId("analysing")
    .querySelector("progress")
    ?.setAttribute("value", `${done / (wanted.length || 1)}`);
  if (done < wanted.length) setTimeout(followAnalysis, ASK_AGAIN_MS);
}

/** An away seat would miss the next deal, so this page holds it, and goes back when that comes. @param {string} code */
function keepSeat(code) {
  const socket = new Socket(`/ws/r/${code}`, {
    message: (message) => {
      const isAskedBack = "room" in message && !["finished", "lobby"].includes(message.room.phase);
      if (isAskedBack) location.replace(`/r/${code}`);
    },
    status: () => {},
    refused: () => {},
  });
  socket.open();
}
