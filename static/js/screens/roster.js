import { icon } from "../table/elements.js";
import { html, setShown, setText, syncRows } from "./dom.js";
import { confirm } from "./messages.js";
import { badgesOf, who } from "./people.js";
import { report } from "./report.js";
import { counted, isolated } from "./wording.js";

/** @import { Player, Room } from "../net/protocol.js" */
/** @import { Session } from "../net/session.js" */

const LEVELS = { easy: "Easy", medium: "Medium", hard: "Hard" };

/** Who is in the room, with the host's controls over them. */
export class Roster {
  #session;
  #list;
  #count;
  #lock;
  #isLocked;

  /** @param {HTMLElement} element @param {Session} session */
  constructor(element, session) {
    /** @param {string} selector */
    const part = (selector) => /** @type {HTMLElement} */ (element.querySelector(selector));
    this.#session = session;
    this.#list = part(".roster");
    this.#count = part("[data-count]");
    this.#lock = part("[data-lock]");
    this.#isLocked = /** @type {HTMLInputElement} */ (part("input"));
    this.#isLocked.onclick = () =>
      session.command({ type: "lock", locked: this.#isLocked.checked });
  }

  /** @param {Room} room */
  show(room) {
    const { you, isHost } = this.#session;
    const lockNote = room.locked && !isHost ? " · locked" : "";
    setText(this.#count, counted(room.players.length, "player") + lockNote);
    setShown(this.#lock, isHost && !room.booking);
    // Only a change is copied, or a summary already on its way would flip the switch back.
    if (this.#isLocked.defaultChecked !== room.locked) {
      this.#isLocked.checked = this.#isLocked.defaultChecked = room.locked;
    }
    const rows = room.players.map((player) => ({
      id: player.id,
      player: { ...player, ready: true },
      badges: badgesOf({ ...player, host: player.id === room.host, you: player.id === you }),
      isEditable: isHost && player.id !== you && (!player.bot || room.phase === "lobby"),
    }));
    syncRows(this.#list, rows, (row, { player, badges, isEditable }) => {
      const hadFocus = row.contains(document.activeElement);
      const level = player.bot ? [html("span", { class: "quiet" }, LEVELS[player.bot])] : [];
      row.replaceChildren(
        who(player.name, badges),
        ...(player.bot || player.id === you ? [] : [reportButton(player)]),
        ...(isEditable ? this.#controls(player) : level),
      );
      if (hadFocus)
        /** @type {HTMLElement | null} */ (row.querySelector("select, button"))?.focus();
    });
  }

  /** @param {Player} player */
  #controls({ id, name, bot }) {
    const remove = html(
      "button",
      { class: "square", "aria-label": `Remove ${name}` },
      icon("close"),
    );
    const removed = () => this.#session.command({ type: "remove", player: id });
    const question = {
      title: `Remove ${isolated(name)}?`,
      text: "They drop out of any race, and cannot come back to this room.",
      action: "Remove",
    };
    remove.onclick = bot ? removed : () => confirm(question, removed);
    if (!bot) return [remove];
    const options = Object.entries(LEVELS).map(([value, label]) =>
      html("option", { value }, label),
    );
    const level = html("select", { "aria-label": `Level of ${name}` }, ...options);
    level.value = bot;
    level.onchange = () =>
      this.#session.command({ type: "set_bot", player: id, level: level.value });
    return [level, remove];
  }
}

/** @param {Player} player */
function reportButton(player) {
  const button = html(
    "button",
    { class: "square", "aria-label": `Report ${player.name}` },
    icon("alert"),
  );
  button.onclick = () => report(player);
  return button;
}
