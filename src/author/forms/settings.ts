import { MESSAGES } from "../../story/library/messages/index.ts";
import { edit, ORDER } from "../edit/manuscript.ts";
import { setTitle } from "../edit/settings.ts";
import { type Data, Table } from "../edit/yaml/data.ts";
import {
  among,
  type Binding,
  choice,
  grouped,
  inView,
  line,
  media,
  nested,
  number,
  pairs,
  prose,
  tick,
  valuesIn,
  words,
  writeChanges,
} from "./bindings.ts";
import { MORE, told, under } from "./blocks.ts";
import type { Page, Values } from "./model.ts";
import * as pick from "./pickers.ts";
import type { Survey } from "./survey.ts";
import { textOf } from "./values.ts";

export const settingsPage: Page = (survey) => {
  const all = settings(survey);
  const bindings = () => all;
  const before = valuesIn(bindings, survey.manuscript.data);
  return {
    title: "Title and settings",
    values: before,
    what: () => "the settings",
    fields: (values) => inView(bindings, values),
    save: (values) =>
      edit(survey.source, (manuscript) =>
        writeChanges(bindings, { manuscript, table: manuscript.data, values, before, order: ORDER.story }),
      ),
  };
};

function settings(survey: Survey): Binding[] {
  const isTwoWord = ({ parser }: Values) => parser === "two_word";
  const opening = {
    label: "Opening text",
    question: "What does the player read first of all?",
    example: "You wake on a cold floor.",
  };
  const colour = (key: string, label: string) => line(key, { label, example: "#101820" });
  const colours = [
    colour("paper", "The colour of the page"),
    { ...colour("ink", "The colour of the text"), required: true, when: ({ paper }: Values) => textOf(paper) !== "" },
  ];
  return [
    ...title(survey),
    line("author", { label: "Author", question: "Who wrote it?" }),
    ...told(survey, under(survey, "intro"), opening, { label: "What else happens at the start", group: MORE }),
    { ...choice("start", "The player starts in", pick.rooms(survey)), read: () => survey.outline.start },
    ...grouped("Play", [
      tick("show_exits", "Rooms list their ways out"),
      tick("hints", "The player can ask for hints", true),
      choice("dead_ends", "Dead ends are", among({ "": "faults to mend", allowed: "part of the design" })),
      number("hands", "How many things the player's hands hold"),
      number("carry_limit", "How many things the player can have in all"),
      tick("opening_turn", "Rules for every turn also run before the first"),
    ]),
    ...grouped("Looks", [
      tick("markdown", "Texts may have *italic* and **bold**"),
      tick("uppercase", "Everything is in capitals"),
      ...media("cover", "A cover"),
      ...nested("style", [
        choice("font", "Font", among({ "": "the usual", serif: "serif", sans: "sans", mono: "mono" })),
        ...colours,
        colour("accent", "The colour of commands"),
      ]),
    ]),
    ...grouped("Words", [
      line("language", { label: "Language", example: "en" }),
      pairs(
        "words",
        "Synonyms",
        "Add synonyms",
        line("name", { label: "A word that Clew knows", example: "take" }),
        words("item", "What else means that"),
      ),
      messages(),
      choice(
        "parser",
        "Parser",
        among({
          "": "standard",
          literal: "literal: only the story's own commands",
          two_word: "two words: a verb and a noun",
        }),
      ),
      words("verbs", { label: "Its verbs", example: "go|walk, dig", required: true, when: isTwoWord }),
      words("nouns", { label: "Its nouns", example: "north, lamp|lantern", required: true, when: isTwoWord }),
      number("word_length", { label: "How many letters of a word count", when: isTwoWord }),
    ]),
    ...grouped(MORE, [
      words("include", { label: "Its other files", example: "parts/cellar.yaml" }),
      line("ifid", { label: "Its identifier", help: "Saved games and scores know the story by this." }),
    ]),
  ];
}

/** A story with no ifid is known by its title, and may as well be a copy of another as one that has players. */
function title({ outline }: Survey): Binding[] {
  const kinship = among({
    "": "Yes: its saved games and scores carry over",
    new: "No: it is a story of its own, and starts with none",
  });
  const when = (values: Values) => outline.story.ifid === undefined && values.title !== outline.title;
  return [
    {
      ...line("title", { label: "Title", question: "What is your story called?", required: true }),
      read: () => outline.title,
      write: ({ manuscript, values, set }) => {
        if (values.kinship === "new") set("ifid", crypto.randomUUID().toUpperCase());
        setTitle(manuscript, textOf(values.title));
      },
    },
    {
      ...choice("kinship", { label: `Is it still the same story as “${outline.title}”?`, asked: true, when }, kinship),
      write: () => {},
    },
  ];
}

function messages(): Binding {
  const keys = Object.entries(MESSAGES).map(([value, text]) => ({ value, label: `${value}: ${text.slice(0, 60)}` }));
  const groups = [...new Set(keys.map(({ value }) => value.split(".")[0]))].filter(
    (group) => !Object.hasOwn(MESSAGES, group),
  );
  const options = [...keys, ...groups.map((value) => ({ value, label: `${value}: all of that group` }))];
  const binding = pairs(
    "messages",
    "Clew's own replies, reworded",
    "Reword a reply",
    choice("name", "Reply", { options }),
    prose("item", "Your words"),
  );
  // A group may be written as a map of its members.
  const flat = ([key, data]: readonly [string, Data]): (readonly [string, Data])[] =>
    data instanceof Table ? data.entries.map(([member, text]) => [`${key}.${member}`, text]) : [[key, data]];
  return {
    ...binding,
    read: (table) => binding.read(new Table([["messages", new Table(table.at("messages").entries.flatMap(flat))]])),
  };
}
