/** Tells an edited story from another of the same title, by how much of its world it still has. */

import { fold } from "../core/fold.ts";
import { hashOf } from "../core/hash.ts";
import { perStory } from "./entities.ts";
import type { Story, Text } from "./form.ts";
import { textParts } from "./walk.ts";

/** A mark is a letter for its kind, then a hash: of an id, of two words in a description, or of the author. */
const [ID, PROSE, AUTHOR] = ["i", "p", "a"];

/** How many marks of each kind a save keeps. */
const SAMPLE = 32;

const MOST = 0.66;
const NEARLY_ALL = 0.9;

/** Sorted, and so in an order that has nothing to do with the story's. */
export const marksOf: (story: Story) => string[] = perStory(({ entities, author }) => {
  const marks = entities.flatMap((entity) =>
    entity.kind === "marker"
      ? []
      : [mark(ID, entity.id), ...wordPairs(entity.description).map((pair) => mark(PROSE, pair))],
  );
  return [...new Set(author ? [...marks, mark(AUTHOR, author)] : marks)].sort();
});

/** A fair sample of the marks, small enough for every save to carry. */
export function likenessOf(story: Story): string[] {
  return [ID, PROSE, AUTHOR].flatMap((kind) => ofKind(marksOf(story), kind).slice(0, SAMPLE));
}

/** Whether the story is the one that had this likeness. Ids and descriptions count alike, and additions not at all. */
export function resembles(story: Story, likeness: readonly string[]): boolean {
  const marks = marksOf(story);
  const shares = [ID, PROSE]
    .map((kind) => ofKind(likeness, kind))
    .filter((sample) => sample.length > 0)
    .map((sample) => sample.filter((each) => marks.includes(each)).length / sample.length);
  const authors = new Set(ofKind([...marks, ...likeness], AUTHOR));
  return shares.reduce((sum, share) => sum + share, 0) >= shares.length * (authors.size > 1 ? NEARLY_ALL : MOST);
}

const ofKind = (marks: readonly string[], kind: string): string[] => marks.filter((each) => each.startsWith(kind));

function wordPairs(text: Text | null): string[] {
  const written = [...textParts(text)].filter((part) => typeof part === "string").join(" ");
  const words = written.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return words.length < 2 ? words : words.slice(1).map((word, index) => `${words[index]} ${word}`);
}

function mark(kind: string, text: string): string {
  return kind + hashOf(fold(text)).toString(36);
}
