/** Second guesses at a command that did not parse. Each comes to a command that the player could have typed. */

import { roomAt, stateSlot } from "../../story/entities.ts";
import { value } from "../../story/expressions.ts";
import { PLAYER, type Place } from "../../story/form.ts";
import { FORCING, STEERING } from "../../story/library/everyday.ts";
import { state } from "../../story/library/rules/writing.ts";
import { effectsOfRule } from "../../story/walk.ts";
import type { Match } from "../machine/rule-list.ts";
import { destination } from "../route.ts";
import { asOpening, hasStockReply, inStorysWords, withoutAddedWords } from "./added-words.ts";
import { courtesy } from "./courtesies.ts";
import { readOrder } from "./orders.ts";
import { paraphrase } from "./paraphrases.ts";
import { enteringScenery } from "./places.ts";
import { readByWordings } from "./read.ts";
import {
  type Failure,
  failure,
  isUnheeded,
  isUnread,
  type Reading,
  type Situation,
  type Understood,
} from "./reading.ts";
import { withTopic } from "./topics.ts";
import { plainWord, type Word } from "./words.ts";

type Guess = (situation: Situation, words: readonly Word[], problem: Failure) => Reading | undefined;

/** By verb, which of the things named is the person spoken to. */
const LISTENERS = new Map(Object.entries({ talk: 0, ask: 0, tell: 0, give: 1, show: 1 }));

/** Reads the words of one command. What the story and the library spell out always comes before a guess. */
export function readCommand(situation: Situation, words: readonly Word[]): Reading {
  const reading = readOrGuess(situation, words);
  const isVague =
    reading.kind === "understood" ? reading.loose : reading.kind === "failure" && !situation.isCaught(words);
  if (!isVague || situation.vocabulary.literal) return reading;
  return withTopic(situation, words, reading, (fewer) => understand(situation, fewer)) ?? reading;
}

function readOrGuess(situation: Situation, words: readonly Word[]): Reading {
  const { vocabulary } = situation;
  if (isAwaited(situation, words)) return failure("parse.verb");
  const strict = readByWordings(situation, words, vocabulary.wordings.get(words[0].text));
  const journey = strict.kind === "understood" && !vocabulary.literal && enteringScenery(situation, words, strict);
  if (journey) return journey;
  const opening =
    strict.kind === "understood" && asOpening(situation, words, strict, (fewer) => understand(situation, fewer));
  if (opening) return opening;
  const isSaying = strict.kind === "understood" && strict.form.parts[0] === "say";
  if ((strict.kind !== "failure" && !isSaying) || vocabulary.literal) return strict;
  // In some languages one verb both says a word and gives an order.
  const order = isSaying && !strict.loose ? undefined : readOrder(situation, words, readCommand);
  const mayBeCourtesy = order?.kind === "failure" && isUnheeded(order) && !situation.isCaught(words);
  if (order) return (mayBeCourtesy && courtesy(situation, words, order)) || order;
  if (situation.isCaught(words)) return strict;
  const guess = strict.kind === "failure" ? secondGuess(situation, words, strict) : courtesy(situation, words, strict);
  const isEveryday = guess?.kind === "failure" && guess.key.startsWith("everyday.");
  const problem = strict.kind === "failure" ? strict : failure("stock.say");
  return guess && (!isEveryday || situation.mayReplace(problem, guess.key)) ? guess : strict;
}

/** Words that a bare `$w*` looks for are the story's own, whatever its pack would make of them. */
function isAwaited(situation: Situation, words: readonly Word[]): boolean {
  return situation.vocabulary.lexicon.language.knows(words[0].text) && situation.isMagic(words);
}

function secondGuess(situation: Situation, words: readonly Word[], strict: Failure): Reading {
  const spare = situation.vocabulary.spareWordings.has(words[0].text) ? readLoosely(situation, words) : strict;
  // THROW MUG INTO SEA is nearer to the story's own THROW MUG IN SEA than to the library's PUT.
  const own = spare.kind === "understood" && inStorysWords(situation, words, (other) => understand(situation, other));
  if (own && !own.form.library) return own;
  if (spare.kind !== "failure") return spare;
  for (const guess of [
    remark,
    byNumber,
    goBack,
    goByVehicle,
    goByWayOf,
    goToward,
    goToPlace,
    withMoreWords,
    towardNothing,
    pickLock,
    bribe,
    toOneself,
    personFirst,
    byForce,
    toSomePerson,
    lookAtRoom,
    leaveRoom,
    courtesy,
  ]) {
    const reading = guess(situation, words, spare);
    if (reading) return reading;
  }
  return spare;
}

