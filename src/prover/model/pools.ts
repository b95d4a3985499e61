import { spread } from "../../core/collections.ts";
import { thingAt } from "../../story/entities.ts";
import { HERE, ITS_ROOMS, PLAYER, type Place, type Slot } from "../../story/form.ts";
import { ALWAYS, type Bdd, NEVER } from "../diagrams/bdd.ts";
import { AFTER } from "../diagrams/layout.ts";
import { type Draft, LOAD } from "./draft.ts";
import type { Event } from "./events.ts";
import type { Luggage } from "./handling.ts";
import type { Load } from "./load.ts";
import type { Zones } from "./zones.ts";

/** An event as it is between zones and pools. */
export interface ZoneEvent {
  event: Event;
  from: Place;
  to: Place;
  relation: Bdd;
  written: Slot[];
  /** Where it may put each pooled thing among them. */
  destinations: Map<Slot, Place>;
  /** The variables that it is about, as opposed to the things that it merely carries along or counts. */
  subjects: Slot[];
}

/**
 * In a zone with a calm head a pooled thing is only "loose". An event there may find it held or put down, as
 * suits, and a way out of the zone takes along any loose things, all within the carry limit.
 */
export class Pools {
  readonly slots: Slot[];
  readonly #ahead = new Map<Place, Set<Place>>();
  /** For each pooled thing, the zones where some event asks about it, and those where the player may get it. */
  readonly #askedIn = new Map<Slot, Set<Place>>();
  readonly #gotIn = new Map<Slot, Set<Place>>();

  constructor(
    private readonly draft: Draft,
    private readonly luggage: Luggage,
    private readonly zones: Zones,
    private readonly load: Load,
  ) {
    // From the bottom of the diagrams up, which keeps the work on a crossing linear.
    this.slots = luggage.pooled.map((thing) => thingAt(draft.story, thing).place).sort((a, b) => b - a);
    for (const slot of this.slots) {
      const holders = draft.starts.filter((start) => start[slot] === PLAYER);
      this.#gotIn.set(slot, new Set(holders.map((start) => this.#head(start[HERE]))));
      this.#askedIn.set(slot, new Set());
    }
    const exits = new Map<Place, Set<Place>>();
    for (const { room, to, relation, placed } of zones.landmarks.events) {
      exits.set(this.#head(room), (exits.get(this.#head(room)) ?? new Set()).add(this.#head(to)));
      for (const slot of draft.layout.reads(relation)) this.#askedIn.get(slot)?.add(this.#head(room));
      for (const [slot, place] of placed) if (place === PLAYER) this.#gotIn.get(slot)?.add(this.#head(to));
    }
    for (const head of new Set([...exits.values()].flatMap((heads) => [...heads]).concat([...exits.keys()]))) {
      this.#ahead.set(
        head,
        spread(head, (from) => exits.get(from)),
      );
    }
  }

