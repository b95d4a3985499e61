/** Follows a win that the relaxation rules out back to the root of the trouble. */

import { thingAt } from "../../story/entities.ts";
import { HERE, ITS_ROOMS, PLAYER, type Place, type Position } from "../../story/form.ts";
import type { Holding, State } from "../task/task.ts";
import { NO } from "../task/terms.ts";
import { type Assignment, assignmentsOf } from "../task/writing.ts";
import type { Fact } from "./facts.ts";
import { type Gate, NEVER } from "./graph.ts";
import type { Network } from "./network.ts";
import type { Sighting } from "./sight.ts";

/** Something that never comes about. Each link is explained by the next. */
export interface Link {
  want: Fact | Sighting;
  /** Of the nearest way to it. */
  at?: Position;
  hasWay: boolean;
}

export interface Chain {
  /** The win that comes nearest, if the task has any. */
  ending: { at?: Position } | null;
  links: Link[];
}

export class Causes {
  readonly #passed = new Set<Gate>();
  readonly #lacking = new Map<Gate, Gate[]>();

  constructor(
    private readonly network: Network,
    private readonly state: State,
    private readonly isOpen: (gate: Gate) => boolean,
  ) {}

  chain(): Chain {
    const { positionOf, won } = this.network;
    const win = this.#easiest(this.#inputsOf(won));
    if (win === undefined) return { ending: null, links: [] };
    const links: Link[] = [];
    for (let [gate] = this.#lacks(win); gate !== undefined && !this.#passed.has(gate); ) {
      this.#passed.add(gate);
      const want = this.#meaningOf(gate) as Fact | Sighting;
      const way = "slot" in want ? this.#nearestWay(want) : undefined;
      const next =
        "slot" in want ? this.#lacks(way ?? NEVER).find((lack) => !this.#isAbout(lack, want)) : this.#behind(want);
      links.push({ want, at: positionOf.get(way ?? NEVER), hasWay: next !== undefined });
      gate = next as Gate;
    }
    return { ending: { at: positionOf.get(win) }, links };
  }

  /** A thing is had by taking it, and is unseen because of where it lies now. */
  #behind({ is, place: thing }: Sighting): Gate | undefined {
    const { facts, conditions, task } = this.network;
    if (is === "lit") return this.#lackOfLight(thing);
    const { place: slot, rooms } = task.things[thing] as Holding;
    const place = this.state[slot];
    const holder = task.things[place];
    const inRoom = (room: Place): Gate[] => [facts.exactly(HERE, room), conditions.sight.lit(room)];
    let needs = (place === ITS_ROOMS ? rooms : task.gloom[place] ? [place] : []).flatMap(inRoom);
    if (holder)
      needs = [conditions.sight.seen(place, null, true), holder.open === null ? NEVER : facts.exactly(holder.open, 1)];
    const taking = facts.exactly(slot, PLAYER);
    return [...(is === "held" ? [taking] : []), ...needs, taking].find((gate) => gate !== NEVER && !this.isOpen(gate));
  }

  /** What would end the darkness, or else what keeps the likeliest lamp from being had and lit. */
  #lackOfLight(room: Place): Gate | undefined {
    const { conditions, task } = this.network;
    const byLamps = task.things.flatMap((holding, lamp) => {
      const mayBeThere = !!holding && (!thingAt(task.story, lamp).traits.fixed || this.state[holding.place] === room);
      if (!mayBeThere || holding.light === NO) return [];
      const needs = [conditions.sight.seen(lamp, null, true), conditions.test(holding.light, true, null)];
      return [needs.flatMap((gate) => this.#lacks(gate))];
    });
    const byItself = this.#lacks(conditions.test(task.gloom[room] ?? NO, false, null));
    return [byItself, ...byLamps.sort((a, b) => a.length - b.length)].flat()[0];
  }

  /** Rooms that are only beyond a barrier say nothing of it, so this looks back to a way in from outside. */
  #nearestWay(fact: Fact): Gate | undefined {
    const facts = new Set([fact.gate]);
    const entrances: Gate[] = [];
    for (const gate of facts) {
      for (const way of this.#inputsOf(gate)) {
        const from = this.#lacks(way).find((lack) => this.#isAbout(lack, fact));
        if (from === undefined) entrances.push(way);
        else facts.add(from);
      }
    }
    return this.#easiest(entrances);
  }

  #easiest(ways: Gate[]): Gate | undefined {
    const trouble = (way: Gate): number => {
      const lacks = this.#lacks(way);
      return lacks.length === 0 ? 1000 : lacks.length + (lacks.some((lack) => this.#passed.has(lack)) ? 100 : 0);
    };
    return ways.toSorted((a, b) => trouble(a) - trouble(b))[0];
  }

  /** The closed gates with a meaning that this one waits for, rooms first. Of alternatives, the one that lacks least. */
  #lacks(gate: Gate): Gate[] {
    if (this.isOpen(gate)) return [];
    if (this.#meaningOf(gate)) return [gate];
    if (!this.#lacking.has(gate)) {
      this.#lacking.set(gate, []);
      const parts = this.#inputsOf(gate)
        .map((input) => this.#lacks(input))
        .filter((part) => part.length > 0);
      const isChoice = this.network.graph.needOf(gate) === 1;
      const cost = (part: Gate[]): number => part.length + (part.some((lack) => this.#isNeverSet(lack)) ? 0.5 : 0);
      const lacks = isChoice ? (parts.sort((a, b) => cost(a) - cost(b))[0] ?? []) : [...new Set(parts.flat())];
      const isRoom = (lack: Gate): number => +this.#isAbout(lack, { slot: HERE });
      this.#lacking.set(
        gate,
        lacks.toSorted((a, b) => isRoom(b) - isRoom(a)),
      );
    }
    return this.#lacking.get(gate) as Gate[];
  }

  /** Such as a scene's not having begun, which is seldom the alternative that the author meant. */
  #isNeverSet(gate: Gate): boolean {
    const { facts, task } = this.network;
    const fact = facts.byGate.get(gate);
    const mayGive = ({ value }: Assignment): boolean => value.op !== "value" || value.value === fact?.least;
    return !!fact && !assignmentsOf(task).get(fact.slot)?.some(mayGive);
  }

  #inputsOf(gate: Gate): Gate[] {
    return this.network.graph.inputsOf(gate).map((input) => input.gate);
  }

  #isAbout(gate: Gate, { slot }: Pick<Fact, "slot">): boolean {
    return this.network.facts.byGate.get(gate)?.slot === slot;
  }

  #meaningOf(gate: Gate): Fact | Sighting | undefined {
    return this.network.facts.byGate.get(gate) ?? this.network.conditions.sight.byGate.get(gate);
  }
}
