/** All that could be offered in one room with certain things in sight, each with a test of when it makes sense. */

import { append } from "../core/collections.ts";
import { fold } from "../core/fold.ts";
import { perStory, roomAt, thingAt } from "../story/entities.ts";
import { or, TRUE } from "../story/expressions.ts";
import { type Command, type Expr, NOWHERE, type Place, type Rule, type Story, type Token } from "../story/form.ts";
import { type Action, offerTestOf } from "../story/library/action.ts";
import { ACTIONS } from "../story/library/verbs/index.ts";
import { Hearing } from "./hearing.ts";
import type { Machine } from "./machine/machine.ts";
import type { Match } from "./machine/rule-list.ts";
import type { StoryPattern } from "./parser/forms.ts";
import { vocabularyOf } from "./parser/vocabulary.ts";
import { natureOf } from "./rule-nature.ts";
import { neverHolds, specialise } from "./specialise.ts";

export interface Offer {
  command: Command;
  /** The things that it names. */
  things: readonly Place[];
  /** When the library has a use for it. */
  test?: Expr;
  /** The story's rules that have. */
  matches: Match[];
  /** Worked out when first offered. */
  text: string;
}

/** PUT, or a pattern with several `$x`, among many things could be filled in more ways than anyone would look through. */
const MAX_FILLINGS = 2500;

export function possibleOffers(machine: Machine): Offer[] {
  const offers = new Offers(machine, machine.world.inSight());
  if (machine.story.parser !== "literal") offers.fromLibrary();
  offers.fromStory();
  return offers.all();
}

/** A wording of a rule that is on offer: the things it is about, and the rules that hear it. */
interface Wording {
  about: string;
  hearing: Hearing;
}

/** One of the library's actions that may be offered. */
interface Offerable {
  action: Action;
  parts: string[];
  test: Expr;
}

const offerablesOf = perStory((story) => {
  const all = ACTIONS.flatMap((action): Offerable[] => {
    const test = action.offeredToward ? TRUE : offerTestOf(action, story);
    return test ? [{ action, parts: action.command.split(" "), test }] : [];
  });
  const naming = (count: number) =>
    all.filter(({ parts }) => parts.filter((part) => part === "$x" || part === "$y").length === count);
  const later = naming(0).filter(({ action }) => !action.offeredFirst);
  return {
    first: naming(0).filter(({ action }) => action.offeredFirst),
    onOne: naming(1),
    onTwo: naming(2),
    last: [...later.filter(({ action }) => action.offeredToward), ...later.filter(({ action }) => action.offered)],
  };
});

class Offers {
  readonly #byWords = new Map<string, Offer>();
  readonly #wordings = new Map<Rule, Wording[]>();
  readonly #hearings = new Map<Offer, Hearing>();
  readonly #story: Story;

  constructor(
    private readonly machine: Machine,
    private readonly sight: readonly Place[],
  ) {
    this.#story = machine.story;
  }

