/** Why a story can't be won, in an author's words. */

import { counted } from "../../core/words.ts";
import { NO_SCOPE } from "../../engine/machine/scope.ts";
import { isMerePart, placesOfKind } from "../../story/entities.ts";
import { conjunctsOf } from "../../story/expressions.ts";
import type { Effect, Expr, Position } from "../../story/form.ts";
import { lineOf } from "../../story/parts.ts";
import { ownedRules, partsOf } from "../../story/walk.ts";
import type { Budget } from "../budget.ts";
import { losingTimers } from "../clocks/timers.ts";
import type { Versions } from "../dead-ends/versions.ts";
import { obstacleInWords, obstacleOf } from "../relaxation/obstacle.ts";
import { NOTHING_KNOWN, TermGrounder } from "../task/ground-terms.ts";
import { startsOf } from "../task/play.ts";
import type { Task, Term } from "../task/task.ts";
import { not } from "../task/terms.ts";
import { amountInWords, testInWords } from "../words/terms.ts";
import { remediesFor } from "./remedies.ts";
import { replacedActions } from "./replaced-actions.ts";
import type { Unreached } from "./types.ts";
import { winOf } from "./victory.ts";

/** How far a player gets, and which condition never holds. */
export function whyUnwinnable(
  task: Task,
  { timed, unhurried }: Versions,
  unreached: readonly Unreached[],
  budget: Budget,
): string[] {
  const { story } = task;
  if (unhurried !== timed && typeof winOf(unhurried, budget) !== "string") {
    const timers = losingTimers(timed).map(({ id, at }) => `"${id}" (${lineOf(story, at)})`);
    const subject = timers.length === 1 ? `the timer ${timers[0]} runs` : `one of the timers ${timers.join(", ")} runs`;
    return [`There are routes to a win, but ${subject} out before the end of every one.`];
  }
  const lacking = (kind: "room" | "thing"): string => {
    const total = placesOfKind(story, kind).filter((place) => !isMerePart(story, place)).length;
    const missing = unreached.filter((each) => each.kind === kind);
    const atLeast = missing.every(({ proved }) => proved) ? "" : "at least ";
    return `${atLeast}${total - missing.length} of ${counted(total, kind)}`;
  };
  const things = placesOfKind(story, "thing").length > 0 ? ` and see ${lacking("thing")}` : "";
  const reach = `A player can reach ${lacking("room")}${things}.`;

  const slips = replacedActions(story);

  const [start = task.start] = startsOf(task);
  const obstacle = obstacleOf(task, start);
  if (obstacle?.goal) return [reach, obstacleInWords(obstacle, story), ...slips];
  const wins = [...winsOf(task)];
  if (wins.length === 0) return [reach, "Nothing in the story says `win`."];
  const shortfalls = wins.map(({ tests }) => tests.flatMap((test) => shortfallOf(task, test) ?? []));
  return [
    reach,
    ...wins.map(({ at, trigger, tests }) => {
      const isReached = !unreached.some(
        ({ kind, line, column }) => kind === "ending" && line === at.line && column === at.column,
      );
      if (isReached) return `The ending on ${lineOf(story, at)} is never reached without losing in the same turn.`;
      const condition = tests.length > 0 ? ` while ${tests.map((test) => testInWords(story, test)).join(" and ")}` : "";
      return `The ending on ${lineOf(story, at)} needs ${trigger} to be set off${condition}, and no play does that.`;
    }),
    ...new Set(shortfalls.flat()),
    ...(shortfalls.some(({ length }) => length === 0) ? remediesFor(timed, budget) : []),
    ...slips,
  ];
}

interface Win {
  at: Position;
  trigger: string;
  /** The conditions around it. */
  tests: Term[];
}

function* winsOf({ story, start }: Task): Generator<Win> {
  const terms = new TermGrounder(story, start);
  const saying = (test: Expr, holds: boolean): Term[] =>
    conjunctsOf(test).flatMap((part) => {
      const isGround = [...partsOf(part)].every((inner) => !("capture" in inner));
      const term = isGround && (holds || part === test) ? terms.ground(part, NO_SCOPE, NOTHING_KNOWN) : undefined;
      return term && term.op !== "value" ? [holds ? term : not(term)] : [];
    });
  function* within(effects: readonly Effect[] | null, trigger: string, tests: Term[]): Generator<Win> {
    let label = trigger;
    for (const effect of effects ?? []) {
      if (effect.do === "if") yield* branches({ ...effect, effects: effect.then }, label, tests);
      if (effect.do === "random") for (const branch of effect.branches) yield* branches(branch, label, tests);
      const site = effect.do === "mark" ? story.sites[effect.site] : undefined;
      if (site?.kind === "win") yield { at: site.at, trigger: label, tests };
      else if (site && site.kind !== "lose") label = `"${site.label}"`;
    }
  }
  function* branches(
    block: { when: Expr; effects: Effect[]; otherwise?: Effect[] | null },
    trigger: string,
    tests: Term[],
  ): Generator<Win> {
    yield* within(block.effects, trigger, [...tests, ...saying(block.when, true)]);
    yield* within(block.otherwise ?? null, trigger, [...tests, ...saying(block.when, false)]);
  }
  for (const { rule } of ownedRules(story)) yield* branches(rule, "its rule", []);
  for (const room of story.entities) {
    if (room.kind === "room") for (const exit of room.exits) yield* branches(exit, "its exit", []);
  }
  yield* within(
    [...story.intro, ...story.eachTurn, ...story.timers.flatMap(({ effects }) => effects)],
    "its block",
    [],
  );
}

/** That the test asks for more than some number can ever be. */
function shortfallOf({ story, variables }: Task, test: Term): string | undefined {
  const mostOf = (term: Term): number => {
    if (term.op === "value") return term.value;
    if (term.op === "slot") return variables[term.slot].max;
    if (term.op === "pick") return Number.POSITIVE_INFINITY;
    if (term.op !== "sum") return 1;
    const isNeverNegative = ({ of }: (typeof term.parts)[number]): boolean =>
      of.op === "slot" ? variables[of.slot].min >= 0 : of.op !== "sum" && of.op !== "pick";
    return term.parts.every(isNeverNegative)
      ? term.parts.reduce((sum, { times, of }) => sum + (of.op === "value" || times > 0 ? times * mostOf(of) : 0), 0)
      : Number.POSITIVE_INFINITY;
  };
  const compared = test.op === "not" && test.of.op === "<" ? test.of : test.op === "==" ? test : undefined;
  const [amount, least] = compared ? [compared.left, compared.right] : test.op === "<" ? [test.right, test.left] : [];
  if (!amount || least?.op !== "value" || mostOf(amount) >= least.value + +(test.op === "<")) return undefined;
  return `But ${amountInWords(story, amount)} can be at most ${mostOf(amount)}.`;
}
