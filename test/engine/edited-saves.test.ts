import { expect, test } from "vitest";
import { fixture, play } from "./play.ts";

const STORY = `
rooms: { hall: {} }
things:
  bell: { in: hall }
  jug: { in: player, vessel: true }
  tap: { in: hall, source_of: water }
liquids: { water: {}, oil: {} }
vars: { rung: false, awake: false }
secrets: { code: { digits: 9 } }
timers: { fuse: { turns: 6, running: false, say: Bang. } }
scenes: { night: { begins: rung, start: { score: 2 }, rules: [{ on: howl, once: true, say: Awoo., else: Hoarse. }] } }
rules:
  - { on: ring bell, once: true, set: { rung: true }, start: fuse, score: 5, say: Dong., else: Cracked. }
  - { on: pray, once: true, say: First. }
  - { on: pray, once: true, say: Second. }
  - { on: pray, say: No more. }
  - { on: report, say: "{code} {fuse} {jug.liquid}" }`;

/** Plays the lines, and restores that game into the story as edited. */
function afterEdits(lines: string, ...edits: [string | RegExp, string][]) {
  const before = play(STORY);
  before.say(lines);
  const edited = edits.reduce((text, [old, fresh]) => text.replace(old, fresh), STORY);
  expect(edited).not.toBe(STORY);
  const after = play(edited);
  after.game.restore(JSON.parse(JSON.stringify(before.game.snapshot())));
  return { before, ...after };
}

test.each<[string, ...[string, string][]]>([
  ["another trigger", ["on: ring bell", "on: [toll bell, ring bell]"]],
  ["something more to set", ["rung: true }", "rung: true, awake: true }"]],
  ["another text", ["Dong.", "Ding."]],
  ["an id", ["on: ring bell,", "on: ring bell, id: first_ring,"]],
  ["another trigger and text", ["on: ring bell", "on: [toll bell, ring bell]"], ["Dong.", "Ding."]],
  ["another text and more to set", ["rung: true }", "rung: true, awake: true }"], ["Dong.", "Ding."]],
])("a block that is given %s stays spent, and keeps its points", (_, ...edits) => {
  const { say, now } = afterEdits("ring bell", ...edits);
  expect([now().score, say("ring bell")]).toEqual([7, "Cracked."]);
});

test.each<[string, string, string, string[]]>([
  ["one is put before them", "rules:\n", "rules:\n  - { on: pray, once: true, say: New. }\n", ["New.", "Second."]],
  ["the spent one is removed", "  - { on: pray, once: true, say: First. }\n", "", ["Second.", "No more."]],
  ["the spent one is reworded", "First.", "At first.", ["Second.", "No more."]],
])("blocks with one trigger are told apart when %s", (_, old, fresh, replies) => {
  const { say } = afterEdits("pray", [old, fresh]);
  expect([say("pray"), say("pray")]).toEqual(replies);
});

test.each([
  ["fuse", "wick"],
  ["night", "dusk"],
  ["code", "pin"],
  ["water", "brine"],
])("%s can be renamed %s", (old, fresh) => {
  const { before, say, now } = afterEdits("fill jug. ring bell. howl", [new RegExp(old, "g"), fresh]);
  expect(say("report")).toBe(before.say("report").replace(old, fresh));
  expect([now().score, say("howl"), say("ring bell")]).toEqual([7, "Hoarse.", "Cracked."]);
});

test("a stored snapshot of version 2 still finds what has been renamed", () => {
  const { game, say } = play(STORY.replaceAll("fuse", "wick").replace("on: ring bell", "on: toll bell"));
  game.restore(JSON.parse(fixture("edited.snapshot.json")));
  expect([say("toll bell"), say("z. z. z")]).toEqual(["Cracked.", expect.stringContaining("Bang.")]);
});
