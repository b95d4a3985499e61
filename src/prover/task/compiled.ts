/** Terms as closures. A search works the same few out millions of times, and this is several times as fast as walking them. */

import { append } from "../../core/collections.ts";
import { HERE, type Place, type Slot } from "../../story/form.ts";
import type { State, Term } from "./task.ts";
import { conjunctsOf } from "./terms.ts";

/** What a term may ask beyond the variables themselves. */
export interface Surroundings {
  isWithin(state: State, thing: Place, holder: Place): boolean;
  isExposed(state: State, thing: Place, room: Place): boolean;
  sees(state: State, thing: Place): boolean;
  isDark(state: State, room: Place): boolean;
  fits(state: State, thing: Place): boolean;
  hasSpareHand(state: State): boolean;
}

export type Compiled = (state: State, around: Surroundings) => number;

/** A choice with more parts than this may be worth a table. */
const FEW_PARTS = 4;

const known = new WeakMap<Term, Compiled>();

/** A term about one thing or room is mostly made up on the spot, and is not worth keeping. */
export function compiled(term: Term): Compiled {
  let result = known.get(term);
  if (result) return result;
  result = closureOf(term);
  if (!("thing" in term || "room" in term)) known.set(term, result);
  return result;
}

function closureOf(term: Term): Compiled {
  switch (term.op) {
    case "value": {
      const { value } = term;
      return () => value;
    }
    case "slot": {
      const { slot } = term;
      return (state) => state[slot];
    }
    case "not": {
      const of = compiled(term.of);
      return (state, around) => (of(state, around) ? 0 : 1);
    }
    case "and":
      return allOf(term.of);
    case "or":
      return byValue(term.of) ?? anyOf(term.of);
    case "==": {
      const { slot, value } = plainTest(term) ?? {};
      if (slot !== undefined) return (state) => +(state[slot] === value);
      const [left, right] = [compiled(term.left), compiled(term.right)];
      return (state, around) => +(left(state, around) === right(state, around));
    }
    case "<": {
      const [left, right] = [compiled(term.left), compiled(term.right)];
      return (state, around) => +(left(state, around) < right(state, around));
    }
    case "sum": {
      const parts = term.parts.map(({ times, of }) => ({ times, of: compiled(of) }));
      return (state, around) => {
        let total = 0;
        for (const { times, of } of parts) total += times * of(state, around);
        return total;
      };
    }
    case "pick": {
      const [by, cases] = [compiled(term.by), new Map(term.cases.map(({ value, of }) => [value, compiled(of)]))];
      return (state, around) => cases.get(by(state, around))?.(state, around) ?? 0;
    }
    case "within": {
      const { thing, holder } = term;
      return (state, around) => +around.isWithin(state, thing, holder);
    }
    case "near":
      return (state, around) => +around.isExposed(state, term.thing, state[HERE]);
    case "sees":
      return (state, around) => +around.sees(state, term.thing);
    case "fits":
      return (state, around) => +around.fits(state, term.thing);
    case "spare":
      return (state, around) => +around.hasSpareHand(state);
    case "dark":
      return (state, around) => +around.isDark(state, term.room ?? state[HERE]);
    default:
      return term satisfies never;
  }
}

function allOf(tests: readonly Term[]): Compiled {
  const parts = tests.map(compiled);
  return (state, around) => {
    for (const part of parts) if (!part(state, around)) return 0;
    return 1;
  };
}

function anyOf(tests: readonly Term[]): Compiled {
  const parts = tests.map(compiled);
  return (state, around) => {
    for (const part of parts) if (part(state, around)) return 1;
    return 0;
  };
}

/** Where each part asks first for a value of the same variable, as "this room is next to that one" does. */
function byValue(tests: readonly Term[]): Compiled | undefined {
  const firsts = tests.map((test) => plainTest(conjunctsOf(test)[0]));
  const slot = firsts[0]?.slot;
  if (slot === undefined || tests.length <= FEW_PARTS || firsts.some((first) => first?.slot !== slot)) return undefined;
  const groups = new Map<number | undefined, Term[]>();
  for (const [at, test] of tests.entries()) append(groups, firsts[at]?.value, test);
  const table = new Map([...groups].map(([value, group]) => [value, anyOf(group)]));
  return (state, around) => table.get(state[slot])?.(state, around) ?? 0;
}

function plainTest(term: Term): { slot: Slot; value: number } | undefined {
  if (term.op !== "==" || term.left.op !== "slot" || term.right.op !== "value") return undefined;
  return { slot: term.left.slot, value: term.right.value };
}
