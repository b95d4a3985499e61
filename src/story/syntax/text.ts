/** The syntax of text: words, with insertions and choices in braces. Offsets point into the text handed in. */

import type { Case, Variation } from "../form.ts";
import { LIMITS } from "../limits.ts";
import type { Span } from "../source/tree.ts";
import { type Mistake, parseCondition, type Syntax } from "./condition.ts";

export interface TextToken extends Span {
  kind: "words" | "braces" | "stray";
  /** For `words`, with doubled braces made single; for `braces`, what stands between them. */
  text: string;
}

export type TextSyntax =
  | string
  | { kind: "insert"; form: "value" | "the" | "a" | "list"; case?: Case; of: Syntax | Mistake }
  | Choice
  | Varied
  | Mistake;

interface Choice extends Span {
  kind: "if";
  when: Syntax | Mistake;
  then: TextSyntax[];
  otherwise: TextSyntax[];
}

/** Its span runs from the opening word to the `{end}`. */
export interface Varied extends Span {
  kind: "varied";
  order: Variation["order"];
  wordings: TextSyntax[][];
}

/** Whether the story gives a word a meaning of its own, to which `cycle`, `once` and `any` give way. */
export type IsOwnWord = (word: string) => boolean;

export const ORDERS = ["cycle", "once", "any"] as const;

/** The varied text that a word in braces opens, if any. */
export function orderNamed(word: string, isOwn: IsOwnWord): Variation["order"] | undefined {
  return ORDERS.find((order) => order === word && !isOwn(word));
}

/** What authors who know other systems write for each. */
const MISNAMED = new Map<string, Variation["order"]>([
  ["one of", "cycle"],
  ["cycling", "cycle"],
  ["first time", "once"],
  ["stopping", "once"],
  ["random", "any"],
  ["at random", "any"],
  ["shuffle", "any"],
]);

const TOKEN = /(\{\{|\}\})|\{([^{}]*)\}|([{}])|[^{}]+/g;
// `a`, `the` and `list` may be ids too, as in {a + b} and {list in box}.
const FORM = /^\s*(the|an?|list)\s+(?:(accusative|dative)\s+)?(?!(?:in|not|and|or)\s)(?=[^\s=!<>+.-])/i;
const IF = /^\s*if(?=[\s(!]|$)/i;

export function tokenizeText(text: string): TextToken[] {
  return Array.from(text.matchAll(TOKEN), ({ 0: whole, 1: doubled, 2: inside, 3: stray, index }) => ({
    kind: inside !== undefined ? "braces" : stray ? "stray" : "words",
    text: inside ?? doubled?.[0] ?? whole,
    start: index,
    end: index + whole.length,
  }));
}

export function parseText(text: string, isOwn: IsOwnWord = () => false): TextSyntax[] {
  const whole: TextSyntax[] = [];
  const open: { choice: Choice | Varied; outer: TextSyntax[] }[] = [];
  let parts = whole;
  const mistake = ({ start, end }: Span, message: string, replacement?: string): Mistake => {
    return { kind: "mistake", start, end, message, replacement };
  };

  for (const token of tokenizeText(text)) {
    const { start, end } = token;
    const keyword = token.kind === "braces" ? token.text.trim().toLowerCase() : "";
    const inner = open.at(-1)?.choice;
    const meant = isOwn(keyword) ? undefined : MISNAMED.get(keyword);
    const order = meant ?? orderNamed(keyword, isOwn);
    const after = (lead: string) => parseCondition(token.text.slice(lead.length), start + 1 + lead.length);
    if (token.kind === "words") {
      if (typeof parts.at(-1) === "string") parts[parts.length - 1] += token.text;
      else parts.push(token.text);
    } else if (token.kind === "stray") {
      const fault = token.text === "{" ? "is never closed" : "closes nothing";
      parts.push(mistake(token, `This "${token.text}" ${fault}. To show a brace, write it twice.`));
    } else if ((order || IF.test(token.text)) && open.length === LIMITS.expressionDepth) {
      return [mistake(token, `{${order ?? "if"}} may nest ${LIMITS.expressionDepth} deep at most.`)];
    } else if (order) {
      if (meant) parts.push(mistake(token, "Varied text begins with {cycle}, {once} or {any}.", `{${meant}}`));
      const choice: Varied = { kind: "varied", order, wordings: [[]], start, end };
      parts.push(choice);
      open.push({ choice, outer: parts });
      [parts] = choice.wordings;
    } else if (keyword === "or") {
      if (inner?.kind === "varied") {
        parts = [];
        inner.wordings.push(parts);
      } else if (inner) parts.push(mistake(token, "The two sides of an {if} are parted by {else}.", "{else}"));
      else parts.push(mistake(token, strayOr(isOwn)));
    } else if (keyword === "else" && inner?.kind === "varied") {
      parts.push(mistake(token, `The wordings of {${inner.order}} are parted by {or}.`, "{or}"));
      inner.wordings.push([]);
    } else if (IF.test(token.text)) {
      const choice: Choice = {
        kind: "if",
        when: after(IF.exec(token.text)?.[0] ?? ""),
        then: [],
        otherwise: [],
        start,
        end,
      };
      parts.push(choice);
      open.push({ choice, outer: parts });
      parts = choice.then;
    } else if (/^(?:else\s*if|elif)\s/.test(keyword)) {
      parts.push(mistake(token, "Text has no {else if}. Write {else}{if …}, and give each {if} its own {end}."));
    } else if (keyword === "else") {
      if (inner?.kind === "if" && parts === inner.then) parts = inner.otherwise;
      else
        parts.push(mistake(token, inner ? "This {if} already has an {else}." : "This {else} has no {if} before it."));
    } else if (/^(?:end|end\s*if|\/if)$/.test(keyword)) {
      if (keyword !== "end") parts.push(mistake(token, "An {if} is closed by {end}.", "{end}"));
      else if (!inner) parts.push(mistake(token, "This {end} has no {if} before it."));
      if (inner?.kind === "varied") {
        inner.end = end;
        const message = `{${inner.order}} needs two wordings or more, with {or} between them. One may be empty.`;
        if (inner.wordings.length === 1) parts.push(mistake(token, message, "{or}{end}"));
      }
      parts = open.pop()?.outer ?? parts;
    } else {
      const [lead = "", word = "value", inflection] = FORM.exec(token.text) ?? [];
      const form = word.toLowerCase().replace(/^an$/, "a") as "value" | "the" | "a" | "list";
      parts.push({
        kind: "insert",
        form,
        of: after(lead),
        ...(inflection && { case: inflection.toLowerCase() as Case }),
      });
    }
  }
  const unclosed = open.map(({ choice }) => ({
    ...mistake(choice, `This {${choice.kind === "if" ? "if" : choice.order}} has no {end}.`),
    fix: `Add {end} after ${choice.kind === "if" ? "the words that depend on it" : "its last wording"}.`,
  }));
  return [...whole, ...unclosed];
}

function strayOr(isOwn: IsOwnWord): string {
  const own = ORDERS.find(isOwn);
  const clash = own ? ` In this story "${own}" is an id, so {${own}} shows its value.` : "";
  return `This {or} has no {cycle}, {once} or {any} before it.${clash}`;
}
