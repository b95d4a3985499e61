import { deadlinesOf, hastens, isFatal, slowMoveIn } from "./clocks.ts";
import { Phrasebook } from "./phrasebook.ts";
import { idleSlots, keyIgnoring, slotsOfTimers } from "./slots.ts";
import { routeTo, StateGraph } from "./state-graph.ts";
import { TooLarge } from "./typist.ts";

export { TooLarge };

/** A longer secret has too many values to try. */
const MAX_DIGITS = 1;

/** The truth about a small story, found by typing at the real parser. It shares nothing with the prover. */
export class Oracle {
  #search;

  /** Throws `TooLarge` past `maxStates`, and `EndlessChain` if the story cannot start. */
  constructor(story, { maxStates, typesEveryLine = false }) {
    if (story.secrets.some(({ value }) => value.digits > MAX_DIGITS)) throw new TooLarge();
    const phrasebook = new Phrasebook(story, typesEveryLine);
    this.#search = (held) => new StateGraph(story, { phrasebook, maxStates, ...held });
    this.story = story;
    this.deadlines = deadlinesOf(story);
    /** With the deadlines standing still. */
    this.unhurried = this.#search({ stopped: this.deadlines });
    /** The game as it is played. */
    this.real = this.deadlines.length > 0 ? this.#search({}) : this.unhurried;
    /** For each deadline, the game in which only that one runs. */
    this.races = this.deadlines.map((timer) => {
      const stopped = this.deadlines.filter((other) => other !== timer);
      return { timer, graph: stopped.length > 0 ? this.#search({ stopped }) : this.real };
    });
    this.winnable = this.real.bestScore !== null;
    /** The lines that lead to some dead end, or null. */
    this.deadEnd = this.winnable ? this.#findDeadEnd() : null;
  }

  /** The lines that lead to a dead end even if these clocks, each a timer's id or a variable's key, stand still. */
  deadEndDespite(clocks) {
    const { story } = this;
    const timers = story.timers.filter(({ id }) => clocks.includes(id));
    const fuel = story.variables.flatMap(({ key }, slot) => (clocks.includes(key) ? [slot] : []));
    const stopped = [...this.deadlines, ...timers];
    const graph = this.#search({ stopped, fuel });
    if (graph.bestScore === null) return null;
    const keyOf = keyIgnoring(story, [...idleSlots(story), ...slotsOfTimers(stopped), ...fuel]);
    const dead = new Set(graph.states.filter(({ canWin }) => !canWin).map(({ values }) => keyOf(values)));
    const hasFuel = (values) => [...fuel, ...timers.map(({ left }) => left)].every((slot) => values[slot] > 0);
    const stuck = this.real.states.find(({ values, canWin }) => !canWin && hasFuel(values) && dead.has(keyOf(values)));
    return stuck ? routeTo(stuck) : null;
  }

  #findDeadEnd() {
    const { story, deadlines, real, unhurried } = this;
    const stuck = real.states.find(({ values }) => !unhurried.find(values).canWin);
    if (stuck) return routeTo(stuck);
    if (deadlines.length === 0) return null;
    const isRash = ({ from, to, tookTurn }) =>
      this.races.some(({ timer, graph }) => {
        const [before, after] = [graph.find(from.values), graph.find(to.values)];
        return hastens({ from, to, tookTurn }, timer) && isFatal({ from: before, to: after });
      });
    const move =
      real.states.flatMap(({ moves }) => moves).find(isRash) ?? slowMoveIn(story, deadlines, real, unhurried);
    return move ? [...routeTo(move.from), move.line] : null;
  }
}
