import { mkdirSync } from "node:fs";
import { onDisk, openStudio, test } from "./studio-support.ts";
import { expect, pathTo, writeFile } from "./support.ts";

const MAIN = "clew: 1\ntitle: Manor\ninclude: [cellar.yaml]\nrooms:\n  hall: { exits: { down: cellar } }\n";
const CELLAR = "rooms:\n  cellar: {}\nthings:\n  gem: { in: cellar }\nrules:\n  - { after: take gem, win: Rich. }\n";

test("the studio proves a story with a part, follows that part, and writes a change to it there", async ({
  page,
  serve,
}) => {
  mkdirSync(pathTo(""), { recursive: true });
  writeFile("cellar.yaml", CELLAR);
  const studio = await openStudio(page, (await serve(MAIN)).link);
  await expect(studio.verdict).toHaveText("No dead ends");

  writeFile("cellar.yaml", CELLAR.replace("in: cellar", "in: celar"));
  await expect(page.locator(".problem")).toContainText("Line 4 (cellar.yaml)");
  writeFile("cellar.yaml", `${CELLAR}  - { on: kick gem, move: { gem: nowhere } }\n`);
  await page.getByRole("button", { name: /Line 7 \(cellar.yaml\)/ }).click();
  await expect(page.locator(".marked-line")).toContainText("kick gem");

  await studio.room("cellar").click();
  await studio.form("Edit", { "What the player sees": "Damp." });
  await expect.poll(() => onDisk("cellar.yaml")).toContain("cellar: { description: Damp. }");
  expect(onDisk()).toBe(MAIN);
});
