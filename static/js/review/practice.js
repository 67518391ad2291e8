import { Game, UNDO } from "../klondike/game.js";
import { byId, setShown } from "../screens/dom.js";
import { repeatWhileHeld } from "../screens/hold.js";
import { moveReport } from "../table/words.js";

/** @import { Table } from "../klondike/table.js" */
/** @import { Replay } from "./replay.js" */

/** Playing on from a position. It never reaches the server, so it counts for nothing. */
export class Practice {
  /** @type {Game | null} */
  #game = null;
  #replay;

  /** @param {Replay} replay @param {() => void} ended */
  constructor(replay, ended) {
    this.#replay = replay;
    replay.played = (move) => this.#act(move);
    repeatWhileHeld(byId("practice-undo"), () => this.#act(UNDO));
    byId("practice-end").onclick = ended;
    replay.board.view.element.onkeydown = (event) => {
      const key = event.key.toLowerCase();
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (key === "u" ? this.#act(UNDO) : replay.board.keyboard.press(key)) event.preventDefault();
    };
  }

  /** @param {Table} table */
  begin(table) {
    this.#game = new Game(table);
    this.#replay.lend("Practice, unranked", true);
    setShown(byId("practice-tools"), true);
    this.#show(this.#game, "Your move.");
    this.#replay.board.keyboard.restore(true);
  }

  end() {
    this.#game = null;
    setShown(byId("practice-tools"), false);
  }

  /** @param {string} action */
  #act(action) {
    const game = this.#game;
    const before = game?.table;
    if (!game || !before || !game.act(action)) return false;
    this.#show(game, action === UNDO ? "Taken back." : moveReport(before, action, game.table));
    return true;
  }

  /** @param {Game} game @param {string} caption */
  #show({ table, finishing }, caption) {
    this.#replay.board.show(
      { table: finishing?.at(-1) ?? table, isLive: !finishing, hint: null },
      "slide",
    );
    this.#replay.say(finishing ? "You won it this time." : caption);
  }
}
