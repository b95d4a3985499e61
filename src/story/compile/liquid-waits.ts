/** Warns of a rule that waits for a liquid to be at hand, where its author can hardly have meant that. */

import { stateSlot, thingsWith } from "../entities.ts";
import type { Effect, Pattern, Rule, Story } from "../form.ts";
import type { Liquid } from "../library/provided/liquids.ts";
import { quoted } from "../source/report.ts";
import { effectsOfRule, storyEffects } from "../walk.ts";
import type { Patterns } from "./patterns.ts";
import { wordsIn } from "./signs.ts";

export interface Wait {
  verb: string;
  liquid: Liquid;
}

export function warnOfVainWaits(
  story: Story,
  patterns: Patterns,
  waitOf: (pattern: Pattern) => Wait | undefined,
): void {
  const slots = new Set(thingsWith(story, "vessel").flatMap((vessel) => stateSlot(story, vessel, "liquid") ?? []));
  const fillings = [...storyEffects(story)].flatMap((effect) =>
    (effect.do === "set" && slots.has(effect.slot)) || (effect.do === "setState" && effect.name === "liquid")
      ? [effect]
      : [],
  );
  const isHadWithout = (rule: Rule, { value }: Liquid): boolean => {
    const own = new Set<Effect>(effectsOfRule(rule));
    return (
      [...slots].some((slot) => story.variables[slot].start === value) ||
      fillings.some((each) => !own.has(each) && each.value.op === "value" && each.value.value === value)
    );
  };
  for (const { rule, at } of patterns.written.filter(({ rule }) => rule.trigger === "on")) {
    // The compiler adds patterns too, as `fill mug with ale` to `fill mug`.
    const written = wordsIn(at).split(/[ |]/);
    // With no source, a liquid is at hand only in a vessel, and nobody buys what is already in their glass.
    const vain = rule.patterns
      .flatMap((pattern) => waitOf(pattern) ?? [])
      .filter(({ liquid }) => written.includes(liquid.word))
      .find(({ verb, liquid }) => liquid.sources.length === 0 && (verb === "buy" || !isHadWithout(rule, liquid)));
    if (!vain) continue;
    const { word } = vain.liquid;
    patterns.draft.report.warn(
      at,
      `This rule waits until some ${quoted(word)} is at hand, and that liquid has no source.`,
      `To answer without any, write ${quoted(`${word}?`)} in the pattern. Or give a thing "source_of: ${word}".`,
    );
  }
}
