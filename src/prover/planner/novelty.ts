import { PLAYER, type Slot } from "../../story/form.ts";
import type { Fact } from "../relaxation/facts.ts";
import type { Gate } from "../relaxation/graph.ts";
import { networkOf } from "../relaxation/network.ts";
import { perTask } from "../task/steps.ts";
import type { State, Task } from "../task/task.ts";

/** The facts that are worth bringing about for their own sake. Where a thing is put is not, unless a test asks. */
export const notableFacts = perTask((task): Map<Gate, Fact> => {
  const { facts } = networkOf(task);
  const places = new Set<Slot>(task.things.flatMap((thing) => thing?.place ?? []));
  const isNotable = ({ slot, least }: Fact): boolean => {
    const isAsked = facts.landmarks.get(slot)?.has(least) ?? false;
    if (places.has(slot)) return least === PLAYER || (isAsked && !task.things[least]);
    return isAsked || task.variables[slot].kind !== "number" || facts.bySlot[slot].length <= 12;
  };
  return new Map(
    facts.bySlot.flatMap((each) => (each.length > 1 ? each.filter(isNotable) : [])).map((fact) => [fact.gate, fact]),
  );
});

/** Remembers which notable facts have been true. */
export class Novelty {
  readonly seen = new Set<Gate>();
  #last: State | undefined;

  constructor(private readonly task: Task) {}

  /** Notes the state, and gives its facts that are new. */
  add(state: State): Gate[] {
    const [{ facts }, notable] = [networkOf(this.task), notableFacts(this.task)];
    const fresh: Gate[] = [];
    for (let slot = 0; slot < state.length; slot++) {
      if (state[slot] === this.#last?.[slot]) continue;
      const gate = facts.exactly(slot, state[slot]);
      if (notable.has(gate) && !this.seen.has(gate)) fresh.push(gate);
    }
    for (const gate of fresh) this.seen.add(gate);
    this.#last = state;
    return fresh;
  }
}
