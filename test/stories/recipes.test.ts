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

test.each(Object.keys(recipes).filter((title) => title !== "Cloak of Darkness"))(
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
  for (const line of ["type in #", "type code #", "type # in keypad", "type # into the keypad", "enter # on keypad"])
    expect(replies("The Keypad", [line.replace("#", code)])).toEqual(["The bolts slide back."]);
});

test("the lamp burns down, and can be filled", () => {
  const said = replies("The Lamp", ["turn on lamp", ...Array(7).fill("z"), "light lamp", "fill lamp", "light lamp"]);
  expect(said.join("\n")).toMatch(/now on.*much longer.*gives out.*run out.*brim.*now on/s);
});

test("the gardener is seen to come and go", () => {
  const said = replies("The Gardener", Array(200).fill("z")).join("\n");
  expect(said.match(/arrives|goes east/g).join()).toMatch(/^(arrives,goes east,?)+(arrives)?$/);
});

test("the boat goes with the player, and stays on the water", () => {
  const said = replies("The Boat", ["take oars", "e", "get in the boat", "e", "get out", "e", "exit"]);
  expect(said.join("\n")).toMatch(/into the boat.*lake \(in.*no place.*ashore/s);
});

test("Cloak of Darkness forgives one slip in the dark, and no wrong turning", () => {
  const ending = (...inTheDark) =>
    replies("Cloak of Darkness", ["s", ...inTheDark, "n", "w", "hang cloak on hook", "e", "s", "read message"]).at(-1);
  expect(readStory(recipes["Cloak of Darkness"])).toMatchObject({ errors: [], warnings: [] });
  expect(ending("look", "i", "jump")).toMatch(/have won.*2 points/s);
  expect(ending("jump", "wait")).toContain("have lost");
  expect(ending("east")).toContain("have lost");
  expect(prove(loadStory(recipes["Cloak of Darkness"]))).toMatchObject({ winnable: true, complete: true });
});
