/** Makes a state worse for a move, one slip at a time: a thing put somewhere else, or a flag set otherwise. */

import { HERE, PLAYER, type Place, type Slot } from "../../story/form.ts";
import type { Case } from "../arguments/cases.ts";
import type { Model } from "../arguments/model.ts";
import type { Suspect } from "../arguments/stages.ts";
import { networkOf } from "../relaxation/network.ts";
import { relaxationOf } from "../relaxation/relaxation.ts";
import { relaxedPlan } from "../relaxation/relaxed-plan.ts";
import type { Bdd } from "../symbolic/diagrams.ts";
import { after } from "../task/play.ts";
import type { Operator, Term } from "../task/task.ts";
import { all, isValue } from "../task/terms.ts";

const [MAX_SLIPS, MAX_VALUES] = [4, 8];
/** More than the size of any relaxed plan. */
const BEYOND_REPAIR = 10_000;

interface Slipped extends Suspect {
  /** The states of the case with the same slips. */
  where: Bdd;
  slips: number;
  /** How hard it is to put right what the move does. */
  harm: number;
  /** The variables on which that depends or, if it can't be done, on which a win does. */
  footing: Slot[];
}

/** States of the case that the relaxation can win from, but not after the move. It takes away what a repair relies on. */
export function* fatalBySlips(model: Model, each: Case, example: Suspect, maxStates: number): Generator<Suspect> {
  const { task, bdd, invariants } = model;
  const network = networkOf(task);
  const repairs = new Map<string, Term>();
  const seen = new Set<string>();
  const pending: Slipped[] = [];

  function* weigh({ state, move }: Suspect, where: Bdd, slips: number): Generator<Suspect> {
    if (seen.has(state.join())) return;
    seen.add(state.join());
    const { state: end, status } = after(task, state, move);
    const wanted = [...each.residue.keys()].map((slot) => [slot, model.isCarried(slot) ? PLAYER : state[slot]]);
    if (!repairs.has(`${wanted}`)) repairs.set(`${wanted}`, all(wanted.map(([slot, value]) => isValue(slot, value))));
    const repair = relaxedPlan(network, end, relaxationOf(task).gateFor(repairs.get(`${wanted}`) as Term));
    const plan = repair ?? relaxedPlan(network, end, network.won);
    if (status !== "playing" || (!repair && !relaxedPlan(network, state, network.won))) return;
    if (!plan) yield { state, move };
    const footing = [...new Set([...(plan?.reliesOn.keys() ?? [])].map(({ slot }) => slot))];
    if (slips < MAX_SLIPS) pending.push({ state, move, where, slips, footing, harm: repair?.size ?? BEYOND_REPAIR });
  }

  yield* weigh(example, each.where, 0);
  while (pending.length > 0 && seen.size < maxStates) {
    const from = pending.sort((a, b) => a.harm - b.harm || b.slips - a.slips).pop() as Slipped;
    const beyond = roomsBehind(model, each, from);
    for (const slot of from.footing) {
      for (const value of slipsOf(model, slot, from, beyond)) {
        const where = bdd.and(from.where, model.worldIn(null).is(slot, value));
        const worse = invariants.example(where, { room: from.state[HERE], near: [from.state] });
        const move = worse && model.moveAt(worse.point, each.operator, worse.state);
        if (worse && move) yield* weigh({ state: worse.state, move }, where, from.slips + 1);
      }
    }
  }
}

/** The first room of a win that can't be reached until the move is put right. What puts it right may be left there. */
function roomsBehind({ task, known }: Model, { residue }: Case, { state, move }: Suspect): Place[] {
  const needsLost = ({ sight }: Operator): boolean =>
    sight.some((thing) => residue.has(task.things[thing]?.place ?? -1));
  const restrictions = {
    pinned: new Set([...residue.keys()].filter((slot) => slot !== HERE)),
    without: new Set(task.operators.filter(needsLost)),
  };
  const before = relaxationOf(task).reach(state);
  const meanwhile = relaxationOf(task).reach(after(task, state, move).state, restrictions);
  const behind = known.find((each) => !meanwhile.has(HERE, each[HERE]) && before.has(HERE, each[HERE]));
  return behind ? [behind[HERE]] : [];
}

function slipsOf(
  { task, reach, encoding, openings, runner }: Model,
  slot: Slot,
  { state, move }: Suspect,
  beyond: Place[],
): number[] {
  const values = slot === HERE ? [] : (reach.valuesOf(slot) ?? []).filter((value) => value !== state[slot]);
  if (!encoding.fields.get(slot)?.isRelative) return values.slice(0, MAX_VALUES);
  const holders = values.filter((thing) => task.things[thing] && runner.holds({ op: "near", thing }, state));
  const rooms = [state[HERE], after(task, state, move).state[HERE], openings[0][slot], openings[0][HERE]];
  return [...new Set([...rooms, ...beyond, PLAYER, ...holders])].filter((value) => values.includes(value));
}
