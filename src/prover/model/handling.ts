import { World } from "../../engine/machine/world.ts";
import { roomAt, stateSlot, thingAt } from "../../story/entities.ts";
import { ITS_ROOMS, PLAYER, type Place, type Slot, type Story } from "../../story/form.ts";
import { isOnAny, ownedRules } from "../../story/walk.ts";
import { NEVER } from "../diagrams/bdd.ts";
import { AFTER } from "../diagrams/layout.ts";
import { libraryMove, type Move } from "../moves.ts";
import { type Draft, LOAD } from "./draft.ts";
import { type Event, eventsOf } from "./events.ts";
import { Interceptions } from "./interceptions.ts";
import type { Outcomes } from "./outcome.ts";
import type { Repertoire } from "./repertoire.ts";
import { plainShelves } from "./shelves.ts";
import type { Slice } from "./slice.ts";
import { SymbolicWorld } from "./symbolic-world.ts";
import { isShelf } from "./whereabouts.ts";

/** How the model treats the things that the player can carry. */
export interface Luggage {
  /** Lit rooms where taking and dropping is all that taking and dropping does. */
  calm: ReadonlySet<Place>;
  /** Things whose place within a calm zone does not matter, since the player can change it at will. */
  pooled: readonly Place[];
  /** The things that matter, and that dropping and taking again leaves as they were. */
  plain: readonly Place[];
  /** Whether a pooled thing, given by its slot, is as good on this shelf as on the floor. */
  isLikeFloor(slot: Slot, shelf: Place): boolean;
  /** The things that count towards the carry limit; none if it cannot bind. */
  counted: readonly Place[];
  /** A thing that nothing needs is never a burden: it can always be dropped at no cost. */
  burdenless: boolean;
}

/**
 * Decides which things can be pooled or left out, and plays the taking, dropping and putting of the rest.
 * Those moves widen the slice, which can change the decision, so it goes round until nothing is new.
 */
export class Handling {
  readonly #story: Story;
  readonly #interceptions: Interceptions;
  readonly #roomsWithAny: Set<Place>;
  readonly #unpooled = new Set<Place>();
  /** The slots of pooled things, and the shelves in which some rule notices them. */
  readonly #noticed = new Set<string>();
  readonly #plainShelves: Place[];
  #quietShelves = new Set<Place>();
  #fullHandsMatter = false;

