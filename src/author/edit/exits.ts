/** Connections between rooms. The file may state one from either side, or from both. */

import { type Direction, OPPOSITE } from "../../story/directions.ts";
import type { Exit, Room } from "../../story/form.ts";
import { EXIT_KEYS } from "../../story/keys.ts";
import { freshId } from "./ids.ts";
import { type Edit, EditError, Manuscript, type Naming, ORDER } from "./manuscript.ts";
import { HIDING, tidied } from "./remove.ts";
import { declareThing, type ThingDetails } from "./things.ts";
import { directionsOf } from "./two-words.ts";
import { Table, tableOf } from "./yaml/data.ts";

export interface ExitDetails {
  to: string;
  /** There is no way back. */
  oneWay: boolean;
  /** The thing that stands in the way. */
  door: string | null;
  /** It is closed and unseen, from both sides, until an action turns on the flag that is made for it. */
  hidden: boolean;
}

const EXIT_ORDER = Object.keys(EXIT_KEYS);

export function connect(
  text: string,
  from: string,
  direction: Direction,
  to: string,
  details: Partial<Omit<ExitDetails, "to">> = {},
): Edit {
  const way = new Way(new Manuscript(text), from, direction);
  way.add(to, details.oneWay ?? false);
  return way.change(details);
}

export function changeExit(text: string, from: string, direction: Direction, details: Partial<ExitDetails>): Edit {
  const way = new Way(new Manuscript(text), from, direction);
  way.find();
  return way.change(details);
}

/** Removes an exit and its way back. */
export function disconnect(text: string, from: string, direction: Direction): Edit {
  const way = new Way(new Manuscript(text), from, direction);
  way.find();
  return way.remove();
}

/** Makes a door, and hangs it in an exit. */
export function addDoor(
  text: string,
  from: string,
  direction: Direction,
  name: string,
  details: Partial<ThingDetails> = {},
): Naming {
  const manuscript = new Manuscript(text);
  const way = new Way(manuscript, from, direction);
  way.find();
  const id = declareThing(manuscript, name, { lid: "closed", ...details });
  return { ...way.change({ door: id }), id };
}

export function exitOf(room: Room, direction: Direction): Exit | undefined {
  return room.exits.find((exit) => exit.direction === direction);
}

/** The room that an exit always leads to. */
export function destinationOf({ story }: Manuscript, exit: Exit | undefined): Room | undefined {
  return exit?.to?.op === "value" ? (story.entities[exit.to.value] as Room) : undefined;
}

/** One end of a connection. */
class Side {
  constructor(
    private readonly manuscript: Manuscript,
    readonly room: Room,
    readonly direction: Direction,
  ) {}

  get isWritten(): boolean {
    return this.#exits.get(this.direction) !== undefined;
  }

  has(key: string): boolean {
    return this.#exits.at(this.direction).get(key) !== undefined;
  }

  text(key: string): string | undefined {
    return this.#exits.at(this.direction).text(key);
  }

  /** An exit with nothing but `to` is written as the room's id alone. */
  set(key: string, value: string | undefined): void {
    const exits = this.manuscript.fieldsOf(this.room).open("exits", ORDER.rooms);
    const written = exits.get(this.direction);
    const fields = written instanceof Table ? written : tableOf({ to: written }, true);
    const changes = fields.text(key) !== value;
    fields.set(key, value, EXIT_ORDER);
    const isShort = fields.inline && fields.keys.join() === "to";
    if (changes) exits.set(this.direction, isShort ? fields.get("to") : fields);
  }

  delete(): void {
    if (!this.isWritten) return;
    const { when, effects } = exitOf(this.room, this.direction) as Exit;
    if (effects.length > 0 || (when.op !== "value" && !this.text("when")?.startsWith(HIDING))) {
      this.manuscript.notes.push(
        `The hand-written parts of the way ${this.direction} from “${this.room.name}” go too.`,
      );
    }
    this.#exits.delete(this.direction);
    this.manuscript.fieldsOf(this.room).prune("exits");
  }

  checkFree(advice: string): void {
    const exit = exitOf(this.room, this.direction);
    if (!exit) return;
    const there = destinationOf(this.manuscript, exit);
    const goal = there ? `, to “${there.name}”` : "";
    throw new EditError(`“${this.room.name}” already has a way ${this.direction}${goal}. ${advice}`);
  }

  get #exits(): Table {
    return this.manuscript.data.at("rooms").at(this.room.id).at("exits");
  }
}

