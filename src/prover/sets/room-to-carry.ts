import { remembered } from "../../core/collections.ts";
import { stateSlot } from "../../story/entities.ts";
import { NOWHERE, PLAYER, type Place, type Slot } from "../../story/form.ts";
import type { Limit } from "../arguments/cargo.ts";
import { isRoomIn, placesOf, surroundingsOf } from "../task/domains.ts";
import { isLoadTest } from "../task/load-tests.ts";
import { counterpart } from "../task/play.ts";
import { readingOf } from "../task/reading.ts";
import { freesAHand, stepsIn } from "../task/steps.ts";
import type { Holding, Operator, Task, Term } from "../task/task.ts";
import { all, any, constant, isValue, less, NO, not, sum, YES } from "../task/terms.ts";
import { type Assignment, assignmentsOf } from "../task/writing.ts";

/** Each more thing that is counted in a second way makes the search larger. */
const HANDFUL = 2;

const isAtMost = (most: number, tests: readonly Term[]): Term =>
  less(sum(tests.map((of) => ({ times: 1, of }))), constant(most + 1));

/** Tests that pass only where some more things are sure to be within one limit. */
export class RoomToCarry {
  /** What is left of the limit for the things that the task follows. */
  readonly most: number;
  readonly #counted: Place[];

  /** `task` follows only the things that a win needs, and `real` has them all, and the limit. */
  constructor(
    readonly limit: Limit,
    private readonly followed: readonly Place[],
    private readonly bystanders: readonly Slot[],
    private readonly task: Task,
    private readonly real: Task,
  ) {
    const mayStay = new Set([...limit.stuck, ...followed].flatMap(limit.unitOf));
    this.most = limit.most - [...mayStay].filter((thing) => !followed.includes(thing)).length;
    this.#counted = followed.filter((thing) => limit.kind === "hands" || !task.things[thing]?.isWeightless);
  }

