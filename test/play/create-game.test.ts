import fc from "fast-check";
import { expect, test } from "vitest";
import { StoryGame } from "../../src/engine/story-game.ts";
import { createGame, loadStory } from "../../src/index.ts";
import { UNDO_LEVELS } from "../../src/play/history.ts";
import { Session } from "../../src/play/session.ts";
import well from "../cli/fixtures/well.yaml";
import { replay } from "../support/replay.ts";

const story = loadStory(well);

test("createGame gives the opening and answers commands, with saves in memory", () => {
  const game = createGame(story, { seed: 1 });
  expect(game.opening).toMatchObject({ text: expect.stringContaining("Forge Yard"), room: "yard", turns: 0 });
  expect(game.command("take bucket. save. n. lower bucket")).toMatchObject({ status: "won", score: 5, turns: 3 });
  expect(game.command("restore")).toMatchObject({ status: "playing", room: "yard", inventory: ["bucket"] });
  expect(createGame(story).command("restore").text).toBe("There are no saves of this game.");
});

test("a save survives an added room, and is refused once the player's room is gone", () => {
  const before = createGame(story);
  before.command("take bucket. n");
  const file = before.session.saveFile();

  const grown = createGame(loadStory(well.replace("rooms:\n", "vars: { wet: false }\nrooms:\n  lane: {}\n")));
  expect(grown.session.saves.restoreFile(file).done).toBe(true);
  expect(grown.command("lower bucket").status).toBe("won");

  const shrunk = createGame(loadStory(well.replaceAll("well_head", "pump")));
  shrunk.command("take lantern");
  expect(shrunk.session.saves.restoreFile(file).done).toBe(false);
  expect(shrunk.command("i")).toMatchObject({ room: "yard", inventory: ["lantern"] });
});

const commands = fc.constantFrom(
  ...["take bucket", "x lantern", "take it", "drop all", "take", "bucket", "g", "n", "s", "whistle", "lower bucket"],
  ...["undo", "save", "restore", "restart", "hint", "xyzzy"],
);
const lines = fc.array(
  fc.array(commands, { minLength: 1, maxLength: 2 }).map((chain) => chain.join(". ")),
  { maxLength: 25, size: "max" },
);

test("a story's run replays to the same state, from its commands or its deeds", () => {
  const replays = (typed) => {
    const { session, command } = createGame(story, { seed: 3 });
    for (const line of typed) command(line);
    const { run } = session;
    for (const recorded of [run, { ...run, commands: run.deeds }]) {
      const other = new StoryGame(story);
      replay(other, recorded);
      expect(other.snapshot()).toEqual(session.game.snapshot(0));
    }
    expect(session.game.retrace?.(run)).toEqual(run.deeds);
  };
  fc.assert(fc.property(lines, replays), {
    seed: 1,
    numRuns: 80,
    examples: [[["x lantern", "save", "restore", "take it"]]],
  });
});

test("a hint that looks into the past leaves no trace", () => {
  const play = (typed, looks) => {
    const game = new StoryGame(story);
    const hint = ({ past }) => {
      for (let undos = 1; looks && undos <= past.depth; undos++) past.visit(undos, () => game.command("whistle. n"));
      return "";
    };
    const session = new Session(game, { seed: 3, aids: { hint } });
    session.start();
    return typed.map((line) => session.command(line));
  };
  const noTrace = (typed) => void expect(play(typed, true)).toEqual(play(typed, false));
  fc.assert(fc.property(lines, noTrace), { seed: 1, numRuns: 80 });
});

test("a long game keeps all its levels of undo, and frees what is older", () => {
  const game = createGame(story, { seed: 1 });
  for (let turn = 0; turn < 3 * UNDO_LEVELS; turn++) game.command(turn % 2 ? "s" : "n");
  expect(game.command("undo 5000")).toMatchObject({ room: "yard", turns: 2 * UNDO_LEVELS });
  expect(() => game.session.game.machine.world.rewind(0)).toThrow("forgotten");
});
