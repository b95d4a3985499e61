/** Blocks: their guards, and their effects in written order. */

import { fold } from "../../core/fold.ts";
import { and, FALSE, not, slot, TRUE, value, when } from "../expressions.ts";
import { type Branch, type Effect, type Expr, type Site, type Slot, WORN_BY_PERSON } from "../form.ts";
import { make } from "../library/rules/writing.ts";
import { LIMITS } from "../limits.ts";
import type { Fields } from "../source/reader.ts";
import { quoted } from "../source/report.ts";
import { isEmpty, type Node, type Span } from "../source/tree.ts";
import { effectsIn } from "../walk.ts";
import { compileMove, compileSet, compileSwap } from "./assignments.ts";
import { compileCondition } from "./conditions.ts";
import type { Draft } from "./draft.ts";
import { compileHints } from "./hints.ts";
import type { Patterns } from "./patterns.ts";
import { mindingSeats } from "./seats.ts";
import { wordsIn } from "./signs.ts";
import { compileText } from "./text.ts";
import type { Context } from "./values.ts";

export interface BlockContext extends Context {
  patterns: Patterns;
  /** The block's owner and trigger, by which saves know its flags. */
  origin: string;
  /** What to call it in front of an author. */
  label: string;
  /** How many blocks of the `first` lists around it come before it. */
  firstDepth?: number;
}

export interface Guarded {
  when: Expr;
  effects: Effect[];
  otherwise: Effect[] | null;
}

const EXAMPLE = "say: Hello.";

export function mark(draft: Draft, kind: Site["kind"], label: string, at: Span): Effect & { do: "mark" } {
  const key = `${kind} ${at.start}`;
  const site = draft.siteAt.get(key) ?? draft.sites.push({ kind, label, at: draft.report.position(at) }) - 1;
  draft.siteAt.set(key, site);
  return { do: "mark", site };
}

export function compileBlock(node: Node | undefined, context: BlockContext): Effect[] {
  return node ? unguarded(guardedBlock(node, context)) : [];
}

/** A block that the prover reports if play never reaches it. */
export function marked(
  block: Guarded,
  kind: Site["kind"],
  at: Span,
  { draft, label, self }: BlockContext,
  hint?: Node,
): Guarded {
  const own = mark(draft, kind, label, at);
  Object.assign(draft.sites[own.site], compileHints(hint, { draft, self }));
  return { ...block, effects: [own, ...block.effects] };
}

export function unguarded({ when: test, effects, otherwise }: Guarded): Effect[] {
  return test === TRUE ? effects : [when(test, effects, otherwise ?? [])];
}

function guardedBlock(node: Node, context: BlockContext): Guarded {
  if (node.kind === "table") return compileGuarded(context.draft.read.fields(node, "a block", EXAMPLE), context);
  const effects =
    node.kind === "list"
      ? context.draft.read.blocks(node).flatMap((item) => compileBlock(item, context))
      : say(node, context);
  return { when: TRUE, effects, otherwise: null };
}

export function compileEachTurn(node: Node | undefined, patterns: Patterns, owner = ""): Effect[] {
  const { draft } = patterns;
  return draft.read.blocks(node).flatMap((item) => {
    // With no command to set it off, a block's trigger is its condition.
    const test = item.kind === "table" ? item.entries.find(({ key }) => fold(key.text) === "when")?.value : undefined;
    const trigger = test?.kind === "scalar" ? fold(test.text).replace(/\s+/g, " ").slice(0, 200) : "";
    const context = { draft, patterns, origin: `${owner}:each_turn ${trigger}`.trim(), label: "each_turn" };
    return unguarded(marked(guardedBlock(item, context), "block", item, context));
  });
}

/** The keys of a map that belong to a block. Any others are the caller's. */
export function compileGuarded(fields: Fields<"a block">, context: BlockContext): Guarded {
  const { draft } = context;
  const id = blockId(fields.id, context);
  const inner = id === undefined ? context : { ...context, origin: id };

  const tests = fields.when ? [compileCondition(fields.when, context) ?? FALSE] : [];
  const spend: Effect[] = [];
  if (fields.once && draft.read.flag(fields.once)) {
    const spent = addBlockFlag("once", fields, id, context);
    tests.unshift(not(slot(spent)));
    spend.push({ do: "set", slot: spent, value: TRUE });
  }
  const effects = Object.entries(fields).flatMap(([key, node]): Effect[] => {
    if (key !== "score") return Object.hasOwn(EFFECTS, key) ? EFFECTS[key](node, inner) : [];
    const points = draft.read.number(node);
    return points ? [{ do: "set", slot: addBlockFlag("score", fields, id, context, points), value: TRUE }] : [];
  });
  if (fields.else && !fields.when && !fields.once) {
    draft.report.warn(
      fields.else,
      'This "else" never runs: its block has no "when" or "once".',
      "Add one, or check the indentation.",
    );
  }
  const otherwise = fields.else ? compileBlock(fields.else, { ...inner, origin: `${inner.origin}:else` }) : null;
  return { when: and(...tests), effects: [...spend, ...effects], otherwise };
}

/** The flag that says that a block has spent its `once`, or its `score`. */
function addBlockFlag(
  purpose: "once" | "score",
  fields: Fields<"a block">,
  id: string | undefined,
  { draft, origin }: BlockContext,
  points = 0,
): Slot {
  const targets = targetsOf(fields);
  const key = `${purpose}@${id ?? `${origin}:${targets}`}`;
  const flag = draft.addFlag(key, fields[purpose] as Node, { points });
  const wordsUnder = (...keys: (keyof typeof fields)[]) => keys.map((each) => wordsIn(fields[each])).join("");
  draft.signs.add(flag, {
    purpose,
    key,
    body: `${wordsUnder("when", "say", "set", "move", "do", "win", "lose")} ${points}`,
    others: [wordsUnder("say", "win", "lose"), origin, targets],
  });
  return flag;
}

