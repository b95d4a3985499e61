import type { SaveSummary, StoredSave, User } from "../api/protocol.ts";
import { readSaveFile, type SaveFile, SaveFileError } from "../play/save-file.ts";
import type { Catalogue } from "./catalogue.ts";
import { type Database, lockUser } from "./database/database.ts";
import { LIMITS } from "./limits.ts";
import { Refusal } from "./refusal.ts";
import { sha256 } from "./secrets.ts";

/** Each user's save files. A save's id is the hash of its text, so sending one again adds nothing. */
export class Saves {
  constructor(
    private readonly database: Database,
    private readonly catalogue: Catalogue,
  ) {}

  list(user: User, game: string): Promise<StoredSave[]> {
    return this.database.db
      .selectFrom("saves")
      .select(["id", "text"])
      .where("user_id", "=", user.id)
      .where("game", "=", this.catalogue.keyNow(game))
      .orderBy("stored_at", "desc")
      .execute();
  }

  /** Newest first. It has those of games that are no longer offered, since they too take up room. */
  async summaries(user: User): Promise<SaveSummary[]> {
    const held = await this.database.db
      .selectFrom("saves")
      .select(["id", "text", "bytes"])
      .where("user_id", "=", user.id)
      .execute();
    return held
      .map(({ id, text, bytes }) => {
        const { game, name, turns, date } = readSaveFile(text);
        return { id, game: this.catalogue.keyNow(game.key), title: game.title, name, turns, date, bytes };
      })
      .sort((one, other) => Date.parse(other.date) - Date.parse(one.date));
  }

  async add(user: User, text: string): Promise<string> {
    const { game, run } = parseSave(text);
    const { key } = this.catalogue.game(game.key);
    const id = sha256(text);
    const bytes = Buffer.byteLength(text);
    await this.database.db.transaction().execute(async (transaction) => {
      await lockUser(transaction, user.id);
      const held = await transaction
        .selectFrom("saves")
        .select(["id", "bytes"])
        .where("user_id", "=", user.id)
        .execute();
      if (held.some((save) => save.id === id)) return;
      const { savesPerUser: most, saveBytesPerUser: room } = LIMITS;
      if (held.length >= most || held.reduce((sum, save) => sum + save.bytes, bytes) > room) {
        throw new Refusal(
          "saves_full",
          `A user may keep ${most} saves here, of ${room / 1e6} MB in all. To delete some, choose your name in the arcade.`,
        );
      }
      await transaction
        .insertInto("saves")
        .values({ user_id: user.id, id, game: key, seed: run.seed, bytes, text, stored_at: this.database.now() })
        .execute();
    });
    return id;
  }

  /** Returns the save's text. */
  async remove(user: User, id: string): Promise<string> {
    const removed = await this.database.db
      .deleteFrom("saves")
      .where("user_id", "=", user.id)
      .where("id", "=", id)
      .returning("text")
      .executeTakeFirst();
    if (!removed) throw new Refusal("not_found", "You have no such save.");
    return removed.text;
  }
}

export function parseSave(text: string): SaveFile {
  try {
    return readSaveFile(text);
  } catch (error) {
    throw error instanceof SaveFileError ? new Refusal("bad_save", error.message) : error;
  }
}
