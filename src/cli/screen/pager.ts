import type { Side, Size } from "../../games/grid/grid.ts";
import type { Choice, Keys } from "./layout.ts";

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

export interface Action extends Choice {
  act(): void;
  /** It works, but is not listed. */
  isHidden?: boolean;
}

export interface Page {
  actions: Action[];
  draw(size: Size, keys: Keys): string[];
  question?: string;
  /** A page without it is a menu, where the arrows and Enter pick an action. */
  move?(side: Side): void;
  /** Takes every key but Esc, on a page where the player writes. */
  type?(key: string, text: string): void;
  /** What Esc does, if it does not quit. */
  back?(): void;
}

/** Shows one page at a time, and gives the keys the same meaning on all of them. */
export class Pager {
  isDone = false;
  /** A page sets it as it draws, if its picture changes with time. */
  isTicking = false;
  #page: Page = { actions: [], draw: () => [] };
  #selected = 0;

  press(key: string, text: string): void {
    const { actions, move, type, back } = this.#page;
    const side = MOVES.get(key);
    const action = actions.find((action) => action.key.toLowerCase() === key);
    if (key === "escape") (back ?? this.quit)();
    else if (type) type(key, text);
    else if (action) action.act();
    else if (move) side && move(side);
    else if (side === "north") this.#selected = (this.#selected + actions.length - 1) % actions.length;
    else if (side === "south") this.#selected = (this.#selected + 1) % actions.length;
    else if (isEnter(key)) actions[this.#selected].act();
    else if (key === "q") this.quit();
  }

  frame(size: Size): string[] {
    const { actions, question, draw } = this.#page;
    this.isTicking = false;
    return draw(size, { choices: actions.filter(({ isHidden }) => !isHidden), selected: this.#selected, question });
  }

  protected readonly quit = (): void => {
    this.isDone = true;
  };

  protected show(page: Page): void {
    this.#page = page;
    this.#selected = 0;
  }

  protected goTo(key: string, label: string, page: () => Page, detail?: string): Action {
    return { key, label, detail, act: () => this.show(page()) };
  }

  protected exit(key = "Q", label = "Quit"): Action {
    return { key, label, act: this.quit };
  }

  /** Asks in the place of the keys. A player who slipped just moves on, and the question goes. */
  protected asking(key: string, label: string, question: string, act: () => void): Action {
    return this.goTo(key, label, () => {
      const page = this.#page;
      const back = (): void => this.show(page);
      const agree = (): void => {
        back();
        act();
      };
      const move = (side: Side): void => {
        back();
        page.move?.(side);
      };
      const actions = [
        { key: "Y", label: "yes", act: agree },
        { key: "N", label: "no", act: back },
      ];
      return { actions, question, draw: page.draw, move, back };
    });
  }
}

export const isEnter = (key: string): boolean => key === "return" || key === "enter";
