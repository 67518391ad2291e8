import { setAttribute } from "../table/elements.js";
import { byId, setShown, setText } from "./dom.js";
import { sayNews } from "./messages.js";
import { isolated } from "./wording.js";

/** @import { Session } from "../net/session.js" */

/** The pause button, and the cover over the table. */
export class Pause {
  #session;
  #resumed;

  /** @param {Session} session @param {() => void} resumed */
  constructor(session, resumed) {
    this.#session = session;
    this.#resumed = resumed;
    byId("pause").onclick = () => this.ask();
    byId("resume").onclick = () => session.command({ type: "resume" });
  }

  get #isPossible() {
    const { isRacing, isPaused, standing } = this.#session;
    return isRacing && !isPaused && standing !== null;
  }

  ask() {
    if (this.#isPossible) this.#session.command({ type: "pause" });
  }

  show() {
    const { race, standing, isPaused } = this.#session;
    const cover = byId("pause-cover");
    const wasShown = !cover.hidden;
    setAttribute(byId("pause"), "aria-disabled", this.#isPossible ? null : "true");
    setText(
      byId("paused-by"),
      isPaused ? `${isolated(race?.paused_by ?? "")} paused the race` : "",
    );
    // Someone else's pause must not be ended by a key that was meant for a card.
    if (setShown(cover, isPaused))
      (race?.paused_by === standing?.name ? byId("resume") : cover).focus();
    if (wasShown && !isPaused) {
      sayNews("The race goes on.");
      this.#resumed();
    }
  }
}
