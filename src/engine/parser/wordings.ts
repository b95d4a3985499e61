import { GO_TO, GRAMMAR, PARAPHRASES, SHORTCUTS } from "../../story/library/grammar.ts";
import { Form, isSlot, THING } from "./forms.ts";

/** A word to type, or the index of the part of the form that the player fills in. */
export type Step = string | number;

/** One way to type a form: `pick 1 up` for `take $x`. */
export interface Wording {
  form: Form;
  steps: readonly Step[];
  origin: "canonical" | "library" | "borrowed" | "synonym";
}

export function canonicalWording(form: Form): Wording {
  return { form, steps: form.parts.map((part, at) => (isSlot(part) ? at : part)), origin: "canonical" };
}

/** Fresh forms each time, since a story adds its patterns to them. */
export function libraryWordings(): Wording[] {
  return freshWordings({ ...GRAMMAR, ...SHORTCUTS, ...GO_TO });
}

export function paraphraseWordings(): Wording[] {
  return freshWordings(PARAPHRASES);
}

function freshWordings(table: Record<string, string[]>): Wording[] {
  return Object.entries(table).flatMap(([key, others]) => {
    const form = new Form(partsOfKey(key), true);
    return [canonicalWording(form), ...wordingsOf(form, key, others)];
  });
}

/** For the forms that `libraryWordings` made. */
export function spareWordings(table: Record<string, string[]>, forms: ReadonlyMap<string, Form>): Wording[] {
  return Object.entries(table).flatMap(([key, others]) => {
    const parts = partsOfKey(key);
    return wordingsOf(forms.get(parts.join(" ")) ?? new Form(parts, true), key, others);
  });
}

const partsOfKey = (key: string): string[] => key.split(" ").map((part) => (part === "$y" ? THING : part));

/** The `Form.key` of one of the library's commands. */
export const formKeyOf = (command: string): string => partsOfKey(command).join(" ");

function wordingsOf(form: Form, key: string, others: readonly string[]): Wording[] {
  const written = key.split(" ");
  return others.flatMap(expandAlternatives).map((words) => ({
    form,
    steps: words.map((word) => (word.startsWith("$") ? written.indexOf(word) : word)),
    origin: "library",
  }));
}

export function expandAlternatives(wording: string): string[][] {
  return wording
    .split(" ")
    .reduce<string[][]>((starts, word) => starts.flatMap((start) => word.split("|").map((w) => [...start, w])), [[]]);
}

/** The wordings that a synonym of several words at once makes: `"switch on": [enciende]`. */
export function joinWords(wording: Wording, phrase: string): Wording | null {
  const run = phrase.split(/[ _]/);
  const at = wording.steps.findIndex((_, start) => run.every((word, index) => wording.steps[start + index] === word));
  return at < 0 ? null : { ...wording, steps: wording.steps.toSpliced(at, run.length, phrase), origin: "synonym" };
}
