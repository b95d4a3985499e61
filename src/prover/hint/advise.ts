/** The thinking behind HINT. What goes in and comes out is plain data, so that a worker can do it. */

import { firstThat } from "../../core/collections.ts";
import type { Snapshot } from "../../engine/snapshot.ts";
import { StoryGame } from "../../engine/story-game.ts";
import type { Story } from "../../story/form.ts";
import { attempt, Budget } from "../budget.ts";
import { stateOf } from "../planner/lines.ts";
import { type KnownWin, type Route, routeOf } from "../planner/route.ts";
import { forSeededPlay, type Leads, taskOf, wayToWin } from "../planner/way-to-win.ts";
import { relaxationOf } from "../relaxation/relaxation.ts";
import { type NextStep, nextStep } from "./next-step.ts";
import { byOwnHands } from "./own-hands.ts";

export interface Question {
  now: Snapshot;
  /** The game as it was from 1 to `depth` undos ago. It is consulted only once the game is lost. */
  past?: { depth: number; at: (undos: number) => Snapshot };
  /** From the last advice. Keeping to one route is what makes hints lead on rather than back and forth. */
  route?: Route;
  knownWins?: Iterable<KnownWin>;
  seconds: number;
}

export type Advice =
  | { is: "step"; step: NextStep; route: Route }
  /** Proved. `undos` lead back to where a win was found; null if none was. */
  | { is: "stuck"; undos: number | null }
  | { is: "won" | "unknown" };

export function advise(story: Story, { now, past, route, knownWins, seconds }: Question): Advice {
  const game = new StoryGame(story);
  game.restore(now);
  if (game.machine.status === "won") return { is: "won" };
  const prospect = wayToWin(game, new Budget(seconds), { route, knownWins });
  if (prospect.is === "undecided") return { is: "unknown" };
  if (!("moves" in prospect)) {
    const undos = past && attempt(() => undosNeeded(game, past, new Budget(seconds), { route, knownWins }));
    return { is: "stuck", undos: typeof undos === "number" ? undos : null };
  }
  const way = byOwnHands(game, prospect, new Budget(seconds / 4));
  const legs = routeOf(way.task, stateOf(way.task, game), way.moves);
  return { is: "step", step: nextStep(game, way, legs), route: legs };
}

/** Every moment before one that can be won can be won too, so the search can go by halves. */
function undosNeeded(
  game: StoryGame,
  past: NonNullable<Question["past"]>,
  budget: Budget,
  leads: Leads,
): number | null {
  const holdsAt = (test: () => boolean) => (undos: number) => {
    game.restore(past.at(undos));
    return test();
  };
  const mayWin = holdsAt(() => {
    const task = forSeededPlay(taskOf(game, budget));
    return relaxationOf(task).reach(stateOf(task, game)).canWin;
  });
  const canWin = holdsAt(() => "moves" in wayToWin(game, budget.share(0.3), leads));
  const hopeful = earliest(mayWin, 1, past.depth);
  return hopeful === null ? null : earliest(canWin, hopeful, past.depth);
}

/** The least number in a range to pass a test that all later ones pass too. It is expected near the start. */
function earliest(passes: (count: number) => boolean, least: number, most: number): number | null {
  let [failed, passed] = [least - 1, least];
  if (least > most) return null;
  for (let stride = 1; !passes(passed); stride *= 2) {
    if (passed === most) return null;
    [failed, passed] = [passed, Math.min(most, passed + stride)];
  }
  return firstThat(passes, failed, passed);
}
