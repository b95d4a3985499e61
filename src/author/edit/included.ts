import { fold } from "../../core/fold.ts";
import type { PartTexts } from "../../story/diagnostics.ts";
import { Report } from "../../story/source/report.ts";
import type { Entry } from "../../story/source/tree.ts";
import { readTree } from "../../story/source/yaml.ts";
import { type Data, Origins, says, type Table } from "./yaml/data.ts";

interface Declaration extends Entry {
  file: string;
  section: string;
}

/** What a story's included files declare. An edit sees it among the main file's data, but may not change it. */
export class Included {
  readonly #declarations: Declaration[];
  /** What the main file had under each section before the loan. */
  readonly #own = new Map<string, Data | undefined>();

  constructor(parts: PartTexts, sections: readonly string[]) {
    this.#declarations = Object.entries(parts).flatMap(([file, text]) => {
      const tree = readTree(new Report(text));
      return (tree.kind === "table" ? tree.entries : []).flatMap(({ key, value }) => {
        const section = fold(key.text);
        const entries = sections.includes(section) && value.kind === "table" ? value.entries : [];
        return entries.map((entry) => ({ ...entry, file, section }));
      });
    });
  }

  fileOf(id: string): string | undefined {
    return this.#declarations.find(({ key }) => fold(key.text) === fold(id))?.file;
  }

  lendTo(data: Table, order: readonly string[]): void {
    this.#own.clear();
    for (const { section, key, value } of this.#declarations) {
      if (!this.#own.has(section)) this.#own.set(section, data.get(section));
      data.open(section, order).entries.push([key.text, new Origins("").read(value)]);
    }
  }

  /** The first id whose declaration the data no longer has as it was lent. */
  changedIn(data: Table): string | undefined {
    const now = new Map([...this.#own.keys()].flatMap((section) => data.at(section).entries));
    return this.#declarations.find(({ key, value }) => !now.has(key.text) || !says(value, now.get(key.text) as Data))
      ?.key.text;
  }

  takeBackFrom(data: Table): void {
    const lent = new Set(this.#declarations.map(({ key }) => key.text));
    for (const [section, own] of this.#own) {
      const table = data.at(section);
      table.entries = table.entries.filter(([id]) => !lent.has(id));
      if (table.size === 0 && table !== own) data.set(section, own);
    }
  }
}
