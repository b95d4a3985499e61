import "./form.css";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { EditError } from "../../author/edit/index.ts";
import { Dialog } from "../parts/dialog.tsx";
import { english } from "../words.ts";

interface FormProps {
  /** What its main button says. */
  action: string;
  /** An `EditError` is shown in the form, and what was typed stays. */
  onSubmit: () => void | Promise<void>;
  /** Further buttons. */
  others?: ComponentChildren;
  /** In place of all the buttons. */
  instead?: VNode;
  children?: ComponentChildren;
}

export function Form({ action, onSubmit, others, instead, children }: FormProps): VNode {
  const [refusal, setRefusal] = useState("");
  const isSending = useRef(false);
  const submit = async (event: Event) => {
    event.preventDefault();
    if (isSending.current) return;
    isSending.current = true;
    try {
      await onSubmit();
    } catch (error) {
      if (!(error instanceof EditError)) throw error;
      setRefusal(error.message);
    } finally {
      isSending.current = false;
    }
  };
  return (
    <form class="form" onSubmit={submit}>
      {children}
      <div class="form-foot">
        <p class="refusal" role="alert">
          {refusal}
        </p>
        {instead ?? (
          <div class="form-buttons">
            <button type="submit" class="primary">
              {action}
            </button>
            {others}
          </div>
        )}
      </div>
    </form>
  );
}

interface FormDialogProps extends FormProps {
  title: string;
  /** It holds something that closing it would lose, so closing it, or the page, asks first. */
  isDirty?: boolean;
  onClose: () => void;
}

export function FormDialog({ title, isDirty = false, onClose, ...form }: FormDialogProps): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const [isAsking, setAsking] = useState(false);
  const focus = (selector: string) => holder.current?.querySelector<HTMLElement>(selector)?.focus();
  // After the dialog has opened, which puts the focus on its close button.
  useLayoutEffect(
    () => focus(isAsking ? ".leaving button" : ".field > :is(input, textarea, select), summary, .primary"),
    [isAsking],
  );
  useLayoutEffect(() => {
    if (!isDirty) return;
    const warn = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [isDirty]);

  const close = () => {
    if (!isDirty) return onClose();
    // The browser may have closed it already, as a phone's Back button does.
    const dialog = holder.current?.querySelector("dialog");
    if (dialog && !dialog.open) dialog.showModal();
    setAsking(!isAsking);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    close();
  };
  const question = (
    // With a key of its own, or the button being clicked would turn into the one that sends the form.
    <div key="leaving" class="form-buttons leaving">
      <button type="button" class="primary" onClick={() => setAsking(false)}>
        Keep working
      </button>
      <button type="button" onClick={onClose}>
        Discard it
      </button>
      <p role="alert">What you entered is not saved.</p>
    </div>
  );
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it listens for the dialog
    <div ref={holder} onKeyDown={onKeyDown}>
      <Dialog title={title} words={english} onClose={close}>
        <Form {...form} instead={isAsking ? question : undefined} />
      </Dialog>
    </div>
  );
}

/** A text that a field shows and changes. */
interface Entry {
  value: string;
  set(value: string): void;
}

export function useEntry(initial: string): Entry {
  const [value, set] = useState(initial);
  return { value, set };
}

export function TextField({ label, entry, example }: { label: string; entry: Entry; example?: string }): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        dir="auto"
        autocomplete="off"
        placeholder={example && `Such as: ${example}`}
        value={entry.value}
        onInput={(event) => entry.set(event.currentTarget.value)}
      />
    </label>
  );
}
