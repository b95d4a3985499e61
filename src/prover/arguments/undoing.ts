/** Sorts all that each operator can do into what can be taken back, and what lasts. */

import { HERE, PLAYER, type Slot } from "../../story/form.ts";
import { OverBudget } from "../budget.ts";
import { relaxationOf } from "../relaxation/relaxation.ts";
import { ALWAYS, type Bdd } from "../symbolic/diagrams.ts";
import { NEARBY } from "../symbolic/encoding.ts";
import type { SymbolicWorld } from "../symbolic/world.ts";
import type { Move, Operator, State } from "../task/task.ts";
import { type Case, hasValue, type Residue } from "./cases.ts";
import type { Example } from "./invariants.ts";
import type { Model } from "./model.ts";
import { closestWay, plannedWay } from "./nearby.ts";
import type { Scales } from "./scales.ts";

/** An operator that can be undone in more ways than this is left open. */
const MAX_CASES = 120;

/**
 * It takes one state in which the operator does something, and looks for a way back. Played in every state at once,
 * that way serves for many more. Then it takes a state that is left over.
 */
export function casesOf(model: Model, scales: Scales, operator: Operator): Case[] {
  const { bdd, invariants } = model;
  const turn = model.turnOf(operator);
  const first = model.worldIn(operator.room);
  const cases: Case[] = [];
  let rest = bdd.minus(turn.goesOn, turn.world.agrees(first, turn.world.written.keys()));
  for (let tries = 0; ; tries++) {
    const example = invariants.example(rest, operator);
    if (!example) return cases;
    if (tries === MAX_CASES) throw new OverBudget("memory");
    rest = example.set;
    const after = model.playAt(example.point, operator, example.state).state;
    const way = wayBack(model, scales, operator, example, after);
    if (!way) continue;
    const { state, moves } = model.replay(after, way);
    const residue = residueOf(model, operator, example.state, state);
    const { world, goesOn } = model.follow(turn.world, moves);
    let where = bdd.all([turn.goesOn, goesOn, leaves(model, first, world, residue)]);
    if (residue.size > 0) where = bdd.all([where, sameProgress(model, where, example), rest]);
    cases.push({ operator, where, undo: moves, residue, example });
    rest = bdd.minus(rest, where);
  }
}

/** Moves that put back as much as can be. Null if play turns out never to reach the example. */
function wayBack(model: Model, scales: Scales, operator: Operator, example: Example, after: State): Move[] | null {
  const { task, invariants } = model;
  const before = example.state;
  const mayReturn = model.slots.filter((slot) => invariants.oneWay.get(slot) !== before[slot]);
  const closest = closestWay(model, { from: after, to: before, slots: mayReturn });
  if (closest.differing.length === 0) return closest.moves;
  if (invariants.refute(example, closest.differing)) return null;
  const moves = pickingUp(model, before, closest.state, closest.moves);
  const residue = residueOf(model, operator, before, model.replay(after, moves).state);
  if (scales.isAlwaysProgress(residue, before)) return moves;

  const reach = relaxationOf(task).reach(after);
  const slots = mayReturn.filter((slot) => reach.has(slot, before[slot]));
  const isWorthPlanning = slots.includes(HERE) && closest.differing.some((slot) => slots.includes(slot));
  const planned = isWorthPlanning ? plannedWay(model, { from: after, to: before, slots }) : null;
  if (planned && slots.length === mayReturn.length) return planned;
  if (invariants.refuteHard(example, closest.differing)) return null;
  return planned ?? (residue.has(HERE) ? [] : moves);
}

/** A thing that appears wherever the player is would be another residue in each room, unless it is picked up. */
function pickingUp(model: Model, before: State, now: State, moves: Move[]): Move[] {
  const hasAppeared = (slot: Slot): boolean =>
    slot !== HERE && now[slot] === now[HERE] && now[slot] !== before[slot] && model.reach.has(slot, PLAYER);
  const appeared = model.slots.filter((slot) => model.encoding.fields.get(slot)?.isRelative && hasAppeared(slot));
  if (appeared.length === 0 || now[HERE] !== before[HERE]) return moves;
  const to = now.map((value, slot) => (appeared.includes(slot) ? PLAYER : value));
  const closest = closestWay(model, {
    from: now,
    to,
    slots: model.slots.filter((slot) => model.invariants.oneWay.get(slot) !== now[slot]),
  });
  return closest.differing.length === 0 ? [...moves, ...closest.moves] : moves;
}

function residueOf({ encoding, slots }: Model, { room }: Operator, before: State, after: State): Residue {
  const isNearby = (slot: Slot): boolean =>
    room === null && after[slot] === after[HERE] && (encoding.fields.get(slot)?.isRelative ?? false);
  const changed = slots.filter((slot) => after[slot] !== before[slot]);
  return new Map(changed.map((slot) => [slot, isNearby(slot) ? NEARBY : after[slot]]));
}

/** Where the last world is the first one but for just this residue. */
function leaves({ bdd }: Model, first: SymbolicWorld, last: SymbolicWorld, residue: Residue): Bdd {
  const restored = last.agrees(
    first,
    [...last.written.keys()].filter((slot) => !residue.has(slot)),
  );
  const changed = [...residue].map(([slot, value]) =>
    bdd.minus(hasValue(last, slot, value), last.agrees(first, [slot])),
  );
  return bdd.all([restored, ...changed]);
}

/** To eat the apple once the horse is fed is not the same move as to eat it before. */
function sameProgress({ bdd, encoding, invariants }: Model, where: Bdd, { state }: Example): Bdd {
  const tests = [...encoding.fieldsIn(where)].map((field) => {
    const isFlag = field.slot !== null && invariants.oneWay.has(field.slot) && field.values.length === 2;
    return isFlag ? encoding.is(field, state[field.slot as Slot]) : ALWAYS;
  });
  return bdd.all(tests);
}
