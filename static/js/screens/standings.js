import { DECK } from "../klondike/cards.js";
import { html, syncRows } from "./dom.js";
import { who } from "./people.js";
import { counted } from "./wording.js";

/** @import { Racer } from "./people.js" */

/**
 * The list of places. It is in the page only while it is shown.
 * @param {HTMLElement} holder @param {Racer[] | null} racers
 * @param {(racer: Racer) => HTMLElement} [buttonFor] For the row of each other person.
 */
export function showStandings(holder, racers, buttonFor) {
  if (!racers) return holder.replaceChildren();
  const list =
    holder.querySelector("ol") ??
    holder.appendChild(
      html("ol", { class: "standings", "data-standings": "", "aria-label": "Standings" }),
    );
  holder.style.setProperty("--rows", `${racers.length}`);
  syncRows(
    list,
    racers.map((racer) => ({ ...racer, table: null, hasButtons: Boolean(buttonFor) })),
    (row, racer) => {
      fill(row, racer);
      if (buttonFor && racer.isPerson && !racer.isYou)
        row.querySelector(".who")?.after(buttonFor(racer));
    },
  );
}

/** @param {HTMLElement} row @param {Racer} racer */
function fill(row, { name, place, home, score, hasFinished, badges, isFirst, isYou }) {
  row.classList.toggle("mine", isYou);
  row.classList.toggle("winner", isFirst);
  row.style.setProperty("--home", `${hasFinished ? 0 : (100 * home) / DECK.length}%`);
  row.replaceChildren(
    html("span", { class: "place" }, `${place}`),
    " ",
    who(name, badges, badges.length > 1),
    " ",
    html("span", { class: "score" }, hasFinished ? score : counted(home, "card")),
  );
}
