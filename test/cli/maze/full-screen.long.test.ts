import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { solutionOf } from "../../games/maze/support.ts";
import { CLEW, clew, tempFolder } from "../../support/clew.ts";
import { KEY, openTerminal } from "../../support/terminal.ts";

const ARROWS = { north: KEY.up, east: KEY.right, south: KEY.down, west: KEY.left };
const WASD = { north: "w", east: "D", south: "s", west: "A" };
const EASY = ["--seed", "1", "--difficulty", "easy"];
const WAY = solutionOf({ seed: 1 });

const keysFor = (sides, keys = ARROWS) => sides.map((side) => keys[side]).join("");
const secondsLeft = (terminal) => Number(/([\d.]+) s left/.exec(terminal.screen())[1]);
const wallsOf = (terminal) => terminal.screen().replace(/[^\u2500-\u257f]/g, "");

async function openMaze(args, options) {
  const terminal = openTerminal(["play", "maze", ...args], options);
  await terminal.see(/Q +quit/i);
  return terminal;
}

/** Runs the maze from a shell, which then reports the exit status and the terminal's settings. */
async function openFromShell(nodeOptions = [], home = tempFolder()) {
  const script = `sh -c 'echo $$ > pid; exec "$@"' sh "$@"; echo "status $?"; stty -a; read -r _`;
  const program = ["sh", "-c", script, "sh", process.execPath, ...nodeOptions, CLEW];
  const terminal = await openMaze(EASY, { home, program, rows: 40 });
  return { terminal, home, signal: (name) => process.kill(Number(readFileSync(join(home, "pid"), "utf8")), name) };
}

async function expectRestored(terminal) {
  await terminal.see(/\sicanon\s.*\secho\s/s);
  expect(terminal.emulator.buffer.active.type).toBe("normal");
  expect(terminal.emulator.modes.wraparoundMode).toBe(true);
  expect(terminal.raw().lastIndexOf("\x1b[?25h")).toBeGreaterThan(terminal.raw().lastIndexOf("\x1b[?25l"));
}

