// A room's page: one session, and one render of every part from it.

import { stayConnected } from "../device/awake.js";
import { outOfTheWay } from "../device/motion.js";
import { Session } from "../net/session.js";
import { Briefing } from "./briefing.js";
import { showBulletin } from "./bulletin.js";
import { runClock } from "./clock.js";
import { showCode } from "./code.js";
import { all, byId, setShown, setText } from "./dom.js";
import { Lead } from "./lead.js";
import { offerLeaving, showRefusal } from "./leaving.js";
import { Lobby } from "./lobby.js";
import { Menu } from "./menu.js";
import { sayNews, toast } from "./messages.js";
import { showScreen } from "./notice.js";
import { Pause } from "./pause.js";
import { racers } from "./people.js";
import { Play } from "./play.js";
import { Results } from "./results.js";
import { Settings } from "./settings.js";
import { listenForKeys } from "./shortcuts.js";
import { showStrip } from "./strip.js";
import { TurnBar } from "./turn.js";
import { counted, isolated } from "./wording.js";

/** @type {Session} */
const session = new Session(byId("room").dataset.key ?? "", {
  changed: () => outOfTheWay(render),
  resumed: () => briefing.report(),
  told: toast,
  notified: showBulletin,
  lost: (count) => {
    const cause = session.isRacing ? "" : "The race ended first, so ";
    toast(`${cause}${cause ? "your" : "Your"} last ${counted(count, "move")} did not count.`);
  },
  refused: (refusal) => {
    session.room = null;
    play.show();
    showRefusal(session, refusal);
  },
});
const lobby = new Lobby(session);
const briefing = new Briefing(session);
const settings = new Settings(session);
const play = new Play(session, render);
const pause = new Pause(session, () => play.board.keyboard.restore(true));
const results = new Results(session);
const menu = new Menu(session, play);
const turnBar = new TurnBar(session);
const lead = new Lead();
const showClock = runClock(session.clock, () => sayNews("30 seconds left."));

offerLeaving(session);
listenForKeys({ session, play, pause, briefing, turnBar });
stayConnected(session.socket);

function render() {
  const { room, race, you, isHost, isOnline } = session;
  setShown(byId("offline"), !isOnline);
  setText(
    byId("offline"),
    session.canPlay
      ? "No connection. Keep playing: your moves are saved."
      : "No connection. Trying again…",
  );
  if (!room) return;
  showCode(room.code);
  showScreen(room.phase === "lobby" ? "lobby" : "game");
  if (room.phase === "lobby") lobby.show(room);
  const isCovered = !race || results.isShown;
  byId("game").classList.toggle("covered", isCovered);
  byId("game").classList.toggle("between", !session.isRacing);
  byId("game").classList.toggle("waiting", session.isPaused);
  byId("board").toggleAttribute("inert", isCovered);

  for (const button of all("[data-to-lobby]"))
    setShown(button, isHost && !session.isRacing && (race !== null || !room.booking));
  for (const button of all("[data-change-code]")) setShown(button, isHost);
  settings.show(isHost && room.can_deal, race !== null);
  briefing.show(room);
  showClock();
  showStrip(race ? racers(room, race, you) : []);
  turnBar.show();
  pause.show();
  play.show();
  results.show(room);
  menu.show();
  const leader = race && lead.change(race);
  if (leader) sayNews(leader.id === you ? "You lead." : `${isolated(leader.name)} leads.`);
}
