import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fateOf, slipsOf } from "./shifted-lines.ts";

// Every slip takes minutes: scripts/shift-lines.ts tries them all.
test.each([
  ["escape-room", 7],
  ["campus", 31],
  ["katacombs", 97],
])("a shifted line of %s is marked, with the indentation that it needs", (name, every) => {
  const text = readFileSync(`stories/${name}.yaml`, "utf8");
  const slips = slipsOf(text).filter((_, index) => index % every === 0);
  const fates = slips.map((slip) => fateOf(slip, text));
  expect(slips.filter((_, index) => fates[index] === "missed").map(({ at, by }) => [at + 1, by])).toEqual([]);
  expect(fates.filter((fate) => fate === "marked").length).toBeGreaterThan(0.8 * slips.length);
});
