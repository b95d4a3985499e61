import type { Chooser } from "../../core/chance.ts";
import { append } from "../../core/collections.ts";
import type { Status } from "../../core/game.ts";
import { MAX_CHAIN } from "../../engine/machine/turn.ts";
import { HERE, ITS_ROOMS, PLAYER, type Place, type Position, type Slot } from "../../story/form.ts";
import { perTask } from "./steps.ts";
import type { Draw, Lot, Operator, Origin, State, Step, Task, Term } from "./task.ts";
import { NO } from "./terms.ts";

/** Decides draws by their weights, or by which draw it is. */
export type Luck = Chooser | ((draw: Draw, eligible: readonly Lot[]) => Lot);

export interface Watcher {
  onMark?(site: number): void;
  onChange?(slot: Slot, origin: Origin): void;
}

/** Plays a task on single states. */
export class Runner {
  /** What the last turn wrote: slots and their earlier values, in pairs. */
  readonly journal: number[] = [];
  /** Set if the last turn was undone, as an endless chain. */
  endlessAt: Position | null = null;
  watcher: Watcher | null = null;
  /** By `Place`, and -1 where there is none. */
  readonly #placeSlot: Int32Array;
  readonly #openSlot: Int32Array;
  readonly #things: Place[];
  readonly #lamps: Place[];
  /** Operators by their room or, failing that, by the thing in their sight that is the least often in sight. */
  readonly #byAnchor = new Map<Place | null, Operator[]>();
  readonly #seen: Uint8Array;
  #status: Status = "playing";
  #links = 0;

