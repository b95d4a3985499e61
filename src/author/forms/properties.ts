/** Every key of a thing or a kind, as fields. */

import { fold } from "../../core/fold.ts";
import { PLACINGS } from "../../story/compile/hiding.ts";
import { isFixed } from "../edit/declare.ts";
import { rename } from "../edit/rename.ts";
import { itemsOf, type Table } from "../edit/yaml/data.ts";
import {
  among,
  type Binding,
  choice,
  grouped,
  line,
  list,
  number,
  orElse,
  pairs,
  pictureAndSound,
  prose,
  tick,
  type Writing,
  words,
} from "./bindings.ts";
import { MORE } from "./blocks.ts";
import { condition, sometimes } from "./conditions.ts";
import type { Option, Values } from "./model.ts";
import * as pick from "./pickers.ts";
import type { Survey } from "./survey.ts";
import { rowsOf, textOf } from "./values.ts";

export function renaming(survey: Survey, id: string): Binding {
  const help = "Sentences that you wrote keep their words. Saved games are not affected.";
  return {
    ...line("name", { label: "Name", question: "What should it be called?", help, required: true }),
    read: () => survey.name(id),
    write: ({ manuscript, values }) =>
      rename(manuscript, manuscript.entity(id) ?? manuscript.room(id), textOf(values.name)),
  };
}

export const details = (): Binding =>
  pairs(
    "details",
    "Details to examine",
    "Add a detail",
    line("name", { label: "Its words", help: "Put | between words that mean the same.", example: "carpet|rug" }),
    prose("item", "What the player sees of it"),
  );

export const description = (called: string): Binding =>
  prose("description", {
    label: "Description",
    question: `What does the player see on examining ${called}?`,
    help: "What the player sees on examining it.",
  });

const isOn =
  (...keys: string[]) =>
  (values: Values) =>
    keys.some((key) => values[key] === true);

export function properties(survey: Survey, section: "things" | "kinds", id: string): Binding[] {
  const thing = section === "things" ? survey.thing(id) : undefined;
  const isDoor = thing?.traits.door ?? false;
  const areas = choice("item", "Room", pick.roomsAndRegions(survey));
  const liquids = pick.declared(survey, "liquids");
  const kinds = pick.declared(survey, "kinds");
  const enclosure = [...(isDoor ? [] : [tick("container", "Things can be put in it")]), ...lock(survey, id, isDoor)];
  const isLoose = (values: Values) => !isDoor && !isOn("scenery", "person")(values);
  return [
    thing && !thing.isSeveral
      ? renaming(survey, id)
      : {
          ...line("name", section === "kinds" ? "The name of a thing of this kind" : "Name"),
          read: (table) => table.text("name") ?? thing?.name ?? "",
        },
    description(thing?.the ?? "one"),
    ...(isDoor ? [] : placing(survey, id, thing === undefined)),
    tick("fixed", { label: "It stays put, and can't be picked up", when: isLoose }),
    ...(thing?.traits.person ? [] : enclosure),
    ...grouped("Names", [
      words("aliases", { label: "Other names", example: "lantern, oil lamp" }),
      tick("plural", "The name is a plural, like “keys”"),
      line("several", { label: "What several are called", example: "aurei" }),
      line("a", {
        label: "How lists name it",
        example: survey.manuscript.entity(id) ? survey.manuscript.thing(id).a : "some water",
      }),
      line("the", { label: "How sentences name it", example: thing?.the ?? "the water" }),
      choice(
        "gender",
        "The name's gender, in other languages",
        among({ "": "not set", m: "masculine", f: "feminine", n: "neuter" }),
      ),
    ]),
    ...grouped("Carrying and holding", [
      tick("scenery", "It is scenery, which rooms don't list"),
      tick("droppable", "It can be dropped", true),
      tick("wearable", "It can be worn"),
      tick("edible", "It can be eaten"),
      ...(thing?.traits.person ? enclosure : []),
      tick("supporter", "Things can be put on it"),
      tick("holdall", "Things go into it when the player's hands are full"),
      number("capacity", { label: "How many things it holds", when: isOn("container", "supporter", "holdall") }),
      tick("transparent", "What is inside can be seen while it is closed"),
      choice("vessel", "It holds a liquid", {
        ...liquids,
        options: [...among({ "": "no", true: "yes, and starts empty" }).options, ...liquids.options],
      }),
      choice("source_of", "Vessels can be filled from it with", orElse("nothing", liquids)),
    ]),
    ...grouped("Light and switches", [
      ...sometimes(survey, "light", { label: "It gives light" }).map(onlyWhileOn),
      onlyWhileOn(tick("switchable", "It can be switched on and off")),
      tick("switched_on", "It starts switched on"),
      number("fuel", "How many turns it runs for"),
    ]),
    ...grouped("Seats and vehicles", [
      tick("enterable", "The player can get in or on it"),
      list("vehicle", "It is a vehicle that goes through", "Add a room", areas),
      condition(survey, "needs", { label: "It moves only if", when: ({ vehicle }) => rowsOf(vehicle).length > 0 }),
    ]),
    ...(isDoor ? [] : personality(survey, areas)),
    ...pictureAndSound(),
    ...grouped(MORE, [
      number("score", "Points for first taking it"),
      prose("listing", { label: "Its own sentence in a room", example: "A brass key glints in the dust." }),
      details(),
      choice(
        "kind",
        "Its kind",
        orElse("none", { ...kinds, options: kinds.options.filter(({ value }) => value !== id) }),
      ),
      ...(thing ? [number("count", "How many there are")] : []),
    ]),
  ];
}

