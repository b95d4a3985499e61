import type { Chooser } from "../../core/chance.ts";
import { append } from "../../core/collections.ts";
import { HERE, PLAYER, type Place, type Slot } from "../../story/form.ts";
import { asLoadTest } from "../relaxation/load.ts";
import { shiftOf } from "../relaxation/network.ts";
import { isRoomIn } from "../task/domains.ts";
import { readingOf } from "../task/reading.ts";
import { Runner, runnerOf } from "../task/runner.ts";
import { perTask, Reviser, stepsIn, termsOf } from "../task/steps.ts";
import type { Operator, State, Task, Term } from "../task/task.ts";
import { partsOf, rewrite, truth } from "../task/terms.ts";
import { waitingIn } from "../task/waiting.ts";
import { assignmentsOf, strideOf, writtenBy } from "../task/writing.ts";

const NO_DRAWS: Chooser = { choose: () => 0 };

/** A task's operators, sorted by what they can do. In each list, those with the fewest effects come first. */
export class Catalogue {
  /** The first operator that only lets a turn pass. */
  readonly waiting: Operator | undefined;
  /** Plays a command without the passing of the turn, to see cheaply where it leads. */
  readonly #timeless: Runner;
  readonly drawing = new Set<Operator>();
  /** The counters that run up or down as turns pass. */
  readonly clocks: Slot[];
  /** The operators that might stop a clock without moving anything. */
  readonly brakes: Operator[] = [];
  /** The tests of the load that an operator makes, if any. */
  readonly loads = new Map<Operator, Term[]>();
  readonly #writers = new Map<Slot, Operator[]>();
  readonly #droppers = new Map<Slot, Operator[]>();
  readonly #writes = new Map<Operator, Slot[]>();
  readonly #reads = new Map<Operator, Set<Slot>>();
  readonly #unburdened = new Map<Operator, Operator>();
  readonly #timed: Slot[];
  readonly #exits = new Map<Place | null, Operator[]>();

