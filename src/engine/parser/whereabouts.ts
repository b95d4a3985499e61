/** Naming by place: PEAR IN HAMPER, ALL ON THE FLOOR, THE GUARD'S KEY, KETTLE LID, EAST DOOR. */

import { DIRECTIONS, type Direction, isCompassPoint } from "../../story/directions.ts";
import { placesOfKind, thingAt } from "../../story/entities.ts";
import type { Place } from "../../story/form.ts";
import type { Span } from "./fit.ts";
import { startsWith } from "./lexicon.ts";
import { directionOf } from "./namesakes.ts";
import type { Situation } from "./reading.ts";
import type { Vocabulary } from "./vocabulary.ts";
import { plainWord, type Word } from "./words.ts";

/** The words that are left to name the thing, and the things in sight that are where the others say. */
export interface Placing extends Span {
  among: Place[];
}

/** How many places may follow a name: PEAR IN HAMPER ON TABLE has two. */
const MAX_DEPTH = 3;
const MAX_WORDS = 16;
const COMPASS = DIRECTIONS.filter(isCompassPoint);

/** Each way in which the words could say where a thing is. */
export function* placingsOf(situation: Situation, words: readonly Word[], span: Span, depth = 0): Generator<Placing> {
  const { vocabulary, sight, machine } = situation;
  const { lexicon, names } = vocabulary;
  const { from, to } = span;
  const start = lexicon.afterArticles(words, from, to);
  const within = (holders: readonly Place[]) =>
    sight.filter((thing) => holders.some((holder) => machine.world.isIn(thing, holder)));

  if (to - from > MAX_WORDS) return;

  for (let at = from + 1; at < to && depth < MAX_DEPTH; at++) {
    const isLastWord = at === to - 1;
    const next = at + lexicon.lengthOf("@within", words, at);
    const holders = (next > at && next < to) || isLastWord ? holdersIn(situation, words, at, next, to, depth) : [];
    if (holders.length > 0) {
      const direct = within(holders);
      yield { from, to: at, among: direct };
      yield { from, to: at, among: within(direct) };
    }
    const way = lexicon.afterArticles(words, at + lexicon.lengthOf("@leading", words, at), to);
    // In English, a direction straight after a name is where the thing is to go: PUSH DOOR NORTH.
    const mayLead = way > at || lexicon.language.speech !== undefined;
    const doors = mayLead && way < to ? doorsToward(situation, words.slice(way, to)) : [];
    if (doors.length > 0) yield { from, to: at, among: doors };
  }
  for (let at = start + 1; at < Math.min(to, start + 4); at++) {
    // CLIMB DOWN HATCH is a way to go, and not the down hatch.
    const doors = doorsToward(situation, words.slice(start, at), COMPASS);
    if (doors.length > 0) yield { from: at, to, among: doors };
    const owner = lexicon.language.ownerIn(words[at - 1].text);
    const owners = owner ? names.find([...words.slice(start, at - 1), plainWord(owner)], sight) : [];
    if (owners.length > 0) yield { from: at, to, among: within(owners) };
    const parts = sight.filter((thing) => machine.world.isPart(thing));
    const wholes = parts.length > 0 ? names.find(words.slice(start, at), sight) : [];
    if (wholes.length > 0) yield { from: at, to, among: within(wholes).filter((thing) => parts.includes(thing)) };
  }
}

/** Whether in some state the words after the verb could name a thing by its place. */
export function mayNameByPlace({ story, lexicon, names, directions }: Vocabulary, words: readonly Word[]): boolean {
  const things = placesOfKind(story, "thing");
  const hasDoors = things.some((thing) => thingAt(story, thing).traits.door);
  const namesThing = (text: string) =>
    names.find([plainWord(lexicon.language.ownerIn(text) ?? text)], things).length > 0;
  const rest = words.slice(1);
  const isPlace = ({ text }: Word, at: number) =>
    ["@within", "@here"].some((word) => lexicon.lengthOf(word, rest, at) > 0) || lexicon.language.ownerIn(text);
  const isWay = (word: Word) => directions.has(word.text) || COMPASS.some((way) => lexicon.spells(`@${way}`, [word]));
  return (hasDoors && rest.some(isWay)) || (rest.some(isPlace) && rest.some(({ text }) => namesThing(text)));
}

/** The doors in sight that lie in the direction that the words are. */
export function doorsToward(situation: Situation, words: readonly Word[], ways: Direction[] = DIRECTIONS): Place[] {
  const { lexicon, directions } = situation.vocabulary;
  const spelt = directions
    .get(words[0].text)
    ?.find(({ texts }) => texts.length === words.length && startsWith(words, 0, texts));
  const way = spelt?.direction ?? COMPASS.find((each) => lexicon.spells(`@${each}`, words));
  return way && ways.includes(way) ? situation.sight.filter((thing) => directionOf(situation, thing) === way) : [];
}

/** What the words from `next` on name. With no preposition between `at` and `next`, only HERE will do. */
function holdersIn(
  situation: Situation,
  words: readonly Word[],
  at: number,
  next: number,
  to: number,
  depth: number,
): Place[] {
  const { vocabulary, sight, machine, pronouns } = situation;
  const { lexicon, names } = vocabulary;
  if (next >= to) return [];
  const name = words.slice(next, to);
  if (next === at) return lexicon.spells("here", name) ? [machine.world.here] : [];
  const pronoun = vocabulary.pronoun(name);
  const named = pronoun ? [...pronouns[pronoun]] : names.find(name, sight);
  if (lexicon.spells("@here", name.slice(lexicon.afterArticles(name, 0, name.length)))) named.push(machine.world.here);
  if (named.length > 0) return named;
  if (names.hasNoun(name, machine.world.here)) return [machine.world.here];
  const [placing] = placingsOf(situation, words, { from: next, to }, depth + 1);
  return placing ? names.find(words.slice(placing.from, placing.to), placing.among) : [];
}
