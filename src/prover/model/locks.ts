import { perStory, stateSlot, thingAt } from "../../story/entities.ts";
import { type Effect, PLAYER, type Place, type Slot } from "../../story/form.ts";
import { effectsOfRule, isOnAny, ownedRules } from "../../story/walk.ts";
import { ALWAYS, type Bdd, NEVER } from "../diagrams/bdd.ts";
import { AFTER, BEFORE } from "../diagrams/layout.ts";
import type { Draft } from "./draft.ts";
import { changedBy, type Event, onlyMoves, targetsOf } from "./events.ts";
import type { Luggage } from "./handling.ts";
import { verbsOf } from "./repertoire.ts";

const [UNLOCKED, LOCKED] = [0, 1];
const LOCKING = ["lock", "unlock"];

const verbOf = ({ move }: Event): string => move?.command.words[0] ?? "";

const mayGive = (effect: Effect): boolean =>
  effect.do === "move" ? effect.to.op !== "value" || effect.to.value === PLAYER : ["swap", "run"].includes(effect.do);

/** Whether a story's own rule may hand the player something when a key is turned. */
const lockingGivesThings = perStory((story) =>
  [...ownedRules(story)].some(
    ({ rule }) =>
      (isOnAny(rule) || verbsOf(rule).some((verb) => LOCKING.includes(verb))) && [...effectsOfRule(rule)].some(mayGive),
  ),
);

/** A door or a chest that has a key. */
export class Lock {
  readonly keyPlace: Slot;
  /** The events that mention whether it is locked. */
  readonly events: Event[];
  readonly relocks: Event[];
  /** The events that move the key and change nothing else. */
  readonly #keyMoves: Event[];

  private constructor(
    private readonly draft: Draft,
    private readonly luggage: Luggage,
    readonly flag: Slot,
    readonly key: Place,
    allEvents: readonly Event[],
  ) {
    this.keyPlace = thingAt(draft.story, key).place;
    this.events = allEvents.filter(
      ({ relation, written }) => draft.layout.reads(relation).has(flag) || written.includes(flag),
    );
    this.relocks = this.events.filter((event) => this.#turns(event, LOCKED));
    this.#keyMoves = allEvents.filter((event) => onlyMoves(event, this.keyPlace));
  }

  static allIn(draft: Draft, luggage: Luggage, events: readonly Event[]): Lock[] {
    const { story, whereabouts } = draft;
    return whereabouts.things.flatMap((thing) => {
      const [{ key }, flag] = [thingAt(story, thing), stateSlot(story, thing, "locked")];
      return key === null || flag === undefined ? [] : new Lock(draft, luggage, flag, key, events);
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

  /** Whether nothing but the player's LOCK locks it again: no lever, and no door that locks as it closes. */
  get isOnlyLockedOnPurpose(): boolean {
    return this.relocks.every((event) => verbOf(event) === "lock");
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
    const { goal, room, to } = event;
    return (
      !goal &&
      to === room &&
      changedBy(event).every((slot) => slot === this.flag || slot === this.keyPlace) &&
      targetsOf(this.draft, event, this.keyPlace).every((place) => place === PLAYER && this.#couldTakeInstead(event))
    );
  }

  /** Whether the key can be had without the event. Rules may stop TAKE and yet let LOCK pick the key up. */
  #couldTakeInstead(event: Event): boolean {
    const { bdd, layout, story } = this.draft;
    const { pooled, calm } = this.luggage;
    // Taking a pooled thing in a calm room is no event, and no rule has a say in it.
    if (pooled.includes(this.key) && calm.has(event.room))
      return LOCKING.includes(verbOf(event)) && !lockingGivesThings(story);
    const takes = this.#keyMoves.filter(({ room }) => room === event.room).map((take) => this.#whereGetsKey(take));
    return bdd.implies(this.#whereGetsKey(event), bdd.given(bdd.any(takes), layout.is(this.flag, UNLOCKED)));
  }

  /** The states in which the event brings the key to hand. */
  #whereGetsKey({ relation, placed }: Event): Bdd {
    const { bdd, layout } = this.draft;
    if ((placed.get(this.keyPlace) ?? PLAYER) !== PLAYER) return NEVER;
    const endsInHand = bdd.given(relation, layout.is(this.keyPlace, PLAYER, AFTER));
    return bdd.minus(endsInHand, layout.is(this.keyPlace, PLAYER));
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
