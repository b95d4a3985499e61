import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Client } from "../../api/client.ts";
import type { BoardName, BoardRow, GameEntry } from "../../api/protocol.ts";
import { capitalise } from "../../core/words.ts";
import { ScoreList } from "../grid/scores.tsx";
import { useCounter } from "../parts/use-counter.ts";
import type { Courier } from "./courier.ts";
import { uncountedOn } from "./uncounted.ts";
import { useAnswer } from "./use-answer.ts";

/** So that a board left on a projector keeps up with the room. */
const REFRESH_MS = 15_000;
const TOP_ROWS = 10;
const MOST_ROWS = 100;

const undated = (difficulty: string): string => difficulty.replace(/-[\d-]{10}/, "");

interface LeaderboardProps {
  client: Client;
  games: GameEntry[];
  first: BoardName;
  courier: Courier | undefined;
}

export function Leaderboard({ client, games, first, courier }: LeaderboardProps): VNode {
  const user = courier?.user ?? null;
  const [game, setGame] = useState(games.find(({ key }) => key === first.game) ?? games[0]);
  const [level, setLevel] = useState(first.difficulty);
  const [today, setToday] = useState(false);
  const [isWhole, setWhole] = useState(false);
  const [refreshes, refresh] = useCounter();
  useEffect(() => {
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  const difficulty = game.difficulties.find((each) => undated(each) === undated(level)) ?? game.difficulties[0];
  const { value: board, failure } = useAnswer(
    async () => {
      await courier?.send();
      return client.board(
        { game: game.key, difficulty: await upToDate(client, game, difficulty) },
        { today, limit: MOST_ROWS },
      );
    },
    [game, difficulty, today],
    refreshes + (courier?.news.length ?? 0),
  );
  const uncounted = uncountedOn(user, board ?? { game: game.key, difficulty });
  const rows = board?.rows ?? [];
  const shown = rows.filter(({ place, user: name }) => isWhole || place <= TOP_ROWS || name === user?.name);
  const labelOf = ({ key, title, author, name }: GameEntry) =>
    games.some((other) => other.title === title && other.key !== key) ? `${title} (${author ?? name})` : title;

  const row = ({ place, user: name, score, turns, won }: BoardRow) => (
    <tr key={name} aria-current={name === user?.name}>
      <td>
        <span class={place <= 3 ? "medal" : "medal none"}>{place}</span>
      </td>
      <td>
        <bdi>{name}</bdi> {!won && <small class="quiet">lost</small>}
      </td>
      <td>{turns}</td>
      <td>{score}</td>
    </tr>
  );
  return (
    <section class="leaderboard" aria-labelledby="leaderboard">
      <div class="leaderboard-head">
        <h2 id="leaderboard">Leaderboard</h2>
        <div class="switch">
          <button type="button" aria-pressed={!today} onClick={() => setToday(false)}>
            All time
          </button>
          <button type="button" aria-pressed={today} onClick={() => setToday(true)}>
            Today
          </button>
        </div>
      </div>
      <div class="row">
        <select aria-label="Game" onChange={(event) => setGame(games[event.currentTarget.selectedIndex])}>
          {games.map((each) => (
            <option key={each.key} selected={each === game}>
              {labelOf(each)}
            </option>
          ))}
        </select>
        {difficulty !== "" && (
          <select aria-label="Difficulty" value={difficulty} onChange={(event) => setLevel(event.currentTarget.value)}>
            {game.difficulties.map((each) => (
              <option key={each} value={each}>
                {capitalise(undated(each).replace("-", ", "))}
              </option>
            ))}
          </select>
        )}
      </div>
      {rows.length > 0 ? (
        <table class="scores">
          <thead>
            <tr>
              <th>Place</th>
              <th>Player</th>
              <th>Moves</th>
              <th>Score</th>
            </tr>
          </thead>
          <tbody>{shown.map(row)}</tbody>
        </table>
      ) : (
        <p class="empty-board">{failure ?? (board && "No scores yet. The top place is there for the taking.")}</p>
      )}
      {rows.length > TOP_ROWS && (
        <button type="button" class="plain" onClick={() => setWhole(!isWhole)}>
          Show the top {isWhole ? TOP_ROWS : rows.length}
        </button>
      )}
      {uncounted.length > 0 && <ScoreList rows={uncounted} caption="In this browser only" />}
    </section>
  );
}

/** A daily board has the day in its name, and the page may have been open since yesterday. */
async function upToDate(client: Client, { key, difficulties }: GameEntry, difficulty: string): Promise<string> {
  if (!difficulty.startsWith("daily")) return difficulty;
  const game = (await client.games()).find((each) => each.key === key);
  return game?.difficulties[difficulties.indexOf(difficulty)] ?? difficulty;
}
