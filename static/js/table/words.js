// The table in words, for screen readers. A face-down card is never named.

import { rankOf, SUITS } from "../klondike/cards.js";
import { DRAW, movedCard, targetPile } from "../klondike/moves.js";
import { cardsIn, columnAt, pileOf } from "../klondike/table.js";

/** @import { Card } from "../klondike/cards.js" */
/** @import { Pile, Table } from "../klondike/table.js" */

const RANK_NAMES = "ace 2 3 4 5 6 7 8 9 10 jack queen king".split(" ");
const SUIT_NAMES = ["clubs", "diamonds", "hearts", "spades"];

/** @param {Card} card */
export const cardName = (card) =>
  `${RANK_NAMES[rankOf(card) - 1]} of ${SUIT_NAMES[SUITS.indexOf(card[1])]}`;

/** @param {Pile} pile */
export function pileName(pile) {
  if (SUITS.includes(pile)) return `${SUIT_NAMES[SUITS.indexOf(pile)]} foundation`;
  return pile === "stock" || pile === "waste" ? pile : `column ${pile}`;
}

/** @param {Table} table @param {Pile} pile */
export function pileLabel(table, pile) {
  const hidden = columnAt(table, pile)?.hidden;
  return hidden ? `${pileName(pile)}, ${hidden} face down` : pileName(pile);
}

/** The label of the stock, or of an empty pile. @param {Table} table @param {Pile} pile */
export function slotLabel(table, pile) {
  const count = cardsIn(table, pile).length;
  if (pile === "stock" && count) return `Draw, ${count} left`;
  return pile === "stock" && table.turned ? "Turn the waste over" : `Empty ${pileName(pile)}`;
}

/** @param {string} move */
export function moveName(move) {
  if (move === DRAW) return "draw";
  const pile = targetPile(move);
  return `${cardName(movedCard(move))} ${SUITS.includes(pile) ? "home" : `to ${pileName(pile)}`}`;
}

/** @param {Table} before @param {string} move @param {Table} after */
export function moveReport(before, move, after) {
  const waste = cardsIn(after, "waste").at(-1);
  if (move === DRAW) return waste ? `Drew ${cardName(waste)}.` : "Turned the waste over.";
  const from = pileOf(before, movedCard(move));
  const turnedUp = columnAt(before, from)?.hidden !== columnAt(after, from)?.hidden;
  const top = cardsIn(after, from).at(-1);
  if (top && turnedUp) return `${moveName(move)}. Turned up ${cardName(top)}.`;
  return `${moveName(move)}.${waste && from === "waste" ? ` Waste: ${cardName(waste)}.` : ""}`;
}
