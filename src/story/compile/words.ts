/** A story's `words`: synonyms for the words that it or the library has. */

import { fold } from "../../core/fold.ts";
import { DIRECTIONS } from "../directions.ts";
import type { Story } from "../form.ts";
import { languageOf } from "../language/index.ts";
import { spellWording } from "../language/pack.ts";
import { GO_TO, GRAMMAR, PARAPHRASES, SHORTCUTS, SPARE_WORDINGS } from "../library/grammar.ts";
import { commandsOf, shapeOf } from "../library/rules/patterns.ts";
import { quoted } from "../source/report.ts";
import { didYouMean } from "../source/suggest.ts";
import type { Node } from "../source/tree.ts";
import { ownedRules, testsOf } from "../walk.ts";
import type { Draft } from "./draft.ts";

const EXAMPLE = "words: { take: [nab] }";

export function readWords(node: Node | undefined, draft: Draft): Story["words"] {
  const { read } = draft;
  return read.entries(node, EXAMPLE).flatMap(({ key, value }) => {
    const word = read.phrase(key);
    if (draft.ids.get(fold(key.text))?.kind === "thing") draft.lookUp(key);
    return word === undefined ? [] : [{ word: fold(word), synonyms: read.phrases(value).map(fold) }];
  });
}

/** Words alone, each between spaces, so that one phrase can be looked for in another. */
const spaced = (phrase: string): string =>
  ` ${fold(phrase)
    .split(/[\s_.,;!?"]+/)
    .filter(Boolean)
    .join(" ")} `;

/** A key that no command, name or test has in it would never be looked up. */
export function checkWords(story: Story, node: Node | undefined, draft: Draft): void {
  if (story.words.length === 0) return;
  const language = languageOf(story);
  const rules = [...ownedRules(story)].map(({ rule }) => rule);
  const tested = [
    ...rules.flatMap(testsOf).flatMap((test) => (test.op === "typedIs" ? [test.text] : [])),
    ...story.secrets.flatMap(({ value }) => ("text" in value ? [value.text] : [])),
  ].map(spaced);
  const patterns = rules.flatMap(commandsOf).map((tokens) => shapeOf(tokens).join(" "));
  const written = Object.values(story.speech?.written ?? {}).flat();
  const runs = [...libraryPhrases(), ...patterns, ...written].map(spaced).concat(tested).join("|");
  const names = story.entities.flatMap((each) =>
    each.kind === "marker" ? [] : [each.name, ...(each.kind === "thing" ? [each.id, ...each.aliases] : [])],
  );
  const wholes = new Set(
    [
      ...Object.entries(language.words).flat(2),
      ...Object.entries(language.alone).flat(2),
      ...names,
      ...names.flatMap((name) => name.split(" ")),
    ].map(spaced),
  );

  for (const { key } of draft.read.entries(node, EXAMPLE)) {
    const word = fold(key.text);
    const synonyms = story.words.flatMap((each) => (each.word === word ? each.synonyms : []));
    const isTested = synonyms.some((synonym) => tested.some((text) => text.includes(spaced(synonym))));
    if (
      wholes.has(spaced(word)) ||
      runs.includes(spaced(word)) ||
      isTested ||
      language.numberIn(word) ||
      language.knows(word)
    )
      continue;
    const known = new Set([...runs.split(/[ |]/), ...[...wholes].map((each) => each.trim())]);
    const fix = word.includes(" ")
      ? 'Give each word its own synonyms, as in "take: [grab]" and "it: [this one]".'
      : (didYouMean(word, known) ?? "Put the word that the story or the library has first, and the new ones after it.");
    draft.report.error(
      key,
      `No command or name has ${quoted(key.text)} in it, so these synonyms would do nothing.`,
      fix,
    );
  }
}

export function libraryPhrases(): string[] {
  const written = [GRAMMAR, SHORTCUTS, GO_TO, SPARE_WORDINGS, PARAPHRASES].flatMap((table) =>
    Object.entries(table).flat(2),
  );
  return [
    ...written.flatMap((wording) => spellWording(wording).map((parts) => parts.join(" "))),
    ...DIRECTIONS.map((direction) => `go ${direction}`),
  ];
}
