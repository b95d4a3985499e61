import { fold } from "../../core/fold.ts";
import type { Place, Thing, Token } from "../form.ts";
import { figure, LIMITS } from "../limits.ts";
import { quoted } from "../source/report.ts";
import { didYouMean } from "../source/suggest.ts";
import type { Scalar } from "../source/tree.ts";
import { type PatternToken, tokenizePattern } from "../syntax/pattern.ts";
import type { Draft } from "./draft.ts";
import { ThingNames } from "./thing-names.ts";
import type { Self } from "./values.ts";
import { type Item, literal, type Reading, wordsOf } from "./wording.ts";

/** Tells the things in a pattern from its other words, and notices a word that was meant for a thing. */
export class PatternWords {
  #names?: ThingNames;
  #spelt = 0;

  constructor(
    readonly draft: Draft,
    readonly things: Map<Place, Thing>,
    private readonly elisions: readonly string[] = [],
  ) {}

  placesOf(scalar: Scalar): PatternToken[][] | undefined {
    const { report } = this.draft;
    const places = tokenizePattern(scalar.text).flatMap((place) => this.#apart(place));
    const count = places.reduce((product, alternatives) => product * alternatives.length, 1);
    if (places.length === 0) report.error(scalar, "This needs at least a verb.");
    else if (places.length > LIMITS.patternWords)
      report.error(scalar, `A pattern may have ${LIMITS.patternWords} words at most.`);
    else if (count > LIMITS.alternatives) {
      report.error(scalar, `A pattern's alternatives may spell out ${figure(LIMITS.alternatives)} commands at most.`);
    } else {
      this.#spelt += count;
      if (this.#spelt <= LIMITS.patterns) return places;
      report.fatal(scalar, `A story's patterns may spell out ${figure(LIMITS.patterns)} commands at most.`);
    }
    return undefined;
  }

  /** `l'épée` is an article and a thing. */
  #apart(place: PatternToken[]): PatternToken[][] {
    const [token] = place;
    const word = fold(token.text);
    const start = this.elisions.find((each) => word.startsWith(each));
    if (place.length > 1 || token.kind === "literal" || !start || !this.draft.ids.has(word.slice(start.length)))
      return [place];
    const at = token.start + start.length;
    return [
      [{ kind: "word", text: start, start: token.start, end: at }],
      [{ ...token, text: token.text.slice(start.length), start: at }],
    ];
  }

  /** A word that stands for its synonym, and may be a thing's id. */
  itemFor(word: string): Item {
    const declared = this.draft.ids.get(word);
    if (declared?.kind !== "thing") return literal(word);
    return { token: { match: "thing", thing: declared.place, anywhere: false }, word };
  }

  wordItem(token: PatternToken, index: number, scalar: Scalar, self?: Self): Item {
    const word = fold(token.text);
    const declared = this.draft.ids.get(word);
    // Elsewhere "self" is a word like any other, as it is to the parser.
    if (word === "self" && !declared && self?.isShared && token.kind !== "literal" && index > 0) {
      const anywhere = token.kind === "anywhere";
      return { token: { match: "thing", thing: self.place, anywhere }, word: anywhere ? undefined : word, at: token };
    }
    // So that the editors find it. As the verb, in `water plant`, it is only a word.
    if (declared?.kind === "liquid" && token.kind !== "literal" && index > 0) this.draft.lookUp(scalar, token);
    if (declared?.kind === "liquid" && token.kind !== "word")
      return { token: { match: "word", word, anywhere: true }, word, at: token, exact: true };
    if (token.kind === "literal" || declared?.kind === "liquid") return { ...literal(word, token), exact: true };
    if (declared?.kind === "thing" && (index > 0 || token.kind === "anywhere")) {
      const anywhere = token.kind === "anywhere";
      return {
        token: { match: "thing", thing: declared.place, anywhere },
        word: anywhere ? undefined : word,
        at: token,
      };
    }
    if (token.kind !== "anywhere") return literal(word, token);
    const message = `"?" matches a thing anywhere, and no thing has the id ${quoted(token.text)}.`;
    this.draft.errorIn(scalar, token, message, didYouMean(word, this.draft.idsOf(["thing"])) ?? 'Remove the "?".');
    return { ...literal(word, token), exact: true };
  }

  /** Looks at the words that stand where the library wants a thing, and says whether the pattern is of any use. */
  checkStrangers({ strangers, native }: Reading, scalar: Scalar, named: Set<string>): boolean {
    return strangers.every((items) => {
      const [first, last] = [items[0].at, items.at(-1)?.at];
      if (!first || !last || items.some(({ exact, word }) => exact || word === undefined)) return true;
      this.#names ??= new ThingNames([...this.things.values()].filter(({ word }) => this.draft.ids.has(word)));
      const likeness = this.#names.like(wordsOf(items));
      if (!likeness) return true;
      // In `locket|pendant`, the id covers its own alias, and any other word is meant as it stands.
      if (named.size > 0 && items.length === 1 && likeness.things.slice(0, 20).some(({ word }) => named.has(word)))
        return true;
      const at = { start: first.start, end: last.end };
      const written = quoted(scalar.text.slice(at.start, at.end));
      const ids = likeness.things.slice(0, 3).map(({ id }) => quoted(id));
      const fix = `Did you mean ${ids.join(" or ")}? If you mean the ${items.length > 1 ? "words themselves, put them" : "word itself, put it"} in double quotes.`;
      const message =
        likeness.how === "slip"
          ? `No thing has the id ${written}.`
          : `A pattern names a thing by its id, and ${written} is only ${likeness.how === "name" ? "a name" : likeness.how}.`;
      const where = this.draft.report.within(scalar, at);
      // In the story's own language, the pattern is still of use as it is written.
      const isUsable = likeness.how === "part of a name" || native === true;
      this.draft.report[isUsable ? "warn" : "error"](where, message, fix);
      return isUsable;
    });
  }

  tokensOf(items: Item[], scalar: Scalar): Token[] {
    for (const { token, at } of items) if (token.match === "thing" && at) this.draft.lookUp(scalar, at);
    return items.map(({ token }) => token);
  }

  wordOf(token: Token): string {
    if (token.match === "word") return token.word;
    return token.match === "thing"
      ? (this.things.get(token.thing)?.word ?? "")
      : token.match === "anyThing"
        ? "$"
        : "$*";
  }
}
