import { freshSeed } from "../../core/chance.ts";
import type { SaveFile } from "../../play/save-file.ts";
import type { UnrankedRuns } from "../../play/saves.ts";
import type { Notes } from "../host.ts";
import { unlessDenied } from "../parts/denied.ts";

/** What the tabs of one game must know of each other, and of earlier visits. */
export class Notebook {
  /** Stands in where the host keeps no notes. */
  readonly #own = new Map<string, string>();
  #seenWriter: string | undefined;

  readonly unranked: UnrankedRuns = {
    has: (run) => this.read(`unranked ${run}`) !== undefined,
    add: (run) => this.write(`unranked ${run}`, ""),
  };

  constructor(
    private readonly game: string,
    private readonly notes?: Notes,
  ) {}

  read(name: string): string | undefined {
    return unlessDenied(() => this.notes?.read(this.game, name)) ?? this.#own.get(name);
  }

  write(name: string, text: string): void {
    this.#own.set(name, text);
    unlessDenied(() => this.notes?.write(this.game, name, text));
  }

  /** Whether another tab has played since this one read the bookmark or played. */
  get isOvertaken(): boolean {
    return this.read("writer") !== this.#seenWriter;
  }

  catchUp(): void {
    this.#seenWriter = this.read("writer");
  }

  takeLead(): void {
    this.write("writer", `${freshSeed()}`);
    this.catchUp();
  }

  /** So that the bookmark does not bring a deleted save back. */
  noteDeleted({ run, turns }: SaveFile): void {
    this.write(`deleted ${run.id} ${turns}`, "");
  }

  wasDeleted({ run, turns }: SaveFile): boolean {
    return this.read(`deleted ${run.id} ${turns}`) !== undefined;
  }
}
