/**
 * The sets are found with no limit on what is carried. This shows that a limit then changes nothing: a modest player
 * first puts down all that no win needs, counts the rest with care, and still wins from every state that can.
 */

import { HERE, PLAYER, type Place } from "../../story/form.ts";
import { Cargo, type Limit, withEveryThing } from "../arguments/cargo.ts";
import { asksOfLoad, changedByFullHands } from "../arguments/load.ts";
import { ALWAYS, type Bdd, NEVER } from "../symbolic/diagrams.ts";
import { readingOf } from "../task/reading.ts";
import { waitingIn } from "../task/slice.ts";
import { stepsIn } from "../task/steps.ts";
import type { Holding, Operator, Task, Term } from "../task/task.ts";
import { all, any, constant, isValue, less, not, sum, YES } from "../task/terms.ts";
import { assignmentsOf } from "../task/writing.ts";
import { EMPTY, type Tree } from "./forest.ts";
import type { Reachable } from "./reachable.ts";
import { type Relation, staying } from "./rewrites.ts";

/** Where some more things are sure to be within a limit. */
type Room = (wanted: readonly Place[]) => Term;

/** Each more thing that is counted in a second way makes the search larger. */
const HANDFUL = 2;

/** `real` is the task with its limits, and with the things that no win needs. */
export function isLimitHarmless(reachable: Reachable, real: Task): boolean {
  const { space, live } = reachable;
  const { task, bdd } = space;
  const asking = task.operators.filter(({ steps }) => asksOfLoad(steps));
  // With full hands, a move may be done by halves.
  const leadsAstray = (operator: Operator): boolean => {
    const isOdd = bdd.and(reachable.allowed(operator), changedByFullHands(space.worldIn(operator.room), operator));
    if (isOdd === NEVER) return false;
    return space.forest.minus(space.forward.from(live, space.relationOf(operator, isOdd, "full"), []), live) !== EMPTY;
  };
  if (asksOfLoad(task.tick) || asking.some(leadsAstray)) return false;

  const cargo = new Cargo(withEveryThing(real, bdd.budget));
  if (cargo.stowsAnew(real)) return false;
  const followed = cargo.portable.filter((thing) => assignmentsOf(task).has(placeOf(task, thing)));
  const limits = cargo.limitsOf(real).map((ways) => {
    const left = ways.map((way) => ({ ...way, most: way.most - unfollowedWeight(way, followed) }));
    return left.reduce((best, way) => (way.most > best.most ? way : best));
  });
  const rooms = limits.map((limit) => roomUnder(limit, followed, task, real));
  const withFullHands = (operator: Operator): Bdd =>
    asking.includes(operator) ? unhindered(reachable, operator) : ALWAYS;
  const burdened = task.operators.map((each) =>
    space.relationOf(each, bdd.and(reachable.allowed(each), withFullHands(each))),
  );
  const wins = bdd.any(task.operators.map((operator) => space.winsBy(operator, withFullHands(operator))));
  if (followed.length < cargo.portable.length && !canAlwaysUnload(reachable, limits, burdened, wins)) return false;

  const tests = new Map(
    asking.map((operator) => [operator, all(rooms.map((room) => room(pickedUpBy(task, operator))))]),
  );
  if ([...tests.values()].every((test) => test === YES)) return true;
  const roomFor = (operator: Operator): Bdd => space.worldIn(operator.room).holds(tests.get(operator) as Term);
  // What a command on two things picks up can be picked up beforehand.
  const simple = asking.filter(({ sight }) => sight.length < 2);
  const careful = simple.map((operator): Relation => {
    return { ...space.relationOf(operator, bdd.and(reachable.allowed(operator), roomFor(operator))), isBasic: true };
  });
  const carefulWins = bdd.any([wins, ...simple.map((operator) => space.winsBy(operator, roomFor(operator)))]);
  const plain = burdened.filter(
    (_, at) => task.operators[at].sight.length < 2 || reachable.purposeful.has(task.operators[at]),
  );
  const modest = space.backward.from(live, staying(carefulWins), [...plain, ...careful], live);
  return modest === live || space.backward.from(modest, staying(), [...burdened, ...careful], live) === live;
}

const isAtMost = (most: number, tests: readonly Term[]): Term =>
  less(sum(tests.map((of) => ({ times: 1, of }))), constant(most + 1));

