/** A task is for one draw of the secrets. Most draws play alike, and this finds one of each kind that does not. */

import { Chance } from "../../core/chance.ts";
import { Machine } from "../../engine/machine/machine.ts";
import { perStory } from "../../story/entities.ts";
import type { Slot, Story } from "../../story/form.ts";
import { partsOf, passesWordsOn, storyEffects } from "../../story/walk.ts";
import type { Budget } from "../budget.ts";
import type { Doubt } from "../task/task.ts";
import { type Probes, probesOf, wordTestsOf } from "./probes.ts";
import { type Source, sourcesOf, takesWords, verbOf } from "./sources.ts";

export interface Draw {
  /** The story's first values, with the secrets drawn. */
  drawn: Int32Array;
  /** A game with this seed draws just these secrets. Null if none was found, and they are made up. */
  seed: number | null;
}

/** Drawn secrets of one length that rules on the same command test, and what else those rules compare words with. */
interface Rivals {
  secrets: number[];
  slots: Slot[];
  digits: number;
  numerals: number[];
  cuts: number[];
}

const MAX_CLASSES = 12;
const MAX_SEEDS = 200_000;

const testsASecret = ({ rule }: Source): boolean =>
  wordTestsOf(rule).some((test) => [...partsOf(test)].some(({ op }) => op === "typedIsSecret"));

/** False if the patterns name different things before their typed words, as those for two locks do. */
function mayOverlap(one: Source, other: Source): boolean {
  for (const [at, token] of one.tokens.entries()) {
    const rival = other.tokens[at];
    if (token.match === "anyWords" || !rival || rival.match === "anyWords") return true;
    if (token.match === "thing" && rival.match === "thing" && token.thing !== rival.thing) return false;
  }
  return true;
}

/** The numerals that mean more than a wrong code with one of these verbs: those that a `run` gives, or that name a thing. */
function numeralsInUse(story: Story, verbs: readonly string[]): string[] {
  const given = [...storyEffects(story)].flatMap((effect) =>
    effect.do === "run" && verbs.some((verb) => verb === effect.parts[0]) ? effect.parts : [],
  );
  const mayName = sourcesOf(story).some(
    (source) =>
      verbs.includes(verbOf(source)) && source.tokens.some(({ match }) => match === "anyThing" || match === "thing"),
  );
  const names = story.entities.flatMap((thing) =>
    mayName && thing.kind === "thing" ? [thing.word, thing.name, ...thing.aliases] : [],
  );
  return [...given, ...names].flatMap((words) => (typeof words === "string" && words.match(/[0-9]+/g)) || []);
}

const rivalsOf = perStory((story): Rivals[] => {
  const sources = sourcesOf(story).filter((source) => !source.isLibrary && takesWords(source));
  const hearing = (verbs: string[], mayHear?: (other: Source) => boolean): Probes => {
    const probes = probesOf(story, verbs, mayHear);
    return { ...probes, numerals: [...probes.numerals, ...numeralsInUse(story, verbs)] };
  };
  const hearings = sources.some(({ rule }) => passesWordsOn(rule))
    ? [hearing(sources.map(verbOf))]
    : sources.filter(testsASecret).map((source) => hearing([verbOf(source)], (other) => mayOverlap(source, other)));
  let groups: Rivals[] = [];
  for (const probes of hearings) {
    const tested = probes.secrets.map((index) => ({
      index,
      ...(story.secrets[index].value as { digits: number; slot: Slot }),
    }));
    for (const digits of new Set(tested.map((secret) => secret.digits))) {
      const alike = tested.filter((secret) => secret.digits === digits);
      const linked = groups.filter(({ secrets }) => alike.some(({ index }) => secrets.includes(index)));
      const pooled = (own: number[], key: Exclude<keyof Rivals, "digits">): number[] =>
        [...new Set([...own, ...linked.flatMap((group) => group[key])])].sort((a, b) => a - b);
      const joined: Rivals = {
        digits,
        secrets: pooled(
          alike.map(({ index }) => index),
          "secrets",
        ),
        slots: pooled(
          alike.map(({ slot }) => slot),
          "slots",
        ),
        numerals: pooled(probes.numerals.filter(({ length }) => length === digits).map(Number), "numerals"),
        cuts: pooled(
          probes.cuts.filter((cut) => cut < 10 ** digits),
          "cuts",
        ),
      };
      groups = [...groups.filter((group) => !linked.includes(group)), joined];
    }
  }
  return groups;
});

