/** Which things can be put down and picked up at will, and where. */

import { append } from "../../core/collections.ts";
import { HERE, PLAYER, type Place, type Slot } from "../../story/form.ts";
import type { Budget } from "../budget.ts";
import { fastForwarded } from "../clocks/fast-forward.ts";
import { type Bdd, NEVER } from "../symbolic/diagrams.ts";
import { SymbolicTurn } from "../symbolic/turn.ts";
import { simplified, surroundingsOf } from "../task/domains.ts";
import { withoutLimits } from "../task/limits.ts";
import { startsOf } from "../task/play.ts";
import { slice } from "../task/slice.ts";
import { freesAHand, stepsIn, withoutPassing } from "../task/steps.ts";
import type { Holding, Operator, Step, Task, Term } from "../task/task.ts";
import { any, isValue } from "../task/terms.ts";
import { tidied } from "../task/tidying.ts";
import { PASSING } from "../task/waiting.ts";
import { assignmentsOf, neverReturns, writersOf, writtenBy } from "../task/writing.ts";
import { Model } from "./model.ts";

/** One way to reckon with a limit. */
export interface Limit {
  kind: "weight" | "hands";
  most: number;
  /** The rooms in which no pile is counted on. */
  pileless: ReadonlySet<Place>;
  /** The things that a player may be unable to put down in the other rooms. */
  stuck: Place[];
  /** What counts against the limit while the thing is carried. */
  unitOf(thing: Place): Place[];
}

/** A model with no limits that has every thing that can be carried, whether or not a win depends on it. */
export function withEveryThing(task: Task, budget: Budget): Model {
  const terms = task.things.flatMap((holding, thing): Term[] =>
    holding ? [{ op: "within", thing, holder: PLAYER }] : [],
  );
  terms.push(...(task.hands?.filledBy.values() ?? []));
  const whole = fastForwarded(simplified(slice(tidied(withoutLimits(task)), { terms }))).task;
  return new Model(whole, startsOf(whole), startsOf(whole), budget);
}

export class Cargo {
  readonly portable: Place[];
  /** The operators that put things down and pick them up. */
  readonly handling = new Set<Operator>();
  /** For each thing's place. */
  readonly thingBySlot = new Map<Slot, Place>();
  /** For each other variable that changes while a thing is put down, such as its being worn, the things that change it. */
  readonly disturbers = new Map<Slot, Place[]>();
  readonly #rooms: readonly Place[];

  /**
   * A thing that is only to be got rid of may be put anywhere, such as in the boat where nothing can be dropped, but for the
   * holders in which it would be `inTheWay`. Nothing is asked about the things that the caller follows itself.
   */
  constructor(
    readonly whole: Model,
    private readonly piles: "on the floor" | "anywhere" = "on the floor",
    private readonly inTheWay: readonly Place[] = [],
    private readonly isFollowed: (thing: Place) => boolean = () => false,
  ) {
    const { task, reach } = whole;
    const isPortable = (thing: Place): boolean => reach.mayHold({ op: "within", thing, holder: PLAYER });
    this.portable = [...task.things.keys()].filter((thing) => task.things[thing] && isPortable(thing));
    for (const [place, thing] of task.things.entries()) if (thing) this.thingBySlot.set(thing.place, place);
    this.#rooms = task.domains[HERE] ?? [];
  }

