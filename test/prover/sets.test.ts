import { expect, test } from "vitest";
import { loadStory, prove } from "../../src/index.ts";

const bySets = (text) => prove(loadStory(`clew: 1\n${text}`), { only: "sets" });
const CLEAN = { winnable: true, complete: true, deadEnds: [], open: [] };
const fatalMoves = ({ deadEnds }) => deadEnds.map(({ commands }) => commands.at(-1));

test("a state that wins only by putting a thing down is no dead end", () => {
  const proof = bySets(`rooms:
  yard: { exits: { north: { to: loft, when: not has anvil } } }
  loft: { rules: [{ on: rest, win: Done. }] }
things: { anvil: { in: yard } }`);
  expect(proof).toMatchObject(CLEAN);
});

test("an order that full hands cut short is no reason to doubt the limit", () => {
  const proof = bySets(`hands: 2
rooms: { yard: { exits: { north: shed } }, shed: { rules: [{ on: dig, when: has spade, win: Done. }] } }
things: { spade: { in: yard }, rake: { in: yard }, hoe: { in: shed }, robot: { in: yard, person: true, obeys: true } }`);
  expect(proof).toMatchObject(CLEAN);
});

test("a limit that does leave a player stuck is not proved harmless", () => {
  const proof = bySets(`hands: 1
rooms: { yard: { rules: [{ on: dig, when: has spade, win: Done. }] } }
things: { spade: { in: yard }, burr: { in: yard, droppable: false } }`);
  expect(fatalMoves(proof)).toEqual(["take burr"]);
});

test("a short cut that the win takes is fatal to a player who takes it sooner, with no time to go back", () => {
  const proof = bySets(`timers: { dawn: { turns: 8, lose: Dawn. } }
vars: { done: false }
rooms:
  gate: { exits: { north: yard } }
  yard: { exits: { north: lane, east: { to: chapel, one_way: true } } }
  lane: { exits: { north: chapel } }
  chapel: { rules: [{ on: work, set: { done: true } }, { on: pray, when: done and has gem, win: In time. }] }
things: { gem: { in: yard } }`);
  expect(proof.deadEnds.map(({ commands }) => commands)).toContainEqual(["go north", "go east"]);
});

test("a lamp strands a player who has locked the door to the oil", () => {
  const proof = bySets(`rooms:
  shed: { exits: { down: { to: mine, door: gate } } }
  mine: { dark: true, rules: [{ on: dig, when: sees seam, win: Done. }] }
things:
  lamp: { in: player, droppable: false, fuel: 30, light: self.on, rules: [{ on: fill, when: here == shed, set: { self.fuel: 30 } }] }
  seam: { in: mine, fixed: true }
  gate: { locked: true, key: key }
  key: { in: player, droppable: false }`);
  expect(proof.deadEnds).toContainEqual(expect.objectContaining({ clock: "lamp.fuel" }));
  expect(proof.complete).toBe(true);
});

test("so does one that is left to burn out in the dark", () => {
  const proof = bySets(`rooms:
  shed: { exits: { down: mine } }
  mine: { dark: true, rules: [{ on: dig, when: sees seam, win: Done. }] }
things:
  lamp: { in: player, fuel: 30, light: self.on, rules: [{ on: fill, when: here == shed, set: { self.fuel: 30 } }] }
  seam: { in: mine, fixed: true }`);
  const { commands } = proof.deadEnds.find(({ clock }) => clock === "lamp.fuel");
  expect(commands.filter((command) => command !== "wait").at(-1)).toBe("drop lamp");
  expect(proof.complete).toBe(true);
});

const socketStory = (more) => `${more}
rooms:
  yard: { rules: [{ on: dig, when: fuse in box, win: Done. }] }
things:
  box: { in: yard, fixed: true, container: true, capacity: 1 }
  fuse: { in: yard }
  boot: { in: yard }
  can: { in: yard }`;

test("a red herring that can be taken out of a socket is no dead end", () => {
  expect(bySets(socketStory(""))).toMatchObject(CLEAN);
});

test("one that sticks in it is", () => {
  const proof = bySets(socketStory("rules: [{ on: take boot, when: boot in box, say: It is stuck. }]"));
  expect(fatalMoves(proof)).toEqual(["put boot in box"]);
  expect(proof.complete).toBe(true);
});

test.each(["", "{ on: pry box, run: take boot }, { on: kick box, run: take can }"])(
  "so is one that leaves no hand free to take it out, with the rules [%s]",
  (rules) => {
    const proof = bySets(socketStory(`hands: 1\nrules: [{ on: drop fuse, say: It clings. }, ${rules}]`));
    expect(proof.deadEnds).not.toEqual([]);
  },
);

test("so is one that takes too long to get out", () => {
  const proof = bySets(
    socketStory(`timers: { dawn: { turns: 12, lose: Dawn. } }
vars: { cranks: { max: 11 } }
rules:
  - { on: crank, set: { cranks: cranks + 1 } }
  - { on: take boot, when: boot in box and cranks < 11, say: It is stuck. }
  - { on: put fuse in box, when: cranks == 5, say: The crank is in the way. }`),
  );
  expect(fatalMoves(proof)).toContain("put boot in box");
});

test("so is one that comes out only with an alarm", () => {
  const proof = bySets(
    socketStory(`vars: { alarm: false, tide: false }
each_turn: [{ set: { tide: not tide } }]
rules:
  - { on: shout, set: { alarm: true } }
  - { on: put fuse in box, when: alarm or tide, say: Not now. }
  - { on: take boot, when: boot in box, say: It is stuck. }
  - { on: pull boot, move: { boot: player }, run: shout }`),
  );
  expect(fatalMoves(proof)).toContain("put boot in box");
});

test("a timer that a win has to wait for takes the blame for each step that wastes it", () => {
  const { complete, deadEnds } = bySets(`vars: { thawed: false }
timers: { thaw: { turns: 5, running: false, set: { thawed: true } } }
rooms:
  cellar: { exits: { up: hall }, rules: [{ on: kindle, when: not thawed and not thaw.running, start: thaw }] }
  hall: { exits: { north: pond, east: den, west: loft } }
  pond: { rules: [{ on: chip, when: thaw.running, move: { ruby: player } }] }
  den: {}
  loft: { rules: [{ on: pray, when: thawed and has ruby, win: Done. }] }
things: { ruby: { droppable: false } }`);
  expect(deadEnds.map(({ clock }) => clock)).toEqual(["thaw"]);
  expect(complete).toBe(true);
});

test("what was never in reach is not said to be lost with the money", () => {
  const { deadEnds } = bySets(`vars: { purse: { start: 2, max: 2 } }
rooms: { shop: {} }
things: { figs: {} }
rules:
  - { on: gamble, set: { purse: 0 } }
  - { on: haggle, when: purse == 2, move: { figs: player } }
  - { on: beg, when: has figs, set: { purse: 2 } }
  - { on: pray, when: has figs, win: Done. }`);
  expect(deadEnds.map(({ message }) => message)).toEqual([expect.stringMatching(/won: purse is 0\.$/)]);
});
