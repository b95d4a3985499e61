import type { Chooser } from "../../core/chance.ts";
import type { Status } from "../../core/game.ts";
import { OverBudget } from "../budget.ts";
import type { Runner } from "./runner.ts";
import type { State, Step } from "./task.ts";

/** Rules that draw lots and run each other can give one turn more outcomes than could ever be tried. */
const MAX_OUTCOMES = 20_000;

/** Draws as it is told, and takes the first branch once it has been told no more. */
export class Rigged implements Chooser {
  /** How many branches there were at each draw. */
  readonly widths: number[] = [];

  constructor(private readonly draws: readonly number[]) {}

  choose(weights: readonly number[]): number {
    return Math.min(this.draws[this.widths.push(weights.length) - 1] ?? 0, weights.length - 1);
  }
}

/** Shows `visit` the state after the steps, once for each way in which chance can fall, and puts it back. */
export function forEachOutcome(
  runner: Runner,
  steps: readonly Step[],
  state: State,
  visit: (status: Status, draws: readonly number[]) => void,
): void {
  let planned: number[] = [];
  for (let count = 0; count < MAX_OUTCOMES; count++) {
    const luck = new Rigged(planned);
    const status = runner.run(steps, state, luck);
    const draws = luck.widths.map((_, at) => planned[at] ?? 0);
    visit(status, draws);
    runner.undo(state);
    const last = draws.findLastIndex((drawn, at) => drawn + 1 < luck.widths[at]);
    if (last < 0) return;
    planned = [...draws.slice(0, last), draws[last] + 1];
  }
  throw new OverBudget("memory");
}