function readLoosely(situation: Situation, words: readonly Word[], explains = true): Reading {
  const { wordings, spareWordings, paraphrases } = situation.vocabulary;
  const verb = words[0].text;
  const reading = readByWordings(
    situation,
    words,
    [...(wordings.get(verb) ?? []), ...(spareWordings.get(verb) ?? [])],
    explains,
  );
  return reading.kind === "understood" && paraphrases.has(reading.form) ? paraphrase(situation, reading) : reading;
}

function understand(situation: Situation, words: readonly Word[]): Understood | undefined {
  const reading = readLoosely(situation, words, false);
  return reading.kind === "understood" ? reading : undefined;
}

function thingsNamed({ vocabulary, sight }: Situation, words: readonly Word[]): Place[] {
  return vocabulary.names.find(words, sight);
}

const REMARKS = [
  ["verbose", "parse.verbose"],
  ["who am i", "self.look"],
  ["what now", "help.lost"],
  ["how do i play", "help.story"],
  ["who are you", "everyday.narrator"],
  ["@astray", "parse.astray"],
  ["@shrug", "parse.shrug"],
] as const;

const remark: Guess = ({ vocabulary }, words) => {
  const key = REMARKS.find(([phrase]) => vocabulary.lexicon.spells(phrase, words))?.[1];
  return key && failure(key);
};

/** PRESS TWELVE, where the story's rule is on PRESS 12, or the other way round. */
const byNumber: Guess = (situation, words) => {
  const { vocabulary } = situation;
  const written = vocabulary.numbersAfter(words[0].text);
  for (let at = 1; at < words.length && written.size > 0; at++) {
    // FORTY TWO is not 40, nor is 1 2 twelve.
    for (const length of /^\d/.test(words[at].text) ? [1] : [2, 1]) {
      const letters = words.slice(at, at + length).map(({ text }) => text.replace("-", ""));
      const number = vocabulary.lexicon.numberIn(letters.join(""));
      const text = number && !number.isOrdinal ? written.get(number.value) : undefined;
      // In a code, 012 is not 12.
      if (text === undefined || /^0\d/.test(text) || /^0\d/.test(letters[0])) continue;
      const deed = understand(situation, words.toSpliced(at, length, plainWord(text)));
      if (deed && !deed.loose && !deed.form.library) return deed;
    }
  }
  return undefined;
};

const goBack: Guess = (situation, words) => {
  if (!situation.vocabulary.lexicon.spells("back", words)) return undefined;
  const [room] = situation.pronouns.back;
  return room === undefined ? failure("parse.back") : { kind: "journey", room };
};

/** ROW SOUTH, in a boat or beside one that going south would board. */
const goByVehicle: Guess = (situation, words) => {
  const { machine, sight } = situation;
  if (situation.actor !== PLAYER || !STEERING.has(words[0].text)) return undefined;
  const going = understand(situation, words.with(0, plainWord("go")));
  if (going?.form.parts[0] !== "go") return undefined;
  if (situation.isAboard) return going;
  const exit = machine.exits().find(({ direction }) => direction === going.commands[0].words[1]);
  const room = exit && destination(machine.world, exit);
  const boards = room !== undefined && roomAt(machine.story, room).onlyBy?.some((vehicle) => sight.includes(vehicle));
  return boards ? going : undefined;
};

/** GO NORTH THROUGH THE DOOR, or GO DOWN THE STAIRS, which many a room has only in its description. */
const goByWayOf: Guess = (situation, words) => {
  const { lexicon } = situation.vocabulary;
  for (let at = 1; at < Math.min(words.length, 5); at++) {
    const through = lexicon.lengthOf("through", words, at);
    const rest = words.slice(at + through);
    const isStairs = lexicon.spells("stairs", rest.slice(lexicon.afterArticles(rest, 0, rest.length)));
    if (!isStairs && (at + through === 1 || thingsNamed(situation, rest).length === 0)) continue;
    const going = understand(situation, words.slice(0, at));
    if (going?.form.parts[0] === "go" && going.subjects.length === 0) return going;
  }
  return undefined;
};

