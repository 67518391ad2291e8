// A game as the tables that it went through.

import { Game, UNDO } from "../klondike/game.js";
import { DRAW } from "../klondike/moves.js";

/** @import { Table } from "../klondike/table.js" */
/** @typedef {[number, string][]} Log Race times and actions. */
/** @typedef {{ table: Table, next: string | null }} Frame `next` is the action made from it. */

/** As far as the automatic finish, which is one last frame. @param {Table} start @param {string[]} actions @returns {Frame[]} */
export function framesOf(start, actions) {
  const game = new Game(start);
  const frames = [];
  for (const next of actions) {
    const { table } = game;
    if (!game.act(next)) break;
    frames.push({ table, next });
  }
  const finished = game.finishing?.slice(-1) ?? [];
  return [...frames, ...[game.table, ...finished].map((table) => ({ table, next: null }))];
}

/** @param {Frame[]} frames */
export const tapsIn = (frames) => frames.filter(({ next }) => next).length;

/** Each action is charged the wait before it. @param {Log} log @param {number} finishedMs */
export function timeSpent(log, finishedMs) {
  const waits = log.map(([ms], at) => ms - (log[at - 1]?.[0] ?? 0));
  const kept = [];
  for (const [at, [, action]] of log.entries()) {
    if (action === UNDO) kept.pop();
    else kept.push(at);
  }
  /** @param {number[]} indexes */
  const total = (indexes) => indexes.reduce((sum, at) => sum + waits[at], 0);
  const lastMs = log.at(-1)?.[0] ?? 0;
  return {
    moving: total(kept.filter((at) => log[at][1] !== DRAW)),
    drawing: total(kept.filter((at) => log[at][1] === DRAW)),
    undone: lastMs - total(kept),
    finishing: finishedMs - lastMs,
    longestAt: waits.indexOf(Math.max(...waits)),
    longestMs: Math.max(...waits),
  };
}
