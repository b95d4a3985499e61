import { append } from "../../core/collections.ts";
import type { Slot, Timer } from "../../story/form.ts";
import { forEachOutcome } from "../task/luck.ts";
import { startsOf } from "../task/play.ts";
import { conditionOf, readingOf } from "../task/reading.ts";
import { runnerOf } from "../task/runner.ts";
import { perTask, revised, stepsIn, termsOf } from "../task/steps.ts";
import type { State, Step, Task } from "../task/task.ts";
import { NO, YES } from "../task/terms.ts";
import { type Assignment, assignmentsOf, namedIn, strideOf, writtenBy } from "../task/writing.ts";

/** The step of the tick in which a timer counts down and rings. */
export const countdownOf = (task: Task, { left }: Timer): Step | undefined =>
  task.tick.findLast((step) =>
    stepsIn([step]).some((inner) => inner.do === "set" && inner.slot === left && strideOf(inner)),
  );

/** That step, and all that are in it. */
const stepsOfCountdown = (task: Task, timer: Timer): Step[] => stepsIn([countdownOf(task, timer) ?? []].flat());

/** The timers that only lose and that nothing reads. Dawdling until one runs out is not a dead end. */
export const losingTimers = perTask((task): Timer[] =>
  task.story.timers.filter((timer) => {
    const countdown = countdownOf(task, timer);
    if (!countdown) return false;
    const isOwn = (slot: Slot): boolean => slot === timer.left || slot === timer.running;
    const own = stepsIn([countdown]);
    const onlyLoses = own.every((step) =>
      step.do === "set" ? isOwn(step.slot) : step.do === "end" ? step.status === "lost" : step.do !== "link",
    );
    if (!onlyLoses || !own.some((step) => step.do === "end")) return false;
    const others = stepsIn(
      task.tick.filter((step) => step !== countdown),
      task.operators.flatMap(({ steps }) => steps),
    );
    const light = [...task.gloom, ...task.things.map((thing) => thing?.light)].map((test) => test ?? NO);
    const read = new Set<Slot>();
    for (const term of [...others.flatMap(termsOf), ...task.operators.map(conditionOf), ...light]) {
      readingOf(task).ofTerm(term, read);
    }
    return ![...read].some(isOwn);
  }),
);

/** Whether it is running, and some luck would have it end the game if it rang now. */
export function wouldLose(task: Task, timer: Timer, state: State): boolean {
  let isLost = false;
  forEachOutcome(runnerOf(task), [countdownOf(task, timer) ?? []].flat(), state.with(timer.left, 1), (status) => {
    isLost ||= status === "lost";
  });
  return isLost;
}

/** The steps that set one of a timer's variables, but for its own countdown. */
function settingsOf(task: Task, timer: Timer, slot: Slot): Assignment[] {
  const own = new Set(stepsOfCountdown(task, timer));
  return (assignmentsOf(task).get(slot) ?? []).filter((step) => !own.has(step));
}

/** Whether anything else starts, stops or sets the timer. */
export const isTriggered = (task: Task, timer: Timer): boolean =>
  [timer.left, timer.running].some((slot) => settingsOf(task, timer, slot).length > 0);

/** The fewest turns that it can be begun with, or set to. */
export function leastTurnsOf(task: Task, timer: Timer): number {
  const set = settingsOf(task, timer, timer.left).map(({ value }) => (value.op === "value" ? value.value : 0));
  return Math.min(...set, ...startsOf(task).map((start) => start[timer.left]));
}

/** Whether it may end the game in the very turn that starts it, and so leave nothing to escape from. */
export const mayRingAtOnce = (task: Task, timer: Timer): boolean => leastTurnsOf(task, timer) <= 1;

export const isStoppable = (task: Task, timer: Timer): boolean =>
  settingsOf(task, timer, timer.running).some(({ value }) => value.op !== "value" || value.value === 0);

/** Whether it runs from the start, and stops only by ending the game. */
export function alwaysRuns(task: Task, timer: Timer): boolean {
  const isFinal = (steps: readonly Step[]): boolean =>
    steps.some((step) => step.do === "end") || !steps.some((step) => step.do === "set" && step.slot === timer.running);
  const tests = stepsOfCountdown(task, timer).filter((step) => step.do === "if");
  return (
    startsOf(task).every((start) => start[timer.running]) &&
    !isStoppable(task, timer) &&
    tests.every(({ then, otherwise }) => isFinal(then) && isFinal(otherwise))
  );
}

/** The same task with these timers standing still. */
export function withoutTimers(task: Task, timers: readonly Timer[]): Task {
  if (timers.length === 0) return task;
  const countdowns = timers.map((timer) => countdownOf(task, timer));
  const slots = new Set(timers.flatMap(({ left, running }) => [left, running]));
  const step = (each: Step): Step[] => (each.do === "set" && slots.has(each.slot) ? [] : [each]);
  return revised({ ...task, tick: task.tick.filter((each) => !countdowns.includes(each)) }, { step, keepsDraws: true });
}

export const unhurried = perTask((task) => withoutTimers(task, losingTimers(task)));

/**
 * The counts that time moves one way, each with the way that it goes, such as a lamp's fuel. Time may also fill one up, as
 * it does a diver's air at the surface, but one that it sets back on account of its own value goes round like a clock.
 */
export const fuelsOf = perTask((task): ReadonlyMap<Slot, number> => {
  const timed = stepsIn(task.tick);
  const goesRound = (refill: Assignment): boolean =>
    timed.some(
      (step) => step.do === "if" && namedIn(task, step.when).includes(refill.slot) && stepsIn([step]).includes(refill),
    );
  const ways = new Map<Slot, number[]>();
  for (const step of timed) {
    if (step.do === "set" && (step.value.op !== "value" || goesRound(step)))
      append(ways, step.slot, Math.sign(strideOf(step) ?? 0));
  }
  return new Map(
    [...ways].flatMap(([slot, [way, ...rest]]) => (way && rest.every((each) => each === way) ? [[slot, way]] : [])),
  );
});

/** Those of the fuels that time never fills up. */
export const dwindlingIn = perTask((task): [Slot, number][] => {
  const refilled = writtenBy(stepsIn(task.tick).filter((step) => step.do === "set" && !strideOf(step)));
  return [...fuelsOf(task)].filter(([slot]) => !refilled.has(slot));
});

/** The same task with time leaving these counts alone. If a win has to wait for them, chance may only hold them back. */
export function withFuelStill(task: Task, slots: readonly Slot[], isAwaited = false): Task {
  if (slots.length === 0) return task;
  const timed = new Set(
    stepsIn(task.tick).flatMap((step) => (step.do === "set" && slots.includes(step.slot) ? [step.origin] : [])),
  );
  const step = (each: Step): Step[] => {
    if (each.do !== "set" || !slots.includes(each.slot) || !timed.has(each.origin) || !strideOf(each)) return [each];
    const branches = [[each], []].map((steps) => ({ when: YES, weight: 1, steps }));
    return isAwaited ? [{ do: "draw", branches }] : [];
  };
  return revised(task, { step, keepsDraws: true });
}

/** One with more values than this would tell, in a set of states, how far things can have been carried in the time. */
export const LONG_COUNT = 12;

export const isLongCount = (task: Task, slot: Slot): boolean => (task.domains[slot]?.length ?? Infinity) > LONG_COUNT;
