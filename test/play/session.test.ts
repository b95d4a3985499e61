import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { UNDO_LEVELS } from "../../src/play/history.ts";
import { MAX_RECORDED_CHARACTERS } from "../../src/play/run.ts";
import { Session } from "../../src/play/session.ts";
import { memorySaves, SAVES_PER_NAME } from "../../src/play/slots.ts";
import { VERSION } from "../../src/play/version.ts";
import { replay } from "../support/replay.ts";
import { Counter } from "./counter.ts";

function begin(options = {}, game = new Counter()) {
  const session = new Session(game, { seed: 1, ...options });
  session.start();
  const say = (...lines) => lines.map((line) => session.command(line)).at(-1);
  return { session, game, say };
}

const fail = () => {
  throw new Error("The disk is full.");
};

describe("undo", () => {
  test("takes back one line at a time, passing over lines that changed nothing", () => {
    const { say } = begin();
    expect(say("add", "add. version. add", "xyzzy", "undo").text).toBe("Undone.\n\nAt 1.");
    expect(say("undo").score).toBe(0);
    expect(say("undo").text).toBe("There is nothing to undo.");
  });

  test("takes a count, and goes as far as it can", () => {
    const { say } = begin();
    expect(say("add", "add", "add", "add", "undo 3").text).toBe("Undone.\n\nAt 1.");
    expect(say("undo 9").score).toBe(0);
  });

  test("works after the end, and in a chain", () => {
    const { say } = begin();
    expect(say("add. add. add. add", "add", "add").status).toBe("won");
    expect(say("undo")).toMatchObject({ status: "playing", score: 4 });
    expect(say("add. undo. roll. undo").score).toBe(4);
  });

  test("gives the same roll again, as does restore", () => {
    const { say } = begin();
    const roll = say("roll", "save", "roll").text;
    expect(say("undo", "roll").text).toBe(roll);
    expect(say("restore", "roll").text).toBe(roll);
  });

  test("keeps a stated number of levels", () => {
    const { say } = begin();
    say(...Array(UNDO_LEVELS + 5).fill("roll"));
    expect(say(...Array(UNDO_LEVELS).fill("undo")).text).toMatch("Undone");
    expect(say("undo").text).toMatch("nothing to undo");
  });

  test("is refused, and left out of HELP, in a game without it", () => {
    const { say, session } = begin({}, Object.assign(new Counter(), { checkpoint: undefined }));
    expect(say("add", "undo")).toMatchObject({ text: "There is no undoing in this game.", score: 1 });
    expect(say("help").text).not.toMatch("UNDO");
    expect(session.run.ranked).toBe(true);
  });
});

