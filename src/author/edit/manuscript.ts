/** The frame of every edit: open a valid story, change its data, and get a valid story or a refusal. */

import { fold } from "../../core/fold.ts";
import { defaultName } from "../../story/compile/things.ts";
import { roomAt } from "../../story/entities.ts";
import type { ReadFile } from "../../story/files.ts";
import { HERE, type Room, type Story, type Thing } from "../../story/form.ts";
import { ROOM_KEYS, STORY_KEYS, THING_KEYS } from "../../story/keys.ts";
import { type Reference, readStory } from "../../story/load.ts";
import { lineNumber, located } from "../../story/parts.ts";
import { GiveUp, Report } from "../../story/source/report.ts";
import type { Scalar, Table as TableNode } from "../../story/source/tree.ts";
import { readTree } from "../../story/source/yaml.ts";
import { Included } from "./included.ts";
import { Origins, says, type Table } from "./yaml/data.ts";
import { applySplices, splicesFor } from "./yaml/patch.ts";

/** An edit was refused. The message tells an author why. */
export class EditError extends Error {
  override name = "EditError";
}

export interface Edit {
  /** The whole story after the edit. It has no errors. */
  text: string;
  /** What else had to change, one sentence each. */
  notes: string[];
}

/** An edit that made something, which goes by this id. */
export interface Naming extends Edit {
  id: string;
}

export const SECTIONS = ["rooms", "things", "vars", "secrets", "timers"] as const;
export type Section = (typeof SECTIONS)[number];

export const ORDER = { story: Object.keys(STORY_KEYS), rooms: Object.keys(ROOM_KEYS), things: Object.keys(THING_KEYS) };

/** One edit's result is the next one's input, so the last answer is kept. */
function remembering<Answer>(work: (text: string) => Answer): (text: string) => Answer {
  let last: { text: string; answer: Answer } | undefined;
  return (text) => {
    if (last?.text !== text) last = { text, answer: work(text) };
    return last.answer;
  };
}

let read = remembering(readStory);

/** Says where the story being edited finds its other files. Call it again when they have changed. */
export function editAmong(readFile: ReadFile): void {
  read = remembering((text) => readStory(text, readFile));
}

const treeOf = remembering((source) => readTree(new Report(source)));

export class Manuscript {
  readonly story: Story;
  /** Every id, with those of the included files. */
  readonly ids: string[];
  /** Those in the main file. Their offsets, like the tree's, point into `source`. */
  readonly references: Reference[];
  /** The text without its byte order mark, and with a line feed at the end of every line. */
  readonly source: string;
  readonly report: Report;
  readonly tree: TableNode;
  readonly notes: string[] = [];
  data!: Table;
  origins!: Origins;
  readonly #included: Included;
  readonly #bom: string;
  readonly #lineBreak: string;
  readonly #entities: Map<string, Story["entities"][number]>;

  constructor(readonly text: string) {
    const { story, errors, references, parts } = read(text);
    if (!story)
      throw new EditError(
        `The story has an error to mend first, on line ${lineNumber(errors[0])}. ${errors[0].message}`,
      );
    this.story = story;
    this.#entities = new Map(story.entities.map((entity) => [fold(entity.id), entity]));
    this.#bom = text.startsWith("\uFEFF") ? "\uFEFF" : "";
    this.#lineBreak = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
    const skipped = this.#bom.length;
    this.ids = references.flatMap(({ id, declaration }) => (declaration ? id : []));
    this.#included = new Included(parts, SECTIONS);
    this.references = references
      .filter(({ file }) => file === undefined)
      .map((each) => ({ ...each, start: each.start - skipped, end: each.end - skipped }));
    this.source = this.#sourceOf(text);
    this.report = new Report(this.source);
    this.tree = treeOf(this.source) as TableNode;
    this.reread();
  }

  /** Starts the data afresh, with each text as `textOf` gives it. */
  reread(textOf?: (scalar: Scalar) => string): void {
    this.origins = new Origins(this.source, textOf);
    this.data = this.origins.read(this.tree) as Table;
    this.#included.lendTo(this.data, ORDER.story);
  }

  sectionOf(id: string): Section {
    const section = SECTIONS.find((each) => this.data.at(each).get(id) !== undefined);
    if (!section) throw new EditError(`The story has nothing called “${id}”.`);
    return section;
  }

  /** Refuses an id that an included file declares. */
  requireOwn(id: string): void {
    const file = this.#included.fileOf(id);
    if (file === undefined) return;
    throw new EditError(
      `That would change “${this.nameOf(id)}”, which is in ${file}. Change it there, in a text editor.`,
    );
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

  /** The text that says what the data now says. */
  finish(): Edit {
    const changed = this.#included.changedIn(this.data);
    if (changed !== undefined) this.requireOwn(changed);
    this.#included.takeBackFrom(this.data);
    this.#keepStart();
    const hasLastBreak = /[\r\n]$/.test(this.text);
    const whole = this.text.slice(this.#bom.length) + (hasLastBreak ? "" : this.#lineBreak);
    for (const cautious of [false, true]) {
      const splices = splicesFor(this.source, this.tree, this.data, this.origins, cautious);
      const patched = this.#bom + applySplices(whole, splices, this.#lineBreak);
      const text = hasLastBreak ? patched : patched.replace(/(?:\r\n?|\n)$/, "");
      if (this.#saysData(text)) return { text: checked(text), notes: [...new Set(this.notes)] };
    }
    throw new EditError("That part of the file is laid out in a way that can only be changed safely by hand.");
  }

  /** The main file's first room would come before an included one, where play has started so far. */
  #keepStart(): void {
    const { story, data } = this;
    const start = roomAt(story, story.variables[HERE].start);
    const isOusted = located(story, start.at).file !== undefined && data.at("rooms").size > 0;
    if (isOusted && data.get("start") === undefined) data.set("start", start.id, ORDER.story);
  }

  #saysData(text: string): boolean {
    try {
      return says(treeOf(this.#sourceOf(text)), this.data);
    } catch (error) {
      if (error instanceof GiveUp) return false;
      throw error;
    }
  }

  #sourceOf(text: string): string {
    const ended = /[\r\n]$/.test(text) ? text : text + this.#lineBreak;
    return ended.slice(this.#bom.length).replace(/\r(?!\n)/g, "\n");
  }
}

/** The text, if it is a story without errors. */
export function checked(text: string): string {
  const [error] = read(text).errors;
  if (!error) return text;
  if (error.file) throw new EditError(`That would break line ${error.line} of ${error.file}. ${error.message}`);
  const line = text
    .split(/\r\n?|\n/)
    [error.line - 1]?.trim()
    .slice(0, 60);
  const guess = /^Did you mean [^?]*\?/.exec(error.fix ?? "") ?? [];
  throw new EditError([`That would break the story at “${line}”.`, error.message, ...guess].join(" "));
}

export function edit(text: string, change: (manuscript: Manuscript) => void): Edit {
  const manuscript = new Manuscript(text);
  change(manuscript);
  return manuscript.finish();
}

/** One edit after another, as a single edit. */
export function andThen<First extends Edit>(first: First, next: (text: string) => Edit): First {
  const { text, notes } = next(first.text);
  return { ...first, text, notes: [...first.notes, ...notes] };
}
