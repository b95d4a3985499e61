/** Plainer words for a command that did not parse, which are then read as if the player had typed them. */

import { fold } from "../../core/fold.ts";
import { stateSlot } from "../../story/entities.ts";
import type { Place, Thing } from "../../story/form.ts";
import { destination } from "../route.ts";
import { beginsCommand } from "./clauses.ts";
import { readCommand } from "./lenient.ts";
import { namesakesOf } from "./namesakes.ts";
import { partsOfOrder } from "./orders.ts";
import { isInProse, isSaidOf } from "./prose-words.ts";
import { quantityAt } from "./quantity.ts";
import { type Failure, isUnheeded, type Situation } from "./reading.ts";
import { allTest } from "./sense.ts";
import { isMark, plainWord, type Word } from "./words.ts";

type Rewording = (situation: Situation, words: readonly Word[], problem: Failure) => Word[] | undefined;

const MAX_AFTER_COMMA = 5;

const wordFor = ({ word, name }: Thing, pinned: readonly Place[]): Word => ({
  ...plainWord(word),
  typed: name,
  pinned,
});

export const reword: Rewording = (situation, words, problem) => {
  for (const rewording of [
    withoutOpening,
    withoutManner,
    toolLast,
    asRequest,
    asAsking,
    asTopic,
    inFull,
    ofWhatIsAlike,
    withoutAdjective,
    asVessel,
    asServing,
    withoutServing,
    upward,
  ]) {
    const plainer = rewording(situation, words, problem);
    if (plainer?.some(({ text }) => !isMark(text))) return plainer;
  }
  return undefined;
};

/** I WANT TO, CAN I. */
const withoutOpening: Rewording = ({ vocabulary }, words) => {
  const length = vocabulary.lexicon.lengthOf("@opening", words, 0);
  return length > 0 ? words.slice(length) : undefined;
};

/** PLEASE, CAREFULLY. */
const withoutManner: Rewording = ({ vocabulary: { lexicon, names }, sight }, words) => {
  const lengthAt = (at: number) => lexicon.lengthOf("@manner", words, at);
  const at = words.findIndex(
    (word, index) => lengthAt(index) > 0 && !word.quoted && names.find([word], sight).length === 0,
  );
  return at < 0 ? undefined : words.toSpliced(at, lengthAt(at));
};

/** USE KEY TO OPEN DOOR is OPEN DOOR WITH KEY. */
const toolLast: Rewording = ({ vocabulary }, words) => {
  const { lexicon } = vocabulary;
  const from = lexicon.lengthOf("@using", words, 0);
  const beginsDeed = (at: number) =>
    lexicon.lengthOf("@purpose", words, at) === 1 && at + 1 < words.length && beginsCommand(vocabulary, words[at + 1]);
  const to = from > 0 ? words.findIndex((_, at) => at > from && beginsDeed(at)) : -1;
  return to < 0 ? undefined : [...words.slice(to + 1), plainWord("with"), ...words.slice(from, to)];
};

/** PORTER, GIVE ME THE KEY is ASK PORTER FOR it, if he takes no orders. */
const asRequest: Rewording = (situation, words, problem) => {
  const { vocabulary, sight } = situation;
  const parts = partsOfOrder(vocabulary, words);
  if (!parts) return undefined;
  const name = words.slice(parts.from, parts.to);
  const mayBeAsked = (x: Place) => vocabulary.thing(x).traits.person && !vocabulary.thing(x).takesOrders;
  if (!vocabulary.names.find(name, sight).some(mayBeAsked)) return undefined;
  const order = words.slice(parts.start);
  const [verb, ...rest] = withoutOpening(situation, order, problem) ?? order;
  if (rest.length === 0) return undefined;
  const [to, me] = rest.slice(-2).map(({ text }) => text);
  const request = [verb, ...name, ...(to === "to" && me === "me" ? [plainWord(me), ...rest.slice(0, -2)] : rest)];
  const reading = readCommand(situation, request);
  return reading.kind === "understood" && reading.form.key === "ask $x for $w*" ? request : undefined;
};

/** PORTER, WHERE IS MY BOOK is ASK PORTER ABOUT it. */
const asAsking: Rewording = ({ vocabulary: { lexicon } }, words, problem) => {
  const comma = words.findIndex(({ text }) => text === ",");
  const asking = lexicon.lengthOf("@question", words, comma + 1);
  if ((problem.key !== "parse.order" && !isUnheeded(problem)) || comma < 1 || asking === 0) return undefined;
  return [plainWord("ask"), ...words.slice(0, comma), plainWord("about"), ...words.slice(comma + 1 + asking)];
};

