import { expect, test } from "vitest";
import { loadStory, prove } from "../../src/index.ts";

const deadEndsIn = (text, only) => prove(loadStory(`clew: 1\n${text}`), { only }).deadEnds;
const messagesIn = (text) => deadEndsIn(text).map(({ message }) => message);

test.each([undefined, "sets"])("all the moves that set off one harm have one report, at its line (%s)", (only) => {
  const deadEnds = deadEndsIn(
    `vars: { fed: false, fuelled: false, flooded: false }
rooms:
  yard: { exits: { south: { to: flats, when: not flooded } } }
  flats: {}
things: { battery: { in: flats } }
rules:
  - { on: sing, when: here == yard, set: { fed: true } }
  - { on: dig, when: here == yard, set: { fuelled: true } }
  - { on: pray, when: flooded and has battery, win: Rescued. }
each_turn:
  - { when: fed and fuelled, set: { flooded: true } }`,
    only,
  );
  expect(deadEnds).toMatchObject([{ line: 12 }]);
});

test("a coat that is dropped in the dark is said to be left there", () => {
  const messages = messagesIn(`rooms: { hall: { exits: { down: crypt } }, crypt: { dark: true } }
things: { coat: { worn: true } }
rules: [{ on: pray, when: has coat and here == hall, win: Done. }]`);
  expect(messages).toContainEqual(expect.stringMatching(/^After "drop coat".*: the coat is left in crypt\.$/));
});

test("a thing that was never in play is not said to be gone", () => {
  const messages = messagesIn(`rooms:
  kiosk: { exits: { east: { to: border, one_way: true } }, rules: [{ on: haggle, move: { pass: player } }] }
  border: { rules: [{ on: pray, when: has pass, win: Through. }] }
things: { pass: {} }`);
  expect(messages).toEqual([expect.stringMatching(/: the pass is out of reach\.$/)]);
});

test("a flag that is lost for good comes with the thing that it shuts away", () => {
  const messages = messagesIn(`vars: { propped: true }
rooms: { crypt: { exits: { north: { to: vault, when: propped } } }, vault: {} }
things: { mask: { in: vault } }
rules:
  - { on: dig, when: here == crypt, set: { propped: false } }
  - { on: pray, when: has mask, win: Done. }`);
  expect(messages).toEqual([expect.stringMatching(/: propped is false and the mask is out of reach\.$/)]);
});
