import { append } from "../../../core/collections.ts";
import { fold } from "../../../core/fold.ts";
import { perStory, placesOfKind, thingAt } from "../../entities.ts";
import { actor, TRUE, value } from "../../expressions.ts";
import {
  type Entity,
  type Exit,
  type Expr,
  ITS_ROOMS,
  type Place,
  type Room,
  type Rule,
  type Story,
} from "../../form.ts";
import type { Action } from "../action.ts";
import { advances } from "../advances.ts";
import {
  aside,
  closed,
  handOver,
  IN_OR_ON,
  IS,
  is,
  make,
  message,
  move,
  refuse,
  rule,
  type Step,
  state,
  succeed,
  x,
} from "../rules/writing.ts";
import { travelling } from "../travel.ts";

/** Their steps are what happens where a room's own exits have no answer. */
export const actions: Action[] = [
  {
    command: "go $d",
    wordings: ["$d", "move|walk|run|head|climb $d", "go|walk|run|head to|towards $d"],
    shortcuts: { "go in": ["enter", "get in"], "go out": ["exit", "leave", "get out"] },
    spare: ["crawl|travel|proceed|step|continue $d"],
    spareShortcuts: { "go down": ["get down", "descend"], "go up": ["ascend"] },
    steps: [message("cant.go")],
    offeredToward: ({ exits }) =>
      exits
        .filter((exit) => exit.to !== null || advances(exit.effects))
        .map((exit) => ({ direction: exit.direction, test: exit.otherwise === null ? exit.when : TRUE })),
    offeredFirst: true,
  },
  {
    command: "enter $x",
    wordings: ["go|walk|get in|into|inside|through $x", "get on|onto $x", "board $x"],
    spare: ["walk|step on|onto $x", "climb|jump|step|crawl in|into|through $x"],
    steps: [message("cant.enter")],
    likely: { x: [is(x, "door")] },
  },
  {
    command: "exit $x",
    wordings: ["leave $x", "get out of $x", "get off $x"],
    spare: ["go|climb out of $x"],
    steps: [message("cant.exit")],
  },
];

/** The library's rules for one room's exits. */
export function exitRules(story: Story, room: Room): Rule[] {
  const walks = room.exits.flatMap((exit): Rule[] => {
    const walk = {
      ...rule(`go ${exit.direction}`, ...walking(story, room, exit)),
      when: exit.when,
      otherwise: exit.otherwise,
    };
    if (exit.door === null) return [{ ...walk, at: exit.at }];
    const enter = rule(`enter ${thingAt(story, exit.door).word}`, handOver("go", exit.direction));
    return [
      { ...walk, at: exit.at },
      { ...enter, when: { op: "sees", of: value(exit.door) } },
    ];
  });
  const climbs = room.exits.some(({ direction }) => direction === "up") ? (stairsOf(story).get(room) ?? []) : [];
  return [...walks, ...climbs.map((stairs) => rule(`climb ${thingAt(story, stairs).word}`, handOver("go", "up")))];
}

const STAIRS = /\b(?:stair(?:s|case|way)?|steps|ladder|rungs)$/i;

/** The fixed things in each room that, by their names, are the way up. */
const stairsOf = perStory((story) => {
  const byRoom = new Map<Entity, Place[]>();
  const native = story.speech?.words.stairs.map(fold) ?? [];
  const isStairs = (name: string) =>
    STAIRS.test(name) ||
    fold(name)
      .split(/[ ']/)
      .some((word) => native.some((each) => word.endsWith(each)));
  for (const thing of placesOfKind(story, "thing")) {
    const { name, traits, place, rooms } = thingAt(story, thing);
    if (!traits.fixed || !isStairs(name)) continue;
    const { start } = story.variables[place];
    for (const room of (start === ITS_ROOMS ? rooms : [start]).map((each) => story.entities[each])) {
      append(byRoom, room, thing);
    }
  }
  return byRoom;
});

function walking(story: Story, room: Room, exit: Exit): Step[] {
  const { ready, along } = travelling(story, room, exit);
  const onward = exit.to ? [...along, move(actor, exit.to), succeed()] : [];
  return [...ready, ...(exit.door === null ? [] : opening(value(exit.door))), ...exit.effects, ...onward];
}

function opening(door: Expr): Step[] {
  return [
    refuse(state(door, "locked"), "cant.pass", door),
    { do: "if", when: closed(door), then: [aside("first.open", door), make(door, "open", true)], otherwise: [] },
  ];
}

export const messages = {
  "cant.go": "You can't go that way.",
  "cant.pass": `{the x} ${IS} locked.`,
  "cant.enter": `You can't get ${IN_OR_ON}to {the x}.`,
  "cant.exit": "You are not in {the x}.",
  "first.open": "(first opening {the x})",
};
