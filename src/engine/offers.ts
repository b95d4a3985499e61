/** The commands that make sense now: enough to play by tapping, and never a secret. */

import { perStory } from "../story/entities.ts";
import type { Place } from "../story/form.ts";
import type { Machine } from "./machine/machine.ts";
import { phrase } from "./phrase.ts";
import { type Offer, possibleOffers } from "./possible-offers.ts";
import { natureOf } from "./rule-nature.ts";

/** What could be offered depends only on the room and the things in sight, so it is worked out once for each such scene. */
interface Scene {
  here: Place;
  sight: readonly Place[];
  offers: Offer[];
}

const MAX_CACHED_OFFERS = 100_000;

const scenesOf = perStory(() => ({ byHash: new Map<number, Scene>(), offers: 0 }));

/** All of them, or those `about` one thing. */
export function currentOffers(machine: Machine, about?: Place): Offer[] {
  if (machine.status !== "playing") return [];
  const current: Offer[] = [];
  for (const offer of sceneOf(machine).offers) {
    if (about !== undefined && !offer.things.includes(about)) continue;
    if (!offer.test?.(machine.world) && !storyHasUse(machine, offer)) continue;
    offer.text ||= phrase(machine, offer.command, true);
    current.push(offer);
  }
  return current;
}

function storyHasUse(machine: Machine, { matches }: Offer): boolean {
  for (const match of matches) {
    const { offered, when } = match.rule;
    if (machine.holds(offered?.when ?? when, match) || (!offered && natureOf(match.rule).advancesOtherwise))
      return true;
  }
  return false;
}

function sceneOf(machine: Machine): Scene {
  const { here } = machine.world;
  const sight = machine.world.inSight();
  const scenes = scenesOf(machine.story);
  let hash = here;
  for (const thing of sight) hash = (Math.imul(hash, 0x0100_0193) + thing) & 0x3fff_ffff;
  const known = scenes.byHash.get(hash);
  if (known?.here === here && areSame(known.sight, sight)) return known;
  const scene = { here, sight, offers: possibleOffers(machine) };
  scenes.offers += scene.offers.length;
  if (scenes.offers > MAX_CACHED_OFFERS) {
    scenes.byHash.clear();
    scenes.offers = scene.offers.length;
  }
  scenes.byHash.set(hash, scene);
  return scene;
}

function areSame(some: readonly Place[], others: readonly Place[]): boolean {
  return some === others || (some.length === others.length && some.every((x, at) => x === others[at]));
}
