import { readFileSync } from "node:fs";
import { test as arcadeTest, enter } from "./arcade-support.ts";
import { expect, expectAccessible, exported, offlineTest, reader } from "./support.ts";

/** The first of the story's own tests wins, and its stages stand in the order of play. */
const WIN = readFileSync("stories/gone-away/gone-away.regtest", "utf8")
  .split("Status: won")[0]
  .match(/(?<=^> ).*/gm);

const expectDrawn = (page, name) =>
  expect.poll(() => page.getByRole("img", { name }).evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);

offlineTest("the exported page holds the pictures", async ({ page }) => {
  await page.goto(exported("gone-away"));
  await expectDrawn(page, /red pennant/);
  await reader(page).type("x letter");
  await expectDrawn(page, /The envelope/);
  await expectAccessible(page);
});

arcadeTest("a win in the arcade is replayed and scored by the server", async ({ page }) => {
  await page.goto("/");
  await enter(page, "Sign up", "Ada");
  await page.getByRole("link", { name: "Gone Away" }).click();
  let hymn = "";
  for (const line of WIN.filter((each) => each !== "dial 123")) {
    const reply = await reader(page).type(line.replace("038", hymn));
    if (line === "x hymn board") [hymn] = /\d{3}/.exec(await reply.textContent());
  }
  await expectDrawn(page, /firelit doorway/);
  await expect(page.getByText("The server scored this run 100")).toBeVisible();
});
