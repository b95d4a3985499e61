import { mapAid } from "../author/map/aid.ts";
import type { Reply } from "../core/game.ts";
import { StoryGame } from "../engine/story-game.ts";
import { hintAid } from "../prover/hint/aid.ts";
import type { Story } from "../story/form.ts";
import { Session, type SessionOptions } from "./session.ts";

export interface GameOptions {
  /** Drawn afresh by default. */
  seed?: number;
}

/** A story being played, with its saves kept in memory. */
export interface PlayedStory {
  /** The first line of `clew play --json`. */
  readonly opening: Reply;
  /** Answers a line of input, UNDO, SAVE and the like included. */
  command(line: string): Reply;
  /** For save files and the record of the run. */
  readonly session: Session<string>;
}

export function createGame(story: Story, { seed }: GameOptions = {}): PlayedStory {
  return playInMemory(story, { seed, savesAtQuit: false });
}

/** By default it answers as the prompt does. */
export function playInMemory(story: Story, options: Pick<SessionOptions<string>, "seed" | "savesAtQuit">): PlayedStory {
  const game = new StoryGame(story);
  const aids = { map: mapAid(game), hint: story.hints ? hintAid(game) : undefined };
  const session = new Session<string>(game, { ...options, aids });
  return { opening: session.start(), command: (line) => session.command(line), session };
}
