import { HERE, type Slot } from "../../story/form.ts";
import { type Bdd, NEVER } from "../diagrams/bdd.ts";
import type { State } from "../diagrams/layout.ts";
import { nearest } from "../diagrams/nearest.ts";
import { LOAD } from "../model/draft.ts";
import type { Step } from "../model/model.ts";
import type { Fates } from "./fates.ts";
import type { Route } from "./space.ts";

/** The fewest variables in which a dead state differs from one that can win, with their values in the dead one. */
export type Loss = State;

/** One move that can get the player stuck. */
export interface Cause {
  /** Its last hop is the point of no return. Without hops, the game is lost from the start. */
  route: Route;
  /** Each thing that can be lost by it. The first is the one lost on the route. */
  losses: Loss[];
}

interface Case {
  example: Uint8Array;
  loss: Loss;
  /** All the states that lack the same. */
  alike: Bdd;
}

/** Blame the player's place only when nothing else would mend the state, and on a tie what the move itself changed. */
function blameCost(slot: Slot, changed: readonly Slot[]): number {
  if (slot === HERE) return 1000;
  if (slot === LOAD) return 0;
  return changed.includes(slot) ? 15 / 16 : 1;
}

/** Every move from a state that can win to one that can't. */
export function* causesOf(fates: Fates): Generator<Cause> {
  const { space, live, dead } = fates;
  const { bdd, layout, model } = space;
  if (live === NEVER || dead === NEVER) return;

  const atStart = casesIn(fates, bdd.and(space.start, dead), []);
  if (atStart.length > 0)
    yield { route: { start: atStart[0].example, hops: [] }, losses: atStart.map(({ loss }) => loss) };

  // What the mere passing of time can lose is one cause, whatever the player was doing meanwhile.
  const isIdle = ({ event }: Step): boolean => event.move === model.idle;
  const lostByIdling: Case[] = [];
  const reported = new Set<string>();
  for (const step of model.steps.toSorted((a, b) => +isIdle(b) - +isIdle(a))) {
    const { event, relation, written } = step;
    const explained = lostByIdling.filter(({ loss }) => !event.ownWrites.some((slot) => loss.has(slot)));
    const unexplained = bdd.minus(dead, bdd.any(explained.map(({ alike }) => alike)));
    const isChanged = (slot: Slot): boolean => event.written.includes(slot) || event.placed.has(slot);

    const fresh: Case[] = [];
    for (const found of casesIn(fates, bdd.and(bdd.image(live, relation, written), unexplained), event.ownWrites)) {
      const slots = [...found.loss.keys()];
      const key = `${slots.some(isChanged) ? "" : event.room} ${event.move?.command.words} ${slots}`;
      if (isIdle(step) && slots.some(isChanged)) lostByIdling.push(found);
      if (!reported.has(key)) fresh.push(found);
      reported.add(key);
    }
    // Different parts of the story can spoil things in one turn, so what the turn itself changes is told apart.
    const [changed, leftBehind] = [true, false].map((wanted) =>
      fresh.filter(({ loss }) => [...loss.keys()].some(isChanged) === wanted),
    );
    for (const cases of [...changed.map((one) => [one]), leftBehind].filter((some) => some.length > 0)) {
      const route = space.routeThrough(step, live, layout.having(layout.decode(cases[0].example))) as Route;
      yield { route, losses: cases.map(({ loss }) => loss) };
    }
  }
}

/** Divides dead states by what they lack, each time taking one that is as nearly winnable as can be. */
function casesIn({ space, live }: Fates, states: Bdd, changed: readonly Slot[]): Case[] {
  const { bdd, layout, model } = space;
  const costOf = (slot: Slot): number => blameCost(slot, changed);
  const cases: Case[] = [];
  for (let stuck = states; stuck !== NEVER; stuck = bdd.minus(stuck, cases[cases.length - 1].alike)) {
    const example = nearest(layout, stuck, nearest(layout, live, nearest(layout, stuck, space.home), costOf), costOf);
    const mended = layout.decode(nearest(layout, live, example, costOf));
    const loss = new Map(
      [...layout.decode(example)].filter(([slot, value]) => slot !== LOAD && value !== mended.get(slot)),
    );
    // A counter is wrong in the same way at any other count.
    const isWrong = ([slot, value]: [Slot, number]): Bdd =>
      model.story.variables[slot].kind === "number"
        ? bdd.not(layout.is(slot, mended.get(slot) as number))
        : layout.is(slot, value);
    cases.push({ example, loss, alike: bdd.all([...loss].map(isWrong)) });
  }
  return cases.sort((a, b) => a.loss.size - b.loss.size);
}
