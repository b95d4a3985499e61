/** A story that is given an ifid gets a new key, and takes its saves, bookmarks and scores along. */

import type { Lineage } from "../core/game.ts";
import { StoryGame } from "../engine/story-game.ts";
import { readSaveFile } from "../play/save-file.ts";
import { titlesByKey } from "./boards.ts";
import type { Catalogue, NamedStory } from "./catalogue.ts";
import type { Db } from "./database/tables.ts";

/** How many saves, and how many bookmarks, are asked whose they are. */
const SAMPLE = 100;

export async function followFormerKeys(db: Db, catalogue: Catalogue, stories: NamedStory[]): Promise<void> {
  const games = stories.map(({ story }) => new StoryGame(story));
  const offered = new Set(catalogue.entries(0).map(({ key }) => key));
  const seen = await titlesByKey(db);
  for (const formerKey of new Set(games.flatMap(({ lineage }) => lineage.formerKeys))) {
    if (offered.has(formerKey)) continue;
    let heirs = games.filter(({ lineage }) => lineage.formerKeys.includes(formerKey));
    if (seen.has(formerKey)) {
      // A story that was offered beside the old key is a namesake.
      const texts = await savedUnder(db, formerKey);
      heirs = heirs.filter(({ identity, lineage }) => !seen.has(identity.key) && mayOwn(lineage, texts));
      if (heirs.length === 1) await move(db, formerKey, heirs[0].identity.key);
    }
    if (heirs.length === 1) catalogue.addFormerKey(heirs[0].identity.key, formerKey);
  }
}

async function savedUnder(db: Db, key: string): Promise<string[]> {
  const sampleOf = (table: "saves" | "bookmarks") =>
    db.selectFrom(table).select("text").where("game", "=", key).limit(SAMPLE).execute();
  return [...(await sampleOf("saves")), ...(await sampleOf("bookmarks"))].map(({ text }) => text);
}

const mayOwn = (lineage: Lineage, texts: string[]): boolean =>
  texts.length === 0 || texts.some((text) => lineage.owns(readSaveFile(text)));

function move(db: Db, from: string, to: string): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    for (const table of ["runs", "bests", "saves", "bookmarks"] as const) {
      await transaction.updateTable(table).set({ game: to }).where("game", "=", from).execute();
    }
    await transaction.deleteFrom("games").where("key", "=", from).execute();
  });
}
