import { isRed, KING, rankOf, SUITS, suitOf } from "./cards.js";
import { COLUMNS, columnAt, PILES, pileOf, playableIn, runFrom } from "./table.js";

/** @import { Card } from "./cards.js" */
/** @import { Column, Pile, Table } from "./table.js" */

/** @typedef {string} Move `D` (draw, or turn the waste over), `7H>5` (onto column 5) or `7H>F` (home). */

export const DRAW = "D";
export const HOME = "F";

/** @param {Move} move @returns {Card} */
export const movedCard = (move) => move.slice(0, 2);

/** @param {Move} move @returns {Pile} */
export const targetPile = (move) => (move[3] === HOME ? move[1] : move[3]);

/** Any foundation stands for the card's own. @param {Card} card @param {Pile} pile @returns {Move} */
export const moveOnto = (card, pile) => `${card}>${SUITS.includes(pile) ? HOME : pile}`;

/** @param {Table} table @param {Card} card */
export const homeTakes = (table, card) => rankOf(card) === table.home[suitOf(card)] + 1;

/** @param {Column} column @param {Card} card */
function columnTakes(column, card) {
  const top = column.cards.at(-1);
  if (!top) return rankOf(card) === KING;
  return rankOf(top) - rankOf(card) === 1 && isRed(top) !== isRed(card);
}

/** Home first, then the columns from the left. @param {Table} table @param {Card} card @returns {Move[]} */
export function movesOf(table, card) {
  const run = runFrom(table, card);
  if (!run.length) return [];
  const targets = COLUMNS.filter((_, index) => columnTakes(table.columns[index], card));
  if (run.length === 1 && homeTakes(table, card)) targets.unshift(HOME);
  return targets.map((target) => `${card}>${target}`);
}

/** @param {Table} table @returns {Move[]} */
export function legalMoves(table) {
  const cards = PILES.flatMap((pile) => playableIn(table, pile));
  return [...(table.talon.length ? [DRAW] : []), ...cards.flatMap((card) => movesOf(table, card))];
}

/** @param {Table} table @param {string} move */
export function isLegal(table, move) {
  if (move === DRAW) return table.talon.length > 0;
  return /^[2-9ATJQK][CDHS]>/.test(move) && movesOf(table, movedCard(move)).includes(move);
}

/** The table after a legal move. @param {Table} table @param {Move} move @returns {Table} */
export function play(table, move) {
  if (move === DRAW) {
    const { turned, talon, draw } = table;
    return {
      ...table,
      turned: turned === talon.length ? 0 : Math.min(turned + draw, talon.length),
    };
  }
  const card = movedCard(move);
  const run = runFrom(table, card);
  const from = pileOf(table, card);
  const next = { ...table, columns: [...table.columns], home: [...table.home] };

  const source = columnAt(table, from);
  if (source) {
    const cards = source.cards.slice(0, -run.length);
    const hidden = Math.min(source.hidden, Math.max(cards.length - 1, 0));
    next.columns[COLUMNS.indexOf(from)] = { cards, hidden };
  } else if (from === "waste") {
    next.talon = table.talon.filter((other) => other !== card);
    next.turned -= 1;
  } else {
    next.home[suitOf(card)] -= 1;
  }

  const target = columnAt(table, targetPile(move));
  if (target) {
    next.columns[COLUMNS.indexOf(targetPile(move))] = {
      ...target,
      cards: [...target.cards, ...run],
    };
  } else {
    next.home[suitOf(card)] += 1;
  }
  return next;
}

/**
 * Where a tap may send a card: home alone if it can go there, and never a king that has
 * nothing under it to another empty column.
 * @param {Table} table @param {Card} card @returns {Move[]}
 */
export function tapMoves(table, card) {
  const moves = movesOf(table, card);
  if (moves[0]?.endsWith(HOME)) return moves.slice(0, 1);
  const isBareKing = rankOf(card) === KING && table.columns.some(({ cards }) => cards[0] === card);
  return isBareKing ? [] : moves;
}
