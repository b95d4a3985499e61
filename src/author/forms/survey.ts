import { fold } from "../../core/fold.ts";
import { type Direction, OPPOSITE } from "../../story/directions.ts";
import type { Variable } from "../../story/form.ts";
import { EditError, Manuscript, type Section, type Source } from "../edit/manuscript.ts";
import { type ExitOutline, type Outline, outlineOf, type RoomOutline, type ThingOutline } from "../edit/outline.ts";
import { type Slot, slotsOf } from "../edit/rules.ts";
import type { Path } from "../edit/uses.ts";
import { type Data, Table } from "../edit/yaml/data.ts";
import { MAKERS } from "./makers.ts";
import type { Option } from "./model.ts";

export interface Way extends ExitOutline {
  from: RoomOutline;
}

/** One version of a story, as its forms read it and speak of it. Nothing changes it. */
export class Survey {
  readonly manuscript: Manuscript;
  readonly outline: Outline;
  readonly makers = MAKERS;
  readonly #kept = new Map<string, unknown>();

  constructor(readonly source: Source) {
    this.manuscript = new Manuscript(source);
    this.outline = outlineOf(this.manuscript);
  }

  /** Works something out once, since every row of every rule asks for the same lists. */
  once<Answer>(name: string, work: () => Answer): Answer {
    if (!this.#kept.has(name)) this.#kept.set(name, work());
    return this.#kept.get(name) as Answer;
  }

  get slots(): Slot[] {
    return this.once("slots", () => slotsOf(this.manuscript));
  }

  get ways(): Way[] {
    return this.once("ways", () => this.outline.rooms.flatMap((from) => from.exits.map((exit) => ({ ...exit, from }))));
  }

  /** Each way once, from whichever end comes first. */
  get connections(): Way[] {
    const seen = new Set<string>();
    return this.ways.filter(({ from, direction, to, oneWay }) => {
      seen.add(`${from.id} ${direction}`);
      return to !== null && (oneWay || !seen.has(`${to} ${OPPOSITE[direction]}`));
    });
  }

  /** What a rule can test or set, each under the name that it has there: `tide`, `gate.locked`. */
  get variables(): Variable[] {
    return this.once("variables", () => this.outline.story.variables.filter(({ key }) => !/@|^here$/.test(key)));
  }

  /** What is written at a path, which must be there. */
  at(path: Path): Data {
    const holder = path.slice(0, -1).reduce((table, key) => table.at(key), this.manuscript.data);
    const data = holder.get(path.at(-1) as string);
    if (data === undefined)
      throw new EditError(`“${this.name(path.at(-1) as string)}” has been removed in the meantime.`);
    return data;
  }

  fieldsAt(path: Path): Table {
    const data = this.at(path);
    return data instanceof Table ? data : new Table();
  }

  all(section: Section): Option[] {
    const { entries } = this.manuscript.data.at(section);
    return this.once(section, () => entries.map(([id]) => ({ value: id, label: this.name(id) })));
  }

  thing(id: string): ThingOutline | undefined {
    return this.once("things by id", () => new Map(this.outline.things.map((each) => [fold(each.id), each]))).get(
      fold(id),
    );
  }

  way(from: string, direction: Direction): Way {
    const way = this.ways.find((each) => each.from.id === from && each.direction === direction);
    if (!way) throw new EditError("That way has been changed or removed in the meantime.");
    return way;
  }

  name(id: string): string {
    return this.thing(id)?.name ?? this.manuscript.nameOf(id);
  }

  /** As in a sentence: "the brass key", "Granny", "Cellar". */
  the(id: string): string {
    if (id === "player" || id === "self") return id === "self" ? "it" : "the player";
    return this.thing(id)?.the ?? this.name(id);
  }

  is(id: string): string {
    return `${this.the(id)} ${this.thing(id)?.traits.plural ? "are" : "is"}`;
  }

  /** Such as "in Cellar", "on the shelf" or "with Granny". */
  placeWords(id: string): string {
    if (id === "nowhere" || id === "here") return id;
    const traits = this.thing(id)?.traits;
    return `${id === "player" || traits?.person ? "with" : traits?.supporter ? "on" : "in"} ${this.the(id)}`;
  }

  wayWords({ from, direction }: Way): string {
    return `the way ${direction} from ${from.name}`;
  }
}
