/** A condition as rows, each a short sentence with pickers in it. */

import { fillIn } from "../../core/words.ts";
import { testsIn } from "../edit/conditions.ts";
import { writePhrase } from "../edit/prose.ts";
import { among, type Binding, caption, picking } from "./bindings.ts";
import type { Caption, Field, Row, Values } from "./model.ts";
import * as pick from "./pickers.ts";
import type { Survey } from "./survey.ts";
import { rowsOf, textOf } from "./values.ts";

/** How each test is written, and how it reads. The first wording that fits a written test is taken. */
const TESTS: Record<string, [written: string, words: string, label?: string]> = {
  has: ["has {thing}", "the player has {thing}"],
  lacks: ["not has {thing}", "the player does not have {thing}"],
  here: ["player in {room}", "the player is in {room}"],
  elsewhere: ["not player in {room}", "the player is not in {room}"],
  visited: ["visited {room}", "the player has been in {room}"],
  unvisited: ["not visited {room}", "the player has not been in {room}"],
  state: ["{state}", "{state}", "something is open, locked, on or off"],
  sees: ["sees {thing}", "the player can see {thing}"],
  unseen: ["not sees {thing}", "the player can't see {thing}"],
  reaches: ["reaches {thing}", "the player can reach {thing}"],
  placed: ["{thing} in {place}", "{thing} lies {place}", "a thing is in a place"],
  misplaced: ["not {thing} in {place}", "{thing} does not lie {place}", "a thing is not in a place"],
  least: ["{number} >= {amount}", "{number} is at least {amount}", "a number is at least"],
  less: ["{number} < {amount}", "{number} is less than {amount}", "a number is less than"],
  exactly: ["{number} == {amount}", "{number} is exactly {amount}", "a number is exactly"],
  chosen: ["{choice} == {value}", "{choice} is {value}", "a choice has a value"],
  during: ["during {scene}", "it is during {scene}"],
  outside: ["not during {scene}", "it is not during {scene}"],
};