const placeOf = ({ things }: Task, thing: Place): number => (things[thing] as Holding).place;

/** Of the things that no win needs, and that may be impossible to get rid of. */
function unfollowedWeight({ stuck, unitOf }: Limit, followed: readonly Place[]): number {
  return [...new Set([...stuck, ...followed].flatMap(unitOf))].filter((thing) => !followed.includes(thing)).length;
}

function pickedUpBy(task: Task, { steps, sight }: Operator): Place[] {
  const slots = stepsIn(steps).flatMap((step) =>
    step.do === "set" && step.value.op === "value" && step.value.value === PLAYER ? step.slot : [],
  );
  return [...task.things.keys()].filter(
    (thing) => sight.includes(thing) || (task.things[thing] && slots.includes(placeOf(task, thing))),
  );
}

/** Where the operator does the same with full hands. */
function unhindered({ space }: Reachable, operator: Operator): Bdd {
  const [free, full] = [space.turnOf(operator), space.turnOf(operator, "full")];
  const { bdd } = space;
  const isSameEnd = bdd.or(bdd.and(free.goesOn, full.goesOn), bdd.and(free.won, full.won));
  return bdd.and(
    isSameEnd,
    free.world.agrees(full.world, [...free.world.written.keys(), ...full.world.written.keys()]),
  );
}

/** A thing in any bag counts as carried, since to know which bags are is far more costly. */
function roomUnder({ most, kind }: Limit, followed: readonly Place[], task: Task, real: Task): Room {
  const counted = followed.filter((thing) => kind === "hands" || !task.things[thing]?.isWeightless);
  const isHeld = (thing: Place): Term => isValue(placeOf(task, thing), PLAYER);
  const bagsOf = (thing: Place): Place[] =>
    (task.domains[placeOf(task, thing)] ?? []).filter((holder) => followed.includes(holder));
  const isKnown = (test: Term): boolean =>
    [...readingOf(real).ofTerm(test)].every((slot) => assignmentsOf(task).has(slot) || !assignmentsOf(real).has(slot));
  const counts = (thing: Place): Term => {
    if (kind === "weight")
      return any([isHeld(thing), ...bagsOf(thing).map((bag) => isValue(placeOf(task, thing), bag))]);
    const fillsHand = real.hands?.filledBy.get(thing) ?? not(YES);
    return isKnown(fillsHand) ? fillsHand : isHeld(thing);
  };
  const isBag = (bag: Place): boolean => counted.some((thing) => bagsOf(thing).includes(bag));
  return (wanted) => {
    const others = counted.filter((thing) => !wanted.includes(thing));
    const spare = most - (counted.length - others.length);
    if (others.length <= spare) return YES;
    const isFewEnough = isAtMost(spare, others.map(counts));
    if (kind === "hands" || wanted.some(isBag)) return isFewEnough;
    // With no bag in hand, a thing can be had even out of one that holds too many.
    const bags = others.filter(isBag).map((bag) => not(isHeld(bag)));
    return any([isFewEnough, all([...bags, isAtMost(Math.min(spare, HANDFUL), others.map(isHeld))])]);
  };
}

/** Whether a player with full hands can always get to where things can be put down, for as many turns as that takes. */
function canAlwaysUnload(
  reachable: Reachable,
  limits: readonly Limit[],
  burdened: readonly Relation[],
  wins: Bdd,
): boolean {
  const { space, live, dead } = reachable;
  const { task, bdd, forest, backward } = space;
  const world = space.worldIn(null);
  const pileless = limits.flatMap((limit) => [...limit.pileless]).map((room) => world.is(HERE, room));
  let restful: Tree = space.within(live, bdd.not(bdd.any([...pileless, world.holds({ op: "dark", room: null })])));
  if (task.tick.length > 0) {
    const waiting = waitingIn(task);
    if (!waiting) return false;
    const { happens, lost } = space.turnOf(waiting);
    const wait = space.relationOf(waiting);
    const loses = space.statesFor(waiting, bdd.and(happens, lost));
    for (const urgent of [backward.from(live, staying(loses), [wait], live), backward.from(dead, wait, [wait], live)])
      restful = forest.minus(restful, urgent);
  }
  const unloading = backward.from(restful, staying(), burdened, live);
  return (
    unloading === live ||
    forest.minus(forest.minus(live, unloading), backward.from(live, staying(wins), burdened, live)) === EMPTY
  );
}
