import type { VNode } from "preact";
import type { GameEntry } from "../../api/protocol.ts";
import { DungeonArt } from "../dungeon/dungeon-board.tsx";
import { MazeArt } from "../maze/maze-board.tsx";
import { Ornament } from "../parts/ornament.tsx";

export const addressOf = ({ name }: GameEntry): string => `#/play/${encodeURIComponent(name)}`;

export function GameCards({ games }: { games: GameEntry[] }): VNode {
  const card = (game: GameEntry) => (
    <li key={game.key} class={`game-card of-${game.kind}`}>
      <div class="card-art" aria-hidden="true">
        {game.kind === "maze" && <MazeArt />}
        {game.kind === "dungeon" && <DungeonArt />}
        {game.kind === "story" && <Book title={game.title} />}
      </div>
      <div class="card-text">
        <h2 dir="auto">
          <a href={addressOf(game)}>{game.title}</a>
        </h2>
        {game.author && (
          <p class="label" dir="auto">
            {game.author}
          </p>
        )}
        <p class="card-blurb" dir="auto">
          {game.blurb}
        </p>
      </div>
    </li>
  );
  return (
    <ul class="game-cards" aria-label="Games">
      {games.map(card)}
    </ul>
  );
}

/** A story has no picture, so it gets a binding, in a colour that follows from its title. */
function Book({ title }: { title: string }): VNode {
  const hue = [...title].reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 360, 0);
  return (
    <div class="binding" style={{ "--hue": hue }}>
      {/[\p{L}\p{N}]/u.exec(title.replace(/^(the|an?) /i, ""))?.[0]}
      <Ornament />
    </div>
  );
}
