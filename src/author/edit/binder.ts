import { fold } from "../../core/fold.ts";
import { type Data, isBlank, itemsOf, Table } from "./yaml/data.ts";

const LISTS = ["rules", "each_turn", "verbs", "nouns"];

/** Binds the sections of a story's files into one map for an edit, and deals each entry back to its file afterwards. */
export class Binder {
  readonly data: Table;
  /** The sections that some part has. */
  readonly #shared: string[];

  /** The main file comes first. */
  constructor(private readonly files: Table[]) {
    const [main, ...parts] = files;
    this.#shared = [...new Set(parts.flatMap(({ keys }) => keys))];
    this.data = new Table([...main.entries]);
    for (const key of this.#shared) {
      const whole = LISTS.includes(key)
        ? files.flatMap((file) => itemsOf(file.get(key)))
        : new Table(files.flatMap((file) => file.at(key).entries));
      this.data.set(key, whole);
    }
  }

  /** How many items of a top-level list the main file still has. */
  ownLength(key: string): number {
    const own = itemsOf(this.files[0].get(key));
    const items = itemsOf(this.data.get(key));
    return this.#shared.includes(key) ? items.findLastIndex((item) => own.includes(item)) + 1 : items.length;
  }

  deal(order: readonly string[]): void {
    const [main] = this.files;
    const shares = this.#shared.map((key) => (LISTS.includes(key) ? this.#items(key) : this.#entries(key)));
    const own = this.#shared.map((key) => main.get(key));
    main.entries = this.data.entries.flatMap((entry) => {
      const at = this.#shared.indexOf(fold(entry[0]));
      if (at < 0) return [entry];
      return own[at] === undefined ? [] : [[entry[0], own[at]] as const];
    });
    for (const [at, key] of this.#shared.entries()) {
      for (const [index, file] of this.files.entries()) refill(file, key, shares[at][index], order);
    }
  }

  /** A new id goes to the main file. */
  #entries(key: string): Table[] {
    const homes = new Map(this.files.flatMap((file, index) => file.at(key).keys.map((id) => [id, index])));
    const shares = this.files.map(() => new Table());
    for (const entry of this.data.at(key).entries) shares[homes.get(fold(entry[0])) ?? 0].entries.push(entry);
    return shares;
  }

  /** A new item goes to the file of the one before it, so that the order holds. */
  #items(key: string): Data[][] {
    const shares = this.files.map((): Data[] => []);
    let home = 0;
    for (const item of itemsOf(this.data.get(key))) {
      const found = this.files.findIndex((file, index) => index >= home && itemsOf(file.get(key)).includes(item));
      home = Math.max(home, found);
      shares[home].push(item);
    }
    return shares;
  }
}

/** The file's own map or list is kept, since it knows where in the text it came from. */
function refill(file: Table, key: string, share: Table | Data[], order: readonly string[]): void {
  const old = file.get(key);
  if (isBlank(share) && (old === undefined || isBlank(old))) return;
  if (share instanceof Table && old instanceof Table) old.entries = share.entries;
  else if (Array.isArray(share) && Array.isArray(old)) old.splice(0, old.length, ...share);
  else if (!Array.isArray(share) || share.length !== 1 || share[0] !== old) file.set(key, share, order);
  file.prune(key);
}
