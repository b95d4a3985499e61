/** What names and properties mean, and their types. */

import { fold } from "../../core/fold.ts";
import { DIRECTIONS } from "../directions.ts";
import { FALSE, here, isAmong, joined, slot, TRUE, value } from "../expressions.ts";
import { type Expr, GENDERS, PLAYER, type Place, PRONOUNS, type Slot, type Trait } from "../form.ts";
import { figure, LIMITS } from "../limits.ts";
import { LOOSE_FLAGS } from "../source/reader.ts";
import { quoted } from "../source/report.ts";
import { didYouMean, oneOf } from "../source/suggest.ts";
import type { Scalar, Span } from "../source/tree.ts";
import type { Syntax } from "../syntax/condition.ts";
import type { Declared, Draft } from "./draft.ts";

export type Value =
  /** A `place` is a room, a thing or a marker, and only play tells which. */
  | { type: "flag" | "number" | "room" | "thing" | "player" | "nowhere" | "place"; expr: Expr }
  | { type: "choice"; expr: Expr; values: string[] }
  | { type: "words"; capture: number }
  | { type: "length"; capture: number }
  | { type: "secret" | "digits"; secret: number }
  | { type: "given"; name: string }
  | { type: "string"; text: string }
  | { type: "faulty" };

export const FAULTY: Value = { type: "faulty" };

export const TYPE_NAMES: Record<Value["type"], string> = {
  flag: "true or false",
  number: "a number",
  room: "a room",
  thing: "a thing",
  player: "the player",
  nowhere: "nowhere",
  place: "a place",
  choice: "a choice",
  words: "typed words",
  length: "the length of typed words",
  secret: "a secret",
  digits: "a secret's digits",
  given: "words from the library",
  string: "a quoted text",
  faulty: "unknown",
};

export const PLACE_TYPES = ["room", "thing", "player", "nowhere", "place"] as const;

export const isPlace = ({ type }: Value): boolean => (PLACE_TYPES as readonly string[]).includes(type);

export interface Capture {
  capture: number;
  kind: "thing" | "words" | "direction";
  /** A pattern of the rule that lacks it. */
  missingFrom?: string;
}

/** Stands for what `$d:direction` caught, until the rule is written out for each direction. */
export const CAUGHT_DIRECTION: Expr = { op: "value", value: 0 };

/** The thing that `self` means. What a kind or a `count` says is shared among several. */
export interface Self {
  place: Place;
  isShared: boolean;
}

/** What an expression can see from where it stands. */
export interface Context {
  draft: Draft;
  captures?: ReadonlyMap<string, Capture>;
  self?: Self;
  /** In a rule. */
  actor?: Expr;
  /** In a message: the names of the words that the engine hands in. */
  given?: readonly string[];
  /** In a `dark` or `light` condition, which can't depend on light. */
  decidesLight?: boolean;
}

const TRAITS: Trait[] = [
  "plural",
  "fixed",
  "scenery",
  "droppable",
  "container",
  "supporter",
  "openable",
  "wearable",
  "person",
  "door",
  "part",
  "switchable",
  "edible",
  "transparent",
  "holdall",
  "enterable",
  "vehicle",
  "vessel",
];
const FIXED_CHOICES = { gender: GENDERS, pronoun: PRONOUNS } as const;
const GROUP_ADVICE = {
  kind: (id: string) => `Test it with "has ${id}" or "x is ${id}", or name one thing by its own id.`,
  region: (id: string) => `Test a place with "here in ${id}".`,
  scene: (id: string) => `Test it with "during ${id}".`,
  liquid: (id: string) => `Test a vessel with "bucket.liquid == ${id}".`,
};
const LIBRARY_STATE = new Map([
  ["open", "open: false"],
  ["locked", "locked: false"],
  ["worn", "wearable: true"],
]);

function valueOfSlot(draft: Draft, index: Slot): Value {
  const { kind, values = [] } = draft.variables[index];
  return kind === "choice" ? { type: kind, expr: slot(index), values } : { type: kind, expr: slot(index) };
}

/** Gives meaning to the names in one scalar. */
export class Names {
  readonly draft: Draft;

  constructor(
    readonly context: Context,
    readonly scalar: Scalar,
  ) {
    this.draft = context.draft;
  }

  fault(at: Span, message: string, fix?: string): Value {
    this.draft.errorIn(this.scalar, at, message, fix);
    return FAULTY;
  }

  written({ start, end }: Span): string {
    return this.scalar.text.slice(start, end);
  }

  corrected(at: Span, replacement: string): string {
    return this.draft.correctedIn(this.scalar, at, replacement);
  }

