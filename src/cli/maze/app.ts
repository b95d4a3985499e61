import type { Point, Size } from "../../games/grid/grid.ts";
import { windowOn } from "../../games/maze/drawing.ts";
import { MazeGame } from "../../games/maze/maze-game.ts";
import { dayOf, MAZE_LEVELS, type MazeLevel, type MazeOptions, MazeRules, onDayOf } from "../../games/maze/rules.ts";
import type { PlayOptions } from "../play/launch.ts";
import { GameApp, type Playing, scoresIn } from "../screen/game-app.ts";
import type { Host } from "../screen/host.ts";
import type { Keys } from "../screen/layout.ts";
import type { Page } from "../screen/pager.ts";
import { mazePage, menuPage, progressOf, resultsPage, roomForMaze, summaryOf, titleOf } from "./pages.ts";

export const ONE_TRY = "The server ranks only your first try at the daily maze, and leaving does not stop its clock.";
const SAVING_UNRANKS = "Saving a timed maze keeps it off the leaderboard.";

/** The maze's pages, and the keys that lead from one to the next. */
export class MazeApp extends GameApp<MazeGame> {
  /** Opens on the menu, unless the options already say which maze to play. */
  constructor(
    host: Host,
    private readonly maze: MazeOptions,
    { seed, restore }: PlayOptions,
  ) {
    super(host, "maze", seed);
    if (restore) this.show(this.resume(restore));
    else if (maze.daily && host.link && seed === undefined) this.show(this.ready([ONE_TRY], () => this.#deal(maze)));
    else this.show(maze.difficulty || maze.size || maze.daily ? this.#deal(maze) : this.menu());
  }

  protected blankGame(): MazeGame {
    return new MazeGame();
  }

  protected menu(notices: string[] = []): Page {
    const { timer } = this.maze;
    const boards = this.host.boards();
    const levels = Object.keys(MAZE_LEVELS).map((level) => ({ difficulty: level as MazeLevel, timer }));
    const mazes = [...levels, { daily: dayOf(this.host.clock.date().getTime()), timer }].map((options, index) => {
      const rules = new MazeRules(options);
      const summary = summaryOf(rules, scoresIn(boards, rules.difficulty).at(0));
      return this.goTo(String(index + 1), rules.daily ? "Daily" : titleOf(rules), () => this.#deal(options), summary);
    });
    const actions = [...mazes, ...this.resumption(notices, progressOf), this.exit()];
    notices.push(...this.host.takeWarnings());
    if (this.host.link && notices.length === 0) notices.push(ONE_TRY, SAVING_UNRANKS);
    return this.choosing(actions, notices);
  }

  protected drawMenu(size: Size, keys: Keys, notices: string[]): string[] {
    return menuPage(size, this.host.player, keys, notices);
  }

  protected round(playing: Playing<MazeGame>): Page {
    const send = (command: string): void => void this.send(playing, command);
    return this.roundPage(playing, {
      actions: [
        { key: "H", label: "solution", act: () => send("solution") },
        this.asking("G", "give up", "Give up? This round scores 0.", () => send("give up")),
      ],
      move: send,
      draw: this.#drawMaze(playing.game),
      saved: "Saved, with the time that you had left.",
    });
  }

  protected ending(playing: Playing<MazeGame>, lastWords?: string): Page {
    return this.#results(playing, lastWords === undefined || playing.game.reply("").status === "lost");
  }

  #deal(options: MazeOptions): Page {
    return this.begin(new MazeGame(onDayOf(this.host.clock.date().getTime(), options)));
  }

  /** Two pages with the same keys: the figures, and the maze with its solution. */
  #results(playing: Playing<MazeGame>, onMaze: boolean): Page {
    const { game, seat } = playing;
    const { rules } = game;
    const actions = [
      this.goTo("1", rules.daily ? "Try again" : "New maze", () => this.#deal(rules.options)),
      this.goTo("2", "Change difficulty", () => this.menu()),
      this.exit("3", "Exit"),
      this.goTo("H", onMaze ? "Results" : "See the solution", () => this.#results(playing, !onMaze)),
    ];
    const back = this.toMenu;
    if (onMaze)
      return { actions: [...actions, { ...this.exit(), isHidden: true }], back, move() {}, draw: this.#drawMaze(game) };
    const board = scoresIn(this.host.boards(), rules.difficulty);
    const results = { rules, view: game.view(), board, run: seat.session.run };
    const news = this.newsOf(seat);
    return { actions, back, draw: (size, keys) => resultsPage(size, results, keys, news()) };
  }

  #drawMaze(game: MazeGame): Page["draw"] {
    let scrolledTo: Point | undefined;
    return (size, keys) => {
      const view = game.view(this.host.clock.now());
      const window = windowOn(view, roomForMaze(size), scrolledTo);
      scrolledTo = window;
      this.isTicking = !view.solution && Boolean(view.leftMs);
      return mazePage(size, game.rules, view, window, keys);
    };
  }
}
