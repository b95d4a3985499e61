/**
 * Edits to a story, as pure functions from its texts to new texts. Each one keeps the lines and comments that it has
 * no need to touch, and either returns a story without errors or throws an `EditError` that gives the cause.
 * To show what an edit would do, make it and read its `notes`. The editors reach most of them through `../forms/`.
 */

export { addRoom, addThing } from "./declare.ts";
export { addDoor, changeExit, connect, disconnect } from "./exits.ts";
export { type Edit, EditError, editAmong, hasWin, type Source, type Texts } from "./manuscript.ts";
export { type Outline, outline } from "./outline.ts";
export { remove } from "./remove.ts";
export { nameFirstRoom, newStory, setIfid } from "./settings.ts";
export { partsAt, usesOf } from "./uses.ts";
