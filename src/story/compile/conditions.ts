/** Type-checks conditions and expressions, and compiles them. */

import { fold } from "../../core/fold.ts";
import { and, anyOf, FALSE, isAmong, not, same, slot, value } from "../expressions.ts";
import { type Comparison, type Expr, HERE, type Place } from "../form.ts";
import { isShutAway } from "../library/reach.ts";
import { quoted } from "../source/report.ts";
import { didYouMean, oneOf } from "../source/suggest.ts";
import type { Node } from "../source/tree.ts";
import { IS_IS_FOR_KINDS, type Mistake, parseCondition, type Syntax } from "../syntax/condition.ts";
import type { Declared } from "./draft.ts";
import { NO_LIQUID } from "./equipment.ts";
import { rephrased } from "./habits.ts";
import { isDirectlyIn } from "./hiding.ts";
import { faultOfWord } from "./two-words.ts";
import { type Context, FAULTY, isPlace, Names, PLACE_TYPES, TYPE_NAMES, type Value } from "./values.ts";

type Infix = Syntax & { kind: "infix" };
type Type = Value["type"];

const THING = ["thing", "place"] as const;
const VEHICLE_ADVICE = 'The player can be in a thing only if it has "enterable: true" or "vehicle".';
const SECRET_ADVICE = 'A secret can only be shown in a text, or compared with typed words: "w == code".';

export function compileCondition(node: Node | undefined, context: Context): Expr | undefined {
  const scalar = context.draft.read.scalar(node, "a condition");
  return scalar && new Expression(context, scalar).as(parseCondition(scalar.text), ["flag"]);
}

/** A place of one of these types, or a variable or capture that may hold one. */
export function compilePlace(node: Node | undefined, types: readonly Type[], context: Context): Expr | undefined {
  const scalar = context.draft.read.scalar(node, nameTypes(types));
  return scalar && new Expression(context, scalar).as(parseCondition(scalar.text), types);
}

function nameTypes(types: readonly Type[]): string {
  if (types.length === PLACE_TYPES.length) return "a place";
  return types
    .filter((type) => type !== "place")
    .map((type) => TYPE_NAMES[type])
    .join(" or ");
}

/** Compiles the expressions of one scalar. Where one has a fault, it is reported, and the result is undefined or FAULTY. */
export class Expression extends Names {
  as(syntax: Syntax | Mistake, types: readonly Type[]): Expr | undefined {
    const found = this.value(syntax, types.includes("place"));
    if (types.includes(found.type) && "expr" in found) return found.expr;
    if (found.type !== "faulty") {
      const wanted = types[0] === "flag" ? "something true or false" : nameTypes(types);
      const message = `${quoted(this.written(syntax))} is ${TYPE_NAMES[found.type]}, and ${wanted} is needed here.`;
      this.fault(syntax, message, this.#advice(syntax, found, types[0]));
    }
    return undefined;
  }

  /** An expression of the same type as `model`, whose values it may name. */
  like(syntax: Syntax | Mistake, model: Value): Expr | undefined {
    if (model.type === "faulty") return undefined;
    if (model.type !== "choice") return this.as(syntax, isPlace(model) ? PLACE_TYPES : [model.type]);
    const isName = syntax.kind === "word" || syntax.kind === "string";
    const index = isName ? model.values.findIndex((each) => fold(each) === fold(syntax.text)) : -1;
    // A vessel's values are the ids of the liquids, which the editors must find.
    const isLiquid =
      index > 0 && model.values[0] === NO_LIQUID && this.draft.liquidIds[index - 1] === model.values[index];
    if (isLiquid && syntax.kind === "word") this.draft.lookUp(this.scalar, syntax);
    if (index >= 0) return value(index);
    const isVariable = syntax.kind === "word" && this.draft.ids.get(fold(syntax.text))?.kind === "variable";
    const found = isName && !isVariable ? undefined : this.value(syntax);
    if (found?.type === "choice" && found.values.join("\n") === model.values.join("\n")) return found.expr;
    if (found?.type !== "faulty") {
      const written = this.written(syntax);
      this.fault(syntax, `${quoted(written)} is not one of this choice's values.`, oneOf(written, model.values));
    }
    return undefined;
  }

  value(syntax: Syntax | Mistake, placeWanted = false): Value {
    switch (syntax.kind) {
      case "mistake":
        return this.#mistake(syntax);
      case "word":
        return this.word(syntax, placeWanted);
      case "string":
        return { type: "string", text: syntax.text };
      case "property":
        return this.property(syntax, this.value(syntax.of, true));
      case "prefix":
        return this.#prefix(syntax);
      case "infix":
        return this.#infix(syntax);
    }
  }

  #mistake(mistake: Mistake): Value {
    const fix = mistake.replacement === undefined ? rephrased(this.scalar, this.draft.report) : undefined;
    if (fix) return this.fault(mistake, mistake.message, fix);
    this.draft.reportMistake(this.scalar, mistake);
    return FAULTY;
  }

