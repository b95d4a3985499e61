import { append } from "../../core/collections.ts";
import type { Place, Slot } from "../../story/form.ts";
import type { Draft } from "./draft.ts";
import type { Event } from "./events.ts";
import type { Luggage } from "./handling.ts";
import { Lock } from "./locks.ts";
import { Retracing } from "./retracing.ts";

/**
 * Leaves out locking a door or a chest again, where that never helps and the player can always retrace the steps
 * since, fetch the key and unlock it. It is then a latch. Otherwise each door would bound a zone, and each key's
 * place would be tied to every door's state.
 */
export function withoutRelocking(
  draft: Draft,
  luggage: Luggage,
  events: readonly Event[],
): { events: readonly Event[]; latched: Slot[] } {
  let locks = Lock.allIn(draft, events).filter((lock) => lock.isIdlyLocked);
  while (locks.length > 0) {
    const relocks = new Set(locks.flatMap((lock) => lock.relocks));
    const rest = events.filter((event) => !relocks.has(event));
    const latched = locks.map(({ flag }) => flag);
    const retracing = new Retracing(draft, luggage, rest, new Set(latched));
    const harmless = locks.filter((lock) => canAlwaysUnlock(lock, retracing, luggage));
    if (harmless.length === locks.length) return { events: rest, latched };
    locks = harmless;
  }
  return { events, latched: [] };
}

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
