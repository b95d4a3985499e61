/** The ways in which the lines around an error could be indented otherwise. Lines are counted from 0. */

import { visit } from "yaml";
import { fold } from "../../core/fold.ts";
import { isDirection } from "../directions.ts";
import { KEYS, STORY_KEYS } from "../keys.ts";
import { parseYaml } from "./parse.ts";

/** The lines from `first` to `last` move right by so many spaces, or left. */
export interface Shift {
  first: number;
  last: number;
  by: number;
}

/** How far a file mostly indents what is under a key: a list, and anything else. */
export interface Habit {
  step: number;
  listStep: number;
}

/** How many lines before and after an error may be its cause, besides those that it stands under. */
const NEAR = { before: 6, after: 2 };
/** How many neighbours, each with the lines under it, may have slipped together. */
const MOST_TOGETHER = 8;
const KEY_NAMES = new Set(Object.values(KEYS).flatMap(Object.keys));

export const indentOf = (line: string): number => line.search(/[^ ]|$/);
export const keyOf = (line: string): string | undefined => /^[ -]*([^\s:#"'{[]+) *:(?:\s|$)/.exec(line)?.[1];
export const isFilled = (line: string): boolean => !/^\s*(?:#|$)/.test(line);
const isKeyName = (word: string): boolean => KEY_NAMES.has(fold(word)) || isDirection(fold(word));
/** Where its key starts, past any dashes. */
const leadOf = (line: string): number => /^ *(?:- +)*/.exec(line)?.[0].length ?? 0;

const isItem = (line: string): boolean => leadOf(line) > indentOf(line);
export const opensBlock = (line: string): boolean => /: *(?:#.*)?$/.test(line) && keyOf(line) !== undefined;

/** Whether an error on a line speaks of a key as if it were an id, or of a list item that has swallowed the next. */
export function hintsAtSlip(message: string, line: string, next: string): boolean {
  const key = keyOf(line);
  if (key) return isKeyName(key) && message.includes(`"${key}"`) && /\bid\b/.test(message);
  return isItem(line) && isItem(next) && indentOf(next) > indentOf(line);
}

export function habitOf(lines: string[]): Habit {
  const filled = lines.filter(isFilled);
  const usual = (isList: boolean, least: number) => {
    const steps = filled.flatMap((line, at) =>
      at > 0 && opensBlock(filled[at - 1]) && isItem(line) === isList ? indentOf(line) - leadOf(filled[at - 1]) : [],
    );
    const sorted = steps.filter((step) => step >= least).sort((one, other) => one - other);
    // Too few may be the slip itself.
    return sorted.length < 3 && sorted[0] !== sorted[1] ? undefined : sorted[sorted.length >> 1];
  };
  const step = usual(false, 1) ?? 2;
  return { step, listStep: usual(true, 0) ?? step };
}

export function shifted(lines: string[], { first, last, by }: Shift): string[] {
  const move = (line: string) => " ".repeat(Math.max(0, indentOf(line) + by)) + line.slice(indentOf(line));
  return lines.map((line, at) => (at >= first && at <= last && line.trim() ? move(line) : line));
}

/** The few entries around a line, which can be read alone, with the head of their section. */
export function excerptAround(lines: string[], at: number, { step }: Habit): number[] {
  const filled = lines.flatMap((line, index) => (isFilled(line) ? index : []));
  const isTop = (index: number) => indentOf(lines[index]) === 0 && Object.hasOwn(STORY_KEYS, keyOf(lines[index]) ?? "");
  const starts = filled.filter(
    (index) => isTop(index) || (indentOf(lines[index]) === step && !/^ *[\]}]/.test(lines[index])),
  );
  const from = starts.filter((index) => index < at).at(-3) ?? 0;
  const to = starts.filter((index) => index > at)[2] ?? lines.length;
  const section = isTop(from) ? undefined : filled.findLast((index) => index < from && isTop(index));
  return [...(section === undefined ? [] : [section]), ...filled.filter((index) => index >= from && index < to)];
}

/** Those that might mend an error on this line, the likeliest first. */
export function shiftsAround(lines: string[], at: number, habit: Habit): Shift[] {
  const { step } = habit;
  const shifts = suspectsFor(lines, at).flatMap((first) => {
    const indent = indentOf(lines[first]);
    const above = ancestryOf(lines, first - 1, Number.POSITIVE_INFINITY).map((index) => lines[index]);
    const below = indentOf(lines[first + 1] ?? "");
    const levels = [0, ...above.flatMap((line) => [indentOf(line), leadOf(line)]), below, below - 2, below - step];
    if (first > 0) levels.push(leadOf(lines[first - 1]) + 2, leadOf(lines[first - 1]) + step);
    const moves = [...new Set(levels)].filter((level) => level >= 0 && level !== indent);
    return endsOf(lines, first).flatMap((last) => moves.map((level) => ({ first, last, by: level - indent })));
  });
  const oddness = (shift: Shift) =>
    1000 * raggedness(shifted(lines, shift), habit) +
    (shift.last > shift.first ? 200 + 20 * (shift.last - shift.first) : 0) +
    10 * Math.abs(shift.by) +
    Math.abs(shift.first - at);
  const ranked = shifts.map((shift) => ({ shift, rank: oddness(shift) }));
  return ranked.sort((one, other) => one.rank - other.rank).map(({ shift }) => shift);
}

/** How many lines break with the habit, or stand where no line could. */
function raggedness(lines: string[], habit: Habit): number {
  const open: number[] = [];
  return lines.filter((line, at) => {
    const [indent, before] = [indentOf(line), lines[at - 1] ?? ""];
    while ((open.at(-1) ?? -1) > indent) open.pop();
    const isAligned = open.at(-1) === indent;
    open.push(indent, leadOf(line));
    const usual = leadOf(before) + (isItem(line) ? habit.listStep : habit.step);
    if (opensBlock(before) && (indent > leadOf(before) || isItem(line))) return indent !== usual;
    if (at === 0 || (isAligned && (isItem(line) || keyOf(line) || !keyOf(before)))) return false;
    // Otherwise it can only go on with a value.
    return indent !== usual || (keyOf(line) !== undefined && !/[|>{[,]-? *$/.test(before));
  }).length;
}

/** This line and those above it that it stands beside or under, by indentation. */
function ancestryOf(lines: string[], at: number, depth: number): number[] {
  const found: number[] = [];
  for (let [index, least] = [at, depth]; index >= 0 && least > 0; index--) {
    if (indentOf(lines[index]) >= least) continue;
    found.push(index);
    least = indentOf(lines[index]);
  }
  return found;
}

function suspectsFor(lines: string[], at: number): number[] {
  const near = lines.flatMap((_, index) => (index >= at - NEAR.before && index <= at + NEAR.after ? index : []));
  const above = ancestryOf(lines, at - 1, Number.POSITIVE_INFINITY);
  // The first line under a key sets the indentation for the rest, so its slip shows only later.
  return [...new Set([...near, ...above, ...above.map((index) => index + 1)])];
}

/** Where a slip that starts on this line could end: there, or with all that is under it or under a later neighbour. */
function endsOf(lines: string[], first: number): number[] {
  const indent = indentOf(lines[first]);
  const ends: number[] = [];
  for (let index = first + 1; ends.length < MOST_TOGETHER; index++) {
    const next = index < lines.length ? indentOf(lines[index]) : -1;
    if (next <= indent) ends.push(index - 1);
    if (next < indent) break;
  }
  return [...new Set([first, ...ends])];
}

/** Whether a shift would only hide an error, by turning a line that was meant as a key into part of a text. */
export function buriesKey(lines: string[], { first, last }: Shift): boolean {
  const { documents } = parseYaml(lines.join("\n"));
  const texts: [number, number][] = [];
  visit(documents[0] ?? null, {
    Scalar(role, { range, type }) {
      if (role !== "key" && range && (type === "PLAIN" || type?.startsWith("BLOCK"))) texts.push([range[0], range[1]]);
    },
  });
  let offset = 0;
  return lines.some((line, at) => {
    const start = offset + indentOf(line);
    offset += line.length + 1;
    const isInText = texts.some(([from, to]) => from <= start && start < to);
    return at >= first && at <= last + 1 && isInText && !readsAsProse(line, lines[at - 1] ?? "");
  });
}

function readsAsProse(line: string, before: string): boolean {
  const [word] = /^[^\s:]*/.exec(line.trim()) ?? [""];
  const key = keyOf(line);
  if (word === "-" || (key && (isKeyName(key) || /:\s*(?:$|[[{])/.test(line)))) return false;
  const goesOn = keyOf(before) === undefined ? !/[.!?]\s*$/.test(before) : /:\s*[|>]/.test(before);
  return goesOn || (!key && !(isKeyName(word) && word === fold(word)) && /\s|[.!?]$/.test(line.trim()));
}
