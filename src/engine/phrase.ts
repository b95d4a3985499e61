import { isCompassPoint, isDirection } from "../story/directions.ts";
import type { Command, Place } from "../story/form.ts";
import { orderedIn } from "../story/form.ts";
import type { Machine } from "./machine/machine.ts";
import { nativeLines, type Piece, type Qualify } from "./native-phrase.ts";
import { readCanonical } from "./parser/canonical.ts";
import { firstClause, skipSeparators } from "./parser/clauses.ts";
import { directionOf } from "./parser/namesakes.ts";
import { Situation } from "./parser/reading.ts";
import { MAX_LINE, plainWord, splitLine } from "./parser/words.ts";

/**
 * A command as a player would type it ("take brass key"), if that means just this command now; or else by its ids.
 * With `lasting`, the words mean it whenever the same things are in sight, so the parser may not have to guess.
 */
export function phrase(machine: Machine, command: Command, lasting = false): string {
  const situation = new Situation(machine);
  const canonical = command.words.join(" ");
  const topic = topicIn(machine, command);
  const words = command.words.slice(0, command.words.length - topic.length);
  for (const naming of [byName, amongNamesakes, byId]) {
    for (const line of linesFor(situation, words, topic, (thing, name) => naming(situation, thing, name))) {
      if (line === canonical || meaningOf(situation, line, lasting) === canonical) return line;
    }
  }
  return canonical;
}

/** A command in the story's words, whatever is in sight. */
export function inWords(machine: Machine, words: readonly string[]): string {
  return linesFor(new Situation(machine), words, [], (_, name) => name)[0];
}

/** The story's own word for a verb comes before its pack's. */
function linesFor(
  situation: Situation,
  words: readonly string[],
  topic: readonly string[],
  qualify: Qualify,
): string[] {
  const { vocabulary } = situation;
  const { language, synonyms } = vocabulary.lexicon;
  const plain = [wordByWord(situation, words, qualify), ...topic].join(" ");
  if (!language.speech) {
    const ordered = orderedIn({ words });
    const person = ordered && vocabulary.thingsByWord.get(words[1]);
    if (!ordered || person === undefined) return [plain];
    const deed = [wordByWord(situation, ordered, qualify), ...topic].join(" ");
    return [`${qualify(person, vocabulary.thing(person).name)}, ${deed}`, plain];
  }
  const pieces = words.map((word, at): Piece => (at > 0 ? (vocabulary.thingsByWord.get(word) ?? word) : word));
  const native = nativeLines(vocabulary, [...pieces, ...topic], qualify);
  if (synonyms.has(words[0]) || synonyms.has(`${words[0]} ${words[1]}`)) return [plain, ...native];
  return native.length > 0 ? native : [plain];
}

/** The words of a topic as the story spells them, which mean no thing even if one has them for its id. */
function topicIn({ rulebook, world }: Machine, command: Command): readonly string[] {
  if (command.words[2] !== "about") return [];
  const words = command.words.slice(3);
  const match = rulebook.matches(command, world.here, true).find(({ rule }) => rule.offered?.words === words.join(" "));
  return match ? (match.rule.offered?.written?.split(" ") ?? words) : [];
}

/** `name` may have an article. */
type Naming = (situation: Situation, thing: Place, name: string) => string;

const byName: Naming = (_situation, _thing, name) => name;
const byId: Naming = ({ vocabulary }, thing) => vocabulary.thing(thing).word;

/** "east door", "second pebble", or "la puerta al este" and "la segunda piedra". */
const amongNamesakes: Naming = (situation, place, name) => {
  const { names, lexicon } = situation.vocabulary;
  const { language } = lexicon;
  const thing = situation.vocabulary.thing(place);
  const namesakes = names.find(lexicon.split(thing.name).map(plainWord), situation.sight).sort((a, b) => a - b);
  if (namesakes.length < 2 || !namesakes.includes(place)) return name;
  const way = directionOf(situation, place);
  if (way && isCompassPoint(way))
    return language.speech ? `${name} ${lexicon.shownAlone(way)}` : `${lexicon.shownAlone(way)} ${name}`;
  const ordinal = lexicon.shown(language.ordinal(namesakes.indexOf(place) + 1, thing));
  const article = name === thing.name ? "" : (/^\p{L}+ /u.exec(name)?.[0] ?? "");
  return `${article}${ordinal} ${article ? name.slice(article.length) : thing.name}`;
};

function wordByWord({ vocabulary }: Situation, words: readonly string[], qualify: Qualify): string {
  const { lexicon, thingsByWord } = vocabulary;
  const { isCanonical } = lexicon.language;
  const said: string[] = [];
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    const thing = at === 0 ? undefined : thingsByWord.get(word);
    const pair = isCanonical ? undefined : lexicon.synonyms.get(`${word} ${words[at + 1]}`)?.[0];
    const spaced = word.replaceAll("_", " ");
    if (thing !== undefined) said.push(qualify(thing, vocabulary.thing(thing).name));
    else if (isCanonical && lexicon.synonyms.get(word)?.includes(spaced)) said.push(spaced);
    else if (pair !== undefined) {
      said.push(pair);
      at++;
    } else said.push(isDirection(word) && at === words.length - 1 ? lexicon.shownAlone(word) : lexicon.shown(word));
  }
  return said.join(" ");
}

/** The one command that a line is, with no question. */
function meaningOf(situation: Situation, line: string, lasting: boolean): string | undefined {
  if (line.length > MAX_LINE) return undefined;
  if (readCanonical(situation, line)) return line;
  const words = skipSeparators(situation.vocabulary, splitLine(line));
  if (words.length === 0) return undefined;
  const { reading, length } = firstClause(situation, words, true);
  if (reading.kind !== "understood" || reading.several || (lasting && reading.guessed.length > 0)) return undefined;
  const rest = skipSeparators(situation.vocabulary, words.slice(length));
  return rest.length === 0 ? reading.commands[0].words.join(" ") : undefined;
}