  #prefix({ op, of: operand }: Syntax & { kind: "prefix" }): Value {
    if (op === "during") return this.#during(operand);
    if (op === "has" || op === "sees" || op === "reaches") {
      const things = this.membersOf(operand)?.map(value) ?? [this.as(operand, THING)];
      const tests = things.flatMap((thing) => (thing ? this.#atHand(op, thing, operand) : []));
      return tests.length < things.length ? FAULTY : { type: "flag", expr: anyOf(tests) };
    }
    const types = { not: ["flag"], "-": ["number"], visited: ["room", "place"] } as const;
    const of = this.as(operand, types[op]);
    if (!of) return FAULTY;
    if (op === "visited") return this.visited(of);
    if (op === "-") {
      return { type: "number", expr: of.op === "value" ? value(0 - of.value) : { op, left: FALSE, right: of } };
    }
    return { type: "flag", expr: { op, of } };
  }

  #atHand(op: "has" | "sees" | "reaches", of: Expr, at: Syntax): Expr {
    if (op === "has") return { op, of };
    const isSeen: Expr = { op: this.context.decidesLight ? "near" : "sees", of };
    if (op === "sees") return isSeen;
    this.spelledOut(this.draft.barriers.length, at);
    return and(isSeen, not(isShutAway(this.draft.barriers, of)));
  }

  /** The things of the kind, if a kind is what is named. */
  membersOf(syntax: Syntax | Mistake): Place[] | undefined {
    const kind = syntax.kind === "word" ? this.#named(syntax) : undefined;
    if (kind?.kind !== "kind") return undefined;
    this.draft.lookUp(this.scalar, syntax);
    this.spelledOut(kind.members.length, syntax);
    return kind.members;
  }

