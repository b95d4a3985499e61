import { type Command, Option } from "commander";
import { profileOption, wholeNumber } from "../options.ts";

export default function scores(command: Command): void {
  command
    .description("show the high scores, by game and difficulty")
    .argument("[game]", "a bundled game, a story file or a story on your server (default: every game)")
    .option("--difficulty <name>", 'only this table; "daily" is every daily maze')
    .addOption(profileOption("only this player's scores"))
    .option("--top <number>", "rows in each table", wholeNumber(1, 1_000_000), 10)
    .option("--unranked", "also list runs with a hint, an undo or custom settings")
    .addOption(new Option("--local", "only this computer's tables, even when logged in").conflicts("online"))
    .addOption(new Option("--online", "only the server's leaderboards").conflicts("unranked"))
    .addOption(new Option("--today", "the server's leaderboards for today").implies({ online: true }))
    .option("--json", "print the tables as JSON")
    .action(async (game, options) => (await import("../scores.ts")).showScores(game, options));
}
