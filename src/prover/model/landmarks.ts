import { HERE, type Place, type Slot } from "../../story/form.ts";
import { ALWAYS, type Bdd, NEVER } from "../diagrams/bdd.ts";
import { AFTER } from "../diagrams/layout.ts";
import type { Draft } from "./draft.ts";
import type { Event } from "./events.ts";
import { bothOf, eitherOf, type Keys, type Latches } from "./keys.ts";

/** A flag that only ever changes to one value. */
export interface Latch {
  slot: Slot;
  value: number;
  bit: Latches;
}

/** Which latches must be set whenever the player is in each room. */
export class Landmarks {
  /** A room that is missing cannot be reached. */
  readonly ofRoom = new Map<Place, Latches>();
  /** The events that may ever happen. */
  readonly events: Event[];
  readonly #latches: Latch[];
  readonly #bySlot: Map<Slot, Latch>;
  readonly #after = new Map<Event, Latches>();
  /** Those that must be set whenever this one is, itself included. */
  readonly #behind = new Map<Latch, Latches>();

  constructor(
    private readonly draft: Draft,
    events: readonly Event[],
  ) {
    const { bdd, layout } = draft;
    this.#latches = findLatches(draft, events);
    const bySlot = new Map(this.#latches.map((latch) => [latch.slot, latch]));
    this.#bySlot = bySlot;
    for (const start of draft.starts) {
      const set = this.#latches.filter(({ slot, value }) => start[slot] === value);
      narrow(this.ofRoom, start[HERE], maskOf(set));
      for (const latch of set) narrow(this.#behind, latch, maskOf(set));
    }

    const pending = events.map((event) => {
      const mentioned = [...layout.reads(event.relation)].flatMap((slot) => bySlot.get(slot) ?? []);
      const maySet = event.goal ? [] : event.written.flatMap((slot) => bySlot.get(slot) ?? []);
      const needs = mentioned.filter(({ slot, value }) => bdd.implies(event.relation, layout.is(slot, value)));
      const sets = maySet.filter(({ slot, value }) => bdd.implies(event.relation, layout.is(slot, value, AFTER)));
      return { event, needs, maySet, sets: maskOf(sets) };
    });
    for (let narrowed = true; narrowed; ) {
      narrowed = false;
      bdd.budget.check();
      for (const { event, needs, maySet, sets } of pending) {
        const known = [this.ofRoom.get(event.room), ...needs.map((latch) => this.#behind.get(latch))];
        if (known.includes(undefined)) continue;
        const after = (known as Latches[]).reduce((all, some) => all | some, sets);
        this.#after.set(event, after);
        if (event.to !== event.room) narrowed = narrow(this.ofRoom, event.to, after) || narrowed;
        for (const latch of maySet) narrowed = narrow(this.#behind, latch, after | latch.bit) || narrowed;
      }
    }
    this.events = events.filter((event) => this.#after.has(event));
  }

  /** The latches that must be set once the event has happened. */
  after(event: Event): Latches {
    return this.#after.get(event) as Latches;
  }

  setIn(values: ArrayLike<number>): Latches {
    return maskOf(this.#latches.filter(({ slot, value }) => values[slot] === value));
  }

  /** The states in which a condition holds, and will hold for ever. */
  lasting(condition: Bdd): Bdd {
    const { bdd, layout } = this.draft;
    let lasting = condition;
    for (const slot of layout.reads(condition)) {
      const latch = this.#bySlot.get(slot);
      if (latch) lasting = bdd.and(lasting, bdd.given(lasting, layout.is(slot, latch.value)));
      else lasting = bdd.not(bdd.exists(bdd.not(lasting), layout.bits([slot])));
    }
    return lasting;
  }

  /** A lasting condition, as the sets of latches that meet it. */
  keysTo(condition: Bdd): Keys {
    const { bdd, layout } = this.draft;
    if (condition <= ALWAYS) return condition === ALWAYS ? [0n] : [];
    const [slot] = layout.reads(condition);
    const latch = this.#bySlot.get(slot) as Latch;
    const [ifUnset, ifSet] = [1 - latch.value, latch.value].map((value) =>
      this.keysTo(bdd.given(condition, layout.is(slot, value))),
    );
    const behind = this.#behind.get(latch);
    return behind === undefined ? ifUnset : eitherOf(ifUnset, bothOf(ifSet, [behind]));
  }

  /** The keys as a condition, for a player who has been in the room. */
  conditionOf(keys: Keys, room: Place): Bdd {
    const known = this.ofRoom.get(room) as Latches;
    return this.draft.bdd.any(bothOf(keys, [known]).map((key) => this.having(this.lastOf(key & ~known))));
  }

  /** The states in which these are set. */
  having(latches: readonly Latch[]): Bdd {
    return this.draft.layout.having(latches.map(({ slot, value }) => [slot, value]));
  }

  /** The latches, without those that the others imply. */
  lastOf(latches: Latches): Latch[] {
    let rest = latches;
    for (const latch of this.among(latches)) {
      if (rest & latch.bit) rest &= ~(this.#behind.get(latch) as Latches) | latch.bit;
    }
    return this.among(rest);
  }

  among(latches: Latches): Latch[] {
    return this.#latches.filter(({ bit }) => latches & bit);
  }
}

function findLatches({ bdd, layout, story }: Draft, events: readonly Event[]): Latch[] {
  const becomes = new Map<Slot, Set<number>>();
  for (const { written, relation, goal } of events) {
    for (const slot of goal ? [] : written.filter((each) => story.variables[each].kind === "flag")) {
      const values = becomes.get(slot) ?? new Set();
      becomes.set(slot, values);
      for (const value of [0, 1]) {
        const change = bdd.and(layout.is(slot, 1 - value), layout.is(slot, value, AFTER));
        if (bdd.given(relation, change) !== NEVER) values.add(value);
      }
    }
  }
  return [...becomes]
    .filter(([, values]) => values.size === 1)
    .map(([slot, [value]], index) => ({ slot, value, bit: 1n << BigInt(index) }));
}

export function maskOf(latches: readonly Latch[]): Latches {
  return latches.reduce((mask, { bit }) => mask | bit, 0n);
}

/** Keeps what is common to every way of getting somewhere, and says whether that is news. */
function narrow<K>(known: Map<K, Latches>, key: K, latches: Latches): boolean {
  const before = known.get(key);
  known.set(key, (before ?? latches) & latches);
  return known.get(key) !== before;
}
