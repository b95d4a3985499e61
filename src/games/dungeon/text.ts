import { counted, lines, list, paragraphs } from "../../core/words.ts";
import type { Side } from "../grid/grid.ts";
import { bearing, place } from "../grid/words.ts";
import { type Dungeon, YOU_ARE_HERE } from "./dungeon.ts";
import { drawMap, UNEXPLORED } from "./map.ts";
import type { Arrival, Quest } from "./quest.ts";
import { nameLoot, PILLARS, type Pillar } from "./room.ts";

export const ASK_NAME = "What is your name, adventurer?";

/** The tallest drawing that leaves a 24-row terminal room for the verdict and the prompt. */
const MAX_DRAWING_ROWS = 15;

export const KEY = "i entrance, O exit, X pit, H healing, V vision, A E I P pillars, M several";

export const DRAUGHT = "A cold draught: there is a pit behind one of the new doors.";

export const HELP = paragraphs(
  "Gather the four pillars and carry them to the exit. A pit hurts every time you enter its room, and a " +
    "draught warns that one you have not seen is next door. Every dungeon starts with a way through that you can survive.",
  [
    "NORTH, EAST, SOUTH, WEST (or N, E, S, W): go through a door.",
    "HEAL (H): drink a healing potion.",
    "VISION (V): drink a vision potion, to see the eight rooms around you.",
    "MAP (M): draw the rooms that you have seen.",
    "STATUS (I): your hit points, potions and pillars.",
    "LOOK (L): this room again.",
    "NAME and a name: change your name.",
  ].join("\n"),
  `In the drawing of a room, - and | are doors and * is wall. The letters:\n${KEY}`,
);

const PILLAR_LORE: Record<Pillar, string> = {
  Abstraction: "It weighs nothing, having left out every detail.",
  Encapsulation: "Something rattles inside, but that is none of your business.",
  Inheritance: "It looks just like its parent.",
  Polymorphism: "It fits your pack, as it would fit any other.",
};

export function introduction({ dungeon }: Quest): string {
  return paragraphs(
    "DUNGEON ADVENTURE",
    `Somewhere in the ${dungeon.rooms.length} dark rooms below stand the four Pillars of OO: ${list(PILLARS)}. ` +
      "Find them all and carry them to the exit. Pits will hurt you, but a cold draught gives them away. " +
      "Healing potions mend you, and vision potions let you see through walls.",
    "Type N, E, S or W to move, HEAL or VISION to drink a potion, and MAP to see where you have been. " +
      "HELP explains the drawings.",
  );
}

/** The room, the adventurer's state and the options; or, once it is over, how it ended. */
export function situation(quest: Quest): string {
  if (quest.status !== "playing") return ending(quest);
  const { hitPoints, maxHitPoints, healingPotions, visionPotions, pillars } = quest.adventurer;
  const initials = PILLARS.map((pillar) => (pillars.includes(pillar) ? pillar[0] : "_")).join(" ");
  const options = [...quest.room.doors.map((side) => door(quest, side)), ...potionOptions(quest), "map", "status"];
  return lines(
    String(quest.room),
    `Hit points ${hitPoints}/${maxHitPoints}, healing ${healingPotions}, vision ${visionPotions}, pillars ${initials}`,
    quest.draught && DRAUGHT,
    `Options: ${options.join(", ")}`,
  );
}

export function potionOptions({ adventurer }: Quest): string[] {
  const options = [
    adventurer.healingPotions > 0 && adventurer.isHurt && "heal",
    adventurer.visionPotions > 0 && "vision",
  ];
  return options.filter((option) => option !== false);
}

/** A door, with what the adventurer knows lies behind it. */
function door(quest: Quest, side: Side): string {
  const next = quest.beyond(side);
  if (next === undefined || !quest.seen.has(next)) return `${side} (new)`;
  const { pit, gate, pillar } = quest.dungeon.rooms[next];
  const notes = [pit > 0 && "pit", gate === "exit" && "exit", pillar && "pillar"].filter(Boolean);
  if (notes.length > 0) return `${side} (${notes.join(", ")})`;
  return quest.visited.has(next) ? side : `${side} (unvisited)`;
}

export function whereabouts(quest: Quest): string {
  const { contents } = quest.room;
  return `You are in ${location(quest)}${contents.length > 0 ? `, by ${list(contents)}` : ""}.`;
}

export function arrival(quest: Quest, side: Side, { damage, loot }: Arrival): string {
  const found = loot ? nameLoot(loot) : [];
  const missing = quest.adventurer.missingPillars;
  return [
    `You go ${side}, to ${location(quest)}.`,
    damage > 0 && `You fall into a pit and lose ${counted(damage, "hit point")}!`,
    found.length > 0 && `You pick up ${list(found)}.`,
    loot?.pillar && PILLAR_LORE[loot.pillar],
    loot?.pillar && missing.length === 0 && "That is all four: now for the exit!",
    quest.room.gate === "entrance" && "This is where you came in.",
    quest.room.gate === "exit" && missing.length > 0 && `Here is the exit, but you still need ${list(missing)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Drawn, and told in words for those who cannot see the drawing. */
export function vision({ dungeon, position, vision: cells }: Quest): string {
  const here = dungeon.grid.pointOf(position);
  const sights = cells
    .filter((cell) => cell !== position && dungeon.rooms[cell].contents.length > 0)
    .map((cell) => `${bearing(here, dungeon.grid.pointOf(cell))}: ${list(dungeon.rooms[cell].contents)}.`);
  return paragraphs(
    "You drink a vision potion, and the walls turn to glass.",
    dungeon.draw(cells, position),
    sights.join("\n") || "The rooms around you are empty.",
  );
}

export function map(quest: Quest): string {
  const progress = `You have seen ${quest.seen.size} of ${quest.dungeon.rooms.length} rooms.`;
  const marks = `${YOU_ARE_HERE} is you, in ${location(quest)}; ${UNEXPLORED} is unexplored.`;
  return paragraphs(drawMap(quest), `${progress} ${marks}\n${KEY}`);
}

export function wholeDungeon({ dungeon }: Quest): string {
  const rows = drawWhole(dungeon);
  const gap = rows.length < MAX_DRAWING_ROWS ? [""] : [];
  return [...rows, ...gap, KEY].join("\n");
}

/** In a tall dungeon, a room shares its north wall with the room above. */
export function drawWhole(dungeon: Dungeon): string[] {
  const rows = String(dungeon).split("\n");
  return rows.length > MAX_DRAWING_ROWS ? rows.filter((_, row) => row === 0 || row % 3 !== 0) : rows;
}

/** The verdict comes last, where a tall drawing cannot push it off the screen. */
function ending(quest: Quest): string {
  const { name, pillars, hitPoints } = quest.adventurer;
  const verdict =
    quest.status === "won"
      ? `${name} climbs into daylight with all four pillars and ${counted(hitPoints, "hit point")}. You win!`
      : `${name} lies at the bottom of a pit in ${location(quest)}, with ${counted(pillars.length, "pillar")}. You lose.`;
  return paragraphs(wholeDungeon(quest), `${verdict}\n${counted(quest.turns, "turn")}. Score: ${quest.score}.`);
}

function location({ dungeon, position }: Quest): string {
  return place(dungeon.grid.pointOf(position));
}
