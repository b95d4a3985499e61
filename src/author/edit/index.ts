/**
 * Edits to a story, as pure functions from its text to new text. Each one keeps the lines and comments that it has
 * no need to touch, and either returns a story without errors or throws an `EditError` that gives the cause.
 * To show what an edit would do, make it and read its `notes`.
 */

export { commandFrom } from "./actions/commands.ts";
export { addAction, changeAction, removeAction } from "./actions/edit.ts";
export { type Action, type Command, type Condition, type Effect, endsGame, type Trigger } from "./actions/model.ts";
export { addDoor, changeExit, connect, disconnect, type ExitDetails } from "./exits.ts";
export { andThen, type Edit, EditError, editAmong } from "./manuscript.ts";
export {
  type ActionOutline,
  type ExitOutline,
  type Outline,
  outline,
  type RoomOutline,
  type ThingOutline,
  type VariableOutline,
} from "./outline.ts";
export type { Prose } from "./prose.ts";
export { HIDING, remove } from "./remove.ts";
export { rename } from "./rename.ts";
export { addRoom, changeRoom, type RoomDetails } from "./rooms.ts";
export { changeSettings, nameFirstRoom, newStory, type Settings, setIfid } from "./settings.ts";
export { addThing, changeThing, type Lid, type Quality, type ThingDetails } from "./things.ts";
export { directionsOf } from "./two-words.ts";
export { partsAt, usesOf } from "./uses.ts";
export { addVariable, changeVariable, type VariableDetails } from "./variables.ts";
