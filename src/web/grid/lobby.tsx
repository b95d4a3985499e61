import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Game, GameIdentity, View } from "../../core/game.ts";
import { counted } from "../../core/words.ts";
import { Dialog } from "../parts/dialog.tsx";
import { SavesDialog } from "../parts/saves.tsx";
import type { Table } from "../table/table.ts";
import { AllScores } from "./scores.tsx";

export interface Level<V extends View> {
  name: string;
  detail: string;
  /** Made when it is chosen, since the daily maze depends on the moment. */
  game: () => Game<V>;
}

interface LobbyProps<V extends View> {
  table: Table<V>;
  art: VNode;
  blurb: string;
  levels: Level<V>[];
  /** Every table of high scores. */
  boards: () => GameIdentity[];
  begin: (game: Game<V>) => void;
  /** The game's own settings. */
  children: ComponentChildren;
}

/** What comes before a game: the levels, the game that was left, the saves and the high scores. */
export function Lobby<V extends View>({ table, art, blurb, levels, boards, begin, children }: LobbyProps<V>): VNode {
  const { bookmark, host, words } = table;
  const [dialog, setDialog] = useState<"saves" | "scores">();
  const [refusal, setRefusal] = useState("");
  const close = () => setDialog(undefined);
  const resume = async () => {
    const { done, text } = await table.resume();
    if (!done) setRefusal(text);
  };

  return (
    <div class="lobby">
      <div class="lobby-card">
        {art}
        <h1>{table.game.identity.title}</h1>
        <p class="blurb">{blurb}</p>
        {bookmark && !bookmark.ended && bookmark.save.turns > 0 && (
          <button type="button" class="primary" onClick={resume}>
            Continue your game, {counted(bookmark.save.turns, "move")} in
          </button>
        )}
        <p class="said" role="status">
          {refusal}
        </p>
        {children}
        <div class="levels">
          {levels.map(({ name, detail, game }) => (
            <button key={name} type="button" onClick={() => begin(game())}>
              <strong>{name}</strong> <small>{detail}</small>
            </button>
          ))}
        </div>
        <div class="row">
          {host.scores && (
            <button type="button" class="plain" onClick={() => setDialog("scores")}>
              High scores
            </button>
          )}
          <button type="button" class="plain" onClick={() => setDialog("saves")}>
            {words("page.saves")}
          </button>
        </div>
      </div>
      {dialog === "saves" && <SavesDialog table={table} language="en" onClose={close} />}
      {dialog === "scores" && (
        <Dialog title="High scores" words={words} onClose={close}>
          <AllScores host={host} boards={boards} />
        </Dialog>
      )}
    </div>
  );
}
