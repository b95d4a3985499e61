import { remembered } from "../../core/collections.ts";
import { HERE, ITS_ROOMS, PLAYER, type Place, type Slot } from "../../story/form.ts";
import { OverBudget } from "../budget.ts";
import type { Reach } from "../relaxation/relaxation.ts";
import { surroundingsOf } from "../task/domains.ts";
import { conditionOf, readingOf } from "../task/reading.ts";
import type { Operator, Step, Task, Term } from "../task/task.ts";
import { NO, not } from "../task/terms.ts";

/** What is known of some variables. Null is a value that was written, but could be anything. */
export type Facts = ReadonlyMap<Slot, number | null>;

export interface Outcome {
  facts: Facts;
  /** The variables that were written on the way. */
  written: readonly Slot[];
  won: boolean;
}

type Maybe = number | undefined;

const MAX_OUTCOMES = 2000;

/** Plays a task with only a few variables known. Of the rest it knows what a relaxation allows, and tries both ways. */
export class AbstractRunner {
  readonly #lamps: Place[];
  readonly #constants = new Map<Slot, Maybe>();
  readonly #verdicts = new Map<Term, Maybe>();

  constructor(
    private readonly task: Task,
    private readonly reach: Reach,
  ) {
    this.#lamps = [...task.things.keys()].filter((thing) => (task.things[thing]?.light ?? NO) !== NO);
  }

  /** Every way in which the operator could turn out without losing, and more. */
  outcomes(operator: Operator, facts: Facts): Outcome[] {
    const start: Outcome = { facts, written: [], won: false };
    return this.#value(conditionOf(operator), start) === 0 ? [] : this.#run(operator.steps, [start]);
  }

