/** Between a command as an author types it, "give the tea to Granny", and its pattern. */

import { fold } from "../../core/fold.ts";
import { isDirection } from "../../story/directions.ts";
import type { Thing } from "../../story/form.ts";
import { pluralsOf } from "../../story/language/english/nouns.ts";
import { EditError, type Manuscript } from "./manuscript.ts";

/** A stranger stands where a thing would, and is no thing's name. */
export type Piece = { word: string } | { thing: string } | { stranger: string };

const WORDS = /^[\p{L}\p{M}\p{N}_'’.-]+(?: [\p{L}\p{M}\p{N}_'’.-]+)*$/u;
const ARTICLE = /^(?:the|an?|some|my)$/i;
const LINK =
  /^(?:to|with|on|onto|in|into|inside|at|about|for|from|under|behind|over|through|across|around|up|down|off|out|open|and|all|me|myself)$/i;
/** What follows these is words, whatever they are. */
const SPEECH = /^(?:say|shout|whisper|chant|sing|type|write|answer|go)$/i;

/** Whether it has captures, alternatives or other signs of a pattern, and so is taken as it is written. */
export const isPattern = (typed: string): boolean => /[$|]|^(?:any$|arrive\b)/i.test(typed);

export function piecesOf(typed: string, manuscript: Manuscript): Piece[] {
  const line = typed
    .trim()
    .replace(/[.!?]+$/, "")
    .replace(/\s+/g, " ");
  if (line === "") throw new EditError("A command needs a verb, such as “ring” or “dig”.");
  if (/^[^,]+, /.test(line) && thingCalled(line.split(",")[0], thingsOf(manuscript))) {
    throw new EditError("An order is added under Orders, in the form of the person who is to hear it.");
  }
  if (!WORDS.test(line)) throw new EditError("A command is made of words alone, with no commas or other signs.");
  const [verb, ...words] = line.split(" ");
  const things = thingsOf(manuscript);
  const thingAt = (from: number, to: number) => thingCalled(words.slice(from, to).join(" "), things);
  const isBreak = (at: number) => at === words.length || LINK.test(words[at]) || ARTICLE.test(words[at]);
  const isRecipient = (id?: string) =>
    pieces.length === 1 && things.some((each) => each.id === id && each.traits.person);
  const pieces: Piece[] = [{ word: verb.toLowerCase() }];
  for (let from = 0; from < words.length; ) {
    // The longest name that ends at a break, or that is a recipient's, as in "give Granny tea".
    let to = words.length;
    while (to > from && !(thingAt(from, to) && (isBreak(to) || isRecipient(thingAt(from, to))))) to--;
    if (to > from) pieces.push({ thing: thingAt(from, to) as string });
    else if (isBreak(from)) {
      to = from + 1;
      if (!ARTICLE.test(words[from]) || to === words.length) pieces.push({ word: words[from].toLowerCase() });
    } else {
      do to++;
      while (!isBreak(to));
      const phrase = words.slice(from, to).join(" ");
      const isWords = SPEECH.test(verb) || isTopic(pieces) || isKnownWord(phrase, manuscript);
      pieces.push(isWords ? { word: phrase.toLowerCase() } : { stranger: phrase });
    }
    from = to;
  }
  return pieces;
}

const thingsOf = ({ story }: Manuscript): Thing[] =>
  story.entities.filter((each): each is Thing => each.kind === "thing" && !each.generated);

function thingCalled(phrase: string, things: readonly Thing[]): string | undefined {
  const wanted = fold(phrase);
  const namesOf = ({ id, name, aliases }: Thing) => [id, name, ...aliases].map(fold);
  const exact = things.find((thing) => namesOf(thing).includes(wanted));
  const isShortFor = (name: string) =>
    [wanted, ...pluralsOf(wanted)].some((noun) => ` ${name}`.endsWith(` ${noun}`)) || name.startsWith(`${wanted} of `);
  // Captain Nemo is "the captain", and Mary Smith is "Mary".
  const isFirstName = ({ traits, name }: Thing) =>
    traits.person && /^\p{Lu}/u.test(name) && fold(name).startsWith(`${wanted} `);
  const byEnd = things.filter((thing) => namesOf(thing).some(isShortFor));
  const partly = LINK.test(wanted) ? [] : byEnd.length > 0 ? byEnd : things.filter(isFirstName);
  return (exact ?? (partly.length === 1 ? partly[0] : undefined))?.id;
}

const isTopic = (before: Piece[]): boolean => /^(?:about|for)$/.test(wordOf(before.at(-1)));

export const wordOf = (piece: Piece | undefined): string => (piece && "word" in piece ? piece.word : "");

function isKnownWord(phrase: string, { data, story }: Manuscript): boolean {
  const isDeclared = ["liquids", "kinds", "things"].some((section) => data.at(section).get(phrase) !== undefined);
  return isDeclared || isDirection(phrase.toLowerCase()) || story.twoWords !== undefined;
}

/** A stranger is quoted, so that it stays those words whatever things the story comes to have. */
export function patternOf(pieces: Piece[]): string {
  const written = pieces.map((piece, at) => {
    if ("thing" in piece) return isTopic(pieces.slice(0, at)) ? `${piece.thing}?` : piece.thing;
    return "word" in piece ? piece.word : `"${piece.stranger.toLowerCase()}"`;
  });
  return written.join(" ");
}

/** As an author would type it. */
export function commandOf(pattern: string, manuscript: Manuscript): string {
  if (isPattern(pattern) || manuscript.story.twoWords) return pattern;
  return pattern.replace(/"([^"]*)"|(?<= )([^\s?]+)\??/g, (_, quoted, word) => {
    const thing = word === undefined ? undefined : manuscript.entity(word);
    return thing?.kind === "thing" && !thing.generated ? thing.the : (quoted ?? word);
  });
}