  constructor(readonly task: Task) {
    const { things, domains } = task;
    this.#placeSlot = Int32Array.from(things, (thing) => thing?.place ?? -1);
    this.#openSlot = Int32Array.from(things, (thing) => thing?.open ?? -1);
    this.#things = [...things.keys()].filter((place) => things[place]);
    this.#lamps = this.#things.filter((thing) => things[thing]?.light !== NO);
    this.#seen = new Uint8Array(things.length);
    const range = (thing: Place): number => domains[this.#placeSlot[thing]]?.length ?? 0;
    for (const operator of task.operators) {
      const [rarest = null] = operator.sight.toSorted((a, b) => range(a) - range(b));
      append(this.#byAnchor, operator.room ?? rarest, operator);
    }
  }

  operatorsAt(state: State): Operator[] {
    const seen = this.#seen;
    const anchors: (Place | null)[] = [state[HERE]];
    const isDark = this.#isDark(state, state[HERE]);
    for (const thing of this.#things) {
      seen[thing] = +(this.#isExposed(state, thing, state[HERE]) && (!isDark || this.#within(state, thing, PLAYER)));
      if (seen[thing]) anchors.push(thing);
    }
    anchors.push(null);
    const found: Operator[] = [];
    for (const anchor of anchors) {
      for (const operator of this.#byAnchor.get(anchor) ?? []) {
        if (operator.sight.every((thing) => seen[thing]) && this.value(operator.guard, state)) found.push(operator);
      }
    }
    return found;
  }

  applies({ room, sight, guard }: Operator, state: State): boolean {
    if (room !== null && room !== state[HERE]) return false;
    return sight.every((thing) => this.sees(state, thing)) && this.value(guard, state) !== 0;
  }

  /** Changes the state in place. */
  run(steps: readonly Step[], state: State, luck: Luck): Status {
    this.journal.length = 0;
    this.endlessAt = null;
    this.#status = "playing";
    this.#links = 0;
    this.#run(steps, state, luck);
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
    return this.value(test, state) !== 0;
  }

  value(term: Term, state: State): number {
    switch (term.op) {
      case "value":
        return term.value;
      case "slot":
        return state[term.slot];
      case "not":
        return this.value(term.of, state) ? 0 : 1;
      case "and":
        for (const part of term.of) if (!this.value(part, state)) return 0;
        return 1;
      case "or":
        for (const part of term.of) if (this.value(part, state)) return 1;
        return 0;
      case "==":
        return +(this.value(term.left, state) === this.value(term.right, state));
      case "<":
        return +(this.value(term.left, state) < this.value(term.right, state));
      case "sum":
        return term.parts.reduce((total, { times, of }) => total + times * this.value(of, state), 0);
      case "pick": {
        const by = this.value(term.by, state);
        return this.value(term.cases.find(({ value }) => value === by)?.of ?? NO, state);
      }
      case "within":
        return +this.#within(state, term.thing, term.holder);
      case "near":
        return +this.#isExposed(state, term.thing, state[HERE]);
      case "sees":
        return +this.sees(state, term.thing);
      case "fits":
        return +this.#fits(state, term.thing);
      case "spare":
        return +this.#hasSpareHand(state);
      case "dark":
        return +this.#isDark(state, term.room ?? state[HERE]);
      default:
        return term satisfies never;
    }
  }

  sees(state: State, thing: Place): boolean {
    const here = state[HERE];
    return this.#isExposed(state, thing, here) && (!this.#isDark(state, here) || this.#within(state, thing, PLAYER));
  }

  #run(steps: readonly Step[], state: State, luck: Luck): void {
    for (const step of steps) {
      if (this.endlessAt !== null) return;
      switch (step.do) {
        case "if":
          this.#run(this.value(step.when, state) ? step.then : step.otherwise, state, luck);
          break;
        case "set":
          this.#set(state, step.slot, this.value(step.value, state), step.origin);
          break;
        case "draw": {
          const eligible = step.branches.filter(({ when }) => this.value(when, state));
          if (eligible.length > 0) this.#run(drawn(luck, step, eligible).steps, state, luck);
          break;
        }
        case "end":
          if (this.#status !== "lost") this.#status = step.status;
          break;
        case "mark":
          this.watcher?.onMark?.(step.site);
          break;
        case "pass":
          this.#run(this.task.tick, state, luck);
          break;
        case "link":
          if (++this.#links > MAX_CHAIN) this.endlessAt = step.at;
          break;
        case "call":
          this.#run(step.routine.steps, state, luck);
          break;
        default:
          step satisfies never;
      }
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

  #within(state: State, thing: Place, holder: Place): boolean {
    let depth = this.#things.length;
    for (let slot = this.#placeSlot[thing]; slot >= 0 && depth-- > 0; slot = this.#placeSlot[state[slot]]) {
      if (state[slot] === holder) return true;
    }
    return false;
  }

  /** In the room, or with the player there, with nothing closed around it. */
  #isExposed(state: State, thing: Place, room: Place): boolean {
    let outermost = thing;
    let place = state[this.#placeSlot[thing]];
    // An argument may imagine things that hold each other. They are nowhere.
    for (let depth = this.#things.length; this.#placeSlot[place] >= 0; depth--) {
      if (depth === 0) return false;
      if (this.#openSlot[place] >= 0 && state[this.#openSlot[place]] === 0) return false;
      outermost = place;
      place = state[this.#placeSlot[place]];
    }
    if (place === ITS_ROOMS) return this.task.things[outermost]?.rooms.includes(room) ?? false;
    return room === (place === PLAYER ? state[HERE] : place);
  }

  #isDark(state: State, room: Place): boolean {
    const { gloom, things } = this.task;
    if (!this.value(gloom[room] ?? NO, state)) return false;
    return !this.#lamps.some(
      (lamp) => this.#isExposed(state, lamp, room) && this.value(things[lamp]?.light ?? NO, state),
    );
  }

  #fits(state: State, thing: Place): boolean {
    const limit = this.task.carryLimit;
    if (limit === null || this.#within(state, thing, PLAYER)) return true;
    let load = 1;
    for (const other of this.#things)
      if (this.#within(state, other, PLAYER) || this.#within(state, other, thing))
        load += +!this.task.things[other]?.isWeightless;
    return load <= limit;
  }

  #hasSpareHand(state: State): boolean {
    const { hands } = this.task;
    let filled = 0;
    for (const test of hands?.filledBy.values() ?? []) filled += this.value(test, state);
    return !hands || filled < hands.most;
  }
}

function drawn(luck: Luck, draw: Draw, eligible: readonly Lot[]): Lot {
  if (typeof luck === "function") return luck(draw, eligible);
  return eligible[eligible.length > 1 ? luck.choose(eligible.map(({ weight }) => weight)) : 0];
}

export const runnerOf = perTask((task) => new Runner(task));
