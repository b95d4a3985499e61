/** Where the one-file studio keeps things: in the browser's IndexedDB or, where that is denied, in the page alone. */

import { openDB } from "idb";

/** A story, under `story:ID`. The text of each of its files is under `file:ID:PATH`. */
export interface StoryRecord {
  id: string;
  /** Of the main file. */
  name: string;
  title: string;
  /** In milliseconds since 1970. */
  changedAt: number;
  /** By path. Each save gives a file a new one. */
  versions: Record<string, string>;
  /** The versions that the author also has outside the browser, having opened or downloaded them. */
  copied?: string[];
}

export const isCopied = ({ versions, copied = [] }: StoryRecord): boolean =>
  Object.values(versions).every((version) => copied.includes(version));

export interface Items {
  get<Value>(key: string): Promise<Value | undefined>;
  startingWith<Value>(prefix: string): Promise<Value[]>;
  put(key: string, value: unknown): Promise<unknown>;
  delete(key: string): Promise<unknown>;
}

export interface Vault {
  /** Whether what it holds outlasts the page. */
  lasts: boolean;
  /** The work is done whole or not at all, and no other tab's comes between. It may wait for nothing else. */
  transact<Result>(mode: "readonly" | "readwrite", work: (items: Items) => Promise<Result>): Promise<Result>;
}

const DATABASE = { name: "clew-studio", version: 1, store: "items" };

/** Throws where the browser denies it, and a `VersionError` if a later release has changed its format. */
export async function browserVault(): Promise<Vault> {
  const database = await openDB(DATABASE.name, DATABASE.version, {
    upgrade: (fresh) => void fresh.createObjectStore(DATABASE.store),
    blocking: () => database.close(),
  });
  return {
    lasts: true,
    async transact(mode, work) {
      const { store, done } = database.transaction(DATABASE.store, mode as "readwrite");
      const items: Items = {
        get: (key) => store.get(key),
        startingWith: (prefix) => store.getAll(IDBKeyRange.bound(prefix, `${prefix}\uffff`)),
        put: (key, value) => store.put(value, key),
        delete: (key) => store.delete(key),
      };
      const [result] = await Promise.all([work(items), done]);
      return result;
    },
  };
}

export function pageVault(held = new Map<string, unknown>()): Vault {
  const items: Items = {
    get: async <Value>(key: string) => held.get(key) as Value | undefined,
    startingWith: async <Value>(prefix: string) =>
      [...held].filter(([key]) => key.startsWith(prefix)).map(([, value]) => value as Value),
    put: async (key, value) => held.set(key, value),
    delete: async (key) => held.delete(key),
  };
  let queue: Promise<unknown> = Promise.resolve();
  return {
    lasts: false,
    transact(_mode, work) {
      const done = queue.then(() => work(items));
      queue = done.catch(() => {});
      return done;
    },
  };
}
