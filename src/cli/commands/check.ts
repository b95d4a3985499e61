import type { Command } from "commander";
import { timeLimitOption } from "../options.ts";

export default function check(command: Command): void {
  command
    .description("find a story's errors and dead ends, and prove that it can be won")
    .argument("<story>", "a story file, or the name of a bundled story")
    .option("--json", "print the findings as JSON")
    .addOption(timeLimitOption())
    .action(async (name, options) => (await import("../check/check.ts")).check(name, options));
}
