import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { drawMaze, windowOn } from "../../../src/games/maze/drawing.ts";
import { Maze } from "../../../src/games/maze/maze.ts";
import { MazeGame } from "../../../src/games/maze/maze-game.ts";
import { dayOf, MazeRules } from "../../../src/games/maze/rules.ts";
import { fuzzRestore, seeds, survey } from "../support.ts";
import { solutionOf } from "./support.ts";

const SAMPLE = JSON.parse(readFileSync(new URL("fixtures/snapshot-v1.json", import.meta.url), "utf8"));

function started(options = {}) {
  const game = new MazeGame(options);
  game.start(1, 5000);
  return { game, way: solutionOf({ ...options, seed: 1 }) };
}

function finishedAfter(ms, options) {
  const { game, way } = started(options);
  game.command(way.join(" "), 5000 + ms);
  return game;
}

describe("levels", () => {
  test.each([
    ["easy", 20],
    ["medium", 30],
    ["hard", 40],
  ])("1,000 %s mazes are perfect, and take under 2.5 keys a second for %i seconds", (difficulty, seconds) => {
    const rules = new MazeRules({ difficulty });
    const mazes = seeds(1000).map((seed) => Maze.generate(rules, seed));
    for (const maze of mazes) {
      const { cells } = maze.grid;
      expect(survey(maze.grid)).toEqual({ reached: cells, passages: cells - 1, unmatched: 0 });
      expect(rules.limitMs(maze.steps)).toBe(seconds * 1000);
      expect(maze.solutionFrom(maze.start).length / seconds).toBeLessThan(2.5);
    }
    expect(new Set(mazes.map((maze) => maze.data.doors)).size).toBe(1000);
  });

  test("they grow, and each is drawn whole in 79×22", () => {
    const sizes = ["easy", "medium", "hard"].map((difficulty) => {
      const { width, height } = windowOn(new MazeGame({ difficulty }).view(), { width: 999, height: 999 });
      return [width, height];
    });
    expect(sizes).toEqual([
      [37, 13],
      [57, 17],
      [77, 21],
    ]);
  });

  test.each([
    [{ size: { width: 1001, height: 2 } }, "2 to 1000"],
    [{ size: { width: 1e9, height: 1e9 } }, "2 to 1000"],
    [{ size: { width: 1, height: 5 } }, "2 to 1000"],
    [{ difficulty: "constructor" }, "easy, medium or hard"],
    [{ daily: "2030-02-30" }, "YYYY-MM-DD"],
    [{ difficulty: "easy", daily: "2030-02-01" }, "just one"],
  ])("%j is refused", (options, cause) => {
    expect(() => new MazeGame(options)).toThrow(cause);
  });

  test("the daily maze follows the UTC day, whatever the seed", () => {
    const walls = (moment, seed) => {
      const game = new MazeGame({ daily: dayOf(Date.parse(moment)) });
      game.start(seed);
      return game.view().grid.doors;
    };
    expect(walls("2030-01-31T23:30-05:00", 1)).toBe(walls("2030-02-01T22:00Z", 2));
    expect(walls("2030-01-31T23:30Z", 1)).not.toBe(walls("2030-02-01T00:30Z", 1));
  });

  test("a table's name builds its game, and no other name does", () => {
    for (const name of ["easy", "hard-relaxed", "medium-untimed", "daily-2030-02-01", "daily-2030-02-01-untimed"]) {
      expect(new MazeGame(MazeRules.optionsFor(name)).identity.difficulty).toBe(name);
    }
    for (const name of ["custom", "", "daily", "daily-2030-13-01", "easy-off"]) {
      expect(MazeRules.optionsFor(name)).toBeUndefined();
    }
    expect(new MazeGame({ size: { width: 9, height: 6 } }).ranked).toBe(false);
  });
});

