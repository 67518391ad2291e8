// A pure function from a table and the space for it to where everything lies, in pixels.

import { DECK, SUITS } from "../klondike/cards.js";
import { COLUMNS, cardsIn, PILES } from "../klondike/table.js";

/** @import { Card } from "../klondike/cards.js" */
/** @import { Column, Pile, Table } from "../klondike/table.js" */

/**
 * @typedef {{ x: number, y: number, width: number, height: number }} Box
 *
 * @typedef {object} Space
 * @property {number} width
 * @property {number} height
 * @property {number} reserved Height at the bottom that a note covers.
 * @property {boolean} leftHanded
 *
 * @typedef {object} Place
 * @property {Pile} pile
 * @property {number} depth How many cards are under it.
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} shown The height that the next card leaves uncovered.
 * @property {number} index The scale at which its rank and suit fit that height.
 * @property {boolean} isSunk Too deep in a stack to show, even while the cards on it slide.
 * @property {"down" | "buried" | "fanned" | "playable"} sight
 *
 * @typedef {{ piles: Map<Pile, Box>, slots: Map<Pile, Box>, cards: Map<Card, Place>, pitch: number }} Layout
 */

export const ASPECT = 1.4;
const INDEX_HEIGHT = 0.46; // of a card's width
const LARGEST_CARD = 124;
const SIDEWAYS_HEIGHT = 480;
const FAN = 3;

/** @param {Table | null} table Null before the deal. @param {Space} space @returns {Layout} */
export function layOut(table, space) {
  const { slots, pitch } = slotsFor(space);
  /** @type {Layout} */
  const layout = { slots, piles: new Map(slots), cards: new Map(), pitch };
  for (const [pile, slot] of slots) {
    const column = table?.columns[COLUMNS.indexOf(pile)];
    const cards = table ? cardsIn(table, pile) : pile === "stock" ? DECK : [];
    const places = column
      ? spread(column, slot, space.height - space.reserved - 4)
      : stack(pile, cards.length, slot);
    for (const [depth, card] of cards.entries()) {
      layout.cards.set(card, { pile, depth, width: slot.width, ...places[depth] });
    }
    if (COLUMNS.includes(pile)) layout.piles.set(pile, { ...slot, height: space.height - slot.y });
    if (pile === "waste")
      layout.piles.set(pile, { ...slot, width: slot.width + 2 * fanStep(slot) });
  }
  return layout;
}

/** @param {Box} slot */
const fanStep = (slot) => Math.round(slot.width * 0.5);

/** @param {Space} space */
function slotsFor({ width, height, leftHanded }) {
  const isSideways = width > height * 1.2 && height < SIDEWAYS_HEIGHT;
  const size = Math.floor(Math.min(width / 7.62, height / (isSideways ? 5.1 : 6.2), LARGEST_CARD));
  const topSize = isSideways ? Math.round(size * 0.64) : size;
  const pitch = Math.min((width - size * 0.84) / 6.36, size * 1.22);
  const left = (width - 6 * pitch - size) / 2;
  const top = isSideways ? 5 : Math.round(size * 0.14);
  const columnsTop = top + Math.round(topSize * ASPECT + (isSideways ? 7 : size * 0.24));

  // The top row keeps to the table's two edges, however small its cards.
  const topPitch = isSideways ? Math.max(topSize + 8, 46) : pitch;
  const right = left + 6 * pitch + size - topSize;
  const homeLeft = leftHanded ? left : right - 3 * topPitch;
  /** @param {Pile} pile */
  const xOf = (pile) => {
    if (pile === "stock") return leftHanded ? right : left;
    if (pile === "waste") return leftHanded ? right - topPitch - topSize : left + topPitch;
    if (SUITS.includes(pile)) return homeLeft + SUITS.indexOf(pile) * topPitch;
    return left + COLUMNS.indexOf(pile) * pitch;
  };
  /** @type {Map<Pile, Box>} */
  const slots = new Map();
  for (const pile of PILES) {
    const [y, across] = COLUMNS.includes(pile) ? [columnsTop, size] : [top, topSize];
    slots.set(pile, { x: Math.round(xOf(pile)), y, width: across, height: across * ASPECT });
  }
  return { slots, pitch };
}

/** @typedef {Pick<Place, "x" | "y" | "shown" | "index" | "isSunk" | "sight">} Spot */

/** @param {Pile} pile @param {number} count @param {Box} slot @returns {Spot[]} */
function stack(pile, count, slot) {
  const firstInView = Math.max(count - (pile === "waste" ? FAN : 1), 0);
  return Array.from({ length: count }, (_, depth) => {
    const inView = depth === count - 1 ? "playable" : "fanned";
    return {
      x: slot.x + Math.max(depth - firstInView, 0) * fanStep(slot),
      y: slot.y,
      shown: slot.height,
      index: 1,
      isSunk: depth < firstInView - FAN,
      sight: pile === "stock" ? "down" : depth < firstInView ? "buried" : inView,
    };
  });
}

/**
 * A long column closes up its face-down cards first, then its face-up ones.
 * @param {Column} column @param {Box} slot @param {number} bottom @returns {Spot[]}
 */
function spread({ cards, hidden }, slot, bottom) {
  const room = Math.max(bottom - slot.y - slot.height, 0);
  const covered = Math.max(cards.length - hidden - 1, 0);
  const readable = slot.width * INDEX_HEIGHT;
  const spare = (room - covered * readable) / Math.max(hidden, 1);
  const downStep = Math.max(Math.min(spare, slot.width * 0.2), 3);
  const upStep = Math.min((room - hidden * downStep) / Math.max(covered, 1), slot.width * 0.62);
  return cards.map((_, depth) => {
    const isDown = depth < hidden;
    const isTop = depth === cards.length - 1;
    const offset = Math.min(depth, hidden) * downStep + Math.max(depth - hidden, 0) * upStep;
    return {
      x: slot.x,
      y: Math.round(slot.y + offset),
      shown: isTop ? slot.height : isDown ? downStep : upStep,
      index: isTop || isDown ? 1 : Math.min(upStep / readable, 1),
      isSunk: false,
      sight: isDown ? "down" : "playable",
    };
  });
}
