/** Shows that a follower with some advantage can do whatever a leader does, and so is at least as well off. */

import { append } from "../../core/collections.ts";
import { HERE, type Slot } from "../../story/form.ts";
import type { Reach } from "../relaxation/relaxation.ts";
import { type Bdd, NEVER } from "../symbolic/diagrams.ts";
import type { SymbolicWorld } from "../symbolic/world.ts";
import { readingOf } from "../task/reading.ts";
import { perTask, stepsIn, termsOf } from "../task/steps.ts";
import type { Move, Operator, State } from "../task/task.ts";
import { waitingIn } from "../task/waiting.ts";
import { writtenBy } from "../task/writing.ts";
import type { Advantage } from "./advantage.ts";
import { valueIn } from "./cases.ts";
import type { Example } from "./invariants.ts";
import type { Lucky, Model } from "./model.ts";
import { closestWay, type Errand, plannedWay } from "./nearby.ts";

export interface Duty {
  /** Where the follower must keep up with this operator. */
  scope(operator: Operator): Bdd;
  /** The values that the leader keeps within. */
  within?: Reach;
  /** States of the leader's to take examples from. */
  near?: readonly State[];
  /** Whether the follower may use an operator to get round a difference. Null if it may use none. */
  mayUse: ((operator: Operator) => boolean) | null;
  /** Told of a failure. True if it has changed the advantage or the scope, so that another try is worth while. */
  mend(failure: Failure): boolean;
}

export interface Failure {
  example: Example;
  isAhead: boolean;
  /** The states after the leader's move and the follower's best answer. Null if the leader won and the follower can't. */
  after: { leader: State; follower: State } | null;
}

const MAX_DETOURS = 12;

/** For each variable, the operators whose turn reads or writes it. */
const touchingOf = perTask((task) => {
  const reading = readingOf(task);
  const timed = writtenBy(task.tick);
  for (const term of stepsIn(task.tick).flatMap(termsOf)) reading.ofTerm(term, timed);
  const bySlot = new Map<Slot, Operator[]>();
  for (const operator of task.operators) {
    for (const slot of new Set([...reading.ofOperator(operator), ...writtenBy(operator.steps)]))
      append(bySlot, slot, operator);
  }
  for (const slot of timed) bySlot.set(slot, task.operators);
  return bySlot;
});

const tellingOf = perTask(() => new Set<Operator>());

/** The operators that the follower used to get round differences, or null if it can't keep up. */
export function keepsUp(model: Model, advantage: Advantage, duty: Duty): Set<Operator> | null {
  const detours = new Map<Operator, Lucky[][]>();
  for (let version = -1; version !== advantage.version; ) {
    version = advantage.version;
    const slots = advantage.dependsOnRoom ? [HERE, ...advantage.slots] : advantage.slots;
    const affected = new Set(slots.flatMap((slot) => touchingOf(model.task).get(slot) ?? []));
    // What has told a follower from a leader before is likely to again, and the sooner the better.
    const telling = tellingOf(model.task);
    for (const operator of new Set([...[...telling].filter((each) => affected.has(each)), ...affected])) {
      if (duty.within?.mayApply(operator) === false) continue;
      const known = detours.get(operator) ?? [];
      detours.set(operator, known);
      for (const isAhead of advantage.mayBeLevel ? [true, false] : [true]) {
        if (!answers(model, advantage, duty, { operator, isAhead, detours: known })) return null;
      }
    }
  }
  return new Set([...detours.values()].flat(2).map(({ operator }) => operator));
}

interface Challenge {
  operator: Operator;
  isAhead: boolean;
  detours: Lucky[][];
}

