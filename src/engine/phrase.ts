import { isCompassPoint } from "../story/directions.ts";
import type { Command, Place } from "../story/form.ts";
import type { Machine } from "./machine/machine.ts";
import { readCanonical } from "./parser/canonical.ts";
import { firstClause, skipSeparators } from "./parser/clauses.ts";
import { directionOf } from "./parser/namesakes.ts";
import { Situation } from "./parser/reading.ts";
import { MAX_LINE, splitLine } from "./parser/words.ts";

/**
 * A command as a player would type it ("take brass key"), if that means just this command now; or else by its ids.
 * With `lasting`, the words mean it whenever the same things are in sight, so the parser may not have to guess.
 */
export function phrase(machine: Machine, command: Command, lasting = false): string {
  const situation = new Situation(machine);
  const canonical = command.words.join(" ");
  const topic = topicIn(machine, command);
  for (const naming of [byName, amongNamesakes, byId]) {
    const line = [
      naturalWording(situation, command.words.slice(0, command.words.length - topic.length), naming),
      ...topic,
    ].join(" ");
    if (line === canonical || meaningOf(situation, line, lasting) === canonical) return line;
  }
  return canonical;
}

/** The words of a topic, which mean no thing even if one has them for its id. */
function topicIn({ rulebook, world }: Machine, command: Command): readonly string[] {
  if (command.words[2] !== "about") return [];
  const words = command.words.slice(3);
  const isTopic = rulebook
    .matches(command, world.here, true)
    .some(({ rule }) => rule.offered?.words === words.join(" "));
  return isTopic ? words : [];
}

type Naming = (situation: Situation, thing: Place) => string;

const byName: Naming = ({ vocabulary }, thing) => vocabulary.thing(thing).name;
const byId: Naming = ({ vocabulary }, thing) => vocabulary.thing(thing).word;

/** "east door", or "second pebble". */
const amongNamesakes: Naming = (situation, thing) => {
  const { names, lexicon } = situation.vocabulary;
  const name = byName(situation, thing);
  const namesakes = names.find(splitLine(name), situation.sight).sort((a, b) => a - b);
  if (namesakes.length < 2 || !namesakes.includes(thing)) return name;
  const way = directionOf(situation, thing);
  const which = way && isCompassPoint(way) ? way : lexicon.language.ordinal(namesakes.indexOf(thing) + 1);
  return `${lexicon.shown(which)} ${name}`;
};

function naturalWording(situation: Situation, words: readonly string[], naming: Naming): string {
  const { lexicon, thingsByWord } = situation.vocabulary;
  const said: string[] = [];
  for (let at = 0; at < words.length; at++) {
    const thing = at === 0 ? undefined : thingsByWord.get(words[at]);
    const pair = lexicon.english ? undefined : lexicon.synonyms.get(`${words[at]} ${words[at + 1]}`)?.[0];
    const spaced = words[at].replaceAll("_", " ");
    if (thing !== undefined) said.push(naming(situation, thing));
    else if (lexicon.synonyms.get(words[at])?.includes(spaced) && lexicon.english) said.push(spaced);
    else if (pair === undefined) said.push(lexicon.shown(words[at]));
    else {
      said.push(pair);
      at++;
    }
  }
  return said.join(" ");
}

/** The one command that a line is, with no question. */
function meaningOf(situation: Situation, line: string, lasting: boolean): string | undefined {
  if (line.length > MAX_LINE) return undefined;
  if (readCanonical(situation, line)) return line;
  const words = splitLine(line);
  if (words.length === 0) return undefined;
  const { reading, length } = firstClause(situation, words, true);
  if (reading.kind !== "understood" || reading.several || (lasting && reading.guessed.length > 0)) return undefined;
  const rest = skipSeparators(situation.vocabulary, words.slice(length));
  return rest.length === 0 ? reading.commands[0].words.join(" ") : undefined;
}
