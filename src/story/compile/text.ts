import { FALSE } from "../expressions.ts";
import type { Text, TextPart } from "../form.ts";
import { quoted } from "../source/report.ts";
import type { Node, Scalar } from "../source/tree.ts";
import { withMarkdown } from "../syntax/markdown.ts";
import { parseText, type TextSyntax } from "../syntax/text.ts";
import { Expression } from "./conditions.ts";
import { type Context, PLACE_TYPES } from "./values.ts";

export function compileText(node: Node | undefined, context: Context): Text | undefined {
  const scalar = context.draft.read.prose(node);
  return scalar && textOf(scalar, context);
}

export function textOf(scalar: Scalar, context: Context): Text {
  const text = plainTextOf(scalar, context);
  return context.draft.isMarkdown ? withMarkdown(text) : text;
}

function plainTextOf(scalar: Scalar, context: Context): Text {
  if (!/[{}]/.test(scalar.text)) return scalar.text === "" ? [] : [scalar.text];
  const isOwn = (word: string) => context.draft.ids.has(word) || (context.captures?.has(word) ?? false);
  return partsOf(parseText(scalar.text, isOwn), new Expression(context, scalar), false);
}

function partsOf(parts: TextSyntax[], expression: Expression, isVaried: boolean): Text {
  return parts.flatMap((part) => partOf(part, expression, isVaried) ?? []);
}

function partOf(part: TextSyntax, expression: Expression, isVaried: boolean): TextPart | undefined {
  const { draft, scalar } = expression;
  if (typeof part === "string") return part;
  if (part.kind === "mistake") {
    draft.reportMistake(scalar, part);
    return undefined;
  }
  if (part.kind === "if") {
    const when = expression.as(part.when, ["flag"]) ?? FALSE;
    const [then, otherwise] = [part.then, part.otherwise].map((side) => partsOf(side, expression, isVaried));
    return { show: "if", when, then, otherwise };
  }
  if (part.kind === "varied") {
    const variation = draft.variations.add(scalar.text.slice(part.start, part.end), scalar);
    const wordings = part.wordings.map((wording) => partsOf(wording, expression, true));
    return { show: "varied", order: part.order, variation, wordings };
  }
  if (part.form !== "value") {
    const of = expression.as(part.of, part.form === "list" ? PLACE_TYPES : ["thing", "room", "place"]);
    return of && { show: part.form, of, ...(part.case && { case: part.case }) };
  }
  const shown = expression.value(part.of);
  if (shown.type === "length" || (shown.type === "flag" && shown.expr.op === "typedIsNumber")) {
    expression.fault(part.of, `${quoted(expression.written(part.of))} can be tested, but not shown.`);
    return undefined;
  }
  switch (shown.type) {
    case "faulty":
      return undefined;
    case "string":
      return shown.text;
    case "given":
      return { show: "given", name: shown.name };
    case "secret":
    case "digits":
      if (isVaried) draft.variations.noteClue(shown.secret, draft.report.within(scalar, part.of));
      return { show: shown.type, secret: shown.secret };
    case "words":
      return { show: "typed", capture: shown.capture };
    case "choice":
      return { show: "choice", of: shown.expr, values: shown.values };
    default:
      return { show: shown.type === "flag" || shown.type === "number" ? shown.type : "place", of: shown.expr };
  }
}
