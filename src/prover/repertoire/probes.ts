import { remembered } from "../../core/collections.ts";
import { fold } from "../../core/fold.ts";
import type { Expr, Rule, Story } from "../../story/form.ts";
import { effectsOfRule, operands, partsOf, textParts } from "../../story/walk.ts";
import { hasSecret } from "../task/ground-clues.ts";
import { type Source, sourcesOf, verbOf } from "./sources.ts";

/** What some rules can find out about typed words. */
export interface Probes {
  /** What they compare the words with, apart from drawn secrets. */
  texts: string[];
  /** The drawn ones, by index. */
  secrets: number[];
  /** The words of digits alone that are in those texts or in the patterns. */
  numerals: string[];
  lengths: number[];
  readsNumbers: boolean;
  /** Ascending: the least number of each range that is told apart from the one below. */
  cuts: number[];
}

const isNumeral = (word: string): boolean => /^[0-9]+$/.test(word);

/** The largest tests in a rule that read typed words and nothing else. A text's tests count if it can show a secret. */
export const wordTestsOf = remembered((rule: Rule): Expr[] => {
  const largestIn = (test: Expr): Expr[] => {
    const leaves = [...partsOf(test)].filter((part) => !("left" in part) && part.op !== "not" && part.op !== "value");
    if (!leaves.some(({ op }) => op.startsWith("typed"))) return [];
    if (leaves.every(({ op }) => op.startsWith("typed"))) return [test];
    return "left" in test ? [test.left, test.right].flatMap(largestIn) : "of" in test ? largestIn(test.of) : [];
  };
  const effects = [...effectsOfRule(rule)];
  const clues = effects.flatMap((effect) => (effect.do === "say" && hasSecret(effect.text) ? effect.text : []));
  const inClues = [...textParts(clues)].flatMap((part) =>
    typeof part !== "string" && "when" in part ? part.when : [],
  );
  return [rule.when, ...effects.flatMap(operands), ...inClues].flatMap(largestIn);
});

/** The probes of the rules that can hear a command with one of these verbs, and that pass the test. */
export function probesOf(story: Story, verbs: readonly string[], mayHear = (_: Source): boolean => true): Probes {
  const hears = (source: Source): boolean =>
    mayHear(source) && (verbs.includes(verbOf(source)) || (verbOf(source) === "" && story.parser === "literal"));
  const sources = sourcesOf(story).filter((source) => !source.isLibrary);
  const parts = sources
    .filter(hears)
    .flatMap(({ rule }) => wordTestsOf(rule))
    .flatMap((test) => [...partsOf(test)]);
  const [texts, secrets, lengths, cuts] = [new Set<string>(), new Set<number>(), new Set<number>(), new Set<number>()];
  for (const part of parts) {
    if (part.op === "typedIs") texts.add(part.text);
    if (part.op === "typedIsSecret") {
      const { value } = story.secrets[part.secret];
      if ("text" in value) texts.add(fold(value.text));
      else secrets.add(part.secret);
    }
    if (!("left" in part)) continue;
    const [read, limit] = part.left.op === "value" ? [part.right, part.left] : [part.left, part.right];
    if (limit.op !== "value") continue;
    if (read.op === "typedLength") lengths.add(limit.value);
    if (read.op !== "typedValue") continue;
    const [below, above] =
      read === part.left
        ? [
            ["<", ">="],
            ["<=", ">"],
          ]
        : [
            [">", "<="],
            [">=", "<"],
          ];
    if (!above.includes(part.op)) cuts.add(limit.value);
    if (!below.includes(part.op)) cuts.add(limit.value + 1);
  }
  const spelt = sources
    .filter((source) => hears(source) || verbs.includes(""))
    .flatMap(({ tokens }) => tokens.flatMap((token) => (token.match === "word" ? token.word : [])));
  return {
    texts: [...texts],
    secrets: [...secrets],
    numerals: [...new Set([...[...texts].flatMap((text) => text.split(" ")), ...spelt])].filter(isNumeral),
    lengths: [...lengths],
    readsNumbers: parts.some(({ op }) => op === "typedIsNumber" || op === "typedValue"),
    cuts: [...cuts].filter((cut) => cut > 0).sort((a, b) => a - b),
  };
}
