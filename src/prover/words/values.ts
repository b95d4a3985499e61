import { HERE, NOWHERE, PLAYER, type Place, type Slot, type Story, type Variable } from "../../story/form.ts";
import { lineOf } from "../../story/parts.ts";

/** "the brass key", "the player", or a room's name. */
export function placeInWords(story: Story, place: Place): string {
  const entity = story.entities[place];
  if (entity.kind === "marker") return place === PLAYER ? "the player" : entity.id;
  return entity.kind === "thing" ? entity.the : entity.name;
}

/** "the box is", "the matches are". */
export function placeIs(story: Story, place: Place): string {
  const entity = story.entities[place];
  return `${placeInWords(story, place)} ${entity.kind === "thing" && entity.traits.plural ? "are" : "is"}`;
}

/** "the key is in the box", "the player has the key". */
export function whereaboutsInWords(story: Story, what: Place, where: Place, holds = true): string {
  const holder = story.entities[where];
  const [thing, not] = [placeInWords(story, what), holds ? "" : " not"];
  if (where === PLAYER || (holder.kind === "thing" && holder.traits.person)) {
    return `${placeInWords(story, where)} ${holds ? "has" : "does not have"} ${thing}`;
  }
  if (holder.kind === "marker")
    return `${placeIs(story, what)}${not} ${where === NOWHERE ? "out of play" : "still in the starting place"}`;
  const preposition = holder.kind === "room" ? "in" : holder.traits.supporter ? "on" : "inside";
  return `${placeIs(story, what)}${not} ${preposition} ${placeInWords(story, where)}`;
}

/** Whether it only says that a rule with `once` has been used. */
export const isOnceMark = (variable?: Variable): boolean => !!variable?.key.startsWith("once@");

/** Of the states that the library gives things. */
const OPPOSITES = new Map(Object.entries({ open: "closed", locked: "unlocked", worn: "not worn", on: "off" }));

/** That a scene is at each stage, and that it is not. */
const STAGES = [
  ["has not begun", "has begun"],
  ["is on", "is not on"],
  ["is over", "is not over"],
];

/** That a variable has a value: "the box is locked", "tide is 3". With `holds` false, that it has not. */
export function valueInWords(story: Story, slot: Slot, value: number, holds = true): string {
  if (slot === HERE) return whereaboutsInWords(story, PLAYER, value, holds);
  if (slot >= story.variables.length)
    return `a swapped thing is${holds ? "" : " not"} in ${placeInWords(story, value)}`;
  const { key, kind, values, at } = story.variables[slot];
  const isSet = (value !== 0) === holds;
  for (const [place, entity] of story.entities.entries()) {
    if (entity.kind === "room" && entity.visited === slot)
      return `${entity.name} has ${isSet ? "" : "not "}been visited`;
    if (entity.kind !== "thing") continue;
    if (entity.place === slot) return whereaboutsInWords(story, place, value, holds);
    if (entity.taken === slot) return `the player has ${isSet ? "" : "never "}held ${entity.the}`;
    const name = entity.state.find((state) => state.slot === slot)?.name ?? "";
    if (kind === "flag" && OPPOSITES.has(name)) return `${placeIs(story, place)} ${isSet ? name : OPPOSITES.get(name)}`;
    if (name === "liquid" && entity.traits.vessel)
      return `${placeIs(story, place)}${holds ? "" : " not"} ${value === 0 ? "empty" : `full of ${values?.[value]}`}`;
  }
  const timer = story.timers.find(({ running }) => running === slot);
  if (timer) return `the timer ${timer.id} is ${isSet ? "running" : "stopped"}`;
  const secret = story.secrets.find(({ shown }) => shown === slot);
  if (secret) return `the secret ${secret.id} has ${isSet ? "" : "not "}been shown`;
  const [owner, topic] = key.split("@topic ");
  if (topic) return `the topic ${topic} of ${owner} is ${isSet ? "unlocked" : "hidden"}`;
  if (key.endsWith("@scene")) return `${variableInWords(story, slot)} ${STAGES[value][+!holds]}`;
  if (kind === "flag")
    return key.includes("@")
      ? `the rule on ${lineOf(story, at)} has ${isSet ? "" : "not "}been used`
      : `${key} is ${isSet}`;
  if (key === "player@seat")
    return value === NOWHERE
      ? `the player is${holds ? "" : " not"} standing`
      : whereaboutsInWords(story, PLAYER, value, holds);
  const named = kind === "place" ? placeInWords(story, value) : (values?.[value] ?? value);
  return `${variableInWords(story, slot)} is${holds ? "" : " not"} ${named}`;
}

/** The variables that the library keeps for itself, by what follows the @ of their keys. */
const ROLES: Record<string, ((owner: string) => string) | undefined> = {
  seat: () => "the player's seat",
  menu: () => "the open menu",
  vessel: () => "the vessel in use",
  scene: (owner) => `the scene ${owner}`,
  secret: (owner) => `the secret ${owner}`,
  step: (owner) => `the step of ${owner} along their route`,
};

/** "the timer fuse", "lamp.fuel". */
export const countInWords = (story: Story, slot: Slot): string =>
  `${story.timers.some(({ left }) => left === slot) ? "the timer " : ""}${variableInWords(story, slot)}`;

export function variableInWords(story: Story, slot: Slot): string {
  const thing = story.entities.find((entity) => entity.kind === "thing" && entity.place === slot);
  if (thing?.kind === "thing") return `the place of ${thing.the}`;
  if (slot >= story.variables.length) return "the place of a swapped thing";
  const { key } = story.variables[slot];
  const [owner, role] = key.split("@");
  return story.timers.find(({ left }) => left === slot)?.id ?? ROLES[role]?.(owner) ?? key;
}
