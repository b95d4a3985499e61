import "../support/fresh-modules.ts";
import { spawnSync } from "node:child_process";
import {
  chmodSync,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { newDraftIn } from "../../src/storage/drafts.ts";
import { writeWhole } from "../../src/storage/write-whole.ts";
import { CLEW, tempFolder } from "../support/clew.ts";

vi.mock("node:fs", async (original) => {
  const fs = await original<typeof import("node:fs")>();
  return { ...fs, renameSync: vi.fn(fs.renameSync) };
});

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

/** As Windows does while another program has the file open. */
function refuseRename(): never {
  throw Object.assign(new Error("EPERM"), { code: "EPERM", errno: -1 });
}

test("a write waits for a file that another program holds open", () => {
  const { file, contents } = oldFile();
  vi.mocked(renameSync).mockImplementationOnce(refuseRename).mockImplementationOnce(refuseRename);
  writeWhole(file, "new");
  expect(contents()).toEqual([["file", "new"]]);
});

test("a write can still be called off while it waits", () => {
  const { file, contents } = oldFile();
  vi.mocked(renameSync).mockImplementationOnce(() => {
    writeFileSync(file, "theirs");
    refuseRename();
  });
  expect(writeWhole(file, "ours", { unless: () => readFileSync(file, "utf8") !== "old" })).toBe(false);
  expect(contents()).toEqual([["file", "theirs"]]);
});

onPosix("a file that is never let go is kept, and the cause is named", () => {
  const { file, contents } = oldFile();
  vi.mocked(renameSync).mockImplementation(refuseRename);
  onTestFinished(() => void vi.mocked(renameSync).mockReset());
  expect(() => writeWhole(file, "new")).toThrow(`Cannot write ${file}: operation not permitted.`);
  expect(contents()).toEqual([["file", "old"]]);
});

test("a folder is not replaced", () => {
  expect(() => writeWhole(tempFolder(), "new")).toThrow("it is a folder");
});