function answers(model: Model, advantage: Advantage, duty: Duty, challenge: Challenge): boolean {
  const { operator, isAhead, detours } = challenge;
  const search = { room: operator.room, within: duty.within, near: duty.near };
  while ((isAhead ? advantage.ahead : advantage.drift).size > 0) {
    const example = model.invariants.example(unanswered(model, advantage, duty, challenge), search);
    if (!example) break;
    const leader = model.playAt(example.point, operator, example.state);
    const start = advantage.followerAt(example.state, example.point, isAhead);
    const broken = model.invariants.against(start, example.reference, advantage.slots);
    if (broken !== undefined) advantage.assume(broken);
    if (broken !== undefined) continue;
    const follower = bestAnswer(model, advantage, challenge, example, leader.state, start);
    const slots = model.slots.filter((slot) => advantage.drift.get(slot) !== null);
    if (model.invariants.refute(example, advantage.slots)) continue;
    const mayDetour = duty.mayUse && leader.status === "playing" && detours.length < MAX_DETOURS;
    const detour = mayDetour
      ? detourTo(model, advantage, duty, { from: start, to: leader.state, slots }, isAhead)
      : null;
    if (detour) detours.push(detour);
    else {
      tellingOf(model.task).add(operator);
      const after = leader.status === "playing" ? { leader: leader.state, follower } : null;
      if (!duty.mend({ example, isAhead, after })) return false;
    }
  }
  return true;
}

/** Where neither the same move, nor doing nothing, nor waiting, nor a known detour keeps the follower up. */
function unanswered(model: Model, advantage: Advantage, duty: Duty, { operator, isAhead, detours }: Challenge): Bdd {
  const { bdd } = model;
  const leader = model.turnOf(operator);
  const scope = duty.scope(operator);
  if (scope === NEVER || leader.happens === NEVER) return NEVER;
  const follower = advantage.followerOf(operator.room, isAhead);
  const isLevel = (world: SymbolicWorld): Bdd =>
    bdd.minus(advantage.holdsBetween(leader.world, world, isAhead), leader.won);
  let rest = bdd.all([bdd.minus(leader.happens, leader.lost), scope, follower.given]);
  for (const moves of [...plainAnswers(model, operator), ...detours]) {
    if (rest === NEVER) break;
    const { world, goesOn, won } = model.follow(follower.world, moves);
    rest = bdd.minus(rest, bdd.or(won, bdd.and(goesOn, isLevel(world))));
  }
  return rest;
}

function plainAnswers({ task }: Model, operator: Operator): Lucky[][] {
  const waiting = task.tick.length > 0 ? waitingIn(task) : undefined;
  return [[{ operator, fortune: null }], ...(waiting ? [[{ operator: waiting, fortune: null }]] : []), []];
}

function bestAnswer(
  model: Model,
  advantage: Advantage,
  { operator, isAhead }: Challenge,
  { point }: Example,
  leader: State,
  start: State,
): State {
  const ends = plainAnswers(model, operator).flatMap(([move]) => {
    if (!move) return [start];
    const end = model.runner.applies(move.operator, start) ? model.playAt(point, move.operator, start) : undefined;
    return end?.status === "playing" ? [end.state] : [];
  });
  const cost = (state: State): number =>
    advantage
      .misfits(leader, state, isAhead)
      .reduce((sum, slot) => sum + (slot === HERE ? 100 : advantage.behind.has(slot) ? 1 : 2), 0);
  return ends.reduce((best, state) => (cost(state) < cost(best) ? state : best));
}

/** Other moves that bring the follower level with the leader, or keep it ahead. */
function detourTo(
  model: Model,
  advantage: Advantage,
  duty: Duty,
  errand: { from: State; to: State; slots: Slot[] },
  isAhead: boolean,
): Lucky[] | null {
  const allows = (before: State, after: State, { operator }: Move): boolean =>
    duty.mayUse?.(operator) === true &&
    [...model.invariants.oneWay].every(
      ([slot, first]) => before[slot] !== first || after[slot] === first || errand.to[slot] !== first,
    );
  const stillAhead = errand.to.slice();
  for (const [slot, value] of advantage.ahead) stillAhead[slot] = valueIn(stillAhead, value);
  for (const to of isAhead ? [errand.to, stillAhead] : [errand.to]) {
    const whole: Errand = { ...errand, to, allows };
    const { moves, differing } = closestWay(model, whole);
    const way = differing.length === 0 ? moves : differing.includes(HERE) ? plannedWay(model, whole, 5) : null;
    const end = way && model.replay(errand.from, way);
    if (end && advantage.misfits(errand.to, end.state, isAhead).length === 0) return end.moves;
  }
  return null;
}
