/** Looks for a real play in which a move that could not be shown safe is fatal. */

import { HERE, NOWHERE, PLAYER, type Slot } from "../../story/form.ts";
import type { Case } from "../arguments/cases.ts";
import type { Model } from "../arguments/model.ts";
import type { Budget } from "../budget.ts";
import { isSurelyDead } from "../counting/dead.ts";
import { plan } from "../planner/plan.ts";
import { relaxationOf } from "../relaxation/relaxation.ts";
import { forEachOutcome } from "../task/luck.ts";
import { after, counterpart, startsOf, statesAlong } from "../task/play.ts";
import { conditionOf } from "../task/reading.ts";
import { runnerOf } from "../task/runner.ts";
import type { Move, Operator, State, Task } from "../task/task.ts";
import { all, isValue } from "../task/terms.ts";
import type { Findings } from "./findings.ts";

const REFERENCES = 6;
const MAX_REFINEMENTS = 3;

export class Hunt {
  /** `task` is where the plays are looked for: the model's, with the carry limit and the fuel running. */
  constructor(
    private readonly model: Model,
    private readonly task: Task,
    private readonly findings: Findings,
    private readonly isRace = false,
  ) {}

  /** Makes the move as early as it can be made, and at points along a win. */
  alongWin(each: Case, budget: Budget): boolean {
    return this.#examplesOf(each).some(({ state, move }, at) => this.from(state, move, budget, at === 0));
  }

  /** The same, with one thing put somewhere else or one flag set otherwise. */
  withOneSlip(each: Case, budget: Budget): boolean {
    const { bdd, invariants, slots } = this.model;
    const { operator, where } = each;
    for (const { state, move } of this.#examplesOf(each)) {
      for (const slot of slots) {
        for (const value of this.#slips(slot, state, move)) {
          budget.check();
          const set = bdd.and(where, this.model.worldIn(null).is(slot, value));
          const slipped = invariants.example(set, { room: operator.room, near: [state] });
          if (slipped && this.from(slipped.state, this.model.moveAt(slipped.point, operator, slipped.state), budget))
            return true;
        }
      }
    }
    return false;
  }

  /** If the move is fatal in a state of the model, plans a real way to a state like it. */
  from(state: State, move: Move, budget: Budget, mayCount = false): boolean {
    const { task, openings, slots } = this.model;
    const isLost = (some: State): boolean => !relaxationOf(task).reach(some).canWin;
    const isPlainlyFatal = (some: State): boolean => {
      if (!this.model.runner.applies(move.operator, some)) return false;
      const next = after(task, some, move);
      return next.status === "playing" && isLost(next.state) && !isLost(some);
    };
    const changed = slots.filter((slot) => slot !== HERE && state[slot] !== openings[0][slot]);
    if (isPlainlyFatal(state)) {
      let least = state;
      for (const slot of changed) {
        const simpler = least.with(slot, openings[0][slot]);
        if (!this.model.invariants.hasCircle(simpler) && isPlainlyFatal(simpler)) least = simpler;
      }
      const wanted = changed.filter((slot) => least[slot] !== openings[0][slot]);
      return [state, least].some((target) => this.#realise(target, wanted, move.operator, budget));
    }
    if (!mayCount || !isSurelyDead(task, after(task, state, move).state, budget.share(0.1, 1))) return false;
    const isSteady = (slot: Slot): boolean => task.variables[slot].kind !== "place" || state[slot] === NOWHERE;
    return [[], changed.filter(isSteady), changed].some((wanted) =>
      this.#realise(state, wanted, move.operator, budget),
    );
  }

  #examplesOf({ operator, where, example: first }: Case): { state: State; move: Move }[] {
    const { known, invariants } = this.model;
    const picked = new Set(
      Array.from({ length: REFERENCES }, (_, at) => Math.round(((known.length - 1) * at) / (REFERENCES - 1))),
    );
    const examples = [...picked].flatMap(
      (at) => invariants.example(where, { room: operator.room, near: [known[at]] }) ?? [],
    );
    const distinct = new Map([...examples, first].map((example) => [`${example.state}`, example]));
    return [...distinct.values()].map(({ state, point }) => ({
      state,
      move: this.model.moveAt(point, operator, state),
    }));
  }

  #slips(slot: Slot, state: State, move: Move): number[] {
    const { task, reach, encoding, openings, runner } = this.model;
    const values = reach.valuesOf(slot) ?? [];
    if (slot === HERE || !encoding.fields.get(slot)?.isRelative)
      return slot === HERE ? [] : values.filter((value) => value !== state[slot]).slice(0, 8);
    const holders = values.filter((thing) => task.things[thing] && runner.holds({ op: "near", thing }, state));
    const rooms = [state[HERE], after(task, state, move).state[HERE], openings[0][slot], openings[0][HERE]];
    return [...new Set([...rooms, PLAYER, ...holders])].filter(
      (value) => value !== state[slot] && values.includes(value),
    );
  }

  /** Plans to the wanted variables of a state, and to more of them each time that the move then does no harm. */
  #realise(target: State, wanted: readonly Slot[], modelled: Operator, budget: Budget): boolean {
    const { task, model } = this;
    const operator = counterpart(task, modelled);
    if (!operator) return false;
    const [start] = startsOf(task);
    const slots = new Set([HERE, ...wanted]);
    for (let round = 0; round < MAX_REFINEMENTS; round++) {
      const holds = all([conditionOf(operator), ...[...slots].map((slot) => isValue(slot, target[slot]))]);
      const moves = plan(task, start, { holds }, { luck: "best", budget: budget.share(0.2, 3), maxStates: 300 });
      if (typeof moves === "string") return false;
      const before = statesAlong(task, start, moves)[moves.length];
      const fatal = this.#fatalMove(before, operator, (state) => isSurelyDead(task, state, budget.share(0.1, 1)));
      if (fatal) return this.findings.report({ start, moves: [...moves, fatal] }, { isRace: this.isRace });
      const differing = model.slots.filter((slot) => before[slot] !== target[slot] && !slots.has(slot));
      const isDecisive = (slot: Slot): boolean => {
        const changed = before.with(slot, target[slot]);
        return (
          !model.invariants.hasCircle(changed) &&
          !!this.#fatalMove(changed, operator, (state) => !relaxationOf(task).reach(state).canWin)
        );
      };
      const decisive = differing.find(isDecisive);
      if (differing.length === 0) return false;
      for (const slot of decisive === undefined ? differing : [decisive]) slots.add(slot);
    }
    return false;
  }

  #fatalMove(before: State, operator: Operator, isLost: (state: State) => boolean): Move | undefined {
    const runner = runnerOf(this.task);
    const outcomes: { state: State; draws: readonly number[] }[] = [];
    const state = before.slice();
    if (!runner.applies(operator, state)) return undefined;
    forEachOutcome(runner, operator.steps, state, (status, draws) => {
      if (status === "playing") outcomes.push({ state: state.slice(), draws });
    });
    const found = outcomes.slice(0, 40).find((outcome) => isLost(outcome.state));
    return found && { operator, draws: found.draws };
  }
}