  all(): Offer[] {
    return [...this.#byWords.values()].filter(({ test, matches }) => test || matches.length > 0);
  }

  fromLibrary(): void {
    const { world } = this.machine;
    const { first, onOne, onTwo, last } = offerablesOf(this.#story);
    for (const offerable of first) this.#forRoom(offerable);
    const seconds = this.sight
      .filter((y) => onTwo.some(({ test }) => !neverHolds(specialise(world, test, [undefined, y]))))
      .slice(0, Math.ceil(MAX_FILLINGS / this.sight.length));
    for (const x of this.sight) {
      for (const offerable of onOne) this.#forThings(offerable, [x]);
      for (const y of seconds) for (const offerable of onTwo) this.#forThings(offerable, [x, y]);
    }
    for (const offerable of last) this.#forRoom(offerable);
  }

  #forRoom(offerable: Offerable): void {
    const { parts, action } = offerable;
    if (!action.offeredToward) this.#forThings(offerable, []);
    for (const { direction, test } of action.offeredToward?.(roomAt(this.#story, this.machine.world.here)) ?? []) {
      const offer = this.#offer(parts.map((part) => (part === "$d" ? direction : part)));
      offer.test = offer.test ? or(offer.test, test) : test;
    }
  }

  #forThings({ parts, test }: Offerable, things: readonly Place[]): void {
    const left = specialise(this.machine.world, test, things);
    if (neverHolds(left)) return;
    this.#offer(parts.map((part) => (part === "$x" ? things[0] : part === "$y" ? things[1] : part))).test = left;
  }

  fromStory(): void {
    const patterns = patternsByAnchor(this.#story);
    const atHand = [this.machine.world.here, ...this.sight, NOWHERE].flatMap((anchor) => patterns.get(anchor) ?? []);
    for (const { tokens, rule } of atHand) {
      for (const parts of this.#fillings(tokens, rule)) {
        if (!this.#walksIntoWall(rule, parts)) this.#forRule(rule, this.#offer(parts));
      }
    }
  }

  /** The rule hands GO NORTH to the library, and the room has no such exit. */
  #walksIntoWall(rule: Rule, parts: (string | Place)[]): boolean {
    if (parts[0] !== "go" || !natureOf(rule).runs.includes(parts.join(" "))) return false;
    return !roomAt(this.#story, this.machine.world.here).exits.some(({ direction }) => direction === parts[1]);
  }

  /** Of a rule's wordings about the same thing, only the first is offered, unless other rules could intercept it. */
  #forRule(rule: Rule, offer: Offer): void {
    const hearing = this.#hearingOf(offer);
    const match = hearing.matchOf(rule);
    if (!match) return;
    const about = (natureOf(rule).usesCaptures ? offer.things : offer.things.slice(0, 1)).join();
    const saysTheSame = (earlier: Wording) => earlier.about === about && hearing.hasRivalsOf(earlier.hearing, rule);
    if (this.#wordings.get(rule)?.some(saysTheSame)) return;
    append(this.#wordings, rule, { about, hearing });
    offer.matches.push(match);
  }

  #hearingOf(offer: Offer): Hearing {
    let hearing = this.#hearings.get(offer);
    if (!hearing) {
      const { rulebook, world } = this.machine;
      const matches = rulebook.matches(offer.command, world.here, true);
      hearing = new Hearing(matches.filter(({ mustSee }) => mustSee.every((x) => this.sight.includes(x))));
      this.#hearings.set(offer, hearing);
    }
    return hearing;
  }

  #fillings(tokens: readonly Token[], rule: Rule): (string | Place)[][] {
    let fillings: (string | Place)[][] = [[]];
    for (const token of tokens) {
      if (token.match === "anyWords") {
        const noun = this.#story.twoWords && natureOf(rule).soleWord;
        if (noun) fillings = fillings.map((start) => [...start, noun]);
        continue;
      }
      if (token.match === "thing" && !this.sight.includes(token.thing)) {
        // Naming a thing out of sight gives it away, which is worth it only to get on with the story.
        if (!token.anywhere || !natureOf(rule).advances) return [];
      }
      const options = token.match === "anyThing" ? this.sight : [token.match === "word" ? token.word : token.thing];
      fillings = fillings
        .flatMap((start) =>
          options.flatMap((x) => (token.match === "anyThing" && start.includes(x) ? [] : [[...start, x]])),
        )
        .slice(0, MAX_FILLINGS);
    }
    return fillings;
  }

  #offer(parts: (string | Place)[]): Offer {
    const words = parts.map((part) => (typeof part === "string" ? part : thingAt(this.#story, part).word));
    const key = words.join(" ");
    let offer = this.#byWords.get(key);
    if (!offer) {
      const things = parts.filter((part) => typeof part === "number");
      offer = { command: { words, typed: words, understood: true }, things, test: undefined, matches: [], text: "" };
      this.#byWords.set(key, offer);
    }
    return offer;
  }
}

/** The patterns that may be offered, under the room or thing that must be at hand for them, or else NOWHERE. */
const patternsByAnchor = perStory((story) => {
  const secrets = story.secrets.flatMap(({ value }) => ("text" in value ? [` ${fold(value.text)} `] : []));
  const byAnchor = new Map<Place, StoryPattern[]>();
  for (const pattern of vocabularyOf(story).patterns) {
    const { tokens, rule, owner } = pattern;
    const nature = natureOf(rule);
    const takesWords = tokens.some((token) => token.match === "anyWords");
    const isCatchAll = takesWords || tokens.some((token) => token.match === "anyThing");
    // A catch-all that only talks is a refusal.
    const hidesWords = takesWords && nature.testsWords && !(story.twoWords && nature.soleWord);
    if (hidesWords || (isCatchAll && !nature.advances && !nature.advancesOtherwise)) continue;
    const literals = ` ${tokens.map((token) => (token.match === "word" ? token.word : "$")).join(" ")} `;
    if (secrets.some((secret) => literals.includes(secret))) continue;
    const mustSee = tokens.find((token) => token.match === "thing" && !token.anywhere);
    const room = owner !== null && story.entities[owner].kind === "room" ? owner : undefined;
    append(byAnchor, room ?? (mustSee?.match === "thing" ? mustSee.thing : NOWHERE), pattern);
  }
  return byAnchor;
});
