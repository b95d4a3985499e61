/** ASK, TELL, TALK TO and TOPICS, and the numbers of a menu. */

import { thingAt } from "../../entities.ts";
import {
  and,
  anyOf,
  assign,
  type Case,
  firstOf,
  isAmong,
  joined,
  not,
  same,
  slot,
  TRUE,
  value,
  when,
} from "../../expressions.ts";
import type { Effect, Expr, Listing, Place, Position, Rule, Slot, Story } from "../../form.ts";
import { handOver, message, sees, succeed } from "../rules/writing.ts";
import { provided } from "./providing.ts";

export interface Topic {
  name: string;
  /** Folded. The first is what offers and menus ask about. */
  words: string[];
  /** The first of them as it was written, with its accents and capitals. */
  written: string;
  /** Set once a hidden topic is unlocked. */
  unlocked: Slot | undefined;
  unlocks: Topic[];
  when: Expr;
  effects: Effect[];
  otherwise: Effect[] | null;
  /** The value of the menu variable while the topics that it unlocks are shown. */
  menu: number | undefined;
  at: Position;
}

export interface Talker {
  person: Place;
  topics: Topic[];
  /** The value of the menu variable while all the topics are shown. Undefined if there is no menu. */
  menu: number | undefined;
}

const isUnlocked = ({ unlocked }: Topic): Expr => (unlocked === undefined ? TRUE : slot(unlocked));
const isOpen = (topic: Topic): Expr => and(isUnlocked(topic), topic.when);

function listing(what: Listing["what"], person: Place, topics: Topic[]): Effect {
  return {
    do: "show",
    what,
    of: value(person),
    topics: topics.map((topic) => ({ name: topic.name, when: isOpen(topic) })),
  };
}

/** `shown` holds which menu the numbers refer to. */
export function conversationRules(story: Story, talkers: Talker[], shown: Slot | undefined): Rule[] {
  if (talkers.length === 0) return [];
  const { at } = thingAt(story, talkers[0].person);
  const arePresent = talkers.map(({ person }) => sees(value(person)));
  const lists = talkers.map(({ person, topics }, index) =>
    when(arePresent[index], [listing("topics", person, topics)]),
  );
  return [
    ...talkers.flatMap((talker) => talkerRules(story, talker, talkers, shown)),
    provided("topics", { at, free: true }, when(anyOf(arePresent), lists, [message("topics.nobody")])),
    ...(shown === undefined ? [] : numberRules(story, talkers, shown)),
  ];
}

function talkerRules(story: Story, talker: Talker, talkers: Talker[], shown: Slot | undefined): Rule[] {
  const { person, topics, menu } = talker;
  const hasMenu = shown !== undefined && menu !== undefined;
  const opening = hasMenu ? mainMenu(talker, shown) : [listing("topics", person, topics)];
  const before = hasMenu ? [knownMenu(talker, talkers, shown)] : [];
  const answers = topics.map((topic): Rule => {
    const isMeant = anyOf(topic.words.map((text): Expr => ({ op: "typedIs", capture: 2, text })));
    const unlocking = topic.unlocks.flatMap(({ unlocked }) => (unlocked === undefined ? [] : assign(unlocked, TRUE)));
    const isLast = topic.effects.some((effect) => effect.do === "end");
    const onward = hasMenu && !isLast ? [when(sees(value(person)), menuAfter(talker, topic, shown))] : [];
    const answer = [...before, ...topic.effects, ...unlocking, succeed(), ...onward];
    const rule = provided(
      ["ask $it about $w*", "tell $it about $w*", "ask $it for $w*"],
      { at: topic.at, it: person, when: and(isMeant, topic.otherwise ? isUnlocked(topic) : isOpen(topic)) },
      ...(topic.otherwise ? [when(topic.when, answer, topic.otherwise)] : answer),
    );
    return { ...rule, offered: { when: isOpen(topic), words: topic.words[0], written: topic.written } };
  });
  const provision = { at: thingAt(story, person).at, it: person, offered: TRUE };
  return [provided("talk to $it", provision, succeed(), ...opening), ...answers];
}

function mainMenu({ person, topics, menu }: Talker, shown: Slot): Effect[] {
  return [assign(shown, value(menu as number)), listing("menu", person, topics)];
}

/** Unless the numbers stand for some other menu, ASK need not show this one again. */
function knownMenu(talker: Talker, talkers: Talker[], shown: Slot): Effect {
  const others = talkers.flatMap(({ person, topics, menu }) => {
    const menus = [person === talker.person ? undefined : menu, ...topics.map((topic) => topic.menu)];
    const values = menus.filter((each) => each !== undefined);
    return values.length > 0 ? and(isAmong(slot(shown), values), sees(value(person))) : [];
  });
  return when(not(anyOf(others)), [listing("known menu", talker.person, talker.topics)]);
}

function menuAfter(talker: Talker, { unlocks, menu }: Topic, shown: Slot): Effect[] {
  const main = when(anyOf(talker.topics.map(isOpen)), mainMenu(talker, shown));
  if (menu === undefined) return [main];
  const nested = [assign(shown, value(menu)), listing("submenu", talker.person, unlocks)];
  return [when(anyOf(unlocks.map(isOpen)), nested, [main])];
}

/** A number only hands over to ASK, so a proof need not know which menu is shown. */
function numberRules(story: Story, talkers: Talker[], shown: Slot): Rule[] {
  const menus = talkers.flatMap((talker) =>
    [talker, ...talker.topics.map(({ menu, unlocks }) => ({ menu, topics: unlocks }))].flatMap(({ menu, topics }) =>
      menu === undefined
        ? []
        : { talker, topics, isShown: and(same(slot(shown), value(menu)), sees(value(talker.person))) },
    ),
  );
  const { at } = thingAt(story, menus[0].talker.person);
  const numbers = Array.from({ length: Math.max(...menus.map(({ topics }) => topics.length)) }, (_, before) => before);
  const choices = menus.flatMap(({ talker, topics, isShown }) =>
    numbers.slice(0, topics.length).map((before) => {
      const cases = topics.slice(before).map((topic, skipped): Case => {
        const earlier = joined("+", topics.slice(0, before + skipped).map(isOpen));
        const asking = handOver("ask", thingAt(story, talker.person).word, "about", ...topic.words[0].split(" "));
        return [and(isOpen(topic), same(earlier, value(before))), [asking]];
      });
      const exists = { op: ">", left: joined("+", topics.map(isOpen)), right: value(before) } as const;
      return provided(`${before + 1}`, { at, when: and(isShown, exists) }, ...firstOf(cases));
    }),
  );
  const back = menus.map(({ talker, isShown }) =>
    provided("0", { at, when: isShown }, handOver("talk", "to", thingAt(story, talker.person).word)),
  );
  const all = ["0", ...numbers.map((before) => `${before + 1}`)];
  return [...choices, ...back, provided(all, { at, free: true }, message("topics.no_choice"))];
}
