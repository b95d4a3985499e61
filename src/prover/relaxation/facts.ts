import { HERE, type Slot } from "../../story/form.ts";
import { stepsOfPlay, termsOf } from "../task/steps.ts";
import type { State, Task, Term } from "../task/task.ts";
import { partsOf } from "../task/terms.ts";
import { type Gate, type Graph, NEVER } from "./graph.ts";

/** That a variable is between two values. Only a wide counter's facts hold more than one. */
export interface Fact {
  gate: Gate;
  slot: Slot;
  least: number;
  most: number;
  /** In place of the values: it was set to whichever room the player was in. */
  isUnderfoot: boolean;
}

export function isTrueIn(state: State, { slot, least, most, isUnderfoot }: Fact): boolean {
  return isUnderfoot ? state[slot] === state[HERE] : least <= state[slot] && state[slot] <= most;
}

/** The gates for the values of variables. */
export class Facts {
  /** By slot, in ascending order. Each value that the variable can have is in exactly one. */
  readonly bySlot: Fact[][];
  /** The numbers that each variable is compared with, or that a wide counter is set to. */
  readonly landmarks: Map<Slot, Set<number>>;
  readonly byGate = new Map<Gate, Fact>();
  readonly #underfoot: Gate[];
  readonly #known: Map<number, Gate>[];

  constructor(
    task: Task,
    private readonly graph: Graph,
  ) {
    this.landmarks = landmarksOf(task);
    this.bySlot = task.variables.map(({ min, max }, slot) => {
      const listed = task.domains[slot];
      if (listed) return listed.map((value) => this.#add(slot, value, value));
      const cuts = [task.start[slot], ...(this.landmarks.get(slot) ?? [])].flatMap((value) => [value, value + 1]);
      const starts = [...new Set([min, ...cuts])].filter((cut) => min <= cut && cut <= max).sort((a, b) => a - b);
      return starts.map((least, at) => this.#add(slot, least, (starts[at + 1] ?? max + 1) - 1));
    });
    const roams = (slot: Slot): boolean => slot !== HERE && task.variables[slot].kind === "place";
    this.#underfoot = task.variables.map((_, slot) => (roams(slot) ? this.#add(slot, 0, 0, true).gate : NEVER));
    this.#known = task.variables.map(() => new Map());
  }

  /** One fact stands for being put down in any room, which saves a write for each room. */
  underfoot(slot: Slot): Gate {
    return this.#underfoot[slot];
  }

  /** The fact with this value in it, leaving `underfoot` aside. */
  exactly(slot: Slot, value: number): Gate {
    const fact = this.bySlot[slot][this.#firstReaching(slot, value)];
    return fact && fact.least <= value ? fact.gate : NEVER;
  }

  /** The same for a value that a state has. A save of an older version of the story may hold any. */
  starting(slot: Slot, value: number): Gate {
    const gate = this.exactly(slot, value);
    if (gate === NEVER) throw new RangeError(`The task has no value ${value} for the variable in slot ${slot}.`);
    return gate;
  }

  overlapping(slot: Slot, least: number, most: number): Fact[] {
    return this.bySlot[slot].slice(...this.#indexes(slot, least, most));
  }

  is(slot: Slot, value: number): Gate {
    return this.between(slot, value, value);
  }

  isNot(slot: Slot, value: number): Gate {
    return this.#remembered(slot, 0.5 + value, () => {
      const runs = [this.#indexes(slot, -Infinity, value - 1), this.#indexes(slot, value + 1, Infinity)];
      const written = runs.map(([from, to]) => (from < to ? this.#run(slot, from, to) : NEVER));
      const underfoot = this.#underfoot[slot];
      const isRoom = underfoot !== NEVER && this.exactly(HERE, value) !== NEVER;
      return this.graph.any([...written, isRoom ? this.graph.all([underfoot, this.isNot(HERE, value)]) : underfoot]);
    });
  }

  between(slot: Slot, least: number, most: number): Gate {
    const [from, to] = this.#indexes(slot, least, most);
    if (from >= to) return NEVER;
    const written = this.#run(slot, from, to);
    if (this.#underfoot[slot] === NEVER) return written;
    return this.#remembered(slot, -this.#key(slot, from, to), () => {
      const putThere = this.graph.all([this.#underfoot[slot], this.between(HERE, least, most)]);
      const gate = this.graph.any([written, putThere]);
      if (to - from === 1 && gate !== written) this.byGate.set(gate, { ...this.bySlot[slot][from], gate });
      return gate;
    });
  }

  #add(slot: Slot, least: number, most: number, isUnderfoot = false): Fact {
    const fact = { gate: this.graph.add(), slot, least, most, isUnderfoot };
    this.byGate.set(fact.gate, fact);
    return fact;
  }

  /** Any of a run of facts. Runs split at round numbers, so that they share their parts. */
  #run(slot: Slot, from: number, to: number): Gate {
    const facts = this.bySlot[slot];
    if (to - from === 1) return facts[from].gate;
    return this.#remembered(slot, this.#key(slot, from, to), () => {
      if (to - from <= 32) return this.graph.any(facts.slice(from, to).map(({ gate }) => gate));
      const shift = 31 - Math.clz32(from ^ (to - 1));
      const middle = ((to - 1) >> shift) << shift;
      return this.graph.any([this.#run(slot, from, middle), this.#run(slot, middle, to)]);
    });
  }

  #key(slot: Slot, from: number, to: number): number {
    return from * this.bySlot[slot].length + to;
  }

  #remembered(slot: Slot, key: number, build: () => Gate): Gate {
    const gate = this.#known[slot].get(key) ?? build();
    this.#known[slot].set(key, gate);
    return gate;
  }

  #indexes(slot: Slot, least: number, most: number): [number, number] {
    const last = this.#firstReaching(slot, most);
    return [this.#firstReaching(slot, least), this.bySlot[slot][last]?.least <= most ? last + 1 : last];
  }

  #firstReaching(slot: Slot, value: number): number {
    const facts = this.bySlot[slot];
    let [low, high] = [0, facts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (facts[middle].most < value) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

export function landmarksOf(task: Task): Map<Slot, Set<number>> {
  const landmarks = new Map<Slot, Set<number>>();
  const note = (counter: Term, number: Term): void => {
    if (counter.op !== "slot" || number.op !== "value") return;
    landmarks.set(counter.slot, (landmarks.get(counter.slot) ?? new Set<number>()).add(number.value));
  };
  const visit = (term: Term | undefined): void => {
    if (term?.op === "==" || term?.op === "<") {
      note(term.left, term.right);
      note(term.right, term.left);
    }
    if (term) partsOf(term).forEach(visit);
  };
  for (const step of stepsOfPlay(task)) {
    if (step.do === "set" && !task.domains[step.slot]) note({ op: "slot", slot: step.slot }, step.value);
    termsOf(step).forEach(visit);
  }
  for (const { guard } of task.operators) visit(guard);
  for (const term of [...task.gloom, ...task.things.map((thing) => thing?.light)]) visit(term);
  return landmarks;
}
