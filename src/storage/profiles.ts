import { existsSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { MAX_SAVE_BYTES } from "../play/save-file.ts";
import type { SaveStore } from "../play/slots.ts";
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
import { readTextFile, tryTo } from "./text-file.ts";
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

  saves(gameKey: string, formerKeys: string[] = []): SaveStore {
    const folders = [gameKey, ...formerKeys].map((key) => join(this.folder, "saves", folderFor(key)));
    return {
      ids: () => folders.flatMap(jsonFilesIn),
      read: (path) => readTextFile(path, MAX_SAVE_BYTES),
      add: (text, name) => {
        this.create();
        addJsonFile(folders[0], name, text);
      },
      remove: (path) => tryTo(`remove ${path}`, () => rmSync(path, { force: true })),
    };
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
