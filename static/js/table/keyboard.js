import { prefs } from "../device/prefs.js";
import { SUITS } from "../klondike/cards.js";
import { DRAW } from "../klondike/moves.js";
import { COLUMNS, playableIn } from "../klondike/table.js";

/** @import { Pile, Table } from "../klondike/table.js" */
/** @import { Board } from "./board.js" */
/** @import { Target } from "./hit.js" */

/** The top row as it lies over the seven columns. The waste's fan spans two. */
const topRow = () =>
  prefs.leftHanded ? [...SUITS, "waste", "waste", "stock"] : ["stock", "waste", "waste", ...SUITS];

/** The table is one tab stop, with a cursor that the arrow keys move. */
export class Keyboard {
  /** @type {Target} */
  #cursor = { pile: "stock", card: null };
  /** @type {HTMLElement | null} */
  #tabStop = null;
  #board;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    board.view.element.addEventListener("focusin", (event) => {
      this.#cursor = this.targetOf(event.target) ?? this.#cursor;
      this.restore(false);
    });
  }

  /** @param {EventTarget | null} element @returns {Target | null} */
  targetOf(element) {
    if (!(element instanceof Element)) return null;
    const pile = element.closest("[data-pile]")?.getAttribute("data-pile");
    const card = element.closest('[data-sight="playable"]')?.getAttribute("data-card") ?? null;
    return pile ? { pile, card } : null;
  }

  /** After a move the cursor stays on its pile, on the card that is now on top. @param {boolean} focus */
  restore(focus) {
    const { table } = this.#board.scene;
    if (!table || !this.#board.view.layout) return;
    const { pile, card } = this.#cursor;
    if (!card || !playableIn(table, pile).includes(card)) this.#cursor = topOf(table, pile);
    if (this.#tabStop?.hasAttribute("tabindex")) this.#tabStop.tabIndex = -1;
    this.#tabStop = this.#board.view.elementOf(this.#cursor);
    this.#tabStop.tabIndex = 0;
    if (focus) this.#tabStop.focus({ preventScroll: true });
  }

  /** @param {Target} target */
  goTo(target) {
    this.#cursor = target;
    this.restore(true);
  }

  /** Whether the key was one of the table's. @param {string} key In lower case. */
  press(key) {
    const board = this.#board;
    const table = board.liveTable;
    if (!table) return false;
    const hasFocus = board.view.element.contains(document.activeElement);
    const { card } = this.#cursor;
    const held = board.lifted ?? card;
    if (key === "d") {
      board.play(DRAW);
      this.goTo(topOf(board.scene.table ?? table, "waste"));
    } else if (key.startsWith("arrow")) {
      this.goTo(hasFocus ? this.#neighbour(table, key) : this.#cursor);
    } else if (!hasFocus) {
      return false;
    } else if (key === "enter" || (key === " " && (board.lifted || !card))) {
      board.tap(this.#cursor);
      const after = board.scene.table;
      if (after && after !== table) this.goTo(topOf(after, this.#cursor.pile));
    } else if (key === " ") {
      board.lift(card);
    } else if (held && (key === "f" || COLUMNS.includes(key))) {
      board.send(held, key === "f" ? held[1] : key);
    } else {
      return false;
    }
    return true;
  }

  /** @param {Table} table @param {string} key @returns {Target} */
  #neighbour(table, key) {
    const { pile, card } = this.#cursor;
    const isColumn = COLUMNS.includes(pile);
    if (key === "arrowleft" || key === "arrowright") {
      const row = isColumn ? COLUMNS : [...new Set(topRow())];
      const step = key === "arrowleft" ? row.length - 1 : 1;
      return topOf(table, row[(row.indexOf(pile) + step) % row.length]);
    }
    if (!isColumn) {
      return key === "arrowup" ? this.#cursor : topOf(table, COLUMNS[topRow().indexOf(pile)]);
    }
    const cards = playableIn(table, pile);
    const next = cards[cards.indexOf(card ?? "") + (key === "arrowup" ? -1 : 1)];
    if (next) return { pile, card: next };
    return key === "arrowup" ? topOf(table, topRow()[COLUMNS.indexOf(pile)]) : this.#cursor;
  }
}

/** @param {Table} table @param {Pile} pile @returns {Target} */
const topOf = (table, pile) => ({ pile, card: playableIn(table, pile).at(-1) ?? null });
