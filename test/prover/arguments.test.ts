import { describe, expect, test } from "vitest";
import { loadStory, prove } from "../../src/index.ts";
import { compareWithOracle } from "./compare.ts";

const argued = (text) => prove(loadStory(`clew: 1\n${text}`), { only: "arguments" });
const CLEAN = { winnable: true, complete: true, deadEnds: [], open: [] };
const fatalMoves = ({ deadEnds }) => deadEnds.map(({ commands }) => commands.at(-1));

/** Each story is fair as it stands, and has a dead end once the text in brackets is left out. */
const STORIES = {
  "a gift is progress, unless it has another use": [
    /^give cake to cook/,
    `vars: { fed: false }
rooms: { hall: { exits: { north: { to: yard, when: fed } } }, yard: { rules: [{ on: pray, win: Amen. }] } }
things: { cake: { in: hall }, guard: { in: hall, person: true }, cook: { in: hall, person: true } }
rules:
  - { on: give cake to guard, move: { cake: nowhere }, set: { fed: true } }
  - { on: give cake to cook, «when: fed,» move: { cake: nowhere } }`,
  ],
  "a spare thing is a choice, and the last one is not": [
    /^eat /,
    `rooms: { hall: { exits: { north: yard } }, yard: {} }
things: { pear: { in: hall }, plum: { in: yard }, horse: { in: yard, person: true } }
rules:
  - { on: eat pear, when: has pear «and plum not in nowhere», move: { pear: nowhere } }
  - { on: eat plum, when: has plum and pear not in nowhere, move: { plum: nowhere } }
  - { on: [give pear to horse, give plum to horse], win: Fed. }`,
  ],
  "a chute is a cut, whatever is carried down it and in whatever bag": [
    /down/,
    `rooms:
  top: { exits: { down: { to: pit, one_way: true «, when: has pick» } } }
  pit: { rules: [{ on: dig, when: has pick, win: Out. }] }
things: { pick: { in: top }, bag: { in: top, container: true, open: true }, stone: { in: top } }`,
  ],
  "coins are counted": [
    /^buy/,
    `vars: { coins: { start: 3, max: 3 } }
rooms: { shop: {} }
things: { rope: {}, sweet: {} }
rules:
  - { on: buy rope?, when: coins >= 2 and rope in nowhere, set: { coins: coins - 2 }, move: { rope: player } }
  - { on: buy sweet?, when: coins >= 1 «and sweet in nowhere», set: { coins: coins - 1 }, move: { sweet: player } }
  - { on: climb rope, win: Up. }`,
  ],
  "a guard on a round can be waited out": [
    /^trip/,
    `vars: { fallen: false }
rooms:
  hall: { exits: { north: { to: vault, when: guard not in hall }, east: porch } }
  porch: {}
  vault: { rules: [{ on: pray, win: Amen. }] }
things: { guard: { in: hall, person: true } }
rules: [{ on: trip guard, «when: guard in porch,» set: { fallen: true } }]
each_turn:
  - { when: not fallen, first: [{ when: guard in hall, move: { guard: porch } }, { move: { guard: hall } }] }`,
  ],
  "a thing dropped in the dark can be fetched with the lamp": [
    /^drop lamp/,
    `rooms:
  hall: { exits: { down: cellar }, rules: [{ on: pay, when: has coin and has ring, win: Paid. }] }
  cellar: { dark: true }
things:
  coin: { in: hall }
  ring: { in: cellar }
  lamp: { in: hall, light: lamp.lit, state: { lit: false }, rules: [{ on: rub, set: { lamp.lit: true } }] }
rules: [«{ on: drop lamp, when: here.dark, say: No. }»]`,
  ],
  "a fuse leaves time from wherever it is lit": [
    /^pull/,
    `timers: { fuse: { turns: 4, running: false, lose: Boom. } }
vars: { blown: false }
rooms:
  deep: { exits: { up: mid } }
  mid: { exits: { up: near } }
  near: { exits: { up: ledge } }
  ledge: { exits: { up: { to: out, when: blown } } }
  out: { rules: [{ after: arrive, win: Clear. }] }
rules: [{ on: pull, «when: player in near,» once: true, start: fuse, set: { blown: true } }]`,
  ],
  "a chute is a cut at every turn of the tide": [
    /down/,
    `vars: { tide: { max: 3 } }
rooms:
  top: { exits: { east: sands, down: { to: pit, one_way: true «, when: has pick» } } }
  sands: {}
  pit: { rules: [{ on: dig, when: has pick and tide == 2, win: Out. }] }
things: { pick: { in: sands }, bag: { in: top, container: true } }
each_turn:
  - first: [{ when: tide == 3, set: { tide: 0 } }, { set: { tide: tide + 1 } }]
  - { when: tide == 3 and player in sands, move: { player: top } }`,
  ],
  "a door that is held for a few turns can be opened again": [
    /^wait/,
    `timers: { held: { turns: 4, running: false, say: Thud. } }
rooms:
  hall: { exits: { east: { to: vault, when: held.running }, west: yard }, rules: [{ on: pay, when: has gold, win: Paid. }] }
  yard: {}
  vault: { exits: { west: { to: hall, when: «true or »held.running } } }
things: { gold: { in: vault }, plate: { in: hall, fixed: true } }
rules: [{ on: push plate, start: held }]`,
  ],
  "a follower is progress, though it follows everywhere": [
    /^eat/,
    `vars: { tame: false }
rooms: { hall: { exits: { north: yard } }, yard: { exits: { north: field } }, field: {} }
things: { bone: { in: hall, edible: true }, dog: { in: yard, person: true, follows: tame } }
rules:
  - { on: give bone to dog, move: { bone: nowhere }, set: { tame: true } }
  «- { on: eat bone, say: No. }»
  - { on: dig, when: dog in field and player in field, win: Found. }`,
  ],
  "what is poured away can be fetched again, from either of two vessels": [
    /^(pour|drink)/,
    `liquids: { water: {} }
rooms: { hall: { exits: { north: yard } }, yard: {} }
things:
  jug: { in: hall, vessel: water }
  cup: { in: player, vessel: true, droppable: false }
  well: { in: yard, fixed: true «, source_of: water» }
  rose: { in: hall, fixed: true }
rules: [{ after: pour water on rose, win: It blooms. }]`,
  ],
  "hands and a holdall change nothing": [
    /^eat/,
    `hands: 3
rooms: { hall: { exits: { north: yard } }, yard: { rules: [{ on: feast, when: has pie and has fig, win: Fed. }] } }
things: { bag: { in: player, holdall: true }, pie: { in: hall, edible: true }, fig: { in: hall }, nut: { in: yard } }
rules: [«{ on: eat pie, say: Later. }»]`,
  ],
};

