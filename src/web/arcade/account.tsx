import type { ComponentChildren, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import type { Client } from "../../api/client.ts";
import type { User } from "../../api/protocol.ts";
import { causeOf } from "../../play/wording.ts";
import { Dialog } from "../parts/dialog.tsx";
import { english } from "../words.ts";
import { StoredSaves } from "./stored-saves.tsx";

export type Errand = "sign-up" | "log-in" | "account";

interface AccountProps {
  client: Client;
  user: User | null;
  errand: Errand;
  /** With none, the dialog closes. */
  onErrand(errand?: Errand): void;
  onUser(user: User | null): void;
  closeGame(): Promise<void>;
}

const TITLES: Record<Errand, string> = { "sign-up": "Sign up", "log-in": "Log in", account: "Your account" };
const PASSWORD_ADVICE = "At least 8 characters.";

export function AccountDialog({ client, user, errand, onErrand, onUser, closeGame }: AccountProps): VNode {
  const [showsSaves, setShowsSaves] = useState(false);
  const become = (next: User | null) => {
    onUser(next);
    onErrand();
  };
  const isNew = errand === "sign-up";
  const enter = async ({ name, password }: Fields) =>
    become((await (isNew ? client.signUp(name, password) : client.logIn(name, password))).user);
  const changePassword = async ({ old, password }: Fields) => {
    await client.changePassword(old, password);
    return "Your password is changed, and you are logged out everywhere else.";
  };
  const logOut = async () => {
    // A game that is closed saves itself, and needs the log-in to do so.
    await closeGame();
    await client.logOut();
    become(null);
  };

  return (
    <Dialog title={TITLES[errand]} words={english} onClose={() => onErrand()}>
      {errand === "account" ? (
        <>
          <Form action="Log out" submit={logOut}>
            <p>
              You are logged in as <bdi class="slot">{user?.name}</bdi>.
            </p>
          </Form>
          <details class="account-section" onToggle={(event) => setShowsSaves(event.currentTarget.open)}>
            <summary>Your saves on this server</summary>
            {user && showsSaves && <StoredSaves user={user} />}
          </details>
          <details class="account-section">
            <summary>Change your password</summary>
            <Form action="Change password" submit={changePassword}>
              <Field label="Present password" name="old" fills="current-password" />
              <Field label="New password" name="password" fills="new-password" advice={PASSWORD_ADVICE} />
              <Field label="Type it again" name="again" fills="new-password" />
            </Form>
          </details>
        </>
      ) : (
        <>
          <Form key={errand} action={TITLES[errand]} submit={enter}>
            <Field label="Name" name="name" fills="username" advice={isNew && "Everyone can see it on the boards."} />
            <Field
              label="Password"
              name="password"
              fills={isNew ? "new-password" : "current-password"}
              advice={isNew ? PASSWORD_ADVICE : "If you have forgotten it, your host can give you a new one."}
            />
            {isNew && <Field label="Type it again" name="again" fills="new-password" />}
          </Form>
          <button type="button" class="plain" onClick={() => onErrand(isNew ? "log-in" : "sign-up")}>
            {isNew ? "I already have an account" : "I need an account"}
          </button>
        </>
      )}
    </Dialog>
  );
}

type Fields = Record<string, string>;

interface FormProps {
  action: string;
  /** Text that it returns, or an error's message, is shown above the button. */
  submit(fields: Fields): Promise<unknown>;
  children: ComponentChildren;
}

function Form({ action, submit, children }: FormProps): VNode {
  const [said, setSaid] = useState("");
  const [isBusy, setBusy] = useState(false);
  const send = async (event: SubmitEvent) => {
    event.preventDefault();
    if (isBusy) return;
    const fields = Object.fromEntries(new FormData(event.target as HTMLFormElement)) as Fields;
    if ("again" in fields && fields.again !== fields.password) return setSaid("The two passwords are not the same.");
    setBusy(true);
    setSaid("");
    setSaid(String((await submit(fields).catch(causeOf)) ?? ""));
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

function Field({ label, name, fills, advice }: FieldProps): VNode {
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
