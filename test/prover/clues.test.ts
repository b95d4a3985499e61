import { expect, test } from "vitest";
import { StoryGame } from "../../src/engine/story-game.ts";
import { createGame, loadStory, prove } from "../../src/index.ts";
import { hintAid } from "../../src/prover/hint/aid.ts";

const storyOf = (text) => loadStory(`clew: 1${text}`);
const proofOf = (text) => prove(storyOf(text));

function statusAfter(text, commands, seed) {
  const game = createGame(storyOf(text), { seed });
  return commands.map((line) => game.command(line).status).at(-1);
}

/** A game under seed 1, with a way to ask for a hint of some level. */
function hinted(text) {
  const game = new StoryGame(storyOf(text));
  game.start(1);
  const aid = hintAid(game);
  return { game, hint: (asked) => aid({ asked, past: { depth: 0, visit: (_, read) => read() } }) };
}

test("a secret is not typed where any words would do", () => {
  const { walkthrough } = proofOf(`
secrets: { password: { value: swordfish } }
rooms: { office: {} }
things: { typewriter: { in: office, fixed: true }, keypad: { in: office, fixed: true } }
rules:
  - { on: type $w* on typewriter, say: "The keys move by themselves: {password}." }
  - { on: type $w* on keypad, when: w == password, win: In., else: Beep. }`);
  expect(walkthrough).toEqual(["type hello on typewriter", "type swordfish on keypad"]);
});

test.each([
  [
    "a topic that is spelt like it",
    `
secrets: { password: { value: raven } }
rooms: { cell: {} }
things:
  monk: { in: cell, person: true, topics: { raven: "Hush! {password} is the password." } }
rules:
  - { on: say $w*, when: w == password, win: In., else: No. }`,
  ],
  [
    "another secret that contains it",
    `
vars: { a: false }
secrets: { one: { value: open sesame }, two: { value: sesame } }
rooms: { cell: {} }
things:
  note: { in: cell, description: "{one}" }
  plaque: { description: "{two}" }
rules:
  - { on: say $w*, when: w == one, move: { plaque: cell }, set: { a: true } }
  - { on: chant $w*, when: a and w == two, win: In. }`,
  ],
])("%s is no guess at a secret", (_, text) => {
  const { walkthrough, seed } = proofOf(text);
  expect(statusAfter(text, walkthrough, seed)).toBe("won");
});

test("a secret with punctuation is not given away", () => {
  const text = `
secrets: { password: { value: St. Elmo } }
rooms: { cell: {} }
rules:
  - { on: say $w*, when: w == password, win: In., else: No. }`;
  expect(proofOf(text)).toMatchObject({ winnable: true, walkthrough: null });
  const { hint } = hinted(text);
  expect([0, 1, 2].map(hint).join()).not.toMatch(/elmo|\bst\b/i);
});

test.each([
  [
    "is shut in a crate on arriving",
    `
secrets: { code: { digits: 4 } }
rooms:
  quay: { rules: [{ on: knock, say: You are bundled into a crate., move: { player: crate } }] }
  hold: { description: "Someone has chalked {code} on the wall." }
things:
  crate: { in: hold, enterable: true, container: true, open: false }
rules:
  - { on: dial $w*, when: w == code, win: Free., else: No. }`,
  ],
  [
    "has looked round already",
    `
secrets: { code: { digits: 4 } }
vars: { lit: false }
rooms:
  a: { rules: [{ on: pray, move: { player: b }, run: look, set: { lit: true } }] }
  b: { description: "A crypt.{if lit} {code} glows.{end}" }
rules:
  - { on: dial $w*, when: w == code, win: Free., else: No. }`,
  ],
  [
    "reads it in the dark",
    `
secrets: { code: { digits: 3 } }
messages: { room.dark: "It is dark, but for glowing digits: {code}." }
rooms: { hall: { exits: { down: cellar } }, cellar: { dark: true, exits: { down: vault } }, vault: {} }
things: { note: { in: vault, description: "{code}" } }
rules:
  - { on: dial $w*, when: w == code and here == vault, win: In., else: No. }`,
  ],
  [
    "can read it only in the dark",
    `
secrets: { code: { digits: 3 } }
messages: { room.dark: "It is dark, but for glowing digits: {code}." }
rooms: { hall: { exits: { down: cellar } }, cellar: { dark: true } }
rules:
  - { on: dial $w*, when: w == code, win: In., else: No. }`,
  ],
])("the walkthrough has the clue of a player who %s", (_, text) => {
  const { walkthrough, seed, complete } = proofOf(text);
  expect(complete).toBe(true);
  expect(statusAfter(text, walkthrough, seed)).toBe("won");
});

