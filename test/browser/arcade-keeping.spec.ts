import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { test as base, beginMaze, enter, PASSWORD, steer, TITLE } from "./arcade-support.ts";
import { button, clew, downloaded, expect, expectAccessible, pathTo, reader, writeFile } from "./support.ts";

const HOUR = 3_600_000;

const test = base.extend({
  /** Requests fail here on purpose, so only the page's own errors count. */
  page: async ({ page, errors }, use) => {
    await use(page);
    errors.push(...errors.splice(0).filter((error) => !error.startsWith("Failed to load resource")));
  },
  ada: async ({ page }, use) => {
    await page.goto("/");
    await enter(page, "Sign up", "Ada");
    await use(page);
  },
  /** Opens another browser, where Ada logs in. */
  device: async ({ browser, baseURL }, use) => {
    const contexts = [];
    await use(async () => {
      contexts.push(await browser.newContext({ baseURL }));
      const page = await contexts.at(-1).newPage();
      await page.goto("/");
      await enter(page, "Log in", "Ada");
      return page;
    });
    for (const context of contexts) await context.close();
  },
});

async function openStory(page, lines = []) {
  await page.getByRole("link", { name: TITLE }).click();
  await expect(reader(page).replies.first()).toBeAttached();
  await reader(page).typeAll(lines);
  return page;
}

/** Wins a timed maze with the server down, and leaves the page. Returns the score. */
async function winUnheard(page: Page, server: { stop(): Promise<void> }): Promise<string> {
  await page.getByRole("link", { name: "The Maze" }).click();
  const way = await beginMaze(page, "Easy");
  await server.stop();
  await steer(page, way);
  const [, score] = /score of (\d+)/.exec(await page.getByText("is kept in this browser").textContent());
  await page.goto("about:blank");
  return score;
}

async function transcriptIn(page) {
  await button(page, "Saves").click();
  const file = await downloaded(page, button(page, "Download the transcript"));
  await page.keyboard.press("Escape");
  return readFileSync(file, "utf8");
}

const toHall = (page) => page.getByRole("link", { name: "All games" }).click();
const expectTurn = (page, turn) => expect(page.locator(".running-head p")).toContainText(`Turn ${turn}`);
const unsent = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("unsent")));
const allSent = (page) => expect.poll(() => unsent(page)).toEqual([]);
const savesOnServer = async (page) =>
  (await (await page.request.get("/api/saves/summaries")).json()).saves.map(({ name, turns }) => `${name} ${turns}`);

async function logOut(page) {
  await page.locator(".who").click();
  await button(page, "Log out").click();
  await expect(page.locator(".who")).toBeHidden();
}

async function fillSaves(page) {
  await reader(page).type("save first");
  await expect.poll(() => savesOnServer(page)).toHaveLength(1);
  const [{ text }] = (await (await page.request.get("/api/saves", { params: { game: TITLE } })).json()).saves;
  for (let turns = 10; turns < 20; turns++) {
    const bulky = JSON.stringify({ ...JSON.parse(text), name: "bulky", turns, date: new Date(turns).toISOString() });
    const data = Buffer.from(bulky.padEnd(turns === 10 ? 1e6 - text.length : 1e6));
    await page.request.post("/api/saves", { data, headers: { "content-type": "application/json" } });
  }
}

