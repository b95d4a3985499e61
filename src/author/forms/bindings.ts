/** Fields that read and write keys of a map in the story, and the forms that are made of them. */

import { fold } from "../../core/fold.ts";
import { MEDIA_FORMATS } from "../../story/files.ts";
import { declare } from "../edit/declare.ts";
import { freshName } from "../edit/ids.ts";
import { edit, Manuscript, type Section } from "../edit/manuscript.ts";
import { readProse, writePhrase, writeProse } from "../edit/prose.ts";
import { remove } from "../edit/remove.ts";
import type { Path } from "../edit/uses.ts";
import { type Data, itemsOf, Table, tableOf } from "../edit/yaml/data.ts";
import type { Caption, Field, Form, Picker, Row, Value, Values } from "./model.ts";
import type { Survey } from "./survey.ts";
import { isSame, proseOf, rowsOf, shown, textOf } from "./values.ts";

export interface Writing {
  manuscript: Manuscript;
  table: Table;
  values: Values;
  /** Puts a new key in its usual place. Nothing, or an empty text, deletes. */
  set(key: string, data: Data | undefined | false): void;
}

export type Binding = Field & {
  read(table: Table): Value;
  write(writing: Writing): void;
  /** Without this it is out of view, and its key is deleted. */
  when?: (values: Values) => boolean;
};

/** What a form offers may depend on what has been chosen so far. */
export type Bindings = (values: Values) => Binding[];

type Said = string | (Caption & Pick<Binding, "when">);
export const caption = (said: Said): Caption & Pick<Binding, "when"> =>
  typeof said === "string" ? { label: said } : said;

export const grouped = (group: string, bindings: Binding[], when?: Binding["when"]): Binding[] =>
  bindings.map((each) => ({
    ...each,
    group,
    when: (values) => (when?.(values) ?? true) && (each.when?.(values) ?? true),
  }));

export function line(key: string, said: Said, type: "line" | "number" = "line"): Binding {
  return {
    ...caption(said),
    key,
    type,
    read: (table) => table.text(key) ?? "",
    write: ({ set, values }) => set(key, writePhrase(textOf(values[key]))),
  };
}

export const number = (key: string, said: Said): Binding => line(key, said, "number");

export function prose(key: string, said: Said): Binding {
  return {
    ...caption(said),
    key,
    type: "prose",
    read: (table) => readProse(table.text(key) ?? ""),
    write: ({ set, values }) => set(key, writeProse(proseOf(values[key]))),
  };
}

/** The key is left out while it has its `usual` value. */
export function tick(key: string, said: Said, usual = false): Binding {
  return {
    ...caption(said),
    key,
    type: "tick",
    read: (table) => (table.get(key) === undefined ? usual : table.isTrue(key)),
    write: ({ set, values }) => set(key, Boolean(values[key]) !== usual && String(!usual)),
  };
}

export function choice(key: string, said: Said, picker: Picker): Binding {
  const isIt = (table: Table) => (value: string) => fold(value) === fold(table.text(key) ?? "");
  return {
    ...line(key, said),
    ...picker,
    type: "choice",
    read: (table) => picker.options.map(({ value }) => value).find(isIt(table)) ?? table.text(key) ?? "",
  };
}

/** A choice that must be made, and that is bound to no key. */
export function picking(key: string, label: string, picker: Picker, question = `Which ${label.toLowerCase()}?`): Field {
  return { key, label, question, type: "choice", required: true, ...picker };
}

/** Options from their values and labels. */
export const among = (labels: Record<string, string>): Picker => ({
  options: Object.entries(labels).map(([value, label]) => ({ value, label })),
});

export const orElse = (label: string, picker: Picker): Picker => ({
  ...picker,
  options: [{ value: "", label }, ...picker.options],
});

export const splitAtCommas = (value: Value | undefined): string[] =>
  textOf(value).split(",").map(writePhrase).filter(Boolean);

/** A list of words, typed with commas between them. */
export function words(key: string, said: Said): Binding {
  return {
    help: "Put commas between them.",
    ...line(key, said),
    read: (table) => itemsOf(table.get(key)).join(", "),
    write: ({ set, values }) => set(key, splitAtCommas(values[key]).length > 0 && splitAtCommas(values[key])),
  };
}

/** A row of a single field, whose key is `item`. */
export const rowOf = (add: string, field: Field, isOrdered = false): Row => ({
  add,
  isOrdered,
  fields: () => [{ ...field, key: "item", required: true }],
  words: ({ item }) => shown(field, item),
});

/** A list, with a row for each item, which `item` reads and writes under the key "item". */
export function list(key: string, said: Said, add: string, item: Binding, isOrdered = false): Binding {
  return {
    ...caption(said),
    key,
    type: "rows",
    row: rowOf(add, item, isOrdered),
    read: (table) => itemsOf(table.get(key)).map((each) => ({ item: item.read(tableOf({ item: each })) })),
    write: (writing) => {
      const items = rowsOf(writing.values[key]).flatMap(
        (values) => written([item], writing.manuscript, values).get("item") ?? [],
      );
      writing.set(key, items.length > 0 && items);
    },
  };
}

/** A map, with a row for each entry. The bindings have the keys "name" and "item". */
export function pairs(key: string, said: Said, add: string, name: Binding, item: Binding): Binding {
  const both = [
    { ...name, required: true },
    { ...item, asked: true },
  ];
  return {
    ...caption(said),
    key,
    type: "rows",
    row: { add, fields: () => both, words: (values) => both.map((each) => shown(each, values[each.key])).join(": ") },
    read: (table) => table.at(key).entries.map(([name, item]) => valuesIn(() => both, tableOf({ name, item }))),
    write: ({ set, values, manuscript }) => {
      const rows = rowsOf(values[key]).map((each) => written(both, manuscript, each));
      set(key, rows.length > 0 && new Table(rows.map((row) => [row.text("name") ?? "", row.get("item") ?? ""])));
    },
  };
}

