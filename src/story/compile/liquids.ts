import { fold } from "../../core/fold.ts";
import { and, anyOf, TRUE } from "../expressions.ts";
import { type Expr, NOWHERE, type Pattern, type Rule, type Story } from "../form.ts";
import { packFor } from "../language/packs.ts";
import { type Liquid, Liquids } from "../library/provided/liquids.ts";
import { commandsOf, shapeOf } from "../library/rules/patterns.ts";
import { LIMITS } from "../limits.ts";
import type { Fields } from "../source/reader.ts";
import type { Node, Scalar } from "../source/tree.ts";
import { ownedRules, reviseRules } from "../walk.ts";
import type { Draft } from "./draft.ts";
import { NO_LIQUID } from "./equipment.ts";
import { type Wait, warnOfVainWaits } from "./liquid-waits.ts";
import type { Patterns } from "./patterns.ts";
import { onlyWhile } from "./rules.ts";
import { compileText } from "./text.ts";
import type { Written } from "./things.ts";
import { declarable } from "./variables.ts";
import { libraryPhrases } from "./words.ts";

export interface WrittenLiquid {
  key: Scalar;
  fields: Fields<"a liquid">;
}

export function declareLiquids(node: Node | undefined, draft: Draft): WrittenLiquid[] {
  const { read, report, liquidIds } = draft;
  return declarable(node, "liquids: { water: {} }", draft).map(({ key, value }) => {
    if (fold(key.text) === NO_LIQUID)
      report.error(key, `An empty vessel holds "${NO_LIQUID}", so no liquid can have that id.`, "Choose another.");
    if (liquidIds.push(key.text) === LIMITS.choiceValues)
      report.fatal(key, `A story may have ${LIMITS.choiceValues - 1} liquids at most.`);
    draft.declare(key, { kind: "liquid", value: liquidIds.length });
    return { key, fields: read.fields(value, "a liquid", `${key.text}: {}`) };
  });
}

export interface LiquidRules {
  rules: Rule[];
  /** The tests for which the story's own rules now wait. */
  guards: ReadonlySet<Expr>;
}

/** The library's rules for the liquids. The story's own rules that name one are made to wait until it is at hand. */
export function provideLiquids(
  story: Story,
  written: WrittenLiquid[],
  things: Written<"a thing">[],
  patterns: Patterns,
): LiquidRules {
  const { draft } = patterns;
  const { read } = draft;
  const sourceOf = things.map(
    ({ fields }) => draft.resolve(read.scalar(fields.source_of, "a liquid's id"), ["liquid"])?.value,
  );
  if (written.length === 0) return { rules: [], guards: new Set() };
  const named = [...draft.things].map(([place, { name, aliases }]) => ({
    place,
    words: [name, ...aliases].flatMap((each) => fold(each).split(" ")),
  }));
  const liquids = written.map(({ key, fields }, index): Liquid => {
    const word = fold(key.text);
    return {
      word,
      value: index + 1,
      sources: things.flatMap(({ place }, at) => (sourceOf[at] === index + 1 ? place : [])),
      drinkable: read.flag(fields.drinkable) ?? true,
      description: compileText(fields.description, { draft }),
      namesakes: named.flatMap(({ place, words }) => (words.includes(word) ? place : [])),
      at: draft.report.position(key),
    };
  });
  const phrases = liquids.filter(({ word }) => word.includes("_"));
  // In other languages the noun need not come last.
  const nouns = phrases.length > 0 && !packFor(story.language).speech ? wordsUsedOnce(story, liquids) : new Set();
  const namesOf = (word: string): string[] => {
    const parts = word.split("_");
    return [parts.join(" "), ...parts.slice(-1).filter((noun) => nouns.has(noun))];
  };
  story.words = [...story.words, ...phrases.map(({ word }) => ({ word, synonyms: namesOf(word) }))];
  const library = new Liquids(story, liquids, draft.addPlace("player@vessel", written[0].key, NOWHERE));
  const byWord = new Map(liquids.map((liquid) => [liquid.word, liquid]));
  const tests = new Map<string, Expr>();
  const waitOf = (pattern: Pattern): Wait | undefined => {
    const tokens = pattern.kind === "command" ? pattern.tokens : [];
    const [verb, ...rest] = tokens.map((token) => (token.match === "word" && !token.anywhere ? token.word : ""));
    const [liquid] = rest.flatMap((word) => byWord.get(word) ?? []);
    return liquid && !SPEAKING.test(verb) ? { verb, liquid } : undefined;
  };
  const testOf = (pattern: Pattern): Expr => {
    const wait = waitOf(pattern);
    if (!wait) return TRUE;
    const key = `${wait.verb} ${wait.liquid.word}`;
    if (!tests.has(key)) tests.set(key, library.isAtHand(wait.liquid, wait.verb));
    return tests.get(key) as Expr;
  };
  if (draft.report.errors.length === 0) warnOfVainWaits(story, patterns, waitOf);
  reviseRules(story, (rule) => {
    const needed = [...new Set(rule.patterns.map(testOf))];
    if (needed.every((test) => test === TRUE)) return [rule];
    // By the time of an `after` rule, the liquid may well be gone.
    if (rule.trigger === "after")
      return [{ ...rule, offered: { when: and(rule.offered?.when ?? rule.when, anyOf(needed)) } }];
    return needed.flatMap((test) =>
      onlyWhile(test, { ...rule, patterns: rule.patterns.filter((pattern) => testOf(pattern) === test) }),
    );
  });
  return { rules: library.rules(), guards: new Set(tests.values()) };
}

/** The words of the liquids' ids that mean nothing else, such as the OIL of `lamp_oil`. */
function wordsUsedOnce(story: Story, liquids: Liquid[]): Set<string> {
  const phrases = [
    ...libraryPhrases(),
    ...story.entities.flatMap((each) => (each.kind === "marker" ? [] : each.name)),
    ...story.entities.flatMap((each) => (each.kind === "thing" ? each.aliases : [])),
    ...[...ownedRules(story)].flatMap(({ rule }) => commandsOf(rule).flatMap(shapeOf)),
    ...story.words.flatMap(({ word, synonyms }) => [word, ...synonyms]),
  ];
  const taken = new Set(phrases.flatMap((phrase) => fold(phrase).split(" ")));
  const words = liquids.flatMap(({ word }) => word.split("_"));
  return new Set(words.filter((word) => !taken.has(word) && words.indexOf(word) === words.lastIndexOf(word)));
}

const SPEAKING = /^(?:ask|tell|say|order)$/;
