// The automatic finish. `solitaire/klondike/finishing.py` finds the same order.

import { rankOf } from "./cards.js";
import { DRAW, HOME, homeTakes, play } from "./moves.js";
import { isWon } from "./table.js";

/** @import { Move } from "./moves.js" */
/** @import { Table } from "./table.js" */

export const CARD_MS = 120;

/**
 * Draws and moves home that win, if nothing is face down and there are such moves.
 * @param {Table} table @returns {Move[] | null}
 */
export function finishingLine(table) {
  return table.columns.some((column) => column.hidden) ? null : search(table, new Set());
}

/** The table as the finish begins, then as each card lands. @param {Table} table @returns {Table[] | null} */
export function finishingTables(table) {
  const line = finishingLine(table);
  if (!line) return null;
  const tables = [table];
  let now = table;
  for (const move of line) {
    now = play(now, move);
    if (move !== DRAW) tables.push(now);
  }
  return tables;
}

/** @param {Table} start @param {Set<string>} tried @returns {Move[] | null} */
function search(start, tried) {
  /** @type {Move[]} */
  const line = [];
  let table = start;
  // A column's card going home does not regroup the stock, so it never hurts.
  for (let card = lowestReady(table); card; card = lowestReady(table)) {
    line.push(`${card}>${HOME}`);
    table = play(table, `${card}>${HOME}`);
  }
  if (isWon(table)) return line;
  // With only moves home, the foundations say which cards are left.
  while (!tried.has(`${table.home} ${table.turned}`)) {
    tried.add(`${table.home} ${table.turned}`);
    const top = table.talon[table.turned - 1];
    if (top && homeTakes(table, top)) {
      const rest = search(play(table, `${top}>${HOME}`), tried);
      if (rest) return [...line, `${top}>${HOME}`, ...rest];
    }
    line.push(DRAW);
    table = play(table, DRAW);
  }
  return null;
}

/** @param {Table} table @returns {string | undefined} */
function lowestReady(table) {
  return table.columns
    .flatMap((column) => column.cards.slice(-1))
    .filter((card) => homeTakes(table, card))
    .sort((one, other) => rankOf(one) - rankOf(other))[0];
}