  constructor(private readonly task: Task) {
    this.waiting = waitingIn(task);
    this.#timeless = new Runner({ ...task, operators: [], tick: [] });
    const ticking = stepsIn(task.tick);
    const counts = ticking.flatMap((step) =>
      step.do === "set" && shiftOf(step.value)?.slot === step.slot ? step.slot : [],
    );
    this.clocks = [...new Set(counts)];
    this.#timed = [...writtenBy(task.tick)].filter((slot) => slot !== HERE && task.variables[slot].kind !== "flag");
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
      this.#writes.set(operator, writes);
      for (const slot of new Set(writes)) append(this.#writers, slot, operator);
      const dropped = steps.flatMap((step) => (step.do === "set" && isRoomIn(task, step.value) ? step.slot : []));
      for (const slot of new Set(dropped)) append(this.#droppers, slot, operator);
      if (writes.includes(HERE)) append(this.#exits, operator.room, operator);
      else if (writes.some((slot) => switches.has(slot) && task.variables[slot].kind !== "place"))
        this.brakes.push(operator);
      if (steps.some((step) => step.do === "draw")) this.drawing.add(operator);
      const loads = steps.flatMap(termsOf).flatMap((term) => loadTestsIn(task, term));
      if (loads.length > 0) this.loads.set(operator, loads);
    }
  }

  writersOf(slot: Slot): readonly Operator[] {
    return this.#writers.get(slot) ?? [];
  }

  /** Those that may leave a thing in a room. */
  droppersOf(place: Slot): readonly Operator[] {
    return this.#droppers.get(place) ?? [];
  }

  /** Whether the operator, which must apply, would do no more than waiting does. */
  isIdle(operator: Operator, state: State): boolean {
    if (this.drawing.has(operator)) return false;
    const status = this.#timeless.run(operator.steps, state, NO_DRAWS);
    const isIdle = status === "playing" && this.#timeless.journal.length === 0;
    this.#timeless.undo(state);
    return isIdle;
  }

  /** The variables that the operator, which must apply, would change before the turn passes. */
  changedBy(operator: Operator, state: State): Slot[] {
    this.#timeless.run(operator.steps, state, NO_DRAWS);
    const slots = this.#timeless.journal.filter((_, at) => at % 2 === 0);
    this.#timeless.undo(state);
    return slots;
  }

  /** Whether one command brings back the earlier values of these variables, and changes nothing else. */
  canRestore(state: State, slots: readonly Slot[], earlier: State): boolean {
    const runner = this.#timeless;
    return this.writersOf(slots[0]).some((operator) => {
      if (!runner.applies(operator, state)) return false;
      const status = runner.run(operator.steps, state, NO_DRAWS);
      const isBack = runner.journal.length === 2 * slots.length && slots.every((slot) => state[slot] === earlier[slot]);
      runner.undo(state);
      return status === "playing" && isBack;
    });
  }

  /** Whether the operator, which must apply, would do something if the load were no hindrance. */
  worksUnburdened(operator: Operator, state: State): boolean {
    if (!this.#unburdened.has(operator)) {
      const lifted = (part: Term): Term => {
        const test = asLoadTest(this.task, part);
        return test ? truth(test === part) : part;
      };
      const steps = new Reviser({ term: (term) => rewrite(term, lifted), keepsDraws: true }).steps(operator.steps);
      this.#unburdened.set(operator, { ...operator, steps });
    }
    return this.drawing.has(operator) || !this.isIdle(this.#unburdened.get(operator) as Operator, state);
  }

  /** Where the operator leads, unless time or chance has a say. */
  destinationOf(operator: Operator, state: State): Place {
    this.#timeless.run(operator.steps, state, NO_DRAWS);
    const room = state[HERE];
    this.#timeless.undo(state);
    return room;
  }

  /** The operators that would do something here, and one that waits. */
  optionsIn(state: State, among?: readonly Operator[]): Operator[] {
    const runner = runnerOf(this.task);
    const applying = among?.filter((operator) => runner.applies(operator, state)) ?? runner.operatorsAt(state);
    return applying.filter((operator) => !this.waiting || operator === this.waiting || !this.isIdle(operator, state));
  }

  clocksRunningIn(state: State): number {
    const before = this.clocks.map((slot) => state[slot]);
    this.#timeless.run(this.task.tick, state, NO_DRAWS);
    const running = this.clocks.filter((slot, at) => state[slot] !== before[at]).length;
    this.#timeless.undo(state);
    return running;
  }

  /** Whether one operator writes something that the other reads. */
  mayEnable(first: Operator, second: Operator): boolean {
    return this.#readsAny(second, this.#writes.get(first) as Slot[]);
  }

  /** Whether the operator may do something else a few turns later. */
  hasTimetable(operator: Operator): boolean {
    return this.#timed.length > 0 && this.#readsAny(operator, this.#timed);
  }

  readBy(operator: Operator): ReadonlySet<Slot> {
    if (!this.#reads.has(operator)) this.#reads.set(operator, readingOf(this.task).ofOperator(operator));
    return this.#reads.get(operator) as Set<Slot>;
  }

  #readsAny(operator: Operator, slots: readonly Slot[]): boolean {
    const read = this.readBy(operator);
    return slots.some((slot) => read.has(slot));
  }

  /** The operators that might move the player. */
  exitsFrom(room: Place): Operator[] {
    return [...(this.#exits.get(room) ?? []), ...(this.#exits.get(null) ?? [])];
  }

  /** The variables for the places of the things that the player has, at any depth. */
  carriedIn(state: State): Slot[] {
    const isCarried = (thing: Place): boolean => this.#timeless.holds({ op: "within", thing, holder: PLAYER }, state);
    return this.task.things.flatMap((holding, thing) => (holding && isCarried(thing) ? holding.place : []));
  }
}

export const catalogueOf = perTask((task) => new Catalogue(task));

/** Whether the variable is the place of a thing that the player can hold. */
export const isPortable = ({ variables, domains }: Task, slot: Slot): boolean =>
  variables[slot].kind === "place" && (domains[slot]?.includes(PLAYER) ?? true);

/** Whether the variable counts deeds: only commands change it, and all of them raise it. */
export const isTally = (task: Task, slot: Slot): boolean =>
  (assignmentsOf(task).get(slot) ?? []).every((step) => !step.origin.isTimed && (strideOf(step) ?? 0) > 0);

function loadTestsIn(task: Task, term: Term): Term[] {
  const test = asLoadTest(task, term);
  return test ? [test] : partsOf(term).flatMap((part) => loadTestsIn(task, part));
}
