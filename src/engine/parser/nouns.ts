import { NOWHERE, type Place } from "../../story/form.ts";
import type { Span } from "./fit.ts";
import type { Form } from "./forms.ts";
import { tellApart } from "./namesakes.ts";
import { meaningOf } from "./paraphrases.ts";
import { thingsMeantBy } from "./pronouns.ts";
import { type Quantity, quantityAt } from "./quantity.ts";
import { type Ambiguity, type Failure, failure, type PronounWord, type Situation } from "./reading.ts";
import { allTest, likelyTests, type Sense } from "./sense.ts";
import { doorsToward, placingsOf } from "./whereabouts.ts";
import { asTyped, type Word } from "./words.ts";

export interface Things {
  kind: "things";
  things: readonly Place[];
  several: boolean;
  guessed: readonly Place[];
}

export type Noun = Things | Ambiguity | Failure;

const LOOKING = new Set(["examine $x", "search $x", "look under $x"]);
/** With these, a direction alone is the door that lies that way. */
const DOOR_VERBS = new Set(["open", "close", "lock", "unlock", "knock"]);
/** The most items of a list that one name, such as "fish and chips", can span. */
const MAX_JOINED = 4;

export const unseenKey = ({ key }: Form) => (LOOKING.has(key) ? "parse.unseen_look" : "parse.unseen");

