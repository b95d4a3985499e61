import { expect, test, vi } from "vitest";
import { loadStory, prove } from "../../src/index.ts";
import { Budget } from "../../src/prover/budget.ts";
import { Findings } from "../../src/prover/dead-ends/findings.ts";
import { Straying } from "../../src/prover/dead-ends/straying.ts";
import { isHopeless } from "../../src/prover/sets/hopeless.ts";
import { orderOf } from "../../src/prover/sets/order.ts";
import { Space } from "../../src/prover/sets/space.ts";
import { leanest } from "../../src/prover/task/leanest.ts";
import { grounded } from "../support/grounded.ts";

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

test("a red herring that can't be dropped is no reason to doubt a limit with room for it", () => {
  const text = `carry_limit: 2
rooms: { yard: { exits: { north: shed } }, shed: { rules: [{ on: dig, when: has spade, win: Done. }] } }
things: { spade: { in: yard }, watch: { in: yard, droppable: false } }`;
  const doubted = vi.spyOn(Findings.prototype, "leaveLimitOpen");
  expect(bySets(text)).toMatchObject(CLEAN);
  expect(doubted).not.toHaveBeenCalled();
  doubted.mockRestore();
});

test.each(["hall", "player"])(
  "a limit is not proved harmless where a rule fills a jar that can't be dropped, from the %s",
  (start) => {
    const proof = bySets(`carry_limit: 2
rooms: { hall: {} }
things:
  key: { in: hall }
  stone: { in: hall }
  jar: { in: ${start}, container: true, droppable: false }
  imp: {}
rules:
  - { on: [take imp, put $x in jar], say: No. }
  - { on: pray, move: { imp: jar } }
  - { on: dig, when: has key and imp in jar, win: Done. }`);
    expect(proof.deadEnds.length + proof.open.length).toBeGreaterThan(0);
  },
);

