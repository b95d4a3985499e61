/** Transcripts grow without end, so they are kept in IndexedDB, where they cannot crowd out a save. */

import type { Transcripts } from "./host.ts";

const PASSAGES = "passages";
const BY_GAME = "game";

let database: Promise<IDBDatabase> | undefined;

export const LOCAL_TRANSCRIPTS: Transcripts = {
  async append(game, text) {
    const transaction = (await opened()).transaction(PASSAGES, "readwrite");
    transaction.objectStore(PASSAGES).add({ game, text });
    // At once, since the page may be about to close.
    transaction.commit();
    await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));
  },
  async read(game) {
    const index = (await opened()).transaction(PASSAGES).objectStore(PASSAGES).index(BY_GAME);
    return (await resultOf<{ text: string }[]>(index.getAll(game))).map(({ text }) => text).join("");
  },
};

/** Puts one transcript's passages into another, in the order in which they were played. */
export async function moveTranscript(from: string, to: string): Promise<void> {
  const transaction = (await opened()).transaction(PASSAGES, "readwrite");
  const request = transaction.objectStore(PASSAGES).index(BY_GAME).openCursor(from);
  request.onsuccess = () => {
    request.result?.update({ ...request.result.value, game: to });
    request.result?.continue();
  };
  await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));
}

function opened(): Promise<IDBDatabase> {
  if (database) return database;
  const request = indexedDB.open("clew-transcripts", 1);
  request.onupgradeneeded = () =>
    request.result.createObjectStore(PASSAGES, { autoIncrement: true }).createIndex(BY_GAME, "game");
  database = resultOf(request);
  return database;
}

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