  /** Digits are a number, unless a place is wanted and one has them as its id. */
  word(at: Span, placeWanted: boolean): Value {
    const { draft, context } = this;
    const word = fold(this.written(at));
    if (/^\d+$/.test(word) && !(placeWanted && draft.ids.has(word))) {
      if (Number(word) <= LIMITS.number) return { type: "number", expr: value(Number(word)) };
      return this.fault(at, `Numbers go up to ${figure(LIMITS.number)}.`);
    }
    const caught = context.captures?.get(word);
    if (caught) return this.capture(at, caught);
    if (context.given?.includes(word)) return { type: "given", name: word };
    if (word === "true" || word === "false") return { type: "flag", expr: word === "true" ? TRUE : FALSE };
    if (word === "score") return { type: "number", expr: { op: "score" } };
    if (word === "here") return { type: "room", expr: here };
    const marker = draft.marker(word);
    if (marker !== undefined) return { type: marker === PLAYER ? "player" : "nowhere", expr: value(marker) };
    const declared = draft.lookUp(this.scalar, at);
    if (declared) return this.#declared(declared, at);
    if (word === "self" && context.self) return { type: "thing", expr: value(context.self.place) };
    if (word === "actor" && context.actor) return { type: "place", expr: context.actor };
    return this.#unknown(at, placeWanted);
  }

  capture(at: Span, { capture, kind, missingFrom }: Capture): Value {
    if (missingFrom !== undefined) {
      const message = `${quoted(this.written(at))} has no value when the rule fires for ${quoted(missingFrom)}.`;
      return this.fault(at, message, "Capture it in every pattern, or split the rule in two.");
    }
    if (kind === "direction") return { type: "choice", expr: CAUGHT_DIRECTION, values: DIRECTIONS };
    return kind === "thing" ? { type: "thing", expr: { op: "capture", capture } } : { type: "words", capture };
  }

  property({ of, name: token }: Syntax & { kind: "property" }, owner: Value): Value {
    const name = fold(token.text);
    const missing = (names: string[], fix = names.length > 0 ? oneOf(name, names) : undefined) =>
      this.fault(token, `${quoted(this.written(of))} has no property ${quoted(token.text)}.`, fix);
    if (owner.type === "faulty") return owner;
    if (owner.type === "words") {
      if (name === "number") return { type: "flag", expr: { op: "typedIsNumber", capture: owner.capture } };
      const nouns = this.draft.wordLists?.lists.nouns;
      if (name === "known" && nouns) {
        this.spelledOut(nouns.length, token);
        const tests = nouns.map(([text]): Expr => ({ op: "typedIs", capture: owner.capture, text }));
        return { type: "flag", expr: joined("or", tests) };
      }
      return name === "length" ? { type: "length", capture: owner.capture } : missing(["number", "length"]);
    }
    if (owner.type === "secret")
      return name === "digits" ? { type: "digits", secret: owner.secret } : missing(["digits"]);
    if (owner.type === "number") {
      const timer = this.draft.ids.get(fold(this.written(of)));
      if (/^\d/.test(name)) return this.fault(of, "Numbers are whole: they have no decimal point.");
      if (timer?.kind !== "timer") return missing([]);
      return name === "running" ? valueOfSlot(this.draft, timer.running) : missing(["running"]);
    }
    if (owner.type === "room" || (owner.type === "place" && (name === "dark" || name === "visited"))) {
      if (name === "visited") return this.visited(owner.expr);
      if (name === "dark") return this.#aboutLight(token, { op: "dark", of: owner.expr });
      return missing(
        [],
        didYouMean(name, ["dark", "visited"]) ?? 'Rooms have no variables of their own. Declare one under "vars".',
      );
    }
    if (owner.type !== "thing" && owner.type !== "place") return missing([]);

    const { expr } = owner;
    const own = expr.op === "value" ? this.draft.state.get(expr.value) : undefined;
    const index = own?.get(name);
    if (index !== undefined) return index === null ? FAULTY : valueOfSlot(this.draft, index);
    if (expr.op !== "value" && (this.draft.stateByName.has(name) || LIBRARY_STATE.has(name))) {
      return this.#stateInPlay(expr, name, token);
    }
    if (name === "light") return this.#aboutLight(token, { op: "lit", of: expr });
    const place = expr.op === "value" ? this.draft.placeSlots.get(expr.value) : undefined;
    if (name === "place" && place !== undefined) return { type: "place", expr: slot(place) };
    if (name === "key") return { type: "place", expr: { op: "key", of: expr } };
    if (name === "gender" || name === "pronoun") return this.#fixedChoice(expr, name, token);
    if (TRAITS.includes(name as Trait)) return { type: "flag", expr: { op: "trait", of: expr, trait: name as Trait } };
    if (expr.op === "value" && this.draft.unread.has(expr.value)) return FAULTY;
    const known = [...(own ?? this.draft.stateByName).keys(), ...TRAITS, "light", "key"];
    const declaration = LIBRARY_STATE.get(name);
    const addIt = `Give the thing "${declaration ?? `state: { ${token.text}: false }`}".`;
    return missing([], declaration ? addIt : (didYouMean(name, known) ?? addIt));
  }

  visited(room: Expr): Value {
    const flag = room.op === "value" ? this.draft.visited.get(room.value) : undefined;
    return { type: "flag", expr: flag === undefined ? { op: "visited", of: room } : slot(flag) };
  }

