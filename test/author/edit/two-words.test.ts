import { expect, test } from "vitest";
import * as edits from "../../../src/author/edit/index.ts";
import { importGame } from "../../../src/author/import/index.ts";
import { wholeMap } from "../../../src/author/map/whole.ts";
import { createGame } from "../../../src/play/create-game.ts";
import { loadStory, readStory } from "../../../src/story/load.ts";
import { listed, newRule, newThing, opened, says, sent, thingPage } from "../forms/support.ts";
import { action, gameFile } from "../import/game-file.ts";
import { changes } from "./support.ts";

const imported = (actions = [], rest = {}) => importGame(gameFile(actions, rest), { title: "Small" }).text;
const SMALL = imported([action("DIG DOO", [[1, 0]], [1])]);

/** The reply to the last line. */
function said(text, ...lines) {
  expect(readStory(text).warnings).toEqual([]);
  const game = createGame(loadStory(text), { seed: 1 });
  return lines.map((line) => game.command(line).text).at(-1);
}

const withAction = (command) => sent(SMALL, newRule(), { command, steps: says("Done.") });

test("a new thing can be taken and dropped, and counts towards the load", () => {
  const { text } = sent(SMALL, newThing(), { name: "silver spoon", place: "hall" });
  expect(said(text, "get spoon", "drop spoon")).toContain("O.K.");
  expect(said(text, "get spoon", "get key", "get lamp")).toBe("I've too much to carry.");
  expect(said(text, "get key", "get lamp", "get spoon")).toBe("I've too much to carry.");
});

test("a thing can be fixed in place, and freed", () => {
  const fixed = sent(SMALL, thingPage("iron_key"), { fixed: true }).text;
  expect(said(fixed, "get key")).toBe("It's beyond my power to do that.");
  expect(said(sent(SMALL, thingPage("shut_door"), { fixed: false }).text, "n", "get door")).toBe("O.K.");
});

test("a renamed thing is shown and typed by its new name", () => {
  const { text } = sent(SMALL, thingPage("green_gem"), { name: "red jewel" });
  expect(said(text, "n", "n")).toContain("*red jewel*");
  expect(said(text, "n", "n", "get jewel")).toBe("O.K.");
});

test.each(["sing", "dig", "dig hole", "try key", "polish the iron key"])("a new action is heard: %s", (command) => {
  expect(said(withAction(command).text, command.replace("the iron ", ""))).toBe("Done.");
});

test("an action on a thing needs it in sight", () => {
  expect(said(withAction("try key").text, "n", "try key")).not.toBe("Done.");
});

test("an action is still heard after its command is changed", () => {
  const { text, page } = withAction("sing");
  expect(said(sent(text, page, { command: "test" }).text, "test")).toBe("Done.");
});

test("each of the game's own rules is written back as it was", () => {
  const rules = listed(SMALL, "Rules");
  expect(rules.length).toBeGreaterThan(5);
  for (const { page } of rules) expect(changes(SMALL, sent(SMALL, page, opened(SMALL, page).values).text)).toEqual([]);
});

test("what the parser could never read is refused", () => {
  expect(() => withAction("hit door with key")).toThrow("a verb and at most one noun");
  expect(() => edits.connect(SMALL, "hall", "northeast", "limbo")).toThrow("does not know the direction");
});

test("a room's list of exits follows them", () => {
  const joined = edits.connect(SMALL, "hall", "up", "limbo").text;
  expect(said(joined, "look")).toContain("Obvious exits: North, Up.");
  expect(said(joined, "u")).toContain("Obvious exits: Down.");
  expect(said(edits.remove(joined, "stairs").text, "look")).toContain("Obvious exits: Up.");
});

test("the map has names in full, and shades no room for the one flag that darkens all", () => {
  const rooms = [
    [[], ""],
    [[], "*I'm at the top of a tall Cypress tree. It sways."],
    [[], "limbo"],
  ];
  const story = loadStory(imported([action("TRY", [], [56])], { rooms, items: [["*Gem*", 1]] }));
  expect(wholeMap(story).rooms).toMatchObject([{ name: "top of a tall Cypress tree", dark: false }, { dark: false }]);
});
