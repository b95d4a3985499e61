/** Settles a story move by move, at a cost that goes by its rules and not by its states. docs/prover.md has the reasoning. */

import { HERE, PLAYER } from "../../story/form.ts";
import type { Budget } from "../budget.ts";
import { type Stages as Clock, fastForwarded } from "../clocks/fast-forward.ts";
import { plan } from "../planner/plan.ts";
import { NEARBY } from "../symbolic/encoding.ts";
import { simplified } from "../task/domains.ts";
import { withAlikeValuesMerged } from "../task/merging.ts";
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
import { Sorter } from "./undoing.ts";

export interface Doubts {
  /** Lasting moves that may be fatal, each with a state to suspect if one is known. */
  cases: Map<Case, Suspect | undefined>;
  /** Finds an operator that the carry limit may get in the way of. */
  hindered(): Operator | null;
}

export class Arguments {
  readonly model: Model;
  cases: Case[] = [];
  changes: Change[] = [];
  /** Operators that the arguments could not take in. */
  readonly unsorted: Operator[] = [];
  readonly #clocks: Clock[];
  readonly #scales: Scales;
  #load?: Load;

  /** The task's losing timers must be standing still. */
  constructor(
    private readonly task: Task,
    private readonly budget: Budget,
  ) {
    const forwarded = fastForwarded(simplified(withAlikeValuesMerged(slice({ ...task, carryLimit: null }))));
    this.#clocks = forwarded.clocks;
    const model = modelOf(forwarded.task, budget);
    this.model = model;
    this.#scales = new Scales(model);
    const sorter = new Sorter(model, this.#scales);
    // One operator that is hard to undo must not use up the time of all the others.
    const sorting = budget.share(0.7);
    for (const operator of model.task.operators.filter((each) => model.reach.mayApply(each))) {
      const cases = model.within(sorting.share(0.4), () =>
        this.#rewindsClock(operator) ? null : sorter.casesOf(operator),
      );
      if (cases) this.cases.push(...cases);
      else this.unsorted.push(operator);
    }
    this.#weigh();
  }

  /** Sorts the states of these cases again, with more effort. False if no more can be made. */
  reconsider(cases: readonly Case[], budget: Budget): boolean {
    const { model } = this;
    const untried = cases.filter(({ effort }) => effort !== "thorough");
    for (const each of untried) {
      const isByRoom =
        each.effort === "brief" && [...each.residue.values()].includes(NEARBY) && !each.residue.has(HERE);
      const sorter = new Sorter(model, this.#scales, isByRoom ? "by room" : "thorough");
      const finer = model.within(budget.share(0.5), () => sorter.casesOf(each.operator, each.where));
      this.cases = [
        ...this.cases.filter((other) => other !== each),
        ...(finer ?? [{ ...each, effort: "thorough" as const }]),
      ];
    }
    if (untried.length > 0) this.#weigh();
    return untried.length > 0;
  }

  #weigh(): void {
    const changes = changesOf(this.model, this.cases);
    this.#scales.weigh(changes, this.cases);
    this.changes = changes;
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
      model.budget.check();
      const ledger = new Ledger(model, this.changes);
      const stages = new Stages(model, ledger, { isListed, allows });
      for (const change of stages.optional) change.weight = "choice";
      // An invariant that was learnt on the way may rule out a stage that was made up before it.
      const isSpurious = stages.all.some(({ state }) => model.invariants.brokenBy(state, model.slots) !== undefined);
      if (stages.optional.size > 0 || isSpurious) continue;
      if (this.#scales.relyOn(stages.relied)) {
        this.#weigh();
        continue;
      }
      const hindered = (): Operator | null => {
        if (task.carryLimit === null) return null;
        this.#load ??= new Load(this.#withEveryThing(), task.carryLimit);
        return this.#load.hindered(model, this.cases, ledger, stages.all);
      };
      const cases = [...stages.doubts].filter(
        (doubt): doubt is [Case, Suspect | undefined] => !!doubt[0] && !isListed(doubt[0]),
      );
      return { cases: new Map(cases), hindered };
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
