import { expect, test } from "vitest";
import { loadStory, prove } from "../../src/index.ts";
import { Budget } from "../../src/prover/budget.ts";
import { isLimitHarmless } from "../../src/prover/sets/modesty.ts";
import { orderOf } from "../../src/prover/sets/order.ts";
import { purposeIn } from "../../src/prover/sets/purpose.ts";
import { Reachable } from "../../src/prover/sets/reachable.ts";
import { Space } from "../../src/prover/sets/space.ts";
import { ALWAYS } from "../../src/prover/symbolic/diagrams.ts";
import { leanest } from "../../src/prover/task/leanest.ts";
import { slice } from "../../src/prover/task/slice.ts";
import { HEAD } from "./planner/stories.ts";
import { begin } from "./planner/tasks.ts";

test.each([
  ["can", true],
  ["can't", false],
])("where nothing can be dropped at sea, things %s be put in the boat", (_, isHarmless) => {
  const { task, start } = begin(`${HEAD}hands: 2
rooms:
  quay: { exits: { south: sea } }
  sea: { only_by: boat, exits: { south: isle }, rules: [{ on: drop $x, when: x != oars, say: It would sink. }] }
  isle: { rules: [{ on: dig, win: Done. }] }
things:
  boat: { in: quay, container: ${isHarmless}, vehicle: [quay, sea, isle], needs: has oars }
  oars: { in: quay }
  conch: { in: quay }
  crab: { in: quay }`);
  const [real, budget] = [slice(task), new Budget(60)];
  const lean = leanest(real, budget);
  const reachable = new Reachable(
    new Space(lean, orderOf(lean, [start]), budget),
    () => ALWAYS,
    [],
    purposeIn(lean, [], [start]),
  );
  reachable.search("every");
  expect(isLimitHarmless(reachable, real)).toBe(isHarmless);
});

test("a bag that can be shut only while it is held does not weigh as much as all that could be in it", () => {
  const text = `clew: 1
carry_limit: 4
rooms: { hall: { exits: { north: yard } }, yard: {} }
things:
  bag: { in: hall, container: true, open: true, rules: [{ on: close, when: not has bag, say: Pick it up first. }] }
  bell: { in: hall }
  book: { in: hall }
  candle: { in: hall }
  cup: { in: yard }
  dish: { in: yard }
rules:
  - { on: pray, when: here == yard and bell in bag, win: Done. }`;
  expect(prove(loadStory(text), { only: "arguments" })).toMatchObject({ complete: true, deadEnds: [] });
});
