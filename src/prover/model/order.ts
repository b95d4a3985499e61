import { HERE, type Place, type Slot } from "../../story/form.ts";
import { NEVER } from "../diagrams/bdd.ts";
import type { State } from "../diagrams/layout.ts";
import { type Draft, LOAD } from "./draft.ts";
import { changedBy } from "./events.ts";
import type { ZoneEvent } from "./pools.ts";

/**
 * Orders the variables from the top of the diagrams down. Diagrams stay small when each puzzle's variables
 * lie together and above what the puzzle depends on, which a walk back from the goals gives.
 */
export function orderOf(draft: Draft, events: readonly ZoneEvent[], start: State): Slot[] {
  const { achievers, entries } = firstAchievers(draft, events, start);
  const placed = new Set<Slot>(start.has(LOAD) ? [HERE, LOAD] : [HERE]);
  const steps = events.filter(({ event }) => !event.goal);
  for (const slot of start.keys()) {
    // Clocks and the like, which most events change, belong with the player's place.
    const writers = steps.filter(({ event }) => event.written.includes(slot)).length;
    if (writers > 8 && writers > steps.length / 2) placed.add(slot);
  }

  const bottom = placed.size - 1;

  const visited = new Set<ZoneEvent>();
  const visit = (event: ZoneEvent | undefined): void => {
    if (!event || visited.has(event)) return;
    visited.add(event);
    visit(entries.get(event.from));
    for (const slot of event.subjects) visit(achievers.get(slot));
    for (const slot of event.subjects) placed.add(slot);
  };
  for (const event of events) if (event.event.goal?.kind === "win") visit(event);

  const order = [...placed];
  for (const event of [...achievers.values(), ...events]) {
    // What no win depends on goes just above the highest variable that it is tied to, and among its own zone's.
    const unplaced = event.subjects.filter((slot) => !placed.has(slot));
    if (unplaced.length === 0) continue;
    const neighbour = order.findIndex((slot) => achievers.get(slot)?.from === event.from);
    const wayIn = entries.get(event.from)?.subjects ?? [];
    const anchor = Math.max(bottom, neighbour, ...[...event.subjects, ...wayIn].map((slot) => order.indexOf(slot)));
    order.splice(anchor + 1, 0, ...unplaced);
    for (const slot of unplaced) placed.add(slot);
  }
  const bags = start.has(LOAD) ? draft.bags.filter((slot) => start.has(slot)) : [];
  return [...new Set([...bags, ...[...new Set([...order, ...start.keys()])].reverse()])];
}

/** The first event to change each variable, and the first into each zone, if nothing were ever undone. */
function firstAchievers(
  { bdd, layout }: Draft,
  events: readonly ZoneEvent[],
  start: State,
): { achievers: Map<Slot, ZoneEvent>; entries: Map<Place, ZoneEvent | undefined> } {
  const achievers = new Map<Slot, ZoneEvent>();
  const entries = new Map<Place, ZoneEvent | undefined>([[start.get(HERE) as Place, undefined]]);
  let waiting = events
    .filter(({ event }) => !event.goal)
    .map((event) => {
      const needsChanged = (slot: Slot): boolean =>
        bdd.given(event.relation, layout.is(slot, start.get(slot) as number)) === NEVER;
      return { event, needs: event.subjects.filter(needsChanged) };
    });
  for (let count = 0; count !== waiting.length; ) {
    count = waiting.length;
    const ready = new Set(
      waiting.filter(({ event, needs }) => entries.has(event.from) && needs.every((slot) => achievers.has(slot))),
    );
    waiting = waiting.filter((each) => !ready.has(each));
    for (const { event } of ready) {
      if (!entries.has(event.to)) entries.set(event.to, event);
      for (const slot of changedBy(event.event)) if (!achievers.has(slot)) achievers.set(slot, event);
    }
  }
  return { achievers, entries };
}
