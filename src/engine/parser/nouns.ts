import type { Place } from "../../story/form.ts";
import type { Span } from "./fit.ts";
import type { Form } from "./forms.ts";
import { NO_MATCH } from "./names.ts";
import { type Ambiguity, type Failure, failure, type Pronouns, type Situation } from "./reading.ts";
import { allTest, likelyTests } from "./sense.ts";
import { asTyped, type Word } from "./words.ts";

export interface Things {
  kind: "things";
  things: readonly Place[];
  several: boolean;
  guessed: readonly Place[];
}

export type Noun = Things | Ambiguity | Failure;

const LOOKING = new Set(["examine $x", "search $x", "look under $x"]);
/** The most items of a list that one name, such as "fish and chips", can span. */
const MAX_JOINED = 4;

const found = (things: readonly Place[], several = false, guessed: readonly Place[] = []): Things => ({
  kind: "things",
  things,
  several,
  guessed,
});

/** Works out which things the words in one place of a command stand for. */
export class NounReader {
  readonly #position: number;

  constructor(
    private readonly situation: Situation,
    private readonly words: readonly Word[],
    private readonly form: Form,
    private readonly part: number,
    /** The command's second thing, when this is its first. */
    private readonly other: Place,
  ) {
    this.#position = form.thingSlots.indexOf(part);
  }

  read({ from, to }: Span): Noun {
    const noun = this.#named(from, to) ?? (this.situation.vocabulary.literal ? null : this.#group(from, to));
    if (noun === null) return this.#unseen(from, to);
    if (noun.kind !== "things") return noun;
    if (noun.things.length === 0) {
      return failure("parse.none", {
        about: { given: { verb: this.situation.vocabulary.lexicon.shown(this.form.parts[0]) } },
      });
    }
    return noun.things.length > 1 && this.#position > 0 ? failure("parse.several") : noun;
  }

