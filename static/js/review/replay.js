import { UNDO } from "../klondike/game.js";
import { isWon } from "../klondike/table.js";
import { setShown, setText } from "../screens/dom.js";
import { repeatWhileHeld } from "../screens/hold.js";
import { Board } from "../table/board.js";
import { moveName } from "../table/words.js";

/** @import { Frame } from "./frames.js" */

/** A real table with a scrubber. It lights the move that was made next. */
export class Replay {
  /** What a tap on a card does, while the table is lent to a practice game. @type {(move: string) => void} */
  played = () => {};
  /** @type {Frame[]} */
  #frames = [];
  #slider;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.board = new Board(this.#part(".board"), {
      play: (move) => this.played(move),
      say: (text) => this.say(text),
    });
    this.#slider = /** @type {HTMLInputElement} */ (this.#part("input"));
    this.#slider.oninput = () => this.goTo(this.at);
    for (const step of [-1, 1]) {
      repeatWhileHeld(this.#part(`[data-step="${step}"]`), () => this.goTo(this.at + step));
    }
  }

  get at() {
    return this.#slider.valueAsNumber;
  }

  /** @param {string} title @param {Frame[]} frames */
  load(title, frames, at = 0) {
    this.lend(title, false);
    this.#frames = frames;
    this.#slider.max = `${frames.length - 1}`;
    this.goTo(at);
  }

  /** @param {string} title @param {boolean} isPractice */
  lend(title, isPractice) {
    setText(this.#part("h2"), title);
    setShown(this.#part(".scrubber"), !isPractice);
    this.element.classList.toggle("practice", isPractice);
  }

  /** False past either end. @param {number} at */
  goTo(at) {
    if (!this.#frames[at]) return false;
    const { table, next } = this.#frames[at];
    const ending = isWon(table)
      ? "Every card is home."
      : at < this.#frames.length - 1
        ? "The rest go home by themselves."
        : "The game ended here.";
    const caption = next ? `Move ${at + 1}: ${next === UNDO ? "undo" : moveName(next)}` : ending;
    this.#slider.value = `${at}`;
    this.#slider.setAttribute("aria-valuetext", caption);
    this.board.show({ table, isLive: false, hint: next === UNDO ? null : next }, "slide");
    this.say(caption);
    return true;
  }

  /** @param {string} text */
  say(text) {
    setText(this.#part(".caption"), text);
  }

  /** @param {string} selector */
  #part(selector) {
    return /** @type {HTMLElement} */ (this.element.querySelector(selector));
  }
}