describe.each(Object.entries(STORIES))("%s", (_, [fatal, text]) => {
  const [fair, flawed] = [text.replace(/[«»]/g, ""), text.replace(/«.*»/, "")];
  test("the arguments alone prove it", () => expect(argued(fair)).toMatchObject(CLEAN));
  test("and find the slip", () => expect(fatalMoves(argued(flawed))).toContainEqual(expect.stringMatching(fatal)));
  test("as the plain search does", () => {
    const kinds = [fair, flawed].map((story) => compareWithOracle(`clew: 1\n${story}`, 5000));
    expect(kinds).toEqual(["clean", "dead end"].map((kind) => ({ kind, faults: [] })));
  });
});

const crossing = (limit) => `carry_limit: ${limit}
rooms:
  bank: { exits: { north: { to: isle, when: has oar and has map } } }
  isle: { exits: { south: { to: bank, when: has oar and has map } }, rules: [{ on: pray, when: has bell, win: Done. }] }
things: { oar: { in: bank }, map: { in: bank }, bell: { in: isle } }`;

test("a carry limit with room to ferry things is proved to change nothing, and a tighter one is not assumed to", () => {
  expect(argued(crossing(3))).toMatchObject(CLEAN);
  const tight = argued(crossing(2));
  expect(tight).toMatchObject({ complete: false, open: [{ message: expect.stringContaining("carry limit") }] });
});

