/** The frame of every edit: open a valid story, change its data, and get a valid story or a refusal. */

import { fold } from "../../core/fold.ts";
import { defaultName } from "../../story/compile/things.ts";
import type { PartTexts } from "../../story/diagnostics.ts";
import { roomAt } from "../../story/entities.ts";
import { NO_FILES, type ReadFile } from "../../story/files.ts";
import { HERE, type Room, type Story, type Thing } from "../../story/form.ts";
import { ROOM_KEYS, STORY_KEYS, THING_KEYS } from "../../story/keys.ts";
import { readStory, type StoryReading } from "../../story/load.ts";
import { lineNumber, located } from "../../story/parts.ts";
import { SECTIONS } from "../../story/source/include.ts";
import type { Scalar } from "../../story/source/tree.ts";
import { Binder } from "./binder.ts";
import { Sheet } from "./sheet.ts";
import type { Table } from "./yaml/data.ts";

/** An edit was refused. The message tells an author why. */
export class EditError extends Error {
  override name = "EditError";
}

export interface Texts {
  /** The main file. */
  text: string;
  /** The included files that differ from those in the story's folder, by path. */
  parts: PartTexts;
}

/** What an edit starts from: the main file's text, or the edit before it. */
export type Source = string | Texts;

/** The story after an edit. It has no errors. */
export interface Edit extends Texts {
  /** What else had to change, one sentence each. */
  notes: string[];
}

/** An edit that made something, which goes by this id. */
export interface Naming extends Edit {
  id: string;
}

export type Section = (typeof SECTIONS)[number];

export const ORDER = { story: Object.keys(STORY_KEYS), rooms: Object.keys(ROOM_KEYS), things: Object.keys(THING_KEYS) };

let folder = NO_FILES;
/** One edit's result is the next one's input, so the last reading is kept. */
let last: { text: string; parts: string; reading: StoryReading } | undefined;

/** Says where the story being edited finds its other files. Call it again when they have changed. */
export function editAmong(readFile: ReadFile): void {
  [folder, last] = [readFile, undefined];
}

const textsOf = (source: Source): Texts => (typeof source === "string" ? { text: source, parts: {} } : source);

function read(texts: Texts): StoryReading {
  const [text, parts] = [texts.text, JSON.stringify(texts.parts)];
  if (last?.text !== text || last.parts !== parts) {
    last = { text, parts, reading: readStory(text, (path, encoding) => texts.parts[path] ?? folder(path, encoding)) };
  }
  return last.reading;
}

export class Manuscript {
  readonly story: Story;
  readonly ids: string[];
  /** The main file, and then the included ones. */
  readonly sheets: Sheet[];
  readonly notes: string[] = [];
  readonly #texts: Texts;
  readonly #entities: Map<string, Story["entities"][number]>;
  #binder!: Binder;

