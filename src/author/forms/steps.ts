/** What happens, as rows in the order in which it happens. */

import { fold } from "../../core/fold.ts";
import { counted } from "../../core/words.ts";
import { commandOf, isPattern, patternOf, piecesOf } from "../edit/commands.ts";
import { readProse, writePhrase, writeProse } from "../edit/prose.ts";
import { EFFECT_KEYS } from "../edit/removal/blocks.ts";
import { asMap } from "../edit/rules.ts";
import { type Data, itemsOf, Table, tableOf } from "../edit/yaml/data.ts";
import { among, endingsFor, picking } from "./bindings.ts";
import { conditionRow, conditionWords, readCondition, valuesOf, writeCondition } from "./conditions.ts";
import type { Field, Row, Values } from "./model.ts";
import * as pick from "./pickers.ts";
import type { Survey } from "./survey.ts";
import { proseOf, rowsOf, textOf } from "./values.ts";

type Pair = readonly [key: string, data: Data];

interface Step {
  label: string;
  fields(survey: Survey, row: Values): Field[];
  /** `said` gives the text of one of the row's fields. */
  words(survey: Survey, said: (key: string) => string, row: Values): string;
  write(said: (key: string) => string, row: Values, survey: Survey): Pair[];
}

const typing = (key: string, label: string, question: string, type: "line" | "number" = "line"): Field => ({
  key,
  label,
  question,
  type,
  required: true,
});
const braces = (key: string, value: string): Table => new Table([[key, value]], true);
const movable = (survey: Survey, place?: string): Field =>
  picking(
    "thing",
    "Thing",
    pick.things(survey, ({ traits }) => !traits.part, { place }),
  );

const telling = (key: string, label: string, question: string): Step => ({
  label,
  fields: () => [{ key: "text", type: "prose", label: "The words", question, asked: true, required: key === "say" }],
  words: (_, said) => `${key} “${said("text")}”`,
  write: (_, row) => [[key, writeProse(proseOf(row.text))]],
});

const timing = (key: string): Step => ({
  label: `${key} a timer`,
  fields: (survey) => [picking("timer", "Timer", pick.declared(survey, "timers"))],
  words: (survey, said) => `${key} “${survey.name(said("timer"))}”`,
  write: (said) => [[key, said("timer")]],
});

const showing = (key: string, label: string): Step => ({
  label,
  fields: () => [
    { ...typing("file", "Its file", "What is its path from the story's folder?"), endings: endingsFor(key) },
    typing("alt", "In words", "Which words stand for it?"),
  ],
  words: (_, said) => `${label}: ${said("file")}`,
  write: (said) => [[key, tableOf({ file: said("file"), alt: writePhrase(said("alt")) }, true)]],
});

const branching = (key: string, label: string): Step => ({
  label,
  fields: (survey) => [
    { key: "branches", type: "rows", label: "Among", required: true, row: branchRow(survey, key === "random") },
  ],
  words: (_, __, row) => `${label}, among ${rowsOf(row.branches).length}`,
  write: (_, row, survey) => [[key, rowsOf(row.branches).map((branch) => writeBranch(survey, branch))]],
});

