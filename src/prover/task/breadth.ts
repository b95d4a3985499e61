import { HERE, type Slot } from "../../story/form.ts";
import { holdersIn } from "./domains.ts";
import { changingIn } from "./play.ts";
import type { Task } from "./task.ts";
import { NO } from "./terms.ts";

/** A bag or a lamp that can lie anywhere has a say in nearly every move. It counts for this many more bits. */
const BITS_FOR_A_SAY = 12;

/** A guess at how costly a search of every state will be: about the number of bits that a state takes. */
export function breadthOf(task: Task): number {
  const sizeOf = (slot: Slot): number => task.domains[slot]?.length ?? Number.POSITIVE_INFINITY;
  const holders = holdersIn(task);
  const meddling = task.things.filter(
    (thing, place) =>
      thing &&
      changingIn(task).includes(thing.place) &&
      sizeOf(thing.place) >= sizeOf(HERE) &&
      (thing.light !== NO || holders.has(place)),
  );
  return changingIn(task).reduce((bits, slot) => bits + Math.log2(sizeOf(slot)), BITS_FOR_A_SAY * meddling.length);
}
