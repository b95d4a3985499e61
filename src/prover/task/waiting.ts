import { HERE } from "../../story/form.ts";
import { perTask } from "./steps.ts";
import type { Operator, Task } from "./task.ts";
import { YES } from "./terms.ts";

/** The operator that always applies and only lets a turn pass, if there is one. */
export const waitingIn = perTask((task) => task.operators.find((operator) => isPlainWaiting(task, operator)));

function isPlainWaiting({ domains }: Task, { room, sight, guard, steps }: Operator): boolean {
  const isAnywhere = room === null || domains[HERE]?.length === 1;
  return isAnywhere && sight.length === 0 && guard === YES && steps.length === 1 && steps[0].do === "pass";
}

/** A turn that passes with no command, for a search that may allow more than the story does. */
export const PASSING: Operator = {
  line: "",
  command: { words: [], typed: [], understood: false },
  room: null,
  sight: [],
  guard: YES,
  steps: [{ do: "pass" }],
  secrets: [],
};
