/** What goes with each room: the suit is always on outside the airlock, and nobody is ever in the boat on the green. */

import { HERE, NOWHERE, PLAYER, type Place, type Slot } from "../../story/form.ts";
import { attempt, type Budget } from "../budget.ts";
import { roomsAround, simplified } from "./domains.ts";
import { startsOf } from "./play.ts";
import { conditionOf, readingOf } from "./reading.ts";
import { runnerOf } from "./runner.ts";
import { stepsOfPlay } from "./steps.ts";
import type { Operator, State, Step, Task, Term } from "./task.ts";
import { constant, isHere, partsOf, rewrite } from "./terms.ts";
import { assignmentsOf, isOneWay, writtenBy } from "./writing.ts";

/** The values that the variables which are followed may have, each by itself, with the player in one room. That comes first. */
type Scene = readonly (readonly number[])[];

/** The cost goes by the rooms times the variables. Those that the story's own rules write come first. */
const MAX_FOLLOWED = 30;
/** A person who can be anywhere is costly to follow. That tells an invariant at times, but seldom rules out a branch. */
const [FEW_VALUES, MANY_VALUES] = [16, 64];

/** Plays the task on scenes, until no room's scene grows. */
class Survey {
  /** Between turns. A room that is missing is never reached. */
  readonly scenes = new Map<Place, Scene>();
  /** The lists of steps that play may enter. */
  readonly entered = new Set<readonly Step[]>();
  /** Where each is in a scene. */
  readonly followed: Map<Slot, number>;
  /** Just before a turn passes. */
  readonly #passing = new Map<Place, Scene>();
  readonly #pending = new Set<Place>();
  readonly #scratch: State;
  readonly #byRoom = new Map<Term, Term[]>();
  readonly #own = new Map<Operator, { slots: Slot[]; sizes: number[] }>();
  readonly #slotsIn = new Map<Term, Slot[] | null>();

  constructor(
    private readonly task: Task,
    maxValues: number,
    budget: Budget,
  ) {
    this.followed = new Map([HERE, ...slotsToFollow(task, maxValues)].map((slot, at) => [slot, at]));
    this.#scratch = task.start.slice();
    const operators = task.operators.filter(({ steps }) => [...writtenBy(steps)].some((at) => this.followed.has(at)));
    const homes = task.things.map((thing, place) => thing && roomsAround(task, place));
    const isIn = (room: Place, { room: own, sight }: Operator): boolean =>
      (own ?? room) === room && sight.every((thing) => homes[thing]?.includes(room) ?? true);
    const byRoom = new Map(task.domains[HERE]?.map((room) => [room, operators.filter((each) => isIn(room, each))]));

    for (const start of startsOf(task))
      this.#note(
        this.scenes,
        [...this.followed.keys()].map((slot) => [start[slot]]),
      );
    for (const room of this.#pending) {
      budget.check();
      const scene = this.scenes.get(room);
      if (scene) this.#note(this.#passing, scene);
      this.#pending.delete(room);
      for (const each of (scene && byRoom.get(room)) || [])
        if (this.#isNews(each, scene as Scene))
          this.#turn(each.steps, this.#given(conditionOf(each), true, scene as Scene));
      this.#turn(task.tick, [this.#passing.get(room) as Scene]);
    }
    // The other operators change nothing that is followed, and are left as they are.
    const played = new Set(operators);
    const others = task.operators.filter((operator) => !played.has(operator));
    for (const step of stepsOfPlay({ ...task, tick: [], operators: others }))
      if (step.do === "if") this.entered.add(step.then).add(step.otherwise);
  }

  /** An operator that leaves the player where they are has nothing to add until one of its own variables has. */
  #isNews(operator: Operator, scene: Scene): boolean {
    let own = this.#own.get(operator);
    if (!own) {
      const written = writtenBy(operator.steps);
      const slots = [...readingOf(this.task).ofOperator(operator), ...written].filter((slot) =>
        this.followed.has(slot),
      );
      own = { slots: written.has(HERE) ? [...this.followed.keys()] : slots, sizes: [] };
      this.#own.set(operator, own);
    }
    const earlier = own.sizes[roomOf(scene)];
    own.sizes[roomOf(scene)] = own.slots.reduce((size, slot) => size + (this.#valuesOf(slot, scene)?.length ?? 0), 0);
    return own.sizes[roomOf(scene)] !== earlier;
  }

  #turn(steps: readonly Step[], scenes: Scene[]): void {
    for (const scene of this.#run(steps, scenes)) this.#note(this.scenes, scene);
  }

  #note(byRoom: Map<Place, Scene>, scene: Scene): void {
    const [earlier, room] = [byRoom.get(roomOf(scene)), roomOf(scene)];
    const joined = earlier ? union(earlier, scene) : scene;
    if (joined === earlier) return;
    byRoom.set(room, joined);
    this.#pending.add(room);
  }