const STEPS: Record<string, Step> = {
  say: telling("say", "say something", "What does the player read?"),
  /** Only ever new: it is read back as a move and a text, which the author can reword. */
  give: {
    label: "give the player a thing",
    fields: (survey) => [picking("thing", "Thing", pick.portables(survey, { place: "nowhere" }))],
    words: (survey, said) => `give the player ${survey.the(said("thing"))}`,
    write: (said) => [
      ["move", braces(said("thing"), "player")],
      ["say", `You now have {the ${said("thing")}}.`],
    ],
  },
  move: {
    label: "move a thing",
    fields: (survey) => [
      movable(survey, "nowhere"),
      picking("place", "Place", pick.joined(among({ here: "where the player is" }), pick.places(survey))),
    ],
    words: (survey, said) =>
      said("place") === "nowhere"
        ? `make ${survey.the(said("thing"))} vanish`
        : `put ${survey.the(said("thing"))} ${survey.placeWords(said("place"))}`,
    write: (said) => [["move", braces(said("thing"), said("place"))]],
  },
  state: {
    label: "unlock, open, shut or switch something",
    fields: (survey) => [picking("state", "Change", pick.states(survey, true))],
    words: (survey, said) => pick.stateWords(survey, said("state"), true),
    write: (said) => [["set", braces(said("state").replace(/^not /, ""), String(!said("state").startsWith("not ")))]],
  },
  send: {
    label: "send the player to a room",
    fields: (survey) => [picking("room", "Room", pick.rooms(survey))],
    words: (survey, said) => `send the player to ${survey.the(said("room"))}`,
    write: (said) => [["move", braces("player", said("room"))]],
  },
  score: {
    label: "add to the score",
    fields: () => [typing("amount", "Points", "How many points? They are given only once.", "number")],
    words: (_, said) => `score ${counted(Number(said("amount")), "point")}`,
    write: (said) => [["score", String(Number(said("amount")))]],
  },
  win: telling("win", "win the game", "What does the player read on winning?"),
  lose: telling("lose", "lose the game", "What does the player read on losing?"),
  add: {
    label: "add to a counter",
    fields: (survey) => [
      picking("target", "Counter", pick.variables(survey, "number")),
      typing("amount", "Amount", "How much is added? With a minus sign, it is taken away.", "number"),
    ],
    words: (survey, said) => `add ${said("amount")} to ${pick.variableWords(survey, said("target"))}`,
    write: (said) => {
      const amount = Number(said("amount"));
      return [["set", braces(said("target"), `${said("target")} ${amount < 0 ? "-" : "+"} ${Math.abs(amount)}`)]];
    },
  },
  assign: {
    label: "set a choice, counter or place",
    fields: (survey, row) => {
      const variable = pick.variableNamed(survey, textOf(row.target));
      const options = variable?.kind === "place" ? pick.places(survey).options : valuesOf(survey, textOf(row.target));
      return [
        picking("target", "Variable", { ...pick.variables(survey, "choice", "number", "place"), resets: ["value"] }),
        options.length > 0 ? picking("value", "Value", { options }) : typing("value", "Value", "What is it set to?"),
      ];
    },
    words: (survey, said) => `set ${pick.variableWords(survey, said("target"))} to ${said("value")}`,
    write: (said, _, survey) => {
      const isPhrase =
        /\s/.test(said("value")) && valuesOf(survey, said("target")).some(({ value }) => value === said("value"));
      return [["set", braces(said("target"), isPhrase ? `"${said("value")}"` : writePhrase(said("value")))]];
    },
  },
  swap: {
    label: "swap two things",
    fields: (survey) => [
      movable(survey),
      { ...movable(survey, "nowhere"), key: "other", label: "Other thing", question: "And which other?" },
    ],
    words: (survey, said) => `swap ${survey.the(said("thing"))} and ${survey.the(said("other"))}`,
    write: (said) => [["swap", [said("thing"), said("other")]]],
  },
  start: timing("start"),
  stop: timing("stop"),
  run: {
    label: "make the player do something",
    fields: () => [{ ...typing("command", "Command", "What does the player do?"), example: "go north" }],
    words: (_, said) => `make the player ${said("command")}`,
    write: (said, row, { manuscript }) => {
      const [typed, written] = [said("command"), textOf(row.written)];
      if (typed === commandOf(written, manuscript)) return [["run", written]];
      return [["run", isPattern(typed) ? typed : patternOf(piecesOf(typed, manuscript))]];
    },
  },
  image: showing("image", "show a picture"),
  sound: showing("sound", "play a sound"),
  if: {
    label: "do something only if",
    fields: (survey) => branchRow(survey, false).fields({}),
    words: (survey, _, row) => branchRow(survey, false).words(row),
    write: (_, row, survey) => [["do", writeBranch(survey, row)]],
  },
  first: branching("first", "do the first that fits"),
  random: branching("random", "do one by chance"),
};

const saidIn = (row: Values) => (key: string) => textOf(row[key]).trim();

export function stepRow(survey: Survey): Row {
  const options = Object.entries(STEPS).map(([value, { label }]) => ({ value, label }));
  const kind: Field = {
    key: "kind",
    type: "choice",
    label: "Step",
    question: "What happens?",
    options,
    initial: "say",
    asked: true,
    resets: "all",
  };
  const stepOf = (row: Values) => STEPS[textOf(row.kind ?? "say")];
  return {
    add: "Add a step",
    isOrdered: true,
    fields: (row) => [kind, ...stepOf(row).fields(survey, row)],
    words: (row) => stepOf(row).words(survey, saidIn(row), row),
  };
}

export const stepWords = (survey: Survey, rows: Values[]): string => rows.map(stepRow(survey).words).join(", ");

function branchRow(survey: Survey, hasWeight: boolean): Row {
  const weight: Field = { key: "weight", type: "number", label: "How likely, against the others", example: "1" };
  return {
    add: "Add a case",
    isOrdered: true,
    fields: (row) => [
      { key: "when", type: "rows", label: "If", asked: true, row: conditionRow(survey) },
      { key: "steps", type: "rows", label: "Then", required: true, row: stepRow(survey) },
      { key: "else", type: "rows", label: "Otherwise", row: stepRow(survey) },
      { key: "once", type: "tick", label: "Only once" },
      ...(hasWeight || row.weight ? [weight] : []),
    ],
    words: (row) => {
      const test = conditionWords(survey, rowsOf(row.when));
      return `${test && `if ${test}, `}${row.once ? "once, " : ""}${stepWords(survey, rowsOf(row.steps))}`;
    },
  };
}

