import { expect, test } from "vitest";
import { compareWithOracle } from "./compare.ts";
import { LOCKS } from "./traps/locks.ts";
import { SLIDES } from "./traps/slides.ts";
import { THINGS } from "./traps/things.ts";

// Each story is aimed at one way in which a proof could go wrong. Random stories seldom meet these.
test.each([...LOCKS, ...THINGS, ...SLIDES])("%s: %s", (_, kind, story) => {
  const text = JSON.stringify({ clew: 1, title: "Trap", ...story }, null, 1);
  expect(compareWithOracle(text, 1500)).toEqual({ kind, faults: [] });
});
