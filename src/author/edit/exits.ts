/** Connections between rooms. The file may state one from either side, or from both. */

import { fold } from "../../core/fold.ts";
import { type Direction, OPPOSITE } from "../../story/directions.ts";
import type { Exit, Room } from "../../story/form.ts";
import { EXIT_KEYS } from "../../story/keys.ts";
import { declare } from "./declare.ts";
import { freshId } from "./ids.ts";
import { type Edit, EditError, edit, Manuscript, type Naming, ORDER, type Source } from "./manuscript.ts";
import { HIDING, tidied } from "./remove.ts";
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

export const EXIT_ORDER = Object.keys(EXIT_KEYS);

export function connect(
  source: Source,
  from: string,
  direction: Direction,
  to: string,
  details: Partial<Omit<ExitDetails, "to">> = {},
): Edit {
  const way = new Way(new Manuscript(source), from, direction);
  way.add(to, details.oneWay ?? false);
  return way.change(details);
}

function wayAt(manuscript: Manuscript, from: string, direction: Direction): Way {
  const way = new Way(manuscript, from, direction);
  way.find();
  return way;
}

export function changeExit(source: Source, from: string, direction: Direction, details: Partial<ExitDetails>): Edit {
  return wayAt(new Manuscript(source), from, direction).change(details);
}

/** Gives an exit another direction, and its way back the opposite. */
export function turnExit(source: Source, from: string, direction: Direction, wanted: Direction): Edit {
  return wayAt(new Manuscript(source), from, direction).turn(wanted);
}

/** Makes an exit, new or old, lead to a place variable, or without one only answer. */
export function loosenExit(
  source: Source,
  from: string,
  direction: Direction,
  variable?: string,
  door?: string | null,
): Edit {
  const manuscript = new Manuscript(source);
  const way = new Way(manuscript, from, direction);
  if (exitOf(manuscript.room(from), direction)) way.find();
  return way.loosen(variable, door);
}

/** Changes the keys that belong to this side alone, such as its condition. */
export function reviseExit(
  source: Source,
  from: string,
  direction: Direction,
  change: (fields: Table, manuscript: Manuscript) => void,
): Edit {
  return edit(source, (manuscript) =>
    wayAt(manuscript, from, direction).revise((fields) => change(fields, manuscript)),
  );
}

/** Removes an exit and its way back. */
export function disconnect(source: Source, from: string, direction: Direction): Edit {
  return wayAt(new Manuscript(source), from, direction).remove();
}

/** Makes a door, and hangs it in an exit. */
export function addDoor(source: Source, from: string, direction: Direction, name: string): Naming {
  const manuscript = new Manuscript(source);
  const id = declare(manuscript, "things", name);
  return { ...wayAt(manuscript, from, direction).change({ door: id }), id };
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
        `The conditions and steps of the way ${this.direction} from “${this.room.name}” go too.`,
      );
    }
    this.#exits.delete(this.direction);
    this.manuscript.fieldsOf(this.room).prune("exits");
  }

  /** Takes over all that is written for another side. */
  takeOver(other: Side): void {
    const exits = other.#exits;
    exits.entries = exits.entries.map((entry) =>
      fold(entry[0]) === other.direction ? [this.direction, entry[1]] : entry,
    );
  }

  /** For changing. An implied side is written out first. */
  revise(to: Room | undefined, change: (fields: Table) => void): void {
    const exits = this.manuscript.fieldsOf(this.room).open("exits", ORDER.rooms);
    const written = exits.get(this.direction) ?? to?.id;
    const fields = written instanceof Table ? written : tableOf({ to: written });
    change(fields);
    exits.set(this.direction, fields.keys.join() === "to" ? fields.get("to") : fields);
  }

  checkFree(advice: string): void {
    if (!directionsOf(this.manuscript.story).includes(this.direction)) {
      throw new EditError(`This story's two-word parser does not know the direction ${this.direction}. ${advice}`);
    }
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
    if (!there) throw new EditError("This way leads to no one room, so it has no way back and can't be hidden.");
    const wasOneWay = !this.#back;
    if (there !== this.#there || (oneWay ?? wasOneWay) !== wasOneWay) {
      this.#cutWayBack();
      this.#leadTo(there, oneWay ?? wasOneWay);
    }
    if (door !== undefined) this.#hang(door);
    if (hidden !== undefined) this.#hide(hidden, there);
    return this.#finish();
  }

  turn(direction: Direction): Edit {
    const sides: [Side | undefined, Direction][] = [
      [this.#out, direction],
      [this.#back, OPPOSITE[direction]],
    ];
    for (const [old, way] of sides) {
      const side = old && new Side(this.manuscript, old.room, way);
      side?.checkFree("Choose another direction.");
      side?.takeOver(old as Side);
    }
    return this.#finish();
  }

  /** To a place variable, or with none nowhere, so that it only answers. */
  loosen(variable: string | undefined, door: string | null | undefined): Edit {
    this.#cutWayBack();
    this.#out.revise(this.#there, (fields) => {
      fields.delete("one_way", ...(variable ? [] : ["door"]));
      fields.set("to", variable, EXIT_ORDER);
      if (fields.size === 0) fields.set("say", "You can't go that way.");
    });
    this.#back = undefined;
    if (variable && door !== undefined) this.#hang(door);
    return this.#finish();
  }

  revise(change: (fields: Table) => void): void {
    this.#out.revise(this.#there, change);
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
      throw new EditError("This way or its way back has a condition of its own. Remove that first.");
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
