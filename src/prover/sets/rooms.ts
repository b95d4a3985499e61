/** A set keeps the values in a row that have the same branch as one, so rooms that are alike should come together. */

import { append } from "../../core/collections.ts";
import { HERE, type Place } from "../../story/form.ts";
import { perTask, stepsIn } from "../task/steps.ts";
import type { Task } from "../task/task.ts";
import { YES } from "../task/terms.ts";

/** The task with each variable's places in the order of a walk, which goes everywhere else before it passes a gate. */
export const withRoomsInOrder = perTask((task): Task => {
  const exits = new Map<Place, { to: Place; isGated: boolean }[]>();
  for (const { room, guard, steps } of task.operators) {
    for (const step of stepsIn(steps)) {
      if (room === null || step.do !== "set" || step.slot !== HERE || step.value.op !== "value") continue;
      const to = step.value.value;
      const isGated = guard !== YES || !steps.includes(step) || task.gloom[to] !== task.gloom[room];
      append(exits, room, { to, isGated });
    }
  }
  const turns = new Map<Place, number>();
  const gates = [...(task.domains[HERE] ?? []).toReversed(), task.start[HERE]];
  const visit = (room: Place): void => {
    if (turns.has(room)) return;
    turns.set(room, turns.size);
    for (const { to, isGated } of exits.get(room) ?? []) isGated ? gates.push(to) : visit(to);
  };
  while (gates.length > 0) visit(gates.pop() as Place);
  // Other places stay first, as they were. A value that a set can't hold counts as the first, which must be NOWHERE.
  const inOrder = (a: Place, b: Place): number => (turns.get(a) ?? -1) - (turns.get(b) ?? -1);
  const domains = task.domains.map((domain, slot) =>
    domain && task.variables[slot].kind === "place" ? domain.toSorted(inOrder) : domain,
  );
  return { ...task, domains };
});
