import { wantsMotion } from "../device/motion.js";
import { setAttribute } from "./elements.js";
import { face } from "./faces.js";
import { cardName } from "./words.js";

/** @import { Card } from "../klondike/cards.js" */
/** @import { Place } from "./layout.js" */
/** @typedef {{ x: number, y: number, width: number }} Pose */

const SLIDE_MS = 210;
/** So that the very first frame shows the card under way. */
const HEAD_START_MS = 12;
const EASING = "cubic-bezier(.2,.75,.3,1)";
const IN_THE_AIR = 100;

/** @param {number} x @param {number} y */
const translate = (x, y) => `translate(${x}px, ${y}px)`;

/** One of the 52 permanent nodes. Its box is the part of the card that is left uncovered. */
export class CardNode {
  element = document.createElement("div");
  #paper = document.createElement("div");
  #back = document.createElement("div");
  /** @type {Place | null} */
  #spot = null;
  /** @type {Place | null} */
  #dressedFor = null;
  /** @type {Animation | null} */
  #slide = null;
  /** @type {Animation[]} */
  #flip = [];
  /** Where a drag has it. @type {Pose | null} */
  #held = null;
  #hasFace = false;

  /** @param {Card} card */
  constructor(card) {
    this.card = card;
    this.element.className = "card";
    this.#paper.className = "paper";
    this.#back.className = "back";
    this.#paper.append(this.#back);
    this.element.append(this.#paper);
  }

  /** Read before any card is moved, so that styles are computed once. @returns {Pose | null} */
  poseIfLeaving(/** @type {Place} */ next) {
    const now = this.#spot;
    if (this.#held) return this.#held;
    if (!now || isSamePose(now, next)) return null;
    if (this.#slide?.playState !== "running") return now;
    const { e, f, a } = new DOMMatrix(getComputedStyle(this.element).transform);
    return { x: e, y: f, width: a * now.width };
  }

  /** Changes nothing that needs painting. @param {Place} place @param {Pose | null} from Where to slide from. @param {number | null} delay Null for no motion. */
  moveTo(place, from, delay) {
    const before = this.#spot;
    this.#spot = place;
    if (before && !from && before.depth === place.depth) return;
    const { style } = this.element;
    this.#held = null;
    this.element.classList.remove("held");
    style.transform = translate(place.x, place.y);
    style.width = `${place.width}px`;
    const slides = delay !== null && !place.isSunk && wantsMotion();
    if (from || !slides) this.#slide?.cancel();
    if (from && slides) {
      const wasAloft = Number(style.zIndex) >= IN_THE_AIR;
      this.#slideFrom(from, place, delay, wasAloft || before?.pile !== place.pile);
    } else if (this.#slide?.playState !== "running") {
      style.zIndex = `${place.depth + 1}`;
    }
  }

  /** Gives the card its look and its name for a place. @param {Place} place @param {number | null} delay */
  dress(place, delay) {
    const before = this.#dressedFor;
    if (before && isSameLook(before, place)) return;
    this.#dressedFor = place;
    const { style, classList } = this.element;
    style.height = `${place.shown}px`;
    style.setProperty("--index", place.index.toFixed(2));
    classList.toggle("sunk", place.isSunk);
    classList.toggle("overlaid", place.shown < place.width);
    this.#describe(place);
    if (before && (before.sight === "down") !== (place.sight === "down")) {
      for (const animation of this.#flip) animation.cancel();
      const isInView = place.sight !== "down" && place.sight !== "buried";
      if (delay !== null && isInView && wantsMotion()) this.#turnUp(delay);
    }
  }

  /** Follows a finger. @param {number} dx @param {number} dy */
  hold(dx, dy) {
    if (!this.#spot) return;
    const { x, y, width, depth } = this.#spot;
    this.#slide?.cancel();
    this.#held = { x: x + dx, y: y + dy, width };
    this.element.classList.add("held");
    this.element.style.transform = translate(x + dx, y + dy);
    this.element.style.zIndex = `${2 * IN_THE_AIR + depth}`;
  }

  shake() {
    const shaking = { translate: ["0", "-5px", "5px", "-4px", "3px", "0"] };
    this.#paper.animate(wantsMotion() ? shaking : { opacity: [1, 0.55, 1] }, 280);
  }

  /** @param {Place} place */
  #describe({ sight }) {
    const isPlayable = sight === "playable";
    const isInView = isPlayable || sight === "fanned";
    if (sight !== "down" && !this.#hasFace) {
      this.#paper.prepend(face(this.card));
      this.#hasFace = true;
    }
    setAttribute(this.element, "data-sight", sight);
    setAttribute(this.element, "data-card", isInView ? this.card : null);
    setAttribute(this.element, "aria-label", isInView ? cardName(this.card) : null);
    setAttribute(this.element, "role", isPlayable ? "button" : isInView ? "img" : null);
    setAttribute(this.element, "tabindex", isPlayable ? "-1" : null);
  }

  /** @param {Pose} from @param {Place} to @param {number} delay @param {boolean} flies */
  #slideFrom(from, to, delay, flies) {
    const { style } = this.element;
    style.zIndex = `${to.depth + 1 + (flies ? IN_THE_AIR : 0)}`;
    const start = `${translate(from.x, from.y)} scale(${from.width / to.width})`;
    this.#slide = this.element.animate(
      { transform: [start, `${translate(to.x, to.y)} scale(1)`] },
      { duration: SLIDE_MS, delay: delay - HEAD_START_MS, easing: EASING, fill: "backwards" },
    );
    this.#slide.onfinish = () => {
      style.zIndex = `${(this.#spot ?? to).depth + 1}`;
    };
  }

  /** @param {number} delay */
  #turnUp(delay) {
    /** @type {KeyframeAnimationOptions} */
    const timing = { duration: SLIDE_MS, delay, fill: "backwards" };
    this.#flip = [
      this.#paper.animate({ transform: ["none", "scaleX(0)", "none"], offset: [0, 0.35] }, timing),
      this.#back.animate({ opacity: [1, 1, 0, 0], offset: [0, 0.35, 0.35] }, timing),
    ];
  }
}

/** @param {Pose} one @param {Pose} other */
const isSamePose = (one, other) =>
  one.x === other.x && one.y === other.y && one.width === other.width;

/** @param {Place} one @param {Place} other */
const isSameLook = (one, other) =>
  one.shown === other.shown &&
  one.width === other.width &&
  one.sight === other.sight &&
  one.isSunk === other.isSunk;
