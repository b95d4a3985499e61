import { expect, test } from "vitest";
import { randomLocks } from "../support/random-locks.ts";
import { randomMap } from "../support/random-map.ts";
import { randomStory } from "../support/random-story.ts";
import { compareWithOracle } from "./compare.ts";

const MAX_STATES = 1500;

function expectAgreement(write, batch, kinds) {
  const seeds = Array.from({ length: 40 }, (_, index) => batch * 40 + index);
  const results = seeds.map((seed) => ({ seed, ...compareWithOracle(write(seed), MAX_STATES) }));
  expect(results.filter(({ faults }) => faults.length > 0)).toEqual([]);
  expect(results.map(({ kind }) => kind)).toEqual(expect.arrayContaining(kinds));
}

test.each([0, 1, 2, 3])("the prover agrees with the plain search on untidy stories, batch %i", (batch) => {
  expectAgreement(randomStory, batch, ["clean", "dead end", "unwinnable"]);
});

test.each([0, 1])("the prover agrees with the plain search on tangled maps, batch %i", (batch) => {
  expectAgreement(randomMap, batch, ["clean", "dead end"]);
});

test.each([0, 1])("the prover agrees with the plain search on doors and keys, batch %i", (batch) => {
  expectAgreement(randomLocks, batch, ["clean", "dead end"]);
});
