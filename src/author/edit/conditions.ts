import { parseCondition, type Syntax } from "../../story/syntax/condition.ts";

const RANKS: Record<string, number> = { or: 0, and: 1, not: 2, "+": 4, "-": 4 };
const [RELATION, VALUE] = [3, 5];

function rankOf(syntax: Syntax): number {
  if (syntax.kind === "prefix" && syntax.op === "-") return VALUE;
  return syntax.kind === "infix" || syntax.kind === "prefix" ? (RANKS[syntax.op] ?? RELATION) : VALUE;
}

/** With single spaces, and parentheses only where something of the `least` rank must stand. */
function spelt(syntax: Syntax, least: number): string {
  const rank = rankOf(syntax);
  if (rank < least) return `(${spelt(syntax, 0)})`;
  switch (syntax.kind) {
    case "word":
      return syntax.text;
    case "string":
      return syntax.text.includes('"') ? `'${syntax.text}'` : `"${syntax.text}"`;
    case "property":
      return `${spelt(syntax.of, VALUE)}.${syntax.name.text}`;
    case "prefix":
      return `${syntax.op === "-" ? "-" : `${syntax.op} `}${spelt(syntax.of, syntax.op === "not" ? rank : VALUE)}`;
    case "infix":
      return `${spelt(syntax.left, rank === RELATION ? rank + 1 : rank)} ${syntax.op} ${spelt(syntax.right, rank + 1)}`;
  }
}

/** The tests that a condition joins with `op`, each spelt so that it can be joined again. */
export function testsIn(condition: string | undefined, op: "and" | "or" = "and"): string[] {
  if (condition === undefined || condition.trim() === "") return [];
  const split = (syntax: Syntax): string[] =>
    syntax.kind === "infix" && syntax.op === op
      ? [...split(syntax.left), ...split(syntax.right)]
      : [spelt(syntax, RANKS[op])];
  const syntax = parseCondition(condition);
  return syntax.kind === "mistake" ? [condition] : split(syntax);
}

export const opposite = (condition: string): string =>
  testsIn(condition).length === 1 && condition.startsWith("not ")
    ? condition.slice("not ".length)
    : testsIn(`not (${condition})`)[0];
