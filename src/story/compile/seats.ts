/** The player is always in a room, and one variable says what they are in or on there. */

import { and, anyOf, assign, here, not, same, slot, value, when } from "../expressions.ts";
import { type Effect, type Expr, NOWHERE, PLAYER, type Place, type Slot } from "../form.ts";
import { isIn, move } from "../library/rules/writing.ts";
import { quoted } from "../source/report.ts";
import type { Node, Span } from "../source/tree.ts";
import { parseCondition } from "../syntax/condition.ts";
import { effectsIn } from "../walk.ts";
import { Expression } from "./conditions.ts";
import type { Draft } from "./draft.ts";
import type { Context } from "./values.ts";

export function declareSeats(draft: Draft): Slot | undefined {
  const things = [...draft.things].flatMap(([place, { traits }]) => (traits.enterable ? place : []));
  if (things.length > 0) draft.seats = { things, slot: draft.addPlace("player@seat", { start: 0, end: 0 }, NOWHERE) };
  return draft.seats?.slot;
}

/** A room's `only_by`. */
export function vehiclesIn(node: Node, room: Place, draft: Draft): Place[] {
  const errorsBefore = draft.report.errors.length;
  const vehicles = draft.resolveAll(node, "thing");
  if (vehicles.length === 0 && draft.report.errors.length === errorsBefore) {
    draft.report.error(node, '"only_by" needs a vehicle.', "For example: only_by: boat");
  }
  for (const { id, vehicle } of vehicles.flatMap((place) => draft.things.get(place) ?? [])) {
    if (vehicle?.rooms.includes(room)) continue;
    draft.report.error(
      node,
      `${quoted(id)} is not a vehicle that can come here.`,
      'List this room under its "vehicle".',
    );
  }
  return vehicles;
}

/** `move: { player: chair }`. Undefined unless the place is a thing that can be entered. */
export function seating(node: Node, context: Context): Effect[] | undefined {
  const { seats, placeSlots } = context.draft;
  const seat =
    seats && node.kind === "scalar" ? new Expression(context, node).seat(parseCondition(node.text)) : undefined;
  if (!seats || seat?.op !== "value") return undefined;
  const itsRoom = slot(placeSlots.get(seat.value) as Slot);
  return [
    when(not(isIn(seat, here)), [move(value(PLAYER), itsRoom)]),
    when(isIn(seat, here), [assign(seats.slot, seat)]),
  ];
}

/** The effects, after which the player is out of any seat that they have been parted from. */
export function mindingSeats(effects: Effect[], at: Span, draft: Draft): Effect[] {
  const { seats } = draft;
  if (!seats) return effects;
  const moved = [...effectsIn(effects)].flatMap((effect) => (effect.do === "move" ? effect.what : []));
  if (moved.length === 0) return effects;
  draft.repeat({ ...at, end: at.start + moved.length }, seats.things.length);
  const mayPart = (seat: Place) => (what: Expr) => what.op !== "value" || what.value === PLAYER || what.value === seat;
  const tests = seats.things
    .filter((seat) => moved.some(mayPart(seat)))
    .map((seat) => and(same(slot(seats.slot), value(seat)), not(isIn(value(seat), here))));
  return tests.length === 0 ? effects : [...effects, when(anyOf(tests), [assign(seats.slot, value(NOWHERE))])];
}
