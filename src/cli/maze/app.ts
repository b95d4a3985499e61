import { freshSeed, MAX_SEED } from "../../core/chance.ts";
import type { Point, Side, Size } from "../../games/grid/grid.ts";
import { windowOn } from "../../games/maze/drawing.ts";
import { MazeGame } from "../../games/maze/maze-game.ts";
import { dayOf, MAZE_LEVELS, type MazeLevel, type MazeOptions, MazeRules, onDayOf } from "../../games/maze/rules.ts";
import type { Clock } from "../../play/playthrough.ts";
import type { Start } from "../../play/run.ts";
import type { SaveStore } from "../../play/slots.ts";
import type { Board, Score } from "../../storage/scores.ts";
import { CliError } from "../errors.ts";
import type { Link } from "../online/link.ts";
import { begin, type PlayOptions } from "../play/launch.ts";
import type { Seat } from "../play/seat.ts";
import type { Program } from "./full-screen.ts";
import { type Choice, mazePage, menuPage, progressOf, resultsPage, roomForMaze, summaryOf, titleOf } from "./pages.ts";
import { dropPaused, newestPaused, pause } from "./paused.ts";

/** The player's saves and scores. */
export interface Host {
  player: string;
  clock: Clock;
  saves: SaveStore;
  link?: Link;
  seat(game: MazeGame): Seat;
  /** The maze's ranked scores. */
  boards(): Board[];
  /** What storage has had to report since it was last asked. */
  takeWarnings(): string[];
}

const MOVES = new Map<string, Side>(
  Object.entries({
    up: "north",
    w: "north",
    right: "east",
    d: "east",
    down: "south",
    s: "south",
    left: "west",
    a: "west",
  } as const),
);

export const ONE_TRY = "The server ranks only your first try at the daily maze, and leaving does not stop its clock.";
const SAVING_UNRANKS = "Saving a timed maze keeps it off the leaderboard.";

interface Action extends Choice {
  act(): void;
}

interface Page {
  actions: Action[];
  draw(size: Size): string[];
  move?(side: Side): void;
}

interface Playing {
  game: MazeGame;
  seat: Seat;
  /** Whether leaving now would lose something. */
  worthSaving: boolean;
}

/** The maze's pages, and the keys that lead from one to the next. It knows nothing of terminals. */
export class MazeApp implements Program {
  isDone = false;
  isTicking = false;
  #page: Page;
  #playing?: Playing;
  #nextSeed?: number;

  /** Opens on the menu, unless the options already say which maze to play. */
  constructor(
    private readonly host: Host,
    private readonly options: MazeOptions & Pick<PlayOptions, "seed" | "restore">,
  ) {
    const { seed, restore, ...maze } = options;
    this.#nextSeed = seed;
    if (restore) this.#page = this.#resume(restore);
    else if (maze.daily && host.link && seed === undefined)
      this.#page = this.#ready([ONE_TRY], () => this.#begin(maze));
    else this.#page = maze.difficulty || maze.size || maze.daily ? this.#begin(maze) : this.#menu();
  }

  press(key: string): void {
    const side = MOVES.get(key);
    if (side) this.#page.move?.(side);
    else if (key === "q") this.isDone = true;
    else this.#page.actions.find((action) => action.key.toLowerCase() === key)?.act();
  }

  frame(size: Size): string[] {
    this.isTicking = false;
    return this.#page.draw(size);
  }

  close(): string {
    if (!this.#playing?.worthSaving) return "";
    return (
      pause(this.host.saves, this.#playing.seat.session) ??
      "Your maze is saved. To go on, run clew play maze and press R."
    );
  }

  #goTo(key: string, label: string, page: () => Page, detail?: string): Action {
    const act = (): void => {
      this.#page = page();
    };
    return { key, label, detail, act };
  }

  #exit(key: string, label: string): Action {
    return { key, label, act: () => this.press("q") };
  }

