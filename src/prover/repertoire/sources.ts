import { perStory, placesOfKind, roomAt } from "../../story/entities.ts";
import type { Command, Place, Rule, Story, Token } from "../../story/form.ts";
import { adaptedRules, exitRules, LIBRARY } from "../../story/library/rules/index.ts";
import { ownedRules } from "../../story/walk.ts";

/** A pattern that commands can be made from. A bare `$w*` is its one token. */
export interface Source {
  tokens: readonly Token[];
  rule: Rule;
  /** The room or thing that has the rule. */
  owner: Place | null;
  isLibrary: boolean;
}

export const plainCommand = (words: readonly string[]): Command => ({ words, typed: words, understood: true });
export const isThing = ({ match }: Token): boolean => match === "thing" || match === "anyThing";
export const takesWords = ({ tokens }: Source): boolean => tokens.some(({ match }) => match === "anyWords");
/** Empty for a bare `$w*`. */
export const verbOf = ({ tokens: [first] }: Source): string => (first.match === "word" ? first.word : "");

/** The most natural come first: exits, the story's own, and the library's, and of those the ones with few captures. */
export const sourcesOf = perStory((story: Story): Source[] => {
  const from = (rule: Rule, owner: Place | null, isLibrary: boolean): Source[] =>
    rule.patterns.flatMap((pattern): Source[] => {
      if (pattern.kind === "command") return [{ tokens: pattern.tokens, rule, owner, isLibrary }];
      if (pattern.kind !== "unparsed") return [];
      return [{ tokens: [{ match: "anyWords", capture: pattern.capture }], rule, owner, isLibrary }];
    });
  const captures = ({ tokens }: Source): number => tokens.filter((token) => "capture" in token).length;
  return [
    ...placesOfKind(story, "room").flatMap((room) =>
      exitRules(story, roomAt(story, room)).flatMap((rule) => from(rule, room, true)),
    ),
    ...[...ownedRules(story)].flatMap(({ rule, owner }) => from(rule, owner, false)),
    ...[...LIBRARY, ...adaptedRules(story)].flatMap((rule) => from(rule, null, true)),
  ].sort((a, b) => captures(a) - captures(b));
});
