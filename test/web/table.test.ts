import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { DungeonAdventure } from "../../src/games/dungeon/dungeon-adventure.ts";
import { safestRoute } from "../../src/games/dungeon/route.ts";
import { SAVES_PER_NAME } from "../../src/play/slots.ts";
import { loadStory } from "../../src/story/load.ts";
import { storyTable } from "../../src/web/story/story-table.ts";
import { Table } from "../../src/web/table/table.ts";
import { replay } from "../support/replay.ts";

const story = loadStory(readFileSync("test/browser/fixtures/chute.yaml", "utf8"));
const WIN = ["north", "take key", "south", "down", "unlock hatch", "east"];

async function play(host, lines = []) {
  const { table } = storyTable(story, host);
  table.open();
  // None waits for the last, as a quick typist would not.
  await Promise.all([table.refreshSaves(), ...lines.map((line) => table.send(line))]);
  await table.send("score");
  return table;
}

const answerTo = (table, line) => table.entries.findLast(({ command }) => command === line);

/** A shelf that answers late, and can go down. */
function remoteShelf() {
  const shelf = { texts: new Map(), isDown: false };
  let added = 0;
  const later = async (work) => {
    await new Promise(setImmediate);
    if (shelf.isDown) throw new Error("The server is down.");
    return work();
  };
  return Object.assign(shelf, {
    list: () => later(() => [...shelf.texts].map(([id, text]) => ({ id, text }))),
    add: (_, text) => later(() => shelf.texts.set(`${++added}`, text) && `${added}`),
    remove: (_, id) => later(() => void shelf.texts.delete(id)),
  });
}

test("a save on a remote shelf is there for another table, even one already open", async () => {
  const saves = remoteShelf();
  const second = await play({ saves });
  await play({ saves }, ["north", "save shed"]);
  await second.refreshSaves();
  await second.send("restore shed");
  expect(second.shown.reply.room).toBe("shed");
  expect(second.slots.slots).toHaveLength(1);
});

test("a save that the shelf refuses is reported, lasts the sitting, and pushes no older one out", async () => {
  const saves = remoteShelf();
  const table = await play({ saves }, Array(SAVES_PER_NAME + 2).fill("save"));
  expect(saves.texts.size).toBe(SAVES_PER_NAME);
  expect(table.unkept).toBe(false);

  saves.add = () => Promise.reject(new Error("Full."));
  for (const line of ["north", "save", "south"]) await table.send(line);
  expect(answerTo(table, "save").note).toContain("cannot be kept");
  expect(saves.texts.size).toBe(SAVES_PER_NAME);
  await table.refreshSaves();
  await table.send("restore game");
  expect(table.shown.reply.room).toBe("shed");
});

test("a game plays with its shelf down", async () => {
  const table = await play({ saves: Object.assign(remoteShelf(), { isDown: true }) }, WIN);
  expect([table.shown.reply.status, table.unkept]).toEqual(["won", true]);
});

test("the host issues the seed at every start, RESTART included", async () => {
  let issued = 100;
  const table = await play({ seed: async () => ++issued });
  expect(table.game.seed).toBe(101);
  await table.send("save");
  await table.send("restart");
  expect(table.game.seed).toBe(102);
  await table.send("restore game");
  expect(table.game.seed).toBe(101);
  await table.begin();
  expect(table.game.seed).toBe(103);
});

test("a host that fails to issue a seed, or to take the run, stops nothing and is heard", async () => {
  const fail = () => Promise.reject(new Error("The server is down."));
  const table = await play({ seed: fail, onFinish: fail }, WIN);
  await vi.waitFor(() => expect(table.verdict).toEqual({ text: "The server is down." }));
});

test("the host hears of an ending once, with a run that says whether help was used", async () => {
  const onFinish = vi.fn();
  await play({ seed: 4, onFinish }, WIN);
  await play({ seed: 4, onFinish }, ["wait", "undo", ...WIN]);
  expect(onFinish.mock.calls.map(([{ run }]) => run)).toMatchObject([
    { seed: 4, commands: WIN, ranked: true },
    { seed: 4, commands: WIN, ranked: false },
  ]);
});

