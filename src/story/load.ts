import { Draft, type Reference } from "./compile/draft.ts";
import { compileStory } from "./compile/story.ts";
import { type Diagnostic, type PartTexts, StoryError } from "./diagnostics.ts";
import { NO_FILES, type ReadFile } from "./files.ts";
import type { Story } from "./form.ts";
import { figure, LIMITS } from "./limits.ts";
import { inFileOrder, located } from "./parts.ts";
import { withParts } from "./source/include.ts";
import { type Attempt, blameIndentation } from "./source/indentation.ts";
import { GiveUp, Report, sourceOf } from "./source/report.ts";
import { readTree } from "./source/yaml.ts";

export { type Reference, StoryError };

export interface StoryReading {
  /** Null if there are errors. */
  story: Story | null;
  errors: Diagnostic[];
  warnings: Diagnostic[];
  /** Every place that names a declared id, in order. With errors, those that could be made out. */
  references: Reference[];
  parts: PartTexts;
}

/** Compiles the text of a story file, or throws a `StoryError` that shows all its errors. */
export function loadStory(text: string, fileName = "story", readFile?: ReadFile): Story {
  const { story, errors, parts } = readStory(text, readFile);
  if (!story) throw new StoryError(errors, fileName, text, parts);
  return story;
}

/** Compiles the text of a story file, and tells all that is wrong with it. It never throws. */
export function readStory(text: string, readFile = NO_FILES): StoryReading {
  const { misfits, ...reading } = readAsWritten(text, readFile);
  if (reading.story || misfits.length === 0) return reading;
  return { ...reading, ...blameIndentation({ ...reading, misfits }, text, readFile, readAsWritten) };
}

function readAsWritten(text: string, readFile: ReadFile): StoryReading & Attempt {
  if (text.length > LIMITS.fileSize) {
    const message = `A story may have ${figure(LIMITS.fileSize)} characters at most, and this has ${figure(text.length)}.`;
    return {
      story: null,
      errors: [{ line: 1, column: 1, message }],
      warnings: [],
      references: [],
      parts: {},
      misfits: [],
    };
  }
  const report = new Report(sourceOf(text));
  const draft = new Draft(report, readFile);
  let story: Story | null = null;
  try {
    story = compileStory(withParts(readTree(report), draft.read, readFile), draft);
    if (report.parts.length > 0) story.parts = report.parts;
  } catch (error) {
    if (!(error instanceof GiveUp)) throw error;
  }
  const inOrder = (list: Diagnostic[]) => list.map((each) => located(report, each)).sort(inFileOrder);
  const parts = [...report.texts];
  const skipped = text.startsWith("\uFEFF") ? 1 : 0;
  const inItsFile = (reference: Reference): Reference => {
    const [file, part] = parts.findLast(([, { offset }]) => offset <= reference.start) ?? [];
    const shift = part ? -part.offset : skipped;
    return { ...reference, start: reference.start + shift, end: reference.end + shift, ...(file && { file }) };
  };
  return {
    story: report.errors.length > 0 ? null : story,
    errors: inOrder(report.errors),
    warnings: inOrder(report.warnings),
    misfits: inOrder([...report.misfits]),
    references: [...draft.references.values()].sort((one, other) => one.start - other.start).map(inItsFile),
    parts: Object.fromEntries(parts.map(([file, part]) => [file, part.text])),
  };
}
