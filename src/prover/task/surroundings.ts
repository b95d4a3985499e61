import { HERE, ITS_ROOMS, PLAYER, type Place } from "../../story/form.ts";
import { type Compiled, compiled, type Surroundings } from "./compiled.ts";
import type { State, Task } from "./task.ts";
import { NO } from "./terms.ts";

/** Sight, light and load in single states of a task. */
export class TaskSurroundings implements Surroundings {
  readonly things: Place[];
  /** By `Place`, and -1 where there is none. */
  readonly #placeSlot: Int32Array;
  readonly #openSlot: Int32Array;
  readonly #gloom: (Compiled | undefined)[];
  readonly #lamps: { lamp: Place; isLit: Compiled }[];
  readonly #fillsHand: Compiled[];

  constructor(private readonly task: Task) {
    const { things, gloom, hands } = task;
    this.things = [...things.keys()].filter((place) => things[place]);
    this.#placeSlot = Int32Array.from(things, (thing) => thing?.place ?? -1);
    this.#openSlot = Int32Array.from(things, (thing) => thing?.open ?? -1);
    this.#gloom = gloom.map((test) => (test && test !== NO ? compiled(test) : undefined));
    this.#lamps = things.flatMap((thing, lamp) =>
      thing && thing.light !== NO ? { lamp, isLit: compiled(thing.light) } : [],
    );
    this.#fillsHand = [...(hands?.filledBy.values() ?? [])].map(compiled);
  }

  isWithin(state: State, thing: Place, holder: Place): boolean {
    let depth = this.things.length;
    for (let slot = this.#placeSlot[thing]; slot >= 0 && depth-- > 0; slot = this.#placeSlot[state[slot]]) {
      if (state[slot] === holder) return true;
    }
    return false;
  }

  /** In the room, or with the player there, with nothing closed around it. */
  isExposed(state: State, thing: Place, room: Place): boolean {
    let outermost = thing;
    let place = state[this.#placeSlot[thing]];
    // An argument may imagine things that hold each other. They are nowhere.
    for (let depth = this.things.length; this.#placeSlot[place] >= 0; depth--) {
      if (depth === 0) return false;
      if (this.#openSlot[place] >= 0 && state[this.#openSlot[place]] === 0) return false;
      outermost = place;
      place = state[this.#placeSlot[place]];
    }
    if (place === ITS_ROOMS) return this.task.things[outermost]?.rooms.includes(room) ?? false;
    return room === (place === PLAYER ? state[HERE] : place);
  }

  sees(state: State, thing: Place): boolean {
    const here = state[HERE];
    return this.isExposed(state, thing, here) && (!this.isDark(state, here) || this.isWithin(state, thing, PLAYER));
  }

  isDark(state: State, room: Place): boolean {
    if (!this.#gloom[room]?.(state, this)) return false;
    return !this.#lamps.some(({ lamp, isLit }) => this.isExposed(state, lamp, room) && isLit(state, this));
  }

  fits(state: State, thing: Place): boolean {
    const limit = this.task.carryLimit;
    if (limit === null || this.isWithin(state, thing, PLAYER)) return true;
    let load = 1;
    for (const other of this.things)
      if (this.isWithin(state, other, PLAYER) || this.isWithin(state, other, thing))
        load += +!this.task.things[other]?.isWeightless;
    return load <= limit;
  }

  hasSpareHand(state: State): boolean {
    const { hands } = this.task;
    let filled = 0;
    for (const test of this.#fillsHand) filled += test(state, this);
    return !hands || filled < hands.most;
  }
}
