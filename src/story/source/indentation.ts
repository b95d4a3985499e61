/**
 * A wrongly indented line makes errors of the lines around it, and the fix for each of those would make things worse.
 * So where something is out of place, the lines nearby are tried at other indents, and one that mends it is blamed.
 */

import { counted } from "../../core/words.ts";
import type { Diagnostic, PartTexts } from "../diagnostics.ts";
import { NO_FILES, type ReadFile } from "../files.ts";
import { inFileOrder } from "../parts.ts";
import { quoted, sourceOf } from "./report.ts";
import {
  buriesKey,
  excerptAround,
  habitOf,
  indentOf,
  isFilled,
  keyOf,
  opensBlock,
  type Shift,
  shifted,
  shiftsAround,
} from "./shifts.ts";

/** One reading of a story. */
export interface Attempt {
  errors: Diagnostic[];
  warnings: Diagnostic[];
  /** Those of either kind that indentation could be the cause of. */
  misfits: Diagnostic[];
  parts: PartTexts;
}

type Read = (text: string, readFile: ReadFile) => Attempt;

/** The files as they are being tried, with the main one under "". */
type Texts = Record<string, string>;

interface Repair {
  shift: Shift;
  texts: Texts;
  attempt: Attempt;
}

const MOST_SLIPS = 5;
/** In lines. */
const LONGEST_EXCERPT = 1000;
const MOST_SHIFTS = 24;
/** How many shifts that mend the excerpt are tried on the whole story. */
const MOST_FINALISTS = 4;
/** Characters that may be read in all the trials together. */
const EFFORT = 1_000_000;

/** What is wrong with the story, with all that comes of a wrongly indented line replaced by one error on that line. */
export function blameIndentation(
  first: Attempt,
  text: string,
  readFile: ReadFile,
  read: Read,
): Pick<Attempt, "errors" | "warnings"> {
  const trials = new Trials(readFile, read);
  const blamed: Diagnostic[] = [];
  let { texts, attempt } = { texts: { ...first.parts, "": sourceOf(text) } as Texts, attempt: first };
  while (attempt.errors.length > 0 && attempt.misfits.length > 0 && blamed.length < MOST_SLIPS) {
    const [misfit] = attempt.misfits;
    const file = misfit.file ?? "";
    const repair = trials.bestRepair(texts, attempt);
    if (!repair) break;
    blamed.push({ ...(file && { file }), ...describe(texts[file].split(/\r?\n/), repair.shift) });
    ({ texts, attempt } = repair);
  }
  return { errors: [...blamed, ...attempt.errors].sort(inFileOrder), warnings: attempt.warnings };
}

class Trials {
  #effort = EFFORT;

  constructor(
    private readonly readFile: ReadFile,
    private readonly read: Read,
  ) {}

  /** For the first misfit: the likeliest of the shifts that leave fewest errors. */
  bestRepair(texts: Texts, { misfits: [misfit], errors }: Attempt): Repair | undefined {
    const { file = "" } = misfit;
    const lines = texts[file].split(/\r?\n/);
    // Under `state` or `details` any word is a key, so a misspelt one could be "mended" by moving it there.
    const isMisspelt =
      errors.length === 1 && misfit.fix?.startsWith("Did you mean") && !opensBlock(lines[misfit.line - 2] ?? "");
    const isMereWarning = !errors.some(({ line, message }) => line === misfit.line && message === misfit.message);
    const repairs: Repair[] = [];
    for (const shift of this.#mendingShifts(lines, misfit)) {
      if (isMisspelt && shift.first === misfit.line - 1 && shift.by > 0) continue;
      const tried = { ...texts, [file]: shifted(lines, shift).join("\n") };
      const attempt = this.#readWhole(tried);
      const isMended = !attempt.misfits.some((each) => each.file === misfit.file && each.line <= misfit.line);
      const isStillWrong = attempt.errors.some((each) => each.file === misfit.file && each.line === shift.first + 1);
      if (isMended && !((isStillWrong || isMereWarning) && attempt.errors.length >= errors.length))
        repairs.push({ shift, texts: { ...attempt.parts, ...tried }, attempt });
      if (attempt.errors.length === 0 || repairs.length === MOST_FINALISTS) break;
    }
    return repairs.sort((one, other) => one.attempt.errors.length - other.attempt.errors.length)[0];
  }

  /** Those after which the entries around the misfit have their shape, whatever ids they lack. */
  *#mendingShifts(lines: string[], misfit: Diagnostic): Generator<Shift> {
    const habit = habitOf(lines);
    const numbers = excerptAround(lines, misfit.line - 1, habit);
    if (numbers.length > LONGEST_EXCERPT) return;
    const excerpt = numbers.map((index) => lines[index]);
    const at = Math.max(
      0,
      numbers.findLastIndex((index) => index < misfit.line),
    );
    const inFile = ({ first, last, by }: Shift) => ({ first: numbers[first], last: numbers[last], by });
    let halfway: Shift | undefined;
    for (const [rank, shift] of shiftsAround(excerpt, at, habit).slice(0, MOST_SHIFTS).entries()) {
      if (this.#effort <= 0) return;
      const tried = shifted(excerpt, shift);
      const next = this.#firstMisfit(tried);
      const isProgress = rank === 0 && shift.first === shift.last && next > Math.max(at, shift.last) + 1;
      if ((next < tried.length && !isProgress) || buriesKey(tried, shift)) continue;
      if (next < tried.length) halfway = shift;
      else yield inFile(shift);
    }
    // With another slip close below, no one shift mends the excerpt.
    if (halfway) yield inFile(halfway);
  }

  /** The index of its line, or infinity. */
  #firstMisfit(excerpt: string[]): number {
    const text = excerpt.join("\n").replace(/^include\b.*(?:\n[ -].*)*/im, (found) => found.replace(/.+/g, ""));
    this.#effort -= text.length;
    const [misfit] = this.read(`${/^clew *:/im.test(text) ? "" : "clew: 1"}\n${text}`, NO_FILES).misfits;
    return misfit ? misfit.line - 2 : Number.POSITIVE_INFINITY;
  }

  #readWhole(texts: Texts): Attempt {
    this.#effort -= Object.values(texts).reduce((sum, { length }) => sum + length, 0);
    return this.read(texts[""], (path, encoding) => texts[path] ?? this.readFile(path, encoding));
  }
}

function describe(lines: string[], { first, last, by }: Shift): Diagnostic {
  const indent = indentOf(lines[first]);
  const needed = indent + by;
  const has = indent === 0 ? "no indentation" : `an indentation of ${counted(indent, "space")}`;
  const others = last === first ? "" : ` and of each line down to line ${last + 1}`;
  const change = by > 0 ? `Add ${counted(by, "space")} at` : `Remove ${counted(-by, "space")} from`;
  const parent = lines.slice(0, first).findLast((line) => isFilled(line) && indentOf(line) < needed);
  const key = parent && !/^ *-/.test(parent) ? keyOf(parent) : undefined;
  return {
    line: first + 1,
    column: indent + 1,
    message: `This line has ${has}, and needs ${needed || "none"}${key ? `, to stand under ${quoted(key)}` : ""}.`,
    fix: `${change} the start of the line${others}.`,
  };
}
