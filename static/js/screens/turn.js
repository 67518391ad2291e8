import { setAttribute } from "../table/elements.js";
import { byId, setShown, setText } from "./dom.js";
import { sayNews } from "./messages.js";
import { optionsLine, turnLine } from "./wording.js";

/** @import { Session } from "../net/session.js" */

const TICK_MS = 250;

/** The bar under the table: which options are on, and in turns whose it is. */
export class TurnBar {
  #told = "";
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    byId("pass").onclick = () => this.pass();
    setInterval(() => session.race?.turn && this.show(), TICK_MS);
  }

  pass() {
    if (this.#session.race?.turn && this.#session.canPlay) this.#session.command({ type: "pass" });
  }

  show() {
    const { room, race, you, isRacing, isPaused, canPlay, clock } = this.#session;
    const options = room && isRacing ? optionsLine(room) : "";
    const whose = race && !isPaused ? turnLine(race, you) : "";
    const secondsLeft = Math.max(Math.ceil(((race?.turn?.ends_ms ?? 0) - clock.ms) / 1000), 0);
    setShown(byId("turn-bar"), options !== "");
    setText(byId("options"), options);
    setText(byId("whose-turn"), whose);
    setText(byId("turn-left"), whose && race?.turn?.player ? `${secondsLeft} s` : "");
    setShown(byId("pass"), Boolean(race?.turn));
    setAttribute(byId("pass"), "aria-disabled", canPlay ? null : "true");
    byId("turn-bar").classList.toggle("mine", Boolean(race?.turn) && canPlay);
    const mine = race?.turn?.player === you ? `${race.id} ${race.turn.number}` : this.#told;
    if (mine !== this.#told) sayNews("Your turn.");
    this.#told = mine;
  }
}
