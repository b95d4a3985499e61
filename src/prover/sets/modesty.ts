/**
 * The sets are found with no limit on what is carried. This shows that a limit then changes nothing: a modest player
 * first puts down all that no win needs, counts the rest with care, and still wins from every state that can.
 */

import { HERE } from "../../story/form.ts";
import { Cargo, type Limit, withEveryThing } from "../arguments/cargo.ts";
import { changedByFullHands } from "../arguments/load.ts";
import { NEVER } from "../symbolic/diagrams.ts";
import { asksOfLoad, waysUnderLoad } from "../task/load-tests.ts";
import { possibleIn } from "../task/sketch.ts";
import type { Holding, Operator, Task } from "../task/task.ts";
import { waitingIn } from "../task/waiting.ts";
import { assignmentsOf } from "../task/writing.ts";
import { EMPTY, type Tree } from "./forest.ts";
import { ModestPlayer } from "./modest-player.ts";
import type { Reachable } from "./reachable.ts";
import { staying } from "./rewrites.ts";
import { RoomToCarry } from "./room-to-carry.ts";
import type { Space } from "./space.ts";

/** `real` is the task with its limits, and with the things that no win needs. */
export function isLimitHarmless(reachable: Reachable, real: Task): boolean {
  const { space, live } = reachable;
  const { task, bdd, forest, bystanders } = space;
  const asking = possibleIn(task).filter(({ steps }) => asksOfLoad(steps));
  // With full hands, a move may be done by halves.
  const leadsAstray = (operator: Operator): boolean =>
    waysUnderLoad(operator)?.some((way) => {
      const isOdd = bdd.and(reachable.allowed(operator), changedByFullHands(space.worldIn(way.room), operator, way));
      if (isOdd === NEVER) return false;
      // What time then does in a live state is no fault of the limit's.
      const strayed = forest.minus(space.forward.from(live, space.moveOf(way, isOdd, "full"), []), live);
      const ends = forest.union(space.within(strayed, space.atRest), space.forward.from(strayed, space.passing, []));
      return forest.minus(ends, live) !== EMPTY;
    }) ?? true;
  if (asksOfLoad(task.tick) || asking.some(leadsAstray)) return false;

  const sockets = [...new Set(bystanders.flatMap((slot) => task.domains[slot] ?? []))].filter(
    (place) => task.things[place],
  );
  const cargo = new Cargo(withEveryThing(real, bdd.budget), "anywhere", sockets);
  if (cargo.stowsAnew(real)) return false;
  const isFollowed = ({ place }: Holding): boolean => assignmentsOf(task).has(place) && !bystanders.includes(place);
  const followed = cargo.portable.filter((thing) => isFollowed(task.things[thing] as Holding));
  const rooms = cargo
    .limitsOf(real)
    .map(
      (ways) =>
        ways.map((way) => new RoomToCarry(way, followed, bystanders, task, real)).sort((a, b) => b.most - a.most)[0],
    );
  const player = new ModestPlayer(reachable, rooms);
  const limits = rooms.map(({ limit }) => limit);
  const mayHaveToUnload = followed.length < cargo.portable.length;
  return (!mayHaveToUnload || canAlwaysUnload(reachable, limits, player)) && player.winsFromEveryLiveState();
}

/** Whether a player with full hands can always get to where things can be put down, for as many turns as that takes. */
function canAlwaysUnload(
  reachable: Reachable,
  limits: readonly Limit[],
  { burdened, winsBurdened }: ModestPlayer,
): boolean {
  const { space, live } = reachable;
  const { bdd, forest, backward } = space;
  const world = space.worldIn(null);
  const pileless = limits.flatMap((limit) => [...limit.pileless]).map((room) => world.is(HERE, room));
  const unfit = bdd.any([...pileless, world.holds({ op: "dark", room: null })]);
  const restful = space.within(unhurriedAmong(space, live), bdd.minus(space.atRest, unfit));
  const rest = space.within(forest.minus(live, backward.from(restful, staying(), burdened, live)), space.atRest);
  return rest === EMPTY || forest.minus(rest, backward.from(live, staying(winsBurdened), burdened, live)) === EMPTY;
}

/** The states from which some luck lets any number of turns pass, without leaving the set. */
function unhurriedAmong(space: Space, states: Tree): Tree {
  if (space.task.tick.length === 0) return states;
  const waiting = waitingIn(space.task);
  if (!waiting) return EMPTY;
  const wait = space.wholeTurnOf(waiting);
  for (let some = states; ; ) {
    const fewer = space.backward.from(some, wait, [], some);
    if (fewer === some) return some;
    some = fewer;
  }
}
