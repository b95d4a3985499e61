import { addDoor, changeExit, disconnect, type ExitDetails } from "../../author/edit/index.ts";
import type { Direction } from "../../story/directions.ts";
import type { Desk } from "./desk.ts";
import { pickRoom } from "./pickers.ts";
import { confirmRemoval } from "./rename-remove.ts";
import { chooseLid, thingMenu } from "./things.ts";
import { nameOf, yesOrNo } from "./words.ts";

export function exitMenu(desk: Desk, from: string, direction: Direction): Promise<void> {
  return desk.menu(() => {
    const { outline } = desk;
    const exit = outline.rooms.find(({ id }) => id === from)?.exits.find((each) => each.direction === direction);
    if (!exit) return undefined;
    const { to, door, oneWay, hidden, handWritten } = exit;
    const way = `the way ${direction} from “${nameOf(outline, from)}”`;
    const change = (details: Partial<ExitDetails>) =>
      desk.apply(`change ${way}`, (text) => changeExit(text, from, direction, details));
    const makeDoor = async () => {
      const { id } = await desk.ask("What is the door called?", { example: "oak door" }, (name) => {
        return desk.apply(`add “${name}”`, (text) => addDoor(text, from, direction, name));
      });
      await chooseLid(desk, id);
    };
    const redirect = async () =>
      change({ to: await pickRoom(desk, "Where does it lead?", { present: to ?? undefined }) });
    const hiddenHelp = hidden
      ? "It stays hidden until an action opens it: choose “Open a hidden exit” for what happens."
      : undefined;
    return {
      heading: `Way ${direction} from ${nameOf(outline, from)}`,
      help: handWritten
        ? "This exit also has hand-written parts. They are kept, and can be changed in the file."
        : hiddenHelp,
      entries: [
        to !== null && [`Leads to: ${nameOf(outline, to)}`, redirect],
        to !== null && [`There is a way back: ${yesOrNo(!oneWay)}`, () => change({ oneWay: !oneWay })],
        door === null
          ? to !== null && ["+ Add a door", makeDoor]
          : [`Door: ${nameOf(outline, door)}`, () => thingMenu(desk, door)],
        (hidden || !handWritten) && [`Hidden at first: ${yesOrNo(hidden)}`, () => change({ hidden: !hidden })],
        [
          oneWay ? "Remove this way" : "Remove this way, and the way back",
          () => confirmRemoval(desk, way, (text) => disconnect(text, from, direction)),
        ],
      ],
    };
  });
}
