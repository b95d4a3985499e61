import { placesOfKind, roomAt } from "../../story/entities.ts";
import type { Story } from "../../story/form.ts";
import { effectsIn } from "../../story/walk.ts";
import { attempt, type Budget, OverBudget } from "../budget.ts";
import { losingTimers, withClocksFrozen } from "../clocks.ts";
import { NEVER } from "../diagrams/bdd.ts";
import { Space } from "../exact/space.ts";
import { Model } from "../model/model.ts";
import type { Sight } from "../model/outcome.ts";
import { relaxationOf } from "../search/relaxation.ts";
import { tour } from "./tour.ts";
import type { Unreached } from "./types.ts";
import type { Witness } from "./witness.ts";

/**
 * The endings, rooms, things and rules that no play reaches, with losing timers standing still. Where the
 * exhaustive search `isHard`, guided play first ticks off what it can.
 */
export function findUnreached(
  story: Story,
  starts: readonly Int32Array[],
  witness: Witness,
  budget: Budget,
  isHard: boolean,
): Unreached[] {
  const sights = (kind: Sight["kind"], indexes: Iterable<number>): Sight[] =>
    [...indexes].map((index) => ({ kind, index }));
  const { sites, rooms, things } = relaxationOf(story).unreachable();
  const refuted = { site: new Set(sites), room: new Set(rooms), thing: new Set(things) };
  const ringing = losingTimers(story).flatMap(({ effects }) => [...effectsIn(effects)]);
  const isFrozen = ({ kind, index }: Sight): boolean =>
    kind === "site" && ringing.some((effect) => effect.do === "mark" && effect.site === index);

  const unseen = [
    ...sights("site", story.sites.keys()),
    ...sights("room", placesOfKind(story, "room")),
    ...sights("thing", placesOfKind(story, "thing")),
  ].filter((sight) => !witness.has(sight));
  const isRefuted = ({ kind, index }: Sight): boolean => refuted[kind].has(index);
  const doubtful = unseen.filter((sight) => !isRefuted(sight) && !isFrozen(sight));

  const left = (): Sight[] => doubtful.filter((sight) => !witness.has(sight));
  // Looking out for things slows every turn, and most are seen on the way to the rest.
  for (const isThing of isHard ? [false, true] : []) {
    const wanted = left().filter(({ kind }) => (kind === "thing") === isThing);
    if (wanted.length > 0) attempt(() => tour(story, wanted, witness, budget.share(0.5)));
  }
  const searched = attempt(() => {
    if (left().length === 0 || starts.length === 0) return;
    const space = new Space(Model.of(withClocksFrozen(story), starts, { sights: left() }, budget));
    for (const probe of space.model.probes) {
      const { goal } = probe.event;
      if (goal && "index" in goal && !witness.has(goal) && space.enabling(probe) !== NEVER) witness.add(goal);
    }
  });
  return [
    ...unseen.filter(isRefuted).map((sight) => describe(story, sight, true)),
    ...left().map((sight) => describe(story, sight, !(searched instanceof OverBudget))),
  ].sort((a, b) => a.line - b.line || a.column - b.column);
}

function describe(story: Story, { kind, index }: Sight, proved: boolean): Unreached {
  if (kind !== "site") {
    const { id, at } = roomAt(story, index);
    return { kind, name: id, ...at, proved };
  }
  const site = story.sites[index];
  return {
    kind: site.kind === "win" || site.kind === "lose" ? "ending" : "rule",
    name: site.label,
    ...site.at,
    proved,
  };
}