const KINDS = {
  ...Object.fromEntries(
    Object.entries(TESTS).map(([kind, [, words, label]]) => [kind, label ?? words.replace(/ \{.*/, "")]),
  ),
  either: "one of several holds",
  written: "a condition that I write",
};

const NAME = "[\\p{L}\\p{M}\\p{N}_.]+";
const FORMS: Record<string, string> = { amount: "-?\\d+", state: `(?:not )?${NAME}` };
const READERS = Object.entries(TESTS).map(([kind, [written]]) => {
  const pattern = written.replace(/\{(\w+)\}/g, (_, blank) => `(?<${blank}>${FORMS[blank] ?? NAME})`);
  return { kind, pattern: new RegExp(`^${pattern}$`, "u") };
});

const blanksIn = (template: string): string[] => Array.from(template.matchAll(/\{(\w+)\}/g), ([, name]) => name);

function blank(survey: Survey, key: string, values: Values): Field {
  switch (key) {
    case "thing":
      return picking(key, "Thing", pick.things(survey));
    case "room":
      return picking(
        key,
        "Room",
        values.kind === "here" || values.kind === "elsewhere" ? pick.roomsAndRegions(survey) : pick.rooms(survey),
      );
    case "place":
      return picking(key, "Place", pick.places(survey));
    case "state":
      return picking(key, "Fact", pick.states(survey));
    case "number":
      return picking(
        key,
        "Number",
        pick.joined(pick.variables(survey, "number"), among({ score: "the score" }), { options: survey.all("counts") }),
      );
    case "choice":
      return picking(key, "Choice", { ...pick.variables(survey, "choice"), resets: ["value"] });
    case "value":
      return picking(key, "Value", { options: valuesOf(survey, textOf(values.choice)) });
    case "scene":
      return picking(key, "Scene", pick.declared(survey, "scenes"));
    default:
      return { key, label: "Amount", question: "How much?", type: "number", required: true };
  }
}

export const valuesOf = (survey: Survey, variable: string): { value: string; label: string }[] =>
  pick.variableNamed(survey, variable)?.values?.map((value) => ({ value, label: value })) ?? [];

function blankWords(survey: Survey, key: string, value: string): string {
  if (key === "state") return pick.stateWords(survey, value);
  if (key === "place") return survey.placeWords(value);
  if (key === "number" || key === "choice") return pick.variableWords(survey, value);
  return key === "amount" || key === "value" ? value : survey.the(value);
}

export function conditionRow(survey: Survey): Row {
  const question = "What must be true?";
  const kind: Field = {
    key: "kind",
    type: "choice",
    label: "Condition",
    question,
    ...among(KINDS),
    initial: "has",
    asked: true,
    resets: "all",
  };
  const row: Row = {
    add: "Add a condition",
    fields: (values) => {
      if (values.kind === "either") return [kind, { key: "tests", type: "rows", label: "One of", required: true, row }];
      if (values.kind === "written") {
        return [
          kind,
          { key: "text", type: "line", label: "As in a story file", example: "tide > 2 or has oars", required: true },
        ];
      }
      const [written] = TESTS[textOf(values.kind ?? "has")];
      return [kind, ...blanksIn(written).map((key) => blank(survey, key, values))];
    },
    words: (values) => {
      if (values.kind === "either") return `either ${rowsOf(values.tests).map(row.words).join(" or ")}`;
      if (values.kind === "written") return textOf(values.text);
      const [, words] = TESTS[textOf(values.kind ?? "has")];
      return fillIn(
        words,
        Object.fromEntries(blanksIn(words).map((key) => [key, blankWords(survey, key, textOf(values[key]))])),
      );
    },
  };
  return row;
}

export function readCondition(survey: Survey, written: string | undefined, op: "and" | "or" = "and"): Values[] {
  return testsIn(written, op).map((test): Values => {
    if (testsIn(test, "or").length > 1) return { kind: "either", tests: readCondition(survey, test, "or") };
    for (const { kind, pattern } of READERS) {
      const blanks = pattern.exec(test)?.groups;
      if (!blanks || /^(?:not )?(?:true|false)$/i.test(test)) continue;
      if (kind !== "chosen" || valuesOf(survey, blanks.choice).length > 0) return { kind, ...blanks };
    }
    return { kind: "written", text: test };
  });
}

export function writeCondition(rows: Values[], op: "and" | "or" = "and"): string {
  const tests = rows.map((row) => {
    if (row.kind === "either") return writeCondition(rowsOf(row.tests), "or");
    if (row.kind === "written") return writePhrase(textOf(row.text));
    const [written] = TESTS[textOf(row.kind)];
    const inWords = (key: string) =>
      key === "value" && /\s/.test(textOf(row[key])) ? `"${row[key]}"` : textOf(row[key]).trim();
    return fillIn(written, Object.fromEntries(blanksIn(written).map((key) => [key, inWords(key)])));
  });
  return (tests.length > 1 ? tests.flatMap((test) => testsIn(test, op)) : tests).join(` ${op} `);
}

export const conditionWords = (survey: Survey, rows: Values[]): string =>
  rows.map(conditionRow(survey).words).join(" and ");

type Said = Parameters<typeof caption>[0];

export function condition(survey: Survey, key: string, said: Said): Binding {
  return {
    ...caption(said),
    key,
    type: "rows",
    row: conditionRow(survey),
    read: (table) => readCondition(survey, table.text(key)),
    write: ({ set, values }) => set(key, writeCondition(rowsOf(values[key]))),
  };
}

/** A key that is `true`, or a condition: a tick, and under it the rows that narrow it. */
export function sometimes(survey: Survey, key: string, said: Caption): Binding[] {
  const rows = `${key}.when`;
  const write: Binding["write"] = ({ set, values }) =>
    set(key, values[key] === true && (writeCondition(rowsOf(values[rows])) || "true"));
  const isFlag = (text = "") => /^\s*(?:true|false)?\s*$/i.test(text);
  return [
    { ...said, key, type: "tick", read: (table) => table.isTrue(key) || !isFlag(table.text(key)), write },
    {
      ...condition(survey, rows, {
        label: "But only while",
        group: said.group,
        when: (values) => values[key] === true,
      }),
      read: (table) => (isFlag(table.text(key)) ? [] : readCondition(survey, table.text(key))),
      write,
    },
  ];
}
