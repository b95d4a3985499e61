import type { Text } from "../form.ts";
import { isEmpty, type Node } from "../source/tree.ts";
import { compileText } from "./text.ts";
import type { Context } from "./values.ts";

/** The `hint` of a rule or exit. It is shown before the command is given, so it has no captures. */
export function compileHints(node: Node | undefined, { draft, self }: Context): { hints?: Text[] } {
  if (!node) return {};
  // A list of one hint is as natural as a list of two, so its brackets are no slip.
  const items = node.kind === "list" && node.items.length === 1 ? draft.read.items(node) : draft.read.blocks(node);
  if (isEmpty(node) || (node.kind === "list" && items.length === 0)) {
    draft.report.error(node, "This hint is empty.", "Write what HINT should say, or remove the key.");
  }
  return { hints: items.map((item) => compileText(item, { draft, self }) ?? []) };
}