  #run(steps: readonly Step[], start: Scene[]): Scene[] {
    if (start.length > 0) this.entered.add(steps);
    return steps.reduce((scenes, step) => merged(scenes.flatMap((scene) => this.#one(step, scene))), start);
  }

  #one(step: Step, scene: Scene): Scene[] {
    if (step.do === "pass") this.#note(this.#passing, scene);
    if (step.do === "pass") return [];
    if (step.do === "draw") return [scene, ...step.branches.flatMap(({ steps }) => this.#run(steps, [scene]))];
    if (step.do === "if") {
      const side = (steps: Step[], holds: boolean): Scene[] =>
        this.#run(steps, this.#given(this.#inRoom(step.when, roomOf(scene)), holds, scene));
      return [...side(step.then, true), ...side(step.otherwise, false)];
    }
    if (step.do !== "set" || !this.followed.has(step.slot)) return [scene];
    const { min, max } = this.task.variables[step.slot];
    const results = this.#results(step.value, scene)?.map(({ result }) => Math.max(min, Math.min(max, result)));
    const values = [...new Set(results ?? this.task.domains[step.slot])];
    const options = step.slot === HERE ? values.map((room) => [room]) : [values];
    return options.map((some) => this.#with(scene, step.slot, some));
  }

  #inRoom(test: Term, room: Place): Term {
    const known = this.#byRoom.get(test) ?? [];
    known[room] ??= rewrite(test, (part) => (isHere(part) ? constant(room) : part));
    this.#byRoom.set(test, known);
    return known[room];
  }

  /** What is left of the scene if the test comes out this way. */
  #given(test: Term, holds: boolean, scene: Scene): Scene[] {
    if (test.op === "not") return this.#given(test.of, !holds, scene);
    if (test.op === "and" || test.op === "or") {
      return (test.op === "and") === holds
        ? test.of.reduce((left, part) => left.flatMap((each) => this.#given(part, holds, each)), [scene])
        : merged(test.of.flatMap((part) => this.#given(part, holds, scene)));
    }
    if (holds && (test.op === "sees" || test.op === "near")) return this.#givenNear(test.thing, scene);
    const results = this.#results(test, scene);
    const kept = results?.filter(({ result }) => (result !== 0) === holds);
    if (!kept || kept.length === results?.length) return [scene];
    const values = kept.map(({ value }) => value);
    return kept.length === 0 ? [] : [this.#with(scene, kept[0].slot, values)];
  }

  #givenNear(thing: Place, scene: Scene): Scene[] {
    const { things, gloom } = this.task;
    const slot = things[thing]?.place as Slot;
    const places = this.#valuesOf(slot, scene)?.filter(
      (place) => place === roomOf(scene) || (!gloom[place] && place !== NOWHERE),
    );
    return !places ? [scene] : places.length === 0 ? [] : [this.#with(scene, slot, places)];
  }

  /** A term's result for each value of the one variable in it that is not settled. Undefined if it takes more than that. */
  #results(term: Term, scene: Scene): { slot: Slot; value: number; result: number }[] | undefined {
    if (!this.#slotsIn.has(term)) this.#slotsIn.set(term, plainSlotsIn(term));
    const slots = this.#slotsIn.get(term);
    if (!slots?.every((slot) => this.followed.has(slot))) return undefined;
    const [slot = HERE, ...others] = slots.filter((each) => this.#valuesOf(each, scene)?.length !== 1);
    if (others.some((other) => other !== slot)) return undefined;
    for (const each of slots) this.#scratch[each] = this.#valuesOf(each, scene)?.[0] as number;
    return this.#valuesOf(slot, scene)?.map((value) => {
      this.#scratch[slot] = value;
      return { slot, value, result: runnerOf(this.task).value(term, this.#scratch) };
    });
  }

  #valuesOf(slot: Slot, scene: Scene): readonly number[] | undefined {
    return scene[this.followed.get(slot) ?? scene.length];
  }

  #with(scene: Scene, slot: Slot, values: readonly number[]): Scene {
    return scene.with(this.followed.get(slot) as number, values);
  }
}

/** A thing that is carried can be anywhere, and what is one-way is known from the relaxation. */
function slotsToFollow(task: Task, maxValues: number): Slot[] {
  const assignments = [...assignmentsOf(task)].filter(([slot]) => {
    const domain = task.domains[slot];
    const isCarried = task.variables[slot].kind === "place" && domain?.includes(PLAYER);
    return (
      slot !== HERE && domain && domain.length <= maxValues && !isCarried && !isOneWay(task, slot, task.start[slot])
    );
  });
  const rank = ([, steps]: (typeof assignments)[number]): number => +!steps.some(({ origin }) => origin.at);
  return assignments
    .sort((one, other) => rank(one) - rank(other))
    .slice(0, MAX_FOLLOWED)
    .map(([slot]) => slot);
}

/** Null if sight, light or holding comes into it. */
function plainSlotsIn(term: Term): Slot[] | null {
  if (term.op === "slot") return [term.slot];
  const parts = partsOf(term).map(plainSlotsIn);
  return "thing" in term || term.op === "dark" || term.op === "spare" || parts.includes(null)
    ? null
    : (parts.flat() as Slot[]);
}

const roomOf = (scene: Scene): Place => scene[0][0];

/** The first scene itself, if the second adds nothing to it. */
function union(scene: Scene, other: Scene): Scene {
  let joined = scene;
  for (let at = 0; at < scene.length; at++) {
    const more = other[at] === scene[at] ? [] : other[at].filter((value) => !scene[at].includes(value));
    if (more.length > 0) joined = joined.with(at, scene[at].concat(more));
  }
  return joined;
}

function merged(scenes: Scene[]): Scene[] {
  if (scenes.length < 2) return scenes;
  const byRoom = new Map<Place, Scene>();
  for (const scene of scenes) byRoom.set(roomOf(scene), union(byRoom.get(roomOf(scene)) ?? scene, scene));
  return [...byRoom.values()];
}

/** Undefined if it takes too long, or rules call each other. */
function surveyOf(task: Task, maxValues: number, budget: Budget): Survey | undefined {
  const isCircular = stepsOfPlay(task).some((step) => step.do === "call");
  const survey = isCircular ? undefined : attempt(() => new Survey(task, maxValues, budget.share(0.1)));
  return survey instanceof Survey ? survey : undefined;
}

/** For each room that play may reach, all the values that some variables may have between turns. */
export function scenesOf(task: Task, budget: Budget): Map<Place, Map<Slot, readonly number[]>> {
  const { scenes = [], followed = [] } = surveyOf(task, MANY_VALUES, budget) ?? {};
  return new Map(
    [...scenes].map(([room, scene]) => [room, new Map([...followed].map(([slot, at]) => [slot, scene[at]]))]),
  );
}

/** The task without the branches that the room rules out. It plays the same in every state that play reaches. */
export function withoutIdleBranches(task: Task, budget: Budget): Task {
  const entered = surveyOf(task, FEW_VALUES, budget)?.entered;
  if (!entered) return task;
  const pruned = (steps: readonly Step[], switched?: Slot): Step[] =>
    steps.flatMap((step): Step[] => {
      if (step.do === "draw")
        return [{ ...step, branches: step.branches.map((lot) => ({ ...lot, steps: pruned(lot.steps) })) }];
      if (step.do !== "if") return [step];
      const { when } = step;
      const slot = when.op === "==" && when.left.op === "slot" ? when.left.slot : undefined;
      const [then, otherwise] = [step.then, step.otherwise].map((side) =>
        entered.has(side) ? pruned(side, slot) : null,
      );
      // The last case of a switch keeps its test, or the relaxation would enter it as soon as two others can hold.
      const isKept = then && (otherwise || (slot !== undefined && slot === switched));
      return isKept ? [{ ...step, then, otherwise: otherwise ?? [] }] : (then ?? otherwise ?? []);
    });
  const operators = task.operators.map((operator) => ({ ...operator, steps: pruned(operator.steps) }));
  return simplified({ ...task, operators, tick: pruned(task.tick) });
}