function blockId(node: Node | undefined, { draft, self }: Context): string | undefined {
  const { read, report, blockIds } = draft;
  const scalar = read.scalar(node, "an id");
  if (!scalar) return undefined;
  const id = fold(scalar.text);
  const earlier = blockIds.get(id);
  if (earlier && earlier !== scalar) {
    const message = `The block on ${report.lineOf(earlier)} has the id ${quoted(scalar.text)} too.`;
    report.error(scalar, message, "Rename one of them.");
  } else blockIds.set(id, scalar);
  return self?.isShared ? `${draft.things.get(self.place)?.word}.${id}` : id;
}

/** What a block sets, moves, starts and stops, which tells it from its neighbours in a save. */
function targetsOf({ set, move, start, stop }: Fields<"a block">): string {
  const targets = [set, move, start, stop].flatMap((node) => {
    return node?.kind === "table"
      ? node.entries.map(({ key }) => key.text)
      : node?.kind === "scalar"
        ? [node.text]
        : [];
  });
  return targets.map(fold).sort().join(",");
}

const EFFECTS: Record<string, (node: Node, context: BlockContext) => Effect[]> = {
  say,
  image: (node, { draft }) => draft.media.effects(node, "image"),
  sound: (node, { draft }) => draft.media.effects(node, "audio"),
  set: (node, context) => mindingMoves(compileSet(node, context), node, context.draft),
  move: (node, context) => mindingMoves(compileMove(node, context), node, context.draft),
  swap: (node, context) => mindingMoves(compileSwap(node, context), node, context.draft),
  start: (node, { draft }) =>
    timersIn(node, draft).flatMap(({ left, running }) => [
      { do: "set", slot: left, value: value(draft.variables[left].max) },
      { do: "set", slot: running, value: TRUE },
    ]),
  stop: (node, { draft }) => timersIn(node, draft).map(({ running }) => ({ do: "set", slot: running, value: FALSE })),
  run: (node, context) => context.patterns.run(node, context),
  do: compileBlock,
  first,
  random,
  win: (node, context) => ending("win", node, context),
  lose: (node, context) => ending("lose", node, context),
};

/** The effects, after which nobody is left in a seat or a garment that has moved away. */
function mindingMoves(effects: Effect[], at: Span, draft: Draft): Effect[] {
  const moved = draft.hasObedient
    ? [...effectsIn(effects)].flatMap((each) => (each.do === "move" ? each.what : []))
    : [];
  const garments = moved.filter((what) => what.op !== "value" || draft.things.get(what.value)?.traits.wearable);
  return [...mindingSeats(effects, at, draft), ...garments.map((what) => make(what, WORN_BY_PERSON, false))];
}

function say(node: Node, context: Context): Effect[] {
  const text = compileText(node, context);
  return text?.length ? [{ do: "say", text }] : [];
}

function timersIn(node: Node, draft: Draft) {
  const items = isEmpty(node) ? [node] : draft.read.items(node);
  return items.flatMap((item) => draft.resolve(draft.read.scalar(item, "a timer's id"), ["timer"]) ?? []);
}

function ending(kind: "win" | "lose", node: Node, context: BlockContext): Effect[] {
  const { draft, label } = context;
  if (node.kind === "scalar" && node.style === "plain" && /^(?:true|false)$/i.test(node.text)) {
    const message = `"${kind}" takes the last text of the game, so this would end it and print ${quoted(node.text)}.`;
    draft.report.warn(node, message, draft.report.corrected(node, '""'));
  }
  const text = compileText(node, context) ?? [];
  return [mark(draft, kind, label, node), { do: "end", status: kind === "win" ? "won" : "lost", text }];
}

function branchesIn(node: Node, { read, report }: Draft): Node[] {
  if (node.kind !== "list" && node.kind !== "faulty") {
    report.error(node, "A list of blocks is needed here.", 'Start each block on a line of its own, with "- ".');
  }
  return node.kind === "list" ? read.blocks(node) : [];
}

function first(node: Node, context: BlockContext): Effect[] {
  const items = branchesIn(node, context.draft);
  const depth = context.firstDepth ?? 0;
  if (depth + items.length > LIMITS.firstBranches) {
    context.draft.report.error(node, `"first" may choose among ${LIMITS.firstBranches} blocks at most.`);
    return [];
  }
  const branches = items.map((item, index) => guardedBlock(item, { ...context, firstDepth: depth + index + 1 }));
  const last = branches.findIndex((branch) => branch.when === TRUE || branch.otherwise);
  if (last >= 0 && last < items.length - 1) {
    const message = 'This block never runs: the one before it has no "when", or has an "else", so "first" stops there.';
    context.draft.report.warn(items[last + 1], message);
  }
  return branches.reduceRight<Effect[]>(
    (rest, branch) => unguarded({ ...branch, otherwise: branch.otherwise ?? rest }),
    [],
  );
}

function random(node: Node, context: BlockContext): Effect[] {
  const { read } = context.draft;
  const branches = branchesIn(node, context.draft).map((item): Branch => {
    const fields = item.kind === "table" ? read.fields(item, "a block under `random`", EXAMPLE) : undefined;
    const block = fields ? compileGuarded(fields, context) : guardedBlock(item, context);
    const weight = read.number(fields?.weight, 1) ?? 1;
    return block.otherwise
      ? { when: TRUE, weight, effects: unguarded(block) }
      : { when: block.when, weight, effects: block.effects };
  });
  return [{ do: "random", branches }];
}
