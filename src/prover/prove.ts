import { EndlessChain } from "../engine/machine/turn.ts";
import { World } from "../engine/machine/world.ts";
import { placesOfKind, thingAt } from "../story/entities.ts";
import type { Story } from "../story/form.ts";
import { attempt, Budget, OverBudget } from "./budget.ts";
import { losingTimers } from "./clocks.ts";
import { NEVER } from "./diagrams/bdd.ts";
import { Fates } from "./exact/fates.ts";
import { openingsOf } from "./luck.ts";
import { findUnreached } from "./proof/coverage.ts";
import { DeadEndReports } from "./proof/dead-ends.ts";
import { endlessChainError, endlessChainsIn } from "./proof/endless.ts";
import { searchWithFewLocks } from "./proof/few-locks.ts";
import { lostClues } from "./proof/lost-clues.ts";
import { bestScoreOf } from "./proof/score.ts";
import { usesChance } from "./proof/seeds.ts";
import type { Proof } from "./proof/types.ts";
import { deduceVictory, searchForVictory, type Victory } from "./proof/victory.ts";
import { Witness } from "./proof/witness.ts";
import { figuresOf, verdictOf, warningsOf, whyUnwinnable } from "./proof/wording.ts";
import { Pilot } from "./search/pilot.ts";
import { relaxationOf } from "./search/relaxation.ts";
import { secretNotes } from "./search/solve.ts";
import { ReplayMismatch, typedLines } from "./search/typed-lines.ts";

export type { DeadEnd, Proof, Unreached } from "./proof/types.ts";

export interface ProveOptions {
  /** In seconds. What is not settled by then is reported as undecided. */
  timeLimit?: number;
  /** Called about twice a second, with what the prover is doing. */
  onProgress?: (activity: string) => void;
}

export const DEFAULT_TIME_LIMIT = 60;
const OUT_OF_TIME = "the search had used its share of the time limit";
/** Diagram nodes. With no walkthrough to tick things off, far more is left to ask about. */
const [HARD_NODES, HARD_NODES_UNWON] = [30_000, 10_000];

/** Finds out whether a story can be won, every way to get stuck in it, and what no play reaches. */
export function prove(story: Story, { timeLimit = DEFAULT_TIME_LIMIT, onProgress }: ProveOptions = {}): Proof {
  return new Inquiry(story, timeLimit, onProgress).run();
}

