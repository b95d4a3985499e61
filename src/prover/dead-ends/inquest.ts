/** Takes turns between the arguments that a move is safe and the hunt for a play in which it is fatal. */

import { remembered } from "../../core/collections.ts";
import { HERE, NOWHERE } from "../../story/form.ts";
import type { Arguments } from "../arguments/arguments.ts";
import type { Case, Change } from "../arguments/cases.ts";
import { attempt, type Budget, OverBudget } from "../budget.ts";
import { isDead } from "../counting/dead.ts";
import { isLimited } from "../task/limits.ts";
import { after, statesAlong } from "../task/play.ts";
import type { State } from "../task/task.ts";
import type { Grounds } from "./brief.ts";
import { type Cause, causesOf } from "./causes.ts";
import type { Findings } from "./findings.ts";
import { Hunt } from "./hunt.ts";

/** Of each change, before the proof has come to doubt it. */
const CASES_TO_HUNT = 3;
/** How many states are tried for each example of a move, at first and once it is in doubt. */
const [FEW_SLIPS, MANY_SLIPS] = [200, 800];
const SECONDS_TO_GLANCE = 0.1;

export class Inquest {
  readonly #findings: Findings;
  readonly #hunt: Hunt;
  readonly #causes = new WeakMap<Case, { lasting: Cause[]; own: Cause[] }>();
  readonly #hunted = new WeakSet<Case>();
  readonly #slipped = new WeakMap<Case, number>();
  readonly #open = new Set<Case>();

  constructor(
    private readonly argued: Arguments,
    private readonly grounds: Grounds,
    private readonly budget: Budget,
  ) {
    this.#findings = grounds.findings;
    this.#hunt = new Hunt(argued.model, grounds);
  }

