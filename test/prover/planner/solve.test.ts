import { describe, expect, test } from "vitest";
import { StoryGame } from "../../../src/engine/story-game.ts";
import { createGame } from "../../../src/play/create-game.ts";
import { Session } from "../../../src/play/session.ts";
import { Budget } from "../../../src/prover/budget.ts";
import { hintAid } from "../../../src/prover/hint/aid.ts";
import { linesOf, ReplayMismatch } from "../../../src/prover/planner/lines.ts";
import { routeOfWin } from "../../../src/prover/planner/route.ts";
import { solve } from "../../../src/prover/planner/solve.ts";
import { taskFor } from "../../../src/prover/planner/way-to-win.ts";
import { plainCommand } from "../../../src/prover/repertoire/sources.ts";
import { winOf } from "../../../src/prover/report/victory.ts";
import { followHints } from "../hint/follow.ts";
import { HEAD, LONG_WAY, SAFE, story, vault, WELL } from "./stories.ts";
import { begin } from "./tasks.ts";

const solved = (yaml, options) => solve(story(yaml), 1, new Budget(600), options);

test("reads a secret before it types it", () => {
  const dialling = expect.stringMatching(/^dial \d{4}$/);
  expect(solved(vault("{code}")).lines).toEqual(["go up", expect.stringMatching(/memo$/), "go down", dialling]);
  expect(solved(vault("nothing", "{ value: 0451, known: has memo }")).lines).toEqual([
    "go up",
    "take memo",
    "go down",
    "dial 0451",
  ]);
  expect(solved(vault("nothing"))).toEqual({
    lines: null,
    isProved: true,
    notes: [expect.stringContaining("only by guessing")],
  });
});

test.each([
  ["win", { lines: [], notes: [] }],
  ["lose", { lines: null, isProved: true, notes: [expect.stringContaining("before the first command")] }],
])("an intro may %s at once", (ending, solution) => {
  expect({ ...solved(`intro: { ${ending}: So. }\nrooms: { hall: {} }`), played: undefined }).toEqual(solution);
});

describe("linesOf", () => {
  const movesIn = (task, ...lines) =>
    lines.map((line) => ({ operator: task.operators.find((each) => each.line === line), draws: [] }));

  test("words a command as the game offers it", () => {
    const { story: shutters, task } = begin(`${HEAD}
rooms: { loft: {} }
things: { shutter: { name: tin shutter, in: loft, fixed: true, rules: [{ on: [unbar, pull], win: Light. }] } }`);
    const [{ operator }] = movesIn(task, "unbar shutter");
    const pulling = { ...operator, line: "pull shutter", command: plainCommand(["pull", "shutter"]) };
    expect(linesOf(shutters, 1, [{ operator: pulling, draws: [] }], task)).toEqual(["unbar tin shutter"]);
  });

  test("refuses a command that a player could not give", () => {
    const { story: well, task } = begin(HEAD + WELL);
    expect(() => linesOf(well, 1, movesIn(task, "take file"))).toThrow(ReplayMismatch);
  });

  test("refuses a move that does something else in the task", () => {
    const { story: well, task } = begin(HEAD + WELL);
    const [east, down] = movesIn(task, "go east", "go down");
    const wrong = { ...east, operator: { ...east.operator, steps: down.operator.steps } };
    expect(linesOf(well, 1, [east], task)).toEqual(["go east"]);
    expect(() => linesOf(well, 1, [wrong], task)).toThrow(ReplayMismatch);
  });
});

describe("an author's win, which the search would not find", () => {
  const code = createGame(story(SAFE), { seed: 9 }).command("read memo").text.match(/\d{4}/)[0];
  const knownWins = [{ seed: 9, lines: ["read memo", "jump", "north", ...LONG_WAY, `dial ${code}`] }];

  test("is the walkthrough, without its idle turns and with this seed's secret", () => {
    const game = createGame(story(SAFE), { seed: 1 });
    const { lines } = solved(SAFE, { knownWins });
    expect(lines).toHaveLength(LONG_WAY.length + 3);
    expect(lines.map((line) => game.command(line).status).at(-1)).toBe("won");
  });

  test("is the win from which the proof sets out", () => {
    const task = taskFor(
      story(SAFE),
      story(SAFE).variables.map(({ start }) => start),
      new Budget(600),
    );
    const { moves } = winOf(task, new Budget(600), { leads: () => [routeOfWin(task, knownWins[0])] });
    expect(moves.map(({ operator }) => operator.line)).toEqual([
      "go north",
      ...LONG_WAY,
      expect.stringMatching(/^dial/),
    ]);
  });

  test("leads hints on from a place that is not on it", () => {
    const game = new StoryGame(story(SAFE));
    const session = new Session(game, { seed: 2, aids: { hint: hintAid(game, { seconds: [600], knownWins }) } });
    session.start();
    session.command("south");
    expect(followHints(session).status).toBe("won");
  });
});
