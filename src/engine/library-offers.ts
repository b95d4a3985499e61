/** The library's commands that could be offered in one room with certain things in sight, as its verbs describe them. */

import { perStory } from "../story/entities.ts";
import { conjunctsOf } from "../story/expressions.ts";
import type { Expr, Place, Room, Story } from "../story/form.ts";
import { offerTestOf } from "../story/library/action.ts";
import { ACTIONS } from "../story/library/verbs/index.ts";
import { neverHolds, type Predicate, predicateOf, specialise } from "./specialise.ts";

export interface LibraryOffer {
  parts: (string | Place)[];
  test: Predicate;
  /** What else must be in sight, such as a key. */
  needs: Place[];
}

interface Template {
  parts: string[];
  test: Expr;
}

const TOWARD = ACTIONS.filter(({ offeredToward }) => offeredToward).map((action) => ({
  ...action,
  parts: action.command.split(" "),
}));

const tablesOf = perStory((story) => {
  const templates = ACTIONS.flatMap((action): Template[] => {
    const test = offerTestOf(action, story);
    return test ? [{ parts: action.command.split(" "), test }] : [];
  });
  const [onNothing, onOne, onTwo] = [0, 1, 2].map((count) =>
    templates.filter(({ parts }) => parts.filter((part) => part === "$x" || part === "$y").length === count),
  );
  return {
    onNothing,
    onOne,
    onTwo,
    byThing: [] as (Uses | undefined)[],
    bare: undefined as LibraryOffer[] | undefined,
  };
});

/** What the library can ever offer with one thing. */
interface Uses {
  alone: LibraryOffer[];
  canBeSecond: boolean;
}

/** In the order in which they are listed. About `maxPairs` pairs of things are tried, at most. */
export function libraryOffers(story: Story, room: Room, sight: readonly Place[], maxPairs: number): LibraryOffer[] {
  const tables = tablesOf(story);
  const offers: LibraryOffer[] = [];
  for (const action of TOWARD) if (action.offeredFirst) offers.push(...toward(room, action));
  const seconds = sight.filter((y) => usesOf(story, y).canBeSecond).slice(0, Math.ceil(maxPairs / sight.length));
  for (const x of sight) {
    offers.push(...usesOf(story, x).alone);
    for (const y of seconds) offers.push(...filledIn(story, tables.onTwo, [x, y]));
  }
  for (const action of TOWARD) if (!action.offeredFirst) offers.push(...toward(room, action));
  tables.bare ??= filledIn(story, tables.onNothing, []);
  offers.push(...tables.bare);
  return offers.filter(({ needs }) => needs.every((thing) => sight.includes(thing)));
}

function toward(room: Room, { parts, offeredToward }: (typeof TOWARD)[number]): LibraryOffer[] {
  return (offeredToward?.(room) ?? []).map(({ direction, test }) => ({
    parts: parts.map((part) => (part === "$d" ? direction : part)),
    test: predicateOf(test),
    needs: [],
  }));
}

function usesOf(story: Story, thing: Place): Uses {
  const { byThing, onOne, onTwo } = tablesOf(story);
  byThing[thing] ??= {
    alone: filledIn(story, onOne, [thing]),
    canBeSecond: onTwo.some(({ test }) => !neverHolds(specialise(story, test, [undefined, thing]))),
  };
  return byThing[thing];
}

function filledIn(story: Story, templates: Template[], things: Place[]): LibraryOffer[] {
  const offers: LibraryOffer[] = [];
  for (const template of templates) {
    const test = specialise(story, template.test, things);
    if (neverHolds(test)) continue;
    const needs: Place[] = [];
    for (const part of conjunctsOf(test)) if (part.op === "sees" && part.of.op === "value") needs.push(part.of.value);
    const parts = template.parts.map((part) => (part === "$x" ? things[0] : part === "$y" ? things[1] : part));
    offers.push({ parts, test: predicateOf(test), needs });
  }
  return offers;
}
