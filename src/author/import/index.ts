/** Turns a game in the Scott Adams format into the text of a story. */

import { formatDiagnostic } from "../../story/diagnostics.ts";
import { readStory } from "../../story/load.ts";
import { writePhrase } from "../edit/prose.ts";
import { Table, tableOf } from "../edit/yaml/data.ts";
import { chainsOf } from "./actions.ts";
import { CARRIED, type Database, ImportError, isTreasure, LAMP, OUT_OF_PLAY, readDatabase } from "./database.ts";
import { endingsOf, listOf, winningEndings } from "./endings.ts";
import { keyed, listed, wrapped } from "./layout.ts";
import { type Noted, Rules } from "./rules.ts";
import { LAMP_TURNS, Translator } from "./translator.ts";
import { automaticActions, fall, lampClock } from "./turns.ts";
import { Vocabulary } from "./vocabulary.ts";
import { roomsOf, thingsOf } from "./world.ts";

export { ImportError };

export interface ImportOptions {
  title: string;
  /** Parts of the texts of the winning endings. A game that only its treasures can win needs none. */
  wins?: string[];
}

export interface Imported {
  text: string;
  /** What the story counts as winning and as losing. */
  notes: string[];
  /** By the game's own numbers. */
  roomIds: Map<number, string>;
  thingIds: string[];
}

/** Throws an `ImportError` that names the cause, if the file is no such game, the win is not known or no story can hold it. */
export function importGame(source: string, { title, wins = [] }: ImportOptions): Imported {
  const game = readDatabase(source);
  const endings = endingsOf(game, chainsOf(game));
  const winning = winningEndings(endings, wins);
  const losing = endings.filter((ending) => !winning.includes(ending));
  const translator = new Translator(game, new Set(winning.map(({ cause }) => cause)));
  const notes = [
    `The story is won with:\n${listOf(winning)}`,
    ...(losing.length > 0 ? [`It is lost, unless --win says otherwise, with:\n${listOf(losing)}`] : []),
  ];
  const text = storyText(translator, title);
  const [fault] = readStory(text).errors;
  if (fault) {
    throw new ImportError(`The story would not load:\n${formatDiagnostic(fault, "error", "story", text)}`);
  }
  const { rooms, things } = translator.names;
  return { text, notes, roomIds: rooms, thingIds: things };
}

function storyText(translator: Translator, title: string): string {
  const { game, names } = translator;
  const words = new Vocabulary(game);
  const chains = chainsOf(game);
  const rules = new Rules(translator, words, chains);
  const own = rules.own();
  const automatic = automaticActions(translator, chains);
  const allRules = [...rules.walking(), ...own, ...rules.carrying(), ...rules.looking(), ...rules.refusals()];

  const itemsWhere = (test: (item: Database["items"][number]) => boolean) =>
    game.items.flatMap((item, index) => (test(item) ? [index] : []));
  const handled = itemsWhere(({ word, place }) => place === CARRIED || words.nounsOfItem(word).length > 0);
  const carriable = translator.withFollowers([...handled, ...translator.given]);
  const inPlay = [...itemsWhere(({ place }) => place !== OUT_OF_PLAY), ...translator.given, ...translator.placed];
  const lampBurns = game.lightTime >= 0 && LAMP < game.items.length && translator.withFollowers(inPlay).has(LAMP);
  if (lampBurns) automatic[0].unshift(...lampClock(translator));
  const eachTurn = [...listed(fall(translator), 2), ...automatic.flatMap((run) => whilePlaying(translator, run))];

  const counted = {
    carried: { place: () => "player", items: [...carriable].sort((a, b) => a - b) },
    stored: { place: () => names.place(game.treasureRoom), items: itemsWhere(isTreasure) },
  };
  const counts = [...names.counts].flatMap((id) => {
    const things = counted[id].items.flatMap((item) => names.things[item] ?? []);
    return [`  ${id}:`, ...keyed("in", counted[id].place(), 4), ...wrapped("of", things, 4)];
  });
  const variables = new Table(names.declarations());
  const lightTime = `${game.lightTime}`;
  if (lampBurns) variables.set(LAMP_TURNS, tableOf({ start: lightTime, min: "-1", max: lightTime }, true));
  const things = thingsOf(game, names, words, carriable);
  const start = names.room(game.start);
  const groups = (list: Map<number, string[]>) => [...list.values()].map((group) => group.join("|"));

  const parts = [
    ["clew: 1", ...keyed("title", writePhrase(title) || "Untitled"), ...keyed("start", start)],
    [
      "parser: two_word",
      `word_length: ${words.letters}`,
      ...wrapped("verbs", [...groups(words.verbs), ...(words.isFree("look") ? ["look"] : [])]),
      ...wrapped("nouns", groups(words.nouns)),
    ],
    keyed("rooms", roomsOf(game, names)),
    keyed("things", things),
    keyed("vars", variables),
    counts.length > 0 ? ["counts:", ...counts] : [],
    ["rules:", ...listed(allRules, 2)],
    eachTurn.length > 0 ? ["opening_turn: true", "each_turn:", ...eachTurn] : [],
    keyed("messages", messages(names.has("stumbling"))),
  ];
  return parts.flatMap((lines) => (lines.length > 0 ? [`${lines.join("\n")}\n`] : [])).join("\n");
}

function whilePlaying(translator: Translator, blocks: Noted[]): string[] {
  if (blocks.length === 0 || !translator.names.has("game_over")) return listed(blocks, 2);
  return [`  - when: ${translator.goesOn()}`, "    do:", ...listed(blocks, 6)];
}

function messages(canStumble: boolean): Table {
  const noWay = "I can't go in that direction.";
  return tableOf({
    "cant.go": canStumble ? `{if not stumbling}${noWay}{end}` : noWay,
    "room.dark_heading": "I can't see. It is too dark!",
    "room.dark": "",
    "room.things": "I can also see: {items}",
    "inventory.some": "I'm carrying:\n{items}.",
    "inventory.none": "I'm carrying:\nNothing.",
    "list.comma": " - ",
    "list.and": " - ",
  });
}
