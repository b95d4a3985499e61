import { expect, test } from "vitest";
import { loadStory, prove } from "../../src/index.ts";

const METHODS = [undefined, "arguments", "sets"];
const proofOf = (text, only?) => prove(loadStory(`clew: 1${text}`), { only });
const blamedIn = (text, only) =>
  proofOf(text, only).deadEnds.map(({ line }) => `clew: 1${text}`.split("\n")[line - 1].trim());
const clocksIn = (text) => proofOf(text).deadEnds.flatMap(({ clock }) => clock ?? []);

test.each(METHODS)("harm that time does is not hidden by a tide that acts in every turn (%s)", (only) => {
  const text = `
rooms: { beach: { exits: { north: cave } }, cave: { exits: { north: grotto } }, grotto: {} }
vars: { tide: { max: 7 }, pearl: false, lit: false, scared: false }
each_turn:
  - { when: tide == 7, set: { tide: 0 }, else: { set: { tide: tide + 1 } } }
  - { when: tide == 7 and here != beach, lose: Drowned. }
  - { when: tide == 5 and here == grotto and lit, set: { scared: true } }
rules:
  - { on: shine, when: here == beach, set: { lit: not lit } }
  - { on: dive, when: here == grotto, set: { pearl: true } }
  - { on: pray, when: here == beach and pearl and not scared, win: Done. }`;
  expect(blamedIn(text, only).join()).toContain("scared: true");
});

test.each(METHODS)("each of two rules that answer one command takes its own blame (%s)", (only) => {
  const text = `
vars: { mana: { start: 3, max: 3 }, frozen: false, lit: false, a: { max: 5 }, b: { max: 5 } }
rooms:
  hall:
    rules:
      - { on: [cast frost, cast fire], when: mana > 0, set: { mana: mana - 1 }, continue: true, else: No mana. }
rules:
  - { on: cast frost, set: { frozen: true } }
  - { on: cast fire, set: { lit: true } }
  - { on: crank, when: not frozen, set: { a: a + 1 } }
  - { on: spin, when: not frozen, set: { b: b + 1 } }
  - { on: reset, when: not frozen, set: { a: 0, b: 0 } }
  - { on: pray, when: lit and frozen and (a != 4 or b != 4), win: Done. }`;
  expect(blamedIn(text, only)).toEqual([expect.stringContaining("mana - 1"), expect.stringContaining("frozen: true")]);
});

test.each(METHODS)("no command is blamed for two harms that time does at once (%s)", (only) => {
  const text = `
rooms: { hall: {} }
things: { bread: { in: hall, fixed: true }, cheese: { in: hall, fixed: true } }
vars: { hour: { max: 3 }, rung: false, sung: false, shut: false }
each_turn:
  - { when: hour == 3 and not shut, move: { bread: nowhere } }
  - { when: hour == 3 and not shut, move: { cheese: nowhere } }
  - { when: hour == 3, set: { hour: 0 }, else: { set: { hour: hour + 1 } } }
rules:
  - { on: ring, set: { rung: true } }
  - { on: sing, set: { sung: true } }
  - { on: shoo, set: { shut: true } }
  - { on: dine, when: rung and sung and bread in hall and cheese in hall, win: Done. }`;
  expect(blamedIn(text, only)).toEqual([expect.stringContaining("bread: nowhere")]);
});

test("of two counts that one block moves on, the one that strands the player is named", () => {
  expect(
    clocksIn(`
rooms: { hall: { exits: { north: hill } }, hill: {} }
vars: { tired: { max: 20 }, hour: { max: 20 } }
each_turn:
  - set: { tired: tired + 1, hour: hour + 1 }
rules:
  - { on: rest, set: { tired: 0 } }
  - { on: climb, when: here == hill and tired < 15 and hour < 8, win: Done. }`),
  ).toEqual(["hour"]);
});

test.each([
  [
    "a theft",
    [],
    `
rooms:
  a: { exits: { north: b } }
  b: { dark: true }
things:
  lamp: { in: player, droppable: false, fuel: 30, switched_on: true, light: self.on }
  gem: { in: b, fixed: true }
  key: { in: player, droppable: false }
each_turn:
  - { when: has key, random: [{ say: A magpie steals the key., move: { key: nowhere } }, { weight: 9, say: Quiet. }] }
rules:
  - { on: wind lamp, set: { lamp.fuel: 30 } }
  - { on: touch gem, when: has key, win: Yes. }`,
  ],
  [
    "a timer",
    ["closing"],
    `
vars: { shut: false }
rooms:
  a: { exits: { north: b } }
  b: { dark: true }
things:
  lamp: { in: player, droppable: false, fuel: 30, switched_on: true, light: self.on }
  gem: { in: b, fixed: true }
timers: { closing: { turns: 5, say: The shop shuts., set: { shut: true } } }
rules:
  - { on: wind lamp, set: { lamp.fuel: 30 } }
  - { on: touch gem, when: not shut, win: Yes. }`,
  ],
])("a lamp that can always be wound is not blamed for %s", (_, clocks, text) => {
  expect(clocksIn(text)).toEqual(clocks);
});

test("each of two fuels is reported at the point where it strands the player itself", () => {
  const { deadEnds, complete } = proofOf(`
rooms: { hall: { exits: { down: cellar } }, cellar: { dark: true } }
things:
  lamp: { in: player, fuel: 30, switched_on: true, light: self.on }
  ticket: { in: cellar }
  ferry: { in: hall, fixed: true }
vars: { z: false }
timers:
  sailing: { turns: 8, move: { ferry: nowhere } }
rules:
  - { on: wind lamp, set: { lamp.fuel: 30 } }
  - { on: sail, when: has ticket and sees ferry, win: Done. }`);
  expect(complete).toBe(true);
  expect(deadEnds.find(({ clock }) => clock === "lamp.fuel").message).toMatch(/once lamp.fuel is [01]\./);
});

test("a timer that has been made harmless takes nothing from the turns to spare", () => {
  expect(
    proofOf(`
vars: { defused: false }
timers:
  bomb: { turns: 4, when: not defused, lose: Boom. }
rooms:
  a: { exits: { north: { to: b, when: defused } } }
  b: { exits: { north: c } }
  c: { exits: { north: d } }
  d: { rules: [{ on: ring bell, win: Yes. }] }
rules:
  - { on: cut wire, set: { defused: true } }`).timers,
  ).toEqual([{ id: "bomb", turnsToSpare: 3 }]);
});
