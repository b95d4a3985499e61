import { createRequire } from "node:module";
import { isDrawing } from "../core/drawing.ts";

/** Latin, Greek and Cyrillic letters and common punctuation: one column each. */
const NARROW = /^[ -\u00ac\u00ae-\u02ff\u0370-\u0482\u2010-\u2027]*$/;
const SPACELESS_SCRIPT = /[\u0e00-\u0eff\u3000-\u9fff]/;

/** Breaks prose between words, keeping each line's indent. Drawings, and words too long for a line, stay whole. */
export function wrap(text: string, width: number): string {
  return text.replace(/^( *)(\S.*)$/gm, (line, indent: string, words: string) => {
    if (isDrawing(words)) return line;
    return indent + breakLine(words, Math.max(width - indent.length, 2)).replaceAll("\n", `\n${indent}`);
  });
}

function breakLine(line: string, width: number): string {
  if (NARROW.test(line)) {
    const longestFit = new RegExp(`(\\S.{0,${width - 1}}(?<! )|\\S+)(?: +|$)`, "g");
    return line.replace(longestFit, "$1\n").trimEnd();
  }
  // Measuring any other text takes tables that cost half as much to load as Node itself, so they load on demand.
  const { default: wrapAnsi }: typeof import("wrap-ansi") = createRequire(import.meta.filename)("wrap-ansi");
  return wrapAnsi(line, width, { hard: SPACELESS_SCRIPT.test(line) });
}
