/** The tables of a story's pack, with what the story's own verbs add to them. */

import { fold } from "../../core/fold.ts";
import type { Story } from "../form.ts";
import type { Pack, Speech, Wordings } from "../language/pack.ts";
import { wordsIn } from "../language/spoken.ts";
import { commandsOf, shapeOf } from "../library/rules/patterns.ts";
import { ownedRules } from "../walk.ts";
import { isLibraryVerb } from "./wording.ts";

export function speechFor(story: Story, { speech, formsOf }: Pack, written: Wordings): Speech | undefined {
  if (!speech) return undefined;
  // A literal story has no library, and takes its verbs only as they are written.
  if (story.parser === "literal") return { ...speech, commands: {}, extras: {}, spare: {}, forms: [] };

  const rules = [...ownedRules(story)].flatMap(({ rule }) => (rule.provided ? [] : rule));
  const shapes = rules.flatMap(commandsOf).map(shapeOf);
  const extras = new Set(Object.keys(speech.extras).map((command) => command.split(" ")[0]));
  // An order is `order PERSON to VERB`.
  const heads = shapes.map((shape) => shape[shape[0] === "order" ? 3 : 0] ?? "");
  const isVerb = (word: string) => heads.includes(word) || isLibraryVerb(word);
  const synonyms = story.words.flatMap(({ word, synonyms }) => (isVerb(word) ? synonyms : []));
  const own = heads.filter((verb) => !isLibraryVerb(verb) && !extras.has(verb));
  const verbs = new Set([...own, ...synonyms].filter((verb) => /^\p{L}[\p{L}'-]*$/u.test(verb)));

  const spelt = new Map(
    Object.values(written)
      .map(([wording]) => wording.split(" ")[0])
      .map((verb) => [fold(verb), verb]),
  );
  const taken = new Set([...wordsIn(speech), ...verbs]);
  const ownForms = [...verbs].flatMap((verb) => {
    const known = speech.forms.filter((forms) => forms.some((form) => fold(form) === verb));
    if (known.length > 0) return known.length === 1 && synonyms.includes(verb) ? known : [];
    // A guess never takes a word that has a meaning already.
    const forms = formsOf?.(spelt.get(verb) ?? verb).filter((form) => fold(form) === verb || !taken.has(fold(form)));
    return forms && forms.length > 1 ? [forms] : [];
  });
  return { ...speech, ownForms, written };
}
