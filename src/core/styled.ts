/**
 * Styled text is plain text with marks in it. They are Unicode noncharacters, which no writing uses, so a reply can be
 * joined and split as a string, and taking the marks out gives the plain reply. No mark holds markup of any kind.
 */

export const MARKS = {
  italic: "\uFDD0",
  endItalic: "\uFDD1",
  bold: "\uFDD2",
  endBold: "\uFDD3",
  /** Starts a line that parts two scenes. */
  sceneBreak: "\uFDD4",
} as const;

export type Mark = keyof typeof MARKS;

/** Starts a line that stands for a picture or a sound. Its key is all digits, which `uppercase` leaves alone. */
export const mediaMark = (key: string): string => `\uFDD5${key}\uFDD6`;

export const mediaKeysIn = (text: string): string[] => text.match(/(?<=\uFDD5)\d+(?=\uFDD6)/g) ?? [];

const ANY_MARK = /[\uFDD0-\uFDD4]|\uFDD5\d+\uFDD6/g;
const EMPHASIS = /([\uFDD0-\uFDD3])/;

export const unstyled = (text: string): string => text.replace(ANY_MARK, "");

export interface StyledRun {
  text: string;
  isItalic: boolean;
  isBold: boolean;
}

/** The stretches that are set alike. None is empty. */
export function runsOf(text: string): StyledRun[] {
  const runs: StyledRun[] = [];
  let [italics, bolds] = [0, 0];
  for (const piece of text.split(EMPHASIS)) {
    if (piece === MARKS.italic) italics++;
    else if (piece === MARKS.endItalic) italics--;
    else if (piece === MARKS.bold) bolds++;
    else if (piece === MARKS.endBold) bolds--;
    else if (piece !== "") runs.push({ text: piece, isItalic: italics > 0, isBold: bolds > 0 });
  }
  return runs;
}

/** The same text with emphasis opened and closed within each line, and never around nothing, so that a line can be set alone. */
export function styledByLine(text: string): string {
  const marked = ({ text: words, isItalic, isBold }: StyledRun): string => {
    const open = (isItalic ? MARKS.italic : "") + (isBold ? MARKS.bold : "");
    const close = (isBold ? MARKS.endBold : "") + (isItalic ? MARKS.endItalic : "");
    return words.replace(/\S(?:.*\S)?/g, (line) => open + line + close);
  };
  return runsOf(text).map(marked).join("");
}
