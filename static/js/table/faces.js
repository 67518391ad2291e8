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

/** @param {Card} card */
export function face(card) {
  const [rank, suit] = card;
  const isCourt = "JQK".includes(rank);
  return svg(
    "svg",
    {
      class: `face ${isRed(card) ? "red" : "black"}`,
      viewBox: "0 0 100 140",
      "aria-hidden": "true",
    },
    svg("use", { class: "band", href: "#band" }),
    svg("use", { class: "rank", href: `#rank-${rank}` }),
    svg("use", { class: "pip", href: `#pip-${suit}` }),
    svg("use", { class: "side-pip", href: `#pip-${suit}`, x: -53, y: 50 }),
    svg("use", { class: "art", href: isCourt ? `#court-${rank}` : `#large-${suit}` }),
    ...(isCourt ? [svg("use", { class: "art crest", href: `#pip-${suit}`, x: -26, y: 89 })] : []),
  );
}
