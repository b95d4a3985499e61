/**
 * What edits must also do in a two-word story, such as an imported one. Its parser knows only the words that are
 * listed, and its player can do only what a rule answers.
 */

import { fold } from "../../core/fold.ts";
import { LISTABLE_WORD } from "../../story/compile/two-words.ts";
import { DIRECTIONS, type Direction } from "../../story/directions.ts";
import type { Story, Thing } from "../../story/form.ts";
import { WordLists } from "../../story/two-words.ts";
import { type Piece, wordOf } from "./commands.ts";
import { EditError, type Manuscript, ORDER } from "./manuscript.ts";
import { type Data, itemsOf, Table, tableOf } from "./yaml/data.ts";
import { oneLine } from "./yaml/write.ts";

type Kind = "verb" | "noun";

/** The directions that a player can type. */
export function directionsOf({ twoWords }: Story): readonly Direction[] {
  const known = twoWords && new WordLists(twoWords);
  return known ? DIRECTIONS.filter((direction) => known.way(direction) === direction) : DIRECTIONS;
}

/** The lists as the edit has left them so far. */
function wordsIn({ story, data }: Manuscript): WordLists {
  const groups = (key: string) =>
    itemsOf(data.get(key)).map((group) => `${group}`.split("|").map((word) => fold(word.trim())));
  return new WordLists({ letters: story.twoWords?.letters ?? null, verbs: groups("verbs"), nouns: groups("nouns") });
}

/** What rules call this word, which is listed if it is new. */
function learn(manuscript: Manuscript, kind: Kind, typed: string): string {
  const [word, key] = [fold(typed), `${kind}s`];
  const head = wordsIn(manuscript).head(kind, word);
  if (head === undefined) manuscript.data.set(key, [...itemsOf(manuscript.data.get(key)), word], ORDER.story);
  else if (head !== word) manuscript.notes.push(`To this story's parser, “${word}” is the same as “${head}”.`);
  return head ?? word;
}

/** The words that could be a thing's noun, likeliest first. */
function nounsIn(name: string, known: WordLists): string[] {
  const words = fold(name).split(/[^\p{L}\p{M}\p{N}'-]+/u);
  return words.filter((word) => LISTABLE_WORD.test(word) && !known.way(word)).reverse();
}

/** A thing's noun is the one among its aliases, where a page also looks for it. */
function listedNoun(manuscript: Manuscript, id: string): string | undefined {
  const known = wordsIn(manuscript);
  const aliases = itemsOf(manuscript.data.at("things").at(id).get("aliases"));
  return aliases.map((alias) => known.head("noun", fold(`${alias}`))).find((noun) => noun !== undefined);
}

function nounFor(manuscript: Manuscript, id: string): string {
  const listed = listedNoun(manuscript, id);
  if (listed !== undefined) return listed;
  const fields = manuscript.data.at("things").open(id);
  const name = fields.text("name") ?? manuscript.nameOf(id);
  const [word] = nounsIn(name, wordsIn(manuscript));
  if (word === undefined) throw new EditError(`This story's parser could not use any word of “${name}” as a noun.`);
  const noun = learn(manuscript, "noun", word);
  fields.set("aliases", [...itemsOf(fields.get("aliases")), noun], ORDER.things);
  return noun;
}

/** Lets the player call a renamed thing by its new name. The old noun stays, since rules use it. */
export function addSynonym(manuscript: Manuscript, { id }: Thing, name: string): void {
  const known = wordsIn(manuscript);
  const [noun, words] = [listedNoun(manuscript, id), nounsIn(name, known)];
  if (noun !== undefined && known.head("noun", words[0] ?? "") === noun) return;
  const word = words.find((each) => known.head("noun", each) === undefined);
  if (noun === undefined || word === undefined) {
    manuscript.notes.push("What the player types for it stays as it is in the story's rules.");
    return;
  }
  const groups = itemsOf(manuscript.data.get("nouns"));
  const at = known.lists.nouns.findIndex(([head]) => head === noun);
  manuscript.data.set("nouns", groups.with(at, `${groups[at]}|${word}`));
}

/** A command in listed words. A thing gives way to its noun, so its rule must test that it is at hand. */
export function inListedWords(manuscript: Manuscript, pieces: Piece[]): string {
  const [verb, ...nouns] = pieces.flatMap((piece): Piece[] =>
    "thing" in piece
      ? [piece]
      : wordOf(piece)
          .split(" ")
          .map((word) => ({ word })),
  );
  if (nouns.length > 1) {
    throw new EditError("This story has the two-word parser, so a command is a verb and at most one noun.");
  }
  const nounOf = (piece: Piece) =>
    "thing" in piece ? nounFor(manuscript, piece.thing) : learn(manuscript, "noun", wordOf(piece));
  return [learn(manuscript, "verb", wordOf(verb)), ...nouns.map(nounOf)].join(" ");
}

/** Where a rule for this command must go to be heard: before the first that answers its verb with any noun. */
export function placeBeforeRefusals(rules: Data[], command: string): number {
  const [verb] = command.split(" ");
  const at = rules.findIndex((rule) => {
    const pattern = rule instanceof Table && !rule.get("when") ? rule.text("on") : undefined;
    const catchAll = /^(?:(\S+) )?\$\S+\*$/.exec(pattern ?? "");
    return catchAll !== null && (catchAll[1]?.split("|").includes(verb) ?? true);
  });
  return at < 0 ? rules.length : at;
}

/** Adds or removes the two rules by which a thing is taken and dropped, written as an import writes them. */
export function setCarriable(manuscript: Manuscript, id: string, isCarriable: boolean): void {
  const { data, notes } = manuscript;
  const rules = itemsOf(data.get("rules"));
  const pair = isCarriable || listedNoun(manuscript, id) !== undefined ? carryingRules(manuscript, id) : [];
  for (const rule of pair) {
    const at = rules.findIndex((each) => oneLine(each) === oneLine(rule));
    if (isCarriable && at < 0) rules.splice(placeBeforeRefusals(rules, rule.text("on") as string), 0, rule);
    if (!isCarriable && at >= 0) rules.splice(at, 1);
  }
  data.set("rules", rules.length > 0 ? rules : undefined, ORDER.story);
  const isGiven = rules.some((rule) => rule instanceof Table && rule.at("move").text(id) === "player");
  if (!isCarriable && isGiven) notes.push("A rule of the story's own still gives it to the player.");

  const load = data.at("counts").at("carried");
  const counted = itemsOf(load.get("of"));
  if (isCarriable && load.size > 0 && !counted.includes(id)) load.set("of", [...counted, id]);
}

function carryingRules(manuscript: Manuscript, id: string): Table[] {
  const noun = nounFor(manuscript, id);
  const known = wordsIn(manuscript);
  const verbFor = (...words: string[]) =>
    words.map((word) => known.head("verb", word)).find(Boolean) ?? learn(manuscript, "verb", words[0]);
  const [limit = ""] = / and carried != \d+$/m.exec(manuscript.source) ?? [];
  const rule = (verb: string, when: string, place: string) =>
    tableOf({ on: `${verb} ${noun}`, when, move: tableOf({ [id]: place }, true), say: "O.K." });
  return [rule(verbFor("get", "take"), `${id} in here${limit}`, "player"), rule(verbFor("drop"), `has ${id}`, "here")];
}
