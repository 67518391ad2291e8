// Sound and vibration. The sounds are synthesised, so there is nothing to download.

import { prefs } from "./prefs.js";

/** Notes in hertz, the seconds that each lasts, and a vibration pattern in milliseconds. */
const CUES = {
  draw: { notes: [220], seconds: 0.05, buzz: [6] },
  move: { notes: [294], seconds: 0.07, buzz: [10] },
  home: { notes: [587, 880], seconds: 0.08, buzz: [16] },
  undo: { notes: [262, 196], seconds: 0.05, buzz: [6] },
  refuse: { notes: [131, 123], seconds: 0.08, buzz: [20, 40, 20] },
  win: { notes: [523, 659, 784, 1047, 784, 1047], seconds: 0.14, buzz: [60, 60, 60, 60, 160] },
};

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof CUES} name */
export function cue(name) {
  const { notes, seconds, buzz } = CUES[name];
  if (prefs.vibration) navigator.vibrate?.(buzz);
  if (!prefs.sound || !window.AudioContext) return;
  audio ??= new AudioContext();
  // Browsers keep it suspended until the first tap.
  audio.resume().catch(() => {});
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * seconds;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + seconds * 2);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds * 2);
  }
}
