/** Visits the parts of a compiled story. */

import { perStory } from "./entities.ts";
import type { Effect, Expr, Place, Rule, Story, Text } from "./form.ts";

/** Every rule that the author wrote, with the room or thing that holds it. */
export function* ownedRules(story: Story): Generator<{ rule: Rule; owner: Place | null }> {
  for (const [owner, entity] of story.entities.entries()) {
    if (entity.kind !== "marker") for (const rule of entity.rules) yield { rule, owner };
  }
  for (const rule of story.rules) yield { rule, owner: null };
}

/** These effects and all that are nested in them. */
export function* effectsIn(effects: readonly Effect[] | null): Generator<Effect> {
  for (const effect of effects ?? []) {
    yield effect;
    if (effect.do === "if") yield* effectsIn([...effect.then, ...effect.otherwise]);
    if (effect.do === "random") for (const branch of effect.branches) yield* effectsIn(branch.effects);
    if (effect.do === "swap") yield* effect.moves;
    if (effect.do === "succeed") yield* effectsIn(effect.report);
  }
}

export function effectsOfRule(rule: Pick<Rule, "effects" | "otherwise">): Generator<Effect> {
  return effectsIn([...rule.effects, ...(rule.otherwise ?? [])]);
}

/** Every effect that the author wrote. */
export function* storyEffects(story: Story): Generator<Effect> {
  yield* effectsIn([...story.intro, ...story.eachTurn, ...story.timers.flatMap((timer) => timer.effects)]);
  for (const { rule } of ownedRules(story)) yield* effectsOfRule(rule);
  for (const entity of story.entities) {
    if (entity.kind === "room") for (const exit of entity.exits) yield* effectsOfRule(exit);
  }
}

/** The expressions that decide what an effect does, leaving out its texts and nested effects. */
export function operands(effect: Effect): Expr[] {
  switch (effect.do) {
    case "if":
      return [effect.when];
    case "random":
      return effect.branches.map((branch) => branch.when);
    case "set":
      return [effect.value];
    case "setState":
      return [effect.of, effect.value];
    case "move":
      return [effect.what, effect.to];
    case "run":
    case "handOver":
      return effect.parts.flatMap((part) => (typeof part === "string" || "typed" in part ? [] : [part]));
    default:
      return [];
  }
}

/** Every expression that can affect play, but not its parts. */
export function* storyExpressions(story: Story): Generator<Expr> {
  for (const effect of storyEffects(story)) yield* operands(effect);
  for (const { rule } of ownedRules(story)) yield rule.when;
  for (const entity of story.entities) {
    if (entity.kind === "thing") yield* entity.vehicle ? [entity.light, entity.vehicle.needs] : [entity.light];
    if (entity.kind !== "room") continue;
    yield entity.dark;
    for (const exit of entity.exits) yield* exit.to ? [exit.when, exit.to] : [exit.when];
  }
}

/** An expression and all its parts. */
export function* partsOf(expr: Expr): Generator<Expr> {
  yield expr;
  if ("of" in expr) yield* partsOf(expr.of);
  if ("left" in expr) for (const side of [expr.left, expr.right]) yield* partsOf(side);
  if ("what" in expr) for (const side of [expr.what, expr.where]) yield* partsOf(side);
}

/** The parts of a text, with those on both sides of each `{if}`, and in every wording of a varied text. */
export function* textParts(text: Text | null): Generator<Text[number]> {
  for (const part of text ?? []) {
    yield part;
    if (typeof part !== "string" && part.show === "if") yield* textParts([...part.then, ...part.otherwise]);
    if (typeof part !== "string" && part.show === "varied") yield* textParts(part.wordings.flat());
  }
}

/** Every expression that decides what the rule does, and all their parts. */
export function testsOf(rule: Rule): Expr[] {
  return [rule.when, ...[...effectsOfRule(rule)].flatMap(operands)].flatMap((test) => [...partsOf(test)]);
}

type Run = Extract<Effect, { do: "run" }>;

/** The rule's `run` effects that pass typed words on. */
export function runsWithTypedWords(rule: Rule): Run[] {
  const passesOn = (effect: Effect): effect is Run =>
    effect.do === "run" && effect.parts.some((part) => typeof part !== "string" && "typed" in part);
  return [...effectsOfRule(rule)].filter(passesOn);
}

export const passesWordsOn = (rule: Rule): boolean => runsWithTypedWords(rule).length > 0;

export const isOnAny = (rule: Rule): boolean => rule.patterns.some((pattern) => pattern.kind === "any");

/** Whether the story has a `random` block. A drawn secret is not one. */
export const drawsLots = perStory((story) => [...storyEffects(story)].some((effect) => effect.do === "random"));

/** A copy of any part of the form, with what `replace` answers put in for each object that it has an answer for. */
export function rewritten<Part>(part: Part, replace: (part: object) => object | undefined): Part {
  if (typeof part !== "object" || part === null) return part;
  if (Array.isArray(part)) return part.map((item) => rewritten(item, replace)) as Part;
  const entries = () => Object.entries(part).map(([key, inner]) => [key, rewritten(inner, replace)]);
  return (replace(part) ?? Object.fromEntries(entries())) as Part;
}

/** Puts in each rule's place those that `revise` makes of it. A rule that several rooms share stays shared. */
export function reviseRules(story: Story, revise: (rule: Rule) => Rule[]): void {
  const revised = new Map<Rule, Rule[]>();
  for (const owner of [...story.entities, story]) {
    if (!("rules" in owner)) continue;
    for (const rule of owner.rules) if (!revised.has(rule)) revised.set(rule, revise(rule));
    owner.rules = owner.rules.flatMap((rule) => revised.get(rule) ?? []);
  }
}
