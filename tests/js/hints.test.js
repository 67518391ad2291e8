import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { DECK } from "../../static/js/klondike/cards.js";
import { Game, UNDO } from "../../static/js/klondike/game.js";
import { deal } from "../../static/js/klondike/table.js";
import { Hints } from "../../static/js/net/hints.js";

function asked() {
  const sent = [];
  const game = new Game(deal(DECK, 1));
  const hints = new Hints(
    "race",
    (message) => sent.push(message) > 0,
    () => {},
  );
  equal(hints.advise(game).kind, "searching");
  const answer = (verdict, line = []) =>
    hints.learn(game, { race: "race", count: 0, verdict, line });
  return { sent, game, hints, answer };
}

test("a line is followed, and undone onto, with no further question", () => {
  const { sent, game, hints, answer } = asked();
  answer("winnable", ["D", "D"]);
  for (const action of ["D", UNDO]) {
    game.act(action);
    deepEqual(hints.advise(game), { kind: "move", move: "D" });
  }
  equal(sent.length, 1);
});

test("an answer for a position that has been left is dropped", () => {
  const { game, hints, answer } = asked();
  game.act("D");
  answer("unwinnable");
  equal(hints.advise(game).kind, "searching");
});

test("a search that ran out of time is not taken for a lost game", () => {
  const { game, hints, answer } = asked();
  answer("unknown");
  equal(hints.advise(game).kind, "unknown");
});
