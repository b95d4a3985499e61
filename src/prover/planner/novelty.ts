import { HERE, PLAYER, type Place } from "../../story/form.ts";
import type { Fact } from "../relaxation/facts.ts";
import { type Gate, NEVER } from "../relaxation/graph.ts";
import { networkOf } from "../relaxation/network.ts";
import { perTask } from "../task/steps.ts";
import type { State, Task } from "../task/task.ts";
import { catalogueOf, isPortable } from "./catalogue.ts";

/**
 * The facts that are worth bringing about for their own sake. Where a portable thing is put is not, unless a test asks,
 * and nor is what lasts only for a turn.
 */
export const notableFacts = perTask((task): Map<Gate, Fact> => {
  const { facts, conditions } = networkOf(task);
  const isNotable = ({ slot, least }: Fact): boolean => {
    if (slot >= task.story.variables.length || conditions.fleeting.slots.has(slot)) return false;
    const isAsked = facts.landmarks.get(slot)?.has(least) ?? false;
    if (isPortable(task, slot)) return least === PLAYER || (isAsked && !task.things[least]);
    return isAsked || task.variables[slot].kind !== "number" || facts.bySlot[slot].length <= 12;
  };
  return new Map(
    facts.bySlot.flatMap((each) => (each.length > 1 ? each.filter(isNotable) : [])).map((fact) => [fact.gate, fact]),
  );
});

/** Those that are more than where the player is, what is in hand, and what the time is. */
export const lastingFacts = perTask((task): Set<Gate> => {
  const passing = new Set([HERE, ...catalogueOf(task).clocks]);
  const lasting = [...notableFacts(task).values()].filter(({ slot }) => !passing.has(slot) && !isPortable(task, slot));
  return new Set(lasting.map(({ gate }) => gate));
});

export const [NOTHING_NEW, NEW_IN_ITS_ROOM, NEW_FACT] = [0, 1, 2];

/** Remembers which notable facts have been true, and in which rooms, and what has lain in each room. */
export class Novelty {
  readonly seen = new Set<Gate>();
  readonly #byRoom = new Map<Place, { seen: Set<Gate>; last?: State }>();

  constructor(private readonly task: Task) {}

  /** Notes the state. Says how new it is. */
  add(state: State): number {
    const [{ facts }, notable] = [networkOf(this.task), notableFacts(this.task)];
    const room = this.#byRoom.get(state[HERE]) ?? { seen: new Set() };
    this.#byRoom.set(state[HERE], room);
    let novelty = NOTHING_NEW;
    for (let slot = 0; slot < state.length; slot++) {
      if (state[slot] === room.last?.[slot]) continue;
      const gate = facts.exactly(slot, state[slot]);
      const isUnderfoot = state[slot] === state[HERE] && facts.underfoot(slot) !== NEVER;
      if (!(notable.has(gate) || isUnderfoot) || room.seen.has(gate)) continue;
      novelty = Math.max(novelty, this.seen.has(gate) || !notable.has(gate) ? NEW_IN_ITS_ROOM : NEW_FACT);
      room.seen.add(gate);
      this.seen.add(gate);
    }
    room.last = state;
    return novelty;
  }
}
