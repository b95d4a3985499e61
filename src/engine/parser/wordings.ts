import { fold } from "../../core/fold.ts";
import type { Language } from "../../story/language/language.ts";
import { spellWording, type Wordings } from "../../story/language/pack.ts";
import { Form, isSlot, THING } from "./forms.ts";

/** A word to type, or the index of the part of the form that the player fills in. */
export type Step = string | number;

/** One way to type a form: `pick 1 up` for `take $x`. */
export interface Wording {
  form: Form;
  steps: readonly Step[];
  origin: "canonical" | "library" | "borrowed" | "synonym";
  /** It comes from the story's pack. */
  native?: boolean;
}

export function canonicalWording(form: Form): Wording {
  return { form, steps: form.parts.map((part, at) => (isSlot(part) ? at : part)), origin: "canonical" };
}

/** Fresh forms each time, since a story adds its patterns to them. */
export function libraryWordings({ grammar, speech }: Language): Wording[] {
  return freshWordings(Object.keys({ ...speech?.commands, ...grammar.commands }), grammar.commands, speech?.commands);
}

export function paraphraseWordings({ grammar: { paraphrases }, speech }: Language): Wording[] {
  return freshWordings(Object.keys(paraphrases), paraphrases, speech?.extras, speech?.spare);
}

/** The pack's wordings of commands that the library lacks, for the stories that have them to borrow. */
export function extraWordings({ speech }: Language): Wording[] {
  return freshWordings(Object.keys(speech?.extras ?? {}), {}, speech?.extras);
}

function freshWordings(keys: string[], canonical: Wordings, ...native: (Wordings | undefined)[]): Wording[] {
  return keys.flatMap((key) => {
    const form = new Form(partsOfKey(key), true);
    return [canonicalWording(form), ...wordingsOf(form, key, canonical, native)];
  });
}

/** For the forms that `libraryWordings` made. */
export function spareWordings({ grammar, speech }: Language, forms: ReadonlyMap<string, Form>): Wording[] {
  const keys = Object.keys({ ...grammar.spare, ...speech?.spare }).filter((key) => !(key in grammar.paraphrases));
  return keys.flatMap((key) => {
    const parts = partsOfKey(key);
    return wordingsOf(forms.get(parts.join(" ")) ?? new Form(parts, true), key, grammar.spare, [speech?.spare]);
  });
}

const partsOfKey = (key: string): string[] => key.split(" ").map((part) => (part === "$y" ? THING : part));

/** The `Form.key` of one of the library's commands. */
export const formKeyOf = (command: string): string => partsOfKey(command).join(" ");

function wordingsOf(form: Form, key: string, canonical: Wordings, native: (Wordings | undefined)[]): Wording[] {
  const written = key.split(" ");
  const wording = (words: string[]): Wording => ({
    form,
    steps: words.map((word) => (word.startsWith("$") ? written.indexOf(word) : word)),
    origin: "library",
  });
  const own = native.flatMap((table) => table?.[key] ?? []).map(fold);
  return [
    ...own.flatMap(spellWording).map((words) => ({ ...wording(words), native: true })),
    ...(canonical[key] ?? []).flatMap(spellWording).map(wording),
  ];
}

/** The wordings that a synonym of several words at once makes: `"switch on": [enciende]`. */
export function joinWords(wording: Wording, phrase: string): Wording | null {
  const run = phrase.split(/[ _]/);
  const at = wording.steps.findIndex((_, start) => run.every((word, index) => wording.steps[start + index] === word));
  return at < 0 ? null : { ...wording, steps: wording.steps.toSpliced(at, run.length, phrase), origin: "synonym" };
}
