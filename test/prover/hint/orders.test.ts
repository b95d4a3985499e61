import { expect, test } from "vitest";
import { createGame } from "../../../src/play/create-game.ts";
import { loadStory } from "../../../src/story/load.ts";
import { followHints } from "./follow.ts";

const FORGE = `clew: 1
rooms: { forge: { exits: { east: yard } }, yard: {} }
things:
  key: { in: forge }
  box: { in: forge, container: true, locked: true, key: key, fixed: true }
  anvil: { in: box, rules: [{ on: take, when: actor == player, say: Too heavy. }] }
  robot: { in: forge, person: true, obeys: true, leadable: true }
each_turn: [{ when: anvil in yard, win: Done. }]
`;

function hintsAfter(...lines: string[]): string[] {
  const game = createGame(loadStory(FORGE), { seed: 1 });
  for (const line of lines) game.command(line);
  return [1, 2, 3].map(() => game.command("hint").text.replace(" (HINT again tells more.)", ""));
}

test("no order is suggested for what the player can do", () => {
  expect(hintsAfter().join(" ")).not.toContain("robot");
  expect(hintsAfter("unlock box with key").join(" ")).not.toContain("robot");
});

test("an order that is needed is called one, and is worded as players type it", () => {
  expect(hintsAfter("unlock box with key", "open box").slice(1)).toEqual([
    "Tell the robot to do something with the anvil.",
    "Try this:\n  robot, take anvil",
  ]);
});

test("the hints win", () => {
  expect(followHints(createGame(loadStory(FORGE), { seed: 1 })).status).toBe("won");
});