  /** The things that the form could be about. */
  get #pool(): readonly Place[] {
    const { any, named } = this.form.places[this.part];
    const { sight } = this.situation;
    return this.form.closed && !any ? sight.filter((thing) => named.has(thing)) : sight;
  }

  #named(from: number, to: number): Things | Ambiguity | null {
    const { names } = this.situation.vocabulary;
    const words = this.words.slice(from, to);
    const options = names.find(words, this.#pool);
    if (options.length === 1 || (options.length > 1 && words[0].pinned && !words[0].undecided))
      return found(options, options.length > 1);
    if (options.length > 1) {
      const likely = this.#narrow(options);
      return likely.length === 1 ? found(likely, false, likely) : { kind: "ambiguity", from, to, options: likely };
    }
    // A question about things out of sight would give them away.
    const [unseen] = names.find(words, this.form.places[this.part].unseen);
    return unseen === undefined ? null : found([unseen]);
  }

  #narrow(options: readonly Place[]): readonly Place[] {
    const { world } = this.situation.machine;
    let left = options.filter((thing) => thing !== this.other);
    for (const test of likelyTests(this.form.key, this.#position)) {
      const passing = left.filter((thing) => test(world, thing, this.other));
      if (passing.length > 0) left = passing;
    }
    return left;
  }

  /** A list, less what follows EXCEPT. */
  #group(from: number, to: number): Noun {
    const { lexicon } = this.situation.vocabulary;
    for (let at = from + 1; at < to - 1; at++) {
      const length = lexicon.lengthOf("except", this.words, at);
      if (length === 0 || at + length >= to) continue;
      const wanted = this.#list(from, at, false);
      if (wanted.kind !== "things") return wanted;
      const unwanted = this.#list(at + length, to, true);
      if (unwanted.kind !== "things") return unwanted;
      return found(
        wanted.things.filter((thing) => !unwanted.things.includes(thing)),
        true,
      );
    }
    return this.#list(from, to, false);
  }

  /** With `everyMatch`, "key" means all the keys and raises no question. */
  #list(from: number, to: number, everyMatch: boolean): Noun {
    const items = this.#itemsIn(from, to);
    if (items.length === 0) return this.#unseen(from, to);
    const parts: Things[] = [];
    for (let first = 0; first < items.length; ) {
      const start = items[first].from;
      const name = (last: number) => (everyMatch ? this.#every(start, last) : this.#named(start, last));
      let last = Math.min(first + MAX_JOINED, items.length) - 1;
      while (last > first && name(items[last].to) === null) last--;
      const noun = name(items[last].to) ?? this.#unnamed(start, items[last].to);
      if (noun.kind !== "things") return noun;
      parts.push(noun);
      first = last + 1;
    }
    if (parts.length === 1) return parts[0];
    return found([...new Set(parts.flatMap((part) => part.things))], true);
  }

  #itemsIn(from: number, to: number): Span[] {
    const items: Span[] = [];
    let start = from;
    for (let at = from; at <= to; at++) {
      const length = at === to ? 1 : this.situation.vocabulary.andAt(this.words, at);
      if (length === 0) continue;
      if (at > start) items.push({ from: start, to: at });
      start = at + length;
      at = start - 1;
    }
    return items;
  }

  /** All that the words name in part, or would name without an English plural. */
  #every(from: number, to: number): Things | null {
    const { names, lexicon } = this.situation.vocabulary;
    const words = this.words.slice(from, to);
    const last = words[words.length - 1];
    const endings = lexicon.english ? [/$/, /s$/, /es$/] : [/$/];
    for (const ending of endings) {
      const singular = words.with(-1, { ...last, text: last.text.replace(ending, "") });
      const things = this.#pool.filter((thing) => names.match(singular, thing) !== NO_MATCH);
      if (things.length > 0) return found(things, true);
    }
    return null;
  }

  /** ALL, a pronoun or a plural. */
  #unnamed(from: number, to: number): Noun {
    const { lexicon } = this.situation.vocabulary;
    const spells = (word: string) => lexicon.spells(word, this.words.slice(from, to));
    const pronoun = this.situation.vocabulary.pronoun(this.words.slice(from, to));
    if (pronoun) return this.#pronoun(pronoun, from, to);
    if (spells("me")) return failure(LOOKING.has(this.form.key) ? "self.look" : "self.other");

    const test = this.#position === 0 ? allTest(this.form.key) : undefined;
    const { world } = this.situation.machine;
    if (spells("all")) {
      if (!test) return failure("parse.several");
      return found(
        this.#pool.filter((thing) => test(world, thing, this.other)),
        true,
      );
    }
    const all = lexicon.lengthOf("all", this.words, from);
    const start = Math.min(to - 1, all === 0 ? from : from + all + lexicon.lengthOf("of", this.words, from + all));
    if (all > 0 && lexicon.lengthOf("them", this.words, start) === to - start) return this.#pronoun("them", start, to);
    const kind = this.#every(start, to);
    if (kind && (all > 0 || kind.things.length > 1)) return found(this.#narrowGroup(kind.things), true);
    return this.#unseen(from, to);
  }

  #narrowGroup(things: readonly Place[]): readonly Place[] {
    const [test] = likelyTests(this.form.key, this.#position);
    const likely = test ? things.filter((thing) => test(this.situation.machine.world, thing, this.other)) : [];
    return likely.length > 0 ? likely : things;
  }

  #pronoun(pronoun: keyof Pronouns, from: number, to: number): Noun {
    const { pronouns, sight, vocabulary } = this.situation;
    const meant = pronouns[pronoun];
    const present = meant.filter((thing) => sight.includes(thing));
    if (present.length > 0) return found(present, meant.length > 1);
    if (meant.length > 0) return failure(meant.length > 1 ? "parse.unseen" : "parse.gone", { about: { x: meant[0] } });

    // Before anything has been named, a pronoun can still mean the one thing that it could.
    const possible = sight.filter((thing) => {
      const { person, plural, scenery, door } = vocabulary.thing(thing).traits;
      return pronoun === "person" ? person : !person && !scenery && !door && plural === (pronoun === "them");
    });
    if (possible.length === 1) return found(possible, false, possible);
    return failure("parse.pronoun", { about: { given: { word: asTyped(this.words.slice(from, to)) } }, mistake: from });
  }

  /** An unknown word and an absent thing get the same answer, which so gives nothing away. */
  #unseen(from: number, to: number): Failure {
    const { vocabulary, sight } = this.situation;
    const { names, lexicon, prepositions } = vocabulary;
    const start = lexicon.afterArticles(this.words, from, to);
    let known = start;
    while (known < to && names.find(this.words.slice(start, known + 1), sight).length > 0) known++;
    const next = known > start && known < to ? this.words[known].text : "";
    // In OPEN OUT THE MAP, it is not the map that is missing.
    const isStray =
      prepositions.has(this.words[from].text) && names.find(this.words.slice(from + 1, to), sight).length > 0;
    // Any other word might be the rest of an absent thing's name.
    if (
      isStray ||
      prepositions.has(next) ||
      vocabulary.directions.has(next) ||
      (lexicon.english && /...ly$/.test(next))
    ) {
      const command = asTyped(this.words.slice(0, known));
      return failure("parse.extra", { about: { given: { command } }, mistake: known });
    }
    const key = LOOKING.has(this.form.key) ? "parse.unseen_look" : "parse.unseen";
    return failure(key, { mistake: Math.min(known, to - 1) });
  }
}
