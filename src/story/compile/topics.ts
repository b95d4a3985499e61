import type { Expr, Rule, Story, Token } from "../form.ts";
import { ITS_ROOMS, PLAYER, type Place } from "../form.ts";
import { quoted } from "../source/report.ts";
import type { Span } from "../source/tree.ts";
import { testsOf } from "../walk.ts";
import type { Draft } from "./draft.ts";

/**
 * `ask porter about cap` needs the cap in sight, which is seldom what its author meant. It is taken to be meant
 * if the cap starts beside the porter, or if the rule tests where it is.
 */
export function checkTopics(story: Story, rules: { rule: Rule; at: Span }[], { report }: Draft): void {
  for (const { rule, at } of rules) {
    const commands = rule.patterns.flatMap((pattern) => (pattern.kind === "command" ? [pattern.tokens] : []));
    for (const [verb, listener, , topic] of commands) {
      if (!isWord(verb, /^(?:ask|tell)$/) || listener?.match !== "thing") continue;
      if (topic?.match !== "thing" || topic.anywhere || testsWhereItIs(rule, topic.thing)) continue;
      const near = [PLAYER, ...firstRooms(story, listener.thing)];
      if (firstRooms(story, topic.thing).some((room) => near.includes(room))) continue;
      const { id } = story.entities[topic.thing];
      report.warn(
        at,
        `This rule answers only while ${quoted(id)} is in sight, and it starts elsewhere.`,
        `Write ${quoted(`${id}?`)} to talk of it anywhere, or add "when: sees ${id}" if it must be here.`,
      );
    }
  }
}

const isWord = (token: Token, words: RegExp): boolean => token.match === "word" && words.test(token.word);

function testsWhereItIs(rule: Rule, thing: Place): boolean {
  const subjectOf = (test: Expr) =>
    test.op === "has" || test.op === "sees" ? test.of : test.op === "in" ? test.what : undefined;
  return testsOf(rule)
    .map(subjectOf)
    .some((subject) => subject?.op === "value" && subject.value === thing);
}

/** The rooms that a thing starts in, or else the player, or nowhere. */
function firstRooms(story: Story, thing: Place): Place[] {
  const passed = new Set<Place>();
  let place = thing;
  for (let entity = story.entities[place]; entity.kind === "thing"; entity = story.entities[place]) {
    if (passed.has(place)) return [];
    passed.add(place);
    place = story.variables[entity.place].start;
    if (place === ITS_ROOMS) return entity.rooms;
  }
  return [place];
}
