/** Finds a win, and a walkthrough that a real game plays. */

import { StoryGame } from "../../engine/story-game.ts";
import type { Story } from "../../story/form.ts";
import type { Budget } from "../budget.ts";
import { fuelsOf, losingTimers, wouldLose } from "../clocks/timers.ts";
import { isSurelyDead } from "../counting/dead.ts";
import { isShutOut } from "../counting/phases.ts";
import type { Seeds } from "../dead-ends/seeds.ts";
import { fairly } from "../planner/fair-play.ts";
import { stateOf } from "../planner/lines.ts";
import type { KnownWin } from "../planner/route.ts";
import { type Solution, solve } from "../planner/solve.ts";
import { type Quest, winFrom } from "../planner/winning.ts";
import { startsOf } from "../task/play.ts";
import { type Played, retraced } from "../task/retracing.ts";
import { slice } from "../task/slice.ts";
import type { Route, Task } from "../task/task.ts";
import { variableInWords } from "../words/values.ts";
import type { Proof } from "./types.ts";

export interface Walkthrough {
  seed: number;
  lines: string[];
  /** For the author. */
  notes: string[];
  played?: Played;
}

/** A story is solved only once for each seed. */
export class Solutions {
  readonly #bySeed = new Map<number, Solution>();

  constructor(
    private readonly story: Story,
    readonly knownWins: Iterable<KnownWin>,
  ) {}

  under(seed: number, budget: Budget): Solution {
    const { story, knownWins } = this;
    if (!this.#bySeed.has(seed)) this.#bySeed.set(seed, solve(story, seed, budget, { knownWins }));
    return this.#bySeed.get(seed) as Solution;
  }
}

const SEEDS_TO_PLAN_FOR = 4;

export interface Leads {
  /** A win under some seed. It spares a search, if it can be retraced. */
  solved?: () => Played | undefined;
  leads?: Quest["leads"];
}

/** With the best luck, and any guess at a secret. "none" is proved. */
export function winOf(
  task: Task,
  budget: Budget,
  { solved, leads = () => [] }: Leads = {},
): Route | "none" | "undecided" {
  let verdict: "none" | "undecided" = "none";
  for (const [at, start] of startsOf(task).entries()) {
    const share = 1 / Math.min(4, startsOf(task).length - at);
    if (isShutOut(task, start, budget.share(0.1 * share))) continue;
    const played = solved?.();
    const moves =
      (played && retraced(task, start, played)) ||
      winFrom(task, start, {
        luck: "best",
        budget: budget.share(share),
        leads,
        isHopeless: (time) => isSurelyDead(task, start, time),
      });
    if (typeof moves !== "string") return { start, moves };
    if (moves === "undecided") verdict = moves;
  }
  return verdict;
}

/** It types no secret before it is known. "guess" if every win does, and null if no seed was found to give one. */
export function walkthroughOf(
  whole: Task,
  seeds: Seeds,
  solutions: Solutions,
  budget: Budget,
): Walkthrough | "guess" | null {
  const { story } = whole;
  const [first, ...others] = [...seeds.beginnings(budget, SEEDS_TO_PLAN_FOR)].map(({ seed }) => seed);
  function* seedsToTry(): Generator<number> {
    if (first !== undefined) yield first;
    for (const { seed } of solutions.knownWins) yield seed;
    yield* others;
  }
  for (const seed of seedsToTry()) {
    const { lines, notes, played } = solutions.under(seed, budget.share(seed === first ? 0.6 : 0.3));
    if (lines) return { seed, lines, notes: notes.filter((note) => !note.includes("--seed")), played };
  }
  const lucky = winOf(slice(fairly(whole)), budget.share(0.5));
  for (const beginning of seeds.beginnings(budget)) {
    const moves = beginning.status === "won" ? [] : typeof lucky === "string" ? null : lucky.moves;
    if (moves && seeds.play(beginning, moves)?.at(-1)?.status === "won") {
      return { seed: beginning.seed, lines: seeds.linesOf(beginning, moves), notes: [] };
    }
  }
  return lucky === "none" && story.secrets.length > 0 ? "guess" : null;
}

/** Types a walkthrough into a real game. Tells its score, and how near each clock came to running out. */
export function watch(
  story: Story,
  task: Task,
  { seed, lines }: Walkthrough,
  fuels: readonly string[],
): { score: number; timers: Proof["timers"] } {
  const game = new StoryGame(story);
  const { values } = game.machine.world;
  const spare = new Map<string, number>();
  const note = (id: string, turns: number): void => void spare.set(id, Math.min(spare.get(id) ?? turns, turns));
  game.start(seed);
  for (const line of ["", ...lines]) {
    if (line !== "") game.command(line);
    for (const timer of losingTimers(task))
      if (wouldLose(task, timer, stateOf(task, game))) note(timer.id, values[timer.left] - 1);
    for (const [slot, way] of fuelsOf(task)) {
      const { min, max } = story.variables[slot];
      if (fuels.includes(variableInWords(story, slot)))
        note(variableInWords(story, slot), way < 0 ? values[slot] - min : max - values[slot]);
    }
  }
  return { score: game.machine.world.score, timers: [...spare].map(([id, turnsToSpare]) => ({ id, turnsToSpare })) };
}
