import type { Chance } from "../../core/chance.ts";
import { HERE, type Slot } from "../../story/form.ts";
import type { RelaxedPlan } from "../relaxation/relaxed-plan.ts";
import type { Operator, State } from "../task/task.ts";
import { catalogueOf } from "./catalogue.ts";
import type { Moment, Simulator } from "./simulator.ts";

export interface Unloading {
  moment: Moment;
  /** It gave up something that the plan relies on, or it is a second choice. */
  isCostly: boolean;
}

const ALTERNATIVES = 4;
const NEVER_NEEDED = 1e9;

/** Ways to put things down, if the operator fails for the load. What the plan needs last, or never, goes first. */
export function* unloadings(
  simulator: Simulator,
  start: Moment,
  operator: Operator,
  plan: RelaxedPlan,
  dice: Chance,
): Generator<Unloading> {
  const { runner, task } = simulator;
  const catalogue = catalogueOf(task);
  const isFull = (state: State): boolean =>
    catalogue.loads.get(operator)?.some((fits) => !runner.holds(fits, state)) ?? false;
  if (!catalogue.loads.has(operator) || !catalogue.worksUnburdened(operator, start.state) || !isFull(start.state))
    return;
  const neededAt = new Map<Slot, number>();
  for (const [{ slot }, time] of plan.reliesOn) neededAt.set(slot, Math.min(time, neededAt.get(slot) ?? time));
  const carried = catalogue
    .carriedIn(start.state)
    .map((slot) => ({ slot, time: neededAt.get(slot) ?? NEVER_NEEDED + dice.fraction() }))
    .sort((a, b) => b.time - a.time);

  for (let first = 0; first < Math.min(ALTERNATIVES, carried.length); first++) {
    let [moment, isCostly] = [start, first > 0];
    for (const { slot, time } of carried.slice(first)) {
      moment = putDown(simulator, moment, slot) ?? moment;
      isCostly ||= time < NEVER_NEEDED;
      if (moment.isGoal || !isFull(moment.state)) break;
    }
    yield { moment, isCostly };
  }
}

function putDown(simulator: Simulator, from: Moment, place: Slot): Moment | undefined {
  const catalogue = catalogueOf(simulator.task);
  for (const operator of catalogue.droppersOf(place)) {
    if (!simulator.runner.applies(operator, from.state) || catalogue.isIdle(operator, from.state)) continue;
    const next = simulator.attempt(from, operator, (state) => state[place] === from.state[HERE]);
    if (next) return next;
  }
  return undefined;
}
