/** The commands that a search has to try. */

import { Chance } from "../core/chance.ts";
import { Machine } from "../engine/machine/machine.ts";
import { rulebookOf } from "../engine/machine/rulebook.ts";
import { isCommand } from "../engine/phrase.ts";
import { perStory, placesOfKind, thingAt } from "../story/entities.ts";
import type { Command, Entity, Place, Rule, Story, Token } from "../story/form.ts";
import { LIBRARY } from "../story/library/rules/index.ts";
import { ownedRules, passesWordsOn, runsWithTypedWords } from "../story/walk.ts";
import { NONSENSE, typedWords } from "./typed-words.ts";

export interface Move {
  command: Command;
  /** The parser lets the command through only while these are in sight. */
  mustSee: Place[];
  /** The room whose own rule it comes from. Null for a move that may matter anywhere. */
  room: Place | null;
}

export function commandOf(words: readonly string[], understood = true): Command {
  return { words, typed: words, understood };
}

/** A library command such as `move(story, "put", gem, "in", box)`, where numbers are things. */
export function libraryMove(story: Story, ...parts: (string | Place)[]): Move {
  const words = parts.map((part) => (typeof part === "string" ? part : thingAt(story, part).word));
  return { command: commandOf(words), mustSee: parts.filter((part) => typeof part === "number"), room: null };
}

/** Every way to fill in the story's own patterns. `secretWords` has the possible texts of each secret. */
export function storyMoves(story: Story, secretWords: string[][]): Move[] {
  const book = rulebookOf(story);
  const passedOn = phrasesPassedOn(story, secretWords);
  const fillersFor = (rules: Rule[]): string[] => [
    ...typedWords(story, rules, secretWords),
    ...(rules.some(passesWordsOn) ? passedOn : []),
  ];
  const byVerb = new Map<string, { rule: Rule; tokens: Token[]; room: Place | null; owner: Entity | undefined }[]>();
  const moves = new Map<string, Move>();
  const add = (move: Move): void => {
    moves.set(`${move.command.words.join(" ")}|${move.command.understood}|${move.mustSee}|${move.room}`, move);
  };
  for (const { rule, owner } of ownedRules(story)) {
    const room = owner !== null && story.entities[owner].kind === "room" ? owner : null;
    for (const pattern of rule.patterns) {
      if (pattern.kind === "unparsed") {
        for (const text of fillersFor([rule]))
          if (text !== "" && staysUnparsed(story, text)) add(unparsedMove(story, text, room));
      } else if (pattern.kind === "command") {
        const verb = book.wordOf(pattern.tokens[0]) as string;
        if (!byVerb.has(verb)) byVerb.set(verb, []);
        byVerb.get(verb)?.push({ rule, tokens: pattern.tokens, room, owner: story.entities[owner ?? -1] });
      }
    }
  }
  for (const patterns of byVerb.values()) {
    const open = patterns.filter(({ tokens }) => tokens.some((token) => token.match === "anyWords"));
    const rules = open.map(({ rule }) => rule);
    // A thing's own rules hear only of commands that name it.
    const owners = open.flatMap(({ owner }) => (owner?.kind === "thing" ? owner.word : []));
    const fillers = open.length === 0 ? [] : [...fillersFor(rules), ...owners];
    for (const { tokens, room } of patterns) {
      const rivals = open.filter((other) => other.tokens !== tokens).flatMap((other) => phrasesIn(story, other.tokens));
      for (const move of instances(story, tokens, [...new Set([...fillers, ...rivals])])) add({ ...move, room });
    }
  }
  if (story.parser === "literal") add(unparsedMove(story, NONSENSE, null));
  return [...moves.values()];
}

/** Every way to fill in these library rules. A literal story's player has none. */
export function* libraryMoves(story: Story, rules: Rule[] = LIBRARY): Generator<Move> {
  if (story.parser === "literal") return;
  for (const pattern of rules.flatMap((rule) => rule.patterns)) {
    if (pattern.kind === "command") yield* instances(story, pattern.tokens, [NONSENSE]);
  }
}

