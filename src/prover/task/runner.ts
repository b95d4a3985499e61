import type { Chooser } from "../../core/chance.ts";
import { append } from "../../core/collections.ts";
import type { Status } from "../../core/game.ts";
import { MAX_CHAIN } from "../../engine/machine/turn.ts";
import { HERE, PLAYER, type Place, type Position, type Slot } from "../../story/form.ts";
import { compiled } from "./compiled.ts";
import { perTask } from "./steps.ts";
import { TaskSurroundings } from "./surroundings.ts";
import type { Draw, Lot, Operator, Origin, State, Step, Task, Term } from "./task.ts";
import { YES } from "./terms.ts";

/** Decides draws by their weights, or by which draw it is. */
export type Luck = Chooser | ((draw: Draw, eligible: readonly Lot[]) => Lot);

export interface Watcher {
  onMark?(site: number): void;
  onChange?(slot: Slot, origin: Origin): void;
}

type Program = (state: State, runner: Runner, luck: Luck) => void;

/** Plays a task on single states. */
export class Runner {
  static readonly #programs = new WeakMap<readonly Step[], Program>();
  /** What the last turn wrote: slots and their earlier values, in pairs. */
  readonly journal: number[] = [];
  /** Set if the last turn was undone, as an endless chain. */
  endlessAt: Position | null = null;
  watcher: Watcher | null = null;
  readonly #around: TaskSurroundings;
  /** Operators by their room or, failing that, by the thing in their sight that is the least often in sight. */
  readonly #byAnchor = new Map<Place | null, Operator[]>();
  readonly #seen: Uint8Array;
  #status: Status = "playing";
  #links = 0;

  constructor(readonly task: Task) {
    const { things, domains } = task;
    this.#around = new TaskSurroundings(task);
    this.#seen = new Uint8Array(things.length);
    const range = (thing: Place): number => domains[things[thing]?.place ?? -1]?.length ?? 0;
    for (const operator of task.operators) {
      const [rarest = null] = operator.sight.toSorted((a, b) => range(a) - range(b));
      append(this.#byAnchor, operator.room ?? rarest, operator);
    }
  }

  operatorsAt(state: State): Operator[] {
    const [seen, around] = [this.#seen, this.#around];
    const anchors: (Place | null)[] = [state[HERE]];
    const isDark = around.isDark(state, state[HERE]);
    for (const thing of around.things) {
      seen[thing] = +(
        around.isExposed(state, thing, state[HERE]) &&
        (!isDark || around.isWithin(state, thing, PLAYER))
      );
      if (seen[thing]) anchors.push(thing);
    }
    anchors.push(null);
    const found: Operator[] = [];
    for (const anchor of anchors) {
      for (const operator of this.#byAnchor.get(anchor) ?? []) {
        if (operator.sight.every((thing) => seen[thing]) && this.holds(operator.guard, state)) found.push(operator);
      }
    }
    return found;
  }

  applies({ room, sight, guard }: Operator, state: State): boolean {
    if (room !== null && room !== state[HERE]) return false;
    return sight.every((thing) => this.#around.sees(state, thing)) && this.holds(guard, state);
  }

  /** Changes the state in place. */
  run(steps: readonly Step[], state: State, luck: Luck): Status {
    if (this.journal.length > 0) this.journal.length = 0;
    this.endlessAt = null;
    this.#status = "playing";
    this.#links = 0;
    Runner.#programOf(steps)(state, this, luck);
    if (this.endlessAt === null) return this.#status;
    this.undo(state);
    return "playing";
  }

  /** Takes the last turn back. */
  undo(state: State): void {
    const { journal } = this;
    while (journal.length > 0) {
      const value = journal.pop() as number;
      state[journal.pop() as Slot] = value;
    }
  }

  holds(test: Term, state: State): boolean {
    return test === YES || this.value(test, state) !== 0;
  }

  value(term: Term, state: State): number {
    return compiled(term)(state, this.#around);
  }

  static #programOf(steps: readonly Step[]): Program {
    let program = Runner.#programs.get(steps);
    if (!program) {
      program = Runner.#inTurn(steps);
      Runner.#programs.set(steps, program);
    }
    return program;
  }

  static #inTurn(steps: readonly Step[]): Program {
    const parts = steps.map(Runner.#one);
    if (parts.length === 1) return parts[0];
    return (state, runner, luck) => {
      for (const part of parts) if (runner.endlessAt === null) part(state, runner, luck);
    };
  }

  static #one(step: Step): Program {
    switch (step.do) {
      case "if": {
        const [when, then, otherwise] = [
          compiled(step.when),
          Runner.#inTurn(step.then),
          Runner.#inTurn(step.otherwise),
        ];
        if (step.otherwise.length > 0)
          return (state, runner, luck) => (when(state, runner.#around) ? then : otherwise)(state, runner, luck);
        return (state, runner, luck) => when(state, runner.#around) && then(state, runner, luck);
      }
      case "set": {
        const [{ slot, origin }, value] = [step, compiled(step.value)];
        return (state, runner) => runner.#set(state, slot, value(state, runner.#around), origin);
      }
      case "draw": {
        const tests = step.branches.map(({ when }) => compiled(when));
        const isSure = step.branches.every(({ when }) => when === YES);
        return (state, runner, luck) => {
          const eligible = isSure ? step.branches : step.branches.filter((_, at) => tests[at](state, runner.#around));
          if (eligible.length > 0) Runner.#programOf(drawn(luck, step, eligible).steps)(state, runner, luck);
        };
      }
      case "end":
        return (_, runner) => {
          if (runner.#status !== "lost") runner.#status = step.status;
        };
      case "mark":
        return (_, runner) => runner.watcher?.onMark?.(step.site);
      case "pass":
        return (state, runner, luck) => Runner.#programOf(runner.task.tick)(state, runner, luck);
      case "link":
        return (_, runner) => {
          if (++runner.#links > MAX_CHAIN) runner.endlessAt = step.at;
        };
      case "call":
        return (state, runner, luck) => Runner.#programOf(step.routine.steps)(state, runner, luck);
      default:
        return step satisfies never;
    }
  }

  #set(state: State, slot: Slot, value: number, origin: Origin): void {
    const { min, max } = this.task.variables[slot];
    const clamped = Math.max(min, Math.min(max, value));
    if (state[slot] === clamped) return;
    this.journal.push(slot, state[slot]);
    state[slot] = clamped;
    this.watcher?.onChange?.(slot, origin);
  }
}

function drawn(luck: Luck, draw: Draw, eligible: readonly Lot[]): Lot {
  if (typeof luck === "function") return luck(draw, eligible);
  return eligible[eligible.length > 1 ? luck.choose(eligible.map(({ weight }) => weight)) : 0];
}

export const runnerOf = perTask((task) => new Runner(task));
