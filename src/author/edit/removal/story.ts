/** Takes a room, thing, variable, secret or timer out of a story, with all that refers to it. */

import { fold } from "../../../core/fold.ts";
import { capitalise } from "../../../core/words.ts";
import { locate } from "../../../story/source/tree.ts";
import { EditError, type Manuscript } from "../manuscript.ts";
import { describePath, type Path, referencesTo } from "../uses.ts";
import { type Data, isBlank, itemsOf, Table } from "../yaml/data.ts";
import { BlockMender, holdsMention, mendEach } from "./blocks.ts";
import { type Absence, GONE, mendCondition, mendText, mentions } from "./expressions.ts";

export function takeOut(manuscript: Manuscript, id: string, waive: boolean): void {
  manuscript.requireOwn(id);
  const section = manuscript.sectionOf(id);
  const declaration = manuscript.data.at(section).get(id) as Data;
  const absence = absenceOf(manuscript, id, declaration);
  const place =
    declaration instanceof Table ? itemsOf(declaration.get("in") ?? declaration.get("place"))[0] : undefined;
  markReferences(manuscript, id);
  manuscript.data.at(section).delete(GONE);
  manuscript.data.prune(section);
  new StoryMender(manuscript, id, absence, waive, (place as string | undefined) ?? "nowhere").mend();
  if (holdsMention(manuscript.data)) {
    throw new EditError(`“${manuscript.nameOf(id)}” is used in a way that can only be mended in the file.`);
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
  const references = referencesTo(manuscript, id);
  manuscript.reread((scalar) => {
    const starts = references
      .filter(({ start }) => start >= scalar.start && start < scalar.end)
      .map(({ start }) => start);
    if (starts.length === 0) return scalar.text;
    return scalar.text.replace(/[\p{L}\p{M}\p{N}_]+/gu, (word, start: number) =>
      starts.includes(locate(manuscript.source, scalar, { start, end: start + word.length }).start) ? GONE : word,
    );
  });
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
      if (key === "intro" || key === "each_turn") {
        return mendEach(value, (block) => {
          const left = this.#blocks.block(block);
          this.#tell(path, left === undefined ? "is removed" : `no longer depends on “${this.#name}”`);
          return left;
        });
      }
      return this.#each(value as Table, path, (fields, owner) => this.#declaration(fields as Table, owner));
    });
  }

  #declaration(fields: Table, path: Path): Table {
    const [section] = path;
    if (section === "rooms" || section === "things")
      this.#each(fields, path, (value, at) => this.#field(fields, value, at));
    else this.#tell(path, `no longer depends on “${this.#name}”`);
    if (section === "vars") fields.set("place", "nowhere");
    if (section === "counts") {
      if (holdsMention(fields.get("in"))) fields.set("in", "nowhere");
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
        return this.#blocks.rules(value, path);
      case "state":
        return this.#each(value as Table, path, (variable) => this.#declaration(variable as Table, ["vars", owner]));
      case "key":
        this.#tell([section, owner], `loses its key${fields.isTrue("locked") ? ", and starts unlocked" : ""}`);
        fields.set("locked", "false");
        return undefined;
      case "in": {
        const rooms = Array.isArray(value) ? mendEach(value, () => undefined) : undefined;
        const moved =
          this.heir === "nowhere" ? "is nowhere until you put it somewhere" : `moves to where “${this.#name}” was`;
        this.#tell([section, owner], rooms ? "stays in its other rooms" : moved);
        return rooms ?? (this.manuscript.thing(owner).traits.door ? undefined : this.heir);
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

  #texts(data: Data, path: Path): Data | undefined {
    if (data instanceof Table) return this.#each(data, path, (value, at) => this.#texts(value, at));
    this.#tell(path, `no longer depends on “${this.#name}”`);
    return mendText(data as string, this.absence);
  }

  /** Mends the values that mention what is gone. Undefined if none is left. */
  #each(table: Table, path: Path, mend: (value: Data, path: Path) => Data | undefined): Table | undefined {
    for (const [key, value] of [...table.entries]) {
      if (holdsMention(value)) table.set(key, mend(value, [...path, fold(key)]));
    }
    return table.size > 0 ? table : undefined;
  }

  #tell(path: Path, outcome: string): void {
    const named = path.map((step) => (mentions(step) ? step.replaceAll(GONE, this.id) : step));
    this.manuscript.notes.push(`${capitalise(describePath(this.manuscript, named))} ${outcome}.`);
  }
}
