/** Every place where the game can end, and a short way to add one. */

import { fold } from "../../core/fold.ts";
import { capitalise } from "../../core/words.ts";
import { defaultName } from "../../story/compile/things.ts";
import type { Slot } from "../edit/rules.ts";
import { type Data, Table } from "../edit/yaml/data.ts";
import { type Outcome, type StoryMap, withEndings } from "../map/model.ts";
import { wholeMap } from "../map/whole.ts";
import { among, prose } from "./bindings.ts";
import { Commands } from "./commands.ts";
import { condition } from "./conditions.ts";
import { declaredPage } from "./declared.ts";
import type { Field, Link, Page, Values } from "./model.ts";
import * as pick from "./pickers.ts";
import { occasionWords, readRule, rulePage, saveRule, wordsInPatterns } from "./rules.ts";
import { settingsPage } from "./settings.ts";
import type { Survey } from "./survey.ts";
import { topicPage } from "./topics.ts";
import { rowsOf, textOf } from "./values.ts";
import { wayPage } from "./ways.ts";

export interface Ending extends Link {
  outcomes: Outcome[];
  /** Where it happens, or where the thing that brings it about starts. */
  room?: string;
}

function outcomesIn(data: Data | undefined): Outcome[] {
  if (Array.isArray(data)) return data.flatMap(outcomesIn);
  return (data instanceof Table ? data.entries : []).flatMap(([written, inner]) => {
    const key = fold(written);
    return key === "win" || key === "lose" ? [key] : key === "set" || key === "move" ? [] : outcomesIn(inner);
  });
}

export const endingsOf = (survey: Survey): Ending[] => survey.once("endings", () => findEndings(survey));

function findEndings(survey: Survey): Ending[] {
  const { data } = survey.manuscript;
  const found: Ending[] = [];
  const look = (block: Data | undefined, describe: () => [words: string, page: Page, room?: string]) => {
    const outcomes = [...new Set(outcomesIn(block))];
    if (outcomes.length === 0) return;
    const [words, page, room] = describe();
    found.push({ label: `${capitalise(outcomes.join(" or "))}: ${words}`, page, room, outcomes });
  };
  for (const slot of survey.slots) {
    look(slot.rule, () => {
      const values = readRule(survey, slot);
      return [occasionWords(survey, values), rulePage(slot.key), roomOf(survey, slot, values)];
    });
  }
  for (const way of survey.ways) {
    const { from, direction } = way;
    look(data.at("rooms").at(from.id).at("exits").get(direction), () => [
      survey.wayWords(way),
      wayPage(from.id, direction),
      from.id,
    ]);
  }
  for (const section of ["things", "kinds"]) {
    for (const [id, fields] of data.at(section).entries) {
      for (const [topic, answer] of fields instanceof Table ? fields.at("topics").entries : []) {
        look(answer, () => [
          `asking ${survey.the(id)} about ${defaultName(topic)}`,
          topicPage([section, id], topic),
          survey.thing(id)?.rooms[0],
        ]);
      }
    }
  }
  for (const [id, timer] of data.at("timers").entries)
    look(timer, () => [`when “${survey.name(id)}” runs out`, declaredPage("timers", id)]);
  for (const { value: id, label } of survey.all("scenes")) {
    const blocks = ["start", "end"].flatMap((key) => data.at("scenes").at(id).get(key) ?? []);
    look(blocks, () => [`the scene “${label}”`, declaredPage("scenes", id)]);
  }
  look(data.get("intro"), () => ["the opening", settingsPage]);
  return found;
}

/** The author's map, with the rooms marked where the game can end. */
export const mapWithEndings = (survey: Survey): StoryMap =>
  withEndings(wholeMap(survey.outline.story), endingsOf(survey));

function roomOf(survey: Survey, slot: Slot, values: Values): string | undefined {
  const tests = rowsOf(values.when).filter(({ kind }) => ["here", "placed", "has", "sees"].includes(textOf(kind)));
  const written = rowsOf(values.when).map(({ text }) => /^here\s*==\s*(\S+)$/i.exec(textOf(text))?.[1]);
  const places = [values.room, slot.home[1], ...written, ...tests.map(({ room, place }) => room ?? place)];
  const things = [...wordsInPatterns(slot).reverse(), ...tests.map(({ thing }) => thing)];
  return [...places, ...things]
    .map((id) => survey.manuscript.entity(textOf(id)))
    .map((entity) => (entity?.kind === "thing" ? survey.thing(entity.id)?.rooms[0] : entity?.id))
    .find((room) => room !== undefined);
}

const MOMENTS = {
  arrive: "on reaching a room",
  get: "on getting a thing",
  on: "on typing a command",
  turn: "as soon as something is true",
};

/** With a room, it is a win on reaching that room, unless the author says otherwise. */
export const newEnding =
  (room?: string): Page =>
  (survey) => {
    const moments = ["win", "lose"].flatMap((outcome) =>
      Object.entries(MOMENTS).map(([moment, words]) => [`${outcome} ${moment}`, `${outcome}s ${words}`]),
    );
    const read = (values: Values) => {
      const [outcome, moment] = textOf(values.moment).split(" ");
      return { outcome, moment, occasion: moment === "get" ? "turn" : moment };
    };
    const subject = (values: Values): Field[] => {
      const { moment, occasion } = read(values);
      if (moment === "on") return new Commands(survey, { ...values, occasion }, undefined).fields("Command");
      if (moment === "arrive")
        return [
          {
            key: "room",
            type: "choice",
            label: "Room",
            question: "Which room?",
            required: true,
            ...pick.rooms(survey),
          },
        ];
      return moment === "get"
        ? [
            {
              key: "thing",
              type: "choice",
              label: "Thing",
              question: "Which thing?",
              required: true,
              ...pick.portables(survey),
            },
          ]
        : [];
    };
    return {
      title: "Add an ending",
      isNew: true,
      values: { moment: "win arrive", room },
      what: (values) => `a way to ${read(values).outcome}`,
      fields: (values) => [
        {
          key: "moment",
          type: "choice",
          label: "The player",
          question: "How does the game end? The player…",
          asked: true,
          ...among(Object.fromEntries(moments)),
        },
        ...subject(values),
        condition(survey, "when", { label: "If", required: read(values).moment === "turn" }),
        prose("text", {
          label: "The last words",
          question: "What does the player read at the end?",
          example: "You step into the sunlight.",
          asked: true,
        }),
      ],
      save: (values) => {
        const { outcome, moment, occasion } = read(values);
        const when = [...(moment === "get" ? [{ kind: "has", thing: values.thing }] : []), ...rowsOf(values.when)];
        return saveRule(survey, { ...values, occasion, when, steps: [{ kind: outcome, text: values.text }] });
      },
    };
  };
