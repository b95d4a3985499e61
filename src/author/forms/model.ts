/** A form, described once as data. The studio draws it as a dialog, and the guided editor as questions and menus. */

import type { Edit } from "../edit/manuscript.ts";
import type { Prose } from "../edit/prose.ts";
import type { Survey } from "./survey.ts";

/** A number is kept as it was typed. A list is rows, each with values of its own. */
export type Value = Prose | boolean | Values[];
export interface Values {
  [key: string]: Value | undefined;
}

export interface Option {
  value: string;
  label: string;
}

/** A form that makes something. In a picker, the new thing's id becomes the choice. */
export interface Maker {
  label: string;
  page: Page;
  /** What stands before the id in the choice. */
  prefix?: string;
}

export interface Caption {
  label: string;
  /** The same as a question, for the terminal. */
  question?: string;
  help?: string;
  example?: string;
  /** Fields that are seldom needed are folded away under a heading. */
  group?: string;
  /** The terminal asks for it while the thing is being made, and when a change brings it into view. */
  asked?: boolean;
  /** It may not be left empty, and so is asked too. */
  required?: boolean;
  /** It holds the path of a file with one of these endings. */
  endings?: string[];
  initial?: Value;
  /** Throws an `EditError` for a value that could never be sent. */
  check?: (typed: string) => void;
}

export interface Picker {
  options: Option[];
  makers?: Maker[];
  /** Something new is the likeliest answer, so the makers come first. */
  expectsNew?: boolean;
  /** The fields that a new choice empties. */
  resets?: string[] | "all";
  /** The options are directions. */
  isCompass?: boolean;
}

export interface Row {
  /** Such as "Add a condition". */
  add: string;
  fields(values: Values): Field[];
  /** The row in a few words. */
  words(values: Values): string;
  isOrdered?: boolean;
}

export type Field = Caption & { key: string } & (
    | { type: "line" | "number" | "prose" | "tick" }
    | ({ type: "choice" } & Picker)
    | { type: "rows"; row: Row }
  );

export interface Link {
  label: string;
  page: Page;
}

/** What belongs to a form's subject but has forms of its own, such as a room's ways. */
export interface Shelf {
  heading: string;
  links: Link[];
  makers: Maker[];
}

export interface Saved extends Edit {
  /** Of what was made. */
  id?: string;
  /** Where the subject is found from now on, if that has changed. */
  page?: Page;
}

export interface Removal {
  /** With `waive`, what needed the subject works without it. */
  change(waive: boolean): Edit;
  /** For listing its uses. */
  id?: string;
}

export interface Form {
  title: string;
  help?: string;
  /** It makes its subject, rather than changing it. */
  isNew?: boolean;
  values: Values;
  /** Its subject, as in "Added …". */
  what(values: Values): string;
  fields(values: Values): Field[];
  save(values: Values): Saved;
  shelves?(): Shelf[];
  removal?: Removal;
}

/** Opens a form on the story as it is now. It throws an `EditError` if the subject has gone. */
export type Page = (survey: Survey) => Form;
