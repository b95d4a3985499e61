/** The grounder writes steps as the engine would run them. A flow is a point that it has come to. */

import type { Match } from "../../engine/machine/rule-list.ts";
import type { Place, Rule } from "../../story/form.ts";
import type { Known } from "./ground-terms.ts";
import type { Step, Term } from "./task.ts";

/** The engine's notes on one action, which may be handed over from wording to wording. */
export interface Action {
  implicit: boolean;
  ran: readonly Rule[];
  afters: readonly Match[];
  succeeded: boolean;
  free: boolean;
}

export const NEW_ACTION: Action = { implicit: false, ran: [], afters: [], succeeded: false, free: false };

export interface Flow extends Known {
  /** Where the next step goes. */
  out: Step[];
  action: Action;
  /** Whether a rule took the command that was last offered. */
  handled: boolean;
  /** The rooms whose rules on arrival have yet to run. */
  arrivals: readonly Place[];
  /** The player has moved and has not been told of the room. It is noted only where that can show a secret. */
  moved: boolean;
}

/** Writes some steps, and returns the points at which they end. */
export type Writer = (flow: Flow) => Flow[];

/** A copy with changes. Most of grounding is this, and a spread takes several times as long. */
export function changed(flow: Flow, changes: Partial<Flow>): Flow {
  return {
    room: changes.room === undefined ? flow.room : changes.room,
    sight: changes.sight ?? flow.sight,
    out: changes.out ?? flow.out,
    action: changes.action ?? flow.action,
    handled: changes.handled ?? flow.handled,
    arrivals: changes.arrivals ?? flow.arrivals,
    moved: changes.moved ?? flow.moved,
  };
}

export function noted(action: Action, changes: Partial<Action>): Action {
  const { ran = action.ran, afters = action.afters, succeeded = action.succeeded, free = action.free } = changes;
  return { implicit: changes.implicit ?? action.implicit, ran, afters, succeeded, free };
}

export const goOn: Writer = (flow) => [flow];

/** Writes each part after the last. Where the ends of one differ, the next is written out after each of them. */
export function inTurn(flow: Flow, parts: readonly Writer[]): Flow[] {
  let flows = [flow];
  for (const part of parts) flows = joined(flow, flows.length === 1 ? part(flows[0]) : flows.flatMap(part));
  return flows;
}

export function branch(flow: Flow, when: Term, then: Writer, otherwise: Writer = goOn): Flow[] {
  if (when.op === "value") return (when.value ? then : otherwise)(flow);
  const step: Step = { do: "if", when, then: [], otherwise: [] };
  flow.out.push(step);
  return joined(
    flow,
    then(changed(flow, { out: step.then })).concat(otherwise(changed(flow, { out: step.otherwise }))),
  );
}

/** The first of the cases whose test holds. */
export function firstOf(flow: Flow, cases: readonly [Term, Writer][], otherwise: Writer): Flow[] {
  const rest = cases.reduceRight<Writer>(
    (next, [when, then]) =>
      (at) =>
        branch(at, when, then, next),
    otherwise,
  );
  return rest(flow);
}

/** Ends that all grew from one flow become one again, if the engine would go on from each in the same way. */
export function joined(from: Flow, ends: Flow[]): Flow[] {
  const first = ends[0];
  if (ends.length === 1 && first.out === from.out) return ends;
  if (!ends.every((end) => goesOnAlike(end, first))) return ends;
  const room = ends.every((end) => end.room === first.room) ? first.room : null;
  return [
    changed(first, { out: from.out, room, sight: ends.every((end) => end.sight === first.sight) ? first.sight : [] }),
  ];
}

function goesOnAlike(one: Flow, other: Flow): boolean {
  if (one.handled !== other.handled || one.moved !== other.moved || !areSame(one.arrivals, other.arrivals))
    return false;
  const a = one.action;
  const b = other.action;
  if (a === b) return true;
  return a.succeeded === b.succeeded && a.free === b.free && areSame(a.ran, b.ran) && areSame(a.afters, b.afters);
}

const areSame = <T>(some: readonly T[], others: readonly T[]): boolean =>
  some.length === others.length && some.every((item, at) => item === others[at]);
