/** A rule as a sentence: when the player …, if …, then …. */

import { fold } from "../../core/fold.ts";
import { capitalise } from "../../core/words.ts";
import { EditError, edit, Manuscript } from "../edit/manuscript.ts";
import { evict, listOf, lodge, RULE_ORDER, revise, type Slot, slotAt, slotsOf } from "../edit/rules.ts";
import type { Path } from "../edit/uses.ts";
import { itemsOf, Table } from "../edit/yaml/data.ts";
import { among, type Binding, inView, orElse, tick, valuesIn, withUsual, words, writeChanges } from "./bindings.ts";
import { hints, inline, MORE, once, otherwise, saveId, steps } from "./blocks.ts";
import { Commands, shownCommands } from "./commands.ts";
import { condition, conditionWords } from "./conditions.ts";
import type { Field, Form, Link, Page, Saved, Shelf, Values } from "./model.ts";
import * as pick from "./pickers.ts";
import { stepWords } from "./steps.ts";
import type { Survey } from "./survey.ts";
import { isSame, rowsOf, textOf } from "./values.ts";

const OCCASIONS = {
  on: "the player types a command",
  after: "the player has taken, dropped or opened something",
  arrive: "the player reaches a room",
  turn: "any turn ends",
};

const isCommand = ({ occasion }: Values): boolean => occasion === "on" || occasion === "after";

function body(survey: Survey): Binding[] {
  const isOn = ({ occasion }: Values) => occasion === "on";
  return [
    condition(survey, "when", { label: "If", question: "Must something be true first?", asked: true }),
    steps(survey, inline(survey), { label: "Then", question: "What happens?", asked: true }),
    ...otherwise(survey).map((each) => ({ ...each, asked: each.key === "else" })),
    once(),
    tick("continue", { label: "The command also does what it usually does", group: MORE, when: isOn }),
    tick("free", { label: "It takes no turn", group: MORE, when: isOn }),
    words("except", { label: "Except for", group: MORE, when: ({ command }) => /^any$/i.test(textOf(command)) }),
    { ...hints(), when: ({ occasion }) => occasion !== "turn" },
    saveId(),
  ];
}

/** A home is a choice without the name of its list, unless that is `orders`. */
const homeValue = (home: Path): string => (listOf(home) === "orders" ? home : home.slice(0, -1)).join(" ");

function homeOf({ home, occasion, room }: Values): Path {
  const owner = textOf(home).split(" ").filter(Boolean);
  // A room or thing never hears of an arrival somewhere else.
  if (occasion === "arrive" && owner[0] !== "scenes" && owner[1] !== room) return ["rules"];
  return owner.length === 3 ? owner : [...owner, occasion === "turn" ? "each_turn" : "rules"];
}

function homeWords(survey: Survey, home: string): string {
  const [section, id, list] = home.split(" ");
  if (id === undefined) return "anywhere";
  if (list) return `as an order to ${survey.the(id)}`;
  if (section === "things" || section === "kinds") return `on ${section === "kinds" ? "any " : ""}${survey.the(id)}`;
  return `${section === "scenes" ? "during" : "in"} ${survey.name(id)}`;
}

function occasionFields(survey: Survey, values: Values, slot: Slot | undefined, own: string): Field[] {
  const isAimed = /^(?:things|kinds) /.test(textOf(values.home));
  const sections = isCommand(values) ? (["rooms", "regions", "scenes"] as const) : (["scenes"] as const);
  const homes = new Set([
    own,
    "",
    ...sections.flatMap((section) => survey.all(section).map(({ value }) => `${section} ${value}`)),
  ]);
  const options = [...homes]
    .filter((home) => values.occasion !== "turn" || /^(?:scenes |$)/.test(home))
    .map((value) => ({ value, label: homeWords(survey, value) }));
  const room: Field = {
    key: "room",
    type: "choice",
    label: "Room",
    question: "Which room?",
    asked: true,
    ...orElse("any room", pick.rooms(survey)),
  };
  const home: Field = { key: "home", type: "choice", label: "Where it works", options };
  return [
    { key: "occasion", type: "choice", label: "When", ...among(OCCASIONS), asked: !isAimed, resets: ["home"] },
    ...(isCommand(values) ? commandsIn(survey, values, slot).fields("Command") : []),
    ...(values.occasion === "arrive" ? [room] : []),
    ...(options.length > 1 ? [home] : []),
  ];
}

const patternsOf = (slot: Slot | undefined) => slot?.rule.get("on") ?? slot?.rule.get("after");

const commandsIn = (survey: Survey, values: Values, slot?: Slot): Commands =>
  new Commands(survey, values, patternsOf(slot), /^(?:things|kinds) /.test(textOf(values.home)));

export function readRule(survey: Survey, slot: Slot): Values {
  const { rule, home } = slot;
  const [arrives, room = home[0] === "rooms" ? home[1] : ""] =
    /^arrive(?: (?:at |in )?(\S+))?$/i.exec(rule.text("after") ?? "") ?? [];
  const occasion =
    listOf(home) === "each_turn" ? "turn" : arrives ? "arrive" : rule.get("on") === undefined ? "after" : "on";
  const all = survey.once("rule bindings", () => body(survey));
  return {
    ...valuesIn(() => all, rule),
    occasion,
    command: arrives ? "" : shownCommands(survey, patternsOf(slot)),
    room: arrives ? room : "",
    home: homeValue(home),
  };
}

