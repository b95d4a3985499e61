import { fold } from "../../core/fold.ts";
import { NO_FILES } from "../files.ts";
import { type Expr, NOWHERE, PLAYER, type Place, type Site, type Slot, type Thing, type Variable } from "../form.ts";
import type { Hiding } from "../library/provided/finding.ts";
import type { Barriers } from "../library/reach.ts";
import { figure, LIMITS } from "../limits.ts";
import { Reader } from "../source/reader.ts";
import { quoted, type Report } from "../source/report.ts";
import { didYouMean } from "../source/suggest.ts";
import type { Node, Scalar, Span } from "../source/tree.ts";
import { type Mistake, OPERATOR_WORDS } from "../syntax/condition.ts";
import type { WordLists } from "../two-words.ts";
import { Media } from "./media.ts";
import { Signs } from "./signs.ts";
import { Variations } from "./variations.ts";

/** One place where the file names a declared id. The offsets span the id alone, as it is written there. */
export interface Reference extends Span {
  /** As its declaration spells it. */
  id: string;
  declaration: boolean;
  /** The included file that the offsets point into, if it is not the main one. */
  file?: string;
}

/** What an id stands for. */
export type Meaning =
  | { kind: "room" | "thing"; place: Place }
  /** The id of several alike things is a kind too. */
  | { kind: "kind" | "region"; members: Place[] }
  | { kind: "variable"; slot: Slot }
  | { kind: "scene"; isOn: Expr }
  /** What a vessel's `liquid` is while it holds this. */
  | { kind: "liquid"; value: number }
  | { kind: "count"; expr: Expr; size: number }
  | { kind: "secret"; secret: number }
  | { kind: "timer"; left: Slot; running: Slot }
  /** Declared with a fault that has been reported. */
  | { kind: "faulty" };

export type Declared = Meaning & { id: string; at: Span };

export const ID = /^[\p{L}\p{M}\p{N}_]+$/u;
export const RESERVED_WORDS = [...OPERATOR_WORDS, "player", "nowhere", "here", "score", "true", "false"];
const MARKERS = new Map([
  ["nowhere", NOWHERE],
  ["player", PLAYER],
]);

/** The story so far: what has been declared, and the lists that every part of the compiler adds to. */
export class Draft {
  readonly read: Reader;
  readonly variations: Variations;
  readonly media: Media;
  readonly variables: Variable[] = [];
  readonly sites: Site[] = [];
  /** By folded id. */
  readonly ids = new Map<string, Declared>();
  /** By where they start in the file. */
  readonly references = new Map<number, Reference>();
  /** Each room's `visited`. */
  readonly visited = new Map<Place, Slot>();
  /** Each thing's variables by name; null for one declared with a fault. */
  readonly state = new Map<Place, Map<string, Slot | null>>();
  /** The same variables, across things. */
  readonly stateByName = new Map<string, { thing: Place; slot: Slot }[]>();
  /** Names that things use for variables of different types. */
  readonly mixedState = new Set<string>();
  /** The fixed things that are wherever a place variable says. */
  readonly followers = new Map<Slot, Place[]>();
  /** Rooms and things whose declarations could not be read, so that what they lack proves nothing. */
  readonly unread = new Set<Place>();
  readonly secretIds: string[] = [];
  readonly liquidIds: string[] = [];
  readonly signs = new Signs();
  readonly blockIds = new Map<string, Span>();
  /** The number of entities, markers included. */
  places = 0;
  /** Each thing's place. */
  readonly placeSlots = new Map<Place, Slot>();
  isMarkdown = false;
  /** Empty until all are declared. */
  things = new Map<Place, Thing>();
  readonly hidden = new Map<Place, Hiding>();
  /** The things that can be entered, and the variable that holds the one that the player is in. */
  seats?: { slot: Slot; things: Place[] };
  barriers: Barriers = [];
  /** Some person has `obeys`. */
  hasObedient = false;
  /** By kind of site and offset, since a kind's rules are compiled for each of its things. */
  readonly siteAt = new Map<string, number>();
  /** In a two-word story. */
  wordLists?: WordLists;
  /** What counts towards `LIMITS.counted`. */
  counted = 0;
  readonly #stating: Partial<Record<"gender" | "pronoun", [Place, Thing][]>> = {};
  #repeated = 0;
  readonly #keyCounts = new Map<string, number>();

  constructor(
    readonly report: Report,
    readFile = NO_FILES,
  ) {
    this.read = new Reader(report);
    this.variations = new Variations(report);
    this.media = new Media(this.read, readFile);
  }

  /** Says whether `key` can be an id, and reports why if not. */
  canDeclare(key: Scalar): boolean {
    const { report } = this;
    const word = fold(key.text);
    const earlier = this.ids.get(word);
    if (earlier) {
      const message = `The id ${quoted(key.text)} is taken by the ${earlier.kind === "faulty" ? "declaration" : earlier.kind} on ${report.lineOf(earlier.at)}.`;
      report.error(key, message, "Ids are unique across the story, ignoring case and accents. Rename one of them.");
    } else if (RESERVED_WORDS.includes(word)) {
      const fix = `Choose another, such as "the_${word}". A room or thing can still have that "name".`;
      report.error(key, `${quoted(key.text)} has a meaning in conditions, so it can't be an id.`, fix);
    } else this.checkSpelling(key);
    return !earlier && !RESERVED_WORDS.includes(word);
  }

