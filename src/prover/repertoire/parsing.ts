/** Asks the real parser what a line means, in every state at once. */

import { Chance } from "../../core/chance.ts";
import { Machine } from "../../engine/machine/machine.ts";
import { NO_SCOPE, type Scope } from "../../engine/machine/scope.ts";
import { World } from "../../engine/machine/world.ts";
import { readCanonical } from "../../engine/parser/canonical.ts";
import { firstClause, skipSeparators } from "../../engine/parser/clauses.ts";
import { ROOM } from "../../engine/parser/forms.ts";
import { join } from "../../engine/parser/free-words.ts";
import { NO_MATCH } from "../../engine/parser/names.ts";
import { Situation } from "../../engine/parser/reading.ts";
import { MAX_PIECES } from "../../engine/parser/respelling.ts";
import { vocabularyOf } from "../../engine/parser/vocabulary.ts";
import { mayNameByPlace } from "../../engine/parser/whereabouts.ts";
import { plainWord, splitLine, type Word } from "../../engine/parser/words.ts";
import { placesOfKind } from "../../story/entities.ts";
import { and, conjunctsOf, FALSE, not, or, TRUE, value } from "../../story/expressions.ts";
import { type Command, type Expr, HERE, type Place, type Story } from "../../story/form.ts";
import type { Outlook } from "./outlook.ts";
import { sourcesOf, verbOf } from "./sources.ts";

/** The most states in which one line is tried in one room. */
const MAX_TRIALS = 1024;

/** A command that a line gives, in these rooms and while `when` holds. */
export interface Meaning {
  command: Command;
  /** Null is every room. */
  rooms: readonly Place[] | null;
  when: Expr;
}

export const sees = (thing: Place): Expr => ({ op: "sees", of: value(thing) });
const keyOf = ({ words, understood }: Command): string => `${+understood} ${words.join(" ")}`;
const areAlike = (one: Expr, other: Expr): boolean => one === other || JSON.stringify(one) === JSON.stringify(other);

/** The command that `Exchange` would perform for a line, if that is just one. */
function commandFor(situation: Situation, line: string): Command | "ambiguous" | null {
  const { vocabulary } = situation;
  const canonical = readCanonical(situation, line);
  if (canonical) return canonical.commands[0];
  const words = skipSeparators(vocabulary, splitLine(line));
  if (words.length === 0) return vocabulary.literal ? { words: [], typed: [], understood: false } : null;
  const { reading, length } = firstClause(situation, words, true);
  if (reading.kind === "failure") return { ...join(words.slice(0, length)), understood: false };
  if (reading.kind === "ambiguity" || ("guessed" in reading && reading.guessed.length > 0)) return "ambiguous";
  if (reading.kind !== "understood" || reading.several) return null;
  return vocabulary.literal || skipSeparators(vocabulary, words.slice(length)).length === 0
    ? reading.commands[0]
    : null;
}

/** Whether the parser may read a line by what was typed or visited before, or by more of the state than sight. */
export function dependsOnThePast(story: Story, line: string): boolean {
  const vocabulary = vocabularyOf(story);
  const words = splitLine(line);
  if (vocabulary.literal || words.length === 0) return false;
  if (vocabulary.asides.get(words[0].text)?.some(({ name }) => name === "again" || name === "oops")) return true;
  const wordings = vocabulary.wordings.get(words[0].text) ?? [];
  const isVague = (word: Word): boolean => !!vocabulary.pronoun([word]) || vocabulary.lexicon.spells("all", [word]);
  const places = [...placesOfKind(story, "room"), ...placesOfKind(story, "thing")];
  const mayTravel =
    wordings.some(({ form }) => form.parts.includes(ROOM)) && vocabulary.names.find(words.slice(-1), places).length > 0;
  return mayTravel || (wordings.length > 0 && (words.some(isVague) || mayNameByPlace(vocabulary, words)));
}

/** The words alone and with their neighbours, since MATCH BOX names a thing that neither word does. */
const runsOf = (words: readonly Word[]): string[] =>
  words.flatMap((_, at) =>
    words.slice(at, at + MAX_PIECES).map((_, more) =>
      words
        .slice(at, at + more + 1)
        .map(({ text }) => text)
        .join(" "),
    ),
  );

/** What the parser asks of a machine and its world is put to `ask`. */
class SupposedMachine extends Machine {
  override readonly world: World;

  constructor(
    story: Story,
    private readonly ask: (test: Expr, scope: Scope) => boolean,
    nameable: () => Place[],
  ) {
    super(story, new Chance(0));
    this.world = new World(story);
    this.world.sees = (thing) => nameable().includes(thing) && ask(sees(thing), NO_SCOPE);
    this.world.inSight = () => nameable().filter((thing) => this.world.sees(thing));
  }

  override holds(test: Expr, scope: Scope = NO_SCOPE): boolean {
    return this.ask(test, scope);
  }
}

export class LineReader {
  /** The lines that depend on too much to be tried in every state. */
  readonly abandoned = new Set<string>();
  /** The lines at which the parser has had to guess or ask. */
  readonly ambiguous = new Set<string>();
  readonly #machine: Machine;
  readonly #rooms: Place[];
  readonly #named = new Map<string, Place[]>();
  readonly #roomsByVerb = new Map<string, Place[]>();
  #line = "";
  /** The things whose being in sight could matter to the line. */
  #nameable: Place[] = [];
  /** What is taken to hold in this trial, and the first test that the parser made beyond that. */
  #supposed = new Map<string, boolean>();
  #open: Expr | undefined;
  #trials = 0;

