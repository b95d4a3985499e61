// Part of the build. Starts some games, and keeps the bytecode of just the functions that ran.
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { Precompiled } from "../src/cli/precompiled.ts";

// As at a terminal, which is where someone waits for a start.
process.stdin.isTTY = process.stdout.isTTY = true;
process.env.NO_COLOR = "1";

const play = new Precompiled("play", resolve("dist"));
const compiler = new Precompiled("compiler", resolve("dist"));
const files = process.argv.slice(2);
for (const file of files) compiler.exports.loadStory(readFileSync(file, "utf8"));
for (const game of [files[0], "katacombs", "dungeon"]) void play.exports.main(["play", game]);

process.on("exit", () => {
  for (const { script, bytecodeFile } of [play, compiler]) writeFileSync(bytecodeFile, script.createCachedData());
});
