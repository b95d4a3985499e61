import type { StoryGame } from "../../engine/story-game.ts";
import { perStory } from "../../story/entities.ts";
import type { Story } from "../../story/form.ts";
import { drawsLots } from "../../story/walk.ts";
import { attempt, type Budget, OverBudget } from "../budget.ts";
import { isDead, isSurelyDead } from "../counting/dead.ts";
import { ground } from "../task/ground.ts";
import { slice } from "../task/slice.ts";
import { perTask } from "../task/steps.ts";
import type { Move, State, Task } from "../task/task.ts";
import { fairly, unfollowedSecretsIn } from "./fair-play.ts";
import { stateOf } from "./lines.ts";
import { type KnownWin, type Route, resumed, routeOfWin } from "./route.ts";
import { SECONDS_TO_REFUTE, winFrom } from "./winning.ts";

/** Moves of a task. */
export interface Way {
  task: Task;
  moves: Move[];
}

export type Prospect =
  /** The moves type no secret before it is known. */
  | ({ is: "winnable" } & Way)
  /** These moves win by typing a secret that is not known. `isForced` if it is proved that all wins do. */
  | ({ is: "guessable"; isForced: boolean } & Way)
  /** Proved, whatever the luck. */
  | { is: "hopeless" }
  /** Proved for the draws that are to come. */
  | { is: "unlucky" }
  | { is: "undecided" };

export interface Leads {
  /** It is kept to if it still wins. */
  route?: Route;
  /** They are followed if a brief search finds nothing. */
  knownWins?: Iterable<KnownWin>;
}

/** How the game stands for a player who has its state and its real draws. The game is left as it was. */
export function wayToWin(game: StoryGame, budget: Budget, leads: Leads = {}): Prospect {
  const prospect = attempt((): Prospect => {
    if (game.machine.status === "lost") return { is: "hopeless" };
    const task = taskOf(game, budget);
    if (game.machine.status === "won") return { is: "winnable", task, moves: [] };
    const found = fairOrNot(task, game, budget, leads);
    const isRefuted = found.is === "hopeless" || found.is === "unlucky";
    // A player may be able to type more than the task has operators for.
    return isRefuted && task.doubts.length > 0 ? { is: "undecided" } : found;
  });
  return prospect instanceof OverBudget ? { is: "undecided" } : prospect;
}

const lastGrounded = perStory((): { secrets?: string; task?: Task } => ({}));

/** The whole task for a game's secrets. It throws OverBudget if there is no time to ground it. */
export const taskOf = ({ story, machine }: StoryGame, budget: Budget): Task =>
  taskFor(story, machine.world.values, budget);

export function taskFor(story: Story, values: ArrayLike<number>, budget: Budget): Task {
  const secrets = story.secrets.map(({ value }) => ("slot" in value ? values[value.slot] : "")).join();
  const last = lastGrounded(story);
  if (!last.task || last.secrets !== secrets) Object.assign(last, { task: ground(story, values, budget), secrets });
  return last.task as Task;
}

export const forSeededPlay = perTask((task) => slice(task, { keepsDraws: true }));
const forAnyLuck = perTask((task) => (drawsLots(task.story) ? slice(task) : forSeededPlay(task)));

function fairOrNot(task: Task, game: StoryGame, budget: Budget, leads: Leads): Prospect {
  const hasSecrets = fairly(task) !== task;
  const fair = search(fairly(task), game, budget.share(hasSecrets ? 0.9 : 1), leads);
  if (!hasSecrets || fair.is === "winnable") return fair;
  const unfair = search(task, game, budget, leads);
  const isForced = fair.is !== "undecided" && unfollowedSecretsIn(task.story).length === 0;
  return unfair.is === "winnable" ? { ...unfair, is: "guessable", isForced } : unfair;
}

function search(whole: Task, game: StoryGame, budget: Budget, { route, knownWins = [] }: Leads): Prospect {
  const task = forSeededPlay(whole);
  const state = stateOf(task, game);
  const luck = { seed: game.seed, draws: game.chance.draws };
  const isChancy = drawsLots(task.story);
  const found =
    (route && resumed(task, state, route, { luck, budget: budget.share(0.3) })) ??
    winFrom(task, state, {
      luck,
      budget,
      *leads() {
        for (const win of knownWins) yield routeOfWin(task, win);
      },
      // Where luck has no say, the search that follows is the one that would refute it.
      isHopeless: (time) => isHopeless(whole, state, time, isChancy ? isDead : isSurelyDead),
    });
  if (typeof found !== "string") return { is: "winnable", task, moves: found };
  if (found !== "none") return { is: found };
  return { is: !isChancy || isHopeless(whole, state, budget.share(0.5, SECONDS_TO_REFUTE)) ? "hopeless" : "unlucky" };
}

function isHopeless(whole: Task, state: State, budget: Budget, refutes = isDead): boolean {
  return attempt(() => refutes(forAnyLuck(whole), state, budget)) === true;
}
