import { RestoreError } from "../core/game.ts";
import { lines, paragraphs } from "../core/words.ts";
import type { Playthrough } from "./playthrough.ts";
import { newRun } from "./run.ts";
import { readSaveFile, type SaveFile, SaveFileError } from "./save-file.ts";
import {
  AUTOSAVE,
  addSlot,
  DEFAULT_SLOT,
  findSlot,
  isFreeName,
  isSaveOf,
  isStrayOf,
  listSlots,
  MAX_SLOT_NAME,
  type SaveStore,
  type Slot,
  type Slots,
  savesOf,
  straysOf,
  tidyName,
} from "./slots.ts";
import { causeOf, type Say } from "./wording.ts";

/** What to tell the player. Unless `done`, the game is as it was. */
export interface Attempt {
  done: boolean;
  text: string;
  /** The part of `text` that must be shown even where the rest is not. */
  caveat?: string;
}

/** The ids of runs that have lost their rank, so that no earlier save gives it back. Neither method throws. */
export interface UnrankedRuns {
  has(run: string): boolean;
  add(run: string): void;
}

const refusal = (text: string): Attempt => ({ done: false, text });

const NOTHING_TO_KEEP: Attempt = { done: true, text: "" };

/** SAVE, RESTORE and SAVES. */
export class Saves {
  /** The revision of the game that the player was told could not be kept. */
  #warnedAt = -1;
  #sharedRun: string | undefined;
  /** This game's saves alone. */
  readonly store: SaveStore;

  constructor(
    private readonly play: Playthrough,
    private readonly shared: SaveStore,
    private readonly say: Say,
    private readonly unranked: UnrankedRuns = new Set(),
  ) {
    this.store = savesOf(play.game, shared);
  }

  /** Saves that the game does not own, but that may be from another draft of it. May throw. */
  strays(): Slot[] {
    return straysOf(this.play.game, this.shared);
  }

  /** Makes a loss of rank known to every other copy of the run: its saves, and other windows that have it open. */
  shareLostRank(): void {
    const { runId, ranked } = this.play;
    if (ranked || runId === this.#sharedRun) return;
    this.#sharedRun = runId;
    this.unranked.add(runId);
  }

  /** Takes over a loss of rank from any other copy of the run. */
  checkRank(): void {
    if (this.unranked.has(this.play.runId)) this.play.unrank();
  }

  save(typed = ""): Attempt {
    const name = tidyName(typed) || this.#defaultName();
    if (!isFreeName(name)) return refusal(this.say("save.name", { limit: String(MAX_SLOT_NAME) }));
    return this.#add(this.play.save(name), (replaced) =>
      lines(this.say("save.done", { slot: name }), replaced ? this.say("save.replaced", { slot: `${name}~1` }) : ""),
    );
  }

