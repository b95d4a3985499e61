import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { StoryGame } from "../../src/engine/story-game.ts";
import { DungeonAdventure } from "../../src/games/dungeon/dungeon-adventure.ts";
import { Session } from "../../src/play/session.ts";
import { loadStory } from "../../src/story/load.ts";

const well = loadStory(readFileSync("test/cli/fixtures/well.yaml", "utf8"));
const VALUES = ["null", "true", "-1", "0.5", "7", "1e999", '""', '"yard"', '"__proto__"', "[]", "[[]]", "{}"];
const SCRAPS = ["", '"', ",", "}", "[", "\\", "\0", "\ufeff", "9"];

test.each([
  ["a story", () => new StoryGame(well)],
  ["the dungeon", () => new DungeonAdventure()],
])("any damage to a save of %s is refused with nothing changed, or gives a game that plays", (_, newGame) => {
  const begin = (...lines) => {
    const session = new Session(newGame(), { seed: 1 });
    session.start();
    for (const line of lines) session.command(line);
    return session;
  };
  const whole = begin("take bucket", "north", "whistle").saveFile();
  const values = [...whole.matchAll(/(?<=":)(?:"[^"]*"|[\w.-]+)/g)].map(({ 0: value, index }) => [index, value.length]);
  const edit = fc.oneof(
    fc.tuple(fc.constantFrom(...values), fc.constantFrom(...VALUES)),
    fc.tuple(fc.tuple(fc.nat(whole.length), fc.nat(8)), fc.constantFrom(...SCRAPS)),
  );
  const outcomes = { opened: 0, refused: 0 };
  const isHandled = ([[at, length], scrap]) => {
    const session = begin();
    const before = session.game.snapshot(0);
    const { done, text } = session.saves.restoreFile(whole.slice(0, at) + scrap + whole.slice(at + length));
    outcomes[done ? "opened" : "refused"] += 1;
    expect(text).toMatch(/\w/);
    if (!done) expect(session.game.snapshot(0)).toEqual(before);
    for (const line of ["look", "south", "undo", "save", "saves"]) {
      expect(session.command(line).text).not.toMatch(/undefined|NaN|Infinity/);
    }
    expect(session.saves.restoreFile(session.saveFile()).done).toBe(true);
  };
  fc.assert(fc.property(edit, isHandled), { seed: 1, numRuns: 600 });
  expect(Math.min(outcomes.opened, outcomes.refused)).toBeGreaterThan(10);
});

describe("the samples", () => {
  const source = readFileSync("test/cli/fixtures/well.yaml", "utf8");
  const knowingMore = loadStory(`${source}words: { take: [nab] }`);
  const DEEDS = ["= examine bucket", "= take bucket", "= whistle", "= go north"];

  function opened(version: number, story = well) {
    const session = new Session<string>(new StoryGame(story));
    session.start();
    const text = readFileSync(`test/play/fixtures/save-v${version}.json`, "utf8");
    const attempt = session.saves.restoreFile(text);
    expect(session.game.snapshot(0)).toEqual({ ...JSON.parse(text).state, version: 2, signs: expect.any(Object) });
    return { session, attempt };
  }

  test.each([
    [1, well],
    [2, well],
    [2, knowingMore],
  ])("version %i opens ranked, with its deeds (%#)", (version, story) => {
    const { session, attempt } = opened(version, story);
    expect(attempt.text).not.toContain("unranked");
    expect(JSON.parse(session.saveFile())).toMatchObject({ version: 2, run: { deeds: DEEDS, ranked: true } });
  });

  test("version 1 goes on unranked if its commands no longer replay, and says so once", () => {
    const { session, attempt } = opened(1, knowingMore);
    expect(attempt).toMatchObject({ done: true, caveat: expect.stringContaining("goes on unranked") });
    expect(attempt.text).toContain(attempt.caveat);
    expect(session.saves.restoreFile(session.saveFile()).text).not.toContain("unranked");
    expect(session.command("lower bucket").status).toBe("won");
    expect(session.run.ranked).toBe(false);
  });
});
