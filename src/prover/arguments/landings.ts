/** After a cut there is no going back, so every state in which it can leave the player must lead on to a new stage. */

import { HERE, type Slot } from "../../story/form.ts";
import { type Reach, relaxationOf } from "../relaxation/relaxation.ts";
import { ALWAYS, type Bdd } from "../symbolic/diagrams.ts";
import type { SymbolicWorld } from "../symbolic/world.ts";
import { after } from "../task/play.ts";
import { conditionOf } from "../task/reading.ts";
import type { Move, Operator, State } from "../task/task.ts";
import { YES } from "../task/terms.ts";
import type { Case } from "./cases.ts";
import { indifferentAmong } from "./indifference.ts";
import type { Ledger } from "./ledger.ts";
import type { Lucky, Model } from "./model.ts";
import { wayBetween } from "./nearby.ts";
import type { Foothold, Suspect } from "./stages.ts";

const MAX_LANDINGS = 8;
const MAX_ARRIVALS = 150;
const MAX_ROUTINE = 80;

/** Moves towards one landing. Where one can't be made the player waits, so that every state takes as long. */
interface Routine {
  landing: Foothold;
  moves: Lucky[];
  world: SymbolicWorld;
  goesOn: Bdd;
}

/**
 * The stages that the cut leads to, and the operators that are used on the way. If it fails, it tells of a state in which the
 * cut may be fatal, where it knows one.
 */
export function landingsOf(
  model: Model,
  ledger: Ledger,
  each: Case,
  { near, within, reachFrom }: { near: State; within: Reach; reachFrom(landing: Foothold): Reach },
): { landings: Foothold[]; used: Operator[] } | { suspect?: Suspect } {
  const { task, bdd, invariants, encoding } = model;
  const { operator } = each;
  const { world: landed } = model.turnOf(operator);
  const varying = model.slots.filter((slot) => within.valuesOf(slot)?.length !== 1);
  const slotsOf = ({ indifferent }: Foothold): Slot[] => model.slots.filter((slot) => !indifferent.has(slot));
  const allows = (before: State, _: State, move: Move): boolean =>
    ledger.isKept(move.operator) && !ledger.lastingAt(before, move);
  const begun = (landing: Foothold): Routine => ({ landing, moves: [], world: landed, goesOn: ALWAYS });
  const used: Operator[] = [];

  /** The routine, with the moves added that it lacks for this state, and the waiting that must then follow. */
  const extended = (routine: Routine, state: State): { routine: Routine; waits: Lucky[] } | undefined => {
    const { landing } = routine;
    const from = model.played(state, routine.moves);
    const way = wayBetween(model, { from, to: landing.state, slots: slotsOf(landing), allows });
    if (!way || routine.moves.length + way.length > MAX_ROUTINE) return undefined;
    used.push(...way.map((move) => move.operator));
    const waits = model.replay(from, way).moves;
    const deeds = waits.splice(0, waits.findLastIndex((move) => !model.waits.includes(move.operator)) + 1);
    const moves = deeds.map((move) => ({ ...move, operator: orElse(move.operator, model.waiting) }));
    const { world, goesOn } = model.follow(routine.world, moves);
    return {
      routine: { landing, moves: [...routine.moves, ...moves], world, goesOn: bdd.and(routine.goesOn, goesOn) },
      waits,
    };
  };

  const routines: Routine[] = [];
  let rest = each.where;
  for (let tries = 0; tries < MAX_ARRIVALS; tries++) {
    const example = invariants.example(rest, { room: operator.room, near: [near], within });
    if (!example) return { landings: routines.map(({ landing }) => landing), used };
    rest = example.set;
    const entry = { state: example.state, move: model.moveAt(example.point, operator, example.state) };
    const { state } = after(task, entry.state, entry.move);
    let way: ReturnType<typeof extended>;
    for (const [at, earlier] of routines.entries()) {
      way ??=
        extended(earlier, state) ?? (earlier.moves.length > 0 ? extended(begun(earlier.landing), state) : undefined);
      if (way?.routine.landing === earlier.landing) routines[at] = way.routine;
    }
    if (!way) {
      if (invariants.refuteHard(example)) continue;
      if (routines.length === MAX_LANDINGS || !relaxationOf(task).reach(state).canWin) return { suspect: entry };
      const indifferent = indifferentAmong(model, state, new Set(varying.filter((slot) => slot !== HERE)));
      way = { routine: begun({ state, indifferent, from: each, entry }), waits: [] };
      routines.push(way.routine);
    }
    const { landing } = way.routine;
    const { world, goesOn } = model.follow(way.routine.world, way.waits);
    const checked = slotsOf(landing).filter((slot) => varying.includes(slot) || world.written.has(slot));
    // The landing stands for an arrival only if its stage foresees every choice that the arrival can make.
    const onward = reachFrom(landing);
    const isForeseen = (slot: Slot): Bdd => {
      const values = onward.valuesOf(slot);
      return values ? bdd.any(values.map((value) => landed.is(slot, value))) : ALWAYS;
    };
    const arrives = bdd.all([
      ...checked.map(isForeseen),
      way.routine.goesOn,
      goesOn,
      ...checked.map((slot) => world.is(slot, landing.state[slot])),
    ]);
    if (!encoding.contains(arrives, example.point)) return {};
    rest = bdd.minus(rest, arrives);
  }
  return {};
}

const orElse = (operator: Operator, waiting: Operator | undefined): Operator => ({
  ...operator,
  room: null,
  sight: [],
  guard: YES,
  steps: [{ do: "if", when: conditionOf(operator), then: operator.steps, otherwise: waiting?.steps ?? [] }],
});
