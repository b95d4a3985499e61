import { describe, expect, test } from "vitest";
import { Chance } from "../../../src/core/chance.ts";
import { Budget } from "../../../src/prover/budget.ts";
import { plan } from "../../../src/prover/planner/plan.ts";
import { shortened } from "../../../src/prover/planner/shorten.ts";
import { Simulator } from "../../../src/prover/planner/simulator.ts";
import { withoutStowing } from "../../../src/prover/planner/stowing.ts";
import { Rigged } from "../../../src/prover/task/luck.ts";
import { slice } from "../../../src/prover/task/slice.ts";
import { all, isValue, not } from "../../../src/prover/task/terms.ts";
import { HERE, PLAYER } from "../../../src/story/form.ts";
import { GENERATORS } from "../../support/random-kinds.ts";
import { BALLOON, corridor, DICE, HEAD, SMOKING_OUT, treasureHunt, WELL } from "./stories.ts";
import { begin, beginIfPlayable } from "./tasks.ts";

const budget = () => new Budget(600);
const said = (found) => (typeof found === "string" ? found : found.map(({ operator }) => operator.line));

/** Plays the moves, each of which must apply, and gives the status after the last. */
function statusAfter({ runner, start }, moves) {
  const state = start.slice();
  let status = "playing";
  for (const { operator, draws } of moves) {
    expect(status === "playing" && runner.applies(operator, state)).toBe(true);
    status = runner.run(operator.steps, state, new Rigged(draws));
  }
  return status;
}

function win(yaml, { seed = 1, ...options } = {}) {
  const begun = begin(HEAD + yaml, seed);
  const task = slice(begun.task, { keepsDraws: true });
  const found = plan(task, begun.start, "win", { budget: budget(), luck: begun.luck, ...options });
  if (typeof found !== "string") expect(statusAfter(begun, found)).toBe("won");
  return said(found);
}

