import { fold } from "../../core/fold.ts";
import { stateSlot } from "../../story/entities.ts";
import { value } from "../../story/expressions.ts";
import type { Place, Rule } from "../../story/form.ts";
import { LIBRARY } from "../../story/library/rules/index.ts";
import { state } from "../../story/library/rules/writing.ts";
import { effectsOfRule } from "../../story/walk.ts";
import type { Match } from "../machine/rule-list.ts";
import { isMeans, kindled } from "./added-words.ts";
import { canBeGiven } from "./exact.ts";
import { type Form, shapeOf } from "./forms.ts";
import { type Situation, type Understood, understood } from "./reading.ts";

/**
 * USE is to switch a thing or to unlock what it is the key of, if no rule of the story would hear of USE. The action USE
 * itself stays a refusal, as it is in stored runs.
 */
export function asMeantByUse(situation: Situation, reading: Understood): Understood {
  const { subjects, commands, guessed } = reading;
  if (subjects.length > 1 || situation.storyHears(commands[0])) return reading;
  const meant = switching(situation, subjects[0]) ?? unlocking(situation, subjects[0]);
  return meant ? { ...meant, guessed } : reading;
}

/** USE SICKLE ON BUSH is the one deed that the story has for just those two, if no rule would hear of USE. */
export function asMeantByUseOn(situation: Situation, reading: Understood): Understood {
  const { vocabulary } = situation;
  const { subjects, others, commands, guessed } = reading;
  const [[tool], [target]] = [subjects, others];
  const isKey = vocabulary.thing(target).key === tool;
  if (subjects.length > 1 || tool === target || isKey || vocabulary.literal || situation.storyHears(commands[0]))
    return reading;
  const deeds = vocabulary.patterns.flatMap(({ tokens, rule }) => {
    const things = tokens.flatMap((token) => (token.match === "thing" ? [token.thing] : []));
    if (rule.provided || things.length !== 2 || !things.includes(tool) || !things.includes(target)) return [];
    const form = vocabulary.forms.get(shapeOf(tokens, false).join(" "));
    if (!form?.takesOnlyThings || form.thingSlots.length !== 2 || !isUsing(form, things[0] === tool)) return [];
    const deed = situation.action(form.key, [things[0]], [things[1]]);
    const isHeard = situation.rulesFor(form, deed.commands[0]).some((match) => match.rule === rule);
    return isHeard && canBeGiven(situation, deed.commands[0]) ? [{ deed, rule }] : [];
  });
  // One rule may list several wordings. Between deeds that do different things, only the player can choose.
  const meant = deeds.find(({ deed }) =>
    deeds.every(({ rule }) => deeds.some((each) => each.rule === rule && each.deed.form === deed.form)),
  );
  return meant ? { ...meant.deed, guessed } : reading;
}

/** What is used comes after WITH, as in CUT BUSH WITH SICKLE, or else first, as in TIE ROPE TO RING. */
function isUsing({ parts, thingSlots }: Form, isFirst: boolean): boolean {
  const link = parts[thingSlots[1] - 1];
  return link === "with" ? !isFirst : isFirst && !["from", "off", "of", "about", "for"].includes(link);
}

/** To CLIMB a seat is to get onto it, if no rule of the story would hear of CLIMB. */
export function asMeantByClimb(situation: Situation, reading: Understood): Understood {
  const { subjects, commands, guessed } = reading;
  const isSeat = subjects.length === 1 && situation.vocabulary.thing(subjects[0]).traits.enterable;
  return isSeat && !situation.storyHears(commands[0])
    ? { ...situation.action("enter $x", [...subjects]), guessed }
    : reading;
}

/** To BURN a thing is to light it, if the story has a rule on lighting that thing and none that would hear of BURN. */
export function asMeantByBurn(situation: Situation, reading: Understood): Understood {
  const { subjects, commands, guessed } = reading;
  if (subjects.length > 1 || situation.storyHears(commands[0])) return reading;
  const [lighting] = ruled(situation, "light $x", subjects[0]);
  // What is lit by a switch is not lit by fire.
  const burns = lighting && !situation.vocabulary.thing(subjects[0]).traits.switchable;
  return burns ? { ...lighting.reading, guessed } : reading;
}

/** For a story that has BURN or LIGHT with a tool for some other thing. */
export function asMeantByFire(situation: Situation, reading: Understood): Understood {
  const meant = kindled(situation, reading, reading.others);
  return meant && (meant.others.length > 0 || isMeans(situation, meant, reading.others)) ? meant : reading;
}

const FILLING = /^fill \$x (?:with|from) (\S+)$/;

export function asMeantByFill(situation: Situation, reading: Understood): Understood {
  const source = FILLING.exec(reading.form.key)?.[1];
  if (!source || reading.subjects.length > 1) return reading;
  return (source === "$x" && plainFilling(situation, reading)) || pouring(situation, reading, source) || reading;
}

/**
 * Liquids bring a refusal that hears every FILL X FROM Y. Where nothing else would, the source is only added words to a
 * rule of the story on FILL X, as it is in a story with no liquids.
 */
function plainFilling(situation: Situation, reading: Understood): Understood | undefined {
  const { form, subjects, others, commands, guessed } = reading;
  const applies = (match: Match) => match.rule.otherwise !== null || situation.machine.holds(match.rule.when, match);
  const [first, second] = situation.rulesFor(form, commands[0]).filter(applies);
  const isOnlyRefused = first?.rule.provided && !second;
  // A rule that names what this thing is filled with leaves no other way.
  if (!isOnlyRefused || form.places[1].named.has(subjects[0])) return undefined;
  const filling = situation.action("fill $x", [...subjects]);
  const isStorys = situation
    .rulesFor(filling.form, filling.commands[0])
    .some((match) => !match.rule.provided && applies(match));
  return isStorys && isMeans(situation, filling, others) ? { ...filling, guessed } : undefined;
}

