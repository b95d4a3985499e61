import { EndlessChain } from "../../engine/machine/machine.ts";
import type { Diagnostic } from "../../story/diagnostics.ts";
import { HERE, type Position, type Slot, type Story, type Timer } from "../../story/form.ts";
import { attempt, type Budget, OverBudget } from "../budget.ts";
import { fuelsOf, losingTimers } from "../clocks/timers.ts";
import { isDead } from "../counting/dead.ts";
import type { StateGraph } from "../exhaustive/state-graph.ts";
import { plan } from "../planner/plan.ts";
import { relaxationOf } from "../relaxation/relaxation.ts";
import type { DeadEnd, OpenMove } from "../report/types.ts";
import { changingIn, counterpart, playableIn, startsOf, statesAlong } from "../task/play.ts";
import { conditionOf } from "../task/reading.ts";
import type { Move, Operator, Route, State, Task } from "../task/task.ts";
import { all, isValue } from "../task/terms.ts";
import { writtenBy } from "../task/writing.ts";
import { variableInWords } from "../words/values.ts";
import { culpritAmong, lossOf } from "./blame.ts";
import { type Cause, causesOf, possibleCausesOf } from "./causes.ts";
import type { Beginning, Seeds } from "./seeds.ts";
import type { Listed, Verdicts } from "./verdicts.ts";
import type { Versions } from "./versions.ts";
import { badOpeningInWords, deadEndInWords, openMoveInWords, raceInWords, strandingInWords } from "./wording.ts";

export interface Witness {
  /** The key of the cause without which the game could still be won. */
  culprit: string;
  /** True is proved, and undefined is not known. */
  isLost(state: State): boolean | undefined;
  /** Whether it could be won, with hands and fuel enough. */
  isLive(state: State): boolean;
}

export interface Claim {
  /** The state is dead only because a timer is running. */
  isRace?: boolean;
  /** It is known already that the last move leads from a state that can win to one that can't. */
  isSure?: boolean;
  /** What a search that has seen every state can add to the evidence. */
  witness?: Witness;
  /** The state is dead because this fuel has run out. */
  fuel?: Slot;
}

const [SEEDS_BEFORE_PLANNING, SEEDS_TO_PLAN_FOR] = [60, 4];
const [SECONDS_TO_JUDGE, SECONDS_TO_DOUBT] = [5, 0.5];

/** Checks what the searches of one task suspect, and puts what holds into words. */
export class Findings {
  /** The moves that are open for this task. A later search of it may settle them after all. */
  readonly open = new Map<string, OpenMove>();
  /** The states along the route of each listed move, by its cause. */
  readonly #routes = new Map<string, State[]>();

  constructor(
    private readonly versions: Versions,
    private readonly seeds: Seeds,
    private readonly verdicts: Verdicts,
    private readonly budget: Budget,
  ) {}

  isListed({ key }: Pick<Cause, "key">): boolean {
    return this.verdicts.fatal.has(key);
  }

  get listed(): number {
    return this.verdicts.fatal.size;
  }

  get stranding(): ReadonlySet<Slot> {
    return this.verdicts.stranding;
  }

  get isSettled(): boolean {
    return [...this.open.keys()].every((key) => this.verdicts.fatal.has(key));
  }

  /** Lets one way of settling moves try. If it comes to an end and leaves fewer open than were before, its word stands. */
  settleBy(search: () => void): boolean {
    const stillOpen = (): [string, OpenMove][] => [...this.open].filter(([key]) => !this.verdicts.fatal.has(key));
    const earlier = stillOpen();
    this.open.clear();
    if (attempt(search) instanceof OverBudget || stillOpen().length > earlier.length) {
      this.open.clear();
      for (const [key, move] of earlier) this.open.set(key, move);
    }
    return this.isSettled;
  }

  /** The operator is one that the limit may get in the way of, if one is known. */
  leaveLimitOpen(operator?: Operator): void {
    const { timed } = this.versions;
    const at = (operator && possibleCausesOf(timed, operator)[0]?.at) ?? timed.story.variables[HERE].at;
    const needing = operator ? `"${operator.line}"` : "a win";
    const message = `It was not shown that the carry limit always leaves room for all that ${needing} needs.`;
    this.open.set("carry limit", { ...at, message });
  }

  leaveTimerOpen({ id, at }: Timer): void {
    const message = `It was not shown that the timer "${id}" leaves time to win whenever it is started, and no way was found in which it does not.`;
    this.open.set(`timer ${id}`, { ...at, message });
  }

