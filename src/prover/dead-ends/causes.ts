/** A cause is a part of the story that does harm, whatever command, thing or room shows it. */

import { append } from "../../core/collections.ts";
import { HERE, PLAYER, type Place, type Position, type Slot } from "../../story/form.ts";
import { afterWatching } from "../task/play.ts";
import { runnerOf } from "../task/runner.ts";
import { stepsIn } from "../task/steps.ts";
import type { Move, Operator, Origin, State, Task } from "../task/task.ts";
import { writtenBy } from "../task/writing.ts";

export interface Cause {
  /** The same for the same cause. */
  key: string;
  at: Position;
  /** It comes about as time passes, whatever the command. */
  isTimed: boolean;
  /** The library does the harm, because there is no light. */
  isDark: boolean;
  /** Where the library does the harm by leaving a thing in the light. */
  room?: Place;
  /** Where the player was when time acted, if that is known. */
  scene?: Place;
  /** The variables that it changed. */
  slots: Slot[];
}

/** One for each part of the story that changed something in this move, in the order in which they did. */
export function causesOf(task: Task, before: State, move: Move): (Cause & { origin: Origin })[] {
  const { operator } = move;
  const origins = new Map<Slot, Origin>();
  // A timer that a rule has set also counts down in the same turn, which is no cause of anything.
  const isSetAlready = (slot: Slot): boolean =>
    origins.has(slot) && task.story.timers.some(({ left }) => left === slot);
  const scenes = new Map<Origin, Place>();
  let room = before[HERE];
  const after = afterWatching(task, before, move, (slot, origin, state) => {
    if (!isSetAlready(slot)) origins.set(slot, origin);
    if (origin.isTimed && !scenes.has(origin)) scenes.set(origin, room);
    room = state[HERE];
  });
  const changes = new Map<Origin, Slot[]>();
  for (const [slot, origin] of origins) if (after[slot] !== before[slot]) append(changes, origin, slot);
  return [...changes].map(([origin, slots]) => {
    const { at, isTimed } = origin;
    const scene = scenes.get(origin);
    if (at) return { key: keyOf(task, operator, origin), at, isTimed, isDark: false, scene, slots, origin };
    const isDark = runnerOf(task).holds({ op: "dark", room: null }, after);
    const anchor = isDark ? after[HERE] : anchorOf(task, slots, after);
    return {
      key: keyOf(task, operator, origin, isDark ? undefined : anchor),
      at: positionOf(task, anchor),
      isTimed,
      isDark,
      room: !isDark && task.story.entities[anchor].kind === "room" ? anchor : undefined,
      slots,
      origin,
    };
  });
}

/** The causes that an operator could have, for when it is not known in which states it does harm. */
export function possibleCausesOf(task: Task, operator: Operator): Cause[] {
  const assignments = stepsIn(writtenBy(operator.steps).size > 0 ? operator.steps : task.tick);
  const origins = new Set(assignments.flatMap((step) => (step.do === "set" ? [step.origin] : [])));
  return [...origins].map((origin) => possibleCauseOf(task, operator, origin));
}

export function possibleCauseOf(task: Task, operator: Operator, origin: Origin): Cause {
  const { at, isTimed } = origin;
  const anchor = operator.sight.at(-1) ?? operator.room ?? task.start[HERE];
  const key = keyOf(task, operator, origin, anchor);
  return { key, at: at ?? positionOf(task, anchor), isTimed, isDark: false, slots: [] };
}

/** What the library does is a cause for each place or thing that it is about, and one for all that it does in the dark. */
export const keyOf = (task: Task, operator: Operator, { at }: Origin, anchor?: Place): string =>
  at ? keyAt(at) : `${shapeOf(task, operator)} ${anchor ?? "dark"}`;

export const keyAt = ({ line, column }: Position): string => `${line}:${column}`;

/** The command with its things left out. */
function shapeOf({ story }: Task, { command, sight }: Operator): string {
  const things = sight.flatMap((thing) => {
    const entity = story.entities[thing];
    return entity.kind === "thing" ? [entity.word] : [];
  });
  return command.words.map((word, at) => (at > 0 && things.includes(word) ? "$" : word)).join(" ");
}

/** What the library's change is about: where it put a thing, or else the thing that it changed. */
function anchorOf({ story }: Task, slots: readonly Slot[], after: State): Place {
  const slot = slots[slots.length - 1];
  const thing = story.entities.findIndex(
    (entity) =>
      entity.kind === "thing" && (slots.includes(entity.place) || entity.state.some((state) => state.slot === slot)),
  );
  const entity = story.entities[thing];
  if (entity?.kind !== "thing") return after[HERE];
  return slots.includes(entity.place) && after[entity.place] !== PLAYER ? after[entity.place] : thing;
}

function positionOf({ story }: Task, place: Place): Position {
  const entity = story.entities[place];
  return entity.kind === "marker" ? story.variables[HERE].at : entity.at;
}
