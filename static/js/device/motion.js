const reduced = matchMedia("(prefers-reduced-motion: reduce)");

export const wantsMotion = () => !reduced.matches;

/** Keeps work out of the frame in which a card starts to move. @param {() => void} work */
export function afterNextFrame(work) {
  if (document.hidden || !wantsMotion()) work();
  else requestAnimationFrame(() => setTimeout(work));
}
