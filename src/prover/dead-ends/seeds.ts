/** The prover chooses its own luck. A report needs a seed that gives the same. */

import { Chance } from "../../core/chance.ts";
import { Machine } from "../../engine/machine/machine.ts";
import { secretText } from "../../engine/machine/typed.ts";
import type { Secret, Story } from "../../story/form.ts";
import { drawsLots } from "../../story/walk.ts";
import type { Budget } from "../budget.ts";
import { linesOf, stateOf } from "../planner/lines.ts";
import { forSeededPlay } from "../planner/way-to-win.ts";
import { classOf } from "../repertoire/secrets.ts";
import { counterpart, type Position } from "../task/play.ts";
import { runnerOf } from "../task/runner.ts";
import type { Move, Operator, Task } from "../task/task.ts";

const SEEDS_TRIED = 3000;

export function usesChance(story: Story): boolean {
  return story.secrets.some(({ value }) => "digits" in value) || drawsLots(story);
}

/** A game as it begins under a seed, but with the task's own secrets. */
export interface Beginning extends Position {
  seed: number;
  draws: number;
  /** For each drawn secret, its text in the task and under the seed. */
  secrets: Map<Secret, { own: string; drawn: string }>;
}

/** With the seed's secrets in place of those that the operator types. */
function respelt(operator: Operator, words: readonly string[], secrets: Beginning["secrets"]): string[] {
  const texts = operator.secrets.flatMap((secret) => secrets.get(secret) ?? []);
  return words.map((word) => texts.find(({ own }) => own === word)?.drawn ?? word);
}

export class Seeds {
  readonly #beginnings: Beginning[] = [];
  readonly #machine: Machine;
  #next = 1;

  /** `own` is a seed that draws the task's secrets, if one is known. */
  constructor(
    private readonly whole: Task,
    readonly own: number | null,
  ) {
    this.#machine = new Machine(whole.story, new Chance(1));
    if (own !== null) this.#begin(own);
  }

  /** The task that draws just as the game does. */
  get task(): Task {
    return forSeededPlay(this.whole);
  }

  /** The seeds whose secrets play like the task's. */
  *beginnings(budget: Budget, most = SEEDS_TRIED): Generator<Beginning> {
    const last = drawsLots(this.whole.story) ? SEEDS_TRIED : 0;
    for (let index = 0; index < most; index++) {
      for (; index === this.#beginnings.length && this.#next <= last; this.#next++) {
        if (this.#next !== this.own) this.#begin(this.#next);
      }
      if (index === this.#beginnings.length || budget.secondsLeft === 0) return;
      yield this.#beginnings[index];
    }
  }

  /** Makes the moves with a seed's luck in place of their own. Null if one can't be made, or would hit on the seed's secret. */
  play({ seed, draws, state: start, status, secrets }: Beginning, moves: readonly Move[]): Position[] | null {
    const hitsOne = ({ operator }: Move): boolean =>
      [...secrets].some(
        ([secret, { own, drawn }]) =>
          own !== drawn &&
          !operator.secrets.includes(secret) &&
          respelt(operator, operator.command.words, secrets).includes(drawn),
      );
    if (moves.some(hitsOne)) return null;
    const runner = runnerOf(this.task);
    const chance = new Chance(seed, draws);
    const positions: Position[] = [{ state: start, status }];
    for (const move of moves) {
      const [now, operator] = [positions[positions.length - 1], counterpart(this.task, move.operator)];
      if (now.status !== "playing" || !operator || !runner.applies(operator, now.state)) return null;
      const state = now.state.slice();
      positions.push({ state, status: runner.run(operator.steps, state, chance) });
    }
    return positions;
  }

  /** What to type for the moves. Each line is tried in a real game. */
  linesOf({ seed, secrets }: Beginning, moves: readonly Move[]): string[] {
    const real = moves.map(({ operator, draws }) => {
      if (operator.secrets.length === 0) return { operator, draws };
      const words = respelt(operator, operator.command.words, secrets);
      const line = respelt(operator, operator.line.split(" "), secrets).join(" ");
      return { draws, operator: { ...operator, line, command: { ...operator.command, words, typed: words } } };
    });
    return linesOf(this.task.story, seed, real);
  }

  #begin(seed: number): void {
    const { story, start } = this.whole;
    const [machine, chance] = [this.#machine, new Chance(seed)];
    machine.chooser = chance;
    machine.start();
    machine.world.forget();
    const { values } = machine.world;
    if (classOf(story, values) !== classOf(story, start)) return;
    const state = stateOf(this.whole, { machine });
    const secrets = new Map<Secret, { own: string; drawn: string }>();
    for (const secret of story.secrets) {
      if (!("slot" in secret.value)) continue;
      secrets.set(secret, { own: secretText(secret, start), drawn: secretText(secret, values) });
      state[secret.value.slot] = start[secret.value.slot];
    }
    this.#beginnings.push({ seed, draws: chance.draws, state, status: machine.status, secrets });
  }
}
