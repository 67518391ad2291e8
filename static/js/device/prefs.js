import { readRecord, writeRecord } from "./storage.js";

const stored = readRecord("prefs");

/** What this device remembers. */
export const prefs = {
  draw: stored.draw === 3 ? 3 : 1,
  minutes: [3, 5, 10].find((minutes) => minutes === stored.minutes) ?? 0,
  difficulty: ["easy", "medium", "hard"].find((grade) => grade === stored.difficulty) ?? "any",
  turns: stored.turns === true,
  leftHanded: stored.leftHanded === true,
  highContrast: stored.highContrast === true,
  sound: stored.sound === true,
  vibration: stored.vibration === true,
  /** The code of the room in which hint mode is on. */
  hintsIn: typeof stored.hintsIn === "string" ? stored.hintsIn : "",
};

/** @param {Partial<typeof prefs>} changes */
export function setPrefs(changes) {
  writeRecord("prefs", Object.assign(prefs, changes));
}
