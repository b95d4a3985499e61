/** The syntax of conditions and expressions. Offsets point into the text that was handed in. */

import { fold } from "../../core/fold.ts";
import type { Comparison } from "../form.ts";
import { figure, LIMITS } from "../limits.ts";
import { quoted } from "../source/report.ts";
import type { Span } from "../source/tree.ts";

export interface ConditionToken extends Span {
  /** A number is a `word`, since an id may be all digits too. */
  kind: "word" | "string" | "symbol";
  text: string;
}

/** What is wrong with the syntax, and the text that would mend it if put in the span's stead. */
export interface Mistake extends Span {
  kind: "mistake";
  message: string;
  replacement?: string;
  /** Advice, where no replacement of the span would do. */
  fix?: string;
}

export type Syntax = Span &
  (
    | { kind: "word" | "string"; text: string }
    | { kind: "property"; of: Syntax; name: ConditionToken }
    | { kind: "prefix"; op: "not" | "has" | "sees" | "visited" | "reaches" | "during" | "-"; of: Syntax }
    | { kind: "infix"; op: "or" | "and" | "in" | "is" | "+" | "-" | Comparison; left: Syntax; right: Syntax }
  );

export const OPERATOR_WORDS = ["or", "and", "not", "has", "sees", "visited", "in"];

export const IS_IS_FOR_KINDS = '"is" tests only the kind of a thing.';

const TOKEN = /([\p{L}\p{M}\p{N}_]+)|("[^"]*"|'[^']*'|“[^”]*”|‘[^’]*’)|[=!]==?|[<>]=|=[<>]|<>|&&|\|\||\S/gu;
const RELATIONS = ["in", "==", "!=", "<", "<=", ">", ">="] as const;
const BORROWED = new Map(
  Object.entries({
    "=": "==",
    "===": "==",
    "!==": "!=",
    "<>": "!=",
    "=<": "<=",
    "=>": ">=",
    "&&": "and",
    "&": "and",
    ",": " and",
    "||": "or",
    "|": "or",
    "!": "not ",
    on: "in",
    $: "",
  }),
);

/** `offset` is added to every position, for an expression that is part of a longer text. */
function tokenizeCondition(text: string, offset = 0): ConditionToken[] {
  const tokens: ConditionToken[] = [];
  for (const { 0: whole, 1: word, 2: string, index } of text.matchAll(TOKEN)) {
    const start = offset + index;
    tokens.push({ kind: word ? "word" : string ? "string" : "symbol", text: whole, start, end: start + whole.length });
    if (tokens.length > LIMITS.expressionLength) break;
  }
  return tokens;
}

export function parseCondition(text: string, offset = 0): Syntax | Mistake {
  const end = offset + text.trimEnd().length;
  try {
    return new ConditionParser(tokenizeCondition(text, offset), { start: end, end }).whole();
  } catch (error) {
    if (error instanceof Stumble) return error.mistake;
    throw error;
  }
}

class Stumble {
  readonly mistake: Mistake;

  constructor({ start, end }: Span, message: string, replacement?: string) {
    this.mistake = { kind: "mistake", start, end, message, replacement };
  }
}

class ConditionParser {
  #next = 0;
  #depth = 0;

  constructor(
    readonly tokens: ConditionToken[],
    readonly end: Span,
  ) {}

  whole(): Syntax {
    if (this.tokens.length > LIMITS.expressionLength) {
      throw new Stumble(this.tokens[0], `A condition may have ${figure(LIMITS.expressionLength)} parts at most.`);
    }
    const syntax = this.#or();
    if (this.#next < this.tokens.length) throw this.#unexpected('an operator, such as "and" or "=="');
    return syntax;
  }

  #or(): Syntax {
    return this.#chain(["or"], () => this.#chain(["and"], () => this.#not()));
  }

