/** Finds a real play for a move that the sets say is fatal, and reports it. */

import { spreadOver } from "../../core/collections.ts";
import { HERE } from "../../story/form.ts";
import type { Budget } from "../budget.ts";
import { fuelsOf } from "../clocks/timers.ts";
import type { Brief } from "../dead-ends/brief.ts";
import type { Witness } from "../dead-ends/evidence.ts";
import { plan, shortenedFor } from "../planner/plan.ts";
import { type Aim, byWaypoints } from "../planner/waypoints.ts";
import { isHopeless, isLostIn } from "../sets/hopeless.ts";
import { movesThrough } from "../sets/sweeping.ts";
import { changingIn, counterpart, movesIn, playableIn, statesAlong, steeredIn } from "../task/play.ts";
import { conditionOf } from "../task/reading.ts";
import type { Move, Route, State } from "../task/task.ts";
import { all, isAsIn } from "../task/terms.ts";
import type { Instance, Instances } from "./instances.ts";

const POINTS_ALONG_THE_WIN = 16;
const SECONDS_TO_REALISE = 4;

export class Showing {
  /** It `isSure` if the sets are just those of real play, so that what they say needs no second look. */
  constructor(
    private readonly instances: Instances,
    private readonly brief: Brief,
    private readonly isSure: boolean,
    private readonly budget: Budget,
  ) {}

  /** By the way on which the sets came to the state. */
  byTracing(instance: Instance): boolean {
    const { reachable } = this.instances;
    const { task } = reachable.space;
    const { timed } = this.brief.versions;
    const traced = reachable.statesTo(instance.before);
    const [start] = traced;
    const goal = { holds: conditionOf(instance.move.operator), accepts: this.#isLike(instance) };
    const short = shortenedFor(task, start, movesThrough(reachable.space, traced), goal, this.budget.share(0.3, 2));
    const meant = statesAlong(task, start, short);
    const real = playableIn(timed, { start, moves: short });
    const way =
      real && goal.accepts(statesAlong(timed, start, real)[real.length])
        ? real
        : this.#realised(goal.accepts(meant[short.length]) ? meant : traced, goal);
    if (!way) return false;
    const route = { start, moves: [...way, instance.move] };
    const isSure = this.isSure && this.#endsFatally(route);
    return this.brief.findings.report(route, { isSure, witness: this.#witnessTo(instance) });
  }

  /** For states that were reached with more hands or time than a player has. */
  #realised(states: readonly State[], goal: Aim): Move[] | undefined {
    const { task, bystanders } = this.instances.reachable.space;
    const { timed } = this.brief.versions;
    const budget = this.budget.share(0.3, SECONDS_TO_REALISE);
    const slots = changingIn(task).filter((slot) => !bystanders.includes(slot));
    const way = byWaypoints(timed, states, slots, goal, budget);
    return way && shortenedFor(timed, states[0], way, goal, this.budget.share(0.1, 1));
  }

  /** By straying from the win where it comes nearest to such a state. */
  byPlanning(instance: Instance, tries: number): boolean {
    const { space, dead } = this.instances.reachable;
    const { versions, win, findings } = this.brief;
    const { move, among, where } = instance;
    const task = versions.unhurried;
    const [operator, played] = [counterpart(task, move.operator), movesIn(task, win)];
    if (!operator) return false;
    const along = statesAlong(task, win.start, played).slice(0, -1);
    const points = spreadOver([...along.keys()], POINTS_ALONG_THE_WIN);
    const departures = points.flatMap((at) => {
      const target = this.instances.reachable.example(among, move.operator, dead, where, along[at])?.before;
      const differing = changingIn(space.task).filter((slot) => slot === HERE || target?.[slot] !== along[at][slot]);
      return target ? { at, target, differing } : [];
    });
    const accepts = this.#isLike(instance);
    const nearest = departures.sort((a, b) => a.differing.length - b.differing.length).slice(0, tries);
    return nearest.some(({ at, target, differing }) => {
      const wanted = differing.filter((slot) => steeredIn(space.task).includes(slot) || slot === HERE);
      const holds = all([conditionOf(operator), isAsIn(target, wanted)]);
      const budget = this.budget.share(0.1, 2);
      const way = plan(task, along[at], { holds, accepts }, { luck: "best", budget, maxStates: 1000 });
      if (typeof way === "string") return false;
      // The sets don't see a fuel that stands still, and would have the route do without what spares it.
      const end = statesAlong(task, along[at], way)[way.length];
      const isFuelled = (state: State): boolean =>
        [...fuelsOf(task)].every(
          ([fuel, sign]) => !versions.fuels.includes(fuel) || sign * (state[fuel] - end[fuel]) <= 0,
        );
      const goal = { holds: conditionOf(operator), accepts: (state: State) => isFuelled(state) && accepts(state) };
      const short = shortenedFor(task, win.start, [...played.slice(0, at), ...way], goal, this.budget.share(0.1, 1));
      return findings.report(
        { start: win.start, moves: [...short, { operator, draws: move.draws }] },
        { witness: this.#witnessTo(instance) },
      );
    });
  }

  /** The sets leave out draws that only matter to a losing timer, so the same luck may lead elsewhere in real play. */
  #endsFatally(route: Route): boolean {
    const { space, live, dead } = this.instances.reachable;
    const { timed } = this.brief.versions;
    const moves = playableIn(timed, route);
    if (!moves) return false;
    const [before, end] = statesAlong(timed, route.start, moves).slice(-2);
    return space.has(live, before) && space.has(dead, end);
  }

  #isLike(instance: Instance): (state: State) => boolean {
    const isLike = this.instances.isLike(instance);
    return (state) => isLike(this.#stilled(state));
  }

  /** With each fuel that stands still in the sets as it may have been before it ran down. */
  #stilled(state: State): State {
    const { task } = this.instances.reachable.space;
    const { fuels, unhurried } = this.brief.versions;
    return fuels.reduce((stilled, fuel) => {
      const way = fuelsOf(unhurried).get(fuel) as number;
      const fuller = (task.domains[fuel] ?? []).filter((value) => way * (value - state[fuel]) <= 0);
      return stilled.with(fuel, fuller.at(way < 0 ? 0 : -1) ?? state[fuel]);
    }, state);
  }

  #witnessTo({ culprit }: Instance): Witness {
    const { space, live, liberties } = this.instances.reachable;
    const { versions, alongWin } = this.brief;
    return {
      culprit: culprit.key,
      isLost: (state) => {
        // With no fuel standing still, the sets' own task can do all that the story can, and it counts turns exactly.
        if (versions.fuels.length === 0 && space.canHold(state)) return isLostIn(space, state, liberties, live);
        return isHopeless(versions.unhurried, state, alongWin, this.budget.share(0.3)) || undefined;
      },
      isLive: (state) => space.canHold(state, versions.fuels) && space.has(live, this.#stilled(state)),
    };
  }
}
