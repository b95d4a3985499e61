import { counted, list } from "../../core/words.ts";
import { secretText } from "../../engine/machine/typed.ts";
import { HERE, NOWHERE, type Place, type Story } from "../../story/form.ts";
import type { Loss } from "../exact/causes.ts";
import { placeInWords, placeIs, valueInWords, whereaboutsInWords } from "../search/condition-words.ts";

const OTHER_LOSSES_TOLD = 4;

export function deadEndInWords(command: string | undefined, place: string, [loss, ...others]: string[]): string {
  const first =
    command === undefined
      ? `With this luck the game can't be won from the start: ${loss}.`
      : `After "${command}" in ${place}, the game can no longer be won: ${loss}.`;
  if (others.length === 0) return first;
  const cases = others.slice(0, OTHER_LOSSES_TOLD).map((other) => `when ${other}`);
  if (others.length > cases.length) cases.push(`in ${counted(others.length - cases.length, "more case")}`);
  return `${first} It is the same ${list(cases)}.`;
}

/** `here` is where the fatal move leaves the player, or null before any move. */
export function lossInWords(story: Story, loss: Loss, here: Place | null): string {
  return list(
    [...loss].map(([slot, value]) => {
      if (slot === HERE) return `there is no way on from ${placeInWords(story, value)}`;
      const secret = story.secrets.find(
        (each) => each.shown === slot || ("slot" in each.value && each.value.slot === slot),
      );
      if (secret?.shown === slot) return `the secret ${secret.id} has ${value ? "" : "not "}been shown`;
      if (secret) return `the secret ${secret.id} was drawn as ${secretText(secret, { [slot]: value, length: 0 })}`;
      const timer = story.timers.find(({ left }) => left === slot);
      if (timer) return `the timer ${timer.id} has ${counted(value, "turn")} left`;
      const thing = story.entities.findIndex((entity) => entity.kind === "thing" && entity.place === slot);
      if (thing < 0) return valueInWords(story, slot, value);
      if (value === NOWHERE) return `${placeIs(story, thing)} gone`;
      // A model's own places, for loose things, come after the story's.
      if (value >= story.entities.length) return `${placeIs(story, thing)} left in the wrong place`;
      if (story.entities[value].kind !== "room") return whereaboutsInWords(story, thing, value);
      return `${placeIs(story, thing)} ${here === null ? "" : value === here ? "left " : "left behind "}in ${placeInWords(story, value)}`;
    }),
  );
}