  #menu(notices: string[] = []): Page {
    const { timer } = this.options;
    const boards = this.host.boards();
    const levels = Object.keys(MAZE_LEVELS).map((level) => ({ difficulty: level as MazeLevel, timer }));
    const mazes = [...levels, { daily: dayOf(this.host.clock.date().getTime()), timer }].map((options, index) => {
      const rules = new MazeRules(options);
      const label = rules.daily ? "Daily" : titleOf(rules);
      return this.#goTo(
        String(index + 1),
        label,
        () => this.#begin(options),
        summaryOf(rules, scoresIn(boards, rules).at(0)),
      );
    });
    const actions = [...mazes, ...this.#resumption(notices), this.#exit("Q", "Quit")];
    notices.push(...this.host.takeWarnings());
    if (this.host.link && notices.length === 0) notices.push(ONE_TRY, SAVING_UNRANKS);
    return { actions, draw: (size) => menuPage(size, this.host.player, actions, notices) };
  }

  #resumption(notices: string[]): Action[] {
    const paused = newestPaused(this.host.saves, notices);
    return paused ? [this.#goTo("R", "Resume", () => this.#resumeFromMenu(paused.label), progressOf(paused.game))] : [];
  }

  #begin(options: MazeOptions): Page {
    const game = new MazeGame(onDayOf(this.host.clock.date().getTime(), options));
    const seat = this.host.seat(game);
    const start = (seed: Start = freshSeed()): Page => {
      seat.session.start(seed);
      return this.#round({ game, seat, worthSaving: false });
    };
    const seed = this.#nextSeed;
    if (seed === undefined) {
      if (!seat.link) return start();
      const startOrWarn = (issued?: Start): Page => {
        const why = issued === undefined ? this.host.takeWarnings() : [];
        return why.length > 0 ? this.#ready(why, start) : start(issued);
      };
      return this.#awaiting(seat.link.issueSeed(game.identity).then(startOrWarn));
    }
    // Under --seed, every round is new and yet the whole sitting repeats.
    this.#nextSeed = (seed + 1) % (MAX_SEED + 1);
    return start(seed);
  }

  /** What the player should know before a clock starts. */
  #ready(notices: string[], begin: () => Page): Page {
    const actions = [
      this.#goTo("1", "Begin", begin),
      this.#goTo("2", "Menu", () => this.#menu()),
      this.#exit("Q", "Quit"),
    ];
    return { actions, draw: (size) => menuPage(size, this.host.player, actions, notices) };
  }

  #awaiting(next: Promise<Page>): Page {
    void next.then((page) => {
      this.#page = page;
    });
    const actions = [this.#exit("Q", "Quit")];
    const draw = (size: Size) => {
      this.isTicking = true;
      return menuPage(size, this.host.player, actions, ["Asking the server for a maze…"]);
    };
    return { actions, draw };
  }

  #resumeFromMenu(label: string): Page {
    try {
      return this.#resume(label);
    } catch (error) {
      if (error instanceof CliError) return this.#menu([error.message]);
      throw error;
    }
  }

  /** Throws a CliError if the save cannot be opened. */
  #resume(save: string | true): Page {
    const game = new MazeGame();
    const playing = { game, seat: this.host.seat(game), worthSaving: true };
    begin(playing.seat, save);
    return game.reply("").status === "playing" ? this.#round(playing) : this.#results(playing, true);
  }

  #round(playing: Playing): Page {
    this.#playing = playing;
    const send = (command: string): void => {
      void playing.seat.session.command(command);
      const { status, turns } = playing.game.reply("");
      playing.worthSaving ||= turns > 0;
      if (status === "playing") return;
      this.#playing = undefined;
      dropPaused(this.host.saves, playing.seat.session);
      this.#page = this.#results(playing, status === "lost");
    };
    const keep = (): Page => {
      const failure = pause(this.host.saves, playing.seat.session);
      if (failure) return this.#unsaved(playing, failure);
      this.#playing = undefined;
      return this.#menu(["Saved, with the time that you had left."]);
    };
    const actions = [
      { key: "H", label: "solution", act: () => send("solution") },
      { key: "G", label: "give up", act: () => send("give up") },
      this.#goTo("K", "save", keep),
      this.#exit("Q", "quit"),
    ];
    return { actions, move: send, draw: this.#drawMaze(playing, [{ key: "←↑↓→/WASD", label: "move" }, ...actions]) };
  }

  #unsaved(playing: Playing, failure: string): Page {
    const actions = [this.#goTo("1", "Back to the maze", () => this.#round(playing)), this.#exit("Q", "Quit")];
    return { actions, draw: (size) => menuPage(size, this.host.player, actions, [failure]) };
  }

  /** Two pages with the same keys: the figures, and the maze with its solution. */
  #results(playing: Playing, onMaze: boolean): Page {
    const { game, seat } = playing;
    const { rules } = game;
    const actions = [
      this.#goTo("1", rules.daily ? "Try again" : "New maze", () => this.#begin(rules.options)),
      this.#goTo("2", "Change difficulty", () => this.#menu()),
      this.#exit("3", "Exit"),
      this.#goTo("H", onMaze ? "Results" : "See the solution", () => this.#results(playing, !onMaze)),
    ];
    if (onMaze) return { actions, draw: this.#drawMaze(playing, actions) };
    const board = scoresIn(this.host.boards(), rules);
    const results = { rules, view: game.view(), board, run: seat.session.run };
    const notices: string[] = [];
    const draw = (size: Size) => {
      // The server's verdict comes a moment after the end.
      this.isTicking = Boolean(seat.link?.isBusy);
      notices.push(...this.host.takeWarnings());
      return resultsPage(size, results, actions, notices);
    };
    return { actions, draw };
  }

  #drawMaze({ game }: Playing, keys: Choice[]): Page["draw"] {
    let scrolledTo: Point | undefined;
    return (size) => {
      const view = game.view(this.host.clock.now());
      const window = windowOn(view, roomForMaze(size), scrolledTo);
      scrolledTo = window;
      this.isTicking = !view.solution && Boolean(view.leftMs);
      return mazePage(size, game.rules, view, window, keys);
    };
  }
}

function scoresIn(boards: Board[], rules: MazeRules): Score[] {
  return boards.find(({ difficulty }) => difficulty === rules.difficulty)?.scores ?? [];
}