test("a clue in a message that the proof does not follow is not called missing, and hints use it once it is seen", () => {
  const text = `
secrets: { code: { digits: 3 } }
messages: { self.look: "A number is inked on your wrist: {code}." }
rooms: { hall: {} }
rules:
  - { on: dial $w*, when: w == code, win: In., else: No. }`;
  expect(proofOf(text).warnings.map(({ message }) => message)).toEqual([expect.stringContaining("count on a message")]);
  const { game, hint } = hinted(text);
  hint(0);
  const [code] = game.command("examine me").text.match(/\d+/);
  expect(hint(2)).toContain(`dial ${code}`);
});

test("a clue is not called lost while a varied text shows it", () => {
  expect(
    proofOf(`
secrets: { code: { value: plugh } }
rooms: { hall: {} }
things: { note: { in: player, edible: true, description: "{code}" }, plaque: { in: hall, fixed: true, description: "{cycle}It says {code}.{or}It still says {code}.{end}" } }
rules:
  - { on: say $w*, when: w == code, win: Done. }`).warnings,
  ).toEqual([]);
});

test("a hint takes account of luck that a free command has used up", () => {
  const { game, hint } = hinted(`
rooms: { cell: {} }
things: { coin: { in: player } }
rules:
  - { on: listen, free: true, random: [Drip., Creak.] }
  - { on: toss coin, random: [{ win: Heads. }, { lose: Tails. }] }`);
  hint(0);
  game.command("listen");
  game.command("listen");
  expect(hint(2)).toContain("listen");
});

test("the wrong code in a dead end is not the right one under its seed", () => {
  const text = `
secrets: { code: { digits: 1 } }
vars: { jammed: false }
rooms:
  hold: { description: "Number {code} is the one." }
rules:
  - on: dial $w*
    first:
      - { when: jammed, say: It is jammed. }
      - { when: w == code, win: Free. }
      - random:
          - { weight: 6, say: Nothing. }
          - { say: It jams., set: { jammed: true } }
          - { weight: 3, say: It buzzes. }`;
  const [{ commands, seed }] = proofOf(text).deadEnds;
  expect(statusAfter(text, commands, seed)).toBe("playing");
});

test.each([
  [
    "names a thing",
    `
secrets: { code: { digits: 1 } }
rooms: { lift: { description: "The note says floor {code}." } }
things: { ball: { name: number 7 ball, in: lift, fixed: true } }
rules:
  - { on: push $w*, when: w == code, win: Yes., else: No. }`,
  ],
  [
    "is the one that a rule runs",
    `
secrets: { code: { digits: 1 } }
vars: { ajar: false, jam: false, pawed: false }
rooms: { a: { description: "It says {code}." } }
rules:
  - { on: dial $w*, when: w == code, first: [{ when: pawed, set: { jam: true } }, { set: { ajar: true } }], else: No. }
  - { on: pet, do: [{ set: { pawed: true } }, { run: dial 7 }, { set: { pawed: false } }] }
  - { on: flee, when: ajar and not jam, win: Yes. }`,
  ],
])("a drawn code is tried at the value at which it %s", (_, text) => {
  const { deadEnds } = proofOf(text);
  expect(deadEnds).toHaveLength(1);
  expect(createGame(storyOf(text), { seed: deadEnds[0].seed }).command("look").text).toContain(" 7.");
});

test("a dead end has the right codes for its seed, although two secrets were drawn alike under another", () => {
  const text = `
secrets: { a: { digits: 1 }, b: { digits: 1 }, c: { digits: 1 }, d: { digits: 1 } }
vars: { n: { max: 4 }, jam: false }
rooms: { hall: { description: "{a} {b} {c} {d}" } }
rules:
  - { on: dial $w*, when: w == a and n == 0, set: { n: 1 }, say: Click., else: No. }
  - { on: type $w*, when: w == b and n == 1, set: { n: 2 }, say: Click., else: No. }
  - { on: punch $w*, when: w == c and n == 2, set: { n: 3 }, say: Click., else: No. }
  - { on: key $w*, when: w == d and n == 3, set: { n: 4 }, say: Click., else: No. }
  - { on: heave, when: n == 4 and not jam, random: [{ weight: 9, win: Out. }, { say: It jams., set: { jam: true } }] }`;
  const [{ commands, seed }] = proofOf(text).deadEnds;
  const game = createGame(storyOf(text), { seed });
  expect(commands.map((line) => game.command(line).text).at(-1)).toBe("It jams.");
});
