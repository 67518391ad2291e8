const reduced = matchMedia("(prefers-reduced-motion: reduce)");

export const wantsMotion = () => !reduced.matches;
