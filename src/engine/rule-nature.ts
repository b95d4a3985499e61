/** What a rule can do and what it looks at, by which its commands are offered or kept back. */

import { remembered } from "../core/collections.ts";
import type { Rule } from "../story/form.ts";
import { advances } from "../story/library/advances.ts";
import { effectsOfRule, passesWordsOn, testsOf } from "../story/walk.ts";

interface Nature {
  advances: boolean;
  advancesOtherwise: boolean;
  testsWords: boolean;
  /** What it compares typed words with, if that is only one text. In a two-word story no noun is a secret. */
  soleWord: string | undefined;
  usesCaptures: boolean;
  /** The commands that it runs. */
  runs: string[];
}

export const natureOf = remembered((rule: Rule): Nature => {
  const tests = testsOf(rule);
  const texts = tests.flatMap((test) => (test.op === "typedIs" ? [test.text] : []));
  return {
    soleWord: texts.length === 1 ? texts[0] : undefined,
    advances: advances(rule.effects),
    advancesOtherwise: advances(rule.otherwise),
    testsWords: passesWordsOn(rule) || tests.some(({ op }) => op.startsWith("typed")),
    usesCaptures: tests.some(({ op }) => op === "capture"),
    runs: [...effectsOfRule(rule)].flatMap((effect) => (effect.do === "run" ? [effect.parts.join(" ")] : [])),
  };
});
