import { Chance } from "../../core/chance.ts";
import { HERE, NOWHERE, PLAYER, type Slot } from "../../story/form.ts";
import type { State, Term } from "../task/task.ts";
import { any, equal, isValue, not, variable } from "../task/terms.ts";
import { isStorys } from "../task/writing.ts";
import type { Model } from "./model.ts";

/** Something that is true of one variable in an example. */
export interface Literal {
  key: string;
  slots: Slot[];
  test: Term;
  /** A bit for each state that has been seen, set where it holds. */
  seenIn: Uint32Array;
  count: number;
}

const [WALKS, STEPS_IN_A_WALK] = [50, 40];

/** States that play reaches. What is seen in one is not worth trying to rule out. */
export class Sightings {
  readonly #literals = new Map<string, Literal>();
  #seen?: State[];

  constructor(private readonly model: Model) {}

  /** The most general come first. */
  literalsOf(slot: Slot, state: State, reference: State): Literal[] {
    const { encoding, task, runner } = this.model;
    const value = state[slot];
    const tests: [string, Term][] = [[`=${value}`, isValue(slot, value)]];
    if (encoding.fields.get(slot)?.isRelative) {
      const isHere = equal(variable(slot), variable(HERE));
      if (task.gloom[value] && this.model.isCarried(slot)) tests.pop();
      tests.unshift(value === state[HERE] ? ["here", isHere] : ["away", not(isHere)]);
      const usual = [...[PLAYER, NOWHERE, task.start[slot]].filter((other) => !task.gloom[other]), reference[slot]];
      const absences = new Set(usual.filter((other) => other !== value));
      for (const absence of absences) tests.unshift([`not ${absence}`, not(isValue(slot, absence))]);
      const holders = task.domains[slot]?.filter((place) => !task.gloom[place]) ?? [];
      if (holders.includes(value)) tests.unshift(["off the floor", any(holders.map((place) => isValue(slot, place)))]);
    }
    return tests.map(([name, test]) => {
      const key = `${slot} ${name}`;
      let literal = this.#literals.get(key);
      if (!literal) {
        const seen = this.states;
        const seenIn = new Uint32Array(Math.ceil(seen.length / 32));
        const holding = [...seen.keys()].filter((at) => runner.holds(test, seen[at]));
        for (const at of holding) seenIn[at >> 5] |= 1 << (at & 31);
        const slots = name === "here" || name === "away" ? [slot, HERE] : [slot];
        literal = { key, slots, test, seenIn, count: holding.length };
        this.#literals.set(key, literal);
      }
      return literal;
    });
  }

  /** The known states, and those of short random walks from them. */
  get states(): State[] {
    if (this.#seen) return this.#seen;
    const { known, runner } = this.model;
    const chance = new Chance(1);
    const seen = [...known];
    for (let walk = 0; walk < WALKS; walk++) {
      const state = known[Math.floor((walk * known.length) / WALKS)].slice();
      for (let step = 0; step < STEPS_IN_A_WALK; step++) {
        const applicable = runner.operatorsAt(state);
        // Most operators only move things about, and show little that is new.
        const telling = step % 3 === 0 ? [] : applicable.filter(isStorys);
        const operators = telling.length > 0 ? telling : applicable;
        if (
          operators.length === 0 ||
          runner.run(operators[chance.below(operators.length)].steps, state, chance) !== "playing"
        )
          break;
        seen.push(state.slice());
      }
    }
    this.#seen = seen;
    return seen;
  }
}
