import type { View } from "../core/game.ts";
import type { Direction } from "../story/directions.ts";
import { roomAt, thingAt, walksByExits } from "../story/entities.ts";
import type { Place } from "../story/form.ts";
import { visitedRooms } from "./knowledge.ts";
import type { Machine } from "./machine/machine.ts";
import { currentOffers } from "./offers.ts";
import { phrase } from "./phrase.ts";
import { knownDestination } from "./route.ts";

export interface StoryView extends View {
  kind: "story";
  heading: string;
  dark: boolean;
  exits: ExitView[];
  /** In sight and not carried. */
  things: ThingView[];
  carried: ThingView[];
  /** The actions that name no thing in sight and take no exit. */
  actions: string[];
  /** Room ids. */
  visited: string[];
}

export interface ExitView {
  direction: Direction;
  /** The direction in the story's words. */
  label: string;
  command: string;
  /** The name of the room that it leads to, once the player has been there. */
  to?: string;
}

export interface ThingView {
  id: string;
  name: string;
  /** The actions that name it first. */
  actions: string[];
}

export function viewOf(machine: Machine): StoryView {
  const { story, world } = machine;
  const { prose, describer } = machine.narrator;
  const sight = world.inSight();
  // A two-word story's rules name nouns, and a thing's aliases tell which are its own.
  const calledBy = (noun: string) => story.twoWords && sight.find((x) => thingAt(story, x).aliases.includes(noun));
  const offers = currentOffers(machine).map(({ text, things, command }) => ({
    text,
    about: things.find((x) => sight.includes(x)) ?? calledBy(command.words[1]),
  }));
  const actionsAbout = (thing?: Place) => offers.filter(({ about }) => about === thing).map(({ text }) => text);
  const thingView = (thing: Place): ThingView => {
    const { id, name } = thingAt(story, thing);
    return { id, name: prose.cased(name), actions: actionsAbout(thing) };
  };
  const exits = (walksByExits(story) ? machine.exits() : []).map((exit): ExitView => {
    const words = ["go", exit.direction];
    const to = knownDestination(world, exit);
    return {
      direction: exit.direction,
      label: machine.message(`direction.${exit.direction}`),
      command: phrase(machine, { words, typed: words, understood: true }),
      ...(to === undefined ? {} : { to: prose.cased(roomAt(story, to).name) }),
    };
  });
  return {
    kind: "story",
    heading: describer.heading(),
    dark: world.isDark(),
    exits,
    things: sight.filter((thing) => !world.has(thing)).map(thingView),
    carried: sight.filter((thing) => world.has(thing)).map(thingView),
    actions: actionsAbout(undefined).filter((text) => !exits.some(({ command }) => command === text)),
    visited: visitedRooms(world).map((room) => roomAt(story, room).id),
  };
}
