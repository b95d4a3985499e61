/** Kinds, regions, liquids, scenes, counts, secrets and timers, which have an id and no other name. */

import { capitalise } from "../../core/words.ts";
import { COUNT_KEYS, SCENE_KEYS, TIMER_KEYS } from "../../story/keys.ts";
import { andThen } from "../edit/manuscript.ts";
import { changeId } from "../edit/rename.ts";
import { type Data, Table, tableOf } from "../edit/yaml/data.ts";
import {
  among,
  type Binding,
  choice,
  formAt,
  formForNew,
  type Layout,
  line,
  list,
  number,
  prose,
  tick,
} from "./bindings.ts";
import { inline, once, otherwise, saveId, steps, told, under } from "./blocks.ts";
import { condition } from "./conditions.ts";
import type { Form, Page, Shelf } from "./model.ts";
import * as pick from "./pickers.ts";
import { description } from "./properties.ts";
import { rulesShelf } from "./rules.ts";
import type { Survey } from "./survey.ts";
import { propertiesForm } from "./things.ts";
import { textOf } from "./values.ts";

interface Sort extends Pick<Layout, "order" | "spelling"> {
  example: string;
  help: string;
  bindings(survey: Survey): Binding[];
}

const SORTS = {
  kinds: {
    example: "candle",
    help: "A kind holds what several things have in common.",
    bindings: () => [{ ...description("one"), asked: true }],
  },
  regions: {
    example: "village",
    help: "A region is a named list of rooms.",
    bindings: (survey) => [
      list(
        "rooms",
        { label: "Its rooms", required: true },
        "Add a room",
        choice("item", "Room", pick.roomsAndRegions(survey)),
      ),
    ],
    spelling: {
      long: (data: Data) => (data instanceof Table ? data : tableOf({ rooms: data })),
      short: (table: Table) => table,
    },
  },
  liquids: {
    example: "water",
    help: "A liquid needs a thing that holds it or is its source, which the thing's own form can say.",
    bindings: () => [
      prose("description", "What the player sees on examining it"),
      tick("drinkable", "It can be drunk", true),
    ],
  },
  scenes: {
    example: "night",
    help: "A scene is a stretch of the story that happens once, and can have rules of its own.",
    order: Object.keys(SCENE_KEYS),
    bindings: (survey) => [
      condition(survey, "begins", {
        label: "It begins when",
        help: "With no condition, it begins with the game.",
        asked: true,
      }),
      ...told(
        survey,
        under(survey, "start"),
        { label: "As it begins, say", asked: true },
        { label: "As it begins, also" },
      ),
      condition(survey, "ends", { label: "It ends when", help: "With no condition, it never ends.", asked: true }),
      ...told(survey, under(survey, "end"), { label: "As it ends, say" }, { label: "As it ends, also" }),
    ],
  },
  counts: {
    example: "treasures stored",
    help: "A count is how many of some things are in one place. Conditions can ask about it.",
    order: Object.keys(COUNT_KEYS),
    bindings: (survey) => {
      const write: Binding["write"] = ({ set, values }) => {
        set("in", !values.deep && textOf(values.place));
        set("within", values.deep === true && textOf(values.place));
      };
      const anywhere = pick.places(survey);
      const options = anywhere.options.filter(({ value }) => !pick.variableNamed(survey, value));
      const place = choice("place", { label: "They are counted", required: true }, { ...anywhere, options });
      return [
        list(
          "of",
          { label: "What is counted", required: true },
          "Add a thing or kind",
          choice("item", "Thing", pick.joined(pick.things(survey), { options: survey.all("kinds") })),
        ),
        { ...place, read: (table) => table.text("in") ?? table.text("within") ?? "", write },
        {
          ...tick("deep", "Those inside other things there count too"),
          read: (table) => table.get("within") !== undefined,
          write,
        },
      ];
    },
  },
  secrets: {
    example: "safe code",
    help: "A secret is a code or password. The puzzle “a code” makes one, with all that it needs.",
    bindings: (survey) => [
      {
        ...choice(
          "sort",
          { label: "It is", asked: true },
          among({ drawn: "drawn afresh for each game", fixed: "always the same" }),
        ),
        read: (table) => (table.get("value") === undefined ? "drawn" : "fixed"),
        write: () => {},
      },
      number("digits", {
        label: "How many digits",
        example: "4",
        required: true,
        when: ({ sort }) => sort !== "fixed",
      }),
      line("value", { label: "The code or password", required: true, when: ({ sort }) => sort === "fixed" }),
      condition(survey, "known", {
        label: "Hints may use it once",
        help: "With no condition, once a text has shown it.",
      }),
    ],
  },
  timers: {
    example: "fuse",
    help: "A timer counts turns, and then makes something happen.",
    order: Object.keys(TIMER_KEYS),
    bindings: (survey) => [
      number("turns", { label: "How many turns", example: "20", required: true }),
      tick("running", { label: "It runs from the start of the game", asked: true }, true),
      steps(survey, inline(survey), { label: "When it runs out", required: true }),
      condition(survey, "when", "But only if"),
      ...otherwise(survey),
      once(),
      saveId(),
    ],
  },
} satisfies Record<string, Sort>;

export type Declared = keyof typeof SORTS;

const nounOf = (section: Declared): string => section.slice(0, -1);

function layoutOf(survey: Survey, section: Declared): Omit<Layout, "title"> {
  const { bindings, order, spelling }: Sort = SORTS[section];
  const all = bindings(survey);
  return { bindings: () => all, order, spelling };
}

export const declaredPage =
  (section: Declared, id: string): Page =>
  (survey) => {
    const form = formOf(survey, section, id);
    const name = survey.name(id);
    const help = "If this changes, games that were saved earlier may forget what had happened to it.";
    return {
      ...form,
      values: { ...form.values, called: name },
      what: (values) => `“${textOf(values.called)}”`,
      fields: (values) => [
        { key: "called", type: "line", label: "Name", help, required: true },
        ...form.fields(values),
      ],
      save: (values) => {
        const saved = form.save(values);
        if (values.called === name) return saved;
        const renamed = changeId(saved, id, textOf(values.called));
        return { ...andThen(saved, () => renamed), page: declaredPage(section, renamed.id) };
      },
    };
  };

function formOf(survey: Survey, section: Declared, id: string): Form {
  const title = `${capitalise(nounOf(section))}: ${survey.name(id)}`;
  if (section === "kinds") return propertiesForm(survey, section, id, title);
  const hasRules = section === "regions" || section === "scenes";
  return {
    ...formAt(survey, [section, id], { title, ...layoutOf(survey, section) }),
    shelves: () => (hasRules ? [rulesShelf(survey, [section, id])] : []),
  };
}

export const newDeclared =
  (section: Declared): Page =>
  (survey) => {
    const { example, help } = SORTS[section];
    return { ...formForNew(survey, section, nounOf(section), example, layoutOf(survey, section)), help };
  };

export const declaredShelves = (survey: Survey): Shelf[] =>
  (Object.keys(SORTS) as Declared[]).map((section) => ({
    heading: capitalise(section),
    links: survey.all(section).map(({ value, label }) => ({ label, page: declaredPage(section, value) })),
    makers: [{ label: `Add a ${nounOf(section)}`, page: newDeclared(section) }],
  }));
