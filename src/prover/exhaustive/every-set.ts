/** Settles a story with few variables but too many states to list, by searching sets of states. */

import { HERE } from "../../story/form.ts";
import type { Budget } from "../budget.ts";
import { causesOf } from "../dead-ends/causes.ts";
import type { Findings } from "../dead-ends/findings.ts";
import { movesAt } from "../dead-ends/straying.ts";
import type { Versions } from "../dead-ends/versions.ts";
import { type Bdd, NEVER } from "../symbolic/diagrams.ts";
import { Encoding, type Field } from "../symbolic/encoding.ts";
import { SymbolicTurn } from "../symbolic/turn.ts";
import { Values } from "../symbolic/values.ts";
import { SymbolicWorld } from "../symbolic/world.ts";
import { after, changingIn, startsOf } from "../task/play.ts";
import type { Move, Operator, State, Task } from "../task/task.ts";
import { isOneWay } from "../task/writing.ts";
import type { Route } from "./state-graph.ts";

interface Transition {
  operator: Operator;
  turn: SymbolicTurn;
  /** Between the variables and their twins, which stand for the state after it. */
  relation: Bdd;
  written: Bdd;
}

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
  for (const { operator, turn, relation, written } of sets.transitions) {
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
  for (const { operator, relation, written } of sets.transitions) {
    const made = bdd.and(live, bdd.preimage(live, relation, written));
    if (made !== NEVER) findings.noteLasting(sets.lastingCausesIn(made, operator));
  }
}

class StateSets {
  readonly encoding: Encoding;
  readonly transitions: Transition[];
  readonly reached: Bdd;
  /** The states that take each number of moves to get to. */
  readonly #layers: Bdd[];
  readonly #first: SymbolicWorld;

  constructor(
    private readonly task: Task,
    budget: Budget,
  ) {
    const encoding = new Encoding(task, budget, "plain");
    const { bdd } = encoding;
    this.encoding = encoding;
    this.#first = new SymbolicWorld(new Values(encoding, null), "counted");
    this.transitions = task.operators.map((operator) => {
      const turn = new SymbolicTurn(this.#first, operator);
      const slots = [...turn.world.written.keys()];
      const moved = slots.map((slot) => turn.world.values.is(turn.world.get(slot), encoding.twins.get(slot) as Field));
      const written = this.#bitsOf(slots.map((slot) => encoding.fields.get(slot) as Field));
      return { operator, turn, written, relation: this.#withAnyLuck(bdd.all([turn.goesOn, ...moved])) };
    });
    this.#layers = [bdd.any(startsOf(task).map((start) => this.#only(start)))];
    let [reached] = this.#layers;
    for (const layer of this.#layers) {
      const next = bdd.minus(
        bdd.any(this.transitions.map(({ relation, written }) => bdd.image(layer, relation, written))),
        reached,
      );
      if (next !== NEVER) this.#layers.push(next);
      reached = bdd.or(reached, next);
    }
    this.reached = reached;
  }

  has(set: Bdd, state: State): boolean {
    return this.encoding.contains(set, this.encoding.pointOf(state));
  }

  /** The states from which the best luck wins. */
  live(): Bdd {
    const { bdd } = this.encoding;
    const wins = this.transitions.map(({ turn }) => this.#withAnyLuck(bdd.and(turn.happens, turn.won)));
    return this.#leadingTo(bdd.and(this.reached, bdd.any(wins)));
  }

  /** A shortest one. */
  routeInto(set: Bdd): Route {
    const { bdd } = this.encoding;
    const depth = this.#layers.findIndex((layer) => bdd.and(layer, set) !== NEVER);
    const moves: Move[] = [];
    let state = this.#pick(bdd.and(this.#layers[depth], set));
    for (const layer of this.#layers.slice(0, depth).reverse()) {
      const [later, only] = [state, this.#only(state)];
      state = this.#pick(
        bdd.and(layer, bdd.any(this.transitions.map(({ relation, written }) => bdd.preimage(only, relation, written)))),
      );
      const leadsOn = (move: Move): boolean => this.#only(after(this.task, state, move).state) === this.#only(later);
      moves.unshift(movesAt(this.task, state).find(leadsOn) as Move);
    }
    return { start: state, moves };
  }

  /** The states in the same room, in which some luck has the turn change the same variables. */
  alike({ world }: SymbolicTurn, before: State, end: State): Bdd {
    const { bdd } = this.encoding;
    const pattern = [...world.written.keys()].map((slot) => {
      const isKept = world.agrees(this.#first, [slot]);
      return before[slot] === end[slot] ? isKept : bdd.not(isKept);
    });
    return this.#withAnyLuck(bdd.all([this.#first.is(HERE, before[HERE]), ...pattern]));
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

  #leadingTo(goal: Bdd): Bdd {
    const { bdd } = this.encoding;
    let set = goal;
    for (let earlier = NEVER; earlier !== set; ) {
      earlier = set;
      for (const { relation, written } of this.transitions)
        set = bdd.or(set, bdd.and(this.reached, bdd.preimage(set, relation, written)));
    }
    return set;
  }

  #pick(set: Bdd): State {
    const { encoding } = this;
    return encoding.stateAt(encoding.nearest(set, encoding.pointOf(startsOf(this.task)[0])).point);
  }

  #only(state: State): Bdd {
    return this.encoding.bdd.all([...this.encoding.fields.keys()].map((slot) => this.#first.is(slot, state[slot])));
  }

  #bitsOf(fields: readonly Field[]): Bdd {
    const { bdd } = this.encoding;
    return bdd.all(fields.flatMap(({ levels }) => levels.map((level) => bdd.bit(level))));
  }

  #withAnyLuck(set: Bdd): Bdd {
    return this.encoding.bdd.exists(
      set,
      this.#bitsOf([...this.encoding.fieldsIn(set)].filter(({ slot }) => slot === null)),
    );
  }
}
