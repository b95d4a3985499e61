import { isAllowed, unlessDenied } from "../../parts/denied.ts";

/** Text that is not in the file yet, with what the file held when it was typed. */
export interface Draft {
  base: string;
  text: string;
}

type Found = Draft & { forget(): void };

/** Long enough for an open tab to save its draft, or to change it. */
const aWhile = (): Promise<void> => new Promise((done) => setTimeout(done, 2000));

/** Keeps each tab's unsaved text in the browser, so that it outlives the tab and the command. */
export class Drafts {
  readonly #prefix: string;
  readonly #key: string;

  /** `storage` is a function since even asking for `localStorage` can throw. */
  constructor(
    fileId: string,
    private readonly storage: () => Storage,
    private readonly wait = aWhile,
  ) {
    this.#prefix = `clew-studio-draft-1:${fileId}:`;
    this.#key = this.#prefix + crypto.randomUUID();
  }

  /** Whether the browser took it. Undefined clears this tab's draft. */
  keep(draft: Draft | undefined): boolean {
    return isAllowed(() =>
      draft ? this.storage().setItem(this.#key, JSON.stringify(draft)) : this.storage().removeItem(this.#key),
    );
  }

  /** Those that no tab is working on. Saving a copy of one that is would clash with the rest of its typing. */
  async abandoned(): Promise<Found[]> {
    const before = this.left();
    if (before.length === 0) return [];
    await this.wait();
    return this.left().filter(({ text }) => before.some((draft) => draft.text === text));
  }

  /** What other tabs have kept. One that cannot be read stays, and hides no other. */
  left(): Found[] {
    const storage = unlessDenied(this.storage);
    if (!storage) return [];
    return Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "")
      .filter((key) => key.startsWith(this.#prefix) && key !== this.#key)
      .flatMap((key) => {
        const { base, text } = unlessDenied(() => JSON.parse(storage.getItem(key) ?? "")) ?? {};
        const isDraft = typeof base === "string" && typeof text === "string";
        return isDraft ? [{ base, text, forget: () => storage.removeItem(key) }] : [];
      });
  }
}
