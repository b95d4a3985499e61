import { changeRoom, changeThing, connect, type RoomDetails, type RoomOutline } from "../../author/edit/index.ts";
import { actionsMenu, isAbout } from "./actions.ts";
import type { Desk, Entry } from "./desk.ts";
import { exitMenu } from "./exits.ts";
import { newRoom, optionsOf, pick, pickDirection, pickRoom, pickThing, toggled } from "./pickers.ts";
import { askRemove, askRename, showUses } from "./rename-remove.ts";
import { addThingHere, thingMenu } from "./things.ts";
import { exitWords, nameOf, shown, yesOrNo } from "./words.ts";

export function roomsMenu(desk: Desk): Promise<void> {
  return desk.menu(() => ({
    heading: "Rooms",
    help: "A room is any place where the player can be, indoors or out.",
    entries: [
      ["+ Add a room", () => addRoomStepByStep(desk)],
      ...desk.outline.rooms.map(
        (room): Entry => [`${room.name}${remarkOn(room, desk)}`, () => roomMenu(desk, room.id)],
      ),
    ],
  }));
}

function remarkOn({ id, exits, description }: RoomOutline, { outline }: Desk): string {
  const remarks = [
    id === outline.start && "the start",
    description === "" && "no description",
    exits.length === 0 && outline.rooms.length > 1 && "no way out",
  ].filter(Boolean);
  return remarks.length > 0 ? ` (${remarks.join(", ")})` : "";
}

async function addRoomStepByStep(desk: Desk): Promise<void> {
  const id = await newRoom(desk);
  await desk.attempt(async () => {
    await describeRoom(desk, id);
    const others = optionsOf(desk.outline.rooms.filter((room) => room.id !== id));
    const message = `From which room does the player reach ${nameOf(desk.outline, id)}?`;
    const from = await pick(desk, message, [...others, ["None for now", ""]], others.at(-1)?.[1]);
    if (from) await connectRooms(desk, from, id);
  });
  await roomMenu(desk, id);
}

export function describeRoom(desk: Desk, id: string): Promise<unknown> {
  const { name, description } = desk.outline.rooms.find((room) => room.id === id) as RoomOutline;
  return desk.askProse(
    `What does the player see in ${name}?`,
    description,
    (description) => desk.apply(`describe “${name}”`, (text) => changeRoom(text, id, { description })),
    "Barrels line the damp walls.",
  );
}

async function connectRooms(desk: Desk, from: string, to: string): Promise<void> {
  const direction = await pickDirection(desk, from, to);
  const label = `connect “${nameOf(desk.outline, from)}” and “${nameOf(desk.outline, to)}”`;
  await desk.apply(label, (text) => connect(text, from, direction, to));
}

function roomMenu(desk: Desk, id: string): Promise<void> {
  return desk.menu(() => {
    const { outline } = desk;
    const room = outline.rooms.find((each) => each.id === id);
    if (!room) return undefined;
    const change = (details: Partial<RoomDetails>) =>
      desk.apply(`change “${room.name}”`, (text) => changeRoom(text, id, details));
    const things = thingsIn(desk, id).map(({ name }) => name);
    const actions = outline.actions.filter((each) => isAbout(each, { room: id }));
    const addExit = async () =>
      connectRooms(desk, id, await pickRoom(desk, `Which room lies beyond ${room.name}?`, { except: id }));
    const changeDark = async () => change({ dark: await toggled(desk, room.dark, room.darkWhen) });
    return {
      heading: `Room: ${room.name}`,
      entries: [
        [`Name: ${room.name}`, () => askRename(desk, id)],
        [`Description: ${shown(room.description)}`, () => describeRoom(desk, id)],
        ...room.exits.map((exit): Entry => [exitWords(outline, exit), () => exitMenu(desk, id, exit.direction)]),
        ["+ Add a way out", addExit],
        [`Things here: ${things.join(", ") || "(none)"}`, () => thingsHereMenu(desk, id)],
        [`Actions here: ${actions.length || "(none)"}`, () => actionsMenu(desk, { room: id })],
        [`Dark without a light: ${room.darkWhen ? `when ${room.darkWhen}` : yesOrNo(room.dark)}`, changeDark],
        [
          `Points for coming here: ${room.score}`,
          () => desk.askNumber("How many points does the first visit earn?", room.score, (score) => change({ score })),
        ],
        ["Where it is used", () => showUses(desk, id)],
        ["Remove this room", () => askRemove(desk, id)],
      ],
    };
  });
}

function thingsIn({ outline }: Desk, room: string) {
  return outline.things.filter(({ place, rooms, door }) => !door && (place === room || rooms.includes(room)));
}

function thingsHereMenu(desk: Desk, room: string): Promise<void> {
  const bring = async () => {
    const id = await pickThing(desk, "Which thing should start here?", {
      only: ({ place, door }) => !door && place !== room,
    });
    await desk.apply(`move “${nameOf(desk.outline, id)}”`, (text) => changeThing(text, id, { place: room }));
  };
  return desk.menu(() => ({
    heading: `Things in ${nameOf(desk.outline, room)}`,
    entries: [
      ["+ Add a new thing here", () => addThingHere(desk, room)],
      ["+ Bring a thing here from somewhere else", bring],
      ...thingsIn(desk, room).map(({ id, name }): Entry => [name, () => thingMenu(desk, id)]),
    ],
  }));
}
