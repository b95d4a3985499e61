import { rulebookOf } from "../../engine/machine/rulebook.ts";
import { thingAt } from "../../story/entities.ts";
import { HERE, type Rule, type Story } from "../../story/form.ts";
import { lineOf } from "../../story/parts.ts";
import { effectsOfRule, ownedRules } from "../../story/walk.ts";
import { plainCommand } from "../repertoire/sources.ts";

const LIBRARY_CHANGES = ["take", "drop", "put", "open", "close", "unlock", "lock", "wear", "remove", "go"];

const alwaysAnswers = (rule: Rule): boolean =>
  rule.trigger === "on" &&
  !rule.continues &&
  (rule.otherwise !== null || (rule.when.op === "value" && rule.when.value !== 0));

/** The commonest slips behind a story that can't be won: a rule that always answers, where something else was meant to. */
export function shadowedRules(story: Story): string[] {
  const book = rulebookOf(story);
  const notes = new Set<string>();
  for (const { rule, owner } of ownedRules(story)) {
    for (const pattern of rule.trigger === "on" ? rule.patterns : []) {
      const words = pattern.kind === "command" ? pattern.tokens.map((token) => book.wordOf(token)) : [undefined];
      if (!words.every((word) => word !== undefined)) continue;
      const isRoom = owner !== null && story.entities[owner].kind === "room";
      const matches = book.matches(plainCommand(words), isRoom ? owner : story.variables[HERE].start, true);
      const first = matches.find(
        (match) => !match.isAny && !match.mustBeIn && (isRoom || match.list !== 1) && alwaysAnswers(match.rule),
      )?.rule;
      const order = (one: Rule | undefined): number => matches.findIndex((match) => match.rule === one);
      const command = `"${words.join(" ")}"`;
      if (first && order(first) < order(rule)) {
        notes.add(
          `The rule on ${lineOf(story, first.at)} answers ${command} before the rule on ${lineOf(story, rule.at)} is tried.`,
        );
      }
      const thing = book.thingByWord.get(words[1]);
      const isFixture = words[0] === "take" && thing !== undefined && thingAt(story, thing).traits.fixed;
      const onlyTalks =
        rule.otherwise === null &&
        [...effectsOfRule(rule)].every((effect) => effect.do === "say" || effect.do === "mark");
      if (
        first === rule &&
        onlyTalks &&
        !isFixture &&
        LIBRARY_CHANGES.includes(words[0]) &&
        story.parser !== "literal"
      ) {
        notes.add(
          `The rule on ${lineOf(story, rule.at)} replaces ${command} with a text. To do both, write \`after\` in place of \`on\`.`,
        );
      }
    }
  }
  return [...notes];
}
