/** Takes out of the passing of time what goes on by itself, so that no other move has to undo it. */

import { HERE, type Slot } from "../../story/form.ts";
import { attempt } from "../budget.ts";
import { ALWAYS, NEVER } from "../symbolic/diagrams.ts";
import { readingOf } from "../task/reading.ts";
import { stepsIn, termsOf } from "../task/steps.ts";
import type { Operator, Step, Task } from "../task/task.ts";
import { waitingIn } from "../task/waiting.ts";
import { writtenBy } from "../task/writing.ts";
import type { Model } from "./model.ts";
import { pauseBy } from "./pausing.ts";
import { Scales } from "./scales.ts";
import { Sorter } from "./undoing.ts";

/** Steps of the tick that share no variable with its other steps, such as one person's round. */
interface Process {
  steps: Step[];
  reads: Set<Slot>;
  writes: Set<Slot>;
}

const overlap = (some: Set<Slot>, others: Set<Slot>): boolean => [...some].some((slot) => others.has(slot));
const conflict = (a: Process, b: Process): boolean =>
  overlap(a.writes, b.reads) || overlap(a.writes, b.writes) || overlap(a.reads, b.writes);

function processOf(task: Task, steps: Step[]): Process {
  const reads = new Set<Slot>();
  for (const term of stepsIn(steps).flatMap(termsOf)) readingOf(task).ofTerm(term, reads);
  return { steps, reads, writes: writtenBy(steps) };
}

function processesOf(task: Task): Process[] {
  let processes: Process[] = [];
  for (const step of task.tick) {
    const own = processOf(task, [step]);
    const joined = processes.filter((other) => conflict(own, other));
    const steps = task.tick.filter((each) => each === step || joined.some((other) => other.steps.includes(each)));
    processes = [...processes.filter((other) => !joined.includes(other)), processOf(task, steps)];
  }
  return processes;
}

/**
 * The task with each such process as an operator of its own. A player can stand in for one that stands still, by
 * waiting until it comes round again: see `notComingRound`. That fails for a command that needs two of them in place at once.
 */
export function withBackgroundApart(task: Task, kept: ReadonlySet<Step>): { task: Task; processes: Operator[] } {
  const waiting = waitingIn(task);
  if (!waiting) return { task, processes: [] };
  const commands = task.operators.map((operator): Process => {
    return { steps: [], reads: readingOf(task).ofOperator(operator), writes: writtenBy(operator.steps) };
  });
  const busy = new Set<Process>();
  const apart = processesOf(task).filter((process) => {
    const ends = stepsIn(process.steps).some((step) => step.do === "end");
    if (ends || kept.has(process.steps[0]) || process.reads.has(HERE) || process.writes.has(HERE)) return false;
    const touched = commands.filter((command) => conflict(process, command));
    if (touched.some((command) => busy.has(command))) return false;
    for (const command of touched) busy.add(command);
    return true;
  });
  const processes = apart.map(({ steps }): Operator => ({ ...waiting, steps }));
  const tick = task.tick.filter((step) => !apart.some(({ steps }) => steps.includes(step)));
  return { task: apart.length > 0 ? { ...task, tick, operators: [...task.operators, ...processes] } : task, processes };
}

/** The processes that can't stay apart. A player must be able to wait at no cost, and each must bring back every state that it leaves. */
export function notComingRound(model: Model, processes: readonly Operator[]): readonly Operator[] {
  const returns = (process: Operator): boolean =>
    new Sorter(model, new Scales(model), "thorough")
      .casesOf(process)
      .every(({ residue, undo }) => residue.size === 0 && undo.every(({ operator }) => operator === process));
  const { waiting } = model;
  if (!waiting || processes.length === 0) return processes;
  const lasting = processes.filter((process) => attempt(() => returns(process)) !== true);
  const canWait = lasting.length > 0 || isIdle(model, waiting);
  return canWait ? lasting : processes;
}

/** Whether some luck always lets the operator change nothing. */
function isIdle(model: Model, operator: Operator): boolean {
  const { bdd, invariants, task } = model;
  const first = model.worldIn(null);
  for (let example = invariants.example(ALWAYS, operator); example; ) {
    const { state, set } = example;
    const pause = pauseBy(task, operator, state);
    if (!pause && !invariants.refuteHard(example, [...writtenBy(task.tick)])) return false;
    const { world, goesOn } = model.follow(first, model.replay(state, pause ? [pause] : []).moves);
    const covered = pause ? bdd.and(goesOn, world.agrees(first, world.written.keys())) : NEVER;
    example = invariants.example(bdd.minus(set, covered), operator);
  }
  return true;
}
