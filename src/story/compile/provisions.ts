/** Adds to a story the library's rules and blocks for the keys that it uses. */

import { DIRECTIONS } from "../directions.ts";
import { placesOfKind, roomAt, thingAt, thingsWith } from "../entities.ts";
import { FALSE, here, same, value } from "../expressions.ts";
import { NOWHERE, type Pattern, type Rule, type Story } from "../form.ts";
import { eatingRules } from "../library/provided/eating.ts";
import { findingRules } from "../library/provided/finding.ts";
import { pursuitRules } from "../library/provided/movement.ts";
import { provided } from "../library/provided/providing.ts";
import { seatRules } from "../library/provided/seats.ts";
import { burning, lightingRules, switchingRules } from "../library/provided/switches.ts";
import { stowingRules } from "../library/room-for.ts";
import { figure, LIMITS } from "../limits.ts";
import type { Fields } from "../source/reader.ts";
import { ownedRules } from "../walk.ts";
import { mark } from "./blocks.ts";
import { provideConversation } from "./conversation.ts";
import type { Draft } from "./draft.ts";
import { warnOfIdleKeys } from "./idle-keys.ts";
import { provideLiquids, type WrittenLiquid } from "./liquids.ts";
import { compileMovement, movesAlone } from "./movement.ts";
import { provideOrders } from "./orders.ts";
import type { Patterns } from "./patterns.ts";
import { warnOfHiddenRules } from "./shadows.ts";
import type { Written } from "./things.ts";

type Key = keyof Fields<"a thing">;

const FOR_PEOPLE: Key[] = ["topics", "talk", "follows", "leadable", "route", "wanders", "orders", "obeys"];
/** These work by the library's verbs, which only the standard parser has. */
const WITH_VERBS: Key[] = [
  "under",
  "behind",
  "switchable",
  "switched_on",
  "fuel",
  "edible",
  "enterable",
  "vehicle",
  "vessel",
  "source_of",
  "topics",
  "leadable",
  "orders",
  "obeys",
];

/** Returns the rules that it added. */
export function provideFor(
  story: Story,
  things: Written<"a thing">[],
  liquids: WrittenLiquid[],
  patterns: Patterns,
): Rule[] {
  const { draft } = patterns;
  for (const written of things) checkKeys(story, written, draft);
  checkSize(story, things, draft);
  // Before the library adds rules and conditions of its own.
  if (draft.report.errors.length === 0) {
    warnOfHiddenRules(story, draft.report);
    warnOfIdleKeys(story, things, draft);
  }
  const movements = things.filter(movesAlone).flatMap((written) => compileMovement(story, written, draft));
  const burnings = things.flatMap(({ key, place, fields }) =>
    thingAt(story, place).traits.fuelled
      ? burning(story, place, mark(draft, "block", `the fuel of ${key.text}`, fields.fuel ?? key))
      : [],
  );
  const walkers = story.parser === "standard" ? things.filter((each) => movesAlone(each) || each.fields.obeys) : [];
  const talking = provideConversation(story, things, patterns);
  const pouring = provideLiquids(story, liquids, things, patterns);
  const handling = [
    ...pouring.rules,
    ...lightingRules(story),
    ...switchingRules(story).map(([rule]) => rule),
    ...eatingRules(story),
    ...findingRules(story, draft.hidden),
  ];
  const rules = [
    ...talking,
    ...provideOrders(story, things, patterns, { rules: handling, guards: pouring.guards }),
    ...pursuitRules(
      story,
      walkers.map(({ place }) => place),
    ),
    ...seatRules(story),
    ...handling,
    ...stowingRules(story),
    ...exceptionRules(story),
  ];
  story.rules = [...story.rules, ...rules];
  story.eachTurn = [...movements, ...story.eachTurn, ...burnings];
  return rules;
}

/**
 * A command that `any` leaves out differs from all others, though no rule may name it. So it gets a rule that never
 * answers, which makes the parser learn it and the prover try it.
 */
function exceptionRules(story: Story): Rule[] {
  return [...new Set([...ownedRules(story)].map(({ rule }) => rule))].flatMap(({ patterns, at }): Rule[] => {
    const left = patterns.flatMap((pattern) => (pattern.kind === "any" ? (pattern.except ?? []) : []));
    if (left.length === 0) return [];
    const commands = left.map((tokens): Pattern => ({ kind: "command", tokens }));
    return [
      { ...provided([], { at, when: same(here, value(NOWHERE)) }), patterns: commands, offered: { when: FALSE } },
    ];
  });
}

function checkKeys(story: Story, { place, fields }: Written<"a thing">, { report }: Draft): void {
  const { person, holdall } = thingAt(story, place).traits;
  for (const key of person ? [] : FOR_PEOPLE) {
    const node = fields[key];
    if (node) report.error(node, `Only a person has "${key}".`, 'Add "person: true".');
  }
  for (const key of story.parser === "standard" ? [] : WITH_VERBS) {
    const node = fields[key];
    if (node)
      report.error(
        node,
        `"${key}" works by the library's verbs, which this story's parser lacks.`,
        'Remove "parser", or write a rule instead.',
      );
  }
  if (holdall && fields.holdall && story.hands === undefined) {
    report.warn(
      fields.holdall,
      "Things go into a holdall when the player's hands are full, and they never are.",
      "Add this at the top level: hands: 4",
    );
  }
}

/** Some of what the library writes grows with the product of two of a story's sizes. */
function checkSize(story: Story, things: Written<"a thing">[], draft: Draft): void {
  const withKey = (...keys: Key[]) => things.filter(({ fields }) => keys.some((key) => fields[key]));
  const exits = placesOfKind(story, "room").reduce((count, room) => count + roomAt(story, room).exits.length, 0);
  const seats = thingsWith(story, "enterable").length;
  const costs = [
    { of: withKey("follows", "leadable", "route", "wanders", "obeys"), each: exits * 3 + draft.barriers.length },
    { of: withKey("obeys"), each: (draft.barriers.length + withKey("capacity").length + 1) * things.length },
    { of: withKey("enterable", "vehicle"), each: seats + exits },
    { of: withKey("capacity", "holdall"), each: things.length },
    { of: withKey("obeys"), each: seats * DIRECTIONS.length },
    {
      of: withKey("vessel", "source_of"),
      each: draft.liquidIds.length * (draft.barriers.length + 1) * (withKey("obeys").length + 1) * 10,
    },
    { of: withKey("talk"), each: LIMITS.menuTopics ** 3 / 6 },
  ];
  const costOf = ({ of, each }: (typeof costs)[number]): number => of.length * each;
  if (costs.reduce((sum, cost) => sum + costOf(cost), 0) <= LIMITS.provided) return;
  const [dearest] = costs.toSorted((one, other) => costOf(other) - costOf(one));
  const message = `The library may write ${figure(LIMITS.provided)} tests at most for a story's seats, vessels, capacities, menus and people who move.`;
  draft.report.fatal(dearest.of[0].key, message, "Have fewer things like this one.");
}