test("a dungeon's run replays from its seed and commands alone", async () => {
  const onFinish = vi.fn();
  const table = new Table(new DungeonAdventure(), { seed: () => 9, onFinish });
  await table.begin(new DungeonAdventure({ difficulty: "hard" }));
  for (const line of ["name N", ...safestRoute(table.game.dungeon).sides]) await table.send(line);
  const [{ game, run, reply }] = onFinish.mock.calls[0];
  expect(replay(new DungeonAdventure({ difficulty: game.difficulty }), run)).toEqual(reply);
  expect(reply.status).toBe("won");
});

test("a replay is played at once, is reported as one change, and is no ending of the player's", async () => {
  const host = { replay: WIN, onChange: vi.fn(), onFinish: vi.fn() };
  const { table } = storyTable(story, host);
  await table.open();
  expect(table.entries.map(({ command }) => command)).toEqual([undefined, ...WIN]);
  expect(host.onChange.mock.calls).toMatchObject([[{ reply: { status: "won" }, run: { commands: WIN } }]]);
  expect(host.onFinish).not.toHaveBeenCalled();
});

test("a bookmark from a newer version goes among the saves before it is written over", async () => {
  const saves = remoteShelf();
  const newer = '{"clew":"save","version":99}';
  await play({ saves, bookmarks: { read: () => newer, write() {} } });
  expect([...saves.texts.values()]).toEqual([newer]);
});

test("a bookmark that cannot be read, or cannot be copied, is not written over", async () => {
  const left = (await play({}, ["north"])).session.saveFile();
  const write = vi.fn();
  const fail = () => Promise.reject(new Error("The server is down."));
  const unread = await play({ bookmarks: { read: fail, write } });
  const uncopied = await play({ saves: { list: () => [], add: fail }, bookmarks: { read: () => left, write } });
  expect([unread.unkept, uncopied.unkept, uncopied.shown.reply.room]).toEqual([true, true, "shed"]);
  expect(write).not.toHaveBeenCalled();
});

test("a bookmark whose commands no longer replay goes on, and says that it is unranked", async () => {
  const save = JSON.parse((await play({}, ["north"])).session.saveFile());
  const left = { ...save, version: 1, run: { ...save.run, commands: ["down"], deeds: undefined } };
  const table = await play({ bookmarks: { read: () => JSON.stringify(left), write() {} } });
  expect([table.shown.reply.room, table.session.run.ranked]).toEqual(["shed", false]);
  expect(table.entries[0].note).toContain("goes on unranked");
});

test("a restore after QUIT plays on", async () => {
  const table = await play({}, ["north", "quit"]);
  expect(await table.restore({ file: "nonsense" })).toMatchObject({ done: false });
  expect([table.isOver, table.game.reply("").room]).toEqual([true, "shed"]);
  await table.restore({ label: "autosave" });
  await table.send("take key");
  expect([table.isOver, table.shown.reply.inventory]).toEqual([false, ["key"]]);
});

test("after QUIT, RESTORE plays on and a move does not", async () => {
  const table = await play({}, ["north", "quit", "south"]);
  expect([table.isOver, table.shown.reply.room]).toEqual([true, "shed"]);
  await table.send("restore. take key");
  expect([table.isOver, table.shown.reply.inventory]).toEqual([false, ["key"]]);
});

test("a save that the shelf will not delete is said to be there still", async () => {
  const saves = remoteShelf();
  const table = await play({ saves }, ["save"]);
  saves.remove = () => Promise.reject(new Error("No."));
  expect(await table.remove(table.slots.slots[0].id)).toBe(false);
  expect(table.slots.slots).toHaveLength(1);
});

test("a transcript takes what was played elsewhere, though the last of it repeats an earlier exchange", async () => {
  const held = { kept: "", left: "" };
  const bookmarks = { read: () => held.left, write: (_, text) => Object.assign(held, { left: text }) };
  const transcripts = { read: () => held.kept, append: (_, text) => Object.assign(held, { kept: held.kept + text }) };
  const visit = async (host, lines) => {
    const { table, log } = storyTable(story, host);
    await table.open();
    for (const line of lines) await table.send(line);
    return log.text();
  };
  await visit({ bookmarks, transcripts }, ["wait"]);
  await visit({ bookmarks }, ["north", "take key", "wait"]);
  const commands = (await visit({ bookmarks, transcripts }, [])).match(/(?<=^> ).*/gm);
  expect(commands).toEqual(["wait", "north", "take key", "wait"]);
});
