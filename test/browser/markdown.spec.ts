import { mkdirSync } from "node:fs";
import { expect, expectAccessible, exported, pathTo, reader, offlineTest as test, writeFile } from "./support.ts";

const STORY = `clew: 1
title: The Quay
markdown: true
intro: |
  The *Mary* is **gone**. <img src="http://clew.invalid/a.png"> [home](http://clew.invalid)

  ---
rooms:
  quay: { heading: "The *Mary's* berth" }
`;

test("a page sets emphasis and breaks, keeps them through a reload, and makes nothing else markup", async ({
  page,
}) => {
  mkdirSync(pathTo(""), { recursive: true });
  await page.goto(exported(writeFile("quay.yaml", STORY)));
  await reader(page).type("wait");
  await page.reload();
  const opening = reader(page).replies.first();
  await expect(opening.locator("p em")).toHaveText("Mary");
  await expect(opening.locator("strong")).toHaveText("gone");
  await expect(opening.locator("h2 em")).toHaveText("Mary's");
  await expect(opening.locator("hr")).toHaveCount(1);
  await expect(opening.locator("img, a")).toHaveCount(0);
  expect(await page.locator(".player").textContent()).not.toMatch(/[\uFDD0-\uFDEF]/);
  await expectAccessible(page);
});
