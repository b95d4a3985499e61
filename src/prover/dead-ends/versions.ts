import type { Slot } from "../../story/form.ts";
import { unhurried, withFuelStill } from "../clocks/timers.ts";
import { slice } from "../task/slice.ts";
import type { Task } from "../task/task.ts";

/** One task, with more or fewer of its clocks running. A state of one is a state of the others. */
export class Versions {
  /** With the timers that only lose standing still. A dead end is a state that can't win even so. */
  readonly unhurried: Task;

  constructor(
    readonly whole: Task,
    /** All that a win depends on, as it is played. */
    readonly timed = slice(whole),
    /** Those that are known to strand the player. */
    readonly fuels: readonly Slot[] = [],
    /** With the losing timers and those fuels standing still. */
    readonly calm = unhurried(timed),
    /** With only the fuels standing still. */
    readonly racing = timed,
  ) {
    this.unhurried = unhurried(timed);
  }

  withStill(fuel: Slot, isAwaited = false): Versions {
    const [calm, racing] = [this.calm, this.racing].map((task) => withFuelStill(task, [fuel], isAwaited));
    return new Versions(this.whole, this.timed, [...this.fuels, fuel], calm, racing);
  }
}