/** The typed words that make a command of some `run` that they are passed to: "gem", for `run: take w`. */
function phrasesPassedOn(story: Story, secretWords: string[][]): string[] {
  const rules = [...ownedRules(story)].map(({ rule }) => rule);
  const runs = rules.flatMap(runsWithTypedWords);
  if (runs.length === 0) return [];
  const book = rulebookOf(story);
  const patterns = [...rules, ...LIBRARY].flatMap((rule) =>
    rule.patterns.filter((pattern) => pattern.kind === "command"),
  );
  const phrases = new Set(typedWords(story, rules, secretWords));
  // A command that is run may pass the words on again, at most once for each such `run`.
  for (let round = 0, size = 0; round < runs.length && size < phrases.size; round++) {
    size = phrases.size;
    const fillers = [...phrases];
    for (const { parts } of runs) {
      for (const { tokens } of patterns) {
        if (typeof parts[0] === "string" && parts[0] !== book.wordOf(tokens[0])) continue;
        for (const { command } of instances(story, tokens, fillers)) {
          for (const caught of waysToFit(parts, command.words)) for (const phrase of caught) phrases.add(phrase);
        }
      }
    }
  }
  return [...phrases];
}

/** For each way in which the parts of a `run` can spell the words, what its typed parts hold. */
function* waysToFit(parts: readonly (string | object)[], words: readonly string[]): Generator<string[]> {
  const [part, ...rest] = parts;
  if (part === undefined) {
    if (words.length === 0) yield [];
  } else if (typeof part === "string" || !("typed" in part)) {
    if (words.length > 0 && (typeof part !== "string" || part === words[0])) yield* waysToFit(rest, words.slice(1));
  } else {
    for (let end = 0; end <= words.length; end++) {
      for (const caught of waysToFit(rest, words.slice(end))) yield [words.slice(0, end).join(" "), ...caught];
    }
  }
}

const atStart = perStory((story) => new Machine(story, new Chance(0)));

/** Input that is a command, or would be with its things in sight, does not come to a bare `$w*`. */
function staysUnparsed(story: Story, text: string): boolean {
  if (story.parser === "literal") return true;
  const machine = atStart(story);
  const matches = machine.rulebook.matches(commandOf(text.split(" ")), machine.world.here, true);
  return !isCommand(machine, text) && matches.every((match) => match.isAny);
}

function unparsedMove(story: Story, text: string, room: Place | null): Move {
  return { command: commandOf(text.split(" "), story.parser === "literal"), mustSee: [], room };
}

/** What another pattern's `$w*` has to hold for one input to fit this pattern as well. */
function phrasesIn(story: Story, tokens: Token[]): string[] {
  const book = rulebookOf(story);
  const phrases: string[] = [];
  for (let from = 1; from < tokens.length; from++) {
    if (tokens[from].match === "anyThing") phrases.push(...book.thingByWord.keys());
    const run: string[] = [];
    for (let word = book.wordOf(tokens[from]); word !== undefined; word = book.wordOf(tokens[from + run.length])) {
      run.push(word);
      phrases.push(run.join(" "));
    }
  }
  return phrases;
}

function* instances(story: Story, tokens: Token[], fillers: string[]): Generator<Move> {
  const things = tokens.some((token) => token.match === "anyThing") ? placesOfKind(story, "thing") : [];
  function* fill(index: number, words: string[], mustSee: Place[]): Generator<Move> {
    const token = tokens[index];
    if (token === undefined) yield { command: commandOf(words), mustSee, room: null };
    else if (token.match === "word") yield* fill(index + 1, [...words, token.word], mustSee);
    else if (token.match === "anyWords") {
      for (const text of fillers) yield* fill(index + 1, text === "" ? words : [...words, ...text.split(" ")], mustSee);
    } else {
      for (const thing of token.match === "thing" ? [token.thing] : things) {
        const seen = token.match === "thing" && token.anywhere ? mustSee : [...mustSee, thing];
        yield* fill(index + 1, [...words, thingAt(story, thing).word], seen);
      }
    }
  }
  yield* fill(0, [], []);
}
