import {
  changeThing,
  EditError,
  type Lid,
  type Quality,
  type ThingDetails,
  type ThingOutline,
} from "../../author/edit/index.ts";
import { actionsMenu, isAbout } from "./actions.ts";
import type { Desk, Entry } from "./desk.ts";
import { newThing, pick, pickPlace, pickThing, toggled } from "./pickers.ts";
import { askRemove, askRename, showUses } from "./rename-remove.ts";
import type { Option } from "./screen.ts";
import { nameOf, placeWords, shown, yesOrNo } from "./words.ts";

const KINDS: Option<Partial<ThingDetails>>[] = [
  ["Something to pick up", {}],
  ["Something that stays put", { pickable: false }],
  ["A container, such as a chest", { pickable: false, container: true }],
  ["A light to carry", { light: true }],
  ["A person or an animal", { person: true }],
  ["Scenery, mentioned only in the room's description", { scenery: true }],
];

const LIDS: Record<Lid, string> = { none: "no", open: "starts open", closed: "starts closed", locked: "starts locked" };

const RARER_QUALITIES: Option<Quality>[] = [
  ["Things can be put on it", "supporter"],
  ["Can be worn", "wearable"],
  ["Gives light", "light"],
  ["Is a person or an animal", "person"],
  ["Is scenery, which rooms don't list", "scenery"],
  ["The name is a plural, like “matches”", "plural"],
];

export function thingsMenu(desk: Desk): Promise<void> {
  return desk.menu(() => ({
    heading: "Things",
    help: "Keys, chests, lamps, people: all that the player can look at. To make a door, go to a room's way out.",
    entries: [
      ["+ Add a thing", () => addThingHere(desk)],
      ...desk.outline.things.map(
        (thing): Entry => [`${thing.name} (${whereabouts(desk, thing)})`, () => thingMenu(desk, thing.id)],
      ),
    ],
  }));
}

function whereabouts({ outline }: Desk, { door, rooms, place }: ThingOutline): string {
  if (rooms.length === 0) return placeWords(outline, place);
  return `${door ? "a door of" : "in"} ${rooms.map((room) => nameOf(outline, room)).join(" and ")}`;
}

/** With no room, it asks for the place. */
export async function addThingHere(desk: Desk, room?: string): Promise<void> {
  const id = await newThing(desk, room ?? desk.outline.start);
  await desk.attempt(async () => {
    await describe(desk, id);
    if (room === undefined) await choosePlace(desk, id);
    const kind = await pick(desk, "What sort of thing is it?", KINDS);
    await change(desk, id, kind);
    if (kind.container) await chooseLid(desk, id);
  });
  await thingMenu(desk, id);
}

function thingOf({ outline }: Desk, id: string): ThingOutline {
  const thing = outline.things.find((each) => each.id === id);
  if (!thing) throw new EditError("That thing has been removed in the meantime.");
  return thing;
}

function change(desk: Desk, id: string, details: Partial<ThingDetails>): Promise<unknown> {
  return desk.apply(`change “${nameOf(desk.outline, id)}”`, (text) => changeThing(text, id, details));
}

function describe(desk: Desk, id: string): Promise<unknown> {
  const { the, description } = thingOf(desk, id);
  const message = `What does the player see on examining ${the}?`;
  return desk.askProse(
    message,
    description,
    (description) => change(desk, id, { description }),
    "It is worn smooth with use.",
  );
}

async function choosePlace(desk: Desk, id: string): Promise<void> {
  const { the, place: present } = thingOf(desk, id);
  const place = await pickPlace(desk, `Where is ${the} at the start?`, { except: id, present });
  if (place !== present) await change(desk, id, { place });
}

