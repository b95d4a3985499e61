import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Client } from "../../api/client.ts";
import type { GameEntry, User } from "../../api/protocol.ts";
import { AccountDialog, type Errand } from "./account.tsx";
import { addressOf, GameCards } from "./game-cards.tsx";
import { GameScreen } from "./game-screen.tsx";
import { Leaderboard } from "./leaderboard.tsx";
import { savesSent } from "./online-host.ts";
import { sendUnsent } from "./unsent.ts";

interface ArcadeProps {
  client: Client;
  games: GameEntry[];
  /** Who was logged in as the page opened. */
  user: User | null;
}

/** The whole page: the games and their boards or, at a game's address, that game. */
export function Arcade({ client, games, user: arrived }: ArcadeProps): VNode {
  const [user, setUser] = useState(arrived);
  const [errand, setErrand] = useState<Errand>();
  const [lastPlayed, setLastPlayed] = useState(games[0]);
  const onHallShown = useRef<() => void>(undefined);
  const address = useAddress();
  const game = games.find((each) => addressOf(each) === address);
  useEffect(() => {
    document.title = game ? `${game.title} · Clew Arcade` : "Clew Arcade";
    if (game) setLastPlayed(game);
    else onHallShown.current?.();
  }, [game]);

  useEffect(() => {
    // In the hall, the leaderboard sees to it.
    if (user && game) void sendUnsent(user);
  }, [user, game]);

  const closeGame = async () => {
    if (!game) return;
    await new Promise<void>((resolve) => {
      onHallShown.current = resolve;
      location.hash = "/";
    });
    await savesSent();
  };

  return (
    <div class={game ? "arcade playing" : "arcade"}>
      <header class="masthead">
        <a class="brand" href="#/">
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <path d="M1 14c6 0 11-3 11-8 0-5-8-5-8 0s5 8 11 8" />
          </svg>
          {game ? "All games" : "Clew"}
        </a>
        {user ? (
          <button type="button" class="who" onClick={() => setErrand("account")}>
            <span class="unseen">Account: </span>
            <bdi>{user.name}</bdi>
          </button>
        ) : (
          <>
            <button type="button" onClick={() => setErrand("log-in")}>
              Log in
            </button>
            <button type="button" class="primary" onClick={() => setErrand("sign-up")}>
              Sign up
            </button>
          </>
        )}
      </header>
      {game ? (
        <GameScreen key={`${game.key}/${user?.id}`} client={client} game={game} user={user} />
      ) : (
        <main class="hall">
          <div class="welcome">
            <h1>The Arcade</h1>
            <p>
              {user
                ? "Your saves follow you from one machine to the next, and your best runs go on the boards."
                : "Anyone may play. Sign up to get on the boards, and to take your saves from one machine to the next."}
            </p>
          </div>
          <GameCards games={games} />
          <Leaderboard client={client} games={games} first={lastPlayed} user={user} />
          <p class="colophon">
            To play from a terminal: <code>clew login {location.origin}</code>
          </p>
        </main>
      )}
      {errand && (
        <AccountDialog
          client={client}
          user={user}
          errand={errand}
          onErrand={setErrand}
          onUser={setUser}
          closeGame={closeGame}
        />
      )}
    </div>
  );
}

function useAddress(): string {
  const [address, setAddress] = useState(location.hash);
  useEffect(() => {
    const follow = () => setAddress(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return address;
}
