// What a room's page says to the player, in passing or as a question.

import { afterNextFrame } from "../device/motion.js";
import { byId, dialogById, setText } from "./dom.js";

const TOAST_MS = 5000;
let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  setText(byId("toast"), text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => setText(byId("toast"), ""), TOAST_MS);
}

/** Tells a screen reader about the player's own table. @param {string} text */
export function sayMove(text) {
  afterNextFrame(() => byId("moves-said").replaceChildren(text));
}

/** Tells a screen reader about the race, without cutting off a move. @param {string} text */
export function sayNews(text) {
  afterNextFrame(() => byId("news-said").replaceChildren(text));
}

/** @param {{ title: string, text: string, action: string }} question @param {() => void} confirmed */
export function confirm({ title, text, action }, confirmed) {
  setText(byId("confirm-title"), title);
  setText(byId("confirm-text"), text);
  setText(byId("confirm-action"), action);
  byId("confirm-action").onclick = confirmed;
  dialogById("confirm").showModal();
}
