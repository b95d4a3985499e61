/** All that could be offered in one room with certain things in sight, each with a test of when it makes sense. */

import { append } from "../core/collections.ts";
import { fold } from "../core/fold.ts";
import { perStory, roomAt, thingAt } from "../story/entities.ts";
import { type Command, NOWHERE, type Place, type Rule, type Story, type Token } from "../story/form.ts";
import { Hearing } from "./hearing.ts";
import { libraryOffers } from "./library-offers.ts";
import type { Machine } from "./machine/machine.ts";
import type { Match } from "./machine/rule-list.ts";
import type { StoryPattern } from "./parser/forms.ts";
import { vocabularyOf } from "./parser/vocabulary.ts";
import { natureOf } from "./rule-nature.ts";
import { neverHolds, type Predicate } from "./specialise.ts";

export interface Offer {
  command: Command;
  /** The things that it names. */
  things: readonly Place[];
  /** When the library has a use for it. */
  test?: Predicate;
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
    const room = roomAt(this.#story, this.machine.world.here);
    for (const { parts, test } of libraryOffers(this.#story, room, this.sight, MAX_FILLINGS)) {
      const offer = this.#offer(parts);
      const earlier = offer.test;
      offer.test = earlier ? (world) => earlier(world) || test(world) : test;
    }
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
        const words = rule.offered?.words ?? (this.#story.twoWords && natureOf(rule).soleWord);
        if (words) fillings = fillings.map((start) => [...start, ...words.split(" ")]);
        continue;
      }
      if (token.match === "thing" && !this.sight.includes(token.thing)) {
        // Naming a thing out of sight gives it away, which is worth it only to get on with the story.
        if (!token.anywhere || !natureOf(rule).advances) return [];
      }
      const options =
        token.match === "anyThing"
          ? this.sight.filter((x) => token.among?.includes(x) ?? true)
          : [token.match === "word" ? token.word : token.thing];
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
    const isCatchAll = takesWords || tokens.some((token) => token.match === "anyThing" && !token.among);
    // A catch-all that only talks is a refusal.
    const hidesWords = takesWords && nature.testsWords && !(story.twoWords && nature.soleWord);
    const isKeptBack = hidesWords || (isCatchAll && !nature.advances && !nature.advancesOtherwise);
    if (neverHolds(rule.offered?.when ?? rule.when) && !nature.advancesOtherwise) continue;
    if (isKeptBack && !rule.provided) continue;
    const literals = ` ${tokens.map((token) => (token.match === "word" ? token.word : "$")).join(" ")} `;
    if (secrets.some((secret) => literals.includes(secret))) continue;
    const mustSee = tokens.find((token) => token.match === "thing" && !token.anywhere);
    const room = owner !== null && story.entities[owner].kind === "room" ? owner : undefined;
    append(byAnchor, room ?? (mustSee?.match === "thing" ? mustSee.thing : NOWHERE), pattern);
  }
  return byAnchor;
});