test.describe("while the server is down", () => {
  test("a save and the moves after it outlast the tab", async ({ ada, server, device }) => {
    await openStory(ada, ["take bucket"]);
    await server.stop();
    await reader(ada).typeAll(["save homework", "north"]);
    await expect(await reader(ada).type("saves")).toContainText("homework");
    await expect(ada.getByText("What you play waits in this browser")).toBeVisible();
    await expectAccessible(ada);
    await ada.goto("about:blank");
    await server.start();

    await ada.goto("/");
    await allSent(ada);
    const other = await openStory(await device());
    await expectTurn(other, 2);
    await expect(await reader(other).type("restore homework")).toContainText("Forge Yard");
  });

  test("a maze's moves after Menu are kept, and sent without a reload", async ({ ada, server, device }) => {
    await ada.getByRole("link", { name: "The Maze" }).click();
    const way = await beginMaze(ada, "Easy", "off");
    await steer(ada, way.slice(0, 2));
    await server.stop();
    await button(ada, "Menu").click();
    await button(ada, "Continue your game, 2 moves in").click();
    await expect(ada.getByRole("region", { name: "Board" })).toBeFocused();
    await steer(ada, way.slice(2, 5));
    await server.start();
    await allSent(ada);
    await expect(ada.getByText("does not answer")).toBeHidden();

    const other = await device();
    await other.getByRole("link", { name: "The Maze" }).click();
    await expect(button(other, "Continue your game, 5 moves in")).toBeVisible();
  });

  test("a timed win that waited for the server is counted in full", async ({ ada, server }) => {
    const score = await winUnheard(ada, server);
    await server.ageRuns(HOUR);
    await server.start();

    await ada.goto("/");
    await expect(ada.getByText(`The server scored this run ${score}.`)).toBeVisible();
  });

  test("one that the server knows to be late keeps its score here, and the player hears why", async ({
    ada,
    server,
    device,
  }) => {
    const score = await winUnheard(ada, server);
    await server.ageRuns(HOUR);
    await server.start();
    // The server was at work long after that run began, and before it last went away.
    await openStory(await device());
    await server.stop();
    await server.start();

    await ada.goto("/");
    await ada.getByLabel("Difficulty").selectOption("Easy, relaxed");
    await expect(ada.getByRole("table", { name: "In this browser only" })).toContainText(score);
    await expect(ada.getByText("came after the limit")).toContainText(score);
    await allSent(ada);
    await button(ada, "Dismiss").click();
    await expect(ada.getByText("came after the limit")).toBeHidden();
  });

  test("Log out works, and is finished when the server is back", async ({ ada, server, device }) => {
    await openStory(ada);
    await server.stop();
    await reader(ada).type("take bucket");
    await logOut(ada);
    await expect(ada.getByText("You are logged out")).toBeVisible();
    await ada.goto("about:blank");
    await server.start();

    await ada.goto("/");
    await expect(button(ada, "Log in")).toBeVisible();
    expect(await (await ada.request.get("/api/session")).json()).toEqual({ user: null });
    await expectTurn(await openStory(await device()), 1);
  });
});

test.describe("another device opens at the newest place", () => {
  test("though the first tab is still open, and that tab catches up", async ({ ada, device }) => {
    await openStory(ada, ["take bucket", "north"]);
    await allSent(ada);
    const other = await openStory(await device());
    await expectTurn(other, 2);
    await reader(other).type("wait");
    await allSent(other);
    await ada.evaluate(() => dispatchEvent(new Event("focus")));
    await expectTurn(ada, 3);
  });

  test("though the tab was closed straight after a move", async ({ ada, device }) => {
    await ada.clock.install();
    await openStory(ada, ["take bucket"]);
    await allSent(ada);
    await ada.clock.pauseAt(Date.now() + HOUR);
    await reader(ada).field.fill("north");
    await reader(ada).field.press("Enter");
    await expect.poll(() => unsent(ada)).toHaveLength(1);
    await ada.goto("about:blank");
    await expectTurn(await openStory(await device()), 2);
  });

  test("after a log-out with an upload on its way", async ({ ada, device }) => {
    await openStory(ada);
    let release = () => {};
    const released = new Promise((resolve) => {
      release = resolve;
    });
    await ada.route(/api\/(saves|bookmark)$/, (route) => released.then(() => route.continue()));
    await reader(ada).typeAll(["take bucket", "north"]);
    await toHall(ada);
    await ada.locator(".who").click();
    await button(ada, "Log out").click();
    await expect(ada.locator(".who")).toBeHidden();
    release();
    await allSent(ada);
    await expectTurn(await openStory(await device()), 2);
  });

  test("at the limit of saves, where a save waits until there is room", async ({ ada, device }) => {
    await openStory(ada, ["take bucket"]);
    await fillSaves(ada);
    await reader(ada).typeAll(["north", "save second"]);
    await expect(ada.getByText("To delete some")).toContainText('"second" is on this computer only');
    await logOut(ada);
    await expectTurn(await openStory(await device()), 2);

    await enter(ada, "Log in", "Ada");
    await openStory(ada);
    await expect(await reader(ada).type("saves")).toContainText("second");
    await ada.locator(".who").click();
    await ada.getByText("Your saves on this server").click();
    const rows = ada.getByRole("dialog").getByRole("listitem");
    await expect(rows).toHaveCount(11);
    await expectAccessible(ada);
    ada.on("dialog", (question) => question.accept());
    await button(ada, "Delete 9 older saves").click();
    await expect(rows.filter({ hasText: "bulky" })).toHaveText([/Turn 19/]);
    await expect(rows.filter({ hasText: "second" })).toHaveCount(1);
    await expect(ada.getByText("To delete some")).toHaveCount(0);
  });

  test("whatever its clock says, and though it had merely opened the story", async ({ ada, device }) => {
    const fast = await device();
    await fast.clock.setSystemTime(Date.now() + HOUR);
    await openStory(ada, ["take bucket"]);
    await allSent(ada);
    await toHall(await openStory(fast, ["wait"]));
    await allSent(fast);
    await ada.reload();
    await expectTurn(ada, 2);
    await openStory(fast);
    await reader(ada).type("north");
    await allSent(ada);
    await reader(fast).type("help");
    await fast.reload();
    await expectTurn(fast, 3);
    await ada.reload();
    await expectTurn(ada, 3);
  });

  test("which is the end, once the story is finished", async ({ ada, device }) => {
    await openStory(ada, ["take bucket", "save", "north", "lower bucket"]);
    await allSent(ada);
    await expect((await openStory(await device())).locator(".ending")).toBeVisible();
  });

  test("and where two have played apart, the other game becomes an autosave", async ({ ada, device }) => {
    await openStory(ada, ["wait"]);
    await allSent(ada);
    await ada.context().setOffline(true);
    await reader(ada).type("take lantern");
    const other = await openStory(await device(), ["take bucket", "north"]);
    await allSent(other);
    await ada.context().setOffline(false);
    await allSent(ada);
    expect(await savesOnServer(other)).toContain("autosave 2");
    await expectTurn(await openStory(await device()), 3);
  });

  test("in a terminal too, and back", async ({ ada, baseURL }) => {
    await openStory(ada, ["take bucket", "north"]);
    await allSent(ada);
    clew(["login", baseURL, "--name", "Ada"], PASSWORD);
    const story = pathTo("stories/Old Well.yaml");
    expect(clew(["play", story, "--restore", "autosave"], "lower bucket\n")).toContain("It comes up full");
    await ada.reload();
    await expect(ada.locator(".ending")).toBeVisible();
  });
});

