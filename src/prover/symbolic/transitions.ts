/** A task's operators as relations between states, for following whole sets of states from turn to turn. */

import type { Slot } from "../../story/form.ts";
import type { Budget } from "../budget.ts";
import type { Operator, State, Task } from "../task/task.ts";
import { type Bdd, NEVER } from "./diagrams.ts";
import { Encoding, type Field } from "./encoding.ts";
import { SymbolicTurn } from "./turn.ts";
import { Values } from "./values.ts";
import { SymbolicWorld } from "./world.ts";

export interface Transition {
  operator: Operator;
  turn: SymbolicTurn;
  /** Between the variables and their twins, which stand for the state after it. */
  relation: Bdd;
  written: Bdd;
}

export class Transitions {
  readonly encoding: Encoding;
  readonly all: Transition[];
  readonly first: SymbolicWorld;

  constructor(task: Task, budget: Budget) {
    const encoding = new Encoding(task, budget, "plain");
    this.encoding = encoding;
    this.first = new SymbolicWorld(new Values(encoding, null), "counted");
    this.all = task.operators.map((operator) => {
      const turn = new SymbolicTurn(this.first, operator);
      const slots = [...turn.world.written.keys()];
      const moved = slots.map((slot) => turn.world.values.is(turn.world.get(slot), encoding.twins.get(slot) as Field));
      const relation = this.withAnyLuck(encoding.bdd.all([turn.goesOn, ...moved]));
      return {
        operator,
        turn,
        written: this.#bitsOf(slots.map((slot) => encoding.fields.get(slot) as Field)),
        relation,
      };
    });
  }

  has(set: Bdd, state: State): boolean {
    return this.encoding.contains(set, this.encoding.pointOf(state));
  }

  only(state: State): Bdd {
    return this.encoding.bdd.all([...this.encoding.fields.keys()].map((slot) => this.first.is(slot, state[slot])));
  }

  /**
   * All that play can come to from these states. Time is let pass after each move that adds something, since the set
   * would otherwise tell how long each way there took.
   */
  from(start: Bdd): Bdd {
    const { bdd } = this.encoding;
    const waiting = this.all.filter(({ operator }) => operator.steps.every((each) => each.do === "pass"));
    const closed = (from: Bdd, transitions: Transition[], settle: (set: Bdd) => Bdd): Bdd => {
      let set = from;
      // The ways out of a map's rooms mostly come in the order of a walk through it, and the ways back in the opposite.
      for (let [earlier, order] = [NEVER, transitions]; earlier !== set; order = order.toReversed()) {
        earlier = set;
        for (const { relation, written } of order) {
          const more = bdd.or(set, bdd.image(set, relation, written));
          if (more !== set) set = settle(more);
        }
      }
      return set;
    };
    return closed(start, this.all, (set) => closed(set, waiting, (same) => same));
  }

  /** The set with any value for this variable. */
  forget(set: Bdd, slot: Slot): Bdd {
    return this.encoding.bdd.exists(set, this.#bitsOf([this.encoding.fields.get(slot) as Field]));
  }

  withAnyLuck(set: Bdd): Bdd {
    const draws = [...this.encoding.fieldsIn(set)].filter(({ slot }) => slot === null);
    return this.encoding.bdd.exists(set, this.#bitsOf(draws));
  }

  #bitsOf(fields: readonly Field[]): Bdd {
    const { bdd } = this.encoding;
    return bdd.all(fields.flatMap(({ levels }) => levels.map((level) => bdd.bit(level))));
  }
}
