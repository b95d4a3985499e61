/** Things that lie under or behind others. */

import { append } from "../../../core/collections.ts";
import { fold } from "../../../core/fold.ts";
import { thingAt, thingsWith } from "../../entities.ts";
import { and, anyOf, FALSE, here, isAmong, same, slot, value, when } from "../../expressions.ts";
import {
  type Effect,
  type Expr,
  ITS_ROOMS,
  type Place,
  type Rule,
  type Slot,
  type Story,
  type Thing,
} from "../../form.ts";
import { WORD_CLASSES } from "../../language/english/small-words.ts";
import { message, move, succeed, x } from "../rules/writing.ts";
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
    const howOf = (thing: Place) => (hidden.get(thing)?.how === "under" ? "under" : "behind");
    const lots = new Map<string, Place[]>();
    for (const thing of things) append(lots, `${howOf(thing)} ${thingAt(story, thing).a}`, thing);
    const finds = [...lots.values()].flatMap((lot) => {
      const how = howOf(lot[0]);
      const singly = lot.map((thing) =>
        when(isHidden(thing), [move(value(thing), here), message(`found.${how}`, value(thing), value(cover))]),
      );
      // A story that has its own words for one find keeps them for several.
      const [one, several] = [story.messages[`found.${how}`], story.messages[`found.${how}_several`]];
      if (lot.length === 1 || (one.replaced && !several.replaced)) return singly;
      const telling: Effect = { do: "message", key: `found.${how}_several`, y: value(cover), alike: lot };
      return when(and(...lot.map(isHidden)), [...lot.map((thing) => move(value(thing), here)), telling], singly);
    });
    const provision = { at: thingAt(story, things[0]).at, it: cover, when: anyOf(things.map(isHidden)) };
    const looking = provided(["look under $it", "search $it"], provision, ...finds, succeed());
    const lifting: Rule = { ...provided("take $it", provision, ...finds), trigger: "after" };
    return thingAt(story, cover).traits.fixed ? [looking] : [looking, lifting];
  });
  if (rules.length === 0) return [];
  const offered = { when: isAmong(x, searchables(story, [...byCover.keys()])) };
  return [...rules, { ...provided("search $x", { at: rules[0].at, when: FALSE }), offered }];
}

/** To offer a search only where there is something to find would give it away, so all that is like a cover has one. */
function searchables(story: Story, covers: Place[]): Place[] {
  const surroundings = (story.speech?.words ?? WORD_CLASSES)["@surroundings"].map(fold);
  const oddities: ((thing: Thing) => boolean | undefined)[] = [
    ({ traits }) => traits.person,
    ({ traits }) => traits.part,
    ({ traits }) => traits.door,
    ({ traits }) => traits.scenery,
    ({ traits, generated }) => traits.scenery && generated,
    ({ traits, rooms }) => traits.scenery && rooms.length > 1,
    ({ word }) => surroundings.includes(word),
  ];
  const unlikely = oddities.filter((isOdd) => !covers.some((cover) => isOdd(thingAt(story, cover))));
  return thingsWith(story, "fixed").filter((thing) => !unlikely.some((isOdd) => isOdd(thingAt(story, thing))));
}
