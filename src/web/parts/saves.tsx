import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { MAX_SAVE_BYTES } from "../../play/save-file.ts";
import { AUTOSAVE, MAX_SLOT_NAME, type Slot } from "../../play/slots.ts";
import { wordingOf } from "../../play/wording.ts";
import type { Table } from "../table/table.ts";
import { Dialog } from "./dialog.tsx";
import { download, textOf } from "./files.ts";
import { Icon } from "./icon.tsx";
import { onEnter } from "./keys.ts";

interface SavesProps {
  table: Table;
  language?: string;
  onClose: () => void;
  /** More buttons for the last row. */
  children?: ComponentChildren;
}

export function SavesDialog({ table, language, onClose, children }: SavesProps): VNode {
  const { words, shown } = table;
  const say = wordingOf(table.game);
  const [name, setName] = useState("");
  const [said, setSaid] = useState("");
  const [doomed, setDoomed] = useState<string>();
  const list = useRef<HTMLUListElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  useEffect(() => void table.refreshSaves(), [table]);

  const save = async () => setSaid((await table.save(name)).text);
  const restore = async (from: Parameters<Table["restore"]>[0]) => {
    const { done, text } = await table.restore(from);
    if (done) onClose();
    else setSaid(text);
  };
  const openFile = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    const text = file.size > MAX_SAVE_BYTES ? undefined : await textOf(file).catch(() => undefined);
    input.value = "";
    if (text === undefined) setSaid(say("restore.damaged"));
    else await restore({ file: text });
  };
  const remove = async (id: string) => {
    setSaid((await table.remove(id)) ? "" : words("page.delete_failed"));
    setDoomed(undefined);
  };
  // The button that had the focus has just gone.
  useEffect(() => {
    if (doomed === undefined) return;
    list.current?.querySelector<HTMLElement>(".cancel")?.focus();
    return () => list.current?.focus();
  }, [doomed]);

  const row = (id: string, label: string, detail: string, action?: VNode) => (
    <li key={id}>
      <div>
        <bdi class="slot">{label}</bdi>
        <small>{id === doomed ? words("page.delete_ask") : detail}</small>
      </div>
      {id === doomed ? (
        <>
          <button type="button" class="primary" onClick={() => remove(id)}>
            {words("page.delete")}
          </button>
          <button type="button" class="cancel" onClick={() => setDoomed(undefined)}>
            {words("page.delete_cancel")}
          </button>
        </>
      ) : (
        <>
          {action}
          <button
            type="button"
            class="tool"
            aria-label={`${words("page.delete")} ${label}`}
            onClick={() => setDoomed(id)}
          >
            <Icon name="bin" />
          </button>
        </>
      )}
    </li>
  );
  const detailOf = ({ save: { turns, score, date } }: Slot) =>
    [
      words("page.turn", { turns: `${turns}` }),
      words("page.score", { points: `${score}` }),
      dateOf(date, language),
    ].join(" · ");
  const restoreButton = ({ label }: Slot) => (
    <button type="button" aria-label={`${words("page.restore")} ${label}`} onClick={() => restore({ label })}>
      {words("page.restore")}
    </button>
  );
  const slotRow = (slot: Slot) => row(slot.id, slot.label, detailOf(slot), restoreButton(slot));
  // It may be another story's, so it cannot be deleted from here.
  const strayRow = (slot: Slot) => (
    <li key={slot.id}>
      <div>
        <bdi class="slot">{slot.label}</bdi>
        <small>{detailOf(slot)}</small>
      </div>
      {restoreButton(slot)}
    </li>
  );

  const { slots, unreadable } = table.slots;
  const strays = table.session.saves.strays();
  const isAutomatic = ({ save }: Slot) => Number(save.name === AUTOSAVE);
  const rows = [
    ...slots.toSorted((one, other) => isAutomatic(one) - isAutomatic(other)).map(slotRow),
    ...unreadable.map((id) => row(id, id, say("saves.unreadable").replace(/:$/, "."))),
  ];
  return (
    <Dialog title={words("page.saves")} words={words} onClose={onClose}>
      {shown && (
        <div class="row">
          <input
            aria-label={words("page.save_name")}
            placeholder={words("page.save_name")}
            maxLength={MAX_SLOT_NAME}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
            onKeyDown={onEnter(save)}
          />
          <button type="button" class="primary" onClick={save}>
            {words("page.save")}
          </button>
        </div>
      )}
      <p class="said" role="status">
        {said}
      </p>
      <ul ref={list} class="slots" tabIndex={-1}>
        {rows.length > 0 ? rows : <li class="quiet">{say("saves.none")}</li>}
        {strays.length > 0 && <li class="quiet">{say("saves.strays")}</li>}
        {strays.map(strayRow)}
      </ul>
      <div class="row last">
        {shown && <DownloadButton table={table} />}
        <button type="button" onClick={() => picker.current?.click()}>
          {words("page.open")}
        </button>
        <input ref={picker} type="file" hidden onChange={(event) => openFile(event.currentTarget)} />
        {children}
      </div>
    </Dialog>
  );
}

/** Shown for as long as the host is not keeping saves. */
export function UnkeptNotice({ table }: { table: Table }): VNode | null {
  if (!table.unkept || !table.shown) return null;
  return (
    <p class="notice">
      {table.words("page.unkept")} <DownloadButton table={table} />
    </p>
  );
}

function DownloadButton({ table: { game, session, words } }: { table: Table }): VNode {
  const save = () => download(`${game.identity.title}.save.json`, session.saveFile(), "application/json");
  return (
    <button type="button" onClick={save}>
      {words("page.download")}
    </button>
  );
}

function dateOf(date: string, language?: string): string {
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  try {
    return new Date(date).toLocaleString(language, style);
  } catch {
    // The story's tag is not one that the browser can parse.
    return new Date(date).toLocaleString(undefined, style);
  }
}