  /** What a bare word names, unless a capture hides it. */
  #named(syntax: Syntax): Declared | undefined {
    const isId = syntax.kind === "word" && !this.context.captures?.has(fold(syntax.text));
    return isId ? this.draft.ids.get(fold(syntax.text)) : undefined;
  }

  #during(syntax: Syntax): Value {
    const scene = this.draft.lookUp(this.scalar, syntax);
    if (scene?.kind === "scene") return { type: "flag", expr: scene.isOn };
    const written = this.written(syntax);
    const fix = didYouMean(written, this.draft.idsOf(["scene"])) ?? 'Declare it under "scenes".';
    return this.fault(syntax, `There is no scene with the id ${quoted(written)}.`, fix);
  }

  #is({ left, right }: Infix): Value {
    const members = this.membersOf(right);
    if (members) {
      const thing = this.as(left, THING);
      return thing ? { type: "flag", expr: isAmong(thing, members) } : FAULTY;
    }
    const slip = this.#named(right) ? undefined : didYouMean(this.written(right), this.draft.idsOf(["kind"]));
    if (slip) return this.fault(right, `There is no kind with the id ${quoted(this.written(right))}.`, slip);
    const between = this.written({ start: left.end, end: right.start });
    const [words = "", negated] = /is(\s+not)?/i.exec(between) ?? [];
    const state = this.written(right);
    const owner = this.#named(left);
    if (owner?.kind === "thing" && this.draft.state.get(owner.place)?.has(fold(state))) {
      const whole = { start: left.start, end: right.end };
      const test = `${negated ? "not " : ""}${this.written(left)}.${state}`;
      return this.fault(whole, IS_IS_FOR_KINDS, this.corrected(whole, test));
    }
    const start = left.end + between.indexOf(words);
    const at = { start, end: start + words.length };
    return this.fault(at, IS_IS_FOR_KINDS, this.corrected(at, negated ? "!=" : "=="));
  }

  #in({ left, right }: Infix): Value {
    const { draft } = this;
    const region = this.#named(right);
    if (region?.kind === "region") {
      draft.lookUp(this.scalar, right);
      this.spelledOut(region.members.length, right);
      const what = this.as(left, ["thing", "player", "room", "place"]);
      if (!what) return FAULTY;
      const tests = region.members.map((room): Expr => ({ op: "in", what, where: value(room) }));
      const isRoom = what.op === "slot" && what.slot === HERE;
      return {
        type: "flag",
        expr: isRoom ? isAmong(what, region.members) : anyOf([...tests, isAmong(what, region.members)]),
      };
    }
    const what = this.as(left, ["thing", "player", "place"]);
    const isPlayer = fold(this.written(left)) === "player";
    const seat = isPlayer ? draft.seats && this.seat(right) : undefined;
    if (seat && draft.seats) return { type: "flag", expr: same(slot(draft.seats.slot), seat) };
    const where = this.as(right, isPlayer ? ["room", "place"] : PLACE_TYPES);
    return what && where ? { type: "flag", expr: isDirectlyIn(what, where, draft) } : FAULTY;
  }

  /** The thing, if it is one that can be entered, or one that only play will name. */
  seat(syntax: Syntax | Mistake): Expr | undefined {
    const found = this.value(syntax, true);
    if (found.type !== "thing") return undefined;
    return found.expr.op !== "value" || this.draft.seats?.things.includes(found.expr.value) ? found.expr : undefined;
  }

  #infix(syntax: Infix): Value {
    const { op } = syntax;
    if (op === "in") return this.#in(syntax);
    if (op === "is") return this.#is(syntax);
    if (op !== "and" && op !== "or" && op !== "+" && op !== "-") return this.#compare(syntax, op);
    const type = op === "and" || op === "or" ? "flag" : "number";
    const [left, right] = [this.as(syntax.left, [type]), this.as(syntax.right, [type])];
    return left && right ? { type, expr: { op, left, right } } : FAULTY;
  }

  #compare(syntax: Infix, op: Comparison): Value {
    // The side with a type of its own goes first, since it decides what the other means: `calm == mood`.
    const swapped = this.#firmness(syntax.right) > this.#firmness(syntax.left);
    const [lead, other] = swapped ? [syntax.right, syntax.left] : [syntax.left, syntax.right];
    const model = this.value(lead);
    const test = (first: Expr, second: Expr | undefined): Value => {
      if (!second) return FAULTY;
      return { type: "flag", expr: swapped ? { op, left: second, right: first } : { op, left: first, right: second } };
    };
    if (model.type === "faulty") return FAULTY;
    if (model.type === "length") return test({ op: "typedLength", capture: model.capture }, this.#literal(other));
    if (model.type === "flag" && model.expr.op === "typedIsNumber" && !/^(?:true|false)$/i.test(this.written(other))) {
      return test({ op: "typedValue", capture: model.expr.capture }, this.#literal(other));
    }
    if (model.type !== "number" && op !== "==" && op !== "!=") {
      const fix = model.type === "words" ? this.corrected(lead, `${this.written(lead)}.number`) : 'Use "==" or "!=".';
      return this.fault(
        lead,
        `"${op}" compares numbers, and ${quoted(this.written(lead))} is ${TYPE_NAMES[model.type]}.`,
        fix,
      );
    }
    if (model.type === "words") {
      const expr = this.#typedIs(model.capture, other);
      return expr ? { type: "flag", expr: op === "==" ? expr : not(expr) } : FAULTY;
    }
    if ("expr" in model) return test(model.expr, this.like(other, model));
    const message = `${quoted(this.written(lead))} is ${TYPE_NAMES[model.type]}, which can't be compared with that.`;
    return this.fault(lead, message, model.type === "secret" ? SECRET_ADVICE : undefined);
  }

  #firmness(syntax: Syntax): number {
    if (syntax.kind === "string" || (syntax.kind === "prefix" && syntax.op === "-")) return 0;
    const root = syntax.kind === "property" ? syntax.of : syntax;
    if (root.kind !== "word") return 2;
    const word = fold(root.text);
    if (this.context.captures?.get(word)?.kind === "words") return 3;
    if (syntax.kind === "property" || this.context.captures?.has(word) || word === "here" || word === "score") return 2;
    const kind = /^\d+$/.test(word) ? undefined : this.draft.ids.get(word)?.kind;
    return kind === undefined || kind === "liquid" ? 0 : kind === "room" || kind === "thing" ? 1 : 2;
  }

  #literal(syntax: Syntax): Expr | undefined {
    const expr = this.as(syntax, ["number"]);
    if (!expr || expr.op === "value") return expr;
    this.fault(
      syntax,
      "What the player typed can be compared only with a secret, or with words or a number written out.",
    );
    return undefined;
  }

  #typedIs(capture: number, other: Syntax): Expr | undefined {
    const { wordLists } = this.draft;
    if (wordLists && (other.kind === "word" || other.kind === "string")) {
      const text = fold(other.text);
      const fault = text === "" ? undefined : faultOfWord(wordLists, "noun", text);
      if (fault) this.fault(other, ...fault);
      return fault ? undefined : { op: "typedIs", capture, text };
    }
    const declared =
      other.kind === "word" && !/^\d+$/.test(other.text) ? this.draft.ids.get(fold(other.text)) : undefined;
    // A room's id here is only a word, which a new id for the room must leave alone.
    if (declared && declared.kind !== "room") this.draft.lookUp(this.scalar, other);
    if (declared?.kind === "secret") return { op: "typedIsSecret", capture, secret: declared.secret };
    if (declared?.kind === "faulty") return undefined;
    const varies = declared?.kind === "variable" || declared?.kind === "timer";
    if (
      other.kind === "string" ||
      (other.kind === "word" && !varies && !this.context.captures?.has(fold(other.text)))
    ) {
      const slip = other.kind === "word" && !declared && didYouMean(other.text, this.draft.secretIds);
      if (slip) {
        const message = `No secret has the id ${quoted(other.text)}, so this waits for that very word. If that is meant, put it in quotes.`;
        this.draft.report.warn(this.draft.report.within(this.scalar, other), message, slip);
      }
      return { op: "typedIs", capture, text: fold(other.text).trim().replace(/\s+/g, " ") };
    }
    const fix = other.kind === "word" ? `If you mean the word itself, put it in quotes: "${other.text}".` : undefined;
    this.fault(other, "Typed words can be compared only with a secret, or with words written out.", fix);
    return undefined;
  }

  #advice(syntax: Syntax | Mistake, found: Value, wanted: Type): string | undefined {
    const written = this.written(syntax);
    if (found.type === "secret") return SECRET_ADVICE;
    if (found.type === "thing" && wanted === "room") return VEHICLE_ADVICE;
    const isTyped =
      found.type === "words" || found.type === "length" || ("expr" in found && found.expr.op === "typedIsNumber");
    if (wanted !== "flag")
      return isTyped ? 'What the player typed can be tested, as in "w.number == 3", but never stored.' : undefined;
    if (found.type === "player") return 'Write "true" for always, or a test such as "has bone".';
    if (/^[01]$/.test(written)) return this.corrected(syntax, String(written === "1"));
    const test = {
      number: `${written} > 0`,
      length: `${written} > 0`,
      words: `${written}.length > 0`,
      thing: `has ${written}`,
      room: `player in ${written}`,
      place: `player in ${written}`,
      choice: `${written} == ${found.type === "choice" ? found.values[0] : ""}`,
    }[found.type as string];
    return test && `Make a test of it, such as "${test}".`;
  }
}