/** Whoever ticks both "gives light" and "can be switched" means a lamp. */
const onlyWhileOn = (binding: Binding): Binding => ({
  ...binding,
  write: (writing) => {
    binding.write(writing);
    const { table, values, set } = writing;
    if (binding.type !== "tick") return;
    if (values.switchable && table.isTrue("light")) set("light", "self.on");
    if (!values.switchable && !values.switched_on && !values.fuel && table.text("light") === "self.on")
      set("light", "true");
  },
});

/** Where a thing starts is one choice, though the file says it with one of several keys. */
function placing(survey: Survey, id: string, isKind: boolean): Binding[] {
  const others = survey.outline.things.filter((each) => each.id !== id && !each.isSeveral && !each.traits.door);
  const ways = (key: string, words: string, among = others): Option[] =>
    among.map((each) => ({ value: `${key} ${each.id}`, label: `${words} ${each.the}` }));
  const { options, makers } = pick.places(survey, id);
  const all = [
    ...(isKind ? [{ value: "", label: "wherever each one says" }] : []),
    ...options,
    { value: "worn player", label: "worn by the player" },
    { value: "in several", label: "in several rooms, as scenery" },
    ...ways("under", "hidden under"),
    ...ways("behind", "hidden behind"),
    ...ways(
      "concealed",
      "concealed by",
      others.filter(({ traits }) => traits.person),
    ),
    ...ways("part_of", "part of"),
  ];
  const isSeveral = (table: Table) =>
    itemsOf(table.get("in")).length > 1 ||
    survey.all("regions").some(({ value }) => fold(value) === fold(`${table.get("in")}`));
  const read = (table: Table) => {
    const key = PLACINGS.find((each) => table.get(each) !== undefined) ?? "in";
    const place = `${itemsOf(table.get(key))[0] ?? (isKind || table.get("kind") ? "" : "nowhere")}`;
    if (table.isTrue("worn") || isSeveral(table)) return isSeveral(table) ? "in several" : "worn player";
    return key === "in" && !table.isTrue("concealed") ? place : `${key === "in" ? "concealed" : key} ${place}`;
  };
  const write = ({ table, values, set }: Writing) => {
    const [place, how = "in"] = textOf(values.place).split(" ").reverse();
    const key = how === "concealed" || how === "worn" ? "in" : how;
    if (table.isTrue("worn")) set("wearable", "true");
    table.delete("worn", "concealed", ...PLACINGS.filter((each) => each !== key));
    set(
      key,
      values.place === "in several" ? rowsOf(values.rooms).map(({ item }) => textOf(item)) : how !== "worn" && place,
    );
    if (key !== how) set(how, "true");
    if (values.place === "in several" && !isFixed(table)) set("scenery", "true");
  };
  const rooms = list(
    "in",
    { label: "Its rooms", required: true, when: ({ place }) => place === "in several" },
    "Add a room",
    choice("item", "Room", pick.roomsAndRegions(survey)),
  );
  return [
    {
      ...choice("place", { label: "Where it starts", question: "Where is it at the start?" }, { options: all, makers }),
      read,
      write,
    },
    { ...rooms, key: "rooms", read: (table) => (isSeveral(table) ? rooms.read(table) : []), write },
  ];
}

