import { outOfTheWay } from "../device/motion.js";
import { byId, setShown, setText } from "./dom.js";
import { clockTime } from "./wording.js";

/** @import { RaceClock } from "../net/clock.js" */

const WARNING_MS = 30_000;
const TICK_MS = 200;

/** Keeps the page's clock in step. @param {RaceClock} clock @param {() => void} warn Called as the last 30 seconds begin. */
export function runClock(clock, warn = () => {}) {
  const left = byId("time-left");
  const tick = () => {
    const { ms, msLeft } = clock;
    const isShort = msLeft !== null && msLeft <= WARNING_MS;
    setText(byId("elapsed"), clockTime(ms));
    setShown(left, msLeft !== null);
    setText(byId("time-left-text"), `${clockTime(Math.ceil((msLeft ?? 0) / 1000) * 1000)} left`);
    if (isShort && msLeft && !left.classList.contains("short")) warn();
    left.classList.toggle("short", isShort);
  };
  setInterval(() => outOfTheWay(tick), TICK_MS);
  return tick;
}