describe("saves", () => {
  test("are found whatever the case, accents, spacing or quotes", () => {
    const { say } = begin();
    expect(say("add", 'save "Château  Noir"', "add", "restore chateau noir").score).toBe(1);
  });

  test("keep the one that was saved over, and say so", () => {
    const { say } = begin({ clock: { now: () => 0, date: () => new Date(0) } });
    expect(say("add", "save a", "add", "save A").text).toMatch('now "A~1"');
    expect(say("restore a~1").score).toBe(1);
    expect(say("restore a").score).toBe(2);
    expect(say("saves").text).toMatch("  A: turn 2, score 2\n  a~1: turn 1, score 1");
  });

  test("keep a stated number under each name", () => {
    const saves = memorySaves();
    begin({ saves }).say("save other", ...Array(SAVES_PER_NAME + 5).fill("save"));
    expect(saves.ids()).toHaveLength(SAVES_PER_NAME + 1);
  });

  test.each(["restart", "restore early", "quit"])("keep the unsaved game at %s", (leave) => {
    const saves = memorySaves();
    expect(begin({ saves }).say("save early", "add. add", leave).text).toMatch('saved as "autosave"');
    expect(begin({ saves }).say("restore autosave").score).toBe(2);
  });

  test("keep nothing when there is nothing to lose", () => {
    expect(begin().say("restart", "add", "save", "restart", "add. add. add. add. add", "restart", "saves").text).toBe(
      "Saves of this game, newest first:\n  game: turn 1, score 1",
    );
  });

  test("with no name, restore the player's newest save rather than an autosave", () => {
    const { say } = begin();
    expect(say("add", "restart", "restore").score).toBe(1);
    expect(say("save a", "add", "save b", "add", "restart", "restore").score).toBe(2);
  });

  test("list what there is when the name is unknown", () => {
    const { say } = begin();
    expect(say("restore").text).toBe("There are no saves of this game.");
    expect(say("save a", "restore b").text).toMatch(/no save called "b".*a: turn 0/s);
  });

  test.each(["autosave", "a~1", "x".repeat(61)])("refuse the name %s", (name) => {
    expect(begin().say(`save ${name}`).text).toMatch("Choose another name");
  });

  test("report a damaged one and leave it be", () => {
    const saves = memorySaves();
    saves.add("{ half a sa", "game");
    const { say } = begin({ saves });
    expect(say(...Array(SAVES_PER_NAME + 2).fill("save"), "restore").text).toMatch(/damaged.*\n1\n.*Restored/s);
    expect(saves.read("1")).toBe("{ half a sa");
  });

  test("report a store that fails, and play on", () => {
    const { say } = begin({ saves: { ...memorySaves(), add: fail } });
    expect(say("add. save. add").text).toBe("Now 1.\n\nThe game could not be saved.\nThe disk is full.\n\nNow 2.");
    expect(begin({ saves: { ids: fail } }).say("restore").text).toMatch("could not be read");
  });

  test("that cannot be kept stop a restart or restore once, so that nothing is lost unawares", () => {
    const saves = memorySaves();
    const { say } = begin({ saves });
    say("save early");
    saves.add = fail;
    for (const leave of ["restart", "restore early"]) {
      expect(say("add", leave)).toMatchObject({ score: 1, text: expect.stringMatching(/disk is full.*again/s) });
      expect(say(leave).score).toBe(0);
    }
  });
});

describe("a save file", () => {
  const edited = (edit) => {
    const { session, say } = begin();
    say("add");
    return JSON.stringify({ ...JSON.parse(session.saveFile()), ...edit });
  };

  test.each([
    ["not JSON", "{", "damaged"],
    ["null", "null", "damaged"],
    ["newer", edited({ version: 99, run: "another shape" }), "newer version"],
    ["of another game", edited({ game: { key: "other", title: "Other" } }), 'another game, "Other"'],
    ["refused by the game", edited({ state: { count: "x" } }), "That is no count."],
    ["with a bad seed", edited({ run: { id: "a", seed: -1, commands: [], resumedAt: [], ranked: true } }), "damaged"],
    ...["game", "name", "date", "score", "run"].map((key) => [`with no ${key}`, edited({ [key]: null }), "damaged"]),
  ])("that is %s is refused, and nothing changes", (_, text, refusal) => {
    const { session, say } = begin();
    say("add", "add", "add");
    expect(session.saves.restoreFile(text)).toEqual({ done: false, text: expect.stringContaining(refusal) });
    expect(say("undo").score).toBe(2);
  });

  test("opens with a byte order mark", () => {
    const { session, game } = begin();
    expect(session.saves.restoreFile(`\ufeff${edited({})}\r\n`).done).toBe(true);
    expect(game.count).toBe(1);
  });
});

