import { readRecord, writeRecord } from "./storage.js";

/** @typedef {{ ms: number, race: string }} Best */

/** @param {number} draw @returns {Best | null} */
export function bestTime(draw) {
  const { ms, race } = readRecord(`best${draw}`);
  return typeof ms === "number" && ms > 0 && typeof race === "string" ? { ms, race } : null;
}

/** Keeps a time if it is the device's best, and returns the best. @param {number} draw @param {Best} result */
export function offerTime(draw, result) {
  const best = bestTime(draw);
  if (best && best.ms <= result.ms) return best;
  writeRecord(`best${draw}`, result);
  return result;
}
