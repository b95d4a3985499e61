import { type Command, Option } from "commander";
import { databaseOption } from "../hosting/database.ts";
import type { ServeOptions } from "../hosting/serve.ts";
import { serverUrl } from "../online/address.ts";
import { wholeNumber } from "../options.ts";

const PORT = 2539;

export default function serve(command: Command): void {
  command
    .description("run an arcade with accounts, leaderboards and saved games")
    .addOption(
      new Option("--port <number>", "0 takes any free port")
        .env("PORT")
        .argParser(wholeNumber(0, 65_535))
        .default(PORT),
    )
    .option("--host <address>", "listen here; 0.0.0.0 lets other machines in", "127.0.0.1")
    .option("--stories <folder>", "also offer the story files in this folder")
    .addOption(databaseOption())
    .option("--url <address>", "where players find the server, such as https://games.example.org", serverUrl)
    .addOption(
      new Option("--trust-proxy [count]", "believe the X-Forwarded headers of this many proxies")
        .preset("1")
        .argParser(wholeNumber(0, 10)),
    )
    .action(async (options: ServeOptions) => (await import("../hosting/serve.ts")).serve(options));
}
