/** Tiny stories in which any rule may test and change anything, so that every move has a bearing on every other. */

import { diceOf } from "./dice.ts";

const VERBS = "yank crank slam prime kindle toot chant flip flop weld pump stoke vent latch".split(" ");

export function switchboardStory(seed) {
  const { chance, pick, odds } = diceOf(seed);
  const some = (least, most, make) => Array.from({ length: least + chance.below(most - least + 1) }, make);
  const rooms = ["hall", "vault", "attic"].slice(0, pick([1, 2, 2, 3]));
  const things = ["bell", "horn"].slice(0, pick([0, 0, 1, 2]));
  const flags = ["red", "blue", "green", "gold"].slice(things.length, 4 - chance.below(2));
  const [hasDial, hasTimer] = [odds(0.4), odds(0.15)];

  /** Each gives a test, and a change with the one that takes it back. */
  const parts = [
    ...[...flags, ...flags].map((flag) => () => {
      const value = odds(0.75);
      return [pick([flag, `not ${flag}`]), { set: { [flag]: value } }, { set: { [flag]: !value } }];
    }),
    ...things.map((thing) => () => [
      pick([`has ${thing}`, `has ${thing}`, `not has ${thing}`, `${thing} in ${pick([...rooms, "nowhere"])}`]),
      { move: { [thing]: pick(["nowhere", "nowhere", "player", "here", pick(rooms)]) } },
      { move: { [thing]: pick(["player", pick(rooms)]) } },
    ]),
    ...rooms
      .slice(1)
      .map(() => () => [`here == ${pick(rooms)}`, { move: { player: pick(rooms) } }, { move: { player: "hall" } }]),
    ...some(+hasDial, 2 * +hasDial, () => () => [
      `dial ${pick(["==", "!=", "<"])} ${pick([1, 2])}`,
      { set: { dial: pick([1, 2, "dial + 1"]) } },
      { set: { dial: pick([0, "dial - 1"]) } },
    ]),
    ...some(+hasTimer, +hasTimer, () => () => [
      pick(["fuse.running", "not fuse.running"]),
      { start: "fuse" },
      { stop: "fuse" },
    ]),
  ];
  const when = (least, most) => {
    const tests = some(least, most, () => pick(parts)()[0]);
    return tests.length > 0 ? { when: tests.join(" and ") } : {};
  };
  const change = () => pick(parts)()[1];
  const rules = some(3, 6, () => {
    const [[, forth, back], guard] = [pick(parts)(), when(0, 2)];
    const extra = (probability) =>
      odds(probability) ? [odds(0.15) ? { random: [change(), { say: "No." }] } : change()] : [];
    const undoing = odds(0.35) ? [{ ...(odds(0.5) ? guard : when(0, 2)), do: [back, ...extra(0.2)] }] : [];
    return [{ ...guard, do: [forth, ...extra(0.4)] }, ...undoing];
  }).flat();
  const exitTo = (to) => pick([to, to, { to, one_way: true }, { to, ...when(1, 1) }]);

  return JSON.stringify({
    clew: 1,
    ...(things.length === 2 && odds(0.3) ? { carry_limit: 1 } : {}),
    vars: { ...Object.fromEntries(flags.map((flag) => [flag, false])), ...(hasDial ? { dial: { max: 2 } } : {}) },
    rooms: Object.fromEntries(
      rooms.map((room, at) => [room, rooms[at + 1] && odds(0.8) ? { exits: { north: exitTo(rooms[at + 1]) } } : {}]),
    ),
    things: Object.fromEntries(things.map((thing) => [thing, odds(0.7) ? { in: pick(rooms) } : {}])),
    timers: hasTimer ? { fuse: { turns: pick([2, 3]), running: false, do: [change()] } } : {},
    rules: [
      ...rules.map((rule, at) => ({ on: VERBS[at], ...rule })),
      ...some(1, 3, (_, at) => ({ on: ["pray", "sing", "hum"][at], ...when(1, 3), win: "Done." })),
    ],
    each_turn: odds(0.25) ? [{ ...when(1, 2), ...change() }] : [],
  });
}
