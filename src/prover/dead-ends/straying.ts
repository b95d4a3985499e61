import { Chance } from "../../core/chance.ts";
import { append } from "../../core/collections.ts";
import type { Place } from "../../story/form.ts";
import { attempt, type Budget } from "../budget.ts";
import { canAffordToWin, isSpender } from "../counting/spending.ts";
import { catalogueOf } from "../planner/catalogue.ts";
import { plan } from "../planner/plan.ts";
import { relaxationOf } from "../relaxation/relaxation.ts";
import { after, movesAt, statesAlong } from "../task/play.ts";
import { stepsIn, stepsOfPlay } from "../task/steps.ts";
import type { Move, Operator, State } from "../task/task.ts";
import { isValue } from "../task/terms.ts";
import { isOneWay, isStorys } from "../task/writing.ts";
import type { Grounds } from "./brief.ts";
import { type Cause, causesOf, keyAt } from "./causes.ts";

const [WALKS, STEPS_IN_A_WALK] = [300, 12];
const STATES_IN_A_DETOUR = 200;

/** Tries moves off a win. It finds dead ends and never rules one out. */
export class Straying {
  readonly #tries = new Map<string, number>();
  readonly #states: State[];

  constructor(
    private readonly grounds: Grounds,
    private readonly budget: Budget,
    /** A change that was harmless this many times is not tried again. */
    private readonly maxTries = 6,
  ) {
    const { task, win } = grounds;
    this.#states = statesAlong(task, win.start, win.moves).slice(0, -1);
  }

  /** Detours, two of the story's own moves in a row, two with one thing, every move, and walks that wander off. */
  thoroughly(): void {
    const { task } = this.grounds;
    const about = new Map<Place, Operator[]>();
    for (const operator of task.operators) if (operator.sight.length === 1) append(about, operator.sight[0], operator);
    this.#byDetours();
    this.#byTwoMoves(task.operators.filter(isStorys));
    for (const moves of about.values()) this.#byTwoMoves(moves);
    this.byOneMove();
    this.#byWalks();
  }

  /** Only the story's own moves that can never be taken back and that the win does not make. They are few. */
  byLastingMoves(): void {
    const { task, win } = this.grounds;
    const inWin = new Set(win.moves.map(({ operator }) => operator));
    const isLasting = ({ steps }: Operator): boolean =>
      stepsIn(steps).some(
        (step) => step.do === "set" && step.origin.at && isOneWay(task, step.slot, task.start[step.slot]),
      );
    const lasting = task.operators.filter((operator) => !inWin.has(operator) && isLasting(operator));
    for (const [at, state] of this.#states.entries()) this.#harmlessAt(state, win.moves.slice(0, at), lasting);
  }

  /** From each of the states along the win that passes the test. */
  byOneMove(isWorthIt: (state: State) => boolean = () => true): void {
    this.#tries.clear();
    for (const [at, state] of this.#states.entries())
      if (isWorthIt(state)) this.#harmlessAt(state, this.grounds.win.moves.slice(0, at));
  }

  /** Goes out of the way to each change that the story makes and the win does not. */
  #byDetours(): void {
    const [{ task, win, findings }, { budget }] = [this.grounds, this];
    const made = (before: State, move: Move): string[] => causesOf(task, before, move).map(({ key }) => key);
    const tried = new Set(this.#states.flatMap((state, at) => made(state, win.moves[at])));
    for (const step of stepsOfPlay(task)) {
      if (step.do !== "set" || step.value.op !== "value" || !step.origin.at) continue;
      const [slot, value, key] = [step.slot, step.value.value, keyAt(step.origin.at)];
      if (tried.has(key) || win.start[slot] === value || findings.isListed({ key })) continue;
      tried.add(key);
      budget.check();
      const way = plan(
        task,
        win.start,
        { holds: isValue(slot, value) },
        {
          luck: "best",
          budget: budget.share(0.2),
          maxStates: STATES_IN_A_DETOUR,
          allows: (before, next, move) => next[slot] !== value || made(before, move).includes(key),
        },
      );
      if (typeof way === "string") continue;
      const isLost = (state: State): boolean => !relaxationOf(task).reach(state).canWin;
      const states = statesAlong(task, win.start, way);
      if (isLost(states[way.length]))
        findings.report({ start: win.start, moves: way.slice(0, states.findIndex(isLost)) });
    }
  }

  #byTwoMoves(operators: readonly Operator[]): void {
    const { task } = this.grounds;
    for (const [at, state] of this.#states.entries()) {
      const way = this.grounds.win.moves.slice(0, at);
      for (const move of this.#harmlessAt(state, way, operators))
        this.#harmlessAt(after(task, state, move).state, [...way, move], operators);
    }
  }

  #byWalks(): void {
    const { task } = this.grounds;
    const chance = new Chance(1);
    for (let walk = 0; walk < WALKS && this.#states.length > 0; walk++) {
      if (walk % 20 === 0) this.#tries.clear();
      const at = chance.below(this.#states.length);
      const moves = this.grounds.win.moves.slice(0, at);
      let state = this.#states[at];
      for (let step = 0; step < STEPS_IN_A_WALK && relaxationOf(task).reach(state).canWin; step++) {
        const options = this.#harmlessAt(state, moves);
        if (options.length === 0) break;
        moves.push(options[chance.below(options.length)]);
        state = after(task, state, moves[moves.length - 1]).state;
      }
    }
  }

  /** It reports the other moves, as the end of this way. */
  #harmlessAt(state: State, way: readonly Move[], operators?: readonly Operator[]): Move[] {
    const { task, findings } = this.grounds;
    return movesAt(task, state, catalogueOf(task).optionsIn(state, operators)).filter((move) => {
      this.budget.check();
      const causes = causesOf(task, state, move).filter((cause) => !cause.isTimed || !operators);
      const isAvoided = causes.some((cause) => !cause.isTimed && findings.isListed(cause));
      const next = after(task, state, move).state;
      const mayLast = ({ slots }: Cause): boolean => !catalogueOf(task).canRestore(next, slots, state);
      const changes = causes
        .filter((cause) => !findings.isListed(cause) && mayLast(cause))
        .map(({ key, slots }) => `${key} ${slots.map((slot) => `${slot}=${next[slot]}`)}`);
      const tries = Math.min(...changes.map((change) => this.#tries.get(change) ?? 0));
      for (const change of changes) this.#tries.set(change, (this.#tries.get(change) ?? 0) + 1);
      const mayCount = tries < this.maxTries / 3 && causes.some((cause) => this.#takesFromTheWin(cause));
      if (tries >= this.maxTries || !this.#isLost(move, next, mayCount)) return causes.length > 0 && !isAvoided;
      findings.report({ start: this.grounds.win.start, moves: [...way, move] });
      return false;
    });
  }

  #takesFromTheWin({ slots, isTimed }: Cause): boolean {
    return !isTimed && slots.some((slot) => this.#states.some((state) => state[slot] !== this.grounds.win.start[slot]));
  }

  /** To count what can still be afforded is costly. */
  #isLost({ operator }: Move, state: State, mayCount: boolean): boolean {
    const [{ task }, { budget }] = [this.grounds, this];
    return (
      !relaxationOf(task).reach(state).canWin ||
      (mayCount &&
        isSpender(task, operator) &&
        attempt(() => canAffordToWin(task, state, budget.share(0.2, 0.5))) === false)
    );
  }
}
