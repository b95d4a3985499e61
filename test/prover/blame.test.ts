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
  expect(deadEnds.find(({ clock }) => clock === "lamp.fuel").message).toMatch(/since lamp.fuel is [01]\./);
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

test("a fuel is not said to be too low while the player waits for another count", () => {
  const { deadEnds } = proofOf(`
rooms: { hut: { exits: { north: quay } }, quay: {} }
things: { lamp: { in: player, droppable: false, fuel: 16, light: self.on } }
vars: { hour: { max: 30 }, lit: false }
each_turn:
  - set: { hour: hour + 1 }
rules:
  - { on: switch off lamp, say: It will not go out. }
  - { on: signal, when: here == quay and lamp.on and hour >= 10 and hour < 25, win: Away. }`);
  expect(deadEnds.find(({ clock }) => clock === "lamp.fuel").message).toContain("lamp.fuel is 1.");
});

test("a move that spills a listed fuel is listed too", () => {
  expect(
    blamedIn(
      `
rooms: { hall: { exits: { down: cellar } }, cellar: { dark: true } }
things:
  lamp: { in: player, droppable: false, fuel: 30, switched_on: true, light: self.on }
  gem: { in: cellar, fixed: true }
vars: { z: false }
rules:
  - { on: shake lamp, say: The oil spills., set: { lamp.fuel: 0, lamp.on: false } }
  - { on: touch gem, win: Yes. }`,
      "arguments",
    ).join(),
  ).toContain("shake lamp");
});

test("a count is not named as a fuel when the block that raises it does harm by something else", () => {
  expect(
    clocksIn(`
rooms: { hall: { exits: { north: hill, east: swamp } }, hill: {}, swamp: {} }
vars: { mud: { max: 20 }, wet: false }
each_turn:
  - { when: here == swamp, set: { mud: mud + 1, wet: true } }
rules:
  - { on: wash, set: { mud: 0 } }
  - { on: climb, when: here == hill and mud < 15 and not wet, win: Done. }`),
  ).toEqual([]);
});

test.each(METHODS)("a rule that hears of a harmless meal takes the blame for what it does itself (%s)", (only) => {
  expect(
    blamedIn(
      `
vars: { shut: false, gone: false, n: { max: 7 } }
rooms:
  quay: { exits: { north: { to: yard, when: not shut }, east: { to: isle, when: not gone } } }
  yard: { exits: { south: { to: quay, when: not shut } } }
  isle: { exits: { west: { to: quay, when: not gone } } }
things: { cake: { in: player, edible: true } }
rules:
  - { after: eat cake, set: { shut: true } }
  - { on: bribe, when: here == isle and has cake, win: Done. }
  - { on: maroon, when: here == isle and has cake, set: { gone: true } }
  - { on: [drop cake], say: No. }
  - { on: pray, when: here == quay, win: Done. }`,
      only,
    )[0],
  ).toContain("shut: true");
});

test.each([
  [
    "by its place",
    `
hands: 1
rooms: { hall: {} }
things: { sack: { worn: true, holdall: true }, pole: { in: hall }, egg: {}, nest: { in: hall, fixed: true } }
vars: { falling: { max: 2 }, good: false, poked: false }
each_turn:
  - { when: falling == 1 and egg in hall, move: { egg: nowhere } }
  - { set: { falling: falling - 1 } }
rules:
  - { on: poke nest, when: pole.place == player and not poked, move: { egg: hall }, set: { falling: 2, poked: true } }
  - { after: take egg, when: pole.place == sack and falling == 1, set: { good: true } }
  - { on: [drop egg, put egg in $x], say: No. }
  - { on: pray, when: good or not poked, win: Done. }`,
  ],
  [
    "where PUT is refused",
    `
hands: 1
rooms: { hall: {} }
things: { sack: { worn: true, holdall: true }, pole: { in: hall }, egg: {}, nest: { in: hall, fixed: true } }
vars: { falling: false, good: false, poked: false }
rules:
  - { on: any, except: [take egg], when: falling, say: Catch the egg first! }
  - { on: poke nest, when: pole in player and not poked, move: { egg: hall }, set: { falling: true, poked: true } }
  - { after: take egg, when: falling and pole in sack, set: { good: true } }
  - { after: take egg, set: { falling: false } }
  - { on: pray, when: good or not poked, win: Done. }`,
  ],
])("a win that tests a stowed thing %s is not ruled out", (_, text) => {
  const routes = proofOf(text, "sets").deadEnds.map(({ commands }) => commands.join());
  expect(routes).not.toEqual([]);
  expect(routes).not.toContain("take pole,poke nest");
});

