import type { Outline } from "../../author/edit/index.ts";
import { endsGame } from "../../author/edit/index.ts";
import { actionsMenu, endingsMenu } from "./actions.ts";
import type { Desk } from "./desk.ts";
import { roomsMenu } from "./rooms.ts";
import { settingsMenu } from "./settings.ts";
import { thingsMenu } from "./things.ts";
import { check, playNow, showMap } from "./trials.ts";
import { ownVariables, variablesMenu } from "./variables.ts";

export async function mainMenu(desk: Desk): Promise<void> {
  let isLeaving = false;
  const leave = () => {
    isLeaving = true;
  };
  // One Escape too many should not end the editor, and with it the steps that can be undone.
  for (; !isLeaving; desk.screen.tell("This is the main menu. To stop, choose Leave or press Ctrl-C.", "yellow")) {
    await desk.menu(() => {
      if (isLeaving) return undefined;
      const { rooms, things, actions, story } = desk.outline;
      const endings = story.sites.filter(endsGame);
      const [undo, redo] = [desk.done.at(-1), desk.undone.at(-1)];
      return {
        heading: "What would you like to do?",
        help: advice(desk.outline) ?? `Every change is saved at once, in ${desk.file.path}.`,
        entries: [
          [`Rooms (${rooms.length})`, () => roomsMenu(desk)],
          [`Things (${things.length})`, () => thingsMenu(desk)],
          [`Actions (${actions.length})`, () => actionsMenu(desk)],
          [`Endings (${endings.length})`, () => endingsMenu(desk)],
          [`Switches and counters (${ownVariables(desk).length})`, () => variablesMenu(desk)],
          ["Title and start", () => settingsMenu(desk)],
          ["Play now", () => playNow(desk)],
          ["Check that it can be won", () => check(desk)],
          ["See the map", () => showMap(desk)],
          [undo ? `Undo: ${undo.label}` : "Undo", () => desk.undo()],
          redo !== undefined && [`Redo: ${redo.label}`, () => desk.redo()],
          ["Leave", leave],
        ],
      };
    });
  }
}

function advice({ rooms, things, story }: Outline): string | undefined {
  if (story.sites.some(({ kind }) => kind === "win")) return undefined;
  if (rooms.length === 1) return "A good next step: add a second room, under Rooms.";
  if (things.length === 0) return "A good next step: give the player something to find, under Things.";
  return "A good next step: give the player a way to win, under Endings.";
}
