import { slide, winsIf, work } from "./parts.ts";

/** A lit camp, with a dark cave to the north. */
const camp = ({ camp = {}, cave = {}, ...rest }) => ({
  vars: { done: false },
  rooms: { camp: { exits: { north: "cave" }, ...camp }, cave: { dark: true, ...cave } },
  ...rest,
});

export const THINGS = [
  [
    "a thing that must lie in the dark, where it can't be found again",
    "unwinnable",
    camp({
      things: { coin: { in: "camp" } },
      cave: { rules: [{ ...work, when: "coin in here" }] },
      rules: [winsIf("done and has coin")],
    }),
  ],
  [
    "a thing that must be left in the light",
    "clean",
    camp({
      things: { coin: { in: "player" } },
      cave: { rules: [winsIf("not has coin and coin not in here"), { on: "drop coin", say: "No." }] },
    }),
  ],
  [
    "a rule that only refuses to let go",
    "dead end",
    camp({
      things: { coin: { in: "camp", rules: [{ on: "drop", say: "It sticks." }] } },
      rules: [winsIf("not has coin")],
    }),
  ],
  [
    "a thing that breaks when dropped",
    "unwinnable",
    camp({
      cave: { dark: false },
      things: { vase: { in: "camp", rules: [{ after: "drop", move: { vase: "nowhere" } }] } },
      rules: [winsIf("vase in cave")],
    }),
  ],
  [
    "a thing whose dropping is fatal",
    "dead end",
    camp({
      things: { vase: { in: "camp", rules: [{ after: "drop", lose: "Crash." }] } },
      rules: [winsIf("not has vase")],
    }),
  ],
  [
    "two things to bring through the dark, one at a time",
    "dead end",
    camp({
      carry_limit: 1,
      things: { coin: { in: "camp" }, ring: { in: "camp" } },
      cave: { rules: [{ ...work, when: "has ring and coin in here" }] },
      rules: [winsIf("done")],
    }),
  ],
  [
    "a drop into the dark, with hands for only one of two things",
    "unwinnable",
    camp({
      carry_limit: 1,
      things: { coin: { in: "camp" }, ring: { in: "camp" } },
      camp: { exits: { down: slide("cave") } },
      cave: { rules: [winsIf("has ring and coin in here")] },
    }),
  ],
  [
    "a way that closes behind the player, with hands for only one of two things",
    "unwinnable",
    camp({
      carry_limit: 1,
      things: { coin: { in: "camp" }, ring: { in: "camp" } },
      camp: {
        exits: {
          north: { to: "cave", when: "coin in camp and ring not in cave or ring in camp and coin not in cave" },
        },
      },
      cave: { dark: false, rules: [winsIf("has ring and coin in here")] },
    }),
  ],
  [
    "a way that lets only one thing through",
    "unwinnable",
    camp({
      carry_limit: 1,
      things: { coin: { in: "camp" }, ring: { in: "camp" } },
      camp: { exits: { north: { to: "cave", when: "has coin" } } },
      cave: { dark: false, rules: [winsIf("has ring")] },
    }),
  ],
  [
    "a way back that spoils the second trip",
    "unwinnable",
    camp({
      carry_limit: 1,
      things: { coin: { in: "camp" }, ring: { in: "camp" } },
      cave: {
        dark: false,
        exits: { south: { to: "camp", when: "done" } },
        rules: [work, winsIf("has ring and coin in here and not done")],
      },
    }),
  ],
  [
    "a fall into the dark, with two things to take and hands for one",
    "unwinnable",
    camp({
      carry_limit: 1,
      things: { coin: { in: "cave", light: true }, ring: { in: "cave", light: true } },
      camp: { exits: { down: slide("cave") } },
      cave: { rules: [winsIf("has ring and has coin")] },
    }),
  ],
  [
    "a dark room with a gate and a slide, and hands for one of two things",
    "unwinnable",
    camp({
      carry_limit: 1,
      things: { coin: { in: "camp" }, ring: { in: "camp" } },
      camp: { exits: { north: { to: "cave", when: "done" }, down: slide("cave", "has coin") }, rules: [work] },
      cave: { exits: { south: { to: "camp", when: "done" } }, rules: [winsIf("has ring and has coin")] },
    }),
  ],
  [
    "a thing that costs a point to put down",
    "clean",
    camp({
      cave: { dark: false },
      things: { vase: { in: "camp", rules: [{ after: "drop", score: -1 }] } },
      rules: [winsIf("vase in cave")],
    }),
  ],
  [
    "a lever that spoils a dropped thing, beyond a step that can at first be taken back",
    "dead end",
    {
      vars: { bell: false, bolt: false, lever: false, cord: false },
      rooms: {
        porch: {
          exits: { north: { to: "hall", when: "bell" } },
          rules: [
            { on: "pull bell", set: { bell: true } },
            { on: "drop $x", when: "bell", say: "No." },
          ],
        },
        hall: {
          exits: { north: { to: "stair", when: "bolt" }, west: { to: "loft", when: "lever" } },
          rules: [
            { on: "pull bolt", when: "has rod", set: { bolt: true } },
            { on: "pray", when: "cord", win: "Done." },
            { on: "take $x", when: "lever", say: "No." },
          ],
        },
        stair: { exits: { north: "loft" } },
        loft: {
          rules: [
            { on: "pull lever", set: { lever: true } },
            { on: "pull cord", when: "has rod", set: { cord: true } },
          ],
        },
      },
      things: { rod: { in: "porch" } },
    },
  ],
];
