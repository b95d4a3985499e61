import type { World } from "../../../engine/machine/world.ts";
import { perStory } from "../../../story/entities.ts";
import type { Story } from "../../../story/form.ts";
import { relaxationOf } from "../relaxation.ts";
import { isConstant } from "../relaxed/facts.ts";
import type { Node } from "../relaxed/graph.ts";
import { Network, UNREACHED } from "../relaxed/network.ts";
import { type Plan, planFor } from "../relaxed/plan.ts";

/** Relaxed plans for anything that a rule can bring about, whether or not the win seems to need it. */
class Ambitions {
  readonly #network: Network;
  readonly #goals: number[];

  constructor(story: Story) {
    const { graph } = relaxationOf(story);
    const { facts } = graph;
    const values = facts.writes.flatMap((writes, slot) =>
      writes.flatMap(({ value }) => (isConstant(value) ? [facts.equals(slot, value.constant)] : [])),
    );
    const goals: Node[] = [...new Set([...values, ...facts.things.map((thing) => facts.sensed("near", thing))])];
    this.#network = new Network(graph, goals);
    this.#goals = goals.filter(({ fact }) => fact).map((goal) => this.#network.numberOf(goal));
  }

  /** The goals that are not yet met and may be. `planTo` takes one of these, until the next call. */
  open(world: World): number[] {
    const { cost } = this.#network;
    this.#network.spread(world, {});
    return this.#goals.filter((goal) => cost[goal] > 0 && cost[goal] !== UNREACHED);
  }

  planTo(goal: number, world: World): Plan {
    return planFor(this.#network, goal, world);
  }
}

export const ambitionsOf = perStory((story) => new Ambitions(story));
