/** The parts of a story to choose from. Each picker can make what it lacks. */

import { fold } from "../../core/fold.ts";
import type { Variable } from "../../story/form.ts";
import type { ThingOutline } from "../edit/outline.ts";
import { HIDING } from "../edit/remove.ts";
import type { Declared } from "./declared.ts";
import type { Maker, Option, Picker } from "./model.ts";
import type { Survey } from "./survey.ts";
import type { ThingPreset } from "./things.ts";

export const joined = (...pickers: Picker[]): Picker => ({
  options: pickers.flatMap(({ options }) => options),
  makers: pickers.flatMap(({ makers = [] }) => makers),
});

export const rooms = (survey: Survey): Picker => ({
  options: survey.all("rooms"),
  makers: [{ label: "A new room", page: survey.makers.newRoom({ isLoose: true }) }],
});

export const declared = (survey: Survey, section: Declared): Picker => ({
  options: survey.all(section),
  makers: [{ label: `A new ${section.slice(0, -1)}`, page: survey.makers.newDeclared(section) }],
});

export const roomsAndRegions = (survey: Survey): Picker => joined(rooms(survey), { options: survey.all("regions") });

export function things(
  survey: Survey,
  only: (thing: ThingOutline) => boolean = () => true,
  preset: ThingPreset = {},
): Picker {
  const named = survey.outline.things.filter((thing) => !thing.isSeveral && only(thing));
  return {
    options: named.map(({ id, name }) => ({ value: id, label: name })),
    makers: [{ label: `A new ${preset.noun ?? "thing"}`, page: survey.makers.newThing(preset) }],
  };
}

export const portables = (survey: Survey, preset: ThingPreset = {}): Picker =>
  things(survey, ({ traits }) => !traits.fixed, { sort: "portable", ...preset });

export const people = (survey: Survey): Picker =>
  things(survey, ({ traits }) => traits.person, { sort: "person", noun: "person" });

export function places(survey: Survey, except?: string): Picker {
  const holders = things(
    survey,
    ({ id, traits }) => id !== except && (traits.container || traits.supporter || traits.person),
  );
  const ids = [...survey.all("rooms"), ...holders.options].map(({ value }) => value);
  const movable = survey.variables.filter(({ kind }) => kind === "place");
  return {
    options: [
      ...ids.map((id) => ({ value: id, label: survey.placeWords(id) })),
      { value: "player", label: "carried by the player" },
      { value: "nowhere", label: "nowhere, until a rule brings it in" },
      ...movable.map(({ key }) => ({ value: key, label: `wherever ${variableWords(survey, key)} is` })),
    ],
    makers: rooms(survey).makers,
  };
}

export function variableWords(survey: Survey, key: string): string {
  const [id, own] = key.split(".");
  if (own) return `${survey.the(id)}'s ${own.replaceAll("_", " ")}`;
  return key === "score" ? "the score" : `“${survey.name(id)}”`;
}

export function variables(survey: Survey, ...kinds: Variable["kind"][]): Picker {
  const fitting = survey.variables.filter(({ kind }) => kinds.includes(kind));
  return {
    options: fitting.map(({ key }) => ({ value: key, label: variableWords(survey, key) })),
    makers: [
      {
        label: kinds[0] === "number" ? "A new counter" : "A new choice",
        page: survey.makers.newVariable({ sort: kinds[0] }),
      },
    ],
  };
}

export const variableNamed = (survey: Survey, name: string): Variable | undefined =>
  survey.variables.find(({ key }) => key === fold(name));

const DEEDS: Record<string, string[]> = {
  locked: ["unlock", "lock"],
  open: ["close", "open"],
  on: ["switch off", "switch on"],
};

/** A state is a flag or its opposite: `gate.locked`, `not rung`. It is put as a fact, or as the deed that makes it one. */
export function stateWords(survey: Survey, state: string, asDeed = false): string {
  const isOn = !state.startsWith("not ");
  const flag = state.replace(/^not /, "");
  const [id, own] = flag.split(".");
  const way = flag.startsWith(HIDING) ? survey.ways.find((each) => fold(each.flag ?? "") === fold(flag)) : undefined;
  const hidden = way && survey.wayWords(way).replace("the", "the hidden");
  if (hidden) return asDeed ? `${isOn ? "open" : "shut"} ${hidden}` : `${hidden} is ${isOn ? "open" : "shut"}`;
  const onOrOff = isOn ? "on" : "off";
  if (!own) return asDeed ? `turn “${survey.name(id)}” ${onOrOff}` : `“${survey.name(id)}” is ${onOrOff}`;
  const fact = `${survey.is(id)} ${isOn ? "" : "not "}${own.replaceAll("_", " ")}`;
  if (!asDeed) return fact;
  return Object.hasOwn(DEEDS, own) ? `${DEEDS[own][Number(isOn)]} ${survey.the(id)}` : `from now on, ${fact}`;
}

export function states(survey: Survey, asDeed = false): Picker {
  const options = survey.once(`states ${asDeed}`, (): Option[] =>
    survey.variables
      .filter(({ kind, key }) => kind === "flag" && !(asDeed && key.endsWith(".running")))
      .flatMap(({ key }) => (asDeed && key.endsWith(".locked") ? [`not ${key}`, key] : [key, `not ${key}`]))
      .map((value) => ({ value, label: stateWords(survey, value, asDeed) })),
  );
  const makers: Maker[] = [{ label: "A new switch", page: survey.makers.newVariable({ sort: "flag" }) }];
  return {
    options,
    makers: asDeed ? [...makers, { label: "A way that is hidden until then", page: survey.makers.hideWay }] : makers,
  };
}
