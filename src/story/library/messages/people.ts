import { does } from "../rules/writing.ts";

/** What is said of topics, of comings and goings, of orders and of hiding. */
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
  "other.wear": `{the x} ${does("puts")} {the y} on.`,
  "other.remove": `{the x} ${does("takes")} {the y} off.`,
  "other.give": `{the x} ${does("gives")} you {the y}.`,
  "other.eat": `{the x} ${does("eats")} {the y}.`,
  "other.drink": `{the x} ${does("drinks")} the {liquid}.`,
  "other.fill": `{the x} ${does("fills")} {the y} with {liquid}.`,
  "other.pour": `{the x} ${does("pours")} the {liquid} away.`,
  "other.pour_on": `{the x} ${does("pours")} the {liquid} over {the y}.`,
  "other.pour_in": `{the x} ${does("pours")} the {liquid} into {the y}.`,
  "other.enter": `{the x} ${does("gets")} {if y.container}into{else}{if y.vehicle}into{else}onto{end}{end} {the y}.`,
  "other.exit": `{the x} ${does("leaves")} {the y}.`,
  "other.unable": "{the x} can't do that.",
  "other.unwilling": "{the x} {if x.plural}pay{else}pays{end} no attention.",
  "room.shut_in": "Shut inside {the x}, you can make out only what you have with you.",
  "cant.follow_lost": "You can't tell which way to go.",
} as const;