test("bad luck that is listed does not hide other harm that it can set off", () => {
  const straying = vi.spyOn(Straying.prototype, "thoroughly").mockReturnValue();
  const proof = bySets(`vars: { prowl: false, noisy: false, broken: false }
rooms: { hall: { exits: { north: alley } }, alley: {} }
things: { key: { in: player } }
rules:
  - { on: dig, when: has key and not broken, win: Done. }
  - { on: sing, when: here == hall, set: { noisy: true } }
each_turn:
  - random: [Quiet., { set: { prowl: true, broken: broken or here == alley } }]
  - { when: prowl and noisy, move: { key: nowhere } }
  - { set: { prowl: false, noisy: false } }`);
  straying.mockRestore();
  expect(fatalMoves(proof)).toContain("sing");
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

test("what was never bought is said to be out of reach, and not gone with the money", () => {
  const { deadEnds } = bySets(`vars: { purse: { start: 2, max: 2 } }
rooms: { shop: {} }
things: { figs: { plural: true } }
rules:
  - { on: gamble, set: { purse: 0 } }
  - { on: haggle, when: purse == 2, move: { figs: player } }
  - { on: beg, when: has figs, set: { purse: 2 } }
  - { on: pray, when: has figs, win: Done. }`);
  expect(deadEnds.map(({ message }) => message)).toEqual([
    expect.stringMatching(/won: purse is 0 and the figs are out of reach\.$/),
  ]);
});

test("a count that time also resets is one cause, however many steps lead away from the warm", () => {
  const { complete, deadEnds } = bySets(`vars: { chill: { max: 5 } }
rooms:
  hut: { exits: { north: yard } }
  yard: { exits: { north: ridge, east: pen, west: well } }
  ridge: { exits: { north: peak } }
  peak: { rules: [{ on: sing, win: Done. }] }
  pen: { exits: { east: fold } }
  fold: {}
  well: {}
each_turn:
  - { when: here != hut, set: { chill: chill + 1 }, do: { when: chill == 5, lose: Frozen. }, else: { set: { chill: 0 } } }`);
  expect(deadEnds).toMatchObject([{ clock: "chill", message: expect.stringContaining("lets chill rise too far") }]);
  expect(complete).toBe(true);
});

test("a move that is fatal only in the warm clothes of the win is replayed in them", () => {
  const { complete, deadEnds } = bySets(`vars: { chill: { max: 4 }, sung: false }
rooms:
  hut: { exits: { north: yard }, rules: [{ on: rest, when: sung, win: Done. }] }
  yard: { exits: { north: ridge } }
  ridge: { exits: { north: { to: peak, when: boots.worn } } }
  peak: { rules: [{ on: sing, set: { sung: true } }] }
things: { coat: { in: hut, wearable: true }, boots: { in: hut, wearable: true, plural: true } }
each_turn:
  - when: here != hut and not coat.worn
    set: { chill: chill + 1 }
    do: { when: chill == 4, lose: Frozen. }
    else: { set: { chill: 0 } }`);
  expect(deadEnds.map(({ clock, commands }) => clock ?? commands.at(-1)).sort()).toEqual(["chill", "go south"]);
  expect(complete).toBe(true);
});

test("a thief takes the blame, and not each step towards him", () => {
  const { complete, deadEnds } = bySets(`rooms:
  yard: { exits: { north: den, east: lane }, rules: [{ on: dig, when: has spade, win: Done. }] }
  lane: { exits: { northwest: den } }
  den: {}
things: { spade: { in: yard } }
each_turn: [{ when: here == den and has spade, move: { spade: nowhere } }]`);
  expect(deadEnds.map(({ message }) => message)).toEqual([expect.stringMatching(/^As time passes.*the spade is gone/)]);
  expect(complete).toBe(true);
});

test("a thing that can be lost in many rooms has one report, which names them", () => {
  const { deadEnds } = bySets(`rooms:
  yard: { exits: { north: nook }, rules: [{ on: dig, when: has anvil, win: Done. }] }
  nook: { exits: { north: crack } }
  crack: { exits: { north: chink } }
  chink: {}
things: { anvil: { in: yard, rules: [{ on: take, when: here != yard, say: There is no room to lift it. }] } }`);
  expect(deadEnds.map(({ message }) => message)).toEqual([
    expect.stringMatching(/^After "drop anvil" in nook.*The same happens in crack and chink\.$/),
  ]);
});

const TRAIN = `vars: { minute: { max: 60 }, halted: false, posted: false }
rooms:
  carriage: { exits: { west: { to: platform, when: halted }, north: van } }
  platform: { rules: [{ on: post, set: { posted: true } }] }
  van: { rules: [{ on: report, when: posted and has badge and minute > 40 and guard in van, win: Done. }] }
things:
  badge: { in: player }
  guard: { person: true, route: [van, van, van, carriage, carriage, van, carriage] }
each_turn:
  - set: { minute: minute + 1 }
  - { when: minute == 20, set: { halted: false }, do: { when: here == platform, lose: Too late. } }
  - { when: minute == 10, set: { halted: true } }`;

test("a step that is fatal only to a player who is too late already is put down to the clock", () => {
  const { complete, deadEnds } = bySets(TRAIN);
  expect(deadEnds).toContainEqual(expect.objectContaining({ clock: "minute" }));
  expect(complete).toBe(true);
});

function trainTask() {
  const story = loadStory(`clew: 1\n${TRAIN}`);
  const slot = (key) => story.variables.findIndex((variable) => variable.key === key);
  return { task: grounded(story), slot };
}

test("a state is hopeless once its hour has passed, and not before", () => {
  const { task, slot } = trainTask();
  const isHopelessAt = (minute) => isHopeless(task, task.start.with(slot("minute"), minute), [], new Budget(60));
  expect([5, 25].map(isHopelessAt)).toEqual([false, true]);
});

test("the sets know a value that they have merged with another", () => {
  const { task, slot } = trainTask();
  const lean = leanest(task, new Budget(60));
  const space = new Space(lean, orderOf(lean, []), new Budget(60));
  const steps = [0, 1, 2, 3, 4, 5, 6];
  expect(lean.domains[slot("guard@step")].length).toBeLessThan(steps.length);
  expect(steps.filter((step) => !space.canHold(task.start.with(slot("guard@step"), step)))).toEqual([]);
});

test("a move that is fatal at times still counts as the way back from another", () => {
  const proof = bySets(`vars: { up: false, spent: false, plucked: false }
rooms: { yard: { rules: [{ on: dig, when: not up and (plucked or not spent), win: Done. }] } }
rules:
  - { on: hoist, when: not spent, set: { up: true } }
  - { on: pluck, when: up, set: { plucked: true } }
  - { on: lower, when: up, set: { up: false, spent: true } }`);
  expect(fatalMoves(proof)).toEqual(["lower"]);
  expect(proof.complete).toBe(true);
});

test("what was bought is not said to be lost with the money", () => {
  const { deadEnds } = bySets(`vars: { purse: { start: 3, max: 3 }, fed: { max: 2 } }
rooms: { shop: {} }
things: { hookah: { droppable: false } }
rules:
  - { on: splurge, when: purse > 1, once: true, set: { purse: purse - 2 }, move: { hookah: player } }
  - { on: dine, when: purse > 0 and fed < 2, set: { purse: purse - 1, fed: fed + 1 } }
  - { on: pray, when: fed == 2, win: Done. }`);
  expect(deadEnds.map(({ message }) => message)).toEqual([expect.stringMatching(/won: purse is \d\.$/)]);
});
