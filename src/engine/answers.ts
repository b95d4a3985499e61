/** A question is settled by mending the words of the line and reading it again. */

import type { Place, Room, Thing } from "../story/form.ts";
import { beginsCommand, firstClause } from "./parser/clauses.ts";
import { labelsOf } from "./parser/namesakes.ts";
import { quantityAt } from "./parser/quantity.ts";
import { type Ambiguity, type Failure, failure, type Situation } from "./parser/reading.ts";
import type { Vocabulary } from "./parser/vocabulary.ts";
import { doorsToward, placingsOf } from "./parser/whereabouts.ts";
import { plainWord, splitPhrase, type Word } from "./parser/words.ts";

export type Question =
  | { words: readonly Word[]; which: Ambiguity }
  /** The answer goes between `words` and `rest`, after `lead` unless it has such words of its own. */
  | { words: readonly Word[]; lead: readonly Word[]; rest: readonly Word[] };

export function askWhich(situation: Situation, { options }: Ambiguity): string {
  const { machine } = situation;
  const labels = labelsOf(situation, options);
  const names = areNumbered(situation, options)
    ? labels.map((name, index) => machine.message("which.option", { given: { number: `${index + 1}`, name } }))
    : labels;
  const list = names.slice(0, -1).join(machine.message("list.comma")) + machine.message("which.or") + names.at(-1);
  return machine.message("which.ask", { given: { options: list } });
}

/** Choices get no numbers where their names have some: "(2) locker 3" would make a riddle of the answer 2. */
function areNumbered(situation: Situation, options: readonly Place[]): boolean {
  const { lexicon } = situation.vocabulary;
  const hasNumber = (label: string) => splitPhrase(label).some((text) => lexicon.numberIn(text.replace(/[-#]/g, "")));
  return !labelsOf(situation, options).some(hasNumber);
}

/** The mended line, or null if the words are a fresh command. What can be an answer is one, whatever else it is. */
export function answer(
  situation: Situation,
  question: Question,
  words: readonly Word[],
): readonly Word[] | Failure | null {
  const { vocabulary } = situation;
  if ("which" in question) {
    const stop = words.findIndex((_, at) => vocabulary.stopAt(words, at) > 0);
    const { from, to, options } = question.which;
    for (const end of stop > 0 ? [words.length, stop] : [words.length]) {
      const chosen = choose(situation, options, words.slice(0, end));
      if (chosen === null) continue;
      if ("kind" in chosen) return chosen;
      return [...question.words.toSpliced(from, to - from, ...chosen), ...words.slice(end)];
    }
    return null;
  }
  const lines = [question.lead, []].map((lead) => [...question.words, ...lead, ...words, ...question.rest]);
  const clauses = lines.map((line) => firstClause(situation, line, true));
  const answered = clauses.findIndex(
    ({ reading, length }) =>
      length > question.words.length && reading.kind !== "failure" && !("loose" in reading && reading.loose),
  );
  if (answered >= 0) return lines[answered];
  // Any words at all would do for a topic, so here a command is a command.
  const command = words.slice(vocabulary.lexicon.lengthOf("@opening", words, 0) % words.length);
  const { reading: fresh, length } = firstClause(situation, command, true);
  if (fresh.kind !== "failure") return null;
  if (words.length > 1 && sharesVerb(vocabulary, words[0], question.words[0])) {
    // In ASK PRICE, what follows the verb names nothing, so it can only be the answer.
    const namesNothing = fresh.noun?.from === 1 && fresh.noun.to === length;
    return namesNothing ? answer(situation, question, words.slice(1)) : null;
  }
  const repeatsLead = question.lead.length > 0 && question.lead[0].text === words[0].text;
  const chosen = repeatsLead ? 1 : 0;
  return clauses[chosen].reading.kind === "failure" && beginsCommand(vocabulary, words[0]) ? null : lines[chosen];
}

/** Whoever begins with the same verb is mostly typing the command again, even if it does not parse. */
function sharesVerb({ wordings }: Vocabulary, one: Word, other: Word): boolean {
  const [some, others] = [one, other].map(({ text }) => wordings.get(text)?.map(({ form }) => form) ?? []);
  return some.some((form) => others.includes(form));
}

function choose(situation: Situation, options: readonly Place[], typed: readonly Word[]): Word[] | Failure | null {
  const { lexicon, story } = situation.vocabulary;
  const pin = (pinned: readonly Place[]): Word[] => {
    const { id, name } = story.entities[pinned[0]] as Room | Thing;
    return [{ ...plainWord(id), typed: name, pinned }];
  };
  const bare = typed.slice(lexicon.afterArticles(typed, 0, typed.length));
  const named = described(situation, options, bare);
  if (named.length === 1) return pin(named);

  const words = bare.map((word) => ({ ...word, text: word.text.replace(/^[#(]|\)$/g, "") }));
  const quantity = quantityAt(lexicon, words, lexicon.lengthOf("@number", words, 0) % words.length, words.length);
  const rest = words.slice(quantity?.next);
  const isWhole = rest.length === 0 || ["@one", "them"].some((word) => lexicon.spells(word, rest));
  if (quantity && (isWhole || described(situation, options, rest).length === options.length)) {
    if (quantity.kind === "all") return pin(options);
    if (quantity.kind === "other")
      return pin([options.findLast((each) => !situation.pronouns.it.includes(each)) ?? options[0]]);
    const index = quantity.kind === "count" ? quantity.count - 1 : quantity.kind === "position" ? quantity.index : 0;
    const isDoubtful =
      quantity.kind === "count" && lexicon.lengthOf("@any", words, 0) === 0 && !areNumbered(situation, options);
    if (isDoubtful) return [{ ...pin(options)[0], undecided: true }];
    const chosen = options.at(index);
    return chosen === undefined
      ? failure("parse.choice", { about: { given: { count: `${options.length}` } } })
      : pin([chosen]);
  }
  if (named.length > 1) return [{ ...pin(named)[0], undecided: true }];
  if (words.length === 1 && lexicon.numberIn(words[0].text))
    return failure("parse.choice", { about: { given: { count: `${options.length}` } } });
  return null;
}

/** The options that the words fit: by name, by the way that a door leads, by place, or as the question put them. */
function described(situation: Situation, options: readonly Place[], words: readonly Word[]): Place[] {
  const { lexicon, names } = situation.vocabulary;
  const named = names.find(words, options, true);
  if (named.length > 0) return named;
  const isOne = (word: Word) => lexicon.spells("@one", [word]);
  const telling = words.filter((word) => !isOne(word));
  if (telling.length === 0) return [];

  const withNoun = words.some(isOne) ? words : [plainWord("one"), ...words];
  const placings = [words, withNoun].flatMap((line) =>
    [...placingsOf(situation, line, { from: 0, to: line.length })].filter(({ from, to }) => {
      const noun = line.slice(from, to);
      return noun.every(isOne) || names.find(noun, options).length > 0;
    }),
  );
  for (const among of [doorsToward(situation, telling), ...placings.map((placing) => placing.among)]) {
    const there = options.filter((option) => among.includes(option));
    if (there.length > 0) return there;
  }
  const labels = labelsOf(situation, options).map((label) => splitPhrase(label.replace(/[()]/g, "")));
  const labelled = options.filter((_, at) => telling.every(({ text }) => labels[at].includes(text)));
  return labelled.length < options.length ? labelled : [];
}
