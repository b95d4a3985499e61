/** Turns the conditions and commands of actions into the story language. */

import { writeProse } from "../edit/prose.ts";
import { Table, tableOf } from "../edit/yaml/data.ts";
import { CARRY, type Chain, DIE, END, messageOf, SCORE } from "./actions.ts";
import { move, say, set, when } from "./blocks.ts";
import { type Action, DARKNESS, type Database, ImportError, isTreasure, LAMP, LAMP_OUT } from "./database.ts";
import { type Ending, GAME_OVER, WELL_DONE } from "./endings.ts";
import { COUNTER_LIMIT, Names } from "./names.ts";

export const LAMP_TURNS = "lamp_turns";

/** What the commands of one action have to go by. */
interface Setting {
  action: Action;
  parameters: number[];
  /** What stands for the typed noun. */
  noun: string;
  /** A command that failed left its parameter for the next one. */
  isShifted: boolean;
}

export class Translator {
  readonly names: Names;
  /** The items that some command puts in a room, and those that one puts in the player's hands. */
  readonly placed = new Set<number>();
  readonly given = new Set<number>();
  /** Pairs of items, of which the first can be sent to the place of the second. */
  readonly #links: number[][] = [];

  constructor(
    readonly game: Database,
    private readonly wins: ReadonlySet<Ending["cause"]>,
  ) {
    this.names = new Names(game);
  }

  tests(action: Action): string[] {
    return action.conditions.map(({ code, value }) => this.#test(code, value, action));
  }

  /** All that follows once the first action's conditions hold. */
  steps(chain: Chain): Table[] {
    const noun = chain[0].verb === 0 ? "" : "{noun}";
    return chain.flatMap((action, at) => {
      const steps = this.#run(action.commands, { action, parameters: [...action.parameters], noun, isShifted: false });
      if (at === 0) return steps;
      return when([...(this.mayEnd(chain.slice(0, at)) ? [this.goesOn()] : []), ...this.tests(action)], steps);
    });
  }

  mayEnd(actions: Action[]): boolean {
    return actions.some(({ commands }) => commands.includes(END) || commands.includes(SCORE));
  }

  /** The original stops dead at an ending, and a story's turn runs to its end. */
  goesOn(): string {
    return `not ${this.names.flag("game_over")}`;
  }

  end(kind: "win" | "lose", text: string): Table[] {
    return [set(this.names.flag("game_over"), true), tableOf({ [kind]: text })];
  }

  /** The original tests for equality, so a player who was given more than the limit has none. */
  hasRoom(): string[] {
    return this.game.carryLimit < 0 ? [] : [`${this.names.count("carried")} != ${this.game.carryLimit}`];
  }

  atHand(thing: string): string {
    return `(has ${thing} or ${thing} in here)`;
  }

  /** These items, and all that could take the place of one. Ask once every action is translated. */
  withFollowers(items: number[]): Set<number> {
    const found = new Set(items);
    for (const item of found) for (const [follower, leader] of this.#links) if (leader === item) found.add(follower);
    return found;
  }

  #test(code: number, value: number, action: Action): string {
    const { names } = this;
    const thing = () => this.#thing(value, action);
    const home = () => names.place(this.game.items[value].place);
    const tests: Record<number, () => string> = {
      1: () => `has ${thing()}`,
      2: () => `${thing()} in here`,
      3: () => this.atHand(thing()),
      4: () => `player in ${names.room(value)}`,
      5: () => `${thing()} not in here`,
      6: () => `not has ${thing()}`,
      7: () => `player not in ${names.room(value)}`,
      8: () => names.flag(value),
      9: () => `not ${names.flag(value)}`,
      10: () => `${names.count("carried")} > 0`,
      11: () => `${names.count("carried")} == 0`,
      12: () => `not ${this.atHand(thing())}`,
      13: () => `${thing()} not in nowhere`,
      14: () => `${thing()} in nowhere`,
      15: () => `${names.counter()} <= ${value}`,
      16: () => `${names.counter()} > ${value}`,
      17: () => `${thing()} in ${home()}`,
      18: () => `${thing()} not in ${home()}`,
      19: () => `${names.counter()} == ${value}`,
    };
    return tests[code]();
  }

  #run([command, ...rest]: number[], setting: Setting): Table[] {
    if (command === undefined) return [];
    if (command === END) return this.end(this.wins.has(setting.action) ? "win" : "lose", GAME_OVER);
    if (command === SCORE) return this.#score(this.#run(rest, setting));
    if (command === CARRY) return this.#carry(rest, setting);
    return [...this.#command(command, setting), ...this.#run(rest, setting)];
  }

  #carry(rest: number[], setting: Setting): Table[] {
    const shifted = { ...setting, parameters: [...setting.parameters], isShifted: true };
    const take = this.#command(74, setting);
    const afterwards = this.#run(rest, setting);
    if (this.hasRoom().length === 0) return [...take, ...afterwards];
    const [refusal, afterRefusal] = [say("I've too much to carry!\n"), this.#run(rest, shifted)];
    return JSON.stringify(afterwards) === JSON.stringify(afterRefusal)
      ? [...when(this.hasRoom(), take, [refusal]), ...afterwards]
      : when(this.hasRoom(), [...take, ...afterwards], [refusal, ...afterRefusal]);
  }

  #score(otherwise: Table[]): Table[] {
    const { treasuresNeeded: needed, items } = this.game;
    const stored = this.names.count("stored");
    if (needed <= 0) return [say(`I've stored {${stored}} treasures.\n`), ...otherwise];
    const most = items.filter(isTreasure).length;
    const ratings = Array.from({ length: most + 1 }, (_, count) => {
      return `{if ${stored} == ${count}}${Math.floor((100 * count) / needed)}{end}`;
    });
    return [
      say(`I've stored {${stored}} treasures. On a scale of 0 to 100, that rates ${ratings.join("")}.\n`),
      ...when([`${stored} == ${needed}`], this.end(this.wins.has("treasures") ? "win" : "lose", WELL_DONE), otherwise),
    ];
  }