/** A BOAT is short for ASK ABOUT BOAT, where someone is there to ask. */
const asTopic: Rewording = ({ vocabulary, sight }, words, { noun }) => {
  const isShort = words[0].text === "a" && !vocabulary.story.speech && noun?.from === 1 && noun.to === words.length;
  const hasTopic = words.some(({ text }) => text === "about" || text === "for");
  if (!isShort || hasTopic || !sight.some((thing) => vocabulary.thing(thing).traits.person)) return undefined;
  return [plainWord("ask"), plainWord("about"), ...words.slice(1)];
};

/** DAMIT is MIT and the last thing named, and HINEIN is IN and the last that holds things. */
const inFull: Rewording = ({ vocabulary, pronouns, sight }, words) => {
  const shorthands = new Map(Object.entries(vocabulary.lexicon.language.speech?.shorthands ?? {}));
  const at = words.findIndex(({ text }, index) => index > 0 && shorthands.has(text));
  if (at < 0) return undefined;
  const full = (shorthands.get(words[at].text) as string).split(" ");
  const meant = [...(full.pop() === "$y" ? pronouns.holder : []), ...pronouns.it].find((x) => sight.includes(x));
  if (meant === undefined) return undefined;
  return words.toSpliced(at, 1, ...full.map(plainWord), wordFor(vocabulary.thing(meant), [meant]));
};

/** TAKE TWO or TAKE ANOTHER is about the kind of thing last named, or else the only kind that there are several of. */
const ofWhatIsAlike: Rewording = (situation, words, { noun }) => {
  const { vocabulary, sight, pronouns } = situation;
  if (!noun || words.some(({ undecided }) => undecided)) return undefined;
  const quantity = quantityAt(vocabulary.lexicon, words, noun.from, noun.to);
  if (!quantity) return undefined;
  const { next } = quantity;
  if (next < noun.to && !vocabulary.lexicon.spells("@one", words.slice(next, noun.to))) return undefined;
  const alike = sight.filter((thing) => namesakesOf(situation, thing).length > 1);
  const recent = [...pronouns.it, ...pronouns.them].find((thing) => alike.includes(thing));
  const pinned = alike.length > 0 ? namesakesOf(situation, recent ?? alike[0]) : [];
  if (pinned.length === 0 || (recent === undefined && pinned.length < alike.length)) return undefined;
  // With most verbs a bare number is a label, as in PRESS 2, unless it follows talk of the things to be counted.
  const isBare = quantity.kind === "count" && next === noun.from + 1 && next === noun.to;
  const isCounting = recent !== undefined || (allTest(noun.form) && noun.form !== "examine $x");
  if (isBare && (!isCounting || vocabulary.numbersAfter(words[0].text).size > 0)) return undefined;
  return words.toSpliced(next, noun.to - next, { ...wordFor(vocabulary.thing(pinned[0]), pinned), undecided: true });
};

/** OPEN HEAVY DOOR, where only the text calls it heavy. */
const withoutAdjective: Rewording = (situation, words, { noun }) => {
  if (!noun) return undefined;
  const { vocabulary, sight } = situation;
  // A comma between two adjectives will have been taken for the end of a name.
  const furthest = words[noun.to]?.text === "," ? Math.min(words.length, noun.to + MAX_AFTER_COMMA) : noun.to;
  for (let to = furthest; to >= noun.to; to--) {
    const phrase = words.slice(noun.from, to);
    const { language } = vocabulary.lexicon;
    const [text] = language.speech ? language.nounsOf(phrase.map((word) => word.text)) : [words[to - 1].text];
    const head = phrase.filter((word) => word.text === text).slice(-1);
    const thing = sight.find((each) => {
      if (!vocabulary.names.hasNoun(head, each)) return false;
      const extra = phrase.filter(
        (word) =>
          word !== head[0] &&
          !isMark(word.text) &&
          !vocabulary.lexicon.spells("of", [word]) &&
          !vocabulary.names.hasNoun([word, ...head], each),
      );
      return extra.length > 0 && extra.every((word) => isSaidOf(situation, word, each));
    });
    if (thing === undefined) continue;
    return words.toSpliced(noun.from, to - noun.from, wordFor(vocabulary.thing(thing), [thing]));
  }
  return undefined;
};

/** The most words in which a liquid is named: A CAN OF LAMP OIL. */
const MAX_LIQUID = 5;
/** The library's verbs that do to a liquid what they do to its vessel. BREAK ALE must not break the jug. */
const CARRYING = new Set(["give", "show", "drop"]);

