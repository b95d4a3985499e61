/** Commands whose words stand just as one of the grammar's forms has them. */

import { fold } from "../../core/fold.ts";
import { isDirection } from "../../story/directions.ts";
import type { Command, Place } from "../../story/form.ts";
import { DIRECTION, type Form, ROOM, THING, WORDS } from "./forms.ts";
import { pinnedWords, type Reader, type Situation, type Understood, understood } from "./reading.ts";
import { isTwoWordCommand } from "./two-words.ts";
import type { Vocabulary } from "./vocabulary.ts";

const PLAIN_WORD = /^[\p{L}\p{N}_]*$/u;

/** Free words count if a rule looks for them, or if they are at most one word that `read` makes nothing else of. */
export function readExactly(situation: Situation, line: string, read: Reader): Understood | null {
  const { vocabulary, machine } = situation;
  const space = line.indexOf(" ");
  const forms = vocabulary.formsByVerb.get(space < 0 ? line : line.slice(0, space));
  if (!forms || machine.story.twoWords) return null;
  const words = line.split(" ");
  const command: Command = { words, typed: words, understood: true };
  for (const form of vocabulary.formSieve.sift(forms, words)) {
    const reading = readAs(situation, form, command, false);
    if (!reading || (reading.loose && !meansOnlyItself(situation, reading, line, read))) continue;
    if (form.library || !vocabulary.asides.has(words[0]) || situation.storyAnswers(reading)) return reading;
  }
  return null;
}

/** Whether the parser could make this command of some line, here and now. */
export function canBeGiven(situation: Situation, command: Command): boolean {
  const { vocabulary, machine } = situation;
  if (machine.story.twoWords) return isTwoWordCommand(machine.story, command.words);
  const forms = vocabulary.formsByVerb.get(command.words[0]) ?? [];
  return vocabulary.formSieve.sift(forms, command.words).some((form) => readAs(situation, form, command, true));
}

/** Null unless the words have the form's shape, and each thing is in sight or named by a rule that needs no sight. */
function readAs(situation: Situation, form: Form, command: Command, takesAnyWords: boolean): Understood | null {
  const found: Found = { things: [], loose: false, takesAnyWords };
  if (!fits(situation.vocabulary, form, 0, command.words, 0, found)) return null;
  const { things, loose } = found;
  const needsRule = form.closed || !things.every((thing) => situation.machine.world.sees(thing));
  if (needsRule && situation.rulesFor(form, command).length === 0) return null;
  return understood(form, [command], things.slice(0, 1), things.slice(1), loose);
}

function meansOnlyItself(situation: Situation, reading: Understood, line: string, read: Reader): boolean {
  if (line !== fold(line)) return false;
  const full = read(situation, pinnedWords(situation, reading));
  return full.kind === "understood" && !full.several && full.commands[0].words.join(" ") === line;
}

interface Found {
  things: Place[];
  loose: boolean;
  /** Otherwise free words that no rule looks for may be one plain word at most. */
  readonly takesAnyWords: boolean;
}

function fits(
  vocabulary: Vocabulary,
  form: Form,
  index: number,
  words: readonly string[],
  at: number,
  found: Found,
): boolean {
  const part = form.parts[index];
  if (part === undefined) return at === words.length;
  if (part === WORDS) {
    const last = found.takesAnyWords || form.expected.size > 0 ? words.length : Math.min(words.length, at + 1);
    for (let end = at; end <= last; end++) {
      const text = words.slice(at, end).join(" ");
      const loose = !form.expects(text);
      // With no thing in the command, the full parser has no question to ask.
      const isPlain = form.thingSlots.length > 0 && PLAIN_WORD.test(text) && (end === at || text !== "");
      if (loose && !isPlain && !found.takesAnyWords) continue;
      if (!fits(vocabulary, form, index + 1, words, end, found)) continue;
      found.loose ||= loose;
      return true;
    }
    return false;
  }
  if (at === words.length || part === ROOM) return false;
  if (part === THING) {
    const thing = vocabulary.thingsByWord.get(words[at]);
    if (thing === undefined || !fits(vocabulary, form, index + 1, words, at + 1, found)) return false;
    found.things = [thing, ...found.things];
    return true;
  }
  const same = part === DIRECTION ? isDirection(words[at]) : part === words[at];
  return same && fits(vocabulary, form, index + 1, words, at + 1, found);
}
