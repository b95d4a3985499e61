import { expect, test } from "vitest";
import { loadStory, prove } from "../../src/index.ts";

test.each([
  [
    "too few coins",
    "It could be won if gold did not run down.",
    `
vars: { gold: { start: 5, max: 5 } }
rooms:
  shop: { exits: { east: lane } }
  lane: { exits: { east: cliff } }
  cliff: {}
things:
  rope: {}
  hook: {}
rules:
  - { on: buy rope?, when: here == shop and gold >= 3, set: { gold: gold - 3 }, move: { rope: player } }
  - { on: buy hook?, when: here == shop and gold >= 3, set: { gold: gold - 3 }, move: { hook: player } }
  - { on: climb, when: here == cliff and has rope and has hook, win: Yes. }`,
  ],
  [
    "too short a timer",
    "It could be won if the timer closing did not run down.",
    `
timers:
  closing: { turns: 2, running: false, set: { gate.open: false, gate.locked: true } }
rooms:
  hut: { exits: { east: lane } }
  lane: { exits: { east: yard } }
  yard: { exits: { east: { to: road, door: gate } } }
  road: {}
things:
  gate: { locked: true }
  button: { in: hut, fixed: true }
rules:
  - { on: push button, set: { gate.locked: false, gate.open: true }, start: closing }
  - { after: arrive road, win: Yes. }`,
  ],
  [
    "too few hands",
    "It could be won if the player had more than 2 hands.",
    `
hands: 2
rooms:
  hall: { exits: { east: yard } }
  yard: { exits: { east: shrine } }
  shrine: {}
things:
  bell: { in: hall }
  book: { in: hall }
  candle: { in: yard }
rules:
  - { on: pray, when: here == shrine and has bell and has book and has candle, win: Yes. }`,
  ],
  [
    "a loss on the way",
    "It could be won if nothing on the way lost the game.",
    `
rooms:
  hall: { exits: { east: temple } }
  temple: { exits: { east: camp } }
  camp: {}
things:
  idol: { in: temple }
rules:
  - { after: take idol, lose: A boulder. }
  - { after: arrive camp, when: has idol, win: Yes. }`,
  ],
  [
    "too few points",
    "But the score can be at most 10.",
    `
rooms:
  hall: { exits: { east: yard } }
  yard: { exits: { east: shed } }
  shed: {}
things:
  ruby: { in: yard, score: 5 }
  pearl: { in: shed, score: 5 }
each_turn:
  - { when: score >= 15, win: Yes. }`,
  ],
  [
    "too small a range",
    "But rung can be at most 2.",
    `
vars: { rung: { max: 2 } }
rooms:
  hall: { exits: { east: yard } }
  yard: { exits: { up: tower } }
  tower: {}
things:
  bell: { in: tower, fixed: true }
rules:
  - { on: ring bell, set: { rung: rung + 1 } }
each_turn:
  - { when: rung == 3, win: Yes. }`,
  ],
  [
    "a scene that never ends",
    "calm is false for good",
    `
vars: { calm: false }
rooms:
  inn: { exits: { east: quay } }
  quay: { exits: { east: { to: ship, when: not during storm, else: Too rough. } } }
  ship: {}
scenes:
  storm: { ends: calm }
rules:
  - { after: arrive ship, win: Yes. }`,
  ],
  [
    "a hidden topic",
    "the topic gold of mabel is hidden",
    `
rooms:
  inn: { exits: { east: lane } }
  lane: { exits: { east: cave } }
  cave: {}
things:
  mabel:
    name: Mabel
    in: inn
    person: true
    topics:
      smugglers: { when: visited cave and has map, say: Hm., unlocks: [gold] }
      gold: { hidden: true, win: Yes. }
  map: {}`,
  ],
  [
    "a key that is scenery",
    "the brass key cannot be taken",
    `
rooms:
  hall: { exits: { north: { to: study, door: oak_door }, east: yard } }
  yard: {}
  study: {}
things:
  oak_door: { locked: true, key: brass_key }
  brass_key: { in: yard, scenery: true }
rules:
  - { after: arrive study, win: Yes. }`,
  ],
  [
    "a lamp that lies in the dark",
    "the lamp is in cellar, in the dark",
    `
rooms:
  shed: { exits: { down: cellar } }
  cellar: { dark: true, exits: { east: crypt } }
  crypt: { dark: true }
things:
  lamp: { in: cellar, switchable: true, light: self.on }
  locket: { in: crypt }
rules:
  - { after: take locket, win: Yes. }`,
  ],
  [
    "two keys behind each other's doors",
    "the brass key is in shed",
    `
rooms:
  hall: { exits: { east: yard, north: { to: study, door: oak_door } } }
  yard: { exits: { east: { to: shed, door: shed_door } } }
  study: {}
  shed: {}
things:
  oak_door: { locked: true, key: brass_key }
  shed_door: { locked: true, key: iron_key }
  brass_key: { in: shed }
  iron_key: { in: study }
rules:
  - { after: arrive study, win: Yes. }`,
  ],
  [
    "a theft in the next room",
    "As time passes in alley",
    `
rooms:
  hall: { exits: { east: alley } }
  alley: { exits: { east: bank } }
  bank: {}
things:
  purse: { in: player }
  thief: { in: alley, person: true }
  banker: { in: bank, person: true }
each_turn:
  - when: here == alley and has purse
    random:
      - { move: { purse: thief } }
      - Nothing.
rules:
  - { on: give purse to banker, win: Yes. }`,
  ],
  [
    "a pit",
    "there is no way on from pit.",
    `
rooms:
  hall: { exits: { east: yard, down: { to: pit, one_way: true } } }
  yard: {}
  pit: {}
things:
  letter: { in: hall }
  clerk: { in: yard, person: true }
  gem: { in: yard }
rules:
  - { after: take gem, win: Yes. }`,
  ],
  [
    "a torch that is never lit, beside a candle that is no help",
    "torch",
    `
rooms:
  shed: { exits: { down: cellar } }
  cellar: { dark: true, exits: { east: { to: shrine, when: has gem } } }
  shrine: {}
things:
  candle: { in: shrine, fixed: true, light: true }
  torch: { in: shed, state: { lit: false }, light: self.lit }
  gem: { in: cellar }
rules:
  - { after: arrive shrine, win: Yes. }`,
  ],
  [
    "a room that stays dark for want of power",
    "power is false",
    `
vars: { power: false }
rooms:
  hall: { exits: { down: cellar } }
  cellar: { dark: not power }
  attic: {}
things:
  chandelier: { in: attic, fixed: true, light: true }
  gem: { in: cellar }
  lever: { in: hall, fixed: true }
  fuse: {}
rules:
  - { on: pull lever, when: has fuse, set: { power: true } }
  - { after: take gem, win: Yes. }`,
  ],
  [
    "a loss just before the player is thrown out",
    "As time passes in museum",
    `
rooms: { street: { exits: { north: museum } }, museum: {} }
things: { ticket: { in: street }, statue: { in: museum, fixed: true } }
vars: { bell: false }
each_turn:
  - { when: bell and here == museum and has ticket, move: { ticket: nowhere }, say: The guard tears up your ticket. }
  - { when: bell and here == museum, move: { player: street }, set: { bell: false }, say: He throws you out. }
rules:
  - { on: touch statue, set: { bell: true } }
  - { on: pray, when: has ticket and here == museum, win: Yes. }`,
  ],
  [
    "a carry limit in a story that also counts hands",
    "carry more than 4 things",
    `
hands: 2
carry_limit: 4
rooms: { hall: {} }
things:
  sack: { worn: true, holdall: true }
  bell: { in: hall }
  book: { in: hall }
  candle: { in: hall }
  cup: { in: hall }
rules:
  - { on: pray, when: has bell and has book and has candle and has cup, win: Yes. }`,
  ],
  [
    "a door whose scenery key a rule hands over",
    "locked for good",
    `
rooms:
  hall: { exits: { north: { to: study, door: oak_door } } }
  study: {}
things:
  oak_door: { locked: true, key: brass_key }
  brass_key: { in: hall, scenery: true }
rules:
  - { on: take brass_key, move: { brass_key: player }, say: You prise it off its nail. }
  - { on: unlock oak_door, say: The key turns. }
  - { after: arrive study, win: Yes. }`,
  ],
])("the report names the cause of %s", (_, words, text) => {
  const { summary, deadEnds } = prove(loadStory(`clew: 1${text}`));
  expect([...summary, ...deadEnds.map(({ message }) => message)].join(" ")).toContain(words);
});
