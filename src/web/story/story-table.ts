import { Explorer } from "../../author/map/explored.ts";
import { mapToText } from "../../author/map/text.ts";
import { StoryGame, type StoryView } from "../../engine/index.ts";
import { perStory, placesOfKind, roomAt } from "../../story/entities.ts";
import type { Story } from "../../story/form.ts";
import type { Host } from "../host.ts";
import { Log } from "../table/log.ts";
import { Table } from "../table/table.ts";
import { wordsOf } from "../words.ts";
import { Hints } from "./hints.ts";

export interface StoryTable {
  table: Table<StoryView>;
  explorer: Explorer;
  hints: Hints;
  log: Log;
}

/** A story set up to be played, with its aids. */
export function storyTable(story: Story, host: Host, hintWorker?: () => Worker): StoryTable {
  const game = new StoryGame(story);
  game.isStyled = true;
  const explorer = new Explorer(game);
  const hints = new Hints(game, hintWorker);
  const log = new Log(game.identity.key, host.transcripts);
  const words = wordsOf(game);
  const table = new Table(game, host, {
    words,
    log,
    aids: {
      hint: story.hints ? (request) => hints.ask(request) : undefined,
      map: (run) => mapToText(explorer.map(run)),
      transcript: () => words("page.transcript_place", { file: transcriptFileOf(story) }),
    },
    markUp(text) {
      const { heading } = game.view();
      // One line of input can pass through several rooms.
      const isHeading = (line: string) => line !== "" && (line === heading || roomNames(story).has(line));
      return { headings: text.split("\n").filter(isHeading), hinted: hints.commandsIn(text) };
    },
  });
  return { table, explorer, hints, log };
}

export const transcriptFileOf = ({ title }: Story): string => `${title}.txt`;

const roomNames = perStory((story) => {
  const names = placesOfKind(story, "room").map((room) => roomAt(story, room).name);
  return new Set(story.uppercase ? names.map((name) => name.toUpperCase()) : names);
});
