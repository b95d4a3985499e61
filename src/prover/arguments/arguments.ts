/** Settles a story move by move, at a cost that goes by its rules and not by its states. docs/prover.md has the reasoning. */

import { PLAYER } from "../../story/form.ts";
import { attempt, type Budget, OverBudget } from "../budget.ts";
import { type Stages as Clock, fastForwarded } from "../clocks/fast-forward.ts";
import { plan } from "../planner/plan.ts";
import { simplified } from "../task/domains.ts";
import { startsOf, statesAlong } from "../task/play.ts";
import { slice } from "../task/slice.ts";
import type { Move, Operator, State, Step, Task, Term } from "../task/task.ts";
import { writersOf } from "../task/writing.ts";
import { notComingRound, withBackgroundApart } from "./background.ts";
import { type Case, type Change, changesOf } from "./cases.ts";
import { Ledger } from "./ledger.ts";
import { Load } from "./load.ts";
import { Model } from "./model.ts";
import { Scales } from "./scales.ts";
import { Stages, type Suspect } from "./stages.ts";
import { casesOf } from "./undoing.ts";

export interface Doubts {
  /** Lasting moves that may be fatal. */
  cases: Map<Case, Suspect | undefined>;
  /** Operators that the arguments could not take in. */
  unsorted: Operator[];
  /** An operator that the carry limit may get in the way of. */
  hindered: Operator | null;
}

export class Arguments {
  readonly model: Model;
  readonly cases: Case[] = [];
  readonly changes: Change[];
  readonly #clocks: Clock[];
  readonly #unsorted: Operator[] = [];

  /** The task's losing timers must be standing still. */
  constructor(
    private readonly task: Task,
    private readonly budget: Budget,
  ) {
    const forwarded = fastForwarded(simplified(slice({ ...task, carryLimit: null })));
    this.#clocks = forwarded.clocks;
    const model = modelOf(forwarded.task, budget);
    this.model = model;
    const scales = new Scales(model);
    for (const operator of model.task.operators) {
      const cases = model.reach.mayApply(operator) ? attempt(() => casesOf(model, scales, operator)) : [];
      budget.check();
      if (cases instanceof OverBudget || this.#rewindsClock(operator)) this.#unsorted.push(operator);
      else this.cases.push(...cases);
    }
    this.changes = changesOf(model, this.cases);
    scales.weigh(this.changes, this.cases);
  }

  /** The lasting moves that are not plain progress. */
  get risks(): Case[] {
    return this.changes.flatMap(({ weight, cases }) => (weight === "progress" ? [] : cases));
  }

  /** What is left unproved, given the cases that are known to be fatal at times. */
  doubts(isListed: (each: Case) => boolean): Doubts {
    const { model, task } = this;
    const allows = this.#clocks.length > 0 ? this.#isInPlayersHands : undefined;
    for (;;) {
      const ledger = new Ledger(model, this.changes);
      const stages = new Stages(model, ledger, { isListed, allows });
      for (const change of stages.optional) change.weight = "choice";
      if (stages.optional.size > 0) continue;
      const load = task.carryLimit === null ? null : new Load(this.#withEveryThing(), task.carryLimit);
      return {
        cases: new Map(
          [...stages.doubts].flatMap(([each, suspect]) => (each && !isListed(each) ? [[each, suspect]] : [])),
        ),
        unsorted: this.#unsorted,
        hindered: load?.hindered(model, this.cases, ledger, stages.all) ?? null,
      };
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

  #withEveryThing(): Model {
    const { task, budget } = this;
    const terms = task.things.flatMap((holding, thing): Term[] =>
      holding ? [{ op: "within", thing, holder: PLAYER }] : [],
    );
    const whole = fastForwarded(simplified(slice({ ...task, carryLimit: null }, { terms }))).task;
    return new Model(whole, startsOf(whole), startsOf(whole), budget);
  }
}

/** With as much as can be of the passing of time set apart. */
function modelOf(fused: Task, budget: Budget): Model {
  const starts = startsOf(fused);
  const win = plan(fused, starts[0], "win", { luck: "best", budget: budget.share(0.3) });
  const known = [...starts, ...(typeof win === "string" ? [] : statesAlong(fused, starts[0], win).slice(1, -1))];
  for (const kept = new Set<Step>(); ; ) {
    const { task, processes } = withBackgroundApart(fused, kept);
    const model = new Model(task, starts, known, budget);
    const lasting = notComingRound(model, processes);
    if (lasting.length === 0) return model;
    for (const { steps } of lasting) kept.add(steps[0]);
  }
}
