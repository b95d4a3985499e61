import { lines, paragraphs } from "../core/words.ts";
import { roomAt } from "../story/entities.ts";
import type { Place } from "../story/form.ts";
import type { Machine } from "./machine/machine.ts";
import { NO_SCOPE } from "./machine/scope.ts";
import { routeTo } from "./route.ts";

const GAP = "\n\n";

/** What one turn of a walk said. */
interface Stride {
  end: Place;
  text: string;
  /** Without the room's description, or routine messages such as who follows. */
  brief: string;
  heading: string;
}

/** Takes a turn with `go` for each step to a room. */
export function walkTo(machine: Machine, room: Place, go: (words: string[]) => string): string {
  const { world } = machine;
  const route = routeTo(world, room);
  if (!route?.length) return machine.message(route ? "route.here" : "route.none");

  const strides: Stride[] = [];
  for (const { exit, to } of route) {
    strides.push(stride(machine, () => go(["go", exit.direction])));
    if (world.here !== to || machine.status !== "playing") break;
  }
  return account(machine, strides);
}

function stride(machine: Machine, go: () => string): Stride {
  const { world, story, narrator } = machine;
  const secretsShown = () => story.secrets.filter(({ shown }) => world.values[shown]).length;
  const before = secretsShown();
  const routine: string[] = [];
  narrator.routine = routine;
  const text = go();
  narrator.routine = undefined;
  const said = { end: world.here, text, heading: heading(machine) };
  // A text that gives a secret away counts as read.
  if (secretsShown() > before) return { ...said, brief: text };
  const headed = narrator.lastRoom === "" ? text : text.replace(narrator.lastRoom, () => said.heading);
  return { ...said, brief: paragraphs(...headed.split(GAP).filter((each) => !routine.includes(each))) };
}

/** Rooms that are only passed through share a line, until something happens in one. */
function account(machine: Machine, strides: Stride[]): string {
  const arrival = strides.findLastIndex(({ end }) => end !== machine.world.here) + 1;
  const way: string[] = [];
  let isListing = false;
  for (const { brief, heading } of strides.slice(0, arrival)) {
    for (const paragraph of brief.split(GAP)) {
      const isHeading = paragraph === heading;
      way.push(isHeading && isListing ? `${way.pop()}${machine.message("list.comma")}${heading}` : paragraph);
      isListing = isHeading;
    }
  }
  return paragraphs(lines(...way), ...strides.slice(arrival).map(({ text }) => text));
}

function heading(machine: Machine): string {
  const { world, narrator } = machine;
  if (world.isDark()) return machine.message("room.dark_heading");
  const room = roomAt(machine.story, world.here);
  return machine.unnoticed(() => narrator.prose.text(room.heading, NO_SCOPE)) || narrator.prose.cased(room.name);
}
