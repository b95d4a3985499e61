import { attempt, type Budget } from "../budget.ts";
import { fastForwarded } from "../clocks/fast-forward.ts";
import type { Goal } from "../planner/plan.ts";
import { simplified } from "../task/domains.ts";
import { isLimited, withoutLimits } from "../task/limits.ts";
import { startsOf } from "../task/play.ts";
import { slice } from "../task/slice.ts";
import { perTask, revised } from "../task/steps.ts";
import type { State, Step, Task } from "../task/task.ts";
import { PASSING } from "../task/waiting.ts";
import { EMPTY, type Tree } from "./forest.ts";
import { fullHandsIn } from "./full-hands.ts";
import { orderOf } from "./order.ts";
import { type Relation, staying } from "./rewrites.ts";
import { Space } from "./space.ts";
import { sweepsFrom } from "./sweeping.ts";

const FEW_STEPS = 500_000;

/** There is no limit on what is carried, and chance says how fast a long count runs. */
const loosened = perTask((task) => fastForwarded(simplified(slice(withoutLimits(task)))));
const spaces = new WeakMap<Task, Space>();

/** True if a search of all that the state leads to meets no win. The states along some win help to order the sets. */
export function isHopeless(real: Task, state: State, alongWin: readonly State[], budget: Budget): boolean {
  const { task, clocks } = loosened(real);
  const start = clocks.reduce((each, { slot, stageOf }) => each.with(slot, stageOf(each[slot])), state);
  const search = (): boolean => {
    const space = spaces.get(task) ?? new Space(task, orderOf(task, alongWin), budget);
    spaces.set(task, space);
    space.bdd.budget = budget;
    return isLostIn(space, start) === true;
  };
  return attempt(search) === true;
}

/** True if no play meets the goal. That is searched for as the win of a story which has no other end. */
export function isOutOfReach(
  task: Task,
  goal: Exclude<Goal, "win">,
  alongWin: readonly State[],
  budget: Budget,
): boolean {
  const won: Step = { do: "end", status: "won" };
  const step = (each: Step): Step[] => {
    if (each.do === "mark") return "site" in goal && each.site === goal.site ? [won] : [];
    return each.do === "end" ? [] : [each];
  };
  const endless = revised(task, { step, keepsDraws: false });
  const claims = "holds" in goal ? [{ ...PASSING, guard: goal.holds, steps: [won] }] : [];
  const aimed = { ...endless, operators: [...endless.operators, ...claims] };
  return startsOf(task).every((start) => isHopeless(aimed, start, alongWin, budget));
}

/**
 * Whether nothing wins from the state, under whatever limit the space has left out. Undefined is not known. The `liberties`
 * keep the way out simple, and a win that they lead to is then followed back without them. The `live` states are known to win.
 */
export function isLostIn(
  space: Space,
  start: State,
  liberties: readonly Relation[] = [],
  live: Tree = EMPTY,
): boolean | undefined {
  // A count that has nearly run out leaves few states, unless it is wound back.
  const briefly = liberties.length > 0 ? attempt(() => space.inSteps(FEW_STEPS, () => isLostIn(space, start))) : null;
  if (typeof briefly === "boolean") return briefly;
  // The way that a rule goes with full hands may be the one that wins.
  const full = isLimited(space.task) ? { oddities: [], wins: [] } : fullHandsIn(space);
  if (!full) return undefined;
  const { forest, backward } = space;
  const odd = full.oddities.map(({ way, where }) => space.moveOf(way, where, "full"));
  for (const { reached, moves, won } of sweepsFrom(space, start, { moves: odd, wins: full.wins }, liberties)) {
    if (liberties.length === 0) return false;
    const goals = forest.union(won, forest.shared(reached.tree, live));
    if (space.has(backward.from(goals, staying(), moves, reached.tree), start)) return false;
  }
  return true;
}