  checkSpelling(key: Scalar): void {
    if (ID.test(key.text) && ID.test(fold(key.text))) return;
    const mended = key.text.replace(/[^\p{L}\p{M}\p{Nd}_]+/gu, "_");
    const message = `${quoted(key.text)} can't be an id: ids have only letters, digits and "_".`;
    this.report.error(key, message, mended === key.text ? undefined : this.report.corrected(key, mended));
  }

  declare(key: Scalar, meaning: Meaning): void {
    this.ids.set(fold(key.text), { ...meaning, id: key.text, at: key });
    this.#refer(key.text, key, whole(key), true);
  }

  /** What a word of a scalar names, which from now on counts as a reference. */
  lookUp(scalar: Scalar, span: Span = whole(scalar)): Declared | undefined {
    const declared = this.ids.get(fold(scalar.text.slice(span.start, span.end)));
    if (declared) this.#refer(declared.id, scalar, span, false);
    return declared;
  }

  marker(word: string): Place | undefined {
    return MARKERS.get(fold(word));
  }

  idsOf(kinds: readonly Meaning["kind"][]): string[] {
    return [...this.ids.values()].filter(({ kind }) => kinds.includes(kind)).map(({ id }) => id);
  }

  /** The declaration that a whole scalar names, which must be of one of these kinds. A slip may be meant for `groups`. */
  resolve<Kind extends Meaning["kind"]>(
    scalar: Scalar | undefined,
    kinds: readonly Kind[],
    groups?: "kind" | "region",
  ): (Declared & { kind: Kind }) | undefined {
    if (!scalar) return undefined;
    const declared = this.lookUp(scalar);
    if (declared && kinds.includes(declared.kind as Kind)) return declared as Declared & { kind: Kind };
    if (declared?.kind === "faulty") return undefined;
    const wanted = kinds.join(" or ");
    const message = declared
      ? `${quoted(scalar.text)} is a ${declared.kind}, and a ${wanted} is needed here.`
      : `There is no ${wanted} with the id ${quoted(scalar.text)}.`;
    const isMisplaced = declared !== undefined || /^(?:true|false)$/i.test(scalar.text);
    const advice = isMisplaced ? `Write the id of a ${wanted}.` : `Declare it under "${kinds[0]}s".`;
    this.report.error(
      scalar,
      message,
      didYouMean(scalar.text, this.idsOf(groups ? [...kinds, groups] : kinds)) ?? advice,
    );
    return undefined;
  }

  /** The things or rooms that a list names, each kind or region standing for its members. */
  resolveAll(node: Node | undefined, kind: "room" | "thing"): Place[] {
    const places = this.read.items(node).flatMap((item) => {
      const scalar = this.read.scalar(item, `a ${kind}'s id`);
      const group = scalar && this.lookUp(scalar);
      const groups = kind === "room" ? "region" : "kind";
      const isGroup = group?.kind === groups && "members" in group;
      if (!isGroup) return this.resolve(scalar, [kind], groups)?.place ?? [];
      this.repeat(item, group.members.length);
      return group.members;
    });
    return [...new Set(places)];
  }

  /** The things that state a gender, or a pronoun. */
  thingsStating(key: "gender" | "pronoun"): [Place, Thing][] {
    if (this.things.size === 0) return [];
    this.#stating[key] ??= [...this.things].filter(([, thing]) => thing[key] !== undefined);
    return this.#stating[key];
  }

  /** Notes that a part of the file is compiled so many more times. */
  repeat(part: Span, times: number): void {
    this.#repeated += (part.end - part.start) * times;
    if (this.#repeated <= LIMITS.repeated) return;
    const message = `Kinds, counts, regions, directions and actors may repeat ${figure(LIMITS.repeated)} characters of a story at most.`;
    this.report.fatal(part, message, "Move long rules to the top level, with a pattern such as $x:KIND.");
  }

  addVariable(variable: Omit<Variable, "at">, at: Span): Slot {
    const count = (this.#keyCounts.get(variable.key) ?? 0) + 1;
    this.#keyCounts.set(variable.key, count);
    const key = count === 1 ? variable.key : `${variable.key}#${count}`;
    return this.variables.push({ ...variable, key, at: this.report.position(at) }) - 1;
  }

  addFlag(key: string, at: Span, { start = false, points = 0 } = {}): Slot {
    return this.addVariable({ key, kind: "flag", start: +start, min: 0, max: 1, ...(points ? { points } : {}) }, at);
  }

  addPlace(key: string, at: Span, start: Place): Slot {
    return this.addVariable({ key, kind: "place", start, min: NOWHERE, max: this.places - 1 }, at);
  }

  /** Reports a fault at a stretch of a scalar's text. */
  errorIn(scalar: Scalar, span: Span, message: string, fix?: string): void {
    this.report.error(this.report.within(scalar, span), message, fix);
  }

  /** The corrected line, with a stretch of a scalar's text replaced. */
  correctedIn(scalar: Scalar, span: Span, replacement: string): string {
    return this.report.corrected(this.report.within(scalar, span), replacement);
  }

  reportMistake(scalar: Scalar, mistake: Mistake): void {
    const { message, replacement } = mistake;
    const fix = replacement === undefined ? mistake.fix : this.correctedIn(scalar, mistake, replacement);
    this.errorIn(scalar, mistake, message, fix);
  }

  #refer(id: string, scalar: Scalar, span: Span, declaration: boolean): void {
    const { start, end } = this.report.within(scalar, span);
    this.references.set(start, { id, start, end, declaration });
  }
}

export const whole = (scalar: Scalar): Span => ({ start: 0, end: scalar.text.length });
