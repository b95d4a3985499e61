import { capitalise } from "../../core/words.ts";
import type { Direction } from "../../story/directions.ts";
import {
  addDoor,
  changeExit,
  connect,
  disconnect,
  EXIT_ORDER,
  loosenExit,
  reviseExit,
  turnExit,
} from "../edit/exits.ts";
import { andThen, type Edit, edit, Manuscript } from "../edit/manuscript.ts";
import { outline } from "../edit/outline.ts";
import { writeProse } from "../edit/prose.ts";
import { directionsOf } from "../edit/two-words.ts";
import { type Binding, inView, orElse, prose, valuesIn, writeChanges } from "./bindings.ts";
import { hints, inline, MORE, once, otherwise, saveId, told } from "./blocks.ts";
import { condition } from "./conditions.ts";
import type { Field, Page, Shelf, Values } from "./model.ts";
import * as pick from "./pickers.ts";
import type { Survey, Way } from "./survey.ts";
import { thingPage } from "./things.ts";
import { isSame, proseOf, textOf } from "./values.ts";

export const ONE_WAY = "One way only: there is no way back";
/** In place of a room, for a way that only answers. No id has a space. */
const BLOCKED = "no room";

/** The usual ones first. */
export function freeDirections({ outline }: Survey, from: string, own?: Direction): Direction[] {
  const { exits = [] } = outline.rooms.find(({ id }) => id === from) ?? {};
  return directionsOf(outline.story)
    .filter((direction) => direction === own || !exits.some((exit) => exit.direction === direction))
    .toSorted((one, other) => Number(one.length > 5) - Number(other.length > 5));
}

export function directionField(survey: Survey, from: string, own?: Direction): Field {
  const free = freeDirections(survey, from, own);
  const [label, options] = [`Which way from “${survey.name(from)}”?`, free.map((value) => ({ value, label: value }))];
  return {
    key: "direction",
    type: "choice",
    label: own ? "Direction" : label,
    options,
    isCompass: true,
    initial: free[0],
    asked: true,
  };
}

function destination(survey: Survey, from: string): Field {
  const { options, makers } = pick.rooms(survey);
  const movable = survey.variables.filter(({ kind }) => kind === "place");
  return {
    key: "to",
    type: "choice",
    label: "Leads to",
    question: "Where does it lead?",
    required: true,
    makers,
    expectsNew: options.length === 1,
    options: [
      ...options.toSorted((one, other) => Number(one.value === from) - Number(other.value === from)),
      ...movable.map(({ key }) => ({ value: key, label: `wherever ${pick.variableWords(survey, key)} is` })),
      { value: BLOCKED, label: "nowhere: it only answers" },
    ],
  };
}

const isRoom = (survey: Survey, { to }: Values): boolean => survey.manuscript.entity(textOf(to))?.kind === "room";

export const newWay =
  (from: string): Page =>
  (survey) => ({
    title: "Add a way",
    isNew: true,
    values: {},
    what: ({ direction }) => `a way ${direction} from “${survey.name(from)}”`,
    fields: (values) => [
      destination(survey, from),
      { ...directionField(survey, from), required: true },
      values.to === BLOCKED
        ? prose("text", { label: "What the player reads", example: "The marsh would swallow you.", required: true })
        : { key: "one_way", type: "tick", label: ONE_WAY },
    ],
    save: (values) => {
      const [direction, to] = [values.direction as Direction, textOf(values.to)];
      if (isRoom(survey, values))
        return connect(survey.source, from, direction, to, { oneWay: values.one_way === true });
      const added = loosenExit(survey.source, from, direction, to === BLOCKED ? undefined : to);
      if (to !== BLOCKED) return added;
      return andThen(added, (next) =>
        reviseExit(next, from, direction, (fields) => fields.set("say", writeProse(proseOf(values.text)))),
      );
    },
  });

/** The keys that belong to one side of a way alone. A hidden way's condition is its flag. */
function passage(survey: Survey, isHidden: boolean): Binding[] {
  const guards = [
    condition(survey, "when", "The player can pass only if"),
    ...otherwise(survey, "With no words here, the way is hidden until then."),
  ];
  return [
    ...(isHidden ? [] : guards),
    ...told(
      survey,
      inline(survey),
      { label: "What the player reads on trying it" },
      { label: "What else happens", group: MORE },
    ),
    { ...once(), group: MORE },
    hints(),
    saveId(),
  ];
}

