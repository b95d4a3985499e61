import type { Status } from "../../core/game.ts";
import type { Position, Slot } from "../../story/form.ts";
import { type Budget, OverBudget } from "../budget.ts";
import { forEachOutcome } from "../task/luck.ts";
import { changingIn } from "../task/play.ts";
import { Runner } from "../task/runner.ts";
import type { Move, Operator, Route, State, Task } from "../task/task.ts";
import { writtenBy } from "../task/writing.ts";

export interface Edge {
  from: number;
  to: number;
  operator: Operator;
}

export interface Survey {
  budget: Budget;
  maxStates: number;
  /** The search stops at the first turn whose rules never end, and the graph is then good for nothing else. */
  untilEndless?: boolean;
  /** Shown the outcome of every turn, and the sites that it reached. The state is only lent. */
  observe?(state: State, status: Status, sites: readonly number[]): void;
}

/** Each takes about 16 bytes. */
const MAX_EDGES = 8_000_000;

/** Every state that play reaches, numbered from the nearest, with the moves between them. */
export class StateGraph {
  /** How many moves it takes to get to each state. */
  readonly depths: number[] = [];
  /** A turn whose rules never end, if play reaches one. */
  endless?: { from: number; move: Move; at: Position };
  readonly #numbers = new Map<string, number>();
  readonly #keys: string[] = [];
  /** The edges from state `n` begin at `#firstEdges[n]`. */
  readonly #firstEdges: number[] = [];
  readonly #targets: number[] = [];
  readonly #operators: Operator[] = [];
  readonly #parents: number[] = [];
  readonly #winning = new Set<number>();
  readonly #slots: Slot[];
  readonly #isWide: boolean;
  readonly #runner: Runner;

  constructor(
    readonly task: Task,
    starts: readonly State[],
    { budget, maxStates, untilEndless, observe }: Survey,
  ) {
    this.#slots = [...new Set([...changingIn(task), ...writtenBy(task.intro)])];
    this.#isWide = this.#slots.some((slot) => task.variables[slot].max - task.variables[slot].min > 0xffff);
    const runner = new Runner(task);
    const sites: number[] = [];
    runner.watcher = observe ? { onMark: (site) => sites.push(site) } : null;
    this.#runner = runner;
    for (const start of starts) this.#numberOf(start, -1);
    for (let from = 0; from < this.size && !(untilEndless && this.endless); from++) {
      budget.check();
      if (this.size > maxStates || this.#targets.length > MAX_EDGES) throw new OverBudget("memory");
      this.#firstEdges.push(this.#targets.length);
      const state = this.stateAt(from);
      for (const operator of runner.operatorsAt(state)) {
        forEachOutcome(runner, operator.steps, state, (status, draws) => {
          if (runner.endlessAt) this.endless ??= { from, move: { operator, draws }, at: runner.endlessAt };
          else observe?.(state, status, sites);
          sites.length = 0;
          if (status === "won") this.#winning.add(from);
          const to = status === "playing" && runner.journal.length > 0 ? this.#numberOf(state, from) : from;
          if (to === from) return;
          this.#targets.push(to);
          this.#operators.push(operator);
        });
      }
    }
    this.#firstEdges.push(this.#targets.length);
    runner.watcher = null;
  }

  get size(): number {
    return this.#keys.length;
  }

  stateAt(number: number): State {
    const state = this.task.start.slice();
    const key = this.#keys[number];
    const codes = this.#isWide ? key.split(",") : undefined;
    for (const [at, slot] of this.#slots.entries()) {
      state[slot] = this.task.variables[slot].min + (codes ? Number(codes[at]) : key.charCodeAt(at));
    }
    return state;
  }

  /** Variables that the task never changes are left out of account. */
  find(state: State): number | undefined {
    return this.#numbers.get(this.#keyOf(state));
  }

  *edges(first = 0, last = this.size - 1): Generator<Edge> {
    for (let from = first; from <= last; from++) {
      for (let at = this.#firstEdges[from]; at < this.#firstEdges[from + 1]; at++) {
        yield { from, to: this.#targets[at], operator: this.#operators[at] };
      }
    }
  }

  /** For each state, the fewest moves that win from it with the best luck. It is 0 where none do. */
  distancesToWin(): Int32Array {
    const distances = new Int32Array(this.size);
    const sources = this.#sources();
    const queue = [...this.#winning];
    for (const state of queue) distances[state] = 1;
    for (const state of queue) {
      for (const from of sources[state]) {
        if (distances[from] > 0) continue;
        distances[from] = distances[state] + 1;
        queue.push(from);
      }
    }
    return distances;
  }

  /** Numbers the states so that two have the same number just if each can be reached from the other. */
  components(): Int32Array {
    const finished: number[] = [];
    const next = this.#firstEdges.slice();
    const isMet = new Uint8Array(this.size);
    for (let root = 0; root < this.size; root++) {
      for (const path = isMet[root] ? [] : [root]; path.length > 0; ) {
        const state = path[path.length - 1];
        isMet[state] = 1;
        if (next[state] === this.#firstEdges[state + 1]) finished.push(path.pop() as number);
        else if (!isMet[this.#targets[next[state]++]]) path.push(this.#targets[next[state] - 1]);
      }
    }
    const components = new Int32Array(this.size).fill(-1);
    const sources = this.#sources();
    for (const root of finished.reverse()) {
      for (const pending = [root]; pending.length > 0; ) {
        const state = pending.pop() as number;
        if (components[state] >= 0) continue;
        components[state] = root;
        for (const from of sources[state]) pending.push(from);
      }
    }
    return components;
  }

  /** A shortest one. */
  routeTo(number: number): Route {
    const moves: Move[] = [];
    let to = number;
    for (; this.#parents[to] >= 0; to = this.#parents[to]) {
      const from = this.#parents[to];
      moves.unshift(this.moveAlong([...this.edges(from, from)].find((edge) => edge.to === to) as Edge));
    }
    return { start: this.stateAt(to), moves };
  }

  moveAlong({ from, to, operator }: Edge): Move {
    const state = this.stateAt(from);
    const moves: Move[] = [];
    forEachOutcome(this.#runner, operator.steps, state, (status, draws) => {
      if (status === "playing" && this.find(state) === to) moves.push({ operator, draws });
    });
    return moves[0];
  }

  #sources(): number[][] {
    const sources = this.#keys.map((): number[] => []);
    for (const { from, to } of this.edges()) sources[to].push(from);
    return sources;
  }

  #keyOf(state: State): string {
    const codes = this.#slots.map((slot) => state[slot] - this.task.variables[slot].min);
    return this.#isWide ? codes.join() : String.fromCharCode(...codes);
  }

  #numberOf(state: State, parent: number): number {
    const key = this.#keyOf(state);
    let number = this.#numbers.get(key);
    if (number === undefined) {
      number = this.#keys.push(key) - 1;
      this.#numbers.set(key, number);
      this.#parents.push(parent);
      this.depths.push(parent < 0 ? 0 : this.depths[parent] + 1);
    }
    return number;
  }
}
