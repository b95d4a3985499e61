/** Reading, changing and sending the values of a form. */

import { EditError } from "../edit/manuscript.ts";
import type { Prose } from "../edit/prose.ts";
import type { Field, Form, Saved, Value, Values } from "./model.ts";

export function textOf(value: Value | undefined): string {
  if (typeof value === "string") return value;
  return typeof value === "object" && !Array.isArray(value) ? value.markup : "";
}

export const rowsOf = (value: Value | undefined): Values[] => (Array.isArray(value) ? value : []);

export const isMarkup = (value: Value | undefined): value is { markup: string } =>
  typeof value === "object" && !Array.isArray(value);

export const proseOf = (value: Value | undefined): Prose => (isMarkup(value) ? value : textOf(value));

export const isEmpty = (value: Value | undefined): boolean =>
  value !== true && textOf(value).trim() === "" && rowsOf(value).length === 0;

const spelt = (value: Value | undefined): string =>
  JSON.stringify(
    value === false || rowsOf(value).length + textOf(value).length + Number(value === true) === 0 ? "" : value,
  );

export const isSame = (one: Value | undefined, other: Value | undefined): boolean => spelt(one) === spelt(other);

export const valueIn = (values: Values, field: Field): Value | undefined => values[field.key] ?? field.initial;

export function withValue(values: Values, field: Field, value: Value): Values {
  const resets = field.type === "choice" && !isSame(value, valueIn(values, field)) ? field.resets : undefined;
  if (resets === "all") return { [field.key]: value };
  return { ...values, ...Object.fromEntries(resets?.map((key) => [key, ""]) ?? []), [field.key]: value };
}

/** A choice that the picker does not offer, such as `self`, is shown as it is written. */
export function shown(field: Field, value: Value | undefined): string {
  if (field.type === "tick") return value ? "yes" : "no";
  if (field.type === "rows") return rowsOf(value).map(field.row.words).join(", ");
  const text = textOf(value);
  return (field.type === "choice" && field.options.find((option) => option.value === text)?.label) || text;
}

/** Throws an `EditError` if the field can't be sent with this value. */
export function checkValue(field: Field, value: Value | undefined): void {
  if (isEmpty(value)) {
    if (field.required) throw new EditError(`“${field.label}” is still empty.`);
  } else if (field.type === "number" && !/^[-+]?\d{1,9}$/.test(textOf(value).trim())) {
    throw new EditError(`“${field.label}” needs a whole number, such as 10.`);
  } else field.check?.(textOf(value));
}

/** With what each untouched field shows. Those that are new or changed since `before` are checked. */
function completed(fieldsOf: Form["fields"], values: Values, before?: Values): Values {
  const all = { ...values };
  const known = before ? fieldsOf(before).map(({ key }) => key) : [];
  for (const field of fieldsOf(all)) all[field.key] = valueIn(all, field);
  for (const field of fieldsOf(all)) {
    const { key } = field;
    const value = valueIn(all, field);
    if (known.includes(key) && isSame(value, before?.[key])) continue;
    checkValue(field, value);
    const isOld = (row: Values) => rowsOf(before?.[key]).some((old) => isSame([old], [row]));
    const complete = (row: Values) => (isOld(row) || field.type !== "rows" ? row : completed(field.row.fields, row));
    all[key] = field.type === "rows" ? rowsOf(value).map(complete) : value;
  }
  return all;
}

/** A field was changed both in the form and elsewhere. Sending the form again replaces the other change. */
export class Clash extends EditError {
  constructor(
    readonly field: Field,
    readonly theirs: Value | undefined,
  ) {
    super(`“${field.label}” has meanwhile been changed elsewhere, to “${shown(field, theirs)}”.`);
  }
}

/**
 * Saves what the author changed, and nothing else, so `form` should be opened on the story as it is now.
 * `seen` is what the changed fields held when the author began on them.
 */
export function send(form: Form, changes: Values, seen: Values = {}): Saved & { what: string } {
  const changed = Object.entries(changes).filter(
    ([key, value]) => form.isNew || !(key in seen && isSame(value, seen[key])),
  );
  const values = { ...form.values, ...Object.fromEntries(changed) };
  for (const field of form.isNew ? [] : form.fields(values)) {
    const { key } = field;
    const theirs = form.values[key];
    if (key in seen && !isSame(theirs, seen[key]) && !isSame(theirs, values[key])) throw new Clash(field, theirs);
  }
  const whole = completed(form.fields, values, form.isNew ? undefined : form.values);
  return { ...form.save(whole), what: form.what(whole) };
}