  /** A thing in any bag counts as carried, since to know which bags are is far more costly. */
  for(operator: Operator): Term {
    const { wanted, others, spare } = this.#needsOf(operator);
    if (others.length <= spare) return YES;
    if (this.limit.kind === "hands") return isAtMost(spare, others.map(this.#counts));
    const isFewEnough = isAtMost(spare, others.map(this.#mayBeCarried));
    if (wanted.some(this.#isBag)) return isFewEnough;
    // With no bag in hand, a thing can be had even out of one that holds too many.
    const bags = others.filter(this.#isBag).map((bag) => not(this.#isHeld(bag)));
    return any([isFewEnough, all([...bags, isAtMost(Math.min(spare, HANDFUL), others.map(this.#counts))])]);
  }

  /**
   * The same for a player who first puts down every bag, each thing that comes earlier in this order, and all but a few
   * more. Any room that is left goes to the things that have few places or come last, which are then not even looked at.
   */
  inOrderFor(operator: Operator, order: readonly Slot[], few: number): Term {
    const { wanted, others, spare } = this.#needsOf(operator);
    if (others.length <= spare) return YES;
    const depthOf = (thing: Place): number => order.indexOf(this.#placeOf(thing));
    const isLoose = (thing: Place): boolean => placesOf(this.task, thing).length > 2;
    const plain = others.filter((thing) => !this.#isBag(thing));
    plain.sort((a, b) => +isLoose(a) - +isLoose(b) || depthOf(b) - depthOf(a));
    const unseen = plain.splice(0, Math.max(spare - few, plain.filter((thing) => !isLoose(thing)).length));
    if (unseen.length > spare) return NO;
    if (wanted.some(this.#isBag)) return not(any([...others.filter(this.#isBag), ...plain].map(this.#mayBeCarried)));
    const first = Math.min(...wanted.filter((thing) => this.followed.includes(thing)).map(depthOf));
    const down = [...others.filter(this.#isBag), ...plain.filter((thing) => depthOf(thing) < first)];
    const counted = plain.filter((thing) => !down.includes(thing));
    return all([
      ...down.map((thing) => not(this.#counts(thing))),
      isAtMost(spare - unseen.length, counted.map(this.#counts)),
    ]);
  }

  /** What the operator may pick up, the other things that count, and how many of those may be carried with it. */
  readonly #needsOf = remembered((operator: Operator): { wanted: Place[]; others: Place[]; spare: number } => {
    const gifts = givenFirst(this.real, counterpart(this.real, operator));
    const wanted = [...pickedUpBy(this.task, operator), ...gifts];
    const others = this.#counted.filter((thing) => !wanted.includes(thing));
    const isUnfollowed = (thing: Place): boolean =>
      this.bystanders.includes(this.#placeOf(thing)) || (gifts.includes(thing) && !this.followed.includes(thing));
    const { size } = new Set(wanted.filter(isUnfollowed));
    return { wanted, others, spare: this.most - (this.#counted.length - others.length) - size };
  });

  /** Leaving aside what is in a bag that can be put down. */
  readonly #counts = (thing: Place): Term => {
    const { limit, task, real, followed } = this;
    if (limit.kind === "weight") {
      const isStuck = (holder: Place): boolean => limit.stuck.includes(holder) && !followed.includes(holder);
      const stuck = this.#bagsOf(thing).filter((bag) => [bag, ...surroundingsOf(real)[bag]].some(isStuck));
      return this.#isIn(thing, [PLAYER, ...stuck]);
    }
    const fillsHand = real.hands?.filledBy.get(thing) ?? NO;
    const isKnown = (slot: Slot): boolean => assignmentsOf(task).has(slot) || !assignmentsOf(real).has(slot);
    return [...readingOf(real).ofTerm(fillsHand)].every(isKnown) ? fillsHand : this.#isHeld(thing);
  };

  readonly #isHeld = (thing: Place): Term => isValue(this.#placeOf(thing), PLAYER);

  readonly #mayBeCarried = (thing: Place): Term => this.#isIn(thing, [PLAYER, ...this.#bagsOf(thing)]);

  #isIn(thing: Place, holders: readonly Place[]): Term {
    return any(holders.map((holder) => isValue(this.#placeOf(thing), holder)));
  }

  /** Whether what it holds counts against the limit. */
  readonly #isBag = (bag: Place): boolean =>
    this.limit.kind === "weight" && this.#counted.some((thing) => surroundingsOf(this.real)[thing].has(bag));

  /** With those that never move but are in something that does, such as the pocket of a coat, and those that the task does not follow. */
  #bagsOf(thing: Place): Place[] {
    const goesAbout = (holder: Place): boolean =>
      !!this.task.things[holder] && surroundingsOf(this.real)[holder].has(PLAYER);
    return placesOf(this.task, thing).filter(goesAbout);
  }

  #placeOf(thing: Place): Slot {
    return (this.task.things[thing] as Holding).place;
  }
}

function pickedUpBy({ things }: Task, { steps, sight }: Operator): Place[] {
  const slots = stepsIn(steps).flatMap((step) =>
    step.do === "set" && step.value.op === "value" && step.value.value === PLAYER ? step.slot : [],
  );
  return [...things.keys()].filter((thing) => sight.includes(thing) || slots.includes(things[thing]?.place ?? -1));
}

/** What a rule may add to the load before the same command asks for room: by moving it, or by taking it off. */
function givenFirst(task: Task, operator?: Operator): Place[] {
  const { things, story } = task;
  const steps = stepsIn(operator?.steps ?? []);
  const stowing = new Set(stepsIn(steps.filter(freesAHand)));
  const earlier = steps.slice(0, steps.findLastIndex(isLoadTest) + 1);
  const isPutDown = (to: Term): boolean => isRoomIn(task, to) || (to.op === "value" && to.value === NOWHERE);
  const given = earlier.filter(
    (step): step is Assignment => step.do === "set" && !!step.origin.at && !stowing.has(step),
  );
  return [...things.keys()].filter((thing) =>
    given.some(({ slot, value }) =>
      slot === things[thing]?.place ? !isPutDown(value) : !!things[thing] && slot === stateSlot(story, thing, "worn"),
    ),
  );
}
