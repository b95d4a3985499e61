import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { type Edit, EditError, remove } from "../../../author/edit/index.ts";
import { FormDialog } from "../form.tsx";
import type { Editing } from "./forms.ts";

export interface Removal {
  /** Such as: “Cellar”. */
  what: string;
  change: (text: string) => Edit;
}

interface RemovalProps extends Removal, Editing {
  /** The story as it is, for telling what else would change. */
  text: string;
}

export const removalOf = ({ id, name }: { id: string; name: string }): Removal => ({
  what: `“${name}”`,
  change: (text) => remove(text, id),
});

export function RemovalForm({ what, change, text, apply, onClose }: RemovalProps): VNode {
  const notes = useMemo(() => {
    try {
      const { notes } = change(text);
      return notes.length > 0 ? notes : ["Nothing else changes."];
    } catch (error) {
      if (error instanceof EditError) return [error.message];
      throw error;
    }
  }, [text]);
  const submit = () => apply(`Removed ${what}.`, (now) => ({ ...change(now), notes: [] }));
  const keep = (
    <button type="button" onClick={onClose}>
      Keep it
    </button>
  );
  return (
    <FormDialog title={`Remove ${what}?`} action="Remove it" others={keep} onSubmit={submit} onClose={onClose}>
      <ul class="consequences">
        {notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
    </FormDialog>
  );
}
