import { type FilePosition, pathOf } from "./parts.ts";

/** A fault in a story. `line` and `column` count from 1. */
export interface Diagnostic extends FilePosition {
  /** The cause. */
  message: string;
  /** What to do about it: "Did you mean …?", or the corrected line. */
  fix?: string;
}

/** The text of each included file, by its path. */
export type PartTexts = Record<string, string>;

export type Severity = "error" | "warning" | "dead end" | "open";

/** Thrown by `loadStory`. Its message shows every error. */
export class StoryError extends Error {
  override name = "StoryError";

  constructor(
    readonly diagnostics: Diagnostic[],
    fileName: string,
    sourceText: string,
    parts?: PartTexts,
  ) {
    super(diagnostics.map((each) => formatDiagnostic(each, "error", fileName, sourceText, parts)).join("\n\n"));
  }
}

const EXCERPT_WIDTH = 120;

/** The place and cause, the source line with a caret under the fault, and the fix. */
export function formatDiagnostic(
  { file, line, column, message, fix }: Diagnostic,
  severity: Severity,
  fileName: string,
  sourceText: string,
  parts: PartTexts = {},
): string {
  const whole = linesOf(file === undefined ? sourceText : (parts[file] ?? ""))[line - 1] ?? "";
  const from = whole.length > EXCERPT_WIDTH ? Math.max(0, column - 1 - EXCERPT_WIDTH / 2) : 0;
  const lead = from > 0 ? "…" : "";
  const excerpt = lead + whole.slice(from, from + EXCERPT_WIDTH) + (from + EXCERPT_WIDTH < whole.length ? "…" : "");
  const gutter = " ".repeat(String(line).length);
  return [
    `${pathOf(fileName, file)}:${line}:${column}: ${severity}: ${message}`,
    `  ${line} | ${excerpt}`,
    `  ${gutter} | ${blanksAsWideAs(lead + whole.slice(from, column - 1))}^`,
    ...(fix === undefined ? [] : [`  ${fix}`]),
  ]
    .map(printableLine)
    .join("\n");
}

let lastSplit = { text: "", lines: [""] };

/** A file's diagnostics are formatted one after another, so the last split is kept. */
function linesOf(text: string): string[] {
  if (lastSplit.text !== text) lastSplit = { text, lines: text.replace(/^\uFEFF/, "").split(/\r\n?|\n/) };
  return lastSplit.lines;
}

function blanksAsWideAs(text: string): string {
  return text
    .replace(/\p{M}/gu, "")
    .replace(/[\u2e80-\ua4cf\uac00-\ud7a3\uff01-\uff60]|[^\0-\uffff]/gu, "  ")
    .replace(/./gs, " ");
}

/** Keeps an author's text on one line and from steering a terminal. One character stands for one, so a caret still fits. */
export function printableLine(text: string): string {
  return text.replaceAll("\t", "→").replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, "\uFFFD");
}