  /** Every lasting move ends up noted as safe, listed as fatal or left open. */
  hold(): void {
    const [{ argued }, findings, open] = [this, this.#findings, this.#open];
    this.#listThePlainlyFatal();
    argued.weigh();
    const stopped = attempt(() => {
      while (this.#pressOn());
    });
    if (stopped instanceof OverBudget) {
      for (const each of argued.risks) open.add(each);
      if (isLimited(this.grounds.task) || open.size === 0) findings.leaveRestOpen();
    }
    for (const each of argued.changes.flatMap(({ cases }) => cases)) findings.noteLasting(this.#causesOf(each).lasting);
    for (const each of open) if (!this.#isFatal(each)) findings.leaveOpen(this.#causesOf(each).own[0], each.operator);
  }

  /** That spares the weighing of them. */
  #listThePlainlyFatal(): void {
    const hunt = this.#hunt;
    const plain = this.argued.cases.filter(
      ({ residue, example, played }) => residue.size > 0 && hunt.isPlainlyFatal(example.state, played[0]),
    );
    this.#huntFor(plain, ({ example, played }, time) => hunt.from(example.state, played[0], time));
    for (const each of plain.filter(this.#isFatal)) this.argued.fatal.add(each);
  }

  /** Hunts, or tries harder to undo. False once there is nothing more to try. */
  #pressOn(): boolean {
    const [{ argued, budget }, hunt] = [this, this.#hunt];
    budget.check();
    this.#huntAlongTheWin();
    if (this.#reconsider(argued.changes.flatMap((change) => this.#mayYetBeUndone(change)))) return true;
    // A cut that leaves the player among all their things is far easier to show fatal than safe.
    const stubborn = argued.changes.filter(({ weight, residue }) => weight === "cut" && !residue.has(HERE));
    this.#huntFor(
      stubborn.map(({ cases }) => cases[0]),
      (each, time) => this.#withSlips(each, FEW_SLIPS, time),
    );

    const doubts = argued.doubts({
      isListed: (each) => this.#isFatal(each) || this.#open.has(each),
      isLost: (opening) => isDead(this.grounds.task, opening, budget.share(0.2)) === true,
    });
    const doubtful = [...doubts.cases.keys()];
    this.#huntFor(doubtful, (each, time) => {
      const suspect = doubts.cases.get(each);
      if (suspect && hunt.from(suspect.state, suspect.move, time, true)) return true;
      return hunt.alongWin(each, time, true) || this.#withSlips(each, MANY_SLIPS, time);
    });
    if (this.#reconsider(doubtful)) return true;
    for (const each of doubtful) this.#open.add(each);
    if (doubtful.length === 0 && doubts.hasGap) this.#findings.leaveRestOpen();
    const hindered = doubtful.length === 0 && doubts.hindered();
    if (hindered) this.#findings.leaveLimitOpen(hindered);
    return doubtful.length > 0;
  }

  /** A move may be fatal in several ways, so it is hunted until each of its causes is listed. */
  #huntAlongTheWin(): void {
    const { changes, fatal } = this.argued;
    const risks = changes
      .flatMap(({ weight, cases }) => (weight === "progress" ? [] : cases.slice(0, CASES_TO_HUNT)))
      .filter((each) => !this.#hunted.has(each));
    for (const each of risks) this.#hunted.add(each);
    const isExplained = (each: Case): boolean => this.#causesOf(each).lasting.every(this.#isListed);
    const find = (each: Case, time: Budget): boolean =>
      this.#hunt.alongWin(each, time) || this.#hunt.byRepeating(each, time);
    this.#huntFor(risks, find, isExplained);
    this.#huntFor(risks.filter(this.#isFatal), (each, time) => this.#withSlips(each, FEW_SLIPS, time), isExplained);
    for (const { weight, cases } of changes) if (weight === "cut" && cases.every(this.#isFatal)) fatal.add(cases[0]);
  }

  /** What would be costly to follow, what only moves a thing, and what has been undone by way of a fatal move. */
  #mayYetBeUndone({ weight, upsets, residue, cases }: Change): Case[] {
    const { model } = this.argued;
    const onlyMovesThings = [...residue].every(
      ([slot, value]) => model.isCarried(slot) && value !== NOWHERE && value !== model.task.start[slot],
    );
    const isCostly = weight === "cut" || upsets.size > 0 || (weight === "choice" && onlyMovesThings);
    return isCostly ? cases : cases.filter(this.#isFatal);
  }

  #reconsider(cases: readonly Case[]): boolean {
    const unlisted = cases.filter((each) => !this.#isItselfListed(each));
    return this.argued.reconsider(unlisted, this.budget.share(0.5));
  }

  #huntFor(cases: readonly Case[], find: (each: Case, time: Budget) => boolean, isDone = this.#isFatal): void {
    const { model } = this.argued;
    const time = this.budget.share(0.3);
    for (const each of cases) if (!isDone(each)) model.within(time.share(0.5), () => find(each, model.budget));
  }

  #withSlips(each: Case, maxStates: number, time: Budget): boolean {
    if ((this.#slipped.get(each) ?? 0) >= maxStates) return false;
    this.#slipped.set(each, maxStates);
    return this.#hunt.withSlips(each, this.argued.frictionsOf(each), maxStates, time);
  }

  readonly #isListed = (cause: Cause): boolean => this.#findings.isListed(cause);

  readonly #isItselfListed = (each: Case): boolean => this.#causesOf(each).own.some(this.#isListed);

  /** A move whose way back is listed counts with that, unless it is seen to be fatal before the player ever turns round. */
  readonly #isFatal = (each: Case): boolean =>
    this.#isItselfListed(each) || (this.#causesOf(each).lasting.some(this.#isListed) && !this.#isFatalAtOnce(each));

  readonly #isFatalAtOnce = remembered(({ example, played: [move] }: Case): boolean => {
    const { task } = this.argued.model;
    const isLost = (state: State): boolean => isDead(task, state, this.budget.share(0.05, SECONDS_TO_GLANCE)) === true;
    return isLost(after(task, example.state, move).state) && !isLost(example.state);
  });

  /** What lasts may be the doing of a rule on the way back, such as a door that locks itself again, and not the move's own. */
  #causesOf(each: Case): { lasting: Cause[]; own: Cause[] } {
    let known = this.#causes.get(each);
    if (!known) {
      const { task } = this.argued.model;
      const states = statesAlong(task, each.example.state, each.played);
      const byMove = each.played.map((move, at) => causesOf(task, states[at], move));
      const lasting = byMove.flat().filter(({ slots }) => slots.some((slot) => each.residue.has(slot)));
      const [made] = byMove;
      const firstOf = (...options: Cause[][]): Cause[] => options.find(({ length }) => length > 0) ?? byMove.flat();
      const [lasts, byCommand] = [
        made.filter((cause) => lasting.includes(cause)),
        made.filter(({ isTimed }) => !isTimed),
      ];
      known = { lasting: firstOf(lasting), own: firstOf(lasts, byCommand, made) };
      this.#causes.set(each, known);
    }
    return known;
  }
}
