/** The way in to every other form. */

import { edit } from "../edit/manuscript.ts";
import type { RoomOutline } from "../edit/outline.ts";
import { declaredShelves } from "./declared.ts";
import { endingsOf, newEnding } from "./endings.ts";
import type { Maker, Page, Shelf } from "./model.ts";
import { newPuzzle } from "./puzzles/index.ts";
import { newRoom, roomPage } from "./rooms.ts";
import { newRule, ruleLink } from "./rules.ts";
import type { Survey } from "./survey.ts";
import { newThing, thingLink } from "./things.ts";
import { newTopic } from "./topics.ts";
import { variablesShelf } from "./variables.ts";

type Staple = "room" | "thing" | "person" | "topic" | "puzzle" | "rule" | "ending";

/** What most stories are made of. With a room, the new part is put there, or next to it. */
export const staples = (room?: string): Record<Staple, Maker> => ({
  room: { label: "Add a room", page: newRoom({ from: room }) },
  thing: { label: "Add a thing", page: newThing({ place: room }) },
  person: { label: "Add a person", page: newThing({ place: room, sort: "person", noun: "person" }) },
  topic: { label: "Add a topic", page: newTopic() },
  puzzle: { label: "Add a puzzle", page: newPuzzle },
  rule: { label: "Add a rule", page: newRule() },
  ending: { label: "Add an ending", page: newEnding(room) },
});

function roomLabel(survey: Survey, { id, name, exits }: RoomOutline): string {
  const { start, rooms } = survey.outline;
  const remarks = [
    id === start && "the start",
    !survey.fieldsAt(["rooms", id]).text("description") && "no description",
    exits.length === 0 && rooms.length > 1 && "no way out",
  ].filter(Boolean);
  return remarks.length > 0 ? `${name} (${remarks.join(", ")})` : name;
}

function shelvesOf(survey: Survey): Shelf[] {
  const { rooms, things } = survey.outline;
  const { room, thing, person, topic, puzzle, rule, ending } = staples();
  const thingLinks = (arePeople: boolean) =>
    things.filter(({ traits }) => traits.person === arePeople).map((each) => thingLink(survey, each));
  return [
    {
      heading: "Rooms",
      links: rooms.map((each) => ({ label: roomLabel(survey, each), page: roomPage(each.id) })),
      makers: [room],
    },
    { heading: "Things", links: thingLinks(false), makers: [thing] },
    { heading: "People", links: thingLinks(true), makers: [person, topic] },
    { heading: "Rules", links: survey.slots.map((slot) => ruleLink(survey, slot)), makers: [rule, puzzle] },
    { heading: "Endings", links: endingsOf(survey), makers: [ending] },
    variablesShelf(survey),
    ...declaredShelves(survey),
  ];
}

export const contentsPage: Page = (survey) => ({
  title: "The whole story",
  values: {},
  what: () => "the story",
  fields: () => [],
  save: () => edit(survey.source, () => {}),
  shelves: () => survey.once("contents", () => shelvesOf(survey)),
});
