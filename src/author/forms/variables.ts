import { defaultName } from "../../story/compile/things.ts";
import type { Variable } from "../../story/form.ts";
import { VARIABLE_KEYS } from "../../story/keys.ts";
import { freshName, idFrom, nameKey } from "../edit/ids.ts";
import { EditError, edit, ORDER } from "../edit/manuscript.ts";
import { HIDING } from "../edit/remove.ts";
import type { Path } from "../edit/uses.ts";
import { type Data, Table, tableOf } from "../edit/yaml/data.ts";
import {
  among,
  type Binding,
  type Bindings,
  choice,
  formAt,
  formForNew,
  line,
  number,
  splitAtCommas,
  tableAt,
  tick,
  words,
  writeChanges,
} from "./bindings.ts";
import type { Page, Shelf, Values } from "./model.ts";
import * as pick from "./pickers.ts";
import type { Survey } from "./survey.ts";
import { textOf } from "./values.ts";

type Sort = Variable["kind"];

const NOUNS: Record<Sort, string> = { flag: "switch", number: "counter", choice: "choice", place: "place" };
const SORTS = among({
  flag: "a switch, which is on or off",
  number: "a counter, which holds a number",
  choice: "a choice among words",
  place: "a place, such as where a ferry lies",
});
const order = Object.keys(VARIABLE_KEYS);

/** A switch with nothing but its start is written as that alone. */
const spelling = {
  long: (data: Data) => (data instanceof Table ? data : tableOf({ start: data }, true)),
  short: (table: Table): Data => {
    if (sortOf(table) === "flag") table.set("start", table.get("start") ?? "false", order);
    return table.inline && table.keys.join() === "start" ? (table.get("start") as Data) : table;
  },
};

const sortOf = (table: Table): Sort =>
  table.get("place") ? "place" : table.get("values") ? "choice" : table.get("max") ? "number" : "flag";

function settings(survey: Survey, asksSort: boolean): Bindings {
  const is = (sort: Sort) => (values: Values) => values.sort === sort;
  /** Each sort has its own field for the one key. */
  const start = (sort: Sort, binding: Binding): Binding => ({
    ...binding,
    key: `start.${sort}`,
    when: is(sort),
    read: (table) => (sortOf(table) === sort ? binding.read(table) : ""),
    write: (writing) => binding.write({ ...writing, values: { start: writing.values[`start.${sort}`] } }),
  });
  return (values) => [
    {
      ...choice(
        "sort",
        { label: "What it is", question: "What does it hold?", asked: true, when: () => asksSort },
        SORTS,
      ),
      read: sortOf,
      write: ({ table }) => table.delete("start"),
    },
    start("flag", tick("start", "It starts on")),
    number("max", {
      label: "Never more than",
      question: "How high can it go?",
      example: "10",
      required: true,
      when: is("number"),
    }),
    number("min", { label: "Never less than", example: "0", when: is("number") }),
    start("number", number("start", { label: "It starts at", example: "0" })),
    words("values", { label: "Its values", example: "calm, cross", required: true, when: is("choice") }),
    start(
      "choice",
      choice("start", "It starts as", {
        options: [
          { value: "", label: "the first" },
          ...splitAtCommas(values.values).map((value) => ({ value, label: value })),
        ],
      }),
    ),
    choice(
      "place",
      { label: "It starts as", required: true, when: is("place") },
      pick.joined(pick.rooms(survey), pick.things(survey), among({ player: "the player", nowhere: "nowhere" })),
    ),
  ];
}

const nameAt = (survey: Survey, path: Path): string =>
  survey.fieldsAt(path).text("name") ?? defaultName(path.at(-1) as string);

/** At `vars`, or at a thing's `state`. */
export const variablePage =
  (path: Path): Page =>
  (survey) => {
    const [id, isOwn] = [path.at(-1) as string, path.length > 2];
    const name: Binding = {
      ...line("name", { label: "Name", help: "The player never sees this name.", required: true }),
      read: () => nameAt(survey, path),
      write: ({ manuscript, values, set }) =>
        set("name", nameKey(id, freshName(manuscript, "variable", textOf(values.name), id))),
    };
    const bindings: Bindings = (values) => [name, ...settings(survey, true)(values)];
    const form = formAt(survey, path, { title: `Variable: ${nameAt(survey, path)}`, bindings, order, spelling });
    const forget = () =>
      edit(survey.source, (manuscript) => {
        tableAt(manuscript, path.slice(0, -1)).delete(id);
        tableAt(manuscript, path.slice(0, 2)).prune("state");
      });
    return isOwn ? { ...form, removal: { change: forget } } : form;
  };

export const newVariable =
  ({ sort, owner }: { sort?: Sort; owner?: Path } = {}): Page =>
  (survey) => {
    const bindings = settings(survey, sort === undefined);
    const noun = sort ? NOUNS[sort] : "variable";
    const form = {
      ...formForNew(survey, "vars", noun, sort === "number" ? "coins" : "bell rung", { bindings, order, spelling }),
      values: { sort: sort ?? "flag" },
    };
    if (!owner) return form;
    const save = (values: Values) =>
      edit(survey.source, (manuscript) => {
        const [state, table] = [tableAt(manuscript, owner).open("state", ORDER.things), new Table([], true)];
        const id = idFrom(textOf(values.name), "variable");
        if (state.get(id) !== undefined) throw new EditError(`It has a variable “${textOf(values.name)}” already.`);
        writeChanges(bindings, { manuscript, table, values, order });
        state.set(id, spelling.short(table));
      });
    return { ...form, save };
  };

function linksAt(survey: Survey, path: Path): Shelf["links"] {
  const { entries } = path.reduce((table, key) => table.at(key), survey.manuscript.data);
  // A hidden way's flag comes and goes with the way.
  const isHiding = (id: string) => id.startsWith(HIDING) && survey.ways.some(({ flag }) => flag === id);
  return entries.flatMap(([id, data]) => {
    const label = `${nameAt(survey, [...path, id])} (${NOUNS[sortOf(spelling.long(data))]})`;
    return isHiding(id) ? [] : { label, page: variablePage([...path, id]) };
  });
}

export const variablesShelf = (survey: Survey): Shelf => ({
  heading: "Switches and counters",
  links: linksAt(survey, ["vars"]),
  makers: [{ label: "Add a variable", page: newVariable() }],
});

export const stateShelf = (survey: Survey, owner: Path): Shelf => ({
  heading: "Its own variables",
  links: linksAt(survey, [...owner, "state"]),
  makers: [{ label: "Add a variable", page: newVariable({ owner }) }],
});
