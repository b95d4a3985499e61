import { counted, list } from "../../core/words.ts";
import { secretText } from "../../engine/machine/typed.ts";
import { HERE, NOWHERE, PLAYER, type Place, type Slot, type Story } from "../../story/form.ts";
import type { State } from "../task/task.ts";
import { countInWords, placeInWords, placeIs, valueInWords, whereaboutsInWords } from "../words/values.ts";
import type { Cause } from "./causes.ts";

const LOST = "the game can no longer be won";

export function deadEndInWords(
  story: Story,
  cause: Cause,
  line: string,
  before: State,
  after: State,
  loss: readonly Slot[],
): string {
  const place = `${placeInWords(story, cause.scene ?? before[HERE])}${cause.isDark ? ", in the dark" : ""}`;
  const moment = cause.isTimed ? `As time passes in ${place}` : `After "${line}" in ${place}`;
  return `${moment}, ${LOST}: ${lossInWords(story, loss, after, before)}.`;
}

export const elsewhereInWords = (story: Story, rooms: readonly Place[]): string =>
  `The same happens in ${list(rooms.map((room) => placeInWords(story, room)))}.`;

export function raceInWords(story: Story, line: string, before: State, after: State, timers: readonly Slot[]): string {
  const loss = timers.length > 0 ? lossInWords(story, timers, after) : "every way on starts a timer that is too short";
  return `After "${line}" in ${placeInWords(story, before[HERE])}, ${LOST} in time: ${loss}.`;
}

export function strandingInWords(story: Story, fuel: Slot, way: number, after: State): string {
  const neglect = `${countInWords(story, fuel)} ${way < 0 ? "run out" : "rise too far"}`;
  return `If the player lets ${neglect}, ${LOST}. After these commands it is too late, since ${lossInWords(story, [fuel], after)}.`;
}

export function badOpeningInWords(story: Story, luck: readonly Slot[], start: State, isRace: boolean): string {
  const reason = luck.length > 0 ? `: ${lossInWords(story, luck, start)}` : "";
  return `With this luck the game can't be won ${isRace ? "in time " : ""}from the start${reason}.`;
}

export function openMoveInWords(story: Story, { isTimed, isDark }: Cause, line: string, room: number | null): string {
  const place = isDark ? " in the dark" : room === null ? "" : ` in ${placeInWords(story, room)}`;
  const move = isTimed ? "What happens here as time passes" : `"${line}"${place}`;
  return `${move} was not shown to be safe, and no way was found in which it leaves the player stuck.`;
}

/** `before` is the state before the move that lost them, if one did. */
function lossInWords(story: Story, slots: readonly Slot[], state: State, before?: State): string {
  return list(
    slots.map((lost) => {
      const slot = (before && vehicleLeft(story, lost, before, state)) ?? lost;
      const value = state[slot];
      if (slot === HERE) return `there is no way on from ${placeInWords(story, value)}`;
      const secret = story.secrets.find((each) => "slot" in each.value && each.value.slot === slot);
      if (secret) return `the secret ${secret.id} was drawn as ${secretText(secret, state)}`;
      const timer = story.timers.find(({ left }) => left === slot);
      if (timer) return `the timer ${timer.id} has ${counted(value, "turn")} left`;
      const thing = story.entities.findIndex((entity) => entity.kind === "thing" && entity.place === slot);
      if (thing < 0) return valueInWords(story, slot, value);
      const { kind } = story.entities[value];
      const isUntouched = value !== PLAYER && value === before?.[slot] && value === story.variables[slot].start;
      if (isUntouched && (kind === "marker" || (kind === "room" && before[HERE] === state[HERE])))
        return `${placeIs(story, thing)} out of reach`;
      if (value === NOWHERE) return `${placeIs(story, thing)} gone`;
      if (kind !== "room") return whereaboutsInWords(story, thing, value);
      const left = !before ? "" : value === state[HERE] ? "left " : "left behind ";
      return `${placeIs(story, thing)} ${left}in ${placeInWords(story, value)}`;
    }),
  );
}

/** The place of the vehicle, if the variable is the seat that the player got out of in order to leave it behind. */
function vehicleLeft(story: Story, slot: Slot, before: State, after: State): Slot | undefined {
  const seat = story.variables[slot]?.key === "player@seat" ? story.entities[before[slot]] : undefined;
  return seat?.kind === "thing" && seat.traits.vehicle && after[seat.place] !== after[HERE] ? seat.place : undefined;
}
