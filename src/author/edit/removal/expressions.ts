/** Takes a removed id out of conditions, texts and patterns, and leaves the rest of each as it was written. */

import type { Span } from "../../../story/source/tree.ts";
import { parseCondition, type Syntax } from "../../../story/syntax/condition.ts";
import { tokenizePattern } from "../../../story/syntax/pattern.ts";
import { type IsOwnWord, orderNamed, parseText, tokenizeText } from "../../../story/syntax/text.ts";
import { writeProse } from "../prose.ts";

/** Stands for the removed id in the data being mended, so that the same word in prose is left alone. */
export const GONE = "ǂgoneǂ";

export const mentions = (text: string | undefined): boolean => text?.includes(GONE) ?? false;

/** What stands in for the removed thing. */
export interface Absence {
  /** For `{lamp}`, `{the lamp}` and `{a lamp}`. */
  shown: Record<"value" | "the" | "a", string>;
  /** A flag stays as it started. */
  isOn: boolean;
  isOwnWord: IsOwnWord;
}

/**
 * What is left of a condition, or its answer if that is now certain. Nobody has, sees or visits what does not exist;
 * but with `waive`, a test that the player had to pass counts as passed.
 */
export function mendCondition(text: string, absence: Absence, waive = false): string | boolean {
  const written = ({ start, end }: Span) => text.slice(start, end);
  type Part = boolean | { text: string; op?: string };
  const inside = (part: Exclude<Part, boolean>, op: string) =>
    (part.op === "or" && op !== "or") || (part.op === "and" && op === "not") ? `(${part.text})` : part.text;

  const mend = (syntax: Syntax, wanted: boolean): Part => {
    if (syntax.kind === "infix" && (syntax.op === "and" || syntax.op === "or")) {
      const { op } = syntax;
      const [left, right] = [mend(syntax.left, wanted), mend(syntax.right, wanted)];
      const decisive = op === "or";
      if (left === decisive || right === decisive) return decisive;
      if (typeof left === "boolean") return right;
      return typeof right === "boolean" ? left : { op, text: `${inside(left, op)} ${op} ${inside(right, op)}` };
    }
    if (syntax.kind === "prefix" && syntax.op === "not") {
      const of = mend(syntax.of, !wanted);
      return typeof of === "boolean" ? !of : { text: `not ${inside(of, "not")}` };
    }
    if (!mentions(written(syntax))) return { text: respell(syntax, written) };
    if (waive && wanted) return true;
    if (syntax.kind === "word") return absence.isOn;
    if (syntax.kind !== "infix") return false;
    const other = written(mentions(written(syntax.left)) ? syntax.right : syntax.left).toLowerCase();
    if (syntax.op === "in") return other === "nowhere";
    const isEqual = other === String(absence.isOn);
    return syntax.op === "!=" ? !isEqual : syntax.op === "==" && isEqual;
  };
  const whole = mend(parseCondition(text) as Syntax, true);
  return typeof whole === "boolean" ? whole : whole.text;
}

/** A span leaves out the parentheses at its edges, so they are written afresh. */
function respell(syntax: Syntax, written: (span: Span) => string): string {
  const operand = (part: Syntax) => {
    const isLoose = part.kind === "infix" || (part.kind === "prefix" && part.op !== "-");
    return isLoose ? `(${respell(part, written)})` : respell(part, written);
  };
  if (!/[()]/.test(written(syntax)) && !(syntax.kind === "prefix" && syntax.op === "not")) return written(syntax);
  if (syntax.kind === "infix") return `${operand(syntax.left)} ${syntax.op} ${operand(syntax.right)}`;
  if (syntax.kind === "prefix") return `${syntax.op} ${operand(syntax.of)}`;
  return syntax.kind === "property" ? `${operand(syntax.of)}.${syntax.name.text}` : written(syntax);
}

export function mendText(text: string, absence: Absence): string {
  /** For each open `{if}` or varied text: its certain answer, if it has one, and which side of it is being read. */
  const choices: { answer?: boolean; side: boolean }[] = [];
  let mended = "";
  const add = (piece: string) => {
    if (choices.every(({ answer, side }) => answer === undefined || answer === side)) mended += piece;
  };
  for (const token of tokenizeText(text)) {
    const written = text.slice(token.start, token.end);
    const keyword = token.kind === "braces" ? token.text.trim().toLowerCase() : "";
    const test = token.kind === "braces" ? /^\s*if(?![\p{L}\p{N}_.])(.*)$/isu.exec(token.text)?.[1] : undefined;
    if (test !== undefined) {
      const left = mentions(test) ? mendCondition(test, absence) : undefined;
      if (typeof left !== "boolean") add(left === undefined ? written : `{if ${left}}`);
      choices.push({ answer: typeof left === "boolean" ? left : undefined, side: true });
    } else if (orderNamed(keyword, absence.isOwnWord)) {
      add(written);
      choices.push({ side: true });
    } else if (keyword === "else" || keyword === "end") {
      const { answer } = choices.pop() ?? {};
      if (answer === undefined) add(written);
      if (keyword === "else") choices.push({ answer, side: false });
    } else add(mentions(written) ? writeProse(insertion(written, absence)) : written);
  }
  return mended;
}

function insertion(written: string, { shown }: Absence): string {
  const [part] = parseText(written);
  if (typeof part === "string" || part.kind !== "insert") return "";
  if (part.form === "list") return "nothing";
  return part.of.kind === "word" ? shown[part.form] : "";
}

/** Undefined where the pattern can't do without it. */
export function mendPattern(text: string): string | undefined {
  const isPossible = tokenizePattern(text).every((alternatives) =>
    alternatives.some((each) => each.text !== GONE && each.filter?.text !== GONE),
  );
  const [first, later] = [new RegExp(`${GONE}\\??\\s*\\|\\s*`, "g"), new RegExp(`\\s*\\|\\s*${GONE}\\??`, "g")];
  return isPossible ? text.replace(first, "").replace(later, "") : undefined;
}