export const wayPage =
  (from: string, direction: Direction): Page =>
  (survey) => {
    const way = survey.way(from, direction);
    const written = survey.fieldsAt(["rooms", from]).at("exits").at(direction);
    const bindings = () => passage(survey, way.hidden);
    const to = way.to ?? written.text("to") ?? BLOCKED;
    const before = {
      ...valuesIn(bindings, written),
      direction,
      to,
      one_way: way.oneWay,
      door: way.door ?? "",
      hidden: way.hidden,
    };
    const what = `the way ${direction} from “${way.from.name}”`;
    const { options } = pick.things(
      survey,
      ({ id, traits }) => id === way.door || traits.door || (traits.openable && !traits.container),
    );
    const doors = orElse("none", { options, makers: [{ label: "A new door", page: newDoor(from, direction) }] });
    const help = "Until a rule opens it, from both sides.";
    return {
      title: capitalise(what),
      values: before,
      what: () => what,
      fields: (values) => {
        const joining: Field[] = [
          { key: "one_way", type: "tick", label: ONE_WAY },
          { key: "hidden", type: "tick", label: "It is hidden at first", help },
        ];
        const door: Field = { key: "door", type: "choice", label: "Door", ...doors };
        return [
          destination(survey, from),
          directionField(survey, from, direction),
          ...(values.to === BLOCKED ? [] : [door]),
          ...(isRoom(survey, values) ? joining : []),
          ...inView(bindings, values),
        ];
      },
      save: (values) => {
        const done = saveWay(survey, way, before, values, bindings);
        return { ...done, page: wayPage(from, values.direction as Direction) };
      },
      shelves: () =>
        way.door
          ? [{ heading: "Its door", links: [{ label: survey.name(way.door), page: thingPage(way.door) }], makers: [] }]
          : [],
      removal: { change: () => disconnect(survey.source, from, direction) },
    };
  };

function saveWay(
  survey: Survey,
  { from: { id: from }, direction }: Way,
  before: Values,
  values: Values,
  bindings: () => Binding[],
): Edit {
  const changed = (...keys: string[]) => keys.some((key) => !isSame(values[key], before[key]));
  const [to, door] = [textOf(values.to), changed("door") ? textOf(values.door) || null : undefined];
  const joining = {
    to,
    oneWay: values.one_way === true,
    hidden: changed("hidden") ? values.hidden === true : undefined,
  };
  const changes: (((source: Edit) => Edit) | false)[] = [
    changed(...bindings().map(({ key }) => key)) &&
      ((source) =>
        reviseExit(source, from, direction, (table, manuscript) =>
          writeChanges(bindings, { manuscript, table, values, before, order: EXIT_ORDER }),
        )),
    isRoom(survey, values)
      ? changed("to", "one_way", "hidden", "door") &&
        ((source) => changeExit(source, from, direction, { ...joining, door }))
      : changed("to", "door") &&
        ((source) => loosenExit(source, from, direction, to === BLOCKED ? undefined : to, door)),
    changed("direction") && ((source) => turnExit(source, from, direction, values.direction as Direction)),
  ];
  return changes.reduce<Edit>(
    (done, change) => (change ? andThen(done, () => change(done)) : done),
    new Manuscript(survey.source).finish(),
  );
}

const newDoor =
  (from: string, direction: Direction): Page =>
  (survey) => {
    const description = prose("description", "Description");
    const name: Field = {
      key: "name",
      type: "line",
      label: "Name",
      question: "What is the door called?",
      example: "oak door",
      required: true,
    };
    return {
      title: "Add a door",
      help: "It starts closed. To lock it, open its own form, or add the puzzle “a locked door or box”.",
      isNew: true,
      values: {},
      what: (values) => `“${textOf(values.name)}”`,
      fields: () => [name, description],
      save: (values) => {
        const added = addDoor(survey.source, from, direction, textOf(values.name));
        const describe = (manuscript: Manuscript) =>
          writeChanges(() => [description], { manuscript, table: manuscript.data.at("things").open(added.id), values });
        return andThen(added, (next) => edit(next, describe));
      },
    };
  };

/** A way as the value of a choice, and back. */
export const wayValue = ({ from, direction }: Way): string => `${from.id} ${direction}`;
export const wayNamed = (survey: Survey, value: string): Way =>
  survey.way(...(value.split(" ") as [string, Direction]));

/** Hides a way, and answers with the flag that opens it. */
export function hidden(source: Survey["source"], { from, direction }: Way): Edit & { id: string } {
  const done = changeExit(source, from.id, direction, { hidden: true });
  const { exits = [] } = outline(done).rooms.find(({ id }) => id === from.id) ?? {};
  return { ...done, id: exits.find((exit) => exit.direction === direction)?.flag as string };
}

export const hideWay: Page = (survey) => {
  const options = survey.connections.map((way) => ({ value: wayValue(way), label: survey.wayWords(way) }));
  return {
    title: "Hide a way",
    isNew: true,
    values: {},
    what: () => "a hidden way",
    fields: () => [
      {
        key: "way",
        type: "choice",
        label: "Way",
        question: "Which way is hidden until then?",
        required: true,
        options,
      },
    ],
    save: (values) => hidden(survey.source, wayNamed(survey, textOf(values.way))),
  };
};

function wayLabel(survey: Survey, { direction, to, door, oneWay, hidden: isHidden }: Way): string {
  if (to === null) return `${direction}, to no one room`;
  const marks = [door !== null && survey.name(door), oneWay && "one way", isHidden && "hidden"].filter(Boolean);
  return `${direction} to ${survey.name(to)}${marks.length > 0 ? ` (${marks.join(", ")})` : ""}`;
}

export function waysShelf(survey: Survey, room: string): Shelf {
  const ways = survey.ways.filter(({ from }) => from.id === room);
  return {
    heading: "Ways out",
    links: ways.map((way) => ({ label: wayLabel(survey, way), page: wayPage(room, way.direction) })),
    makers: [{ label: "Add a way out", page: newWay(room) }],
  };
}
