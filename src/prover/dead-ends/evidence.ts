/** What a report rests on: that a move is fatal under the story's real rules, and a play that shows it. */

import { HERE } from "../../story/form.ts";
import type { Budget } from "../budget.ts";
import { isDead } from "../counting/dead.ts";
import { plan } from "../planner/plan.ts";
import { relaxationOf } from "../relaxation/relaxation.ts";
import type { DeadEnd } from "../report/types.ts";
import { changingIn, counterpart, steeredIn } from "../task/play.ts";
import { conditionOf } from "../task/reading.ts";
import type { Move, State, Task } from "../task/task.ts";
import { all, isAsIn } from "../task/terms.ts";
import { writtenBy } from "../task/writing.ts";
import type { Beginning, Seeds } from "./seeds.ts";

export interface Witness {
  /** The key of the cause without which the game could still be won. */
  culprit: string;
  /** True is proved, and undefined is not known. */
  isLost(state: State): boolean | undefined;
  /** Whether it could be won, with hands and fuel enough. */
  isLive(state: State): boolean;
}

interface Play {
  beginning: Beginning;
  moves: readonly Move[];
}

const [SEEDS_BEFORE_PLANNING, SEEDS_TO_PLAN_FOR] = [60, 4];
export const SECONDS_TO_JUDGE = 5;
const SECONDS_TO_DOUBT = 0.5;

export class Evidence {
  /** `judge` is the version in which nothing is to win. */
  constructor(
    private readonly judge: Task,
    private readonly seeds: Seeds,
    private readonly budget: Budget,
    private readonly witness?: Witness,
  ) {}

  isFatal(before: State, end: State): boolean {
    const { judge, witness } = this;
    const isDeadIn = (seconds: number, state: State): boolean | undefined =>
      isDead(judge, state, this.budget.share(0.2, seconds));
    const isLost = !relaxationOf(judge).reach(end).canWin || (witness?.isLost(end) ?? isDeadIn(SECONDS_TO_JUDGE, end));
    if (!isLost) return false;
    // To plan a whole win again can take longer than all the rest, and would only confirm which move is to blame.
    return witness?.isLive(before) ? !isDeadIn(SECONDS_TO_DOUBT, before) : isDeadIn(SECONDS_TO_JUDGE, before) === false;
  }

  /** The route under a seed that gives its luck, or failing that, luck as bad. */
  played(states: readonly State[], moves: readonly Move[]): Pick<DeadEnd, "commands" | "seed" | "rooms"> {
    const { judge, seeds, budget } = this;
    const slots = [...changingIn(judge), ...writtenBy(judge.intro)];
    const endsAlike = (beginning: Beginning): boolean => {
      const positions = seeds.play(beginning, moves);
      const isAlike = (at: number): boolean =>
        slots.every((slot) => positions?.at(at)?.state[slot] === states.at(at)?.[slot]);
      return positions?.at(-1)?.status === "playing" && isAlike(-1) && isAlike(-2);
    };
    const replayed = (most?: number): Play | undefined => {
      for (const beginning of seeds.beginnings(budget, most)) if (endsAlike(beginning)) return { beginning, moves };
      return undefined;
    };
    const found = replayed(SEEDS_BEFORE_PLANNING) ?? this.#replanned(states, moves) ?? replayed();
    const passed = found ? (seeds.play(found.beginning, found.moves) ?? []).map(({ state }) => state) : states;
    return {
      commands: found ? seeds.linesOf(found.beginning, found.moves) : moves.map(({ operator }) => operator.line),
      seed: found?.beginning.seed ?? null,
      rooms: [...new Set(passed.map((state) => judge.story.entities[state[HERE]].id))],
    };
  }

  /** A long route needs too much luck to replay, where someone wanders. Another is planned to the same move. */
  #replanned(states: readonly State[], moves: readonly Move[]): Play | undefined {
    const { judge, seeds, budget } = this;
    const last = moves.at(-1);
    const operator = last && counterpart(seeds.task, last.operator);
    if (!last || !operator) return undefined;
    const before = states[states.length - 2];
    const holds = all([conditionOf(operator), isAsIn(before, [HERE, ...steeredIn(judge)])]);
    for (const beginning of seeds.beginnings(budget, SEEDS_TO_PLAN_FOR)) {
      const way = plan(
        seeds.task,
        beginning.state,
        { holds },
        { luck: beginning, budget: budget.share(0.05, 1), maxStates: 2000 },
      );
      const positions = typeof way === "string" ? null : seeds.play(beginning, [...way, last]);
      const [earlier, end] = positions?.slice(-2) ?? [];
      if (end?.status === "playing" && this.isFatal(earlier.state, end.state))
        return { beginning, moves: [...(way as Move[]), last] };
    }
    return undefined;
  }
}
