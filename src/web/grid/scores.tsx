import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameIdentity } from "../../core/game.ts";
import { capitalise } from "../../core/words.ts";
import type { Host, ScoreRow } from "../host.ts";

const NONE = "No scores yet.";
const UNREADABLE = "The scores cannot be read here.";

interface ScoresProps {
  host: Host;
  game: GameIdentity;
  caption: string;
  /** The run to mark. Its row is shown even beyond `length`. */
  run?: string;
  length?: number;
}

export function Scores({ host, game, caption, run, length }: ScoresProps): VNode | null {
  const [rows, setRows] = useState<ScoreRow[] | "failed">();
  useEffect(() => {
    (async () => host.scores?.(game))().then(setRows, () => setRows("failed"));
  }, [host, game.key, game.difficulty]);
  if (!rows) return null;
  if (rows === "failed" || rows.length === 0) {
    return (
      <div class="scores">
        <p class="label">{caption}</p>
        <p class="quiet">{rows === "failed" ? UNREADABLE : NONE}</p>
      </div>
    );
  }

  return <ScoreList {...{ rows, caption, run, length }} />;
}

/** Every table that has a score in it. */
export function AllScores({ host, boards }: { host: Host; boards: () => GameIdentity[] }): VNode | null {
  const [tables, setTables] = useState<{ caption: string; rows: ScoreRow[] }[] | "failed">();
  useEffect(() => {
    const read = async (game: GameIdentity) => ({
      caption: levelInWords(game.difficulty ?? ""),
      rows: (await host.scores?.(game)) ?? [],
    });
    Promise.all(boards().map(read)).then(setTables, () => setTables("failed"));
  }, [host]);
  if (!tables) return null;
  if (tables === "failed") return <p class="quiet">{UNREADABLE}</p>;
  const lists = tables.flatMap((table) => (table.rows.length > 0 ? <ScoreList key={table.caption} {...table} /> : []));
  return lists.length > 0 ? <div class="all-scores">{lists}</div> : <p class="quiet">{NONE}</p>;
}

/** "Easy, relaxed" for `easy-relaxed`, and "Daily, 2030-01-31" for `daily-2030-01-31`. */
export function levelInWords(difficulty: string): string {
  return capitalise(difficulty.replace(/(?<=[a-z])-|-(?=[a-z])/g, ", "));
}

export function ScoreList({
  rows,
  caption,
  run,
  length = 10,
}: Omit<ScoresProps, "host" | "game"> & { rows: ScoreRow[] }): VNode {
  const row = ({ run: id, player, score, turns, date }: ScoreRow, index: number) =>
    (index < length || id === run) && (
      <tr key={id} aria-current={id === run}>
        <td>{index + 1}</td>
        <td>
          <bdi>{player ?? new Date(date).toLocaleDateString("en", { dateStyle: "medium" })}</bdi>
        </td>
        <td>{turns}</td>
        <td>{score}</td>
      </tr>
    );
  return (
    <table class="scores">
      <caption class="label">{caption}</caption>
      <thead>
        <tr>
          <th>Place</th>
          <th>{rows[0].player === undefined ? "Date" : "Player"}</th>
          <th>Moves</th>
          <th>Score</th>
        </tr>
      </thead>
      <tbody>{rows.map(row)}</tbody>
    </table>
  );
}
