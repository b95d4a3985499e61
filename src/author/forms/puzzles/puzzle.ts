/** What the ready-made puzzles have in common. */

import { spread } from "../../../core/collections.ts";
import { declare } from "../../edit/declare.ts";
import { andThen, type Edit, EditError, edit, Manuscript, ORDER } from "../../edit/manuscript.ts";
import { lodge } from "../../edit/rules.ts";
import { type Data, Table, tableOf } from "../../edit/yaml/data.ts";
import { picking, tableAt } from "../bindings.ts";
import type { Field, Values } from "../model.ts";
import * as pick from "../pickers.ts";
import { writeSteps } from "../steps.ts";
import type { Survey, Way } from "../survey.ts";
import { proseOf, textOf } from "../values.ts";
import { hidden, wayNamed, wayValue } from "../ways.ts";

export interface Puzzle {
  label: string;
  fields(survey: Survey, values: Values): Field[];
  save(survey: Survey, values: Values): Edit;
}

export const saying = (label: string, example: string): Field => ({
  key: "text",
  type: "prose",
  label,
  question: `${label}?`,
  example,
  asked: true,
});

export function setKeys(manuscript: Manuscript, id: string, keys: Record<string, Data | undefined>): void {
  const fields = tableAt(manuscript, ["things", id]);
  for (const [key, data] of Object.entries(keys)) fields.set(key, data, ORDER.things);
}

/** Keys that take a thing away from wherever it was. */
export const UNPLACED = {
  in: undefined,
  under: undefined,
  behind: undefined,
  part_of: undefined,
  concealed: undefined,
  worn: undefined,
};

export function addSentence(manuscript: Manuscript, id: string, written: string): void {
  const old = manuscript.data.at("things").at(id).text("description")?.trimEnd();
  setKeys(manuscript, id, { description: old ? `${old} ${written}` : written });
}

export function isWithin(survey: Survey, id: string, holder: string, depth = 0): boolean {
  const thing = survey.thing(id);
  return (
    id === holder ||
    (thing !== undefined && depth < survey.outline.things.length && isWithin(survey, thing.place, holder, depth + 1))
  );
}

/** Refuses a puzzle whose means can only be had by solving it: they lie inside the `box`, or beyond the `barred` ways. */
export function checkAtHand(
  survey: Survey,
  means: string[],
  { box, barred }: { box?: string; barred?: (way: Way) => boolean },
): void {
  const reach = (isOpen: (way: Way) => boolean) =>
    spread(survey.outline.start, (room) =>
      survey.ways.flatMap((way) => (way.from.id === room && way.to && isOpen(way) ? way.to : [])),
    );
  const [ever, before] = [reach(() => true), reach((way) => !barred?.(way))];
  for (const id of means) {
    const rooms = survey.thing(id)?.rooms ?? [];
    const isBeyond = rooms.some((room) => ever.has(room)) && !rooms.some((room) => before.has(room));
    if (isBeyond || (box !== undefined && isWithin(survey, id, box))) {
      throw new EditError(
        `The player could never get at ${survey.the(id)} without solving this first. Move it, or choose another.`,
      );
    }
  }
}

export const isSameWay = (one: Way) => (other: Way) =>
  wayValue(other) === wayValue(one) || (other.from.id === one.to && other.to === one.from.id && !one.oneWay);

/** What solving it does: `give coin`, `unlock gate`, `open hall north`, `win` or `none`. */
export function rewardField(survey: Survey): Field {
  const { options: prizes, makers = [] } = pick.portables(survey, { place: "nowhere" });
  const locks = survey.outline.things.filter(({ traits, isSeveral }) => traits.openable && !isSeveral);
  const options = [
    ...prizes.map(({ value }) => ({ value: `give ${value}`, label: `the player gets ${survey.the(value)}` })),
    ...locks.map(({ id, the }) => ({ value: `unlock ${id}`, label: `it unlocks ${the}` })),
    ...survey.connections.map((way) => ({ value: `open ${wayValue(way)}`, label: `it opens ${survey.wayWords(way)}` })),
    { value: "win", label: "the player wins" },
    { value: "none", label: "nothing but the words" },
  ];
  const maker = { ...makers[0], label: "The player gets a new thing", prefix: "give " };
  return picking("reward", "The reward", { options, makers: [maker] }, "What is the reward?");
}

export interface Solving {
  /** The things that the player needs for it. */
  means: string[];
  /** Who has the prize until then. */
  keeper?: string;
  /** Said when the author has given no words. */
  usual: string;
  /** Adds the rules. `rewarding` makes one of some keys, followed by the words and the reward. */
  write(manuscript: Manuscript, rewarding: (keys: Record<string, Data>, first: Values[]) => Table): void;
}

/** Withholds the reward from the start, and writes the rules that grant it. */
export function withReward(survey: Survey, values: Values, { means, keeper, usual, write }: Solving): Edit {
  const [, kind, subject] = /^(\w+) ?(.*)$/.exec(textOf(values.reward)) ?? [];
  const way = kind === "open" ? wayNamed(survey, subject) : undefined;
  const barred = (other: Way) => (way ? isSameWay(way)(other) : kind === "unlock" && other.door === subject);
  // A lock may be the very thing that is worked on, as a safe with a dial is.
  const needed = means.filter((id) => kind !== "unlock" || id !== subject);
  checkAtHand(survey, needed, { barred, box: way ? undefined : subject });
  const prepared = way ? hidden(survey.source, way) : { ...new Manuscript(survey.source).finish(), id: subject };
  const text = textOf(values.text) === "" ? { markup: usual } : proseOf(values.text);
  const grant: Record<string, Values[]> = {
    give: [{ kind: "give", thing: subject }],
    unlock: [{ kind: "state", state: `not ${subject}.locked` }],
    open: [{ kind: "state", state: prepared.id }],
  };
  const steps = [{ kind: kind === "win" ? "win" : "say", text }, ...(grant[kind] ?? [])];
  return andThen(prepared, (source) =>
    edit(source, (manuscript) => {
      if (kind === "give") setKeys(manuscript, subject, { ...UNPLACED, in: keeper });
      if (kind === "unlock") setKeys(manuscript, subject, { open: undefined, locked: "true" });
      write(
        manuscript,
        (keys, first) => new Table([...tableOf(keys).entries, ...writeSteps(survey, [...first, ...steps])]),
      );
    }),
  );
}

/** A switch that remembers that the puzzle is solved. */
export function solvedFlag(manuscript: Manuscript, name: string): string {
  const taken = manuscript.data
    .at("vars")
    .entries.filter(([id]) => manuscript.nameOf(id).startsWith(name.toLowerCase())).length;
  return declare(manuscript, "vars", taken > 0 ? `${name} ${taken + 1}` : name, () => "false");
}

export const addRule = (manuscript: Manuscript, rule: Table, isFirst = false): void =>
  lodge(manuscript, ["rules"], rule, isFirst);