  /** The most zones that each lead to all the others. */
  get longestRound(): number {
    const roundOf = (zone: Place, ahead: Set<Place>): Place[] =>
      [...ahead].filter((other) => this.#isAhead(other, zone));
    return [...this.#ahead].reduce((most, [zone, ahead]) => Math.max(most, roundOf(zone, ahead).length), 1);
  }

  /** The place of a pooled thing that the player has in this room. */
  heldIn(room: Place): number {
    return this.zones.hasDepot(room) ? this.draft.looseIn(this.#head(room)) : PLAYER;
  }

  /** With a way back, and somewhere to put things down on each side, any number can be taken across. */
  canFerry(event: Event): boolean {
    const { zones } = this;
    return zones.isTwoWay(event) && zones.hasDepot(event.room) && zones.hasDepot(event.to);
  }

  lift(event: Event): ZoneEvent {
    const { bdd, layout } = this.draft;
    const { room, placed } = event;
    const [from, to] = [this.#head(room), this.#head(event.to)];
    const [source, destination] = [this.heldIn(room), this.heldIn(event.to)];
    const reads = layout.reads(event.relation);
    const entry = this.zones.entryTo(room);
    const destinations = new Map<Slot, Place>();
    const isCounted = this.luggage.counted.length > 0 && !this.canFerry(event);
    // The relation for each number of loose things that are held.
    let byCount = [bdd.and(event.relation, entry)];

    for (const slot of this.slots) {
      const target = placed.get(slot);
      const isCarried = source !== destination && this.#travels(slot, from, to, source === PLAYER || reads.has(slot));
      if (target === undefined && !isCarried && (!reads.has(slot) || source === PLAYER)) continue;
      const end = target === undefined || target === PLAYER ? destination : target;
      let [ifHeld, ifNot] = isCarried ? [layout.is(slot, end, AFTER), layout.keeps(slot)] : [ALWAYS, ALWAYS];
      if (target !== undefined) ifHeld = ifNot = layout.is(slot, end, AFTER);
      if (target !== undefined || isCarried) destinations.set(slot, end);
      byCount = this.#poolOne(byCount, slot, room, ifHeld, ifNot);
      if (!isCounted) byCount = [bdd.any(byCount)];
    }
    let written = [...event.written, ...destinations.keys()];
    const subjects = [...new Set([...reads, ...layout.reads(entry), ...event.written, ...placed.keys()])];
    const staysPut = from === to && !event.goal ? bdd.all(written.map((slot) => layout.keeps(slot))) : NEVER;
    let relation = bdd.minus(this.load.withinLimit(byCount), staysPut);
    const reloaded = event.goal ? null : this.load.updated(relation, written);
    if (reloaded !== null) [relation, written] = [reloaded, [...written, LOAD]];
    return { event, from, to, relation, written, destinations, subjects: subjects.filter((slot) => slot !== LOAD) };
  }

  #poolOne(byCount: Bdd[], slot: Slot, room: Place, ifHeld: Bdd, ifNot: Bdd): Bdd[] {
    const { bdd, layout, limit } = this.draft;
    const isHeld = layout.is(slot, PLAYER);
    if (this.heldIn(room) === PLAYER)
      return byCount.map((relation) => bdd.and(relation, bdd.either(isHeld, ifHeld, ifNot)));
    const isLoose = layout.is(slot, this.heldIn(room));
    // What is not held lies on this floor if it is calm, and otherwise where nothing asks about it.
    const isPutDown = layout.is(slot, this.luggage.calm.has(room) ? room : ITS_ROOMS);
    const isElsewhere = bdd.not(bdd.or(isLoose, isHeld));
    const left = byCount.map((relation) =>
      bdd.or(
        bdd.and(relation, bdd.and(isElsewhere, ifNot)),
        bdd.and(bdd.given(relation, isPutDown), bdd.and(isLoose, ifNot)),
      ),
    );
    // Holding it is worth considering only where that makes a difference.
    const isNoUse = (relation: Bdd): boolean =>
      ifHeld === ifNot && bdd.implies(bdd.given(relation, isHeld), bdd.given(relation, isPutDown));
    if (byCount.every(isNoUse)) return left;
    const held = byCount.map((relation) => bdd.and(bdd.given(relation, isHeld), bdd.and(isLoose, ifHeld)));
    return [...left, NEVER]
      .map((relation, count) => bdd.or(relation, held[count - 1] ?? NEVER))
      .slice(0, (limit ?? 1) + 1);
  }

  /** A thing that nothing ahead asks about may as well stay behind. */
  #travels(slot: Slot, from: Place, to: Place, mustTravel: boolean): boolean {
    if (![...(this.#gotIn.get(slot) as Set<Place>)].some((zone) => this.#isAhead(zone, from))) return false;
    return mustTravel || !this.isUseless(slot, to);
  }

  /** Whether it can make no difference, from this zone on, where a pooled thing is. */
  isUseless(slot: Slot, zone: Place): boolean {
    return (
      this.luggage.burdenless &&
      ![...(this.#askedIn.get(slot) as Set<Place>)].some((other) => this.#isAhead(zone, other))
    );
  }

  #isAhead(start: Place, zone: Place): boolean {
    return this.#ahead.get(start)?.has(zone) ?? start === zone;
  }

  #head(room: Place): Place {
    return this.zones.headOf(room) as Place;
  }
}
