import { expect, test } from "vitest";
import { Chance } from "../../src/core/chance.ts";
import { judgeSetsOn } from "./compare.ts";

const GOALS = [
  "fuse in box",
  "fuse in box and has cell",
  "powered and cell in box",
  "fuse in box or (boot in box and cell in shed)",
  "inside == 2",
];
const BOXES = [
  { fixed: true, container: true },
  { fixed: true, container: true, open: false },
  { fixed: true, supporter: true },
  { container: true },
];
const LIMITS = [{}, {}, {}, { carry_limit: 2 }, { carry_limit: 1 }, { hands: 1 }, { hands: 2 }];

/** Two rooms, a box with a capacity, two things that a win may need and two that may only be in the way. */
function socketStory(seed) {
  const chance = new Chance(seed);
  const pick = (options) => options[chance.below(options.length)];
  const maybe = (rule) => (chance.below(5) === 0 ? [rule] : []);
  const goal = pick(GOALS);
  const somewhere = () => ({ in: pick(["yard", "shed"]) });
  const junk = () => pick(["boot", "can"]);
  return JSON.stringify({
    clew: 1,
    title: "A Socket",
    ...pick(LIMITS),
    vars: { powered: false, greased: false },
    counts: { inside: { within: "box", of: ["fuse", "cell", "boot"] } },
    rooms: { yard: { exits: { north: pick(["shed", "shed", { to: "shed", one_way: true }]) } }, shed: {} },
    things: {
      box: { in: "shed", capacity: goal === "inside == 2" ? 2 : pick([1, 1, 2]), ...pick(BOXES) },
      fuse: somewhere(),
      cell: somewhere(),
      boot: somewhere(),
      can: { in: pick(["yard", "shed", "box"]), ...pick([{}, {}, {}, { droppable: false }, { wearable: true }]) },
    },
    rules: [
      { on: "dig", when: goal, win: "Done." },
      { after: "put fuse in box", set: { powered: true } },
      { on: "pray", when: "here == yard", set: { greased: true } },
      {
        on: "take boot",
        when: pick(["boot in box", "boot in box and not greased", "has fuse", "powered"]),
        say: "No.",
      },
      ...maybe({ on: "drop fuse", say: "It clings." }),
      ...maybe({ on: "take $x", when: "x in box and powered", say: "Live." }),
      ...maybe({ on: "drop $x", when: "here == shed", say: "No." }),
      ...maybe({ on: "sing", move: { [junk()]: pick(["box", "player", "nowhere"]) } }),
      ...maybe({ after: "take boot", move: { can: "box" } }),
      ...maybe({ after: "take cell", once: true, move: { [junk()]: "box" } }),
      ...maybe({ on: "jump", move: { box: pick(["yard", "shed"]) } }),
    ],
    each_turn: maybe({ when: `${pick(["boot in shed", "has cell"])} and here == yard`, move: { boot: "box" } }),
  });
}

test("the sets say nothing false of a holder with a capacity", { timeout: 180_000 }, () => {
  expect(judgeSetsOn(socketStory)).toEqual({ faults: [], kinds: new Set(["clean", "dead end"]) });
});
