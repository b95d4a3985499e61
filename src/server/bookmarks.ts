import { follows, momentOf, withStanding } from "../api/bookmark.ts";
import type { Bookmark, User } from "../api/protocol.ts";
import type { Catalogue } from "./catalogue.ts";
import { type Database, lockUser } from "./database/database.ts";
import type { Db } from "./database/tables.ts";
import { parseSave } from "./saves.ts";

/** Where each user has left each game. There is one for a game at most, so they take none of the room for saves. */
export class Bookmarks {
  constructor(
    private readonly database: Database,
    private readonly catalogue: Catalogue,
  ) {}

  read(user: User, game: string): Promise<Bookmark | null> {
    return bookmarkOf(this.database.db, user, this.catalogue.keyNow(game));
  }

  /** Keeps a bookmark that follows the one held. Otherwise it returns that one, for the client to choose between. */
  async put(user: User, bookmark: Bookmark): Promise<Bookmark | null> {
    const { game, run } = parseSave(bookmark.text);
    const { key } = this.catalogue.game(game.key);
    const row = { seed: run.seed, text: bookmark.text, trail: JSON.stringify(bookmark.trail) };
    return this.database.db.transaction().execute(async (transaction) => {
      await lockUser(transaction, user.id);
      const held = await bookmarkOf(transaction, user, key);
      if (held && !follows(bookmark, held)) return held;
      if (held && follows(held, bookmark)) return null;
      await transaction
        .insertInto("bookmarks")
        .values({ user_id: user.id, game: key, ...row })
        .onConflict((conflict) => conflict.columns(["user_id", "game"]).doUpdateSet(row))
        .execute();
      return null;
    });
  }

  /** A game opens by putting its bookmark among the saves, which would bring a deleted one back. */
  async noteDeleted(user: User, saveText: string): Promise<void> {
    const key = this.catalogue.keyNow(parseSave(saveText).game.key);
    const held = await this.read(user, key);
    if (!held || momentOf(held.text) !== momentOf(saveText)) return;
    await this.database.db
      .updateTable("bookmarks")
      .set({ text: withStanding(held.text, { saved: true }) })
      .where("user_id", "=", user.id)
      .where("game", "=", key)
      .where("text", "=", held.text)
      .execute();
  }
}

async function bookmarkOf(db: Db, user: User, game: string): Promise<Bookmark | null> {
  const row = await db
    .selectFrom("bookmarks")
    .select(["text", "trail"])
    .where("user_id", "=", user.id)
    .where("game", "=", game)
    .executeTakeFirst();
  return row ? { text: row.text, trail: JSON.parse(row.trail) } : null;
}