test("a deleted autosave stays deleted, on every device", async ({ ada, device }) => {
  await openStory(ada, ["take bucket"]);
  await ada.goto("about:blank");
  const other = await openStory(await device());
  await toHall(other);
  await other.locator(".who").click();
  await other.getByText("Your saves on this server").click();
  other.on("dialog", (question) => question.accept());
  await other.getByRole("button", { name: /^Delete autosave/ }).click();
  await expect(other.getByText("You have no saves here")).toBeVisible();

  for (const page of [ada, other]) {
    await page.goto("/");
    await expectTurn(await openStory(page), 1);
    await toHall(page);
    await allSent(page);
    expect(await savesOnServer(page)).toEqual([]);
  }
});

for (const version of [1, 3]) {
  test(`what waits in a browser in version ${version} reaches the server`, async ({ ada, device }) => {
    const { user } = await (await ada.request.get("/api/session")).json();
    const stored = readFileSync(`test/web/fixtures/arcade-v${version}.json`, "utf8").replaceAll("USER", user.id);
    await ada.evaluate((items) => void Object.assign(localStorage, items), JSON.parse(stored));
    await ada.reload();
    await expect(ada.getByText("did not start this run")).toContainText("Its score of 5 is kept");
    await expectTurn(await openStory(ada), 2);
    await allSent(ada);
    await expectTurn(await openStory(await device()), 2);
  });
}

test("a guest who signs up may bring along their place, saves and scores", async ({ page, device }) => {
  await page.goto("/");
  await openStory(page, ["take bucket", "north", "lower bucket"]);
  await expect(page.locator(".ending")).toContainText("Its score of 5 is kept in this browser");
  await toHall(page);
  const kept = page.getByRole("table", { name: "In this browser only" });
  await expect(kept).toBeVisible();
  await openStory(page, ["restart", "take bucket", "save mine", "north"]);

  await enter(page, "Sign up", "Ada");
  await expect(page.getByRole("dialog")).toContainText(/the place reached, \d saves? and 1 score/);
  await expectAccessible(page);
  await button(page, "Bring them along").click();
  await expectTurn(page, 2);
  expect(await transcriptIn(page)).toMatch(/> lower bucket.*> save mine/s);
  await toHall(page);
  await expect(kept).toBeVisible();
  const other = await openStory(await device());
  await expectTurn(other, 2);
  await expect(await reader(other).type("saves")).toContainText("mine");

  await logOut(page);
  await expect(kept).toBeHidden();
  await expectTurn(await openStory(page), 0);
  expect(await transcriptIn(page)).not.toContain("> save mine");
});

