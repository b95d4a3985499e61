import { perStory } from "../../story/entities.ts";
import type { Story, TwoWords } from "../../story/form.ts";
import { WordLists } from "../../story/two-words.ts";
import { Form, storyPatterns, WORDS } from "./forms.ts";
import { join } from "./free-words.ts";
import { failure, type Reading, type Situation, understood } from "./reading.ts";
import type { Word } from "./words.ts";

const readerOf = perStory((story) => {
  const form = new Form([WORDS], false);
  for (const { rule } of storyPatterns(story)) form.rules.add(rule);
  return { form, known: new WordLists(story.twoWords as TwoWords) };
});

/** Reads a line of a two-word story, where the word lists alone decide and what is in sight does not. */
export function readTwoWords({ machine }: Situation, line: readonly Word[]): Reading {
  const { form, known } = readerOf(machine.story);
  const said = join(line);
  const words = known.command(said.words);
  if (!words) return failure("parse.verb");
  const typed = words.map((word, at) => said.typed[at] ?? word);
  return understood(form, [{ words, typed, understood: true }]);
}

/** Whether some line of a two-word story is read as just these words. */
export function isTwoWordCommand(story: Story, words: readonly string[]): boolean {
  const { known } = readerOf(story);
  const spellings = (groups: string[][], word: string) => [word, ...groups.filter(([head]) => head === word).flat()];
  const verbs = spellings(known.lists.verbs, words[0] ?? "");
  const nouns = words.length > 1 ? spellings(known.lists.nouns, words[1]) : [];
  const lines = [...verbs, ...nouns]
    .map((word) => [word])
    .concat(verbs.flatMap((verb) => nouns.map((noun) => [verb, noun])));
  return lines.some((line) => known.command(line)?.join(" ") === words.join(" "));
}
