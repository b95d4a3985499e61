import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { prove } from "../../../src/prover/prove.ts";
import { readStory } from "../../../src/story/load.ts";
import { play } from "../../engine/play.ts";
import { fresh } from "../edit/support.ts";
import { filled, newEnding, newPuzzle, newRoom, newThing } from "./support.ts";

const thing = (name, place, sort = "portable") => [newThing(), { name, place, sort }];
const HOUSE = filled(
  fresh("Hall"),
  [newRoom({ from: "hall" }), { name: "Study", direction: "east" }],
  [newRoom({ from: "hall" }), { name: "Vault", direction: "down" }],
  thing("knife", "study"),
  thing("note", "study"),
  thing("gem", "vault"),
  thing("chest", "hall", "box"),
  thing("panel", "hall", "fixed"),
  thing("Mrs Smith", "hall", "person"),
  [newEnding(), { moment: "win get", thing: "gem", text: "Rich." }],
);

/** A game of the house with these puzzles, once it is proved that it can be won and has no dead end. */
function proved(...puzzles) {
  const text = filled(HOUSE, ...puzzles.map((values) => (Array.isArray(values) ? values : [newPuzzle, values])));
  const { story, warnings } = readStory(text);
  expect(warnings, text).toEqual([]);
  expect(prove(story), text).toMatchObject({ winnable: true, complete: true, deadEnds: [], errors: [], warnings: [] });
  return play(text);
}

test("a locked door", () => {
  const { say, now } = proved({ puzzle: "lock", locked: "hall down", door: "hatch", key: "knife" });
  expect(say("down")).toContain("locked");
  say("e", "take knife", "w", "unlock hatch", "down", "take gem");
  expect(now().status).toBe("won");
});

test("a locked box", () => {
  const { say, now } = proved({ puzzle: "lock", locked: "chest", inside: "gem", key: "knife" });
  expect(say("open chest")).toContain("locked");
  say("e", "take knife", "w", "unlock chest", "open chest", "take gem");
  expect(now().status).toBe("won");
});

test("a trade works from the hand, and only once", () => {
  const { say, now } = proved({ puzzle: "trade", person: "mrs_smith", gift: "knife", reward: "give note" });
  expect(say("take note")).not.toContain("Taken");
  expect(say("e", "take knife", "w", "drop knife", "give knife to mrs smith")).toContain("don't have");
  expect(say("take knife", "give the knife to Mrs Smith")).toBe(
    "You hand the knife to Mrs Smith.\n\nYou now have the note.",
  );
  expect(now().inventory).toEqual(["note"]);
  expect(say("give knife to mrs smith")).toContain("don't have");
});

test.each([
  ["give gem", []],
  ["open hall down", ["down", "take gem"]],
  ["win", []],
])("a tool, with the reward %s", (reward, rest) => {
  const { say, now } = proved({
    puzzle: "tool",
    target: "panel",
    tool: "knife",
    verb: "prise",
    reward,
    text: "Crack.",
  });
  expect(say("prise panel")).toContain("bare hands");
  expect(say("e", "take knife", "w", "prise the panel with the knife")).toContain("Crack.");
  if (rest.length > 0) expect(say("use knife on panel")).toBe("You have done that already.");
  say(...rest);
  expect(now().status).toBe("won");
});

test.each(["cut", "open", "break", "dig up", "hit the panel", "unlock"])("a tool with the verb “%s”", (verb) => {
  const { say } = proved({
    puzzle: "tool",
    target: "panel",
    tool: "knife",
    verb,
    reward: "open hall down",
    text: "Crack.",
  });
  expect(say("e", "take knife", "w", `${verb.replace(" the panel", "")} panel with knife`)).toBe("Crack.");
});

test("a hidden thing", () => {
  const { say, now } = proved({ puzzle: "hiding", thing: "gem", cover: "panel", how: "behind" });
  expect(say("take gem")).not.toContain("Taken");
  say("look behind panel", "take gem");
  expect(now().status).toBe("won");
});

test("two codes in one room, one of them drawn", () => {
  const { say, now } = proved(
    { puzzle: "code", device: "panel", clue: "note", reward: "open hall down", text: "Click." },
    { puzzle: "code", device: "chest", clue: "knife", code: "Open Sesame", reward: "unlock chest" },
  );
  const [digits] = /\d{4}/.exec(say("e", "read note"));
  expect(say(`type ${digits}`)).not.toBe("Click.");
  expect(say("w", "type 99999")).toBe("Nothing happens.");
  expect(say("open chest")).toContain("locked");
  expect(say("type open sesame", "open chest")).not.toContain("locked");
  expect(say(`type ${digits} on panel`)).toBe("Click.");
  say("down", "take gem");
  expect(now().status).toBe("won");
});

test("a code is typed in the same words as in the keypad recipe", () => {
  const wordingsIn = (text: string): Set<string> => new Set(text.match(/(?:type|enter) [a-z ]*\$w\*[a-z ]*/g));
  const [recipe] = /title: The Keypad.*?```/s.exec(readFileSync("docs/recipes.md", "utf8"));
  const puzzle = { puzzle: "code", device: "keypad", clue: "note", reward: "open hall down" };
  const written = filled(HOUSE, thing("keypad", "hall", "fixed"), [newPuzzle, puzzle]);
  expect(wordingsIn(written)).toContain("type code $w*");
  expect(wordingsIn(written)).toEqual(wordingsIn(recipe));
});

test("a lamp, which can't be lost in the dark", () => {
  const { say, now } = proved(thing("lantern", "study"), { puzzle: "darkness", room: "vault", lamp: "lantern" });
  expect(say("down", "take gem")).not.toContain("Taken");
  expect(say("up", "e", "take lantern", "w", "down", "drop lantern")).toContain("hold on");
  say("light lantern", "take gem");
  expect(now().status).toBe("won");
});

test.each([
  [{}, ["z", "z", "z", "z", "z"], "lost"],
  [{ starts: "arrive study" }, ["z", "z", "z", "z", "z", "e", "z", "z", "z", "z", "z"], "lost"],
  [
    { starts: "take knife", stops: "arrive hall" },
    ["e", "take knife", "w", "z", "z", "z", "z", "z", "d", "take gem"],
    "won",
  ],
])("a timer: %j", (values, commands, status) => {
  const { say, now, opening } = proved({ puzzle: "race", name: "fuse", turns: "5", ...values });
  const replies = [JSON.stringify(opening), ...commands.map((command) => say(command))];
  expect(replies.join()).toContain("You have 5 turns.");
  expect(now().status).toBe(status);
});

test.each([
  { puzzle: "lock", locked: "hall down", door: "hatch", key: "gem" },
  { puzzle: "lock", locked: "chest", inside: "knife", key: "knife" },
  { puzzle: "trade", person: "mrs_smith", gift: "gem", reward: "open hall down" },
  { puzzle: "trade", person: "mrs_smith", gift: "gem", reward: "give gem" },
  { puzzle: "code", device: "panel", clue: "gem", reward: "open hall down" },
  { puzzle: "darkness", room: "study", lamp: "knife" },
])("one that needs its own reward is refused: %j", (values) => {
  expect(() => filled(HOUSE, [newPuzzle, values])).toThrow("could never");
});
