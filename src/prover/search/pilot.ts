import { Chance } from "../../core/chance.ts";
import type { Status } from "../../core/game.ts";
import { EndlessChain, Machine } from "../../engine/machine/machine.ts";
import type { World } from "../../engine/machine/world.ts";
import { perStory } from "../../story/entities.ts";
import type { Command, Story } from "../../story/form.ts";
import { isOnAny, ownedRules } from "../../story/walk.ts";
import type { Move } from "../moves.ts";
import { isGuess, withRealSecrets } from "./secrets.ts";

/** All that the future of a game depends on. */
export interface State {
  values: Int32Array;
  draws: number;
  status: Status;
}

const MAX_BYTES = 150e6;

const hasRuleOnAny = perStory((story) => [...ownedRules(story)].some(({ rule }) => isOnAny(rule)));

/** How many states a search may keep, with what it notes about each. */
export function roomForStates({ values }: State): number {
  return MAX_BYTES / (values.byteLength + 600);
}

/** A machine of a search's own, which can be put in any state. */
export class Pilot {
  readonly machine: Machine;
  readonly world: World;
  readonly chance: Chance;

  constructor(
    readonly story: Story,
    seed: number,
    /** Whether it may type a secret that is not known. */
    readonly guesses = false,
  ) {
    this.chance = new Chance(seed);
    this.machine = new Machine(story, this.chance);
    this.world = this.machine.world;
    // Only narration marks a secret as shown.
    this.machine.narrator.silent = story.secrets.every(({ known }) => known !== null);
  }

  static atStart(story: Story, seed: number, guesses = false): Pilot {
    const pilot = new Pilot(story, seed, guesses);
    pilot.machine.start();
    return pilot;
  }

  /** In the state of a machine whose chooser is a `Chance`. */
  static copying({ story, world, status, chooser }: Machine, guesses = false): Pilot {
    const { seed, draws } = chooser as Chance;
    const pilot = new Pilot(story, seed, guesses);
    pilot.load({ values: world.values, draws, status });
    return pilot;
  }

  get status(): Status {
    return this.machine.status;
  }

  save(): State {
    return { values: this.world.values.slice(), draws: this.chance.draws, status: this.status };
  }

  /** Earlier checkpoints are void after this. */
  load({ values, draws, status }: State): void {
    this.machine.load(values, status, 0);
    this.world.forget();
    this.chance.draws = draws;
  }

  checkpoint(): () => void {
    const rewind = this.machine.checkpoint();
    const { draws } = this.chance;
    return () => {
      rewind();
      this.chance.draws = draws;
    };
  }

  /** Makes a move, and returns its command; or null if the player could not give it now. */
  try({ command, mustSee }: Move): Command | null {
    for (const thing of mustSee) if (!this.world.sees(thing)) return null;
    const real = withRealSecrets(this.machine, command);
    // The parser refuses another room's command, which a rule on `any` would otherwise hear.
    if (hasRuleOnAny(this.story) && !this.canType(real)) return null;
    return this.perform(real) ? real : null;
  }

  /** False, with nothing changed, if it is a guess, or no rule hears it, or the story's rules never end. */
  perform(command: Command): boolean {
    if (!this.guesses && isGuess(this.machine, command)) return false;
    const { draws } = this.chance;
    try {
      return this.machine.perform(command).handled;
    } catch (error) {
      if (!(error instanceof EndlessChain)) throw error;
      this.chance.draws = draws;
      return false;
    }
  }

  /** Whether the parser lets a command through: the things that it names are in sight, or a rule does not mind. */
  canType(command: Command): boolean {
    const { rulebook } = this.machine;
    if (this.story.parser === "literal" || !command.understood) return true;
    const matches = rulebook.matches(command, this.world.here, true).filter((match) => !match.isAny);
    return matches.some(({ mustSee }) => mustSee.every((thing) => this.world.sees(thing)));
  }
}

/** A 53-bit digest of some of the values. Two states may share one, so no proof rests on it. */
export function fingerprint(values: Int32Array, slots: Int32Array, extra = 0): number {
  let low = 0x811c_9dc5 ^ extra;
  let high = 0x2545_f491;
  for (let at = 0; at < slots.length; at++) {
    low = Math.imul(low ^ values[slots[at]], 0x0100_0193);
    low ^= low >>> 15;
    high = (Math.imul(high, 0x5bd1_e995) + low) | 0;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
