import { mkdirSync, readFileSync } from "node:fs";
import { LIGHTHOUSE, onDisk, openStudio, test } from "./studio-support.ts";
import { downloaded, expect, expectAccessible, pathTo, reader, writeFile } from "./support.ts";

test.use({ viewport: { width: 1400, height: 1100 } });

test("Enter indents and takes only a chosen completion, and Tab takes the first", async ({ page, serve }) => {
  const studio = await openStudio(page, (await serve("clew: 1\nrooms:\n  great_hall: {}\n  yard: {}\n")).link);
  const options = page.locator(".cm-tooltip-autocomplete .cm-completionLabel");
  // The editor ignores keys for a moment after its list opens.
  const listed = async (label) => {
    await expect(options.first()).toHaveText(label);
    await page.waitForTimeout(150);
  };
  await studio.typeAfter("clew: 1", "\nintro: |\nYou wake up on\nA sign reads:\nend");
  await expect(options).toHaveCount(0);
  await studio.typeAfter("yard: {}", "\nporch:\nexits:\nnorth: hall");
  await listed("great_hall");
  await page.keyboard.type("\nsouth: ya");
  await listed("yard");
  await page.keyboard.press("Tab");
  await page.keyboard.type("\neast: gre");
  await listed("great_hall");
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect
    .poll(onDisk)
    .toBe(
      "clew: 1\nintro: |\n  You wake up on\n  A sign reads:\n  end\nrooms:\n  great_hall: {}\n  yard: {}\n" +
        "  porch:\n    exits:\n      north: hall\n      south: yard\n      east: great_hall\n",
    );
});

test("parts are edited and saved, and Ctrl-Z goes back through every file from anywhere", async ({ page, serve }) => {
  const main = "clew: 1\ntitle: Manor\ninclude: [cellar.yaml]\nrooms:\n  hall:\n    exits: { down: cellar }\n";
  const cellar = "rooms:\r\n  cellar:\r\n    description: Damp.\r\n";
  mkdirSync(pathTo(""), { recursive: true });
  writeFile("cellar.yaml", cellar);
  const studio = await openStudio(page, (await serve(main)).link);
  const both = () => [onDisk(), onDisk("cellar.yaml")];
  await studio.typeAfter("title: Manor", "!");
  await studio.button("cellar.yaml").click();
  await studio.typeAfter("Damp.", "!");
  await expectAccessible(page);
  await studio.form("Add a thing", { Name: "spoon" });
  await expect.poll(() => both().join()).toContain("spoon");

  await expect(page.locator(".cm-focused")).toHaveCount(0);
  await page.keyboard.press("ControlOrMeta+z");
  await expect.poll(both).toEqual([main.replace("Manor", "Manor!"), cellar.replace("Damp.", "Damp.!")]);
  await reader(page).field.focus();
  await page.keyboard.press("ControlOrMeta+z");
  await studio.line("Damp.").click();
  await page.keyboard.press("ControlOrMeta+z");
  await expect.poll(both).toEqual([main, cellar]);
  await expect(studio.line("title: Manor")).toBeVisible();
  await expect(studio.button("Undo the edit")).toBeDisabled();
  for (const _ of [1, 2]) await page.keyboard.press("ControlOrMeta+y");
  await expect.poll(both).toEqual([main.replace("Manor", "Manor!"), cellar.replace("Damp.", "Damp.!")]);
});

test("saved lines that another editor wipes are said to be gone, and can be put back", async ({ page, serve }) => {
  const studio = await openStudio(page, (await serve(LIGHTHOUSE)).link);
  await studio.typeAfter("Nets and rust.", " Mine.");
  await expect.poll(onDisk).toContain("Mine.");
  const theirs = LIGHTHOUSE.replace("Winding Stair", "Steps");
  writeFile("story.yaml", theirs);
  await expect(studio.notice).toContainText("took out or changed 1 line that you had written here");
  await studio.button("Put my lines back").click();
  await expect.poll(onDisk).toBe(theirs.replace("rust.", "rust. Mine."));
});

test("exporting a story that can't be won says so first", async ({ page, serve }) => {
  const studio = await openStudio(page, (await serve(LIGHTHOUSE.replace("in: crate", "in: stair"))).link);
  await studio.button("Export").click();
  await expect(page.getByRole("dialog").getByRole("heading")).toHaveText("This story can't be won");
  await expectAccessible(page);
  expect(await downloaded(page, studio.button("Export anyway"))).toMatch(/story\.html$/);
});

test("the chart follows the story, marks a fatal move, and shows names as text", async ({ page, serve }) => {
  const story = LIGHTHOUSE.replace("matches: { in", "matches: { name: <i>matches, in");
  const studio = await openStudio(page, (await serve(story)).link);
  await studio.button("Chart").click();
  const chart = page.locator(".chart-view svg");
  await expect(chart).toContainText("take <i>matches");
  await expect(chart.locator("i, .fatal")).toHaveCount(0);
  writeFile("story.yaml", story.replace("south: cove", "south: { to: cove, one_way: true }"));
  await expect(chart).toContainText("can leave the player stuck");
  await expectAccessible(page);
  expect(readFileSync(await downloaded(page, studio.button("Download the chart")), "utf8")).toMatch(/^<svg.*stuck/s);
});

test("the focus follows Play it to the game", async ({ page, serve }) => {
  await page.setViewportSize({ width: 900, height: 900 });
  const studio = await openStudio(page, (await serve(LIGHTHOUSE)).link);
  await studio.button("Proof").click();
  await page.getByText("Walkthrough").click();
  await studio.button("Play it").press("Enter");
  await expect(reader(page).replies.last()).toContainText("a ship turns away");
  await expect(reader(page).field).toBeFocused();
});
