import { FRAMEWORK, isDrawing, isProse } from "../../core/drawing.ts";
import { MARKS, mediaKeysIn, unstyled } from "../../core/styled.ts";

export interface Block {
  kind: "heading" | "prose" | "aside" | "banner" | "drawing" | "hinted" | "break" | "media";
  /** With its marks, if the reply has any. */
  text: string;
  /** Whether only a line break, and no blank line, comes before it. */
  follows: boolean;
}

const SENTENCE_END = /[.!?…。！？]["”’»)]?$/;
/** As in "*** You have won ***". */
const BANNER = /^\*{2,} [^*]*\p{L}[^*]* \*{2,}$/u;
/** As in "[Your score has gone up.]". */
const ASIDE = /^\[.*\]$/;
const BOXES = /[\u2500-\u259f]/;
/** Even a sentence is part of a drawing when it stands between its walls. */
const WALLED = /[|\u2500-\u259f].*[|\u2500-\u259f]/;
const STROKES = /[\u2500-\u259f*|]+/g;

/** A break that is there only to fit a terminal: in mid-sentence, after a line too long for verse or a list. */
export const WRAPPING = /\n(?<=.{45}[\p{L}\p{N}]\n)(?=\p{Ll})/u;

/** The words in a drawing. Unless each is isolated, those that run from the right change places. */
export const LABEL = /(\p{L}(?: ?[\p{L}\p{M}\p{N}])*)/u;

/** Splits a reply into what is set differently. No character is changed. */
export function typeset(text: string, headings: readonly string[], hinted: readonly string[] = []): Block[] {
  return text
    .split(/\n{2,}/)
    .filter((paragraph) => paragraph.trim() !== "")
    .flatMap((paragraph): Block[] => {
      const lines = paragraph.split("\n");
      const drawn = drawnAmong(lines.map(unstyled));
      const blocks: Block[] = [];
      for (const [index, line] of lines.entries()) {
        const kind = markedKindOf(line) ?? (drawn.has(index) ? "drawing" : kindOf(unstyled(line), headings, hinted));
        const previous = blocks.at(-1);
        if (previous?.kind === kind && goesOn(previous, line)) previous.text += `\n${line}`;
        else blocks.push({ kind, text: line, follows: index > 0 });
      }
      return blocks;
    });
}

/** The places of the lines that are drawings. One runs from its first strokes to its last, but never across prose. */
function drawnAmong(lines: string[]): Set<number> {
  const stretches: number[][] = [[]];
  for (const [index, line] of lines.entries()) {
    if ((isProse(line.trim()) && !WALLED.test(line)) || BANNER.test(line)) stretches.push([]);
    else if (isDrawing(line.trim())) stretches[stretches.length - 1].push(index);
  }
  const drawn = stretches.flatMap((strokes) => {
    const whole = [...lines.keys()].filter((at) => strokes[0] <= at && at <= strokes[strokes.length - 1]);
    // A single line has no columns to keep, and neither have words between two rules.
    const isPicture = whole.some((at) => (whole.length > 1 ? FRAMEWORK : BOXES).test(lines[at]));
    return isPicture ? whole : whole.filter((at) => !/\p{L}/u.test(lines[at]));
  });
  return new Set(drawn);
}

function markedKindOf(line: string): Block["kind"] | undefined {
  if (mediaKeysIn(line).length > 0) return "media";
  return line.includes(MARKS.sceneBreak) ? "break" : undefined;
}

function kindOf(line: string, headings: readonly string[], hinted: readonly string[]): Block["kind"] {
  if (hinted.some((command) => line.endsWith(`  ${command}`))) return "hinted";
  if (headings.includes(line)) return "heading";
  return BANNER.test(line) ? "banner" : ASIDE.test(line) ? "aside" : "prose";
}

/** A line break within a sentence, or before an indented line, stays within its block. Others part two thoughts. */
function goesOn({ kind, text }: Block, line: string): boolean {
  return kind === "drawing" || (kind === "prose" && (line.startsWith(" ") || !SENTENCE_END.test(unstyled(text))));
}

/** A reply without the strokes of its drawings, which mean nothing when read aloud. */
export function spoken(text: string): string {
  return typeset(text, [])
    .flatMap((block) => (block.kind === "prose" ? block.text : block.text.replace(STROKES, "")).split("\n"))
    .map((line) => line.trim())
    .filter(Boolean)
    .join("\n");
}
