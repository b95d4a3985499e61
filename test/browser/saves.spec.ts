import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  button,
  CHUTE,
  clew,
  downloaded,
  expect,
  expectAccessible,
  exported,
  inTerminal,
  pathTo,
  reader,
  offlineTest as test,
  writeFile,
} from "./support.ts";

const SOURCE = readFileSync(CHUTE, "utf8");
const standing = (page) => page.locator(".running-head p");

async function openFile(page, path) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open a save file").click()]);
  await chooser.setFiles(path);
}

function terminalSave(lines) {
  inTerminal(CHUTE, [...lines, "save"], ["--seed", "3"]);
  const file = readdirSync(pathTo("home"), { recursive: true }).find((name) => /saves.*\.json$/.test(name));
  return readFileSync(join(pathTo("home"), file), "utf8");
}

test("a downloaded save opens in the terminal", async ({ page }) => {
  await page.goto(exported(CHUTE));
  await reader(page).typeAll(["north", "take key"]);
  await button(page, "Saves").click();
  const file = await downloaded(page, button(page, "Download a save file"));
  await page.keyboard.press("Escape");

  const [opening, rolls] = inTerminal(CHUTE, ["roll. roll. roll. roll"], ["--restore", file]);
  expect(opening).toMatchObject({ room: "shed", inventory: ["key"], score: 5, turns: 2 });
  await expect(await reader(page).type("roll. roll. roll. roll")).toHaveText(rolls.text.replaceAll("\n", ""));
});

test("a terminal's save opens in the page, however an editor saved it again", async ({ page }) => {
  const save = terminalSave(["north", "take key"]);
  const indented = JSON.stringify(JSON.parse(save), null, 2).replaceAll("\n", "\r\n");
  const utf16 = Buffer.from(`\ufeff${save}`, "utf16le");
  await page.goto(exported(CHUTE));
  for (const content of [save, `\ufeff${indented}`, utf16, Buffer.from(utf16).swap16()]) {
    await reader(page).type("south");
    await button(page, "Saves").click();
    await openFile(page, writeFile("save.json", content));
    await expect(standing(page)).toHaveText("shed · Score 5 · Turn 2");
  }
});

test("a file that is no save of this game is refused, and the game stays", async ({ page }) => {
  const save = JSON.parse(terminalSave(["north"]));
  await page.goto(exported(CHUTE));
  await reader(page).type("down");
  await button(page, "Saves").click();
  for (const [content, reason] of [
    [SOURCE, "not a saved game"],
    [JSON.stringify({ ...save, version: 99 }), "newer version"],
    [Buffer.from([0xc3, 0x28, 0xff]), "not a saved game"],
    [JSON.stringify({ ...save, game: { key: "x", title: "Other" } }), 'another game, "Other"'],
  ]) {
    await openFile(page, writeFile("save.json", content));
    await expect(page.getByRole("status")).toContainText(reason);
  }
  await expect(standing(page)).toHaveText("cellar · Score 0 · Turn 1");
});

test("the game goes on after a reload, and starting again keeps it", async ({ page }) => {
  await page.goto(exported(CHUTE));
  await reader(page).typeAll(["north", "take key"]);
  await page.reload();
  await expect(page.locator(".command")).toHaveText(["north", "take key"]);
  await expect(standing(page)).toHaveText("shed · Score 5 · Turn 2");

  await button(page, "Saves").click();
  await button(page, "Start again").click();
  await expect(standing(page)).toHaveText("yard · Score 0 · Turn 0");
  await page.reload();
  await button(page, "Saves").click();
  await expect(page.locator(".slot")).toHaveText(["autosave"]);
  await button(page, "Restore autosave").click();
  await expect(standing(page)).toHaveText("shed · Score 5 · Turn 2");
});

test("two stories, both index.html, keep separate saves, which survive a new export", async ({ page }) => {
  const other = writeFile("other.yaml", SOURCE.replace(/ifid: \w{8}/, "ifid: 00000000"));
  await page.goto(exported(CHUTE, "index.html"));
  await reader(page).typeAll(["north", "save mine", "take key"]);

  await page.goto(exported(other, "index.html"));
  await expect(await reader(page).type("saves")).toHaveText("There are no saves of this game.");
  await reader(page).type("down");

  const edited = SOURCE.replace("title: The", "title: A")
    .replace("rooms:", "vars: { wet: false }\nrooms:")
    .replace("  street: {}", "  street: {}\n  pub: {}");
  await page.goto(exported(writeFile("edited.yaml", edited), "index.html"));
  await expect(standing(page)).toHaveText("shed · Score 5 · Turn 2");
  await reader(page).type("restore mine");
  await expect(standing(page)).toHaveText("shed · Score 0 · Turn 1");
});

