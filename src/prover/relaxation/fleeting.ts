import type { Place, Slot } from "../../story/form.ts";
import { Rigged } from "../task/luck.ts";
import { Runner } from "../task/runner.ts";
import type { Task } from "../task/task.ts";
import { writtenBy } from "../task/writing.ts";
import { FATAL } from "./delays.ts";
import type { Facts } from "./facts.ts";
import type { Gate, Graph } from "./graph.ts";

/**
 * Flags that seem never to outlast their turn, by which one rule sets off another. A plan had better set such a flag in
 * the room where it is tested. That is only a preference, so a wrong guess rules nothing out.
 */
export class Fleeting {
  readonly slots: ReadonlySet<Slot>;
  readonly #gates = new Map<string, Gate>();

  constructor(
    task: Task,
    private readonly graph: Graph,
    private readonly facts: Facts,
  ) {
    const runner = new Runner({ ...task, operators: [] });
    const isCleared = (slot: Slot): boolean => {
      const state = task.start.with(slot, 1);
      runner.run(task.tick, state, new Rigged([]));
      return state[slot] === 0;
    };
    this.slots = new Set(
      [...writtenBy(task.tick)].filter((slot) => task.variables[slot].kind === "flag" && isCleared(slot)),
    );
  }

  /** For a write to feed. Null is any room. */
  setIn(slot: Slot, room: Place | null): Gate {
    const key = `${slot} ${room}`;
    if (!this.#gates.has(key)) this.#gates.set(key, this.graph.add());
    return this.#gates.get(key) as Gate;
  }

  isSetIn(slot: Slot, room: Place): Gate {
    const { graph } = this;
    return graph.any([this.setIn(slot, room), this.setIn(slot, null), graph.all([this.facts.is(slot, 1)], FATAL)]);
  }
}