/** GO DOWN TO THE CELLAR, which the player need not have been to or read of. */
const goToward: Guess = (situation, words) => {
  const { vocabulary, machine } = situation;
  for (let at = 1; at < Math.min(words.length - 1, 4); at++) {
    const toward = ["@toward", "in"].map((word) => vocabulary.lexicon.lengthOf(word, words, at)).find(Boolean);
    const going = toward ? understand(situation, words.slice(0, at)) : undefined;
    const [verb, way] = going?.commands[0].words ?? [];
    const exit = verb === "go" ? machine.exits().find(({ direction }) => direction === way) : undefined;
    const room = exit && destination(machine.world, exit);
    if (room !== undefined && vocabulary.names.hasNoun(words.slice(at + (toward ?? 0)), room)) return going;
  }
  return undefined;
};

/** GO LIBRARY. */
const goToPlace: Guess = (situation, words, { key }) => {
  const reading =
    key === "parse.direction" ? readLoosely(situation, words.toSpliced(1, 0, plainWord("to")), false) : undefined;
  return reading?.kind === "journey" || (reading?.kind === "failure" && reading.key === "parse.near")
    ? reading
    : undefined;
};

const withMoreWords: Guess = (situation, words, problem) =>
  isUnread(problem) ? withoutAddedWords(situation, words, (fewer) => understand(situation, fewer)) : undefined;

/** JUMP ACROSS is JUMP, unless the player is to be asked across what. */
const towardNothing: Guess = (situation, words, problem) => {
  const isWay = ["@toward", "@particle"].some((word) => situation.vocabulary.lexicon.spells(word, words.slice(1)));
  const deed = isWay && isUnread(problem) && !problem.lead ? understand(situation, words.slice(0, 1)) : undefined;
  return deed && hasStockReply(deed.form) ? deed : undefined;
};

/** PICK LOCK is about the one locked thing in sight, or the one named, if the story has a rule on picking that. */
const pickLock: Guess = (situation, words, { key }) => {
  if (key !== "everyday.pick") return undefined;
  const { vocabulary, machine, sight } = situation;
  const at = words.findIndex((_, index) => vocabulary.lexicon.lengthOf("@means", words, index) > 0);
  const [before, tool] = at < 0 ? [words, []] : [words.slice(0, at), words.slice(at)];
  const named = sight.filter((thing) => before.slice(1).some((word) => vocabulary.names.hasNoun([word], thing)));
  const [x, another] = (named.length > 0 ? named : sight).filter((each) => machine.holds(state(value(each), "locked")));
  if (x === undefined || another !== undefined) return undefined;
  const { word, name } = vocabulary.thing(x);
  const picking = [plainWord("pick"), { ...plainWord(word), typed: name, pinned: [x] }];
  const read = (some: readonly Word[]): Understood | undefined => understand(situation, some);
  const deed = read([...picking, ...tool]) ?? withoutAddedWords(situation, [...picking, ...tool], read);
  // PICK GATE is also TAKE GATE, so a rule on that is about the lock only if it works the lock.
  const lock = stateSlot(machine.story, x, "locked");
  const picks = ({ rule }: Match): boolean =>
    !deed?.form.library || [...effectsOfRule(rule)].some((effect) => effect.do === "set" && effect.slot === lock);
  if (deed && situation.rulesFor(deed.form, deed.commands[0]).some(picks)) return deed;
  const needsTool = at < 0 && vocabulary.forms.get("pick $x with $x")?.places[1].named.has(x);
  const asking = needsTool ? readLoosely(situation, [...picking, plainWord("with")]) : undefined;
  return asking?.kind === "failure" ? { ...asking, lead: [plainWord("with")] } : undefined;
};

/** BRIBE is PAY, whether that is the library's verb or the story's. */
const bribe: Guess = (situation, words, { key }) =>
  key === "everyday.buy" && situation.vocabulary.lexicon.spells("bribe", words.slice(0, 1))
    ? readCommand(situation, words.with(0, plainWord("pay")))
    : undefined;

/** WASH MYSELF, where the story has a rule on WASH alone. In an order, ME is not the one who acts. */
const toOneself: Guess = (situation, words) => {
  if (situation.actor !== PLAYER || !situation.vocabulary.lexicon.spells("me", words.slice(1))) return undefined;
  const deed = understand(situation, words.slice(0, 1));
  return deed && !deed.form.library && situation.storyHears(deed.commands[0], false) ? deed : undefined;
};

/** The most words in the name of someone who is named before a thing. */
const MAX_NAME = 4;

