/** A player can type anything for `$w*`. These few stand for all of it: one for each way in which rules tell words apart. */

import { fold } from "../core/fold.ts";
import { perStory } from "../story/entities.ts";
import type { Expr, Rule, Story } from "../story/form.ts";
import { ownedRules, passesWordsOn, testsOf } from "../story/walk.ts";

export const NONSENSE = "blahblah";

interface Distinctions {
  literals: string[];
  secrets: number[];
  lengths: number[];
  numbers: number[];
  testsDigits: boolean;
}

function distinctionsOf(rules: Rule[]): Distinctions {
  const found: Distinctions = { literals: [], secrets: [], lengths: [], numbers: [], testsDigits: false };
  const around = (limit: Expr): number[] =>
    limit.op === "value" ? [limit.value - 1, limit.value, limit.value + 1] : [];
  for (const rule of rules) {
    for (const test of testsOf(rule)) {
      if (test.op === "typedIs") found.literals.push(test.text);
      if (test.op === "typedIsSecret") found.secrets.push(test.secret);
      if (test.op === "typedIsNumber") found.testsDigits = true;
      if (!("left" in test)) continue;
      const ops = [test.left.op, test.right.op];
      if (ops.includes("typedLength")) found.lengths.push(...around(test.left), ...around(test.right));
      if (ops.includes("typedValue")) found.numbers.push(...around(test.left), ...around(test.right), 0);
    }
  }
  return found;
}

const allRules = perStory((story) => [...ownedRules(story)].map(({ rule }) => rule));

/** What these rules can tell apart. `secretWords` has the possible texts of each secret. */
export function typedWords(story: Story, rules: Rule[], secretWords: string[][]): string[] {
  const { literals, secrets, lengths, numbers, testsDigits } = distinctionsOf(
    rules.some(passesWordsOn) ? allRules(story) : rules,
  );
  const exact = new Set([...literals, ...secrets.flatMap((secret) => secretWords[secret].map(fold))]);
  // Reports show the first words that do, so the likeliest come first.
  const wrongCodes = [...exact].filter((text) => /^\d+$/.test(text)).map((text) => "0".repeat(text.length));
  const words = new Set([...exact, ...wrongCodes, NONSENSE, ""]);
  const sizes = [...new Set([...lengths, 1, 12])].filter((size) => size > 0 && size <= 200);
  for (const size of lengths.length > 0 ? sizes : []) words.add("q".repeat(size));
  if (!testsDigits && numbers.length === 0) return [...words];
  for (const size of sizes) {
    // Digits of this length that are no literal and no secret, at each number that matters and beyond them all.
    let largest = 10 ** Math.min(size, 15) - 1;
    while (largest > 0 && exact.has(`${largest}`.padStart(size, "0"))) largest--;
    for (const number of [...numbers, largest]) {
      if (number >= 0) words.add(`${number}`.padStart(size, "0"));
    }
  }
  return [...words];
}

/**
 * The draws of a secret that stand for all: first an ordinary one, then those that a rule could also
 * take for something else, such as a number in a pattern.
 */
export function tellingDraws(story: Story, secret: number, digits: number): number[] {
  const rules = allRules(story);
  const { literals, numbers } = distinctionsOf(rules);
  const patternWords = rules.flatMap((rule) =>
    rule.patterns.flatMap((pattern) =>
      pattern.kind === "command" ? pattern.tokens.flatMap((token) => (token.match === "word" ? [token.word] : [])) : [],
    ),
  );
  const fixed = story.secrets.flatMap(({ value }) => ("text" in value ? [value.text] : []));
  const numerals = [...literals, ...patternWords, ...fixed].filter(
    (word) => word.length === digits && /^\d+$/.test(word),
  );
  const special = [...new Set([...numerals.map(Number), ...numbers])].filter((n) => n >= 0 && n < 10 ** digits);
  const rivals = story.secrets.slice(0, secret).filter(({ value }) => "digits" in value && value.digits === digits);
  const ordinary: number[] = [];
  for (let number = 10 ** digits - 2; number >= 0 && ordinary.length <= rivals.length; number--) {
    if (!special.includes(number)) ordinary.unshift(number);
  }
  return [...ordinary, ...special];
}
