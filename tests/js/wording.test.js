import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { Lead } from "../../static/js/screens/lead.js";
import { endingLine, finishTime, winnerLine } from "../../static/js/screens/wording.js";

const row = (name, place, home, finished_ms = null) => ({
  id: name,
  name,
  place,
  home,
  finished_ms,
});

test("times that would look equal are shown finer, and true ties are not", () => {
  const times = [61_100, 61_520, 61_560, 90_001, 90_002, 125_400, 125_400];
  const standings = times.map((ms) => row("", 1, 52, ms));
  deepEqual(
    times.map((ms) => finishTime(ms, standings)),
    ["1:01.1", "1:01.52", "1:01.56", "1:30.001", "1:30.002", "2:05", "2:05"],
  );
});

test("the outcome names one winner, several, or nobody", () => {
  const standings = [row("Ann", 1, 3), row("Bo", 1, 3)];
  equal(winnerLine({ standings, winners: ["Ann"] }), "Ann wins");
  equal(winnerLine({ standings, winners: ["Ann"] }, "Ann"), "You win!");
  equal(winnerLine({ standings, winners: ["Ann", "Bo"] }), "Ann and Bo share the win");
  equal(winnerLine({ standings, winners: [] }), "Nobody wins");
  equal(
    endingLine({ ended: "time_up", standings, winners: ["Ann"] }),
    "Time ran out. Most cards home wins.",
  );
});

test("a lead that goes to and fro is told of now and then, not at each change", () => {
  const lead = new Lead();
  const told = (clock_ms, first, second, home = 5) =>
    lead.change({ id: "race", clock_ms, standings: [row(first, 1, home), row(second, 2, 0)] })?.id;
  equal(told(0, "Ann", "Bo", 0), undefined);
  equal(told(1000, "Ann", "Bo"), "Ann");
  equal(told(2000, "Bo", "Ann"), undefined);
  equal(told(8000, "Ann", "Bo"), undefined);
  equal(told(9000, "Bo", "Ann"), "Bo");
});
