import { hasProperName, placesOfKind, thingAt, thingsWith } from "../../story/entities.ts";
import type { Exit, Place } from "../../story/form.ts";
import { STEERING } from "../../story/library/everyday.ts";
import { knownRoomOf, visitedRooms } from "../knowledge.ts";
import { toolRefusal } from "./added-words.ts";
import { NO_MATCH } from "./names.ts";
import { partsOfOrder } from "./orders.ts";
import { isInProse, nounsIn } from "./prose-words.ts";
import { type Failure, failure, type Situation } from "./reading.ts";
import type { Wording } from "./wordings.ts";
import type { Word } from "./words.ts";

/** Says more than that the words were not understood or name nothing, where that gives nothing away. `words` may run on past the command. */
export function closerRefusal(situation: Situation, words: readonly Word[], problem: Failure): Failure {
  const closer =
    ofAbsentListener(situation, words) ??
    ofSteering(situation, words, problem) ??
    ofOtherNumber(situation, words, problem) ??
    (problem.noun
      ? ofUnseen(situation, words.slice(problem.noun.from, problem.noun.to), problem)
      : (ofOrder(situation, words, problem) ??
        ofTool(situation, words, problem) ??
        ofQuestion(situation, words, problem) ??
        ofStorysVerb(situation, words, problem)));
  return closer && situation.mayReplace(problem, closer.key) ? closer : problem;
}

function ofUnseen(situation: Situation, noun: readonly Word[], problem: Failure): Failure | undefined {
  const { vocabulary, machine } = situation;
  if (isLiquidAtHand(situation, noun)) {
    return failure(situation.mayReplace(failure("cant.do"), "everyday.other") ? "everyday.other" : "cant.do");
  }
  const { seat } = machine.world;
  if (machine.world.isLitInside(seat) && vocabulary.names.find(noun, machine.world.besidePlayer()).length > 0) {
    return failure("cant.cramped", { about: { x: seat } });
  }
  const isMentioned = isInProse(situation, noun);
  if (!isMentioned && machine.world.isDark()) return { ...problem, key: "prose.dark" };
  const absent = absentPeople(situation, noun);
  if (absent.some((person) => isMentioned || isMet(situation, person))) return ofAbsent(situation, absent);
  if (!isMentioned) return undefined;
  // A thing that the player has met does matter, though this text only mentions it.
  const things = vocabulary.names.thingsCalled(noun).filter((thing) => !vocabulary.thing(thing).traits.scenery);
  const x = things.find((thing) => knownRoomOf(machine.world, thing) !== undefined);
  if (x !== undefined) return failure("parse.gone", { about: { x } });
  // "You could fill a bucket here" is a clue, and must not be followed by word that the bucket does not matter.
  if (things.length > 0 && !isInProse(situation, noun, "room")) return undefined;
  const unimportant = failure("prose.unimportant");
  // Whatever can be read may well be quoted in the text, and matter.
  const isReading = problem.noun?.form === "read $x";
  const noWay = isReading || problem.key === "parse.unseen_look" ? "prose.look" : "prose.other";
  const truer = mayBeWay(situation, problem) ? "parse.astray" : (isReading || mayMatter(situation, noun)) && noWay;
  return truer && situation.mayReplace(unimportant, truer) ? failure(truer) : unimportant;
}

/** ENTER TUNNEL or CLIMB ROPE, where that may be the text's word for an exit. */
function mayBeWay({ machine }: Situation, { noun }: Failure): boolean {
  const isUpright = ({ direction }: Exit) => direction === "up" || direction === "down";
  return machine.exits().some((exit) => noun?.form === "enter $x" || (noun?.form === "climb $x" && isUpright(exit)));
}

/** Whether the story has a use for the noun: as a thing, a room or a topic, or in a rule's pattern. */
function mayMatter(situation: Situation, noun: readonly Word[]): boolean {
  const { story, names, lexicon, patterns } = situation.vocabulary;
  const places = [...placesOfKind(story, "room"), ...placesOfKind(story, "thing")];
  const used = patterns.flatMap(({ tokens, rule }) => [
    ...tokens.slice(rule.provided ? 1 : 0).flatMap((token) => (token.match === "word" ? token.word : [])),
    ...(rule.offered?.words ? lexicon.language.nounsOf(lexicon.split(rule.offered.words)) : []),
  ]);
  return nounsIn(situation, noun).some((word) => {
    const forms = [word, ...lexicon.otherFormsOf(word.text)].map(({ text }) => text);
    return places.some((place) => names.hasNoun([word], place)) || forms.some((form) => used.includes(form));
  });
}

/** A liquid is no thing, so only the rule on examining it knows whether it is there. */
function isLiquidAtHand({ vocabulary: { lexicon }, machine }: Situation, noun: readonly Word[]): boolean {
  const words = ["examine", lexicon.gist(noun).replaceAll(" ", "_")];
  if (machine.rulebook.thingByWord.has(words[1])) return false;
  return machine.rulebook
    .matches({ words, typed: words, understood: true }, machine.world.here, true)
    .some((match) => match.rule.provided && match.rule.likely && machine.holds(match.rule.likely, match));
}

/** Those whom the words name, if they name nothing in sight. */
function absentPeople({ vocabulary: { names, story }, sight }: Situation, name: readonly Word[]): Place[] {
  if (names.find(name, sight).length > 0) return [];
  const called = names.thingsCalled(name);
  // Aunt Win is AUNT as much as she is WIN.
  const isCalled = (person: Place) =>
    hasProperName(thingAt(story, person)) ? names.match(name, person) !== NO_MATCH : called.includes(person);
  return thingsWith(story, "person").filter(isCalled);
}

