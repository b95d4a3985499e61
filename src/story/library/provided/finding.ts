/** Things that lie under or behind others. */

import { append } from "../../../core/collections.ts";
import { thingAt } from "../../entities.ts";
import { and, anyOf, FALSE, here, not, same, slot, value, when } from "../../expressions.ts";
import { type Expr, ITS_ROOMS, type Place, type Rule, type Slot, type Story } from "../../form.ts";
import { is, message, move, succeed, x } from "../rules/writing.ts";
import { provided } from "./providing.ts";

export interface Hiding {
  how: "under" | "behind" | "concealed";
  /** What it is under or behind, or who has it. */
  by: Place;
}

/** Of a thing that starts hidden, by the slot of its place. */
export const isStillHidden = (place: Slot): Expr => same(slot(place), value(ITS_ROOMS));

export function findingRules(story: Story, hidden: ReadonlyMap<Place, Hiding>): Rule[] {
  const byCover = new Map<Place, Place[]>();
  for (const [thing, { how, by }] of hidden) if (how !== "concealed") append(byCover, by, thing);
  const rules = [...byCover].flatMap(([cover, things]): Rule[] => {
    const isHidden = (thing: Place): Expr => isStillHidden(thingAt(story, thing).place);
    const finds = things.map((thing) => {
      const key = hidden.get(thing)?.how === "under" ? "found.under" : "found.behind";
      return when(isHidden(thing), [move(value(thing), here), message(key, value(thing), value(cover))]);
    });
    const provision = { at: thingAt(story, things[0]).at, it: cover, when: anyOf(things.map(isHidden)) };
    const looking = provided(["look under $it", "search $it"], provision, ...finds, succeed());
    const lifting: Rule = { ...provided("take $it", provision, ...finds), trigger: "after" };
    return thingAt(story, cover).traits.fixed ? [looking] : [looking, lifting];
  });
  if (rules.length === 0) return [];
  // To offer a search only where there is something to find would give it away.
  const covers = [...byCover.keys()].map((cover) => thingAt(story, cover).traits);
  const unlikely = (["person", "part", "door"] as const).filter((trait) => !covers.some((traits) => traits[trait]));
  const isFurniture = and(is(x, "fixed"), ...unlikely.map((trait) => not(is(x, trait))));
  return [...rules, { ...provided("search $x", { at: rules[0].at, when: FALSE }), offered: { when: isFurniture } }];
}
