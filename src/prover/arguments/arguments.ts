/** Settles a story move by move, at a cost that goes by its rules and not by its states. docs/prover.md has the reasoning. */

import { append } from "../../core/collections.ts";
import { HERE } from "../../story/form.ts";
import { type Budget, OverBudget } from "../budget.ts";
import { type Act, actsOf } from "../clocks/acts.ts";
import { type Clock, fastForwarded } from "../clocks/fast-forward.ts";
import { plan } from "../planner/plan.ts";
import { leanest } from "../task/leanest.ts";
import { isLimited } from "../task/limits.ts";
import { startsOf, statesAlong } from "../task/play.ts";
import { type Played, retraced } from "../task/retracing.ts";
import type { Move, Operator, State, Step, Task } from "../task/task.ts";
import { writersOf, writtenBy } from "../task/writing.ts";
import { notComingRound, withBackgroundApart } from "./background.ts";
import { withEveryThing } from "./cargo.ts";
import { type Case, type Change, changesOf, isAstray } from "./cases.ts";
import { Ledger } from "./ledger.ts";
import { Load } from "./load.ts";
import { Model } from "./model.ts";
import { Scales } from "./scales.ts";
import { type Rules, type Stage, Stages, type Suspect } from "./stages.ts";
import { Sorter } from "./undoing.ts";

export interface Doubts {
  /** Lasting moves that may be fatal, each with a state to suspect if one is known. */
  cases: Map<Case, Suspect | undefined>;
  /** Something is unproved for which no move is to blame. */
  hasGap: boolean;
  /** Finds an operator that the carry limit may get in the way of. */
  hindered(): Operator | null;
}

export class Arguments {
  readonly model: Model;
  cases: Case[] = [];
  changes: Change[] = [];
  /** Operators that the arguments could not take in. */
  readonly unsorted: Operator[];
  /** Cases that are seen to be fatal at times, and so are not worth weighing. */
  readonly fatal = new Set<Case>();
  /** The operators that name few things come first. */
  readonly #order: Operator[];
  readonly #clocks: Clock[];
  readonly #scales: Scales;
  readonly #wins = new Map<string, Move[]>();
  #load?: Load;

  /** The task's losing timers must be standing still. Unless it `isPatient`, it throws OverBudget at the first hard operator. */
  constructor(
    private readonly task: Task,
    played: Played,
    private readonly budget: Budget,
    isPatient: boolean,
  ) {
    const forwarded = fastForwarded(leanest(task, budget), "dead ends");
    this.#clocks = forwarded.clocks;
    const { model, win } = modelOf(forwarded.task, played, budget);
    if (win && this.#clocks.length === 0) this.#wins.set(model.openings[0].join(), win);
    this.model = model;
    this.#scales = new Scales(model);
    const sorter = new Sorter(model, this.#scales);
    // One operator that is hard to undo must not use up the time of all the others.
    const sorting = budget.share(0.7);
    const possible = model.task.operators.filter((each) => model.reach.mayApply(each));
    this.#order = possible.sort((a, b) => a.sight.length - b.sight.length);
    const isSorted = (operator: Operator): boolean => {
      const cases = model.within(sorting.share(0.4), () =>
        this.#rewindsClock(operator) ? null : sorter.casesOf(operator),
      );
      if (!cases && !isPatient) throw new OverBudget("time");
      if (cases) sorter.note(operator, cases);
      this.cases.push(...(cases ?? []));
      return cases !== null;
    };
    // An operator may have run out of time in learning what a second try then knows.
    const late = this.#order.filter((operator) => !isSorted(operator));
    this.#order = [...this.#order.filter((operator) => !late.includes(operator)), ...late];
    this.unsorted = late.filter((operator) => !isSorted(operator));
  }

  /** Sorts the states of these cases again, with more effort. False if no more can be made. */
  reconsider(doubtful: readonly Case[], budget: Budget): boolean {
    const { model } = this;
    const untried = new Set(doubtful.filter(({ effort }) => effort !== "thorough"));
    if (untried.size === 0) return false;
    const [byRoom, thorough] = (["by room", "thorough"] as const).map(
      (effort) => new Sorter(model, this.#scales, effort),
    );
    const finer = (each: Case): Case[] => {
      const isByRoom = each.effort === "brief" && isAstray(model, each.residue) && !each.residue.has(HERE);
      const found = model.within(budget.share(0.5), () =>
        (isByRoom ? byRoom : thorough).casesOf(each.operator, each.where),
      );
      return found ?? [{ ...each, effort: "thorough" }];
    };
    const byOperator = new Map<Operator, Case[]>();
    for (const each of this.cases) append(byOperator, each.operator, each);
    // In the same order as before, so that no two operators are each undone by way of the other.
    this.cases = this.#order.flatMap((operator) => {
      const cases = (byOperator.get(operator) ?? []).flatMap((each) => (untried.has(each) ? finer(each) : each));
      if (!this.unsorted.includes(operator)) for (const sorter of [byRoom, thorough]) sorter.note(operator, cases);
      return cases;
    });
    this.weigh();
    return true;
  }

  weigh(): void {
    const changes = changesOf(this.model, this.cases);
    this.#scales.weigh(
      changes.filter(({ cases }) => !cases.some((each) => this.fatal.has(each))),
      this.cases,
    );
    this.changes = changes;
  }

