/** Finds the endings, rooms, things and rules that no play reaches. */

import { append } from "../../core/collections.ts";
import type { Place, Slot } from "../../story/form.ts";
import { hideoutsOf } from "../../story/library/reach.ts";
import { attempt, type Budget, OverBudget } from "../budget.ts";
import { readingOf } from "../task/reading.ts";
import { revised } from "../task/steps.ts";
import type { Route, Step, Task, Term } from "../task/task.ts";
import { all, any, isValue, variable } from "../task/terms.ts";
import { FEW_STATES, MANY_STATES, type Part, reachOfPlay, Tour } from "./tour.ts";
import type { Unreached } from "./types.ts";

/** Most parts are found at once, so one may at first have this many times its share of the time. */
const EAGERNESS = 3;
/** To get a second tour ready takes up to this long, and is not cut short. */
const SECONDS_TO_GLIMPSE = 0.3;
const [SECONDS_FOR_A_PART, SECONDS_TO_VISIT] = [4.5, 1.5];

/** `played` is a route of any version of the task. What it reaches needs no search. */
export function unreachedIn(whole: Task, played: Route | null, budget: Budget): Unreached[] {
  const begun = (task: Task, parts: readonly Part[]): Tour => {
    const tour = new Tour(task, parts);
    if (played) tour.follow(played.start, played.moves);
    return tour;
  };
  const tour = begun(whole, partsOf(whole));
  const reach = reachOfPlay(whole);
  const mayReach = ({ goal }: Part): boolean => ("site" in goal ? reach.mayMark(goal.site) : reach.mayHold(goal.holds));
  const ruledOut = new Set(tour.missing.filter((part) => !mayReach(part)));
  const rest = (): Part[] => tour.missing.filter((part) => !ruledOut.has(part));
  for (const part of rest()) tour.visit(part, budget.share(Math.min(1, EAGERNESS / rest().length)), FEW_STATES);

  const isThing = ({ kind }: Part): boolean => kind === "thing";
  const others = rest().filter((part) => !isThing(part));
  const unreached = [
    ...[...ruledOut].map((part) => entryFor(part, true)),
    ...searchedFor(others, tour, budget.share(others.length / Math.max(1, rest().length))),
  ];
  const things = rest().filter(isThing);
  if (things.length > 0 && budget.secondsLeft >= SECONDS_TO_GLIMPSE) {
    const glimpsing = begun(...withGlimpses(whole, things));
    unreached.push(...searchedFor(glimpsing.missing, glimpsing, budget));
  } else unreached.push(...things.map((part) => entryFor(part, false)));
  return unreached.sort((a, b) => a.line - b.line || a.column - b.column);
}

const entryFor = ({ kind, name, at }: Part, proved: boolean): Unreached => ({ kind, name, ...at, proved });

/** Those of the parts that a long search does not reach either. */
function searchedFor(parts: readonly Part[], tour: Tour, budget: Budget): Unreached[] {
  const proved = parts.filter((part, at) => {
    const time = budget.share(1 / Math.max(1, parts.length - at / 2), SECONDS_FOR_A_PART);
    if (!tour.missing.includes(part) || tour.visit(part, time.share(0.5, SECONDS_TO_VISIT), MANY_STATES)) return false;
    return tour.isRuledOut(part, time.share(0.7)) || !(attempt(() => tour.survey(part, time)) instanceof OverBudget);
  });
  return parts.filter((part) => tour.missing.includes(part)).map((part) => entryFor(part, proved.includes(part)));
}

function partsOf({ story }: Task): Part[] {
  const sites = story.sites.map(({ kind, label, at }, site): Part => {
    return { kind: kind === "win" || kind === "lose" ? "ending" : "rule", name: label, at, goal: { site } };
  });
  // LOOK lists what shares a hideout with the player, although `sees` fails for it.
  const isShown = (thing: Place): Term =>
    any([
      { op: "sees", thing },
      ...hideoutsOf(story)
        .filter((holder) => holder !== thing)
        .map((holder) => all([isValue(story.seat as Slot, holder), { op: "within", thing, holder }])),
    ]);
  const entities = story.entities.flatMap((entity, thing): Part[] => {
    if (entity.kind === "marker") return [];
    const holds: Term = entity.kind === "room" ? variable(entity.visited) : isShown(thing);
    return [{ kind: entity.kind, name: entity.id, at: entity.at, goal: { holds } }];
  });
  return [...sites, ...entities];
}

/**
 * A guard who throws the player out is never in sight at the end of a turn, and is seen all the same. So each of the things
 * gets a site, which is marked after any change that leaves it in sight.
 */
function withGlimpses(whole: Task, things: readonly Part[]): [Task, Part[]] {
  const sites = [...whole.story.sites];
  const glimpses = new Map<Slot, Step[]>();
  const watched = things.map((part): Part => {
    if (!("holds" in part.goal)) return part;
    const site = sites.push({ kind: "block", label: part.name, at: part.at }) - 1;
    const glimpse: Step = { do: "if", when: part.goal.holds, then: [{ do: "mark", site }], otherwise: [] };
    for (const slot of readingOf(whole).ofTerm(part.goal.holds)) append(glimpses, slot, glimpse);
    return { ...part, goal: { site } };
  });
  const step = (each: Step): Step[] => [each, ...((each.do === "set" && glimpses.get(each.slot)) || [])];
  return [{ ...revised(whole, { step, keepsDraws: true }), story: { ...whole.story, sites } }, watched];
}
