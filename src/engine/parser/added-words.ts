/** Reads a command with words that add nothing to it: FILL BUCKET FROM PUMP, where the story's rule is on FILL BUCKET. */

import { stateSlot } from "../../story/entities.ts";
import { PLAYER, type Place } from "../../story/form.ts";
import { toolsOf } from "../../story/library/rules/patterns.ts";
import { ACTIONS } from "../../story/library/verbs/index.ts";
import { type Form, WORDS } from "./forms.ts";
import { isInProse } from "./prose-words.ts";
import { type Failure, failure, type Reading, type Situation, type Understood } from "./reading.ts";
import { plainWord, type Word } from "./words.ts";

type Understand = (words: readonly Word[]) => Understood | undefined;

/** A longer line is more than a command with a few words added. */
const MAX_WORDS = 16;

/** The command that a story's rule hears, if a particle is left out or a preposition gives way to its kin. */
export function inStorysWords(
  situation: Situation,
  words: readonly Word[],
  understand: Understand,
): Understood | undefined {
  if (words.length > MAX_WORDS) return undefined;
  const { lexicon } = situation.vocabulary;
  const asStorys = (others: readonly Word[]) => {
    const deed = understand(others);
    return deed && !deed.loose && situation.storyHears(deed.commands[0], false) ? deed : undefined;
  };
  for (let at = 1; at < words.length && situation.vocabulary.hasRulesFor(words[0].text); at++) {
    const isAt = (word: string) => lexicon.lengthOf(word, words, at) === 1;
    const swaps = lexicon.language.kindred
      .filter((kin) => kin.some(isAt))
      .flatMap((kin) => kin.filter((word) => !isAt(word)).map((word) => words.with(at, plainWord(word))));
    for (const others of isAt("@particle") ? [words.toSpliced(at, 1), ...swaps] : swaps) {
      const deed = asStorys(others);
      if (deed) return deed;
    }
  }
  return undefined;
}

export function withoutAddedWords(
  situation: Situation,
  words: readonly Word[],
  understand: Understand,
): Understood | undefined {
  if (words.length > MAX_WORDS) return undefined;
  let deed = inStorysWords(situation, words, understand);
  for (let at = words.length - 1; at > 0 && !deed; at--) deed = withoutTail(situation, words, at, understand);
  return deed;
}

/** The command before `at`, if the words from there on only say with what or where it is done. */
function withoutTail(
  situation: Situation,
  words: readonly Word[],
  at: number,
  understand: Understand,
): Understood | undefined {
  const { vocabulary, sight, pronouns } = situation;
  const [tool, place, way] = ["@means", "@near", "@toward"].map((word) => vocabulary.lexicon.lengthOf(word, words, at));
  const preposition = tool || place || way;
  const tail = words.slice(at + preposition);
  const goesOn = tail.some((_, index) => vocabulary.andAt(tail, index) + vocabulary.stopAt(tail, index) > 0);
  const deed = tail.length > 0 && !goesOn && (preposition > 0 || at === 1) ? understand(words.slice(0, at)) : undefined;
  if (!deed || deed.form.parts.includes(WORDS)) return undefined;

  const pronoun = vocabulary.pronoun(tail);
  const named = pronoun
    ? pronouns[pronoun].filter((thing) => sight.includes(thing))
    : vocabulary.names.find(tail, sight);
  if (named.length === 0 && !isInProse(situation, tail)) return undefined;
  if (preposition === 0 && deed.form.parts[0] === "go" && !mayBeWay(situation, deed, tail)) return undefined;
  if (tool === 0) return isSetting(situation, deed, named, place > 0) ? deed : undefined;
  const meant = kindled(situation, deed, named) ?? deed;
  return meant.others.length > deed.others.length || isMeans(situation, meant, named) ? meant : undefined;
}

/** OPEN TIN WITH KNIFE is no unlocking if the tin has no lock, or if a rule on opening it asks for the knife. */
export function asOpening(
  situation: Situation,
  words: readonly Word[],
  { form, commands, subjects, others, several }: Understood,
  understand: Understand,
): Reading | undefined {
  if (form.key !== "unlock $x with $x" || !form.library || several || situation.actor !== PLAYER) return undefined;
  const { vocabulary, machine } = situation;
  const [[x], [tool]] = [subjects, others];
  if (vocabulary.thing(x).key === tool || situation.storyHears(commands[0], false)) return undefined;
  const at = words.findLastIndex((_, index) => vocabulary.lexicon.lengthOf("@means", words, index) > 0);
  const deed = at > 0 ? understand(words.slice(0, at)) : undefined;
  if (deed?.form.key !== "open $x" || `${deed.subjects}` !== `${x}`) return undefined;
  if (stateSlot(machine.story, x, "locked") !== undefined) {
    const rules = situation.rulesFor(deed.form, deed.commands[0]).map(({ rule }) => rule);
    return toolsOf(rules).includes(tool) ? deed : undefined;
  }
  if (isMeans(situation, deed, others)) return deed;
  return situation.isCaught(words) ? undefined : toolRefusal(situation, tool);
}

