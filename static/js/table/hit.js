// What is under a finger. This reads the layout and not the page, so a card in flight
// counts as already where it is going.

import { movesOf, targetPile } from "../klondike/moves.js";
import { COLUMNS, pileOf } from "../klondike/table.js";

/** @import { Card } from "../klondike/cards.js" */
/** @import { Pile, Table } from "../klondike/table.js" */
/** @import { Box, Layout } from "./layout.js" */
/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ pile: Pile, card: Card | null }} Target */

const SLACK = 6;

/** @param {Box} box @param {Point} point How far outside the box the point is. */
function distance(box, { x, y }) {
  return Math.max(box.x - x, x - box.x - box.width, box.y - y, y - box.y - box.height, 0);
}

/** @param {Layout} layout @param {Point} point @returns {Target | null} */
export function targetAt(layout, point) {
  const [[pile, box]] = [...layout.piles].sort(
    ([, one], [, other]) => distance(one, point) - distance(other, point),
  );
  if (distance(box, point) > SLACK) return null;
  const playable = [...layout.cards].filter(
    ([, place]) => place.pile === pile && place.sight === "playable",
  );
  // A pile's cards are listed bottom first, so the last that is hit is the one on top.
  const hit = playable.findLast(
    ([, { y, shown }], at) => point.y >= y - (at ? 0 : SLACK) && point.y <= y + shown + SLACK,
  );
  return { pile, card: hit?.[0] ?? null };
}

/**
 * The move that a drop means, if any.
 * @param {Layout} layout @param {Table} table @param {Card} card
 * @param {Point} finger @param {Point} middle The middle of the dragged card.
 */
export function dropMove(layout, table, card, finger, middle) {
  const moves = movesOf(table, card);
  const columns = COLUMNS.map((pile) => ({ pile, .../** @type {Box} */ (layout.slots.get(pile)) }));
  const columnsTop = columns[0].y;
  const home = moves.find((move) => !COLUMNS.includes(targetPile(move)));
  if (finger.y < columnsTop && home) return home;
  if (finger.y < columnsTop && middle.y < columnsTop) return undefined;
  const reachable = columns
    .map(({ pile, x, width }) => ({ pile, gap: Math.abs(x + width / 2 - middle.x) }))
    .filter(({ gap }) => gap < layout.pitch * 0.95)
    .sort((one, other) => one.gap - other.gap);
  for (const { pile } of reachable) {
    if (pile === pileOf(table, card)) return undefined;
    const move = moves.find((candidate) => targetPile(candidate) === pile);
    if (move) return move;
  }
  return undefined;
}
