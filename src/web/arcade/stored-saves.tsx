import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { SaveSummary } from "../../api/protocol.ts";
import { counted } from "../../core/words.ts";
import { sameName } from "../../play/slots.ts";
import { causeOf } from "../../play/wording.ts";
import { useCounter } from "../parts/use-counter.ts";
import type { Courier } from "./courier.ts";
import { useAnswer } from "./use-answer.ts";

/** All that a user keeps on the server, for them to make room in. */
export function StoredSaves({ courier }: { courier: Courier }): VNode {
  const { client, outbox } = courier;
  const [said, setSaid] = useState("");
  const [changes, changed] = useCounter();
  const { value: saves, failure } = useAnswer(
    () => courier.send().then(() => client.saveSummaries()),
    [courier],
    changes,
  );
  if (!saves) return <p class="said">{failure}</p>;

  const remove = async (unwanted: SaveSummary[], question: string) => {
    if (!confirm(`${question} This cannot be undone.`)) return;
    try {
      for (const { id } of unwanted) await client.removeSave(id);
      setSaid(`Deleted ${counted(unwanted.length, "save")}.`);
    } catch (error) {
      setSaid(causeOf(error));
    }
    outbox.retryWaiting();
    changed();
  };
  const row = (save: SaveSummary) => {
    const { id, name, title, turns, date } = save;
    const label = `Delete ${name}, of ${title}, at turn ${turns}`;
    return (
      <li key={id}>
        <div>
          <bdi class="slot">{title}</bdi>
          <small>
            <bdi>{name}</bdi> · Turn {turns} · {new Date(date).toLocaleDateString(undefined, { dateStyle: "medium" })}
          </small>
        </div>
        <button type="button" aria-label={label} onClick={() => remove([save], `${label}?`)}>
          Delete
        </button>
      </li>
    );
  };

  const older = saves.filter(
    (save) => saves.find(({ game, name }) => game === save.game && sameName(name, save.name)) !== save,
  );
  const tidy = `Delete ${counted(older.length, "older save")}`;
  return (
    <div class="account-form">
      {saves.length > 0 ? <ul class="slots">{saves.map(row)}</ul> : <p class="quiet">You have no saves here.</p>}
      {older.length > 0 && (
        <button type="button" onClick={() => remove(older, `${tidy}, and keep the newest of each name in each game?`)}>
          {tidy}
        </button>
      )}
      <p class="quiet" role="status">
        {said}
      </p>
    </div>
  );
}
