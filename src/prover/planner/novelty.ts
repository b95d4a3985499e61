import { HERE, PLAYER, type Slot } from "../../story/form.ts";
import type { Fact } from "../relaxation/facts.ts";
import { type Gate, NEVER } from "../relaxation/graph.ts";
import { networkOf } from "../relaxation/network.ts";
import { changingIn } from "../task/play.ts";
import { perTask } from "../task/steps.ts";
import type { State, Task } from "../task/task.ts";
import { isOneWay } from "../task/writing.ts";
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

/** A lasting fact from which there is no way back. */
export const isMilestone = (task: Task, { slot, least }: Fact): boolean =>
  lastingFacts(task).has(networkOf(task).facts.exactly(slot, least)) && isOneWay(task, slot, task.start[slot]);

export const [NOTHING_NEW, NEW_IN_ITS_SETTING, NEW_FACT] = [0, 1, 2];

/**
 * Remembers which notable facts have been true, and what has lain underfoot, in each setting. A setting is a room. With
 * a `focus` it is also the places of those things and of all that holds them, and then there are too many for the time
 * to be news in each.
 */
export class Novelty {
  readonly seen = new Set<Gate>();
  readonly #slots: readonly Slot[];
  readonly #settings = new Map<string | number, { seen: Set<Gate>; last?: State }>();

  constructor(
    private readonly task: Task,
    private readonly focus?: readonly Slot[],
  ) {
    this.#slots = changingIn(task).filter((slot) => !focus || !catalogueOf(task).clocks.includes(slot));
  }

  /** Notes the state. Says how new it is. */
  add(state: State): number {
    const [{ facts }, notable] = [networkOf(this.task), notableFacts(this.task)];
    const whereabouts = (slot?: Slot): string =>
      slot === undefined ? "" : ` ${state[slot]}${whereabouts(this.task.things[state[slot]]?.place)}`;
    const key = this.focus ? `${state[HERE]}${this.focus.map(whereabouts)}` : state[HERE];
    const setting = this.#settings.get(key) ?? { seen: new Set() };
    this.#settings.set(key, setting);
    let novelty = setting.last ? NOTHING_NEW : NEW_IN_ITS_SETTING;
    for (const slot of this.#slots) {
      if (state[slot] === setting.last?.[slot]) continue;
      const gate = facts.exactly(slot, state[slot]);
      const isUnderfoot = state[slot] === state[HERE] && facts.underfoot(slot) !== NEVER;
      if (!(notable.has(gate) || isUnderfoot) || setting.seen.has(gate)) continue;
      novelty = Math.max(novelty, this.seen.has(gate) || !notable.has(gate) ? NEW_IN_ITS_SETTING : NEW_FACT);
      setting.seen.add(gate);
      this.seen.add(gate);
    }
    setting.last = state;
    return novelty;
  }
}
