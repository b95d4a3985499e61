import { hasWin, type Outline } from "../../author/edit/index.ts";
import { contentsPage, settingsPage, staples } from "../../author/forms/index.ts";
import type { Desk, Entry } from "./desk.ts";
import { browse, make } from "./forms.ts";
import { check, playNow, showMap } from "./trials.ts";

export async function mainMenu(desk: Desk): Promise<void> {
  let isLeaving = false;
  const leave = () => {
    isLeaving = true;
  };
  // One Escape too many should not end the editor, and with it the steps that can be undone.
  for (; !isLeaving; desk.screen.tell("This is the main menu. To stop, choose Leave or press Ctrl-C.", "yellow")) {
    await desk.menu(() => {
      if (isLeaving) return undefined;
      const [undo, redo] = [desk.done.at(-1), desk.undone.at(-1)];
      return {
        heading: "What would you like to do?",
        help: advice(desk.survey.outline) ?? `Every change is saved at once, in ${desk.file.path}.`,
        entries: [
          ...Object.values(staples()).map(({ label, page }): Entry => [`+ ${label}`, () => make(desk, page)]),
          ["Change something, or add anything else", () => browse(desk, contentsPage)],
          ["Title and settings", () => browse(desk, settingsPage)],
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
  if (hasWin(story)) return undefined;
  if (rooms.length === 1) return "A good next step: add a second room.";
  return `A good next step: ${things.length === 0 ? "add a puzzle" : "add an ending, so that the player can win"}.`;
}
