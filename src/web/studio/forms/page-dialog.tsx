import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { EditError } from "../../../author/edit/index.ts";
import {
  Clash,
  type Form,
  isSame,
  type Page,
  type Shelf,
  type Survey,
  send,
  type Values,
} from "../../../author/forms/index.ts";
import { FormDialog } from "../form.tsx";
import { Adder } from "./adder.tsx";
import type { Editing } from "./editing.ts";
import { Fields } from "./fields.tsx";

export interface PageProps {
  page: Page;
  editing: Editing;
  onDone?: (id: string) => void;
  onClose: () => void;
}

/** The form as the story now has it. If its subject has gone, it stays as it was, so that nothing typed is lost. */
function useForm(page: Page, survey: Survey): Form | EditError {
  const last = useRef<Form>(undefined);
  return useMemo(() => {
    try {
      last.current = page(survey);
      return last.current;
    } catch (error) {
      if (error instanceof EditError) return last.current ?? error;
      throw error;
    }
  }, [page, survey]);
}

export function PageDialog({ page, editing, onDone, onClose }: PageProps): VNode {
  const form = useForm(page, editing.survey);
  /** The fields that the author has not touched follow the story. */
  const [changes, setChanges] = useState<Values>({});
  const seen = useRef<Values>({});
  const shelves = useMemo(() => (form instanceof EditError ? [] : (form.shelves?.() ?? [])), [form]);
  if (form instanceof EditError) {
    return (
      <FormDialog title="Not here" action="Close" onSubmit={onClose} onClose={onClose}>
        <p>{form.message}</p>
      </FormDialog>
    );
  }

  const values = { ...form.values, ...changes };
  const fields = form.fields(values);
  const change = (next: Values) => {
    const touched = Object.entries(next).filter(([key, value]) => key in changes || value !== form.values[key]);
    for (const [key] of touched) if (!(key in seen.current)) seen.current[key] = form.values[key];
    setChanges(Object.fromEntries(touched));
  };
  const isDirty = Object.entries(changes).some(([key, value]) => !isSame(value, seen.current[key]));
  const submit = async (): Promise<void> => {
    try {
      if (form.isNew || isDirty) {
        const saved = send(page(editing.now()), changes, seen.current);
        editing.apply(saved, `${form.isNew ? "Added" : "Changed"} ${saved.what}.`);
        if (saved.id !== undefined) onDone?.(saved.id);
      }
      onClose();
    } catch (error) {
      if (error instanceof Clash) {
        seen.current[error.field.key] = error.theirs;
        throw new EditError(`${error.message} To put yours in its place, press the button again.`);
      }
      // The compiler can't wait for a file that the story has not named before.
      if (error instanceof EditError && (await editing.files.fetchAsked())) return submit();
      throw error;
    }
  };
  const remove = form.removal && (
    <button type="button" class="apart" onClick={() => editing.remove(page, onClose)}>
      Remove
    </button>
  );
  const action = form.isNew ? "Add it" : fields.length > 0 ? "Change it" : "Done";
  return (
    <FormDialog title={form.title} {...{ action, isDirty, onClose }} others={remove} onSubmit={submit}>
      {form.help && <p class="form-help">{form.help}</p>}
      <Fields {...{ fields, values, editing }} onChange={change}>
        {shelves.map((shelf) => (
          <ShelfView key={shelf.heading} {...{ shelf, editing }} />
        ))}
      </Fields>
    </FormDialog>
  );
}

function ShelfView({ shelf: { heading, links, makers }, editing }: { shelf: Shelf; editing: Editing }): VNode {
  return (
    <details class="fold">
      <summary>
        {heading} <small>{links.length}</small>
      </summary>
      <ul class="entries">
        {links.map(({ label, page }, at) => (
          <li key={at}>
            <button type="button" class="entry" onClick={() => editing.open(page)}>
              {label}
            </button>
          </li>
        ))}
      </ul>
      {makers.map(({ label, page }) => (
        <Adder key={label} label={label} onClick={() => editing.open(page)} />
      ))}
    </details>
  );
}
