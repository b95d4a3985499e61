import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { importGame } from "../../src/author/import/index.ts";
import { gameFile } from "../author/import/game-file.ts";
import { fillIn, makeAndWinAGame, pick } from "./making-a-game.ts";
import { LIGHTHOUSE, onDisk, openStudio, studioIn, test } from "./studio-support.ts";
import { clew, expect, expectAccessible, pathTo, reader, writeFile } from "./support.ts";

test.use({ viewport: { width: 1400, height: 1100 } });

test("a new story is built from the map, won, and exported", async ({ page, serve }) => {
  const studio = studioIn(page);
  await page.goto((await serve()).link);
  await studio.button("Begin").click();
  await expect(page.getByRole("alert")).toHaveText("A story needs a title.");
  await expectAccessible(page);
  expect(existsSync(pathTo("story.yaml"))).toBe(false);
  await page.getByLabel("What is it called?").fill("The Vault");
  await page.getByLabel("Where does the player start?").fill("Hall");
  await page.keyboard.press("Enter");
  await expect(studio.verdict).toHaveText("No way to win yet");

  await studio.form("Add a thing", { Name: "coin" });
  await studio.form("coin", { Name: "brass key" });
  await studio.form("Add a room", { Name: "hall" });
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("The name “Hall” is taken.");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await studio.button("Discard it").click();
  await studio.form("Add a room", { Name: "Pantry", east: true });
  await studio.form("Add a room", { Name: "Safe", "What the player sees": "Steel: cold, and #1.", north: true });
  await studio.form("Edit", { Name: "Strong Room" });
  await studio.form("Connect", { "Leads to": { label: "Hall" }, southwest: true });
  await studio.form("Add a puzzle", {
    "What is locked": { label: "a new door in the way northeast from Hall" },
    "The door's name": "steel door",
    "Its key": { label: "brass key" },
  });
  await studio.form("Win here", { "The last words": "Rich at last." });
  await studio.room("pantry").click();
  await studio.form("Remove");
  await expect(studio.room("pantry")).toHaveCount(0);
  await expect(studio.verdict).toHaveText("No dead ends");
  await expect(studio.saving).toHaveText("Saved");

  const walkthrough = clew(["solve", "story.yaml"]).trim().split("\n");
  expect(walkthrough).toContain("unlock steel door with brass key");
  await page.getByText("Walkthrough").click();
  await studio.button("Play it").click();
  await expect(reader(page).replies.last()).toContainText("Rich at last.");

  const [download] = await Promise.all([page.waitForEvent("download"), studio.button("Export").click()]);
  expect(download.suggestedFilename()).toBe("story.html");
  await download.saveAs(pathTo("story.html"));
  await page.goto(pathToFileURL(pathTo("story.html")).href);
  await reader(page).typeAll(walkthrough);
  await expect(reader(page).replies.last()).toContainText("Steel: cold, and #1.");
  await expect(reader(page).replies.last()).toContainText("Rich at last.");
});

test("an imported story takes a new room and a thing that can be carried", async ({ page, serve }) => {
  const studio = await openStudio(page, (await serve(importGame(gameFile(), { title: "Small" }).text)).link);
  await studio.form("Add a room", { Name: "Pantry", east: true });
  await studio.form("Add a thing", { Name: "tin spoon" });
  await studio.form("tin spoon", { Name: "tin ladle" });
  await expect(studio.saving).toHaveText("Saved");
  await expect(reader(page).replies.first()).toContainText("Obvious exits: North, East.");
  await expect(await reader(page).type("east")).toContainText("a tin ladle");
  await expect(await reader(page).type("get ladle")).toContainText("O.K.");
});

test("a removal says what else it changes, and can be undone", async ({ page, serve }) => {
  const studio = await openStudio(page, (await serve(LIGHTHOUSE)).link);
  await expect(studio.button("Undo the edit")).toBeDisabled();
  await studio.room("shed").click();
  await studio.button("Remove “brass key”").click();
  await expect(page.getByRole("dialog")).toContainText("iron door");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("combobox", { name: "Room" })).toBeFocused();
  await expect.poll(onDisk).not.toContain("brass_key");
  await studio.button("Undo the edit").click();
  await expect.poll(onDisk).toBe(LIGHTHOUSE);
});