function readBranch(survey: Survey, data: Data): Values {
  const block = asMap(data);
  return {
    when: readCondition(survey, block.text("when")),
    steps: readSteps(survey, block),
    else: readBlock(survey, block.get("else")),
    once: block.isTrue("once"),
    weight: block.text("weight") ?? "",
    id: block.text("id") ?? "",
  };
}

function writeBranch(survey: Survey, row: Values): Data {
  const text = (key: string) => textOf(row[key]).trim() || undefined;
  const when = writeCondition(rowsOf(row.when)) || undefined;
  const block = tableOf({ id: text("id"), weight: text("weight"), when, once: row.once ? "true" : undefined });
  block.entries.push(...writeSteps(survey, rowsOf(row.steps)));
  block.set("else", writeBlock(survey, rowsOf(row.else)));
  return shortened(block);
}

/** A block that only says something is written as its text. */
export const shortened = (block: Table): Data => (block.keys.join() === "say" ? (block.get("say") as Data) : block);

/** A block that stands alone, and so may be a text, a list, or a map with a condition. */
export function readBlock(survey: Survey, data: Data | undefined): Values[] {
  if (Array.isArray(data)) return data.flatMap((item) => readBlock(survey, item));
  const block = asMap(data);
  return block.keys.every((key) => EFFECT_KEYS.includes(key))
    ? readSteps(survey, block)
    : [{ kind: "if", ...readBranch(survey, block) }];
}

export function writeBlock(survey: Survey, rows: Values[]): Data | undefined {
  const block = new Table(writeSteps(survey, rows));
  if (block.size === 0) return undefined;
  return block.keys.join() === "do" ? block.get("do") : shortened(block);
}

/** The effects among a map's keys. */
export function readSteps(survey: Survey, block: Table): Values[] {
  return block.entries.flatMap(([written, data]): Values[] => {
    const [kind, text] = [fold(written), typeof data === "string" ? data : ""];
    const map = data instanceof Table ? data : new Table();
    switch (kind) {
      case "say":
      case "win":
      case "lose":
        return [{ kind, text: readProse(text) }];
      case "move":
        return map.entries.map(([thing, to]) =>
          fold(thing) === "player" ? { kind: "send", room: `${to}` } : { kind, thing, place: `${to}` },
        );
      case "set":
        return map.entries.map(([target, value]) => readAssignment(target, `${value}`));
      case "swap":
        return [{ kind, thing: `${itemsOf(data)[0]}`, other: `${itemsOf(data)[1]}` }];
      case "score":
        return [{ kind, amount: text }];
      case "start":
      case "stop":
        return itemsOf(data).map((timer) => ({ kind, timer: `${timer}` }));
      case "run":
        return [{ kind, command: commandOf(text, survey.manuscript), written: text }];
      case "image":
      case "sound":
        return [{ kind, file: map.text("file"), alt: map.text("alt") }];
      case "first":
      case "random":
        return [{ kind, branches: itemsOf(data).map((branch) => readBranch(survey, branch)) }];
      default:
        return kind === "do" ? readBlock(survey, data) : [];
    }
  });
}

function readAssignment(target: string, value: string): Values {
  if (/^(?:true|false)$/i.test(value))
    return { kind: "state", state: fold(value) === "true" ? target : `not ${target}` };
  const [, counter, sign, amount] = /^(\S+?) ?([-+]) ?(\d+)$/.exec(value) ?? [];
  return counter === target
    ? { kind: "add", target, amount: sign === "-" ? `-${amount}` : amount }
    : { kind: "assign", target, value };
}

/** A map has each key once, so steps that need one twice are listed under `do`. */
export function writeSteps(survey: Survey, rows: Values[]): Pair[] {
  const blocks: Pair[] = [];
  for (const [key, data] of rows.flatMap((row) => STEPS[textOf(row.kind)].write(saidIn(row), row, survey))) {
    const [lastKey, last] = blocks.at(-1) ?? [];
    const isJoinable =
      key === lastKey && (key === "set" || key === "move") && last instanceof Table && data instanceof Table;
    if (isJoinable && !last.keys.includes(data.keys[0])) last.entries.push(...data.entries);
    else blocks.push([key, data]);
  }
  if (new Set(blocks.map(([key]) => key)).size === blocks.length) return blocks;
  return [["do", blocks.map(([key, data]) => (key === "do" ? data : shortened(new Table([[key, data]]))))]];
}