export async function chooseLid(desk: Desk, id: string): Promise<void> {
  const { the, door, lid: present, key } = thingOf(desk, id);
  const options: Option<Lid>[] = [
    ["It starts closed", "closed"],
    ["It starts locked", "locked"],
    ["It starts open", "open"],
  ];
  if (!door) options.push(["It can't be opened or closed", "none"]);
  const lid = await pick(desk, `How does the player find ${the}?`, options, present);
  if (lid !== present) await change(desk, id, { lid });
  if (lid === "locked" && key === null) await chooseKey(desk, id);
}

async function chooseKey(desk: Desk, id: string): Promise<void> {
  const { the, key: present } = thingOf(desk, id);
  const needsKey = await pick(desk, `What unlocks ${the}?`, [
    ["A key", true],
    ["No key: only an action of mine", false],
  ]);
  const choice = {
    only: (thing: ThingOutline) => thing.pickable && thing.id !== id,
    placeOfNew: () => pickPlace(desk, "Where is the key at the start?", { except: id }),
    present: present ?? undefined,
  };
  await change(desk, id, { key: needsKey ? await pickThing(desk, "Which thing is the key?", choice) : null });
}

export function thingMenu(desk: Desk, id: string): Promise<void> {
  return desk.menu(() => {
    const { outline } = desk;
    const thing = outline.things.find((each) => each.id === id);
    if (!thing) return undefined;
    const { door, pickable, droppable, container, lid, key } = thing;
    const actions = outline.actions.filter((each) => isAbout(each, { thing: id }));
    return {
      heading: `${door ? "Door" : "Thing"}: ${thing.name}`,
      entries: [
        [`Name: ${thing.name}`, () => askRename(desk, id)],
        [`Description: ${shown(thing.description)}`, () => describe(desk, id)],
        !door && [`Starts: ${whereabouts(desk, thing)}`, () => choosePlace(desk, id)],
        !door && [`Can be picked up: ${yesOrNo(pickable)}`, () => change(desk, id, { pickable: !pickable })],
        !door && [`Can be dropped: ${yesOrNo(droppable)}`, () => change(desk, id, { droppable: !droppable })],
        !door && [`Things can be put in it: ${yesOrNo(container)}`, () => change(desk, id, { container: !container })],
        [`Opens and closes: ${LIDS[lid]}`, () => chooseLid(desk, id)],
        lid !== "none" && [`Key: ${key === null ? "(none)" : nameOf(outline, key)}`, () => chooseKey(desk, id)],
        [`Actions with it: ${actions.length || "(none)"}`, () => actionsMenu(desk, { thing: id })],
        ["More: other names, light, points…", () => moreMenu(desk, id)],
        ["Where it is used", () => showUses(desk, id)],
        [`Remove this ${door ? "door" : "thing"}`, () => askRemove(desk, id)],
      ],
    };
  });
}

function moreMenu(desk: Desk, id: string): Promise<void> {
  return desk.menu(() => {
    const thing = desk.outline.things.find((each) => each.id === id);
    if (!thing) return undefined;
    const aliases = thing.aliases.join(", ");
    const askAliases = () => {
      const question = { initial: aliases, example: "lantern, oil lamp", help: "Put commas between the names." };
      return desk.ask("What else might the player call it?", question, (typed) =>
        change(desk, id, { aliases: typed.split(",") }),
      );
    };
    const qualities = RARER_QUALITIES.map(([label, quality]): Entry => {
      const condition = quality === "light" ? thing.lightWhen : undefined;
      const toggle = async () => change(desk, id, { [quality]: await toggled(desk, thing[quality], condition) });
      return [`${label}: ${condition ? `when ${condition}` : yesOrNo(thing[quality])}`, toggle];
    });
    return {
      heading: `More about ${thing.the}`,
      entries: [
        [`Other names: ${aliases || "(none)"}`, askAliases],
        ...qualities,
        [
          `Points for taking it: ${thing.score}`,
          () =>
            desk.askNumber("How many points does taking it earn?", thing.score, (score) => change(desk, id, { score })),
        ],
      ],
    };
  });
}