  /** The index is a sum of tests: whether it is at least 1, at least 2, and so on. */
  #fixedChoice(of: Expr, name: keyof typeof FIXED_CHOICES, at: Span): Value {
    const values: string[] = [...FIXED_CHOICES[name]];
    const things = this.draft.thingsStating(name);
    this.spelledOut(things.length, at);
    const from = (index: number) =>
      things.flatMap(([place, thing]) => (values.indexOf(thing[name] ?? "") >= index ? place : []));
    const tests = values.slice(1).map((_, before) => isAmong(of, from(before + 1)));
    return { type: "choice", expr: joined("+", tests), values };
  }

  /** A count, a kind or a list of nouns is written out wherever it is used. */
  spelledOut(size: number, at: Span): void {
    this.draft.counted += size;
    if (this.draft.counted <= LIMITS.counted) return;
    const message = `A story's counts and ".known" may look at ${figure(LIMITS.counted)} things and nouns in all.`;
    this.draft.report.fatal(this.draft.report.within(this.scalar, at), message);
  }

  #declared(declared: Declared, at: Span): Value {
    if (declared.kind === "count") {
      this.spelledOut(declared.size, at);
      return { type: "number", expr: declared.expr };
    }
    if (declared.kind === "variable") return valueOfSlot(this.draft, declared.slot);
    if (declared.kind === "timer") return valueOfSlot(this.draft, declared.left);
    if (declared.kind === "secret") return { type: "secret", secret: declared.secret };
    if (declared.kind === "faulty") return FAULTY;
    if ("place" in declared) return { type: declared.kind, expr: value(declared.place) };
    const message = `${quoted(declared.id)} is a ${declared.kind}, which has no value of its own.`;
    return this.fault(at, message, GROUP_ADVICE[declared.kind](declared.id));
  }

  #unknown(at: Span, placeWanted: boolean): Value {
    const { draft, context } = this;
    const written = this.written(at);
    if (fold(written) === "self")
      return this.fault(
        at,
        "\"self\" means a thing only in that thing's keys, or its kind's.",
        "Name the thing by its id.",
      );
    const owners = this.#ownersOf(fold(written));
    if (owners.length > 0 && !context.given && !LOOSE_FLAGS.has(fold(written))) {
      const message = `${quoted(written)} is part of a thing's state, so it needs the thing's id before it.`;
      const fix =
        owners.length === 1
          ? this.corrected(at, `${owners[0]}.${written}`)
          : `Say whose it is, as in "${owners[0]}.${written}".`;
      return this.fault(at, message, fix);
    }
    const flag = written.length > 1 ? LOOSE_FLAGS.get(fold(written)) : undefined;
    if (flag && !placeWanted)
      return this.fault(at, `Stories say ${flag}, not ${quoted(written)}.`, this.corrected(at, flag));
    const local = [...(context.captures?.keys() ?? []), ...(context.given ?? [])];
    const names = placeWanted
      ? [...draft.idsOf(["room", "thing", "variable"]), "player", "nowhere"]
      : [...draft.idsOf(["variable", "count", "timer", "secret", "thing", "room"]), "score", "true", "false"];
    const declareIt = context.given
      ? `This message can use: ${local.join(", ")}, and the story's ids.`
      : written.length === 1
        ? `If it is a capture, the rule's pattern needs $${written} or $${written}*.`
        : `Declare it under ${placeWanted ? '"rooms" or "things"' : '"vars"'}.`;
    return this.fault(
      at,
      `Nothing has the id ${quoted(written)}.`,
      didYouMean(written, [...local, ...names, "here"]) ?? declareIt,
    );
  }

  #ownersOf(state: string): string[] {
    const holders = new Set(this.draft.stateByName.get(state)?.map(({ thing }) => thing));
    if (holders.size === 0) return [];
    return [...this.draft.ids.values()].flatMap((each) =>
      each.kind === "thing" && holders.has(each.place) ? [each.id] : [],
    );
  }

  #aboutLight(at: Span, expr: Expr): Value {
    if (!this.context.decidesLight) return { type: "flag", expr };
    const message = 'A "dark" or "light" condition can\'t ask about light, since the answer would depend on itself.';
    return this.fault(at, message, "Test the variables that the light depends on instead.");
  }

  /** The variable of a thing that only play will name. Every thing that has it must agree on its type. */
  #stateInPlay(of: Expr, name: string, at: Span): Value {
    const expr: Expr = { op: "state", of, name };
    const holders = this.draft.stateByName.get(name);
    if (!holders) return { type: "flag", expr };
    if (this.draft.mixedState.has(name)) {
      const message = `Things have ${quoted(name)} with different types, so its type can't be known here.`;
      return this.fault(at, message, "Give it the same type and values in every thing, or name the thing itself.");
    }
    return { ...valueOfSlot(this.draft, holders[0].slot), expr } as Value;
  }
}
