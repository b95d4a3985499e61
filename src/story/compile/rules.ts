import { DIRECTIONS } from "../directions.ts";
import { actor, and, FALSE, not, TRUE, value, when } from "../expressions.ts";
import type { Effect, Expr, Pattern, Rule } from "../form.ts";
import { advances } from "../library/advances.ts";
import { shapeOf } from "../library/rules/patterns.ts";
import type { Node } from "../source/tree.ts";
import { rewritten } from "../walk.ts";
import { type BlockContext, compileGuarded, marked } from "./blocks.ts";
import type { Owner, Patterns, Trigger } from "./patterns.ts";
import { CAUGHT_DIRECTION } from "./values.ts";

export function compileRules(node: Node | undefined, owner: Owner, patterns: Patterns): Rule[] {
  return patterns.draft.read.items(node).flatMap((item) => compileRule(item, owner, patterns));
}

function compileRule(node: Node, owner: Owner, patterns: Patterns): Rule[] {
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
    return [];
  }
  if (fields.on && fields.after) {
    report.error(fields.after, 'A rule has "on" or "after", not both.', 'Start the second rule with its own "- ".');
  }
  const { patterns: found, captures, directions, key } = patterns.trigger(written, trigger, owner);
  const compiled = fields.except ? withExceptions(found, fields.except, owner, patterns) : found;
  const wording = read.items(written).flatMap((item) => (item.kind === "scalar" ? [item.text] : []));
  const context: BlockContext = {
    draft,
    patterns,
    captures,
    self: owner.self,
    actor,
    origin: `${owner.kind === "story" ? "" : owner.word}:${trigger} ${key}`,
    label: `${trigger}: ${wording.slice(0, 3).join(", ")}${wording.length > 3 ? ", …" : ""}`,
  };
  const [continues = false, free = false] = [fields.continue, fields.free].map((flag) => {
    const stated = read.flag(flag);
    if (flag && stated && trigger === "after")
      report.warn(flag, 'This has no effect in an "after" rule.', "Remove it.");
    return stated;
  });
  const block = marked(compileGuarded(fields, context), "rule", node, context, fields.hint);
  const rule: Rule = { trigger, patterns: compiled, ...block, continues, free, at: report.position(node) };
  patterns.written.push({ rule, at: written });
  if (directions.size === 0) return [rule];
  draft.repeat(node, new Set(directions.values()).size);
  return forEachDirection(rule, directions);
}

function withExceptions(found: Pattern[], node: Node, { self }: Owner, patterns: Patterns): Pattern[] {
  const { report } = patterns.draft;
  if (!found.some(({ kind }) => kind === "any")) {
    report.error(
      node,
      '"except" leaves commands out of "any", and this rule is not on "any".',
      'Use "when" to narrow this rule.',
    );
  }
  const left = patterns.trigger(node, "on", { kind: "story", self }).patterns;
  if (left.some(({ kind }) => kind !== "command")) {
    report.error(node, '"except" takes commands.', "For example: except: [look, go $d:direction]");
  }
  const except = left.flatMap((pattern) => (pattern.kind === "command" ? [pattern.tokens] : []));
  return found.map((pattern) => (pattern.kind === "any" ? { ...pattern, except } : pattern));
}

function forEachDirection(rule: Rule, directions: Trigger["directions"]): Rule[] {
  return [...new Set(rule.patterns.map((pattern) => directions.get(pattern)))].map((direction) => {
    const patterns = rule.patterns.filter((pattern) => directions.get(pattern) === direction);
    if (direction === undefined) return { ...rule, patterns };
    let isGoing = patterns.some((pattern) => pattern.kind === "command" && shapeOf(pattern.tokens)[0] === "go");
    const one = rewritten({ ...rule, patterns }, (part) => {
      const effect = part as Effect;
      if (effect.do === "run" && effect.parts.includes(CAUGHT_DIRECTION)) {
        isGoing ||= effect.parts[0] === "go";
        return {
          ...effect,
          parts: effect.parts.map((each) => (each === CAUGHT_DIRECTION ? DIRECTIONS[direction] : each)),
        };
      }
      return part === CAUGHT_DIRECTION ? value(direction) : part === actor ? actor : undefined;
    });
    // The library offers the ways that there are, and a catch-all that only talks is a refusal.
    return advances(rule.effects) && !isGoing ? one : { ...one, offered: { when: FALSE } };
  });
}

/** The rule, as if it were not there at all while the test fails: not even its `else` answers then. */
export function onlyWhile(test: Expr, rule: Rule): Rule[] {
  const { otherwise } = rule;
  const isUseful = rule.offered?.when ?? (advances(otherwise) ? TRUE : rule.when);
  const bound = { ...rule, otherwise: null, offered: { when: and(test, isUseful) } };
  if (!otherwise) return [{ ...bound, when: and(test, rule.when) }];
  if (!rule.continues) return [{ ...bound, when: test, effects: [when(rule.when, rule.effects, otherwise)] }];
  return [
    { ...bound, when: and(test, rule.when) },
    { ...bound, when: and(test, not(rule.when)), effects: otherwise, continues: false },
  ];
}
