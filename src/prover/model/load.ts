import { World } from "../../engine/machine/world.ts";
import { thingAt } from "../../story/entities.ts";
import { PLAYER, type Place, type Slot } from "../../story/form.ts";
import type { Word } from "../diagrams/arithmetic.ts";
import { type Bdd, NEVER } from "../diagrams/bdd.ts";
import { AFTER } from "../diagrams/layout.ts";
import { type Draft, LOAD } from "./draft.ts";
import type { Luggage } from "./handling.ts";
import { SymbolicWorld } from "./symbolic-world.ts";
import type { Zones } from "./zones.ts";

/**
 * Keeps count of what the player has, apart from loose things. With a counter, taking a thing concerns
 * that thing alone; counting afresh would tie every thing to every other.
 */
export class Load {
  /** False if all that counts is loose whenever the player has it, so that the count stays at 0. */
  readonly #varies: boolean;
  readonly #world: World;
  readonly #changes = new Map<string, Word>();

  constructor(
    private readonly draft: Draft,
    private readonly luggage: Luggage,
    private readonly zones: Zones,
  ) {
    const { counted, pooled } = luggage;
    const isAllLoose =
      counted.length === pooled.length && draft.whereabouts.rooms.every((room) => zones.hasDepot(room));
    this.#varies = counted.length > 0 && !isAllLoose;
    this.#world = new World(draft.story);
  }

  of(values: ArrayLike<number>): number {
    const { counted, pooled } = this.luggage;
    const world = this.#world;
    world.load(values);
    world.forget();
    const isLoose = (thing: Place): boolean =>
      world.placeOf(thing) === PLAYER && this.zones.hasDepot(world.here) && pooled.includes(thing);
    return counted.filter((thing) => world.has(thing) && !isLoose(thing)).length;
  }

  /** Joins an event's relations for each number of loose things in hand, which add to the load. */
  withinLimit(byCount: readonly Bdd[]): Bdd {
    const { bdd, layout, limit } = this.draft;
    const { counted } = this.luggage;
    const parts = byCount.map((relation, held) => {
      if (held === 0 && !layout.reads(relation).has(LOAD)) return relation;
      if (!this.#varies) return bdd.given(relation, layout.is(LOAD, held));
      const loads = Array.from(
        { length: (held === 0 ? counted.length : (limit as number) - held) + 1 },
        (_, load) => load,
      );
      return bdd.any(
        loads.map((load) => bdd.and(layout.is(LOAD, load), bdd.given(relation, layout.is(LOAD, load + held)))),
      );
    });
    return bdd.any(parts);
  }

  /** The relation with the change that it makes to the count, or null if it makes none. */
  updated(relation: Bdd, written: readonly Slot[]): Bdd | null {
    const { bdd, layout, math } = this.draft;
    const changes = this.#varies ? math.cases(this.#changeBy(written), relation) : [];
    if (changes.every(([amount]) => amount === 0)) return null;
    const counts = (amount: number): Bdd => layout.becomes(LOAD, math.add(this.draft.word(LOAD), amount));
    return changes.reduce((all, [amount, where]) => bdd.or(all, bdd.and(counts(amount), where)), NEVER);
  }

  #changeBy(written: readonly Slot[]): Word {
    const { layout, math, story, whereabouts } = this.draft;
    const places = written.filter((slot) => story.variables[slot].kind === "place");
    let change = this.#changes.get(`${places}`);
    if (change !== undefined) return change;
    const [before, after] = [0, 1].map(() => new SymbolicWorld(this.draft, whereabouts.rooms[0]));
    for (const slot of places) after.writes.set(slot, layout.word(slot, AFTER));
    const isMoved = (thing: Place): boolean => places.includes(thingAt(story, thing).place);
    change = 0;
    for (const thing of this.luggage.counted.filter((each) => whereabouts.around(each).some(isMoved)).reverse()) {
      change = math.add(change, math.subtract(math.count(after.has(thing)), math.count(before.has(thing))));
    }
    this.#changes.set(`${places}`, change);
    return change;
  }
}
