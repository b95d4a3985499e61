/** Asks for the values of a form's fields. */

import {
  checkValue,
  type Field,
  isEmpty,
  isMarkup,
  type Page,
  type Row,
  rowsOf,
  textOf,
  type Value,
  type Values,
  valueIn,
  withValue,
} from "../../author/forms/index.ts";
import { capitalise } from "../../core/words.ts";
import type { Desk } from "./desk.ts";
import { Back, type Option } from "./screen.ts";

/** Looked up afresh for each question, since a picker may have added to the story. */
export type Fields = (values: Values) => Field[];

/** Takes an answer. If it refuses, what was typed stays in the question. */
type Use = (value: Value) => unknown;

export const isAsked = ({ asked, required }: Field): boolean => asked ?? required ?? false;

/** Asks the `wanted` fields in turn. Escape goes back one question, and from the first one leaves. */
export async function interview(
  desk: Desk,
  fields: Fields,
  start: Values,
  wanted: (field: Field) => boolean = isAsked,
  onAnswer?: (values: Values) => void,
): Promise<Values> {
  const answered: string[] = [];
  for (let values = start; ; ) {
    const field = fields(values).find((each) => wanted(each) && !answered.includes(each.key));
    if (!field) return values;
    try {
      await askField(desk, fields, values, field.key, (value) => {
        values = withValue(values, field, value);
      });
      answered.push(field.key);
      onAnswer?.(values);
    } catch (error) {
      if (!(error instanceof Back) || answered.pop() === undefined) throw error;
    }
  }
}

export async function askField(desk: Desk, fields: Fields, values: Values, key: string, use: Use): Promise<void> {
  const find = () => fields(values).find((each) => each.key === key) as Field;
  const field = find();
  const { help, example, question = field.label } = field;
  const present = valueIn(values, field);
  if (field.type === "rows") await use(await askRows(desk, find, rowsOf(values[key])));
  else if (field.type === "choice") await use(await askChoice(desk, field, textOf(present)));
  else if (field.type === "tick") {
    const answers: Option<boolean>[] = [
      ["Yes", true],
      ["No", false],
    ];
    await use(await desk.screen.choose(question, answers, { help, at: present ? 0 : 1 }));
  } else {
    const advice = field.type !== "prose" ? help : [help, isMarkup(present) ? BRACES : PLAIN].filter(Boolean).join(" ");
    await desk.ask(question, { help: advice, example, initial: textOf(present) }, async (typed) => {
      checkValue(field, typed);
      await use(field.type === "prose" ? await asProse(desk, typed, present) : typed);
    });
  }
}

const PLAIN = "Write it as the player should read it. Ctrl-J starts a new line.";
const BRACES =
  "This text changes during play: the parts in {braces} are instructions. To show a brace, write it twice.";

async function asProse({ screen }: Desk, typed: string, old: Value | undefined): Promise<Value> {
  if (isMarkup(old)) return { markup: typed };
  if (typed === old || !/\{.*\}/s.test(typed)) return typed;
  return screen.choose<Value>("What are the {braces} for?", [
    ["The player reads them as they are", typed],
    ["They are instructions, such as {if lamp.on}", { markup: typed }],
  ]);
}

/** At the end of a longer one, the offer of something new would not be seen. */
const SHORT_LIST = 10;

async function askChoice(desk: Desk, field: Field & { type: "choice" }, present: string): Promise<string> {
  const { label, question = label, help, makers = [] } = field;
  const isListed = present === "" || field.options.some(({ value }) => value === present);
  const options = isListed ? field.options : [{ value: present, label: present }, ...field.options];
  const made = async (page: Page, prefix = "") => prefix + (await desk.make(page, question)).id;
  if (options.length === 0 && makers.length === 1) return made(makers[0].page, makers[0].prefix);
  const known = options.map(({ label, value }): Option<() => Promise<string>> => [label, async () => value]);
  const fresh = makers.map(
    ({ label, page, prefix }): Option<() => Promise<string>> => [`+ ${label}`, () => made(page, prefix)],
  );
  const answers = field.expectsNew || options.length > SHORT_LIST ? [...fresh, ...known] : [...known, ...fresh];
  const at = Math.max(answers.indexOf(known[options.findIndex(({ value }) => value === present)]), 0);
  if (answers.length === 0) return desk.refuse(`The story has nothing yet that would do for “${label}”.`);
  for (;;) {
    const answer = await desk.screen.choose(question, answers, { help, at });
    const value = await desk.attempt(answer);
    if (value !== undefined) return value;
  }
}

export type RowsField = () => Field;

const rowOf = (field: RowsField): Row => (field() as Field & { type: "rows" }).row;

/** The list is asked until the author says that it is complete. */
export async function askRows(desk: Desk, field: RowsField, start: Values[]): Promise<Values[]> {
  const { label, question = label, help, required } = field();
  let rows = required && start.length === 0 ? await addRow(desk, field, []) : start;
  for (;;) {
    const row = rowOf(field);
    const done: Option<undefined>[] =
      required && rows.length === 0 ? [] : [[isEmpty(rows) ? "No, none" : "That is all", undefined]];
    const change = await desk.screen.choose<(() => Promise<Values[]>) | undefined>(
      question,
      [
        ...done,
        [`+ ${row.add}`, () => addRow(desk, field, rows)],
        ...rows.map(
          (each, at): Option<() => Promise<Values[]>> => [
            capitalise(row.words(each)),
            () => changeRow(desk, field, rows, at),
          ],
        ),
      ],
      { help },
    );
    if (!change) return rows;
    rows = (await desk.attempt(change)) ?? rows;
  }
}

export async function addRow(desk: Desk, field: RowsField, rows: Values[]): Promise<Values[]> {
  const added = await interview(desk, (values) => rowOf(field).fields(values), {});
  // The words that end the game stay the last that the player reads.
  const ending = rows.findIndex(({ kind }) => kind === "win" || kind === "lose");
  return rows.toSpliced(ending < 0 ? rows.length : ending, 0, added);
}

export async function changeRow(desk: Desk, field: RowsField, rows: Values[], at: number): Promise<Values[]> {
  const { words, isOrdered } = rowOf(field);
  const moved = (to: number) => async () => rows.toSpliced(at, 1).toSpliced(to, 0, rows[at]);
  const redo = async () =>
    rows.with(
      at,
      await interview(
        desk,
        (values) => rowOf(field).fields(values),
        rows[at],
        () => true,
      ),
    );
  const changes: (Option<() => Promise<Values[]>> | false | undefined)[] = [
    ["Change it", redo],
    isOrdered && at > 0 && ["Move it up", moved(at - 1)],
    isOrdered && at < rows.length - 1 && ["Move it down", moved(at + 1)],
    ["Remove it", async () => rows.toSpliced(at, 1)],
  ];
  const change = await desk.screen.choose(
    capitalise(words(rows[at])),
    changes.filter((each) => !!each),
  );
  return change();
}
