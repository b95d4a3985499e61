/** The findings in an author's words. */

import { counted, list } from "../../core/words.ts";
import { NO_SCOPE } from "../../engine/machine/scope.ts";
import type { Diagnostic } from "../../story/diagnostics.ts";
import { isMerePart, placesOfKind } from "../../story/entities.ts";
import { conjunctsOf } from "../../story/expressions.ts";
import type { Effect, Expr, Position, Story } from "../../story/form.ts";
import { lineOf } from "../../story/parts.ts";
import { drawsLots, ownedRules, partsOf } from "../../story/walk.ts";
import type { Budget, OverBudget } from "../budget.ts";
import { losingTimers } from "../clocks/timers.ts";
import type { Versions } from "../dead-ends/versions.ts";
import { obstacleInWords, obstacleOf } from "../relaxation/obstacle.ts";
import { NOTHING_KNOWN, TermGrounder } from "../task/ground-terms.ts";
import { startsOf } from "../task/play.ts";
import type { Task } from "../task/task.ts";
import { testInWords } from "../words/terms.ts";
import { replacedActions } from "./replaced-actions.ts";
import type { Proof, Unreached } from "./types.ts";
import { winOf } from "./victory.ts";

const NEVER_DOES = {
  ending: ["No play reaches this ending", "reaches this ending"],
  room: ["No play reaches the room", "reaches the room"],
  thing: ["No player ever sees the thing", "shows the thing"],
  rule: ["No play sets off this rule", "sets off this rule"],
};

/** A search that was cut short leaves much unseen that is not wrong. Past this many, they are one warning. */
const MAX_DOUBTS = 10;

export function warningsOf(unreached: readonly Unreached[]): Diagnostic[] {
  const doubts = unreached.filter(({ proved }) => !proved);
  if (doubts.length <= MAX_DOUBTS) return unreached.map(warningOf);
  const first = warningOf(doubts[0]);
  const message = `${first.message} The same goes for ${doubts.length - 1} other rooms, things, rules and endings.`;
  return [...unreached.filter(({ proved }) => proved).map(warningOf), { ...first, message }];
}

function warningOf({ kind, name, line, column, proved }: Unreached): Diagnostic {
  const [never, does] = NEVER_DOES[kind];
  const which = kind === "room" || kind === "thing" ? ` "${name}"` : "";
  return {
    line,
    column,
    message: proved ? `${never}${which}.` : `Not found before the search was cut short: a play that ${does}${which}.`,
  };
}

export function verdictOf(proof: Proof, story: Story, task: Task | undefined, limit: OverBudget["limit"]): string[] {
  const { winnable, walkthrough, deadEnds, open, safeMoves, complete, warnings } = proof;
  if (winnable === false) return ["The story cannot be won."];
  if (winnable === null) return [`Undecided: no win was found, and none was ruled out, within the limit on ${limit}.`];
  const needsGuess = warnings.some(({ message }) => message.startsWith("Every win needs a guess"));
  const how = walkthrough
    ? `in ${counted(walkthrough.length, "command")}`
    : needsGuess
      ? "but only by guessing a secret"
      : proof.usesChance
        ? "with luck that no seed was found to give within the time limit"
        : "but no walkthrough was found within the time limit";
  const ways = `${complete ? "" : "at least "}${counted(deadEnds.length, "way")} to get stuck`;
  const stuck =
    deadEnds.length > 0
      ? `There ${deadEnds.length === 1 ? "is" : "are"} ${ways}${story.deadEndsAllowed ? ", which the story allows" : ""}.`
      : complete
        ? `Proved: there is no dead end. Whatever a player does, a win stays within reach${provisos(story, task)}.`
        : "Dead ends are undecided: none was found, and they were not ruled out.";
  const are = (count: number): string => `${count} ${count === 1 ? "is" : "are"}`;
  const lines = [...new Set(open.map(({ line }) => line))];
  const where = lines.length > MAX_DOUBTS ? "" : `: line${lines.length === 1 ? "" : "s"} ${list(lines.map(String))}`;
  const tally = [
    `${are(safeMoves)} safe`,
    `${are(deadEnds.length)} fatal`,
    ...(open.length > 0 ? [`${are(open.length)} open${where}`] : []),
  ];
  const moves = safeMoves + open.length > 0 ? [`Of the moves that can't be undone, ${list(tally)}.`] : [];
  return [`The story can be won, ${how}.`, stuck, ...moves];
}

/** What a proof takes for granted. */
function provisos(story: Story, task: Task | undefined): string {
  const granted = [
    ...(task ? losingTimers(task) : []).map(({ id }) => `time (dawdling until the timer "${id}" runs out is forgiven)`),
    ...(drawsLots(story) ? ["luck"] : []),
    ...story.secrets.map(({ id }) => `the secret "${id}"`),
  ];
  return granted.length > 0 ? `, given ${list(granted)}` : "";
}

export function figuresOf({ bestScore, timers }: Proof): string[] {
  const lines = timers.map(
    ({ id, turnsToSpare }) => `The walkthrough beats the clock "${id}" with ${counted(turnsToSpare, "turn")} to spare.`,
  );
  if (!bestScore) return lines;
  const { score, outOf, proved } = bestScore;
  const share = score === outOf ? ", which is all that there are" : ` of the ${outOf} that there are`;
  return [`The best score is ${proved ? "" : "at least "}${counted(score, "point")}${share}.`, ...lines];
}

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
  const limit = story.carryLimit === null ? "" : ` The player can carry ${counted(story.carryLimit, "thing")}.`;
  return [
    reach,
    ...wins.map(({ at, trigger, tests }) => {
      const isReached = !unreached.some(
        ({ kind, line, column }) => kind === "ending" && line === at.line && column === at.column,
      );
      if (isReached) return `The ending on ${lineOf(story, at)} is never reached without losing in the same turn.`;
      const condition = tests.length > 0 ? ` while ${tests.join(" and ")}` : "";
      return `The ending on ${lineOf(story, at)} needs ${trigger} to be set off${condition}, and no play does that.${limit}`;
    }),
    ...slips,
  ];
}

interface Win {
  at: Position;
  trigger: string;
  /** The conditions around it. */
  tests: string[];
}

function* winsOf({ story, start }: Task): Generator<Win> {
  const terms = new TermGrounder(story, start);
  const saying = (test: Expr, holds: boolean): string[] =>
    conjunctsOf(test).flatMap((part) => {
      const isGround = [...partsOf(part)].every((inner) => !("capture" in inner));
      const term = isGround && (holds || part === test) ? terms.ground(part, NO_SCOPE, NOTHING_KNOWN) : undefined;
      return term && term.op !== "value" ? [testInWords(story, term, holds)] : [];
    });
  function* within(effects: readonly Effect[] | null, trigger: string, tests: string[]): Generator<Win> {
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
    tests: string[],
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