/** LOOK BEHIND ME is no look at the player. */
const selfKey = ({ key }: Form) =>
  key === "look under $x" ? "nothing.search" : LOOKING.has(key) ? "self.look" : "self.other";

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
    /** The command's other thing, if that is known. */
    private readonly other: Place,
    /** The things that are where the player said. */
    private readonly among?: readonly Place[],
  ) {
    this.#position = form.thingSlots.indexOf(part);
  }

  read({ from, to }: Span): Noun {
    const noun = this.situation.vocabulary.literal
      ? this.#named(from, to)
      : (this.#doorThatWay(from, to) ?? this.#named(from, to) ?? this.#group(from, to));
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
    const sight = this.among ?? this.situation.sight;
    return this.form.closed && !any ? sight.filter((thing) => named.has(thing)) : sight;
  }

  #doorThatWay(from: number, to: number): Things | null {
    if (this.#position > 0 || !DOOR_VERBS.has(this.form.parts[0])) return null;
    const start = this.situation.vocabulary.lexicon.afterArticles(this.words, from, to);
    if (!this.situation.vocabulary.directions.has(this.words[start].text)) return null;
    const doors = doorsToward(this.situation, this.words.slice(start, to));
    return doors.length === 1 && this.#pool.includes(doors[0]) ? found(doors) : null;
  }

  #named(from: number, to: number, words = this.words.slice(from, to)): Things | Ambiguity | null {
    const { names, lexicon, literal } = this.situation.vocabulary;
    const options = names.find(words, this.#pool);
    if (options.length === 1 || (options.length > 1 && words[0].pinned && !words[0].undecided))
      return found(options, options.length > 1);
    if (options.length > 1) {
      if (options.some((thing) => names.isPluralOf(words, thing))) return found(this.#narrowGroup(options), true);
      return this.#oneOf(options, from, to, !literal && lexicon.lengthOf("@any", words, 0) > 0);
    }
    // A question about things out of sight would give them away.
    const [unseen] = this.among ? [] : names.find(words, this.form.places[this.part].unseen);
    return unseen === undefined ? null : found([unseen]);
  }

  /** The likeliest, or else a question whose choices can be told apart. */
  #oneOf(options: readonly Place[], from: number, to: number, anyWillDo = false): Things | Ambiguity {
    const likely = this.#narrow(options);
    const isSettled = likely.length === 1 || this.situation.vocabulary.literal;
    const distinct = isSettled ? likely : tellApart(this.situation, this.#handiestFirst(likely));
    if (distinct.length === 1 || anyWillDo) return found([distinct[0]], false, [distinct[0]]);
    // The order of the choices must not tell which the story has a use for.
    return { kind: "ambiguity", from, to, options: likely.filter((thing) => distinct.includes(thing)) };
  }

  #narrow(options: readonly Place[]): readonly Place[] {
    const { world } = this.situation.machine;
    let left = options;
    const keep = (test: (thing: Place) => boolean) => {
      const passing = left.filter(test);
      if (passing.length > 0) left = passing;
    };
    keep((thing) => thing !== this.other);
    for (const test of likelyTests(this.form.key, this.#position)) keep(this.#passes(test));
    const wholes = left;
    keep((thing) => !world.isPart(thing) || !wholes.some((whole) => whole !== thing && world.within(thing, whole)));
    return left;
  }

  /** Of three candles, LIGHT CANDLE means one that the story's rule would light, and one in the hand before one in a bag. */
  #handiestFirst(things: readonly Place[]): Place[] {
    const { situation } = this;
    const { machine } = situation;
    const form = meaningOf(situation, this.form);
    const isWhole = form.takesOnlyThings && form.thingSlots.length === (this.other === NOWHERE ? 1 : 2);
    const isAnswered = (thing: Place) => {
      const command = situation.commandOf(form, this.#position === 0 ? [thing, this.other] : [this.other, thing]);
      return situation
        .rulesFor(form, command)
        .some((match) => machine.holds(match.rule.likely ?? match.rule.when, match));
    };
    const nearness = (thing: Place) =>
      Number(machine.world.within(thing, situation.actor)) + Number(machine.world.isIn(thing, situation.actor));
    const ranked = things.map((thing) => ({
      thing,
      rank: (isWhole && form.rules.size > 0 && isAnswered(thing) ? 3 : 0) + nearness(thing),
    }));
    return ranked.sort((a, b) => b.rank - a.rank).map(({ thing }) => thing);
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
      const shared = last === first ? this.#withSharedNoun(items, first) : null;
      const noun = shared ?? name(items[last].to) ?? this.#unnamed(start, items[last].to);
      if (noun.kind !== "things") return noun;
      parts.push(noun);
      first = last + 1;
    }
    if (parts.length === 1) return parts[0];
    return found([...new Set(parts.flatMap((part) => part.things))], true);
  }

  /** The RED of RED AND BLUE TOWELS is a towel, and the 3 of LOCKERS 2 AND 3 a locker. */
  #withSharedNoun(items: readonly Span[], index: number): Things | Ambiguity | null {
    const { names } = this.situation.vocabulary;
    const { from, to } = items[index];
    const own = this.words.slice(from, to);
    const isNoun = (words: readonly Word[]) => this.#pool.some((thing) => names.hasNoun(words, thing));
    if (items.length === 1 || isNoun(own)) return null;
    const completed = [
      ...items.slice(index + 1, index + MAX_JOINED).map((later) => [...own, this.words[later.to - 1]]),
      ...(index > 0 && items[0].to - items[0].from > 1 ? [[this.words[items[0].to - 2], ...own]] : []),
    ].find(isNoun);
    return completed ? this.#named(from, to, completed) : null;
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

  /** All that the words name. */
  #every(from: number, to: number): Things | null {
    const things = this.situation.vocabulary.names.findAll(this.words.slice(from, to), this.#pool);
    return things.length > 0 ? found(things, true) : null;
  }

  /** A pronoun, ALL, a number of things, or things named by their place. */
  #unnamed(from: number, to: number): Noun {
    const { vocabulary } = this.situation;
    const { lexicon } = vocabulary;
    const words = this.words.slice(from, to);
    const pronoun = vocabulary.pronoun(words);
    if (pronoun) return this.#pronoun(pronoun, from, to);
    if (lexicon.spells("me", words)) return failure(selfKey(this.form));
    if (lexicon.spells("all", words)) return this.#all();
    const quantity = quantityAt(lexicon, this.words, from, to);
    const noun = (quantity && this.#someOf(quantity, from, to)) ?? (this.among ? null : this.#placed(from, to));
    return noun ?? this.#unseen(from, to);
  }

  #all(): Noun {
    const test = this.#position === 0 ? allTest(this.form.key) : undefined;
    if (!test) return failure("parse.several");
    const suited = this.#pool.filter(this.#passes(test));
    // TAKE ALL leaves what is in a basket, but TAKE ALL IN BASKET asks for just that.
    return found(this.among && suited.length === 0 ? this.#likelyOf(this.#pool) : suited, true);
  }

  #someOf(quantity: Quantity, from: number, to: number): Noun | null {
    const { vocabulary, pronouns } = this.situation;
    const rest = this.words.slice(quantity.next, to);
    if (rest.length === 0) return null;
    const isThem = vocabulary.pronoun(rest) === "them";
    if (isThem && quantity.kind === "all") return this.#pronoun("them", quantity.next, to);
    const kind = isThem
      ? pronouns.them.filter((thing) => this.#pool.includes(thing))
      : vocabulary.names[quantity.kind === "position" ? "find" : "findAll"](rest, this.#pool);
    if (kind.length === 0) return null;

    const tooFew = failure("parse.few", { about: { given: { count: `${kind.length}` } } });
    if (quantity.kind === "all") return found(this.#narrowGroup(kind), true);
    if (quantity.kind === "position") {
      // SECOND VOLUME may be the very name of a thing that is elsewhere.
      const isUnlike = (thing: Place) =>
        kind.every((each) => vocabulary.thing(each).name !== vocabulary.thing(thing).name);
      if (vocabulary.names.thingsCalled(this.words.slice(from, to)).some(isUnlike)) return null;
      // In written order, so that the second pebble stays the second when it is picked up.
      const thing = kind.toSorted((a, b) => a - b).at(quantity.index);
      return thing === undefined ? tooFew : found([thing]);
    }
    if (quantity.kind !== "count") {
      const others = kind.filter((thing) => !pronouns.it.includes(thing));
      return others.length > 0 ? this.#oneOf(others, from, to) : tooFew;
    }
    if (quantity.count === 1) return this.#oneOf(kind, from, to, true);
    // TWO COINS, where one thing stands for a heap of them.
    if (kind.length === 1 && vocabulary.names.soundsPlural(kind[0])) return found(kind);
    if (kind.length < quantity.count) return tooFew;
    const best = this.#narrow(kind);
    const enough = best.length >= quantity.count ? best : this.#narrowGroup(kind);
    return found(this.#handiestFirst(enough).slice(0, quantity.count), true);
  }

  #placed(from: number, to: number): Noun | null {
    let nothing: Noun | null = null;
    for (const placing of placingsOf(this.situation, this.words, { from, to })) {
      const reader = new NounReader(this.situation, this.words, this.form, this.part, this.other, placing.among);
      const noun = reader.#named(placing.from, placing.to) ?? reader.#unnamed(placing.from, placing.to);
      if (noun.kind === "things" && noun.things.length === 0) nothing = noun;
      else if (noun.kind !== "failure") return noun;
    }
    return nothing;
  }

  #passes(test: Sense): (thing: Place) => boolean {
    const { machine, actor } = this.situation;
    return (thing) => test(machine.world, thing, this.other, actor);
  }

  #likelyOf(things: readonly Place[]): readonly Place[] {
    const [test] = likelyTests(this.form.key, this.#position);
    return test ? things.filter(this.#passes(test)) : things;
  }

  #narrowGroup(things: readonly Place[]): readonly Place[] {
    const likely = this.#likelyOf(things);
    return likely.length > 0 ? likely : things;
  }

  #pronoun(pronoun: PronounWord, from: number, to: number): Noun {
    const meant = this.situation.pronouns[pronoun];
    const present = meant.filter((thing) => (this.among ?? this.situation.sight).includes(thing));
    if (present.length > 0) return found(present, meant.length > 1);
    if (meant.length > 0) return failure(meant.length > 1 ? "parse.unseen" : "parse.gone", { about: { x: meant[0] } });
    const possible = this.among ? [] : thingsMeantBy(this.situation, pronoun);
    if (possible.length === 1) return found(possible, false, possible);
    if (possible.length > 1 && pronoun !== "it" && pronoun !== "them") return this.#oneOf(possible, from, to);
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
    const goesOn =
      prepositions.has(next) && !(lexicon.language.speech && lexicon.lengthOf("of", this.words, known) > 0);
    if (isStray || goesOn || vocabulary.directions.has(next)) {
      const command = asTyped(this.words.slice(0, known));
      return failure("parse.extra", { about: { given: { command } }, mistake: known });
    }
    return failure(unseenKey(this.form), { mistake: Math.min(known, to - 1), noun: { from, to, form: this.form.key } });
  }
}
