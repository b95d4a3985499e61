import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { StoryGame } from "../../src/engine/index.ts";
import { prove } from "../../src/prover/prove.ts";
import { loadStory, readStory } from "../../src/story/load.ts";

const page = readFileSync("docs/recipes.md", "utf8");
const recipes = Object.fromEntries(
  [...page.matchAll(/```yaml\n(.*?title: (.*?)\n.*?)```/gs)].map(([, text, title]) => [title, text]),
);

function replies(title, lines) {
  const game = new StoryGame(loadStory(recipes[title]));
  game.start(1);
  return lines.map((line) => game.command(line).text);
}

test.each(["The Keypad", "The Lamp", "The Gardener", "The Quay", "The Boat"])(
  "%s is proved, with no warning",
  (title) => {
    expect(readStory(recipes[title])).toMatchObject({ errors: [], warnings: [] });
    expect(prove(loadStory(recipes[title]))).toMatchObject({
      winnable: true,
      complete: true,
      deadEnds: [],
      warnings: [],
    });
  },
);

test("the keypad takes only the code on the calendar", () => {
  const [code] = /\d{4}/.exec(replies("The Keypad", ["x calendar"])[0]);
  expect(replies("The Keypad", ["type 12", `type ${code} on the keypad`])).toEqual([
    "The keypad buzzes.",
    "The bolts slide back.",
  ]);
});

test("the lamp burns down, and can be filled", () => {
  const said = replies("The Lamp", ["turn on lamp", ...Array(7).fill("z"), "light lamp", "fill lamp", "light lamp"]);
  expect(said.join("\n")).toMatch(/catches.*sinking.*goes out.*is dry.*brim.*catches/s);
});

test("the gardener is seen to come and go", () => {
  const said = replies("The Gardener", Array(200).fill("z")).join("\n");
  expect(said.match(/ambles \w+/g).join()).toMatch(/^(ambles in,ambles off,?)+(ambles in)?$/);
});

test("the boat goes with the player, and stays on the water", () => {
  const said = replies("The Boat", ["e", "e", "get in the boat", "w", "e", "get out", "w", "exit", "look"]);
  expect(said.join("\n")).toMatch(/too cold.*climb in.*Get out.*lake.*sitting.*open water.*climb out.*tied up/s);
});
