import { OverBudget } from "../budget.ts";
import { conditionOf, readingOf } from "../task/reading.ts";
import { perTask, stepsIn, termsOf } from "../task/steps.ts";
import type { Draw, Lot, Operator, Step } from "../task/task.ts";
import { PASSING } from "../task/waiting.ts";
import { type Assignment, writtenBy } from "../task/writing.ts";
import { ALWAYS, type Bdd, NEVER } from "./diagrams.ts";
import { only, type Value, type Values } from "./values.ts";
import type { SymbolicWorld } from "./world.ts";

/** The branch that each draw is to take. Without one, every draw is an unknown of its own. */
export type Fortune = ReadonlyMap<Draw, Lot> | null;

/** The variables that time reads or writes, and its draws. */
const clockworkOf = perTask((task) => {
  const steps = stepsIn(task.tick);
  const slots = writtenBy(task.tick);
  for (const term of steps.flatMap(termsOf)) readingOf(task).ofTerm(term, slots);
  return { slots, draws: steps.filter((step) => step.do === "draw") };
});

const ticks = new WeakMap<Values, Map<string, SymbolicTurn>>();

/** An operator, played in every state at once. */
export class SymbolicTurn {
  readonly world: SymbolicWorld;
  /** Where the operator applies, and the draws can fall as they do. */
  happens: Bdd;
  lost: Bdd = NEVER;
  /** Where the command lets a turn pass. */
  passes: Bdd = NEVER;
  readonly #assignments: { step: Assignment; where: Bdd }[] = [];
  readonly #applies: Bdd;
  #won: Bdd = NEVER;
  #tick?: SymbolicTurn;

  constructor(
    before: SymbolicWorld,
    operator: Operator,
    private readonly fortune: Fortune = null,
    extent: "whole turn" | "command only" = "whole turn",
  ) {
    this.world = before.copy();
    this.happens = this.#applies = before.holds(conditionOf(operator));
    if (this.happens === NEVER) return;
    this.#run(operator.steps, ALWAYS);
    if (this.passes !== NEVER && extent === "whole turn") this.#letTimePass();
  }

  /** Most moves change nothing that time depends on, so what it does is worked out once for all of them. */
  #letTimePass(): void {
    const { world, fortune } = this;
    const { bdd, encoding } = world.values;
    const { slots, draws } = clockworkOf(encoding.task);
    const changed = [...world.written].filter(([slot]) => slots.has(slot)).sort(([a], [b]) => a - b);
    const atoms = (value: Value): string[] =>
      value.map(({ when, is }) => `${when}:${typeof is === "number" ? is : `@${is.levels}`}`);
    const luck = fortune && draws.map((draw) => draw.branches.indexOf(fortune.get(draw) as Lot));
    const key = `${this.passes} ${luck} ${world.hands} ${changed.map(([slot, value]) => `${slot}=${atoms(value)}`).join(" ")}`;
    const known = ticks.get(world.values) ?? new Map<string, SymbolicTurn>();
    ticks.set(world.values, known);
    let tick = known.get(key);
    if (!tick) {
      tick = new SymbolicTurn(world.withOnly(changed), { ...PASSING, steps: [] }, fortune);
      tick.#run(encoding.task.tick, this.passes);
      known.set(key, tick);
    }
    for (const [slot, value] of tick.world.written) world.set(slot, value, this.#applies);
    this.#tick = tick;
    this.happens = bdd.and(this.happens, tick.happens);
    this.lost = bdd.or(this.lost, tick.lost);
    this.#won = bdd.or(this.#won, tick.#won);
  }

  get won(): Bdd {
    return this.world.values.bdd.minus(this.#won, this.lost);
  }

  /** Where an assignment of the wanted kind is made. */
  actsOf(isWanted: (step: Assignment) => boolean): Bdd {
    const own = this.#assignments.flatMap(({ step, where }) => (isWanted(step) ? where : []));
    return this.world.values.bdd.any([...own, this.#tick?.actsOf(isWanted) ?? NEVER]);
  }

  /** Where it happens and the game goes on. */
  get goesOn(): Bdd {
    const { bdd } = this.world.values;
    return bdd.minus(this.happens, bdd.or(this.#won, this.lost));
  }

  #run(steps: readonly Step[], path: Bdd): void {
    if (path === NEVER) return;
    const { world } = this;
    const { values } = world;
    const { bdd } = values;
    for (const step of steps) {
      switch (step.do) {
        case "if": {
          const holds = world.holds(step.when);
          this.#run(step.then, bdd.and(path, holds));
          if (step.otherwise.length > 0) this.#run(step.otherwise, bdd.minus(path, holds));
          break;
        }
        case "set":
          this.#assignments.push({ step, where: path });
          world.set(step.slot, values.either(path, this.#assigned(step), world.get(step.slot)), this.#applies);
          break;
        case "draw":
          this.#draw(step, path);
          break;
        case "end":
          if (step.status === "won") this.#won = bdd.or(this.#won, path);
          else this.lost = bdd.or(this.lost, path);
          break;
        case "pass":
          this.passes = bdd.or(this.passes, path);
          break;
        case "mark":
          break;
        case "link":
        case "call":
          throw new OverBudget("memory");
        default:
          step satisfies never;
      }
    }
  }

  #assigned({ slot, value }: Assignment): Value {
    const { world } = this;
    const { kind, min, max } = world.values.encoding.task.variables[slot];
    if (kind === "place" || value.op === "value") return world.valueOf(value);
    return world.values.combined(world.valueOf(value), only(0), (number) => Math.max(min, Math.min(max, number)));
  }

  #draw(draw: Draw, path: Bdd): void {
    const { world, fortune } = this;
    const { bdd, encoding } = world.values;
    const eligible = draw.branches.map(({ when }) => world.holds(when));
    const taken = draw.branches.map((lot, index) => {
      const isDrawn = fortune
        ? +(lot === (fortune.get(draw) ?? draw.branches[0]))
        : encoding.is(encoding.fieldOfDraw(draw), index);
      return bdd.and(isDrawn, eligible[index]);
    });
    this.happens = bdd.minus(this.happens, bdd.and(path, bdd.minus(bdd.any(eligible), bdd.any(taken))));
    for (const [index, { steps }] of draw.branches.entries()) this.#run(steps, bdd.and(path, taken[index]));
  }
}
