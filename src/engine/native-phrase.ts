/** A command in the words of the story's pack: `give llave to guardia` is "dar la llave al guardia". */

import { append } from "../core/collections.ts";
import { fold } from "../core/fold.ts";
import { isDirection } from "../story/directions.ts";
import { perStory } from "../story/entities.ts";
import type { Place, Thing } from "../story/form.ts";
import { spellWording } from "../story/language/pack.ts";
import { inCase } from "./machine/prose.ts";
import type { Vocabulary } from "./parser/vocabulary.ts";

/** A word, or a thing. */
export type Piece = string | Place;

/** Gives a thing's name, with its article, what more it needs to tell the thing from others. */
export type Qualify = (thing: Place, name: string) => string;

interface Template {
  command: string[];
  wording: string[];
}

/** Of one command's wordings, how many are worth trying. */
const MOST_WORDINGS = 2;

/** By verb: the story's own wordings, then the pack's with the fewest gaps first. */
const templatesOf = perStory(({ speech }) => {
  const gaps = (command: string) => command.split("$").length;
  const packs = Object.entries({ ...speech?.extras, ...speech?.commands }).sort(([a], [b]) => gaps(a) - gaps(b));
  const byVerb = new Map<Piece, Template[]>();
  for (const [key, [wording]] of Object.entries(speech?.written ?? {})) {
    append(byVerb, key.split(" ")[0], { command: key.split(" "), wording: wording.split(" ") });
  }
  for (const [key, wordings] of packs) {
    const command = key.split(" ");
    for (const wording of wordings.slice(0, MOST_WORDINGS)) {
      append(byVerb, command[0], { command, wording: spellWording(wording)[0] });
    }
  }
  return byVerb;
});

/** The ways to put a command, from the best. */
export function nativeLines(vocabulary: Vocabulary, pieces: readonly Piece[], qualify: Qualify): string[] {
  const [verb, person, , ...order] = pieces;
  if (verb === "order" && typeof person === "number") {
    // Nobody is addressed with an article: "Hund, sitz".
    const name = vocabulary
      .thing(person)
      .name.replace(/^(\p{L}+)[ '’](?=.)/u, (lead, word: string) =>
        vocabulary.lexicon.isArticle(fold(lead.trim())) && word === word.toLowerCase() ? "" : lead,
      );
    return nativeLines(vocabulary, order, qualify).map((line) => `${name}, ${line}`);
  }
  const fits = (templatesOf(vocabulary.story).get(verb) ?? []).flatMap((each) => fit(vocabulary, each, pieces) ?? []);
  return fits
    .toSorted((a, b) => a.rest.length - b.rest.length)
    .map(({ worded, rest }) => [...worded, ...rest.map((piece) => shown(vocabulary, piece))])
    .map((line) => spoken(vocabulary, line, qualify));
}

function shown({ lexicon }: Vocabulary, piece: Piece): Piece {
  if (typeof piece === "number") return piece;
  return isDirection(piece) && piece !== "in" ? lexicon.shownAlone(piece) : lexicon.shown(piece);
}

/** The wording with its gaps filled, and what the command has beyond it. */
function fit(
  { lexicon, thingsByWord }: Vocabulary,
  { command, wording }: Template,
  pieces: readonly Piece[],
): { worded: Piece[]; rest: readonly Piece[] } | undefined {
  const fillers = new Map<string, readonly Piece[]>();
  let at = 0;
  for (const part of command) {
    const piece = pieces[at];
    if (part === "$w*") fillers.set(part, pieces.slice(at));
    else if (piece === undefined) return undefined;
    else if (part === "$d" && typeof piece === "string" && isDirection(piece))
      fillers.set(part, [lexicon.shownAlone(piece)]);
    else if (part === "$x" || part === "$y") fillers.set(part, [piece]);
    else if (part !== piece && thingsByWord.get(part) !== piece) return undefined;
    at += fillers.get(part)?.length ?? 1;
  }
  const named = (word: string): Piece => (command.includes(word) ? (thingsByWord.get(word) ?? word) : word);
  const isThing = (word = "") => word === "$x" || word === "$y" || typeof named(word) === "number";
  // The verb takes its usual form, and "al" is "a" until it is known what follows.
  const usual = (word: string, index: number) =>
    (index === 0 && !isThing(word)) || (isThing(wording[index + 1]) && lexicon.language.isFunctionWord(fold(word)))
      ? lexicon.language.formsOf(fold(word))[0]
      : undefined;
  const worded = wording.flatMap((word, index) => fillers.get(word) ?? [usual(word, index) ?? named(word)]);
  return { worded, rest: pieces.slice(at) };
}

export function spoken(vocabulary: Vocabulary, pieces: readonly Piece[], qualify: Qualify): string {
  const { language } = vocabulary.lexicon;
  const nameAfter = (before: Piece, thing: Thing): string => {
    const governs = language.speech?.governs ?? {};
    return inCase(thing, "the", Object.hasOwn(governs, before) ? governs[before] : "accusative");
  };
  return pieces.reduce<string>((line, piece, at) => {
    const text = typeof piece === "string" ? piece : qualify(piece, nameAfter(pieces[at - 1], vocabulary.thing(piece)));
    return at === 0 ? text : language.joined(`${line} `, text.replaceAll("_", " "));
  }, "");
}