/** The keys of a map under `key`, such as a picture's file and words. Their fields are called `key.inner`. */
export function nested(key: string, inner: Binding[]): Binding[] {
  const own = (values: Values) => Object.fromEntries(inner.map((each) => [each.key, values[`${key}.${each.key}`]]));
  return inner.map((each) => ({
    ...each,
    key: `${key}.${each.key}`,
    when: (values) => each.when?.(own(values)) ?? true,
    read: (table) => each.read(table.at(key)),
    write: ({ set, values, manuscript }) => {
      const table = written(inner, manuscript, own(values));
      set(key, table.size > 0 && table);
    },
  }));
}

/** Of the files that may stand under a key. */
export const endingsFor = (key: string): string[] =>
  Object.keys(MEDIA_FORMATS).filter((ending) => MEDIA_FORMATS[ending].type.startsWith("audio/") === (key === "sound"));

export function media(key: string, noun: string): Binding[] {
  const help = "Its path from the story's folder.";
  const example = key === "sound" ? "bell.mp3" : "art/cellar.png";
  return nested(key, [
    line("file", { label: `${noun}: its file`, help, example, endings: endingsFor(key) }),
    line("alt", { label: `${noun}: in words`, required: true, when: ({ file }) => textOf(file) !== "" }),
  ]);
}

export const pictureAndSound = (): Binding[] =>
  grouped("Picture and sound", [...media("image", "A picture"), ...media("sound", "A sound")]);

function written(bindings: Binding[], manuscript: Manuscript, values: Values): Table {
  const table = new Table([], true);
  writeChanges(() => bindings, { manuscript, table, values });
  return table;
}

export const valuesIn = (bindings: Bindings, table: Table): Values =>
  Object.fromEntries(bindings({}).map(({ key, read }) => [key, read(table)]));

export const inView = (bindings: Bindings, values: Values): Binding[] =>
  bindings(values).filter(({ when }) => when?.(values) ?? true);

interface Changes extends Omit<Writing, "set"> {
  /** What the form read. By default, what it would read in an empty map. */
  before?: Values;
  order?: readonly string[];
}

/** Writes the fields that have changed, and leaves the other keys just as they were written. */
export function writeChanges(bindings: Bindings, { before, order, ...target }: Changes): void {
  const { table, values } = target;
  const old = before ?? valuesIn(bindings, new Table());
  const set: Writing["set"] = (key, data) => table.set(key, data || undefined, order);
  for (const { key, write, when = () => true } of bindings(values)) {
    if (!when(values)) {
      if (before && when(before)) table.delete(key);
    } else if (values[key] !== undefined && !isSame(values[key], old[key])) write({ ...target, set });
  }
}

export const tableAt = ({ data }: Manuscript, path: Path): Table => path.reduce((table, key) => table.open(key), data);

export interface Layout {
  title: string;
  bindings: Bindings;
  order?: readonly string[];
  /** Turns a short way of writing the entry into its map, and back. */
  spelling?: { long(data: Data): Table; short(table: Table): Data };
}

/** The form for the map at a path. One that has an id of its own can be removed. */
export function formAt(survey: Survey, path: Path, { title, bindings, order, spelling }: Layout): Form {
  const id = path.at(-1) as string;
  const before = valuesIn(bindings, spelling?.long(survey.at(path)) ?? survey.fieldsAt(path));
  return {
    title,
    values: before,
    what: ({ name }) => `“${textOf(name) || survey.name(id)}”`,
    fields: (values) => inView(bindings, values),
    save: (values) =>
      edit(survey.source, (manuscript) => {
        const holder = tableAt(manuscript, path.slice(0, -1));
        const table = spelling?.long(holder.get(id) as Data) ?? holder.open(id);
        const was = JSON.stringify(table);
        writeChanges(bindings, { manuscript, table, values, before, order });
        if (spelling && JSON.stringify(table) !== was) holder.set(id, spelling.short(table));
      }),
    removal: { id, change: (waive) => remove(survey.source, id, { waive }) },
  };
}

/** The first question of a form that makes something. */
export function nameField({ manuscript }: Survey, section: Section, noun: string, example: string): Field {
  const kind = section === "rooms" ? "room" : section === "things" ? "thing" : "variable";
  const check = (typed: string) => void freshName(manuscript, kind, typed);
  return {
    key: "name",
    type: "line",
    label: "Name",
    question: `What is the new ${noun} called?`,
    example,
    required: true,
    check,
  };
}

/** The form that adds an entry to a section. */
export function formForNew(
  survey: Survey,
  section: Section,
  noun: string,
  example: string,
  layout: Omit<Layout, "title">,
): Form {
  const { bindings, order, spelling } = layout;
  return {
    title: `Add a ${noun}`,
    isNew: true,
    values: {},
    what: ({ name }) => `“${textOf(name)}”`,
    fields: (values) => [
      nameField(survey, section, noun, example),
      ...inView(bindings, values).map((each) => withUsual(each)),
    ],
    save: (values) => {
      const manuscript = new Manuscript(survey.source);
      const id = declare(manuscript, section, textOf(values.name), (table) => {
        writeChanges(bindings, { manuscript, table, values, order });
        return spelling?.short(table);
      });
      return { ...manuscript.finish(), id };
    },
  };
}

/** In a new entry, a field starts as it would read in an empty map. */
export const withUsual = (binding: Binding): Binding => ({ initial: binding.read(new Table()), ...binding });
