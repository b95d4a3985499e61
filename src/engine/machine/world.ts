import { perStory, placesOfKind, roomAt, stateSlot, thingAt } from "../../story/entities.ts";
import { type Expr, HERE, ITS_ROOMS, NOWHERE, PLAYER, type Place, type Slot, type Story } from "../../story/form.ts";
import { hideoutsOf } from "../../story/library/reach.ts";
import { evaluate } from "./evaluate.ts";
import { NO_SCOPE } from "./scope.ts";

const mayHold = (test: Expr) => test.op !== "value" || test.value !== 0;

const layoutOf = perStory((story) => {
  const things = placesOfKind(story, "thing");
  const thingBySlot = new Int32Array(story.variables.length);
  for (const thing of things) thingBySlot[thingAt(story, thing).place] = thing;
  return {
    things,
    thingBySlot,
    start: Int32Array.from(story.variables, (variable) => variable.start),
    points: story.variables.map((variable) => variable.points ?? 0),
    placeSlot: Int32Array.from(story.entities, (entity) => (entity.kind === "thing" ? entity.place : -1)),
    openSlot: Int32Array.from(story.entities, (_, place) => stateSlot(story, place, "open") ?? -1),
    isPart: story.entities.map((entity) => entity.kind === "thing" && entity.traits.part),
    isTransparent: story.entities.map((entity) => entity.kind === "thing" && entity.traits.transparent),
    hideouts: hideoutsOf(story),
    mayBeDark: story.entities.map((entity) => entity.kind === "room" && mayHold(entity.dark)),
    lamps: things.filter((thing) => mayHold(thingAt(story, thing).light)),
  };
});

const EMPTY: readonly Place[] = [];

/** The values of a story's variables, and what follows from them: sight, light, load and score. */
export class World {
  readonly values: Int32Array;
  score = 0;
  readonly #layout: ReturnType<typeof layoutOf>;
  /** What is directly in each place, in written order. Lists are replaced, never changed. */
  readonly #contents: (readonly Place[])[];
  /** Slots and their earlier values, in pairs, so that undo costs what the turn cost. */
  readonly #journal: number[] = [];
  /** The moment at which the journal begins. */
  #earliest = 0;
  /** Kept until something changes. */
  #sight?: readonly Place[];

