import { expect, test } from "vitest";
import { createGame, loadStory, prove } from "../../src/index.ts";
import { compareWithOracle } from "./compare.ts";
import { LOADS } from "./traps/loads.ts";
import { RACES } from "./traps/races.ts";

const proofOf = (text, only?) => prove(loadStory(`clew: 1${text}`), { only });
const fatalIn = ({ deadEnds }) => deadEnds.map(({ commands }) => commands.at(-1));

test.each(Object.entries({ ...RACES, ...LOADS }))("no method overlooks %s", (_, { fatal, text }) => {
  expect(fatalIn(proofOf(text))).toContain(fatal);
  for (const proof of [proofOf(text, "arguments"), proofOf(text, "sets")])
    if (proof.complete) expect(fatalIn(proof)).toContain(fatal);
});

test("a win that needs a thing stowed in the turn of a take is not ruled out", () => {
  const text = `
hands: 1
things: { sack: { worn: true, holdall: true }, bell: { in: hall }, gem: { in: hall } }
each_turn: [{ set: { rattling: false } }]
vars: { rattling: false, burnt: false }
rooms: { hall: {} }
rules:
  - { on: kindle, set: { burnt: true } }
  - { on: pray, when: not burnt, win: Done. }
  - { after: put bell in sack, set: { rattling: true } }
  - { after: take gem, when: rattling, win: Done. }`;
  expect(proofOf(text, "sets").deadEnds).toEqual([]);
});

test("a timer's ending is reached, although another timer stops it later in the same turn", () => {
  const text = `
rooms: { hall: {} }
timers:
  doom: { turns: 1, running: false, lose: Late. }
  guard: { turns: 1, running: false, stop: doom }
rules:
  - { on: yank, do: [{ start: doom }, { start: guard }] }
  - { on: pray, win: Done. }`;
  expect(proofOf(text).unreached).toEqual([]);
});

test("a value that never changes is cut to the range of the variable that it is given to", () => {
  const text = `
vars: { jug: { max: 3 }, bucketful: { start: 5, max: 5 } }
rooms: { a: {} }
rules:
  - on: slosh
    do:
      - set: { jug: bucketful }
      - { when: jug == 3, win: Full. }`;
  expect(proofOf(text).walkthrough).toEqual(["slosh"]);
});

test("two hidden things are not in each other's place", () => {
  const text = `
rooms: { a: {} }
things: { bed: { in: a, fixed: true }, coin: { under: bed }, gem: { under: bed } }
rules:
  - { on: pray, when: not (coin in gem.place), win: Y. }
  - { on: [search bed, look under bed], say: No. }`;
  expect(proofOf(text).walkthrough).toEqual(["pray"]);
});

test.each(["rock and roll", "now and then", "hello, sailor"])("the magic words %j are found", (words) => {
  const text = `
rooms: { hall: {} }
rules: [{ on: $w*, when: 'w == "${words}"', win: Done. }]`;
  expect(proofOf(text).walkthrough).toEqual([words]);
});

test("magic words that the parser takes for a command reach their rule in no spelling", () => {
  const text = `
rooms: { hall: {} }
rules: [{ on: $w*, when: 'w == "stand up"', win: Done. }]`;
  expect(proofOf(text).winnable).toBe(false);
  for (const line of ["stand up", "stand_up", "wait. stand_up"])
    expect(createGame(loadStory(`clew: 1${text}`)).command(line).status).toBe("playing");
});

test("a win that needs a thing stowed, where PUT is refused, is not ruled out", () => {
  const text = `
hands: 1
rooms: { hall: {} }
things: { bag: { in: player, holdall: true, wearable: true, worn: true }, coin: { in: player }, rock: { in: hall } }
vars: { burnt: false }
rules:
  - { on: kindle, set: { burnt: true } }
  - { on: pray, when: not burnt, win: Done. }
  - { on: pray, when: coin in bag, win: Done. }
  - { on: any, except: [take $x, pray], when: burnt, say: No time for that. }`;
  expect(compareWithOracle(`clew: 1${text}`, 2500)).toEqual({ kind: "dead end", faults: [] });
});

test.each([
  [
    "a scene",
    `
rooms: { hall: {} }
things: { thief: { in: hall, person: true } }
scenes:
  theft: { begins: sees thief, start: { say: "{the thief} sees you and bolts.", move: { thief: nowhere } } }
rules:
  - { on: pray, win: Done. }`,
  ],
  [
    "the intro",
    `
intro:
  - run: look
  - { say: You wake., move: { player: bed } }
rooms: { dream: {}, bed: {} }
things: { unicorn: { in: dream } }
rules:
  - { on: pray, win: Done. }`,
  ],
])("a thing is seen, although %s takes it out of sight before the first turn", (_, text) => {
  expect(proofOf(text).unreached.filter(({ kind }) => kind === "thing")).toEqual([]);
});

test("a clue is not called lost while one of the library's messages shows it", () => {
  const text = `
secrets: { code: { value: plugh } }
messages: { nothing.view: "The word is {code}." }
rooms: { hall: {} }
things: { note: { in: player, edible: true, description: "{code}" } }
rules:
  - { on: say $w*, when: w == code, win: Done. }`;
  expect(proofOf(text).warnings).toEqual([]);
});

test("a move that starts one of two timers is proved safe", () => {
  const text = `
vars: { left: false, pulled: false }
rooms: { hall: {} }
timers: { red: { turns: 9, running: false, lose: Bang. }, blue: { turns: 9, running: false, lose: Boom. } }
rules:
  - { on: flip, when: not pulled, set: { left: not left } }
  - { on: yank, when: left and not pulled, set: { pulled: true }, start: red }
  - { on: yank, when: not pulled, set: { pulled: true }, start: blue }
  - { on: pray, when: pulled, win: Done. }`;
  expect(proofOf(text, "sets")).toMatchObject({ complete: true, deadEnds: [] });
});

test("a thing is seen when LOOK lists it in the coffin that the player is shut in", () => {
  const text = `
rooms: { hall: {} }
things: { coffin: { in: hall, enterable: true, container: true, open: false, locked: true }, bones: { in: coffin }, lamp: { in: player, light: true } }
rules:
  - { on: sleep, move: { player: coffin } }
  - { on: pray, win: Done. }`;
  expect(proofOf(text).unreached).toEqual([]);
});
