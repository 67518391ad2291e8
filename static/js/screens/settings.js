import { prefs, setPrefs } from "../device/prefs.js";
import { byId, setShown, setText } from "./dom.js";

/** @import { Session } from "../net/session.js" */

const DOUBLE_TAP_MS = 700;

/** The host's choice of draw and time. One form serves the first deal and every later one. */
export class Settings {
  #form = /** @type {HTMLFormElement} */ (byId("settings"));
  #askedAt = -Infinity;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    /** @param {string} name */
    const choice = (name) => /** @type {RadioNodeList} */ (this.#form.elements.namedItem(name));
    choice("draw").value = `${prefs.draw}`;
    choice("minutes").value = `${prefs.minutes}`;
    choice("difficulty").value = prefs.difficulty;
    const turns = /** @type {HTMLInputElement} */ (byId("take-turns"));
    turns.checked = prefs.turns;
    // An option that is remembered must not be on out of sight.
    byId("more-options").toggleAttribute("open", prefs.turns || prefs.difficulty !== "any");
    this.#form.onchange = () =>
      setPrefs({
        draw: Number(choice("draw").value),
        minutes: Number(choice("minutes").value),
        difficulty: choice("difficulty").value,
        turns: turns.checked,
      });
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      this.#deal(false);
    };
    byId("replay").onclick = () => this.#deal(true);
  }

  /** @param {boolean} canDeal @param {boolean} isAgain */
  show(canDeal, isAgain) {
    const holder = byId(canDeal && isAgain ? "results-settings" : "briefing-settings");
    if (this.#form.parentElement !== holder) holder.append(this.#form);
    setShown(this.#form, canDeal);
    this.#form.classList.toggle("booked", Boolean(this.#session.room?.booking));
    setText(byId("deal"), canDeal && isAgain ? "Play again" : "Deal");
  }

  /** @param {boolean} replay */
  #deal(replay) {
    if (performance.now() - this.#askedAt < DOUBLE_TAP_MS) return;
    this.#askedAt = performance.now();
    const { draw, minutes, difficulty, turns } = prefs;
    this.#session.command({ type: "deal", draw, minutes, difficulty, turns, replay });
  }
}
