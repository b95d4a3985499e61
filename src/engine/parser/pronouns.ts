/** What IT, THEM, HIM and HER come to mean. */

import { perStory, thingAt, thingsWith } from "../../story/entities.ts";
import type { Place, Thing } from "../../story/form.ts";
import type { World } from "../machine/world.ts";
import type { Pronouns, PronounWord, Situation, Understood } from "./reading.ts";
import type { Vocabulary } from "./vocabulary.ts";
import { plainWord } from "./words.ts";

const WORD_FOR = { he: "him", she: "her", they: "them", it: "it", m: "him", f: "her", n: "it" } as const;

const known = perStory((): PronounWord[][] => []);

/** The pronouns that can stand for a thing. */
function pronounsFor({ vocabulary }: Situation, place: Place): PronounWord[] {
  const byThing = known(vocabulary.story);
  byThing[place] ??= workOutPronouns(vocabulary, place);
  return byThing[place];
}

function workOutPronouns(vocabulary: Vocabulary, place: Place): PronounWord[] {
  const { traits, a, the, pronoun, gender } = vocabulary.thing(place);
  if (vocabulary.story.speech) return byGender(vocabulary, vocabulary.thing(place));
  const stated = pronoun ?? (traits.person ? gender : undefined);
  // A dog or a ship may be IT as well, but nobody is who has a proper name.
  const it: PronounWord[] = traits.person && (a === the || traits.plural) ? [] : ["it"];
  if (stated) return [WORD_FOR[stated], ...(traits.person ? [] : it)];
  if (traits.person) return ["him", "her", ...it, ...(traits.plural ? ["them" as const] : [])];
  return traits.plural || vocabulary.names.soundsPlural(place) ? ["it", "them"] : it;
}

/** Where every noun has a gender. The German SIE is both HER and THEM, and is looked up as the latter. */
function byGender({ lexicon }: Vocabulary, { traits, gender = "n" }: Thing): PronounWord[] {
  const word = traits.plural ? "them" : gender === "n" ? "@neuter" : WORD_FOR[gender];
  const isThemToo = lexicon.spellings(word).some(({ texts }) => lexicon.spells("them", texts.map(plainWord)));
  return [word, "it", ...(isThemToo ? ["them" as const] : []), ...(traits.person ? ["@person" as const] : [])];
}

export function pronounsAfter(situation: Situation, { subjects, others, several }: Understood): Pronouns {
  const { world } = situation.machine;
  // A thing named out of sight must not be spoken of later.
  if (subjects.length === 0 || (subjects.length === 1 && !world.sees(subjects[0]))) return situation.pronouns;
  let { pronouns } = situation;
  for (const other of others) {
    // Where nouns have genders, a pronoun can tell the second thing from the first.
    const isRecalled = situation.vocabulary.thing(other).traits.person || world.story.speech !== undefined;
    if (isRecalled && world.sees(other)) pronouns = { ...pronounsWith(situation, other, pronouns), it: pronouns.it };
  }
  if (subjects.length === 1) pronouns = pronounsWith(situation, subjects[0], pronouns);
  return several ? { ...pronouns, them: subjects } : pronouns;
}

/** Once the thing has been named. */
export function pronounsWith(situation: Situation, thing: Place, before = situation.pronouns): Pronouns {
  const fitting = pronounsFor(situation, thing);
  const now = (word: PronounWord, earlier: readonly Place[]) => (fitting.includes(word) ? [thing] : earlier);
  const { container, supporter } = situation.vocabulary.thing(thing).traits;
  // Spelt out, since a spread is slow enough to show in the time of a turn.
  return {
    it: now("it", before.it),
    them: now("them", before.them),
    him: now("him", before.him),
    her: now("her", before.her),
    "@neuter": now("@neuter", before["@neuter"]),
    "@person": now("@person", before["@person"]),
    holder: container || supporter ? [thing] : before.holder,
    back: before.back,
    met: before.met,
  };
}

/** Once the people in sight have been seen. */
export function pronounsInCompany(world: World, before: Pronouns): Pronouns {
  const { story, here } = world;
  const isNew = (thing: Place) => thingAt(story, thing).traits.person && before.met.get(thing) !== here;
  const people = world.inSight().filter(isNew);
  if (people.length === 0) return before;
  return { ...before, met: new Map([...before.met, ...people.map((person) => [person, here] as const)]) };
}

export const hasPeople = perStory((story) => thingsWith(story, "person").length > 0);

/** What a pronoun could mean that has not been given a meaning. */
export function thingsMeantBy(situation: Situation, pronoun: PronounWord): Place[] {
  const { vocabulary, sight, pronouns } = situation;
  // Pronouns have a gender there, which the story or the player may have got wrong.
  const last = pronouns.it.filter((thing) => sight.includes(thing));
  if (vocabulary.story.speech && pronoun !== "@person" && last.length > 0) return last;
  // Once a thing has been named, THEM is more likely a slip for it than some other thing.
  const isSlip = pronoun === "them" && pronouns.it.length > 0;
  const possible = sight.filter((thing) => {
    const { person, plural, scenery, door } = vocabulary.thing(thing).traits;
    const isUnlikely = pronoun === "it" ? person || plural || scenery || door : !person && (isSlip || scenery || door);
    return !isUnlikely && pronounsFor(situation, thing).includes(pronoun);
  });
  // HER is the one who is known to be "she", before anyone who only might be.
  const isOfPerson = pronoun === "him" || pronoun === "her";
  const stated = isOfPerson ? possible.filter((thing) => vocabulary.thing(thing).pronoun) : [];
  return stated.length > 0 ? stated : possible;
}
