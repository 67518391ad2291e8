// Cards home over time, a line for each player.

import { DECK } from "../klondike/cards.js";
import { svg } from "../table/elements.js";
import { clockTime } from "./wording.js";

/** @typedef {{ name: string, place: number, points: [number, number][] }} Line */
/** @typedef {{ clock_ms: number, lines: Line[] }} Chart */

const PLOT = { left: 22, top: 8, bottom: 150 };
const WIDEST = 366;
const NAMES_WIDTH = 76;
const LABEL_GAP = 11;
const SHADES = 6;
const RETRY_MS = [300, 1000, 3000, 10_000];

/** A race is stored a moment after it ends. @param {string} race @returns {Promise<Chart | null>} */
export async function fetchChart(race) {
  for (const waitMs of RETRY_MS) {
    const answer = await fetch(`/review/${race}/chart`).catch(() => null);
    if (answer?.ok) return answer.json();
    await new Promise((resolve) => setTimeout(resolve, waitMs));
  }
  return null;
}

/**
 * Each line ends in its player's name, so that none is told by colour alone.
 * In little room the plot narrows and the type keeps its size. @param {Chart} chart
 */
export function drawChart({ clock_ms, lines }, chosen = -1, room = WIDEST) {
  const width = Math.min(room, WIDEST);
  const right = width - NAMES_WIDTH;
  const span = Math.max(clock_ms, 1000);
  /** @param {number} ms */
  const x = (ms) => PLOT.left + ((right - PLOT.left) * ms) / span;
  /** @param {number} home */
  const y = (home) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * home) / DECK.length;
  const homes = lines.map(({ points }) => points[points.length - 1][1]);
  const labelYs = spreadOut(homes.map(y));
  const drawn = lines.map(({ name, points }, at) => {
    const steps = points.map(([ms, home]) => `H${x(ms).toFixed(1)}V${y(home).toFixed(1)}`);
    const d = `M${x(0)} ${y(0)}${steps.join("")}H${right}`;
    const pointer = svg("path", {
      class: "pointer",
      d: `M${right} ${y(homes[at])}L${right + 9} ${labelYs[at]}`,
    });
    const short = [...name].length > 11 ? `${[...name].slice(0, 10).join("")}…` : name;
    const kind = `line shade${at % SHADES} ${at === chosen ? "chosen" : ""}`;
    return svg(
      "g",
      { class: kind },
      svg("path", { d }),
      pointer,
      text(right + 11, labelYs[at] + 3, short),
    );
  });
  const grid = [0, 13, 26, 39, 52].flatMap((home) => [
    svg("path", { d: `M${PLOT.left} ${y(home)}H${right}` }),
    text(PLOT.left - 4, y(home) + 3, `${home}`, "end"),
  ]);
  const times = [0, span / 2, span].map((ms, at) =>
    text(x(ms), PLOT.bottom + 14, clockTime(ms), ["start", "middle", "end"][at]),
  );
  const ends = lines.map(({ name }, at) => `${name} ${homes[at]}`).join(", ");
  return svg(
    "svg",
    {
      class: "race-chart",
      viewBox: `0 0 ${width} 170`,
      role: "img",
      "aria-label": `Cards home over time. At the end: ${ends}.`,
    },
    svg("g", { class: "grid" }, ...grid, ...times),
    ...drawn.reverse(),
  );
}

/** @param {number} x @param {number} y @param {string} words */
function text(x, y, words, anchor = "start") {
  const element = svg("text", { x, y, "text-anchor": anchor });
  element.textContent = words;
  return element;
}

/** Pushes labels apart, keeping their order. @param {number[]} wanted From the top down. */
function spreadOut(wanted) {
  let above = -Infinity;
  return wanted.map((y, at) => {
    const lowest = PLOT.bottom + 14 - (wanted.length - 1 - at) * LABEL_GAP;
    above = Math.min(Math.max(y, above + LABEL_GAP), lowest);
    return above;
  });
}
