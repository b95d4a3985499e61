/** Shows a form: a new thing as questions, and one that exists as a menu whose every change is saved at once. */

import { EditError } from "../../author/edit/index.ts";
import {
  type Field,
  type Form,
  isEmpty,
  type Page,
  rowsOf,
  type Saved,
  type Shelf,
  Survey,
  send,
  shown,
  type Value,
  type Values,
  valueIn,
  withValue,
} from "../../author/forms/index.ts";
import type { Desk, Entry } from "./desk.ts";
import { addRow, askField, askRows, changeRow, type Fields, interview, isAsked } from "./questions.ts";
import { askRemoval, showUses } from "./removal.ts";
import { Back } from "./screen.ts";

/** Asks the questions of a form that makes something, and makes it. `purpose` is the question that it will answer. */
export async function make(desk: Desk, page: Page, purpose?: string): Promise<Saved> {
  const form = page(desk.survey);
  const fields: Fields = (values) => page(desk.survey).fields(values);
  let { values } = form;
  const change = (text: string) => send(page(new Survey(text)), values);
  const save = () => desk.apply(`add ${form.what(values)}`, change);
  const introduction = purpose ?? form.help;
  if (introduction) desk.screen.tell(introduction, "dim");
  const depth = desk.unfinished.length;
  try {
    await interview(desk, fields, values, isAsked, (answers) => {
      values = answers;
      desk.unfinished[depth] = change;
    });
    desk.unfinished.length = depth;
    let saved = await desk.attempt(save);
    // After a refusal, every answer can still be changed.
    const draft = { fields, values: () => values, change: (changes: Values) => Object.assign(values, changes) };
    const retry: Entry = ["Try again", async () => (saved = await save())];
    await desk.menu(() =>
      saved ? undefined : { heading: form.title, entries: [...fieldEntries(desk, draft), retry] },
    );
    if (!saved) throw new Back();
    return saved;
  } finally {
    desk.unfinished.length = depth;
  }
}

/** Values under a menu's control. */
interface Subject {
  fields: Fields;
  values(): Values;
  change(changes: Values): unknown;
}

/** The menu of a form, for as long as its subject exists. */
export async function browse(desk: Desk, start: Page): Promise<void> {
  let page = start;
  const subject: Subject = {
    fields: (values) => page(desk.survey).fields(values),
    values: () => page(desk.survey).values,
    change: async (changes) => {
      const { what, values } = page(desk.survey);
      const saved = await desk.apply(`change ${what(values)}`, (text) => send(page(new Survey(text)), changes));
      page = saved.page ?? page;
    },
  };
  const shelves = () => page(desk.survey).shelves?.() ?? [];
  await desk.menu(() =>
    unlessGone(() => {
      const form = page(desk.survey);
      const entries = fieldEntries(
        desk,
        subject,
        undefined,
        shelves().map((shelf) => shelfEntry(desk, shelf, shelves)),
      );
      return { heading: form.title, help: form.help, entries: [...entries, ...removalEntries(desk, form, () => page)] };
    }),
  );
}

function unlessGone<Result>(open: () => Result): Result | undefined {
  try {
    return open();
  } catch (error) {
    if (error instanceof EditError) return undefined;
    throw error;
  }
}

function removalEntries(desk: Desk, { removal }: Form, page: () => Page): Entry[] {
  const id = removal?.id;
  return [
    id !== undefined && ["Where it is used", () => showUses(desk, id)],
    removal !== undefined && ["Remove it", () => askRemoval(desk, page())],
  ];
}

function shelfEntry(desk: Desk, { heading, links }: Shelf, shelves: () => Shelf[]): Entry {
  const menu = () => {
    const shelf = shelves().find((each) => each.heading === heading);
    const makers = shelf?.makers.map(({ label, page }): Entry => [`+ ${label}`, () => make(desk, page)]) ?? [];
    return (
      shelf && {
        heading,
        entries: [...makers, ...shelf.links.map(({ label, page }): Entry => [label, () => browse(desk, page)])],
      }
    );
  };
  return [`${heading} (${links.length})`, () => desk.menu(() => unlessGone(menu))];
}

/** The fields of one group. With no group, the ungrouped ones, then `others`, and then an entry for each group. */
function fieldEntries(desk: Desk, subject: Subject, group?: string, others: Entry[] = []): Entry[] {
  const fields = subject.fields(subject.values());
  const groups = group === undefined ? new Set(fields.flatMap((field) => field.group ?? [])) : [];
  const submenu = (heading: string) =>
    desk.menu(() => unlessGone(() => ({ heading, entries: fieldEntries(desk, subject, heading) })));
  return [
    ...fields.filter((field) => field.group === group).flatMap((field) => entriesOf(desk, subject, field)),
    ...others,
    ...[...groups].map((heading): Entry => [`${heading}…`, () => submenu(heading)]),
  ];
}

function entriesOf(desk: Desk, subject: Subject, field: Field): Entry[] {
  const { key, label } = field;
  const values = subject.values();
  const present = valueIn(values, field);
  const use = (value: Value) => changeField(desk, subject, field, value);
  if (field.type === "tick") return [[`${label}: ${shown(field, present)}`, () => use(!present)]];
  if (field.type !== "rows") {
    return [[`${label}: ${shown(field, present) || "(none)"}`, () => askField(desk, subject.fields, values, key, use)]];
  }
  const rows = rowsOf(values[key]);
  const find = () => subject.fields(values).find((each) => each.key === key) as Field;
  /** A list that won't do yet, such as a route of one room, is kept to be worked on. */
  const offer = async (draft: Values[]): Promise<void> => {
    const isSaved = await desk.attempt(() => use(draft).then(() => true));
    if (!isSaved) await offer(await askRows(desk, find, draft));
  };
  return [
    ...rows.map(
      (row, at): Entry => [
        `${label}: ${field.row.words(row)}`,
        async () => offer(await changeRow(desk, find, rows, at)),
      ],
    ),
    [`+ ${label}: ${field.row.add.toLowerCase()}`, async () => offer(await addRow(desk, find, rows))],
  ];
}

/** A change may raise further questions, such as the key of a lock. */
async function changeField(desk: Desk, subject: Subject, field: Field, value: Value): Promise<void> {
  const before = subject.values();
  const changed = withValue(before, field, value);
  const known = subject.fields(before).map(({ key }) => key);
  const isDue = (each: Field) =>
    isAsked(each) &&
    each.key !== field.key &&
    (!known.includes(each.key) || (each.required === true && isEmpty(valueIn(changed, each))));
  const values = await interview(desk, subject.fields, changed, isDue);
  await subject.change(Object.fromEntries(Object.entries(values).filter(([key, each]) => each !== before[key])));
}
