import { cardOf, DECK, rankOf, SUITS, suitOf } from "./cards.js";

/** @import { Card } from "./cards.js" */

/**
 * @typedef {{ cards: Card[], hidden: number }} Column Bottom card first.
 *
 * @typedef {object} Table Never changed in place.
 * @property {number} draw
 * @property {Column[]} columns
 * @property {Card[]} talon The waste, then the stock: their order never changes.
 * @property {number} turned How much of the talon is waste.
 * @property {number[]} home Each foundation's height.
 *
 * @typedef {string} Pile `stock`, `waste`, a column's number or a foundation's suit.
 */

export const COLUMNS = [..."1234567"];
export const PILES = ["stock", "waste", ...SUITS, ...COLUMNS];

/** The columns row by row from the left, then the stock. @param {Card[]} cards @param {number} draw @returns {Table} */
export function deal(cards, draw) {
  const talon = [...cards];
  /** @type {Column[]} */
  const columns = COLUMNS.map((_, hidden) => ({ cards: [], hidden }));
  for (let row = 0; row < columns.length; row++) {
    for (const column of columns.slice(row)) column.cards.push(...talon.splice(0, 1));
  }
  return { draw, columns, talon, turned: 0, home: [0, 0, 0, 0] };
}

/** @param {Table} table */
export const cardsHome = (table) => table.home.reduce((sum, height) => sum + height);

/** @param {Table} table */
export const isWon = (table) => cardsHome(table) === DECK.length;

/** @param {Column} column */
export const faceUp = (column) => column.cards.slice(column.hidden);

/** @param {Table} table @param {Pile} pile @returns {Column | undefined} */
export const columnAt = (table, pile) => table.columns[COLUMNS.indexOf(pile)];

/** A pile's cards, top card last. @param {Table} table @param {Pile} pile @returns {Card[]} */
export function cardsIn(table, pile) {
  if (pile === "stock") return table.talon.slice(table.turned).reverse();
  if (pile === "waste") return table.talon.slice(0, table.turned);
  const suit = SUITS.indexOf(pile);
  const home = Array.from({ length: table.home[suit] ?? 0 }, (_, at) => cardOf(at + 1, suit));
  return columnAt(table, pile)?.cards ?? home;
}

/** The cards of a pile that can be picked up. @param {Table} table @param {Pile} pile */
export function playableIn(table, pile) {
  const column = columnAt(table, pile);
  if (column) return faceUp(column);
  return pile === "stock" ? [] : cardsIn(table, pile).slice(-1);
}

/** @param {Table} table @param {Card} card @returns {Pile} */
export function pileOf(table, card) {
  if (rankOf(card) <= table.home[suitOf(card)]) return card[1];
  const at = table.talon.indexOf(card);
  if (at >= 0) return at < table.turned ? "waste" : "stock";
  return COLUMNS[table.columns.findIndex((column) => column.cards.includes(card))];
}

/** A card and those on it; nothing if it cannot be picked up. @param {Table} table @param {Card} card */
export function runFrom(table, card) {
  const playable = playableIn(table, pileOf(table, card));
  return playable.includes(card) ? playable.slice(playable.indexOf(card)) : [];
}

/** Equal for equal positions of one deal. @param {Table} table */
export function tableKey(table) {
  const columns = table.columns.map((column) => column.hidden + faceUp(column).join(""));
  return `${table.turned} ${table.home} ${columns}`;
}
