// Giving a seat up, and losing one.

import { all } from "./dom.js";
import { confirm } from "./messages.js";
import { refusalNotice, showNotice } from "./notice.js";

/** @import { Refusal } from "../net/protocol.js" */
/** @import { Session } from "../net/session.js" */

let hasLeft = false;

/** @param {Session} session */
export function offerLeaving(session) {
  for (const button of all("[data-leave]")) {
    button.onclick = () =>
      confirm({ title: "Leave the room?", text: consequence(session), action: "Leave" }, () => {
        hasLeft = session.command({ type: "leave" });
      });
  }
}

/** @param {Session} session @param {Refusal | null} refusal */
export function showRefusal(session, refusal) {
  if (hasLeft) return location.assign("/");
  if (refusal?.code === "replaced") {
    showNotice({
      title: "You are playing in another tab",
      text: "A seat is played from one tab at a time.",
      action: { label: "Take over here", run: () => session.socket.open() },
    });
  } else if (refusal?.code === "not_seated") {
    showNotice({
      title: "Your seat has gone",
      text: "It was given up while you were away.",
      action: { label: "Take a new seat", run: () => location.reload() },
    });
  } else {
    showNotice(refusalNotice(refusal));
  }
}

/** @param {Session} session */
function consequence({ room, you, isHost, isRacing, standing }) {
  const hasCompany = room?.players.some(({ id, bot }) => id !== you && !bot);
  if (room?.booking && isRacing) return "Your attempt ends, with the cards that you have home.";
  if (!hasCompany)
    return isRacing ? "Your race ends, and you give up your seat." : "You give up your seat.";
  const handover = "Whoever has been here longest becomes the host.";
  if (isHost)
    return isRacing ? `You are the host, so the race ends for everyone. ${handover}` : handover;
  return isRacing && standing
    ? "You drop out of this race and its standings."
    : "You give up your seat.";
}
