import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { SharedFolder } from "../../../src/cli/studio/shared-folder.ts";
import { tempFolder } from "../../support/clew.ts";

function shared() {
  const around = tempFolder();
  const path = (name) => join(around, "story", name);
  mkdirSync(path(""));
  writeFileSync(path("story.yaml"), "clew: 1\n");
  return { around, path, folder: new SharedFolder(path("story.yaml")) };
}

it("makes a part, keeps its encoding, and writes only over the version that was seen", () => {
  const { path, folder } = shared();
  const made = folder.save("parts/a.yaml", { text: "a\n", version: null });
  writeFileSync(path("parts/a.yaml"), "\uFEFFb\r\n");
  const seen = folder.save("parts/a.yaml", { text: "c\n", version: made.version });
  expect(seen).toMatchObject({ state: "changed", text: "b\n" });
  expect(folder.save("parts/a.yaml", { text: "c\n", version: seen.version }).state).toBe("saved");
  expect(readFileSync(path("parts/a.yaml"), "utf8")).toBe("\uFEFFc\r\n");
});

it("adds a picture, and never replaces one", () => {
  const { path, folder } = shared();
  const { version } = folder.save("a.gif", { text: btoa("GIF89a"), version: null });
  expect(folder.look("a.gif", version)).toEqual({ state: "same" });
  for (const known of [version, null]) {
    expect(folder.save("a.gif", { text: btoa("other"), version: known }).state).not.toBe("saved");
  }
  expect(readFileSync(path("a.gif"), "utf8")).toBe("GIF89a");
});

it("writes nothing outside the story's folder, nor any file that a story could not name", () => {
  const { around, path, folder } = shared();
  writeFileSync(join(around, "other.yaml"), "kept");
  symlinkSync(around, path("up"));
  symlinkSync(join(around, "other.yaml"), path("link.yaml"));
  symlinkSync(join(around, "none.yaml"), path("loose.yaml"));
  const before = readdirSync(path(""));
  const names = ["../new.yaml", "up/new.yaml", "up/deep/new.gif", "link.yaml", "loose.yaml", ".a.yaml", "a.sh"];
  for (const name of [...names, join(around, "new.yaml")]) {
    expect([name, folder.save(name, { text: "new", version: null }).state]).toEqual([name, "failed"]);
  }
  expect([readdirSync(around), readdirSync(path(""))]).toEqual([["other.yaml", "story"], before]);
  expect(readFileSync(join(around, "other.yaml"), "utf8")).toBe("kept");
});
