/** Turns FILL, EMPTY and the like into the library's actions, or says why that can't be done. */

import { NOWHERE, type Place } from "../../story/form.ts";
import { spellWording } from "../../story/language/pack.ts";
import { EVERYDAY, type Everyday } from "../../story/library/everyday.ts";
import type { Form } from "./forms.ts";
import { failure, type Reading, type Situation, type Understood } from "./reading.ts";
import { allTest } from "./sense.ts";

type Paraphrase = (situation: Situation, x: Place, y: Place, form: Form) => Reading;

const fill: Paraphrase = (situation, x, y) => {
  const traitsOf = (thing: Place) => situation.vocabulary.thing(thing).traits;
  const putting = y === NOWHERE ? undefined : situation.action("put $x in $x", [y], [x]);
  const isPossible = putting && (situation.storyAnswers(putting) || (traitsOf(x).container && !traitsOf(y).fixed));
  return isPossible ? putting : failure("cant.fill", { about: { x } });
};

/** What is carried is tipped out, and what is not is taken from. */
const empty: Paraphrase = (situation, x, y, { parts }) => {
  const { world } = situation.machine;
  const about = { x };
  const where = parts.includes("onto") ? "on" : "in";
  if (situation.vocabulary.thing(x).traits.vessel)
    return y === NOWHERE ? situation.action("pour $x", [x]) : situation.action(`pour $x ${where} $x`, [x], [y]);
  const own = situation.vocabulary.forms.has("empty $x") ? situation.action("empty $x", [x]) : undefined;
  if (own && situation.storyAnswers(own)) return own;
  if (!situation.vocabulary.thing(x).traits.container) return failure("cant.empty", { about });
  if (world.isClosed(x)) return failure("cant.search_closed", { about });
  if (world.contents(x).length === 0) return failure("contents.none", { about });
  const loose = world.contents(x).filter((thing) => allTest("take $x from $x")?.(world, thing, x));
  if (loose.length === 0) return failure("cant.empty", { about });
  const [key, others] = y !== NOWHERE ? [`put $x ${where} $x`, [y]] : world.has(x) ? ["drop $x", []] : ["take $x", []];
  return { ...situation.action(key, loose, others), several: true };
};

const give: Paraphrase = (situation, x, y) => situation.action("give $x to $x", [y], [x]);

/** A thing is only ever in or on another. */
const put: Paraphrase = (_, x, y) => failure("cant.put_near", { about: { x, y } });

const BY_VERB: Record<string, Paraphrase> = { fill, empty, feed: give, pay: give, put };

/** The form that a paraphrase mostly comes to, whose rules know which of several alike things it makes sense for. */
export function meaningOf({ vocabulary }: Situation, form: Form): Form {
  const key = form.key === "empty $x" ? "pour $x" : EVERYDAY.find(({ command }) => command === form.key)?.action;
  return (form.rules.size === 0 && key && vocabulary.forms.get(key)) || form;
}

/** For a reading by one of the grammar's PARAPHRASES. Several things will do if it is the same action for them all. */
export function paraphrase(situation: Situation, { form, subjects, others, guessed }: Understood): Reading {
  const entry = EVERYDAY.find(({ command }) => command === form.key);
  const readingFor = (some: readonly Place[]): Reading =>
    entry ? everyday(situation, entry, some) : BY_VERB[form.parts[0]](situation, some[0], others[0] ?? NOWHERE, form);
  if (subjects.length <= 1) {
    const reading = readingFor(subjects);
    return reading.kind === "understood" ? { ...reading, guessed } : reading;
  }
  const deeds = subjects.map((x) => readingFor([x])).filter((reading) => reading.kind === "understood");
  const isAlike = (deed: Understood, at: number): boolean =>
    deed.form === deeds[0].form && `${deed.subjects}` === `${subjects[at]}`;
  if (deeds.length < subjects.length || !deeds.every(isAlike)) return failure("parse.several");
  return { ...deeds[0], commands: deeds.flatMap(({ commands }) => commands), subjects, several: true };
}

function everyday(
  situation: Situation,
  { command, wordings, action: key, reply }: Everyday,
  [x]: readonly Place[],
): Reading {
  const keys =
    x === undefined
      ? []
      : [command, ...wordings.flatMap(spellWording).map((parts) => parts.join(" ")), key ?? []].flat();
  const heard = keys
    .filter((each) => situation.vocabulary.forms.has(each))
    .map((each) => situation.action(each, [x]))
    .find(({ form, commands }) => (form.library && form.key === command) || situation.storyHears(commands[0]));
  return heard ?? failure(reply, { about: { x }, sought: x });
}