test("the map and the editor can be used by keyboard", async ({ page, serve }) => {
  const studio = await openStudio(page, (await serve(LIGHTHOUSE)).link);
  await studio.line("clew: 1").click();
  await page.keyboard.press("Escape");
  for (const _ of ["Whole story", "Settings", "Zoom out", "Zoom in", "Fit the map", "the room"])
    await page.keyboard.press("Tab");
  await expect(studio.room("shore")).toBeFocused();
  for (const key of ["ArrowLeft", "ArrowDown"]) await page.keyboard.press(key);
  await expect(studio.room("cove")).toBeFocused();
  await expect(page.locator(".marked-line")).toHaveText("cove:");
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("textbox", { name: "Name" })).toBeFocused();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("Bay\n");
  await expect(studio.room("cove").locator(".name")).toHaveText("Bay");
  await expect(studio.button("Edit")).toBeFocused();
});

test("a game with a trade, a conversation, a locked box and two endings is made by forms alone", async ({
  page,
  serve,
}) => {
  await openStudio(page, (await serve("clew: 1\ntitle: Tea\nrooms:\n  first:\n")).link);
  await makeAndWinAGame(page);

  await studioIn(page).button("Win: whenever the player has the locket").click();
  await expectAccessible(page);
  await fillIn(page, { "The words": "Home at last." });
  await expect.poll(onDisk).toContain("win: Home at last.");
  await studioIn(page).button("Win: whenever the player has the locket").click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove", exact: true }).click();
  await expect(page.getByRole("dialog").last()).toContainText("no way to win");
  await fillIn(page);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a form keeps what changed elsewhere while it was open, and asks before it replaces that", async ({
  page,
  serve,
}) => {
  const studio = await openStudio(page, (await serve(LIGHTHOUSE)).link);
  await studio.room("shed").click();
  await studio.button("Edit").click();
  const [name, description] = ["Name", "What the player sees"].map((name) =>
    page.getByRole("textbox", { name, exact: true }),
  );
  await name.fill("Mine");
  writeFile("story.yaml", LIGHTHOUSE.replace("Nets and rust.", "Their words.").replace("Net Shed", "Theirs"));
  await expect(description).toHaveValue("Their words.");
  await fillIn(page);
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("changed elsewhere, to “Theirs”");
  await fillIn(page);
  await expect.poll(onDisk).toBe(LIGHTHOUSE.replace("Nets and rust.", "Their words.").replace("Net Shed", "Mine"));
});

test("a half-filled form is not dropped unasked, by Escape or by a reload", async ({ page, serve }) => {
  const studio = await openStudio(page, (await serve(LIGHTHOUSE)).link);
  await studio.button("Add a thing").click();
  await page.keyboard.type("teapot");
  for (const _ of [1, 2, 3]) await page.keyboard.press("Escape");
  await studio.button("Keep working").click();
  await expect(page.getByRole("textbox", { name: "Name" })).toHaveValue("teapot");
  const [warning] = await Promise.all([
    page.waitForEvent("dialog"),
    page.evaluate(() => void setTimeout(() => location.reload())),
  ]);
  expect(warning.type()).toBe("beforeunload");
  await warning.dismiss();
  await fillIn(page, { "What sort of thing": pick("a bag or basket to carry") });
  await expect.poll(onDisk).toMatch(/teapot:\s+in: shore\s+container: true/);
});

test("a form takes a picture and a part that the story has not named before", async ({ page, serve }) => {
  const studio = await openStudio(page, (await serve(LIGHTHOUSE)).link);
  const picture = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
  await studio.button("Edit").click();
  await page.getByText("Picture and sound").click();
  await fillIn(page, { "A picture: its file": "shore.svg", "A picture: in words": "Shingle" });
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("There is no file called shore.svg");
  writeFile("shore.svg", picture);
  await fillIn(page);
  await expect.poll(onDisk).toContain("image: { file: shore.svg, alt: Shingle }");

  await studio.button("Edit").click();
  await page.getByText("Picture and sound").click();
  const choosing = page.waitForEvent("filechooser");
  await studio.button("Choose a file").first().click();
  await (await choosing).setFiles({ name: "Café.svg", mimeType: "image/svg+xml", buffer: Buffer.from(picture) });
  await expect(page.getByLabel("A picture: its file")).toHaveValue("Café.svg");
  await fillIn(page);
  await expect.poll(onDisk).toContain("file: Café.svg");
  expect(onDisk("Café.svg")).toBe(picture);

  writeFile("outer.yaml", "rooms:\n  reef:\n    image: { file: shore.svg, alt: Surf }\n");
  await studio.button("Settings").click();
  await page.getByRole("dialog").getByText("More", { exact: true }).click();
  await fillIn(page, { "Its other files": "outer.yaml" });
  await expect(studio.room("reef")).toBeVisible();
});
