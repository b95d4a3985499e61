import type { SaveStore } from "../../play/slots.ts";
import type { Shelf } from "../host.ts";

interface Copy {
  text: string;
  /** Unknown until the shelf has taken it. */
  shelfId?: string;
}

/** A session wants its saves at once and a shelf may be far away, so the session works on a copy in memory. */
export class SaveMirror implements SaveStore {
  readonly #copies = new Map<string, Copy>();
  #added = 0;
  #writing: Promise<boolean> = Promise.resolve(true);

  constructor(
    private readonly game: string,
    private readonly shelf?: Shelf,
  ) {}

  /** Takes in what other tabs and devices have saved. False if the shelf cannot be read. */
  async refresh(): Promise<boolean> {
    await this.#writing;
    // Play goes on meanwhile, and may add a save that the list is too early for.
    const stale = [...this.#copies].filter(([, { shelfId }]) => shelfId !== undefined);
    try {
      const shelved = (await this.shelf?.list(this.game)) ?? [];
      for (const [id] of stale) this.#copies.delete(id);
      const held = new Set([...this.#copies.values()].map(({ text }) => text));
      for (const { id, text } of shelved) if (!held.has(text)) this.#copies.set(id, { text, shelfId: id });
      return true;
    } catch {
      return false;
    }
  }

  /** Whether everything added since the last call has reached the shelf. */
  async flush(): Promise<boolean> {
    const writing = this.#writing;
    this.#writing = Promise.resolve(true);
    return writing;
  }

  ids(): string[] {
    return [...this.#copies.keys()];
  }

  read(id: string): string {
    return this.#copies.get(id)?.text ?? "";
  }

  add(text: string, name: string): void {
    const copy: Copy = { text };
    this.#copies.set(`new ${++this.#added}`, copy);
    const shelve = async () => {
      copy.shelfId = await this.shelf?.add(this.game, text, name);
    };
    // Begun at once, since a page that is closing has no later.
    const shelved = shelve().then(
      () => true,
      () => false,
    );
    this.#writing = this.#writing.then(async (earlier) => (await shelved) && earlier);
  }

  /** An old save makes way only for a new one that has reached the shelf. */
  remove(id: string): void {
    this.#writing = this.#writing.then(async (shelved) => {
      if (!shelved) return false;
      const shelfId = this.#copies.get(id)?.shelfId;
      this.#copies.delete(id);
      try {
        if (shelfId !== undefined) await this.shelf?.remove(this.game, shelfId);
      } catch {
        // It is only one save too many, and the next save tries again.
      }
      return true;
    });
  }
}
