/** Warns of a rule that an earlier one always hides, and of an ending that another always comes before. */

import { append } from "../../core/collections.ts";
import { conjunctsOf, TRUE } from "../expressions.ts";
import type { Effect, Pattern, Place, Rule, Story, Token } from "../form.ts";
import type { Report } from "../source/report.ts";
import { ownedRules, partsOf } from "../walk.ts";
import { asksWhoActs } from "./orders.ts";

/** Only so many earlier rules for one command are compared, so that a large story is read no slower. */
const MAX_RIVALS = 20;

/** One pattern of a rule. */
interface Entry {
  rule: Rule;
  pattern: Pattern;
}

export function warnOfHiddenRules(story: Story, report: Report): void {
  const shelves = new Shelves(story);
  /** By position, since a kind's or region's rule has a copy for each member, and one that can run is enough. */
  const verdicts = new Map<string, { rule: Rule; hider: Rule | undefined }>();
  const owned = [...ownedRules(story)];
  const isThing = (owner: Place | null): boolean => owner !== null && story.entities[owner].kind === "thing";
  for (const { rule, owner } of owned.toSorted((a, b) => +isThing(b.owner) - +isThing(a.owner))) {
    const hiders = rule.patterns.map((pattern) => shelves.hiderOf({ rule, pattern }, owner));
    shelves.add(rule, owner);
    const key = `${rule.at.line}:${rule.at.column}`;
    const mayRun = hiders.includes(undefined) || (verdicts.has(key) && !verdicts.get(key)?.hider) || asksWhoActs(rule);
    verdicts.set(key, { rule, hider: mayRun ? undefined : hiders[0] });
  }
  for (const { rule, hider } of verdicts.values()) {
    if (!hider) continue;
    const [at, other] = [report.spanAt(rule.at), `the rule on ${report.lineOf(hider.at)}`];
    if (rule.trigger === "after") {
      const fix = 'Give the earlier one a "when" of its own, or remove one of them.';
      report.warn(at, `This ending is never shown: ${other} always ends the game first.`, fix);
    } else report.warn(at, `This rule never runs: ${other} always answers first.`, fixFor(hider));
  }
  warnOfHiddenEndings(story, report);
}

function fixFor({ continues, otherwise }: Rule): string {
  if (continues) return '"continue" passes over the rest of its own list. Join the two rules into one.';
  if (otherwise) return 'An "else" answers too. Move it to the last of the rules for this command.';
  return 'Put the narrower rule first, in the same list, or give the other a "when" that leaves this case out.';
}

/** The rules that have been read so far, by owner and by how their patterns begin. */
class Shelves {
  readonly #entries = new Map<string, Entry[]>();
  /** After a thing's rule with `continue`, the other rules of things are passed over, and hide nothing. */
  readonly #thingsContinue: boolean;

  constructor(private readonly story: Story) {
    this.#thingsContinue = story.entities.some(
      (entity) => entity.kind === "thing" && entity.rules.some(({ continues }) => continues),
    );
  }

  add(rule: Rule, owner: Place | null): void {
    for (const pattern of rule.patterns) {
      const [key] = keysOf({ rule, pattern }, owner);
      if ((this.#entries.get(key)?.length ?? 0) < MAX_RIVALS) append(this.#entries, key, { rule, pattern });
    }
  }

  hiderOf(entry: Entry, owner: Place | null): Rule | undefined {
    const { rule, pattern } = entry;
    const among = (list: Place | null): Entry[] => keysOf(entry, list).flatMap((key) => this.#entries.get(key) ?? []);
    const isThings = owner !== null && this.story.entities[owner].kind === "thing";
    const tokens = pattern.kind === "command" && !isThings && !this.#thingsContinue ? pattern.tokens : [];
    const named = tokens.flatMap((token) => (token.match === "thing" ? among(token.thing) : []));
    return [...named, ...among(owner)].find(
      (earlier) =>
        covers(earlier.pattern, pattern) &&
        (rule.trigger === "on" ? answersFirst(earlier, entry) : endsFirst(earlier, entry)),
    )?.rule;
  }
}

/** The shelf that a pattern stands on, and that of the wider patterns that may cover it. */
function keysOf({ rule, pattern }: Entry, owner: Place | null): string[] {
  const [verb, second] = pattern.kind === "command" ? pattern.tokens : [];
  const wide = `${owner} ${rule.trigger} ${verb?.match === "word" ? verb.word : pattern.kind}`;
  const exact = second?.match === "word" ? second.word : second?.match === "thing" ? second.thing : undefined;
  return exact === undefined ? [wide] : [`${wide} ${exact}`, wide];
}

const areAlike = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

function covers(wide: Pattern, narrow: Pattern): boolean {
  if (wide.kind !== "command" || narrow.kind !== "command") return areAlike(wide, narrow);
  const last = wide.tokens.length - 1;
  const isOpen = wide.tokens[last].match === "anyWords";
  const fixed = isOpen ? wide.tokens.slice(0, last) : wide.tokens;
  return (
    (isOpen ? narrow.tokens.length >= last : narrow.tokens.length === fixed.length) &&
    fixed.every((token, at) => coversToken(token, narrow.tokens[at]))
  );
}

function coversToken(wide: Token, narrow: Token): boolean {
  if (wide.match === "thing" && narrow.match === "thing") {
    return wide.thing === narrow.thing && (wide.anywhere || !narrow.anywhere);
  }
  if (wide.match !== "anyThing") return areAlike(wide, narrow);
  if (narrow.match === "thing") return !narrow.anywhere && (wide.among?.includes(narrow.thing) ?? true);
  return narrow.match === "anyThing" && (!wide.among || areAlike(wide.among, narrow.among));
}

/** The earlier rule's `when` asks nothing that the later one's does not. */
function asksNoMore(earlier: Entry, later: Entry): boolean {
  const tests = conjunctsOf(earlier.rule.when).filter((test) => !areAlike(test, TRUE));
  const catches = tests.some((test) => [...partsOf(test)].some((part) => "capture" in part));
  if (tests.length > 0 && (later.rule.otherwise || (catches && !areAlike(earlier.pattern, later.pattern))))
    return false;
  return tests.every((test) => conjunctsOf(later.rule.when).some((other) => areAlike(test, other)));
}

const answersFirst = (earlier: Entry, later: Entry): boolean =>
  earlier.rule.otherwise !== null || asksNoMore(earlier, later);

const endingOf = (effects: Effect[]) => effects.find((effect) => effect.do === "end")?.status;

/** Every `after` rule runs, but only the first win or loss is told, and a loss beats a win. */
function endsFirst(earlier: Entry, later: Entry): boolean {
  const [first, second] = [earlier, later].map(({ rule }) => endingOf(rule.effects));
  return second !== undefined && (first === "lost" || first === second) && asksNoMore(earlier, later);
}

/** The same, among the blocks under `each_turn`. */
function warnOfHiddenEndings({ eachTurn, sites }: Story, report: Report): void {
  const earlier = new Map<string, number>();
  for (const block of eachTurn) {
    if (block.do !== "if" || block.then[0]?.do !== "mark" || !endingOf(block.then)) continue;
    const key = JSON.stringify([block.when, endingOf(block.then)]);
    const [first, own] = [earlier.get(key), block.then[0].site];
    if (first === undefined) earlier.set(key, own);
    else {
      const message = `This ending is never shown: the block on ${report.lineOf(sites[first].at)} always ends the game first.`;
      report.warn(report.spanAt(sites[own].at), message, 'Give the two a different "when", or remove one of them.');
    }
  }
}
