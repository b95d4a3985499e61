/** Settles a story with few variables but too many states to list, by searching sets of states. */

import { HERE } from "../../story/form.ts";
import type { Budget } from "../budget.ts";
import { causesOf } from "../dead-ends/causes.ts";
import type { Findings } from "../dead-ends/findings.ts";
import { movesAt } from "../dead-ends/straying.ts";
import type { Versions } from "../dead-ends/versions.ts";
import { type Bdd, NEVER } from "../symbolic/diagrams.ts";
import { Transitions } from "../symbolic/transitions.ts";
import type { SymbolicTurn } from "../symbolic/turn.ts";
import { after, changingIn, startsOf } from "../task/play.ts";
import type { Move, Operator, State, Task } from "../task/task.ts";
import { isOneWay } from "../task/writing.ts";
import type { Route } from "./state-graph.ts";

/** An operator that is fatal in more ways than this is left open. */
const MAX_WAYS = 60;

/** How many bits a state takes: a guess at whether sets of them will stay small. */
export const bitsOf = (task: Task): number =>
  changingIn(task).reduce((bits, slot) => bits + Math.log2(task.domains[slot]?.length ?? Number.POSITIVE_INFINITY), 0);

/** No losing timer may be at work. It throws OverBudget if the sets grow too large. */
export function searchEverySet({ calm: task, fuels }: Versions, findings: Findings, budget: Budget): void {
  const sets = new StateSets(task, budget);
  const { bdd } = sets.encoding;
  const live = sets.live();
  const dead = bdd.minus(sets.reached, live);
  for (const start of startsOf(task)) if (sets.has(dead, start)) findings.reportOpening(start, false);
  for (const { operator, turn, relation, written } of sets.all) {
    let fatal = bdd.and(live, bdd.preimage(dead, relation, written));
    for (let ways = 0; fatal !== NEVER; ways++) {
      const route = sets.routeInto(fatal);
      const before = route.moves.reduce((state, move) => after(task, state, move).state, route.start);
      const move = movesAt(task, before).find(
        (each) => each.operator === operator && sets.has(dead, after(task, before, each).state),
      ) as Move;
      const isReported = findings.report({ ...route, moves: [...route.moves, move] }, { isSure: fuels.length === 0 });
      if (!isReported || ways === MAX_WAYS) findings.leaveOpen(causesOf(task, before, move)[0], operator);
      if (!isReported || ways === MAX_WAYS) break;
      fatal = bdd.minus(fatal, sets.alike(turn, before, after(task, before, move).state));
    }
  }
  for (const { operator, relation, written } of sets.all) {
    const made = bdd.and(live, bdd.preimage(live, relation, written));
    if (made !== NEVER) findings.noteLasting(sets.lastingCausesIn(made, operator));
  }
}

class StateSets extends Transitions {
  readonly reached: Bdd;
  /** The states that take each number of moves to get to. These sets are costly, so only a route has them worked out. */
  readonly #layers: Bdd[];

  constructor(
    private readonly task: Task,
    budget: Budget,
  ) {
    super(task, budget);
    const { bdd } = this.encoding;
    this.#layers = [bdd.any(startsOf(task).map((start) => this.only(start)))];
    this.reached = this.from(this.#layers[0]);
  }

  /** The states from which the best luck wins. */
  live(): Bdd {
    const { bdd } = this.encoding;
    const wins = this.all.map(({ turn }) => this.withAnyLuck(bdd.and(turn.happens, turn.won)));
    return this.to(bdd.and(this.reached, bdd.any(wins)), this.reached);
  }

  /** A shortest one. */
  routeInto(set: Bdd): Route {
    const { bdd } = this.encoding;
    const depth = this.#depthOf(set);
    const moves: Move[] = [];
    let state = this.#pick(bdd.and(this.#layers[depth], set));
    for (const layer of this.#layers.slice(0, depth).reverse()) {
      const [later, only] = [state, this.only(state)];
      state = this.#pick(
        bdd.and(layer, bdd.any(this.all.map(({ relation, written }) => bdd.preimage(only, relation, written)))),
      );
      const leadsOn = (move: Move): boolean => this.only(after(this.task, state, move).state) === this.only(later);
      moves.unshift(movesAt(this.task, state).find(leadsOn) as Move);
    }
    return { start: state, moves };
  }

  /** The states in the same room, in which some luck has the turn change the same variables. */
  alike({ world }: SymbolicTurn, before: State, end: State): Bdd {
    const { bdd } = this.encoding;
    const pattern = [...world.written.keys()].map((slot) => {
      const isKept = world.agrees(this.first, [slot]);
      return before[slot] === end[slot] ? isKept : bdd.not(isKept);
    });
    return this.withAnyLuck(bdd.all([this.first.is(HERE, before[HERE]), ...pattern]));
  }

  /** The causes of a move from one of these states, if it sets a variable to stay. */
  lastingCausesIn(set: Bdd, operator: Operator): ReturnType<typeof causesOf> {
    const before = this.#pick(set);
    const move = movesAt(this.task, before).find((each) => each.operator === operator);
    const causes = move ? causesOf(this.task, before, move) : [];
    return causes.filter(
      ({ isTimed, slots }) => !isTimed && slots.some((slot) => isOneWay(this.task, slot, before[slot])),
    );
  }

  /** The set must hold a state that is reached. */
  #depthOf(set: Bdd): number {
    const { bdd } = this.encoding;
    const layers = this.#layers;
    let [depth, nearer] = [0, NEVER];
    for (; bdd.and(layers[depth], set) === NEVER; depth++) {
      const layer = layers[depth];
      nearer = bdd.or(nearer, layer);
      layers[depth + 1] ??= bdd.minus(
        bdd.any(this.all.map(({ relation, written }) => bdd.image(layer, relation, written))),
        nearer,
      );
    }
    return depth;
  }

  #pick(set: Bdd): State {
    const { encoding } = this;
    return encoding.stateAt(encoding.nearest(set, encoding.pointOf(startsOf(this.task)[0])).point);
  }
}