describe("a plan to win", () => {
  const chain = (name, length, last) =>
    Array.from(
      { length },
      (_, at) => `  ${name}${at}: { exits: { east: ${at + 1 < length ? name + (at + 1) : last} } }`,
    ).join("\n");

  test("casts again until the fish bites", () => {
    const lines = win(
      `rooms:
  brook: { rules: [{ on: fish, random: [No., No., No., No., No., No., No., { move: { trout: player } }] }, { on: feast, when: has trout, win: Done. }] }
things: { trout: {} }`,
      { seed: 2, maxStates: 4 },
    );
    expect(lines.filter((line) => line === "fish").length).toBeGreaterThan(3);
  });

  test("fills up before a long way on which the air runs down", () => {
    const lines = win(
      `vars: { air: { start: 2, max: 20 } }
rooms:
  lock: { exits: { east: sea0 }, rules: [{ on: pump, set: { air: 20 } }] }
${chain("sea", 8, "wreck")}
  wreck: { rules: [{ on: dig, win: Done. }] }
each_turn: [{ when: here != lock, set: { air: air - 1 } }, { when: air == 0, lose: Drowned. }]`,
      { maxStates: 4 },
    );
    expect(lines[0]).toBe("pump");
  });

  test("keeps a deed that is counted, though the next is further off", () => {
    const lines = win(
      `vars: { deeds: { start: 0, max: 2 }, swept: false, a: false, b: false, c: false, d: false }
rooms: { hut: {} }
rules:
  - { on: sweep, when: not swept, set: { swept: true, deeds: deeds + 1 } }
  - { on: spin, set: { a: true } }
  - { on: weave, when: a, set: { b: true } }
  - { on: dye, when: b, set: { c: true } }
  - { on: sew, when: c and not d, set: { d: true, deeds: deeds + 1 } }
  - { on: rest, when: deeds == 2, win: Done. }`,
      { maxStates: 7 },
    );
    expect(lines).toEqual(["sweep", "spin", "weave", "dye", "sew", "rest"]);
  });

  test("fetches what is needed before a one-way drop", () => {
    const unlocking = expect.stringMatching(/^unlock grate/);
    expect(win(WELL)).toEqual(["go east", "take file", "go west", "go down", unlocking, "go north"]);
  });

  test("keeps to a timer, or shows that nothing does", () => {
    expect(win(corridor(7))).toHaveLength(6);
    expect(win(corridor(6))).toBe("none");
  });

  test("follows the real draws, or chooses its own", () => {
    const outcomes = Array.from({ length: 12 }, (_, seed) => win(DICE, { seed }));
    expect(outcomes).toContainEqual("none");
    expect(outcomes).toContainEqual(["roll"]);
    expect(win(DICE, { seed: outcomes.indexOf("none"), luck: "best" })).toEqual(["roll"]);
  });

  test.each([40, 4000])("counts, and waits, with a range of %i", (max) => {
    const lines = win(`
vars: { turned: { max: ${max} }, open: false }
timers: { weight: { turns: 9, running: false, set: { open: true } } }
rooms: { tower: {} }
rules:
  - { on: wind, set: { turned: turned + 1 } }
  - { on: release, when: turned == ${max - 10}, start: weight }
  - { on: escape, when: open, win: Free. }`);
    expect(lines).toHaveLength(max - 10 + 1 + 8 + 1);
    expect(lines.slice(-9, -1)).toEqual(Array(8).fill("wait"));
  });

  test("leaves a room for last that cannot be entered twice", () => {
    const lines = win(`
vars: { rung: false }
rooms:
  nave: { exits: { north: { to: chapel, door: gate }, south: porch } }
  chapel:
    exits: { south: { to: nave, door: gate, set: { gate.open: false, gate.locked: true } } }
    rules: [{ on: ring, when: has bell, set: { rung: true } }]
  porch: { exits: { south: lane } }
  lane: {}
things: { gate: { locked: false }, candle: { in: chapel }, bell: { in: lane } }
rules: [{ on: pray, when: rung and has candle and player in porch, win: Amen. }]`);
    expect(lines.indexOf("take bell")).toBeLessThan(lines.indexOf("take candle"));
  });

  test("saves a torch for the dark", () => {
    const way = Array.from(
      { length: 12 },
      (_, at) => `  r${at}: { dark: ${at % 11 === 0}, exits: { east: r${at + 1} } }`,
    );
    const lines = win(`
rooms:
${way.join("\n")}
  r12: {}
things:
  torch: { in: player, state: { lit: false, charge: { start: 6, max: 6 } }, light: torch.lit }
  gem: { in: r0 }
  pearl: { in: r11 }
each_turn:
  - { when: torch.lit, set: { torch.charge: torch.charge - 1 } }
  - { when: torch.charge == 0, set: { torch.lit: false } }
rules:
  - { on: switch on torch, when: torch.charge > 0, set: { torch.lit: true } }
  - { on: dim torch, set: { torch.lit: false } }
  - { on: pray, when: has gem and has pearl, win: Rich. }`);
    expect(lines.filter((line) => line.endsWith("torch")).map((line) => line === "dim torch")).toEqual([
      false,
      true,
      false,
    ]);
  });

  test.each([1, 2, 3])("ferries treasures by lamplight with small hands, under seed %i", (seed) => {
    expect(win(treasureHunt(30, 8, 3), { seed, maxStates: 50_000 }).at(-1)).toBe("count");
  });

  test("is found where the relaxed plan misleads, and ruled out where there is none", () => {
    expect(win(SMOKING_OUT).at(-1)).toBe("sing");
    expect(
      win(
        SMOKING_OUT.replace("carry_limit: 2", "carry_limit: 1").replace(
          / {2}log:.*\n/,
          "  log: { in: lane, fixed: true }\n",
        ),
      ),
    ).toBe("none");
  });

  test.each(["seeded", "best"])("opens a way that the relaxed plan does without, with %s luck", (luck) => {
    const lines = win(BALLOON, { maxStates: 1500, ...(luck === "best" && { luck }) });
    expect(lines.at(-1)).toBe("ascend");
    expect(lines.indexOf("prise")).toBeLessThan(lines.indexOf("rig"));
  });

  test("claims nothing when time or states run out", () => {
    expect(win(WELL, { budget: new Budget(-1) })).toBe("undecided");
    expect(win(WELL, { maxStates: 1 })).toBe("undecided");
    const aeons =
      "rooms: { cell: {} }\nvars: { n: { max: 10000000 } }\neach_turn: [{ set: { n: n + 1 } }, { when: n == 10000000, win: Out. }]";
    expect(win(aeons, { maxStates: 3 })).toBe("undecided");
  });
});

