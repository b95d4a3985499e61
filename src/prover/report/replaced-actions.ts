import { rulebookOf } from "../../engine/machine/rulebook.ts";
import { thingAt } from "../../story/entities.ts";
import type { Rule, Story } from "../../story/form.ts";
import { commandsOf } from "../../story/library/rules/patterns.ts";
import { lineOf } from "../../story/parts.ts";
import { effectsOfRule, ownedRules } from "../../story/walk.ts";

const LIBRARY_CHANGES = ["take", "drop", "put", "open", "close", "unlock", "lock", "wear", "remove", "go"];

const onlyEverTalks = (rule: Rule): boolean =>
  rule.trigger === "on" &&
  !rule.continues &&
  rule.otherwise === null &&
  rule.when.op === "value" &&
  rule.when.value !== 0 &&
  [...effectsOfRule(rule)].every((effect) => effect.do === "say" || effect.do === "mark");

/** A common slip behind a story that can't be won: `on` where `after` was meant. Elsewhere it is how to refuse. */
export function replacedActions(story: Story): string[] {
  if (story.parser === "literal") return [];
  const book = rulebookOf(story);
  const notes = [...ownedRules(story)].flatMap(({ rule }) =>
    (onlyEverTalks(rule) ? commandsOf(rule) : []).flatMap((tokens) => {
      const words = tokens.map((token) => book.wordOf(token));
      if (!words.every((word) => word !== undefined) || !LIBRARY_CHANGES.includes(words[0])) return [];
      const thing = book.thingByWord.get(words[1]);
      if (words[0] === "take" && thing !== undefined && thingAt(story, thing).traits.fixed) return [];
      return `The rule on ${lineOf(story, rule.at)} replaces "${words.join(" ")}" with a text. To do both, write \`after\` in place of \`on\`.`;
    }),
  );
  return [...new Set(notes)];
}
