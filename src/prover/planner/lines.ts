import { EndlessChain } from "../../engine/machine/machine.ts";
import { currentOffers } from "../../engine/offers.ts";
import { phrase } from "../../engine/phrase.ts";
import { StoryGame } from "../../engine/story-game.ts";
import type { Command, Slot, Story } from "../../story/form.ts";
import { Rigged } from "../task/luck.ts";
import { runnerOf } from "../task/runner.ts";
import type { Move, Operator, State, Task } from "../task/task.ts";
import { assignmentsOf } from "../task/writing.ts";

/** A move did not do in play what it does in the task: a fault in Clew, not in the story. */
export class ReplayMismatch extends Error {
  override name = "ReplayMismatch";

  constructor(line: string, step: number) {
    super(`Step ${step} of the route, "${line}", does not replay in the game.`);
  }
}

/**
 * The lines that a player types for these moves. Each is played in a real game under the seed, and must do just what
 * its command does. Given the moves' task, the game must also agree with it on every variable that the task changes.
 */
export function linesOf(story: Story, seed: number, moves: readonly Move[], task?: Task): string[] {
  const game = new StoryGame(story);
  game.start(seed);
  return linesIn(game, moves, task);
}

/** The same from where a game stands, which it plays on. */
export function linesIn(game: StoryGame, moves: readonly Move[], task?: Task): string[] {
  const agrees = task && follower(task, game);
  return moves.map((move, index) => {
    const line = typed(game, move.operator);
    if (line === undefined || agrees?.(move) === false) throw new ReplayMismatch(move.operator.line, index + 1);
    return line;
  });
}

/** A game's state, as a state of the task. */
export const stateOf = (task: Task, { machine }: Pick<StoryGame, "machine">): State =>
  task.start.map((first, slot) => machine.world.values[slot] ?? first);

/** Whether a game and a state agree on every variable that the task changes. The game may have shown more clues. */
export function isAlike(task: Task, state: State, { machine }: StoryGame): boolean {
  const changing = assignmentsOf(task);
  const isClue = (slot: Slot): boolean => task.story.secrets.some(({ shown }) => shown === slot);
  return machine.world.values.every(
    (value, slot) => value === state[slot] || !changing.has(slot) || (value === 1 && isClue(slot)),
  );
}

/** Makes each move in the task after the game has, and says whether they still agree. */
function follower(task: Task, game: StoryGame): (move: Move) => boolean {
  const [runner, state] = [runnerOf(task), stateOf(task, game)];
  return ({ operator, draws }) =>
    runner.applies(operator, state) &&
    runner.run(operator.steps, state, new Rigged(draws)) === game.machine.status &&
    isAlike(task, state, game);
}

/** Types the most natural line that does what the operator's command does, if any line does. */
function typed(game: StoryGame, { line, command }: Operator): string | undefined {
  const { machine } = game;
  const outcome = (): string => `${machine.status} ${machine.turns} ${game.chance.draws} ${machine.world.values}`;
  const outcomeOf = (tried: Command): string => {
    const goBack = game.checkpoint();
    try {
      machine.perform(tried);
      return outcome();
    } catch (error) {
      if (error instanceof EndlessChain) return "endless";
      throw error;
    } finally {
      goBack();
    }
  };
  const wanted = outcomeOf(command);
  const offered = offersLike(game, command).find((offer) => outcomeOf(offer) === wanted);
  const wordings = command.understood ? [phrase(machine, offered ?? command), line] : [line];
  return wordings.find((wording) => {
    const goBack = game.checkpoint();
    const isRight = game.command(wording).meta === undefined && (outcome() === wanted || wanted === "endless");
    if (!isRight) goBack();
    return isRight;
  });
}

/** What the game offers for the same thing, unless it offers the command itself. A player can follow those by tapping. */
function offersLike({ machine }: StoryGame, { words }: Command): Command[] {
  const [thing] = words.slice(1).flatMap((word) => machine.rulebook.thingByWord.get(word) ?? []);
  if (thing === undefined) return [];
  const offered = currentOffers(machine, thing).map(({ command }) => command);
  return offered.some((offer) => `${offer.words}` === `${words}`) ? [] : offered;
}