/** PAY PORTER A COIN is PAY A COIN TO PORTER, with any verb that has such a wording. */
const personFirst: Guess = (situation, words, problem) => {
  for (let at = Math.min(words.length - 1, 1 + MAX_NAME); at > 1 && isUnread(problem); at--) {
    const name = words.slice(1, at);
    const people = thingsNamed(situation, name).filter((x) => situation.vocabulary.thing(x).traits.person);
    if (people.length === 0) continue;
    const deed = understand(situation, [words[0], ...words.slice(at), plainWord("to"), ...name]);
    if (deed && !deed.loose && people.includes(deed.others[0])) return deed;
  }
  return undefined;
};

/** CUT OPEN TIN or PRY TIN OPEN is the deed itself if the story has a rule on that, and otherwise OPEN TIN. */
const byForce: Guess = (situation, words) => {
  const at = words.findIndex(({ text }, index) => index > 0 && text === "open");
  if (at < 0 || words.length < 3 || !FORCING.has(words[0].text)) return undefined;
  const plain = words.toSpliced(at, 1);
  const [deed, opening] = [plain, plain.with(0, plainWord("open"))].map((each) => readCommand(situation, each));
  const isHeard = (reading: Reading): boolean =>
    reading.kind === "understood" && situation.storyHears(reading.commands[0], false);
  const asksForTool = deed.kind === "failure" && deed.lead !== undefined;
  if (isHeard(deed) || (asksForTool && !isHeard(opening))) return deed;
  // The others point at words, which have moved.
  return opening.kind === "understood" || (opening.kind === "failure" && !isUnread(opening)) ? opening : undefined;
};

/** ASK ABOUT THE KEY, or GIVE COIN, with just one person there. With more, it asks who. */
const toSomePerson: Guess = (situation, words, problem) => {
  const { vocabulary, sight } = situation;
  const { lexicon } = vocabulary;
  const people = sight.filter((thing) => vocabulary.thing(thing).traits.person);
  if (people.length !== 1) {
    const wordings = [
      ...(vocabulary.wordings.get(words[0].text) ?? []),
      ...(vocabulary.spareWordings.get(words[0].text) ?? []),
    ];
    const verb = wordings.map(({ form }) => form.parts[0]).find((each) => each === "ask" || each === "tell");
    const hasTopic = ["about", "for"].some((word) => lexicon.lengthOf(word, words, 1) > 0);
    if (!verb || !hasTopic || problem.lead) return undefined;
    const about = { given: { verb: lexicon.shown(verb) } };
    return people.length === 0
      ? failure("parse.nobody", { about })
      : failure("parse.missing_person", { about, lead: [], gap: 1 });
  }
  const { word, name } = vocabulary.thing(people[0]);
  const reading = understand(situation, words.toSpliced(1, 0, { ...plainWord(word), typed: name, pinned: people }));
  const position = reading && LISTENERS.get(reading.form.parts[0]);
  if (!reading || position === undefined) return undefined;
  const things = [reading.subjects[0], ...reading.others];
  if (things.indexOf(people[0]) !== position) return undefined;
  return { ...reading, guessed: [...reading.guessed, ...people] };
};

/** LEAVE KITCHEN. */
const leaveRoom: Guess = (situation, words, { noun }) => {
  const { wordings, names } = situation.vocabulary;
  const isLeaving = noun && wordings.get(words[0].text)?.every(({ form }) => /^(?:exit|go out)/.test(form.key));
  const isHere = isLeaving && names.hasNoun(words.slice(noun.from, noun.to), situation.machine.world.here);
  return isHere ? understand(situation, ["go", "out"].map(plainWord)) : undefined;
};

/** EXAMINE KITCHEN. Only the noun of its name will do, since X LAMP is not about the lamp room. */
const lookAtRoom: Guess = (situation, words, { key }) => {
  const { vocabulary, machine } = situation;
  const { here } = machine.world;
  const { lexicon } = vocabulary;
  const preposition = lexicon.lengthOf("at", words, 1) || lexicon.lengthOf("around", words, 1);
  const noun = words.slice(1 + preposition);
  const examines = vocabulary.wordings.get(words[0].text)?.some(({ form }) => form.parts[0] === "examine");
  const isLooking = key === "parse.unseen_look" || (key === "parse.extra" && examines);
  const name = lexicon.split(roomAt(machine.story, here).name);
  const [telling] = lexicon.language.speech ? lexicon.language.nounsOf(name) : name.slice(-1);
  if (!isLooking || !noun.some(({ text }) => text === telling)) {
    return undefined;
  }
  return vocabulary.names.find(noun, [here]).length > 0 ? understand(situation, [plainWord("look")]) : undefined;
};