/** To FILL what is no vessel is to pour into it, if a rule names that thing and liquid and none would hear of FILL. */
function pouring(situation: Situation, reading: Understood, source: string): Understood | undefined {
  const { form, subjects, others, commands, guessed } = reading;
  const { machine, vocabulary } = situation;
  const [x] = subjects;
  if (vocabulary.thing(x).traits.vessel) return undefined;
  if (situation.rulesFor(form, commands[0]).some(({ rule }) => !rule.provided)) return undefined;
  const slot = others.length > 0 ? stateSlot(machine.story, others[0], "liquid") : undefined;
  const liquid =
    slot === undefined ? source : fold(machine.story.variables[slot].values?.[machine.world.values[slot]] ?? "");
  const key = `pour ${liquid} in $x`;
  if (others.some((y) => !vocabulary.thing(y).traits.vessel) || !vocabulary.forms.get(key)?.places[3].named.has(x))
    return undefined;
  const meant = slot === undefined ? situation.action(key, [x]) : situation.action("pour $x in $x", [...others], [x]);
  return { ...meant, guessed };
}

/** What GO OUT, GO DOWN or LOOK IN means where no exit leads that way, if no rule of the story would hear of it. */
export function asMeantByWay(situation: Situation, reading: Understood): Understood {
  const { machine, vocabulary } = situation;
  const { world, rulebook } = machine;
  const [command] = reading.commands;
  const meaning = command.words.length === 2 && !vocabulary.literal ? WAYS.get(command.words.join(" ")) : undefined;
  if (!meaning || world.isDark() || machine.exits().some(({ direction }) => direction === command.words[1]))
    return reading;
  const isHeard = rulebook
    .matches(command, world.here, true)
    .filter(({ rule }) => !rule.provided && !LIBRARY.includes(rule))
    .some((match) => match.rule.otherwise !== null || machine.holds(match.rule.when, match));
  return (isHeard ? undefined : meaning(situation, reading)) ?? reading;
}

type Meaning = (situation: Situation, reading: Understood) => Understood | undefined;

const byOnlyExit: Meaning = ({ machine }, reading) => {
  const [exit, other] = machine.exits();
  if (!exit || other || machine.world.isThing(machine.world.seat)) return undefined;
  const words = ["go", exit.direction];
  return { ...reading, commands: [{ words, typed: words, understood: true }] };
};

const offTheSeat: Meaning = (situation) => {
  const { world } = situation.machine;
  if (!world.isThing(world.seat)) return undefined;
  const { container, vehicle } = situation.vocabulary.thing(world.seat).traits;
  return container || vehicle ? undefined : situation.action("exit $x", [world.seat]);
};

const intoLastHolder: Meaning = (situation) => {
  const [holder] = situation.pronouns.holder.filter((thing) => situation.sight.includes(thing));
  return holder === undefined ? undefined : situation.action("search $x", [holder]);
};

const WAYS = new Map([
  ["go out", byOnlyExit],
  ["go down", offTheSeat],
  ["look in", intoLastHolder],
]);

function unlocking(situation: Situation, key: Place): Understood | undefined {
  const { machine, vocabulary, sight } = situation;
  const locks = sight.filter((x) => vocabulary.thing(x).key === key && machine.holds(state(value(x), "locked")));
  return locks.length === 1 ? situation.action("unlock $x with $x", locks, [key]) : undefined;
}

function switching(situation: Situation, x: Place): Understood | undefined {
  const { machine, vocabulary } = situation;
  const isLamp = vocabulary.thing(x).light.op !== "value";
  const [on] = (isLamp ? ["switch on $x", "light $x"] : ["switch on $x"]).flatMap((key) => ruled(situation, key, x));
  const [off] = ruled(situation, "switch off $x", x);
  const isDone = ({ rule }: Match) => hasBeenDone(situation, rule);
  const switchSlot = stateSlot(machine.story, x, "on");
  const seemsOn = () => !on?.matches.some((match) => machine.holds(match.rule.when, match)) || on.matches.some(isDone);
  const isOn =
    switchSlot !== undefined ? machine.world.values[switchSlot] !== 0 : isLamp ? machine.world.isLit(x) : seemsOn();
  return (isOn ? (off ?? on) : on)?.reading;
}

function ruled(situation: Situation, key: string, x: Place): { reading: Understood; matches: Match[] }[] {
  const form = situation.vocabulary.forms.get(key) as Form;
  const command = situation.commandOf(form, [x]);
  const isMeant = form.places.at(-1)?.named.has(x) || situation.vocabulary.thing(x).traits.switchable;
  const matches = isMeant ? situation.rulesFor(form, command) : [];
  return matches.length > 0 ? [{ reading: understood(form, [command], [x]), matches }] : [];
}

/** Whether all that the rule sets is set already. */
function hasBeenDone({ machine }: Situation, rule: Rule): boolean {
  const sets = [...effectsOfRule({ ...rule, otherwise: null })].filter((effect) => effect.do === "set");
  return (
    sets.length > 0 && sets.every(({ slot, value: to }) => to.op === "value" && machine.world.values[slot] === to.value)
  );
}
