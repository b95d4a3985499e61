import { fold } from "../../core/fold.ts";
import { PLACINGS } from "../../story/compile/hiding.ts";
import { bareName } from "../edit/articles.ts";
import { addThing, isFixed } from "../edit/declare.ts";
import { andThen, edit, type Manuscript, ORDER } from "../edit/manuscript.ts";
import type { ThingOutline } from "../edit/outline.ts";
import { writeProse } from "../edit/prose.ts";
import { setCarriable } from "../edit/two-words.ts";
import { type Data, Table } from "../edit/yaml/data.ts";
import { among, type Binding, formAt, nameField, tableAt, valuesIn } from "./bindings.ts";
import type { Field, Form, Link, Page, Shelf, Values } from "./model.ts";
import * as pick from "./pickers.ts";
import { description, properties } from "./properties.ts";
import { rulesShelf } from "./rules.ts";
import type { Survey } from "./survey.ts";
import { topicsShelf } from "./topics.ts";
import { proseOf, textOf } from "./values.ts";
import { stateShelf } from "./variables.ts";

const SORTS = {
  portable: ["something to pick up", {}],
  fixed: ["something that stays put", { fixed: "true" }],
  box: ["a closed box, chest or cupboard", { fixed: "true", container: "true", open: "false" }],
  bag: ["a bag or basket to carry", { container: "true" }],
  table: ["a table or shelf", { fixed: "true", supporter: "true" }],
  light: ["a light that is always on", { light: "true" }],
  lamp: ["a lamp to switch on", { switchable: "true", light: "self.on" }],
  clothing: ["something to wear", { wearable: "true" }],
  food: ["something to eat", { edible: "true" }],
  vehicle: ["a boat or other vehicle", { fixed: "true" }],
  person: ["a person or an animal", { person: "true" }],
  scenery: ["scenery, which only the room's description mentions", { scenery: "true" }],
} satisfies Record<string, [label: string, keys: Record<string, string>]>;

/** What is known of a new thing already, and so is not asked. */
export interface ThingPreset {
  noun?: string;
  name?: string;
  place?: string;
  sort?: keyof typeof SORTS;
}

export const newThing =
  (preset: ThingPreset = {}): Page =>
  (survey) => {
    const noun = preset.noun ?? "thing";
    const isPerson = preset.sort === "person";
    const sorts = among(Object.fromEntries(Object.entries(SORTS).map(([sort, [label]]) => [sort, label])));
    const sort: Field = {
      key: "sort",
      type: "choice",
      label: "What sort of thing",
      question: "What sort of thing is it?",
      ...sorts,
      asked: true,
    };
    const fields = (values: Values): Field[] => [
      { ...nameField(survey, "things", noun, isPerson ? "Mrs Smith" : "brass key"), asked: true },
      { ...description(`“${bareName(textOf(values.name))}”`), asked: true },
      {
        key: "place",
        type: "choice",
        label: "Where it starts",
        question: `Where is “${bareName(textOf(values.name))}” at the start?`,
        ...pick.places(survey),
        asked: !preset.place,
      },
      ...(preset.sort ? [] : [sort]),
    ];
    return {
      title: `Add a ${noun}`,
      isNew: true,
      values: { name: preset.name, place: preset.place ?? survey.outline.start, sort: preset.sort ?? "portable" },
      what: ({ name }) => `“${textOf(name)}”`,
      fields,
      save: (values) => {
        const keys: Record<string, Data | undefined> = {
          description: writeProse(proseOf(values.description)) || undefined,
          in: values.place === "nowhere" ? undefined : textOf(values.place),
          ...SORTS[values.sort as keyof typeof SORTS][1],
          ...(values.sort === "vehicle" && { vehicle: survey.outline.rooms.map(({ id }) => id) }),
        };
        return addThing(survey.source, textOf(values.name), keys);
      },
    };
  };

/** What the kinds of a thing or kind give it, the nearest first. */
function inheritance({ manuscript: { data } }: Survey, own: Table): Table {
  const passed: Table[] = [];
  for (let kind = own; kind.text("kind") !== undefined && !passed.includes(kind); ) {
    passed.push(kind);
    kind = data.at("kinds").at(kind.text("kind") as string);
    own = new Table([...own.entries, ...kind.entries]);
  }
  return own;
}