test.each([
  [
    "a second rule with the same effect",
    "here == cliff",
    `
vars: { a: false, b: false }
rooms:
  hall: { exits: { down: well, east: yard } }
  well: {}
  yard: { exits: { east: { to: cliff, when: a and b } } }
  cliff: {}
things: { key: { in: hall } }
rules:
  - { on: crank, when: here == yard, set: { a: true } }
  - { on: prime, when: here == yard, set: { b: true } }
  - { on: throw key, when: here == well, move: { key: nowhere } }
  - { on: throw key, when: here == cliff, move: { key: nowhere } }
  - { on: pray, when: has key and here == hall, win: Done. }`,
  ],
  [
    "a second block with the same effect",
    "key in beach",
    `
vars: { a: false, b: false }
rooms:
  hall: { exits: { down: pen, east: yard } }
  pen: {}
  yard: { exits: { east: { to: beach, when: a and b } } }
  beach: {}
things: { key: { in: hall } }
each_turn:
  - { when: key in pen, move: { key: nowhere }, say: The goat eats it. }
  - { when: key in beach, move: { key: nowhere }, say: A wave takes it. }
rules:
  - { on: crank, when: here == yard, set: { a: true } }
  - { on: prime, when: here == yard, set: { b: true } }
  - { on: pray, when: has key and here == hall, win: Done. }`,
  ],
  [
    "a pit whose only way out is fatal",
    "to: pit",
    `
rooms:
  hall: { exits: { down: { to: pit, one_way: true }, north: vault } }
  pit: {}
  vault: {}
things: { ring: { in: player, droppable: false } }
rules:
  - { on: wish, when: has ring, move: { ring: nowhere, player: hall } }
  - { on: pray, when: has ring and here == vault, win: Done. }`,
  ],
  [
    "a move that is fatal after another opening",
    "smash dial",
    `
vars: { swapped: false, red: false, blue: false, smashed: false }
intro: { random: [ { set: { swapped: false } }, { set: { swapped: true } } ] }
rooms: { hall: { exits: { north: vault } }, vault: {} }
rules:
  - { on: snip, when: not blue, set: { red: true } }
  - { on: yank, when: not red, set: { blue: true } }
  - { on: smash dial, when: here == vault and swapped, set: { smashed: true } }
  - { on: pray, when: not smashed and (red and not swapped or blue and swapped), win: Done. }`,
  ],
  [
    "a move after one that passes through a listed value",
    "slam",
    `
vars: { gun: { values: [loaded, smoking, spent] }, shut: false }
rooms: { hall: { exits: { north: { to: cave, when: gate.hit } } }, cave: { exits: { north: { to: vault, when: not shut }, east: den } }, den: {}, vault: {} }
things: { gate: { in: hall, fixed: true, state: { hit: false } }, crow: { in: hall, fixed: true, state: { hit: false } } }
each_turn:
  - { when: gun == smoking, set: { gun: spent } }
rules:
  - { on: shoot $x, when: gun == loaded, set: { gun: smoking, x.hit: true } }
  - { on: slam, when: here == den, set: { shut: true } }
  - { on: pray, when: here == vault and not crow.hit, win: Done. }`,
  ],
  [
    "a choice that leads to a lost opening",
    "gamble",
    `
vars: { poor: false, fed: false, shod: false }
intro: { random: [ { set: { poor: false } }, { set: { poor: true } } ] }
rooms: { hall: { exits: { north: vault } }, vault: {} }
rules:
  - { on: dine, when: not (poor and shod), set: { fed: true } }
  - { on: shoe, when: not (poor and fed), set: { shod: true } }
  - { on: gamble, when: here == vault and not fed and not shod, set: { poor: true } }
  - { on: pray, when: fed and shod, win: Done. }`,
  ],
])("one listed cause does not excuse %s", (_, source, text) => {
  expect(blamedIn(text).join()).toContain(source);
  if (proofOf(text, "arguments").complete) expect(blamedIn(text, "arguments").join()).toContain(source);
});
