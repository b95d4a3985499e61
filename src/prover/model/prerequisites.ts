import { append } from "../../core/collections.ts";
import { HERE, PLAYER, type Slot } from "../../story/form.ts";
import { NEVER } from "../diagrams/bdd.ts";
import { type Draft, LOAD } from "./draft.ts";
import { changedBy, type Event } from "./events.ts";
import type { Keys } from "./keys.ts";
import { type Landmarks, type Latch, maskOf } from "./landmarks.ts";

/** That a variable has changed since the start or, counted on from the last variable, that a room was reached. */
type Fact = number;

/** Past this many sweeps a question is answered "no", which costs a reduction and never a verdict. */
const MAX_SWEEPS = 200;

/**
 * Landmarks know only the latches that every way to an event sets. This asks whether some key must have been
 * earned by then, by playing a story in which nothing is ever undone, with one latch of each key withheld.
 */
export class Prerequisites {
  readonly #needs = new Map<Event, Fact[]>();
  readonly #waitingFor = new Map<Fact, Event[]>();
  #possible: Set<Fact> | undefined;

  constructor(
    private readonly draft: Draft,
    private readonly landmarks: Landmarks,
  ) {
    const { bdd, layout, starts, story } = draft;
    // Putting down what the player begins with need not be an event.
    const isHeld = (slot: Slot, value: number): boolean => story.variables[slot].kind === "place" && value === PLAYER;
    for (const event of landmarks.events) {
      const mustChange = (slot: Slot): boolean =>
        slot !== LOAD &&
        starts.every(
          (start) => !isHeld(slot, start[slot]) && bdd.given(event.relation, layout.is(slot, start[slot])) === NEVER,
        );
      const needs = [this.#reached(event.room), ...[...layout.reads(event.relation)].filter(mustChange)];
      this.#needs.set(event, needs);
      if (!event.goal) for (const fact of needs) append(this.#waitingFor, fact, event);
    }
  }

  mayHappen(event: Event): boolean {
    this.#possible ??= this.#sweep([]);
    return this.#isEnabled(event, this.#possible);
  }

  /** Whether the player has one of the keys whenever the event has happened. */
  ensures(event: Event, keys: Keys): boolean {
    const { landmarks, draft } = this;
    const certain = landmarks.after(event);
    const missing = keys.map((key) => landmarks.lastOf(key & ~certain)).sort((a, b) => a.length - b.length);
    const mayStartSet = ({ slot, value }: Latch): boolean => draft.starts.some((start) => start[slot] === value);
    let sweeps = 0;
    const holdsWithout = (withheld: Latch[]): boolean => {
      if (++sweeps > MAX_SWEEPS) return false;
      const facts = this.#sweep(withheld);
      if (!this.#isEnabled(event, facts)) return true;
      const mayBeSet = (latch: Latch): boolean =>
        !withheld.includes(latch) && (facts.has(latch.slot) || mayStartSet(latch));
      const key = missing.find((latches) => latches.every(mayBeSet));
      return key?.every((latch) => holdsWithout([...withheld, latch])) ?? false;
    };
    return holdsWithout([]);
  }

  /** All that may come about in a play that never sets these latches. */
  #sweep(withheld: readonly Latch[]): Set<Fact> {
    this.draft.bdd.budget.check();
    const barred = maskOf(withheld);
    const facts = new Set(this.draft.starts.map((start) => this.#reached(start[HERE])));
    for (const fact of facts) {
      for (const event of this.#waitingFor.get(fact) ?? []) {
        if (this.landmarks.after(event) & barred || !this.#isEnabled(event, facts)) continue;
        for (const result of [this.#reached(event.to), ...changedBy(event)]) facts.add(result);
      }
    }
    return facts;
  }

  #isEnabled(event: Event, facts: ReadonlySet<Fact>): boolean {
    return (this.#needs.get(event) as Fact[]).every((need) => facts.has(need));
  }

  #reached(room: number): Fact {
    return this.draft.story.variables.length + room;
  }
}