export function occasionWords(survey: Survey, values: Values): string {
  const { occasion, command, room, home, when } = values;
  const [wording] = textOf(command).split(";");
  const event = {
    on: `“${wording}”`,
    after: `after “${wording}”`,
    arrive: `on reaching ${room ? survey.name(textOf(room)) : "any room"}`,
    turn: rowsOf(when).length > 0 ? "" : "every turn",
  }[textOf(occasion)];
  const test = conditionWords(survey, rowsOf(when));
  const place = home && home !== `rooms ${room}` ? homeWords(survey, textOf(home)) : "";
  return [event, place, test && `${occasion === "turn" ? "whenever" : "if"} ${test}`].filter(Boolean).join(" ");
}

/** Writes a new rule, or with `slot` what has changed in an old one. */
export function saveRule(survey: Survey, typed: Values, slot?: Slot): Saved {
  const manuscript = new Manuscript(survey.source);
  const before = slot && readRule(survey, slot);
  const commands = commandsIn(survey, typed, slot);
  const values = typed.occasion === "on" ? withImplied(typed, commands.implied()) : typed;
  const endsGame = rowsOf(values.steps).some(({ kind }) => kind === "win" || kind === "lose");
  if (values.occasion === "turn" && endsGame && rowsOf(values.when).length === 0 && !values.home) {
    throw new EditError("With no condition, this would end the game on its first turn.");
  }
  const write = (table: Table) => {
    if (["occasion", "command", "room", "target"].some((key) => !isSame(values[key], before?.[key]))) {
      const isHeardByLists = values.occasion === "on" && manuscript.story.twoWords !== undefined;
      const patterns = isCommand(values)
        ? commands.patterns(manuscript, isHeardByLists)
        : [`arrive ${textOf(values.room)}`.trim()];
      const trigger = values.occasion === "turn" ? undefined : values.occasion === "on" ? "on" : "after";
      for (const key of ["on", "after"])
        table.set(key, key !== trigger ? undefined : patterns.length > 1 ? patterns : patterns[0], RULE_ORDER);
    }
    writeChanges(() => body(survey), { manuscript, table, values, before, order: RULE_ORDER });
  };
  let rule = new Table();
  if (slot) rule = revise(manuscript, slotAt(manuscript, slot.key), homeOf(values), write);
  else {
    write(rule);
    lodge(manuscript, homeOf(values), rule);
  }
  const { key } = (slotsOf(manuscript).find((each) => each.rule === rule) ?? slot) as Slot;
  return { ...manuscript.finish(), page: rulePage(key) };
}

function withImplied(values: Values, { tests, steps: moves }: ReturnType<Commands["implied"]>): Values {
  const lacking = (rows: Values[], present: Values[]) =>
    rows.filter(({ thing }) => !present.some((row) => row.thing === thing));
  const [when, then] = [rowsOf(values.when), rowsOf(values.steps)];
  const isIdle = then.length === 0 && !values.continue;
  return {
    ...values,
    when: [...lacking(tests, when), ...when],
    steps: [
      ...lacking(moves, then),
      ...(isIdle ? [{ kind: "say", text: moves.length > 0 ? "Done." : "Nothing happens." }] : then),
    ],
  };
}

export const rulePage =
  (key: string): Page =>
  (survey) => {
    const slot = slotAt(survey.manuscript, key);
    const before = readRule(survey, slot);
    const what = `the rule ${occasionWords(survey, before)}`;
    return {
      title: `Rule: ${occasionWords(survey, before)}`,
      values: before,
      what: () => what,
      fields: (values) => [
        ...occasionFields(survey, values, slot, textOf(before.home)),
        ...inView(() => body(survey), values),
      ],
      save: (values) => saveRule(survey, values, slot),
      removal: { change: () => edit(survey.source, (manuscript) => evict(manuscript, slotAt(manuscript, key))) },
    };
  };

export const newRule =
  (preset: { home?: string; target?: string } = {}): Page =>
  (survey): Form => ({
    title: "Add a rule",
    help: survey.outline.story.twoWords
      ? "This story has the two-word parser: a command is a verb and at most one noun, and only a rule answers it."
      : "The player can already go, look, take, drop, open and unlock. A rule adds a command, or changes one of those.",
    isNew: true,
    values: { occasion: "on", home: "", ...preset },
    what: (values) => `the rule ${occasionWords(survey, { ...values, when: [] })}`,
    fields: (values) => [
      ...occasionFields(survey, values, undefined, preset.home ?? ""),
      ...inView(() => body(survey), values).map((each) =>
        withUsual(each.key === "steps" ? { ...each, required: true, initial: [{ kind: "say" }] } : each),
      ),
    ],
    save: (values) => saveRule(survey, values),
  });

export function ruleLink(survey: Survey, slot: Slot): Link {
  const values = readRule(survey, slot);
  return {
    label: `${capitalise(occasionWords(survey, values))}: ${stepWords(survey, rowsOf(values.steps))}`,
    page: rulePage(slot.key),
  };
}

export const wordsInPatterns = (slot: Slot): string[] =>
  itemsOf(patternsOf(slot)).flatMap((pattern) =>
    fold(`${pattern}`)
      .split(/[\s|?]+/)
      .slice(1),
  );

/** The rules that stand under an owner, or that name it. */
export function rulesShelf(survey: Survey, owner: Path): Shelf {
  const [section, id, list] = owner;
  const isAbout = (slot: Slot) =>
    list
      ? slot.home.join() === owner.join()
      : listOf(slot.home) !== "orders" && (slot.home[1] === id || wordsInPatterns(slot).includes(fold(id)));
  const isOne = section === "things" && !list && !survey.thing(id)?.isSeveral;
  return {
    heading: list ? "Orders" : "Rules",
    links: survey.slots.filter(isAbout).map((slot) => ruleLink(survey, slot)),
    makers: [
      {
        label: list ? "Add an order" : "Add a rule",
        page: newRule(isOne ? { target: id } : { home: owner.join(" ") }),
      },
    ],
  };
}
