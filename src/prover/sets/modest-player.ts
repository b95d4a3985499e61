/** A player who counts with care what is carried, and picks a thing up only where there is surely room for it. */

import { ALWAYS, type Bdd, NEVER } from "../symbolic/diagrams.ts";
import type { SymbolicTurn } from "../symbolic/turn.ts";
import { asksOfLoad } from "../task/load-tests.ts";
import { certainIn } from "../task/sketch.ts";
import type { Operator, Term } from "../task/task.ts";
import { all, YES } from "../task/terms.ts";
import { PASSING } from "../task/waiting.ts";
import { EMPTY, type Tree } from "./forest.ts";
import { bagsIn } from "./purpose.ts";
import type { Reachable } from "./reachable.ts";
import { type Relation, staying } from "./rewrites.ts";
import type { RoomToCarry } from "./room-to-carry.ts";
import type { Space } from "./space.ts";

type Where = (operator: Operator) => Bdd;

const FEW_IN_HAND = [1, 2, Number.POSITIVE_INFINITY];

export class ModestPlayer {
  /** The moves that go the same way with full hands, and the states in which one of them wins. */
  readonly burdened: Relation[];
  readonly winsBurdened: Bdd;
  /** What a command on two things picks up can be picked up beforehand. */
  readonly #takings: Operator[];
  readonly #plain: Operator[];

  constructor(
    private readonly reachable: Reachable,
    private readonly rooms: readonly RoomToCarry[],
  ) {
    const { space, purpose } = reachable;
    const operators = certainIn(space.task);
    this.burdened = [space.passing, ...this.#movesOf(operators, this.#withFullHands)];
    this.winsBurdened = space.winsBy(operators, this.#withFullHands);
    this.#takings = operators.filter(({ sight, steps }) => sight.length < 2 && asksOfLoad(steps));
    this.#plain = operators.filter((each) => each.sight.length < 2 || purpose.inWin.has(each.command));
  }

  winsFromEveryLiveState(): boolean {
    const { space, live } = this.reachable;
    const { task, bdd, forest } = space;
    const isRoomy = (each: Operator): boolean => this.rooms.every((room) => room.for(each) === YES);
    if (certainIn(task).every((operator) => !asksOfLoad(operator.steps) || isRoomy(operator))) return true;

    const inAnyOrder = this.#withRoom((room, operator) => room.for(operator));
    const anyhow = (): Relation[] => [...this.burdened, ...this.#movesOf(this.#takings, inAnyOrder)];
    let won = space.within(live, bdd.or(this.winsBurdened, space.winsBy(this.#takings, inAnyOrder)));
    const winsAll = (among: Tree, moves: () => Relation[]): boolean => {
      if (!this.#covers(won, among)) won = forest.union(won, space.backward.from(won, staying(), moves(), among));
      return this.#covers(won, among);
    };

    // To pick things up in one order, and hold few, takes far less counting and serves in nearly every state.
    const bagless = forest.shared(live, this.reachable.bagless);
    const few = FEW_IN_HAND.find((each) => winsAll(bagless, () => this.#orderly(each))) ?? Number.POSITIVE_INFINITY;
    return (
      (winsAll(bagless, anyhow) && (this.#covers(won, live) || this.#canAlwaysUnpack(won, few))) ||
      winsAll(live, () => this.#orderly(few)) ||
      winsAll(live, anyhow)
    );
  }

  /**
   * Whether every live state leads to one that is won, or to one in which a thing comes out of a bag, with nothing going
   * into one on the way. Then the bags are empty in the end. That is one search, where to follow it through is many.
   */
  #canAlwaysUnpack(won: Tree, few: number): boolean {
    const { space, live, hopeless, allowed } = this.reachable;
    const { bdd, forest, backward } = space;
    const timePacks = space.statesFor(PASSING, packingIn(space, space.turnOf(PASSING)).packs);
    if (space.within(live, bdd.minus(timePacks, space.atRest)) !== EMPTY) return false;

    const hasRoom = this.#inOrder(0);
    let [safe, canUnpack] = [live, NEVER];
    for (const operator of this.#takings) {
      const command = space.commandOf(operator);
      const { packs, unpacks } = packingIn(space, command);
      const where = bdd.all([allowed(operator), hasRoom(operator), bdd.minus(unpacks, packs)]);
      safe = forest.minus(safe, backward.from(hopeless, space.moveOf(operator, where), [], live));
      canUnpack = bdd.or(canUnpack, space.statesFor(operator, bdd.all([space.atRest, command.goesOn, where])));
    }
    const leavesBagsAlone: Where = (operator) => {
      const { packs, unpacks } = packingIn(space, space.commandOf(operator));
      return bdd.not(bdd.or(packs, unpacks));
    };
    const goals = forest.union(won, space.within(safe, canUnpack));
    return this.#covers(backward.from(goals, staying(), this.#orderly(few, leavesBagsAlone), live), live);
  }

  #covers(some: Tree, among: Tree): boolean {
    const { space } = this.reachable;
    return space.within(space.forest.minus(among, some), space.atRest) === EMPTY;
  }

  #orderly(few: number, only: Where = () => ALWAYS): Relation[] {
    const { bdd, passing } = this.reachable.space;
    const hasRoom = this.#inOrder(few);
    return [
      passing,
      ...this.#movesOf(this.#plain, (each) => bdd.and(only(each), this.#withFullHands(each))),
      ...this.#movesOf(this.#takings, (each) => bdd.and(only(each), hasRoom(each))),
    ];
  }

  #inOrder(few: number): Where {
    const order = [...this.reachable.space.encoding.fields.keys()];
    return this.#withRoom((room, operator) => room.inOrderFor(operator, order, few));
  }

  #withRoom(test: (room: RoomToCarry, operator: Operator) => Term): Where {
    const { space } = this.reachable;
    return (operator) => space.worldIn(operator.room).holds(all(this.rooms.map((room) => test(room, operator))));
  }

  #movesOf(operators: readonly Operator[], where: Where): Relation[] {
    const { space, allowed } = this.reachable;
    return operators.map((operator) => space.moveOf(operator, space.bdd.and(allowed(operator), where(operator))));
  }

  /** Where the operator does the same with full hands. */
  readonly #withFullHands: Where = (operator) => {
    if (!asksOfLoad(operator.steps)) return ALWAYS;
    const { space } = this.reachable;
    const [free, full] = [space.commandOf(operator), space.commandOf(operator, "full")];
    const { bdd } = space;
    const isSameEnd = bdd.or(bdd.and(free.goesOn, full.goesOn), bdd.and(free.won, full.won));
    return bdd.all([
      isSameEnd,
      bdd.either(free.passes, full.passes, bdd.not(full.passes)),
      free.world.agrees(full.world, [...free.world.written.keys(), ...full.world.written.keys()]),
    ]);
  };
}

/** Where the turn puts some thing into a bag, and where it takes one out. */
function packingIn(space: Space, { world }: SymbolicTurn): { packs: Bdd; unpacks: Bdd } {
  const { task, bdd } = space;
  const places = task.things.flatMap((thing) => (thing && world.written.has(thing.place) ? thing.place : []));
  const [before, after] = [space.worldIn(null), world].map((each) =>
    places.map((place) => bdd.any(bagsIn(task).map((bag) => each.is(place, bag)))),
  );
  return {
    packs: bdd.any(places.map((_, at) => bdd.minus(after[at], before[at]))),
    unpacks: bdd.any(places.map((_, at) => bdd.minus(before[at], after[at]))),
  };
}
