/** The story's ids for a game's numbers. Variables, counts and missing rooms come to be as they are asked for. */

import { fold } from "../../core/fold.ts";
import { KEYWORDS } from "../edit/ids.ts";
import { type Data, tableOf } from "../edit/yaml/data.ts";
import { CARRIED, DARKNESS, type Database, LAMP_OUT, OUT_OF_PLAY } from "./database.ts";

const OWN_IDS =
  /^(?:noun|words|carried|stored|darkness|stumbling|game_over|lamp_(?:out|turns)|(?:flag|(?:spare_)?counter|(?:saved|spare)_room)(?:_\d+)?)$/;
/** Up to any aside or second sentence. */
const PHRASE = /[\p{L}\p{N}][^(.!?:;"]*/u;
const LEAD_IN = /^(?:(?:i'?m|i am|you'?re|you are) )?(?:(?:in|on|at|inside) )?(?:(?:the|an?) )?/i;
const SMALL_WORD = /^(?:a|an|the|of|in|on|at|to|with|and|by|into|from|is|says|here|where|which|that)$/;
const MOST_WORDS = 4;
const LONGEST_ID = 40;

/** The original's counter has no limit, and the prover needs one. */
export const COUNTER_LIMIT = 32_767;

export class Names {
  readonly things: string[];
  readonly rooms = new Map<number, string>();
  /** By id, the names of the rooms and things whose ids had to be cut short. */
  readonly inFull = new Map<string, string>();
  readonly counts = new Set<"carried" | "stored">();
  readonly #variables = new Map<string, "flag" | "counter" | "room">();
  readonly #taken = new Set<string>(KEYWORDS);
  #highestCount = 0;

  constructor(private readonly game: Database) {
    for (let index = 1; index < game.rooms.length; index++) this.room(index);
    this.things = game.items.map(({ text }, index) => this.#fresh(text, `thing_${index}`));
  }

  room(index: number): string {
    if (!this.rooms.has(index)) this.rooms.set(index, this.#fresh(this.game.rooms[index]?.text ?? "", `room_${index}`));
    return this.rooms.get(index) as string;
  }

  /** Where an item can be. */
  place(number: number): string {
    const place = number & CARRIED;
    return place === OUT_OF_PLAY ? "nowhere" : place === CARRIED ? "player" : this.room(place);
  }

  flag(flag: number | "game_over" | "stumbling"): string {
    const id = flag === DARKNESS ? "darkness" : flag === LAMP_OUT ? "lamp_out" : flag;
    return this.#variable(typeof id === "number" ? `flag_${id}` : id, "flag");
  }

  counter(id = "counter"): string {
    return this.#variable(id, "counter");
  }

  savedRoom(id: string): string {
    return this.#variable(id, "room");
  }

  count(id: "carried" | "stored"): string {
    this.counts.add(id);
    return id;
  }

  has(variable: string): boolean {
    return this.#variables.has(variable);
  }

  allowCounter(value: number): void {
    this.#highestCount = Math.max(this.#highestCount, value);
  }

  declarations(): [string, Data][] {
    const declare = {
      flag: () => "false",
      counter: () => tableOf({ start: "0", min: "-1", max: `${this.#highestCount}` }, true),
      room: () => tableOf({ place: this.room(0) }, true),
    };
    return [...this.#variables]
      .sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }))
      .map(([id, kind]) => [id, declare[kind]()]);
  }

  #variable(id: string, kind: "flag" | "counter" | "room"): string {
    this.#variables.set(id, kind);
    return id;
  }

  /** An id from the first few words of a text. */
  #fresh(text: string, fallback: string): string {
    const [phrase = ""] = fold(text).match(PHRASE) ?? [];
    const plain = (phrase.replaceAll("'", "").match(/[\p{L}\p{N}]+/gu) ?? []).join(" ");
    const words = plain.replace(LEAD_IN, "").split(" ").slice(0, MOST_WORDS);
    while (words.length > 1 && SMALL_WORD.test(words.at(-1) as string)) words.pop();
    const spelt = [...words.join("_")].slice(0, LONGEST_ID).join("");
    const stem = /^\d*$/.test(spelt) ? fallback : OWN_IDS.test(spelt) ? `the_${spelt}` : spelt;
    let id = stem;
    for (let count = 2; this.#taken.has(id); count++) id = `${stem}_${count}`;
    this.#taken.add(id);
    if (id === stem && plain.replace(LEAD_IN, "").split(" ").length > MOST_WORDS) this.inFull.set(id, nameIn(text));
    return id;
  }
}

function nameIn(text: string): string {
  const [phrase = ""] = text.match(PHRASE) ?? [];
  return phrase
    .replace(/\s+/g, " ")
    .replace(LEAD_IN, "")
    .replace(/[^\p{L}\p{N}]+$/u, "");
}
