import type { Command } from "../../story/form.ts";

/** The commands that led to a state, last first. States that branch from one another share what came before. */
export type Trail = { command: Command; earlier: Trail } | null;

export function commandsOf(last: Trail): Command[] {
  const commands: Command[] = [];
  for (let trail = last; trail; trail = trail.earlier) commands.push(trail.command);
  return commands.reverse();
}
