import { append } from "../../core/collections.ts";
import { Sieve } from "../../core/sieve.ts";
import { placesOfKind, thingAt } from "../../story/entities.ts";
import type { Command, Pattern, Place, Rule, Token } from "../../story/form.ts";
import type { Rulebook } from "./rulebook.ts";
import type { Caught, Scope } from "./scope.ts";

/** A rule whose pattern fits a command's words. It applies if the conditions here hold too. */
export interface Match extends Scope {
  rule: Rule;
  list: number;
  mustSee: Place[];
  /** For `take idol from altar` when the player only said `take idol`: the idol must be there. */
  mustBeIn?: { thing: Place; holder: Place };
  /** An `any` pattern, which does not apply to a free action. */
  isAny: boolean;
}

interface Entry {
  rule: Rule;
  /** Null for `any`. */
  tokens: Token[] | null;
  /** The commands that `any` leaves out. */
  except?: Token[][];
  /** What the pattern's unspoken `from` names. */
  from?: { holder: Place; capture?: number };
}

/** The entries for one verb, and those again for each second word that some pattern insists on. */
interface Shelf {
  general: Entry[];
  bySecondWord: Map<string, Entry[]>;
}

/** One owner's rules, indexed so that a turn costs no more in a large story. */
export class RuleList {
  /** Whether some `take … from …` rule here also applies to a plain `take`. */
  guardsTaking = false;
  readonly #byVerb = new Map<string, Shelf>();
  readonly #onAny: Entry[] = [];
  readonly #unparsed: { rule: Rule; capture: number }[] = [];
  readonly #onAnyArrival: Rule[] = [];
  readonly #onArrival = new Map<Place, Rule[]>();
  readonly #sieve = new Sieve<Entry>(({ tokens }) =>
    (tokens ?? []).flatMap((token) => this.book.wordOf(token) ?? []).map((word) => [word]),
  );

  constructor(
    private readonly book: Rulebook,
    rules: Rule[],
  ) {
    for (const rule of rules) {
      for (const pattern of fullestFirst(rule.patterns)) {
        if (pattern.kind === "any") this.#addAny(rule, pattern.except);
        else if (pattern.kind === "unparsed") this.#unparsed.push({ rule, capture: pattern.capture });
        else if (pattern.kind === "arrive") this.#addArrival(rule, pattern.room);
        else this.#addCommand(rule, pattern.tokens);
      }
    }
  }

  match(command: Command, byPlayer: boolean, list: number, found: Match[]): void {
    const shelf = this.#byVerb.get(command.words[0]);
    const entries = shelf?.bySecondWord.get(command.words[1]) ?? shelf?.general ?? this.#onAny;
    for (const { rule, tokens, except, from } of this.#sieve.sift(entries, command.words)) {
      const captures: (Place | Caught)[] = [];
      const mustSee: Place[] = [];
      if (tokens ? !this.#fit(tokens, 0, command, 0, captures, mustSee) : !byPlayer) continue;
      if (except?.some((left) => this.#fit(left, 0, command, 0, [], []))) continue;
      const match: Match = { rule, list, captures, mustSee, isAny: tokens === null, mustBeIn: undefined };
      if (from) {
        const thing = this.book.thingByWord.get(command.words[1]);
        if (thing === undefined) continue;
        match.mustBeIn = { thing, holder: from.holder };
        if (from.capture !== undefined) captures[from.capture] = from.holder;
      }
      found.push(match);
    }
  }

  lastResorts(command: Command, list: number): Match[] {
    return this.#unparsed.map(({ rule, capture }) => {
      const captures: Caught[] = [];
      captures[capture] = command;
      return { rule, list, captures, mustSee: [], isAny: false };
    });
  }

  arrivalRules(room: Place): Rule[] {
    return this.#onArrival.get(room) ?? this.#onAnyArrival;
  }

  #fit(
    tokens: Token[],
    index: number,
    command: Command,
    at: number,
    captures: (Place | Caught)[],
    mustSee: Place[],
  ): boolean {
    const { words } = command;
    const token = tokens[index];
    if (token === undefined) return at === words.length;
    if (token.match === "anyWords") {
      for (let end = at; end <= words.length; end++) {
        if (!this.#fit(tokens, index + 1, command, end, captures, mustSee)) continue;
        captures[token.capture] = { words: words.slice(at, end), typed: command.typed.slice(at, end) };
        return true;
      }
      return false;
    }
    if (token.match === "word") {
      return words[at] === token.word && this.#fit(tokens, index + 1, command, at + 1, captures, mustSee);
    }
    const thing = this.book.thingByWord.get(words[at]);
    if (thing === undefined || (token.match === "thing" && thing !== token.thing)) return false;
    if (token.match === "anyThing" && token.among?.includes(thing) === false) return false;
    if (!this.#fit(tokens, index + 1, command, at + 1, captures, mustSee)) return false;
    if (token.match === "anyThing") captures[token.capture] = thing;
    if (token.match === "anyThing" || !token.anywhere) mustSee.push(thing);
    return true;
  }

  #addCommand(rule: Rule, tokens: Token[]): void {
    this.#shelve({ rule, tokens });
    const { story } = this.book;
    const [verb, , preposition, source] = tokens;
    const takesFrom = this.book.wordOf(verb) === "take" && this.book.wordOf(preposition) === "from";
    // The library's own rule, on line 0, hands over to `take` instead.
    if (!takesFrom || tokens.length !== 4 || story.parser === "literal" || rule.at.line === 0) return;
    const short = tokens.slice(0, 2);
    this.guardsTaking = true;
    if (source.match === "thing") this.#shelve({ rule, tokens: short, from: { holder: source.thing } });
    if (source.match !== "anyThing") return;
    for (const holder of source.among ?? placesOfKind(story, "thing")) {
      const { container, supporter, person } = thingAt(story, holder).traits;
      if (container || supporter || person) {
        this.#shelve({ rule, tokens: short, from: { holder, capture: source.capture } });
      }
    }
  }

  #shelve(entry: Entry & { tokens: Token[] }): void {
    const verb = this.book.wordOf(entry.tokens[0]) as string;
    const shelf = this.#byVerb.get(verb) ?? { general: [...this.#onAny], bySecondWord: new Map() };
    this.#byVerb.set(verb, shelf);
    const second = this.book.wordOf(entry.tokens[1]);
    if (second === undefined) addToAll(shelf, entry);
    else if (shelf.bySecondWord.has(second)) append(shelf.bySecondWord, second, entry);
    else shelf.bySecondWord.set(second, [...shelf.general, entry]);
  }

  #addAny(rule: Rule, except?: Token[][]): void {
    const entry = { rule, tokens: null, except };
    this.#onAny.push(entry);
    for (const shelf of this.#byVerb.values()) addToAll(shelf, entry);
  }

  #addArrival(rule: Rule, room: Place | null): void {
    if (room !== null && !this.#onArrival.has(room)) this.#onArrival.set(room, [...this.#onAnyArrival]);
    const lists = room === null ? [this.#onAnyArrival, ...this.#onArrival.values()] : [this.arrivalRules(room)];
    for (const rules of lists) if (rules.at(-1) !== rule) rules.push(rule);
  }
}

/** So that in `[type $w*, type $w* on keypad]` the first does not catch "on keypad" as well. */
function fullestFirst(patterns: Pattern[]): Pattern[] {
  if (patterns.length < 2) return patterns;
  const catchesWords = (pattern: Pattern): pattern is Pattern & { kind: "command" } =>
    pattern.kind === "command" && pattern.tokens.some(({ match }) => match === "anyWords");
  const open = patterns.filter(catchesWords).sort((a, b) => b.tokens.length - a.tokens.length);
  return patterns.map((pattern) => (catchesWords(pattern) ? (open.shift() as Pattern) : pattern));
}

function addToAll(shelf: Shelf, entry: Entry): void {
  shelf.general.push(entry);
  for (const entries of shelf.bySecondWord.values()) entries.push(entry);
}
