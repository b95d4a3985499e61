import type { Slot } from "../../story/form.ts";
import { unhurried, withFuelStill } from "../clocks/timers.ts";
import { slice } from "../task/slice.ts";
import type { Task } from "../task/task.ts";

/** One task, with more or fewer of its clocks running. A state of one is a state of the others. */
export interface Versions {
  /** All that a win depends on, as it is played. */
  timed: Task;
  /** With the timers that only lose standing still. A dead end is a state that can't win even so. */
  unhurried: Task;
  /** Those that are known to strand the player. */
  fuels: readonly Slot[];
  /** With the losing timers and those fuels standing still. */
  calm: Task;
  /** With only the fuels standing still. */
  racing: Task;
}

export function versionsOf(whole: Task, timed = slice(whole)): Versions {
  return { timed, unhurried: unhurried(timed), fuels: [], calm: unhurried(timed), racing: timed };
}

export function withStill(versions: Versions, fuel: Slot, isAwaited = false): Versions {
  const [calm, racing] = [versions.calm, versions.racing].map((task) => withFuelStill(task, [fuel], isAwaited));
  return { ...versions, fuels: [...versions.fuels, fuel], calm, racing };
}