describe("playing", () => {
  test("a wall blocks, and costs no move", () => {
    const { game } = started();
    expect(game.command("north", 5000)).toMatchObject({
      text: expect.stringMatching(/^A wall blocks/),
      changed: false,
    });
    expect(game.reply("")).toMatchObject({ room: "0,0", turns: 0 });
  });

  test("the score is the time left by the level's weight", () => {
    const scores = ["easy", "medium", "hard"].map((difficulty) => finishedAfter(10_000, { difficulty }).view().score);
    expect(scores).toEqual([1000, 4000, 9000]);
    expect([5000, 19_999, 20_000, 60_000].map((ms) => finishedAfter(ms).view().score)).toEqual([1500, 1, 0, 0]);
  });

  test("a late player may finish, and the clock stops at the goal", () => {
    expect(finishedAfter(25_000).view(99_000)).toMatchObject({ status: "won", elapsedMs: 25_000, leftMs: 0 });
  });

  test("the relaxed timer gives five minutes on easy, and with none the moves count", () => {
    expect(finishedAfter(150_000, { timer: "relaxed" }).view()).toMatchObject({ limitMs: 300_000, score: 1000 });
    expect(finishedAfter(1e9, { timer: "off" }).view()).toMatchObject({ limitMs: null, score: 1000 });
    const { game, way } = started({ timer: "off" });
    game.command([way[0], way[0] === "east" ? "west" : "north", ...way].join(" "));
    expect(game.view().score).toBe(Math.ceil((1000 * way.length) / (way.length + 2)));
  });

  test("the solution is hidden until asked for, and then scores 0", () => {
    const { game, way } = started();
    expect(game.view(5000)).toMatchObject({ solution: null, fewestMoves: null });
    game.command("solution", 5000);
    game.command(way.join(" "), 6000);
    expect(game.reply("")).toMatchObject({ status: "won", score: 0 });
    expect(game.ranked).toBe(false);
  });

  test("after the end it answers, and nothing changes the result", () => {
    const game = finishedAfter(10_000);
    for (const line of ["solution", "west", "north", "give up", "run west"]) {
      expect(game.command(line, 99_000).changed).toBe(false);
    }
    expect(game.reply("")).toMatchObject({ status: "won", score: 1000, actions: [] });
    expect(game.ranked).toBe(true);
  });

  test("giving up loses, and shows the way", () => {
    const { game, way } = started();
    expect(game.command("give up", 6000).text).toContain("The way to the goal:");
    expect(game.view()).toMatchObject({ status: "lost", score: 0, solution: way.map((side) => ({ side })) });
  });

  test("the words alone are enough to get through", () => {
    const back = { north: "south", south: "north", east: "west", west: "east" };
    for (const seed of seeds(50)) {
      const game = new MazeGame({ timer: "off" });
      const thread = [];
      for (let heard = game.start(seed); !heard.includes("You reached the goal"); ) {
        const fresh = /(\w+) \(new\)/.exec(heard)?.[1];
        if (fresh) thread.push(back[fresh]);
        heard = game.command(fresh ?? thread.pop()).text;
      }
      expect(game.view().score).toBeGreaterThan(0);
    }
  });

  test("RUN stops only at a junction, a dead end or the goal", () => {
    for (const seed of seeds(50)) {
      const game = new MazeGame({ seed });
      const way = solutionOf({ seed });
      while (game.reply("").status === "playing") {
        game.command(`run ${way[game.reply("").turns]}`);
        expect(game.reply("").actions.filter((action) => action.startsWith("go "))).not.toHaveLength(2);
      }
      expect(game.reply("").turns).toBe(way.length);
    }
  });
});

describe("drawing", () => {
  test("walls join up around the player, the trail, the solution and the goal", () => {
    const view = {
      grid: { width: 3, height: 2, doors: "46c391" },
      player: { x: 0, y: 1 },
      goal: { x: 2, y: 1 },
      trail: [{ x: 0, y: 0 }],
      solution: [{ x: 1, y: 1, side: "north" }],
    };
    expect(drawMaze(view, windowOn(view, { width: 80, height: 24 }))).toEqual([
      "╭───┬───────╮",
      "│ · │       │",
      "│   ╵   ╷   │",
      "│ P   ↑ │ G │",
      "╰───────┴───╯",
    ]);
  });

  test.each([
    [79, 22],
    [20, 5],
    [1, 1],
  ])("a %i×%i window keeps the player in view all through a large maze", (width, height) => {
    const { game, way } = started({ size: { width: 30, height: 20 } });
    let window = windowOn(game.view(), { width, height });
    for (const side of way) {
      game.command(side);
      window = windowOn(game.view(), { width, height }, window);
      expect(window).toMatchObject({ width, height });
      expect(drawMaze(game.view(), window).join()).toContain("P");
    }
  });
});

describe("saves", () => {
  test("keep the maze, the place, the difficulty and the time used", () => {
    const { game, way } = started({ difficulty: "hard" });
    game.command(way.slice(0, 9).join(" "), 6000);
    const other = new MazeGame();
    other.restore(JSON.parse(JSON.stringify(game.snapshot(12_000))), 100);
    expect(other.view(100)).toEqual(game.view(12_000));
    other.command(way.slice(9).join(" "), 3100);
    expect(other.view()).toMatchObject({ difficulty: "hard", elapsedMs: 10_000, score: 9000 });
  });

  test.each([
    ["standard", false],
    ["relaxed", false],
    ["off", true],
  ])("resumed with the timer %s, a round's being ranked is %s", (timer, ranked) => {
    const { game } = started({ timer });
    game.restore(game.snapshot(6000), 0);
    expect(game.ranked).toBe(ranked);
  });

  test("the stored sample of version 1 opens", () => {
    const game = new MazeGame({ difficulty: "hard" });
    game.restore(SAMPLE, 0);
    expect(game.view(0)).toMatchObject({ difficulty: "easy", moves: 6, leftMs: 16_500, status: "playing" });
    expect(game.snapshot(0)).toEqual(SAMPLE);
  });

  test.each([
    [{ game: "dungeon" }, "not a saved maze"],
    [{ version: 2 }, "newer Clew"],
    [{ kind: "hard" }, "size"],
    [{ kind: "daily" }, "day"],
    [{ grid: { ...SAMPLE.grid, doors: "0".repeat(54) } }, "walls"],
    [{ grid: { width: 1e6, height: 1e6, doors: "" }, kind: "custom" }, "out of range"],
    [{ player: 54 }, "out of place"],
    [{ status: "won" }, "result"],
    [{ moves: 0 }, "too few moves"],
    [{ elapsedMs: -1 }, "elapsedMs"],
  ])("a save with %j is refused", (change, cause) => {
    expect(() => new MazeGame().restore({ ...SAMPLE, ...change })).toThrow(cause);
  });

  test("a spoiled save is refused whole, or plays", () => {
    fuzzRestore(new MazeGame({ seed: 2 }), SAMPLE, ["look", "run e", "run s", "map", "solution", "give up"]);
  });
});
