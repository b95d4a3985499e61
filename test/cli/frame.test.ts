import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { VERSION } from "../../src/play/version.ts";
import { CLEW, clew } from "../support/clew.ts";

test("--help lists every command", () => {
  const { status, stdout } = clew(["--help"]);
  expect(status).toBe(0);
  for (const file of readdirSync("src/cli/commands")) expect(stdout).toMatch(`\n  ${file.replace(".ts", "")} `);
});

test("--version", () => {
  expect(clew(["--version"])).toEqual({ status: 0, stdout: `${VERSION}\n`, stderr: "" });
});

test.skipIf(process.platform === "win32")("a link to the earlier bin still runs the command", () => {
  expect(execFileSync("dist/clew.js", ["--version"], { encoding: "utf8" })).toBe(`${VERSION}\n`);
});

test.each([
  [["profle"], "Did you mean profile?"],
  [["constructor"], "unknown command"],
  [["profile", "--loud"], "unknown option"],
  [["profile", "use", "\x1b[2J"], "'\ufffd[2J' is invalid"],
])("wrong usage, %j, gives status 2", (args, message) => {
  expect(clew(args)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test.runIf(existsSync("/dev/full"))("output that cannot be written gives status 2", () => {
  const command = ["-c", '"$@" >/dev/full', "sh", process.execPath, CLEW, "map", "campus"];
  expect(spawnSync("sh", command, { encoding: "utf8" })).toMatchObject({
    status: 2,
    stderr: "Cannot write the output: no space left on device.\n",
  });
});
