/** The story's rooms and things. */

import { obviousExits } from "../edit/obvious-exits.ts";
import { writePhrase, writeProse } from "../edit/prose.ts";
import { type Data, Table, tableOf } from "../edit/yaml/data.ts";
import { tidy } from "./blocks.ts";
import { type Database, EXITS, LAMP } from "./database.ts";
import type { Names } from "./names.ts";
import type { Vocabulary } from "./vocabulary.ts";

export function roomsOf(game: Database, names: Names): Table {
  const rooms = [...names.rooms].map(([index, id]): [string, Data] => {
    const { text, exits } = game.rooms[index] ?? { text: "*", exits: [] };
    const ways = EXITS.flatMap((way, at) => (exits[at] ? [{ way, at, to: exits[at] }] : []));
    const exitTo = (to: number, at: number): Data =>
      // The directions come in opposite pairs.
      game.rooms[to].exits[at ^ 1] === index && index > 0
        ? names.room(to)
        : tableOf({ to: names.room(to), one_way: "true" }, true);
    const room = tableOf({
      name: names.inFull.get(id),
      heading: writeProse(tidy(text.startsWith("*") ? text.slice(1) : `I'm in a ${text}`)) || undefined,
      description: obviousExits(ways.map(({ way }) => way)),
      dark: names.has("darkness") ? "darkness" : undefined,
      exits: ways.length > 0 ? new Table(ways.map(({ way, at, to }) => [way, exitTo(to, at)])) : undefined,
    });
    return [id, room];
  });
  return new Table(rooms);
}

export function thingsOf(game: Database, names: Names, words: Vocabulary, carriable: ReadonlySet<number>): Table {
  return new Table(
    game.items.map(({ text, word, place }, index) => {
      const nouns = words.nounsOfItem(word);
      const thing = tableOf({
        name: names.inFull.get(names.things[index]),
        a: writePhrase(text) || undefined,
        aliases: nouns.length > 0 ? nouns : undefined,
        in: names.place(place),
        fixed: carriable.has(index) ? undefined : "true",
        light: index === LAMP ? "true" : undefined,
      });
      return [names.things[index], thing];
    }),
  );
}
