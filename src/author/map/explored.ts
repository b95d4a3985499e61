import { Chance } from "../../core/chance.ts";
import { BLANK_MEMORY, Exchange } from "../../engine/exchange.ts";
import { Machine, type TurnResult } from "../../engine/machine/machine.ts";
import type { StoryGame } from "../../engine/story-game.ts";
import type { Command, Story } from "../../story/form.ts";
import type { StoryMap } from "./model.ts";
import { Notebook } from "./notebook.ts";

/** How a game came to be where it is: a session's `run`. */
export interface Journey {
  seed: number;
  deeds?: readonly string[];
}

/**
 * Makes the player's map. A game's state says where the player has been, but not what they saw there or which
 * exits they took, so the journey is played again with a notebook. Undo and saves then need nothing of their own.
 */
export class Explorer {
  #replay: Replay | undefined;

  constructor(private readonly game: StoryGame) {}

  /** Plays only the deeds that are new since the last call. */
  map({ seed, deeds = [] }: Journey): StoryMap {
    const { story, machine } = this.game;
    // An opening that ends the game leaves no journey, and may be one that never finishes.
    if (machine.status === "lost" && machine.turns === 0) return Notebook.guessedFrom(machine).map();
    if (this.#replay?.seed !== seed || this.#replay.deeds.some((deed, index) => deed !== deeds[index])) {
      this.#replay = new Replay(story, seed);
    }
    this.#replay.catchUp(deeds);
    // A save from an earlier edition of the story may not play out as it did.
    return (this.#replay.agreesWith(machine) ? this.#replay.notebook : Notebook.guessedFrom(machine)).map();
  }
}

class Replay extends Machine {
  readonly notebook = new Notebook(this);
  readonly deeds: string[] = [];

  constructor(
    story: Story,
    readonly seed: number,
  ) {
    super(story, new Chance(seed));
    this.start();
    this.notebook.lookAround();
  }

  catchUp(deeds: readonly string[]): void {
    for (const deed of deeds.slice(this.deeds.length)) {
      new Exchange(this, BLANK_MEMORY, true).answer(deed);
      this.deeds.push(deed);
      this.world.forget();
    }
  }

  agreesWith({ world }: Machine): boolean {
    return this.world.values.every((value, slot) => value === world.values[slot]);
  }

  override perform(command: Command): TurnResult {
    const from = this.world.here;
    const result = super.perform(command);
    this.notebook.noteTurn(from, command, result);
    return result;
  }
}
