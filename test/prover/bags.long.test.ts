import { expect, test } from "vitest";
import { Chance } from "../../src/core/chance.ts";
import { judgeSetsOn } from "./compare.ts";

const NAMES = ["awl", "bell", "cup", "dart"];
const GOALS = [
  "awl in cave and bell in cave and cup in cave and dart in cave",
  "has awl and has bell and cup in cave and dart in camp",
  "has dart and awl in camp and bell in camp and cup in camp",
  "dart in player and bell in player and cup in cave and awl in cave",
];
const LIMITS = [{ carry_limit: 2 }, { carry_limit: 3 }, { hands: 1 }, { hands: 2 }, { hands: 2, carry_limit: 3 }];

/** Two rooms, a limit, a bag that four things fit in, and some rules that may keep a thing in it. */
function bagStory(seed) {
  const chance = new Chance(seed);
  const pick = (options) => options[chance.below(options.length)];
  const maybe = (rule) => (chance.below(3) === 0 ? [rule] : []);
  const things = Object.fromEntries(NAMES.map((name) => [name, { in: pick(["camp", "camp", "cave", "bag"]) }]));
  const bag = pick([{ container: true }, { container: true, open: true }, { holdall: true }]);
  return JSON.stringify({
    clew: 1,
    title: "A Bag",
    ...pick(LIMITS),
    rooms: { camp: { exits: { north: pick(["cave", "cave", { to: "cave", when: "has awl" }]) } }, cave: {} },
    things: { ...things, bag: { in: pick(["camp", "player", "cave"]), ...bag } },
    rules: [
      { on: "dig", when: pick(GOALS), win: "Done." },
      ...maybe({ on: "drop $x", when: `here == cave${pick(["", " and x == bag"])}`, say: "No." }),
      ...maybe({ on: "take bell", when: `bell in bag and ${pick(["not has bag", "cup in bag"])}`, say: "No." }),
      ...maybe({ on: "take cup", when: "cup in bag and not has bag", say: "No." }),
      ...maybe({ after: "take awl", move: { [pick(["cup", "dart"])]: "bag" } }),
    ],
    each_turn: maybe({ when: `${pick(NAMES)} in player and here == cave`, move: { cup: pick(["bag", "camp"]) } }),
  });
}

// The other random stories have too few things for the sets to treat a container as a bag.
test("the sets say nothing false of a bag and a limit", { timeout: 180_000 }, () => {
  expect(judgeSetsOn(bagStory)).toEqual({ faults: [], kinds: new Set(["clean", "dead end"]) });
});
