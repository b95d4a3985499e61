import { HERE, PLAYER, type Place, type Slot } from "../../story/form.ts";
import { stepsIn } from "../task/steps.ts";
import type { Step, Task, Term } from "../task/task.ts";
import { constant, rewrite, spelt, truth } from "../task/terms.ts";
import { writtenBy } from "../task/writing.ts";
import type { Conditions } from "./conditions.ts";
import { ALWAYS, type Gate, type Graph, NEVER } from "./graph.ts";

export const isLoss = (step: Step): boolean => step.do === "end" && step.status === "lost";

/** Gates for the precautions that a move calls for. They only steer, so they may be wrong. */
export class Safety {
  /** The variables that chance may change as a turn passes. */
  readonly #atRisk: Set<Slot>;
  readonly #known = new Map<string, Gate>();

  constructor(
    private readonly task: Task,
    private readonly graph: Graph,
    private readonly conditions: Conditions,
  ) {
    this.#atRisk = writtenBy(stepsIn(task.tick).filter((step) => step.do === "draw"));
  }

  /** That the steps need not lose the game. */
  survives(steps: readonly Step[], room: Place | null): Gate {
    const parts = steps.map((step) => {
      if (step.do !== "if") return isLoss(step) ? NEVER : ALWAYS;
      return this.#either(step.when, room, this.survives(step.then, room), this.survives(step.otherwise, room));
    });
    return this.graph.all(parts);
  }

  /** That the turn can pass in the room without the game being lost. */
  isSafeIn(room: Place): Gate {
    return this.#once(`${room}`, () => this.survives(this.task.tick, room));
  }

  /** That chance can't take the value away again as the turn passes, if there is any way to see to that. */
  keeps(slot: Slot, value: number): Gate {
    if (!this.#atRisk.has(slot)) return ALWAYS;
    const guard = this.#once(`${slot} ${value}`, () => this.#guards(this.task.tick, slot, value, false));
    return guard === NEVER ? ALWAYS : guard;
  }

  /** That no draw changes the variable. Draws and tests count only from where the variable itself is tested. */
  #guards(steps: readonly Step[], slot: Slot, value: number, isTested: boolean): Gate {
    const given = (part: Term): Term => {
      if (part.op === "slot" && part.slot === slot) return constant(value);
      const isHeld = value === PLAYER && part.op === "within" && this.task.things[part.thing]?.place === slot;
      return isHeld ? truth(part.holder === PLAYER) : part;
    };
    const parts = steps.map((step) => {
      if (step.do !== "if") return isTested && step.do === "draw" && writtenBy([step]).has(slot) ? NEVER : ALWAYS;
      if (!writtenBy([step]).has(slot)) return ALWAYS;
      const when = rewrite(step.when, given);
      const counts = isTested || spelt(when) !== spelt(step.when);
      const [then, otherwise] = [step.then, step.otherwise].map((side) => this.#guards(side, slot, value, counts));
      if (!counts) return this.graph.all([then, otherwise]);
      return this.#either(when, slot === HERE ? value : null, then, otherwise);
    });
    return this.graph.all(parts);
  }

  #either(when: Term, room: Place | null, then: Gate, otherwise: Gate): Gate {
    if (then === otherwise) return then;
    const side = (holds: boolean, rest: Gate): Gate =>
      rest === NEVER ? NEVER : this.graph.all([this.conditions.test(when, holds, room), rest]);
    return this.graph.any([side(true, then), side(false, otherwise)]);
  }

  #once(key: string, build: () => Gate): Gate {
    if (!this.#known.has(key)) this.#known.set(key, build());
    return this.#known.get(key) as Gate;
  }
}
