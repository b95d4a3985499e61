/** A person's `topics`, whose ids are the person's own. */

import { fold } from "../../core/fold.ts";
import { hasProperName } from "../entities.ts";
import type { Rule, Story } from "../form.ts";
import { conversationRules, type Talker, type Topic } from "../library/provided/conversation.ts";
import { LIMITS } from "../limits.ts";
import type { Fields } from "../source/reader.ts";
import { quoted } from "../source/report.ts";
import { oneOf } from "../source/suggest.ts";
import { isEmpty } from "../source/tree.ts";
import { compileGuarded, marked } from "./blocks.ts";
import type { Patterns } from "./patterns.ts";
import { defaultName, selfOf, type Written } from "./things.ts";

export function provideConversation(story: Story, things: Written<"a thing">[], patterns: Patterns): Rule[] {
  const menus = ["none"];
  const people = things.filter(({ fields }) => fields.topics ?? fields.talk);
  const talkers = people.map((person) => compileTalker(story, person, menus, patterns));
  const range = { kind: "choice", start: 0, min: 0, max: menus.length - 1, values: menus } as const;
  const shown =
    menus.length > 1 ? patterns.draft.addVariable({ key: "player@menu", ...range }, people[0].key) : undefined;
  return conversationRules(story, talkers, shown);
}

/** Adds the names of the person's menus to `menus`. */
function compileTalker(story: Story, written: Written<"a thing">, menus: string[], patterns: Patterns): Talker {
  const { draft } = patterns;
  const { read, report } = draft;
  const owner = fold(written.key.text);
  const entries = read.entries(written.fields.topics, "topics: { bell: { say: It cracked. } }");
  const { talk } = written.fields;
  const hasMenu = read.choice(talk, ["menu"]) !== undefined;
  if (talk && entries.length === 0)
    report.error(talk, "A menu needs topics.", "For example: topics: { bell: It cracked. }");
  if (talk && entries.length > LIMITS.menuTopics) {
    report.fatal(
      talk,
      `A menu may have ${LIMITS.menuTopics} topics at most.`,
      'Remove "talk": ASK and TOPICS have no such limit.',
    );
  }
  const drafts = entries.map(({ key, value }) => {
    draft.checkSpelling(key);
    const id = fold(key.text);
    const fields: Fields<"a topic"> = value.kind === "table" ? read.fields(value, "a topic", "") : { do: value };
    if (isEmpty(value)) report.error(key, "A topic needs an answer.", `For example: ${key.text}: It cracked.`);
    const context = {
      draft,
      patterns,
      self: selfOf(written),
      origin: `${owner}:topic ${id}`,
      label: `the topic ${key.text} of ${written.key.text}`,
    };
    const words = [defaultName(key.text), ...read.phrases(fields.words)].map(fold);
    const name = read.phrase(fields.name) ?? properSpelling(story, key.text) ?? defaultName(key.text);
    const topic: Topic = {
      name,
      words: [...new Set([...words, fold(name)])],
      written: spellingIn(name, words[0]) ?? defaultName(key.text),
      unlocked: read.flag(fields.hidden) ? draft.addFlag(`${owner}@topic ${id}`, key) : undefined,
      unlocks: [],
      ...marked(compileGuarded(fields, context), "rule", key, context, fields.hint),
      menu: hasMenu && fields.unlocks ? menus.push(`${owner} ${id}`) - 1 : undefined,
      at: report.position(key),
    };
    return { id, topic, fields };
  });
  const byId = new Map(drafts.map(({ id, topic }) => [id, topic]));
  for (const { topic, fields } of drafts) {
    const named = read.items(fields.unlocks).flatMap((item) => {
      const scalar = read.scalar(item, "a topic's id");
      const other = scalar && byId.get(fold(scalar.text));
      if (scalar && !other)
        report.error(
          scalar,
          `${quoted(written.key.text)} has no topic ${quoted(scalar.text)}.`,
          oneOf(scalar.text, [...byId.keys()]),
        );
      return other ?? [];
    });
    topic.unlocks = [...new Set(named)];
  }
  const unlocked = new Set(drafts.flatMap(({ topic }) => topic.unlocks));
  for (const { id, topic, fields } of drafts) {
    if (!fields.hidden || topic.unlocked === undefined || unlocked.has(topic)) continue;
    report.warn(
      fields.hidden,
      `No topic unlocks ${quoted(id)}, so it stays hidden.`,
      `Give another topic "unlocks: ${id}", or use "when".`,
    );
  }
  return {
    person: written.place,
    topics: drafts.map(({ topic }) => topic),
    menu: hasMenu ? menus.push(owner) - 1 : undefined,
  };
}

/** The topic `luc` is "Luc" if the thing with that id is. The rest of its name may be a secret. */
function properSpelling(story: Story, id: string): string | undefined {
  const thing = story.entities.find((entity) => entity.kind === "thing" && fold(entity.id) === fold(id));
  return thing?.kind === "thing" && hasProperName(thing) ? spellingIn(thing.name, fold(defaultName(id))) : undefined;
}

/** "la canción" tells how the id `cancion` is spelt. */
function spellingIn(name: string, id: string): string | undefined {
  const [words, { length }] = [name.split(/[\s'’]+/), id.split(" ")];
  return words.map((_, at) => words.slice(at, at + length).join(" ")).find((run) => fold(run) === id);
}
