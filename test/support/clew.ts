import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { onTestFinished } from "vitest";

export const CLEW = resolve("dist/clew.cjs");

/** A folder that is removed when the test ends. */
export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), "clew-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A colour terminal's environment, free of whatever the test runner set, and of certificates that slow each start. */
export function environment(home, extra = {}) {
  const { NO_COLOR, FORCE_COLOR, CI, NODE_EXTRA_CA_CERTS, ...inherited } = process.env;
  return { ...inherited, TERM: "xterm-256color", CLEW_HOME: home, ...extra };
}

/** Runs the built command through pipes. `home` is CLEW_HOME and, by default, the working folder. */
export function clew(args, { input = "", home = tempFolder(), cwd = home, env = {} } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLEW, ...args], {
    input,
    cwd,
    env: environment(home, env),
    encoding: "utf8",
    maxBuffer: 100e6,
    timeout: 50_000,
  });
  return { status, stdout, stderr };
}

/** Starts the built command and leaves it running. */
export function startClew(args, { home = tempFolder(), cwd = home, env = {} } = {}) {
  const child = spawn(process.execPath, [CLEW, ...args], { cwd, env: environment(home, env) });
  onTestFinished(() => void child.kill("SIGKILL"));
  return child;
}

export function jsonLines(text) {
  return text
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line));
}
