// Card faces, put together from the shapes in `templates/parts/sprite.html`.

import { isRed } from "../klondike/cards.js";

/** @import { Card } from "../klondike/cards.js" */

/** @param {string} tag @param {Record<string, string | number>} attributes @param {Element[]} children */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** @param {string} name */
export const icon = (name) =>
  svg("svg", { class: "icon", "aria-hidden": "true" }, svg("use", { href: `#icon-${name}` }));

/**
 * A copy and not a `use`, whose hidden tree is built again each time its card changes pile.
 * @param {string} id @param {string} className
 */
function shape(id, className) {
  const copy = /** @type {Element} */ (document.getElementById(id)?.cloneNode(true));
  copy.removeAttribute("id");
  copy.setAttribute("class", className);
  return copy;
}

/** @param {Card} card */
export function face(card) {
  const [rank, suit] = card;
  /** @param {string} className */
  const pip = (className) => shape(`shape-${suit}`, className);
  const art = "JQK".includes(rank)
    ? [shape(`court-${rank}`, "art"), pip("art crest")]
    : [pip("art large")];
  return svg(
    "svg",
    {
      class: `face ${isRed(card) ? "red" : "black"}`,
      viewBox: "0 0 100 140",
      "aria-hidden": "true",
    },
    shape("band", "band"),
    shape(`rank-${rank}`, "rank"),
    pip("pip"),
    ...art,
  );
}
