import { copyFrom } from "../device/clipboard.js";
import { all, byId, setShown, setText } from "./dom.js";
import { confirm, toast } from "./messages.js";
import { Roster } from "./roster.js";
import { hostName } from "./wording.js";

/** @import { Room } from "../net/protocol.js" */
/** @import { Session } from "../net/session.js" */

const MOST_BOTS = 3;
const NEW_CODE = {
  title: "Change the room’s code?",
  text: "The old code and link stop working. Everyone who is here stays.",
  action: "Change it",
};

export class Lobby {
  #session;
  #roster;
  #isOpen = /** @type {HTMLInputElement} */ (byId("open-to-friends").querySelector("input"));

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#roster = new Roster(byId("lobby-players"), session);
    byId("add-bot").onclick = () => session.command({ type: "add_bot" });
    byId("start").onclick = (event) => event.detail > 1 || session.command({ type: "start" });
    for (const button of all("[data-change-code]"))
      button.onclick = () => confirm(NEW_CODE, () => session.command({ type: "change_code" }));
    this.#isOpen.onclick = () =>
      session.command({ type: "open_to_friends", open: this.#isOpen.checked });
    offerInvite(/** @type {HTMLInputElement} */ (byId("invite-link")));
  }

  /** @param {Room} room */
  show(room) {
    const { isHost } = this.#session;
    this.#roster.show(room);
    setShown(byId("open-to-friends"), isHost);
    // As with the lock, only a change is copied.
    if (this.#isOpen.defaultChecked !== room.open_to_friends)
      this.#isOpen.checked = this.#isOpen.defaultChecked = room.open_to_friends;
    setShown(byId("add-bot"), isHost);
    byId("add-bot").toggleAttribute(
      "disabled",
      room.players.filter(({ bot }) => bot).length >= MOST_BOTS,
    );
    setShown(byId("start"), isHost);
    setText(byId("lobby-wait"), isHost ? "" : `Waiting for ${hostName(room)} to start.`);
  }
}

/** Over plain HTTP a browser cannot share. @param {HTMLInputElement} link */
function offerInvite(link) {
  link.onfocus = () => link.select();
  setShown(byId("share-link"), navigator.share !== undefined);
  byId("share-link").onclick = () =>
    navigator.share({ title: "Join me for a race at solitaire", url: link.value }).catch(() => {});
  byId("copy-link").onclick = async () => {
    toast((await copyFrom(link)) ? "Link copied." : "The link is selected: copy it from there.");
  };
}
