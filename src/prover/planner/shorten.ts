import { HERE, type Place } from "../../story/form.ts";
import { attempt } from "../budget.ts";
import type { Move, Operator } from "../task/task.ts";
import { catalogueOf } from "./catalogue.ts";
import { type Moment, movesTo, type Simulator } from "./simulator.ts";
import { walks } from "./walking.ts";

/** A move, and the rooms in which it began and ended. */
interface Leg {
  move: Move;
  from: Place;
  to: Place;
}

/** Each cut is tested by playing on to the end, so a very long plan is only partly shortened. */
const MAX_TURNS = 250_000;
const LONGEST_ROUND = 24;

/** Leaves out moves and straightens walks for as long as the plan still meets its goal, and time allows. */
export function shortened(simulator: Simulator, start: Moment, moves: Move[]): Move[] {
  const shortener = new Shortener(simulator, start, moves);
  if (moves.length > 1) attempt(() => shortener.run());
  return shortener.legs.map(({ move }) => move);
}

class Shortener {
  /** At all times a plan that meets the goal, if the first one does. */
  legs: Leg[];
  readonly #lastTurn: number;

  constructor(
    private readonly simulator: Simulator,
    private readonly start: Moment,
    moves: Move[],
  ) {
    this.legs = moves.map((move) => ({ move, from: -1, to: -1 }));
    this.#lastTurn = simulator.turns + MAX_TURNS;
  }

  run(): void {
    const { waiting } = catalogueOf(this.simulator.task);
    const moves = this.legs.map(({ move }) => move);
    if (!this.#replace(this.start, 0, moves.length, moves)) return;
    while (this.#pass((moment, at) => this.#cut(moment, at) || this.#straighten(moment, at)));
    if (!waiting) return;
    // To wait until one is carried somewhere is one step to a search, and many to a player.
    while (this.#pass((moment, at) => this.#straighten(moment, at, waiting)));
    const idle = { operator: waiting, draws: [] };
    const isIdler = this.#pass((moment, at) => {
      const end = this.#returnFrom(at);
      if (end < 0 || this.legs[at].move.operator === waiting) return false;
      return this.#replace(moment, at, end, new Array(end - at).fill(idle));
    });
    if (isIdler) this.#pass((moment, at) => this.#cut(moment, at));
    this.#pass((moment, at) => this.#hurry(moment, at, waiting));
  }

  #pass(improve: (moment: Moment, at: number) => boolean): boolean {
    let isBetter = false;
    let moment = this.start;
    for (let at = 0; at < this.legs.length && this.simulator.turns < this.#lastTurn; ) {
      if (improve(moment, at)) isBetter = true;
      else moment = this.simulator.repeat(moment, this.legs[at++].move) as Moment;
    }
    return isBetter;
  }

  /** Leaves out one move that stays in its room, or a round trip. */
  #cut(moment: Moment, at: number): boolean {
    const end = this.#returnFrom(at);
    return end >= 0 && this.#replace(moment, at, end, []);
  }

  /** Leaves out the next few waits together, since only a whole round of a patrol can be spared. */
  #hurry(moment: Moment, at: number, waiting: Operator): boolean {
    const isWait = (leg?: Leg): boolean => leg?.move.operator === waiting;
    if (!isWait(this.legs[at]) || isWait(this.legs[at - 1])) return false;
    const ends = this.legs
      .flatMap((leg, index) => (index > at && isWait(leg) ? index + 1 : []))
      .slice(0, LONGEST_ROUND);
    const deedsTo = (end: number): Move[] => this.legs.slice(at, end).flatMap((leg) => (isWait(leg) ? [] : leg.move));
    return ends.some((end) => this.#replace(moment, at, end, deedsTo(end)));
  }

  /** Puts a shorter walk in place of the one that begins here, which may have waits in it if they are given. */
  #straighten(moment: Moment, at: number, waiting?: Operator): boolean {
    const { legs } = this;
    const isWalk = (leg: Leg | undefined): boolean => !!leg && (leg.from !== leg.to || leg.move.operator === waiting);
    let end = at;
    while (isWalk(legs[end])) end++;
    if (end - at < 2 || isWalk(legs[at - 1])) return false;
    if (waiting && !legs.slice(at, end).some((leg) => leg.move.operator === waiting && leg.from !== leg.to))
      return false;
    for (const arrival of walks(this.simulator, moment)) {
      if ((arrival.trail?.length ?? 0) >= end) break;
      if (arrival.state[HERE] === legs[end - 1].to) return this.#replace(moment, at, end, movesTo(arrival, moment));
    }
    return false;
  }

  /** The index after the first leg that ends where this one began, or -1. */
  #returnFrom(at: number): number {
    for (let end = at; end < this.legs.length; end++) if (this.legs[end].to === this.legs[at].from) return end + 1;
    return -1;
  }

  /** Puts moves in place of some legs, if the plan then still works. Later moves that no longer apply are left out. */
  #replace(start: Moment, at: number, end: number, moves: readonly Move[]): boolean {
    const played: Leg[] = [];
    let moment = start;
    for (let index = end - moves.length; index < this.legs.length && !moment.isGoal; index++) {
      const leg = index < end ? undefined : this.legs[index];
      const next = this.simulator.repeat(moment, leg?.move ?? moves[index - end + moves.length]);
      if (!next && leg && leg.from === leg.to) continue;
      if (!next?.trail || (leg && !next.isGoal && next.state[HERE] !== leg.to)) return false;
      played.push({ move: next.trail.move, from: moment.state[HERE], to: next.state[HERE] });
      moment = next;
    }
    if (moment.isGoal) this.legs = [...this.legs.slice(0, at), ...played];
    return moment.isGoal;
  }
}
