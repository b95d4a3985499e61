import { freshSeed, MAX_SEED } from "../../core/chance.ts";
import type { Game, Reply } from "../../core/game.ts";
import type { Side, Size } from "../../games/grid/grid.ts";
import type { Start } from "../../play/run.ts";
import type { Board, Score } from "../../storage/scores.ts";
import { CliError } from "../errors.ts";
import { begin } from "../play/launch.ts";
import type { Seat } from "../play/seat.ts";
import type { Program } from "./full-screen.ts";
import type { Host } from "./host.ts";
import type { Keys } from "./layout.ts";
import { type Action, type Page, Pager } from "./pager.ts";
import { dropPaused, newestPaused, pause } from "./paused.ts";

export interface Playing<G extends Game> {
  game: G;
  seat: Seat;
  /** Whether leaving now would lose something. */
  worthSaving: boolean;
}

/** How the maze and the dungeon begin, save, resume and end a round. It knows nothing of terminals. */
export abstract class GameApp<G extends Game> extends Pager implements Program {
  #playing?: Playing<G>;

  /** `name` is the game's, as in `clew play NAME`. */
  constructor(
    protected readonly host: Host,
    private readonly name: string,
    private nextSeed?: number,
  ) {
    super();
  }

  /** A game for a save to be restored into. */
  protected abstract blankGame(): G;
  protected abstract menu(notices?: string[]): Page;
  protected abstract drawMenu(size: Size, keys: Keys, notices: string[]): string[];
  protected abstract round(playing: Playing<G>): Page;
  /** `lastWords` is the reply that ended the game, unless it was already over when it was restored. */
  protected abstract ending(playing: Playing<G>, lastWords?: string): Page;

  close(): string {
    if (!this.#playing?.worthSaving) return "";
    return (
      pause(this.host.saves, this.#playing.seat.session) ??
      `Your ${this.name} is saved. To go on, run clew play ${this.name} and press R.`
    );
  }

  protected choosing(actions: Action[], notices: string[], back?: () => void): Page {
    return { actions, back, draw: (size, keys) => this.drawMenu(size, keys, notices) };
  }

  protected readonly toMenu = (): void => this.show(this.menu());

  /** The menu's offer of the newest unfinished save, if there is one. */
  protected resumption(notices: string[], progressOf: (game: G) => string): Action[] {
    const paused = newestPaused(this.host.saves, () => this.blankGame(), notices);
    return paused ? [this.goTo("R", "Resume", () => this.#resumeFromMenu(paused.label), progressOf(paused.game))] : [];
  }

  protected begin(game: G): Page {
    const seat = this.host.seat(game);
    const start = (seed: Start = freshSeed()): Page => {
      seat.session.start(seed);
      this.#playing = { game, seat, worthSaving: false };
      return this.round(this.#playing);
    };
    const seed = this.nextSeed;
    if (seed === undefined) {
      if (!seat.link) return start();
      const startOrWarn = (issued?: Start): Page => {
        const why = issued === undefined ? this.host.takeWarnings() : [];
        return why.length > 0 ? this.ready(why, start) : start(issued);
      };
      return this.#awaiting(seat.link.issueSeed(game.identity).then(startOrWarn));
    }
    // Under --seed, every round is new and yet the whole sitting repeats.
    this.nextSeed = (seed + 1) % (MAX_SEED + 1);
    return start(seed);
  }

  /** What the player should know before a round starts. */
  protected ready(notices: string[], begin: () => Page): Page {
    const actions = [this.goTo("1", "Begin", begin), this.goTo("2", "Menu", () => this.menu()), this.exit()];
    return this.choosing(actions, notices, this.toMenu);
  }

  /** Throws a CliError if the save cannot be opened. */
  protected resume(save: string | true): Page {
    const game = this.blankGame();
    const playing = { game, seat: this.host.seat(game), worthSaving: true };
    begin(playing.seat, save);
    if (game.reply("").status !== "playing") return this.ending(playing);
    this.#playing = playing;
    return this.round(playing);
  }

  /** Performs a command, and turns to the ending if it was the last. Returns what the game said. */
  protected send(playing: Playing<G>, command: string): string {
    // Only an aid or a restart answers with a promise, and no key asks for those.
    const { text, status, turns } = playing.seat.session.command(command) as Reply;
    playing.worthSaving ||= turns > 0;
    if (status !== "playing") {
      this.#playing = undefined;
      dropPaused(this.host.saves, playing.seat.session);
      this.show(this.ending(playing, text));
    }
    return text;
  }

  /** A round's page: the game's own keys, then those that save and quit. `saved` is what the menu says after a save. */
  protected roundPage(
    playing: Playing<G>,
    own: { actions: Action[]; move(side: Side): void; draw: Page["draw"]; saved: string },
  ): Page {
    const keep = (): Page => {
      const failure = pause(this.host.saves, playing.seat.session);
      const goBack = this.goTo("1", `Back to the ${this.name}`, () => page);
      if (failure) return this.choosing([goBack, this.exit()], [failure], goBack.act);
      this.#playing = undefined;
      return this.menu([own.saved]);
    };
    const quit = this.asking("Q", "quit", "Quit? Your progress is saved.", this.quit);
    const page: Page = {
      actions: [...own.actions, this.goTo("K", "save", keep), quit],
      move: own.move,
      back: quit.act,
      draw: (size, keys) =>
        own.draw(size, keys.question ? keys : { choices: [{ key: "←↑↓→/WASD", label: "move" }, ...keys.choices] }),
    };
    return page;
  }

  /** For a page of results: the server's verdict comes a moment after the end. */
  protected newsOf({ link }: Seat): () => string[] {
    const notices: string[] = [];
    return () => {
      this.isTicking = Boolean(link?.isBusy);
      notices.push(...this.host.takeWarnings());
      return notices;
    };
  }

  #awaiting(next: Promise<Page>): Page {
    void next.then((page) => this.show(page));
    const draw: Page["draw"] = (size, keys) => {
      this.isTicking = true;
      return this.drawMenu(size, keys, [`Asking the server for a ${this.name}…`]);
    };
    return { actions: [this.exit()], draw };
  }

  #resumeFromMenu(label: string): Page {
    try {
      return this.resume(label);
    } catch (error) {
      if (error instanceof CliError) return this.menu([error.message]);
      throw error;
    }
  }
}

export function scoresIn(boards: Board[], level: string | undefined): Score[] {
  return boards.find(({ difficulty }) => difficulty === level)?.scores ?? [];
}
