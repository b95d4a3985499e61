/** What seats and vehicles add to taking an exit. */

import { perStory, placesOfKind, roomAt, startOf, thingAt, thingsWith } from "../entities.ts";
import { and, anyOf, here, isAmong, not, same, slot, value, when } from "../expressions.ts";
import type { Effect, Exit, Expr, Place, Room, Slot, Story } from "../form.ts";
import { storyEffects } from "../walk.ts";
import { first, isIn, move, refuse, type Step, sees, state } from "./rules/writing.ts";

export const isSeatedIn = (story: Story, seat: Place): Expr => same(slot(story.seat as Slot), value(seat));

const meansOf = perStory((story) => {
  const moves = [...storyEffects(story)].flatMap((effect) => (effect.do === "move" ? effect.what : []));
  const mayMove = (seat: Place): boolean => moves.some((what) => what.op !== "value" || what.value === seat);
  const seats = thingsWith(story, "enterable").filter((seat) => !thingAt(story, seat).vehicle);
  return {
    vehicles: thingsWith(story, "vehicle"),
    /** Null for one that could be in any room. */
    seats: seats.map((seat) => {
      const places = [startOf(story, seat), ...thingAt(story, seat).rooms];
      return { seat, rooms: mayMove(seat) ? null : places.map((place) => story.entities[place]) };
    }),
    waters: placesOfKind(story, "room").filter((room) => roomAt(story, room).onlyBy),
  };
});

/** Whether two things that can be entered could be in one room. */
export function mayMeet(story: Story, ...pair: [Place, Place]): boolean {
  const [some, others] = pair.map((each) => meansOf(story).seats.find(({ seat }) => seat === each)?.rooms);
  return !some || !others || some.some((room) => others.includes(room));
}

const vehicleAt = (story: Story, vehicle: Place) => thingAt(story, vehicle).vehicle as { rooms: Place[]; needs: Expr };

/** Nobody gets into a vehicle only to be told that it can't set off. */
function boarding(story: Story, means: Place[], needsOne: Expr, door: Exit["door"]): Step[] {
  const isWanted = (vehicle: Place): Expr => and(needsOne, isIn(value(vehicle), here), sees(value(vehicle)));
  const locked = (gate: Expr): Step =>
    refuse(and(anyOf(means.map(isWanted)), state(gate, "locked")), "cant.pass", gate);
  return [
    ...(door === null ? [] : [locked(value(door))]),
    ...means.map((each) => first("enter", value(each), not(and(isWanted(each), vehicleAt(story, each).needs)))),
    ...means.map((each) => refuse(isWanted(each), "cant.ride_yet", value(each))),
  ];
}

/** The steps before the door is opened, and the effects that take a vehicle along. */
export function travelling(story: Story, room: Room, { to, door }: Exit): { ready: Step[]; along: Effect[] } {
  if (story.seat === undefined || to === null) return { ready: [], along: [] };
  const { vehicles, seats, waters } = meansOf(story);
  const riding = (vehicle: Place): Expr => isSeatedIn(story, vehicle);
  const barred = waters
    .filter((water) => to.op !== "value" || to.value === water)
    .flatMap((water) => {
      const means = roomAt(story, water).onlyBy as Place[];
      const needsOne = and(same(to, value(water)), not(isAmong(slot(story.seat as Slot), means)));
      const boards = room.onlyBy ? [] : boarding(story, means, needsOne, door);
      return [...boards, refuse(needsOne, "cant.walk", value(means[0]))];
    });
  const stuck = vehicles.flatMap((vehicle) => {
    const { rooms, needs } = vehicleAt(story, vehicle);
    const goesThere = to.op === "value" ? value(+rooms.includes(to.value)) : isAmong(to, rooms);
    const isInTheWay = and(riding(vehicle), not(goesThere));
    return [
      room.onlyBy ? refuse(isInTheWay, "cant.ride", value(vehicle)) : first("exit", value(vehicle), not(isInTheWay)),
      refuse(and(riding(vehicle), not(needs)), "cant.ride_yet", value(vehicle)),
    ];
  });
  const rising = seats
    .filter(({ rooms }) => rooms?.includes(room) ?? true)
    .map(({ seat }) => first("exit", value(seat), not(riding(seat))));
  return {
    ready: [...barred, ...stuck, ...rising],
    along: vehicles.map((vehicle) => when(riding(vehicle), [move(value(vehicle), to)])),
  };
}