/** Draws of one class play alike. It has `=` in it if a secret happens to be a word that means something else too. */
export function classOf(story: Story, drawn: ArrayLike<number>): string {
  return rivalsOf(story)
    .map((rivals) =>
      classAmong(
        rivals,
        rivals.slots.map((slot) => drawn[slot]),
      ),
    )
    .join(";");
}

function classAmong({ numerals, cuts }: Rivals, values: readonly number[]): string {
  const kinds = values.map((value, at) => {
    if (numerals.includes(value)) return `=${value}`;
    return values.indexOf(value) < at ? `=#${values.indexOf(value)}` : cuts.filter((cut) => cut <= value).length;
  });
  return kinds.join();
}

/** A made-up draw of each class, or of some more than MAX_CLASSES of them. */
const madeUp = perStory((story): Int32Array[] => {
  let draws: Int32Array[] = [Int32Array.from(story.variables, ({ start }) => start)];
  for (const rivals of rivalsOf(story)) {
    const { slots, numerals, cuts, digits } = rivals;
    const spare = (cut: number): number[] =>
      Array.from({ length: slots.length + numerals.length }, (_, at) => cut + at);
    const options = [...[0, ...cuts].flatMap(spare), ...numerals].filter((value) => value < 10 ** digits);
    let choices: number[][] = [[]];
    for (const _ of slots) {
      const longer = choices.flatMap((values) => options.map((value) => [...values, value]));
      choices = [...new Map(longer.map((each) => [classAmong(rivals, each), each])).values()].slice(0, MAX_CLASSES + 1);
    }
    const withValues = (draw: Int32Array, values: number[]): Int32Array =>
      draw.map((value, slot) => values[slots.indexOf(slot)] ?? value);
    draws = draws.flatMap((draw) => choices.map((values) => withValues(draw, values))).slice(0, MAX_CLASSES + 1);
  }
  return draws;
});

/** One draw for each class. The first is the one of the first seed that brings no coincidence, if there is one. */
export function drawsThatDiffer(story: Story, budget: Budget): Draw[] {
  const missing = new Map(madeUp(story).map((drawn) => [classOf(story, drawn), drawn]));
  const found = new Map<string, Draw>();
  const machine = new Machine(story, new Chance(1));
  const drawn = Int32Array.from(story.variables, ({ start }) => start);
  const search = budget.share(0.05);
  for (let seed = 1; seed <= MAX_SEEDS && missing.size > 0; seed++) {
    if (seed % 4096 === 0 && search.secondsLeft === 0) break;
    machine.chooser = new Chance(seed);
    for (const { value } of story.secrets) if ("slot" in value) drawn[value.slot] = machine.drawDigits(value.digits);
    const name = classOf(story, drawn);
    if (!found.has(name)) found.set(name, { drawn: drawn.slice(), seed });
    missing.delete(name);
  }
  for (const [name, values] of missing) found.set(name, { drawn: values, seed: null });
  const ordinaryFirst = [...found].sort(([a], [b]) => +a.includes("=") - +b.includes("="));
  return ordinaryFirst.slice(0, MAX_CLASSES).map(([, draw]) => draw);
}

export function doubtsOfDraws(story: Story): Doubt[] {
  if (madeUp(story).length <= MAX_CLASSES) return [];
  const [tangled] = rivalsOf(story).toSorted((a, b) => b.secrets.length - a.secrets.length);
  const message = `The rules tell more than ${MAX_CLASSES} kinds of draw of the secrets apart, and only ${MAX_CLASSES} were tried.`;
  return [{ at: story.secrets[tangled.secrets[0]].at, message }];
}
