import { HERE, type Slot } from "../../story/form.ts";
import { placeSlotsIn } from "./domains.ts";
import { conditionOf } from "./reading.ts";
import { revised, stepsOfPlay, termsOf } from "./steps.ts";
import type { Step, Task, Term } from "./task.ts";
import { constant, NO, partsOf } from "./terms.ts";
import { assignmentsOf } from "./writing.ts";

/** Gives a variable one value in place of all that no test tells apart: the rope is tied to the beam, or to something else. */
export function withAlikeValuesMerged(task: Task): Task {
  const named = new Map<Slot, Set<number>>();
  const opaque = new Set<Slot>([HERE, ...placeSlotsIn(task)]);
  const visit = (term: Term): void => {
    if (term.op === "==" && term.left.op === "slot" && term.right.op === "value") {
      named.set(term.left.slot, (named.get(term.left.slot) ?? new Set()).add(term.right.value));
    } else if (term.op === "slot") opaque.add(term.slot);
    else for (const part of partsOf(term)) visit(part);
  };
  const light = [...task.gloom, ...task.things.map((thing) => thing?.light)].map((test) => test ?? NO);
  for (const term of [...stepsOfPlay(task).flatMap(termsOf), ...task.operators.map(conditionOf), ...light]) visit(term);

  const isNamed = (slot: Slot, value: number): boolean => named.get(slot)?.has(value) ?? true;
  const standIns = new Map<Slot, number>();
  const step = (each: Step): Step[] => {
    if (each.do !== "set" || each.value.op !== "value" || opaque.has(each.slot)) return [each];
    if (isNamed(each.slot, each.value.value)) return [each];
    if (!standIns.has(each.slot))
      standIns.set(each.slot, isNamed(each.slot, task.start[each.slot]) ? each.value.value : task.start[each.slot]);
    return [{ ...each, value: constant(standIns.get(each.slot) as number) }];
  };
  const isWorthMerging = [...assignmentsOf(task).keys()].some(
    (slot) => !opaque.has(slot) && (task.domains[slot]?.length ?? 0) > (named.get(slot)?.size ?? 0) + 1,
  );
  return isWorthMerging ? { ...revised(task, { step, keepsDraws: false }), standIns } : task;
}
