import { commands } from "clew:catalogue";
import { Command, CommanderError } from "commander";
import { VERSION } from "../play/version.ts";
import { FileError, refusalOf } from "../storage/text-file.ts";
import { CliError, EXIT } from "./errors.ts";
import { err, harmless } from "./output.ts";

const HELP_GROUPS: Record<string, string[]> = {
  "Play:": ["play", "scores", "profile", "login", "logout"],
  "Write:": ["new", "edit", "studio", "import"],
  "Check:": ["check", "solve", "test", "map", "chart"],
  "Share:": ["export", "serve", "admin"],
};

/** Runs `clew` with these arguments. A failure that a user can mend sets the exit status, and is not thrown. */
export async function main(args: string[]): Promise<void> {
  await reportingErrors(() => run(args));
}

export async function reportingErrors(work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    process.exitCode = report(error);
  }
}

async function run(args: string[]): Promise<void> {
  const program = new Command("clew")
    .description("Play text adventures, write them, and prove that they can be finished.")
    .version(VERSION)
    .addHelpText("after", "\nWith no command, clew opens a menu.")
    .showHelpAfterError("Add --help to see how it is used.")
    .configureOutput({ outputError: (message, write) => write(harmless(message)) })
    .exitOverride();

  // Only help and mistakes pay for loading every command.
  const all = new Set([...Object.values(HELP_GROUPS).flat(), ...Object.keys(commands)]);
  const wanted = all.has(args[0]) && commands[args[0]] ? [args[0]] : [...all].filter((name) => commands[name]);
  for (const name of wanted) {
    const { default: define } = await commands[name]();
    const group = Object.keys(HELP_GROUPS).find((heading) => HELP_GROUPS[heading].includes(name));
    define(program.command(name).helpGroup(group ?? "More:"));
  }
  await program.helpCommand("help [command]", "explain a command").parseAsync(args, { from: "user" });
}

function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT.usage;
  if (!(error instanceof CliError || error instanceof FileError)) throw error;
  err.write(err.paint(error.message));
  return error instanceof CliError ? error.status : EXIT.usage;
}

for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    // The reader has gone, as in `clew play … | head`.
    if (error.code === "EPIPE") process.exit();
    process.exit(stream === process.stdout ? report(refusalOf("write the output", error)) : EXIT.usage);
  });
}
