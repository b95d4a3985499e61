/** What IT, THEM, HIM and HER come to mean. */

import type { Place } from "../../story/form.ts";
import type { Pronouns, PronounWord, Situation, Understood } from "./reading.ts";

const WORD_FOR = { he: "him", she: "her", they: "them", it: "it", m: "him", f: "her", n: "it" } as const;

/** The pronouns that can stand for a thing. */
function pronounsFor({ vocabulary }: Situation, place: Place): PronounWord[] {
  const { traits, a, the, pronoun, gender } = vocabulary.thing(place);
  const stated = pronoun ?? (traits.person ? gender : undefined);
  // A dog or a ship may be IT as well, but nobody is who has a proper name.
  const it: PronounWord[] = traits.person && (a === the || traits.plural) ? [] : ["it"];
  if (stated) return [WORD_FOR[stated], ...(traits.person ? [] : it)];
  if (traits.person) return ["him", "her", ...it, ...(traits.plural ? ["them" as const] : [])];
  return traits.plural || vocabulary.names.soundsPlural(place) ? ["it", "them"] : it;
}

export function pronounsAfter(situation: Situation, { subjects, others, several }: Understood): Pronouns {
  const { world } = situation.machine;
  // A thing named out of sight must not be spoken of later.
  if (subjects.length === 0 || (subjects.length === 1 && !world.sees(subjects[0]))) return situation.pronouns;
  const pronouns = { ...situation.pronouns };
  for (const other of others.filter((thing) => world.sees(thing))) {
    for (const pronoun of pronounsFor(situation, other))
      if (pronoun !== "it" && situation.vocabulary.thing(other).traits.person) pronouns[pronoun] = [other];
  }
  if (subjects.length === 1) for (const pronoun of pronounsFor(situation, subjects[0])) pronouns[pronoun] = subjects;
  if (several) pronouns.them = subjects;
  return pronouns;
}

/** Once FIND or GO TO has named a thing. */
export function pronounsWith(situation: Situation, thing: Place): Pronouns {
  const pronouns = { ...situation.pronouns };
  for (const pronoun of pronounsFor(situation, thing)) pronouns[pronoun] = [thing];
  return pronouns;
}

/** What a pronoun could mean that has not been given a meaning. */
export function thingsMeantBy(situation: Situation, pronoun: PronounWord): Place[] {
  const { vocabulary, sight, pronouns } = situation;
  // Once a thing has been named, THEM is more likely a slip for it than some other thing.
  const isSlip = pronoun === "them" && pronouns.it.length > 0;
  return sight.filter((thing) => {
    const { person, plural, scenery, door } = vocabulary.thing(thing).traits;
    const isUnlikely = pronoun === "it" ? person || plural || scenery || door : !person && (isSlip || scenery || door);
    return !isUnlikely && pronounsFor(situation, thing).includes(pronoun);
  });
}