  /** States in which it seems to matter whether the move has been made. */
  frictionsOf(each: Case): readonly State[] {
    return this.#scales.frictions.get(each) ?? [];
  }

  /** The lasting moves that are not plain progress. */
  get risks(): Case[] {
    return this.changes.flatMap(({ weight, cases }) => (weight === "progress" ? [] : cases));
  }

  /** Leaving out the cases that the next command takes back, or would if nothing had first to be picked up. */
  get slowActs(): Act[] {
    const isUndoneIn = ({ undo, residue }: Case, most: number): boolean =>
      residue.size === 0 && undo.filter((move) => writtenBy(move.operator.steps).size > 0).length <= most;
    const quick = new Set(this.cases.filter((each) => isUndoneIn(each, 1)).map(({ operator }) => operator));
    return this.cases
      .filter((each) => !quick.has(each.operator) || !isUndoneIn(each, 1 + each.operator.sight.length))
      .flatMap(({ example, played }) => actsOf(this.model.task, example.state, played[0]));
  }

  /** What is left unproved, given the cases that are known to be fatal at times. */
  doubts(known: Pick<Rules, "isListed" | "isLost">): Doubts {
    const { model, task } = this;
    const allows = this.#clocks.length > 0 ? this.#isInPlayersHands : undefined;
    for (;;) {
      model.budget.check();
      const ledger = new Ledger(model, this.changes, this.#scales.isKept);
      const learnt = model.invariants.entangling().length;
      const stages = new Stages(model, ledger, { ...known, allows, wins: this.#wins });
      // An invariant that was learnt on the way may rule out a stage that was made up before it, or be broken by one.
      const isSpurious = ({ state }: Stage): boolean => model.invariants.brokenBy(state, model.slots) !== undefined;
      if (stages.optional.length > 0) this.#scales.weighAsChoices(stages.optional);
      const hasLearnt = stages.all.some(({ from }) => from) && model.invariants.entangling().length > learnt;
      if (stages.optional.length > 0 || hasLearnt || stages.all.some(isSpurious)) continue;
      const hindered = (): Operator | null => {
        if (!isLimited(task)) return null;
        this.#load ??= new Load(withEveryThing(task, this.budget), task);
        const detours = [...this.#scales.detours, ...stages.routines];
        return this.#load.hindered({ model, cases: this.cases, ledger, stages: stages.all, detours });
      };
      return { cases: stages.doubts, hasGap: stages.hasGap, hindered };
    }
  }

  /** A player can wait for a long count to move on, but can't have it do so with any other move. */
  readonly #isInPlayersHands = (before: State, after: State, { operator }: Move): boolean =>
    operator === this.model.waiting ||
    this.#clocks.every(({ slot, long }) => before[slot] === after[slot] || !long.has(before[slot]));

  /** A count that can be wound back could run out again and again, in the middle of every plan. */
  #rewindsClock(operator: Operator): boolean {
    const { model } = this;
    return this.#clocks.some(({ slot, way }) => {
      if (!writersOf(model.task).get(slot)?.includes(operator)) return false;
      const { world, goesOn } = model.turnOf(operator);
      const change = world.values.combined(world.get(slot), model.worldIn(operator.room).get(slot), (a, b) =>
        Math.sign(a - b),
      );
      return model.invariants.firmExample(model.bdd.and(goesOn, world.values.is(change, -way)), operator) !== null;
    });
  }
}

/** With as much as can be of the passing of time set apart, and the story's win as it goes then, if it still does. */
function modelOf(fused: Task, played: Played, budget: Budget): { model: Model; win: Move[] | null } {
  const starts = startsOf(fused);
  const win =
    retraced(fused, starts[0], played) ?? plan(fused, starts[0], "win", { luck: "best", budget: budget.share(0.3) });
  const moves = typeof win === "string" ? [] : win;
  const states = statesAlong(fused, starts[0], moves);
  for (const kept = new Set<Step>(); ; ) {
    const { task, processes } = withBackgroundApart(fused, kept);
    const model = new Model(task, starts, [...starts, ...states.slice(1, -1)], budget);
    const lasting = model.within(budget.share(0.15), () => notComingRound(model, processes)) ?? processes;
    if (lasting.length === 0) return { model, win: retraced(task, starts[0], { moves, states }, processes) };
    for (const { steps } of lasting) kept.add(steps[0]);
  }
}
