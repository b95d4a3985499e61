/**
 * The sets are found with no limit on what is carried. This shows that a limit then changes nothing: a modest player
 * first puts down all that no win needs, counts the rest with care, and still wins from every state that can.
 */

import { HERE, PLAYER, type Place } from "../../story/form.ts";
import { Cargo, type Limit, withEveryThing } from "../arguments/cargo.ts";
import { asksOfLoad, changedByFullHands } from "../arguments/load.ts";
import { ALWAYS, type Bdd, NEVER } from "../symbolic/diagrams.ts";
import { startsOf } from "../task/play.ts";
import { stepsIn } from "../task/steps.ts";
import type { Holding, Operator, Task, Term } from "../task/task.ts";
import { all, YES } from "../task/terms.ts";
import { waitingIn } from "../task/waiting.ts";
import { assignmentsOf } from "../task/writing.ts";
import { EMPTY, type Tree } from "./forest.ts";
import type { Reachable } from "./reachable.ts";
import { type Relation, staying } from "./rewrites.ts";
import { Rings } from "./rings.ts";
import { RoomToCarry } from "./room-to-carry.ts";

const FEW_IN_HAND = [1, 2, Number.POSITIVE_INFINITY];

/** `real` is the task with its limits, and with the things that no win needs. */
export function isLimitHarmless(reachable: Reachable, real: Task): boolean {
  const { space, live } = reachable;
  const { task, bdd, forest } = space;
  const asking = task.operators.filter(({ steps }) => asksOfLoad(steps));
  // With full hands, a move may be done by halves.
  const leadsAstray = (operator: Operator): boolean => {
    const isOdd = bdd.and(reachable.allowed(operator), changedByFullHands(space.worldIn(operator.room), operator));
    if (isOdd === NEVER) return false;
    return forest.minus(space.forward.from(live, space.wholeTurnOf(operator, isOdd, "full"), []), live) !== EMPTY;
  };
  if (asksOfLoad(task.tick) || asking.some(leadsAstray)) return false;

  const cargo = new Cargo(withEveryThing(real, bdd.budget), "anywhere");
  if (cargo.stowsAnew(real)) return false;
  const followed = cargo.portable.filter((thing) => assignmentsOf(task).has(placeOf(task, thing)));
  const rooms = cargo
    .limitsOf(real)
    .map((ways) => ways.map((way) => new RoomToCarry(way, followed, task, real)).sort((a, b) => b.most - a.most)[0]);
  const withFullHands = (operator: Operator): Bdd =>
    asking.includes(operator) ? unhindered(reachable, operator) : ALWAYS;
  const movesOf = (operators: readonly Operator[], where: (operator: Operator) => Bdd): Relation[] =>
    operators.map((operator) => space.moveOf(operator, bdd.and(reachable.allowed(operator), where(operator))));
  const burdened = [space.passing, ...movesOf(task.operators, withFullHands)];
  const wins = space.winsBy(task.operators, withFullHands);
  const limits = rooms.map(({ limit }) => limit);
  if (followed.length < cargo.portable.length && !canAlwaysUnload(reachable, limits, burdened, wins)) return false;
  if (asking.every((operator) => rooms.every((room) => room.for(pickedUpBy(task, operator)) === YES))) return true;

  // What a command on two things picks up can be picked up beforehand.
  const simple = asking.filter(({ sight }) => sight.length < 2);
  const plain = task.operators.filter((each) => each.sight.length < 2 || reachable.purposeful.has(each));
  const order = [...space.encoding.fields.keys()];
  const roomBy = (test: (room: RoomToCarry, wanted: Place[]) => Term) => (operator: Operator) =>
    space.worldIn(operator.room).holds(all(rooms.map((room) => test(room, pickedUpBy(task, operator)))));
  const inAnyOrder = roomBy((room, wanted) => room.for(wanted));
  const takings = (where: (operator: Operator) => Bdd): Relation[] =>
    movesOf(simple, where).map((move) => ({ ...move, isBasic: true }));
  const won = new Rings(forest, space.backward, space.within(live, bdd.or(wins, space.winsBy(simple, inAnyOrder))));
  const winsAll = (among: Tree, moves: readonly Relation[]): boolean => {
    const isDone = (): boolean => space.within(forest.minus(among, won.tree), space.atRest) === EMPTY;
    if (!isDone()) won.widen(moves, among);
    return isDone();
  };

  // To pick things up in one order, and hold few, takes far less counting and serves in nearly every state.
  const bagless = forest.minus(live, forest.minus(live, reachable.bagless));
  const unburdened = [space.passing, ...movesOf(plain, withFullHands)];
  const isOrderlyEnough = FEW_IN_HAND.some((few) => {
    const orderly = [...unburdened, ...takings(roomBy((room, wanted) => room.inOrderFor(wanted, order, few)))];
    winsAll(bagless, orderly);
    return startsOf(task).some((start) => space.has(won.tree, start)) && winsAll(live, orderly);
  });
  return isOrderlyEnough || winsAll(live, [...burdened, ...takings(inAnyOrder)]);
}

const placeOf = ({ things }: Task, thing: Place): number => (things[thing] as Holding).place;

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
  const [free, full] = [space.commandOf(operator), space.commandOf(operator, "full")];
  const { bdd } = space;
  const isSameEnd = bdd.or(bdd.and(free.goesOn, full.goesOn), bdd.and(free.won, full.won));
  return bdd.all([
    isSameEnd,
    bdd.either(free.passes, full.passes, bdd.not(full.passes)),
    free.world.agrees(full.world, [...free.world.written.keys(), ...full.world.written.keys()]),
  ]);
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
  let restful: Tree = space.within(
    live,
    bdd.minus(space.atRest, bdd.any([...pileless, world.holds({ op: "dark", room: null })])),
  );
  if (task.tick.length > 0) {
    const waiting = waitingIn(task);
    if (!waiting) return false;
    const { happens, lost } = space.turnOf(waiting);
    const wait = space.wholeTurnOf(waiting);
    const loses = space.statesFor(waiting, bdd.and(happens, lost));
    for (const urgent of [backward.from(live, staying(loses), [wait], live), backward.from(dead, wait, [wait], live)])
      restful = forest.minus(restful, urgent);
  }
  const rest = space.within(forest.minus(live, backward.from(restful, staying(), burdened, live)), space.atRest);
  return rest === EMPTY || forest.minus(rest, backward.from(live, staying(wins), burdened, live)) === EMPTY;
}
