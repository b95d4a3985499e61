import { readExactly } from "./exact.ts";
import { readCommand } from "./lenient.ts";
import type { Situation, Understood } from "./reading.ts";

/**
 * Reads a line that is exactly a canonical command, which is never ambiguous, chained or meta: the prover's
 * walkthroughs rely on that.
 */
export function readCanonical(situation: Situation, line: string): Understood | null {
  return readExactly(situation, line, readCommand);
}
