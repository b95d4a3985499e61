import { expect, test } from "vitest";
import { Budget } from "../../../src/prover/budget.ts";
import { plan } from "../../../src/prover/planner/plan.ts";
import { begin } from "./tasks.ts";

const many = (count, write) => Array.from({ length: count }, (_, at) => write(at)).join("\n");

test("sends a thing round by a hoist, where a cook won't let it be carried out", () => {
  const { task, start } = begin(`clew: 1
vars: { cured: false, hoist_at: { place: galley } }
rooms:
  galley: { exits: { north: { to: deck0, when: not has ginger } } }
${many(8, (at) => `  deck${at}: { exits: { north: deck${at + 1} } }`)}
  deck8: {}
things:
  ginger: { in: galley }
  hoist: { in: hoist_at, fixed: true, container: true }
  sparks: { in: deck4, person: true }
${many(12, (at) => `  plate${at}: { in: player }`)}
rules:
  - { on: ring, when: here == galley, set: { hoist_at: deck8 } }
  - { on: give ginger to sparks, set: { cured: true } }
  - { on: pray, when: cured, win: Done. }`);
  const moves = plan(task, start, "win", { luck: "best", budget: new Budget(60), maxStates: 1000 });
  const lines = moves.map(({ operator }) => operator.line).filter((line) => !line.startsWith("go "));
  expect(lines.slice(0, 2)).toEqual(["put ginger in hoist", "ring"]);
});
