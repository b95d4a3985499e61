import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { EditError } from "../../../author/edit/index.ts";
import { FormDialog } from "../form.tsx";
import type { PageProps } from "./page-dialog.tsx";

/** Says what else would change, and then asks. */
export function RemovalDialog({ page, editing, onDone, onClose }: PageProps): VNode {
  const [waive, setWaive] = useState(false);
  const removing = (waiving: boolean) => {
    const { what, values, removal } = page(editing.now());
    if (!removal) throw new EditError("This can't be removed.");
    return { ...removal.change(waiving), what: what(values) };
  };
  const { what, notes, differs } = useMemo(() => {
    try {
      const [chosen, other] = [removing(waive), removing(!waive)];
      return { ...chosen, differs: JSON.stringify(chosen) !== JSON.stringify(other) };
    } catch (error) {
      if (error instanceof EditError) return { what: "it", notes: [error.message], differs: false };
      throw error;
    }
  }, [waive, editing]);
  const submit = () => {
    const done = removing(waive);
    editing.apply({ ...done, notes: [] }, `Removed ${done.what}.`);
    onClose();
    onDone?.("");
  };
  const keep = (
    <button type="button" onClick={onClose}>
      Keep it
    </button>
  );
  return (
    <FormDialog title={`Remove ${what}?`} action="Remove it" others={keep} onSubmit={submit} onClose={onClose}>
      <ul class="consequences">
        {(notes.length > 0 ? notes : ["Nothing else changes."]).map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
      {differs && (
        <label class="tick">
          <input type="checkbox" checked={waive} onChange={(event) => setWaive(event.currentTarget.checked)} />
          The rules and ways that need it work without it
        </label>
      )}
    </FormDialog>
  );
}
