import { HERE, NOWHERE, PLAYER, type Slot } from "../../story/form.ts";
import { attempt, type OverBudget } from "../budget.ts";
import type { Selection } from "../task/outline.ts";
import { readingOf } from "../task/reading.ts";
import type { State } from "../task/task.ts";
import { influencesOf, lightingOf } from "../task/writing.ts";
import type { Example } from "./invariants.ts";
import type { Model } from "./model.ts";
import { type Lemma, Outline, skeletonOf } from "./outline.ts";
import type { Sightings } from "./sightings.ts";

const [SECONDS_FOR_THE_SKELETON, SECONDS_FOR_AN_OUTLINE] = [4, 1.5];
/** Variables in a projection, besides the player's room. */
const MAX_WIDTH = 5;
const MAX_SKELETON = 60;
const MAX_CARRIED = 2;
/** After this many outlines have grown too large, no more are tried. */
const MAX_FAILURES = 3;

/** Rules out an example by finding all that some of its variables can come to. */
export class Projections {
  /** By their variables. */
  readonly #outlines = new Map<string, Outline | OverBudget>();

  constructor(
    private readonly model: Model,
    private readonly sightings: Sightings,
    private readonly learn: (lemma: Lemma) => void,
  ) {}

  /** It costs nothing, since it asks only a skeleton that is already worked out. */
  isOutsideSkeleton(state: State): boolean {
    const skeleton = skeletonOf(this.model.task);
    return this.#outlines.has(nameOf(skeleton)) && this.#rulesOut(skeleton, state, 0);
  }

  /** By all that one of the story's own variables can come to, with those that it most directly depends on. */
  refuteByNeighbours({ state, strays }: Example, involved: readonly Slot[]): boolean {
    const { kept } = skeletonOf(this.model.task);
    const isRestless = (slot: Slot): boolean => kept.has(slot) && !this.model.invariants.oneWay.has(slot);
    return [...new Set([...involved, ...strays])].filter(isRestless).some((seed) => {
      const slots = [HERE, ...this.#around([seed], isRestless)];
      const isLike = (seen: State): boolean => slots.every((slot) => seen[slot] === state[slot]);
      const selection = { kept: new Set(slots), tokens: new Set<Slot>() };
      return (
        seed !== HERE && !this.sightings.states.some(isLike) && this.#rulesOut(selection, state, SECONDS_FOR_AN_OUTLINE)
      );
    });
  }

  /** By all that the story's own variables can come to. With `involved`, only if one of those can go back and forth. */
  refuteBySkeleton({ state, strays, reference }: Omit<Example, "point" | "set">, involved?: readonly Slot[]): boolean {
    const { model } = this;
    const skeleton = skeletonOf(model.task);
    const isRestless = (slot: Slot): boolean =>
      slot !== HERE &&
      (skeleton.kept.has(slot)
        ? !model.invariants.oneWay.has(slot)
        : skeleton.tokens.has(slot) && (state[slot] === NOWHERE) !== (reference[slot] === NOWHERE));
    if (skeleton.kept.size + skeleton.tokens.size > MAX_SKELETON) return false;
    if (strays.length === 0 || (involved && ![...involved, ...strays].some(isRestless))) return false;
    return this.#rulesOut(skeleton, state, SECONDS_FOR_THE_SKELETON);
  }

  /** By all that a few variables can come to: one thing that is carried, with its bags, and in the dark the lamps. */
  refuteByOutline({ state, strays }: Example, involved: readonly Slot[]): boolean {
    const { model } = this;
    const { task, runner, invariants } = model;
    const lamps = runner.holds({ op: "dark", room: null }, state) ? lightingOf(task) : [];
    const groups = [[...involved, ...lamps], [...lamps, ...involved], strays, ...involved.map((slot) => [slot])];
    const isUnchanged = (slot: Slot): boolean =>
      task.variables[slot].kind !== "number" && invariants.oneWay.get(slot) === state[slot];
    const latches = new Set([...(influencesOf(task).get(HERE) ?? []), ...involved, ...lamps].filter(isUnchanged));
    const placing = (slot: Slot): Slot[] => {
      const thing = task.things.findIndex((each) => each?.place === slot);
      return thing >= 0 && model.isCarried(slot)
        ? [...readingOf(task).ofTerm({ op: "within", thing, holder: PLAYER })]
        : [slot];
    };
    const reach = latches.size > 0 ? invariants.whileAllUnchanged([...latches]) : model.reach;
    const varies = (slot: Slot): boolean => reach.valuesOf(slot)?.length !== 1;
    return groups.some((seeds) => {
      const slots = this.#around(
        seeds,
        (slot) => varies(slot) && !(task.variables[slot].kind === "flag" && invariants.oneWay.has(slot)),
      );
      const isLike = (seen: State): boolean => [HERE, ...slots, ...latches].every((slot) => seen[slot] === state[slot]);
      const withBags = slots.flatMap(placing).filter(varies);
      const kept = new Set([
        HERE,
        ...(withBags.filter((slot) => model.isCarried(slot)).length > MAX_CARRIED ? slots : withBags),
      ]);
      return (
        !this.sightings.states.some(isLike) &&
        this.#rulesOut({ kept, tokens: new Set() }, state, SECONDS_FOR_AN_OUTLINE, latches)
      );
    });
  }

  #rulesOut(selection: Selection, state: State, seconds: number, latches: ReadonlySet<Slot> = new Set()): boolean {
    const { model } = this;
    const key = nameOf(selection) + [...latches].sort();
    const failures = [...this.#outlines.values()].filter((each) => !(each instanceof Outline)).length;
    if (!this.#outlines.has(key) && failures < MAX_FAILURES)
      this.#outlines.set(
        key,
        attempt(() => new Outline(model, selection, [...latches], model.wholeBudget.share(0.1, seconds))),
      );
    const outline = this.#outlines.get(key);
    const lemma = outline instanceof Outline ? outline.brokenBy(state) : undefined;
    if (lemma) this.learn(lemma);
    return lemma !== undefined;
  }

  /** The variables, and then those that they most directly depend on. Each thing that is carried multiplies the cost. */
  #around(seeds: readonly Slot[], isWanted: (slot: Slot) => boolean): Slot[] {
    const { model } = this;
    const chosen: Slot[] = [];
    const found = new Set(seeds);
    for (const slot of found) {
      const isTooMany =
        model.isCarried(slot) && (!seeds.includes(slot) || chosen.some((other) => model.isCarried(other)));
      if (
        slot === HERE ||
        isTooMany ||
        !isWanted(slot) ||
        !model.encoding.fields.has(slot) ||
        chosen.length === MAX_WIDTH
      )
        continue;
      chosen.push(slot);
      const leadsOn = !model.isCarried(slot) && !model.invariants.oneWay.has(slot);
      for (const other of leadsOn ? (influencesOf(model.task).get(slot) ?? []) : []) found.add(other);
    }
    return chosen;
  }
}

const nameOf = ({ kept, tokens }: Selection): string => `${[...kept].sort()} ${[...tokens]} `;
