import { stateSlot } from "../../story/entities.ts";
import type { Place, Rule } from "../../story/form.ts";
import { effectsOfRule } from "../../story/walk.ts";
import type { Match } from "../machine/rule-list.ts";
import type { Form } from "./forms.ts";
import { type Situation, type Understood, understood } from "./reading.ts";

/**
 * USE is to switch a thing on or off, if the story has rules for that and none that would hear of USE. The action USE
 * itself stays a refusal, as it is in stored runs.
 */
export function asSwitching(situation: Situation, reading: Understood): Understood {
  const { subjects, commands, guessed } = reading;
  if (subjects.length > 1 || situation.storyHears(commands[0])) return reading;
  const { machine, vocabulary } = situation;
  const [x] = subjects;
  const isLamp = vocabulary.thing(x).light.op !== "value";
  const [on] = (isLamp ? ["switch on $x", "light $x"] : ["switch on $x"]).flatMap((key) => ruled(situation, key, x));
  const [off] = ruled(situation, "switch off $x", x);
  const isDone = ({ rule }: Match) => hasBeenDone(situation, rule);
  const switchSlot = stateSlot(machine.story, x, "on");
  const seemsOn = () => !on?.matches.some((match) => machine.holds(match.rule.when, match)) || on.matches.some(isDone);
  const isOn =
    switchSlot !== undefined ? machine.world.values[switchSlot] !== 0 : isLamp ? machine.world.isLit(x) : seemsOn();
  const chosen = isOn ? (off ?? on) : on;
  return chosen ? { ...chosen.reading, guessed } : reading;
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
    sets.length > 0 &&
    sets.every(({ slot, value }) => value.op === "value" && machine.world.values[slot] === value.value)
  );
}