  #not(): Syntax {
    const start = this.tokens[this.#next]?.start;
    if (!this.#take(["not"])) return this.#relation();
    const of = this.#nested(() => this.#not());
    return { kind: "prefix", op: "not", of, start, end: of.end };
  }

  #relation(): Syntax {
    const start = this.tokens[this.#next]?.start;
    // These two may be a story's own ids, which no name can follow.
    const test =
      this.#take(["has", "sees", "visited"] as const) ??
      (this.#isName(1) && this.#take(["reaches", "during"] as const));
    if (test) {
      const of = this.#property();
      return { kind: "prefix", op: test, of, start, end: of.end };
    }
    const left = this.#sum();
    const isKindTest = this.#ahead(0) === "is" && ![this.#ahead(1), this.#ahead(2)].includes("in");
    let negated = this.#ahead(1) === "in" && this.#take(["not"]);
    const op = this.#take<"is" | (typeof RELATIONS)[number]>(isKindTest ? ["is"] : RELATIONS);
    if (!op) return left;
    if (op === "is") negated = this.#take(["not"]);
    const right = this.#sum();
    if (RELATIONS.some((each) => each === this.#ahead(0))) {
      throw new Stumble(this.tokens[this.#next], 'Comparisons can\'t be chained. Join two of them with "and".');
    }
    const relation: Syntax = { kind: "infix", op, left, right, start, end: right.end };
    return negated ? { kind: "prefix", op: "not", of: relation, start, end: right.end } : relation;
  }

  #sum(): Syntax {
    return this.#chain(["+", "-"], () => {
      const start = this.tokens[this.#next]?.start;
      if (!this.#take(["-"])) return this.#property();
      const of = this.#property();
      return { kind: "prefix", op: "-", of, start, end: of.end };
    });
  }

  #property(): Syntax {
    let of = this.#value();
    while (this.#take(["."])) {
      const name = this.tokens[this.#next];
      if (name?.kind !== "word") throw this.#unexpected("the name of a property");
      this.#next++;
      of = { kind: "property", of, name, start: of.start, end: name.end };
    }
    return of;
  }

  #value(): Syntax {
    const token = this.tokens[this.#next];
    if (this.#take(["("])) {
      const inner = this.#nested(() => this.#or());
      if (this.#next === this.tokens.length) throw new Stumble(token, 'This "(" is never closed.');
      if (!this.#take([")"])) throw this.#unexpected('")"');
      return inner;
    }
    if (!token || token.kind === "symbol" || OPERATOR_WORDS.includes(this.#ahead(0))) {
      throw this.#unexpected("a name or a number");
    }
    this.#next++;
    return token.kind === "word"
      ? { ...token, kind: "word" }
      : { ...token, kind: "string", text: token.text.slice(1, -1) };
  }

  #chain(ops: readonly ("or" | "and" | "+" | "-")[], operand: () => Syntax): Syntax {
    let left = operand();
    for (let op = this.#take(ops); op; op = this.#take(ops)) {
      const right = operand();
      left = { kind: "infix", op, left, right, start: left.start, end: right.end };
    }
    return left;
  }

  #nested(parse: () => Syntax): Syntax {
    if (++this.#depth > LIMITS.expressionDepth) {
      throw new Stumble(this.tokens[this.#next - 1], `A condition may nest ${LIMITS.expressionDepth} deep at most.`);
    }
    const syntax = parse();
    this.#depth--;
    return syntax;
  }

  #isName(distance: number): boolean {
    return this.tokens[this.#next + distance]?.kind === "word" && !OPERATOR_WORDS.includes(this.#ahead(distance));
  }

  #ahead(distance: number): string {
    return fold(this.tokens[this.#next + distance]?.text ?? "");
  }

  #take<Word extends string>(words: readonly Word[]): Word | undefined {
    const word = this.#ahead(0) as Word;
    if (!words.includes(word)) return undefined;
    this.#next++;
    return word;
  }

  #unexpected(wanted: string): Stumble {
    const token = this.tokens[this.#next];
    if (!token) return new Stumble(this.end, `This ends too soon: ${wanted} should come next.`);
    const word = this.#ahead(0);
    if (word === "is" && ["in", "not"].includes(this.#ahead(1))) {
      return new Stumble({ ...token, end: this.tokens[this.#next + 1].start }, IS_IS_FOR_KINDS, "");
    }
    const replacement = BORROWED.get(word);
    if (replacement !== undefined) return new Stumble(token, `Conditions have no ${quoted(token.text)}.`, replacement);
    if (word === "has" || word === "sees" || word === "visited") {
      return new Stumble(token, `"${word}" is always about the player, and starts a test: "${word} X".`);
    }
    if (/^["']$/.test(word)) return new Stumble(token, "This quotation mark is never closed.");
    return new Stumble(token, `${quoted(token.text)} can't stand here: ${wanted} should come next.`);
  }
}
