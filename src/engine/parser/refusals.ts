import { placesOfKind } from "../../story/entities.ts";
import { knownRoomOf } from "../knowledge.ts";
import { isInProse } from "./prose-words.ts";
import { type Failure, failure, type Situation } from "./reading.ts";
import type { Word } from "./words.ts";

/** Says more than that the words were not understood or name nothing, where that gives nothing away. */
export function closerRefusal(situation: Situation, words: readonly Word[], problem: Failure): Failure {
  const closer = problem.noun
    ? ofUnseen(situation, words.slice(problem.noun.from, problem.noun.to), problem)
    : (ofOrder(situation, words, problem) ?? ofQuestion(situation, words, problem));
  return closer && situation.mayReplace(problem, closer.key) ? closer : problem;
}

function ofUnseen(situation: Situation, noun: readonly Word[], problem: Failure): Failure | undefined {
  const { vocabulary, machine } = situation;
  if (!isInProse(situation, noun)) return machine.world.isDark() ? { ...problem, key: "prose.dark" } : undefined;
  // A thing that the player has met does matter, though this text only mentions it.
  const x = placesOfKind(machine.story, "thing").find(
    (thing) =>
      !vocabulary.thing(thing).traits.scenery &&
      vocabulary.names.hasNoun(noun, thing) &&
      knownRoomOf(machine.world, thing) !== undefined,
  );
  return x === undefined ? failure("prose.unimportant") : failure("parse.gone", { about: { x } });
}

/** WHAT TIME IS IT. */
function ofQuestion({ vocabulary }: Situation, words: readonly Word[], { key }: Failure): Failure | undefined {
  const isUnknown = key === "parse.verb" || key === "parse.sentence";
  return isUnknown && vocabulary.lexicon.lengthOf("@question", words, 0) > 0 ? failure("parse.question") : undefined;
}

/** ASK GUARD TO OPEN THE DOOR. */
function ofOrder(
  { vocabulary: { lexicon } }: Situation,
  words: readonly Word[],
  { key, mistake }: Failure,
): Failure | undefined {
  const isAsking = lexicon.lengthOf("@ordering", words, 0) > 0;
  const isOrder =
    key === "parse.extra" && isAsking && mistake !== undefined && lexicon.lengthOf("@order", words, mistake) > 0;
  return isOrder ? failure("parse.order") : undefined;
}
