/** Settles a small story by looking at every state of it. */

import type { Timer } from "../../story/form.ts";
import { type Budget, OverBudget } from "../budget.ts";
import { actsOf, nameOf } from "../clocks/acts.ts";
import { isDawdling } from "../clocks/dawdling.ts";
import { leastTurnsOf, losingTimers, withoutTimers } from "../clocks/timers.ts";
import { causesOf } from "../dead-ends/causes.ts";
import type { Findings } from "../dead-ends/findings.ts";
import type { Versions } from "../dead-ends/versions.ts";
import { breadthOf } from "../task/breadth.ts";
import { movesIn, startsOf } from "../task/play.ts";
import type { Operator, State } from "../task/task.ts";
import { type Edge, StateGraph, type Survey } from "./state-graph.ts";

/** A search of this many states costs less than anything else does, but is seldom enough past this breadth. */
const [FEW_STATES, SLIM] = [1500, 80];
/** A cause is given up as open once this many routes to it have failed to replay. */
const MAX_TRIES = 5;

export function searchFewStates(versions: Versions, findings: Findings, budget: Budget): void {
  if (breadthOf(versions.calm) > SLIM) throw new OverBudget("memory");
  searchEveryState(versions, findings, { budget, maxStates: FEW_STATES });
}

/** It throws OverBudget, with nothing claimed, if the states are too many. */
export function searchEveryState(versions: Versions, findings: Findings, survey: Survey): void {
  new StateSearch(versions, findings, survey).run();
}

/** The states of real play, judged with some of the losing timers running. */
interface Race {
  timers: readonly Timer[];
  graph: StateGraph;
  /** For each, the number of the same state with all the timers standing still. */
  twins: Int32Array;
  isInTime(number: number): boolean;
  /** With time enough. */
  isLive(number: number): boolean;
}

const hastens = (before: State, after: State, { left, running }: Timer): boolean =>
  !!after[running] && (!before[running] || after[left] < before[left] - 1);

class StateSearch {
  readonly #calm: StateGraph;
  readonly #distances: Int32Array;
  readonly #timers: readonly Timer[];
  readonly #tries = new Map<string, number>();

  constructor(
    private readonly versions: Versions,
    private readonly findings: Findings,
    private readonly survey: Survey,
  ) {
    this.#calm = new StateGraph(versions.calm, startsOf(versions.calm), survey);
    this.#distances = this.#calm.distancesToWin();
    this.#timers = losingTimers(versions.timed);
  }

