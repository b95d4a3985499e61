import { remembered } from "../../core/collections.ts";
import { startOf, thingAt } from "../../story/entities.ts";
import type { Effect, Place } from "../../story/form.ts";
import { effectsOfRule } from "../../story/walk.ts";
import { hasSecret } from "../task/ground-clues.ts";
import type { Outlook } from "./outlook.ts";
import { sourcesOf } from "./sources.ts";

/**
 * For a detail, the last one before it that play can't tell from it. No rule names a detail, so those in one place all
 * do the same, unless a rule moves one, fills one or notes which it was.
 */
export const earlierTwinsOf = remembered((outlook: Outlook): Map<Place, Place> => {
  const { story } = outlook;
  const noted = new Set<Place>();
  for (const { rule } of sourcesOf(story))
    for (const effect of effectsOfRule(rule))
      if (notesAThing(effect)) for (const thing of outlook.valuesOf(effect.value, effect, rule)) noted.add(thing);

  const [twins, latest] = [new Map<Place, Place>(), new Map<string, Place>()];
  for (const thing of outlook.things) {
    const { isDetail, description, traits } = thingAt(story, thing);
    if (!isDetail || noted.has(thing) || !outlook.isLeftAlone(thing) || hasSecret(description)) continue;
    const kind = JSON.stringify([startOf(story, thing), traits]);
    if (latest.has(kind)) twins.set(thing, latest.get(kind) as Place);
    latest.set(kind, thing);
  }
  return twins;
});

const notesAThing = (effect: Effect): effect is Extract<Effect, { do: "set" | "setState" }> =>
  (effect.do === "set" || effect.do === "setState") && effect.value.op === "capture";
