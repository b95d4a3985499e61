import { expect, test } from "vitest";
import { readStory } from "../../src/story/load.ts";

/** The lines that are warned of, of a story whose rules begin on line 6. */
function hiddenIn(rules, { bell = "", more = "" } = {}) {
  const { errors, warnings } = readStory(`clew: 1
vars: { rung: false, late: false }
rooms: { hall: {} }
things: { bell: { in: hall, ${bell} }, gong: { in: hall } }
rules:
${rules.map((rule) => `  - { ${rule} }`).join("\n")}
${more}`);
  expect(errors).toEqual([]);
  return warnings.flatMap(({ line, message }) => (/never runs|never shown/.test(message) ? line : []));
}

test.each([
  ["on: ring bell, say: A.", "on: ring bell, when: rung, win: B."],
  ["on: get bell, say: A.", "on: pick up the bell, say: B."],
  ["on: ring $x, say: A.", "on: [ring bell, ring gong], say: B."],
  ["on: say $w*, say: A.", "on: say xyzzy, say: B."],
  ["on: ring bell, when: rung, say: A., else: No.", "on: ring bell, when: late, say: B."],
  ["on: ring bell, when: rung, say: A.", "on: ring bell, when: late and rung, say: B."],
  ["on: ring bell, continue: true, say: A.", "on: ring bell, say: B."],
  ["after: arrive hall, win: A.", "after: arrive hall, when: rung, win: B."],
])("%s hides %s", (...rules) => {
  expect(hiddenIn(rules)).toEqual([7]);
});

test.each([
  ["on: ring bell, when: rung, say: A.", "on: ring bell, say: B."],
  ["on: ring bell, once: true, say: A.", "on: ring bell, once: true, say: B."],
  ["on: ring bell, say: A.", "on: [ring bell, ring gong], say: B."],
  ["on: ring bell, say: A.", "on: ring $x, say: B."],
  ["on: ring bell, say: A.", "on: ring bell?, say: B."],
  ["on: ring bell, when: rung, say: A.", "on: ring bell, when: rung, say: B., else: C."],
  ["on: take bell, say: A.", "on: take bell, when: actor != player, say: B."],
  ["after: take bell, say: A.", "after: take bell, say: B."],
  ["after: arrive hall, win: A.", "after: arrive hall, lose: B."],
])("%s does not hide %s", (...rules) => {
  expect(hiddenIn(rules)).toEqual([]);
});

test("a thing's rule hides the story's, unless it continues", () => {
  const own = (extra) => ({ bell: `rules: [{ on: ring, say: A.${extra} }]` });
  expect(hiddenIn(["on: ring bell, win: B."], own(""))).toEqual([6]);
  expect(hiddenIn(["on: ring bell, win: B."], own(", continue: true"))).toEqual([]);
});

test("one thing may overrule its kind", () => {
  const { warnings } = readStory(`clew: 1
rooms: { hall: {} }
kinds: { bell: { in: hall, rules: [{ on: ring, say: Ding. }] } }
things: { good: { kind: bell }, cracked: { kind: bell, rules: [{ on: ring, say: Clunk. }] } }`);
  expect(warnings).toEqual([]);
});

test("of two endings on the same condition, the second is never shown", () => {
  const more = "each_turn:\n  - { when: rung, win: A. }\n  - { when: rung, win: B. }\n  - { when: late, win: C. }";
  expect(hiddenIn(["on: ring bell, set: { rung: true }"], { more })).toEqual([9]);
});
