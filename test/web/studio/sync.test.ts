import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { SharedFile } from "../../../src/cli/studio/shared-file.ts";
import { Drafts } from "../../../src/web/studio/file/drafts.ts";
import { Sync } from "../../../src/web/studio/file/sync.ts";
import { tempFolder } from "../../support/clew.ts";

function desk(content) {
  const path = join(tempFolder(), "story.yaml");
  writeFileSync(path, content);
  const file = new SharedFile(path);
  const stored = new Map();
  const storage = {
    get length() {
      return stored.size;
    },
    key: (index) => [...stored.keys()][index],
    getItem: (key) => stored.get(key),
    setItem: (key, value) => stored.set(key, value),
    removeItem: (key) => stored.delete(key),
  };
  const openTab = async (getStorage = () => storage, meanwhile = async () => {}) => {
    const sheet = { text: "", receive: (text) => Object.assign(sheet, { text }) };
    const remote = { look: async (version) => file.look(version), save: async (request) => file.save(request) };
    const sync = new Sync(sheet, remote, new Drafts("id", getStorage, meanwhile));
    await sync.open();
    const type = (text) => {
      sheet.receive(text);
      sync.noteChange();
    };
    return { sheet, remote, sync, type };
  };
  return { path, stored, openTab, read: () => readFileSync(path, "utf8") };
}

it("counts what is typed during a save as unsaved", async () => {
  const { openTab, read, stored } = desk("a\n");
  const { sync, remote, type } = await openTab();
  const { save } = remote;
  remote.save = (request) => save(request).finally(() => type("abc\n"));
  type("ab\n");
  await sync.step();
  expect([read(), sync.isSaved, stored.size]).toEqual(["ab\n", false, 1]);
  await sync.step();
  expect([read(), sync.isSaved, stored.size]).toEqual(["abc\n", true, 0]);
});

it("brings back what several closed tabs left", async () => {
  const { openTab, read } = desk("a\nb\nc\n");
  const tabs = [await openTab(), await openTab()];
  tabs[0].type("A\nb\nc\n");
  tabs[1].type("a\nb\nC\n");
  const { sync } = await openTab();
  await sync.step();
  expect([read(), sync.news.kind]).toEqual(["A\nb\nC\n", "recovered"]);
});

it("opens a draft of version 1, even if the file has gone", async () => {
  const { openTab, stored, path, read } = desk("a\n");
  stored.set("clew-studio-draft-1:id:tab", '{"base":"a\\n","text":"mine\\n"}');
  stored.set("clew-studio-draft-1:another:tab", '{"base":"a\\n","text":"not this file\\n"}');
  rmSync(path);
  const { sync, sheet } = await openTab();
  await sync.step();
  expect([sheet.text, sync.trouble.state]).toEqual(["mine\n", "missing"]);
  await sync.create();
  expect(read()).toBe("mine\n");
  expect([...stored.keys()]).toEqual(["clew-studio-draft-1:another:tab"]);
});

it("saves, and claims no draft, where the browser forbids storage", async () => {
  const { openTab, read } = desk("a\n");
  const { sync, type } = await openTab(() => {
    throw new Error("denied");
  });
  type("b\n");
  expect(sync.hasDraft).toBe(false);
  await sync.step();
  expect(read()).toBe("b\n");
});

it("keeps word of a clash through later outside edits", async () => {
  const { openTab, path } = desk("a\n");
  const { sync, type } = await openTab();
  type("mine\n");
  writeFileSync(path, "theirs\n");
  await sync.step();
  writeFileSync(path, "first\ntheirs\n");
  await sync.step();
  expect(sync.news.clashed).toBe(true);
});

it("tells of saved lines that were wiped while others were unsaved, and puts them back", async () => {
  const { openTab, path } = desk("a\nb\nc\nd\ne\n");
  const { sync, sheet, type } = await openTab();
  type("a\nsaved\nb\nc\nd\ne\n");
  await sync.step();
  type("a\nsaved\nb\nc\nunsaved\nd\ne\n");
  writeFileSync(path, "a\nb\nc\nd\nE\n");
  await sync.step();
  expect([sheet.text, sync.news.wiped.count]).toEqual(["a\nb\nc\nunsaved\nd\nE\n", 1]);
  sync.putBack();
  expect(sheet.text).toBe("a\nsaved\nb\nc\nunsaved\nd\nE\n");
});

it("leaves alone the draft of a tab that is still typing", async () => {
  const { openTab, read } = desk("a\n");
  const first = await openTab();
  first.type("ab\n");
  const second = await openTab(undefined, async () => first.type("abc\n"));
  await second.sync.step();
  await first.sync.step();
  expect(read()).toBe("abc\n");
});
