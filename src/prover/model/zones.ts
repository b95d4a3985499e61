import { append } from "../../core/collections.ts";
import { HERE, type Place } from "../../story/form.ts";
import { type Bdd, NEVER } from "../diagrams/bdd.ts";
import type { Draft } from "./draft.ts";
import { type Event, isWalk } from "./events.ts";
import { bothOf, eitherOf, type Keys, opens } from "./keys.ts";
import { Landmarks } from "./landmarks.ts";
import { Prerequisites } from "./prerequisites.ts";

interface Walk {
  event: Event;
  /** The latches under which it is open for good. */
  open: Bdd;
  keys: Keys;
}

/**
 * Groups rooms into zones, each named by its head room. A room is open when the latches let the player walk
 * from the head to it and back, with no other effect. It joins the zone if every way into it finds it open.
 */
export class Zones {
  readonly landmarks: Landmarks;
  readonly #prerequisites: Prerequisites;
  readonly #heads = new Map<Place, Place>();
  readonly #entries = new Map<Place, Bdd>();
  readonly #walksFrom = new Map<Place, Walk[]>();
  readonly #walksInto = new Map<Place, Walk[]>();
  readonly #arrivals = new Map<Place, Event[]>();

  /** A room that `mayHead` refuses can join another's zone, or else is a zone by itself. */
  constructor(
    private readonly draft: Draft,
    events: readonly Event[],
    private readonly mayHead: (room: Place) => boolean,
  ) {
    this.landmarks = new Landmarks(draft, events);
    this.#prerequisites = new Prerequisites(draft, this.landmarks);
    for (const event of this.landmarks.events) {
      const { room, to } = event;
      if (to !== room) append(this.#arrivals, to, event);
      if (!isWalk(event)) continue;
      const open = this.landmarks.lasting(event.relation);
      const walk = { event, open, keys: this.landmarks.keysTo(open) };
      append(this.#walksFrom, room, walk);
      append(this.#walksInto, to, walk);
    }
    // A subset of latches is also a smaller number, so a zone's way in comes before the rest of it.
    const rooms = [...this.landmarks.ofRoom].sort(([, a], [, b]) => (a < b ? -1 : +(a > b)));
    for (const [head] of rooms.sort(([a], [b]) => +mayHead(b) - +mayHead(a))) {
      if (this.#heads.has(head)) continue;
      for (const [room, keys] of mayHead(head) ? this.#zoneAround(head) : new Map([[head, [0n]]])) {
        this.#heads.set(room, head);
        this.#entries.set(room, this.landmarks.conditionOf(keys, head));
      }
    }
  }

  /** Undefined for a room that cannot be reached. */
  headOf(room: Place): Place | undefined {
    return this.#heads.get(room);
  }

  /** Whether the room's zone has a head that `mayHead` allowed. */
  hasDepot(room: Place): boolean {
    return this.mayHead(this.headOf(room) ?? room);
  }

  /** The states in which a player in the room's zone can get to it. */
  entryTo(room: Place): Bdd {
    return this.#entries.get(room) ?? NEVER;
  }

  /** Whether the event is a walk that the player can take there and back, any number of times. */
  isTwoWay(event: Event): boolean {
    const isOpenToo = ({ open }: Walk): boolean => this.draft.bdd.implies(event.relation, open);
    const there = this.#walksFrom.get(event.room)?.find((walk) => walk.event === event);
    const back = this.#walksFrom.get(event.to)?.filter((walk) => walk.event.to === event.room) ?? [];
    return there !== undefined && isOpenToo(there) && back.some(isOpenToo);
  }

  /** The shortest walk with no other effect, given the present values. Null if there is none. */
  walk(from: Place, to: Place, values: ArrayLike<number>): Event[] | null {
    const routes = new Map<Place, Event[]>([[from, []]]);
    for (const [room, route] of routes) {
      if (room === to) return route;
      for (const { event, open } of this.#walksFrom.get(room) ?? []) {
        if (!routes.has(event.to) && this.draft.holds(open, values)) routes.set(event.to, [...route, event]);
      }
    }
    return null;
  }

  /** The zone's rooms, each with the keys that open it. */
  #zoneAround(head: Place): Map<Place, Keys> {
    const { landmarks } = this;
    const back = this.#walkable(head, this.#walksInto, "room", () => true);
    const zone = new Map<Place, Keys>();
    for (const [room, there] of this.#walkable(head, this.#walksFrom, "to", (next) => back.has(next))) {
      if (!this.#heads.has(room)) zone.set(room, bothOf(there, back.get(room) as Keys));
    }
    const isFoundOpen = (room: Place, keys: Keys): boolean =>
      this.draft.starts.every((start) => start[HERE] !== room || opens(landmarks.setIn(start), keys)) &&
      (this.#arrivals.get(room) ?? []).every((event) => {
        const before = zone.get(event.room) ?? [0n];
        const isPlain = before.every((latches) => opens(latches | landmarks.after(event), keys));
        return isPlain || this.#prerequisites.ensures(event, keys);
      });
    for (let size = 0; size !== zone.size; ) {
      size = zone.size;
      for (const [room, keys] of zone) if (!isFoundOpen(room, keys)) zone.delete(room);
    }
    return zone;
  }

  /** For each room, the latches under which walks join it to the head, in one direction. */
  #walkable(
    head: Place,
    walks: Map<Place, Walk[]>,
    end: "room" | "to",
    mayEnter: (room: Place) => boolean,
  ): Map<Place, Keys> {
    const joined = new Map<Place, Keys>([[head, [0n]]]);
    const changed = new Set([head]);
    for (const room of changed) {
      this.draft.bdd.budget.check();
      changed.delete(room);
      for (const { event, keys } of walks.get(room) ?? []) {
        const before = joined.get(event[end]) ?? [];
        const after = eitherOf(before, bothOf(joined.get(room) as Keys, keys));
        if (after === before || !mayEnter(event[end])) continue;
        joined.set(event[end], after);
        changed.add(event[end]);
      }
    }
    return joined;
  }
}
