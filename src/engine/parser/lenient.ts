/** Second guesses at a command that did not parse. Each comes to a command that the player could have typed. */

import { roomAt } from "../../story/entities.ts";
import type { Place } from "../../story/form.ts";
import { toolsOf } from "../../story/library/rules/patterns.ts";
import { DIRECTION, WORDS } from "./forms.ts";
import { join } from "./free-words.ts";
import { readOrder } from "./orders.ts";
import { paraphrase } from "./paraphrases.ts";
import { readByWordings } from "./read.ts";
import { type Failure, failure, type Reading, type Situation, type Understood } from "./reading.ts";
import { plainWord, splitPhrase, type Word } from "./words.ts";

type Guess = (situation: Situation, words: readonly Word[], problem: Failure) => Reading | undefined;

/** By verb, which of the things named is the person spoken to. */
const LISTENERS = new Map(Object.entries({ talk: 0, ask: 0, tell: 0, give: 1, show: 1 }));

/** Reads the words of one command. What the story and the library spell out always comes before a guess. */
export function readCommand(situation: Situation, words: readonly Word[]): Reading {
  const { vocabulary, machine } = situation;
  const strict = readByWordings(situation, words, vocabulary.wordings.get(words[0].text));
  if (strict.kind !== "failure" || vocabulary.literal) return strict;
  const order = readOrder(situation, words, (rest) => readCommand(situation, rest));
  if (order) return order;
  // A story with a bare `$w*` has asked to hear such input itself.
  if (machine.rulebook.lastResorts({ ...join(words), understood: false }, machine.world.here).length > 0) return strict;

  const spare = vocabulary.spareWordings.has(words[0].text) ? readLoosely(situation, words) : strict;
  if (spare.kind !== "failure") return spare;
  for (const guess of [remark, goBack, goByWayOf, withTool, toOnlyPerson, lookAtRoom]) {
    const reading = guess(situation, words, spare);
    if (reading) return reading;
  }
  return spare;
}

function readLoosely(situation: Situation, words: readonly Word[]): Reading {
  const { wordings, spareWordings, paraphrases } = situation.vocabulary;
  const verb = words[0].text;
  const reading = readByWordings(situation, words, [...(wordings.get(verb) ?? []), ...(spareWordings.get(verb) ?? [])]);
  return reading.kind === "understood" && paraphrases.has(reading.form) ? paraphrase(situation, reading) : reading;
}

function understand(situation: Situation, words: readonly Word[]): Understood | undefined {
  const reading = readLoosely(situation, words);
  return reading.kind === "understood" ? reading : undefined;
}

function thingsNamed({ vocabulary, sight }: Situation, words: readonly Word[]): Place[] {
  return vocabulary.names.find(words, sight);
}

const REMARKS = [
  ["verbose", "parse.verbose"],
  ["who am i", "self.look"],
  ["what now", "help.lost"],
] as const;

const remark: Guess = ({ vocabulary }, words) => {
  const key = REMARKS.find(([phrase]) => vocabulary.lexicon.spells(phrase, words))?.[1];
  return key && failure(key);
};

const goBack: Guess = (situation, words) => {
  if (!situation.vocabulary.lexicon.spells("back", words)) return undefined;
  const [room] = situation.pronouns.back;
  return room === undefined ? failure("parse.back") : { kind: "journey", room };
};

/** GO NORTH THROUGH THE DOOR, or GO DOWN THE STAIRS, which many a room has only in its description. */
const goByWayOf: Guess = (situation, words) => {
  const { lexicon } = situation.vocabulary;
  for (let at = 2; at < Math.min(words.length, 5); at++) {
    const rest = words.slice(at + lexicon.lengthOf("through", words, at));
    const isStairs = lexicon.spells("stairs", rest.slice(lexicon.afterArticles(rest, 0, rest.length)));
    if (!isStairs && thingsNamed(situation, rest).length === 0) continue;
    const going = understand(situation, words.slice(0, at));
    if (going?.form.key === `go ${DIRECTION}`) return going;
  }
  return undefined;
};

/** LIGHT LAMP WITH MATCHES, where the story's rule is on LIGHT LAMP and has no other tool in mind. */
const withTool: Guess = (situation, words) => {
  const { vocabulary, machine } = situation;
  const lengthOfWith = (at: number) => vocabulary.lexicon.lengthOf("with", words, at);
  const at = words.findLastIndex((_, index) => lengthOfWith(index) > 0);
  const named = at > 0 ? thingsNamed(situation, words.slice(at + lengthOfWith(at))) : [];
  const deed = named.length > 0 ? understand(situation, words.slice(0, at)) : undefined;
  if (!deed || deed.several || deed.form.parts.includes(WORDS)) return undefined;
  const rules = situation.rulesFor(deed.form, deed.commands[0]).map(({ rule }) => rule);
  const wanted = toolsOf(rules).filter((tool) => !deed.subjects.includes(tool));
  return named.some((tool) => (wanted.length > 0 ? wanted.includes(tool) : machine.world.has(tool))) ? deed : undefined;
};

/** ASK ABOUT THE KEY, or GIVE COIN, with just one person there. */
const toOnlyPerson: Guess = (situation, words) => {
  const { vocabulary, sight } = situation;
  const people = sight.filter((thing) => vocabulary.thing(thing).traits.person);
  if (people.length !== 1) return undefined;
  const { word, name } = vocabulary.thing(people[0]);
  const reading = understand(situation, words.toSpliced(1, 0, { ...plainWord(word), typed: name, pinned: people }));
  const position = reading && LISTENERS.get(reading.form.parts[0]);
  if (!reading || position === undefined) return undefined;
  const things = [reading.subjects[0], ...reading.others];
  if (things.indexOf(people[0]) !== position) return undefined;
  return { ...reading, guessed: [...reading.guessed, ...people] };
};

/** EXAMINE KITCHEN. Only the last word of its name will do, since X LAMP is not about the lamp room. */
const lookAtRoom: Guess = (situation, words, { key }) => {
  const { vocabulary, machine } = situation;
  const { here } = machine.world;
  const noun = words.slice(1 + vocabulary.lexicon.lengthOf("at", words, 1));
  if (key !== "parse.unseen_look" || noun.at(-1)?.text !== splitPhrase(roomAt(machine.story, here).name).at(-1)) {
    return undefined;
  }
  return vocabulary.names.find(noun, [here]).length > 0 ? understand(situation, [plainWord("look")]) : undefined;
};
