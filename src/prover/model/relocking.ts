import { append } from "../../core/collections.ts";
import type { Place, Slot } from "../../story/form.ts";
import type { Draft } from "./draft.ts";
import type { Event } from "./events.ts";
import type { Luggage } from "./handling.ts";
import { Lock } from "./locks.ts";
import { Retracing } from "./retracing.ts";

export interface Relocking {
  events: readonly Event[];
  /** The `locked` flags that the events never set again. */
  latched: Slot[];
}

/**
 * Leaves out locking a door or a chest again, where that never helps and the player can always retrace the steps
 * since, fetch the key and unlock it. It is then a latch. Otherwise each door would bound a zone, and each key's
 * place would be tied to every door's state. With `only`, the player's own locking of all but those is left out,
 * harmless or not.
 */
export function withoutRelocking(
  draft: Draft,
  luggage: Luggage,
  events: readonly Event[],
  only?: readonly Slot[],
): Relocking {
  const needless = Lock.allIn(draft, luggage, events).filter((lock) => lock.relockingNeverHelps);
  const undoable = (): Lock[] => needless.filter((lock) => lock.unlocksOnTheSpot);
  const latched = only
    ? needless.filter((lock) => lock.isOnlyLockedOnPurpose && !only.includes(lock.flag))
    : harmlessAmong(undoable(), draft, luggage, events);
  return { events: withoutRelocks(events, latched), latched: flagsOf(latched) };
}

const flagsOf = (locks: readonly Lock[]): Slot[] => locks.map(({ flag }) => flag);

function withoutRelocks(events: readonly Event[], locks: readonly Lock[]): Event[] {
  const relocks = new Set(locks.flatMap((lock) => lock.relocks));
  return events.filter((event) => !relocks.has(event));
}

/** A lock that is not harmless can bar the way back to another's key, so the rest are judged again. */
function harmlessAmong(locks: Lock[], draft: Draft, luggage: Luggage, events: readonly Event[]): Lock[] {
  if (locks.length === 0) return locks;
  const retracing = new Retracing(draft, luggage, withoutRelocks(events, locks), new Set(flagsOf(locks)));
  const harmless = locks.filter((lock) => canAlwaysUnlock(lock, retracing, luggage));
  return harmless.length === locks.length ? locks : harmlessAmong(harmless, draft, luggage, events);
}

/**
 * Every step since the locking lies within the span. If each can be retraced, and the key fetched from wherever
 * it is left, the player can go back, unlock it and return, with all else as it was.
 */
function canAlwaysUnlock(lock: Lock, retracing: Retracing, { pooled, counted, calm }: Luggage): boolean {
  const span = spanOf(lock, retracing.events);
  const isPooled = pooled.includes(lock.key);
  const canMakeRoom = counted.length === 0 || (isPooled && [...span].every((room) => calm.has(room)));
  const within = retracing.events.filter(({ room, to }) => span.has(room) && span.has(to));
  return (
    canMakeRoom &&
    within.every((event) => retracing.canRetrace(event) && retracing.canFetch(event, lock.keyPlace, isPooled))
  );
}

/** The rooms that play can pass through between two events that mention the lock. */
function spanOf(lock: Lock, events: readonly Event[]): Set<Place> {
  const reached = (from: "room" | "to", onto: "room" | "to"): Set<Place> => {
    const ways = new Map<Place, Place[]>();
    for (const event of events) if (event.to !== event.room) append(ways, event[from], event[onto]);
    const rooms = new Set(lock.events.map(({ room }) => room));
    for (const room of rooms) for (const next of ways.get(room) ?? []) rooms.add(next);
    return rooms;
  };
  const behind = reached("to", "room");
  return new Set([...reached("room", "to")].filter((room) => behind.has(room)));
}
