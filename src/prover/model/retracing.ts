import { append } from "../../core/collections.ts";
import { PLAYER, type Place, type Slot } from "../../story/form.ts";
import type { Bdd } from "../diagrams/bdd.ts";
import { AFTER } from "../diagrams/layout.ts";
import { type Draft, LOAD } from "./draft.ts";
import { type Event, isWalk, onlyMoves, targetsOf } from "./events.ts";
import type { Luggage } from "./handling.ts";
import { Landmarks } from "./landmarks.ts";
import { Prerequisites } from "./prerequisites.ts";

/**
 * Tells which events the player can undo and do again, however much later. It never counts on one of the `locks`
 * being open unless the event itself found it so, since the player may have locked it again.
 */
export class Retracing {
  readonly events: readonly Event[];
  readonly #landmarks: Landmarks;
  readonly #inRoom = new Map<Place, Event[]>();
  readonly #retraceable = new Map<Event, boolean>();

  constructor(
    private readonly draft: Draft,
    private readonly luggage: Luggage,
    events: readonly Event[],
    private readonly locks: ReadonlySet<Slot>,
  ) {
    this.#landmarks = new Landmarks(draft, events);
    const prerequisites = new Prerequisites(draft, this.#landmarks);
    this.events = this.#landmarks.events.filter((event) => prerequisites.mayHappen(event));
    for (const event of this.events) if (!event.goal && !event.lucky) append(this.#inRoom, event.room, event);
  }

  /** Whether the player can afterwards walk between the event's two rooms, both ways. */
  canRetrace(event: Event): boolean {
    let answer = this.#retraceable.get(event);
    if (answer === undefined) {
      answer = this.#canWalk(event.to, event.room, event) && this.#canWalk(event.room, event.to, event);
      this.#retraceable.set(event, answer);
    }
    return answer;
  }

  /** Whether a thing that the event moves can be taken from there, and put back. */
  canFetch(event: Event, thing: Slot, isPooled: boolean): boolean {
    const isOnCalmFloor = (place: Place): boolean => isPooled && place === event.to && this.luggage.calm.has(place);
    return targetsOf(this.draft, event, thing).every(
      (place) =>
        place === PLAYER ||
        isOnCalmFloor(place) ||
        (this.#canMove(thing, place, PLAYER, event) && this.#canMove(thing, PLAYER, place, event)),
    );
  }

  #canWalk(from: Place, to: Place, cause: Event): boolean {
    const rooms = new Set([from]);
    for (const room of rooms) {
      if (rooms.has(to)) return true;
      for (const walk of this.#inRoom.get(room) ?? []) {
        if (isWalk(walk) && this.#isAssured(walk.relation, cause)) rooms.add(walk.to);
      }
    }
    return false;
  }

  #canMove(thing: Slot, from: Place, to: Place, cause: Event): boolean {
    const { bdd, layout } = this.draft;
    // The carry limit is no bar, where things can be put down to make room.
    const facts = bdd.all([layout.is(thing, from), layout.is(thing, to, AFTER), layout.is(LOAD, 0)]);
    return (this.#inRoom.get(cause.to) ?? []).some(
      (move) =>
        onlyMoves(move, thing) &&
        (move.placed.get(thing) ?? to) === to &&
        this.#isAssured(bdd.given(move.relation, facts), cause),
    );
  }

  /** Whether the condition holds for good once the cause has happened. */
  #isAssured(condition: Bdd, cause: Event): boolean {
    const { bdd } = this.draft;
    const landmarks = this.#landmarks;
    const lasting = landmarks.lasting(condition);
    if (bdd.implies(cause.relation, lasting)) return true;
    const set = landmarks.among(landmarks.after(cause)).filter(({ slot }) => !this.locks.has(slot));
    return bdd.implies(cause.relation, bdd.given(lasting, landmarks.having(set)));
  }
}
