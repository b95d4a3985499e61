import { expect, test } from "vitest";
import { changeExit, remove } from "../../../src/author/edit/index.ts";
import { createGame } from "../../../src/play/create-game.ts";
import { loadStory } from "../../../src/story/load.ts";
import { told, withRule } from "../../story/support.ts";

const FERRY = `clew: 1
rooms:
  jetty: { exits: { west: { to: hut, hint: The hut looks unlocked. } } }
  hut: {}
things:
  mallet: { in: hut, rules: { after: take, hint: A tool would help. } }
  bell: { in: jetty, fixed: true }
  cap: { in: jetty }
rules:
  - { on: ring bell, when: not has mallet, hint: Never said., say: No. }
  - on: ring bell
    hint: ["He can't see you{if has cap} in that cap{end}.", He could hear you.]
    win: Oars.
`;

/** The first three hints, after these commands. */
function hintsAfter(...lines: string[]): string[] {
  const game = createGame(loadStory(FERRY), { seed: 1 });
  for (const line of lines) game.command(line);
  return [1, 2, 3].map(() => game.command("hint").text.replace(" (HINT again tells more.)", ""));
}

test("an exit's hint is given, and nothing of the unseen room behind it", () => {
  const commands = "Try this:\n  go west\n  take mallet";
  expect(hintsAfter()).toEqual(["The hut looks unlocked.", commands, commands]);
});

test("an exit between known rooms gives way to the step at the end of the walk", () => {
  expect(hintsAfter("w", "e")[0]).toBe("There is more to do in a place that you know: hut. A tool would help.");
});

test("a list is given in order, from the rule that would run, and then the commands", () => {
  expect(hintsAfter("take cap", "w", "take mallet", "e")).toEqual([
    "He can't see you in that cap.",
    "He could hear you.",
    "Try this:\n  ring bell",
  ]);
});

test("a hint can't be empty, or use a capture", () => {
  expect(told(withRule("on: wait", "hint:"))).toEqual([expect.stringMatching(/hint is empty.*remove the key/)]);
  expect(told(withRule("on: rub $x", 'hint: "Rub {the x}."'))).toEqual([expect.stringMatching(/^x\}/)]);
});

test("edits keep a hint, and mend it", () => {
  expect(remove(FERRY, "cap").text).toContain("He can't see you.");
  expect(changeExit(FERRY, "jetty", "west", { oneWay: true }).text).toContain("The hut looks unlocked.");
});

test("a kind's hint can name the thing", () => {
  const text = `clew: 1
rooms: { hall: {} }
kinds: { chime: { rules: { on: ring, hint: "Try {the self}.", win: Dong. } } }
things: { gong: { kind: chime, in: hall } }`;
  expect(createGame(loadStory(text), { seed: 1 }).command("hint").text).toMatch(/^Try the gong\./);
});