  #command(command: number, setting: Setting): Table[] {
    const { action, parameters, noun, isShifted } = setting;
    const { names, game } = this;
    const next = () => parameters.shift() ?? 0;
    const message = messageOf(command);
    if (message !== undefined) {
      if (message >= game.messages.length) throw missing(action, "message", message);
      return [say(`${writeProse(game.messages[message])}\n`)];
    }
    /** With the wrong parameters a command can name an item that does not exist, and then does nothing here. */
    const about = (items: number[], steps: (...things: string[]) => Table[]): Table[] => {
      if (isShifted && items.some((item) => item >= game.items.length)) return [];
      return steps(...items.map((item) => this.#thing(item, action)));
    };
    const put = (item: number, place: string): Table[] => {
      if (place !== "nowhere") (place === "player" ? this.given : this.placed).add(item);
      return about([item], (thing) => [move(thing, place)]);
    };
    const copy = (items: number[], bothWays: boolean, step: (a: string, b: string) => Table): Table[] => {
      this.#links.push(items, ...(bothWays ? [items.toReversed()] : []));
      return about(items, (a, b) => (a === b ? [] : [step(a, b)]));
    };
    const add = (sign: "+" | "-", amount: number): Table[] => {
      if (sign === "+" && amount > 0) names.allowCounter(COUNTER_LIMIT);
      return [set(names.counter(), `${names.counter()} ${sign} ${amount}`)];
    };
    switch (command) {
      case 53:
        return put(next(), "here");
      case 54:
        return [move("player", names.room(next()))];
      case 55:
      case 59:
        return put(next(), "nowhere");
      case 56:
      case 57:
        return [set(names.flag(DARKNESS), command === 56)];
      case 58:
      case 60:
        return [set(names.flag(next()), command === 58)];
      case DIE:
        return [
          say("I am dead.\n"),
          set(names.flag(DARKNESS), false),
          move("player", names.room(game.rooms.length - 1)),
        ];
      case 62:
        return put(next(), names.place(next()));
      case 64:
      case 76:
        // The room is described anyway once the player has moved, or what is in sight has changed.
        return action.verb === 0 || action.commands.some((each) => each === 54 || each === DIE) ? [] : [run("look")];
      case 66:
        return [run("inventory")];
      case 67:
      case 68:
        return [set(names.flag(0), command === 67)];
      case 69:
        return [
          ...(game.lightTime < 0 ? [] : [set(LAMP_TURNS, game.lightTime)]),
          set(names.flag(LAMP_OUT), false),
          ...put(LAMP, "player"),
        ];
      case 71:
        return [say("SAVE keeps your place.\n")];
      case 72:
        return copy([next(), next()], true, (a, b) => tableOf({ swap: [a, b] }));
      case 74:
        return put(next(), "player");
      case 75:
        return copy([next(), next()], false, (a, b) => move(a, `${b}.place`));
      case 77:
        return add("-", 1);
      case 78:
        return [say(`{${names.counter()}} `)];
      case 79: {
        const value = next();
        names.allowCounter(value);
        return [set(names.counter(), value)];
      }
      case 80:
      case 87: {
        const [saved, spare] = [command === 80 ? "saved_room" : `saved_room_${next()}`, names.savedRoom("spare_room")];
        return [
          set(spare, names.savedRoom(saved)),
          set(saved, "here"),
          move("player", spare),
          set(spare, names.room(0)),
        ];
      }
      case 81: {
        const [counter, other, spare] = ["counter", `counter_${next()}`, "spare_counter"].map((id) =>
          names.counter(id),
        );
        return [set(spare, other), set(other, counter), set(counter, spare), set(spare, 0)];
      }
      case 82:
      case 83:
        return add(command === 82 ? "+" : "-", next());
      case 84:
        return [say(noun)];
      case 85:
        return [say(`${noun}\n`)];
      case 86:
        return [say("\n")];
      case 89:
        next();
        return [];
      default:
        return [];
    }
  }

  #thing(item: number, action: Action): string {
    if (item >= this.game.items.length) throw missing(action, "item", item);
    return this.names.things[item];
  }
}

export const run = (command: string): Table => new Table([["run", command]]);

function missing({ line, index }: Action, kind: string, number: number): ImportError {
  return new ImportError(`Line ${line}: action ${index} needs ${kind} ${number}, which the game does not have.`);
}
