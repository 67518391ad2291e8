import { all, byId, dialogById, setShown, setText } from "./dom.js";
import { hostName, slowNames } from "./wording.js";

/** @import { Room } from "../net/protocol.js" */
/** @import { Session } from "../net/session.js" */

/** From Start to the deal: the instructions, and who is being waited for. */
export class Briefing {
  #instructions = dialogById("instructions");
  #hasOpened = false;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#instructions.addEventListener("close", () => this.report());
    for (const button of all("[data-help]")) button.onclick = () => this.open();
    for (const button of all("[data-to-lobby]"))
      button.onclick = () => session.command({ type: "lobby" });
  }

  open(atKeys = false) {
    const keys = byId("keys");
    keys.toggleAttribute("open", atKeys);
    if (!this.#instructions.open) this.#instructions.showModal();
    if (atKeys) keys.scrollIntoView();
    this.report();
  }

  /** Tells the server whether the player is still reading. */
  report() {
    if (this.#session.room?.phase !== "briefing") return;
    this.#session.socket.send({ type: this.#instructions.open ? "reading" : "ready" });
  }

  /** @param {Room} room */
  show(room) {
    const { you, isHost, canStop } = this.#session;
    const isReady = room.players.find(({ id }) => id === you)?.ready;
    if (room.phase === "briefing" && !isReady && !this.#hasOpened) this.open();
    this.#hasOpened = room.phase === "briefing";
    setShown(byId("already-dealt"), canStop);
    setShown(byId("briefing"), room.race === null);
    if (room.race) return;
    const [title, text] = describe(room, isHost);
    setText(byId("briefing-title"), title);
    setText(byId("briefing-text"), text);
    setShown(byId("briefing-shuffle"), !isHost || !room.can_deal);
  }
}

/** @param {Room} room @param {boolean} isHost */
function describe(room, isHost) {
  const slow = slowNames(room);
  if (room.phase === "dealing") return ["Shuffling…", "Finding a deal that can be won."];
  if (room.booking) return [room.booking.title, "Your clock starts as the cards land."];
  if (isHost && room.can_deal)
    return ["Choose the game", slow && `Still reading: ${slow}. They will be dealt in too.`];
  if (isHost) return ["Nearly there", `Waiting for ${slow}.`];
  return [
    `${hostName(room)} deals`,
    slow ? `Waiting for ${slow}.` : "The race starts as the cards land.",
  ];
}
