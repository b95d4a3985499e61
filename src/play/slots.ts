import { fold } from "../core/fold.ts";
import type { Game } from "../core/game.ts";
import { readSaveFile, type SaveFile, writeSaveFile } from "./save-file.ts";

/**
 * Where one player's saves of one game are kept. A save is only ever added, never rewritten, so neither a
 * crash nor a second window can spoil one. Any method may throw.
 */
export interface SaveStore {
  /** An id is shown to the player when its save is damaged. */
  ids(): string[];
  read(id: string): string;
  add(text: string, name: string): void;
  remove(id: string): void;
}

export function memorySaves(): SaveStore {
  const texts = new Map<string, string>();
  let added = 0;
  return {
    ids: () => [...texts.keys()],
    read: (id) => texts.get(id) ?? "",
    add: (text) => void texts.set(String(++added), text),
    remove: (id) => void texts.delete(id),
  };
}

/** The store, but that its autosaves can only be read. New ones are kept in memory. */
export function withAutosavesInMemory(store: SaveStore): SaveStore {
  const memory = memorySaves();
  const isInMemory = (id: string) => memory.ids().includes(id);
  return {
    ids: () => [...store.ids(), ...memory.ids()],
    read: (id) => (isInMemory(id) ? memory : store).read(id),
    add: (text, name) => (name === AUTOSAVE ? memory : store).add(text, name),
    remove(id) {
      if (isInMemory(id)) memory.remove(id);
      else if (readSaveFile(store.read(id)).name !== AUTOSAVE) store.remove(id);
    },
  };
}

export function isSaveOf({ identity, lineage }: Game, save: SaveFile): boolean {
  return lineage ? lineage.owns(save) : save.game.key === identity.key;
}

/** Whether a text is a save that the game does not own, but that may be from another draft of it. */
export function isStrayOf({ lineage }: Game, text: string): boolean {
  try {
    const save = readSaveFile(text);
    return lineage !== undefined && !lineage.owns(save) && lineage.mayOwn(save.game);
  } catch {
    return false;
  }
}

/** The store, less what another story of the same title keeps in it. */
export function savesOf({ lineage }: Game, store: SaveStore): SaveStore {
  if (!lineage) return store;
  const isOwn = (id: string): boolean => {
    try {
      return lineage.owns(readSaveFile(store.read(id)));
    } catch {
      // It may be this story's, so the player is to hear of it.
      return true;
    }
  };
  return {
    ids: () => store.ids().filter(isOwn),
    read: (id) => store.read(id),
    add: (text, name) => store.add(text, name),
    remove: (id) => store.remove(id),
  };
}

/** What `savesOf` leaves out. Nothing tells a namesake's saves from those of a rewritten draft, so the player may. */
export function straysOf(game: Game, store: SaveStore): Slot[] {
  const own = new Set(savesOf(game, store).ids());
  const ids = () => store.ids().filter((id) => !own.has(id));
  const { slots } = listSlots({ ids, read: (id) => store.read(id) });
  return slots.map((slot) => ({ ...slot, label: `${slot.label}~other` }));
}

export const DEFAULT_SLOT = "game";
/** Holds a game that was left unsaved. */
export const AUTOSAVE = "autosave";
export const MAX_SLOT_NAME = 60;
export const SAVES_PER_NAME = 20;

export interface Slot {
  /** `castle` for the newest save of that name, `castle~1` for the one before, and so on. */
  label: string;
  id: string;
  save: SaveFile;
}

export interface Slots {
  /** Newest first. */
  slots: Slot[];
  /** The ids of saves that cannot be read. They are never removed. */
  unreadable: string[];
}

export function tidyName(typed: string): string {
  return typed
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .replace(/^["'“‘](.*)["'”’]$/, "$1");
}

export const sameName = (one: string, other: string): boolean => fold(one) === fold(other);

export function isFreeName(name: string): boolean {
  return name.length <= MAX_SLOT_NAME && !name.includes("~") && !sameName(name, AUTOSAVE);
}

export function listSlots(store: Pick<SaveStore, "ids" | "read">): Slots {
  const slots: Slot[] = [];
  const unreadable: string[] = [];
  for (const id of store.ids()) {
    try {
      const save = readSaveFile(store.read(id));
      slots.push({ label: save.name, id, save });
    } catch {
      unreadable.push(id);
    }
  }
  slots.sort((one, other) => Date.parse(other.save.date) - Date.parse(one.save.date));

  const counts = new Map<string, number>();
  for (const slot of slots) {
    const key = fold(slot.save.name);
    const newer = counts.get(key) ?? 0;
    if (newer > 0) slot.label += `~${newer}`;
    counts.set(key, newer + 1);
  }
  return { slots, unreadable };
}

/** The slot with that label, or with no label the newest that the player saved on purpose. */
export function findSlot(slots: Slot[], label: string): Slot | undefined {
  if (label === "") return slots.find((slot) => slot.save.name !== AUTOSAVE) ?? slots[0];
  return slots.find((slot) => sameName(slot.label, label));
}

/** Returns whether the name was already in use. */
export function addSlot(store: SaveStore, save: SaveFile): boolean {
  const { slots } = listSlots(store);
  // The newest save must sort first, even within one millisecond or after the clock was put back.
  const time = Math.max(Date.parse(save.date), slots.length > 0 ? Date.parse(slots[0].save.date) + 1 : 0);
  store.add(writeSaveFile({ ...save, date: new Date(time).toISOString() }), save.name);

  const earlier = slots.filter((slot) => sameName(slot.save.name, save.name));
  const worthKeeping = earlier.filter((slot) => save.name !== AUTOSAVE || !supersedes(save, slot.save));
  const kept = worthKeeping.slice(0, SAVES_PER_NAME - 1);
  for (const slot of earlier) if (!kept.includes(slot)) store.remove(slot.id);
  return earlier.length > 0;
}

/** Whether one save is the other's game, at the same moment or played on from it. */
export function continues({ run }: SaveFile, { run: earlier }: SaveFile): boolean {
  return run.id === earlier.id && earlier.commands.every((command, index) => command === run.commands[index]);
}

/** So that neither visits to one game nor games barely begun push out a game that was left. */
function supersedes(autosave: SaveFile, earlier: SaveFile): boolean {
  return continues(autosave, earlier) || (earlier.turns === 0 && earlier.score === 0);
}
