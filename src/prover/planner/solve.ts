import { readDeed } from "../../engine/deeds.ts";
import { Situation } from "../../engine/parser/reading.ts";
import { phrase } from "../../engine/phrase.ts";
import { StoryGame } from "../../engine/story-game.ts";
import type { Secret, Story } from "../../story/form.ts";
import { lineOf } from "../../story/parts.ts";
import type { Budget } from "../budget.ts";
import { obstacleInWords, obstacleOf } from "../relaxation/obstacle.ts";
import { statesAlong } from "../task/play.ts";
import type { Played } from "../task/retracing.ts";
import { candidateCount, isKnown } from "./fair-play.ts";
import { linesIn, stateOf } from "./lines.ts";
import type { KnownWin } from "./route.ts";
import { taskOf, type Way, wayToWin } from "./way-to-win.ts";

/** Lines that win when typed under the seed; or none, either proved or for lack of time. `notes` are for the author. */
export type Solution = { notes: string[]; played?: Played } & (
  | { lines: string[] }
  | { lines: null; isProved: boolean }
);

export interface SolveOptions {
  knownWins?: Iterable<KnownWin>;
}

export function solve(story: Story, seed: number, budget: Budget, { knownWins = [] }: SolveOptions = {}): Solution {
  const game = new StoryGame(story);
  game.start(seed);
  const prospect = wayToWin(game, budget, { knownWins });
  const none = (isProved: boolean, note: string): Solution => ({ lines: null, isProved, notes: [note] });
  switch (prospect.is) {
    case "winnable":
    case "guessable": {
      const { task, moves } = prospect;
      const secrets = new Set(moves.flatMap(({ operator }) => operator.secrets));
      const guessed = prospect.is === "guessable" && firstGuess(prospect, game);
      if (guessed) {
        const { isForced } = prospect;
        return none(
          isForced,
          `${isForced ? "The story can be won only" : "The only win that was found is"} by guessing the secret ` +
            `${guessed.id} (${lineOf(story, guessed.at)}). Show it in a text, or say with \`known\` when the player can work it out.`,
        );
      }
      const played = { moves, states: statesAlong(task, stateOf(task, game), moves) };
      const lines = linesIn(game, moves, task);
      const notes = [...secrets].flatMap((secret) => candidatesNote(secret, candidateCount(task, secret)));
      return { lines, notes: [...chanceNote(game), ...notes], played };
    }
    case "hopeless":
      // What was drawn at the start may be the cause.
      return none(
        true,
        `The story cannot be won${game.chance.draws > 0 ? ` under seed ${seed}` : ""}. ${whyNot(game, budget)}`,
      );
    case "unlucky":
      return none(true, `The story cannot be won with the luck of seed ${seed}. Try another --seed, or clew check.`);
    case "undecided":
      return (
        asWritten(game, knownWins) ??
        none(false, "Undecided: the search found no win, and could not prove that there is none.")
      );
    default:
      return prospect satisfies never;
  }
}

/** The first secret that the moves type before it is known. It plays them in the game, which notices every clue. */
function firstGuess({ moves }: Way, game: StoryGame): Secret | undefined {
  const goBack = game.checkpoint();
  const isUnknown = (secret: Secret): boolean => !isKnown(game.machine, secret);
  for (const move of moves) {
    const guessed = move.operator.secrets.find(isUnknown);
    if (guessed) return guessed;
    linesIn(game, [move]);
  }
  goBack();
  return undefined;
}

/** An author's win that the task could not follow, if it wins under the game's seed. */
function asWritten(game: StoryGame, knownWins: Iterable<KnownWin>): Solution | undefined {
  const { machine } = game;
  for (const win of knownWins) {
    game.start(game.seed);
    const lines = win.lines.map((written) => {
      const deed = readDeed(new Situation(machine), written);
      const line = deed ? phrase(machine, deed) : written;
      game.command(line);
      return line;
    });
    if (machine.status === "won")
      return { lines, notes: [...chanceNote(game), "These are the commands of a transcript test."] };
  }
  return undefined;
}

function chanceNote({ chance, seed }: StoryGame): string[] {
  return chance.draws > 0 ? [`This story uses chance: play these commands with --seed ${seed}.`] : [];
}

function candidatesNote({ id }: Secret, count: number): string[] {
  return count === 1
    ? []
    : [`The clue to the secret ${id} leaves ${count} candidates. The walkthrough types only the right one.`];
}

function whyNot(game: StoryGame, budget: Budget): string {
  if (game.machine.status === "lost") return "It is lost before the first command.";
  const task = taskOf(game, budget);
  const obstacle = obstacleOf(task, stateOf(task, game));
  if (obstacle) return obstacleInWords(obstacle, task.story);
  return `No sequence of commands wins${game.story.timers.length > 0 ? " in time" : ""}; clew check tells more.`;
}
