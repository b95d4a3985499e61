import { thingAt } from "../../story/entities.ts";
import type { Place, Token } from "../../story/form.ts";
import type { Budget } from "../budget.ts";
import type { Relevance } from "./relevance.ts";
import { type Source, takesWords } from "./sources.ts";
import { earlierTwinsOf } from "./twins.ts";

/** A pattern's words, with its things filled in. Null stands for a `$w*`. */
export type Filling = readonly (string | null)[];

/** The rooms that are in both. Null is every room. */
export function shared(some: readonly Place[] | null, others: readonly Place[] | null): readonly Place[] | null {
  return some && others ? some.filter((room) => others.includes(room)) : (some ?? others);
}

/** Fills a pattern's things in one at a time, and gives up on a start with which its rule can make no difference. */
export function fillingsOf(source: Source, relevance: Relevance, budget: Budget, byPlayer = true): Iterable<Filling> {
  const { story, outlook } = relevance;
  const { tokens, rule, owner } = source;
  const open = tokens.filter((token) => token.match === "anyThing");
  const fixed = tokens.filter((token) => token.match === "thing");
  const isOwnedByThing = owner !== null && story.entities[owner].kind === "thing";
  const mayBeOverheard = relevance.mayBeOverheard(source);
  const twins = earlierTwinsOf(outlook);
  const captures: (Place | undefined)[] = [];

  const isPromising = (named: Place[], left: number): boolean => {
    if (relevance.keepsIdle || mayBeOverheard || tokens.length === 1 || relevance.isWatched(named, left)) return true;
    if (isOwnedByThing && left === 0 && open.length > 0 && !takesWords(source) && !named.includes(owner)) return false;
    const fits = open.every(({ among, capture }) => among?.includes(captures[capture] ?? among[0]) ?? true);
    return fits && relevance.mayMatter(rule, captures, byPlayer);
  };
  const wordOf = (token: Token): string | null => {
    if (token.match === "word" || token.match === "anyWords") return "word" in token ? token.word : null;
    return thingAt(story, token.match === "thing" ? token.thing : (captures[token.capture] as Place)).word;
  };
  const inSight = fixed.filter(({ anywhere }) => !anywhere).map(({ thing }) => thing);

  function* fill(chosen: Place[], rooms: readonly Place[] | null): Generator<Filling> {
    const token = open[chosen.length];
    if (token === undefined) {
      yield tokens.map(wordOf);
      return;
    }
    budget.check();
    const named = [...fixed.map(({ thing }) => thing), ...chosen, 0];
    for (const thing of outlook.things) {
      const twin = twins.get(thing);
      if (twin !== undefined && !chosen.includes(twin)) continue;
      captures[token.capture] = thing;
      named[named.length - 1] = thing;
      if (!isPromising(named, open.length - chosen.length - 1)) continue;
      const together = shared(rooms, outlook.roomsOf(thing));
      if (together?.length !== 0) yield* fill([...chosen, thing], together);
    }
    captures[token.capture] = undefined;
  }

  return fill([], inSight.map((thing) => outlook.roomsOf(thing)).reduce(shared, null));
}
