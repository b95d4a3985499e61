/** HELLO, THANKS, SORRY and GOODBYE, said to somebody or to nobody. */

import type { Place } from "../../story/form.ts";
import { LIBRARY } from "../../story/library/rules/index.ts";
import { type Form, WORDS } from "./forms.ts";
import { failure, type Reading, type Situation, type Understood, understood } from "./reading.ts";
import { isMark, type Word } from "./words.ts";

/** By the language's word for each, what a story's rule on SAY would call it. */
const COURTESIES = [
  ["@greeting", "hello"],
  ["@thanks", "thanks"],
  ["@apology", "sorry"],
  ["@farewell", "goodbye"],
] as const;

/** `plain` is what the wordings made of the words. */
export function courtesy(situation: Situation, typed: readonly Word[], plain: Reading): Reading | undefined {
  const { vocabulary, sight } = situation;
  const { lexicon } = vocabulary;
  if (typed.some((_, at) => lexicon.lengthOf("and", typed, at) > 0)) return undefined;
  const verb = lexicon.lengthOf("@saying", typed, 0);
  const words = typed.slice(verb).filter(({ text }) => !isMark(text));

  for (const [kind, word] of COURTESIES) {
    const at = words.findIndex((_, index) => lexicon.lengthOf(kind, words, index) > 0);
    if (at < 0) continue;
    const end = at + lexicon.lengthOf(kind, words, at);
    const name = at > 0 ? words.slice(0, at) : words.slice(end + lexicon.lengthOf("to", words, end));
    const named = peopleNamed(situation, name);
    // SAY HELLO is an action in its own right, and so is whatever only has a HELLO in it.
    if (named.length === 0 && (verb > 0 || at > 0 || (name.length > 0 && vocabulary.wordings.has(name[0].text))))
      continue;

    if (plain.kind === "understood" && isAnswered(situation, plain)) return undefined;

    const spellings = [words.slice(at, end).map(({ text }) => text), [word]];
    const sayings = spellings.map((texts) => saying(situation, texts));
    const heard = sayings.filter(({ commands }) => situation.storyHears(commands[0], false));
    const sought = heard.find(({ form, commands }) => {
      const rules = situation.rulesFor(form, commands[0]);
      return rules.length === 0 || form.expects(commands[0].words.slice(1).join(" "));
    });
    const answered = sought ?? (named.length === 0 ? heard.find((each) => isAnswered(situation, each)) : undefined);
    if (answered) return answered;

    const present = name.length > 0 ? named : sight.filter((thing) => vocabulary.thing(thing).traits.person);
    const x = present.length === 1 || named.length > 0 ? present[0] : undefined;
    if (word !== "hello")
      return x === undefined ? failure(`everyday.${word}`) : failure(`everyday.${word}_to`, { about: { x } });
    if (x === undefined) return sayings[1];
    return { ...situation.action("talk to $x", [x]), guessed: named.length === 1 ? [] : [x] };
  }
  return undefined;
}

/** A rule on SAY that is waiting for other words gives no answer. */
function isAnswered({ machine }: Situation, { commands }: Understood): boolean {
  return machine.rulebook
    .matches(commands[0], machine.world.here, true)
    .some(
      (match) =>
        !LIBRARY.includes(match.rule) && (match.rule.otherwise !== null || machine.holds(match.rule.when, match)),
    );
}

function peopleNamed({ vocabulary, sight, pronouns }: Situation, name: readonly Word[]): Place[] {
  const people = sight.filter((thing) => vocabulary.thing(thing).traits.person);
  const pronoun = vocabulary.pronoun(name);
  if (!pronoun) return vocabulary.names.find(name, people);
  return people.filter((person) => pronouns[pronoun].includes(person) || (people.length === 1 && pronoun !== "it"));
}

function saying({ vocabulary }: Situation, texts: string[]): Understood {
  const words = ["say", ...texts];
  return understood(vocabulary.forms.get(`say ${WORDS}`) as Form, [{ words, typed: words, understood: true }]);
}
