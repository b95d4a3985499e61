/** A file of transcript tests in Andrew Plotkin's RegTest format, as data. */

export interface Script {
  seed?: number;
  /** Played at the start of every test. */
  pre: Entry[];
  tests: Test[];
  /** Lines that RegTest accepts and never uses. */
  warnings: { line: number; message: string }[];
}

export interface Test {
  name: string;
  line: number;
  /** These two replace the file's. */
  seed?: number;
  pre?: Entry[];
  opening: Check[];
  steps: Entry[];
}

export type Entry = Step | Include;

export interface Step {
  line: number;
  command: string;
  checks: Check[];
}

export interface Include {
  line: number;
  include: string;
}

export interface Check {
  line: number;
  /** As written. */
  source: string;
  wanted: string | RegExp;
  /** The fewest matches that will do. */
  count: number;
  invert: boolean;
  vital: boolean;
  /** Looks at the status line instead of the reply. */
  status: boolean;
}

/** The file is at fault, at a line that counts from 1. */
export class ScriptError extends Error {
  override name = "ScriptError";

  constructor(
    readonly line: number,
    message: string,
  ) {
    super(message);
  }
}

/** Such a test is there to be included, and does not run by itself. */
export const isPartial = ({ name }: Test): boolean => /^[-_]/.test(name);

/** One form for accents and spaces, which look the same however an editor saves them. */
export const normalised = (text: string): string => text.normalize("NFC").replace(/[\u00a0\u202f]/g, " ");

export const linesOf = (text: string): string[] => normalised(text).split(/\r\n|\r|\n/);
