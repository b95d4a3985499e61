import { EndlessChain } from "../../engine/machine/machine.ts";
import type { Diagnostic } from "../../story/diagnostics.ts";
import { HERE, type Position, type Slot, type Story, type Timer } from "../../story/form.ts";
import { attempt, type Budget, OverBudget } from "../budget.ts";
import { fuelsOf, losingTimers } from "../clocks/timers.ts";
import type { StateGraph } from "../exhaustive/state-graph.ts";
import type { OpenMove } from "../report/types.ts";
import { playableIn, startsOf, statesAlong } from "../task/play.ts";
import type { Played } from "../task/retracing.ts";
import type { Operator, Route, State, Task } from "../task/task.ts";
import { writtenBy } from "../task/writing.ts";
import { variableInWords } from "../words/values.ts";
import { culpritAmong, isFatalWithFuel, lossOf } from "./blame.ts";
import { type Cause, causesOf, possibleCausesOf } from "./causes.ts";
import { Evidence, SECONDS_TO_JUDGE, type Witness } from "./evidence.ts";
import type { Seeds } from "./seeds.ts";
import type { Listed, Verdicts } from "./verdicts.ts";
import { type Versions, withStill } from "./versions.ts";
import { badOpeningInWords, deadEndInWords, openMoveInWords, raceInWords, strandingInWords } from "./wording.ts";

interface Claim {
  /** The state is dead only because a timer is running. */
  isRace?: boolean;
  /** It is known already that the last move leads from a state that can win to one that can't. */
  isSure?: boolean;
  /** What a search that has seen every state can add to the evidence. */
  witness?: Witness;
  /** The state is dead because this fuel has run out. */
  fuel?: Slot;
}

const CARRY_LIMIT = "carry limit";

/** Checks what the searches of one task suspect, and puts what holds into words. */
export class Findings {
  /** The moves that are open for this task. A later search of it may settle them after all. */
  readonly open = new Map<string, OpenMove>();
  /** By the cause of each listed move. */
  readonly #routes = new Map<string, Played>();
  /** With the fuels that are listed standing still. */
  #fuelled?: Versions;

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

  get isLimitOpen(): boolean {
    return this.open.has(CARRY_LIMIT);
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
    const needing = operator?.line ? `"${operator.line}"` : "a win";
    const message = `It was not shown that the carry limit always leaves room for all that ${needing} needs.`;
    this.open.set(CARRY_LIMIT, { ...at, message });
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
    const evidence = new Evidence(judge, this.seeds, this.budget, witness);
    if (!isSure && !evidence.isFatal(before, end)) return false;
    // A search of sets or states has the listed fuels standing still already.
    if (!isSure && !witness && this.#isForWantOfFuel({ states, moves }, this.budget.share(0.2, SECONDS_TO_JUDGE)))
      return false;

    const cause =
      causes.find(({ key, slots }) => key === witness?.culprit || slots.includes(fuel ?? -1)) ??
      (isRace
        ? (causes.find(({ slots }) => slots.some((slot) => isTimer(slot) && end[slot] !== before[slot] - 1)) ??
          causes[0])
        : culpritAmong(causes, judge, before, end, this.budget));
    if (this.isListed(cause)) return true;
    const clock = fuel ?? (cause.isTimed && !isRace ? this.#fuelBehind(cause, { states, moves }) : undefined);
    const played = evidence.played(states, moves);
    const line = played.commands[played.commands.length - 1];
    const list = (message: string, more: Partial<Listed> = {}): true => {
      const accomplices = causes.map(({ key }) => key);
      this.verdicts.fatal.set(cause.key, { ...played, ...cause.at, message, accomplices, ...more });
      return true;
    };
    if (clock !== undefined) {
      this.verdicts.stranding.add(clock);
      const message = strandingInWords(story, clock, fuelsOf(unhurried).get(clock) as number, end);
      return list(message, { clock: variableInWords(story, clock) });
    }
    this.#routes.set(cause.key, { states, moves });
    const counts = losingTimers(timed).flatMap(({ left, running }) => (end[running] ? left : []));
    const loss = (): Slot[] => lossOf(cause, judge, before, last, this.budget, witness?.isLive);
    const message = isRace
      ? raceInWords(story, line, before, end, counts)
      : deadEndInWords(story, cause, line, before, end, loss());
    return list(message, { room: cause.room });
  }

  /** A block that burns a fuel may do its harm by something else. */
  #fuelBehind({ slots }: Cause, route: Played): Slot | undefined {
    const { timed, unhurried } = this.versions;
    const isFatalAnyway = (fuel: Slot): boolean | undefined =>
      isFatalWithFuel(timed, withStill(this.#fuelled ?? this.versions, fuel), route, this.budget.share(0.1, 1));
    return slots.find((slot) => fuelsOf(unhurried).has(slot) && (slots.length === 1 || !isFatalAnyway(slot)));
  }

  /** From now on, a move is not listed if it is fatal only for want of a fuel which stands still in these versions. */
  pardon(versions: Versions, budget: Budget): void {
    this.#fuelled = versions;
    for (const [key, route] of this.#routes) {
      if (!this.#isForWantOfFuel(route, budget.share(0.3, SECONDS_TO_JUDGE))) continue;
      this.verdicts.fatal.delete(key);
      this.#routes.delete(key);
    }
  }

  #isForWantOfFuel(route: Played, budget: Budget): boolean {
    const still = this.#fuelled;
    return !!still?.fuels.length && isFatalWithFuel(this.versions.timed, still, route, budget) === false;
  }

  /** The game can't be won from this beginning, though it can from another. */
  reportOpening(start: State, isRace: boolean): void {
    if (this.isListed({ key: "opening" })) return;
    const { timed } = this.versions;
    const { story } = timed;
    const secrets = story.secrets.flatMap(({ value }) => ("slot" in value ? [value.slot] : []));
    const drawn = [...writtenBy(timed.intro)].filter((slot) =>
      startsOf(timed).some((other) => other[slot] !== start[slot]),
    );
    const luck = drawn.length > 0 ? drawn : secrets;
    const { at } = story.variables[luck[0]] ?? story.variables[HERE];
    const message = badOpeningInWords(story, luck, start, isRace);
    const played = new Evidence(timed, this.seeds, this.budget).played([start], []);
    this.verdicts.fatal.set("opening", { ...played, ...at, message });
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
}

export function endlessChainError(story: Story, at: Position, lines: readonly string[]): Diagnostic {
  const when = lines.length === 0 ? "It happens in the intro." : `It happens after: ${lines.join(", ")}.`;
  return {
    ...at,
    message: `${new EndlessChain(at, story).message} ${when}`,
    fix: "Break the loop with a `when` or `once`.",
  };
}