  /** For each of the task's limits, the ways to reckon with it. Any one of them will do. */
  limitsOf({ carryLimit, hands }: Task): Limit[][] {
    const byWeight = (most: number): Limit[] =>
      this.#ways((thing) => ({ op: "within", thing, holder: PLAYER })).map(({ pileless, bound }) => ({
        kind: "weight",
        most,
        pileless,
        stuck: bound.filter((thing) => this.whole.reach.has(this.#thing(thing).place, PLAYER)),
        unitOf: this.#unitsGiven(bound),
      }));
    const byHands = ({ most, filledBy }: NonNullable<Task["hands"]>): Limit[] =>
      this.#ways((thing) => filledBy.get(thing)).map(({ pileless, bound }) => ({
        kind: "hands",
        most,
        pileless,
        stuck: bound.filter((thing) => filledBy.has(thing)),
        unitOf: (thing) => [thing],
      }));
    return [...(carryLimit === null ? [] : [byWeight(carryLimit)]), ...(hands ? [byHands(hands)] : [])];
  }

  /**
   * An operator that frees a hand by putting a thing where it could not come to be otherwise. It is PASSING if a limit
   * already has a say in the intro.
   */
  unforeseenIn(real: Task): Operator | undefined {
    if (`${startsOf(real)}` !== `${startsOf(withoutLimits(real))}`) return PASSING;
    const { hands, operators } = real;
    const { reach } = this.whole;
    const isNew = (step: Step): boolean =>
      step.do === "set" &&
      step.value.op === "value" &&
      !reach.has(step.slot, step.value.value) &&
      reach.has(step.slot, PLAYER);
    return hands ? operators.find(({ steps }) => stepsIn(stepsIn(steps).filter(freesAHand)).some(isNew)) : undefined;
  }

  /** Where some things can't be put down, either those things are never counted on to be, or no thing is in those rooms. */
  #ways(isCarried: (thing: Place) => Term | undefined): { pileless: Set<Place>; bound: Place[] }[] {
    const refusing = this.portable.map((thing) => this.#roomsRefusing(thing, isCarried(thing)));
    const partial = refusing.filter((rooms) => rooms.length < this.#rooms.length);
    const fewest = partial.reduce((best, some) => (some.length < best.length ? some : best), this.#rooms);
    return [fewest, ...(partial.length > 0 ? [partial.flat()] : [])].map((rooms) => {
      const pileless = new Set(rooms);
      const isBound = (at: number): boolean =>
        refusing[at].length === this.#rooms.length || refusing[at].some((room) => !pileless.has(room));
      return { pileless, bound: this.portable.filter((_, at) => isBound(at)) };
    });
  }

  /** A thing that can't be taken out of another weighs as much as that, with all else that is stuck in it. */
  #unitsGiven(bound: readonly Place[]): Limit["unitOf"] {
    const isNeverHeld = (thing: Place): boolean => !this.whole.reach.has(this.#thing(thing).place, PLAYER);
    const isGlued = (thing: Place): boolean =>
      bound.includes(thing) ? isNeverHeld(thing) || this.#mayLodge(thing, "anywhere") : this.#mayLodge(thing, "lying");
    const glued = this.portable.filter((thing) => !this.isFollowed(thing) && isGlued(thing));
    const units = this.portable.map((thing) => this.#withContents(thing, glued));
    return (thing) => {
      const together = new Set(
        [this.#withContents(thing, [...bound, ...glued]), ...units.filter((unit) => unit.includes(thing))].flat(),
      );
      return [...together].filter((each) => !this.#thing(each).isWeightless);
    };
  }

  /** Whether the thing may refuse to come out of a portable holder: anywhere, or in one that is lying there to be taken. */
  #mayLodge(thing: Place, where: "anywhere" | "lying"): boolean {
    const { bdd, task, reach, invariants } = this.whole;
    const { place } = this.#thing(thing);
    const holders = this.portable.filter((holder) => reach.has(place, holder));
    if (holders.length === 0) return false;
    const first = this.whole.worldIn(null);
    const turnsOf = (each: Place): SymbolicTurn[] =>
      this.#moversOf(each).flatMap((mover) => (mover.sight.length === 1 ? new SymbolicTurn(first, mover) : []));
    const isInside = holders.map((holder) => {
      const { open } = this.#thing(holder);
      return bdd.minus(first.is(place, holder), open === null ? NEVER : first.is(open, 0));
    });
    const comesOut = turnsOf(thing).map(({ world, goesOn }) => {
      const others = [...world.written.keys()].filter((slot) => slot !== place);
      return bdd.all([goesOn, world.is(place, PLAYER), world.agrees(first, others)]);
    });
    let lodged = bdd.minus(bdd.and(bdd.any(isInside), this.#inView(thing)), bdd.any(comesOut));
    if (where === "lying" && lodged !== NEVER) {
      const isHad: Term = { op: "within", thing, holder: PLAYER };
      const lifts = this.portable.filter((holder) => surroundingsOf(task)[thing].has(holder)).flatMap(turnsOf);
      const isLifted = bdd.any(lifts.map(({ world, goesOn }) => bdd.and(goesOn, world.holds(isHad))));
      lodged = bdd.and(bdd.minus(lodged, first.holds(isHad)), isLifted);
    }
    const involved = this.whole.slotsIn(lodged);
    return (
      invariants.firmExample(lodged, { room: null }, (example) => invariants.refuteHard(example, involved)) !== null
    );
  }

  /** A thing, with all that could be in it and can't be taken out. */
  #withContents(thing: Place, bound: readonly Place[]): Place[] {
    const unit = new Set([thing]);
    for (const holder of unit) {
      const inside = this.portable.filter((other) => this.whole.reach.has(this.#thing(other).place, holder));
      const isSealed = inside.length > 0 && !this.#canBeOpened(holder);
      for (const other of inside) if (isSealed || bound.includes(other)) unit.add(other);
    }
    return [...unit];
  }

  readonly #openable = new Map<Place, boolean>();

  /** For as long as it takes to empty it, and then, once the player has it, shut again as it was. */
  #canBeOpened(thing: Place): boolean {
    const { open } = this.#thing(thing);
    if (open !== null && !this.#openable.has(thing)) {
      const { bdd, task } = this.whole;
      const first = this.whole.worldIn(null);
      const handles = (writersOf(task).get(open) ?? []).filter(({ sight }) => sight.length < 2).map(withoutPassing);
      const isLying = bdd.not(first.holds({ op: "within", thing, holder: PLAYER }));
      const opens = handles.map((opening) => {
        const { world, goesOn } = new SymbolicTurn(first, opening);
        const others = [...world.written.keys()].filter((slot) => slot !== open);
        const isOpen = bdd.all([goesOn, world.is(open, 1), world.agrees(first, others)]);
        const shuts = handles.map((closing) => {
          const shut = new SymbolicTurn(world, closing);
          return bdd.and(shut.goesOn, shut.world.agrees(first, shut.world.written.keys()));
        });
        return bdd.and(isOpen, bdd.any([isLying, ...shuts]));
      });
      const stuck = bdd.minus(bdd.and(first.holds({ op: "sees", thing }), first.is(open, 0)), bdd.any(opens));
      this.#openable.set(thing, !writtenBy(task.tick).has(open) && this.#roomsOf(stuck).length === 0);
    }
    return this.#openable.get(thing) ?? true;
  }

  /** The rooms in which, with light, the thing may be impossible to put down and then to have again as it was. */
  #roomsRefusing(thing: Place, isCarried: Term | undefined): readonly Place[] {
    if (this.isFollowed(thing)) return [];
    if (!isCarried) return this.#rooms;
    const { bdd } = this.whole;
    const first = this.whole.worldIn(null);
    const { place } = this.#thing(thing);
    // Where weight counts, a thing in a bag on the floor comes along with the bag.
    const isPacked = any(isCarried.op === "within" ? this.portable.map((bag) => isValue(place, bag)) : []);
    if ([isCarried, isPacked].some((isBack) => this.#keepsComingBack(thing, isBack))) return this.#rooms;
    const writers = this.#moversOf(thing);
    const own = writers.filter(({ sight }) => sight.length === 1);
    const isAnywhere = this.piles === "anywhere";
    let rest = bdd.and(this.#inView(thing), first.holds(isCarried));
    for (const drop of isAnywhere ? new Set([...own, ...writers]) : own) {
      if (rest === NEVER) break;
      const dropped = new SymbolicTurn(first, drop);
      const isThere = isAnywhere
        ? bdd.not(dropped.world.holds(any([isCarried, ...this.inTheWay.map((holder) => isValue(place, holder))])))
        : first.values.equal(dropped.world.get(place), first.get(HERE));
      const isDown = bdd.and(dropped.goesOn, isThere);
      for (const take of bdd.and(rest, isDown) === NEVER ? [] : own) {
        const { world, goesOn } = new SymbolicTurn(dropped.world, take);
        const others = [...world.written.keys()].filter((slot) => slot !== place);
        const left = bdd.minus(rest, bdd.all([isDown, goesOn, world.is(place, PLAYER), world.agrees(first, others)]));
        if (left === rest) continue;
        this.handling.add(drop).add(take);
        for (const slot of others) append(this.disturbers, slot, thing);
        rest = left;
      }
    }
    return this.#roomsOf(rest);
  }

  /** Whether time, or a command about something else, can bring the thing back any number of times. */
  #keepsComingBack(thing: Place, isBack: Term): boolean {
    const { bdd, task, invariants } = this.whole;
    const { place } = this.#thing(thing);
    const isGiving = (step: Step): boolean => step.do === "set" && step.slot === place && !!step.origin.at;
    if (!assignmentsOf(task).get(place)?.some(isGiving)) return false;
    const first = this.whole.worldIn(null);
    const givesAgain = (operator: Operator): Bdd => {
      const turn = new SymbolicTurn(first, operator);
      const { world, goesOn } = turn;
      const spends = [...world.written.keys()]
        .filter((slot) => neverReturns(task, slot))
        .map((slot) => bdd.minus(first.is(slot, task.start[slot]), world.is(slot, task.start[slot])));
      const gives = bdd.all([goesOn, turn.actsOf(isGiving), world.holds(isBack)]);
      return bdd.minus(gives, bdd.any([first.holds(isBack), ...spends]));
    };
    // Time acts in the middle of a turn, where the invariants need not hold.
    if (stepsIn(task.tick).some(isGiving) && givesAgain(PASSING) !== NEVER) return true;
    return (writersOf(task).get(place) ?? [])
      .filter(({ sight, steps }) => !sight.includes(thing) && stepsIn(steps).some(isGiving))
      .some((operator) => invariants.firmExample(givesAgain(withoutPassing(operator)), operator) !== null);
  }

  /** The commands about the thing that may move it, without the passing of time. */
  #moversOf(thing: Place): Operator[] {
    const writers = writersOf(this.whole.task).get(this.#thing(thing).place) ?? [];
    return writers.filter(({ sight }) => sight[0] === thing).map(withoutPassing);
  }

  #inView(thing: Place): Bdd {
    const first = this.whole.worldIn(null);
    return this.whole.bdd.minus(first.holds({ op: "sees", thing }), first.holds({ op: "dark", room: null }));
  }

  #roomsOf(states: Bdd): Place[] {
    const { invariants } = this.whole;
    const some = invariants.firmExample(states, { room: null });
    return some ? this.#rooms.filter((room) => invariants.example(some.set, { room })) : [];
  }

  #thing(place: Place): Holding {
    return this.whole.task.things[place] as Holding;
  }
}
