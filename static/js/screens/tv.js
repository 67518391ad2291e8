// The TV's page. It only listens.

import { stayConnected } from "../device/awake.js";
import { RaceClock } from "../net/clock.js";
import { Socket } from "../net/socket.js";
import { icon } from "../table/elements.js";
import { showBulletin } from "./bulletin.js";
import { celebrate } from "./celebration.js";
import { drawChart, fetchChart } from "./chart.js";
import { runClock } from "./clock.js";
import { showCode } from "./code.js";
import { byId, html, setShown, setText, syncRows } from "./dom.js";
import { Lead } from "./lead.js";
import { refusalNotice, showNotice, showScreen } from "./notice.js";
import { badgesOf, racers, who } from "./people.js";
import { showStandings } from "./standings.js";
import { showTables } from "./tv-tables.js";
import {
  counted,
  endingLine,
  eveningLine,
  hostName,
  isolated,
  optionsLine,
  slowNames,
  turnLine,
  winnerLine,
} from "./wording.js";

/** @import { Race, Room } from "../net/protocol.js" */
/** @import { Racer } from "./people.js" */

const NEWS_MS = 4500;
const BULLETIN_MS = 30_000;
const PODIUM = 3;

const clock = new RaceClock();
const lead = new Lead();
const showClock = runClock(clock);
let newsTimer = 0;
let cheeredRace = "";

const socket = new Socket(`/ws${location.pathname.replace(/\/$/, "")}`, {
  message: (message) => {
    if ("room" in message) render(message.room);
    else if (message.type === "notice") showBulletin(message, BULLETIN_MS);
  },
  status: (isOnline) => setShown(byId("offline"), !isOnline),
  refused: (refusal) =>
    showNotice({
      ...refusalNotice(refusal),
      action: { label: "Watch another room", run: () => location.assign("/watch") },
    }),
});
stayConnected(socket);

/** @param {Room} room */
function render(room) {
  showCode(room.code);
  socket.path = `/ws/watch/${room.code}`;
  const { race } = room;
  clock.set(race);
  showScreen(!race ? "tv-lobby" : race.ended ? "tv-final" : "tv-race");
  showStandings(byId("tv-list"), race?.ended ? racers(room, race) : null);
  setText(byId("evening"), eveningLine(room));
  setText(byId("options"), optionsLine(room));
  if (!race || race.ended) setText(byId("tv-news"), "");
  if (!race) showLobby(room);
  else if (race.ended) showFinal(race, racers(room, race));
  else showRace(race, racers(room, race));
}

/** @param {Room} room */
function showLobby(room) {
  const rows = room.players.map((player) => ({
    id: player.id,
    name: player.name,
    badges: badgesOf({ ...player, host: player.id === room.host }),
  }));
  syncRows(byId("tv-players"), rows, (row, { name, badges }) =>
    row.replaceChildren(who(name, badges)),
  );
  setText(byId("tv-status"), lobbyStatus(room));
}

/** @param {Room} room */
function lobbyStatus(room) {
  if (room.phase === "dealing") return "Shuffling…";
  if (room.waiting_for.length) return `Waiting for ${slowNames(room)}`;
  if (room.phase === "briefing") return `${hostName(room)} is about to deal`;
  if (!room.players.length) return "Nobody is here yet";
  return `${counted(room.players.length, "player")} ${room.locked ? "in a locked room" : "so far"}`;
}

/** @param {Race} race @param {Racer[]} ranked */
function showRace(race, ranked) {
  const isPaused = race.paused_by !== null;
  showClock();
  showTables(ranked);
  setShown(byId("tv-tables"), !isPaused);
  setShown(byId("tv-pause"), isPaused);
  setText(
    byId("tv-paused-by"),
    isPaused ? `${isolated(race.paused_by ?? "")} paused the race` : "",
  );
  if (race.turn) return setText(byId("tv-news"), turnLine(race));
  const leader = lead.change(race);
  if (!leader) return;
  setText(byId("tv-news"), `${isolated(leader.name)} takes the lead`);
  clearTimeout(newsTimer);
  newsTimer = setTimeout(() => setText(byId("tv-news"), ""), NEWS_MS);
}

/** @param {Race} race @param {Racer[]} ranked */
function showFinal(race, ranked) {
  setText(byId("tv-title"), winnerLine(race));
  setText(byId("tv-text"), endingLine(race));
  const placed = ranked.filter(({ home }) => home).slice(0, PODIUM);
  const podium = byId("podium");
  const shown = `${race.id} ${ranked.map(({ name }) => name)}`;
  if (podium.dataset.shown !== shown) {
    podium.replaceChildren(...placed.map(podiumStep));
    showChart(race);
  }
  podium.dataset.shown = shown;
  if (cheeredRace !== race.id && race.winners.length) celebrate();
  cheeredRace = race.id;
}

/** @param {Racer} racer */
function podiumStep({ name, place, home, score, hasFinished }) {
  return html(
    "div",
    {},
    ...(place === 1 ? [icon("crown")] : []),
    html("span", { class: "name" }, name),
    html("span", {}, hasFinished ? score : counted(home, "card")),
    html("div", { class: "step", "data-place": `${place}` }, `${place}`),
  );
}

/** A name that has since been taken off the standings stays off. @param {Race} race */
async function showChart({ id, standings }) {
  byId("tv-chart").replaceChildren();
  const chart = await fetchChart(id);
  if (!chart || cheeredRace !== id) return;
  const lines = chart.lines.filter((line) => standings.some(({ name }) => name === line.name));
  byId("tv-chart").replaceChildren(drawChart({ ...chart, lines }));
}
