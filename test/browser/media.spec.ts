import { writeTower } from "../support/illustrated.ts";
import { test as arcadeTest } from "./arcade-support.ts";
import { openStudio, test as studioTest } from "./studio-support.ts";
import { expect, expectAccessible, exported, offlineTest, pathTo, reader } from "./support.ts";

/** Gathers the sounds that the page starts. */
const listen = (page) =>
  page.addInitScript(() => {
    const { play } = HTMLMediaElement.prototype;
    window.played = [];
    HTMLMediaElement.prototype.play = function () {
      window.played.push(this);
      return play.call(this);
    };
  });

async function expectTower(page) {
  for (const name of ["A tower against the sky.", "The town lies far below."]) {
    await expect.poll(() => page.getByAltText(name).evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  }
  await expect(page.locator(".player")).toHaveCSS("background-color", "rgb(16, 24, 32)");
  await reader(page).type("ring bell");
  expect(await page.evaluate(() => window.played.length)).toBe(0);

  const isHeard = () => page.evaluate(() => window.played.some((audio) => !audio.paused && audio.duration === 20));
  await page.getByRole("button", { name: "The bell booms." }).click();
  await expect.poll(isHeard).toBe(true);
  await reader(page).type("ring bell");
  await expect.poll(() => page.evaluate(() => window.played.length)).toBe(2);
  await page.getByRole("button", { name: "Mute" }).click();
  await reader(page).type("ring bell");
  expect(await isHeard()).toBe(false);
}

offlineTest("an exported page has its pictures and colours, and is silent until asked", async ({ page }) => {
  await listen(page);
  await page.goto(exported(writeTower(pathTo(""))));
  await expectTower(page);
  await expectAccessible(page);
});

studioTest("the studio plays them too", async ({ page, serve }) => {
  await listen(page);
  await openStudio(page, (await serve(undefined, writeTower(pathTo("")))).link);
  await expectTower(page);
});

arcadeTest("so does the arcade", async ({ page, server }) => {
  writeTower(pathTo("stories"));
  await server.stop();
  await server.start();
  await listen(page);
  await page.goto("/");
  await page
    .getByRole("link", { name: /The Tower/ })
    .first()
    .click();
  await expectTower(page);
});