  constructor(readonly story: Story) {
    this.#layout = layoutOf(story);
    this.values = this.#layout.start.slice();
    const contents = story.entities.map((): Place[] => []);
    for (const thing of this.#layout.things) {
      for (const place of this.#spread(thing, this.placeOf(thing))) contents[place].push(thing);
    }
    this.#contents = contents;
    this.values.forEach((value, slot) => {
      this.score += value * this.#layout.points[slot];
    });
  }

  get here(): Place {
    return this.values[HERE];
  }

  set(slot: Slot, value: number): void {
    const { min, max } = this.story.variables[slot];
    const clamped = Math.max(min, Math.min(max, value));
    if (this.values[slot] === clamped) return;
    this.#journal.push(slot, this.values[slot]);
    this.#write(slot, clamped);
  }

  /** Takes on other values, or the story's first ones. */
  load(values: ArrayLike<number> = this.#layout.start): void {
    for (let slot = 0; slot < values.length; slot++) {
      if (this.values[slot] !== values[slot]) this.set(slot, values[slot]);
    }
  }

  /** A moment to `rewind` to. */
  get moment(): number {
    return this.#earliest + this.#journal.length;
  }

  rewind(moment: number): void {
    if (moment < this.#earliest) throw new RangeError("That moment has been forgotten.");
    while (this.moment > moment) {
      const value = this.#journal.pop() as number;
      this.#write(this.#journal.pop() as Slot, value);
    }
  }

  /** Frees the past. Earlier moments can no longer be rewound to. */
  forget(): void {
    this.#journal.length = 0;
    this.#earliest = 0;
  }

  /** Lets the past before a moment go, once there is enough of it to be worth the copying. Later moments still hold. */
  forgetBefore(moment: number): void {
    const stale = moment - this.#earliest;
    if (stale * 2 < this.#journal.length) return;
    this.#journal.splice(0, stale);
    this.#earliest = moment;
  }

  isThing(place: Place): boolean {
    return this.#layout.placeSlot[place] >= 0;
  }

  placeOf(what: Place): Place {
    if (what === PLAYER) return this.here;
    return this.isThing(what) ? this.values[this.#layout.placeSlot[what]] : NOWHERE;
  }

  contents(place: Place): readonly Place[] {
    return this.#contents[place] ?? EMPTY;
  }

  isIn(what: Place, where: Place): boolean {
    const place = this.placeOf(what);
    if (place === ITS_ROOMS) return thingAt(this.story, what).rooms.includes(where);
    return place === where && (what === PLAYER || this.isThing(what));
  }

  within(what: Place, where: Place): boolean {
    let place = what;
    while (place !== where && this.isThing(place)) place = this.placeOf(place);
    return place === where;
  }

  has(thing: Place): boolean {
    return this.isThing(thing) && this.within(thing, PLAYER);
  }

  ownerOf(thing: Place): Place {
    for (let place = this.placeOf(thing); this.isThing(place); place = this.placeOf(place)) {
      if (thingAt(this.story, place).traits.person) return place;
    }
    return NOWHERE;
  }

  isClosed(place: Place): boolean {
    const slot = this.#layout.openSlot[place];
    return slot >= 0 && this.values[slot] === 0;
  }

  /** Nothing in it can be seen. */
  isOpaque(place: Place): boolean {
    return this.isClosed(place) && !this.#layout.isTransparent[place];
  }

  isPart(place: Place): boolean {
    return this.#layout.isPart[place];
  }

  /** What the player is in or on, or NOWHERE. */
  get seat(): Place {
    return this.story.seat === undefined ? NOWHERE : this.values[this.story.seat];
  }

  /** The player is shut in something that hides the room. */
  get isShutIn(): boolean {
    const { seat } = this;
    return seat !== NOWHERE && this.isClosed(seat) && this.#layout.hideouts.includes(seat);
  }

  /** The player is shut in this, with a light that is not itself shut away. */
  isLitInside(place: Place): boolean {
    if (place !== this.seat || !this.isShutIn) return false;
    const inside: Place[] = [];
    this.#gather(PLAYER, inside);
    return [...inside, ...this.besidePlayer()].some((thing) => this.isLit(thing));
  }

  /** What lies open to view in the thing that the player is in, were there light. */
  besidePlayer(): Place[] {
    const inside: Place[] = [];
    for (const thing of this.contents(this.seat)) {
      inside.push(thing);
      this.#gather(thing, inside);
    }
    return inside;
  }

  /** In sight, if there were light. */
  isNear(thing: Place): boolean {
    return this.isThing(thing) && this.#isExposedIn(thing, this.here);
  }

  /** In sight, if the player were not shut in. That is enough for a rule's `run` to name it. */
  isOnShow(thing: Place): boolean {
    return this.isNear(thing) && (!this.isDark(this.here) || this.has(thing));
  }

  sees(thing: Place): boolean {
    return this.isOnShow(thing) && (!this.isShutIn || this.within(thing, this.seat) || this.has(thing));
  }

  /** What the room holds comes first, then what the player has; each holder is followed by its contents. */
  inSight(): readonly Place[] {
    if (this.#sight) return this.#sight;
    const seen: Place[] = [];
    if (!this.isDark(this.here)) this.#gather(this.here, seen);
    this.#gather(PLAYER, seen);
    this.#sight = this.isShutIn ? seen.filter((thing) => this.sees(thing)) : seen;
    return this.#sight;
  }

  isLit(place: Place): boolean {
    return this.isThing(place) && evaluate(this, thingAt(this.story, place).light, NO_SCOPE) !== 0;
  }

  isDark(room: Place = this.here): boolean {
    if (!this.#layout.mayBeDark[room]) return false;
    if (evaluate(this, roomAt(this.story, room).dark, NO_SCOPE) === 0) return false;
    return !this.#layout.lamps.some((lamp) => this.#isExposedIn(lamp, room) && this.isLit(lamp));
  }

  /** Whether taking it keeps the player within the carry limit. */
  fits(thing: Place): boolean {
    const limit = this.story.carryLimit;
    return limit === null || this.has(thing) || this.#count(PLAYER) + 1 + this.#count(thing) <= limit;
  }

  #count(place: Place): number {
    let count = 0;
    for (const thing of this.#contents[place]) count += +!this.isPart(thing) + this.#count(thing);
    return count;
  }

  #gather(place: Place, seen: Place[]): void {
    const isShut = this.isOpaque(place);
    for (const thing of this.#contents[place]) {
      if (isShut && !this.isPart(thing)) continue;
      seen.push(thing);
      if (this.#contents[thing].length > 0) this.#gather(thing, seen);
    }
  }

  /** In the room, or with the player there, with nothing closed around it. */
  #isExposedIn(thing: Place, room: Place): boolean {
    let outermost = thing;
    for (let holder = this.placeOf(thing); this.isThing(holder); holder = this.placeOf(holder)) {
      if (this.isOpaque(holder) && !this.isPart(outermost)) return false;
      outermost = holder;
    }
    return this.placeOf(outermost) === PLAYER ? room === this.here : this.isIn(outermost, room);
  }

  #spread(thing: Place, place: Place): readonly Place[] {
    if (place === NOWHERE) return EMPTY;
    return place === ITS_ROOMS ? thingAt(this.story, thing).rooms : [place];
  }

  #write(slot: Slot, value: number): void {
    const earlier = this.values[slot];
    this.values[slot] = value;
    this.#sight = undefined;
    this.score += (value - earlier) * this.#layout.points[slot];
    const thing = this.#layout.thingBySlot[slot];
    if (thing === NOWHERE) return;
    for (const place of this.#spread(thing, earlier)) {
      this.#contents[place] = this.#contents[place].filter((other) => other !== thing);
    }
    for (const place of this.#spread(thing, value)) {
      const others = this.#contents[place];
      const next = others.findIndex((other) => other > thing);
      this.#contents[place] = others.toSpliced(next < 0 ? others.length : next, 0, thing);
    }
  }
}
