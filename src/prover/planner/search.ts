import { Chance } from "../../core/chance.ts";
import type { Gate } from "../relaxation/graph.ts";
import { type Network, networkOf } from "../relaxation/network.ts";
import { relaxationOf } from "../relaxation/relaxation.ts";
import { Archive, type Entry } from "./archive.ts";
import { catalogueOf } from "./catalogue.ts";
import { Dive } from "./dive.ts";
import type { Manner } from "./macros.ts";
import { Puzzles } from "./puzzling.ts";
import { scouting } from "./scouting.ts";
import type { Moment, Simulator } from "./simulator.ts";
import { Sweep } from "./sweep.ts";
import { Tours } from "./tours.ts";

const PATIENCE = 40;
/** How many states a scout expands, and how many dives come before the first. */
const [SCOUTING, FIRST_SCOUT] = [300, 4];
/** A search that may consider fewer states than this is meant to give up at once. */
const WORTH_PUZZLING = 1000;
/** With more gates than this, a relaxed plan costs far more than a macro. */
const LARGE_GRAPH = 50_000;

/**
 * Dives at the goal. When a dive stalls at a puzzle that can't be worked out, the next sets out from the archive, in
 * another manner, and perhaps after a tour. Between the dives, scouts stock the archive and a sweep goes a little further.
 */
export class Search {
  readonly #network: Network;
  readonly #goal: Gate;
  readonly #dice = new Chance(1);
  readonly #archive: Archive;
  readonly #tours: Tours;
  readonly #puzzles?: Puzzles;
  readonly #sweep: Sweep;
  #round = 0;
  #owedToScouts = 0;

  constructor(
    private readonly simulator: Simulator,
    private readonly start: Moment,
  ) {
    const { task, goal, options } = simulator;
    this.#network = networkOf(task, options.budget);
    this.#archive = new Archive(task);
    if (goal === "win") this.#goal = this.#network.won;
    else this.#goal = "site" in goal ? this.#network.sites[goal.site] : relaxationOf(task).gateFor(goal.holds);
    this.#sweep = new Sweep(simulator, start);
    this.#tours = new Tours(simulator, this.#goal, this.#archive);
    if ((options.maxStates ?? Infinity) >= WORTH_PUZZLING) this.#puzzles = new Puzzles(simulator, this.#goal);
  }

  /** It throws OverBudget if it can't tell. Run again, it goes on, and has lost only the dive or scout that was cut short. */
  run(): Moment | "none" {
    const { simulator } = this;
    for (;;) {
      const before = simulator.work;
      const end = this.#dive(this.start, this.#round);
      if (end) return end;
      const spent = simulator.work - before;
      if (this.#round++ >= FIRST_SCOUT) this.#owedToScouts += spent;

      const swept = this.#sweep.advance(100 + spent / 6);
      if (swept) return swept;

      while (this.#owedToScouts > 0) {
        const begun = simulator.work;
        const scouted = this.#scout(this.#archive.pick(this.#dice));
        if (scouted) return scouted;
        this.#owedToScouts -= simulator.work - begun;
      }
    }
  }

  /** The first dive is plain. The second is thrifty, if there is a clock to stop. Then comes a tour, and then chance. */
  #dive(start: Moment, round: number): Moment | "none" | undefined {
    const dice = this.#dice;
    const canBrake = catalogueOf(this.simulator.task).brakes.length > 0;
    const isRandom = round > +canBrake;
    const manner: Manner = {
      isThrifty: canBrake && (isRandom ? dice.below(3) > 0 : round === 1),
      isOrderly: isRandom,
      leaps: !isRandom && this.#network.graph.size > LARGE_GRAPH,
      whim: isRandom ? dice.fraction() ** 2 / 2 : 0,
      noise: isRandom ? dice.below(2 ** 30) : 0,
      dice,
    };
    const isFirstTour = round === 1 + +canBrake;
    const entry = isRandom && !isFirstTour && dice.below(8) > 0 ? this.#archive.pick(dice) : undefined;
    let from = entry?.moment ?? start;
    if (isFirstTour || (isRandom && dice.below(2) === 0))
      from = this.#tours.from(from, manner, isFirstTour || dice.below(2) === 0);

    // The archive hears of a dive only once it has failed, since most goals are met by the first.
    const measured = new Map<Moment, number>();
    const onMeasured = (moment: Moment, distance: number): boolean => {
      measured.set(moment, Math.floor(distance));
      return false;
    };
    const diveFrom = (moment: Moment): Moment | null =>
      moment.isGoal
        ? moment
        : new Dive(this.simulator, manner).run(moment, { target: this.#goal, patience: PATIENCE, onMeasured });
    const end = diveFrom(from);
    for (let stalled = end; stalled; ) {
      if (stalled.isGoal) return stalled;
      const solved: Moment | undefined = this.#puzzles?.solved(stalled, manner);
      stalled = solved ? diveFrom(solved) : null;
    }
    if (!end && from === start) return "none";
    if (!end && entry?.moment === from) entry.tries = Infinity;
    for (const [moment, distance] of measured) this.#archive.offer(moment, distance, true);
    return undefined;
  }

  /** Stocks the archive. Gives the goal if it meets it. */
  #scout({ moment, distance }: Entry): Moment | undefined {
    for (const found of scouting(this.simulator, moment, this.#dice, SCOUTING)) {
      for (const next of found) {
        if (next.isGoal) return next;
        this.#archive.offer(next, distance, false);
      }
      this.simulator.consider();
    }
    return undefined;
  }
}
