/** Reads the place in GO TO, ENTER and FIND. A place that the player knows nothing of is answered as no place is. */

import { unstyled } from "../../core/styled.ts";
import { placesOfKind, roomAt } from "../../story/entities.ts";
import type { Place } from "../../story/form.ts";
import { knownRoomOf, visitedRooms } from "../knowledge.ts";
import { destination, routeTo } from "../route.ts";
import type { Span } from "./fit.ts";
import { THING } from "./forms.ts";
import { tellApart } from "./namesakes.ts";
import { type Failure, failure, type Reading, type Situation, type Understood } from "./reading.ts";
import { splitLine, splitPhrase, type Word } from "./words.ts";

export function readPlace(situation: Situation, verb: string, words: readonly Word[], { from, to }: Span): Reading {
  const name = words.slice(from, to);
  const options = verb === "enter" ? roomsNamed(situation, name) : placesNamed(situation, name, verb === "find");
  if (options.length === 0) return failure(verb === "find" ? "find.unknown" : "parse.room", { mistake: to - 1 });

  const { world } = situation.machine;
  const roomOf = (place: Place) => (world.isThing(place) ? (knownRoomOf(world, place) as Place) : place);
  const [place] = options;
  const room = roomOf(place);
  // Which of several things is meant makes no difference if they are together.
  if (options.some((other) => roomOf(other) !== room)) {
    const distinct = tellApart(situation, options);
    if (distinct.length > 1) return { kind: "ambiguity", from, to, options: distinct };
  }
  if (place === room) return verb === "find" ? wayTo(situation, room) : { kind: "journey", room };
  if (verb === "find") return whereabouts(situation, place, room);
  if (room === world.here) {
    return journeyInto(situation, place) ?? failure("parse.near", { about: { x: place }, sought: place });
  }
  return { kind: "journey", room, sought: place };
}

/** ENTER THE HUT, where the hut in sight is scenery that the library would only refuse to enter. */
export function enteringScenery(
  situation: Situation,
  words: readonly Word[],
  reading: Understood,
): Reading | undefined {
  const [thing] = reading.subjects;
  if (reading.form.key !== `enter ${THING}` || reading.subjects.length !== 1) return undefined;
  const isById = words.at(-1)?.text === situation.vocabulary.thing(thing).word;
  return isById || situation.storyAnswers(reading) ? undefined : journeyInto(situation, thing);
}

/** Scenery that is called what a room next door is called is the outside of that room. */
function journeyInto({ vocabulary, machine }: Situation, thing: Place): Reading | undefined {
  const { name, traits } = vocabulary.thing(thing);
  if (!traits.scenery || traits.enterable || traits.door) return undefined;
  const words = splitLine(name);
  const room = machine
    .exits()
    .flatMap((exit) => destination(machine.world, exit) ?? [])
    .find((next) => vocabulary.names.hasNoun(words, next) || hasId({ vocabulary, machine }, next, words));
  return room === undefined ? undefined : { kind: "journey", room };
}

function hasId(
  { vocabulary, machine }: Pick<Situation, "vocabulary" | "machine">,
  room: Place,
  name: readonly Word[],
): boolean {
  return splitPhrase(roomAt(machine.story, room).id)[0] === vocabulary.lexicon.gist(name).replaceAll(" ", "_");
}

/** GO TO prefers a room to a thing of the same name, and FIND the thing. */
function placesNamed(situation: Situation, name: readonly Word[], thingsFirst: boolean): readonly Place[] {
  const { vocabulary, machine, sight, pronouns } = situation;
  const isKnown = (thing: Place) => knownRoomOf(machine.world, thing) !== undefined;
  const pronoun = vocabulary.pronoun(name);
  if (pronoun) return pronouns[pronoun].filter(isKnown);

  const visited = knownNamed(situation, name);
  const near = vocabulary.names.find(name, sight);
  const next = neighboursNamed(situation, name);
  const far = vocabulary.names.find(name, placesOfKind(machine.story, "thing").filter(isKnown));
  const ranks = thingsFirst ? [near, next, far, visited] : [visited, near, next, far];
  return ranks.find((places) => places.length > 0) ?? [];
}

function roomsNamed(situation: Situation, name: readonly Word[]): Place[] {
  const visited = knownNamed(situation, name);
  return visited.length > 0 ? visited : neighboursNamed(situation, name);
}

/** The visited rooms of that name, unless it fits a room next door better: the lift is not the lift lobby. */
function knownNamed(situation: Situation, name: readonly Word[]): Place[] {
  const isCalledSo = (room: Place): boolean => situation.vocabulary.names.hasNoun(name, room);
  const visited = visitedNamed(situation, name);
  if (visited.length === 0 || visited.some((room) => isCalledSo(room) || hasId(situation, room, name))) return visited;
  const next = neighboursNamed(situation, name).filter(isCalledSo);
  return next.length > 0 ? next : visited;
}

/** By name or, failing that, by id: a room called "Lost in Shoreditch" may well be described as its id, Brick Lane. */
function visitedNamed({ vocabulary, machine }: Situation, name: readonly Word[]): Place[] {
  const rooms = visitedRooms(machine.world);
  const named = vocabulary.names.find(name, rooms);
  if (named.length > 0) return named;
  return rooms.filter((room) => hasId({ vocabulary, machine }, room, name));
}

/** Rooms next to this one, if its description calls them so: "The library is north." */
function neighboursNamed({ vocabulary, machine }: Situation, name: readonly Word[]): Place[] {
  const rooms = new Set(machine.exits().flatMap((exit) => destination(machine.world, exit) ?? []));
  const named = vocabulary.names.find(name, [...rooms]);
  if (named.length === 0) return named;
  const described = vocabulary.lexicon.split(unstyled(machine.unnoticed(() => machine.describeRoom())));
  const isDescribed = ({ text, pinned }: Word) =>
    pinned || described.includes(text) || vocabulary.lexicon.isArticle(text);
  return name.every(isDescribed) ? named : [];
}

function whereabouts({ machine: { world, story } }: Situation, x: Place, room: Place): Failure {
  const key = world.has(x) ? "find.held" : room === world.here ? "find.here" : "find.elsewhere";
  return failure(key, { about: { x, given: { room: roomAt(story, room).name } }, sought: x });
}

function wayTo({ machine }: Situation, room: Place): Failure {
  const route = routeTo(machine.world, room);
  if (!route?.length) return failure(route ? "route.here" : "route.none");
  const direction = machine.message(`direction.${route[0].exit.direction}`);
  return failure("find.way", { about: { given: { direction } } });
}