  constructor(source: Source) {
    this.#texts = textsOf(source);
    const { story, errors, references, parts } = read(this.#texts);
    if (!story)
      throw new EditError(
        `The story has an error to mend first, on line ${lineNumber(errors[0])}. ${errors[0].message}`,
      );
    this.story = story;
    this.#entities = new Map(story.entities.map((entity) => [fold(entity.id), entity]));
    this.ids = references.flatMap(({ id, declaration }) => (declaration ? id : []));
    this.sheets = [
      new Sheet(undefined, this.#texts.text, references),
      ...Object.keys(parts).map((file) => new Sheet(file, this.#texts.parts[file] ?? folder(file, "utf8"), references)),
    ].filter(({ tree }) => tree.kind === "table");
    this.reread();
  }

  /** The whole story, as if it were one file. */
  get data(): Table {
    return this.#binder.data;
  }

  /** The text of all its files, for searching. */
  get source(): string {
    return this.sheets.map(({ source }) => source).join("");
  }

  /** Starts the data afresh, with each text as `textOf` gives it. */
  reread(textOf?: (scalar: Scalar, sheet: Sheet) => string): void {
    for (const sheet of this.sheets) sheet.read(textOf && ((scalar) => textOf(scalar, sheet)));
    this.#binder = new Binder(this.sheets.map(({ data }) => data));
  }

  /** Where the main file's share of a top-level list ends. */
  ownLength(key: string): number {
    return this.#binder.ownLength(key);
  }

  sectionOf(id: string): Section {
    const section = SECTIONS.find((each) => this.data.at(each).get(id) !== undefined);
    if (!section) throw new EditError(`The story has nothing called “${id}”.`);
    return section;
  }

  entity(id: string): Room | Thing | undefined {
    const entity = this.#entities.get(fold(id));
    return entity?.kind === "marker" ? undefined : entity;
  }

  room(id: string): Room {
    const room = this.entity(id);
    if (room?.kind !== "room") throw new EditError(`The story has no room called “${id}”.`);
    return room;
  }

  thing(id: string): Thing {
    const thing = this.entity(id);
    if (thing?.kind !== "thing" || thing.generated) throw new EditError(`The story has no thing called “${id}”.`);
    return thing;
  }

  /** What an author calls it. */
  nameOf(id: string): string {
    return this.entity(id)?.name ?? this.data.at("vars").at(id).text("name") ?? defaultName(id);
  }

  /** The keys of a room or thing, for changing. */
  fieldsOf({ kind, id }: Room | Thing): Table {
    return this.data.at(`${kind}s`).open(id);
  }

  /** The texts that say what the data now says. */
  finish(): Edit {
    this.#binder.deal(ORDER.story);
    this.#keepStart();
    return this.finishWith((sheet) => sheet.written());
  }

  /** For an edit that works on the texts themselves. */
  finishWith(textOf: (sheet: Sheet) => string | undefined): Edit {
    const texts = { ...this.#texts, parts: { ...this.#texts.parts } };
    for (const sheet of this.sheets) {
      const text = textOf(sheet);
      if (text === undefined) {
        throw new EditError("That part of the file is laid out in a way that can only be changed safely by hand.");
      }
      if (sheet.file === undefined) texts.text = text;
      else if (text !== sheet.text) texts.parts[sheet.file] = text;
    }
    if (hasWin(this.story) > hasWin(checked(texts))) this.notes.push("The story then has no way to win.");
    return { text: texts.text, parts: texts.parts, notes: [...new Set(this.notes)] };
  }

  /** The main file's first room would come before an included one, where play has started so far. */
  #keepStart(): void {
    const { story } = this;
    const [{ data }] = this.sheets;
    const start = roomAt(story, story.variables[HERE].start);
    const isIncluded = located(story, start.at).file !== undefined && this.data.at("rooms").get(start.id) !== undefined;
    if (isIncluded && data.at("rooms").size > 0 && data.get("start") === undefined) {
      data.set("start", start.id, ORDER.story);
    }
  }
}

export const hasWin = ({ sites }: Story): boolean => sites.some(({ kind }) => kind === "win");

/** The story, if it has no errors. */
function checked(texts: Texts): Story {
  const { story, errors, parts } = read(texts);
  if (story) return story;
  const [{ file, line, message, fix = "" }] = errors;
  const written = (file === undefined ? texts.text : parts[file])
    .split(/\r\n?|\n/)
    [line - 1]?.trim()
    .slice(0, 60);
  const guess = /^Did you mean [^?]*\?/.exec(fix) ?? [];
  const where = `“${written}”${file === undefined ? "" : ` in ${file}`}`;
  throw new EditError([`That would break the story at ${where}.`, message, ...guess].join(" "));
}

export function edit(source: Source, change: (manuscript: Manuscript) => void): Edit {
  const manuscript = new Manuscript(source);
  change(manuscript);
  return manuscript.finish();
}

/** One edit after another, as a single edit. */
export function andThen<First extends Edit>(first: First, next: (source: Source) => Edit): First {
  const { text, parts, notes } = next(first);
  return { ...first, text, parts, notes: [...new Set([...first.notes, ...notes])] };
}