function lock(survey: Survey, id: string, isDoor: boolean): Binding[] {
  const lids = {
    ...(!isDoor && { "": "no" }),
    closed: "it starts closed",
    locked: "it starts locked",
    open: "it starts open",
  };
  const keys = pick.portables(survey, { noun: "key" });
  const lid: Binding = {
    ...choice("lid", "It opens and closes", among(lids)),
    read: (table) => {
      if (table.isTrue("locked") || table.isTrue("open")) return table.isTrue("locked") ? "locked" : "open";
      return isDoor || ["open", "locked", "key"].some((key) => table.get(key) !== undefined) ? "closed" : "";
    },
    write: ({ table, values: { lid }, set }) => {
      // Once stated, `locked` stays, since rules may lock and unlock the thing.
      set(
        "locked",
        (lid === "locked" || (lid !== "" && table.get("locked") !== undefined)) && String(lid === "locked"),
      );
      set("open", lid !== "locked" && lid !== "" && String(lid === "open"));
    },
  };
  const when = (values: Values) => values.lid === "locked" || (textOf(values.lid) !== "" && textOf(values.key) !== "");
  const picker = orElse("none: only a rule unlocks it", {
    ...keys,
    options: keys.options.filter(({ value }) => value !== id),
  });
  return [lid, choice("key", { label: "Its key", question: "What unlocks it?", asked: true, when }, picker)];
}

function personality(survey: Survey, areas: Binding): Binding[] {
  const group = "As a person";
  const pronouns = among({ "": "not set", he: "he", she: "she", they: "they", it: "it" });
  const person = tick("person", { label: "It is a person or an animal", group });
  const write = (writing: Writing) => {
    person.write(writing);
    const lost = ["topics", "orders"].filter((key) => !writing.values.person && writing.table.get(key) !== undefined);
    writing.table.delete(...lost);
    if (lost.length > 0) writing.manuscript.notes.push(`Its ${lost.join(" and ")} are removed.`);
  };
  return [
    { ...person, write },
    ...grouped(
      group,
      [
        choice("pronoun", "Pronoun", pronouns),
        choice("talk", "TALK TO shows the topics", among({ "": "as a list", menu: "as a numbered menu" })),
        list(
          "route",
          { label: "Walks this round, a room each turn", when: ({ wanders }) => rowsOf(wanders).length === 0 },
          "Add a room to the round",
          choice("item", "Room", pick.rooms(survey)),
          true,
        ),
        list(
          "wanders",
          { label: "Wanders at random through", when: ({ route }) => rowsOf(route).length === 0 },
          "Add a room to wander in",
          areas,
        ),
        ...sometimes(survey, "follows", { label: "Follows the player" }),
        tick("leadable", "Follows the player when told to"),
        ...sometimes(survey, "obeys", { label: "Obeys orders such as TAKE and GO" }),
      ],
      isOn("person"),
    ),
  ];
}