function isMet({ machine: { world, story }, vocabulary, pronouns }: Situation, person: Place): boolean {
  const { start } = story.variables[vocabulary.thing(person).place];
  return pronouns.met.has(person) || knownRoomOf(world, person) !== undefined || visitedRooms(world).includes(start);
}

/** A stranger's name is not given away. */
function ofAbsent(situation: Situation, people: Place[]): Failure {
  const { world } = situation.machine;
  const [x, another] = people.filter((person) => isMet(situation, person));
  if (world.isDark()) return failure("prose.dark");
  if (x === undefined || another !== undefined) return failure("parse.stranger");
  if (world.within(x, world.here)) return failure("parse.gone", { about: { x } });
  const absent = failure("parse.absent", { about: { x } });
  const hasLeft = situation.pronouns.met.get(x) === world.here && situation.mayReplace(absent, "parse.left");
  return hasLeft ? { ...absent, key: "parse.left" } : absent;
}

/** ROBOT, PUSH THE BEAM, with the robot elsewhere. */
function ofAbsentListener(situation: Situation, words: readonly Word[]): Failure | undefined {
  const name = partsOfOrder(situation.vocabulary, words);
  const people = name ? absentPeople(situation, words.slice(name.from, name.to)) : [];
  return people.length > 0 ? ofAbsent(situation, people) : undefined;
}

/** What follows the verb, up to the next command. */
function afterVerb({ vocabulary }: Situation, words: readonly Word[]): readonly Word[] {
  const end = words.findIndex((_, at) => at > 0 && vocabulary.stopAt(words, at) + vocabulary.andAt(words, at) > 0);
  return words.slice(1, end < 0 ? undefined : end);
}

/** DRIVE SOUTH or RIDE HOME name a way and no thing. What is lacking is a vehicle, or else a direction. */
function ofSteering(situation: Situation, words: readonly Word[], { noun }: Failure): Failure | undefined {
  const { directions, lexicon } = situation.vocabulary;
  if (!STEERING.has(noun?.form.split(" ")[0] ?? "") && !STEERING.has(words[0].text)) return undefined;
  const way = afterVerb(situation, words);
  if (lexicon.spells("@away", way)) return failure(situation.isAboard ? "parse.astray" : "everyday.steer");
  return way.length === 1 && directions.has(way[0].text) ? failure("everyday.steer") : undefined;
}

/** PRESS 13, where the story has rules on other numbers. */
function ofOtherNumber({ vocabulary }: Situation, words: readonly Word[], { noun }: Failure): Failure | undefined {
  const isNumber = noun && noun.to === noun.from + 1 && vocabulary.lexicon.numberIn(words[noun.from].text);
  return isNumber && vocabulary.numbersAfter(words[0].text).size > 0
    ? failure("prose.other", { mistake: noun.from })
    : undefined;
}

/** RAKE or RAKE JUG, where the story has the verb only with words of its own, as in RAKE SALT. */
function ofStorysVerb(situation: Situation, words: readonly Word[], { key, mistake }: Failure): Failure | undefined {
  const { vocabulary, sight } = situation;
  const wordings = vocabulary.wordings.get(words[0].text) ?? [];
  const takesObject = ({ form, steps }: Wording): boolean =>
    !form.library && typeof steps[1] === "string" && !vocabulary.prepositions.has(steps[1]);
  // With a rule on the verb alone too, the object is left over.
  const isUnread = key === "parse.sentence" || (key === "parse.extra" && mistake === 1);
  if (!isUnread || !wordings.some(takesObject)) return undefined;
  const object = afterVerb(situation, words);
  if (object.length === 0) {
    return failure("parse.missing", { about: { given: { command: words[0].typed.toLowerCase() } }, lead: [] });
  }
  const [x, another] = vocabulary.names.find(object, sight);
  return x === undefined || another !== undefined
    ? failure("prose.other", { mistake })
    : failure("cant.do_with", { about: { x } });
}

/** DIG BED WITH SPOON, where the story's DIG BED does not take that tool. */
function ofTool(situation: Situation, words: readonly Word[], { key, mistake }: Failure): Failure | undefined {
  const { vocabulary, sight } = situation;
  if (key !== "parse.extra" || mistake === undefined) return undefined;
  const link = vocabulary.lexicon.lengthOf("@means", words, mistake);
  const [x, another] = link > 0 ? vocabulary.names.find(words.slice(mistake + link), sight) : [];
  return x === undefined || another !== undefined ? undefined : toolRefusal(situation, x);
}

/** WHAT TIME IS IT. */
function ofQuestion({ vocabulary }: Situation, words: readonly Word[], { key }: Failure): Failure | undefined {
  const isUnknown = key === "parse.verb" || key === "parse.sentence";
  return isUnknown && vocabulary.lexicon.lengthOf("@question", words, 0) > 0 ? failure("parse.question") : undefined;
}

/** ASK GUARD TO OPEN THE DOOR. */
function ofOrder(
  { vocabulary: { lexicon } }: Situation,
  words: readonly Word[],
  { key, mistake }: Failure,
): Failure | undefined {
  const isAsking = lexicon.lengthOf("@ordering", words, 0) > 0;
  const isOrder =
    key === "parse.extra" && isAsking && mistake !== undefined && lexicon.lengthOf("@order", words, mistake) > 0;
  return isOrder ? failure("parse.order") : undefined;
}