describe("a run", () => {
  const aids = { hint: () => "Add." };

  test.each([
    [["add", "save", "restore", "map", "help", "undo"], true],
    [["add", "undo"], false],
    [["hint"], false],
    [["peek"], false],
    [["save", "hint", "restore"], false],
    [["hint", "save", "restart", "restore"], false],
    [["peek", "save", "restart", "restore"], false],
    [["hint", "restart"], true],
  ])("after %j is ranked: %s", (lines, ranked) => {
    const { session, say } = begin({ aids });
    say(...lines);
    expect(session.run.ranked).toBe(ranked);
  });

  test("replays from its seed to the same state", () => {
    const command = fc.constantFrom("add", "roll", "roll", "huh", "undo", "save", "restore", "restart", "hint");
    const line = fc.array(command, { minLength: 1, maxLength: 3 }).map((commands) => commands.join(". "));
    const replays = (lines) => {
      const { session, game, say } = begin({ aids, seed: undefined });
      say(...lines);
      const other = new Counter();
      replay(other, session.run);
      expect(other.snapshot()).toEqual(game.snapshot());
    };
    fc.assert(fc.property(fc.array(line, { maxLength: 20 }), replays), { seed: 1, numRuns: 300 });
  });

  test("stops growing at its limit", () => {
    const { session, say } = begin();
    say("add", "x".repeat(MAX_RECORDED_CHARACTERS), "add", "add", "undo");
    expect(session.run).toMatchObject({ commands: ["add"], ranked: false });
  });

  test("reports its ending once, even in the middle of a line", () => {
    const endings = [];
    const { say } = begin({ onEnd: (reply, run) => endings.push([reply.score, run.ranked]) });
    say("add. add. add. add", "add. save. add. restart", "restore", "add");
    expect(endings).toEqual([[5, true]]);
  });

  test("restarts on the given seed, or else on a new one", () => {
    expect(begin({ seed: 7 }).say("restart. version").text).toMatch("seed is 7.");
    const { say } = begin({ seed: undefined });
    expect(say("version").text).not.toBe(say("restart", "version").text);
  });
});

describe("aids", () => {
  test("appear in HELP only where they exist", () => {
    expect(begin().say("help").text).not.toMatch(/HINT|MAP|TRANSCRIPT/);
    expect(begin({ aids: { map: () => "" } }).say("help").text).toMatch(/^ADD adds.*MAP/s);
    expect(begin().say("hint. map").text).toBe("This game has no hints.\n\nThis game has no map.");
  });

  test("may answer later, in the middle of a line", async () => {
    const { say } = begin({ aids: { map: async () => "[ ]" } });
    expect((await say("add. map. add")).text).toBe("Now 1.\n\n[ ]\n\nNow 2.");
    expect(say("undo").score).toBe(0);
  });

  test("know how often a hint was asked for, and can look back", () => {
    const game = new Counter();
    const hint = ({ asked, past }) => `${asked}: ${past.visit(past.depth, () => game.count)} to ${game.count}`;
    const { say } = begin({ aids: { hint } }, game);
    expect(say("add", "add", "hint", "hint").text).toBe("1: 0 to 2");
    expect(say("add", "hint").text).toBe("0: 0 to 3");
    expect(say("undo").score).toBe(2);
  });

  test("can read every earlier moment, and leave the game and its undo as they were", () => {
    const game = new Counter();
    const { say } = begin({ aids: { hint: ({ past }) => `[${past.each(() => game.count)}]` } }, game);
    expect(say("hint").text).toBe("[]");
    expect(say("add", "add. add", "add", "hint")).toMatchObject({ text: "[3,1,0]", score: 4 });
    expect(say("undo", "undo").score).toBe(1);
  });
});

test("QUIT shows the score and ends play", () => {
  const { say } = begin();
  expect(say("add. quit. add").text).toMatch(/score of 1\. Thanks for playing\.$/);
  expect(say("add")).toMatchObject({ text: "You have quit this game.", score: 1, actions: [] });
});

test("TRANSCRIPT writes each exchange until it is stopped or fails", () => {
  let written = "";
  const file = { location: "here", append: (text) => (written += text) };
  const { say } = begin({ openTranscript: () => file });
  say("add", "transcript", "add", "transcript off", "add");
  expect(written).toMatch(/^> transcript\n.*\n\n> add\nNow 2.\n\n$/s);
  say("transcript on");
  file.append = fail;
  expect(say("add").text).toBe("Now 4.\n\nThe transcript could not be written.\nThe disk is full.");
  expect(say("add").text).toBe("Now 5.");
});

test("the game words the session's messages", () => {
  const game = Object.assign(new Counter(), { phrase: (key, values) => `${key} ${Object.values(values)}` });
  expect(begin({}, game).say("about. save a").text).toBe("about.anonymous Counter\n\nsave.done a");
});

test("VERSION is the package's", () => {
  expect(VERSION).toBe(JSON.parse(readFileSync("package.json", "utf8")).version);
});
