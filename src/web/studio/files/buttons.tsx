import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";

interface PickerProps {
  label: string;
  /** The endings to offer. Without them, a folder is chosen. */
  endings?: string[];
  isSingle?: boolean;
  onPick: (files: File[]) => void;
}

export function FilePicker({ label, endings, isSingle, onPick }: PickerProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  const pick = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const files = [...(currentTarget.files ?? [])];
    // So that choosing the same file again is a change too.
    currentTarget.value = "";
    if (files.length > 0) onPick(files);
  };
  const kinds = endings ? { accept: endings.map((each) => `.${each}`).join() } : { webkitdirectory: true };
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {label}
      </button>
      <input ref={input} type="file" multiple={!isSingle} hidden {...kinds} onChange={pick} />
    </>
  );
}

/** Nothing brings back what it deletes, so it asks first, with the safe answer under the pointer. */
export function DeleteButton({ name, onDelete }: { name: string; onDelete: () => void }): VNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      {isAsking && (
        <button type="button" class="small danger" onClick={onDelete}>
          Delete for good<span class="unseen">: {name}</span>
        </button>
      )}
      <button key="ask" type="button" class="small" onClick={() => setAsking(!isAsking)}>
        {isAsking ? "Keep" : "Delete"}
        <span class="unseen"> {name}</span>
      </button>
    </>
  );
}
