import { fold } from "../../core/fold.ts";
import { isCompassPoint } from "../../story/directions.ts";
import { perStory } from "../../story/entities.ts";
import type { Place, Rule, Story, Token } from "../../story/form.ts";
import { ownedRules, passesWordsOn, testsOf } from "../../story/walk.ts";

export const THING = "$x";
export const DIRECTION = "$d";
export const WORDS = "$w*";
export const ROOM = "$r";

export function isSlot(part: string): boolean {
  return part === THING || part === DIRECTION || part === WORDS || part === ROOM;
}

/** One of the story's patterns, with where it applies. */
export interface StoryPattern {
  tokens: readonly Token[];
  rule: Rule;
  /** The room or thing that has the rule. */
  owner: Place | null;
}

/** A shape of canonical command, such as `pry $x with $x`, and what the story's patterns of that shape ask for. */
export class Form {
  readonly key: string;
  /** The indexes of the parts that are things. */
  readonly thingSlots: number[];
  readonly takesOnlyThings: boolean;
  /** Set where the form is understood only as far as one of its patterns fits. */
  closed = false;
  readonly rules = new Set<Rule>();
  /** What the rules compare typed words with. */
  readonly expected = new Set<string>();
  /** For each part: the things that patterns name there, whether one takes any thing, and those named out of sight. */
  readonly places: { named: Set<Place>; any: boolean; unseen: Place[] }[];

  constructor(
    readonly parts: readonly string[],
    readonly library: boolean,
  ) {
    this.key = parts.join(" ");
    this.thingSlots = parts.flatMap((part, at) => (part === THING ? [at] : []));
    this.takesOnlyThings = parts.every((part) => part === THING || !isSlot(part));
    this.places = parts.map(() => ({ named: new Set(), any: false, unseen: [] }));
  }

  add({ tokens, rule }: StoryPattern, story: Story): void {
    tokens.forEach((token, at) => {
      const place = this.places[at];
      if (token.match === "anyThing") place.any = true;
      if (token.match !== "thing") return;
      place.named.add(token.thing);
      if (token.anywhere && !place.unseen.includes(token.thing)) place.unseen.push(token.thing);
    });
    if (this.parts.includes(WORDS) && !this.rules.has(rule)) {
      const texts = passesWordsOn(rule) ? allTestedTexts(story) : testedTexts([rule], story);
      for (const text of texts) this.expected.add(text.replaceAll("_", " "));
    }
    this.rules.add(rule);
  }

  /** A thing's id among the words reads with spaces, as it does in a rule's test. */
  expects(words: string): boolean {
    return this.expected.size > 0 && this.expected.has(words.replaceAll("_", " "));
  }
}

export function testedTexts(rules: Rule[], story: Story): string[] {
  return rules.flatMap(testsOf).flatMap((test) => {
    if (test.op === "typedIs") return [test.text];
    const secret = test.op === "typedIsSecret" ? story.secrets[test.secret].value : undefined;
    return secret && "text" in secret ? [fold(secret.text)] : [];
  });
}

const allTestedTexts = perStory((story) =>
  testedTexts(
    [...ownedRules(story)].map(({ rule }) => rule),
    story,
  ),
);

/** A story's pattern teaches its shape: any thing may stand where it has one, and any compass point. */
export function shapeOf(tokens: readonly Token[], literal: boolean): string[] {
  return tokens.map((token, at) => {
    if (token.match === "anyWords") return WORDS;
    if (token.match !== "word") return THING;
    return !literal && at > 0 && isCompassPoint(token.word) ? DIRECTION : token.word;
  });
}

export function storyPatterns(story: Story): StoryPattern[] {
  return [...ownedRules(story)].flatMap(({ rule, owner }) =>
    rule.patterns.flatMap((pattern) => (pattern.kind === "command" ? [{ tokens: pattern.tokens, rule, owner }] : [])),
  );
}
