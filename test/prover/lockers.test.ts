import { expect, test } from "vitest";
import { loadStory } from "../../src/index.ts";
import { briefOf } from "../../src/prover/dead-ends/brief.ts";
import { Ways } from "../../src/prover/dead-ends/ways.ts";
import { winOf } from "../../src/prover/report/victory.ts";
import { findingsFor, grounded } from "../support/grounded.ts";

test("without locking, the sets list the other dead ends and leave only the locking open", () => {
  const whole = grounded(
    loadStory(`clew: 1
rooms: { hall: { exits: { north: { to: yard, door: gate } } }, yard: { rules: [{ on: dig, when: has spade, win: Done. }] } }
things: { gate: { locked: true, key: key }, key: { in: hall }, spade: { in: hall }, hat: { in: hall, wearable: true } }
rules: [{ on: attack spade, move: { spade: nowhere } }]`),
  );
  const { versions, budget, findings, listed } = findingsFor(whole);
  for (const operator of versions.calm.operators) findings.leaveAllOpen(versions.calm, operator);
  const ways = new Ways(briefOf(versions, winOf(versions.timed, budget), findings), { budget, onActivity: () => {} });
  expect(ways.bySetsWithoutLocking(1)).toBe(false);
  expect(listed().map(({ commands }) => commands.at(-1))).toEqual(["attack spade"]);
  expect([...findings.open.values()].map(({ message }) => message)).toEqual([expect.stringMatching(/^"lock gate/)]);
});
