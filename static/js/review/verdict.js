// What the review has to say of one game.

import { html } from "../screens/dom.js";
import { clockTime, counted } from "../screens/wording.js";
import { moveName } from "../table/words.js";
import { timeSpent } from "./frames.js";

/** @import { Log } from "./frames.js" */
/** @typedef {{ kind: "winnable" | "lost" | "unsure", winnable_at: number, line: string[], lost_by: number | null }} Finding */
/** @typedef {{ title: string, parts: HTMLElement[], momentAt: number | null }} Verdict */

/** @param {string} text */
const said = (text) => html("p", {}, text);

/** @param {Log} log @param {Finding | null} finding @returns {Verdict} */
export function onUnfinished(log, finding) {
  if (!finding) return { title: "Could it still be won?", parts: [], momentAt: null };
  const { kind, winnable_at, line, lost_by } = finding;
  const instead = moveName(line[0]);
  if (kind === "winnable") {
    const text = `When this game ended a win was still there, starting with ${instead}.`;
    return { title: "It could still be won", parts: [said(text)], momentAt: winnable_at };
  }
  if (kind === "lost") {
    const [ms, move] = log[winnable_at];
    const blame = `Move ${lost_by}, at ${clockTime(ms)}: ${moveName(move)}. After it, no win was left.`;
    return {
      title: "The move that lost it",
      parts: [said(blame), said(`A win began with ${instead} instead.`)],
      momentAt: winnable_at,
    };
  }
  const known = `It could still be won ${winnable_at ? `after move ${winnable_at}` : "at the deal"}`;
  const rest = lost_by
    ? `, and was lost by move ${lost_by}. The solver ran out of time between the two.`
    : ". Beyond that, the solver ran out of time.";
  return { title: "No move can be blamed", parts: [said(known + rest)], momentAt: winnable_at };
}

/** @param {Log} log @param {number} finishedMs @param {number} solverTaps @param {boolean} inTurns @returns {Verdict} */
export function onFinished(log, finishedMs, solverTaps, inTurns) {
  const title = `Finished in ${clockTime(finishedMs)}`;
  const taps = said(
    `${counted(log.length, "tap")}, against the solver’s ${solverTaps}. It can see every card.`,
  );
  // In turns, most of the time is other people's.
  if (inTurns) return { title, parts: [taps], momentAt: null };
  const spent = timeSpent(log, finishedMs);
  /** @type {[string, number][]} */
  const shares = [
    ["Moves that stood", spent.moving],
    ["Going through the stock", spent.drawing],
    ["Moves taken back", spent.undone],
    ["The automatic finish", spent.finishing],
  ];
  const rows = shares.map(([name, ms]) => {
    const row = html("div", {}, html("dt", {}, name), html("dd", {}, clockTime(ms)));
    row.style.setProperty("--share", `${(100 * ms) / finishedMs}%`);
    return row;
  });
  const pause = said(
    `The longest think was ${(spent.longestMs / 1000).toFixed(1)} seconds, before move ${spent.longestAt + 1}.`,
  );
  return {
    title,
    parts: [taps, html("dl", { class: "shares" }, ...rows), pause],
    momentAt: spent.longestAt,
  };
}
