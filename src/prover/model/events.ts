import { HERE, type Place, type Slot } from "../../story/form.ts";
import { ALWAYS, type Bdd, NEVER } from "../diagrams/bdd.ts";
import { AFTER } from "../diagrams/layout.ts";
import type { Move } from "../moves.ts";
import type { Draft } from "./draft.ts";
import type { Outcome } from "./outcome.ts";
import type { Goal, Probe, Slice } from "./slice.ts";

/** One way in which a move can go, from a room to a room. The reductions work on these. */
export interface Event {
  /** Null for just being in the room. */
  move: Move | null;
  room: Place;
  to: Place;
  /** Between the variables before, and the `written` ones after. */
  relation: Bdd;
  written: readonly Slot[];
  /** The variables that the command itself may change, before time passes. */
  ownWrites: readonly Slot[];
  /** Where it puts things that may be pooled, by their slots. These are not among the `written`. */
  placed: ReadonlyMap<Slot, Place>;
  /** It may need a certain draw. */
  lucky: boolean;
  /** Moves to make first, for the toggles that it needs. */
  preludes: readonly Move[];
  /** An event with a goal is only asked about: play does not go on from it. */
  goal?: Goal;
}

/** The slice as events. `poolable` holds the slots of the things whose moves should be told apart. */
export function eventsOf(draft: Draft, slice: Slice, poolable: ReadonlySet<Slot>): Event[] {
  return [
    ...[...slice.outcomes].flatMap((outcome) => stepsOf(draft, outcome, slice.writtenBy(outcome), poolable)),
    ...slice.probes.map((probe) => eventOfProbe(draft, slice, probe)),
  ].filter((event) => event.relation !== NEVER);
}

/** It moves the player, does nothing else and needs no luck. */
export function isWalk({ room, to, written, placed, lucky }: Event): boolean {
  return to !== room && written.length === 0 && placed.size === 0 && !lucky;
}

/** It moves a thing, given by its slot, and does nothing else. */
export function onlyMoves(event: Event, thing: Slot): boolean {
  const changed = changedBy(event);
  return event.to === event.room && changed.length === 1 && changed[0] === thing;
}

export function changedBy({ written, placed }: Event): Slot[] {
  return [...written, ...placed.keys()];
}

/** Where the event may move a thing to, given by its slot. */
export function targetsOf(draft: Draft, event: Pick<Event, "relation" | "written" | "placed">, slot: Slot): Place[] {
  const { bdd, layout, math } = draft;
  const { relation, written, placed } = event;
  if (placed.has(slot)) return [placed.get(slot) as Place];
  if (!written.includes(slot)) return [];
  const alsoWritten = written.filter((other) => other !== slot);
  const others = bdd.and(layout.bits(new Set([...layout.reads(relation), slot])), layout.bits(alsoWritten, AFTER));
  const targets = bdd.exists(bdd.minus(relation, layout.keeps(slot)), others);
  return math.cases(layout.word(slot, AFTER), targets).map(([place]) => place);
}

/** The states in which the event changes something. */
export function changeIn(draft: Draft, { room, to, written, placed }: Event): Bdd {
  const { bdd, layout } = draft;
  if (to !== room) return ALWAYS;
  const unchanged = [...written.map((slot) => layout.keeps(slot)), layout.having(placed)];
  return bdd.not(bdd.all(unchanged));
}

interface Variant {
  where: Bdd;
  placed: [Slot, Place][];
}

function stepsOf(draft: Draft, outcome: Outcome, written: Slot[], poolable: ReadonlySet<Slot>): Event[] {
  const { bdd, math } = draft;
  const { turn, room, move } = outcome;
  const { world } = turn;
  const goesOn = bdd.minus(outcome.allowed, bdd.any([turn.won, turn.lost, turn.endless]));
  const others = written.filter((slot) => slot !== HERE && !poolable.has(slot));

  // A way that does something only the first time is a plain walk from then on.
  const isQuiet = bdd.all(others.map((slot) => math.equal(world.get(slot), draft.word(slot))));
  const withQuietPart = ({ where, placed }: Variant): Variant[] =>
    [bdd.and(where, isQuiet), bdd.minus(where, isQuiet)].flatMap((part) =>
      part === NEVER ? [] : [{ where: part, placed }],
    );

  return world.places(world.here, goesOn).flatMap(([to, there]) => {
    let variants: Variant[] = [{ where: there, placed: [] }];
    for (const slot of written.filter((each) => poolable.has(each))) {
      const word = world.get(slot);
      variants = variants.flatMap(({ where, placed }) => {
        const moved = bdd.minus(where, math.equal(word, draft.word(slot)));
        const split = world.places(word, moved).map(
          ([place]): Variant => ({
            where: bdd.and(where, math.equal(word, place)),
            placed: [...placed, [slot, place]],
          }),
        );
        const unmoved = { where: bdd.minus(where, bdd.any(split.map((variant) => variant.where))), placed };
        return [...split, unmoved].filter((variant) => variant.where !== NEVER);
      });
    }
    return variants
      .flatMap((variant) => (to === room ? [variant] : withQuietPart(variant)))
      .map(({ where, placed }) => {
        const changed = others.filter((slot) => !bdd.implies(where, math.equal(world.get(slot), draft.word(slot))));
        const event = {
          move,
          room,
          to,
          ownWrites: turn.ownWrites,
          placed: new Map(placed),
          preludes: [],
          ...relate(draft, outcome, where, changed),
        };
        return { ...event, relation: bdd.and(event.relation, changeIn(draft, event)) };
      });
  });
}

function eventOfProbe(draft: Draft, slice: Slice, { goal, room, where, outcome }: Probe): Event {
  const scored = (slot: Slot): boolean => draft.story.variables[slot].points !== undefined;
  const written = outcome && goal.kind === "win" ? slice.writtenBy(outcome).filter(scored) : [];
  const move = outcome?.move ?? null;
  return {
    move,
    room,
    to: room,
    ownWrites: [],
    placed: new Map(),
    preludes: [],
    goal,
    ...relate(draft, outcome, where, written),
  };
}

function relate(
  draft: Draft,
  outcome: Outcome | undefined,
  where: Bdd,
  written: Slot[],
): Pick<Event, "relation" | "written" | "lucky"> {
  const { bdd, layout } = draft;
  const updates = outcome ? written.map((slot) => layout.becomes(slot, outcome.turn.world.get(slot))) : [];
  const drawn = bdd.all([where, ...updates]);
  const relation = draft.withLuck(drawn);
  return { relation, written, lucky: relation !== drawn };
}
