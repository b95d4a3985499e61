import { HERE, type Place, type Slot } from "../../story/form.ts";
import { ALWAYS, type Bdd, NEVER } from "../symbolic/diagrams.ts";
import { type Field, NEARBY, type Point } from "../symbolic/encoding.ts";
import { only } from "../symbolic/values.ts";
import type { SymbolicWorld } from "../symbolic/world.ts";
import type { State } from "../task/task.ts";
import { hasValue, type Residue, valueIn } from "./cases.ts";
import type { Model } from "./model.ts";

const MAX_OPTIONS = 3;
const MAX_DRIFT = 12;

interface Follower {
  world: SymbolicWorld;
  given: Bdd;
}

/**
 * How a follower's state differs from a leader's. It is ahead by a residue, until the leader makes that move too.
 * Some other variables may have drifted, to one of a few values or to any. In all else the two are the same.
 */
export class Advantage {
  /** The follower's values while it is ahead. */
  readonly ahead: Map<Slot, number>;
  /** The leader's values of those, as long as each has only one. */
  readonly behind: Map<Slot, number>;
  /** What the follower may have in place of the leader's value. Null is anything. */
  readonly drift = new Map<Slot, number[] | null>();
  /** Counts the widenings. */
  version = 0;
  #followersVersion = 0;
  readonly #invariants: Bdd[] = [];
  readonly #followers = new Map<string, Follower>();

  constructor(
    private readonly model: Model,
    residue: Residue = new Map(),
    behind: Residue = new Map(),
    private readonly lead: "until caught up" | "for good" = "until caught up",
  ) {
    this.ahead = new Map(residue);
    this.behind = new Map(behind);
  }

  get slots(): Slot[] {
    return [...this.ahead.keys(), ...this.drift.keys()];
  }

  /** Whether it puts something in the player's room, so that a mere walk can spoil it. */
  get dependsOnRoom(): boolean {
    return [...this.ahead.values(), ...[...this.drift.values()].flat()].includes(NEARBY);
  }

  /** Whether the two can be without the residue between them. */
  get mayBeLevel(): boolean {
    return this.lead === "until caught up" || this.ahead.size === 0;
  }

  /** The follower's world, and what must hold of the unknowns for it to be one. */
  followerOf(room: Place | null, isAhead: boolean): Follower {
    if (this.#followersVersion !== this.version) this.#followers.clear();
    this.#followersVersion = this.version;
    const key = `${room} ${isAhead}`;
    if (!this.#followers.has(key)) this.#followers.set(key, this.#follower(this.model.worldIn(room), isAhead));
    return this.#followers.get(key) as Follower;
  }

  /** The follower is in a state that play reaches, so what is invariant holds of it too. */
  assume(invariant: Bdd): void {
    this.#invariants.push(invariant);
    for (const follower of this.#followers.values())
      follower.given = this.model.bdd.and(follower.given, follower.world.isIn(invariant));
  }

  #follower(leader: SymbolicWorld, isAhead: boolean): Follower {
    const { bdd, encoding } = this.model;
    const world = leader.copy();
    for (const [slot, value] of isAhead ? this.ahead : [])
      world.set(slot, value === NEARBY ? leader.get(HERE) : only(value));
    for (const slot of this.drift.keys()) world.set(slot, only(encoding.twins.get(slot) as Field));
    return {
      world,
      given: bdd.all([
        this.#drifted(leader, world),
        isAhead ? this.#isBehind(leader) : this.#hasCaughtUp(leader),
        ...this.#invariants.map((each) => world.isIn(each)),
      ]),
    };
  }

  /** The same for one point. */
  followerAt(leader: State, point: Point, isAhead: boolean): State {
    const { encoding } = this.model;
    const state = leader.slice();
    for (const [slot, value] of isAhead ? this.ahead : []) state[slot] = valueIn(leader, value);
    for (const slot of this.drift.keys()) state[slot] = encoding.valueAt(point, encoding.twins.get(slot) as Field);
    return state;
  }

  holdsBetween(leader: SymbolicWorld, follower: SymbolicWorld, mayBeAhead: boolean): Bdd {
    const { bdd } = this.model;
    const written = new Set([...leader.written.keys(), ...follower.written.keys()]);
    const others = [...written].filter((slot) => !this.ahead.has(slot) && !this.drift.has(slot));
    let core = this.mayBeLevel ? leader.agrees(follower, this.ahead.keys()) : NEVER;
    if (mayBeAhead) {
      const isAhead = [...this.ahead].map(([slot, value]) => hasValue(follower, slot, value));
      core = bdd.or(core, bdd.all([...isAhead, this.#isBehind(leader)]));
    }
    return bdd.all([leader.agrees(follower, others), core, this.#drifted(leader, follower)]);
  }

  /** The variables that keep two states from differing in this way. */
  misfits(leader: State, follower: State, mayBeAhead: boolean): Slot[] {
    const differs = (slot: Slot): boolean => leader[slot] !== follower[slot];
    const isOption = (slot: Slot): boolean =>
      this.drift.get(slot)?.some((value) => follower[slot] === valueIn(follower, value)) ?? this.drift.has(slot);
    const others = this.model.slots.filter((slot) => differs(slot) && !this.ahead.has(slot) && !isOption(slot));
    const unequal = [...this.ahead.keys()].filter(differs);
    if ((unequal.length === 0 && this.mayBeLevel) || !mayBeAhead) return [...others, ...unequal];
    const isOff = (slot: Slot): boolean =>
      follower[slot] !== valueIn(follower, this.ahead.get(slot) as number) ||
      (this.behind.get(slot) ?? leader[slot]) !== leader[slot];
    return [...others, ...[...this.ahead.keys()].filter(isOff)];
  }

  /** Allows two states to differ as they do. False if that would allow too much. */
  widen(leader: State, follower: State, mayBeAhead: boolean): boolean {
    const misfits = this.misfits(leader, follower, mayBeAhead);
    for (const slot of misfits) {
      const lead = this.ahead.get(slot);
      if (this.behind.delete(slot) && mayBeAhead && lead !== undefined && valueIn(follower, lead) === follower[slot])
        continue;
      this.ahead.delete(slot);
      const isNearby = this.model.encoding.fields.get(slot)?.isRelative && follower[slot] === follower[HERE];
      const options = [
        ...(this.drift.get(slot) ?? (lead === undefined ? [] : [lead])),
        isNearby ? NEARBY : follower[slot],
      ];
      this.drift.set(
        slot,
        options.length > MAX_OPTIONS || this.model.task.variables[slot].kind === "number" ? null : options,
      );
    }
    this.version++;
    return misfits.length > 0 && !this.drift.has(HERE) && this.drift.size <= MAX_DRIFT;
  }

  #isBehind(leader: SymbolicWorld): Bdd {
    return this.model.bdd.all([...this.behind].map(([slot, value]) => leader.is(slot, value)));
  }

  /** What the follower can never take back, a leader that is level with it has done too. */
  #hasCaughtUp(leader: SymbolicWorld): Bdd {
    const { bdd, invariants } = this.model;
    const left = [...invariants.oneWay].filter(([slot]) => this.ahead.has(slot));
    return bdd.all(left.map(([slot, first]) => bdd.not(leader.is(slot, first))));
  }

  #drifted(leader: SymbolicWorld, follower: SymbolicWorld): Bdd {
    const { bdd } = this.model;
    const tests = [...this.drift].map(([slot, options]) =>
      options
        ? bdd.any([leader.agrees(follower, [slot]), ...options.map((value) => hasValue(follower, slot, value))])
        : ALWAYS,
    );
    return bdd.all(tests);
  }
}
