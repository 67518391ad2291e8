import { cue } from "../device/feedback.js";
import { prefs, setPrefs } from "../device/prefs.js";
import { cardsHome } from "../klondike/table.js";
import { byId, dialogById, setShown } from "./dom.js";
import { confirm } from "./messages.js";
import { Roster } from "./roster.js";
import { counted } from "./wording.js";

/** @import { Session } from "../net/session.js" */
/** @import { Play } from "./play.js" */

const SWITCHES = /** @type {const} */ (["leftHanded", "highContrast", "sound", "vibration"]);

/** Stopping, this device's preferences, and who is in the room. */
export class Menu {
  #dialog = dialogById("menu");
  #session;
  #roster;

  /** @param {Session} session @param {Play} play */
  constructor(session, play) {
    this.#session = session;
    this.#roster = new Roster(byId("menu-players"), session);
    byId("open-menu").onclick = () => {
      this.#dialog.showModal();
      this.show();
    };
    byId("menu-stop").onclick = () => this.#confirmStop(play);
    for (const name of SWITCHES) {
      const input = /** @type {HTMLInputElement} */ (this.#dialog.querySelector(`[name=${name}]`));
      input.checked = prefs[name];
      input.onchange = () => {
        setPrefs({ [name]: input.checked });
        applyLook();
        play.board.redraw("slide");
        if (name === "sound" || name === "vibration") cue("home");
      };
    }
    applyLook();
  }

  show() {
    const { room, canStop } = this.#session;
    if (!room || !this.#dialog.open) return;
    setShown(byId("menu-stop"), canStop);
    this.#roster.show(room);
  }

  /** @param {Play} play */
  #confirmStop(play) {
    const { game } = this.#session;
    if (!game) return;
    this.#dialog.close();
    const text = `Your race ends for good, with ${counted(cardsHome(game.table), "card")} home.`;
    confirm({ title: "Stop your race?", text, action: "Stop here" }, () => play.stop());
  }
}

function applyLook() {
  document.body.classList.toggle("left-handed", prefs.leftHanded);
  document.body.classList.toggle("high-contrast", prefs.highContrast);
}
