/** The fields of a block, which rules, ways, topics and timers share. */

import { EFFECT_KEYS } from "../edit/removal/blocks.ts";
import type { Table } from "../edit/yaml/data.ts";
import { type Binding, line, list, prose, tick, type Writing } from "./bindings.ts";
import type { Caption, Values } from "./model.ts";
import { readBlock, readSteps, stepRow, writeBlock, writeSteps } from "./steps.ts";
import type { Survey } from "./survey.ts";
import { proseOf, rowsOf, textOf } from "./values.ts";

export const MORE = "More";

/** Where a list of steps is kept. */
interface Store {
  key: string;
  read(table: Table): Values[];
  write(writing: Writing, rows: Values[]): void;
}

/** Among a map's own keys. */
export const inline = (survey: Survey): Store => ({
  key: "steps",
  read: (table) => readSteps(survey, table),
  write: ({ table }, rows) => {
    const first = table.keys.findIndex((key) => EFFECT_KEYS.includes(key) || key === "continue" || key === "else");
    table.delete(...EFFECT_KEYS);
    table.entries.splice(first < 0 ? table.size : first, 0, ...writeSteps(survey, rows));
  },
});

export const under = (survey: Survey, key: string): Store => ({
  key,
  read: (table) => readBlock(survey, table.get(key)),
  write: ({ set }, rows) => set(key, writeBlock(survey, rows)),
});

export function steps(survey: Survey, { key, read, write }: Store, said: Caption): Binding {
  return {
    ...said,
    key,
    type: "rows",
    row: stepRow(survey),
    read,
    write: (writing) => write(writing, rowsOf(writing.values[key])),
  };
}

/** Steps that are mostly one text: that text as a field of its own, and the rest as rows. */
export function told(survey: Survey, store: Store, said: Caption & Pick<Binding, "when">, rest: Caption): Binding[] {
  const [textKey, restKey] = [
    store.key === "steps" ? "text" : store.key,
    store.key === "steps" ? "steps" : `${store.key}.steps`,
  ];
  const placeIn = (rows: Values[]) => rows.findIndex(({ kind }) => kind === "say");
  const write = (writing: Writing) => {
    const { table, values } = writing;
    const text = textOf(values[textKey]) === "" ? [] : [{ kind: "say", text: proseOf(values[textKey]) }];
    const others = rowsOf(values[restKey]);
    // It stays the first text, however the rest has changed.
    const limit = placeIn(others) < 0 ? others.length : placeIn(others);
    store.write(writing, others.toSpliced(Math.min(Math.max(placeIn(store.read(table)), 0), limit), 0, ...text));
  };
  return [
    {
      ...prose(textKey, said),
      read: (table) => store.read(table).find(({ kind }) => kind === "say")?.text ?? "",
      write,
    },
    {
      ...steps(survey, store, rest),
      key: restKey,
      when: said.when,
      read: (table) => store.read(table).filter((_, at, rows) => at !== placeIn(rows)),
      write,
    },
  ];
}

/** What happens instead, which matters only where a condition or "only once" can fail. */
export function otherwise(survey: Survey, help?: string): Binding[] {
  const when = (values: Values) => rowsOf(values.when).length > 0 || values.once === true;
  const said = { label: "Otherwise, say", question: "What does the player read when it can't be done?", help, when };
  return told(survey, under(survey, "else"), said, { label: "Otherwise, also", group: MORE });
}

export const once = (): Binding => tick("once", "It happens only once");

export const hints = (): Binding =>
  list(
    "hint",
    { label: "Hints, from the gentlest to the plainest", group: MORE },
    "Add a hint",
    prose("item", "Hint"),
    true,
  );

export const saveId = (): Binding =>
  line("id", {
    label: "Its name in saved games",
    group: MORE,
    help: "With one, its points and “only once” outlive later changes.",
  });