describe("a sitting", () => {
  test("goes from the menu through a win, a new maze and the menu again, and keeps the score", async () => {
    const home = tempFolder();
    const terminal = await openMaze(["--seed", "1", "--profile", "Zoë"], { home });
    expect(terminal.screen()).toMatch(/1 +Easy.*20 s.*2 +Medium.*30 s.*3 +Hard.*40 s/s);
    terminal.press("1");
    await terminal.see(/P.*G.*Q quit/s);
    const first = wallsOf(terminal);
    terminal.press(`${KEY.up}x9${KEY.enter}${keysFor(WAY)}`);
    await terminal.see(/a new best score.*Time +[\d.]+ s.*1 +New maze.*2 +Change difficulty.*3 +Exit/s);
    expect(terminal.screen()).toContain(`Moves  ${WAY.length} `);
    const [, score] = /Score +([1-9]\d*)/.exec(terminal.screen());

    terminal.press("1");
    await terminal.see(/s left.*Q quit/s);
    expect(wallsOf(terminal)).not.toBe(first);
    terminal.press(keysFor(solutionOf({ seed: 2 }), WASD));
    await terminal.see(/Score +[1-9]/);
    terminal.press("2");
    await terminal.see(/Easy.*best \d+, Zoë/);
    terminal.press("2gy");
    await terminal.see("You gave up");
    terminal.press("3");
    expect((await terminal.exited).exitCode).toBe(0);
    expect(clew(["scores"], { home }).stdout).toMatch(new RegExp(`Zoë.*${score}|${score}.*Zoë`));
  });

  test("hard fits 80×24 whole, and the clock ticks without the maze being drawn again", async () => {
    const terminal = await openMaze(["--difficulty", "hard"]);
    expect(terminal.screen()).toMatch(/s left.*\n ╭[─┬]{75}╮\n(.*\n){19} ╰[─┴]{75}╯\n.*Q quit/);
    const [before, written] = [secondsLeft(terminal), terminal.raw().length];
    await vi.waitFor(() => expect(secondsLeft(terminal)).toBeLessThan(before - 0.3), { timeout: 10_000 });
    expect(terminal.raw().slice(written)).not.toMatch(/\[2J|│/);
  });

  test("Q and G ask first, and a move or Esc takes the question back", async () => {
    const terminal = await openMaze(EASY);
    terminal.press("qq");
    await terminal.see(/P.*Quit\?.*Y yes/s);
    terminal.press(`${keysFor(WAY.slice(0, 2), WASD)}yg`);
    await terminal.see(/2 moves.*Give up\?/s);
    terminal.press(KEY.escape);
    await terminal.see(/2 moves.*Q quit/s);
  });

  test("the menu follows arrows, Enter and Esc", async () => {
    const terminal = await openMaze([]);
    terminal.press(KEY.down + KEY.down + KEY.up);
    await terminal.see(/› 2 +Medium/);
    terminal.press(KEY.enter);
    await terminal.see(/s left.*Medium/);
    terminal.press("gy");
    await terminal.see("You gave up");
    terminal.press(KEY.escape);
    await terminal.see(/› 1 +Easy/);
    terminal.press(KEY.escape);
    expect((await terminal.exited).exitCode).toBe(0);
  });

  test("showing the solution scores 0", async () => {
    const terminal = await openMaze(EASY);
    terminal.press("h");
    await terminal.see(/Solution shown.*→/s);
    terminal.press(keysFor(WAY));
    await terminal.see(/Score +0/);
  });

  test("when time runs out the player may finish, for 0", async () => {
    const hurry = "const now = performance.now.bind(performance); performance.now = () => now() * 40;";
    const { terminal } = await openFromShell(["--import", `data:text/javascript,${hurry}`]);
    await terminal.see("Time is up");
    terminal.press(keysFor(WAY));
    await terminal.see(/out of time.*Score +0/s);
  });

  test("a menu left open past midnight deals the new day's maze", async () => {
    const home = tempFolder();
    const calendar = `import { existsSync } from "node:fs";
      const now = () => (existsSync("midnight") ? "2030-02-01" : "2030-01-31");
      globalThis.Date = class extends Date { constructor(time = now()) { super(time); } };`;
    const program = [process.execPath, "--import", `data:text/javascript,${encodeURIComponent(calendar)}`, CLEW];
    const terminal = await openMaze([], { home, program });
    writeFileSync(join(home, "midnight"), "");
    terminal.press("4");
    await terminal.see("s left");
    expect(terminal.screen()).toContain("Daily 2030-02-01");
  });

  test("a large maze scrolls, and a resize draws it again", async () => {
    const terminal = await openMaze(["--size", "60x40", "--seed", "1"]);
    expect(terminal.screen()).toContain("Goal: 39 south and 59 east");
    terminal.press(keysFor(solutionOf({ size: { width: 60, height: 40 }, seed: 1 }).slice(0, -1)));
    await terminal.see(/ G │\n.*╯/);
    terminal.resize(40, 10);
    await terminal.see(/^.*s left.*\n(.{39}\n){8}.*move.*$/);
    expect(terminal.screen()).toMatch(/P.*G │/s);
  });

  test("NO_COLOR leaves every colour out", async () => {
    const terminal = await openMaze(EASY, { env: { NO_COLOR: "1" } });
    expect(terminal.raw()).not.toMatch(/\[\d+m/);
  });
});

describe("saves", () => {
  test("a round resumes in another process, with its time used, and is not offered once finished", async () => {
    const home = tempFolder();
    const first = await openMaze(EASY, { home });
    first.press(keysFor(WAY.slice(0, 5)));
    await first.see(/1[0-8]\.\d s left/);
    const left = secondsLeft(first);
    first.press("k");
    await first.see(/Resume +Easy, 5 moves/);

    expect((await openMaze(["--profile", "Other"], { home })).screen()).not.toContain("Resume");
    const second = await openMaze([], { home });
    second.press("r");
    await second.see(/s left.*5 moves.*Q quit/s);
    expect(secondsLeft(second)).toBeLessThanOrEqual(left);
    second.press(keysFor(WAY.slice(5)));
    await second.see(/Score +[1-9]\d* \(unranked\)/);
    second.press("2");
    await second.see("Playing as");
    expect(second.screen()).not.toContain("Resume");
  });

  test("a damaged save is reported and kept", async () => {
    const home = tempFolder();
    clew(["play", "maze"], { home, input: "save\n" });
    const file = join(
      home,
      readdirSync(home, { recursive: true }).find((path) => /saves.*\.json$/.test(path)),
    );
    writeFileSync(file, "{ torn");
    await (await openMaze([], { home })).see("This save cannot be read");
    expect(readFileSync(file, "utf8")).toBe("{ torn");
  });

  test("a save that fails says so, and the round goes on", async () => {
    const home = tempFolder();
    writeFileSync(join(home, "profiles"), "not a folder");
    const terminal = await openMaze(EASY, { home });
    terminal.press(`${keysFor(WAY.slice(0, 2))}k`);
    await terminal.see("Back to the maze");
    terminal.press("1");
    await terminal.see("2 moves");
  });
});

describe.skipIf(process.platform === "win32")("the terminal", () => {
  const crashOnSignal = 'data:text/javascript,process.on("SIGUSR2", () => { throw new Error("boom"); })';

  test.each([
    ["Q", ({ terminal }) => terminal.press("qy"), "status 0"],
    ["Ctrl-C", ({ terminal }) => terminal.press(KEY.ctrlC), "status 130"],
    ["SIGTERM", ({ signal }) => signal("SIGTERM"), "status 143"],
    ["SIGHUP", ({ signal }) => signal("SIGHUP"), "status 129"],
    ["a crash", ({ signal }) => signal("SIGUSR2"), /Error: boom.*status 1\b/s],
  ])("is restored after %s, and the round is kept", async (_way, leave, report) => {
    const opened = await openFromShell(["--import", crashOnSignal]);
    const { terminal, home } = opened;
    terminal.press(keysFor(WAY.slice(0, 3)));
    await terminal.see("3 moves");
    leave(opened);
    await terminal.see(report);
    await expectRestored(terminal);
    expect(JSON.parse(clew(["play", "maze", "--restore", "--json"], { home }).stdout).turns).toBe(3);
  });

  test("may be closed: the round is kept, and the process ends by the hang-up", async () => {
    const home = tempFolder();
    const terminal = openTerminal(["play", "maze", ...EASY], { home });
    await terminal.see("Q quit");
    terminal.press(keysFor(WAY.slice(0, 3)));
    await terminal.see("3 moves");
    terminal.close();
    expect((await terminal.exited).signal).toBe(1);
    expect(JSON.parse(clew(["play", "maze", "--restore", "--json"], { home }).stdout).turns).toBe(3);
  });

  test("is given back on Ctrl-Z, and the round goes on after fg with its clock held", async () => {
    const terminal = openTerminal([], { program: ["bash", "--norc", "-i"], env: { HISTFILE: "" } });
    terminal.enter(`"${process.execPath}" "${CLEW}" play maze ${EASY.join(" ")}`);
    await terminal.see("Q quit");
    const before = secondsLeft(terminal);
    terminal.press(KEY.ctrlZ);
    await terminal.see("Stopped");
    terminal.enter("stty -a; sleep 3; fg");
    await expectRestored(terminal);
    await terminal.see("Q quit");
    expect(secondsLeft(terminal)).toBeGreaterThan(before - 3);
    terminal.press(keysFor(WAY));
    await terminal.see(/Score +[1-9]/);
  });
});