  /** In small letters, whatever a story's `uppercase` says. */
  #defaultName(): string {
    const name = tidyName(this.say("save.default_name")).toLowerCase();
    return /^[\p{L}\p{N}]+$/u.test(name) && isFreeName(name) ? name : DEFAULT_SLOT;
  }

  /** Saves a game that is about to be left, if it is unfinished and unsaved. */
  keep(): Attempt {
    if (!this.play.unsaved || this.play.game.reply("").status !== "playing") return NOTHING_TO_KEEP;
    return this.#add(this.play.save(AUTOSAVE), () => this.say("save.kept", { slot: AUTOSAVE }));
  }

  /** Like `keep`, but a player who was told that it failed may leave all the same. */
  mayLeave(): Attempt {
    const kept = this.keep();
    if (kept.done) return kept;
    if (this.#warnedAt === this.play.revision) return NOTHING_TO_KEEP;
    this.#warnedAt = this.play.revision;
    return refusal(lines(kept.text, this.say("save.insist")));
  }

  /** With no name, the player's newest save. */
  restore(typed = ""): Attempt {
    return this.#withSlots(({ slots, unreadable }, strays) => {
      const label = tidyName(typed);
      const slot = findSlot(slots, label);
      if (!slot) {
        const stray = label === "" ? undefined : findSlot(strays, label);
        if (stray) return this.#openStray(stray);
        const unknown = label === "" ? "" : this.say("restore.unknown", { slot: label });
        return refusal(paragraphs(unknown, this.#listing({ slots, unreadable }, strays)));
      }
      const { done, text } = this.#open(slot.save, slot.label);
      return { done, text: paragraphs(this.#damage(unreadable), text) };
    });
  }

  /** Restores the text of a save file, from wherever it came. */
  restoreFile(text: string): Attempt {
    try {
      const save = readSaveFile(text);
      if (isSaveOf(this.play.game, save)) return this.#open(save, save.name);
      if (isStrayOf(this.play.game, text)) return this.#openStray({ save, label: save.name });
      const { title } = save.game;
      const isNamesake = title === this.play.game.identity.title;
      return refusal(isNamesake ? this.say("restore.namesake") : this.say("restore.other", { title }));
    } catch (error) {
      if (error instanceof SaveFileError) return refusal(this.say(`restore.${error.fault}`));
      throw error;
    }
  }

  /** For the start of a game: a word about the saves, if there are any. */
  reminder(): string {
    try {
      return this.store.ids().length > 0 ? this.say("saves.waiting") : this.strayReminder();
    } catch (error) {
      return lines(this.say("saves.failed"), causeOf(error));
    }
  }

  /** For a game that seems to have lost all its saves. May throw. */
  strayReminder(): string {
    return this.store.ids().length === 0 && this.strays().length > 0 ? this.say("saves.strays_waiting") : "";
  }

  list(): Attempt {
    return this.#withSlots((slots, strays) => ({ done: true, text: this.#listing(slots, strays) }));
  }

  /** As a new run, so that the one in the story that owns the save keeps its rank. */
  #openStray({ save, label }: Pick<Slot, "save" | "label">): Attempt {
    const run = { ...save.run, id: newRun(save.run.seed).id, ranked: false };
    return this.#open({ ...save, run }, label, this.say("restore.stray"));
  }

  #open(save: SaveFile, label: string, caveat?: string): Attempt {
    const { game, clock } = this.play;
    const kept = this.mayLeave();
    if (!kept.done) return kept;
    try {
      if (this.play.restore(save).lostRanking) caveat = this.say("restore.unranked");
      this.checkRank();
      this.shareLostRank();
    } catch (error) {
      if (error instanceof RestoreError) return refusal(error.message);
      throw error;
    }
    const notes = lines(kept.text, this.say("restore.done", { slot: label }), caveat ?? "");
    return { done: true, text: paragraphs(notes, game.describe(clock.now())), ...(caveat && { caveat }) };
  }

  #add(save: SaveFile, report: (replaced: boolean) => string): Attempt {
    try {
      const replaced = addSlot(this.store, save);
      this.play.unsaved = false;
      return { done: true, text: report(replaced) };
    } catch (error) {
      return refusal(lines(this.say("save.failed"), causeOf(error)));
    }
  }

  #withSlots(use: (slots: Slots, strays: Slot[]) => Attempt): Attempt {
    let found: [Slots, Slot[]];
    try {
      found = [listSlots(this.store), this.strays()];
    } catch (error) {
      return refusal(lines(this.say("saves.failed"), causeOf(error)));
    }
    return use(...found);
  }

  #listing({ slots, unreadable }: Slots, strays: Slot[]): string {
    const entry = ({ label, save }: Slot) =>
      `  ${this.say("saves.entry", { slot: label, turns: String(save.turns), points: String(save.score) })}`;
    const under = (heading: string, some: Slot[]) => (some.length > 0 ? lines(heading, ...some.map(entry)) : "");
    const own = paragraphs(under(this.say("saves.heading"), slots), this.#damage(unreadable));
    return paragraphs(own || this.say("saves.none"), under(this.say("saves.strays"), strays));
  }

  #damage(unreadable: string[]): string {
    return lines(...unreadable.flatMap((id) => [this.say("saves.unreadable"), id]));
  }
}
