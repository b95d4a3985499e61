import { HERE, type Slot } from "../../story/form.ts";
import { holdersIn } from "./domains.ts";
import { changingIn } from "./play.ts";
import type { Move, Task } from "./task.ts";
import { NO } from "./terms.ts";

/** Sets of states are mostly found in seconds up to the first breadth, at times up to the second, and seldom past it. */
export const [NARROW, WIDE] = [200, 260];

/** A bag or a lamp that can lie anywhere has a say in nearly every move. It counts for this many more bits. */
const BITS_FOR_A_SAY = 12;

/**
 * A guess at how costly a search of every state will be: about the number of bits that a state takes. In a search of sets,
 * a thing that the `win` never touches costs next to nothing.
 */
export function breadthOf(task: Task, win?: readonly Move[]): number {
  const handled = new Set(win?.flatMap(({ operator }) => operator.sight) ?? task.things.keys());
  const sizeOf = (slot: Slot): number => task.domains[slot]?.length ?? Number.POSITIVE_INFINITY;
  const holders = holdersIn(task);
  const meddling = task.things.filter(
    (thing, place) =>
      thing &&
      changingIn(task).includes(thing.place) &&
      sizeOf(thing.place) >= sizeOf(HERE) &&
      (thing.light !== NO || holders.has(place)),
  );
  const idle = task.things.flatMap((thing, place) =>
    thing && !handled.has(place) && !meddling.includes(thing) ? thing.place : [],
  );
  return changingIn(task)
    .filter((slot) => !idle.includes(slot))
    .reduce((bits, slot) => bits + Math.log2(sizeOf(slot)), BITS_FOR_A_SAY * meddling.length);
}
