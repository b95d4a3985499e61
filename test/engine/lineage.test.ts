import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { StoryGame } from "../../src/engine/story-game.ts";
import { readSaveFile } from "../../src/play/save-file.ts";
import { Session } from "../../src/play/session.ts";
import { isSaveOf, memorySaves, SAVES_PER_NAME } from "../../src/play/slots.ts";
import { ifidOf } from "../../src/story/ifid.ts";
import { loadStory } from "../../src/story/load.ts";
import { sent, settingsPage } from "../author/forms/support.ts";

const LIGHTHOUSE = readFileSync("test/browser/fixtures/lighthouse.yaml", "utf8");
const FROM_1_0_0 = readFileSync("test/engine/fixtures/lighthouse-by-title.save.json", "utf8");
const UUID = "3f0c8a52-6b1d-4e7a-9c44-52d7e0b1a9f3";

const NAMESAKE = `clew: 1
title: The Lighthouse
rooms:
  shore: { description: White sand under a hot sun., exits: { east: shed } }
  shed: { description: Deckchairs in a heap. }
things:
  bucket: { in: shed }
`;

function play(text, lines = [], saves = memorySaves()) {
  const session = new Session(new StoryGame(loadStory(text)), { saves });
  session.start(1);
  for (const line of lines) session.command(line);
  return session;
}

const owns = (text, file) => isSaveOf(play(text).game, readSaveFile(file));
const opens = (from, to) => owns(to, play(from).saveFile());

test.each([
  ["a new author's name", `${LIGHTHOUSE}author: Ann\n`],
  ["an ifid", `${LIGHTHOUSE}ifid: ${UUID}\n`],
  ["a word for an ifid", `${LIGHTHOUSE}ifid: ben-1\n`],
  ["a new title from the editor", sent(LIGHTHOUSE, settingsPage, { title: "The Lamp" }).text],
  ["rewritten rooms", LIGHTHOUSE.replace(/Shingle.*|Nets and.*|Ninety.*/g, "Fog.")],
  ["renamed things", LIGHTHOUSE.replaceAll("crate", "box").replaceAll("cove", "bay")],
  [
    "ten times the rooms",
    LIGHTHOUSE.replace("\nthings:", `${Array.from({ length: 60 }, (_, n) => `  cave${n}: {}\n`).join("")}$&`),
  ],
])("a story with no ifid keeps its saves through %s", (_, edited) => {
  expect(opens(LIGHTHOUSE, edited)).toBe(true);
  expect(owns(edited, FROM_1_0_0)).toBe(true);
});

test.each([
  ["other rooms and things", LIGHTHOUSE, NAMESAKE],
  ["the same ids", NAMESAKE, NAMESAKE.replace(/White.*sun/, "Ice").replace(/Deckchairs.*heap/, "Oars")],
  ["one pattern, and two authors", `${NAMESAKE}author: Ann\n`, `${NAMESAKE.replace(/White.*sun/, "Ice")}author: Ben\n`],
])("stories of one title with %s share neither saves nor an IFID", async (_, one, other) => {
  expect([opens(one, other), opens(other, one), opens(one, `${other}ifid: ${UUID}\n`)]).toEqual([false, false, false]);
  expect(await ifidOf(loadStory(one))).not.toBe(await ifidOf(loadStory(other)));
});

test("namesakes stay apart after both are renamed", () => {
  const renamed = (text, title) => sent(text, settingsPage, { title }).text;
  expect(opens(renamed(LIGHTHOUSE, "Storm"), renamed(NAMESAKE, "Beach"))).toBe(false);
});

test("a namesake that lacks most of what a save from 1.0.0 names does not own it", () => {
  expect(owns(NAMESAKE.replace("shore", "beach"), FROM_1_0_0)).toBe(false);
});

const RETITLED = LIGHTHOUSE.replace("title: The Lighthouse", "title: The Lamp");

test.each([
  ["a rewrite", NAMESAKE],
  ["a rewrite and an ifid", `${NAMESAKE}ifid: ${UUID}\n`],
  ["a change of title", RETITLED],
])("a save file from before %s opens, as a new and unranked run", (_, edited) => {
  const [before, after] = [play(LIGHTHOUSE, ["east"]), play(edited)];
  expect(after.saves.restoreFile(before.saveFile()).text).toContain("may not fit");
  expect(after.reply("").room).toBe("shed");
  expect(after.run).toMatchObject({ ranked: false, id: expect.not.stringMatching(before.run.id) });
});

test.each([
  ["another ifid", `${LIGHTHOUSE}ifid: one\n`, `${LIGHTHOUSE}ifid: two\n`, "another story of the same title"],
  ["another title and world", RETITLED, NAMESAKE, 'another game, "The Lamp"'],
])("a save file from a story with %s is refused", (_, from, to, cause) => {
  expect(play(to).saves.restoreFile(play(from).saveFile())).toEqual({
    done: false,
    text: expect.stringContaining(cause),
  });
});

test("a namesake neither restores a story's saves unasked nor pushes them out", () => {
  const saves = memorySaves();
  play(LIGHTHOUSE, ["east", "save"], saves);
  expect(play(NAMESAKE, ["restore", "restore game"], saves).reply("").room).toBe("shore");
  play(NAMESAKE, Array(SAVES_PER_NAME + 1).fill("save"), saves);
  expect(play(LIGHTHOUSE, [], saves).command("restore game").room).toBe("shed");
});

test("a rewritten story tells of the saves that it no longer owns, and opens one by its whole name", () => {
  const saves = memorySaves();
  const before = play(LIGHTHOUSE, ["east", "save mine"], saves);
  const after = play(NAMESAKE, [], saves);
  expect(after.saves.reminder()).toContain("a very different draft");
  for (const line of ["saves", "restore mine"]) expect(after.command(line).text).toContain("mine~other: turn 1");

  expect(after.command("restore mine~other")).toMatchObject({
    room: "shed",
    text: expect.stringContaining("unranked"),
  });
  expect(after.run).toMatchObject({ ranked: false, id: expect.not.stringMatching(before.run.id) });
  after.command("save mine");
  expect(play(NAMESAKE, [], saves).command("restore mine").room).toBe("shed");
});

test("an ifid holds a story's saves through any rewrite", () => {
  expect(opens(`${LIGHTHOUSE}ifid: ${UUID}\n`, `${NAMESAKE}ifid: ${UUID}\n`)).toBe(true);
  expect(opens(LIGHTHOUSE, `${NAMESAKE}ifid: The Lighthouse\n`)).toBe(true);
  expect(opens(`${LIGHTHOUSE}ifid: one\n`, `${LIGHTHOUSE}ifid: two\n`)).toBe(false);
});

test("an IFID is in capitals, and putting it so in the story hides no save", async () => {
  expect(await ifidOf(loadStory(`${NAMESAKE}ifid: ${UUID}\n`))).toBe(UUID.toUpperCase());
  expect(opens(`${NAMESAKE}ifid: ${UUID}\n`, `${NAMESAKE}ifid: ${UUID.toUpperCase()}\n`)).toBe(true);
});