test("a move that is neither shown safe nor found fatal is open, with its line", () => {
  const proof = argued(`vars: { wound: false }
rooms: { hall: {} }
rules:
  - { on: spin, when: not wound, set: { wound: true }, run: spin }
  - { on: rest, win: Done. }`);
  expect(proof).toMatchObject({ complete: false, deadEnds: [], open: [{ line: 5 }] });
  expect(proof.summary.join(" ")).toContain("1 is open: line 5");
});

test("the library's verbs are not known by name: one that destroys its noun is seen to", () => {
  const story = loadStory(`clew: 1
rooms: { hall: {} }
things: { coin: { in: hall } }
rules: [{ on: pay, when: has coin, win: Paid. }, { after: taste $x, move: { x: nowhere } }]`);
  expect(fatalMoves(prove(story))).toEqual(["taste coin"]);
});

test("a suit that is always worn outside is known to be, wherever a lift goes", () => {
  const proof = argued(`vars: { stop: { place: lock }, turned: false }
rooms:
  lock: { exits: { east: { to: hull, when: suit.worn }, north: { to: lift, one_way: true } } }
  lift: { exits: { south: { to: stop } } }
  hull: { exits: { east: mast } }
  mast: {}
things: { suit: { in: lift, wearable: true }, bell: { in: [lock, lift], scenery: true } }
rules:
  - { on: ring bell, when: player in lock, set: { stop: here } }
  - { on: [remove suit, drop suit], when: player in hull or player in mast, say: No. }
  - { on: turn, when: player in mast, set: { turned: true } }
  - { on: listen, when: turned and player in lock, win: Heard. }`);
  expect(proof).toMatchObject(CLEAN);
});

test("one of several alike things can be given, though GIVE is also a meta word", () => {
  const story = `kinds: { penny: {} }
rooms: { tent: {} }
things: { pennies: { kind: penny, count: 2, in: player }, seer: { in: tent, person: true } }
rules: [{ on: give $x:penny to seer, win: Told. }]`;
  expect(argued(story)).toMatchObject(CLEAN);
});

test("a move that is fatal in two ways is reported for each", () => {
  const { deadEnds } = argued(`vars: { dusk: false }
rooms:
  isle: { exits: { south: { to: quay, one_way: true } } }
  quay: { exits: { north: { to: isle, one_way: true, when: has oar and not dusk } } }
things: { oar: { in: isle }, bell: { in: isle }, pin: { in: isle } }
rules:
  - { after: arrive quay, when: has bell, set: { dusk: true } }
  - { on: ring, when: player in quay and has bell and has pin and has oar, win: Dong. }`);
  expect(deadEnds.map(({ line }) => line).sort()).toEqual([4, 8]);
});

test("each edible thing is to blame for its own loss", () => {
  const { deadEnds } = argued(`rooms: { hall: {} }
things:
  egg: { in: hall, edible: true }
  apple: { in: hall, edible: true }
rules: [{ on: throw apple, win: Splat. }]`);
  expect(deadEnds).toMatchObject([{ line: 5, commands: expect.arrayContaining(["eat apple"]) }]);
});

test("the parts of a thing that is never seen do not count as seen", () => {
  const { summary } = argued(`rooms: { hall: {}, attic: {} }
things: { coin: { in: hall }, box: { in: attic, details: { hinge: Rusty. } }, lid: { part_of: box } }
rules: [{ on: pray, when: player in attic, win: Amen. }]`);
  expect(summary).toContain("A player can reach 1 of 2 rooms and see 1 of 2 things.");
});

test("a report names no variable that the library keeps for itself", () => {
  const { deadEnds } = argued(`rooms: { hall: {} }
things: { cage: { in: hall, enterable: true, container: true } }
rules:
  - { on: exit cage, say: The bars hold. }
  - { on: pray, when: player not in cage, win: Amen. }`);
  expect(deadEnds.map(({ message }) => message)).toEqual([expect.stringMatching(/: the player is inside the cage\.$/)]);
});

