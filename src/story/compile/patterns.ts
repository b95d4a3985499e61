/** Compiles the patterns of rules, and the commands of `run`. */

import { fold } from "../../core/fold.ts";
import { DIRECTIONS } from "../directions.ts";
import { value } from "../expressions.ts";
import type { Effect, Pattern, Place, Rule, Story, Thing, Token } from "../form.ts";
import type { Speech } from "../language/pack.ts";
import { commandsOf } from "../library/rules/patterns.ts";
import { quoted } from "../source/report.ts";
import { didYouMean } from "../source/suggest.ts";
import { isEmpty, type Node, type Scalar } from "../source/tree.ts";
import { type PatternToken, spellOut } from "../syntax/pattern.ts";
import { isEverCarriedOut } from "./carried-out.ts";
import { type Draft, ID } from "./draft.ts";
import { PatternWords } from "./pattern-words.ts";
import { faultOfPattern } from "./two-words.ts";
import { CAUGHT_DIRECTION, type Capture, type Context, Names, type Self } from "./values.ts";
import { type Item, isLibraryVerb, LIBRARY_VERBS, literal, PatternReader, type Reading, Synonyms } from "./wording.ts";

/** A `group` is a region, a scene or a person's orders: patterns are read there as at the top level. */
export type Owner = { self?: Self } & (
  | { kind: "story" }
  | { kind: "group"; word: string }
  | { kind: "room" | "thing"; place: Place; word: string }
);

export interface Trigger {
  patterns: Pattern[];
  captures: Map<string, Capture>;
  /** For each pattern that `$d:direction` spelt out, the index of its direction. */
  directions: Map<Pattern, number>;
  /** The first pattern, in canonical words. */
  key: string;
}

/** One pattern of one rule, while it is being read. */
interface Job {
  scalar: Scalar;
  trigger: "on" | "after";
  owner: Owner;
  captures: Map<string, Capture>;
  directions: Trigger["directions"];
}

export class Patterns {
  /** Each compiled rule, with where its patterns stand. */
  readonly written: { rule: Rule; at: Node }[] = [];
  /** By canonical command, the words of the patterns that are in the story's own language. */
  readonly native = new Map<string, string[]>();
  readonly #synonyms: Synonyms;
  readonly #reader: PatternReader;
  /** Saves know a rule by its first pattern, which must not change with what a pack makes of the words. */
  readonly #asWritten = new WeakMap<Pattern, Token[]>();
  readonly #literalParser: boolean;
  /** The first words of `on` patterns. */
  readonly #verbs = new Set<string>();
  readonly #runs: { verb: string; scalar: Scalar }[] = [];
  readonly #afters: { tokens: Token[]; scalar: Scalar }[] = [];
  readonly #words: PatternWords;

  constructor(
    readonly draft: Draft,
    things: Map<Place, Thing>,
    settings: Pick<Story, "words" | "parser">,
    speech?: Speech,
  ) {
    this.#literalParser = settings.parser === "literal";
    this.#reader = new PatternReader(this.#literalParser ? undefined : speech);
    this.#words = new PatternWords(draft, things, this.#reader.speech?.elisions);
    this.#synonyms = new Synonyms(settings, (word) => this.#words.itemFor(word));
  }

