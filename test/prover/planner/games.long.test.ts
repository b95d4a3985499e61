import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createGame } from "../../../src/play/create-game.ts";
import { Budget } from "../../../src/prover/budget.ts";
import { solve } from "../../../src/prover/planner/solve.ts";
import { loadStory } from "../../../src/story/load.ts";

test.each(readdirSync("test/prover/games").filter((name) => name.endsWith(".yaml")))(
  "wins %s without its transcript",
  (name) => {
    const compiled = loadStory(readFileSync(`test/prover/games/${name}`, "utf8"));
    const game = createGame(compiled, { seed: 3 });
    const { lines } = solve(compiled, 3, new Budget(600));
    expect(lines.map((line) => game.command(line).status).indexOf("won")).toBe(lines.length - 1);
  },
);
