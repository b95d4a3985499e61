import { EndlessChain } from "../engine/machine/machine.ts";
import type { Position, Story } from "../story/form.ts";
import { located } from "../story/parts.ts";
import { attempt, Budget, OverBudget } from "./budget.ts";
import { briefOf } from "./dead-ends/brief.ts";
import { endlessChainError, Findings } from "./dead-ends/findings.ts";
import { Seeds, usesChance } from "./dead-ends/seeds.ts";
import { settle } from "./dead-ends/settle.ts";
import { Verdicts } from "./dead-ends/verdicts.ts";
import { type Versions, versionsOf } from "./dead-ends/versions.ts";
import type { Settling } from "./dead-ends/ways.ts";
import { StateGraph } from "./exhaustive/state-graph.ts";
import { unfollowedSecretsIn } from "./planner/fair-play.ts";
import { ReplayMismatch } from "./planner/lines.ts";
import { type KnownWin, routeOfWin } from "./planner/route.ts";
import { forSeededPlay, taskFor } from "./planner/way-to-win.ts";
import { drawsThatDiffer } from "./repertoire/secrets.ts";
import { unreachedIn } from "./report/coverage.ts";
import { lostCluesIn } from "./report/lost-clues.ts";
import { bestScoreIn } from "./report/score.ts";
import { blankProof, type Proof } from "./report/types.ts";
import { whyUnwinnable } from "./report/unwinnable.ts";
import { Solutions, walkthroughOf, watch, winOf } from "./report/victory.ts";
import { figuresOf, verdictOf, warningsOf } from "./report/wording.ts";
import { openingsOf, startsOf } from "./task/play.ts";
import type { Played } from "./task/retracing.ts";
import { stepsOfPlay } from "./task/steps.ts";
import type { Route, Task } from "./task/task.ts";

export type { DeadEnd, OpenMove, Proof, Unreached } from "./report/types.ts";

export interface ProveOptions {
  /** In seconds. What is not settled by then is reported as open or undecided. */
  timeLimit?: number;
  /** Called about twice a second, with what the prover is doing. */
  onProgress?: (activity: string) => void;
  /** Plays that are known to win, for when the search finds none. */
  knownWins?: Iterable<KnownWin>;
  /** Leaves one way of settling moves to stand alone, so that a test can try it on small stories. */
  only?: Settling["only"];
}

export const DEFAULT_TIME_LIMIT = 60;
/** Much of an unwinnable story is out of reach, and the author is waiting to hear the cause. */
const [SECONDS_IF_LOST, SECONDS_TO_EXPLAIN] = [4, 0.8];
/** Kept back for what no play reaches, and for the best score. */
const SECONDS_FOR_THE_REST = 1.5;

/** Finds out whether a story can be won, every way to get stuck in it, and what no play reaches. */
export function prove(story: Story, options: ProveOptions = {}): Proof {
  const proof = new Inquiry(story, options).run();
  const inFiles = <Item extends Position>(items: Item[]): Item[] => items.map((item) => located(story, item));
  const { errors, warnings, deadEnds, open, unreached } = proof;
  return {
    ...proof,
    errors: inFiles(errors),
    warnings: inFiles(warnings),
    deadEnds: inFiles(deadEnds),
    open: inFiles(open),
    unreached: inFiles(unreached),
  };
}

/** The story for one draw of its secrets. Most stories have only one that matters. */
interface Deal {
  whole: Task;
  versions: Versions;
  seeds: Seeds;
  win: Route | "none" | "undecided";
}

class Inquiry {
  readonly #budget: Budget;
  readonly #verdicts = new Verdicts();
  readonly #proof: Proof;
  readonly #deals: Deal[] = [];
  #activity = "reading the rules";
  #limit: OverBudget["limit"] = "time";

  constructor(
    private readonly story: Story,
    private readonly options: ProveOptions,
  ) {
    this.#budget = new Budget(options.timeLimit ?? DEFAULT_TIME_LIMIT, () => options.onProgress?.(this.#activity));
    this.#proof = { ...blankProof(), errors: this.#verdicts.errors, usesChance: usesChance(story) };
  }

