import { HERE, type Place, type Slot } from "../../story/form.ts";
import type { Task, Term } from "../task/task.ts";
import { constant, isHere, NO, sum } from "../task/terms.ts";
import { countedOnce, roomRequiredBy } from "./context.ts";
import { FATAL } from "./delays.ts";
import type { Facts } from "./facts.ts";
import { Fleeting } from "./fleeting.ts";
import { ALWAYS, type Gate, type Graph, type Input, NEVER } from "./graph.ts";
import { asLoadTest } from "./load.ts";
import { Sight } from "./sight.ts";

/** Gives each test a gate that is open if the test may hold. A `room` is the player's, where that is known. */
export class Conditions {
  readonly sight: Sight;
  readonly fleeting: Fleeting;
  readonly #sameness = new Map<string, Gate>();

  constructor(
    private readonly task: Task,
    private readonly graph: Graph,
    private readonly facts: Facts,
  ) {
    this.fleeting = new Fleeting(task, graph, facts);
    this.sight = new Sight(task, graph, facts, (term, holds) => this.test(term, holds, null));
  }

  /** With `holds` false, the gate is for the test's opposite. */
  test(term: Term, holds: boolean, room: Place | null): Gate {
    const load = asLoadTest(this.task, term);
    if (!load) return this.#test(term, holds, room);
    // A plan had better not count on full hands.
    return (load === term) === holds ? ALWAYS : this.graph.all([this.#test(term, holds, room)], FATAL);
  }

  #test(term: Term, holds: boolean, room: Place | null): Gate {
    const { graph, sight } = this;
    switch (term.op) {
      case "value":
        return (term.value !== 0) === holds ? ALWAYS : NEVER;
      case "not":
        return this.test(term.of, !holds, room);
      case "and":
      case "or": {
        // Outside the room that a conjunction names, it fails whatever its other parts are.
        const required = roomRequiredBy(term);
        if (room !== null && required !== null && required !== room) return holds ? NEVER : ALWAYS;
        const named = room ?? (holds ? required : null);
        const parts = countedOnce(term).map((part) =>
          this.test(part, holds, roomRequiredBy(part) === null ? named : room),
        );
        return (term.op === "and") === holds ? graph.all(parts) : graph.any(parts);
      }
      case "slot":
        if (holds && room !== null && this.fleeting.slots.has(term.slot)) return this.fleeting.isSetIn(term.slot, room);
        return this.#equal(settled(term, room), NO, !holds, room);
      case "sum":
      case "pick":
        return this.#equal(settled(term, room), NO, !holds, room);
      case "==":
        return this.#equal(settled(term.left, room), settled(term.right, room), holds, room);
      case "<":
        return holds ? this.#exceeds(term.right, term.left, 1, room) : this.#exceeds(term.left, term.right, 0, room);
      case "within":
        return holds ? sight.within(term.thing, term.holder) : sight.notWithin(term.thing, term.holder);
      case "near":
      case "sees":
        return holds
          ? sight.seen(term.thing, room, term.op === "sees")
          : sight.unseen(term.thing, room, term.op === "sees");
      case "fits":
      case "spare":
        return ALWAYS;
      case "dark": {
        const asked = term.room ?? room;
        if (holds) return sight.dark(asked, asked === room);
        return asked === null ? sight.inLight(null) : sight.lit(asked);
      }
      default:
        return term satisfies never;
    }
  }

  between(term: Term, least: number, most: number, room: Place | null): Gate {
    const bounds = [
      least === -Infinity ? ALWAYS : this.#exceeds(term, NO, least, room),
      most === Infinity ? ALWAYS : this.#exceeds(NO, term, -most, room),
    ];
    return this.graph.all(bounds);
  }

  #equal(left: Term, right: Term, holds: boolean, room: Place | null): Gate {
    const { graph, facts } = this;
    if (right.op === "slot" && (left.op === "value" || isHere(left))) {
      if (!isHere(right) || left.op === "value") return this.#equal(right, left, holds, room);
    }
    if (left.op === "slot" && right.op === "value") {
      return holds ? facts.is(left.slot, right.value) : facts.isNot(left.slot, right.value);
    }
    if (left.op === "slot" && right.op === "slot") {
      if (holds) return this.#same(left.slot, right.slot);
      if (isHere(right)) return ALWAYS;
    }
    const margin = holds ? 0 : 1;
    const sides = [this.#exceeds(left, right, margin, room), this.#exceeds(right, left, margin, room)];
    return holds ? graph.all(sides) : graph.any(sides);
  }

  #same(slot: Slot, other: Slot): Gate {
    const { graph, facts } = this;
    const key = `${slot} ${other}`;
    if (!this.#sameness.has(key)) {
      const ways = facts.bySlot[slot].map(({ gate, least, most }) =>
        graph.all([other === HERE ? gate : facts.between(slot, least, most), facts.between(other, least, most)]),
      );
      this.#sameness.set(key, graph.any(other === HERE ? [...ways, facts.underfoot(slot)] : ways));
    }
    return this.#sameness.get(key) as Gate;
  }

  /** That `more - less` is at least `margin`. Each part of the sum counts for the most that it may be. */
  #exceeds(more: Term, less: Term, margin: number, room: Place | null): Gate {
    const difference = sum([
      { times: 1, of: more },
      { times: -1, of: less },
    ]);
    const parts = difference.op === "sum" ? difference.parts : [{ times: 1, of: difference }];
    const varying = parts.filter(({ of, times }) => times !== 0 && settled(of, room).op !== "value");
    let need = margin;
    for (const { times, of } of parts) {
      const part = settled(of, room);
      if (part.op === "value") need -= times * part.value;
    }
    const inputs: Input[] = [];
    for (const { times, of } of varying) {
      if (of.op === "pick" || of.op === "sum") return ALWAYS;
      if (of.op !== "slot") {
        need -= Math.min(0, times);
        inputs.push({ gate: this.test(of, times > 0, room), amount: Math.abs(times) });
        continue;
      }
      const reaches = (level: number): Gate =>
        times > 0
          ? this.facts.between(of.slot, Math.ceil(level / times), Infinity)
          : this.facts.between(of.slot, -Infinity, Math.floor(level / times));
      if (varying.length === 1) return reaches(need);
      const levels = this.facts.bySlot[of.slot].map(({ least, most }) => times * (times > 0 ? most : least));
      if (times < 0) levels.reverse();
      need -= levels[0];
      for (let at = 1; at < levels.length; at++) {
        inputs.push({ gate: reaches(levels[at]), amount: levels[at] - levels[at - 1] });
      }
    }
    return this.graph.atLeast(need, inputs);
  }
}

/** The term, or the room if it is the player's room and that is known. */
export function settled(term: Term, room: Place | null): Term {
  return room !== null && isHere(term) ? constant(room) : term;
}
