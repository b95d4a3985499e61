import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameEntry } from "../../api/protocol.ts";
import { Dialog } from "../parts/dialog.tsx";
import { english } from "../words.ts";
import type { Courier } from "./courier.ts";
import { Field, type Fields, Form } from "./form.tsx";
import { bringAlong, guestWork } from "./guest-work.ts";
import type { Login } from "./login.ts";
import { StoredSaves } from "./stored-saves.tsx";

export type Errand = "sign-up" | "log-in" | "bring-along" | "account";

interface AccountProps {
  login: Login;
  games: GameEntry[];
  errand: Errand;
  /** With none, the dialog closes. */
  onErrand(errand?: Errand): void;
  closeGame(): Promise<void>;
  reopenGame(): void;
}

const TITLES: Record<Errand, string> = {
  "sign-up": "Sign up",
  "log-in": "Log in",
  "bring-along": "Bring these games along?",
  account: "Your account",
};
const PASSWORD_ADVICE = "At least 8 characters.";

export function AccountDialog(props: AccountProps): VNode {
  const { errand, onErrand, login } = props;
  const { courier } = login;
  return (
    <Dialog title={TITLES[errand]} words={english} onClose={() => onErrand()}>
      {(errand === "sign-up" || errand === "log-in") && <Entrance {...props} />}
      {errand === "bring-along" && courier && <GuestOffer {...props} courier={courier} />}
      {errand === "account" && courier && <Account {...props} courier={courier} />}
    </Dialog>
  );
}

function Entrance({ login, games, errand, onErrand }: AccountProps): VNode {
  const isNew = errand === "sign-up";
  const enter = async ({ name, password }: Fields) => {
    const wasGuest = !login.user;
    await login.enter(name, password, isNew);
    onErrand(wasGuest && guestWork(games).length > 0 ? "bring-along" : undefined);
  };
  return (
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
  );
}

function GuestOffer({ courier, games, onErrand, reopenGame }: AccountProps & { courier: Courier }): VNode {
  const accept = async () => {
    await bringAlong(courier);
    reopenGame();
    onErrand();
  };
  return (
    <>
      <Form action="Bring them along" submit={accept}>
        <p>A guest has played in this browser. If that was you, these can move to your account.</p>
        <ul class="slots">
          {guestWork(games).map(({ game, what }) => (
            <li key={game.key}>
              <div>
                <bdi class="slot">{game.title}</bdi>
                <small>{what}</small>
              </div>
            </li>
          ))}
        </ul>
        <p class="quiet">A run that a guest began cannot go on a leaderboard, so its score stays in this browser.</p>
      </Form>
      <button type="button" class="plain" onClick={() => onErrand()}>
        Leave them here
      </button>
    </>
  );
}

function Account({ login, courier, games, onErrand, closeGame }: AccountProps & { courier: Courier }): VNode {
  const [showsSaves, setShowsSaves] = useState(false);
  const changePassword = async ({ old, password }: Fields) => {
    await login.changePassword(courier, old, password);
    return "Your password is changed, and you are logged out everywhere else.";
  };
  const logOut = async () => {
    // A game that is closed saves itself, and that should go with the rest.
    await closeGame();
    await login.logOut(courier);
  };
  return (
    <>
      <Form action="Log out" submit={logOut}>
        <p>
          {login.hasEnded ? "You were" : "You are"} logged in as <bdi class="slot">{courier.user.name}</bdi>.
        </p>
      </Form>
      <details class="account-section" onToggle={(event) => setShowsSaves(event.currentTarget.open)}>
        <summary>Your saves on this server</summary>
        {showsSaves && <StoredSaves courier={courier} />}
      </details>
      <details class="account-section">
        <summary>Change your password</summary>
        <Form action="Change password" submit={changePassword}>
          <Field label="Present password" name="old" fills="current-password" />
          <Field label="New password" name="password" fills="new-password" advice={PASSWORD_ADVICE} />
          <Field label="Type it again" name="again" fills="new-password" />
        </Form>
      </details>
      {login.hasEnded && (
        <button type="button" class="plain" onClick={() => onErrand("log-in")}>
          Log in again
        </button>
      )}
      {guestWork(games).length > 0 && (
        <button type="button" class="plain" onClick={() => onErrand("bring-along")}>
          Bring a guest's games along
        </button>
      )}
    </>
  );
}
