import { secretText } from "../../engine/machine/typed.ts";
import { placesOfKind } from "../../story/entities.ts";
import type { Command } from "../../story/form.ts";
import type { Budget } from "../budget.ts";
import { libraryMoves, storyMoves } from "../moves.ts";
import type { Pilot, State } from "./pilot.ts";
import { relaxationOf } from "./relaxation.ts";
import { commandsOf, type Trail } from "./trail.ts";

/** With more things than this, the library's commands on pairs of them are too many to try. */
const MAX_THINGS = 40;

interface Visit {
  state: State;
  trail: Trail;
}

/** Breadth-first search over every command, with the real draws. "none" proves that nothing wins under them. */
export function tryEveryMove(
  pilot: Pilot,
  start: State,
  patience: number,
  budget: Budget,
): Command[] | "none" | "unfinished" {
  const { story, world, chance } = pilot;
  if (placesOfKind(story, "thing").length > MAX_THINGS) return "unfinished";
  const secrets = story.secrets.map((secret) => [secretText(secret, start.values)]);
  const moves = [...storyMoves(story, secrets), ...libraryMoves(story)];
  const keyNow = (): string => `${chance.draws} ${world.values.join()}`;
  pilot.load(start);
  const met = new Set([keyNow()]);
  const queue: Visit[] = [{ state: start, trail: null }];
  for (const from of queue) {
    if (met.size > patience) return "unfinished";
    budget.check();
    pilot.load(from.state);
    const goBack = pilot.checkpoint();
    for (const { command, mustSee, room } of moves) {
      if ((room !== null && room !== world.here) || !mustSee.every((thing) => world.sees(thing))) continue;
      if (!pilot.perform(command)) continue;
      if (pilot.status === "won") return [...commandsOf(from.trail), command];
      const hasChanged = world.moment > 0 || chance.draws !== from.state.draws;
      if (
        hasChanged &&
        pilot.status === "playing" &&
        met.size < met.add(keyNow()).size &&
        relaxationOf(story).canWin(world)
      ) {
        queue.push({ state: pilot.save(), trail: { command, earlier: from.trail } });
      }
      goBack();
    }
  }
  return "none";
}