  run(): Proof {
    const proof = this.#proof;
    try {
      const stopped = attempt(() => this.#inquire());
      if (stopped instanceof OverBudget) this.#limit = stopped.limit;
    } catch (error) {
      if (error instanceof EndlessChain)
        return {
          ...proof,
          errors: [endlessChainError(this.story, error.at, [])],
          summary: ["The story cannot start."],
        };
      if (!(error instanceof ReplayMismatch)) throw error;
      return {
        ...proof,
        winnable: null,
        complete: false,
        summary: [`Undecided, through a fault in Clew. ${error.message}`],
      };
    }
    const [first] = this.#deals;
    proof.warnings.push(...warningsOf(proof.unreached));
    const reasons =
      proof.winnable === false
        ? whyUnwinnable(first.whole, first.versions, proof.unreached, new Budget(SECONDS_TO_EXPLAIN))
        : [];
    proof.summary.unshift(...verdictOf(proof, this.story, first?.whole, this.#limit), ...reasons, ...figuresOf(proof));
    return proof;
  }

  #inquire(): void {
    const { story } = this;
    const [proof, budget, deals] = [this.#proof, this.#budget, this.#deals];
    const draws = drawsThatDiffer(story, budget);
    const solutions = new Solutions(story, this.options.knownWins ?? []);
    for (const [at, { drawn, seed }] of draws.entries()) {
      const whole = taskFor(story, drawn, budget);
      const [seeds, versions] = [new Seeds(whole, seed), versionsOf(whole)];
      this.#activity = "looking for a win";
      const time = budget.share(0.6 / (draws.length - at));
      const win = winOf(versions.timed, time, {
        solved: () => (at === 0 && seed !== null ? solutions.under(seed, time.share(0.4)).played : undefined),
        leads: () => [...solutions.knownWins].map((known) => routeOfWin(forSeededPlay(whole), known)),
      });
      deals.push({ whole, seeds, versions, win });
    }
    const doubts = deals.flatMap(({ whole }) => whole.doubts);
    for (const { at, message } of doubts) this.#verdicts.open.set(message, { ...at, message });

    const isWon = ({ win, whole }: Deal): boolean =>
      typeof win !== "string" || openingsOf(whole).some(({ status }) => status === "won");
    const isHopeless = doubts.length === 0 && deals.every((deal) => deal.win === "none" && !isWon(deal));
    const winner = deals.find(isWon) ?? deals[0];
    const walkthrough = isHopeless
      ? null
      : walkthroughOf(winner.whole, winner.seeds, solutions, budget.share(isWon(winner) ? 0.5 : 0.9));
    proof.winnable = isHopeless ? false : isWon(winner) || (walkthrough !== null && walkthrough !== "guess") || null;
    this.#noteWalkthrough(walkthrough);

    for (const deal of deals) this.#lookForEndlessChains(deal);
    if (proof.winnable) this.#settleMoves();
    proof.complete = proof.winnable === false || (proof.winnable === true && proof.open.length === 0);
    const fuels = proof.deadEnds.flatMap(({ clock }) => clock ?? []);
    const fair = walkthrough === "guess" ? null : walkthrough;
    const watched = fair ? watch(story, winner.whole, fair, fuels) : undefined;
    proof.timers = watched?.timers ?? [];
    this.#activity = "looking for clues that can be lost";
    if (proof.complete && fair && proof.deadEnds.length === 0)
      proof.warnings.push(...lostCluesIn(winner.whole, winner.seeds, fair.played, budget.share(0.3, 3)));
    this.#findUnreached(doubts.length === 0);
    if (proof.winnable) this.#findBestScore(watched?.score, fair?.played, doubts.length === 0);
  }

  #noteWalkthrough(walkthrough: ReturnType<typeof walkthroughOf>): void {
    const proof = this.#proof;
    if (walkthrough === "guess") {
      for (const secret of proof.winnable ? this.story.secrets : []) {
        const { id, at } = secret;
        const message = unfollowedSecretsIn(this.story).includes(secret)
          ? `No walkthrough can count on a message or a varied text to show "${id}". Show it in a plain text, or say with \`known\` when the player has it.`
          : `Every win needs a guess at a secret. Show "${id}" in a text, or say with \`known\` when the player can work it out.`;
        proof.warnings.push({ ...at, message });
      }
    } else if (walkthrough) {
      [proof.seed, proof.walkthrough] = [walkthrough.seed, walkthrough.lines];
      proof.summary.push(...walkthrough.notes);
      if (proof.usesChance)
        proof.summary.push(`The story uses chance; the walkthrough is for --seed ${walkthrough.seed}.`);
    }
  }

  #settleMoves(): void {
    const [proof, verdicts] = [this.#proof, this.#verdicts];
    const { secondsLeft } = this.#budget;
    const time = this.#budget.share(0.92, Math.max(secondsLeft - SECONDS_FOR_THE_REST, secondsLeft / 2));
    for (const [at, deal] of this.#deals.entries())
      this.#settle(deal, verdicts, time.share(1 / (this.#deals.length - at)));
    const isSettled = (key: string): boolean => verdicts.fatal.has(key);
    proof.deadEnds = verdicts.deadEndsOf(this.story);
    proof.open = [...verdicts.open]
      .flatMap(([key, move]) => (isSettled(key) ? [] : [move]))
      .sort((a, b) => a.line - b.line);
    proof.safeMoves = verdicts.safeMoves;
    if (proof.open.length > 0 && time.secondsLeft < secondsLeft / 10)
      proof.summary.push("The proof ran out of time, so a longer limit may settle more of the open moves.");
  }

  #settle({ versions, seeds, win }: Deal, verdicts: Verdicts, budget: Budget): void {
    const findings = new Findings(versions, seeds, verdicts, budget);
    const onActivity = (activity: string): void => {
      this.#activity = activity;
    };
    const stopped = attempt(() => {
      if (win === "undecided") findings.leaveOpeningOpen();
      else if (win === "none") for (const start of startsOf(versions.timed)) findings.reportOpening(start, false);
      else settle(briefOf(versions, win, findings), { budget, only: this.options.only, onActivity });
    });
    if (stopped instanceof OverBudget) findings.leaveRestOpen();
    for (const [key, move] of findings.open) verdicts.open.set(key, move);
  }

  #lookForEndlessChains({ versions, seeds }: Deal): void {
    const task = versions.unhurried;
    const link = stepsOfPlay(task).find((step) => step.do === "link");
    if (!link) return;
    const budget = this.#budget.share(0.3);
    const graph = attempt(
      () => new StateGraph(task, startsOf(task), { budget, maxStates: 100_000, untilEndless: true }),
    );
    const message = "These rules may set each other off without end. That was neither seen nor ruled out.";
    if (graph instanceof OverBudget) this.#verdicts.open.set(message, { ...link.at, message });
    else new Findings(versions, seeds, this.#verdicts, budget).reportEndlessIn(graph);
  }

  #findUnreached(isEveryLineKnown: boolean): void {
    this.#activity = "looking for what no play reaches";
    const [first, ...others] = this.#deals.map(({ whole, win }, at) => {
      return unreachedIn(
        whole,
        typeof win === "string" ? null : win,
        this.#budget.share(
          0.7 / (this.#deals.length - at),
          this.#proof.winnable === false ? SECONDS_IF_LOST : undefined,
        ),
      );
    });
    this.#proof.unreached = first.flatMap((part) => {
      const same = others.map((parts) =>
        parts.find((each) => each.line === part.line && each.column === part.column && each.kind === part.kind),
      );
      return same.includes(undefined)
        ? []
        : [{ ...part, proved: isEveryLineKnown && [part, ...same].every((each) => each?.proved) }];
    });
  }

  #findBestScore(known = Number.NEGATIVE_INFINITY, played: Played | undefined, isEveryLineKnown: boolean): void {
    const points = this.story.variables.flatMap((variable) => variable.points || []);
    if (points.length === 0) return;
    this.#activity = "looking for the best score";
    const bests = this.#deals.map(({ whole }, at) =>
      bestScoreIn(whole, known, played, this.#budget.share(0.9 / (this.#deals.length - at))),
    );
    const score = Math.max(...bests.map((best) => best.score));
    const outOf = points.reduce((sum, each) => sum + Math.max(0, each), 0);
    if (Number.isFinite(score))
      this.#proof.bestScore = { score, outOf, proved: isEveryLineKnown && bests.every(({ proved }) => proved) };
  }
}
