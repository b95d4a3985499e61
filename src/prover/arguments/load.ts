/**
 * The other arguments let the player carry any amount. This one shows that a limit then changes nothing. A player with
 * full hands keeps the rest in a pile on the floor, picks up what each move needs, and ferries the pile along a thing at
 * a time, since every step can be taken back.
 */

import { HERE, NOWHERE, PLAYER, type Place } from "../../story/form.ts";
import { type Bdd, NEVER } from "../symbolic/diagrams.ts";
import { SymbolicTurn } from "../symbolic/turn.ts";
import type { SymbolicWorld } from "../symbolic/world.ts";
import { asksOfLoad, waysUnderLoad } from "../task/load-tests.ts";
import { forEachOutcome } from "../task/luck.ts";
import { statesAlong } from "../task/play.ts";
import { conditionOf, readingOf } from "../task/reading.ts";
import { runnerOf } from "../task/runner.ts";
import { stepsIn, termsOf } from "../task/steps.ts";
import type { Move, Operator, State, Step, Task, Term } from "../task/task.ts";
import { NO, partsOf } from "../task/terms.ts";
import { PASSING, waitingIn } from "../task/waiting.ts";
import { writtenBy } from "../task/writing.ts";
import { Cargo, type Limit } from "./cargo.ts";
import type { Case } from "./cases.ts";
import type { Ledger } from "./ledger.ts";
import type { Model } from "./model.ts";
import type { Stage } from "./stages.ts";

/** What the other arguments found, with no limit. */
export interface FreePlay {
  model: Model;
  cases: readonly Case[];
  ledger: Ledger;
  stages: readonly Stage[];
}

export class Load {
  readonly #cargo: Cargo;

  /** `whole` has every thing that can be carried, whether or not a win depends on it. `real` has the limits. */
  constructor(
    private readonly whole: Model,
    private readonly real: Task,
  ) {
    this.#cargo = new Cargo(whole);
  }

