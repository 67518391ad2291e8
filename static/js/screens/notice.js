// The screen shown in place of a room.

import { setAttribute } from "../table/elements.js";
import { all, byId, setShown, setText } from "./dom.js";

/** @import { Refusal } from "../net/protocol.js" */
/** @typedef {{ title: string, text: string, action?: { label: string, run: () => void } }} Notice */

/** @type {Record<string, string>} */
const TITLES = { removed: "You were removed", banned: "You can’t play here for now" };

/** @param {Refusal | null} refusal @returns {Notice} */
export const refusalNotice = (refusal) => ({
  title: TITLES[refusal?.code ?? ""] ?? "This room is closed",
  text: refusal?.message ?? "",
});

/** @param {string} id The one section of the page to show. */
export function showScreen(id) {
  setAttribute(document.documentElement, "data-screen", id);
  for (const section of all("main > section")) setShown(section, section.id === id);
}

/** @param {Notice} notice */
export function showNotice({ title, text, action }) {
  const button = byId("notice-action");
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  showScreen("notice");
  byId("notice").classList.add("final");
  setShown(byId("offline"), false);
  setText(byId("notice-title"), title);
  setText(byId("notice-text"), text);
  setText(button, action?.label ?? "");
  setShown(button, action !== undefined);
  button.onclick = action?.run ?? null;
}