  constructor(
    private readonly draft: Draft,
    repertoire: Repertoire,
    private readonly outcomes: Outcomes,
    private readonly slice: Slice,
    private readonly mayPool: boolean,
  ) {
    const { story, whereabouts } = draft;
    this.#story = story;
    this.#interceptions = new Interceptions(story, repertoire.storyMoves, (slot) => slice.slots.has(slot));
    const onAny = [...ownedRules(story)].filter(({ rule }) => isOnAny(rule));
    this.#roomsWithAny = new Set(
      whereabouts.rooms.filter((room) =>
        onAny.some(({ rule, owner }) => {
          if (owner !== null && owner !== room && story.entities[owner].kind === "room") return false;
          return rule.otherwise !== null || new SymbolicWorld(draft, room).test(rule.when) !== NEVER;
        }),
      ),
    );
    this.#plainShelves = plainShelves(draft);
  }

  settle(): { events: Event[]; luggage: Luggage } {
    for (;;) {
      const before = this.#progress();
      this.slice.grow(this.outcomes.all);
      const luggage = this.#decide();
      const events = eventsOf(this.draft, this.slice, new Set(luggage.pooled.map((thing) => this.#slotOf(thing))));
      for (const event of events) this.#vet(event, luggage);
      this.#playMoves(events, luggage);
      if (this.#progress() === before) return { events, luggage };
    }
  }

  #progress(): number {
    const sets = [this.slice.slots, this.#unpooled, this.#noticed];
    return sets.reduce((sum, set) => sum + set.size, this.outcomes.all.length + +this.#fullHandsMatter);
  }

  #decide(): Luggage {
    const { whereabouts, limit } = this.draft;
    const { slots } = this.slice;
    const story = this.#story;
    const hasLibrary = story.parser !== "literal";
    const isRestful = (room: Place): boolean => this.slice.isRestful(room) && !this.#roomsWithAny.has(room);
    const holders = new Set(whereabouts.things.flatMap((thing) => whereabouts.holders(thing)));
    const isHandy = !this.#fullHandsMatter && hasLibrary;
    const burdenless =
      limit === null ||
      (isHandy && whereabouts.rooms.every(isRestful) && !whereabouts.carriable.some((thing) => holders.has(thing)));

    for (const thing of whereabouts.carriable) {
      const own = [thingAt(story, thing).taken, stateSlot(story, thing, "worn")];
      if (own.some((slot) => typeof slot === "number" && slots.has(slot))) slots.add(this.#slotOf(thing));
    }
    const matters = (thing: Place): boolean => slots.has(this.#slotOf(thing));
    if (limit !== null && (slots.has(LOAD) || (hasLibrary && whereabouts.carriable.some(matters)))) {
      for (const thing of whereabouts.carriable) {
        if (!burdenless || !this.#dropsAnywhere(thing)) slots.add(this.#slotOf(thing));
      }
    }
    const inPlay = whereabouts.carriable.filter(matters);
    const counted = limit !== null && inPlay.length > limit ? inPlay : [];

    const awkward = inPlay.filter((thing) => !this.#isPlain(thing));
    const canShuffle =
      counted.length === 0 ||
      (isHandy &&
        !this.#canOverload() &&
        awkward.length < (limit as number) &&
        !awkward.some((thing) => holders.has(thing)));
    const plain = inPlay.filter((thing) => !awkward.includes(thing));
    const pooled = plain.filter((thing) => !holders.has(thing) && !this.#unpooled.has(thing));

    const fussy = new Set<Place | null>();
    for (const thing of plain) {
      for (const verb of ["take", "drop", "remove"])
        for (const room of this.#interceptions.roomsFor(verb, thing)) fussy.add(room);
    }
    const isLit = (room: Place): boolean =>
      new SymbolicWorld(this.draft, room).test(roomAt(story, room).dark) === NEVER;
    const calm = new Set(whereabouts.rooms.filter((room) => isRestful(room) && isLit(room) && !fussy.has(room)));
    this.#quietShelves = new Set(
      this.#plainShelves.filter((shelf) => this.#interceptions.roomsFor("open", shelf).size === 0),
    );
    const isLikeFloor = (slot: Slot, shelf: Place): boolean =>
      this.#quietShelves.has(shelf) && !this.#noticed.has(`${slot} ${shelf}`);
    return {
      calm,
      pooled: this.mayPool && hasLibrary && canShuffle && calm.size > 0 ? pooled : [],
      plain,
      counted,
      burdenless,
      isLikeFloor,
    };
  }

  /** Dropping it and taking it again changes nothing. */
  #isPlain(thing: Place): boolean {
    const { traits, taken, rooms, place } = thingAt(this.#story, thing);
    const { slots } = this.slice;
    const scoresLater =
      taken !== null && slots.has(taken) && this.draft.starts.some((start) => start[place] === PLAYER && !start[taken]);
    return (
      traits.droppable &&
      !traits.fixed &&
      rooms.length === 0 &&
      !scoresLater &&
      !slots.has(stateSlot(this.#story, thing, "worn") ?? Number.NaN) &&
      !["take", "drop", "remove"].some((verb) => this.#interceptions.roomsFor(verb, thing).has(null))
    );
  }

  #dropsAnywhere(thing: Place): boolean {
    const isIntercepted = ["drop", "remove"].some((verb) => this.#interceptions.roomsFor(verb, thing).size > 0);
    return thingAt(this.#story, thing).traits.droppable && !isIntercepted;
  }

  #canOverload(): boolean {
    const { whereabouts, starts, limit } = this.draft;
    const world = new World(this.#story);
    const isOverloaded = (start: Int32Array): boolean => {
      world.load(start);
      return whereabouts.carriable.filter((thing) => world.has(thing)).length > (limit as number);
    };
    return whereabouts.rulesGive || starts.some(isOverloaded);
  }

  /** Withdraws the reductions that would hide something from this event. */
  #vet({ relation, room, written }: Event, { pooled, calm }: Luggage): void {
    const { bdd, layout, math, whereabouts } = this.draft;
    const reads = layout.reads(relation);
    for (let load = 0; reads.has(LOAD) && load < whereabouts.carriable.length; load++) {
      const [lighter, heavier] = [load, load + 1].map((count) => bdd.given(relation, layout.is(LOAD, count)));
      if (!bdd.implies(heavier, lighter)) this.#fullHandsMatter = true;
    }
    for (const thing of pooled) {
      const slot = this.#slotOf(thing);
      if (!reads.has(slot)) continue;
      const whenIn = (place: Place): number => bdd.given(relation, layout.is(slot, place));
      // No pooled thing is ever in "its rooms", so that stands for a place that nothing asks about.
      const [away, onFloor] = [whenIn(ITS_ROOMS), whenIn(room)];
      if (calm.has(room) && !bdd.implies(away, onFloor)) this.#unpooled.add(thing);
      const rest = bdd.and(layout.bits([...reads].filter((other) => other !== slot)), layout.bits(written, AFTER));
      for (const [place] of math.cases(this.draft.word(slot), bdd.exists(bdd.differ(relation, away), rest))) {
        if (calm.has(place) && place !== room) this.#unpooled.add(thing);
        if (!this.#quietShelves.has(place)) continue;
        const isLikeFloor = whereabouts.onlyPlace(place) === room && bdd.implies(whenIn(place), onFloor);
        if (!isLikeFloor) this.#noticed.add(`${slot} ${place}`);
      }
    }
  }

  #playMoves(events: readonly Event[], { pooled, calm, isLikeFloor }: Luggage): void {
    const { whereabouts, starts } = this.draft;
    const story = this.#story;
    if (story.parser === "literal") return;
    const shelves = whereabouts.things.filter((thing) => isShelf(story, thing));
    const restless = whereabouts.rooms.filter((room) => !calm.has(room));
    const placings = events.flatMap((event) => [...event.placed]);
    for (const thing of whereabouts.carriable) {
      const slot = this.#slotOf(thing);
      if (!this.slice.slots.has(slot)) continue;
      const isPooled = pooled.includes(thing);
      const exactRooms = isPooled ? restless : whereabouts.rooms;
      const take = libraryMove(story, "take", thing);
      this.outcomes.play(take, exactRooms);
      this.outcomes.play(libraryMove(story, "drop", thing), exactRooms);
      for (const shelf of shelves) {
        for (const put of puts(story, thing, shelf))
          this.outcomes.play(put, isLikeFloor(slot, shelf) ? exactRooms : whereabouts.rooms);
      }
      const places = [
        ...starts.map((start) => start[slot]),
        ...placings.flatMap(([moved, to]) => (moved === slot ? [to] : [])),
      ];
      for (const place of isPooled ? new Set(places) : []) {
        if (place !== PLAYER) this.outcomes.play(take, whereabouts.roomsOver(thing, place));
      }
    }
  }

  #slotOf(thing: Place): Slot {
    return thingAt(this.#story, thing).place;
  }
}

function puts(story: Story, thing: Place, shelf: Place): Move[] {
  const { container, supporter } = thingAt(story, shelf).traits;
  const ways = thing === shelf ? [] : [...(container ? ["in"] : []), ...(supporter ? ["on"] : [])];
  return ways.map((way) => libraryMove(story, "put", thing, way, shelf));
}