class Way {
  readonly #out: Side;
  #there: Room | undefined;
  /** Undefined where there is no way back. */
  #back: Side | undefined;

  constructor(
    private readonly manuscript: Manuscript,
    from: string,
    direction: Direction,
  ) {
    this.#out = new Side(manuscript, manuscript.room(from), direction);
  }

  add(to: string, oneWay: boolean): void {
    const { direction } = this.#out;
    if (!directionsOf(this.manuscript.story).includes(direction)) {
      throw new EditError(`This story's two-word parser does not know the direction ${direction}. Choose another.`);
    }
    this.#out.checkFree("Choose another direction.");
    this.#leadTo(this.manuscript.room(to), oneWay);
  }

  find(): void {
    const { room, direction } = this.#out;
    const exit = exitOf(room, direction);
    if (!exit) throw new EditError(`“${room.name}” has no way ${direction}.`);
    this.#there = destinationOf(this.manuscript, exit);
    this.#back = this.#there && this.#wayBackFrom(this.#there);
  }

  change({ to, oneWay, door, hidden }: Partial<ExitDetails>): Edit {
    const there = to === undefined ? this.#there : this.manuscript.room(to);
    if (!there) throw new EditError("This exit leads to no one room, so it can only be changed in the file.");
    const wasOneWay = !this.#back;
    if (there !== this.#there || (oneWay ?? wasOneWay) !== wasOneWay) {
      this.#cutWayBack();
      this.#leadTo(there, oneWay ?? wasOneWay);
    }
    if (door !== undefined) this.#hang(door);
    if (hidden !== undefined) this.#hide(hidden, there);
    return this.#finish();
  }

  remove(): Edit {
    this.#out.delete();
    this.#back?.delete();
    return this.#finish();
  }

  #wayBackFrom(there: Room): Side | undefined {
    const direction = OPPOSITE[this.#out.direction];
    const leadsBack = destinationOf(this.manuscript, exitOf(there, direction)) === this.#out.room;
    return leadsBack ? new Side(this.manuscript, there, direction) : undefined;
  }

  #leadTo(there: Room, oneWay: boolean): void {
    const existing = this.#wayBackFrom(there);
    const back = new Side(this.manuscript, there, OPPOSITE[this.#out.direction]);
    if (!oneWay && !existing) back.checkFree("Choose another direction, or make this one-way.");
    this.#out.set("to", there.id);
    this.#out.set("one_way", oneWay ? "true" : undefined);
    if (existing && !oneWay) existing.set("one_way", undefined);
    [this.#there, this.#back] = [there, oneWay ? undefined : back];
    if (this.#out.text("when")?.startsWith(HIDING)) this.#hide(true, there);
  }

  #cutWayBack(): void {
    const door = this.#back?.text("door");
    if (door !== undefined) this.#out.set("door", door);
    this.#back?.delete();
  }

  #hang(door: string | null): void {
    const sides = this.#writtenSides();
    for (const side of sides) if (side === sides[0] || side.text("door")) side.set("door", door ?? undefined);
    const thing = door === null ? undefined : this.manuscript.entity(door);
    if (thing?.kind === "thing" && !thing.traits.door) this.manuscript.fieldsOf(thing).delete("in", "worn");
  }

  #hide(hidden: boolean, there: Room): void {
    const { manuscript } = this;
    const guarded = this.#writtenSides().filter((side) => side.text("when") !== undefined);
    const tests = guarded.map((side) => side.text("when") as string);
    const flags = manuscript.data.at("vars");
    if (tests.some((test) => flags.get(test) === undefined) || guarded.some((side) => side.has("else"))) {
      throw new EditError(
        "This exit or its way back has a hand-written condition, which can only be changed in the file.",
      );
    }
    if (!hidden) {
      for (const side of guarded) side.set("when", undefined);
      return;
    }
    const flag = tests[0] ?? freshId(manuscript, "variable", `${HIDING} to ${there.id}`);
    if (tests.length === 0) manuscript.data.open("vars", ORDER.story).set(flag, "false");
    this.#out.set("to", there.id);
    this.#back?.set("to", this.#out.room.id);
    for (const side of this.#writtenSides()) side.set("when", side.text("when") ?? flag);
  }

  #writtenSides(): Side[] {
    return [this.#out, this.#back].filter((side): side is Side => side?.isWritten ?? false);
  }

  #finish(): Edit {
    return tidied(this.manuscript.story, this.manuscript.finish());
  }
}
