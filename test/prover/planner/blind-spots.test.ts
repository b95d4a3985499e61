/** What the relaxation can't see. Each story must be won within a few states, so not by trial and error. */

import { expect, test } from "vitest";
import { Budget } from "../../../src/prover/budget.ts";
import { plan, shortenedFor } from "../../../src/prover/planner/plan.ts";
import { networkOf } from "../../../src/prover/relaxation/network.ts";
import { relaxedPlan } from "../../../src/prover/relaxation/relaxed-plan.ts";
import { begin } from "./tasks.ts";

const many = (count, write) => Array.from({ length: count }, (_, at) => write(at)).join("\n");
const road = (length) =>
  `${many(length, (at) => `  road${at}: { exits: { east: road${at + 1} } }`)}\n  road${length}: {}`;

function win(yaml, maxStates) {
  const { task, start } = begin(`clew: 1\n${yaml}`);
  const moves = plan(task, start, "win", { luck: "best", budget: new Budget(600), maxStates });
  expect(moves).toBeInstanceOf(Array);
  return moves.map(({ operator }) => operator.line);
}

test("fetches a holdall, where the hands are too few", () => {
  const yaml = `hands: 2
rooms:
${road(4)}
things:
  sack: { in: road2, holdall: true }
${many(4, (at) => `  gem${at}: { in: road${at + 1} }`)}
rules: [{ on: pray, when: has gem0 and has gem1 and has gem2 and has gem3, win: Done. }]`;
  expect(win(yaml, 15)).toContain("take sack");
});

test("starts a fatal timer again on the way", () => {
  const yaml = `timers: { thirst: { turns: 10, lose: Parched. } }
rooms:
${road(14)}
rules:
  - { on: sip, when: here == road7, start: thirst }
  - { on: dig, when: here == road14, win: Done. }`;
  expect(win(yaml, 4)).toContain("sip");
});

const HERBS = ["mint", "sage", "rue", "dill", "cress", "thyme"];
const KITCHEN = `kinds: { herb: {} }
counts: { steeping: { in: pot, of: herb } }
things:
  pot: { in: road0, fixed: true, container: true }
${HERBS.map((herb) => `  ${herb}: { kind: herb, in: player }`).join("\n")}`;

test("plans to put in only the things that a recipe names, where it also counts them", () => {
  const yaml = `rooms:
${road(1)}
${KITCHEN}
rules: [{ on: stir pot, when: steeping == 2 and mint in pot and thyme in pot, win: Done. }]`;
  const { task, start } = begin(`clew: 1\n${yaml}`);
  const network = networkOf(task);
  expect(relaxedPlan(network, start, network.won).subgoals).toHaveLength(3);
});

test("brews one potion at a time, where all need the same pot", () => {
  const potions = ["red", "green", "blue", "black", "white"];
  const brewing = (at) => {
    const [one, other] = [HERBS[at], HERBS[at + 1]];
    const when = `steeping == 2 and ${one} in pot and ${other} in pot and brew == ${at % 2 ? "wine" : "water"}`;
    return `  - { on: stir pot, when: ${when}, move: { ${one}: road1, ${other}: road1 }, set: { brew: ${potions[at]} } }
  - { on: heal, when: here == road${at + 3} and brew == ${potions[at]}, move: { fee${at}: player }, set: { brew: dry } }`;
  };
  const yaml = `vars:
  brew: { start: dry, values: [dry, water, wine, ${potions.join(", ")}] }
rooms:
${road(7)}
${KITCHEN}
${many(5, (at) => `  fee${at}: {}`)}
rules:
  - { on: tap, when: here == road2, set: { brew: wine } }
  - { on: pump, when: here == road1, set: { brew: water } }
${many(5, brewing)}
  - { on: rest, when: ${potions.map((_, at) => `has fee${at}`).join(" and ")}, win: Done. }`;
  expect(win(yaml, 150).filter((line) => line === "heal")).toHaveLength(5);
});

test("sends a thing ahead in a hoist, and follows by a lift, for a gain that could be undone", () => {
  const yaml = `vars: { hoist_at: { place: road0 }, lift_at: { place: road6 } }
rooms:
${road(6).replace("road6: {}", "road6: { exits: { in: { to: lift, one_way: true } } }")}
  lift: { exits: { out: { to: lift_at } } }
  landing: { exits: { in: { to: lift, one_way: true }, north: { to: suite, when: not has drill } } }
  suite: {}
things:
  drill: { in: player }
  hoist: { in: hoist_at, fixed: true, container: true }
  safe: { in: suite, fixed: true, container: true, locked: true }
  letters: { in: safe }
${many(12, (at) => `  plate${at}: { in: player }`)}
rules:
  - { on: ring, when: here == road0, set: { hoist_at: suite } }
  - { on: ascend, when: here == lift, set: { lift_at: landing } }
  - { on: descend, when: here == lift, set: { lift_at: road6 } }
  - { on: crack safe, when: has drill, set: { safe.open: true } }
  - { on: pray, when: has letters, win: Done. }`;
  expect(win(yaml, 1000)).toContain("put drill in hoist");
});

test("leaves out the waits for a whole round of a patrol", () => {
  const { task, start } = begin(`clew: 1
rooms:
${road(2)}
things: { guard: { person: true, route: [road1, road2, road1, road0] } }
rules: [{ on: dig, when: here == road1 and guard in road0, win: Done. }]`);
  const lines = ["wait", "wait", "go east", "wait", "wait", "wait", "wait", "dig"];
  const moves = lines.map((line) => ({ operator: task.operators.find((each) => each.line === line), draws: [] }));
  expect(shortenedFor(task, start, moves, "win", new Budget(600))).toHaveLength(4);
});
