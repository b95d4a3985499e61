import { fillIn } from "../core/words.ts";
import type { StoryGame } from "../engine/index.ts";
import { PAGE_MESSAGES, type PageMessage } from "../story/library/messages/page.ts";

export type Words = (key: PageMessage, values?: Record<string, string>) => string;

export const english: Words = (key, values = {}) => fillIn(PAGE_MESSAGES[key], values);

/** The story's own wording is its to style. Its pack's skips the engine, so that `uppercase` leaves the controls alone. */
export function wordsOf({ story, machine }: StoryGame): Words {
  return (key, given = {}) => {
    const { text, replaced } = story.messages[key];
    if (replaced) return machine.message(key, { given });
    return text.map((part) => (typeof part === "string" ? part : "name" in part ? given[part.name] : "")).join("");
  };
}
