/** Takes anything that has an id out of a story, with all that refers to it. */

import { fold } from "../../../core/fold.ts";
import { capitalise } from "../../../core/words.ts";
import { locate } from "../../../story/source/tree.ts";
import { capturesIn } from "../ids.ts";
import { EditError, type Manuscript } from "../manuscript.ts";
import { describePath, type Path, referencesTo } from "../uses.ts";
import { type Data, isBlank, itemsOf, Table } from "../yaml/data.ts";
import { BlockMender, holdsMention, mendEach } from "./blocks.ts";
import { type Absence, GONE, mendCondition, mendText, mentions } from "./expressions.ts";

export function takeOut(manuscript: Manuscript, id: string, waive: boolean): void {
  const section = manuscript.sectionOf(id);
  const declaration = manuscript.data.at(section).get(id) as Data;
  const absence = absenceOf(manuscript, id, declaration);
  const place =
    declaration instanceof Table ? itemsOf(declaration.get("in") ?? declaration.get("place"))[0] : undefined;
  markReferences(manuscript, id);
  manuscript.data.at(section).delete(GONE);
  manuscript.data.prune(section);
  new StoryMender(manuscript, id, absence, waive, (place as string | undefined) ?? "nowhere").mend();
  if (section === "liquids" && manuscript.data.get(section) === undefined) dropVessels(manuscript);
  if (holdsMention(manuscript.data)) {
    throw new EditError(`“${manuscript.nameOf(id)}” is used in a way that can only be mended in the file.`);
  }
}

/** A story with no liquid can have no vessel. */
function dropVessels({ data }: Manuscript): void {
  for (const [, fields] of ["things", "kinds"].flatMap((section) => data.at(section).entries)) {
    if (fields instanceof Table) fields.delete("vessel");
  }
}

function absenceOf(manuscript: Manuscript, id: string, declaration: Data): Absence {
  const entity = manuscript.entity(id);
  const fields = declaration instanceof Table ? declaration : new Table([["start", declaration]]);
  const value = entity?.name ?? fields.text("start") ?? fields.text("value") ?? fields.text("turns") ?? "";
  const { a = value, the = value } = entity?.kind === "thing" ? entity : {};
  const isOwnWord = (word: string) => manuscript.ids.some((each) => fold(each) === word);
  return { shown: { value, a, the }, isOn: !entity && fields.isTrue("start"), isOwnWord };
}

function markReferences(manuscript: Manuscript, id: string): void {
  const references = new Map(manuscript.sheets.map((sheet) => [sheet, referencesTo(manuscript, sheet, id)]));
  const withoutLostState = stateMarker(manuscript, id);
  manuscript.reread((scalar, sheet) => {
    const starts = (references.get(sheet) ?? [])
      .filter(({ start }) => start >= scalar.start && start < scalar.end)
      .map(({ start }) => start);
    if (starts.length === 0) return withoutLostState(scalar.text);
    const marked = scalar.text.replace(/[\p{L}\p{M}\p{N}_]+/gu, (word, start: number) =>
      starts.includes(locate(sheet.source, scalar, { start, end: start + word.length }).start) ? GONE : word,
    );
    return withoutLostState(marked);
  });
}

/** Where `x` may be any thing, `x.lit` still refers to the only thing that has a variable called `lit`. */
function stateMarker({ story, source, data }: Manuscript, id: string): (text: string) => string {
  const things = story.entities.filter((each) => each.kind === "thing");
  const stateOf = (isGone: boolean) =>
    things.flatMap((thing) =>
      (fold(thing.id) === fold(id)) === isGone ? thing.state.map(({ name }) => fold(name)) : [],
    );
  const kept = new Set(stateOf(false));
  const lost = new Set(stateOf(true).filter((name) => !kept.has(name)));
  const standIns = new Set([...capturesIn(source), ...data.at("vars").keys].map(fold));
  return (text) =>
    text.replace(/([\p{L}\p{M}\p{N}_]+)\.([\p{L}\p{M}\p{N}_]+)/gu, (whole, owner: string, name: string) =>
      standIns.has(fold(owner)) && lost.has(fold(name)) ? `${GONE}.${name}` : whole,
    );
}

class StoryMender {
  readonly #blocks: BlockMender;
  readonly #name: string;

  constructor(
    private readonly manuscript: Manuscript,
    private readonly id: string,
    private readonly absence: Absence,
    waive: boolean,
    /** Where whatever was in it goes. */
    private readonly heir: string,
  ) {
    this.#name = manuscript.nameOf(id);
    this.#blocks = new BlockMender(absence, waive, (path, outcome) => this.#tell(path, outcome), this.#name);
  }

