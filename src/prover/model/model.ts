import { stateSlot, thingAt } from "../../story/entities.ts";
import { HERE, PLAYER, type Place, type Slot, type Story } from "../../story/form.ts";
import type { Budget } from "../budget.ts";
import { ALWAYS, Diagrams, NEVER } from "../diagrams/bdd.ts";
import { AFTER, type Domain, Layout, type State } from "../diagrams/layout.ts";
import type { Transition } from "../diagrams/saturation.ts";
import { Draft, LOAD } from "./draft.ts";
import { type Event, targetsOf } from "./events.ts";
import { Handling, type Luggage } from "./handling.ts";
import { Load } from "./load.ts";
import { orderOf } from "./order.ts";
import { type Outcome, Outcomes, type Question } from "./outcome.ts";
import { Pools, type ZoneEvent } from "./pools.ts";
import { type Relocking, withoutRelocking } from "./relocking.ts";
import { Repertoire } from "./repertoire.ts";
import { withoutShortCuts } from "./short-cuts.ts";
import { Slice } from "./slice.ts";
import { withoutToggles } from "./toggles.ts";
import { Translation } from "./translation.ts";
import { Zones } from "./zones.ts";

/** With its tables, this many nodes take about 400 MB. The lesser questions get half, as they come after. */
const MAX_NODES = 1 << 24;
const TANGLED_ZONES = 6;
/** Things times rooms. */
const MAX_UNPOOLED_PLACINGS = 800;

export interface Step extends Transition {
  event: Event;
}

/**
 * A story as a small machine with the same answers. Each of its states stands for real states between
 * which the player can move freely, or which differ only in what does not matter.
 */
export class Model {
  readonly draft: Draft;
  readonly layout: Layout;
  readonly luggage: Luggage;
  readonly zones: Zones;
  readonly pools: Pools;
  /** The move that only lets a turn pass. */
  readonly idle: Repertoire["idle"];
  /** The model knows only the states of plays that leave the `latched` locks unlocked. */
  readonly relocking: Relocking;
  readonly steps: Step[];
  /** The steps that reach a goal. */
  readonly probes: Step[];
  readonly #load: Load;
  readonly #slots: Slot[];

