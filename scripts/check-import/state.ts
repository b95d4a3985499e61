import { importGame } from "../../src/author/import/index.ts";
import type { Chooser } from "../../src/core/chance.ts";
import { StoryGame } from "../../src/engine/index.ts";
import { loadStory } from "../../src/story/load.ts";

/** What ScottFree holds, by the game's own numbers. A flag is a bit. */
export interface State {
  room: number;
  items: number[];
  flags: number;
  counter: number;
  counters: number[];
  savedRoom: number;
  savedRooms: number[];
  light: number;
}

const STORED = 16;

/** An imported game in play, seen as ScottFree would see it. */
export class Played {
  readonly game: StoryGame;
  readonly opening: string;
  readonly #roomNumbers: Map<string, number>;
  readonly #thingIds: string[];

  /** With a `roll`, a chance event happens whenever its percentage is above that, and never otherwise. */
  constructor(source: string, wins: string[], roll?: number) {
    const { text, roomIds, thingIds } = importGame(source, { title: "Outside", wins });
    this.game = new StoryGame(loadStory(text));
    this.#roomNumbers = new Map([...roomIds].map(([number, id]) => [id, number]));
    this.#thingIds = thingIds;
    // ScottFree describes the room in a window of its own.
    this.game.machine.narrator.describer.room = () => "";
    if (roll !== undefined) {
      const chooser: Chooser = { choose: ([percent]) => (roll < percent ? 0 : 1) };
      Object.defineProperty(this.game.machine, "chooser", { get: () => chooser, set() {} });
    }
    this.opening = this.#asOriginal(this.game.start(1));
  }

  command(line: string): string {
    return this.#asOriginal(this.game.command(line).text);
  }

  #asOriginal(text: string): string {
    const { machine } = this.game;
    const closing = ["end.won", "end.lost", "end.options"] as const;
    return comparable(closing.reduce((rest, key) => rest.replace(machine.message(key), ""), text));
  }

  /** A lamp that can never burn has no clock in the story, and stays at `lightTime`. */
  state(lightTime: number): State {
    const { story, machine } = this.game;
    const read = (key: string) => machine.world.values[story.variables.findIndex((each) => each.key === key)];
    const place = (key: string) => {
      const { id } = story.entities[read(key) ?? 0];
      return id === "player" ? -1 : (this.#roomNumbers.get(id) ?? 0);
    };
    const flag = (bit: number) => read(bit === 15 ? "darkness" : bit === 16 ? "lamp_out" : `flag_${bit}`) ?? 0;
    const numbered = (length: number, value: (index: number) => number) => Array.from({ length }, (_, at) => value(at));
    return {
      room: place("player@place"),
      items: this.#thingIds.map((id) => place(`${id}@place`)),
      flags: numbered(32, (bit) => flag(bit) * 2 ** bit).reduce((sum, bit) => sum + bit),
      counter: read("counter") ?? 0,
      counters: numbered(STORED, (index) => read(`counter_${index}`) ?? 0),
      savedRoom: place("saved_room"),
      savedRooms: numbered(STORED, (index) => place(`saved_room_${index}`)),
      light: read("lamp_turns") ?? lightTime,
    };
  }
}

/** ScottFree wraps its lines, and follows every number with a space. */
export function comparable(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/(?<=\d) \./g, ".")
    .trim();
}

export function differences(ours: Partial<State>, theirs: Partial<State>): string[] {
  return (Object.keys(theirs) as (keyof State)[])
    .filter((key) => `${ours[key]}` !== `${theirs[key]}`)
    .map((key) => `${key} is ${ours[key]}, not ${theirs[key]}`);
}
