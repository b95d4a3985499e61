/** A question is settled by mending the words of the line and reading it again. */

import type { Place, Room, Thing } from "../story/form.ts";
import type { Machine } from "./machine/machine.ts";
import { beginsCommand, firstClause } from "./parser/clauses.ts";
import { type Ambiguity, type Failure, failure, type Situation } from "./parser/reading.ts";
import { plainWord, type Word } from "./parser/words.ts";

export type Question =
  | { words: readonly Word[]; which: Ambiguity }
  /** The answer goes between `words` and `rest`. */
  | { words: readonly Word[]; rest: readonly Word[] };

const ORDINALS = ["first", "second", "third"];

export function askWhich(machine: Machine, { options }: Ambiguity): string {
  const names = options.map((place, index) => {
    const entity = machine.story.entities[place] as Room | Thing;
    const name = entity.kind === "thing" ? entity.the : entity.name;
    return machine.message("which.option", { given: { number: `${index + 1}`, name } });
  });
  const list = names.slice(0, -1).join(machine.message("list.comma")) + machine.message("which.or") + names.at(-1);
  return machine.message("which.ask", { given: { options: list } });
}

/** The mended line, or null if the words are a fresh command. */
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
  const fresh = firstClause(situation, words, true).reading;
  // EMPTY BOTTLE could be a command, but here it is the thing that was asked for.
  const isName =
    !vocabulary.wordings.has(words[0].text) &&
    words.length > 1 &&
    vocabulary.names.find(words, situation.sight).length > 0;
  if (fresh.kind !== "failure" && !isName) return null;
  const whole = [...question.words, ...words, ...question.rest];
  const stillFails = firstClause(situation, whole, true).reading.kind === "failure";
  return stillFails && beginsCommand(vocabulary, words[0]) ? null : whole;
}

function choose({ vocabulary }: Situation, options: readonly Place[], typed: readonly Word[]): Word[] | Failure | null {
  const { lexicon, names } = vocabulary;
  const pin = (pinned: readonly Place[]): Word[] => {
    const { id, name } = vocabulary.story.entities[pinned[0]] as Room | Thing;
    return [{ ...plainWord(id), typed: name, pinned }];
  };
  const bare = typed.slice(lexicon.afterArticles(typed, 0, typed.length));
  const words = bare.length > 1 && lexicon.spells("one", bare.slice(-1)) ? bare.slice(0, -1) : bare;

  const named = names.find(words, options, true);
  if (named.length === 1) return pin(named);
  const digits = words.length === 1 ? /^\(?(\d+)\)?$/.exec(words[0].text)?.[1] : undefined;
  const number = digits ? Number(digits) : ORDINALS.findIndex((ordinal) => lexicon.spells(ordinal, words)) + 1;
  if (number >= 1 && number <= options.length) return pin([options[number - 1]]);
  if (digits || number > 0) return failure("parse.choice", { about: { given: { count: `${options.length}` } } });
  if (named.length > 1) return [{ ...pin(named)[0], undecided: true }];
  return lexicon.spells("all", words) ? pin(options) : null;
}
