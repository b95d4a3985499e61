/** The syntax of patterns and of `run`. Offsets point into the text that was handed in. */

import type { Span } from "../source/tree.ts";

export interface PatternToken extends Span {
  /** `lamp`, `"lamp"`, `lamp?`, `$x` and `$w*`. */
  kind: "word" | "literal" | "anywhere" | "anyThing" | "anyWords";
  /** Without those signs, which the span leaves out too. */
  text: string;
  /** The `candle` of `$x:candle`. */
  filter?: Span & { text: string };
}

const FORMS = [
  ["anyWords", /^\$(.*)\*$/s],
  ["anyThing", /^\$(.*)$/s],
  ["anywhere", /^(.+)\?$/s],
  ["literal", /^["“](.+)["”]$/s],
] as const;

/** A list of places in the command, each with its alternatives. */
export function tokenizePattern(text: string): PatternToken[][] {
  const places: PatternToken[][] = [];
  let afterBar = false;
  for (const { 0: written, index } of text.matchAll(/\||["“][^"“”|]+["”](?![^\s|])|[^\s|]+/g)) {
    if (/^["“].*\s.*["”]$/s.test(written)) {
      for (const { 0: word, index: at } of written.slice(1, -1).matchAll(/\S+/g)) {
        places.push([{ kind: "literal", text: word, start: index + 1 + at, end: index + 1 + at + word.length }]);
      }
    } else if (written !== "|") {
      const token = classify(written, index);
      if (afterBar && places.length > 0) places[places.length - 1].push(token);
      else places.push([token]);
    }
    afterBar = written === "|";
  }
  return places;
}

function classify(written: string, offset: number): PatternToken {
  const [, capture, filter] = /^(\$[^:*]+):([^*]+)$/s.exec(written) ?? [];
  if (filter !== undefined) {
    const start = offset + capture.length + 1;
    return { ...classify(capture, offset), filter: { text: filter, start, end: start + filter.length } };
  }
  for (const [kind, form] of FORMS) {
    const text = form.exec(written)?.[1];
    const start = offset + (kind === "anywhere" ? 0 : 1);
    if (text !== undefined) return { kind, text, start, end: start + text.length };
  }
  return { kind: "word", text: written, start: offset, end: offset + written.length };
}

/** Every way of picking one alternative in each place. */
export function spellOut<Item>(places: Item[][]): Item[][] {
  return places.reduce<Item[][]>(
    (starts, items) => starts.flatMap((start) => items.map((item) => [...start, item])),
    [[]],
  );
}
