import { operands, partsOf, storyEffects, storyExpressions } from "../../../src/story/walk.ts";

const partsIn = (expressions) => [...expressions].flatMap((expression) => [...partsOf(expression)]);
const roomsOf = (story) => story.entities.flatMap((room, place) => (room.kind === "room" ? [{ ...room, place }] : []));

export const slotsOfTimers = (timers) => timers.flatMap(({ left, running }) => [left, running]);

/** Whether the slot bears on anything but its own next value. */
export function isRead(story, slot) {
  const updates = [...storyEffects(story)].filter((effect) => effect.do === "set" && effect.slot === slot);
  const readings = (expressions) => partsIn(expressions).filter((part) => part.op === "slot" && part.slot === slot);
  return readings(storyExpressions(story)).length > readings(updates.flatMap(operands)).length;
}

/** The slots that make no difference to what can happen or to the score. */
export function idleSlots(story) {
  const asked = partsIn(storyExpressions(story)).filter(({ op }) => op === "visited");
  const isAsked = (place) => asked.some(({ of }) => of.op !== "value" || of.value === place);
  const unasked = roomsOf(story).filter(
    ({ place, visited }) => !isAsked(place) && !isRead(story, visited) && !story.variables[visited].points,
  );
  return [...unasked.map(({ visited }) => visited), ...story.secrets.map(({ shown }) => shown)];
}

/** The slots that only keep a record: where the player has been, what was scored, and variables that nothing reads. */
export function recordSlots(story) {
  const ofThings = story.entities.flatMap(({ state }) => state ?? []).map(({ slot }) => slot);
  const isUnread = ({ kind }, slot) => kind !== "place" && !ofThings.includes(slot) && !isRead(story, slot);
  const records = story.variables.flatMap((variable, slot) =>
    variable.points || isUnread(variable, slot) ? slot : [],
  );
  return [...roomsOf(story).map(({ visited }) => visited), ...records];
}

/** A function from a state to a text, which is the same for states that differ only in the ignored slots. */
export function keyIgnoring(story, ignored) {
  const kept = [...story.variables.keys()].filter((slot) => !ignored.includes(slot));
  return (values) => {
    let key = "";
    for (const slot of kept) key += `${values[slot]},`;
    return key;
  };
}