export function toolRefusal({ vocabulary, machine }: Situation, x: Place): Failure {
  const { fixed, person } = vocabulary.thing(x).traits;
  return failure(fixed || person || machine.world.has(x) ? "cant.do_with" : "cant.drop_unheld", { about: { x } });
}

/** ENTER RAFT is GO IN only if that leads somewhere, and the raft is not a thing that is elsewhere. */
function mayBeWay(situation: Situation, going: Understood, name: readonly Word[]): boolean {
  const { vocabulary, machine, sight } = situation;
  const isAbsent = (thing: Place) => !vocabulary.thing(thing).traits.scenery && !sight.includes(thing);
  if (machine.exits().some(({ direction }) => direction === going.commands[0].words[1])) return true;
  return situation.storyAnswers(going) && !vocabulary.names.thingsCalled(name).some(isAbsent);
}

const FIRE_VERBS = ["burn", "light"];

/** With a tool, BURN and LIGHT are one. This is the wording that the story has a rule on, if none would hear the deed. */
export function kindled(situation: Situation, deed: Understood, tools: readonly Place[]): Understood | undefined {
  const { form, commands, subjects, guessed } = deed;
  const { vocabulary } = situation;
  const isFire = FIRE_VERBS.includes(form.parts[0]) && subjects.length === 1;
  // What is lit by a switch is not lit by fire.
  if (!isFire || vocabulary.thing(subjects[0]).traits.switchable || situation.storyHears(commands[0])) return undefined;
  const worded = (rest: string, others: Place[]) =>
    FIRE_VERBS.map((verb) => `${verb} ${rest}`)
      .filter((key) => vocabulary.forms.has(key))
      .map((key) => ({ ...situation.action(key, [...subjects], others), guessed }));
  return [...tools.flatMap((tool) => worded("$x with $x", [tool])), ...worded("$x", [])].find(
    (each) => situation.rulesFor(each.form, each.commands[0]).length > 0,
  );
}

/** If the rules ask for a tool, no other will do. */
export function isMeans(
  situation: Situation,
  { form, commands, subjects, several }: Understood,
  named: readonly Place[],
): boolean {
  const rules = situation.rulesFor(form, commands[0]).map(({ rule }) => rule);
  const wanted = toolsOf(rules).filter((thing) => !subjects.includes(thing));
  if (several || wanted.length > 0) return !several && named.some((thing) => wanted.includes(thing));
  const isFixture = named.every((thing) => situation.vocabulary.thing(thing).traits.fixed);
  return named.some((thing) => situation.machine.world.has(thing)) || (rules.length > 0 && isFixture);
}

export const hasStockReply = ({ key }: Form): boolean => ACTIONS.some(({ command, stock }) => stock && command === key);

function isSetting(situation: Situation, deed: Understood, named: readonly Place[], isPlace: boolean): boolean {
  const { form, commands, subjects, several } = deed;
  const { world } = situation.machine;
  const rules = situation.rulesFor(form, commands[0]);
  const isRuled = rules.length > 0;
  // POUR ALE alone throws it away, which is not what someone means who says where it is to go.
  const isTarget = (thing: Place): boolean => {
    const { person, vessel } = situation.vocabulary.thing(thing).traits;
    return person || !(isPlace || vessel);
  };
  if (form.parts[0] === "pour" && rules.some(({ rule }) => rule.provided) && named.some(isTarget)) return false;
  if (isRuled && !form.library) return true;
  if (subjects.length === 0) return isRuled || hasStockReply(form);
  // Had the thing been in or on what was named, naming by place would have found it.
  const traits = named.map((thing) => situation.vocabulary.thing(thing).traits);
  if (several || traits.some(({ container, supporter }) => container || supporter)) return false;
  return isPlace ? isRuled || world.isIn(subjects[0], world.here) : isRuled && !world.has(subjects[0]);
}