test("a game left in a room that the author has deleted is refused, and kept", async ({ page }) => {
  await page.goto(exported(CHUTE));
  await reader(page).type("north");
  await page.goto(exported(writeFile("edited.yaml", SOURCE.replaceAll("shed", "barn"))));
  await expect(page.locator(".note")).toContainText("shed");
  await expect(standing(page)).toHaveText("yard · Score 0 · Turn 0");

  await page.goto(exported(CHUTE));
  await reader(page).type("restore");
  await expect(standing(page)).toHaveText("shed · Score 0 · Turn 1");
});

test("two stories of one title and no ifid each keep their own, also once one has the advised ifid", async ({
  page,
}) => {
  const chute = SOURCE.replace(/^(ifid|author):.*\n/gm, "");
  const namesake = "clew: 1\ntitle: The Coal Chute\nrooms: { yard: { exits: { north: shed } }, shed: {}, pit: {} }\n";
  const open = (text) => page.goto(exported(writeFile("story.yaml", text)));
  await open(chute);
  await reader(page).typeAll(["north", "save mine", "take key"]);
  await open(namesake.replace("shed: {}", "shed: { description: Bicycles. }"));
  await expect(standing(page)).toHaveText("yard · Turn 0");
  await expect(await reader(page).type("saves")).toContainText("There are no saves of this game.");
  await reader(page).type("wait");

  await open(chute);
  await expect(standing(page)).toHaveText("shed · Score 5 · Turn 2");
  await open(chute + /^ifid: .*/m.exec(clew(["export", "story.yaml"]))[0]);
  await expect(standing(page)).toHaveText("shed · Score 5 · Turn 2");
  await reader(page).type("restore mine");
  await expect(standing(page)).toHaveText("shed · Score 0 · Turn 1");
  await button(page, "Saves").click();
  const transcript = readFileSync(await downloaded(page, button(page, "Download the transcript")), "utf8");
  expect(transcript.match(/^> .*/gm)).toEqual(["> north", "> save mine", "> take key", "> restore mine"]);
});

test("a rewritten story with no ifid says where the game that was left has gone, and opens it", async ({ page }) => {
  const open = (text) => page.goto(exported(writeFile("story.yaml", text)));
  await open(SOURCE.replace(/^(ifid|author):.*\n/gm, ""));
  await reader(page).typeAll(["north", "take key"]);
  await open("clew: 1\ntitle: The Coal Chute\nrooms: { yard: { description: Snow. }, shed: { description: Skis. } }\n");
  await expect(page.getByText("or a very different draft. SAVES lists them.").first()).toBeVisible();
  await button(page, "Saves").click();
  await button(page, "Restore autosave~other").click();
  await expect(standing(page)).toContainText(/shed.*Turn 2/);
  await page.reload();
  await expect(standing(page)).toContainText(/shed.*Turn 2/);
});

test("a retitled story with no ifid offers its saves, and the game that was left", async ({ page }) => {
  const chute = SOURCE.replace(/^ifid:.*\n/m, "");
  await page.goto(exported(writeFile("story.yaml", chute)));
  await reader(page).typeAll(["north", "save mine", "take key"]);
  await page.goto(exported(writeFile("story.yaml", chute.replace(/^title:.*/m, "title: The Slide"))));
  await button(page, "Saves").click();
  await expect(page.locator(".slot")).toHaveText(["autosave~other", "mine~other"]);
  await button(page, "Restore autosave~other").click();
  await expect(standing(page)).toContainText(/shed.*Turn 2/);
});

test("visits add one autosave, below the player's own, and a deleted save stays deleted", async ({ page }) => {
  await page.goto(exported(CHUTE));
  await reader(page).type("save mine");
  for (let visit = 0; visit < 3; visit++) {
    await reader(page).type("wait");
    await page.reload();
  }
  await button(page, "Saves").click();
  await expect(page.locator(".slot")).toHaveText(["mine", "autosave"]);
  await button(page, "Delete mine").click();
  await expectAccessible(page);
  await button(page, "Keep").click();
  await button(page, "Delete autosave").click();
  await button(page, "Delete").click();
  await expect(page.locator(".slot")).toHaveText(["mine"]);
  await page.reload();
  await expect(standing(page)).toContainText("Turn 3");
  await button(page, "Saves").click();
  await expect(page.locator(".slot")).toHaveText(["mine"]);
});
