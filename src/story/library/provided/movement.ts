/** People who follow, walk a route or wander. Each is a block of its own that reads only that person's variables. */

import { append } from "../../../core/collections.ts";
import { placesOfKind, roomAt, thingAt } from "../../entities.ts";
import { and, anyOf, assign, type Case, firstOf, here, not, same, slot, TRUE, value, when } from "../../expressions.ts";
import type { Branch, Effect, Exit, Expr, Place, Rule, Slot, Story } from "../../form.ts";
import { handOver, isIn, message, move, refuse, sees, state, y } from "../rules/writing.ts";
import { provided, telling } from "./providing.ts";

/** An exit that leads somewhere, with the room that it leaves. */
export interface Way extends Exit {
  from: Place;
  to: Expr;
}

export function waysFrom(story: Story, rooms: readonly Place[] = placesOfKind(story, "room")): Way[] {
  return rooms.flatMap((from) =>
    roomAt(story, from).exits.flatMap((exit) => (exit.to ? { ...exit, from, to: exit.to } : [])),
  );
}

export const leadsTo = ({ to }: Way, room: Place): boolean => to.op === "value" && to.value === room;

/** People open a door that is not locked, and leave it as they found it. */
export const isUnlocked = ({ door }: Way): Expr => (door === null ? TRUE : not(state(value(door), "locked")));

const isAt = (person: Place, room: Place): Expr => isIn(value(person), value(room));

export function leaving(story: Story, person: Place, { direction }: Way): Effect {
  return telling("other.leave", { direction: story.messages[`direction.${direction}`].text }, value(person));
}

function walking(story: Story, person: Place, way: Way): Effect[] {
  const who = value(person);
  return [
    when(sees(who), [leaving(story, person, way)]),
    move(who, way.to),
    when(sees(who), [message("other.arrive", who)]),
  ];
}

/** `mark` tells the prover which part of the story a block is. */
export function following(story: Story, person: Place, test: Expr, mark: Effect): Effect {
  const who = value(person);
  // By where they lead, so that the player's room rules out all but a few at once.
  const waysIn = new Map<Place | Expr, Way[]>();
  for (const way of waysFrom(story)) append(waysIn, way.to.op === "value" ? way.to.value : way.to, way);
  const isNextDoor = anyOf(
    [...waysIn.values()].map((ways) =>
      and(same(here, ways[0].to), anyOf(ways.map((way) => and(isAt(person, way.from), isUnlocked(way))))),
    ),
  );
  return when(and(test, not(isIn(who, here)), isNextDoor), [
    mark,
    move(who, here),
    when(sees(who), [message("other.follow", who, y, { routine: true })]),
  ]);
}

/**
 * `step` counts along a route that passes through some room twice. Someone whom a rule has moved carries on from the
 * first time that the route passes there.
 */
export function patrolling(story: Story, person: Place, route: readonly Place[], step: Slot | undefined): Effect[] {
  const legFrom = (index: number): Effect[] => {
    const next = (index + 1) % route.length;
    const counting = step === undefined ? [] : [assign(step, value(next))];
    if (route[next] === route[index]) return counting;
    const way = waysFrom(story, [route[index]]).find((each) => leadsTo(each, route[next])) as Way;
    return [when(isUnlocked(way), [...counting, ...walking(story, person, way)])];
  };
  return firstOf(
    [...new Set(route)].map((room): Case => {
      const [earliest, ...later] = [...route.keys()].filter((index) => route[index] === room);
      const cases = later.map((index): Case => [same(slot(step as Slot), value(index)), legFrom(index)]);
      return [isAt(person, room), firstOf(cases, legFrom(earliest))];
    }),
  );
}

/** Against 1 for each way on, so that a wanderer can be caught up with. */
const LINGERING = 2;

export function wandering(story: Story, person: Place, rooms: readonly Place[]): Effect[] {
  const walkable = new Set(rooms.filter((room) => !roomAt(story, room).onlyBy));
  return firstOf(
    rooms.map((room): Case => {
      const ways = waysFrom(story, [room]).filter(({ to }) => to.op === "value" && walkable.has(to.value));
      const walks = ways.map(
        (way): Branch => ({ when: and(way.when, isUnlocked(way)), weight: 1, effects: walking(story, person, way) }),
      );
      return [
        isAt(person, room),
        [{ do: "random", branches: [{ when: TRUE, weight: LINGERING, effects: [] }, ...walks] }],
      ];
    }),
  );
}

/** FOLLOW takes the exit behind which the person is. The parser's own reply is lost once a story has the verb. */
export function pursuitRules(story: Story, people: Place[]): Rule[] {
  if (people.length === 0) return [];
  const others = provided("follow $x", { at: thingAt(story, people[0]).at, free: true }, message("everyday.follow"));
  return [...people.map((person) => pursuitRule(story, person)), others];
}

function pursuitRule(story: Story, person: Place): Rule {
  const who = value(person);
  const trails = waysFrom(story).map(
    (way): Case => [and(same(here, value(way.from)), isIn(who, way.to), way.when), [handOver("go", way.direction)]],
  );
  return provided(
    "follow $it?",
    { at: thingAt(story, person).at, it: person },
    refuse(sees(who), "everyday.follow", who),
    ...firstOf(trails, [message("cant.follow_lost")]),
  );
}