  constructor(private readonly outlook: Outlook) {
    this.#rooms = placesOfKind(outlook.story, "room");
    this.#machine = new SupposedMachine(
      outlook.story,
      (test, scope) => this.#ask(test, scope),
      () => this.#nameable,
    );
  }

  /** What a line means while some things are in sight, which `when` leaves out. */
  meaningsOf(line: string, sight: readonly Place[]): Meaning[] {
    const special = this.#roomsThatRead(line);
    const plain = this.#rooms.filter((room) => !special.includes(room));
    const found = new Map<string, Meaning & { rooms: Place[] }>();
    this.#line = line;
    this.#nameable = [...new Set(runsOf(splitLine(line)).flatMap((text) => this.#thingsNamedBy(text)))];
    for (const rooms of [...special.map((room) => [room]), ...(plain.length > 0 ? [plain] : [])]) {
      this.#machine.world.values[HERE] = rooms[0];
      this.#supposed = new Map(sight.map((thing) => [JSON.stringify(sees(thing)), true]));
      this.#trials = 0;
      for (const [command, { command: given, when }] of this.#explore()) {
        const key = `${command} ${JSON.stringify(when)}`;
        found.set(key, { command: given, when, rooms: [...(found.get(key)?.rooms ?? []), ...rooms] });
      }
    }
    return [...found.values()].map((each) =>
      each.rooms.length < this.#rooms.length ? each : { ...each, rooms: null },
    );
  }

  /** Parses the line, and again for each answer to the first test that it had to guess at. */
  #explore(): Map<string, { command: Command; when: Expr }> {
    if (++this.#trials > MAX_TRIALS) {
      this.abandoned.add(this.#line);
      return new Map();
    }
    this.#open = undefined;
    const command = commandFor(new Situation(this.#machine), this.#line);
    const test = this.#open;
    if (test === undefined && command === "ambiguous") this.ambiguous.add(this.#line);
    if (test === undefined)
      return new Map(command && command !== "ambiguous" ? [[keyOf(command), { command, when: TRUE }]] : []);
    const [no, yes] = [false, true].map((answer) => {
      this.#supposed.set(JSON.stringify(test), answer);
      return this.#explore();
    });
    this.#supposed.delete(JSON.stringify(test));
    return new Map(
      [...yes, ...no].map(([key, { command }]) => {
        return [key, { command, when: either(test, yes.get(key)?.when ?? FALSE, no.get(key)?.when ?? FALSE) }];
      }),
    );
  }

  #ask(test: Expr, { captures }: Scope): boolean {
    const bound = (part: Expr): Expr => {
      const known = this.outlook.value(part, captures);
      if (known !== undefined) return value(known);
      if ("left" in part) return { ...part, left: bound(part.left), right: bound(part.right) };
      if ("what" in part) return { ...part, what: bound(part.what), where: bound(part.where) };
      return "of" in part ? { ...part, of: bound(part.of) } : part;
    };
    const question = bound(test);
    if (question.op === "value") return question.value !== 0;
    const answer = this.#supposed.get(JSON.stringify(question));
    if (answer === undefined) this.#open ??= question;
    return answer ?? false;
  }

  #thingsNamedBy(text: string): Place[] {
    let things = this.#named.get(text);
    if (!things) {
      const { names, thingsByWord } = vocabularyOf(this.outlook.story);
      const words = text.split(" ").map(plainWord);
      things = this.outlook.things.filter(
        (thing) => thingsByWord.get(text) === thing || names.match(words, thing) !== NO_MATCH,
      );
      this.#named.set(text, things);
    }
    return things;
  }

  /** The parser looks at a room's rules for the forms that it tries, and for a bare `$w*`. */
  #roomsThatRead(line: string): Place[] {
    const { story } = this.outlook;
    const first = splitLine(line)[0]?.text ?? "";
    let rooms = this.#roomsByVerb.get(first);
    if (!rooms) {
      const { wordings, spareWordings, asides } = vocabularyOf(story);
      const forms = [...(wordings.get(first) ?? []), ...(spareWordings.get(first) ?? [])].map(({ form }) => form);
      const verbs = new Set(["", first, ...forms.map(({ parts }) => parts[0])]);
      const tried = sourcesOf(story).filter(
        (source) => !source.isLibrary && (story.twoWords ? asides.has(first) : verbs.has(verbOf(source))),
      );
      const owners = new Set(tried.map(({ owner }) => owner));
      rooms = this.#rooms.filter((room) => owners.has(room));
      this.#roomsByVerb.set(first, rooms);
    }
    return rooms;
  }
}

/** `test ? yes : no`, with what both sides require in front. */
function either(test: Expr, yes: Expr, no: Expr): Expr {
  const partsOf = (side: Expr): Expr[] => conjunctsOf(side).filter((part) => part !== TRUE);
  if (no === FALSE) return and(test, ...partsOf(yes));
  if (yes === FALSE) return and(not(test), ...partsOf(no));
  const common = partsOf(yes).filter((part) => partsOf(no).some((other) => areAlike(part, other)));
  const [ifSo, ifNot] = [yes, no].map((side) =>
    partsOf(side).filter((part) => !common.some((other) => areAlike(part, other))),
  );
  if (ifSo.length + ifNot.length === 0) return and(...common);
  return and(...common, or(and(test, ...ifSo), and(not(test), ...ifNot)));
}
