// How a player is shown, wherever they are listed.

import { icon } from "../table/elements.js";
import { html } from "./dom.js";
import { counted, scoreOf } from "./wording.js";

/** @import { Race, Room } from "../net/protocol.js" */
/** @typedef {"bot" | "ghost" | "host" | "you" | "away" | "stopped"} Badge */

const ICONS = { bot: "bot", ghost: "ghost", host: "crown", you: "", away: "away", stopped: "flag" };

/** @param {Partial<Record<Badge, unknown>>} facts */
export const badgesOf = (facts) =>
  /** @type {Badge[]} */ (Object.keys(ICONS)).filter((badge) => facts[badge]);

/** A badge is an element with a drawn icon, so no name can imitate one. @param {string} name @param {Badge[]} badges */
export function who(name, badges, isBrief = false) {
  const shown = badges.map((badge) => {
    const parts = [...(ICONS[badge] ? [icon(ICONS[badge])] : [])];
    const label = html("span", isBrief ? { class: "unseen" } : {}, badge);
    return html("span", { class: `badge ${badge}` }, ...parts, label);
  });
  return html("span", { class: "who" }, html("span", { class: "name" }, name), ...shown);
}

/** The standings, with all that a row shows. @param {Room} room @param {Race} race */
export function racers(room, race, you = "") {
  return race.standings.map((standing) => {
    const { id, name, place, home, table, bot, ghost, stopped } = standing;
    const away = !race.ended && room.players.find((player) => player.id === id)?.away;
    const score = scoreOf(standing, race.standings);
    const hasFinished = standing.finished_ms !== null;
    const result = hasFinished ? `finished in ${score}` : `${counted(home, "card")} home`;
    const badges = badgesOf({
      bot,
      ghost,
      away: away && !hasFinished && !stopped,
      stopped: stopped && !ghost,
    });
    const isFirst = place === 1 && home > 0;
    return {
      id,
      name,
      place,
      home,
      table,
      score,
      result,
      hasFinished,
      badges,
      isFirst,
      isYou: id === you,
      hasTurn: !race.ended && race.turn?.player === id,
      isPerson: !bot && !ghost,
    };
  });
}

/** @typedef {ReturnType<typeof racers>[number]} Racer */
