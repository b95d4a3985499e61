import { HERE, PLAYER, type Slot } from "../../story/form.ts";
import type { Operator, State } from "../task/task.ts";
import type { Fact } from "./facts.ts";
import { type Gate, type Graph, NO_GATE } from "./graph.ts";
import type { Network } from "./network.ts";

/** One step of a relaxed plan. */
export interface Subgoal {
  /** Null for the goal itself: a win, or a site. */
  fact: Fact | null;
  /** Null if time brings it about. */
  operator: Operator | null;
  /** How far off it is. */
  time: number;
  /** One subgoal that it is needed for. */
  serves?: Subgoal;
  /** It puts down a thing that the plan also needs in hand. That is no progress, and best left until it must be done. */
  isSacrifice: boolean;
}

export interface RelaxedPlan {
  /** The nearest first. Walking is left out, unless the goal itself asks for it. */
  subgoals: Subgoal[];
  /** About the number of subgoals, and a good deal more for each step that seems fatal. */
  size: number;
  /** The facts of the state that the plan relies on, with the time of the first subgoal that needs each. */
  reliesOn: Map<Fact, number>;
}

const FATAL_STEP = 20;
/** What time brings, it often takes away again, so that counts for little. */
const WAITING = 1 / 1024;

/** The earliest way to the goal if nothing were ever undone. Null proves that there is no way at all. */
export function relaxedPlan(network: Network, state: State, goal: Gate, noise = 0): RelaxedPlan | null {
  const { graph, facts } = network;
  graph.spread(network.factsIn(state), { goal, noise });
  if (graph.lack[goal] > 0) return null;
  const plan: RelaxedPlan = { subgoals: [], size: 0, reliesOn: new Map() };
  const isEvent = goal === network.won || network.sites.includes(goal);
  const noted = (fact: Fact | null, gate: Gate, by?: Subgoal): Subgoal => ({
    fact,
    operator: operatorBehind(network, gate),
    time: graph.time[gate],
    serves: by?.fact?.slot === HERE && by.serves ? by.serves : by,
    isSacrifice: false,
  });
  if (isEvent) plan.subgoals.push(noted(null, goal));

  /** The variables that the plan needs for more than putting a thing down anywhere. */
  const kept = new Set<Slot>();
  const usedBy = new Map<Gate, Subgoal | undefined>();
  const pending: { gate: Gate; by?: Subgoal }[] = [{ gate: goal, by: plan.subgoals[0] }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { gate, by } = next;
    const [fact, cause] = [facts.byGate.get(gate), graph.cause[gate]];
    // What happens as the turn passes may need a command in that same turn.
    if (by) by.operator ??= network.operatorAt.get(gate) ?? null;
    if (fact && cause === NO_GATE) {
      plan.reliesOn.set(fact, Math.min(by?.time ?? 0, plan.reliesOn.get(fact) ?? Infinity));
      if (by?.fact?.slot !== fact.slot) kept.add(fact.slot);
    }
    // What holds already is traced again for each subgoal, to learn which needs it first.
    const isTraced = usedBy.has(gate) && (graph.time[gate] > 0 || usedBy.get(gate) === by);
    if (isTraced || cause === NO_GATE || gate === network.tick) continue;
    usedBy.set(gate, by);
    if (network.fatal.has(gate)) plan.size += FATAL_STEP;
    // To be in a room is to be put down there, or to be set to it: one subgoal, not two.
    const isOwn = fact && !facts.byGate.has(cause) && !(fact.isUnderfoot && by?.fact?.slot === fact.slot);
    const subgoal = isOwn ? noted(fact, gate, by) : undefined;
    if (subgoal && fact && !fact.isUnderfoot) kept.add(fact.slot);
    if (subgoal && !(fact?.slot === HERE && by)) plan.subgoals.push(subgoal);
    for (const input of supportOf(graph, gate)) pending.push({ gate: input, by: subgoal ?? by });
  }
  for (const subgoal of plan.subgoals) {
    const { fact, operator } = subgoal;
    subgoal.isSacrifice = !!fact?.isUnderfoot && kept.has(fact.slot) && state[fact.slot] === PLAYER;
    plan.size += operator && !subgoal.isSacrifice ? 1 : WAITING;
  }
  plan.subgoals.sort((a, b) => a.time - b.time);
  return plan;
}

/** The earliest inputs that are enough to open a gate. */
function supportOf(graph: Graph, gate: Gate): Gate[] {
  let need = graph.needOf(gate);
  if (need === 1) return [graph.cause[gate]];
  const open = graph.inputsOf(gate).filter((input) => graph.lack[input.gate] <= 0);
  const support: Gate[] = [];
  for (const { gate: input, amount } of open.sort((a, b) => graph.time[a.gate] - graph.time[b.gate])) {
    if (need > 0) support.push(input);
    need -= amount;
  }
  return support;
}

function operatorBehind({ graph, operatorAt, tick }: Network, effect: Gate): Operator | null {
  for (let gate = effect; gate !== tick && gate !== NO_GATE; ) {
    const operator = operatorAt.get(gate);
    if (operator) return operator;
    gate = graph.needOf(gate) === 1 ? graph.cause[gate] : graph.inputsOf(gate)[0].gate;
  }
  return null;
}
