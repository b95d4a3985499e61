/** The findings in an author's words. */

import { counted, list } from "../../core/words.ts";
import type { Diagnostic } from "../../story/diagnostics.ts";
import { placesOfKind } from "../../story/entities.ts";
import type { Effect, Expr, Position, Story } from "../../story/form.ts";
import { drawsLots, ownedRules } from "../../story/walk.ts";
import { losingTimers } from "../clocks.ts";
import { conditionInWords } from "../search/condition-words.ts";
import { relaxationOf } from "../search/relaxation.ts";
import { shadowedRules } from "./shadows.ts";
import type { Proof, Unreached } from "./types.ts";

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

export function verdictOf({ winnable, walkthrough, deadEnds, complete }: Proof, story: Story, limit: string): string[] {
  if (winnable === false) return ["The story cannot be won."];
  if (winnable === null) return [`Undecided: no win was found, and none was ruled out, before ${limit}.`];
  const lines = [
    `The story can be won${walkthrough ? `, in ${counted(walkthrough.length, "command")}` : ", but only by guessing a secret"}.`,
  ];
  const ways = `${counted(deadEnds.length, "way")} to get stuck`;
  const allowed = story.deadEndsAllowed ? ", which the story allows" : "";
  if (complete && deadEnds.length === 0)
    lines.push(`Proved: there is no dead end. Whatever a player does, a win stays within reach${provisos(story)}.`);
  else if (complete) lines.push(`There ${deadEnds.length === 1 ? "is" : "are"} ${ways}${allowed}.`);
  else if (deadEnds.length > 0)
    lines.push(
      `There ${deadEnds.length === 1 ? "is" : "are"} at least ${ways}${allowed}. Whether there are more is undecided: ${limit}.`,
    );
  else lines.push(`Dead ends are undecided: none was found before ${limit}.`);
  return lines;
}

/** What a proof takes for granted. */
function provisos(story: Story): string {
  const granted = [
    ...losingTimers(story).map(({ id }) => `time (the timer "${id}" is left out)`),
    ...(drawsLots(story) ? ["luck"] : []),
    ...story.secrets.map(({ id }) => `the secret "${id}"`),
  ];
  return granted.length > 0 ? `, given ${list(granted)}` : "";
}

export function figuresOf({ bestScore, timers }: Proof): string[] {
  const lines = timers.map(
    ({ id, turnsToSpare }) => `The walkthrough beats the timer "${id}" with ${counted(turnsToSpare, "turn")} to spare.`,
  );
  if (!bestScore) return lines;
  const { score, outOf, proved } = bestScore;
  const share = score === outOf ? ", which is all that there are" : ` of the ${outOf} that there are`;
  return [`The best score is ${proved ? "" : "at least "}${counted(score, "point")}${share}.`, ...lines];
}

/** How far a player gets, and which condition never holds. */
export function whyUnwinnable(story: Story, unreached: readonly Unreached[], isOnlyTooSlow: boolean): string[] {
  if (isOnlyTooSlow) {
    const timers = losingTimers(story).map(({ id, at }) => `"${id}" (line ${at.line})`);
    const subject = timers.length === 1 ? `the timer ${timers[0]} runs` : `one of the timers ${timers.join(", ")} runs`;
    return [`There are routes to a win, but ${subject} out before the end of every one.`];
  }
  const lacking = (kind: "room" | "thing"): string => {
    const total = placesOfKind(story, kind).length;
    const missing = unreached.filter((each) => each.kind === kind);
    const atLeast = missing.every(({ proved }) => proved) ? "" : "at least ";
    return `${atLeast}${total - missing.length} of ${counted(total, kind)}`;
  };
  const things = placesOfKind(story, "thing").length > 0 ? ` and see ${lacking("thing")}` : "";
  const reach = `A player can reach ${lacking("room")}${things}.`;

  const shadows = shadowedRules(story);

  const obstacle = relaxationOf(story).obstacle();
  if (obstacle?.goal) {
    const { goal, reason, at } = obstacle;
    const where = at.line === goal.at.line ? "" : ` (line ${at.line})`;
    return [
      reach,
      `For the ending on line ${goal.at.line}, it must be that ${goal.needs}; but ${reason}${where}.`,
      ...shadows,
    ];
  }
  const wins = [...winsOf(story)];
  if (wins.length === 0) return [reach, "Nothing in the story says `win`."];
  const limit = story.carryLimit === null ? "" : ` The player can carry ${counted(story.carryLimit, "thing")}.`;
  return [
    reach,
    ...wins.map(({ at, trigger, tests }) => {
      const isReached = !unreached.some(
        ({ kind, line, column }) => kind === "ending" && line === at.line && column === at.column,
      );
      if (isReached) return `The ending on line ${at.line} is never reached without losing in the same turn.`;
      const condition = tests.length > 0 ? ` while ${tests.join(" and ")}` : "";
      return `The ending on line ${at.line} needs ${trigger} to be set off${condition}, and no play does that.${limit}`;
    }),
    ...shadows,
  ];
}

interface Win {
  at: Position;
  trigger: string;
  /** The conditions around it. */
  tests: string[];
}

function* winsOf(story: Story): Generator<Win> {
  const saying = (test: Expr, holds: boolean): string[] =>
    test.op === "value" ? [] : [conditionInWords(story, test, holds)];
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