  /** An operator that a limit may get in the way of, or null if there is none. */
  hindered(free: FreePlay): Operator | null {
    const unforeseen = this.#cargo.stowsAnew(this.real);
    if (unforeseen) return unforeseen;
    for (const ways of this.#cargo.limitsOf(this.real)) {
      const obstacles = ways.map((limit) => this.#tooHeavy(free, limit));
      if (!obstacles.includes(undefined)) return obstacles[0] ?? null;
    }
    const { model } = free;
    const isChanged = (operator: Operator): boolean =>
      waysUnderLoad(operator)?.some((way) =>
        [changedByFullHands, lostByFullHands].some((where) =>
          model.invariants.example(where(model.worldIn(operator.room), operator, way), operator),
        ),
      ) ?? true;
    return model.task.operators.find((operator) => asksOfLoad(model.task.tick) || isChanged(operator)) ?? null;
  }

  #tooHeavy({ model, cases, ledger, stages }: FreePlay, limit: Limit): Operator | undefined {
    const { task } = model;
    const needs = new Map(task.operators.map((each) => [each, this.#named(conditionOf(each), each.steps)]));
    const needsOf = (operators: readonly Operator[]): Place[] => operators.flatMap((each) => needs.get(each) ?? []);
    const handling = [...this.#cargo.handling].flatMap((each) =>
      this.#named(each.guard, each.steps).filter((thing) => !each.sight.includes(thing)),
    );
    const always = [...this.#named(NO, task.tick), ...handling, ...limit.stuck];
    const weight = (things: readonly Place[]): number => new Set([...always, ...things].flatMap(limit.unitOf)).size;
    const heaviest = (things: readonly Place[]): number =>
      Math.max(0, ...things.map((each) => limit.unitOf(each).length));
    const loose = this.#cargo.portable.filter((thing) => !always.includes(thing));
    const light = heaviest(loose.filter((thing) => task.things[thing]?.light !== NO));
    const ferried = heaviest(loose);

    const walks = cases.filter(
      ({ operator, undo, residue }) => !residue.has(HERE) && undo.length > 0 && writtenBy(operator.steps).has(HERE),
    );
    const roundTrip = ({ operator, undo }: Case): Operator[] => [operator, ...undo.map((move) => move.operator)];
    const stretches = stretchesOf(task, limit, walks.map(roundTrip)).map(({ rooms, trips }) => ({
      rooms,
      needs: needsOf(trips.flat()),
      light: [...rooms].some((room) => task.gloom[room] !== NO) ? light : 0,
    }));
    /** The most that is carried with these things, in any of these rooms. Null is every room. */
    const withCrossing = (things: Place[], rooms: (Place | null)[]): number => {
      const met = stretches.filter((stretch) => rooms.some((room) => room === null || stretch.rooms.has(room)));
      return Math.max(weight(things), ...met.map((stretch) => weight([...things, ...stretch.needs]) + stretch.light));
    };
    const toMake = (operator: Operator): number =>
      withCrossing(needsOf([operator]), [operator.room, ...goalsOf(operator.steps)]);
    const toFerry = (walk: Case): number => withCrossing(needsOf(roundTrip(walk)), roomsOf(roundTrip(walk))) + ferried;
    const tooHeavy =
      task.operators.find((operator) => toMake(operator) > limit.most) ??
      walks.find((walk) => toFerry(walk) > limit.most)?.operator;
    if (tooHeavy) return tooHeavy;

    for (const { state, win = [] } of stages) {
      const states = statesAlong(task, state, win);
      const carriedAt = (at: number): Place[] =>
        this.#cargo.portable.filter((thing) => model.runner.holds({ op: "within", thing, holder: PLAYER }, states[at]));
      const isCut = (move: Move, at: number): boolean => ledger.lastingAt(states[at], move)?.change.weight === "cut";
      // Full hands have to last until there is somewhere to put things down.
      for (const [at, move] of win.entries()) {
        if (!limit.pileless.has(states[at][HERE])) break;
        const takes = carriedAt(at + 1).some((thing) => !carriedAt(0).includes(thing));
        if (takes || isCut(move, at) || at === win.length - 1) return move.operator;
      }
      // To change one thing for another takes turns, so all that is used while time is running must be in hand.
      let pressed: Operator[] = [];
      for (const [at, { operator }] of win.entries()) {
        pressed = canPause(task, states[at]) ? [operator] : [...pressed, operator];
        const rooms = pressed.map(({ room }) => room);
        if (withCrossing(needsOf(pressed), rooms) > limit.most) return operator;
      }
      for (const [at, move] of win.entries()) {
        // The pile stays behind at a cut.
        if (!isCut(move, at)) continue;
        const wanted = needsOf(win.slice(at).map(({ operator }) => operator));
        if (weight(carriedAt(at).filter((thing) => wanted.includes(thing))) > limit.most) return move.operator;
      }
    }
    return undefined;
  }

  /** The portable things that must be just where they would be with no limit, for these steps to go the same way. */
  #named(condition: Term, steps: readonly Step[]): Place[] {
    const all = stepsIn(steps);
    const isLibrarys = all.every((step) => (step.do === "set" ? !step.origin.at : step.do !== "end"));
    // A bag has no less room for a player who keeps some of its contents in the pile.
    const asked = all.filter((step) => !(isLibrarys && asksForRoom(step)));
    const terms = [condition, ...asked.flatMap(termsOf)];
    const read = terms.flatMap((term) => [...readingOf(this.whole.task).ofTerm(term)]);
    const disturbing = read.flatMap((slot) => this.#cargo.disturbers.get(slot) ?? []);
    const named = terms.flatMap(withParts).flatMap((term) => {
      if (term.op !== "==") return "thing" in term ? term.thing : [];
      if (term.left.op === "slot" && term.right.op === "slot")
        return [term.left.slot, term.right.slot].flatMap((slot) => this.#cargo.thingBySlot.get(slot) ?? []);
      const thing = term.left.op === "slot" ? this.#cargo.thingBySlot.get(term.left.slot) : undefined;
      const holder = term.right.op === "value" ? term.right.value : PLAYER;
      const isFixed = holder === NOWHERE || (this.whole.task.things[holder] && !this.#cargo.portable.includes(holder));
      return thing === undefined || isFixed ? [] : [thing, holder];
    });
    const copied = all.flatMap((step) =>
      step.do === "set" && step.value.op === "slot" ? (this.#cargo.thingBySlot.get(step.value.slot) ?? []) : [],
    );
    return [...new Set([...named, ...copied, ...disturbing])].filter((thing) => this.#cargo.portable.includes(thing));
  }
}

/** Whether some luck lets a turn pass with no change. */
function canPause(task: Task, before: State): boolean {
  const [runner, state] = [runnerOf(task), before.slice()];
  let isStill = false;
  forEachOutcome(runner, PASSING.steps, state, (status) => {
    isStill ||= status === "playing" && state.every((value, slot) => value === before[slot]);
  });
  return isStill;
}

const goalsOf = (steps: readonly Step[]): (Place | null)[] =>
  stepsIn(steps).flatMap((step) =>
    step.do === "set" && step.slot === HERE ? [step.value.op === "value" ? step.value.value : null] : [],
  );

const roomsOf = (trip: readonly Operator[]): (Place | null)[] =>
  trip.flatMap(({ steps, room }) => (writtenBy(steps).has(HERE) ? [room] : []));

/** Rooms in which no pile is left are crossed at one go, so each stretch of them needs all that its round trips do. */
function stretchesOf(
  task: Task,
  { pileless }: Limit,
  trips: Operator[][],
): { rooms: Set<Place>; trips: Operator[][] }[] {
  const bare = (task.domains[HERE] ?? []).filter((room) => pileless.has(room) || task.gloom[room] !== NO);
  let stretches = bare.map((room) => ({ rooms: new Set([room]), trips: [] as Operator[][] }));
  for (const trip of trips) {
    const met = stretches.filter(({ rooms }) => roomsOf(trip).some((room) => room === null || rooms.has(room)));
    const joined = {
      rooms: new Set(met.flatMap(({ rooms }) => [...rooms])),
      trips: [trip, ...met.flatMap((each) => each.trips)],
    };
    if (met.length > 0) stretches = [...stretches.filter((each) => !met.includes(each)), joined];
  }
  return stretches;
}

/** It does something only if fewer than so many things are in certain places. */
function asksForRoom(step: Step): boolean {
  if (step.do !== "if" || step.otherwise.length > 0 || step.when.op !== "<") return false;
  const { left, right } = step.when;
  const isInBag = (term: Term): boolean => term.op === "==" && term.right.op === "value" && term.right.value !== PLAYER;
  return right.op === "value" && left.op === "sum" && left.parts.every(({ times, of }) => times > 0 && isInBag(of));
}

const withParts = (term: Term): Term[] => [term, ...partsOf(term).flatMap(withParts)];

/** Where full hands do more than make the operator fail, as if the player had waited. The `way` is one that it may go. */
export function changedByFullHands(first: SymbolicWorld, operator: Operator, way: Operator): Bdd {
  const { bdd, encoding } = first.values;
  const { task } = encoding;
  if (!asksOfLoad(operator.steps)) return NEVER;
  const full = new SymbolicTurn(first.copy("full"), way);
  const isAlike = [operator, ...(waitingIn(task) || task.tick.length === 0 ? [PASSING] : [])].map((each) => {
    const { world, goesOn } = new SymbolicTurn(first, each);
    return bdd.and(goesOn, world.agrees(full.world, new Set([...world.written.keys(), ...full.world.written.keys()])));
  });
  return bdd.minus(full.goesOn, bdd.any(isAlike));
}

/** Where the game is lost unless something is picked up at once, so that there is no turn in which to free a hand. */
function lostByFullHands(first: SymbolicWorld, operator: Operator, way: Operator): Bdd {
  const { bdd } = first.values;
  if (!asksOfLoad(operator.steps)) return NEVER;
  const full = new SymbolicTurn(first.copy("full"), way);
  return full.lost === NEVER
    ? NEVER
    : bdd.minus(bdd.and(full.happens, full.lost), new SymbolicTurn(first, operator).lost);
}
