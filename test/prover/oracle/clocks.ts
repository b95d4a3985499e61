import { effectsIn } from "../../../src/story/walk.ts";
import { idleSlots, isRead, keyIgnoring, recordSlots, slotsOfTimers } from "./slots.ts";

const HARMLESS = ["say", "mark", "if", "random"];

/** The timers that only lose and that nothing reads. */
export function deadlinesOf(story) {
  return story.timers.filter(({ left, running, effects }) => {
    const deeds = [...effectsIn(effects)].filter((effect) => !HARMLESS.includes(effect.do));
    const onlyLoses = deeds.length > 0 && deeds.every(({ status }) => status === "lost");
    return onlyLoses && !isRead(story, left) && !isRead(story, running);
  });
}

/** Whether the move started the timer, or took more from it than a turn does. */
export function hastens({ from, to, tookTurn }, { left, running }) {
  if (!to.values[running]) return false;
  return !from.values[running] || to.values[left] < from.values[left] - (tookTurn ? 1 : 0);
}

export const isFatal = ({ from, to }) => from.canWin && !to.canWin;

/**
 * A move that is no dawdling, and that leaves too little time even when it is made as early as it can be.
 * Dawdling is waiting, or a move that the next command takes back.
 */
export function slowMoveIn(story, deadlines, hurried, unhurried) {
  const moves = hurried.states.flatMap((state) => state.moves);
  const changedBy = ({ from, to }) => [...from.values.keys()].filter((slot) => from.values[slot] !== to.values[slot]);
  const restless = moves.filter(({ line }) => line === "wait").flatMap(changedBy);
  const ignored = [...new Set([...restless, ...slotsOfTimers(deadlines), ...idleSlots(story), ...recordSlots(story)])];
  const keyOf = keyIgnoring(story, ignored);
  const isTakenBack = ({ from, to }) =>
    unhurried.find(to.values).moves.some((next) => keyOf(next.to.values) === keyOf(from.values));

  const earliest = new Map();
  for (const move of moves) {
    if (keyOf(move.from.values) === keyOf(move.to.values)) continue;
    const alike = earliest.get(move.line);
    if (!alike || move.from.depth < alike[0].from.depth) earliest.set(move.line, [move]);
    else if (move.from.depth === alike[0].from.depth) alike.push(move);
  }
  return [...earliest.values()].find((alike) => alike.every((move) => isFatal(move) && !isTakenBack(move)))?.[0];
}
