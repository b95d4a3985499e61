import { not, slot, when } from "../../story/expressions.ts";
import { HERE, type Slot, type Story, type Timer } from "../../story/form.ts";
import type { Budget } from "../budget.ts";
import { losingTimers, withClocksFrozen } from "../clocks.ts";
import { type Bdd, NEVER } from "../diagrams/bdd.ts";
import { Model } from "../model/model.ts";
import type { Question } from "../model/outcome.ts";
import { Space } from "./space.ts";

/** The reachable states of a story, divided into those that can still win and those that can't. */
export class Fates {
  readonly dead: Bdd;

  private constructor(
    readonly space: Space,
    readonly live: Bdd,
    reachable: Bdd,
  ) {
    this.dead = space.bdd.minus(reachable, live);
  }

  /** With the losing timers standing still throughout. */
  static unhurried(story: Story, starts: readonly Int32Array[], budget: Budget, question: Question = {}): Fates {
    const space = new Space(Model.of(withClocksFrozen(story), starts, question, budget));
    return new Fates(space, space.live, space.reachable);
  }

  /** Only the states that can be reached in time, each judged as if its losing timers then stood still. */
  static inTime(story: Story, starts: readonly Int32Array[], budget: Budget): Fates {
    const clocks = losingTimers(story);
    const lenient = story.variables.length;
    const forgiving = (timer: Timer): Timer =>
      clocks.includes(timer) ? { ...timer, effects: [when(not(slot(lenient)), timer.effects)] } : timer;
    const twoWays: Story = {
      ...story,
      variables: [...story.variables, { key: "@lenient", kind: "flag", start: 0, min: 0, max: 1, at: clocks[0].at }],
      timers: story.timers.map(forgiving),
    };
    const bothStarts = [0, 1].flatMap((value) => starts.map((start) => Int32Array.of(...start, value)));
    const space = new Space(Model.of(twoWays, bothStarts, {}, budget));
    const { bdd, layout } = space;
    if (!layout.fields.has(lenient)) return new Fates(space, space.live, space.reachable);
    const inTime = bdd.and(space.reachable, layout.is(lenient, 0));
    const clockSlots = clocks.flatMap(({ left, running }) => [left, running]).filter((each) => layout.fields.has(each));
    const forgiven = bdd.exists(bdd.given(space.live, layout.is(lenient, 1)), layout.bits(clockSlots));
    return new Fates(space, bdd.and(inTime, forgiven), inTime);
  }

  /** Undefined for values that are not among the reachable states. */
  isDead(values: ArrayLike<number>): boolean | undefined {
    const { model, layout, bdd } = this.space;
    const zone = model.zones.headOf(values[HERE]) ?? values[HERE];
    const useless = new Set(model.pools.slots.filter((each) => model.pools.isUseless(each, zone)));
    const [asPlaced, asLoose] = [model.stateOf(values, true), model.stateOf(values, false)];
    const isStored = (each: Slot): boolean => layout.is(each, asPlaced.get(each) as number) !== NEVER;
    const mostExact = new Map(
      [...asPlaced].map(([each, value]) => [each, isStored(each) ? value : (asLoose.get(each) as number)]),
    );
    for (const state of [mostExact, asLoose]) {
      const caughtUp = [...this.space.headStart.catchUp(state)].filter(([each]) => !useless.has(each));
      // A thing on an open floor is as good as loose, and the model may know the state in only one of the two forms.
      const forms = ([each, value]: [Slot, number]): Bdd =>
        bdd.or(
          layout.is(each, value),
          value === state.get(each) ? layout.is(each, asLoose.get(each) as number) : NEVER,
        );
      const alike = bdd.all(caughtUp.map(forms));
      if (bdd.and(this.live, alike) !== NEVER) return false;
      if (bdd.and(this.dead, alike) !== NEVER) return true;
    }
    return undefined;
  }
}