  constructor(
    readonly story: Story,
    readonly starts: readonly Int32Array[],
    question: Question,
    budget: Budget,
    mayPool = true,
  ) {
    const draft = new Draft(story, starts, budget);
    const repertoire = new Repertoire(draft);
    const outcomes = new Outcomes(draft, question.fair ?? false);
    repertoire.playAll(outcomes);
    const { idle } = repertoire;
    const idling = idle
      ? draft.whereabouts.rooms.map((room) => [room, outcomes.playIn(idle, room) as Outcome] as const)
      : [];
    const slice = new Slice(draft, question, new Map(idling));
    const { events, luggage } = new Handling(draft, repertoire, outcomes, slice, mayPool).settle();

    this.draft = draft;
    this.idle = idle;
    this.luggage = luggage;
    const mayHead = (room: Place): boolean => luggage.pooled.length === 0 || luggage.calm.has(room);
    this.relocking = withoutRelocking(
      draft,
      luggage,
      withoutToggles(draft, withoutShortCuts(events)),
      question.relocking,
    );
    this.zones = new Zones(draft, this.relocking.events, mayHead);
    this.#load = new Load(draft, luggage, this.zones);
    this.pools = new Pools(draft, luggage, this.zones, this.#load);
    const lifted = this.zones.landmarks.events
      .map((event) => this.pools.lift(event))
      .filter(({ relation }) => relation !== NEVER);

    const scored = [...story.variables.keys()].filter((slot) => question.score && story.variables[slot].points);
    const mentioned = lifted.flatMap(({ relation, written, subjects }) => [
      ...draft.layout.reads(relation),
      ...written,
      ...subjects,
    ]);
    this.#slots = [...new Set([HERE, ...scored, ...mentioned])];
    const order = orderOf(draft, lifted, this.stateOf(starts[0]));
    const domains = this.#domains(lifted);
    this.layout = new Layout(
      new Diagrams(budget, question.sights || question.score ? MAX_NODES / 2 : MAX_NODES),
      order.map((slot) => [slot, domains.get(slot) as Domain]),
    );
    const translation = new Translation(draft.layout, this.layout);
    const steps = lifted.map((event) => this.#stepOf(event, translation)).filter(({ relation }) => relation !== NEVER);
    this.steps = steps.filter(({ event }) => !event.goal);
    this.probes = steps.filter(({ event }) => event.goal);
  }

  /**
   * Pools cost more than they save where play goes to and fro between many zones, since each crossing concerns
   * every thing. A small story of that kind is modelled without them.
   */
  static of(story: Story, starts: readonly Int32Array[], question: Question, budget: Budget): Model {
    const model = new Model(story, starts, question, budget);
    const isSmall = model.luggage.pooled.length * model.draft.whereabouts.rooms.length <= MAX_UNPOOLED_PLACINGS;
    const isTangled = model.luggage.pooled.length > 0 && model.pools.longestRound >= TANGLED_ZONES;
    return isSmall && isTangled ? new Model(story, starts, question, budget, false) : model;
  }

  /** The model's state for real values. A dropped thing is loose unless `asPlaced` leaves it where it lies. */
  stateOf(values: ArrayLike<number>, asPlaced = true): State {
    const state = new Map(
      this.#slots.map((slot) => [
        slot,
        slot === LOAD ? this.#load.of(values) : (values[slot] ?? this.story.variables[slot].start),
      ]),
    );
    const here = values[HERE];
    state.set(HERE, this.zones.headOf(here) ?? here);
    for (const slot of this.pools.slots.filter((each) => state.has(each))) {
      const room = values[slot] === PLAYER ? here : this.#floorOf(slot, values);
      const isLoose =
        values[slot] === PLAYER ||
        (!asPlaced && this.luggage.calm.has(room) && this.draft.holds(this.zones.entryTo(room), values));
      if (isLoose) state.set(slot, this.pools.heldIn(room));
    }
    return state;
  }

  /** The room on whose floor a pooled thing lies, or might as well lie. */
  #floorOf(slot: Slot, values: ArrayLike<number>): Place {
    const place = values[slot];
    if (!this.luggage.isLikeFloor(slot, place)) return place;
    const locked = stateSlot(this.story, place, "locked");
    const open = stateSlot(this.story, place, "open");
    const isShut = locked !== undefined && values[locked] && !values[open as Slot];
    return isShut ? place : values[thingAt(this.story, place).place];
  }

  /** A place is stored as an index among the few that the variable can hold. */
  #domains(events: readonly ZoneEvent[]): Map<Slot, Domain> {
    const { layout } = this.draft;
    const isPlace = (slot: Slot): boolean => this.story.variables[slot]?.kind === "place";
    const starts = this.starts.map((start) => this.stateOf(start));
    const places = new Map(
      this.#slots.filter(isPlace).map((slot) => [slot, new Set(starts.map((start) => start.get(slot) as Place))]),
    );
    for (const { event, relation, written, destinations, to } of events) {
      for (const [slot, place] of destinations) places.get(slot)?.add(place);
      places.get(HERE)?.add(to);
      for (const slot of event.written.filter(isPlace)) {
        for (const place of targetsOf(this.draft, { relation, written, placed: destinations }, slot))
          places.get(slot)?.add(place);
      }
    }
    return new Map(
      this.#slots.map((slot) => [
        slot,
        places.has(slot) ? [...(places.get(slot) as Set<Place>)] : layout.field(slot).domain,
      ]),
    );
  }

  #stepOf({ event, from, to, relation, written }: ZoneEvent, translation: Translation): Step {
    const { layout } = this;
    const moves = from !== to;
    const whereabouts = layout.bdd.and(layout.is(HERE, from), moves ? layout.is(HERE, to, AFTER) : ALWAYS);
    return {
      event,
      relation: layout.bdd.and(translation.of(relation), whereabouts),
      written: layout.bits(moves ? [...written, HERE] : written),
    };
  }
}