  trigger(node: Node, trigger: Job["trigger"], owner: Owner): Trigger {
    const { read } = this.draft;
    const captures = new Map<string, Capture>();
    const directions = new Map<Pattern, number>();
    const nodes = isEmpty(node) ? [node] : read.items(node);
    if (node.kind === "list" && nodes.length === 0) this.draft.report.error(node, "This list needs a pattern.");
    const found = nodes.flatMap((each) => {
      const scalar = read.command(each, "a pattern");
      return scalar
        ? this.#patternsOf({ scalar, trigger, owner, captures, directions }).map((pattern) => ({ pattern, scalar }))
        : [];
    });
    for (const caught of captures.values()) {
      const isIn = (pattern: Pattern): boolean =>
        caught.kind === "direction" ? directions.has(pattern) : capturesOf(pattern).includes(caught.capture);
      caught.missingFrom = found.find(({ pattern }) => !isIn(pattern))?.scalar.text;
    }
    const all = found.flatMap(({ pattern }) => [
      pattern,
      ...this.#withAnyKey(pattern, captures.size),
      ...this.#withAnyLiquid(pattern),
    ]);
    const patterns = [...new Map(all.map((pattern) => [JSON.stringify(pattern), pattern])).values()];
    return { patterns, captures, directions, key: patterns.length > 0 ? this.#keyOf(patterns[0]) : "" };
  }

  run(node: Node, context: Context): Effect[] {
    const { draft } = this;
    const scalar = draft.read.command(node, "a command");
    const places = scalar && this.#words.placesOf(scalar);
    if (!scalar || !places) return [];
    const names = new Names(context, scalar);
    // The command is read with some direction in place of the one that will be caught.
    let standIn: string | undefined;
    const items = places.map(([token, other], index): Item => {
      if (other) names.fault(other, '"run" performs one command, so it has no alternatives.');
      const isCapture = token.kind === "anyThing" || token.kind === "anyWords";
      const name = fold(token.text).replace(/^\{(.*)\}$/, "$1");
      const caught = isCapture || (index > 0 && token.kind === "word") ? context.captures?.get(name) : undefined;
      if (caught?.kind === "direction") {
        names.capture(token, caught);
        standIn = DIRECTIONS.find((word) => places.every(([{ text }]) => fold(text) !== word));
        return literal(standIn ?? DIRECTIONS[0]);
      }
      if (caught && names.capture(token, caught)) return captureItem(caught, token);
      if (isCapture) names.fault(token, `The rule's pattern has no capture ${quoted(token.text)}.`);
      return isCapture ? literal(name) : this.#words.wordItem(token, index, scalar, context.self);
    });
    const [plain] = this.#likeliest(this.#synonyms.replace(items).map((each) => this.#reader.withoutArticles(each)));
    const [reading] = this.#readings(plain);
    if (reading && !this.#literalParser) this.#words.checkStrangers(reading, scalar, new Set());
    const tokens = this.#words.tokensOf(reading?.items ?? plain, scalar);
    if (tokens[0].match === "word") this.#runs.push({ verb: tokens[0].word, scalar });
    const parts = tokens.map((token) => {
      if (token.match === "word") return token.word === standIn ? CAUGHT_DIRECTION : token.word;
      if (token.match === "thing") return value(token.thing);
      return token.match === "anyThing" ? { op: "capture" as const, capture: token.capture } : { typed: token.capture };
    });
    return [{ do: "run", parts, implicit: false, at: draft.report.position(scalar) }];
  }

  /** Once every rule is known: a `run` that nothing could handle, and an `after` rule that nothing could set off. */
  checkAgainst(provided: Rule[]): void {
    for (const { tokens, scalar } of this.#afters) {
      if (isEverCarriedOut(tokens, provided)) continue;
      const message =
        '"after" rules run once the library has carried an action out, and it never carries this one out.';
      this.draft.report.warn(scalar, message, 'Use "on" instead.');
    }
    for (const [verb] of provided.flatMap(commandsOf)) this.#verbs.add(this.#words.wordOf(verb));
    for (const { verb, scalar } of this.#runs) {
      if (isLibraryVerb(verb) || (this.#verbs.has(verb) && !this.draft.wordLists)) continue;
      const message = this.draft.wordLists
        ? `In a two-word story "run" goes straight to the library, which does not know the verb ${quoted(verb)}.`
        : `Neither the library nor a rule knows the verb ${quoted(verb)}.`;
      this.draft.report.error(scalar, message, didYouMean(verb, [...this.#verbs, ...LIBRARY_VERBS]));
    }
  }

  #patternsOf(job: Job): Pattern[] {
    const { scalar, trigger } = job;
    const places = this.#words.placesOf(scalar);
    if (!places) return [];
    const comma = places.flat().find(({ kind, text }) => kind === "word" && text.endsWith(","));
    if (comma) this.draft.errorIn(scalar, comma, ...this.#commaFault(scalar));
    const options = places.map((tokens, index) => tokens.flatMap((token) => this.#items(token, index, job)));
    if (options.filter((items) => items.some(({ direction }) => direction !== undefined)).length > 1) {
      this.draft.report.error(scalar, "A pattern may catch only one direction.", "Write the other one out.");
      return [];
    }
    const named = new Set(
      options.flat().flatMap(({ token }) => (token.match === "thing" ? [this.#words.wordOf(token)] : [])),
    );
    const patterns = comma
      ? []
      : spellOut(options).flatMap((items) => {
          const read = this.#read(items, job, named);
          const direction = items.find((item) => item.direction !== undefined)?.direction;
          if (direction !== undefined) for (const pattern of read) job.directions.set(pattern, direction);
          return read;
        });
    for (const pattern of patterns) {
      if (pattern.kind === "command" && trigger === "on") this.#verbs.add(this.#words.wordOf(pattern.tokens[0]));
    }
    return patterns;
  }

  /** A comma parts several patterns, unless a thing's name stands before it: then it is an order. */
  #commaFault(scalar: Scalar): [message: string, fix: string] {
    const [, before = "", order] = /^(?:the +)?([^,]+?) *, *(.+)$/is.exec(scalar.text) ?? [];
    const called = this.draft.ids.get(fold(before).replaceAll(" ", "_"));
    if (called?.kind !== "thing") {
      return ["Several patterns need brackets around them.", this.draft.report.corrected(scalar, `[${scalar.text}]`)];
    }
    const { id } = called;
    return [
      `This is an order to ${quoted(id)}, and only a person's "orders" hear those.`,
      `Move the rule under "orders" of ${quoted(id)}, without the name. ${this.draft.report.corrected(scalar, order)}`,
    ];
  }

  /** `$d:direction` is spelt out, and `$x:candle` and a bare `candle` stand for any thing of that kind. */
  #items(token: PatternToken, index: number, job: Job): Item[] {
    const { draft } = this;
    const { scalar, captures } = job;
    const isBare =
      token.kind === "word" && index > 0 && !draft.wordLists && draft.ids.get(fold(token.text))?.kind === "kind";
    const filter = isBare ? token : token.filter;
    if (!filter) return [this.#item(token, index, job)];
    const kind = draft.lookUp(scalar, filter);
    if (kind?.kind === "kind") {
      draft.repeat(draft.report.within(scalar, filter), kind.members.length);
      const item = this.#item({ ...token, kind: "anyThing", text: isBare ? `_${index}` : token.text }, index, job);
      return [{ ...item, token: { ...item.token, among: kind.members } as Token }];
    }
    if (fold(filter.text) !== "direction") {
      const fix = didYouMean(filter.text, [...draft.idsOf(["kind"]), "direction"]) ?? 'Declare it under "kinds".';
      draft.errorIn(scalar, filter, `There is no kind with the id ${quoted(filter.text)}.`, fix);
      return [this.#item(token, index, job)];
    }
    const name = fold(token.text);
    if (!captures.has(name)) captures.set(name, { capture: captures.size, kind: "direction" });
    if (captures.get(name)?.kind !== "direction") {
      draft.errorIn(
        scalar,
        token,
        `${quoted(name)} captures a direction and something else in this rule.`,
        "Give each its own name.",
      );
    }
    return DIRECTIONS.map((word, direction) => ({ ...literal(word, token), direction }));
  }

  #item(token: PatternToken, index: number, { scalar, captures, trigger, owner }: Job): Item {
    if (this.draft.wordLists && trigger === "on" && token.kind === "word") return literal(fold(token.text), token);
    if (token.kind !== "anyThing" && token.kind !== "anyWords")
      return this.#words.wordItem(token, index, scalar, owner.self);
    const name = fold(token.text);
    const kind = token.kind === "anyThing" ? "thing" : "words";
    const caught = captures.get(name) ?? { capture: captures.size, kind };
    captures.set(name, caught);
    if (!ID.test(name)) {
      this.draft.errorIn(scalar, token, 'A capture is "$" and a name: $x for a thing, or $w* for any words.');
    } else if (caught.kind !== kind) {
      this.draft.errorIn(
        scalar,
        token,
        `${quoted(name)} captures both a thing and words in this rule.`,
        "Give each its own name.",
      );
    }
    return captureItem(caught, token);
  }

  #read(written: Item[], job: Job, named: Set<string>): Pattern[] {
    const { scalar, trigger, owner } = job;
    const refuse = (message: string, fix?: string): Pattern[] => {
      this.draft.report.error(scalar, message, fix);
      return [];
    };
    const [{ token: head, exact }] = written;
    if (head.match === "anyWords" && written.length === 1) {
      if (trigger === "after")
        return refuse('A bare "$w*" catches input that is no action, so it works only with "on".');
      if (owner.kind === "thing")
        return refuse("Input that nothing parses names no thing.", "Move the rule to a room or the top level.");
      return [{ kind: "unparsed", capture: head.capture }];
    }
    if (head.match !== "word") return refuse("A pattern starts with a verb.", 'To match every action, write "any".');
    if (head.word === "any" && !exact && written.length === 1) return [{ kind: "any" }];
    const namesRoom = this.draft.ids.get(written.at(-1)?.word ?? "")?.kind === "room";
    if (head.word === "arrive" && !exact && (trigger === "after" || namesRoom)) {
      if (trigger === "on") return refuse('An arrival is not a command, so it needs "after", not "on".');
      if (owner.kind === "thing")
        return refuse("An arrival names no thing.", "Move the rule to a room or the top level.");
      return this.#arrival(written, job);
    }
    const captures = written.flatMap(({ token }) => ("capture" in token ? [token.capture] : []));
    if (new Set(captures).size < captures.length)
      return refuse("This pattern uses one capture twice.", "Give each its own name.");

    const meanings = this.#synonyms
      .replace(written)
      .map((items) => this.#aimed(this.#literalParser ? items : this.#reader.withoutArticles(items), owner));
    return (this.#literalParser ? meanings : this.#likeliest(meanings)).flatMap((items) =>
      this.#command(items, job, named),
    );
  }

  #command(items: Item[], { scalar, trigger, owner }: Job, named: Set<string>): Pattern[] {
    const { wordLists } = this.draft;
    const tokens = items.map(({ token }) => token);
    const fault = wordLists && trigger === "on" && faultOfPattern(wordLists, tokens);
    if (fault) {
      this.draft.report.error(scalar, ...fault);
      return [];
    }
    const readings = this.#literalParser ? [] : this.#readings(items);
    const reading = readings.at(0);
    if (reading && !this.#words.checkStrangers(reading, scalar, named)) return [];
    if (owner.kind === "thing" && !(reading?.items ?? items).some((item) => mayName(item, owner.place))) {
      const message = `A thing's rules are tried only when the command names it, and this pattern doesn't name ${quoted(owner.word)}.`;
      this.draft.report.error(scalar, message, "Name it in the pattern, or move the rule to a room or the top level.");
      return [];
    }
    if (trigger === "after") this.#afters.push({ tokens: (reading?.items ?? items).map(({ token }) => token), scalar });
    // `hold breath` reads as `take breath`, and the parser must also learn it as it is written.
    const own =
      reading?.native || reading?.strangers.length === 0
        ? []
        : [items, ...(reading ? [] : this.#reader.separated(items))];
    const isNative = reading ? reading.native : this.#reader.isNative(items);
    if (isNative) this.#noteWording(reading?.items ?? items, items, scalar);
    return [...readings.map((each) => each.items), ...own].map((wording) => {
      const pattern: Pattern = { kind: "command", tokens: this.#words.tokensOf(wording, scalar) };
      if (reading?.native) this.#asWritten.set(pattern, tokens);
      return pattern;
    });
  }

  /** A pack's wording may have several meanings. `tirar X` pulls what can't be dropped, and `poner X en Y` is IN and ON. */
  #readings(items: Item[]): Reading[] {
    const all = this.#reader.readings(items);
    const traitsOf = (item?: Item) =>
      item?.token.match === "thing" ? this.draft.things.get(item.token.thing)?.traits : undefined;
    const isOdd = ({ items: [{ word }, object] }: Reading) =>
      /^(?:drop|give|show)$/.test(word ?? "") && traitsOf(object)?.fixed;
    const likeliest = all.find((reading) => !isOdd(reading)) ?? all[0];
    const isAlsoMeant = ({ items: [verb, , preposition] }: Reading) =>
      verb.word === "put" && likeliest.items[0].word === "put" && preposition.word !== likeliest.items[2].word;
    return likeliest ? [likeliest, ...all.filter(isAlsoMeant)] : [];
  }

  /** Of a phrase's meanings, those that the library knows, if it knows any. */
  #likeliest(meanings: Item[][]): Item[][] {
    const known = meanings.length > 1 ? meanings.filter((items) => this.#reader.readings(items).length > 0) : [];
    return known.length > 0 ? known : meanings;
  }

  /** So that the command is offered in its author's words, with their accents. */
  #noteWording(command: Item[], written: Item[], scalar: Scalar): void {
    const things = command.filter(({ token }) => token.match === "anyThing");
    const partOf = (item: Item): string => {
      if (item.token.match === "anyThing") return things.indexOf(item) === 0 ? "$x" : "$y";
      return item.token.match === "anyWords" ? "$w*" : this.#words.wordOf(item.token);
    };
    const spelt = (item: Item): string => {
      const text = item.token.match === "word" && item.at ? scalar.text.slice(item.at.start, item.at.end) : "";
      return fold(text) === item.word ? text : partOf(item);
    };
    // Whether or not it parts, such a verb can stand last.
    const words =
      this.#reader.speech?.verbLast && this.#reader.separated(written).length > 0
        ? [...written.slice(1), written[0]]
        : written;
    const key = command.map(partOf).join(" ");
    if (things.length <= 2 && !this.native.has(key)) this.native.set(key, [words.map(spelt).join(" ")]);
  }

  /** In a thing's own rules, a verb alone means that verb on the thing. */
  #aimed(items: Item[], owner: Owner): Item[] {
    if (owner.kind !== "thing" || items.some(({ token }) => token.match !== "word")) return items;
    const aimed: Item[] = [
      ...items,
      { token: { match: "thing", thing: owner.place, anywhere: false }, word: owner.word },
    ];
    const isVerb =
      items.length === 1 || this.#reader.readings(aimed)[0]?.strangers.length === 0 || this.#reader.isVerbPhrase(items);
    return isVerb ? aimed : items;
  }

  #arrival([, ...rest]: Item[], { scalar, owner }: Job): Pattern[] {
    const { draft } = this;
    const target = rest.length === 2 && /^(?:at|in)$/.test(rest[0].word ?? "") ? rest.slice(1) : rest;
    if (target.length === 0) return [{ kind: "arrive", room: owner.kind === "room" ? owner.place : null }];
    const at = target[0].at ?? { start: 0, end: 0 };
    const room = target.length === 1 && target[0].word !== undefined ? draft.lookUp(scalar, at) : undefined;
    if (room?.kind !== "room") {
      const written = scalar.text.slice(at.start);
      const fix = didYouMean(written, draft.idsOf(["room"]));
      draft.errorIn(scalar, at, `"arrive" takes a room, and none has the id ${quoted(written)}.`, fix);
      return [];
    }
    if (owner.kind === "room" && owner.place !== room.place) {
      const message = `A room's rules are tried only while the player is there, so this one never sees an arrival in ${quoted(room.id)}.`;
      draft.errorIn(scalar, at, message, "Move the rule to that room or the top level.");
    }
    return [{ kind: "arrive", room: room.place }];
  }

  /** `fill bucket` also covers `fill bucket with` any liquid. */
  #withAnyLiquid(pattern: Pattern): Pattern[] {
    if (pattern.kind !== "command" || pattern.tokens.length !== 2 || this.#words.wordOf(pattern.tokens[0]) !== "fill")
      return [];
    return this.draft.liquidIds.map((id) => ({
      kind: "command",
      tokens: [...pattern.tokens, literal("with").token, literal(fold(id)).token],
    }));
  }

  /** `unlock door` also covers `unlock door with` anything. */
  #withAnyKey(pattern: Pattern, capture: number): Pattern[] {
    if (pattern.kind !== "command" || this.#literalParser || pattern.tokens.length !== 2) return [];
    const [verb, lock] = pattern.tokens;
    if (!/^(?:un)?lock$/.test(this.#words.wordOf(verb)) || (lock.match !== "thing" && lock.match !== "anyThing"))
      return [];
    return [{ kind: "command", tokens: [verb, lock, { match: "word", word: "with" }, { match: "anyThing", capture }] }];
  }

  #keyOf(pattern: Pattern): string {
    if (pattern.kind === "command")
      return (this.#asWritten.get(pattern) ?? pattern.tokens).map((token) => this.#words.wordOf(token)).join(" ");
    if (pattern.kind !== "arrive" || pattern.room === null) return pattern.kind;
    return `arrive ${this.draft.variables[this.draft.visited.get(pattern.room) ?? 0].key.replace(/@.*/, "")}`;
  }
}

function captureItem({ capture, kind }: Capture, at: PatternToken): Item {
  return { token: { match: kind === "thing" ? "anyThing" : "anyWords", capture }, at };
}

function capturesOf(pattern: Pattern): number[] {
  const tokens = pattern.kind === "command" ? pattern.tokens : [pattern];
  return tokens.flatMap((token) => ("capture" in token ? [token.capture] : []));
}

function mayName({ token }: Item, thing: Place): boolean {
  if (token.match === "anyThing") return token.among?.includes(thing) ?? true;
  return token.match === "thing" ? token.thing === thing : token.match !== "word";
}
