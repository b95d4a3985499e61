import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Client } from "../../api/client.ts";
import type { GameEntry, User } from "../../api/protocol.ts";
import { DungeonPlayer } from "../dungeon/dungeon-player.tsx";
import type { Host } from "../host.ts";
import { LOCAL_HOST } from "../local-host.ts";
import { MazePlayer } from "../maze/maze-player.tsx";
import { StoryPlayer } from "../story/story-player.tsx";
import { onlineHost } from "./online-host.ts";
import { useAnswer } from "./use-answer.ts";

const AS_GUEST = "As a guest, your saves and scores stay in this browser.";

const hintWorker = (): Worker => new Worker("/hints.js");

/** One game, played by one user or by a guest. */
export function GameScreen({ client, game, user }: { client: Client; game: GameEntry; user: User | null }): VNode {
  const [notice, setNotice] = useState(user ? "" : AS_GUEST);
  const host = useMemo(() => (user ? onlineHost(user, setNotice) : LOCAL_HOST), []);
  return (
    <main class="game-screen">
      <p class="notice" role="status">
        {notice}
      </p>
      <div class="game-frame">
        {game.kind === "maze" && <MazePlayer host={host} />}
        {game.kind === "dungeon" && <DungeonPlayer host={host} name={user?.name} />}
        {game.kind === "story" && <ServedStory client={client} name={game.name} host={host} />}
      </div>
    </main>
  );
}

function ServedStory({ client, name, host }: { client: Client; name: string; host: Host }): VNode {
  const { value: story, failure } = useAnswer(() => client.story(name), [name]);
  if (!story) return <p class="trouble">{failure}</p>;
  return <StoryPlayer story={story} host={host} hintWorker={hintWorker} autofocus />;
}
