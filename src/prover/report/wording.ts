/** The findings in an author's words. */

import { counted, list } from "../../core/words.ts";
import type { Diagnostic } from "../../story/diagnostics.ts";
import type { Story } from "../../story/form.ts";
import { drawsLots } from "../../story/walk.ts";
import type { OverBudget } from "../budget.ts";
import { losingTimers } from "../clocks/timers.ts";
import type { Task } from "../task/task.ts";
import type { Proof, Unreached } from "./types.ts";

const NEVER_DOES = {
  ending: ["No play reaches this ending", "reaches this ending"],
  room: ["No play reaches the room", "reaches the room"],
  thing: ["No player ever sees the thing", "shows the thing"],
  rule: ["No play sets off this rule", "sets off this rule"],
};

/** A search that was cut short leaves much unseen that is not wrong. Past this many, they are one warning. */
const MAX_DOUBTS = 10;

export function warningsOf(parts: readonly Unreached[]): Diagnostic[] {
  const endings = new Set(parts.flatMap(({ kind, line }) => (kind === "ending" ? line : [])));
  const unreached = parts.filter(({ kind, line }) => kind !== "rule" || !endings.has(line));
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
  const isWarned = (start: string): boolean => warnings.some(({ message }) => message.startsWith(start));
  const excuses: [boolean, string][] = [
    [isWarned("No walkthrough can count"), "but only with a secret that no walkthrough can count on"],
    [isWarned("Every win needs a guess"), "but only by guessing a secret"],
    [proof.usesChance, "with luck that no seed was found to give within the time limit"],
  ];
  const excuse = excuses.find(([applies]) => applies)?.[1] ?? "but no walkthrough was found within the time limit";
  const how = walkthrough ? `in ${counted(walkthrough.length, "command")}` : excuse;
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
