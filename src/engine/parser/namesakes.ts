/** Things that share a name: which of them a player could tell apart, and by what words. */

import { append } from "../../core/collections.ts";
import { fold } from "../../core/fold.ts";
import type { Direction } from "../../story/directions.ts";
import { perStory, placesOfKind, roomAt, thingAt } from "../../story/entities.ts";
import { NOWHERE, PLAYER, type Place, type Room, type Thing } from "../../story/form.ts";
import { knownRoomOf } from "../knowledge.ts";
import type { Situation, Understood } from "./reading.ts";
import { likelyTests } from "./sense.ts";

/** The way out of this room that a door is in. */
export function directionOf({ machine: { story, world } }: Situation, door: Place): Direction | undefined {
  return roomAt(story, world.here).exits.find((exit) => exit.door === door)?.direction;
}

/** The things in sight that have the thing's name, itself among them. */
export function namesakesOf({ vocabulary, sight }: Situation, thing: Place): Place[] {
  const { name } = vocabulary.thing(thing);
  return sight.filter((other) => vocabulary.thing(other).name === name);
}

const idsThatAreSharedNames = perStory((story) => {
  const byName = new Map<string, Place[]>();
  for (const thing of placesOfKind(story, "thing")) append(byName, fold(thingAt(story, thing).name), thing);
  return new Set(
    [...byName].flatMap(([name, lot]) => lot.filter((thing) => lot.length > 1 && thingAt(story, thing).word === name)),
  );
});

/**
 * Whether a canonical command was more likely meant by its name: a second TAKE COIN, where one of the coins has that
 * id. The library would only refuse it, so nothing is lost by reading it again.
 */
export function missesNamesake(
  situation: Situation,
  { form, commands, subjects: [x], others: [y] }: Understood,
): boolean {
  const { machine } = situation;
  if (x === undefined || !idsThatAreSharedNames(machine.story).has(x)) return false;
  const isFutile =
    likelyTests(form.key, 0)[0]?.(machine.world, x, y ?? NOWHERE) === false ||
    (form.parts[0] === "put" && machine.world.placeOf(x) === y);
  return isFutile && namesakesOf(situation, x).length > 1 && !situation.storyHears(commands[0]);
}

/** The first of each lot that a question could not tell apart. */
export function tellApart(situation: Situation, options: readonly Place[]): Place[] {
  const distinct = firstOfEach(options, (place) => likenessOf(situation, place));
  const labels = labelsOf(situation, distinct);
  return firstOfEach(distinct, (_, at) => fold(labels[at]));
}

/** What to call each in a question: by its name, and where that is not enough, by its place or an alias too. */
export function labelsOf(situation: Situation, options: readonly Place[]): string[] {
  const labels = options.map((place) => {
    const entity = situation.machine.story.entities[place] as Room | Thing;
    return entity.kind === "thing" ? entity.the : entity.name;
  });
  for (const qualify of [byPlace, byAlias]) {
    const lots = new Map<string, number[]>();
    for (const [at, label] of labels.entries()) {
      if (situation.machine.world.isThing(options[at])) append(lots, fold(label), at);
    }
    for (const lot of lots.values()) {
      const things = lot.map((at) => options[at]);
      const longer = lot.length > 1 ? lot.map((at) => qualify(situation, options[at], labels[at], things)) : [];
      if (new Set(longer).size > 1) for (const [index, at] of lot.entries()) labels[at] = longer[index];
    }
  }
  return labels;
}

type Qualifier = (situation: Situation, thing: Place, name: string, lot: readonly Place[]) => string;

const byPlace: Qualifier = (situation, thing, name) => {
  const { machine, vocabulary } = situation;
  const { world } = machine;
  const room = knownRoomOf(world, thing) ?? world.here;
  if (room !== world.here)
    return machine.message("which.far", { given: { name, room: roomAt(world.story, room).name } });
  const way = directionOf(situation, thing);
  if (way) return machine.message("which.door", { given: { name, direction: machine.message(`direction.${way}`) } });
  const x = world.placeOf(thing);
  if (!world.isThing(x)) return machine.message(x === PLAYER ? "which.carried" : "which.here", { given: { name } });
  const { person, container } = vocabulary.thing(x).traits;
  return machine.message(person ? "which.held" : container ? "which.in" : "which.on", { x, given: { name } });
};

const byAlias: Qualifier = ({ machine, vocabulary }, thing, name, lot) => {
  const isOwn = (word: string) =>
    lot.every((other) => other === thing || !vocabulary.thing(other).aliases.includes(word));
  const alias = vocabulary.thing(thing).aliases.find(isOwn);
  return alias === undefined ? name : machine.message("which.alias", { given: { name, alias } });
};

/** One pebble is as good as another, wherever it lies. That is not so of boxes, or of levers. */
function likenessOf({ machine: { world }, vocabulary }: Situation, place: Place): string | Place {
  if (!world.isThing(place) || !world.sees(place) || world.ownerOf(place) !== NOWHERE) return place;
  const { name, aliases, description, traits } = vocabulary.thing(place);
  return traits.fixed || traits.container || traits.supporter ? place : JSON.stringify([name, aliases, description]);
}

function firstOfEach(places: readonly Place[], keyOf: (place: Place, at: number) => string | number): Place[] {
  const keys = new Set<string | number>();
  return places.filter((place, at) => keys.size < keys.add(keyOf(place, at)).size);
}
