import { destination } from "../../engine/route.ts";
import type { StoryGame } from "../../engine/story-game.ts";
import { roomAt } from "../../story/entities.ts";
import type { Command, Text } from "../../story/form.ts";

/** What the author wrote for the exit that a command would take, or else for the first rule that it would set off. */
export function authorsHints(game: StoryGame, command: Command): Text[] {
  const { machine, story } = game;
  const { world } = machine;
  const from = world.here;
  const exits = roomAt(story, from)
    .exits.filter(({ when }) => machine.holds(when))
    .map((exit) => ({ exit, to: destination(world, exit) }));
  const reached: number[] = [];
  const goBack = game.checkpoint();
  machine.onMark = (site) => reached.push(site);
  try {
    machine.perform(command);
    const [verb, way] = command.words;
    // ENTER DOOR and the like take an exit without naming its direction.
    const taken =
      exits.find(({ exit }) => verb === "go" && exit.direction === way) ??
      exits.find(({ to }) => to === world.here && to !== from);
    return taken?.exit.hints ?? reached.map((site) => story.sites[site].hints).find(Boolean) ?? [];
  } finally {
    machine.onMark = undefined;
    goBack();
  }
}
