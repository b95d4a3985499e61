import {
  addVariable,
  changeVariable,
  HIDING,
  type VariableDetails,
  type VariableOutline,
} from "../../author/edit/index.ts";
import type { Desk, Entry } from "./desk.ts";
import { optionsOf, pick } from "./pickers.ts";
import { askRemove, askRename, showUses } from "./rename-remove.ts";
import { hiddenWay } from "./words.ts";

type Kind = VariableDetails["kind"];

const KINDS: Record<Kind, { noun: string; example: string; fresh: VariableDetails }> = {
  flag: { noun: "switch", example: "dragon asleep", fresh: { kind: "flag", start: false } },
  number: { noun: "counter", example: "coins", fresh: { kind: "number", start: 0, min: 0, max: 10 } },
};

export function variablesMenu(desk: Desk): Promise<void> {
  const add = (kind: Kind): Entry => [
    `+ Add a ${KINDS[kind].noun}`,
    async () => variableMenu(desk, await newVariable(desk, kind)),
  ];
  return desk.menu(() => ({
    heading: "Switches and counters",
    help: "These let the story remember. A switch is on or off, and a counter holds a number. Actions change them, and conditions ask about them.",
    entries: [
      add("flag"),
      add("number"),
      ...ownVariables(desk).map(
        (each): Entry => [`${each.name} (${nounFor(each)})`, () => variableMenu(desk, each.id)],
      ),
    ],
  }));
}

/** All but the flags that hide exits. */
export function ownVariables({ outline }: Desk): VariableOutline[] {
  return outline.variables.filter(({ id }) => !(id.startsWith(HIDING) && hiddenWay(outline, id)));
}

function nounFor({ kind }: VariableOutline): string {
  return kind === "flag" || kind === "number" ? KINDS[kind].noun : `hand-written ${kind}`;
}

function newVariable(desk: Desk, kind: Kind): Promise<string> {
  const { noun, example, fresh } = KINDS[kind];
  return desk.ask(
    `What is the new ${noun} called?`,
    { example, help: "The player never sees this name." },
    async (name) => {
      return (await desk.apply(`add the ${noun} “${name}”`, (text) => addVariable(text, name, fresh))).id;
    },
  );
}

export async function pickVariable(desk: Desk, kind: Kind): Promise<string> {
  const { noun } = KINDS[kind];
  const known = optionsOf(ownVariables(desk).filter((each) => each.kind === kind));
  const id = known.length > 0 && (await pick(desk, `Which ${noun}?`, [...known, [`+ A new ${noun}`, ""]]));
  return id || newVariable(desk, kind);
}

function variableMenu(desk: Desk, id: string): Promise<void> {
  return desk.menu(() => {
    const variable = desk.outline.variables.find((each) => each.id === id);
    if (!variable) return undefined;
    const change = (details: VariableDetails) =>
      desk.apply(`change “${variable.name}”`, (text) => changeVariable(text, id, details));
    const number = (label: string, key: "start" | "min" | "max"): Entry =>
      variable.kind === "number" && [
        `${label}: ${variable[key]}`,
        () => desk.askNumber(`${label} what?`, variable[key], (value) => change({ ...variable, [key]: value })),
      ];
    return {
      heading: `${variable.name} (${nounFor(variable)})`,
      entries: [
        variable.kind !== "secret" &&
          variable.kind !== "timer" && [`Name: ${variable.name}`, () => askRename(desk, id)],
        variable.kind === "flag" && [
          `Starts: ${variable.start ? "on" : "off"}`,
          () => change({ kind: "flag", start: !variable.start }),
        ],
        number("Starts at", "start"),
        number("Never less than", "min"),
        number("Never more than", "max"),
        ["Where it is used", () => showUses(desk, id)],
        ["Remove it", () => askRemove(desk, id)],
      ],
    };
  });
}