class Inquiry {
  readonly #budget: Budget;
  readonly #witness: Witness;
  readonly #proof: Proof = {
    errors: [],
    warnings: [],
    winnable: null,
    usesChance: false,
    seed: null,
    walkthrough: null,
    deadEnds: [],
    complete: false,
    unreached: [],
    bestScore: null,
    timers: [],
    summary: [],
  };
  #activity = "";
  #stoppedBy = OUT_OF_TIME;
  #starts: Int32Array[] = [];
  #victory: Victory | null = null;
  #isOnlyTooSlow = false;
  /** Only a player who locks something again may get stuck. */
  #isSafeUnlocked = false;
  /** The exhaustive search took much work, or gave up. */
  #isHard = true;

  constructor(
    private readonly story: Story,
    timeLimit: number,
    onProgress?: (activity: string) => void,
  ) {
    this.#budget = new Budget(timeLimit, () => onProgress?.(this.#activity));
    this.#witness = new Witness(story);
    this.#proof.usesChance = usesChance(story);
  }

  run(): Proof {
    const { story } = this;
    const proof = this.#proof;
    try {
      this.#during("drawing the openings", () => this.#inquire());
    } catch (error) {
      if (error instanceof ReplayMismatch) {
        return {
          ...proof,
          winnable: null,
          complete: false,
          summary: [`Undecided, through a fault in Clew. ${error.message}`],
        };
      }
      if (!(error instanceof EndlessChain)) throw error;
      return { ...proof, errors: [endlessChainError(error, [])], summary: ["The story cannot start."] };
    }
    proof.warnings.push(...warningsOf(proof.unreached));
    const reasons = proof.winnable === false ? whyUnwinnable(story, proof.unreached, this.#isOnlyTooSlow) : [];
    if (this.#isSafeUnlocked) reasons.push("A player who never locks anything again cannot get stuck.");
    proof.summary.unshift(...verdictOf(proof, story, this.#stoppedBy), ...reasons, ...figuresOf(proof));
    return proof;
  }

  #inquire(): void {
    const { story } = this;
    const [proof, budget] = [this.#proof, this.#budget];
    const openings = openingsOf(
      story,
      () => budget.check(),
      (index) => this.#witness.add({ kind: "site", index }),
    );
    const world = new World(story);
    for (const { values } of openings) {
      world.load(values);
      this.#witness.see(world);
    }
    this.#starts = openings.filter(({ status }) => status === "playing").map(({ values }) => values);

    this.#during("looking for a win", () => {
      // Little of a literal story can be reduced, so the guided search is the likelier to win it.
      this.#victory = searchForVictory(story, budget.share(story.parser === "literal" ? 0.8 : 0.2), { once: true });
    });
    if (openings.some(({ status }) => status === "won")) this.#victory ??= { seed: null, commands: [], guesses: false };
    const deadEnds = new DeadEndReports(story);
    let isAccountedFor = this.#searchEveryState(deadEnds);
    if (!this.#victory && (this.#starts.length === 0 || !relaxationOf(story).canWin())) proof.winnable = false;
    if (proof.winnable === null && !this.#victory) {
      this.#searchHarder(isAccountedFor !== undefined);
      // The first try was brief, to leave time for finding a win.
      if (this.#victory && this.#stoppedBy === OUT_OF_TIME) isAccountedFor ??= this.#searchEveryState(deadEnds);
    }

    const score = this.#victory ? this.#recordVictory(this.#victory) : undefined;
    if (isAccountedFor === undefined && this.#victory) this.#searchSomeStates(deadEnds, this.#victory);
    proof.deadEnds = proof.winnable === false ? [] : deadEnds.all;
    proof.complete = proof.winnable === false || (proof.winnable === true && isAccountedFor === true);

    if (proof.complete && proof.walkthrough && proof.deadEnds.length === 0 && story.secrets.length > 0) {
      this.#during("looking for clues that can be lost", () =>
        proof.warnings.push(...lostClues(story, this.#starts, budget.share(0.3))),
      );
    }
    for (const { commands, seed } of proof.deadEnds) if (seed !== null) this.#witness.watch(seed, commands);
    this.#activity = "looking for what no play reaches";
    proof.unreached = findUnreached(story, this.#starts, this.#witness, budget.share(0.7), this.#isHard);
    this.#activity = "looking for the best score";
    if (score !== undefined) proof.bestScore = bestScoreOf(story, this.#starts, score, budget);
  }

  /** Whether every dead end was found and replayed; undefined if the states were too many. */
  #searchEveryState(deadEnds: DeadEndReports): boolean | undefined {
    const { story } = this;
    if (this.#starts.length === 0) return true;
    const budget = this.#budget.share(this.#victory ? 0.8 : 0.3);
    const fates = this.#during("searching every state", () => Fates.unhurried(story, this.#starts, budget));
    if (!fates) return undefined;
    this.#isHard = fates.space.bdd.count > (this.#victory ? HARD_NODES : HARD_NODES_UNWON);
    const rest = this.#budget.share(0.7);
    fates.space.bdd.budget = fates.space.model.draft.bdd.budget = rest;
    const isReplayed = this.#during("replaying dead ends", () => {
      this.#proof.errors.push(...endlessChainsIn(fates.space));
      if (fates.live === NEVER && !this.#victory) this.#proof.winnable = false;
      if (fates.live === NEVER && this.#victory) {
        // With no state that can win there is no point of no return either, which must not pass for a proof.
        this.#stoppedBy = "the search failed to confirm the win";
        return false;
      }
      if (deadEnds.addAll(fates, rest)) return true;
      const hasAll = losingTimers(story).length > 0 && deadEnds.addAll(Fates.inTime(story, this.#starts, rest), rest);
      if (!hasAll) this.#stoppedBy = "a suspected dead end could not be replayed";
      return hasAll;
    });
    return isReplayed ?? false;
  }

  /** For when the states are too many. What is found here is real, but there may be more. */
  #searchSomeStates(deadEnds: DeadEndReports, { seed, commands }: Victory): void {
    const { story } = this;
    if (placesOfKind(story, "thing").filter((thing) => thingAt(story, thing).key !== null).length > 1) {
      this.#activity = "looking for dead ends with few doors locked again";
      this.#isSafeUnlocked = searchWithFewLocks(story, this.#starts, deadEnds, this.#budget.share(0.6));
    }
    if (seed === null) return;
    this.#during("looking for dead ends near the walkthrough", () =>
      deadEnds.addNear(seed, commands, this.#budget.share(0.5)),
    );
  }

  #searchHarder(isSmall: boolean): void {
    this.#activity = "looking for a win";
    const { story } = this;
    const deduced = isSmall ? deduceVictory(story, this.#starts, this.#budget.share(0.6)) : null;
    if (deduced === "none") {
      this.#proof.winnable = false;
      this.#isOnlyTooSlow = true;
    } else this.#victory = deduced ?? searchForVictory(story, this.#budget.share(0.85));
  }

  /** Returns the walkthrough's score. */
  #recordVictory({ seed, commands, guesses }: Victory): number | null {
    const { story } = this;
    const proof = this.#proof;
    proof.winnable = true;
    const lines = seed === null ? commands.map(({ words }) => words.join(" ")) : typedLines(story, seed, commands);
    if (!guesses) [proof.seed, proof.walkthrough] = [seed, lines];
    for (const { id, at } of guesses ? story.secrets : []) {
      const message = `Every win needs a guess at a secret. Show "${id}" in a text, or say with \`known\` when the player can work it out.`;
      proof.warnings.push({ ...at, message });
    }
    if (seed === null) {
      proof.summary.push("The walkthrough needs luck that no seed was found to give.");
      return null;
    }
    const { score, turnsToSpare } = this.#witness.watch(seed, lines);
    proof.timers = [...turnsToSpare].map(([{ id }, spare]) => ({ id, turnsToSpare: spare }));
    if (!guesses) proof.summary.push(...secretNotes(Pilot.atStart(story, seed, true), commands));
    if (!guesses && proof.usesChance)
      proof.summary.push(`The story uses chance; the walkthrough is for --seed ${seed}.`);
    return score;
  }

  /** Undefined if the work reached a limit. */
  #during<T>(activity: string, work: () => T): T | undefined {
    this.#activity = activity;
    const result = attempt(work);
    if (!(result instanceof OverBudget)) return result;
    this.#stoppedBy = result.limit === "time" ? OUT_OF_TIME : "the search reached its memory limit";
    return undefined;
  }
}
