import { isStuck } from "../klondike/stuck.js";
import { byId, setShown, setText } from "./dom.js";
import { sayNews } from "./messages.js";

/** @import { Table } from "../klondike/table.js" */
/** @import { Advice } from "../net/hints.js" */

/** Long enough for a card to land first. */
const CHECK_AFTER_MS = 250;
const STUCK = "No move gets you any further.";
/** @type {Partial<Record<Advice["kind"], string>>} */
const HINT_NOTES = {
  unwinnable: "You are off the winning line. Undo to get back on it.",
  unknown: "You are off the winning line, and no new one turned up in time.",
  lost: "No win is left within undo’s reach. Get home what you can.",
  unavailable: "Hints are unavailable for now. Play on: they will come back.",
};

/** The note under the table, for a player who is stuck or whom hints cannot help. */
export class Note {
  /** @type {Table | null} */
  #table = null;
  /** @type {Advice | null} */
  #advice = null;
  #isStuck = false;
  #timer = 0;

  /** @param {(height: number) => void} resized */
  constructor(resized) {
    new ResizeObserver(([{ borderBoxSize }]) =>
      resized(Math.ceil(borderBoxSize[0].blockSize)),
    ).observe(byId("note"));
  }

  /** @param {Table | null} table Null while it cannot be played. @param {Advice | null} advice @param {boolean} canUndo */
  show(table, advice, canUndo) {
    setShown(byId("note-undo"), canUndo);
    // While the next answer is sought the last note stays, or each undo would make it flicker.
    if (advice?.kind !== "searching") this.#advice = advice;
    if (table !== this.#table) {
      this.#table = table;
      clearTimeout(this.#timer);
      if (table && !this.#isStuck)
        this.#timer = setTimeout(() => this.#check(table), CHECK_AFTER_MS);
      // A note that is up must not outlast the move that makes it false.
      else if (table) this.#timer = setTimeout(() => this.#check(table));
      else this.#isStuck = false;
    }
    this.#render();
  }

  /** @param {Table} table */
  #check(table) {
    this.#isStuck = isStuck(table);
    this.#render();
  }

  #render() {
    const text = this.#isStuck ? STUCK : ((this.#advice && HINT_NOTES[this.#advice.kind]) ?? "");
    if (text && text !== byId("note-text").textContent) sayNews(text);
    setText(byId("note-text"), text);
    setShown(byId("note"), text !== "");
    setShown(byId("note-actions"), this.#isStuck);
  }
}
