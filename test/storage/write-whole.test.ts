import { spawnSync } from "node:child_process";
import {
  chmodSync,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { newDraftIn } from "../../src/storage/drafts.ts";
import { writeWhole } from "../../src/storage/write-whole.ts";
import { CLEW, tempFolder } from "../support/clew.ts";

const onPosix = test.skipIf(process.platform === "win32");

function oldFile(name = "file") {
  const folder = tempFolder();
  const file = join(folder, name);
  writeFileSync(file, "old");
  const contents = () => readdirSync(folder).map((each) => [each, readFileSync(join(folder, each), "utf8")]);
  return { folder, file, contents };
}

onPosix("a write that runs out of room keeps the old file, and leaves nothing beside it", () => {
  const { file, contents } = oldFile("page.html");
  const command = [process.execPath, CLEW, "export", "maze", "-o", file];
  const { status, stderr } = spawnSync("sh", ["-c", 'ulimit -f 8; exec "$@"', "sh", ...command], { encoding: "utf8" });
  expect([status, stderr]).toEqual([2, `Cannot write ${file}: file too large.\n`]);
  expect(contents()).toEqual([["page.html", "old"]]);
});

test("a write that is called off keeps the old file", () => {
  const { file, contents } = oldFile();
  expect(writeWhole(file, "new", { unless: () => true })).toBe(false);
  expect(contents()).toEqual([["file", "old"]]);
});

onPosix("a link and the file's permissions outlast a write", () => {
  const { folder, file } = oldFile("n".repeat(255));
  chmodSync(file, 0o662);
  symlinkSync(file, join(folder, "link"));
  writeWhole(join(folder, "link"), "new");
  expect(lstatSync(join(folder, "link")).isSymbolicLink()).toBe(true);
  expect([readFileSync(file, "utf8"), statSync(file).mode & 0o777]).toEqual(["new", 0o662]);
  writeWhole(file, "secret", { mode: 0o600 });
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

test("a write clears away the drafts of writers killed long ago, and nothing else", () => {
  const { folder, file } = oldFile();
  const [abandoned, inUse, notOurs] = [newDraftIn(folder), newDraftIn(folder), join(folder, ".clew-notes.tmp")];
  for (const path of [abandoned, inUse, notOurs]) writeFileSync(path, "half");
  for (const path of [abandoned, notOurs]) utimesSync(path, 0, 0);
  writeWhole(file, "new");
  expect([abandoned, inUse, notOurs].map((path) => existsSync(path))).toEqual([false, true, true]);
});

test("a folder is not replaced", () => {
  expect(() => writeWhole(tempFolder(), "new")).toThrow("it is a folder");
});
