import { paragraphs } from "../core/words.ts";
import { roomAt } from "../story/entities.ts";
import type { Place } from "../story/form.ts";
import type { Machine } from "./machine/machine.ts";
import { NO_SCOPE } from "./machine/scope.ts";
import { routeTo } from "./route.ts";

/** Takes a turn with `go` for each step to a room. Rooms that are only passed through get just their headings. */
export function walkTo(machine: Machine, room: Place, go: (words: string[]) => string): string {
  const { world, story } = machine;
  const route = routeTo(world, room);
  if (!route?.length) return machine.message(route ? "route.here" : "route.none");

  const secretsShown = () => story.secrets.filter(({ shown }) => world.values[shown]).length;
  const steps: { end: Place; text: string; brief: string }[] = [];
  for (const { exit, to } of route) {
    const before = secretsShown();
    const text = go(["go", exit.direction]);
    // A description that gives a secret away counts as read.
    const description = secretsShown() > before ? "" : machine.narrator.lastRoom;
    const brief = description === "" ? text : text.replace(description, () => heading(machine));
    steps.push({ end: world.here, text, brief });
    if (world.here !== to || machine.status !== "playing") break;
  }
  return paragraphs(...steps.map(({ end, text, brief }) => (end === world.here ? text : brief)));
}

function heading(machine: Machine): string {
  const { world, narrator } = machine;
  if (world.isDark()) return machine.message("room.dark_heading");
  const room = roomAt(machine.story, world.here);
  return machine.unnoticed(() => narrator.prose.text(room.heading, NO_SCOPE)) || narrator.prose.cased(room.name);
}
