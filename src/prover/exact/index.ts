import type { Machine } from "../../engine/machine/machine.ts";
import type { Command, Story } from "../../story/form.ts";
import type { Budget } from "../budget.ts";
import { losingTimers, withClocksFrozen } from "../clocks.ts";
import { Model } from "../model/model.ts";
import type { Question } from "../model/outcome.ts";
import { Pilot } from "../search/pilot.ts";
import { type Performance, perform, withSecretsOf } from "./perform.ts";
import { type Route, Space } from "./space.ts";

export type Decision =
  | { winnable: false }
  /** `play` gives the commands if they win on that machine with its real draws. It leaves the machine as it was. */
  | { winnable: true; play(machine: Machine): Command[] | null };

/** Whether a win can be reached from these values in time, with the best of luck. */
export function decide(
  story: Story,
  values: Int32Array,
  budget: Budget,
  question: Pick<Question, "fair"> = {},
): Decision {
  const best = bestWin(story, [values.slice()], question, budget, (space) => space.routeTo("win"));
  if (best === "none") return { winnable: false };
  const play = (machine: Machine): Command[] | null => {
    const pilot = Pilot.copying(machine, !question.fair);
    const commands = best ? withSecretsOf(machine.world.values, best) : [];
    return commands.every((command) => pilot.perform(command)) && pilot.status === "won" ? commands : null;
  };
  return { winnable: true, play };
}

/**
 * The win that `choose` picks, as played on the real engine; null if the engine does not follow it. Losing
 * timers are counted only when the route found without them does not fit, since counting is slow.
 */
export function bestWin(
  story: Story,
  starts: readonly Int32Array[],
  question: Question,
  budget: Budget,
  choose: (space: Space) => Route | null,
): Performance | "none" | null {
  for (const version of losingTimers(story).length > 0 ? [withClocksFrozen(story), story] : [story]) {
    const model = Model.of(version, starts, question, budget);
    const route = choose(new Space(model));
    if (!route) return "none";
    const performance = perform(model, route, story);
    if (performance) return performance;
  }
  return null;
}
