import { cue } from "../device/feedback.js";
import { afterNextFrame } from "../device/motion.js";
import { prefs, setPrefs } from "../device/prefs.js";
import { CARD_MS } from "../klondike/finishing.js";
import { STOP, UNDO } from "../klondike/game.js";
import { DRAW, HOME } from "../klondike/moves.js";
import { Board } from "../table/board.js";
import { setAttribute } from "../table/elements.js";
import { moveName, moveReport } from "../table/words.js";
import { byId } from "./dom.js";
import { repeatWhileHeld } from "./hold.js";
import { sayMove, sayNews } from "./messages.js";
import { Note } from "./note.js";

/** @import { Game } from "../klondike/game.js" */
/** @import { Advice } from "../net/hints.js" */
/** @import { Session } from "../net/session.js" */

/** A page that joins a race later than this sees its table with no dealing. */
const DEALING_MS = 6000;

/** The player's own table and its buttons. */
export class Play {
  board = new Board(byId("board"), { play: (move) => this.move(move), say: sayMove });
  #note = new Note((height) => this.board.reserve(height));
  #shownRace = "";
  #finishTimer = 0;
  #session;
  #changed;

  /** @param {Session} session @param {() => void} changed Called when more than the table may have. */
  constructor(session, changed) {
    this.#session = session;
    this.#changed = changed;
    repeatWhileHeld(byId("undo"), () => this.undo());
    byId("hint").onclick = () => this.toggleHints();
    byId("note-undo").onclick = () => this.undo();
    byId("note-stop").onclick = () => this.stop();
  }

  get #hintsAreOn() {
    return prefs.hintsIn === this.#session.key;
  }

  /** @param {string | null | undefined} move */
  move(move) {
    const { game } = this.#session;
    const before = game?.table;
    if (!move || !game || !before || !this.#session.act(move)) return;
    this.#acted(game);
    cue(move === DRAW ? "draw" : move.endsWith(HOME) ? "home" : "move");
    const { finishing, table } = game;
    afterNextFrame(() =>
      sayMove(finishing ? "The rest go home by themselves." : moveReport(before, move, table)),
    );
  }

  undo() {
    const { game } = this.#session;
    if (!game || !this.#session.act(UNDO)) return false;
    this.#acted(game);
    cue("undo");
    sayMove(`Took back: ${moveName(game.redoMove ?? DRAW)}.`);
    return true;
  }

  stop() {
    if (this.#session.act(STOP)) this.#changed();
  }

  toggleHints() {
    if (!this.#session.canStop) return;
    setPrefs({ hintsIn: this.#hintsAreOn ? "" : this.#session.key });
    this.show();
  }

  show() {
    const { game, race, canPlay, canStop, canUndo, isPaused, hints, clock } = this.#session;
    const table = game && !isPaused ? this.#tableNow(game) : null;
    const advice = (game && canPlay && this.#hintsAreOn && hints?.advise(game)) || null;
    const hint = advice?.kind === "move" ? advice.move : null;
    const isNew = table !== null && race?.id !== this.#shownRace;
    const slides = table !== null && this.board.scene.table !== null && !isNew;
    if (table && race) this.#shownRace = race.id;
    if (hint && hint !== this.board.scene.hint) sayNews(`Hint: ${moveName(hint)}.`);
    const dealing = isNew && clock.ms < DEALING_MS && !game?.actions.length;
    this.board.show({ table, isLive: canPlay, hint }, dealing ? "deal" : slides ? "slide" : "none");
    this.#note.show(canStop ? table : null, advice, canUndo);
    this.#showButtons(advice);
    if (dealing && canStop) this.#takeFocus();
  }

  /** The cards set off first, and the rest of the page follows. @param {Game} game */
  #acted(game) {
    const isLive = this.#session.canPlay;
    this.board.show({ table: this.#tableNow(game), isLive, hint: null }, "slide");
    afterNextFrame(isLive ? () => this.show() : this.#changed);
  }

  /** The finish is read off the race clock, so no frame rate or hidden tab changes it. @param {Game} game */
  #tableNow({ table, finishing }) {
    clearTimeout(this.#finishTimer);
    if (!finishing) return table;
    const { clock, actedAt, standing, isRacing } = this.#session;
    const sinceMs = Math.max(clock.ms - actedAt, 0);
    const landed =
      typeof standing?.finished_ms === "number" ? Infinity : Math.floor(sinceMs / CARD_MS);
    if (isRacing && landed < finishing.length - 1) {
      this.#finishTimer = setTimeout(() => this.show(), CARD_MS - (sinceMs % CARD_MS));
    }
    return finishing[Math.min(landed, finishing.length - 1)];
  }

  /** @param {Advice | null} advice */
  #showButtons(advice) {
    const { canStop, canUndo } = this.#session;
    const isOffLine = advice?.kind === "unwinnable" || advice?.kind === "unknown";
    setAttribute(byId("undo"), "aria-disabled", canUndo ? null : "true");
    setAttribute(byId("undo"), "data-lit", canUndo && isOffLine ? "from" : null);
    setAttribute(byId("hint"), "aria-disabled", canStop ? null : "true");
    setAttribute(byId("hint"), "aria-pressed", `${this.#hintsAreOn}`);
    setAttribute(byId("hint"), "data-advice", advice?.kind ?? null);
    setAttribute(
      byId("hint"),
      "title",
      advice?.kind === "unavailable" ? "Hints are unavailable" : null,
    );
  }

  #takeFocus() {
    if (!document.querySelector("dialog[open]"))
      this.board.keyboard.goTo({ pile: "stock", card: null });
  }
}
