/** The parts of a story in plain words. */

import type {
  Action,
  ActionOutline,
  Command,
  Condition,
  Effect,
  ExitOutline,
  Outline,
  Prose,
  Trigger,
} from "../../author/edit/index.ts";
import { endsGame } from "../../author/edit/index.ts";

export const yesOrNo = (answer: boolean): string => (answer ? "yes" : "no");

export function shown(prose: Prose | undefined, otherwise = "(none)"): string {
  return (typeof prose === "object" ? prose.markup : prose) || otherwise;
}

export function nameOf({ rooms, things, variables }: Outline, id: string): string {
  const isIt = (each: { id: string }) => each.id === id;
  return (rooms.find(isIt) ?? things.find(isIt) ?? variables.find(isIt))?.name ?? id;
}

/** As in a sentence: "the brass key". */
function theOf(story: Outline, id: string): string {
  return id === "player" ? "the player" : (story.things.find((thing) => thing.id === id)?.the ?? nameOf(story, id));
}

/** Such as "in Cellar", "on the shelf" or "with the player". */
export function placeWords(story: Outline, id: string): string {
  if (id === "player") return "with the player";
  if (id === "nowhere" || id === "here") return id;
  const holder = story.things.find((thing) => thing.id === id);
  return `${holder?.person ? "with" : holder?.supporter ? "on" : "in"} ${theOf(story, id)}`;
}

export function exitWords(story: Outline, { direction, to, door, oneWay, hidden }: ExitOutline): string {
  if (to === null) return `Way ${direction}: hand-written`;
  const marks = [door !== null && nameOf(story, door), oneWay && "one-way", hidden && "hidden"].filter(Boolean);
  return `Way ${direction}: to ${nameOf(story, to)}${marks.length > 0 ? ` (${marks.join(", ")})` : ""}`;
}

/** The exit that a flag reveals, such as "the hidden way down from Cellar". */
export function hiddenWay({ rooms }: Outline, flag: string): string | undefined {
  for (const { name, exits } of rooms) {
    const exit = exits.find((each) => each.flag === flag);
    if (exit) return `the hidden way ${exit.direction} from ${name}`;
  }
  return undefined;
}

export function commandWords(story: Outline, { verb, thing, link, second }: Command): string {
  return [verb, thing && nameOf(story, thing), link, second && nameOf(story, second)].filter(Boolean).join(" ");
}

export function triggerWords(story: Outline, trigger: Trigger): string {
  if (trigger.kind === "turn") return "after any turn";
  if (trigger.kind === "arrive") return `on reaching ${nameOf(story, trigger.room)}`;
  return `${trigger.kind === "after" ? "after " : ""}${commandWords(story, trigger)}`;
}

function flagWords(story: Outline, flag: string, isOn: boolean): string {
  const [id, state] = flag.split(".");
  if (state) return `${theOf(story, id)} is ${isOn ? "" : "not "}${state.replaceAll("_", " ")}`;
  const way = hiddenWay(story, flag);
  return way ? `${way} is ${isOn ? "open" : "shut"}` : `“${nameOf(story, flag)}” is ${isOn ? "on" : "off"}`;
}

export function conditionWords(story: Outline, condition: Condition): string {
  const not = condition.not ? "not " : "";
  switch (condition.kind) {
    case "has":
      return `the player ${not ? "does not have" : "has"} ${theOf(story, condition.thing)}`;
    case "sees":
      return `${theOf(story, condition.thing)} is ${not}in sight`;
    case "in":
      return `${theOf(story, condition.what)} is ${not}${placeWords(story, condition.where)}`;
    case "visited":
      return `the player has ${not}been in ${nameOf(story, condition.room)}`;
    case "flag":
      return flagWords(story, condition.flag, !not);
    case "atLeast":
      return `${condition.counter === "score" ? "the score" : `“${nameOf(story, condition.counter)}”`} is ${not ? "less than" : "at least"} ${condition.amount}`;
  }
}

const STATE_VERBS = new Map([
  ["locked", ["unlock", "lock"]],
  ["open", ["close", "open"]],
]);

export function effectWords(story: Outline, effect: Effect): string {
  switch (effect.kind) {
    case "move": {
      const what = theOf(story, effect.what);
      if (effect.what === "player") return `send the player to ${nameOf(story, effect.to)}`;
      if (effect.to === "player") return `give the player ${what}`;
      if (story.things.some(({ id, person }) => person && id === effect.to))
        return `hand ${what} to ${theOf(story, effect.to)}`;
      return effect.to === "nowhere" ? `make ${what} vanish` : `put ${what} ${placeWords(story, effect.to)}`;
    }
    case "set": {
      const [id, state] = effect.flag.split(".");
      const [verb, way] = [STATE_VERBS.get(state)?.[Number(effect.value)], hiddenWay(story, effect.flag)];
      if (way) return `${effect.value ? "open" : "shut"} ${way}`;
      return verb ? `${verb} ${theOf(story, id)}` : `from now on, ${flagWords(story, effect.flag, effect.value)}`;
    }
    case "add":
      return `add ${effect.amount} to “${nameOf(story, effect.counter)}”`;
    case "score":
      return `score ${effect.points} ${Math.abs(effect.points) === 1 ? "point" : "points"}`;
    case "run":
      return `make the player ${commandWords(story, effect)}`;
    default:
      return `${effect.kind} “${shown(effect.text, "")}”`;
  }
}

export function actionWords(story: Outline, { action, label }: ActionOutline): string {
  if (!action) return `${label} (hand-written)`;
  const ending = action.effects.findLast(endsGame)?.kind;
  return `${ending ? `To ${ending}: ` : ""}${situationWords(story, action)}`;
}

function situationWords(story: Outline, { trigger, room, conditions }: Action): string {
  const tests = conditions.map((condition) => conditionWords(story, condition)).join(" and ");
  return `${triggerWords(story, trigger)}${room ? `, ${placeWords(story, room)}` : ""}${tests && `, if ${tests}`}`;
}
