import { expect, test } from "vitest";
import { warningsOf } from "../../src/prover/report/wording.ts";

const rooms = (count, proved) =>
  Array.from({ length: count }, (_, at) => ({ kind: "room", name: `r${at}`, line: at + 1, column: 1, proved }));

test("many things that a search had no time for are one warning, and those that are proved stay apart", () => {
  expect(warningsOf(rooms(10, false))).toHaveLength(10);
  const warnings = warningsOf([...rooms(12, true), ...rooms(30, false)]);
  expect(warnings).toHaveLength(13);
  expect(warnings.at(-1).message).toMatch(/cut short.*"r0".*29 other/);
});
