/** Ways to win that are kept as plain data, and taken up again from other states. */

import { Chance } from "../../core/chance.ts";
import { append } from "../../core/collections.ts";
import { writeDeed } from "../../engine/deeds.ts";
import { secretText } from "../../engine/machine/typed.ts";
import { StoryGame } from "../../engine/story-game.ts";
import { HERE, type Place } from "../../story/form.ts";
import { attempt, OverBudget } from "../budget.ts";
import { Rigged } from "../task/luck.ts";
import { runnerOf } from "../task/runner.ts";
import { perTask } from "../task/steps.ts";
import type { Move, Operator, State, Task } from "../task/task.ts";
import { isAlike, stateOf } from "./lines.ts";
import { shortened } from "./shorten.ts";
import { type Moment, movesTo, type PlanOptions, Simulator } from "./simulator.ts";
import { walks } from "./walking.ts";

/** Operators by their lines, each with the room that it is used in. */
export type Route = { line: string; room: Place }[];

/** Lines that win under a seed, one turn each, such as those of a transcript test. */
export interface KnownWin {
  seed: number;
  lines: string[];
}

export function routeOf(task: Task, start: State, moves: readonly Move[]): Route {
  const state = start.slice();
  return moves.map(({ operator, draws }) => {
    const room = state[HERE];
    runnerOf(task).run(operator.steps, state, new Rigged(draws));
    return { line: operator.line, room };
  });
}

/**
 * Plays the lines in a real game, with the task's secrets in place of their own, and finds for each an operator that
 * does the same. A line that has none is left out.
 */
export function routeOfWin(task: Task, { seed, lines }: KnownWin): Route {
  const [runner, game] = [runnerOf(task), new StoryGame(task.story)];
  game.start(seed);
  const values = game.machine.world.values.slice();
  const swaps = new Map(
    task.story.secrets.map((secret) => [secretText(secret, values), secretText(secret, task.start)]),
  );
  for (const { value } of task.story.secrets) if ("slot" in value) values[value.slot] = task.start[value.slot];
  game.machine.load(values, game.machine.status, game.machine.turns);
  return lines.flatMap((written) => {
    const [before, { draws }] = [stateOf(task, game), game.chance];
    const line = written.replace(/\d+/g, (digits) => swaps.get(digits) ?? digits);
    game.command(line);
    const doesTheSame = ({ steps }: Operator): boolean => {
      const state = before.slice();
      return runner.run(steps, state, new Chance(seed, draws)) === game.machine.status && isAlike(task, state, game);
    };
    const alike = runner.operatorsAt(before).filter(doesTheSame);
    const operator =
      alike.find((each) => [each.line, writeDeed(each.command)].includes(line)) ??
      alike.toSorted((a, b) => a.sight.length - b.sight.length)[0];
    return operator ? [{ line: operator.line, room: before[HERE] }] : [];
  });
}

/** The shortest end of the route that wins as it stands, shortened. For a player who follows it, that shrinks. */
export function resumed(task: Task, start: State, route: Route, options: PlanOptions): Move[] | undefined {
  return winningBy(task, start, options, function* (simulator, first) {
    for (let from = route.length - 1; from >= 0; from--) {
      let moment: Moment | undefined = first;
      for (let at = from; moment && !moment.isGoal && at < route.length; at++)
        moment = taken(simulator, moment, route[at]);
      if (moment) yield moment;
    }
  });
}

/** Does whatever of the route can still be done, and finds its own way between the rooms. */
export function followed(task: Task, start: State, route: Route, options: PlanOptions): Move[] | undefined {
  const deeds = route.filter(({ room }, at) => (route[at + 1]?.room ?? room) === room);
  return winningBy(task, start, options, function* (simulator, first) {
    for (const legs of [route, deeds]) {
      let moment = first;
      for (const leg of legs) {
        for (const arrival of walks(simulator, moment)) {
          if (arrival.state[HERE] !== leg.room) continue;
          moment = arrival.isGoal ? arrival : (taken(simulator, arrival, leg) ?? moment);
          break;
        }
        yield moment;
      }
    }
  });
}

function winningBy(
  task: Task,
  start: State,
  options: PlanOptions,
  tries: (simulator: Simulator, first: Moment) => Iterable<Moment>,
): Move[] | undefined {
  const simulator = new Simulator(task, "win", options);
  const first = simulator.begin(start.slice());
  const end = attempt(() => {
    for (const moment of tries(simulator, first)) if (moment.isGoal) return moment;
    return undefined;
  });
  if (!end || end instanceof OverBudget) return undefined;
  return options.isRough ? movesTo(end) : shortened(simulator, first, movesTo(end));
}

function taken(simulator: Simulator, from: Moment, { line, room }: Route[number]): Moment | undefined {
  if (from.state[HERE] !== room) return undefined;
  const operator = byLine(simulator.task)
    .get(line)
    ?.find((each) => simulator.runner.applies(each, from.state));
  return operator && simulator.attempt(from, operator, () => true);
}

const byLine = perTask((task) => {
  const operators = new Map<string, Operator[]>();
  for (const operator of task.operators) append(operators, operator.line, operator);
  return operators;
});
