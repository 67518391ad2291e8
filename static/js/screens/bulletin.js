// A moderator's word. It covers no card, since a race may be on.

import { byId, setShown, setText } from "./dom.js";

/** @import { Notice } from "../net/protocol.js" */

/** A standing notice comes again with each reconnection. @type {Set<string>} */
const shown = new Set();
let timer = 0;

/** @param {Notice} notice @param {number} [forMs] For a screen that nobody can tap. */
export function showBulletin({ id, text }, forMs) {
  if (shown.has(id)) return;
  shown.add(id);
  const dismiss = () => show(false);
  setText(byId("bulletin-text"), text);
  show(true);
  byId("dismiss-bulletin").onclick = dismiss;
  clearTimeout(timer);
  if (forMs) timer = setTimeout(dismiss, forMs);
}

/** @param {boolean} isShown */
function show(isShown) {
  setShown(byId("bulletin"), isShown);
  document.body.classList.toggle("has-bulletin", isShown);
}
