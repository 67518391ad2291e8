// What the final standings offer besides another race: a friendship, a challenge, a board.

import { icon } from "../table/elements.js";
import { byId, html, setShown, setText } from "./dom.js";
import { toast } from "./messages.js";

/** @import { Race, Room } from "../net/protocol.js" */
/** @import { Racer } from "./people.js" */

const form = /** @type {HTMLFormElement} */ (byId("challenge"));

/** @param {Race | null} race One that the player was in, once it has ended. @param {Room["booking"]} booking */
export function offerChallenge(race, booking) {
  setShown(byId("send-challenge"), race !== null);
  setShown(byId("booking-page"), race !== null && booking !== null);
  if (!race) return;
  form.action = `/races/${race.id}/challenge`;
  byId("booking-page").setAttribute("href", booking?.page ?? "");
  setText(
    byId("booking-page"),
    booking?.is_practice ? "That was practice. See the times" : "See the times",
  );
}

/** @param {Race} race @param {Racer} racer */
export function friendButton(race, { id, name }) {
  const label = `Add ${name} as a friend`;
  const button = html(
    "button",
    { class: "square", "aria-label": label, title: label },
    icon("friend"),
  );
  button.onclick = async () => {
    const body = new FormData(form);
    body.set("player", id);
    try {
      const answer = await fetch(`/races/${race.id}/friend`, { method: "POST", body });
      toast((await answer.json()).message);
    } catch {
      toast("It could not be sent. Try again in a moment.");
    }
  };
  return button;
}
