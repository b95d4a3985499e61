import { capitalise } from "../../core/words.ts";
import { cleanName, faultOfName } from "../../games/dungeon/adventurer.ts";
import { DungeonAdventure } from "../../games/dungeon/dungeon-adventure.ts";
import { DUNGEON_LEVELS, type DungeonLevel, type DungeonOptions } from "../../games/dungeon/settings.ts";
import { drawWhole } from "../../games/dungeon/text.ts";
import type { Point, Side, Size } from "../../games/grid/grid.ts";
import type { GridOptions } from "../grid/options.ts";
import type { PlayOptions } from "../play/launch.ts";
import { GameApp, type Playing, scoresIn } from "../screen/game-app.ts";
import type { Host } from "../screen/host.ts";
import type { Keys } from "../screen/layout.ts";
import { isEnter, type Page } from "../screen/pager.ts";
import { helpPage, menuPage, namePage, progressOf, scoresPage, summaryOf } from "./cards.ts";
import { closingPage, mapWindow, questPage, roomForWhole } from "./pictures.ts";

/** The dungeon's pages, and the keys that lead from one to the next. */
export class DungeonApp extends GameApp<DungeonAdventure> {
  /** Asked for once in a sitting. */
  #name?: string;

  /** Opens on the menu, unless the options already say which dungeon to play. */
  constructor(
    host: Host,
    private readonly options: PlayOptions & GridOptions,
  ) {
    super(host, "dungeon", options.seed);
    const { name, restore, difficulty, size } = options;
    this.#name = name;
    if (restore) this.show(this.resume(restore));
    else this.show(difficulty || size ? this.#enter({ difficulty, ...size }) : this.menu());
  }

  protected blankGame(): DungeonAdventure {
    return new DungeonAdventure();
  }

  protected menu(notices: string[] = []): Page {
    const boards = this.host.boards();
    const levels = (Object.keys(DUNGEON_LEVELS) as DungeonLevel[]).map((difficulty, index) => {
      const summary = summaryOf(DUNGEON_LEVELS[difficulty], scoresIn(boards, difficulty).at(0));
      return this.goTo(String(index + 1), capitalise(difficulty), () => this.#enter({ difficulty }), summary);
    });
    const actions = [...levels, ...this.resumption(notices, (game) => progressOf(game.view())), this.exit()];
    return this.choosing(actions, [...notices, ...this.host.takeWarnings()]);
  }

  protected drawMenu(size: Size, keys: Keys, notices: string[]): string[] {
    return menuPage(size, this.host.player, keys, notices);
  }

  protected round(playing: Playing<DungeonAdventure>): Page {
    const { game } = playing;
    let event = `Good luck, ${game.adventurer.name}! Carry the four pillars to the exit.`;
    let scrolledTo: Point | undefined;
    const send = (command: string): void => {
      event = eventIn(this.send(playing, command));
    };
    const reveal = (): void => {
      send("reveal");
      event = "Having seen it all, this run is unranked.";
    };
    const help = (): Page => {
      const back = (): void => this.show(page);
      return { actions: [], draw: helpPage, type: back, back };
    };
    const page = this.roundPage(playing, {
      actions: [
        { key: "H", label: "heal", act: () => send("heal") },
        { key: "V", label: "vision", act: () => send("vision") },
        this.goTo("?", "help", help),
        { ...this.asking("!", "reveal", "Reveal the dungeon? The run will be unranked.", reveal), isHidden: true },
      ],
      move: send,
      draw: (size, keys) => {
        const window = mapWindow(game.view(), size, scrolledTo);
        scrolledTo = window;
        return questPage(size, game, window, event, keys);
      },
      saved: "Saved.",
    });
    return page;
  }

  /** The whole dungeon. The arrows scroll one that the terminal cannot hold. */
  protected ending(playing: Playing<DungeonAdventure>, lastWords = ""): Page {
    const { game, seat } = playing;
    const view = game.view();
    const drawing = drawWhole(game.dungeon);
    const verdict = `${eventIn(lastWords)} ${game.describe().split("\n\n").at(-1)}`.trim();
    const again =
      view.difficulty === "custom"
        ? { width: view.width, height: view.height }
        : { difficulty: view.difficulty as DungeonLevel };
    const leaving = [
      this.goTo("1", "New dungeon", () => this.#enter(again)),
      this.goTo("2", "Change difficulty", () => this.menu()),
      this.exit("3", "Exit"),
    ];
    const news = this.newsOf(seat);
    const scores = (): Page => {
      const board = scoresIn(this.host.boards(), view.difficulty);
      return {
        actions: [...leaving, this.goTo("T", "See the dungeon", () => picture)],
        back: this.toMenu,
        draw: (size, keys) => scoresPage(size, view, board, seat.session.run, keys, news()),
      };
    };
    const corner = { x: 0, y: 0 };
    const picture: Page = {
      actions: [...leaving, this.goTo("T", "Top scores", scores), { ...this.exit(), isHidden: true }],
      back: this.toMenu,
      move(side: Side) {
        if (side === "north" || side === "south") corner.y += side === "south" ? 2 : -2;
        else corner.x += side === "east" ? 3 : -3;
      },
      draw(size, keys) {
        const room = roomForWhole(size);
        corner.x = Math.max(0, Math.min(corner.x, drawing[0].length - room.width));
        corner.y = Math.max(0, Math.min(corner.y, drawing.length - room.height));
        return closingPage(size, drawing, corner, [verdict, ...news()].join(" "), keys);
      },
    };
    return picture;
  }

  #enter(shape: DungeonOptions): Page {
    if (this.#name === undefined) return this.#naming(() => this.#enter(shape));
    return this.begin(new DungeonAdventure({ ...this.options, ...shape, name: this.#name }));
  }

  #naming(next: () => Page): Page {
    let typed = "";
    const type = (key: string, text: string): void => {
      if (isEnter(key)) {
        this.#name = typed;
        this.show(next());
      } else if (key === "backspace") typed = [...typed].slice(0, -1).join("");
      else if ((cleanName(text) !== "" || key === "space") && !faultOfName(typed + text)) typed += text;
    };
    return { actions: [], type, back: this.toMenu, draw: (size) => namePage(size, typed) };
  }
}

/** A reply tells what happened, and then draws what the screen already shows. */
function eventIn(reply: string): string {
  return reply.split("\n\n")[0];
}
