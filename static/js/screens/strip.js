// Every racer as a small table, in order of place.

import { setAttribute, svg } from "../table/elements.js";
import { byId, html, setText, syncRows } from "./dom.js";
import { who } from "./people.js";

/** @import { Sketch } from "../net/protocol.js" */
/** @import { Racer } from "./people.js" */

const HEIGHT = 20;

/** @param {Racer[]} racers */
export const showStrip = (racers) => syncRows(byId("strip"), racers, fill);

/** Every racer's every move comes here, so a tile is changed in place. @param {HTMLElement} tile @param {Racer} racer */
function fill(tile, { name, place, table, score, result, badges, isYou, hasTurn }) {
  if (!tile.firstChild) tile.append(...blankTile());
  const [shownWho, shownScore, spoken, drawing] = tile.children;
  const newWho = who(name, badges, true);
  if (!newWho.isEqualNode(shownWho)) shownWho.replaceWith(newWho);
  tile.classList.toggle("in-turn", hasTurn);
  tile.classList.toggle("mine", isYou);
  setText(shownScore, score);
  setText(spoken, `${isYou ? "you, " : ""}place ${place}, ${result}`);
  for (const [at, d] of Object.values(sketch(table)).entries())
    setAttribute(drawing.children[at], "d", d);
}

const blankTile = () => [
  html("span", {}),
  html("span", { class: "score", "aria-hidden": "true" }),
  html("span", { class: "unseen" }),
  svg(
    "svg",
    { class: "sketch", viewBox: `0 0 80 ${HEIGHT}`, "aria-hidden": "true" },
    ...Object.keys(sketch(null)).map((name) => svg("path", { class: name })),
  ),
];

/** Columns hang on the left and foundations rise on the right. @param {Sketch | null} table */
function sketch(table) {
  const paths = { down: "", up: "", room: "", home: "" };
  /** @param {number} x @param {number} y @param {number} height */
  const bar = (x, y, height) => `M${x} ${y}h5v${height}h-5z`;
  for (const [at, [down, up]] of table?.columns.entries() ?? []) {
    const step = Math.min(2, (HEIGHT - 2) / (down + up));
    paths.down += bar(at * 7, 0, down * step);
    if (up) paths.up += bar(at * 7, down * step, up * step + 2);
  }
  for (const [at, height] of (table?.home ?? [0, 0, 0, 0]).entries()) {
    paths.room += bar(54 + at * 7, 0, HEIGHT);
    paths.home += bar(54 + at * 7, HEIGHT, (-HEIGHT * height) / 13);
  }
  return paths;
}
