// Every racer's table in brief, as large as their number allows.

import { cardOf, SUITS } from "../klondike/cards.js";
import { svg } from "../table/elements.js";
import { face } from "../table/faces.js";
import { byId, html, syncRows } from "./dom.js";
import { who } from "./people.js";

/** @import { Sketch } from "../net/protocol.js" */
/** @import { Racer } from "./people.js" */

const [WIDTH, HEIGHT] = [760, 640];
const PITCH = 110;
const HOME = { width: 169, height: 237, pitch: 197 };
const COLUMNS_TOP = 268;

/** @param {Racer[]} racers */
export function showTables(racers) {
  const list = byId("tv-tables");
  const down = racers.length <= 4 ? 1 : racers.length <= 10 ? 2 : 3;
  list.style.setProperty("--down", `${down}`);
  list.style.setProperty("--across", `${Math.ceil(racers.length / down)}`);
  syncRows(list, racers, fill);
}

/** @param {HTMLElement} tile @param {Racer} racer */
function fill(tile, { name, place, table, score, badges, isFirst, hasTurn }) {
  tile.classList.toggle("in-turn", hasTurn);
  tile.classList.toggle("winner", isFirst);
  const label = [
    html("span", { class: "place" }, `${place}`),
    who(name, badges, true),
    html("span", { class: "score" }, score),
  ];
  tile.replaceChildren(html("div", { class: "label" }, ...label), ...(table ? [brief(table)] : []));
}

/** @param {Sketch} table */
function brief({ home, columns }) {
  return svg(
    "svg",
    {
      class: "brief",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      preserveAspectRatio: "xMidYMin",
      "aria-hidden": "true",
    },
    ...home.flatMap(foundation),
    ...columns.flatMap(column),
  );
}

/** @param {number} height @param {number} suit */
function foundation(height, suit) {
  const box = { x: suit * HOME.pitch, width: HOME.width, height: HOME.height };
  const inside = height
    ? svg("svg", box, face(cardOf(height, suit)))
    : svg("use", {
        ...box,
        class: "suit",
        href: `#icon-suit-${SUITS[suit]}`,
        x: box.x + 35,
        width: box.width - 70,
      });
  return [svg("rect", { ...box, rx: 17, class: height ? "up" : "room" }), inside];
}

/** @param {[number, number]} counts @param {number} at */
function column([down, up], at) {
  const step = Math.min(30, (HEIGHT - COLUMNS_TOP - 140) / (down + up));
  return Array.from({ length: down + up || 1 }, (_, depth) =>
    svg("rect", {
      class: depth < down ? "down" : up ? "up" : "room",
      x: at * PITCH,
      y: COLUMNS_TOP + depth * step,
      width: 100,
      height: 140,
      rx: 10,
    }),
  );
}
