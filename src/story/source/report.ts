import { type Diagnostic, printableLine } from "../diagnostics.ts";
import type { Part, Position } from "../form.ts";
import { LIMITS } from "../limits.ts";
import { lineOf } from "../parts.ts";
import { hintsAtSlip } from "./shifts.ts";
import { locate, type Scalar, type Span } from "./tree.ts";

/** Ends the reading of a file that is past helping. The report holds the reason. */
export class GiveUp extends Error {}

const LONGEST_QUOTATION = 60;
const LONGEST_FIX = 2000;

/** An author's words, for a message. */
export function quoted(text: string): string {
  const line = text.slice(0, LONGEST_QUOTATION).replace(/\s+/g, " ");
  return `"${line}${text.length > LONGEST_QUOTATION ? "…" : ""}"`;
}

/** A file's text as it is read: with no byte order mark, and a line feed in every line break. */
export const sourceOf = (text: string): string => text.replace(/^\uFEFF/, "").replace(/\r(?!\n)/g, "\n");

/** Gathers what is wrong with a story. Its files stand end to end in `source`. */
export class Report {
  readonly errors: Diagnostic[] = [];
  readonly warnings: Diagnostic[] = [];
  /** The errors and warnings that a wrongly indented line could be the cause of. */
  readonly misfits = new Set<Diagnostic>();
  readonly parts: Part[] = [];
  /** The source of each part, and where it starts in the whole. */
  readonly texts = new Map<string, { text: string; offset: number }>();
  readonly #lineStarts = [0];
  readonly #said = new Set<string>();

  constructor(public source: string) {
    for (let at = source.indexOf("\n"); at >= 0; at = source.indexOf("\n", at + 1)) this.#lineStarts.push(at + 1);
  }

  /** Takes in another file and what is wrong with it, and returns the offset at which it now starts. */
  append(file: string, own: Report): number {
    const offset = this.source.length + 1;
    this.parts.push({ file, linesBefore: this.#lineStarts.length });
    this.texts.set(file, { text: own.source, offset });
    this.source += `\n${own.source}`;
    for (const start of own.#lineStarts) this.#lineStarts.push(offset + start);
    const at = ({ line, column }: Position) => ({ start: offset + own.#lineStarts[line - 1] + column - 1 });
    for (const each of own.errors) this.error(at(each), each.message, each.fix, own.misfits.has(each));
    for (const each of own.warnings)
      this[own.misfits.has(each) ? "warnOfSlip" : "warn"](at(each), each.message, each.fix);
    return offset;
  }

  error(at: Pick<Span, "start">, message: string, fix?: string, isMisfit = false): void {
    if (this.errors.length === LIMITS.diagnostics) {
      this.#add(this.errors, at, `There are more than ${LIMITS.diagnostics} errors; the rest are not shown.`);
      throw new GiveUp();
    }
    const count = this.errors.length;
    this.#add(this.errors, at, message, fix);
    const { line } = this.position(at);
    const textOf = (index: number) =>
      this.source.slice(this.#lineStarts[index] ?? this.source.length, this.#lineStarts[index + 1]).slice(0, 200);
    if (isMisfit || hintsAtSlip(message, textOf(line - 1), textOf(line))) {
      for (const added of this.errors.slice(count)) this.misfits.add(added);
    }
  }

  /** An error of shape: something stands where it can't, or is missing from where it must be. */
  misfit(at: Pick<Span, "start">, message: string, fix?: string): void {
    this.error(at, message, fix, true);
  }

  fatal(at: Pick<Span, "start">, message: string, fix?: string): never {
    this.error(at, message, fix);
    throw new GiveUp();
  }

  warn(at: Pick<Span, "start">, message: string, fix?: string): void {
    if (this.warnings.length < LIMITS.diagnostics) this.#add(this.warnings, at, message, fix);
  }

  warnOfSlip(at: Pick<Span, "start">, message: string, fix?: string): void {
    const count = this.warnings.length;
    this.warn(at, message, fix);
    for (const added of this.warnings.slice(count)) this.misfits.add(added);
  }

  position({ start }: Pick<Span, "start">): Position {
    let [low, high] = [0, this.#lineStarts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.#lineStarts[middle] <= start) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: start - this.#lineStarts[low] + 1 };
  }

  spanAt({ line, column }: Position): Pick<Span, "start"> {
    return { start: this.#lineStarts[line - 1] + column - 1 };
  }

  /** For a message that points to another place. */
  lineOf(at: Pick<Span, "start"> | Position): string {
    return lineOf(this, "line" in at ? at : this.position(at));
  }

  within(scalar: Scalar, span: Span): Span {
    return locate(this.source, scalar, span);
  }

  written({ start, end }: Span): string {
    return this.source.slice(start, end);
  }

  /** Where the line that holds this offset ends, before its line break. */
  lineEnd(start: number): number {
    const end = (this.#lineStarts[this.position({ start }).line] ?? this.source.length + 1) - 1;
    return Math.max(start, this.source[end - 1] === "\r" ? end - 1 : end);
  }

  /** The fix that shows the line with `span` replaced. */
  corrected(span: Span, replacement: string): string {
    const before = this.source.slice(span.start - this.position(span).column + 1, span.start);
    const after = this.source.slice(span.end, this.lineEnd(span.end));
    const gap = before.endsWith(":") && span.start === span.end ? " " : "";
    const line = (before + gap + replacement + after).trim();
    return `Write: ${line.length > LONGEST_FIX ? replacement : line}`;
  }

  #add(list: Diagnostic[], at: Pick<Span, "start">, message: string, fix?: string): void {
    const key = `${at.start} ${message}`;
    if (this.#said.has(key)) return;
    this.#said.add(key);
    const advice = fix === undefined ? {} : { fix: printableLine(fix.slice(0, LONGEST_FIX + 100)) };
    list.push({ ...this.position(at), message: printableLine(message), ...advice });
  }
}
