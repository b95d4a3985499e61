import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Client } from "../../api/client.ts";
import type { BoardName, GameEntry } from "../../api/protocol.ts";
import { useCounter } from "../parts/use-counter.ts";
import { AccountDialog, type Errand } from "./account.tsx";
import { addressOf, GameCards } from "./game-cards.tsx";
import { GameScreen } from "./game-screen.tsx";
import { Leaderboard } from "./leaderboard.tsx";
import type { Login } from "./login.ts";
import { Notices } from "./notices.tsx";

interface ArcadeProps {
  client: Client;
  games: GameEntry[];
  login: Login;
}

/** The whole page: the games and their boards or, at a game's address, that game. */
export function Arcade({ client, games, login }: ArcadeProps): VNode {
  const { user, courier } = login;
  const [, redraw] = useCounter();
  login.onChange = redraw;
  const [openings, reopen] = useCounter();
  const [errand, setErrand] = useState<Errand>();
  const [lastPlayed, setLastPlayed] = useState<BoardName>({ game: games[0].key, difficulty: "" });
  const onHallShown = useRef<() => void>(undefined);
  const address = useAddress();
  const game = games.find((each) => addressOf(each) === address);
  useEffect(() => {
    document.title = game ? `${game.title} · Clew Arcade` : "Clew Arcade";
    if (game) setLastPlayed((last) => (last.game === game.key ? last : { game: game.key, difficulty: "" }));
    else onHallShown.current?.();
  }, [game]);

  useEffect(() => {
    if (!user) setErrand(undefined);
  }, [user]);

  const closeGame = async () => {
    if (!game) return;
    await new Promise<void>((resolve) => {
      onHallShown.current = resolve;
      location.hash = "/";
    });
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
      <Notices login={login} onLogIn={() => setErrand("log-in")} />
      {game ? (
        <GameScreen
          key={`${game.key}/${user?.id}/${openings}`}
          client={client}
          game={game}
          courier={courier}
          onFinish={setLastPlayed}
          onOvertaken={reopen}
        />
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
          <Leaderboard client={client} games={games} first={lastPlayed} courier={courier} />
          <p class="colophon">
            <a href="/studio.html">Write a game of your own in the studio</a>. To play from a terminal:{" "}
            <code>clew login {location.origin}</code>
          </p>
        </main>
      )}
      {errand && (
        <AccountDialog
          login={login}
          games={games}
          errand={errand}
          onErrand={setErrand}
          reopenGame={reopen}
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
