import { type Command, NOWHERE, type Place } from "../../story/form.ts";
import { spoken } from "../native-phrase.ts";
import { hasStockReply } from "./added-words.ts";
import { type Fit, fitsOf, mayFit } from "./fit.ts";
import { DIRECTION, ROOM, THING, WORDS } from "./forms.ts";
import { type FreeWords, readFreeWords } from "./free-words.ts";
import { NO_MATCH } from "./names.ts";
import { type Noun, NounReader, type Things, unseenKey } from "./nouns.ts";
import { readPlace } from "./places.ts";
import { type Failure, failure, type Reading, type Situation, type Understood } from "./reading.ts";
import { likelyTests } from "./sense.ts";
import type { Wording } from "./wordings.ts";
import { asTyped, splitLine, type Word } from "./words.ts";

interface Candidate {
  reading: Reading;
  fit: Fit;
}

const [FAILED, LOOSE, EXACT] = [0, 1, 2];
const WANTED = 10;
const DIRECTNESS = { borrowed: 0, library: 1, synonym: 2, canonical: 3 };

/** Of two failures that got equally far, the later in this list tells the player more. */
const TELLING = [
  "left over",
  "parse.direction",
  "parse.room",
  // TURN DIAL is no look, though TURN DIAL OVER would be.
  "half a look",
  "parse.unseen",
  "parse.unseen_look",
  "parse.extra",
  // A missing thing, after a preposition that is missing too.
  "guessed",
  "parse.missing_room",
  "parse.missing_direction",
  "parse.missing",
];

/** The best of the wordings that fit the words of one command, or else the failure that got furthest, if it `explains`. */
export function readByWordings(
  situation: Situation,
  words: readonly Word[],
  wordings: Wording[] = [],
  explains = true,
): Reading {
  const { vocabulary } = situation;
  if (wordings.length === 0)
    return isOrder(situation, words) ? failure("parse.order") : failure("parse.verb", { mistake: 0 });

  let best: Candidate | undefined;
  const consider = (fit: Fit, reading: Reading | null) => {
    if (reading?.kind === "ambiguity" && vocabulary.literal) return;
    if (reading === null || (reading.kind === "failure" && fit.wording.form.closed)) return;
    const candidate = { reading, fit };
    if (!best || beats(situation, candidate, best)) best = candidate;
  };
  const needsNoun = isIdiom(situation, words);
  for (const wording of vocabulary.wordingSieve.sift(wordings, words)) {
    if (!mayFit(vocabulary, wording, words)) continue;
    for (const fit of fitsOf(vocabulary, wording, words, false)) {
      if (!needsNoun || !onlyDescribes(situation, words, fit)) consider(fit, readWhole(situation, words, fit));
    }
  }
  if (best && best.reading.kind !== "failure") return best.reading;
  const objectless = explains ? lacksObject(situation, words, wordings) : undefined;
  if (objectless) return objectless;
  for (const wording of explains ? wordings : []) {
    for (const fit of fitsOf(vocabulary, wording, words, true)) consider(fit, readPart(situation, words, fit));
  }
  return best?.reading ?? failure("parse.sentence", { mistake: Math.min(1, words.length - 1) });
}

/** MACH AUF wants its thing before its particle. */
function lacksObject({ vocabulary }: Situation, words: readonly Word[], wordings: Wording[]): Failure | undefined {
  const isIt = ({ native, steps }: Wording) =>
    native && steps.length === 3 && typeof steps[1] === "number" && steps[2] === words[1].text;
  if (words.length !== 2 || !vocabulary.story.speech?.verbLast || !wordings.some(isIt)) return undefined;
  const command = `${vocabulary.lexicon.shown(words[0].text)} ${words[1].typed}`;
  return failure("parse.missing", { about: { given: { command } }, lead: [], gap: 1 });
}

/** GUARD, OPEN THE DOOR, of which the part before the comma may be all that is left. */
function isOrder({ vocabulary, sight }: Situation, words: readonly Word[]): boolean {
  const comma = words.findIndex(({ text }) => text === ",");
  const named = vocabulary.names.find(comma < 0 ? words : words.slice(0, comma), sight);
  return named.some((thing) => vocabulary.thing(thing).traits.person);
}