describe("other goals", () => {
  const { task, start, story, slot, place } = begin(HEAD + WELL);
  const to = (goal, options) => said(plan(task, start, goal, { budget: budget(), luck: "best", ...options }));
  const hasFile = { op: "within", thing: place("file"), holder: PLAYER };

  test("a test that is to hold", () => {
    expect(to({ holds: not(hasFile) })).toEqual([]);
    expect(to({ holds: all([isValue(HERE, place("well")), not(hasFile)]) })).toEqual(["go down"]);
    expect(to({ holds: all([isValue(slot("file@place"), place("yard")), isValue(HERE, place("barn"))]) })).toEqual([
      "go east",
      "take file",
      "go west",
      "drop file",
      "go east",
    ]);
  });

  test("a test is not met in a game that is over, but a site is reached", () => {
    expect(to({ holds: isValue(HERE, place("tunnel")) })).toBe("none");
    expect(to({ site: story.sites.findIndex(({ kind }) => kind === "win") })).toHaveLength(6);
  });

  test("moves that are not allowed are not made", () => {
    expect(to({ holds: hasFile }, { allows: (before, after) => before[HERE] === after[HERE] })).toBe("none");
  });
});

test("among many holders, a plan still fills one that a rule or the goal asks for", () => {
  const jars = Array.from({ length: 40 }, (_, at) => `  jar${at}: { in: hall, container: true }`).join("\n");
  const { task, start, slot, place } = begin(`${HEAD}rooms: { hall: {} }\nthings:\n${jars}
rules: [{ on: pray, when: jar0 in jar1, win: Yes. }]`);
  const to = (goal) => said(plan(task, start, goal, { budget: budget(), luck: "best" }));
  expect(withoutStowing(task).operators.filter(({ line }) => line.startsWith("put"))).toHaveLength(1);
  expect(to("win")).toEqual(["put jar0 in jar1", "pray"]);
  expect(to({ holds: isValue(slot("jar2@place"), place("jar3")) })).toEqual(["put jar2 in jar3"]);
});

test("shortening leaves out idle steps, luggage and detours", () => {
  const { task, start, runner, after } = begin(HEAD + corridor(99));
  const lines = "take duck,go north,go south,go east,wait,take rope,drop duck,go west,go north,go north,go north".split(
    ",",
  );
  const moves = lines.map((line, at) => ({
    operator: runner.operatorsAt(after(...lines.slice(0, at))).find((each) => each.line === line),
    draws: [],
  }));
  const simulator = new Simulator(task, "win", { budget: budget(), luck: "best" });
  expect(said(shortened(simulator, simulator.begin(start), moves))).toEqual([
    "go east",
    "take rope",
    "go west",
    "go north",
    "go north",
    "go north",
  ]);
});

test.each(Object.keys(GENERATORS))(
  "in random %s stories, plans win, and random play wins only where one may",
  { timeout: 600_000 },
  (kind) => {
    let settled = 0;
    for (let seed = 0; seed < Number(process.env.CLEW_STORIES ?? 15); seed++) {
      const begun = beginIfPlayable(GENERATORS[kind](seed));
      if (!begun) continue;
      const { task, start, runner } = begun;
      const found = plan(slice(task), start, "win", { budget: budget(), luck: "best", maxStates: 500 });
      if (found !== "undecided") settled++;
      if (found === "none") expect(isWonAtRandom(runner, start, new Chance(seed)), `seed ${seed}`).toBe(false);
      const exact = plan(task, start, "win", { budget: budget(), luck: begun.luck, maxStates: 100 });
      if (typeof exact !== "string")
        expect([statusAfter(begun, exact), found === "none"], `seed ${seed}`).toEqual(["won", false]);
    }
    expect(settled).toBeGreaterThan(7);
  },
);

function isWonAtRandom(runner, start, dice) {
  let state = start.slice();
  for (let turn = 1; turn < 1500; turn++) {
    const operators = runner.operatorsAt(state);
    const status = operators.length > 0 && runner.run(operators[dice.below(operators.length)].steps, state, dice);
    if (status === "won") return true;
    if (status !== "playing" || turn % 50 === 0) state = start.slice();
  }
  return false;
}
