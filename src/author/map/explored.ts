import { Chance } from "../../core/chance.ts";
import { BLANK_MEMORY, Exchange } from "../../engine/exchange.ts";
import { possibleUpgrades } from "../../engine/first-grammar.ts";
import { Machine, type TurnResult } from "../../engine/machine/machine.ts";
import type { StoryGame } from "../../engine/story-game.ts";
import type { Command, Story } from "../../story/form.ts";
import type { StoryMap } from "./model.ts";
import { Notebook } from "./notebook.ts";

/** How a game came to be where it is: a session's `run`. */
export interface Journey {
  seed: number;
  commands: readonly string[];
  resumedAt?: readonly number[];
}

/** Each costs a whole replay, while the player waits. */
const MAX_UPGRADES_TRIED = 20;

/**
 * Makes the player's map. A game's state says where the player has been, but not what they saw there or which
 * exits they took, so the journey is played again with a notebook. Undo and saves then need nothing of their own.
 */
export class Explorer {
  #replay: Replay | undefined;

  constructor(private readonly game: StoryGame) {}

  /** Plays only the commands that are new since the last call. */
  map(journey: Journey): StoryMap {
    const { seed, commands } = journey;
    const { story, machine } = this.game;
    // An opening that ends the game leaves no journey, and may be one that never finishes.
    if (machine.status === "lost" && machine.turns === 0) return Notebook.guessedFrom(machine).map();
    let replay = this.#replay;
    if (replay?.seed !== seed || replay.lines.some((line, index) => line !== commands[index])) {
      replay = new Replay(story, seed, 0);
    }
    replay.catchUp(commands);
    const restores = journey.resumedAt?.length ?? 0;
    if (!replay.agreesWith(machine) && replay.searchedAt !== restores) {
      replay = this.#acrossUpgrade(journey) ?? replay;
      replay.searchedAt = restores;
    }
    this.#replay = replay;
    // A save from an earlier edition of the story may not play out as it did.
    return (replay.agreesWith(machine) ? replay.notebook : Notebook.guessedFrom(machine)).map();
  }

  #acrossUpgrade({ seed, commands, resumedAt }: Journey): Replay | undefined {
    for (const upgradedAt of possibleUpgrades(commands, resumedAt).slice(0, MAX_UPGRADES_TRIED)) {
      const replay = new Replay(this.game.story, seed, upgradedAt);
      replay.catchUp(commands);
      if (replay.agreesWith(this.game.machine)) return replay;
    }
    return undefined;
  }
}

class Replay extends Machine {
  readonly notebook = new Notebook(this);
  readonly lines: string[] = [];
  /** How many restores the run had when a better replay was last looked for. */
  searchedAt = 0;
  #memory = BLANK_MEMORY;

  constructor(
    story: Story,
    readonly seed: number,
    private readonly upgradedAt: number,
  ) {
    super(story, new Chance(seed));
    this.start();
    this.notebook.lookAround();
  }

  catchUp(commands: readonly string[]): void {
    for (const line of commands.slice(this.lines.length)) {
      this.firstGrammar = this.lines.length < this.upgradedAt;
      const exchange = new Exchange(this, this.#memory, true);
      exchange.answer(line);
      this.#memory = exchange.memory;
      this.lines.push(line);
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
