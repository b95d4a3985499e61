import { resolve } from "node:path";
import { expect, test } from "vitest";
import { SAVES_PER_NAME } from "../../src/play/slots.ts";
import { CLEW, clew, tempFolder } from "../support/clew.ts";
import { KEY, openTerminal } from "../support/terminal.ts";

const WELL = resolve("test/cli/fixtures/well.yaml");
const PROMPT = /\n>$/;

async function playWell(options) {
  const terminal = openTerminal(["play", WELL], options);
  await terminal.see(PROMPT);
  return terminal;
}

test("the prompt wraps, completes, remembers and colours", async () => {
  const terminal = await playWell({ cols: 40 });
  expect(terminal.screen()).toMatch("The village has been dry since\nmidsummer, and everyone agrees that\n");
  expect(terminal.raw()).toContain("\x1b[1mForge Yard");

  terminal.press("take buc");
  await terminal.see(/> take buc$/);
  terminal.press(KEY.tab);
  await terminal.see(/> take bucket$/);
  terminal.press(KEY.enter);
  await terminal.see("Taken.");
  terminal.press(KEY.up);
  await terminal.see(/Taken.*> take bucket$/s);

  terminal.enter(`${KEY.ctrlU}n\rlower bucket`);
  await terminal.see("Player is number 1 of 1.");
  terminal.enter("quit");
  expect((await terminal.exited).exitCode).toBe(0);
});

test("NO_COLOR leaves out all styling", async () => {
  const terminal = await playWell({ env: { NO_COLOR: "1" } });
  expect(
    terminal
      .raw()
      .split("\x1b")
      .filter((code) => /^\[[\d;]*m/.test(code)),
  ).toEqual([]);
});

test.each([
  ["Ctrl-D", (terminal) => terminal.press(KEY.ctrlD), 0],
  ["Ctrl-C", (terminal) => terminal.press(KEY.ctrlC), 130],
  ["SIGTERM", (terminal) => terminal.kill("SIGTERM"), 143],
  ["SIGHUP", (terminal) => terminal.kill("SIGHUP"), 129],
  ["closing the window", (terminal) => terminal.close(), 129],
])("%s keeps the unfinished game", async (_, leave, status) => {
  const home = tempFolder();
  const terminal = await playWell({ home });
  terminal.enter("n");
  await terminal.see("mossy");
  leave(terminal);
  const { exitCode, signal } = await terminal.exited;
  expect(signal ? 128 + signal : exitCode).toBe(status);
  expect(clew(["play", WELL, "--restore", "autosave"], { home }).stdout).toMatch("mossy");
  expect((await playWell({ home })).screen()).toMatch("RESTORE goes on from a save");
});

test.each([
  ["Ctrl-D", "| cat", (terminal) => terminal.press(KEY.ctrlD)],
  ["Ctrl-D", "--json", (terminal) => terminal.press(KEY.ctrlD)],
  ["Ctrl-C", "| cat", (terminal) => terminal.press(KEY.ctrlC)],
  ["closing the window", "| cat", (terminal) => terminal.close()],
  ["the reader's going", "| sed /mossy/q", (terminal) => terminal.enter("look\rlook")],
])("%s keeps a game that is typed with %s", async (_, rest, leave) => {
  const home = tempFolder();
  const program = ["sh", "-c", `"$0" "$1" play "$2" ${rest}`, process.execPath, CLEW, WELL];
  const terminal = openTerminal([], { home, program, cols: 400 });
  await terminal.see("Forge Yard");
  terminal.enter("n");
  await terminal.see("mossy");
  leave(terminal);
  await expect.poll(() => clew(["play", WELL, "--restore"], { home }).stdout, { timeout: 20_000 }).toMatch("mossy");
});

test("a script that plays on from the player's autosave leaves it as it was", async () => {
  const home = tempFolder();
  const terminal = await playWell({ home });
  terminal.enter("n\rquit");
  await terminal.exited;
  const saves = () => clew(["play", WELL], { home, input: "saves\n" }).stdout;
  const before = saves();
  expect(before).toContain("autosave: turn 1");
  const input = `s\n${"restart\nn\n".repeat(SAVES_PER_NAME + 1)}quit\n`;
  clew(["play", WELL, "--restore", "autosave"], { home, input });
  expect(saves()).toBe(before);
});

test("the menu changes player, starts a game and comes back", async () => {
  const terminal = openTerminal([]);
  const choose = async (label) => {
    await terminal.see(new RegExp(`◆[^◇]*${label}[^◇]*└$`));
    const options = terminal.screen().split("◆").at(-1).split("\n").slice(1);
    terminal.press(KEY.down.repeat(options.findIndex((option) => option.includes(label))) + KEY.enter);
  };
  await choose("Change player");
  await choose("Someone new");
  await terminal.see("What is their name?");
  terminal.enter("Ann");
  await terminal.see("(now Ann)");
  await terminal.see(/Katacombs +a long treasure hunt.*The Maze +get out/s);
  await choose("Dungeon");
  await terminal.see("Playing as Ann");
  terminal.press("q");
  await choose("Overdue");
  await terminal.see(PROMPT);
  terminal.enter("quit");
  await choose("High scores");
  await terminal.see("No scores yet.");
  await choose("Leave");
  expect((await terminal.exited).exitCode).toBe(0);
});
