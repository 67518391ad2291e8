// Small helpers over the DOM. Text only ever goes in as text.

import { wantsMotion } from "../device/motion.js";

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const dialogById = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/** @param {string} selector @returns {HTMLElement[]} */
export const all = (selector) => Array.from(document.querySelectorAll(selector));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, string>} attributes @param {(Node | string)[]} children
 */
export function html(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** Leaves equal text alone, so that a live region does not repeat it. @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {HTMLElement} element @param {boolean} isShown @returns {boolean} Whether it has just appeared. */
export function setShown(element, isShown) {
  if (element.hidden !== isShown) return false;
  element.hidden = !isShown;
  return isShown;
}

/** Each row's item and what it was last filled from. @type {WeakMap<Element, { id: string, state: string }>} */
const rowStates = new WeakMap();

/**
 * Keeps one `li` for each item, in order. A row is filled again only when its item changes.
 * @template {{ id: string }} Item
 * @param {HTMLElement} list @param {Item[]} items @param {(row: HTMLElement, item: Item) => void} fill
 */
export function syncRows(list, items, fill) {
  const before = /** @type {HTMLElement[]} */ ([...list.children]);
  const rows = items.map(
    ({ id }) => before.find((row) => rowStates.get(row)?.id === id) ?? html("li", {}),
  );
  const isReordered = rows.length === before.length && rows.some((row, at) => row !== before[at]);
  const starts = isReordered && wantsMotion() ? rows.map((row) => row.getBoundingClientRect()) : [];
  for (const row of before) if (!rows.includes(row)) row.remove();
  for (const [at, row] of rows.entries()) {
    const state = JSON.stringify(items[at]);
    if (rowStates.get(row)?.state !== state) fill(row, items[at]);
    rowStates.set(row, { id: items[at].id, state });
    if (list.children[at] !== row) list.insertBefore(row, list.children[at] ?? null);
  }
  for (const [at, start] of starts.entries()) slideFrom(rows[at], start);
}

/** @param {HTMLElement} row @param {DOMRect} start */
function slideFrom(row, start) {
  const { x, y } = row.getBoundingClientRect();
  if (!start.width || (x === start.x && y === start.y)) return;
  const translate = [`${start.x - x}px ${start.y - y}px`, "0 0"];
  row.animate({ translate }, { duration: 400, easing: "ease-in-out" });
}
