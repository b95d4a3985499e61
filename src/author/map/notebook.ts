import { evaluate } from "../../engine/machine/evaluate.ts";
import type { Machine, TurnResult } from "../../engine/machine/machine.ts";
import { NO_SCOPE } from "../../engine/machine/scope.ts";
import { inWords } from "../../engine/phrase.ts";
import { type Direction, isDirection, OPPOSITE } from "../../story/directions.ts";
import { placesOfKind, roomAt, thingAt, walksByExits } from "../../story/entities.ts";
import { type Command, type Exit, PLAYER, type Place } from "../../story/form.ts";
import { type MapLink, type StoryMap, wordsOf } from "./model.ts";
import { isAlways } from "./moves.ts";

/** A room as the player last saw it. */
interface Sketch {
  heading: string;
  exits: { direction: Direction; to: Place; door: Place | null }[];
}

interface Passage {
  from: Place;
  to: Place;
  direction: Direction | null;
  action?: string;
}

/** What a player who kept notes would know. Nothing goes in that the game did not show. */
export class Notebook {
  /** In the order of discovery. A room that was never seen lit has no sketch. */
  readonly #rooms = new Map<Place, Sketch | null>();
  readonly #passages = new Map<string, Passage>();
  /** Where each thing was last seen. */
  readonly #things = new Map<Place, Place>();

  constructor(private readonly machine: Machine) {}

  /** For a journey that is lost: the visited rooms, with only what anyone who entered them must have seen. */
  static guessedFrom(machine: Machine): Notebook {
    const { story, world } = machine;
    const notebook = new Notebook(machine);
    const visited = placesOfKind(story, "room").filter((place) => world.values[roomAt(story, place).visited]);
    for (const place of visited) {
      const { dark, exits } = roomAt(story, place);
      const plain = exits.filter(({ to, when }) => to?.op === "value" && isAlways(when));
      const isLit = dark.op === "value" && dark.value === 0;
      notebook.#rooms.set(place, isLit ? notebook.machine.unnoticed(() => notebook.#sketch(place, plain)) : null);
    }
    notebook.lookAround();
    for (const [from, sketch] of notebook.#rooms) {
      for (const { direction, to } of sketch?.exits ?? []) {
        if (notebook.#rooms.has(to)) notebook.#notePassage({ from, to, direction });
      }
    }
    return notebook;
  }

  noteTurn(from: Place, { words }: Command, { succeeded }: TurnResult): void {
    const to = this.machine.world.here;
    const walked = words[0] === "go" && isDirection(words[1] ?? "") ? (words[1] as Direction) : undefined;
    // GO OUT also succeeds in leaving a seat, which is no passage.
    const isLoop = succeeded && roomAt(this.machine.story, from).exits.some(({ direction }) => direction === walked);
    if (to !== from || isLoop) {
      // ENTER DOOR, CLIMB TREE or an OUT that runs GO DOWN may be another way to take an exit.
      const exits = this.#rooms.get(from)?.exits ?? [];
      const taken = exits.find((exit) => exit.direction === walked) ?? exits.find((exit) => exit.to === to);
      const direction = taken?.direction ?? walked ?? null;
      this.#notePassage({ from, to, direction, action: direction ? undefined : this.#wording(words) });
    }
    this.lookAround();
  }

  lookAround(): void {
    const { world } = this.machine;
    const { here } = world;
    const sight = world.inSight();
    for (const thing of sight) if (world.has(thing)) this.#things.set(thing, PLAYER);
    if (world.isDark()) {
      this.#rooms.set(here, this.#rooms.get(here) ?? null);
      return;
    }
    for (const [thing, place] of this.#things) if (place === here) this.#things.delete(thing);
    this.machine.unnoticed(() => {
      this.#rooms.set(here, this.#sketch(here, walksByExits(this.machine.story) ? this.machine.exits() : []));
      for (const thing of sight) if (!world.has(thing) && this.#isListed(thing)) this.#things.set(thing, here);
    });
  }

  map(): StoryMap {
    const { story, world } = this.machine;
    const items = new Map([...this.#rooms.keys()].map((place): [Place, string[]] => [place, []]));
    for (const [thing, place] of this.#things) items.get(place)?.push(this.#name(thing));
    return this.machine.unnoticed(() => ({
      title: story.title,
      language: story.language,
      rooms: [...this.#rooms].map(([place, sketch]) => ({
        id: this.#id(place),
        name: sketch?.heading ?? this.machine.message("room.dark_heading"),
        dark: sketch === null,
        items: items.get(place) ?? [],
      })),
      links: this.#links(),
      here: this.#id(world.here),
      words: wordsOf(this.machine),
    }));
  }

  #links(): MapLink[] {
    const links: MapLink[] = [];
    const known = new Set<string>();
    const exitOf = (room: Place, way: Direction) => this.#rooms.get(room)?.exits.find((exit) => exit.direction === way);
    const doorOf = (exit?: { door: Place | null }) =>
      exit?.door ? { name: this.#name(exit.door), locked: false } : undefined;

    for (const { from, to, direction, action } of this.#passages.values()) {
      const link: MapLink = { from: this.#id(from), to: this.#id(to), direction, action, back: "no" };
      if (direction) {
        if (known.has(`${from} ${direction} ${to}`)) continue;
        const reverse = OPPOSITE[direction];
        const wayBack = exitOf(to, reverse)?.to === from ? exitOf(to, reverse) : undefined;
        if (from !== to && (wayBack || this.#passages.has(`${to} ${reverse} ${from}`))) {
          link.back = "yes";
          known.add(`${to} ${reverse} ${from}`).add(`${to} ${reverse}`);
        } else if (!this.#rooms.get(to)) link.back = "unknown";
        link.door = doorOf(exitOf(from, direction) ?? wayBack);
        known.add(`${from} ${direction}`);
      }
      links.push(link);
    }
    for (const [from, sketch] of this.#rooms) {
      for (const exit of sketch?.exits ?? []) {
        if (known.has(`${from} ${exit.direction}`)) continue;
        links.push({ from: this.#id(from), to: null, direction: exit.direction, back: "unknown", door: doorOf(exit) });
      }
    }
    return links;
  }

  #notePassage(passage: Passage): void {
    const key = `${passage.from} ${passage.direction} ${passage.to}`;
    if (!this.#passages.has(key)) this.#passages.set(key, passage);
  }

  #sketch(place: Place, exits: Exit[]): Sketch {
    const { story, world, narrator } = this.machine;
    const { heading, name } = roomAt(story, place);
    return {
      heading: narrator.prose.text(heading, NO_SCOPE).replace(/(?<!\.)\.$/, "") || narrator.prose.cased(name),
      exits: exits.map(({ direction, to, door }) => ({
        direction,
        to: to ? evaluate(world, to, NO_SCOPE) : place,
        door: door !== null && world.isIn(door, place) ? door : null,
      })),
    };
  }

  /** Whether LOOK names it. An author can hide a thing with a listing that says nothing. */
  #isListed(thing: Place): boolean {
    const { listing, traits } = thingAt(this.machine.story, thing);
    if (traits.scenery || traits.door) return false;
    return listing === null || this.machine.narrator.prose.text(listing, NO_SCOPE) !== "";
  }

  /** The command, with things by their names, since an id may say more than the player knows. */
  #wording(words: readonly string[]): string {
    return this.machine.narrator.prose.cased(inWords(this.machine, words));
  }

  #id(room: Place): string {
    return roomAt(this.machine.story, room).id;
  }

  #name(thing: Place): string {
    return this.machine.narrator.prose.cased(thingAt(this.machine.story, thing).name);
  }
}
