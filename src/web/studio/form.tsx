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
  onSubmit: () => void;
  /** Further buttons. */
  others?: ComponentChildren;
  children?: ComponentChildren;
}

export function Form({ action, onSubmit, others, children }: FormProps): VNode {
  const [refusal, setRefusal] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    try {
      onSubmit();
    } catch (error) {
      if (!(error instanceof EditError)) throw error;
      setRefusal(error.message);
    }
  };
  return (
    <form class="form" onSubmit={submit}>
      {children}
      <p class="refusal" role="alert">
        {refusal}
      </p>
      <div class="form-buttons">
        <button type="submit" class="primary">
          {action}
        </button>
        {others}
      </div>
    </form>
  );
}

export function FormDialog({ title, onClose, ...form }: FormProps & { title: string; onClose: () => void }): VNode {
  const holder = useRef<HTMLDivElement>(null);
  // After the dialog has opened, which puts the focus on its close button.
  useLayoutEffect(() => holder.current?.querySelector<HTMLElement>(".field > :last-child, .primary")?.focus(), []);
  return (
    <div ref={holder}>
      <Dialog title={title} words={english} onClose={onClose}>
        <Form {...form} />
      </Dialog>
    </div>
  );
}

/** A value that a field shows and changes. */
export interface Entry<Value> {
  value: Value;
  set(value: Value): void;
  /** Undefined while it is as it began, so that a form writes only what the author changed. */
  changed: Value | undefined;
}

export function useEntry<Value>(initial: Value): Entry<Value> {
  const [first] = useState(initial);
  const [value, set] = useState(initial);
  return { value, set, changed: value === first ? undefined : value };
}

interface FieldProps<Value> {
  label: string;
  entry: Entry<Value>;
}

export function TextField({ label, entry, example }: FieldProps<string> & { example?: string }): VNode {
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

export function ProseField({ label, entry }: FieldProps<string>): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <textarea dir="auto" rows={3} value={entry.value} onInput={(event) => entry.set(event.currentTarget.value)} />
    </label>
  );
}

export function Tick({ label, entry }: FieldProps<boolean>): VNode {
  return (
    <label class="tick">
      <input type="checkbox" checked={entry.value} onChange={(event) => entry.set(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

export type Option = { id: string; name: string };

export function Choice({ label, entry, options }: FieldProps<string> & { options: Option[] }): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={entry.value} onChange={(event) => entry.set(event.currentTarget.value)}>
        {options.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
