import type { Direction } from "../../story/directions.ts";
import { DIRECTION, WORDS } from "./forms.ts";
import { startsWith } from "./lexicon.ts";
import type { Vocabulary } from "./vocabulary.ts";
import type { Wording } from "./wordings.ts";
import type { Word } from "./words.ts";

export interface Span {
  from: number;
  to: number;
  direction?: Direction;
}

/** One way to lay a wording over typed words, before any thing is looked for. */
export interface Fit {
  wording: Wording;
  /** By part of the form, for those that the player fills in. */
  spans: Span[];
  /** How many typed words the wording itself accounts for. */
  literals: number;
  /** One of those is a synonym from the story. */
  added: boolean;
  /** How far it got, in the wording and in the words. */
  step: number;
  at: number;
}

// Many `$w*` over a long line could be laid in more ways than anyone means.
const MAX_FITS = 64;
const MAX_TRIES = 5000;

/** The ways in which the wording covers all the words or, with `partial`, those in which one of the two runs out. */
export function fitsOf(vocabulary: Vocabulary, wording: Wording, words: readonly Word[], partial: boolean): Fit[] {
  const { lexicon } = vocabulary;
  const { steps, form } = wording;
  const fits: Fit[] = [];
  const spans: Span[] = [];
  let tries = 0;

  function lay(step: number, at: number, literals: number, added: boolean): void {
    if (++tries > MAX_TRIES || fits.length === MAX_FITS) return;
    const next = steps[step];
    const ended = at === words.length;
    if (next === undefined) {
      if (ended !== partial) fits.push({ wording, spans: spans.slice(), literals, added, step, at });
      return;
    }
    const kind = typeof next === "number" ? form.parts[next] : null;
    const stuck = ended ? kind !== WORDS : kind === DIRECTION && step > 0;
    if (partial && stuck) fits.push({ wording, spans: spans.slice(), literals, added, step, at });
    if (ended && kind !== WORDS) return;

    if (typeof next === "string") {
      const start = step === 0 ? at : lexicon.afterArticles(words, at, words.length);
      for (const { texts, added: isAdded } of lexicon.spellings(next)) {
        const from = startsWith(words, at, texts) ? at : start > at && startsWith(words, start, texts) ? start : -1;
        if (from >= 0) lay(step + 1, from + texts.length, literals + texts.length, added || isAdded);
      }
      if (step > 0 && lexicon.isArticle(next)) lay(step + 1, start, literals, added);
      return;
    }
    if (kind === DIRECTION) {
      const start = step === 0 ? at : lexicon.afterArticles(words, at, words.length);
      for (const { texts, direction, added: isAdded } of vocabulary.directions.get(words[start].text) ?? []) {
        if (!startsWith(words, start, texts)) continue;
        spans[next] = { from: start, to: start + texts.length, direction };
        lay(step + 1, start + texts.length, literals + texts.length, added || isAdded);
      }
    } else {
      const shortest = step === steps.length - 1 ? words.length : kind === WORDS ? at : at + 1;
      for (let to = shortest; to <= words.length; to++) {
        spans[next] = { from: at, to };
        lay(step + 1, to, literals, added);
      }
    }
    delete spans[next];
  }

  lay(0, 0, 0, false);
  return fits;
}

/** Rules out most of a verb's wordings at a glance: TAKE LAMP has no FROM, OFF or OUT. */
export function mayFit({ lexicon }: Vocabulary, { steps }: Wording, words: readonly Word[]): boolean {
  for (let at = 1; at < steps.length; at++) {
    const step = steps[at];
    if (typeof step === "string" && !lexicon.occursIn(step, words) && !lexicon.isArticle(step)) return false;
  }
  return true;
}