/** Compared in order. */
function meritsOf(situation: Situation, { fit, reading }: Candidate): number[] {
  const { origin, form } = fit.wording;
  const directness = fit.added ? DIRECTNESS.synonym : DIRECTNESS[origin];
  if (reading.kind === "failure") return [FAILED, fit.literals, howTelling(fit, reading), directness];
  if (reading.kind !== "understood") return [EXACT, fit.literals, directness, 0];
  // A pack's words often have two meanings, as EN is IN and ON, and a rule of the story's settles which.
  const isWanted = fit.wording.native && !reading.loose && situation.storyAnswers(reading);
  const sense = 1 + sensibleThings(situation, reading) + (isWanted ? WANTED : 0);
  if (reading.loose) return [LOOSE, fit.literals, form.thingSlots.length, directness, sense];
  // Free words that a rule looks for are as good as a literal.
  return [EXACT, fit.literals + (form.parts.includes(WORDS) ? 1 : 0), directness, sense];
}

function howTelling(fit: Fit, { key, lead }: Failure): number {
  const isWhole = fit.step === fit.wording.steps.length;
  const kind = isWhole && key === "parse.extra" ? "left over" : lead?.length ? "guessed" : key;
  const rank = TELLING.indexOf(!isWhole && kind === "parse.unseen_look" ? "half a look" : kind);
  return rank < 0 ? TELLING.length : rank;
}

function sensibleThings({ machine }: Situation, { form, subjects, others }: Understood): number {
  const makesSense = (thing: Place, position: number) =>
    likelyTests(form.key, position)[0]?.(machine.world, thing, others[0] ?? NOWHERE);
  return [...subjects.slice(0, 1), ...others].filter(makesSense).length;
}

function beats(situation: Situation, challenger: Candidate, holder: Candidate): boolean {
  const [merits, toBeat] = [meritsOf(situation, challenger), meritsOf(situation, holder)];
  const at = merits.findIndex((merit, index) => merit !== toBeat[index]);
  if (at >= 0) return merits[at] > toBeat[at];
  const answered = ({ reading }: Candidate) => reading.kind === "understood" && situation.storyAnswers(reading);
  if (answered(challenger) !== answered(holder)) return answered(challenger);
  // PUT PEAR IN HAMPER ON TABLE is about the pear in the hamper, if there is one.
  const reach = ({ fit, reading }: Candidate) =>
    reading.kind === "understood" ? (fit.spans[fit.wording.form.thingSlots[0]]?.to ?? 0) : 0;
  return (
    challenger.fit.wording.form.key !== holder.fit.wording.form.key &&
    reach(challenger) > reach(holder) &&
    reach(holder) > 0
  );
}

/** By part of the form. The last is read first, since what ALL means depends on it. */
function readNouns(situation: Situation, words: readonly Word[], { wording: { form }, spans }: Fit): Noun[] {
  const nouns: Noun[] = [];
  let other = NOWHERE;
  for (const part of form.thingSlots.toReversed()) {
    if (!spans[part]) continue;
    const noun = new NounReader(situation, words, form, part, other).read(spans[part]);
    if (noun.kind === "things") other = noun.things[0];
    nouns[part] = noun;
  }
  if (form.thingSlots.length < 2) return nouns;
  // Which key is meant depends in its turn on the lock.
  const [first, second] = form.thingSlots.map((part): Noun | undefined => nouns[part]);
  const isOpen = second?.kind === "ambiguity" || (second?.kind === "things" && isGuess(second));
  if (isOpen && first?.kind === "things" && !first.several) {
    const [, part] = form.thingSlots;
    nouns[part] = new NounReader(situation, words, form, part, first.things[0]).read(spans[part]);
  }
  return nouns;
}

/** GIVE BRASS KEY is not the giving of a key to the brass, nor is a LLAVE DE ORO taken from the gold. */
function splitsOneName({ vocabulary, sight }: Situation, words: readonly Word[], { wording, spans }: Fit): boolean {
  const { thingSlots } = wording.form;
  if (thingSlots.length < 2) return false;
  const [first, second] = thingSlots.map((part) => spans[part]).sort((a, b) => a.from - b.from);
  if (vocabulary.pronoun(words.slice(first.from, first.to))) return false;
  const link = words.slice(first.to, second?.from);
  const isInNames = ["of", "from", "with"].some((word) => vocabulary.lexicon.spells(word, link));
  const mayBeOne = link.length === 0 || (wording.native === true && isInNames);
  return mayBeOne && vocabulary.names.find(words.slice(first.from, second.to), sight).length > 0;
}

