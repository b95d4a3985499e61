/** Settles each move of a task that can't be undone: as safe, as fatal, or else as open. */

import { attempt, type Budget } from "../budget.ts";
import { strands } from "../clocks/stranding.ts";
import { fuelsOf } from "../clocks/timers.ts";
import { plan } from "../planner/plan.ts";
import { breadthOf, NARROW, WIDE } from "../task/breadth.ts";
import { simplified } from "../task/domains.ts";
import { isLimited, withoutLimits } from "../task/limits.ts";
import { slice } from "../task/slice.ts";
import type { Brief } from "./brief.ts";
import { type Versions, withStill } from "./versions.ts";
import { type Settling, Ways } from "./ways.ts";

/** Neither the sets nor the arguments can tell whether they will get through, so each at first has only so many seconds. */
const [SECONDS_FOR_SETS, SECONDS_FOR_WIDE_SETS, SECONDS_TO_ARGUE] = [8, 2.5, 5];

/** Tries one way after another, from the cheapest, until one leaves no move open. */
export function settle(running: Brief, settling: Settling): void {
  const [{ findings }, { budget }] = [running, settling];
  const brief = { ...running, versions: withStrandingStill(running, budget.share(0.3)) };
  const { calm } = brief.versions;
  findings.pardon(brief.versions, budget.share(0.2));
  for (const operator of calm.operators) findings.leaveAllOpen(calm, operator);
  findings.leaveRestOpen();

  const { size } = findings.stranding;
  const isStrandedAnew = (): boolean => findings.stranding.size > size;
  for (const isSettled of turnsOf(brief, settling)) if (isSettled || isStrandedAnew()) break;
  if (!findings.isSettled && isStrandedAnew()) settle(brief, settling);
}

/** After each turn, whether no move is open. */
function* turnsOf(brief: Brief, settling: Settling): Generator<boolean> {
  const [{ versions, win, findings }, { budget, only }] = [brief, settling];
  const { calm } = versions;
  const ways = new Ways(brief, settling);
  const secondsAtFirst = budget.secondsLeft;
  const breadth = only ? Number.POSITIVE_INFINITY : breadthOf(simplified(slice(withoutLimits(calm))), win.moves);
  yield ways.byFewStates();
  if (breadth <= WIDE) yield ways.bySets(0.7, breadth <= NARROW ? SECONDS_FOR_SETS : SECONDS_FOR_WIDE_SETS);
  // In a story that is too much for them, the sets spend all their time on working out the moves.
  const areSetsLikely = ways.haveSetsFound("some");
  if (areSetsLikely) {
    yield ways.byArguments(0.3, SECONDS_TO_ARGUE);
    // A fatal move that is listed already spares the sets all the states that it leads to.
    yield ways.byStraying("thoroughly", Math.max(1, (secondsAtFirst - budget.secondsLeft) / 8));
    if (breadth > NARROW && !ways.haveSetsFound("simplest")) yield ways.byArguments(0.45);
    // If this fails, so would the search with locking. If it leaves the locking open, the arguments are the likelier to settle that.
    if (!ways.haveSetsFound("simplest")) yield ways.bySetsWithoutLocking(breadth > NARROW ? 0.6 : 0.35);
    if (ways.haveSetsFound("simplest")) yield ways.bySets(0.85);
    if (ways.haveSetsFound("all") && findings.isLimitOpen) yield ways.bySetsOf(calm, budget.share(0.4));
  }
  yield ways.byArguments(breadth <= NARROW || areSetsLikely ? 0.75 : 0.9);
  yield ways.byStraying("thoroughly", 10);
  yield ways.bySets(0.9);
  if (isLimited(calm)) yield ways.bySetsOf(calm, budget.share(0.8));
  if (breadthOf(calm) <= WIDE) yield ways.byEveryState();
}

/** Each fuel that can strand the player is reported once. The rest is proved with it standing still. */
function withStrandingStill(brief: Brief, budget: Budget): Versions {
  const { win, versions, findings } = brief;
  const running = [...fuelsOf(versions.calm).keys()].filter((fuel) => !versions.fuels.includes(fuel));
  const fuel =
    running.find((each) => findings.stranding.has(each)) ??
    running.find((each) => attempt(() => strands(brief, each, budget)) === true);
  if (fuel === undefined) return versions;
  const still = withStill(versions, fuel);
  const stillWin = plan(still.calm, win.start, "win", { luck: "best", budget: budget.share(0.5) });
  return withStrandingStill(
    { ...brief, versions: typeof stillWin === "string" ? withStill(versions, fuel, true) : still },
    budget,
  );
}
