import { perStory, stateSlot, thingAt } from "../../story/entities.ts";
import { type Effect, PLAYER, type Place, type Slot } from "../../story/form.ts";
import { effectsOfRule, ownedRules } from "../../story/walk.ts";
import { ALWAYS, type Bdd, NEVER } from "../diagrams/bdd.ts";
import { AFTER, BEFORE } from "../diagrams/layout.ts";
import type { Draft } from "./draft.ts";
import { changedBy, type Event, targetsOf } from "./events.ts";
import { isOnAny, verbsOf } from "./repertoire.ts";

const [UNLOCKED, LOCKED] = [0, 1];
const LOCKING = ["lock", "unlock"];

const mayGive = (effect: Effect): boolean =>
  effect.do === "move" ? effect.to.op !== "value" || effect.to.value === PLAYER : ["swap", "run"].includes(effect.do);

/** Whether a story's own rule may hand the player something when a key is turned. */
const lockingGivesThings = perStory((story) =>
  [...ownedRules(story)].some(
    ({ rule }) =>
      (isOnAny(rule) || verbsOf(rule).some((verb) => LOCKING.includes(verb))) && [...effectsOfRule(rule)].some(mayGive),
  ),
);

/** A door or a chest that has a key, with the events that mention whether it is locked. */
export class Lock {
  readonly keyPlace: Slot;
  readonly relocks: Event[];

  private constructor(
    private readonly draft: Draft,
    readonly flag: Slot,
    readonly key: Place,
    readonly events: readonly Event[],
  ) {
    this.keyPlace = thingAt(draft.story, key).place;
    this.relocks = events.filter((event) => this.#turns(event, LOCKED));
  }

  static allIn(draft: Draft, events: readonly Event[]): Lock[] {
    const { story, layout, whereabouts } = draft;
    return whereabouts.things.flatMap((thing) => {
      const [{ key }, flag] = [thingAt(story, thing), stateSlot(story, thing, "locked")];
      if (key === null || flag === undefined) return [];
      const mentions = ({ relation, written }: Event): boolean =>
        layout.reads(relation).has(flag) || written.includes(flag);
      return new Lock(draft, flag, key, events.filter(mentions));
    });
  }

  /** Whether a player who has locked it again can do nothing that they could not have done anyway. */
  get relockingNeverHelps(): boolean {
    const isIdle = (event: Event): boolean =>
      (this.#turns(event, UNLOCKED) && this.#onlyTurnsKey(event)) || this.#isNoWorseUnlocked(event);
    return (
      this.relocks.length > 0 && this.relocks.every((event) => this.#onlyTurnsKey(event)) && this.events.every(isIdle)
    );
  }

  /** Whether a player who has just locked it can unlock it. */
  get unlocksOnTheSpot(): boolean {
    const unlocks = this.events.filter(
      (event) => this.#turns(event, UNLOCKED) && !event.lucky && this.#onlyTurnsKey(event) && this.#needsOnlyKey(event),
    );
    return this.relocks.every(
      (event) => this.#leavesKeyInHand(event) && unlocks.some(({ room }) => room === event.room),
    );
  }

  #turns({ relation, written }: Event, to: number): boolean {
    return written.includes(this.flag) && this.draft.bdd.given(relation, this.#turning(to)) !== NEVER;
  }

  #turning(to: number): Bdd {
    const { bdd, layout } = this.draft;
    return bdd.and(layout.is(this.flag, 1 - to), layout.is(this.flag, to, AFTER));
  }

  /** It may pick the key up first, as TAKE would. */
  #onlyTurnsKey(event: Event): boolean {
    const { goal, room, to, move } = event;
    const isPlainTake = LOCKING.includes(move?.command.words[0] ?? "") && !lockingGivesThings(this.draft.story);
    return (
      !goal &&
      to === room &&
      changedBy(event).every((slot) => slot === this.flag || slot === this.keyPlace) &&
      targetsOf(this.draft, event, this.keyPlace).every((place) => place === PLAYER && isPlainTake)
    );
  }

  #leavesKeyInHand({ relation, placed, written }: Event): boolean {
    const { keyPlace, draft } = this;
    if (placed.has(keyPlace)) return placed.get(keyPlace) === PLAYER;
    const inHand = draft.layout.is(keyPlace, PLAYER, written.includes(keyPlace) ? AFTER : BEFORE);
    return draft.bdd.implies(draft.bdd.and(relation, draft.possible([keyPlace])), inHand);
  }

  #needsOnlyKey({ relation }: Event): boolean {
    const { bdd, layout } = this.draft;
    const inHand = [BEFORE, AFTER].map((time) => layout.is(this.keyPlace, PLAYER, time));
    return bdd.given(relation, bdd.all([this.#turning(UNLOCKED), ...inHand])) === ALWAYS;
  }

  #isNoWorseUnlocked({ relation }: Event): boolean {
    const { bdd, layout } = this.draft;
    const otherwise = bdd.exists(relation, layout.bits([this.flag], AFTER));
    const [ifLocked, ifUnlocked] = [LOCKED, UNLOCKED].map((value) => bdd.given(otherwise, layout.is(this.flag, value)));
    return bdd.implies(ifLocked, ifUnlocked);
  }
}
