import { append } from "../../core/collections.ts";
import { HERE, PLAYER, type Place, type Slot } from "../../story/form.ts";
import { shiftOf } from "../relaxation/network.ts";
import { readingOf } from "../task/reading.ts";
import { Runner } from "../task/runner.ts";
import { waitingIn } from "../task/slice.ts";
import { perTask, stepsIn, termsOf } from "../task/steps.ts";
import type { Operator, Task, Term } from "../task/task.ts";
import { partsOf } from "../task/terms.ts";

/** A task's operators, sorted by what they can do. In each list, those with the fewest effects come first. */
export class Catalogue {
  /** The first operator that only lets a turn pass. */
  readonly waiting: Operator | undefined;
  /** Plays a command without the passing of the turn, to see cheaply where it leads. */
  readonly timeless: Runner;
  readonly drawing = new Set<Operator>();
  /** The counters that run up or down as turns pass. */
  readonly clocks: Slot[];
  /** The operators that might stop a clock without moving anything. */
  readonly brakes: Operator[] = [];
  /** The things that an operator needs room for. */
  readonly loads = new Map<Operator, Term[]>();
  readonly #writers = new Map<Slot, Operator[]>();
  readonly #exits = new Map<Place | null, Operator[]>();

  constructor(private readonly task: Task) {
    this.waiting = waitingIn(task);
    this.timeless = new Runner({ ...task, operators: [], tick: [] });
    const ticking = stepsIn(task.tick);
    const counts = ticking.flatMap((step) =>
      step.do === "set" && shiftOf(step.value)?.slot === step.slot ? step.slot : [],
    );
    this.clocks = [...new Set(counts)];
    const switches = new Set<Slot>();
    for (const step of ticking) {
      if (step.do !== "if" || !stepsIn([step]).some((inner) => inner.do === "set" && counts.includes(inner.slot)))
        continue;
      readingOf(task).ofTerm(step.when, switches);
    }

    const described = task.operators.map((operator) => {
      const steps = stepsIn(operator.steps);
      return { operator, steps, writes: steps.flatMap((step) => (step.do === "set" ? step.slot : [])) };
    });
    const weight = ({ operator, writes }: (typeof described)[number]): number =>
      writes.length + 4 * operator.sight.length;
    for (const { operator, steps, writes } of described.sort((a, b) => weight(a) - weight(b))) {
      for (const slot of new Set(writes)) append(this.#writers, slot, operator);
      if (writes.includes(HERE)) append(this.#exits, operator.room, operator);
      else if (writes.some((slot) => switches.has(slot) && task.variables[slot].kind !== "place"))
        this.brakes.push(operator);
      if (steps.some((step) => step.do === "draw")) this.drawing.add(operator);
      if (task.carryLimit !== null) this.loads.set(operator, steps.flatMap(termsOf).flatMap(loadTests));
    }
  }

  writersOf(slot: Slot): readonly Operator[] {
    return this.#writers.get(slot) ?? [];
  }

  /** The operators that might move the player. */
  exitsFrom(room: Place): Operator[] {
    return [...(this.#exits.get(room) ?? []), ...(this.#exits.get(null) ?? [])];
  }

  /** The things that the player has, at any depth. */
  carriedIn(state: Int32Array): Place[] {
    const { things } = this.task;
    const isCarried = (thing: Place): boolean => this.timeless.holds({ op: "within", thing, holder: PLAYER }, state);
    return [...things.keys()].filter((thing) => things[thing] && isCarried(thing));
  }
}

export const catalogueOf = perTask((task) => new Catalogue(task));

const loadTests = (term: Term): Term[] => (term.op === "fits" ? [term] : partsOf(term).flatMap(loadTests));
