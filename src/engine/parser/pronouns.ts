/** What IT, THEM, HIM and HER come to mean. */

import type { Place } from "../../story/form.ts";
import type { Pronouns, Situation, Understood } from "./reading.ts";

export function pronounsAfter(situation: Situation, { subjects, others, several }: Understood): Pronouns {
  const { pronouns, vocabulary } = situation;
  const { world } = situation.machine;
  if (subjects.length === 0) return pronouns;
  const isPerson = (thing: Place) => vocabulary.thing(thing).traits.person;
  const single = subjects.length === 1;
  const person = (single ? subjects.find(isPerson) : undefined) ?? others.find(isPerson);
  // A thing named out of sight must not be spoken of later.
  if (single && !world.sees(subjects[0])) return pronouns;
  return {
    back: pronouns.back,
    it: single ? subjects : pronouns.it,
    them: several || vocabulary.thing(subjects[0]).traits.plural || isPerson(subjects[0]) ? subjects : pronouns.them,
    person: person !== undefined && world.sees(person) ? [person] : pronouns.person,
  };
}

/** Once FIND or GO TO has named a thing. */
export function pronounsWith({ pronouns, vocabulary }: Situation, thing: Place): Pronouns {
  const { person, plural } = vocabulary.thing(thing).traits;
  return { ...pronouns, [person ? "person" : plural ? "them" : "it"]: [thing] };
}