  /** For a search that was cut short, and has no one move to blame. */
  leaveRestOpen(): void {
    const message = "The proof reached a limit before it had shown that the moves are safe together.";
    this.open.set("the rest", { ...this.versions.timed.story.variables[HERE].at, message });
  }

  leaveOpeningOpen(): void {
    const message = "It was not shown that the game can be won from every way in which it can begin.";
    this.open.set("opening", { ...this.versions.timed.story.variables[HERE].at, message });
  }

  noteLasting(causes: readonly Cause[]): void {
    const own = causes.findLast(({ isTimed }) => !isTimed) ?? causes[0];
    if (own) this.verdicts.lasting.add(own.key);
  }

  leaveOpen(cause: Cause, { line, room }: Operator): void {
    const { story } = this.versions.timed;
    if (!this.open.has(cause.key))
      this.open.set(cause.key, { ...cause.at, message: openMoveInWords(story, cause, line, room) });
  }

  /** For an operator of which it is not known in what states it may do harm. */
  leaveAllOpen(task: Task, operator: Operator): void {
    for (const cause of possibleCausesOf(task, operator)) this.leaveOpen(cause, operator);
  }

  /** Whether the route really ends in a point of no return. If so, its cause is listed. */
  report(route: Route, { isRace = false, isSure = false, witness, fuel }: Claim = {}): boolean {
    const { timed, unhurried } = this.versions;
    const { story } = timed;
    const judge = isRace ? timed : unhurried;
    const moves = playableIn(timed, route);
    if (!moves) return false;
    const states = statesAlong(timed, route.start, moves);
    const [before, end] = states.slice(-2);
    const last = moves[moves.length - 1];
    const isTimer = (slot: Slot): boolean =>
      losingTimers(timed).some(({ left, running }) => slot === left || slot === running);
    const causes = causesOf(timed, before, last).filter(
      ({ isTimed, slots }) => isRace || !slots.every(isTimer) || !isTimed,
    );
    if (causes.length === 0) return false;
    if (causes.every((cause) => this.isListed(cause))) return true;
    if (!isSure && !this.#isFatal(judge, before, end, witness)) return false;

    const cause =
      causes.find(({ key, slots }) => key === witness?.culprit || slots.includes(fuel ?? -1)) ??
      (isRace
        ? (causes.find(({ slots }) => slots.some((slot) => isTimer(slot) && end[slot] !== before[slot] - 1)) ??
          causes[0])
        : culpritAmong(causes, judge, before, end, this.budget));
    if (this.isListed(cause)) return true;
    const clock = fuel ?? cause.slots.find((slot) => cause.isTimed && !isRace && fuelsOf(unhurried).has(slot));
    const played = this.#played(judge, states, moves, witness);
    const line = played.commands[played.commands.length - 1];
    const list = (message: string, more: Partial<Listed> = {}): true => {
      this.verdicts.fatal.set(cause.key, { ...played, ...cause.at, message, ...more });
      return true;
    };
    if (clock !== undefined) {
      this.verdicts.stranding.add(clock);
      const message = strandingInWords(story, clock, fuelsOf(unhurried).get(clock) as number, end);
      return list(message, { clock: variableInWords(story, clock) });
    }
    this.#routes.set(cause.key, states);
    const counts = losingTimers(timed).flatMap(({ left, running }) => (end[running] ? left : []));
    const message = isRace
      ? raceInWords(story, line, before, end, counts)
      : deadEndInWords(
          story,
          cause,
          line,
          before,
          end,
          lossOf(cause, judge, before, last, this.budget, witness?.isLive),
        );
    return list(message, { room: cause.room });
  }

  /** Strikes off each move that was fatal only for want of a fuel which is listed now, and so stands still. */
  pardon({ racing, fuels }: Versions, budget: Budget): void {
    for (const [key, states] of this.#routes) {
      const refuelled = states[states.length - 1].slice();
      for (const fuel of fuels) {
        const fullest = (fuelsOf(this.versions.unhurried).get(fuel) as number) < 0 ? Math.max : Math.min;
        refuelled[fuel] = fullest(...states.map((state) => state[fuel]));
      }
      if (isDead(racing, refuelled, budget.share(0.3, SECONDS_TO_JUDGE)) !== false) continue;
      this.verdicts.fatal.delete(key);
      this.#routes.delete(key);
    }
  }

  /** The game can't be won from this beginning, though it can from another. */
  reportOpening(start: State, isRace: boolean): void {
    const { timed } = this.versions;
    const { story } = timed;
    const secrets = story.secrets.flatMap(({ value }) => ("slot" in value ? [value.slot] : []));
    const drawn = [...writtenBy(timed.intro)].filter((slot) =>
      startsOf(timed).some((other) => other[slot] !== start[slot]),
    );
    const luck = drawn.length > 0 ? drawn : secrets;
    const { at } = story.variables[luck[0]] ?? story.variables[HERE];
    const message = badOpeningInWords(story, luck, start, isRace);
    if (!this.verdicts.fatal.has("opening"))
      this.verdicts.fatal.set("opening", { ...this.#played(timed, [start], []), ...at, message });
  }

  reportEndlessIn(graph: StateGraph): void {
    if (!graph.endless || this.verdicts.errors.length > 0) return;
    const { from, move, at } = graph.endless;
    this.verdicts.errors.push(
      endlessChainError(
        this.versions.timed.story,
        at,
        [...graph.routeTo(from).moves, move].map(({ operator }) => operator.line),
      ),
    );
  }

  #isFatal(judge: Task, before: State, end: State, witness?: Witness): boolean {
    const isDeadIn = (seconds: number, state: State) => isDead(judge, state, this.budget.share(0.2, seconds));
    const isLost = !relaxationOf(judge).reach(end).canWin || (witness?.isLost(end) ?? isDeadIn(SECONDS_TO_JUDGE, end));
    if (!isLost) return false;
    // To plan a whole win again can take longer than all the rest, and would only confirm which move is to blame.
    return witness?.isLive(before) ? !isDeadIn(SECONDS_TO_DOUBT, before) : isDeadIn(SECONDS_TO_JUDGE, before) === false;
  }

  /** The route under a seed that gives its luck, or failing that, luck as bad. */
  #played(
    judge: Task,
    states: readonly State[],
    moves: readonly Move[],
    witness?: Witness,
  ): Pick<DeadEnd, "commands" | "seed" | "rooms"> {
    const { seeds, budget } = this;
    const slots = [...changingIn(judge), ...writtenBy(judge.intro)];
    const endsAlike = (beginning: Beginning): boolean => {
      const positions = seeds.play(beginning, moves);
      const isAlike = (at: number): boolean =>
        slots.every((slot) => positions?.at(at)?.state[slot] === states.at(at)?.[slot]);
      return positions?.at(-1)?.status === "playing" && isAlike(-1) && isAlike(-2);
    };
    const replayed = (most?: number) => {
      for (const beginning of seeds.beginnings(budget, most)) if (endsAlike(beginning)) return { beginning, moves };
      return undefined;
    };
    const found = replayed(SEEDS_BEFORE_PLANNING) ?? this.#replanned(judge, states, moves, witness) ?? replayed();
    const passed = found ? (seeds.play(found.beginning, found.moves) ?? []).map(({ state }) => state) : states;
    return {
      commands: found ? seeds.linesOf(found.beginning, found.moves) : moves.map(({ operator }) => operator.line),
      seed: found?.beginning.seed ?? null,
      rooms: [...new Set(passed.map((state) => judge.story.entities[state[HERE]].id))],
    };
  }

  /** A long route needs too much luck to replay, where someone wanders. Another is planned to the same move. */
  #replanned(judge: Task, states: readonly State[], moves: readonly Move[], witness?: Witness) {
    const { seeds, budget } = this;
    const last = moves.at(-1);
    const operator = last && counterpart(seeds.task, last.operator);
    if (!last || !operator) return undefined;
    const before = states[states.length - 2];
    const timed = writtenBy(seeds.task.tick);
    const kept = changingIn(judge).filter((slot) => slot === HERE || !timed.has(slot));
    const holds = all([conditionOf(operator), ...kept.map((slot) => isValue(slot, before[slot]))]);
    for (const beginning of seeds.beginnings(budget, SEEDS_TO_PLAN_FOR)) {
      const way = plan(
        seeds.task,
        beginning.state,
        { holds },
        { luck: beginning, budget: budget.share(0.05, 1), maxStates: 2000 },
      );
      const positions = typeof way === "string" ? null : seeds.play(beginning, [...way, last]);
      const [earlier, end] = positions?.slice(-2) ?? [];
      if (end?.status === "playing" && this.#isFatal(judge, earlier.state, end.state, witness))
        return { beginning, moves: [...(way as Move[]), last] };
    }
    return undefined;
  }
}

export function endlessChainError(story: Story, at: Position, lines: readonly string[]): Diagnostic {
  const when = lines.length === 0 ? "It happens in the intro." : `It happens after: ${lines.join(", ")}.`;
  return {
    ...at,
    message: `${new EndlessChain(at, story).message} ${when}`,
    fix: "Break the loop with a `when` or `once`.",
  };
}