  run(): void {
    const [calm, timers, { findings }, { timed }] = [this.#calm, this.#timers, this, this.versions];
    const longest = calm.depths[calm.size - 1] + this.#distances.reduce((most, each) => Math.max(most, each), 0) + 1;
    const canRunOut = timers.some((timer) => leastTurnsOf(timed, timer) <= longest);
    const race = this.#raceOf(canRunOut ? timers : []);
    const alone = race.timers.length > 1 ? timers.map((timer) => this.#withOnly(timer, race)) : [];

    const { graph, isLive, isInTime } = race;
    for (let start = 0; graph.depths[start] === 0; start++)
      if (!isInTime(start)) findings.reportOpening(graph.stateAt(start), isLive(start));
    for (const edge of graph.edges()) if (isLive(edge.from) && !isLive(edge.to)) this.#report(graph, edge, false);
    for (const each of canRunOut ? [race, ...alone] : []) {
      this.#judgeEarliestMoves(each);
      // With another timer running, that one might be to blame.
      if (each.timers.length === 1) this.#judgeTriggers(each);
    }
    findings.reportEndlessIn(calm);
    this.#noteLastingMoves();
  }

  #raceOf(timers: readonly Timer[]): Race {
    const [calm, { racing }] = [this.#calm, this.versions];
    const graph = timers.length === 0 ? calm : new StateGraph(racing, startsOf(racing), this.survey);
    const twins = twinsIn(calm, graph, timers);
    const inTime = graph === calm ? this.#distances : graph.distancesToWin();
    return { timers, graph, twins, isInTime: (at) => inTime[at] > 0, isLive: (at) => this.#distances[twins[at]] > 0 };
  }

  #withOnly(timer: Timer, race: Race): Race {
    const others = race.timers.filter((other) => other !== timer);
    const task = withoutTimers(race.graph.task, others);
    const own = new StateGraph(task, startsOf(task), this.survey);
    const [twins, inTime] = [twinsIn(own, race.graph, others), own.distancesToWin()];
    return { ...race, timers: [timer], isInTime: (at) => inTime[twins[at]] > 0 };
  }

  /** A move that starts or shortens the timer must leave time, in whatever state it is made. */
  #judgeTriggers({ timers: [timer], graph, isInTime, isLive }: Race): void {
    for (const edge of graph.edges()) {
      const isTooLate = isInTime(edge.from) && !isInTime(edge.to) && isLive(edge.to);
      if (isTooLate && hastens(graph.stateAt(edge.from), graph.stateAt(edge.to), timer))
        this.#report(graph, edge, true);
    }
  }

  /** Each act that is no dawdling must leave time in the first state in which it can be made. */
  #judgeEarliestMoves({ timers, graph, twins, isInTime, isLive }: Race): void {
    const calm = this.#calm;
    const earliest = new Map<number, number>();
    for (const [number, twin] of twins.entries())
      if (!earliest.has(twin) && isInTime(number)) earliest.set(twin, number);
    const firstMadeIn = new Map<string, number>();
    for (const edge of graph.edges()) {
      this.survey.budget.check();
      if (earliest.get(twins[edge.from]) !== edge.from) continue;
      const [before, after] = [graph.stateAt(edge.from), graph.stateAt(edge.to)];
      // Where no timer runs, nobody dawdles: what is lost there is lost to one that can no longer be avoided.
      if (timers.some(({ running }) => after[running]) && !timers.some((timer) => hastens(before, after, timer))) {
        const twin = calm.stateAt(twins[edge.from]);
        const [move] = movesIn(calm.task, { moves: [graph.moveAlong(edge)] });
        const acts = move ? actsOf(calm.task, twin, move).map(nameOf) : [];
        const fresh = acts.filter((act) => (firstMadeIn.get(act) ?? edge.from) === edge.from);
        if (fresh.length === 0 || isDawdling(calm.task, twin, move)) continue;
        for (const act of fresh) firstMadeIn.set(act, edge.from);
      }
      if (!isInTime(edge.to) && isLive(edge.to)) this.#report(graph, edge, true);
    }
  }

  #report(graph: StateGraph, edge: Edge, isRace: boolean): void {
    const { findings } = this;
    this.survey.budget.check();
    const move = graph.moveAlong(edge);
    const causes = causesOf(graph.task, graph.stateAt(edge.from), move);
    const key = `${isRace} ${causes.map((cause) => cause.key)}`;
    const tried = this.#tries.get(key) ?? 0;
    if (tried >= MAX_TRIES || causes.every((cause) => findings.isListed(cause))) return;
    const { start, moves } = graph.routeTo(edge.from);
    const isSure = this.versions.fuels.length === 0;
    const isReported = findings.report({ start, moves: [...moves, move] }, { isRace, isSure });
    this.#tries.set(key, tried + 1);
    if (!isReported && !causes.some((cause) => findings.isListed(cause))) findings.leaveOpen(causes[0], move.operator);
  }

  #noteLastingMoves(): void {
    const calm = this.#calm;
    const components = calm.components();
    const counted = new Set<Operator>();
    for (const edge of calm.edges()) {
      const { from, to, operator } = edge;
      if (components[from] === components[to] || this.#distances[to] === 0 || counted.has(operator)) continue;
      counted.add(operator);
      this.findings.noteLasting(causesOf(calm.task, calm.stateAt(from), calm.moveAlong(edge)));
    }
  }
}

/** For each state of the one graph, its number in the other, in which these timers stand still. */
function twinsIn(still: StateGraph, graph: StateGraph, timers: readonly Timer[]): Int32Array {
  const slots = timers.flatMap(({ left, running }) => [left, running]);
  return Int32Array.from(graph.depths, (_, number) => {
    if (graph === still) return number;
    const state = graph.stateAt(number);
    for (const start of startsOf(still.task)) {
      for (const slot of slots) state[slot] = start[slot];
      const twin = still.find(state);
      if (twin !== undefined) return twin;
    }
    throw new RangeError("A state in time is missing from those with no hurry.");
  });
}
