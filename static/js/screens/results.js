import { bestTime, offerTime } from "../device/best-times.js";
import { cue } from "../device/feedback.js";
import { celebrate } from "./celebration.js";
import { friendButton, offerChallenge } from "./company.js";
import { byId, setShown, setText } from "./dom.js";
import { sayNews } from "./messages.js";
import { racers } from "./people.js";
import { showStandings } from "./standings.js";
import {
  clockTime,
  counted,
  endingLine,
  eveningLine,
  finishTime,
  hostName,
  winnerLine,
} from "./wording.js";

/** @import { Race, Room } from "../net/protocol.js" */
/** @import { Session } from "../net/session.js" */

/** The standings so far, for someone who is not playing, and the final ones. */
export class Results {
  /** The race that this page has seen running and has yet to cheer for. */
  #watched = "";
  #cheered = "";
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    byId("end-race").onclick = () => session.command({ type: "end" });
  }

  get isShown() {
    const { race, game, standing, isRacing } = this.#session;
    if (!race) return false;
    return !isRacing || !game || game.stopped || typeof standing?.finished_ms === "number";
  }

  /** @param {Room} room */
  show(room) {
    const { race, you, isHost, isPaused } = this.#session;
    const isShown = this.isShown && !isPaused;
    const hasAppeared = setShown(byId("results"), isShown);
    const hasRaced = Boolean(race?.ended && this.#session.standing);
    showStandings(
      byId("results-list"),
      race && isShown ? racers(room, race, you) : null,
      race && hasRaced ? (racer) => friendButton(race, racer) : undefined,
    );
    if (race && !this.isShown) this.#watched = race.id;
    if (race?.ended && this.#watched === race.id)
      this.#cheerIf(race, race.winners.includes(you) && race.standings.length > 1);
    if (!race || !isShown) return;

    const [title, text] = this.#describe(race);
    if (!hasAppeared && byId("results-title").textContent !== title) sayNews(`${title}. ${text}`);
    setText(byId("results-title"), title);
    setText(byId("results-text"), text);
    setText(
      byId("results-wait"),
      race.ended && !isHost ? `${hostName(room)} deals the next race.` : "",
    );
    setShown(byId("end-race"), isHost && !race.ended);
    setShown(byId("replay"), isHost && room.can_replay && race.ended !== null);
    setText(byId("evening"), eveningLine(room));
    offerChallenge(hasRaced ? race : null, room.booking);
    setShown(byId("open-review"), hasRaced);
    byId("open-review").onclick = () => openReview(race.id, room.code);
    this.#showBest(race);
    if (this.#watched === race.id)
      this.#cheerIf(race, typeof this.#session.standing?.finished_ms === "number");
    if (hasAppeared) byId("results-title").focus({ preventScroll: true });
  }

  /** @param {Race} race */
  #describe(race) {
    const { standing, you } = this.#session;
    const isAlone = standing !== null && race.standings.length === 1;
    if (race.ended && !isAlone) return [winnerLine(race, you), endingLine(race)];
    if (!standing) return ["A race is in progress", "Watch how it goes. You are in the next one."];
    const text = race.ended ? endingLine(race) : isAlone ? "" : "The others are still racing.";
    const { finished_ms, home } = standing;
    if (finished_ms !== null)
      return [`You finished in ${finishTime(finished_ms, race.standings)}`, text];
    return [`You got ${counted(home, "card")} home`, text];
  }

  /** @param {Race} race */
  #showBest({ id, draw, replayed, turn }) {
    const ms = this.#session.standing?.finished_ms;
    const counts = !replayed && !turn && !this.#session.room?.booking?.is_practice;
    const best = ms && counts ? offerTime(draw, { ms, race: id }) : bestTime(draw);
    const kind = draw === 1 ? "draw one" : "draw three";
    setShown(byId("results-best"), Boolean(ms && best && !turn));
    if (!best) return;
    const standingBest = `Your best in ${kind} is ${clockTime(best.ms)}${replayed ? ". Replays don’t count." : ""}`;
    setText(
      byId("results-best"),
      best.race === id ? `Your best time yet in ${kind}!` : standingBest,
    );
  }

  /** @param {Race} race @param {boolean} isEarned */
  #cheerIf({ id }, isEarned) {
    if (!isEarned || this.#cheered === id) return;
    this.#cheered = id;
    cue("win");
    celebrate();
  }
}

/** Waits until the race has been stored. @param {string} race @param {string} code */
async function openReview(race, code) {
  await (await import("./chart.js")).fetchChart(race);
  location.assign(`/review/${race}?room=${code}`);
}
