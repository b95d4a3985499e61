/** DOG, FETCH and TELL DOG TO FETCH, which both come to `order dog to fetch`. */

import { perStory, placesOfKind, thingAt } from "../../story/entities.ts";
import type { Command, Place } from "../../story/form.ts";
import { readExactly } from "./exact.ts";
import type { Span } from "./fit.ts";
import { WORDS } from "./forms.ts";
import { readByWordings } from "./read.ts";
import { failure, type Reader, type Reading, Situation } from "./reading.ts";
import type { Vocabulary } from "./vocabulary.ts";
import { plainWord, type Word } from "./words.ts";

const takersOf = perStory((story) => placesOfKind(story, "thing").filter((thing) => thingAt(story, thing).takesOrders));

/** Where the name stands in words that have the shape of an order, and where the command starts. */
export function partsOfOrder({ lexicon }: Vocabulary, words: readonly Word[]): (Span & { start: number }) | undefined {
  const from = lexicon.lengthOf("@ordering", words, 0);
  const linkAt = (at: number): number => (from > 0 ? lexicon.lengthOf("@order", words, at) : +(words[at].text === ","));
  const to = words.findIndex((_, at) => at > from && linkAt(at) > 0);
  const start = to < 0 ? words.length : to + linkAt(to);
  return start < words.length ? { from, to, start } : undefined;
}

/** What is left after an order of this `length`. In ROBOT, OPEN BOX AND TAKE KEY, that is for the robot too. */
export function afterOrder(vocabulary: Vocabulary, words: readonly Word[], length: number): readonly Word[] {
  const link = vocabulary.lexicon.lengthOf("and", words, length);
  const rest = words.slice(length + link);
  const address = partsOfOrder(vocabulary, words.slice(0, length));
  const goesOn = link > 0 && words[length].text !== "," && rest.length > 0 && vocabulary.stopAt(rest, 0) === 0;
  return address && goesOn && !partsOfOrder(vocabulary, rest)
    ? [...words.slice(0, address.start), ...rest]
    : words.slice(length);
}

/** Undefined unless the words speak to someone in sight who takes orders. `read` reads a plain command. */
export function readOrder(situation: Situation, words: readonly Word[], read: Reader): Reading | undefined {
  const { vocabulary, sight } = situation;
  const { lexicon, names } = vocabulary;
  const takers = takersOf(vocabulary.story);
  if (takers.length === 0) return undefined;
  const parts = partsOfOrder(vocabulary, words);
  if (!parts) return undefined;
  const { from, to, start } = parts;
  const pronoun = vocabulary.pronoun(words.slice(from, to));
  const named = pronoun ? situation.pronouns[pronoun] : names.find(words.slice(from, to), sight);
  const people = named.filter((thing) => takers.includes(thing) && sight.includes(thing));
  if (people.length === 0) return undefined;
  if (people.length > 1) return { kind: "ambiguity", from, to, options: people };

  const [person] = people;
  const rest = words.slice(start);
  const deed = read(new Situation(situation.machine, situation.pronouns, person), rest);
  if (deed.kind === "ambiguity") return { ...deed, from: deed.from + start, to: deed.to + start };
  const orders = deed.kind === "understood" ? deed.commands.map((command) => asOrder(situation, person, command)) : [];
  const heard = orders[0] && readExactly(situation, orders[0].words.join(" "), read);
  if (deed.kind === "understood" && heard && situation.rulesFor(heard.form, orders[0]).length > 0) {
    const others = deed.subjects.length > 0 ? [person, ...deed.others] : [];
    return {
      ...deed,
      form: heard.form,
      commands: orders,
      subjects: deed.subjects.length > 0 ? deed.subjects : [person],
      others,
    };
  }
  const address = [
    plainWord("order"),
    { ...plainWord(vocabulary.thing(person).word), pinned: people },
    plainWord("to"),
  ];
  const wordings = vocabulary.wordings.get("order") ?? [];
  // Words that are one person's order still reach another's `$w*`.
  for (const some of [wordings, wordings.filter(({ form }) => form.parts.includes(WORDS))]) {
    const own = readByWordings(situation, [...address, ...rest], some);
    if (own.kind === "ambiguity")
      return { ...own, from: own.from + start - address.length, to: own.to + start - address.length };
    if (own.kind === "understood" && situation.rulesFor(own.form, own.commands[0]).length > 0) return own;
  }
  const isAboutThings = deed.kind === "failure" && (deed.key === "parse.unseen" || deed.key === "parse.none");
  // The ME of FOLLOW ME is not some thing that is missing.
  const isAboutMe = isAboutThings && lexicon.lengthOf("me", rest, deed.noun?.from ?? rest.length - 1) > 0;
  if (isAboutThings && !isAboutMe) return failure(deed.key, { about: deed.about });
  // ROBOT, EAT TAP is beyond a robot that obeys, which is not to say that it has stopped listening.
  const { obeys } = vocabulary.thing(person);
  const isWilling = deed.kind === "understood" && obeys && situation.machine.holds(obeys);
  const unwilling = failure("other.unwilling", { about: { x: person } });
  return isWilling && situation.mayReplace(unwilling, "other.unable")
    ? { ...unwilling, key: "other.unable" }
    : unwilling;
}

function asOrder({ vocabulary }: Situation, person: Place, { words, typed }: Command): Command {
  const { word, name } = vocabulary.thing(person);
  return { words: ["order", word, "to", ...words], typed: ["order", name, "to", ...typed], understood: true };
}
