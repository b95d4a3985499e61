/** Playwright wants a Firefox of its own making, so Puppeteer drives the system's, over WebDriver BiDi. */

import { existsSync, readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { launch } from "puppeteer-core";
import { installed } from "./installed.ts";
import { CHUTE, exported, inTerminal, pathTo } from "./support.ts";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  firefox: async ({}, use) => {
    const browser = await launch({
      browser: "firefox",
      executablePath: installed("CLEW_FIREFOX", ["firefox-esr", "firefox", "firefox.exe"]),
      defaultViewport: { width: 1200, height: 800 },
      timeout: 0,
      extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": test.info().outputDir },
    });
    const page = await browser.newPage();
    page.setDefaultTimeout(0);
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(page);
    await browser.close();
    expect(errors).toEqual([]);
  },
});

test("a story is won in Firefox, with a hint, a save and a reload on the way", async ({ firefox: page }) => {
  const textOf = async (selector) => (await page.waitForSelector(selector)).evaluate(({ textContent }) => textContent);
  const click = (selector) => page.locator(selector).click();
  const answered = async (act) => {
    await page.waitForSelector(".reply");
    const count = (await page.$$(".reply")).length;
    await act();
    await page.waitForSelector(`[data-entry="${count}"]`);
  };
  const type = (line) => answered(() => page.type(".prompt input", `${line}\n`));

  await page.goto(`${exported(CHUTE)}?seed=1`);
  expect(await page.evaluate(() => navigator.userAgent)).toContain("Firefox/");
  await type("roll");
  await answered(() => click('[data-command="go north"]'));
  await type("hint. hint. hint");
  await answered(() => click(".reply button"));
  await type("save shed");
  const shown = await page.$$eval(".reply", (replies) =>
    replies.map(({ children }) => [...children].map((block) => block.textContent).join("\n")),
  );
  const terminal = inTerminal(
    CHUTE,
    ["roll", "go north", "hint. hint. hint", "take key", "save shed"],
    ["--seed", "1"],
  );
  expect(shown).toEqual(terminal.map(({ text }) => text.replace(/\n+/g, "\n")));

  await type("south");
  await page.reload();
  expect(await textOf(".running-head p:has(span)")).toBe("yard · Score 5 · Turn 4");
  await click('[title="Saves"]');
  await answered(() => click('[aria-label="Restore shed"]'));
  for (const line of ["south", "down", "unlock hatch", "east"]) await type(line);
  expect(await textOf(".outcome")).toBe("You won.");
  expect(await textOf(".margin .room.current .name")).toBe("street");

  await click('[title="Saves"]');
  await click("button::-p-text(Download the transcript)");
  const file = pathTo("The Coal Chute.txt");
  await expect
    .poll(() => (existsSync(file) ? readFileSync(file, "utf8") : ""))
    .toMatch(/> roll\n.*> east\n.*Daylight/s);
});

test("the one-file studio proves an example in Firefox, and keeps it through a reload", async ({ firefox: page }) => {
  await page.goto(exported("studio"));
  await page.locator("button ::-p-text(The Belfry)").click();
  await page.waitForSelector(".verdict.good");
  await page.locator(".cm-line ::-p-text(title)").click();
  await page.keyboard.press("End");
  await page.keyboard.type(" Tower");
  await page.waitForSelector("h1::-p-text(The Belfry Tower)");
  await page.waitForSelector(".saving::-p-text(Saved)");
  page.once("dialog", (leaving) => leaving.accept());
  await page.reload();
  await page.waitForSelector(".verdict.good");
  expect(await page.title()).toBe("The Belfry Tower · Clew studio");
});
