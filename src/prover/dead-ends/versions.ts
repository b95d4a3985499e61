import type { Slot } from "../../story/form.ts";
import { unhurried, withFuelStill } from "../clocks/timers.ts";
import { slice } from "../task/slice.ts";
import type { Task } from "../task/task.ts";

/** One task, with more or fewer of its clocks running. A state of one is a state of the others. */
export class Versions {
  /** All that a win depends on, as it is played. */
  readonly timed: Task;
  /** With the timers that only lose standing still. A dead end is a state that can't win even so. */
  readonly unhurried: Task;
  /** With the fuels that are known to strand the player standing still too. */
  readonly calm: Task;
  /** With those fuels standing still, and the timers running. */
  readonly racing: Task;

  constructor(
    readonly whole: Task,
    readonly fuels: readonly Slot[] = [],
    timed = slice(whole),
    /** Those of the fuels that a win needs to run down. */
    private readonly awaited: readonly Slot[] = [],
  ) {
    this.timed = timed;
    this.unhurried = unhurried(timed);
    this.calm = withFuelStill(this.unhurried, fuels, awaited);
    this.racing = withFuelStill(timed, fuels, awaited);
  }

  withStill(fuel: Slot, isAwaited = false): Versions {
    return new Versions(
      this.whole,
      [...this.fuels, fuel],
      this.timed,
      isAwaited ? [...this.awaited, fuel] : this.awaited,
    );
  }
}
