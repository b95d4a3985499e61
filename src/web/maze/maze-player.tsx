import "../theme.css";
import "../grid/grid.css";
import "./maze.css";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { capitalise } from "../../core/words.ts";
import { hasDoor, SIDES, type Side } from "../../games/grid/grid.ts";
import { MazeGame } from "../../games/maze/maze-game.ts";
import {
  dayOf,
  MAZE_LEVELS,
  type MazeLevel,
  type MazeOptions,
  MazeRules,
  onDayOf,
  TIMERS,
  type Timer,
} from "../../games/maze/rules.ts";
import type { MazeView } from "../../games/maze/view.ts";
import { Arena } from "../grid/arena.tsx";
import { Bar, Gauge } from "../grid/gauges.tsx";
import { type Level, Lobby } from "../grid/lobby.tsx";
import type { Host } from "../host.ts";
import { Player } from "../parts/player.tsx";
import { Table } from "../table/table.ts";
import { useTable } from "../table/use-table.ts";
import { MazeArt, MazeBoard } from "./maze-board.tsx";

const TIMER_NAMES: Record<Timer, string> = {
  standard: "Standard",
  relaxed: "Relaxed: far more time",
  off: "Off: fewer moves score more",
};

const TICK_MS = 100;

type MazeTable = Table<MazeView>;

/** Plays the maze, filling the element that it is drawn in. */
export function MazePlayer({ host }: { host: Host }): VNode {
  const table = useMemo(() => new Table<MazeView>(new MazeGame(), host), [host]);
  useTable(table, () => table.load());
  const [timer, setTimer] = useState<Timer>(
    () => TIMERS.find((each) => each === table.notebook.read("timer")) ?? "standard",
  );
  const chooseTimer = (chosen: Timer) => {
    table.notebook.write("timer", chosen);
    setTimer(chosen);
  };

  return (
    <Player language="en">
      {table.shown ? (
        <Round table={table} {...table.shown} />
      ) : (
        <Lobby
          table={table}
          art={<MazeArt />}
          blurb="Roll the ball of thread to the flag before the clock runs down. The daily maze is the same for everyone."
          levels={levelsWith(timer)}
          boards={() => TIMERS.flatMap(levelsWith).map(({ game }) => game().identity)}
          begin={(game) => table.begin(game)}
        >
          <label class="setting">
            <span class="label">Clock</span>
            <select value={timer} onChange={(event) => chooseTimer(event.currentTarget.value as Timer)}>
              {Object.entries(TIMER_NAMES).map(([value, name]) => (
                <option key={value} value={value}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        </Lobby>
      )}
    </Player>
  );
}

function levelsWith(timer: Timer): Level<MazeView>[] {
  const level = (name: string, options: MazeOptions): Level<MazeView> => {
    const rules = new MazeRules({ ...options, timer });
    const limitMs = rules.limitMs(0);
    const limit = limitMs === null ? "" : `\n${limitMs < 60_000 ? `${limitMs / 1000} s` : `${limitMs / 60_000} min`}`;
    return { name, detail: `${rules.size.width} × ${rules.size.height}${limit}`, game: () => dealtNow(rules.options) };
  };
  return [
    ...(Object.keys(MAZE_LEVELS) as MazeLevel[]).map((difficulty) => level(capitalise(difficulty), { difficulty })),
    level("Daily", { daily: dayOf(Date.now()) }),
  ];
}

const dealtNow = (options: MazeOptions): MazeGame => new MazeGame(onDayOf(Date.now(), options));

function Round({ table, view, at }: { table: MazeTable; view: MazeView; at: number }): VNode {
  const { status, helped, grid, player } = view;
  const open = SIDES.filter((side) => hasDoor(grid, player, side));
  // A key held against a wall would fill the run with moves that do nothing.
  const move = (side: Side, running: boolean) =>
    hasDoor(grid, table.game.view(at).player, side) && table.send(running ? `run ${side}` : side);
  const showSolution = () => table.send("solution");
  const giveUp = () => table.send("give up");

  const advice = helped ? "Follow the blue path. This round now scores 0." : "Find the way to the flag.";
  return (
    <Arena
      table={table}
      board={<MazeBoard view={view} />}
      gauges={
        <>
          {view.limitMs !== null && <Countdown view={view} at={at} onTimeUp={() => table.markTime()} />}
          <Gauge label="Moves">{view.moves}</Gauge>
          {status !== "playing" && <Gauge label="Score">{view.score}</Gauge>}
        </>
      }
      news={<p>{status === "playing" ? advice : table.game.describe(at)}</p>}
      actions={
        <>
          <button type="button" disabled={helped} onClick={showSolution}>
            Show the way
          </button>
          <button type="button" onClick={giveUp}>
            Give up
          </button>
        </>
      }
      keys={{ move, others: { h: showSolution, g: giveUp } }}
      keyHelp="Arrows or WASD step. With Shift, or by the pad or a swipe, you run to the next turning. H shows the way, for no score; G gives up."
      onTouch={(side) => move(side, true)}
      open={open}
      verdict={status === "won" ? "You found the way" : "Given up"}
      again={() => table.begin(dealtNow((table.game as MazeGame).rules.options))}
      spoken={(text) => text.split("\n\n").at(-1) ?? ""}
    />
  );
}

interface CountdownProps {
  view: MazeView;
  at: number;
  onTimeUp: () => void;
}

/** Counts on from the view, which is as it was `at` its time. */
function Countdown({ view: { leftMs, limitMs, status }, at, onTimeUp }: CountdownProps): VNode {
  const [, setTick] = useState(0);
  const left = Math.max(0, (leftMs ?? 0) - (status === "playing" ? performance.now() - at : 0));
  const isRunning = status === "playing" && left > 0;
  useEffect(() => {
    if (!isRunning) return;
    const timer = setInterval(() => setTick((tick) => tick + 1), TICK_MS);
    return () => clearInterval(timer);
  }, [isRunning]);
  useEffect(() => void (left === 0 && onTimeUp()), [left === 0]);

  return (
    <Gauge label={left > 0 || status !== "playing" ? "Time left" : "Time is up, but you may finish"} wide>
      <span class="countdown" role="timer">
        {(Math.ceil(left / TICK_MS) / 10).toFixed(1)} s
      </span>
      <Bar fraction={left / (limitMs ?? 1)} />
    </Gauge>
  );
}
