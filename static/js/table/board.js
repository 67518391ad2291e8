import { cue } from "../device/feedback.js";
import { afterNextFrame } from "../device/motion.js";
import { prefs } from "../device/prefs.js";
import {
  DRAW,
  isLegal,
  movedCard,
  moveOnto,
  movesOf,
  tapMoves,
  targetPile,
} from "../klondike/moves.js";
import { runFrom } from "../klondike/table.js";
import { Keyboard } from "./keyboard.js";
import { Pointer } from "./pointer.js";
import { TableView } from "./view.js";
import { cardName, pileName } from "./words.js";

/** @import { Card } from "../klondike/cards.js" */
/** @import { Pile, Table } from "../klondike/table.js" */
/** @import { Target } from "./hit.js" */
/** @import { Motion } from "./view.js" */

/**
 * @typedef {object} Scene
 * @property {Table | null} table Null before the deal and under a pause.
 * @property {boolean} isLive Whether input counts.
 * @property {string | null} hint
 *
 * @typedef {{ play: (move: string) => void, say: (text: string) => void }} Owner
 */

/** A table that can be played: turns taps, drags and keys into moves for its owner. */
export class Board {
  /** @type {Scene} */
  scene = { table: null, isLive: false, hint: null };
  /** @type {Card | null} */
  lifted = null;
  #size = { width: 0, height: 0, reserved: 0 };
  #owner;
  #pointer;

  /** @param {HTMLElement} element @param {Owner} owner */
  constructor(element, owner) {
    this.#owner = owner;
    this.view = new TableView(element);
    this.#pointer = new Pointer(this);
    this.keyboard = new Keyboard(this);
    new ResizeObserver(([{ contentRect }]) => {
      this.#size = { ...this.#size, width: contentRect.width, height: contentRect.height };
      this.redraw("none");
    }).observe(element);
  }

  /** The table, while input counts. */
  get liveTable() {
    return this.scene.isLive ? this.scene.table : null;
  }

  /** @param {Scene} scene @param {Motion} motion */
  show(scene, motion) {
    const { table, isLive, hint } = this.scene;
    this.scene = scene;
    if (scene.table !== table || scene.isLive !== isLive) {
      this.lifted = null;
      this.redraw(motion);
    } else if (scene.hint !== hint) {
      this.#mark();
    }
  }

  /** Keeps the columns clear of a note along the bottom. @param {number} reserved */
  reserve(reserved) {
    if (reserved === this.#size.reserved) return;
    this.#size = { ...this.#size, reserved };
    if (!this.#pointer.isBusy) this.redraw("slide");
  }

  /** Ends any drag, and puts every card where the scene has it. @param {Motion} motion */
  redraw(motion) {
    this.#pointer.forget();
    if (!this.#size.width) return;
    const space = { ...this.#size, leftHanded: prefs.leftHanded };
    if (motion === "deal") {
      this.view.move(null, space, "none");
      this.view.dress(null, "none");
    }
    this.view.move(this.scene.table, space, motion);
    if (motion === "slide") afterNextFrame(() => this.#dress(motion));
    else this.#dress(motion);
  }

  /** @param {Motion} motion */
  #dress(motion) {
    const hadFocus = this.view.element.contains(document.activeElement);
    this.view.dress(this.scene.table, motion);
    this.#mark();
    this.keyboard.restore(hadFocus);
  }

  /** @param {Target} target */
  isLit({ card }) {
    const { table, hint } = this.scene;
    if (!table || !card || !hint || hint === DRAW) return false;
    return runFrom(table, movedCard(hint)).includes(card);
  }

  /** @param {Target} target */
  tap(target) {
    const table = this.liveTable;
    const { pile, card } = target;
    if (!table) return;
    if (pile === "stock") return this.play(DRAW);
    if (this.lifted && isLegal(table, moveOnto(this.lifted, pile)))
      return this.send(this.lifted, pile);
    if (this.scene.hint && this.isLit(target)) return this.play(this.scene.hint);
    if (this.lifted) {
      if (card && !runFrom(table, this.lifted).includes(card)) this.#refuse(this.lifted);
      return this.lift(null);
    }
    if (!card) return;
    const moves = tapMoves(table, card);
    if (moves.length === 1) this.play(moves[0]);
    else if (moves.length) this.lift(card);
    else this.#refuse(card);
  }

  /** @param {Card} card @param {Pile} pile */
  send(card, pile) {
    if (this.liveTable && isLegal(this.liveTable, moveOnto(card, pile)))
      this.play(moveOnto(card, pile));
    else this.#refuse(card);
  }

  /** @param {string} move */
  play(move) {
    if (this.liveTable && isLegal(this.liveTable, move)) this.#owner.play(move);
  }

  /** Picks a card up, or with null puts it down. @param {Card | null} card */
  lift(card) {
    const table = this.liveTable;
    if (!table || card === this.lifted) return;
    const places = card ? movesOf(table, card).map((move) => pileName(targetPile(move))) : [];
    if (card && !places.length) return this.#refuse(card);
    this.lifted = card;
    this.#mark();
    this.#owner.say(
      card ? `Lifted ${cardName(card)}. It can go to ${places.join(" or ")}.` : "Put down.",
    );
  }

  /** @param {Card} card */
  #refuse(card) {
    if (!this.liveTable) return;
    for (const shaken of runFrom(this.liveTable, card)) this.view.node(shaken).shake();
    cue("refuse");
    this.#owner.say(`No move for ${cardName(card)}.`);
  }

  #mark() {
    if (this.view.layout) this.view.mark(this.scene.table, this.scene.hint, this.lifted);
  }
}