  mend(): void {
    this.#each(this.manuscript.data, [], (value, path) => {
      const [key] = path;
      if (key === "start") return undefined;
      if (key === "words") {
        this.#tell(path, "is removed");
        (value as Table).delete(GONE);
        return isBlank(value) ? undefined : value;
      }
      if (key === "rules") return this.#blocks.rules(value, path);
      if (key === "messages") return this.#texts(value, path);
      if (key === "intro" || key === "each_turn") return this.#blockList(value, path);
      return this.#each(value as Table, path, (fields, owner) =>
        fields instanceof Table ? this.#declaration(fields, owner) : this.#list(fields, owner),
      );
    });
  }

  #declaration(fields: Table, path: Path): Table {
    const [section] = path;
    if (["rooms", "things", "kinds", "regions", "scenes", "liquids"].includes(section))
      this.#each(fields, path, (value, at) => this.#field(fields, value, at));
    else this.#tell(path, `no longer depends on “${this.#name}”`);
    if (section === "vars") fields.set("place", "nowhere");
    if (section === "counts") {
      for (const key of ["in", "within"]) if (holdsMention(fields.get(key))) fields.set(key, "nowhere");
      if (holdsMention(fields.get("of"))) fields.set("of", mendEach(fields.get("of") as Data, () => undefined) ?? []);
    }
    if (section === "timers") this.#blocks.guarded(fields);
    if (section === "secrets") {
      const left = mendCondition(fields.text("known") as string, this.absence);
      fields.set("known", typeof left === "boolean" ? undefined : left);
    }
    return fields;
  }

  #field(fields: Table, value: Data, path: Path): Data | undefined {
    const [section, owner, key] = path;
    switch (key) {
      case "exits":
        return this.#each(value as Table, path, (exit, at) => this.#blocks.exit(exit, at));
      case "rules":
      case "orders":
        return this.#blocks.rules(value, path);
      case "start":
      case "end":
      case "each_turn":
        return this.#blockList(value, path);
      case "topics":
        return this.#each(value as Table, path, (topic, at) => this.#topic(topic, at));
      case "vessel":
        this.#tell([section, owner], `goes on without “${this.#name}”`);
        return "true";
      case "kind":
      case "source_of":
        this.#tell([section, owner], `goes on without “${this.#name}”`);
        return undefined;
      case "rooms":
      case "only_by":
      case "wanders":
        return this.#list(value, path);
      case "vehicle": {
        const rooms = this.#list(value, path);
        if (rooms === undefined) fields.delete("needs");
        return rooms;
      }
      case "route":
        this.#tell(path, "is removed");
        if (fields.get("in") === undefined)
          fields.set(
            "in",
            itemsOf(value).find((room) => !holdsMention(room)),
          );
        return undefined;
      case "part_of":
      case "under":
      case "behind":
        this.#tell([section, owner], this.#moved);
        fields.set("in", this.heir);
        return undefined;
      case "begins":
      case "ends":
      case "needs":
      case "follows":
      case "obeys":
        this.#tell(path, `no longer depends on “${this.#name}”`);
        return String(mendCondition(value as string, this.absence));
      case "state":
        return this.#each(value as Table, path, (variable) => this.#declaration(variable as Table, ["vars", owner]));
      case "key":
        this.#tell([section, owner], `loses its key${fields.isTrue("locked") ? ", and starts unlocked" : ""}`);
        fields.set("locked", "false");
        return undefined;
      case "in": {
        const rooms = Array.isArray(value) ? mendEach(value, () => undefined) : undefined;
        const thing = this.manuscript.entity(owner);
        this.#tell([section, owner], rooms ? "stays in its other rooms" : this.#moved);
        fields.delete("concealed");
        return rooms ?? (thing?.kind === "thing" && thing.traits.door ? undefined : this.heir);
      }
      case "dark":
      case "light": {
        const left = mendCondition(value as string, this.absence);
        this.#tell(path, `no longer depends on “${this.#name}”`);
        return left === false ? undefined : String(left);
      }
      default:
        return this.#texts(value, path);
    }
  }

  get #moved(): string {
    return this.heir === "nowhere" ? "is nowhere until you put it somewhere" : `moves to where “${this.#name}” was`;
  }

  #list(ids: Data, path: Path): Data | undefined {
    const left = mendEach(ids, () => undefined);
    this.#tell(path, left === undefined ? "is removed" : `goes on without “${this.#name}”`);
    return left;
  }

  #blockList(blocks: Data, path: Path): Data | undefined {
    return mendEach(blocks, (block) => {
      const left = this.#blocks.block(block);
      this.#tell(path, left === undefined ? "is removed" : `no longer depends on “${this.#name}”`);
      return left;
    });
  }

  /** A topic that can never come up again stays, since others may unlock it. */
  #topic(topic: Data, path: Path): Data {
    this.#tell(path, `no longer depends on “${this.#name}”`);
    if (!(topic instanceof Table)) return this.#blocks.block(topic) ?? new Table([["when", "false"]], true);
    if (!this.#blocks.guarded(topic, true)) topic.set("when", "false");
    return topic;
  }

  #texts(data: Data, path: Path): Data | undefined {
    if (data instanceof Table) return this.#each(data, path, (value, at) => this.#texts(value, at));
    this.#tell(path, `no longer depends on “${this.#name}”`);
    return mendText(data as string, this.absence);
  }

  /** Mends the values that mention what is gone. Undefined if none is left. */
  #each(table: Table, path: Path, mend: (value: Data, path: Path) => Data | undefined): Table | undefined {
    for (const [key, value] of [...table.entries]) {
      // Mending one key may have removed another.
      if (holdsMention(value) && table.get(key) !== undefined) table.set(key, mend(value, [...path, fold(key)]));
    }
    return table.size > 0 ? table : undefined;
  }

  #tell(path: Path, outcome: string): void {
    const named = path.map((step) => (mentions(step) ? step.replaceAll(GONE, this.id) : step));
    this.manuscript.notes.push(`${capitalise(describePath(this.manuscript, named))} ${outcome}.`);
  }
}
