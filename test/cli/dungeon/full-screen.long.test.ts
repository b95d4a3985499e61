import { expect, test } from "vitest";
import { DungeonAdventure } from "../../../src/games/dungeon/dungeon-adventure.ts";
import { drawWhole } from "../../../src/games/dungeon/text.ts";
import { clew, tempFolder } from "../../support/clew.ts";
import { KEY, openTerminal } from "../../support/terminal.ts";

const ARROWS = { north: KEY.up, east: KEY.right, south: KEY.down, west: KEY.left };
const keysFor = (sides) => sides.map((side) => ARROWS[side]).join("");

/** The way to win, and the dungeon as it is at the end. */
function playedOut(options) {
  const game = new DungeonAdventure({ ...options, seed: 7 });
  const way = game.dungeon.safestRoute().sides;
  game.command(way.join(" "));
  return { way, picture: drawWhole(game.dungeon) };
}

const play = (args, options) => openTerminal(["play", "dungeon", "--seed", "7", ...args.split(" ")], options);
const unindented = (terminal) => terminal.screen().replace(/^ +/gm, "");

test("a quest is named, saved on quitting, resumed and won, and its score bears the name", async () => {
  const home = tempFolder();
  const { way } = playedOut({ difficulty: "medium" });
  const first = play("--profile Kim", { home });
  await first.see(/› 1 +Easy/);
  first.press(`${KEY.down}${KEY.enter}Zoë Qx${KEY.backspace}${KEY.enter}`);
  await first.see(/Zoë Q +Medium.*This room.*\*[-*]\*.*[|*]i[|*].*Q quit/s);
  first.press(`${keysFor(way.slice(0, 2))}q`);
  await first.see(/2 turns.*Quit\?/s);
  first.press("y");
  await first.see("Your dungeon is saved");

  const second = play("--profile Kim", { home });
  await second.see(/Resume +Medium, Zoë Q/);
  second.press(`r${keysFor(way.slice(2))}t`);
  await second.see(/1\. +\d+ +Zoë Q \(Kim\)/);
  second.press("2");
  await second.see(/best \d+, Zoë Q/);
  expect(second.screen()).not.toContain("Resume");
  expect(clew(["scores"], { home }).stdout).toMatch(/Adventurer +Player.*Zoë Q +Kim/s);
});

test.each(["easy", "medium", "hard"])("the closing picture of %s fits 80×24, in line play too", async (difficulty) => {
  const { way, picture } = playedOut({ difficulty });
  const screen = play(`--difficulty ${difficulty} --name Adventurer`);
  const prompt = play(`--difficulty ${difficulty} --name Adventurer --text`);
  await screen.see("Q quit");
  screen.press(keysFor(way));
  await prompt.see("Options:");
  prompt.enter(way.map((side) => side[0]).join(" "));
  await screen.see(/You\s+win.*3 Exit/s);
  await prompt.see(/You\s+win.*\n>\s*$/s);
  for (const terminal of [screen, prompt]) expect(unindented(terminal)).toContain(picture.join("\n"));
});

test("the closing picture of a huge dungeon scrolls to its last row", async () => {
  const { way, picture } = playedOut({ width: 25, height: 25, chance: 0 });
  const terminal = play("--size 25x25 --chance 0 --name Ada");
  await terminal.see("@");
  terminal.press(keysFor(way) + KEY.down.repeat(30));
  await expect.poll(() => unindented(terminal), { timeout: 20_000 }).toContain(picture.slice(-15).join("\n"));
});

test("a vision potion shows the rooms around, and the hidden key asks before it reveals", async () => {
  const { way } = playedOut({ chance: 0, visionChance: 1 });
  const terminal = play("--difficulty easy --chance 0 --vision-chance 100 --name Ada");
  await terminal.see("Q quit");
  expect(terminal.screen()).not.toMatch(/reveal/i);
  terminal.press(`${keysFor(way.slice(0, 1))}v`);
  await terminal.see(/Through the walls.*[|*]@[|*]/s);
  terminal.press("!");
  await terminal.see("Reveal the dungeon?");
  terminal.press("y");
  await terminal.see("this run is unranked");
  expect(terminal.screen()).not.toMatch(/ \? (?!help)/);
});
