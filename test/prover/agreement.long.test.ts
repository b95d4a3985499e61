import { expect, test } from "vitest";
import { GENERATORS } from "../support/random-kinds.ts";
import { compareWithOracle, MOST_PASSED_OVER, PASSED_OVER } from "./compare.ts";

const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);
const MAX_STATES = 3000;

test.each(Object.entries(GENERATORS))("the prover agrees with the oracle on %s", (_, write) => {
  const results = SEEDS.map((seed) => ({ seed, ...compareWithOracle(write(seed), MAX_STATES) }));
  expect(results.filter(({ faults }) => faults.length > 0)).toEqual([]);
  expect(results.map(({ kind }) => kind)).toEqual(expect.arrayContaining(["clean", "dead end"]));

  const passedOver = results.filter(({ kind }) => PASSED_OVER.includes(kind));
  const which = passedOver.map(({ seed, kind }) => `${seed} is ${kind}`).join(", ");
  expect(passedOver.length / SEEDS.length, `the share passed over (${which})`).toBeLessThanOrEqual(MOST_PASSED_OVER);
});