/** A tick shows what the thing has from its kind, and to differ from that, says so outright. */
function inheriting(survey: Survey, binding: Binding, own: Table): Binding {
  if (binding.type !== "tick" || own.get("kind") === undefined) return binding;
  const { key, read, write } = binding;
  const given = inheritance(survey, new Table([["kind", own.get("kind") as Data]]));
  return {
    ...binding,
    read: (table) => read(inheritance(survey, table)),
    write: (writing) => {
      write(writing);
      const isLeftToKind = writing.table.get(key) === undefined && given.get(key) !== undefined;
      if (isLeftToKind) writing.set(key, String(writing.values[key] === true));
    },
  };
}

const TWO_WORDS = "In a two-word story, the player can examine, open, fill or wear it only by a rule that you add.";

/** The form that things and kinds share. */
export function propertiesForm(survey: Survey, section: "things" | "kinds", id: string, title: string): Form {
  const path = [section, id];
  const own = survey.fieldsAt(path);
  const all = properties(survey, section, id).map((binding) => inheriting(survey, binding, own));
  const { person } = valuesIn(() => all, own);
  return {
    ...formAt(survey, path, { title, bindings: () => all, order: ORDER.things }),
    help: survey.outline.story.twoWords && TWO_WORDS,
    shelves: () => [
      ...(person ? [topicsShelf(survey, path), rulesShelf(survey, [...path, "orders"])] : []),
      rulesShelf(survey, path),
      stateShelf(survey, path),
    ],
  };
}

export const thingPage =
  (id: string): Page =>
  (survey) => {
    survey.at(["things", id]);
    const thing = survey.thing(id) as ThingOutline;
    const noun = thing.traits.door ? "Door" : thing.traits.person ? "Person" : "Thing";
    const form = propertiesForm(survey, "things", id, `${noun}: ${thing.name}`);
    const follow = (values: Values) => (manuscript: Manuscript) => {
      const fields = tableAt(manuscript, ["things", id]);
      if (holds(form.values) && !holds(values)) spill(survey, manuscript, thing);
      const isMovable = !thing.traits.door && !isFixed(fields);
      if (manuscript.story.twoWords && isMovable === thing.traits.fixed) setCarriable(manuscript, id, isMovable);
    };
    return { ...form, save: (values) => andThen(form.save(values), (next) => edit(next, follow(values))) };
  };

const holds = ({ container, supporter, person, holdall }: Values): boolean =>
  [container, supporter, person, holdall].includes(true);

/** What was in a thing that no longer holds anything would be found on top of it, so it goes beside it. */
function spill(survey: Survey, { data, notes }: Manuscript, holder: ThingOutline): void {
  const own = data.at("things").at(holder.id);
  const place = PLACINGS.some((key) => key !== "in" && own.get(key)) ? holder.rooms[0] : holder.place;
  for (const [id, fields] of data.at("things").entries) {
    if (!(fields instanceof Table) || fold(fields.text("in") ?? "") !== fold(holder.id)) continue;
    fields.set("in", place ?? "nowhere");
    notes.push(`“${survey.name(id)}” now starts ${survey.placeWords(place ?? "nowhere")}.`);
  }
}

export function whereabouts(survey: Survey, { traits, rooms, place, id }: ThingOutline): string {
  if (traits.door) return `a door of ${rooms.map((room) => survey.name(room)).join(" and ")}`;
  const how = ["under", "behind", "part_of"].find((key) => survey.fieldsAt(["things", id]).get(key) !== undefined);
  return how ? `${how.replace("_", " ")} ${survey.the(place)}` : survey.placeWords(place);
}

export const thingLink = (survey: Survey, thing: ThingOutline): Link => ({
  label: `${thing.name} (${whereabouts(survey, thing)})`,
  page: thingPage(thing.id),
});

export function thingsShelf(survey: Survey, room: string): Shelf {
  return {
    heading: "Things here",
    links: survey.outline.things.filter(({ rooms }) => rooms.includes(room)).map((thing) => thingLink(survey, thing)),
    makers: [{ label: "Add a thing here", page: newThing({ place: room }) }],
  };
}
