import type { Rule } from "../form.ts";
import type { Node } from "../source/tree.ts";
import { type BlockContext, compileGuarded, marked } from "./blocks.ts";
import { compileHints } from "./hints.ts";
import type { Owner, Patterns } from "./patterns.ts";

export function compileRules(node: Node | undefined, owner: Owner, patterns: Patterns): Rule[] {
  return patterns.draft.read.items(node).flatMap((item) => compileRule(item, owner, patterns) ?? []);
}

function compileRule(node: Node, owner: Owner, patterns: Patterns): Rule | undefined {
  const { draft } = patterns;
  const { read, report } = draft;
  const errorsBefore = report.errors.length;
  const fields = read.fields(node, "a rule", "- { on: ring bell, say: Dong. }");
  const trigger = fields.on ? "on" : "after";
  const written = fields[trigger];
  if (!written) {
    if (report.errors.length === errorsBefore && node.kind !== "faulty") {
      report.error(
        node,
        'A rule needs "on" or "after".',
        'Add one, or remove the "-" if this belongs to the rule above.',
      );
    }
    return undefined;
  }
  if (fields.on && fields.after) {
    report.error(fields.after, 'A rule has "on" or "after", not both.', 'Start the second rule with its own "- ".');
  }
  const { patterns: compiled, captures, key } = patterns.trigger(written, trigger, owner);
  const wording = read.items(written).flatMap((item) => (item.kind === "scalar" ? [item.text] : []));
  const context: BlockContext = {
    draft,
    patterns,
    captures,
    origin: `${owner.kind === "story" ? "" : owner.word}:${trigger} ${key}`,
    label: `${trigger}: ${wording.slice(0, 3).join(", ")}${wording.length > 3 ? ", …" : ""}`,
  };
  const [continues = false, free = false] = [fields.continue, fields.free].map((flag) => {
    const stated = read.flag(flag);
    if (flag && stated && trigger === "after")
      report.warn(flag, 'This has no effect in an "after" rule.', "Remove it.");
    return stated;
  });
  const block = marked(compileGuarded(fields, context), "rule", node, context);
  // The rule's own site is the newest, after those of its effects.
  Object.assign(draft.sites[draft.sites.length - 1], compileHints(fields.hint, draft));
  const rule: Rule = { trigger, patterns: compiled, ...block, continues, free, at: report.position(node) };
  patterns.written.push({ rule, at: written });
  return rule;
}