test("a fatal move is not also open because a lamp may have burnt out before it", () => {
  const story = loadStory(`clew: 1
vars: { slept: false }
rooms: { hall: { exits: { north: den } }, den: { exits: { east: { to: cave, one_way: true } } }, cave: { dark: true } }
things:
  coin: { in: cave }
  closet: { in: den, enterable: true }
  torch: { in: player, droppable: false, switchable: true, light: self.on, fuel: 2 }
rules:
  - { on: sleep, when: player in closet, set: { slept: true } }
  - { on: pray, when: player in cave and slept and has coin, win: Amen. }`);
  expect(prove(story)).toMatchObject({ complete: true, open: [] });
});

test("a treasure hunt is proved, though its bag has a capacity and it is won as the turn passes", () => {
  const gems = ["jet", "jade", "opal", "ruby", "onyx"];
  const proof = argued(`carry_limit: 4
rooms: { shop: { exits: { north: vault } }, vault: {} }
things: { sack: { in: shop, container: true, capacity: 2 }, ${gems.map((gem) => `${gem}: { in: vault }`).join(", ")},
  tray: { in: shop, fixed: true, container: true } }
each_turn: [{ when: ${gems.map((gem) => `${gem} in tray`).join(" and ")}, win: Done. }]`);
  expect(proof).toMatchObject(CLEAN);
});

test("rules that run each other leave their move open, in a story whose outline is needed", () => {
  const proof = argued(`vars: { wound: false, lit: false }
rooms: { hall: { exits: { north: { to: loft, when: lit } } }, loft: { rules: [{ on: rest, when: lit, win: Done. }] } }
rules:
  - { on: spin, when: not wound, set: { wound: true }, run: spin }
  - { on: flick, when: here == hall, set: { lit: not lit } }`);
  expect(proof).toMatchObject({ winnable: true, deadEnds: [], open: [{ line: 5 }] });
});

test("a race that can be called off is proved only if it can also be run, since two moves together may force it", () => {
  const race = (turns) => `vars: { burnt: false, broken: false, lit: false, wound: { max: 4 } }
rooms: { hall: {} }
timers: { fuse: { turns: ${turns}, running: false, lose: Boom. } }
rules:
  - { on: ring, when: not lit, set: { lit: true }, start: fuse }
  - { on: snuff, when: lit, set: { lit: false, wound: 0 }, stop: fuse }
  - { on: crank, when: lit, set: { wound: wound + 1 } }
  - { on: toot, when: wound == 4, win: Done. }
  - { on: kindle, set: { burnt: true } }
  - { on: slam, set: { broken: true } }
  - { on: pray, when: not burnt or not broken, win: Done. }`;
  expect(argued(race(9))).toMatchObject(CLEAN);
  expect(argued(race(3))).toMatchObject({ complete: false, open: [{ message: expect.stringContaining('"fuse"') }] });
});

test("a diver who can always come up for air is proved safe, though no one dive wins", () => {
  const proof = argued(`timers: { air: { turns: 7, running: false, lose: Drowned. } }
rooms:
  boat: { exits: { down: { to: reef, start: air } }, rules: [{ on: pray, when: has pearl and has coin, win: Rich. }] }
  reef: { exits: { up: { to: boat, stop: air }, east: wreck } }
  wreck: { exits: { east: hold } }
  hold: {}
things: { pearl: { in: wreck }, coin: { in: hold } }`);
  expect(proof).toMatchObject(CLEAN);
});

test("a timer that runs from the start, and may ring harmlessly, is judged when it is started again", () => {
  const proof = argued(`vars: { blasted: false }
timers: { gas: { turns: 3, do: { when: blasted, lose: Choked. } } }
rooms:
  yard: { exits: { down: mine }, rules: [{ on: pray, win: Done. }] }
  mine: { exits: { north: drift } }
  drift: { exits: { north: seam } }
  seam: { rules: [{ on: blast, when: not blasted, set: { blasted: true }, start: gas }] }`);
  expect(proof.deadEnds.map(({ commands }) => commands.at(-1))).toEqual(["blast"]);
});