/** Whether the words are just those of one of the library's wordings, as GET UP and PICK UP are. */
function isIdiom({ vocabulary: { lexicon, wordings, spareWordings } }: Situation, words: readonly Word[]): boolean {
  const isSpeltOut = ({ form, steps }: Wording): boolean => {
    let at = 0;
    for (const step of steps) {
      if (typeof step !== "string") continue;
      const length = lexicon.lengthOf(step, words, at);
      if (length === 0) return false;
      at += length;
    }
    return form.library && at === words.length;
  };
  return [wordings, spareWordings].some((index) => index.get(words[0].text)?.some(isSpeltOut));
}

/** Whether the library's thing is named by no noun, as the down jacket is in GET DOWN. */
function onlyDescribes({ vocabulary: { names }, sight }: Situation, words: readonly Word[], fit: Fit): boolean {
  const { thingSlots, library } = fit.wording.form;
  if (!library || thingSlots.length === 0) return false;
  const { from, to } = fit.spans[thingSlots[0]];
  const name = words.slice(from, to);
  const named = names.find(name, sight);
  return named.length > 0 && !named.some((thing) => names.hasNoun(name, thing));
}

/** UNLOCK SAFE is about the story's safe, though that is elsewhere: the word only describes the key, which has no lock. */
function misnaming(
  situation: Situation,
  words: readonly Word[],
  { wording: { form }, spans }: Fit,
  nouns: Noun[],
): Failure | undefined {
  const {
    vocabulary: { names },
    machine,
    actor,
  } = situation;
  const things = form.thingSlots.map((part) => {
    const noun = nouns[part];
    return noun?.kind === "things" && !noun.several ? noun.things[0] : NOWHERE;
  });
  for (const [position, part] of form.thingSlots.entries()) {
    const [thing, other = NOWHERE] = [things[position], things[position === 0 ? 1 : 0]];
    if (thing === NOWHERE || form.places[part].named.has(thing)) continue;
    const { from, to } = spans[part];
    const name = words.slice(from, to);
    if (names.hasNoun(name, thing) || names.match(name, thing) === NO_MATCH) continue;
    // A verb that the library gives no meaning suits only what the story's rules are about.
    const isGeneral = (form.library && !hasStockReply(form)) || form.places[part].any;
    const suits = likelyTests(form.key, position)[0]?.(machine.world, thing, other, actor) ?? isGeneral;
    if (!suits && names.thingsCalled(name).length > 0) {
      return failure(unseenKey(form), { noun: { from, to, form: form.key } });
    }
  }
  return undefined;
}

const isGuess = ({ guessed }: Things) => guessed.length > 0;

function readWhole(situation: Situation, words: readonly Word[], fit: Fit): Reading | null {
  const { form } = fit.wording;
  if (form.parts.includes(ROOM)) return readPlace(situation, form.parts[0], words, fit.spans[form.parts.indexOf(ROOM)]);
  if (splitsOneName(situation, words, fit)) return null;
  const nouns = readNouns(situation, words, fit);
  const problem = nouns.find((noun) => noun?.kind === "failure") ?? nouns.find((noun) => noun?.kind === "ambiguity");
  if (problem?.kind === "failure") return problem;

  const free: FreeWords[] = [];
  for (const [part, kind] of form.parts.entries()) {
    if (kind !== WORDS) continue;
    const read = readFreeWords(situation, form, words.slice(fit.spans[part].from, fit.spans[part].to));
    if (read === null) return null;
    free[part] = read;
  }
  if (problem) return problem;

  const named = form.thingSlots.map((part) => nouns[part] as Things);
  const [first] = named;
  const subjects = first?.things ?? [];
  const others = named.slice(1).map((noun) => noun.things[0]);
  const commands = (first ? subjects : [NOWHERE]).map((subject) =>
    assemble(situation, words, fit, [subject, ...others], free, first?.several),
  );
  const misnamed = misnaming(situation, words, fit, nouns);
  if (misnamed && situation.rulesFor(form, commands[0]).length === 0) return misnamed;
  const { world } = situation.machine;
  const isUnseen = (thing: Place) => !world.sees(thing);
  const namesUnseen = subjects.some(isUnseen) || others.some(isUnseen);
  if ((form.closed || namesUnseen) && commands.some((command) => situation.rulesFor(form, command).length === 0)) {
    return failure(form.parts[0] === "examine" ? "parse.unseen_look" : "parse.unseen");
  }
  return {
    kind: "understood",
    form,
    commands,
    subjects,
    others,
    several: first?.several ?? false,
    guessed: named.some(isGuess) ? named.flatMap((noun) => noun.guessed) : [],
    loose: free.some((read) => !read.expected),
  };
}

