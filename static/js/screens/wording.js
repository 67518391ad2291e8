// Times, counts and outcomes in words.

/** @import { Race, Room, Standing } from "../net/protocol.js" */

const FINEST_DIGITS = 3;
const ENDINGS = {
  all_done: "",
  time_up: "Time ran out.",
  host_ended: "The host ended the race.",
  host_left: "The host left, which ended the race.",
  moderator: "A moderator ended the race.",
  first_home: "The first with every card home ends a race in turns.",
  all_stuck: "Nobody could get any further.",
  abandoned: "Everyone had gone.",
};

/** @param {number} ms @param {number} digits Of a second. */
export function clockTime(ms, digits = 0) {
  const seconds = Math.floor(ms / 1000);
  /** @param {number} value @param {number} width */
  const padded = (value, width) => `${Math.floor(value)}`.padStart(width, "0");
  const fraction = digits ? `.${padded(ms % 1000, 3).slice(0, digits)}` : "";
  return `${Math.floor(seconds / 60)}:${padded(seconds % 60, 2)}${fraction}`;
}

/** As fine as it takes to differ from every other time. @param {number} ms @param {Standing[]} standings */
export function finishTime(ms, standings) {
  const others = standings
    .flatMap(({ finished_ms }) => finished_ms ?? [])
    .filter((other) => other !== ms);
  let digits = 0;
  while (
    digits < FINEST_DIGITS &&
    others.some((other) => clockTime(other, digits) === clockTime(ms, digits))
  ) {
    digits++;
  }
  return clockTime(ms, digits);
}

/** Cards home, or the time once they all are. @param {Standing} standing @param {Standing[]} standings */
export const scoreOf = ({ finished_ms, home }, standings) =>
  finished_ms === null ? `${home}` : finishTime(finished_ms, standings);

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Keeps a right-to-left name from reordering the sentence round it. @param {string} name */
export const isolated = (name) => (/[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name);

/** @param {string[]} names */
export const listed = (names) => new Intl.ListFormat("en-GB").format(names.map(isolated));

/** @param {Race} race @param {string} you */
export function winnerLine({ standings, winners }, you = "") {
  const names = standings
    .filter(({ id }) => winners.includes(id))
    .map(({ name, ghost }) => (ghost ? `${name}’s ghost` : name));
  if (names.length > 1) return `${listed(names)} share the win`;
  if (winners[0] === you) return "You win!";
  return names.length ? `${listed(names)} wins` : "Nobody wins";
}

/** @param {Race} race */
export function endingLine({ ended, standings, winners }) {
  const nobodyFinished = standings.length > 1 && standings[0].finished_ms === null;
  const basis = winners.length ? "Most cards home wins." : "Nobody got a card home.";
  return [ended ? ENDINGS[ended] : "", nobodyFinished ? basis : ""].join(" ").trim();
}

/** Wins so far, from the room's second race on. @param {Room} room */
export function eveningLine({ evening }) {
  if (!evening || evening.races < 2 || !evening.wins.length) return "";
  const wins = evening.wins.map(({ name, count }) => `${isolated(name)}\u00a0${count}`);
  return `Wins after ${evening.races} races: ${wins.join(" · ")}`;
}

/** @param {Room} room */
export const hostName = ({ players, host }) =>
  isolated(players.find(({ id }) => id === host)?.name ?? "the host");

/** @param {Room} room */
export const slowNames = ({ players, waiting_for }) =>
  listed(players.filter(({ id }) => waiting_for.includes(id)).map(({ name }) => name));

/** The options that are on, beyond the draw and the time. @param {Room} room */
export function optionsLine({ settings: { difficulty, turns } }) {
  const graded = `${difficulty[0].toUpperCase()}${difficulty.slice(1)} deal`;
  return [difficulty !== "any" && graded, turns && "In turns"].filter(Boolean).join(" · ");
}

/** @param {Race} race */
export function turnLine({ turn, standings, ended }, you = "") {
  if (!turn || ended) return "";
  const name = standings.find(({ id }) => id === turn.player)?.name;
  return turn.player === you
    ? "Your turn"
    : name
      ? `${isolated(name)}’s turn`
      : "Waiting for a player";
}
