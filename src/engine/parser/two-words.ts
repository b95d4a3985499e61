import { perStory } from "../../story/entities.ts";
import type { TwoWords } from "../../story/form.ts";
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