test("a story that is given an ifid keeps all that was its players', sent or not", async ({ page, server }) => {
  await page.goto("/");
  await openStory(page, ["wait", "save guest"]);
  await enter(page, "Sign up", "Ada");
  await button(page, "Leave them here").click();
  await reader(page).typeAll(["take bucket", "north", "lower bucket"]);
  await expect(page.locator(".ending")).toContainText("number 1");
  await reader(page).typeAll(["restart", "take bucket", "save sent"]);
  await expect.poll(() => savesOnServer(page)).toContain("sent 1");
  await server.stop();
  await reader(page).typeAll(["north", "save unsent"]);
  await page.goto("about:blank");

  writeFile("stories/Old Well.yaml", `${readFileSync(pathTo("stories/Old Well.yaml"), "utf8")}ifid: ben-1\n`);
  await server.start();
  await page.goto("/");
  await expectTurn(await openStory(page), 2);
  await expect(await reader(page).type("saves")).toContainText(/unsent: turn 2.*sent: turn 1/s);
  expect(await transcriptIn(page)).toContain("> lower bucket");
  await toHall(page);
  await expect(page.getByRole("row", { name: /Ada/ })).toBeVisible();
  await logOut(page);
  await expectTurn(await openStory(page), 1);
  await expect(await reader(page).type("saves")).toContainText("guest: turn 1");
});

test("a story that is rewritten on the server offers the game that was left in it, once", async ({ ada, server }) => {
  await openStory(ada, ["take bucket", "north"]);
  await toHall(ada);
  await server.stop();
  writeFile("stories/Old Well.yaml", `clew: 1\ntitle: ${TITLE}\nrooms: { moon: { description: Dust. } }\n`);
  await server.start();
  await ada.reload();
  await openStory(ada);
  await expect(ada.getByText("or a very different draft. SAVES lists them.").first()).toBeVisible();
  await ada.reload();
  await expect(await reader(ada).type("saves")).toContainText("autosave~other: turn 2");
  expect(await savesOnServer(ada)).toEqual(["autosave 2"]);
});

test("a guest's games that are turned down stay the guest's", async ({ page }) => {
  await page.goto("/");
  await openStory(page, ["take bucket"]);
  await enter(page, "Sign up", "Ada");
  await button(page, "Leave them here").click();
  await expectTurn(page, 0);
  await logOut(page);
  await expectTurn(await openStory(page), 1);
});

test.describe("on a shared computer", () => {
  test("every tab follows a log-out and the next log-in", async ({ ada, context }) => {
    const second = await context.newPage();
    await second.goto("/");
    await openStory(second, ["take bucket"]);
    await logOut(ada);
    await expect(second.getByText("As a guest")).toBeVisible();
    await expectTurn(second, 0);
    await enter(ada, "Sign up", "Bo");
    await expect(second.locator(".who")).toContainText("Bo");
    await expectTurn(second, 0);
  });

  test("an ended log-in can be renewed, and loses nothing", async ({ ada }) => {
    await openStory(ada, ["take bucket"]);
    const reset = clew(["admin", "reset-password", "Ada", "--database", pathTo("clew.db")]);
    await reader(ada).type("save late");
    await expect(ada.getByText("Your log-in has ended")).toBeVisible();
    await enter(ada, "Log in", "Ada", reset.trim().split(/\s/).at(-1), "Log in again");
    await expect.poll(() => savesOnServer(ada)).toEqual(["late 1"]);
    await expect(ada.getByText("Your log-in has ended")).toBeHidden();
    await expectTurn(ada, 1);
  });
});

test("the daily maze says that it has one try, keeps its clock, and is the board shown after", async ({
  ada,
  server,
}) => {
  await ada.getByRole("link", { name: "The Maze" }).click();
  await expect(ada.getByText("The daily maze has one ranked try")).toContainText("reload");
  await beginMaze(ada, "Daily");
  await server.ageRuns(200_000);
  await ada.reload();
  const way = await beginMaze(ada, "Daily");
  expect(Number.parseFloat(await ada.getByRole("timer").textContent())).toBeLessThanOrEqual(250);
  await steer(ada, way);
  await expect(ada.getByText("Your best is number 1")).toBeVisible();

  await button(ada, "Play again").click();
  await expect(ada.getByText("only the first try is ranked")).toBeVisible();
  await ada.keyboard.press("g");
  await expect(ada.locator(".result")).toContainText("only the first try is ranked");
  await toHall(ada);
  await expect(ada.getByLabel("Difficulty")).toHaveValue(/^daily.*relaxed$/);
  await expect(ada.locator("tr[aria-current=true]")).toContainText("Ada");

  await ada.route("/api/scores?*", () => {});
  await ada.getByLabel("Game", { exact: true }).selectOption(TITLE);
  await expect(ada.locator("tbody tr")).toHaveCount(0);
});
