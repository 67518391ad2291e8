import { STOP, UNDO } from "../klondike/game.js";
import { DRAW } from "../klondike/moves.js";
import { RaceClock } from "./clock.js";
import { Hints } from "./hints.js";
import { Outbox } from "./outbox.js";
import { Socket } from "./socket.js";

/** @import { Incoming, Notice, Outgoing, Refusal, Room, Seat } from "./protocol.js" */

/**
 * @typedef {object} Listener
 * @property {() => void} changed
 * @property {() => void} resumed A snapshot has come: anything sent before it may have been lost.
 * @property {(count: number) => void} lost Actions that were played here will never count.
 * @property {(notice: Notice) => void} notified
 * @property {(text: string) => void} told The server refused something.
 * @property {(refusal: Refusal | null) => void} refused The seat is no longer this page's.
 */

/** Sending these actions again would not help. */
const FINAL = ["illegal_move", "not_racing", "too_many_actions", "not_your_turn"];
const RESEND_MS = 1000;

/** A player's side of a room: what the server last said, and the game as played since. */
export class Session {
  /** @type {Room | null} */
  room = null;
  you = "";
  isOnline = true;
  clock = new RaceClock();
  /** The race time of the player's last action. */
  actedAt = 0;
  /** @type {Hints | null} */
  hints = null;
  #hintWasRefused = false;
  #lostIn = "";
  #outbox;
  #listener;

  /** @param {string} key The room's first code, which a seat can always use. @param {Listener} listener */
  constructor(key, listener) {
    this.key = key;
    this.#listener = listener;
    this.#outbox = new Outbox(key, (message) => this.socket.send(message));
    this.socket = new Socket(`/ws/r/${key}`, {
      message: (message) => this.#receive(message),
      refused: listener.refused,
      status: (isOnline) => {
        this.isOnline = isOnline;
        if (!isOnline) listener.changed();
      },
    });
  }

  get race() {
    return this.room?.race ?? null;
  }

  /** The player's game in the race that the room shows, if they are in it. */
  get game() {
    return this.race?.id === this.#outbox.race ? this.#outbox.game : null;
  }

  get standing() {
    return this.race?.standings.find(({ id }) => id === this.you) ?? null;
  }

  get isHost() {
    return this.room?.host === this.you;
  }

  get isRacing() {
    return this.room?.phase === "racing";
  }

  get isPaused() {
    return typeof this.race?.paused_by === "string";
  }

  get canStop() {
    return this.isRacing && !this.isPaused && this.game?.isDone === false;
  }

  get canPlay() {
    const { game, race } = this;
    if (!game || !race?.turn) return this.canStop;
    const { player, first, ends_ms } = race.turn;
    // Turning the waste over leaves it empty, and does not end a turn.
    const hasDrawn = game.actions.slice(first).at(-1) === DRAW && game.table.turned > 0;
    return this.canStop && player === this.you && !hasDrawn && this.clock.ms < ends_ms;
  }

  /** In turns, undo reaches back only to the start of the turn. */
  get canUndo() {
    const { game, race } = this;
    if (!game || !this.canPlay || !race?.turn) return this.canPlay && game?.canUndo === true;
    const inTurn = game.actions.slice(race.turn.first);
    return inTurn.length > 2 * inTurn.filter((action) => action === UNDO).length;
  }

  /** @param {string} action */
  act(action) {
    const isAllowed =
      action === STOP ? this.canStop : action === UNDO ? this.canUndo : this.canPlay;
    if (!isAllowed || !this.#outbox.act(action)) return false;
    this.actedAt = this.clock.ms;
    return true;
  }

  /** Unlike an action, a command is not kept for later. @param {Outgoing} message */
  command(message) {
    const isSent = this.#sendAfterActions(message);
    if (!isSent) this.#listener.told("That needs a connection. Try again in a moment.");
    return isSent;
  }

  /** @param {Outgoing} message */
  #sendAfterActions(message) {
    this.#outbox.flush();
    return this.socket.send(message);
  }

  /** @param {Incoming} message */
  #receive(message) {
    if (message.type === "ack") this.#outbox.confirm(message.race, message.count);
    else if (message.type === "error") this.#handleRefusal(message);
    else if (message.type === "notice") this.#listener.notified(message);
    else if (message.type === "hint" && this.game) this.hints?.learn(this.game, message);
    else if (message.type === "snapshot" || message.type === "room") {
      if (message.room.race?.turn?.number !== this.race?.turn?.number) this.hints?.forgetLosses();
      this.room = message.room;
      this.clock.set(this.race);
      if (message.type === "snapshot") this.#adopt(message.you, message.seat);
      this.#catchUp();
      if (message.type === "snapshot") this.#listener.resumed();
    }
  }

  /** @param {string | null} you @param {Seat | null} seat */
  #adopt(you, seat) {
    const raceBefore = this.#outbox.race;
    this.you = you ?? "";
    this.#reportLost(raceBefore, this.#outbox.adopt(seat));
    if (!seat) return;
    if (!this.hints || seat.race !== raceBefore) {
      this.hints = new Hints(
        seat.race,
        (message) => this.#sendAfterActions(message),
        this.#listener.changed,
      );
    }
    this.hints.askAgain();
    if (!this.#outbox.unconfirmed) this.actedAt = seat.at_ms;
  }

  /** Sends what is waiting, if the race will take it. */
  #catchUp() {
    if (!this.isRacing || !this.game) {
      this.#reportLost(this.#outbox.race, this.#outbox.giveUp());
    } else if (this.isPaused) {
      this.#outbox.hold();
    } else {
      this.#outbox.isHeld = false;
      this.#outbox.flush();
      if (this.#hintWasRefused) this.hints?.askAgain();
      this.#hintWasRefused = false;
    }
    this.#listener.changed();
  }

  /** @param {Refusal} refusal */
  #handleRefusal({ code, message, about }) {
    if (about === "hint") {
      this.#hintWasRefused = true;
    } else if (about !== "act") {
      if (about) this.#listener.told(message);
      return;
    } else {
      this.#outbox.hold();
      if (FINAL.includes(code)) this.#outbox.isRefused = true;
      if (code === "too_many_actions") this.#listener.told(message);
    }
    setTimeout(() => this.#catchUp(), RESEND_MS);
  }

  /** Once for a race, however often the page reconnects. @param {string} race @param {number} count */
  #reportLost(race, count) {
    if (!count || (this.#lostIn === race && !this.isRacing)) return;
    this.#lostIn = race;
    this.#listener.lost(count);
  }
}
