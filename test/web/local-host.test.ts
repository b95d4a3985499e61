import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { loadStory } from "../../src/story/load.ts";
import { LOCAL_HOST } from "../../src/web/local-host.ts";
import { storyTable } from "../../src/web/story/story-table.ts";

const CHUTE = loadStory(readFileSync("test/browser/fixtures/chute.yaml", "utf8"));
const MAZE = { key: "maze", title: "The Maze", difficulty: "easy" };

function stubStorage(items) {
  const methods = {
    getItem: (key) => items[key] ?? null,
    setItem: (key, text) => Object.assign(items, { [key]: text }),
  };
  vi.stubGlobal("localStorage", Object.setPrototypeOf(items, methods));
}

afterEach(() => vi.unstubAllGlobals());

test("what version 1 stored in a browser still opens", async () => {
  stubStorage(JSON.parse(readFileSync("test/web/fixtures/storage-v1.json", "utf8")));
  const { table } = storyTable(CHUTE, LOCAL_HOST);
  await table.open();
  expect(table.shown.reply).toMatchObject({ room: "shed", inventory: ["key"], turns: 2 });
  expect(table.entries.flatMap(({ command }) => command ?? [])).toEqual(["north", "save shed", "take key"]);
  await table.send("restore shed");
  expect(table.shown.reply).toMatchObject({ room: "shed", inventory: [], turns: 1 });
  expect(LOCAL_HOST.scores(MAZE)).toMatchObject([{ score: 1250, turns: 27 }]);
});

async function openTab(...lines) {
  const { table } = storyTable(CHUTE, LOCAL_HOST);
  await table.open();
  for (const line of lines) await table.send(line);
  return table;
}

test.each(["help", "hint", "save", "xyzzy"])("%s in an older tab does not rewind the next visit", async (line) => {
  stubStorage({});
  const older = await openTab("north");
  await openTab("take key");
  await older.send(line);
  older.markTime();
  expect((await openTab()).shown.reply.inventory).toEqual(["key"]);
});

test("a move in an older tab takes the lead, and the other tab's place goes among the saves", async () => {
  stubStorage({});
  const older = await openTab("north");
  await openTab("take key");
  await older.send("south");
  const next = await openTab();
  expect(next.shown.reply.room).toBe("yard");
  expect(next.slots.slots.map(({ save }) => save.score)).toContain(5);
});

test("the transcript of a game from version 1 begins with what its bookmark holds", async () => {
  const stored = JSON.parse(readFileSync("test/web/fixtures/storage-v1.json", "utf8"));
  stubStorage(stored);
  const { table, log } = storyTable(CHUTE, { ...LOCAL_HOST, transcripts: undefined });
  await table.open();
  await table.send("south");
  expect((await log.text()).match(/^> .*/gm)).toEqual(["> north", "> save shed", "> take key", "> south"]);
});

test("a transcript that missed the last move before a reload gets it from the bookmark", async () => {
  stubStorage({});
  let kept = "";
  const transcripts = { read: () => kept, append: (_, text) => (kept += text.includes("> take key") ? "" : text) };
  const visit = async (...lines) => {
    const { table, log } = storyTable(CHUTE, { ...LOCAL_HOST, transcripts });
    await table.open();
    for (const line of lines) await table.send(line);
    return (await log.text()).match(/^> .*/gm);
  };
  expect(await visit("north", "take key")).toEqual(["> north"]);
  expect(await visit()).toEqual(["> north", "> take key"]);
});

test("the notes of version 1 still hold", async () => {
  const read = (name) => JSON.parse(readFileSync(`test/web/fixtures/${name}.json`, "utf8"));
  stubStorage({ ...read("storage-v1"), ...read("notes-v1") });
  const table = await openTab();
  expect([table.shown.reply.turns, table.session.run.ranked]).toEqual([2, false]);
  expect(table.slots.slots.map(({ label }) => label)).toEqual(["shed"]);
});

test("a run stands on its own table once, at its best", () => {
  stubStorage({});
  const finish = (id, score, game = MAZE, ranked = true) =>
    LOCAL_HOST.onFinish({ game, reply: { score, turns: 9, status: "won" }, run: { id, ranked } });
  for (const score of [200, 300, 100]) finish("a", score);
  finish("b", 250);
  finish("helped", 900, MAZE, false);
  finish("elsewhere", 900, { ...MAZE, difficulty: "easy-relaxed" });
  expect(LOCAL_HOST.scores(MAZE)).toMatchObject([
    { run: "a", score: 300 },
    { run: "b", score: 250 },
  ]);
});

test("a game whose key begins another's does not see its saves", () => {
  stubStorage({});
  LOCAL_HOST.saves.add("Cave/2", "{}");
  expect([LOCAL_HOST.saves.list("Cave").length, LOCAL_HOST.saves.list("Cave/2").length]).toEqual([0, 1]);
});
