// A room's race, as the TV shows it.

import { RaceClock } from "../net/clock.js";
import { runClock } from "../screens/clock.js";
import { byId, setShown, setText } from "../screens/dom.js";
import { racers } from "../screens/people.js";
import { showStandings } from "../screens/standings.js";
import { showTables } from "../screens/tv-tables.js";
import { counted, endingLine, isolated, winnerLine } from "../screens/wording.js";
import { poll } from "./poll.js";

/** @import { Room } from "../net/protocol.js" */

const EVERY_MS = 1000;
const clock = new RaceClock();
const showClock = runClock(clock);

poll(byId("watched").dataset.summary ?? "", EVERY_MS, async (answer) => {
  /** @type {Room | null} */
  const room = answer?.ok ? await answer.json() : null;
  const race = room?.race ?? null;
  const ranked = room && race ? racers(room, race) : [];
  const trouble = answer?.status === 404 ? "This room has closed." : "No answer. Trying again…";
  clock.set(race);
  showClock();
  setShown(byId("clock"), race !== null);
  setText(byId("room-status"), room ? status(room) : trouble);
  showTables(race?.ended ? [] : ranked);
  showStandings(byId("final-list"), race?.ended ? ranked : null);
});

/** @param {Room} room */
function status({ race, players, phase }) {
  if (!race)
    return `${counted(players.length, "player")}, ${phase === "lobby" ? "in the lobby" : "about to race"}.`;
  if (race.ended) return `${winnerLine(race)}. ${endingLine(race)}`;
  return race.paused_by === null ? "Racing." : `Paused by ${isolated(race.paused_by)}.`;
}
