import type { ComponentChildren, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { causeOf } from "../../play/wording.ts";

export type Fields = Record<string, string>;

interface FormProps {
  action: string;
  /** Text that it returns, or an error's message, is shown above the button. */
  submit(fields: Fields): Promise<unknown>;
  children: ComponentChildren;
}

export function Form({ action, submit, children }: FormProps): VNode {
  const [said, setSaid] = useState("");
  const [isBusy, setBusy] = useState(false);
  const send = async (event: SubmitEvent) => {
    event.preventDefault();
    if (isBusy) return;
    const form = event.target as HTMLFormElement;
    const fields = Object.fromEntries(new FormData(form)) as Fields;
    if ("again" in fields && fields.again !== fields.password) return setSaid("The two passwords are not the same.");
    setBusy(true);
    setSaid("");
    try {
      setSaid(String((await submit(fields)) ?? ""));
      // So that a second click does not send a password that is no longer true.
      form.reset();
    } catch (error) {
      setSaid(causeOf(error));
    }
    setBusy(false);
  };
  return (
    <form class="account-form" method="post" onSubmit={send}>
      {children}
      <p class="said" role="status">
        {said}
      </p>
      <button type="submit" class="primary" aria-disabled={isBusy}>
        {action}
      </button>
    </form>
  );
}

interface FieldProps {
  label: string;
  name: string;
  /** What a password manager should put in it. */
  fills: "username" | "current-password" | "new-password";
  advice?: string | false;
}

export function Field({ label, name, fills, advice }: FieldProps): VNode {
  const id = useId();
  const common = { id, name, required: true, autocomplete: fills, "aria-describedby": `${id}-advice` };
  return (
    <div class="account-field">
      <label for={id}>{label}</label>
      {fills === "username" ? (
        <input {...common} autofocus autocapitalize="off" spellcheck={false} />
      ) : (
        <input {...common} type="password" />
      )}
      <small id={`${id}-advice`}>{advice}</small>
    </div>
  );
}
