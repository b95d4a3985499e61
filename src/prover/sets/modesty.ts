/**
 * The sets are found with no limit on what is carried. This shows that a limit then changes nothing: a modest player
 * first puts down all that no win needs, counts the rest with care, and still wins from every state that can.
 */

import { HERE, type Place } from "../../story/form.ts";
import { Cargo, type Limit, withEveryThing } from "../arguments/cargo.ts";
import type { Holding, Task } from "../task/task.ts";
import { waitingIn } from "../task/waiting.ts";
import { assignmentsOf } from "../task/writing.ts";
import { EMPTY, type Tree } from "./forest.ts";
import { type FullHands, fullHandsIn } from "./full-hands.ts";
import { ModestPlayer } from "./modest-player.ts";
import type { Reachable } from "./reachable.ts";
import { staying } from "./rewrites.ts";
import { RoomToCarry } from "./room-to-carry.ts";
import type { Space } from "./space.ts";

/** `real` is the task with its limits, and with the things that no win needs. */
export function isLimitHarmless(reachable: Reachable, real: Task): boolean {
  const { space, live } = reachable;
  const { task, bdd, forest, bystanders } = space;
  // With full hands, a move may be done by halves. What time then does in a live state is no fault of the limit's.
  const leadsAstray = ({ operator, way, where }: FullHands["oddities"][number]): boolean => {
    const move = space.moveOf(way, bdd.and(reachable.allowed(operator), where), "full");
    const strayed = forest.minus(space.forward.from(live, move, []), live);
    const ends = forest.union(space.within(strayed, space.atRest), space.forward.from(strayed, space.passing, []));
    return forest.minus(ends, live) !== EMPTY;
  };
  if (fullHandsIn(space)?.oddities.some(leadsAstray) ?? true) return false;

  const sockets = [...new Set(bystanders.flatMap((slot) => task.domains[slot] ?? []))].filter(
    (place) => task.things[place],
  );
  const isFollowed = (thing: Place): boolean => {
    const { place } = task.things[thing] as Holding;
    return assignmentsOf(task).has(place) && !bystanders.includes(place);
  };
  const cargo = new Cargo(withEveryThing(real, bdd.budget), "anywhere", sockets, isFollowed);
  if (cargo.unforeseenIn(real)) return false;
  const followed = cargo.portable.filter(isFollowed);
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