  #run(steps: readonly Step[], outcomes: Outcome[]): Outcome[] {
    let current = outcomes;
    for (const step of steps) {
      current = distinct(current.flatMap((outcome) => this.#one(step, outcome)));
      if (current.length > MAX_OUTCOMES) throw new OverBudget("memory");
    }
    return current;
  }

  #one(step: Step, now: Outcome): Outcome[] {
    switch (step.do) {
      case "if": {
        const holds = this.#value(step.when, now);
        const sides = holds === undefined ? [step.then, step.otherwise] : [holds ? step.then : step.otherwise];
        return sides.flatMap((steps) => this.#run(steps, [now]));
      }
      case "set": {
        const { min, max } = this.task.variables[step.slot];
        const value = this.#value(step.value, now);
        const facts = new Map(now.facts).set(
          step.slot,
          value === undefined ? null : Math.max(min, Math.min(max, value)),
        );
        return [{ ...now, facts, written: [...now.written, step.slot] }];
      }
      case "draw": {
        const chances = step.branches.map(({ when }) => this.#value(when, now));
        const drawn = step.branches.flatMap(({ steps }, at) => (chances[at] === 0 ? [] : this.#run(steps, [now])));
        return chances.some(Boolean) ? drawn : [...drawn, now];
      }
      case "end":
        return step.status === "won" ? [{ ...now, won: true }] : [];
      case "pass":
        return this.#run(this.task.tick, [now]);
      case "mark":
        return [now];
      case "link":
      case "call":
        throw new OverBudget("memory");
      default:
        return step satisfies never;
    }
  }

  #value(term: Term, now: Outcome): Maybe {
    const part = (inner: Term): Maybe => this.#value(inner, now);
    switch (term.op) {
      case "value":
        return term.value;
      case "slot":
        return this.#known(term.slot, now);
      case "not":
        return opposite(part(term.of));
      case "and":
        return opposite(anyOf(term.of.map((each) => opposite(part(each)))));
      case "or":
        return anyOf(term.of.map(part));
      case "==":
      case "<": {
        const [left, right] = [part(term.left), part(term.right)];
        if (left === undefined || right === undefined) return this.#byRelaxation(term, now);
        return +(term.op === "==" ? left === right : left < right);
      }
      case "sum": {
        const total = term.parts.reduce((sum, { times, of }) => sum + times * (part(of) ?? Number.NaN), 0);
        return Number.isNaN(total) ? undefined : total;
      }
      case "pick": {
        const by = part(term.by);
        return by === undefined ? undefined : part(term.cases.find(({ value }) => value === by)?.of ?? NO);
      }
      case "within": {
        const chain = this.#chain(term.thing, now);
        if (chain.includes(term.holder)) return 1;
        return chain.at(-1) === undefined && surroundingsOf(this.task)[chain.at(-2) ?? term.thing].has(term.holder)
          ? undefined
          : 0;
      }
      case "near":
      case "sees": {
        const isUnlit = term.op === "sees" && this.#isDark(null, now) === 1;
        const isHidden = isUnlit && part({ op: "within", thing: term.thing, holder: PLAYER }) === 0;
        return isHidden || this.#isAway(term.thing, now) ? 0 : this.#byRelaxation(term, now);
      }
      case "dark":
        return this.#isDark(term.room, now);
      case "fits":
      case "spare":
        return undefined;
      default:
        return term satisfies never;
    }
  }

  #isDark(room: Place | null, now: Outcome): Maybe {
    const { gloom, things } = this.task;
    const where = room ?? this.#known(HERE, now);
    const isGloomy = where === undefined ? undefined : this.#value(gloom[where] ?? NO, now);
    if (!isGloomy || room !== null) return isGloomy ? undefined : isGloomy;
    const isOut = (lamp: Place): boolean =>
      this.#value(things[lamp]?.light ?? NO, now) === 0 || this.#isAway(lamp, now);
    return this.#lamps.every(isOut) ? 1 : undefined;
  }

  #known(slot: Slot, { facts }: Outcome): Maybe {
    if (facts.has(slot)) return facts.get(slot) ?? undefined;
    if (!this.#constants.has(slot)) {
      const values = this.reach.valuesOf(slot);
      this.#constants.set(slot, values?.length === 1 ? values[0] : undefined);
    }
    return this.#constants.get(slot);
  }

  /** The relaxation speaks only of variables that this turn has left alone. */
  #byRelaxation(test: Term, { written }: Outcome): Maybe {
    if (!this.#verdicts.has(test)) {
      this.#verdicts.set(test, this.reach.mayHold(test) ? (this.reach.mayHold(oppositeOf(test)) ? undefined : 1) : 0);
    }
    const verdict = this.#verdicts.get(test);
    if (verdict === undefined || written.length === 0) return verdict;
    const reads = readingOf(this.task).ofTerm(test);
    return written.some((slot) => reads.has(slot)) ? undefined : verdict;
  }

  /** What the thing is in, from the inside out, as far as that is known. */
  #chain(thing: Place, now: Outcome): Maybe[] {
    const chain: Maybe[] = [];
    for (let holding = this.task.things[thing]; holding; ) {
      const place = this.#known(holding.place, now);
      holding = chain.includes(place) ? undefined : this.task.things[place ?? -1];
      chain.push(place);
    }
    return chain;
  }

  #isAway(thing: Place, now: Outcome): boolean {
    const chain = [thing, ...this.#chain(thing, now)];
    const [outermost, place] = chain.slice(-2);
    const here = this.#known(HERE, now);
    if (place === undefined || place === PLAYER) return false;
    const rooms = place === ITS_ROOMS ? (this.task.things[outermost as Place]?.rooms ?? []) : [place];
    return here === undefined ? rooms.every((room) => !this.task.gloom[room]) : !rooms.includes(here);
  }
}

/** The relaxation knows a test again only if it is the same object. */
const oppositeOf = remembered(not);

const opposite = (holds: Maybe): Maybe => (holds === undefined ? undefined : +!holds);
const anyOf = (tests: Maybe[]): Maybe => (tests.some(Boolean) ? 1 : tests.includes(undefined) ? undefined : 0);

function distinct(outcomes: Outcome[]): Outcome[] {
  if (outcomes.length < 2) return outcomes;
  const keyOf = ({ facts, written, won }: Outcome): string =>
    `${won} ${[...new Set(written)].sort().map((slot) => `${slot}=${facts.get(slot)}`)}`;
  return [...new Map(outcomes.map((outcome) => [keyOf(outcome), outcome])).values()];
}