/** The words, with a liquid in them named by the vessel in which the player has it. */
function withVessel({ vocabulary, machine, sight }: Situation, words: readonly Word[]): Word[][] {
  const { lexicon, names, story } = vocabulary;
  const liquidIn = (vessel: Place): string | undefined => {
    const slot = stateSlot(story, vessel, "liquid");
    const held = slot === undefined ? 0 : machine.world.values[slot];
    return slot === undefined || held === 0 ? undefined : fold(story.variables[slot].values?.[held] ?? "");
  };
  const vessels = sight.filter((x) => vocabulary.thing(x).traits.vessel && machine.world.has(x));
  for (let from = 1; from < words.length && vessels.length > 0; from++) {
    for (let to = Math.min(words.length, from + MAX_LIQUID); to > from; to--) {
      const name = words.slice(from, to);
      const start = lexicon.afterArticles(name, 0, name.length);
      const liquid = lexicon.gist(name.slice(start + lexicon.lengthOf("@serving", name, start))).replaceAll(" ", "_");
      const holders = vessels.filter((x) => liquidIn(x) === liquid);
      if (holders.length === 0 || name.some(({ pinned }) => pinned) || names.find(name, sight).length > 0) continue;
      return holders.map((x) => words.toSpliced(from, to - from, wordFor(vocabulary.thing(x), [x])));
    }
  }
  return [];
}

/** GIVE ALE TO PORTER is about the jug that holds it. Of several, it is one that a rule of the story hears of. */
const asVessel: Rewording = (situation, words) => {
  const deeds = withVessel(situation, words).flatMap((plainer) => {
    const reading = readCommand(situation, plainer);
    if (reading.kind !== "understood" || reading.loose) return [];
    const { form, commands } = reading;
    const isHeard = situation.rulesFor(form, commands[0]).some(({ rule }) => !rule.provided);
    return CARRYING.has(form.parts[0]) || (isHeard && !form.library) ? [{ plainer, isHeard }] : [];
  });
  return (deeds.find(({ isHeard }) => isHeard) ?? deeds.at(0))?.plainer;
};

/** POUR ALE FOR PORTER is to give it to him. */
const asServing: Rewording = (situation, words) => {
  const { vocabulary, sight } = situation;
  const { lexicon, names } = vocabulary;
  const from = lexicon.lengthOf("pour", words, 0);
  const at = words.findIndex((_, index) => index > from && lexicon.lengthOf("for", words, index) === 1);
  if (from === 0 || at < 0) return undefined;
  const [drink, guest] = [words.slice(from, at), words.slice(at + 1)];
  const isA = (trait: "vessel" | "person", name: readonly Word[]): boolean =>
    names.find(name, sight).some((x) => vocabulary.thing(x).traits[trait]);
  const giving = [plainWord("give"), ...drink, plainWord("to"), ...guest];
  if (!isA("person", guest)) return undefined;
  return isA("vessel", drink) || withVessel(situation, giving).length > 0 ? giving : undefined;
};

/** BUY A CUP OF COFFEE, where BUY COFFEE makes sense. */
const withoutServing: Rewording = (situation, words) => {
  const { vocabulary, sight } = situation;
  const { lexicon, names } = vocabulary;
  const thingsAt = (at: number): Place[] => names.find([words[at]], sight);
  const lengthAt = (at: number): number => {
    const of = thingsAt(at).some((x) => vocabulary.thing(x).traits.vessel) ? lexicon.lengthOf("of", words, at + 1) : 0;
    return lexicon.lengthOf("@serving", words, at) || lexicon.lengthOf("@measure", words, at) || (of && 1 + of);
  };
  const at = words.findIndex((_, index) => index > 0 && lengthAt(index) > 0);
  if (at < 0) return undefined;
  const fewer = words.toSpliced(at, lengthAt(at));
  const reading = readCommand(situation, fewer);
  if (thingsAt(at).length === 0) return reading.kind === "failure" ? undefined : fewer;
  // A cup in sight may be what is meant, unless a verb of the story's own has a rule that names the coffee.
  if (reading.kind !== "understood" || reading.form.library || reading.loose) return undefined;
  const { form, commands, subjects } = reading;
  const isNamed = subjects.every((x) => form.places[form.thingSlots[0]].named.has(x));
  return isNamed && situation.rulesFor(form, commands[0]).some(({ rule }) => !rule.provided) ? fewer : undefined;
};

/** CLIMB is to go up, alone or with words that the text has for the way: the stairs, or the room above. */
const upward: Rewording = (situation, words, { noun }) => {
  const { vocabulary, machine, sight } = situation;
  const { lexicon, names, forms } = vocabulary;
  const exit = machine.exits().find(({ direction }) => direction === "up");
  if (!exit) return undefined;
  const going = ["go", "up"].map(plainWord);
  if (lexicon.spells("climb", words)) {
    // If the story has something here to climb, the question stands.
    return sight.some((thing) => forms.get("climb $x")?.places[1].named.has(thing)) ? undefined : going;
  }
  if (noun?.form !== "climb $x") return undefined;
  const way = words.slice(noun.from, noun.to);
  const above = destination(machine.world, exit);
  const isUpward =
    lexicon.spells("up", words.slice(1, noun.from)) || (above !== undefined && names.hasNoun(way, above));
  return lexicon.spells("stairs", way.slice(-1)) || (isUpward && isInProse(situation, way)) ? going : undefined;
};
