import { secretText } from "../../engine/machine/typed.ts";
import { THING } from "../../engine/parser/forms.ts";
import { vocabularyOf } from "../../engine/parser/vocabulary.ts";
import { and } from "../../story/expressions.ts";
import type { Command, Place, Story } from "../../story/form.ts";
import { testsOf } from "../../story/walk.ts";
import type { Budget } from "../budget.ts";
import { fillingsOf, shared } from "./fillings.ts";
import { Outlook } from "./outlook.ts";
import { keyOf, LineReader, type Meaning, sees } from "./parsing.ts";
import { commandOf, onlySucceeds, Relevance } from "./relevance.ts";
import { type Source, sourcesOf, takesWords } from "./sources.ts";

/** Typing `line` gives the machine `command`, in these rooms and while `when` holds. */
export interface Typing extends Meaning {
  line: string;
}

/** All that a player can type that could make a difference, in a game with these drawn secrets. */
export function* repertoireOf(story: Story, drawn: ArrayLike<number>, budget: Budget): Generator<Typing> {
  const outlook = new Outlook(story, drawn);
  const relevance = new Relevance(outlook);
  const reader = new LineReader(outlook);
  const typable = sourcesOf(story).filter(({ isLibrary }) => !isLibrary || story.parser !== "literal");
  const isPastime = (source: Source): boolean =>
    source.isLibrary && source.tokens.length === 1 && onlySucceeds(source.rule);
  const seen = new Set<string>();
  for (const source of [...typable.filter(isPastime), ...typable]) {
    const texts = takesWords(source)
      ? [
          ...testsOf(source.rule).flatMap((test) =>
            test.op === "typedIs"
              ? test.text
              : test.op === "typedIsSecret"
                ? secretText(story.secrets[test.secret], drawn)
                : [],
          ),
          "hello",
        ]
      : [""];
    for (const { words } of fillingsOf(source, relevance, budget)) {
      for (const text of texts) {
        const line = words.map((word) => word ?? text).join(" ");
        if (seen.has(line)) continue;
        seen.add(line);
        const command = { ...commandOf(line.split(" ")), understood: words[0] !== null };
        const wanted = relevance.roomsFor(command);
        if (wanted?.length === 0) continue;
        const sight = takesWords(source) ? null : plainSight(story, command);
        const meanings = sight
          ? [{ command, rooms: null, when: and(...sight.map(sees)) }]
          : reader.meaningsOf(line, []);
        for (const meaning of meanings) {
          const rooms = shared(wanted, meaning.rooms);
          if (keyOf(meaning.command) === keyOf(command) && rooms?.length !== 0) yield { ...meaning, line, rooms };
        }
      }
    }
  }
}

/** The things of a command that can be typed just when they are all in sight. Null if there may be more to it. */
function plainSight(story: Story, { words }: Command): Place[] | null {
  const { formsByVerb, thingsByWord, asides, literal } = vocabularyOf(story);
  if (literal || asides.has(words[0])) return null;
  const fitting = (formsByVerb.get(words[0]) ?? []).filter(
    ({ parts }) =>
      parts.length === words.length &&
      parts.every((part, at) => (part === THING ? thingsByWord.has(words[at]) : part === words[at])),
  );
  if (fitting.length !== 1 || fitting[0].closed) return null;
  const { thingSlots, places } = fitting[0];
  const things = thingSlots.map((at) => thingsByWord.get(words[at]) as Place);
  return things.some((thing, at) => places[thingSlots[at]].unseen.includes(thing)) ? null : things;
}
