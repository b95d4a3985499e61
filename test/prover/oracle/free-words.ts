import { DIRECTIONS } from "../../../src/story/directions.ts";
import { ownedRules, partsOf, passesWordsOn, storyExpressions } from "../../../src/story/walk.ts";

/** There are two, since a story may have taken either for a word of its own. */
export const NONSENSE = ["qzxv", "vvkj"];
const DIGITS = /^\d+$/;

/** What a player might type where a pattern takes any words. */
export function freeWordsOf(story) {
  const rules = [...ownedRules(story)].map(({ rule }) => rule);
  const tests = [...storyExpressions(story)].flatMap((test) => [...partsOf(test)]);
  const inPatterns = rules
    .flatMap(({ patterns }) => patterns.flatMap(({ tokens }) => tokens?.slice(1) ?? []))
    .flatMap(({ word }) => word ?? []);
  const written = [...tests.flatMap(({ text }) => text ?? []), ...inPatterns, ...story.secrets.flatMap(valuesOf)];
  const lengths = around(boundsOn("typedLength", tests)).filter((length) => length > 0);
  const numbers = around([5, ...boundsOn("typedValue", tests), ...written.filter((text) => DIGITS.test(text))]);
  return [
    ...new Set([
      "",
      ...written,
      ...NONSENSE,
      NONSENSE.join(" "),
      ...story.entities.flatMap(({ kind, word, name }) => (kind === "thing" ? [word, name] : [])),
      // A thing's own rules hear only the words that name it.
      ...story.entities.flatMap(({ word, rules }) => (word && rules.length > 0 ? `${word} ${NONSENSE[0]}` : [])),
      ...(rules.some(passesWordsOn) ? DIRECTIONS : []),
      ...lengths.flatMap((length) => ["q", "v", "4", "9"].map((letter) => letter.repeat(length))),
      ...numbers.flatMap((number) => [0, `0${number}`.length, ...lengths].map((to) => `${number}`.padStart(to, "0"))),
    ]),
  ];
}

function valuesOf({ value }) {
  if ("text" in value) return [value.text];
  return Array.from({ length: 10 ** value.digits }, (_, number) => `${number}`.padStart(value.digits, "0"));
}

/** The numbers with which the story compares that measure of the words. */
function boundsOn(measure, tests) {
  const comparisons = tests.filter(({ left, right }) => left?.op === measure || right?.op === measure);
  return comparisons.flatMap(({ left, right }) => left.value ?? right.value ?? []);
}

function around(numbers) {
  const near = numbers.map(Number).flatMap((number) => [number - 1, number, number + 1]);
  return [...new Set(near)].filter((number) => number >= 0);
}
