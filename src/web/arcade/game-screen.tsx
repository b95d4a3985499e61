import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Client } from "../../api/client.ts";
import type { BoardName, GameEntry } from "../../api/protocol.ts";
import { DungeonPlayer } from "../dungeon/dungeon-player.tsx";
import type { Host, Progress } from "../host.ts";
import { LOCAL_HOST } from "../local-host.ts";
import { MazePlayer } from "../maze/maze-player.tsx";
import { StoryPlayer } from "../story/story-player.tsx";
import type { Courier } from "./courier.ts";
import { OnlineBookmarks } from "./online-bookmarks.ts";
import { onlineHost } from "./online-host.ts";
import { keepResult } from "./uncounted.ts";
import { useAnswer } from "./use-answer.ts";

const AS_GUEST = "As a guest, your saves and scores stay in this browser.";

const RANKING_RULES: Record<GameEntry["kind"], string> = {
  story: "An undo or a hint keeps a run off the leaderboard.",
  dungeon: "Revealing the map keeps a run off the leaderboard.",
  maze: "The daily maze has one ranked try. Menu or a reload unranks a timed maze.",
};

/** An exported story has no table of scores, but here a guest's are listed under the leaderboard. */
const GUEST_HOST: Host = {
  ...LOCAL_HOST,
  onFinish: (ending) => (ending.game.difficulty === undefined ? keepResult(null, ending) : LOCAL_HOST.onFinish(ending)),
};

const hintWorker = (): Worker => new Worker("/hints.js");

interface GameScreenProps {
  client: Client;
  game: GameEntry;
  /** A guest has none. */
  courier: Courier | undefined;
  onFinish(board: BoardName): void;
  /** The game has gone on elsewhere while this tab was left alone. */
  onOvertaken(): void;
}

/** One game, played by one user or by a guest. */
export function GameScreen({ client, game, courier, onFinish, onOvertaken }: GameScreenProps): VNode {
  const [warning, warn] = useState("");
  const isOpen = useRef(true);
  const bookmarks = useMemo(() => courier && new OnlineBookmarks(courier, game.key), []);
  const host = useMemo(() => {
    const base =
      courier && bookmarks ? onlineHost(courier, bookmarks, { warn, isOpen: () => isOpen.current }) : GUEST_HOST;
    const finish = (ending: Progress) => {
      onFinish({ game: game.key, difficulty: ending.game.difficulty ?? "" });
      return base.onFinish?.(ending);
    };
    return { ...base, onFinish: finish };
  }, []);
  useEffect(() => {
    const catchUp = async () => !document.hidden && (await bookmarks?.isOvertaken()) && isOpen.current && onOvertaken();
    addEventListener("focus", catchUp);
    document.addEventListener("visibilitychange", catchUp);
    return () => {
      isOpen.current = false;
      removeEventListener("focus", catchUp);
      document.removeEventListener("visibilitychange", catchUp);
    };
  }, []);

  return (
    <main class="game-screen">
      <p class="notice" role="status">
        {courier ? warning || RANKING_RULES[game.kind] : AS_GUEST}
      </p>
      <div class="game-frame">
        {game.kind === "maze" && <MazePlayer host={host} />}
        {game.kind === "dungeon" && <DungeonPlayer host={host} name={courier?.user.name} />}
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
