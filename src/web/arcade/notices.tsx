import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { News } from "../../api/outbox.ts";
import type { Login } from "./login.ts";

/** What has become of the player's log-in, and of all that was to go to the server. */
export function Notices({ login, onLogIn }: { login: Login; onLogIn(): void }): VNode {
  const { courier, hasEnded, farewell } = login;
  const news = courier?.news ?? [];
  useEffect(() => {
    if (!document.hidden) for (const each of news) courier?.told(each);
  });

  const wordsOf = ({ parcel, text }: News) =>
    `${courier?.games.find(({ key }) => key === parcel.game)?.title}: ${text}`;
  const waits = courier?.outbox.entries().some(({ id }) => courier.outbox.isAtRisk(id))
    ? "What you play is sent later, if this page stays open."
    : "What you play waits in this browser, and is sent later.";
  return (
    <div class="notices" role="status">
      {hasEnded ? (
        <p class="notice">
          Your log-in has ended. {waits}{" "}
          <button type="button" onClick={onLogIn}>
            Log in again
          </button>
        </p>
      ) : (
        courier?.trouble && (
          <p class="notice">
            {courier.trouble} {waits}
          </p>
        )
      )}
      {farewell && <p class="notice">{farewell}</p>}
      {[...new Set(news.map(wordsOf))].map((words) => (
        <p key={words} class="notice">
          {words}{" "}
          <button
            type="button"
            onClick={() => {
              for (const each of news) if (wordsOf(each) === words) courier?.dismiss(each);
            }}
          >
            Dismiss
          </button>
        </p>
      ))}
    </div>
  );
}
