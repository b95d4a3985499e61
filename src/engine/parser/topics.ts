/** Finds what the story can talk of among the words that a player adds: ASK HIM ABOUT HIS OLD BOAT. */

import { testsOf } from "../../story/walk.ts";
import { WORDS } from "./forms.ts";
import { pinnedWords, type Reading, type Situation, type Understood } from "./reading.ts";
import { plainWord, splitLine, type Word } from "./words.ts";

/** How many words are searched, and how many of them one topic can have. */
const [MAX_WORDS, MAX_TOPIC] = [16, 4];

type Read = (words: readonly Word[]) => Understood | undefined;

/** The longest topic wins, and of those the first. `whole` is what all the words came to. */
export function withTopic(
  situation: Situation,
  words: readonly Word[],
  whole: Reading,
  read: Read,
): Understood | undefined {
  const { lexicon } = situation.vocabulary;
  const parts = whole.kind === "understood" ? partsOfAction(situation, whole) : partsOfLine(situation, words);
  if (!parts) return undefined;
  const [start, said] = [parts.start, parts.said.slice(0, MAX_WORDS)];
  if (!situation.vocabulary.hasRulesFor(start[0].text)) return undefined;
  const guessed = whole.kind === "understood" ? { guessed: whole.guessed } : {};

  for (let length = Math.min(MAX_TOPIC, said.length); length > 0; length--) {
    for (let from = 0; from + length <= said.length; from++) {
      const run = said.slice(from, from + length);
      const { text } = run[length - 1];
      if (run.every((word) => lexicon.language.isFunctionWord(word.text)) && said.length > 1) continue;
      const others = [
        ...lexicon.otherFormsOf(text).map((form) => form.text),
        lexicon.language.ownerIn(text) ?? [],
      ].flat();
      for (const topic of [run, ...others.map((other) => run.with(-1, plainWord(other)))]) {
        const reading = read([...start, ...topic]);
        // It stays loose, since the words that were set aside may hold the next command.
        if (reading && isTopic(situation, reading, topic))
          return { ...reading, ...guessed, loose: whole.kind === "understood" || said.length > length };
      }
    }
  }
  return undefined;
}

interface Parts {
  start: readonly Word[];
  said: readonly Word[];
}

/** The story's patterns are not read with spare wordings, so TALK TO HIM ABOUT must become ASK IDRIS ABOUT. */
function partsOfAction(situation: Situation, whole: Understood): Parts | undefined {
  if (!mayNarrow(situation, whole)) return undefined;
  const at = whole.form.parts.indexOf(WORDS);
  return {
    start: pinnedWords(situation, whole).slice(0, at),
    said: whole.commands[0].words.slice(at).flatMap(splitLine),
  };
}

function partsOfLine({ vocabulary: { lexicon } }: Situation, words: readonly Word[]): Parts | undefined {
  const lengthAt = (at: number) => lexicon.lengthOf("about", words, at) || lexicon.lengthOf("for", words, at);
  const at = words.findIndex((_, index) => index > 0 && lengthAt(index) > 0);
  return at < 0 ? undefined : { start: words.slice(0, at + lengthAt(at)), said: words.slice(at + lengthAt(at)) };
}

/** Not if a rule hears the words only because they name its thing, since fewer words might not. */
function mayNarrow({ machine: { rulebook, world } }: Situation, { form, commands: [command] }: Understood): boolean {
  const at = form.parts.indexOf(WORDS);
  if (at !== form.parts.length - 1 || !["about", "for"].includes(form.parts[at - 1])) return false;
  const heardOf = (words: readonly string[]) => rulebook.matches({ ...command, words }, world.here, true).length;
  const hasId = command.words.slice(at).some((word) => rulebook.thingByWord.has(word));
  return !hasId || heardOf(command.words) === heardOf([...command.words.slice(0, at), ""]);
}

function isTopic(situation: Situation, { form, commands, loose, others }: Understood, typed: readonly Word[]): boolean {
  const { names, thingsByWord } = situation.vocabulary;
  const [command] = commands;
  const rules = loose || commands.length > 1 ? [] : situation.rulesFor(form, command);
  const at = form.parts.indexOf(WORDS);
  const topic = command.words.slice(at).join(" ");
  // The OLD of OLD BOAT is not the old guard.
  const thing = at < 0 ? others.at(-1) : thingsByWord.get(topic);
  if (thing !== undefined && topic !== typed[0].text && !names.hasNoun(typed, thing)) return false;
  // A secret is no topic, or a line could try many at once.
  const spaced = (text: string) => text.replaceAll("_", " ");
  return rules.some(
    ({ rule }) => at < 0 || testsOf(rule).some((test) => test.op === "typedIs" && spaced(test.text) === spaced(topic)),
  );
}