function assemble(
  { vocabulary }: Situation,
  typedWords: readonly Word[],
  { wording: { form }, spans }: Fit,
  things: Place[],
  free: FreeWords[],
  several = false,
): Command {
  const words: string[] = [];
  const typed: string[] = [];
  form.parts.forEach((kind, part) => {
    if (kind === WORDS) {
      words.push(...free[part].words);
      typed.push(...free[part].typed);
    } else if (kind === THING) {
      const position = form.thingSlots.indexOf(part);
      const thing = vocabulary.thing(things[position]);
      const { from, to } = spans[part];
      const bare = typedWords.slice(vocabulary.lexicon.afterArticles(typedWords, from, to), to);
      words.push(thing.word);
      typed.push(several && position === 0 ? thing.name : asTyped(bare));
    } else if (kind === DIRECTION) {
      words.push(spans[part].direction as string);
      typed.push(asTyped(typedWords.slice(spans[part].from, spans[part].to)));
    } else {
      words.push(kind);
      typed.push(typedWords.find((word) => word.text === kind)?.typed ?? kind);
    }
  });
  return { words, typed, understood: true };
}

/** A pack's wording up to one of its steps, with what the player has filled in. */
function begun({ vocabulary }: Situation, words: readonly Word[], fit: Fit, nouns: Noun[], end: number): string {
  const pieces = fit.wording.steps.slice(0, end).map((step) => {
    if (typeof step === "string") return vocabulary.lexicon.shown(step);
    const [noun, { from, to }] = [nouns[step], fit.spans[step]];
    return noun?.kind === "things" && !noun.several ? noun.things[0] : asTyped(words.slice(from, to));
  });
  return spoken(vocabulary, pieces, (_, name) => name);
}

/** What is wrong, given a wording that fits only so far. */
function readPart(situation: Situation, words: readonly Word[], fit: Fit): Failure | null {
  const { wording, step, at } = fit;
  const { steps, form } = wording;
  const nouns = readNouns(situation, words, fit);
  const problem = nouns.find((noun) => noun?.kind === "failure") ?? misnaming(situation, words, fit, nouns);
  if (problem) return problem;
  if (step === steps.length) {
    return failure("parse.extra", { about: { given: { command: asTyped(words.slice(0, at)) } }, mistake: at });
  }
  if (at < words.length) return failure("parse.direction", { mistake: at });

  const slotAt = steps.findIndex((each, index) => index >= step && typeof each === "number");
  if (slotAt < 0) return null;
  const missing = steps[slotAt] as number;
  // In GIVE GUARD, with the gift still to come, the question would not follow from the canonical order.
  if (fit.spans.some((span, part) => span && part > missing)) return null;
  const { lexicon } = situation.vocabulary;
  const said: string[] = [];
  for (const [part, kind] of form.parts.slice(0, missing).entries()) {
    const noun = nouns[part];
    const span = fit.spans[part];
    if (noun?.kind === "things" && !noun.several) said.push(situation.vocabulary.thing(noun.things[0]).the);
    else if (span) said.push(asTyped(words.slice(span.from, span.to)));
    else if (steps.includes(part)) return null;
    else said.push(lexicon.shown(kind));
  }
  const kind = form.parts[missing];
  const isNative = wording.native && !lexicon.synonyms.has(form.parts[0]);
  const command = isNative ? begun(situation, words, fit, nouns, slotAt) : said.join(" ");
  const isJourney = kind === ROOM && form.parts[0] === "go";
  return failure(kind === DIRECTION ? "parse.missing_direction" : isJourney ? "parse.missing_room" : "parse.missing", {
    about: { given: { command } },
    lead: (steps.slice(step, slotAt) as string[]).flatMap((word) => splitLine(lexicon.shown(word))),
  });
}
