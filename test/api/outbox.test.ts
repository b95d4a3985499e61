import { expect, test } from "vitest";
import { headOf, Sitting, withStanding } from "../../src/api/bookmark.ts";
import { Client } from "../../src/api/client.ts";
import { Outbox } from "../../src/api/outbox.ts";
import { createGame } from "../../src/play/create-game.ts";
import { LIMITS } from "../../src/server/limits.ts";
import { serve, WELL, WELL_WIN, wellSave } from "../server/support.ts";

const game = "The Well";
const all = () => true;

function memoryTray() {
  const texts = new Map();
  return {
    texts,
    ids: () => [...texts.keys()],
    read: (id) => texts.get(id),
    write: (id, text) => texts.set(id, text),
    remove: (id) => texts.delete(id),
  };
}

async function account() {
  const server = await serve("SQLite");
  const ada = await server.signUp("Ada");
  const client = new Client({ server: server.url, headers: { authorization: `Bearer ${ada.token}` } });
  const names = async () => (await client.saveSummaries()).map(({ name, turns }) => `${name} ${turns}`);
  return { server, ada, client, names, outbox: (tray = memoryTray()) => new Outbox(tray, client) };
}

/** The game after the lines, played on from a save if one is given. */
function played(lines, from) {
  const well = createGame(WELL.story, { seed: 1 });
  if (from) well.session.saves.restoreFile(from);
  for (const line of lines) well.command(line);
  return well.session.saveFile("autosave");
}

test("a parcel outlasts the server's absence and its own outbox, and a damaged one holds up nothing", async () => {
  const { server, names, outbox } = await account();
  const tray = memoryTray();
  tray.write("0-damaged", "{");
  await server.close();
  const first = outbox(tray);
  first.add({ game, save: wellSave("homework") });
  await expect(first.send(all)).rejects.toMatchObject({ code: "unreachable" });

  await serve("SQLite", { database: server.database, port: server.port });
  await outbox(tray).send(all);
  expect([await names(), tray.ids(), outbox(tray).unreadable()]).toEqual([
    ["homework 1"],
    ["0-damaged"],
    ["0-damaged"],
  ]);
});

test("parcels go in the order of play, even after one from a clock that was fast", async () => {
  const { ada, client, outbox } = await account();
  const tray = memoryTray();
  const run = { ...(await ada.start(game)), resumedAt: [] };
  tray.write("9000000000000-1", JSON.stringify({ version: 1, run: { ...run, commands: ["wait", ...WELL_WIN] } }));
  const sender = outbox(tray);
  sender.add({ game, run: { ...run, commands: WELL_WIN } });
  await sender.send(all);
  expect((await client.board({ game, difficulty: "" })).rows).toMatchObject([{ turns: 4 }]);
});

test("a refusal that nobody has heard is given again by the next outbox", async () => {
  const { outbox } = await account();
  const tray = memoryTray();
  outbox(tray).add({ game, run: { game, difficulty: "", seed: 7, commands: WELL_WIN, resumedAt: [], ranked: true } });
  for (const sender of [outbox(tray), outbox(tray)]) {
    await sender.send(all);
    await sender.send(all);
    expect(sender.takeNews()).toMatchObject([{ text: expect.stringContaining("did not start this run") }]);
  }
});

test("a save for which there is no room goes as soon as another is deleted", async () => {
  const { client, names, outbox } = await account();
  const bulky = Array.from({ length: 10 }, (_, index) => wellSave(`${index}`).padEnd(LIMITS.saveBytes));
  for (const text of bulky) await client.addSave(text);
  const sender = outbox();
  sender.add({ game, save: wellSave("late") });
  await sender.send(all);
  expect(sender.takeNews()).toMatchObject([{ waits: true }]);
  sender.addRemoval({ game, removeText: bulky[0] }, bulky[0]);
  await sender.send(all);
  expect([await names(), sender.entries()]).toEqual([expect.arrayContaining(["late 1"]), []]);
});

test("a save that is deleted while it waits never arrives", async () => {
  const { names, outbox } = await account();
  const [sender, save] = [outbox(), wellSave("regretted")];
  sender.add({ game, save });
  sender.addRemoval({ game, removeText: save }, save);
  await sender.send(all);
  expect([await names(), sender.entries(), sender.takeNews()]).toEqual([[], [], []]);
});

test("a tray with no room does not stop a parcel from being sent", async () => {
  const { names, outbox } = await account();
  const write = () => {
    throw new Error("Full.");
  };
  const sender = outbox({ ...memoryTray(), write });
  const id = sender.add({ game, save: wellSave("homework") });
  expect(sender.isAtRisk(id)).toBe(true);
  await sender.send(all);
  expect([await names(), sender.isAtRisk(id)]).toEqual([["homework 1"], false]);
});

const START = played(["wait"]);
const [NEAR, FAR] = [played(["take lantern"], START), played(["wait", "wait", "wait", "wait"], START)];
const END = withStanding(played(WELL_WIN, START), { ended: true });

test.each([
  ["the further game stands, if it comes second", NEAR, FAR, FAR, ["autosave 2"]],
  ["the further game stands, if it comes first", FAR, NEAR, FAR, ["autosave 2"]],
  ["a run's ending stands against more turns of it", END, FAR, END, ["autosave 5"]],
  ["a game played in sight of the other stands", FAR, NEAR, NEAR, ["autosave 5"], true],
])("of two devices that played apart, %s", async (_, first, second, standing, autosaves, knowing = false) => {
  const { client, names, outbox } = await account();
  const start = new Sitting().move(START);
  const [one, other] = [first, second].map((text) => new Sitting(start.trail).move(text));
  const sender = outbox();
  // Each may be sent again, by a page that closed before the answer.
  for (const bookmark of [start, one, other, start, one, other]) {
    sender.addBookmark({ game, bookmark, knew: knowing && bookmark === other ? headOf(one) : undefined });
    await sender.send(all);
  }
  expect([(await client.bookmark(game)).text, await names()]).toEqual([standing, autosaves]);
});

test("a game that goes on from the bookmark replaces it, however few its turns", async () => {
  const { client, names, outbox } = await account();
  const sender = outbox();
  const far = new Sitting().move(FAR);
  const sitting = new Sitting(far.trail);
  for (const bookmark of [far, sitting.move(NEAR), sitting.move(START)]) sender.addBookmark({ game, bookmark });
  expect(sender.entries()).toHaveLength(2);
  await sender.send(all);
  expect([(await client.bookmark(game)).text, await names()]).toEqual([START, []]);
});

test("a run that is unranked since it no longer replays is said to be unranked, and a ranked one is refused", async () => {
  const { ada, outbox } = await account();
  const box = outbox();
  const run = { ...(await ada.start(game)), commands: WELL_WIN.slice(-1), resumedAt: [], score: 5, turns: 3 };
  for (const ranked of [false, true]) box.add({ game, run: { ...run, ranked } });
  await box.send(all);
  expect(box.takeNews().map(({ text }) => text)).toEqual([
    "This run is unranked, so the leaderboard stays as it is.",
    expect.stringContaining("The server did not count the run."),
  ]);
});
