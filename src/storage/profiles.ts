import { existsSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Game } from "../core/game.ts";
import { MAX_SAVE_BYTES } from "../play/save-file.ts";
import { isStrayOf, type SaveStore } from "../play/slots.ts";
import { despiteLocks } from "./despite-locks.ts";
import {
  addJsonFile,
  folderFor,
  jsonFilesIn,
  namesIn,
  type RecordFormat,
  readRecord,
  recordText,
  type Warn,
} from "./files.ts";
import { FileError, readTextFile, tryTo } from "./text-file.ts";
import { writeWhole } from "./write-whole.ts";

const DEFAULT_PROFILE = "Player";

const PROFILE: RecordFormat<{ name: string }> = { kind: "profile", fields: { name: "string" } };
const SETTINGS: RecordFormat<{ profile: string }> = { kind: "settings", fields: { profile: "string" } };

/** "Zoë" and "ZOË" are one player; "Zoe" is another. */
export const profileKey = (name: string): string => name.normalize("NFC").toLowerCase();

/** One player's folder. It is made when something is first kept in it. */
export class Profile {
  readonly folder: string;
  /** As it was first written. */
  readonly name: string;
  readonly #file: string;

  constructor(home: string, name: string, warn: Warn) {
    this.folder = join(home, "profiles", folderFor(profileKey(name)));
    this.#file = join(this.folder, "profile.json");
    this.name = (this.exists && readRecord(PROFILE, this.#file, warn)?.name) || name;
  }

  get exists(): boolean {
    return existsSync(this.#file);
  }

  create(): void {
    if (!this.exists) writeWhole(this.#file, recordText(PROFILE, { name: this.name }));
  }

  /** Given the game, it also has the saves that a story left under another key or title. */
  saves(gameKey: string, game?: Game): SaveStore {
    const root = join(this.folder, "saves");
    const folders = [gameKey, ...(game?.lineage?.formerKeys ?? [])].map((key) => join(root, folderFor(key)));
    let retitled: string[] | undefined;
    return {
      ids: () => {
        retitled ??= game?.lineage ? straysIn(root, folders, game) : [];
        return [...folders.flatMap(jsonFilesIn), ...retitled.filter(existsSync)];
      },
      read: readSave,
      add: (text, name) => {
        this.create();
        addJsonFile(folders[0], name, text);
      },
      remove: (path) => tryTo(`remove ${path}`, () => rmSync(path, { force: true })),
    };
  }
}

const readSave = (path: string): string => readTextFile(path, MAX_SAVE_BYTES);

function straysIn(root: string, except: string[], game: Game): string[] {
  const folders = namesIn(root).map((name) => join(root, name));
  return folders
    .filter((folder) => !except.includes(folder))
    .flatMap((folder) => unlessUnreadable(() => jsonFilesIn(folder)) ?? [])
    .filter((path) => unlessUnreadable(() => isStrayOf(game, readSave(path))));
}

/** Another game's files are for that game to report. */
function unlessUnreadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof FileError) return undefined;
    throw error;
  }
}

export class Profiles {
  readonly #settings: string;

  constructor(
    readonly home: string,
    private readonly warn: Warn,
  ) {
    this.#settings = join(home, "settings.json");
  }

  /** The named profile, or else the current one. */
  open(name = this.#current()): Profile {
    return new Profile(this.home, name, this.warn);
  }

  names(): string[] {
    return namesIn(join(this.home, "profiles"))
      .map((folder) => join(this.home, "profiles", folder, "profile.json"))
      .filter((file) => existsSync(file))
      .flatMap((file) => readRecord(PROFILE, file, this.warn)?.name ?? []);
  }

  /** Makes the profile the current one. */
  use(profile: Profile): void {
    profile.create();
    if (existsSync(this.#settings) && !readRecord(SETTINGS, this.#settings, () => {})) {
      const aside = join(this.home, `settings-unreadable-${Date.now()}.json`);
      tryTo(`move ${this.#settings}`, () => despiteLocks(() => renameSync(this.#settings, aside)));
      this.warn(`The settings could not be read, and have been kept as ${aside}`);
    }
    writeWhole(this.#settings, recordText(SETTINGS, { profile: profile.name }));
  }

  #current(): string {
    return (existsSync(this.#settings) && readRecord(SETTINGS, this.#settings, this.warn)?.profile) || DEFAULT_PROFILE;
  }
}
