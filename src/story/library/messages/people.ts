import { does } from "../rules/writing.ts";

/** What is said of topics, of comings and goings, and of orders. */
export const PEOPLE_MESSAGES = {
  "topics.some": "You could ask {the x} about: {items}.",
  "topics.none": "You can think of nothing to ask {the x}.",
  "topics.nobody": "There is nobody here to ask.",
  "topics.menu": "What do you want to talk to {the x} about?",
  "topics.choice": "{number}. {name}",
  "topics.back": "0. something else",
  "topics.no_choice": "There is no such choice.",

  "other.arrive": `{the x} ${does("arrives")}.`,
  "other.leave": "{the x} {if x.plural}go{else}goes{end} {direction}.",
  "other.follow": `{the x} ${does("follows")} you.`,
  "other.switch_on": `{the x} ${does("turns")} {the y} on.`,
  "other.switch_off": `{the x} ${does("turns")} {the y} off.`,
  "other.unable": "{the x} can't do that.",
  "other.unwilling": "{the x} {if x.plural}pay{else}pays{end} no attention.",
  "cant.follow_lost": "You can't tell which way to go.",
} as const;
