// Reads games as JSON, and prints what the browser's rules make of each one's last table.

import { readFileSync } from "node:fs";
import { finishingLine } from "../../static/js/klondike/finishing.js";
import { legalMoves, play } from "../../static/js/klondike/moves.js";
import { isStuck } from "../../static/js/klondike/stuck.js";
import { deal } from "../../static/js/klondike/table.js";

const described = JSON.parse(readFileSync(0, "utf8")).map(({ cards, draw, moves }) => {
  const table = moves.reduce(play, deal(cards, draw));
  return { table, legal: legalMoves(table), stuck: isStuck(table), finish: finishingLine(table) };
});
console.log(JSON.stringify(described));
