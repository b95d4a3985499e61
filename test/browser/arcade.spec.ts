import { DungeonAdventure } from "../../src/games/dungeon/dungeon-adventure.ts";
import { safestRoute } from "../../src/games/dungeon/route.ts";
import { ARROWS, beginMaze, enter, MARKUP, PASSWORD, steer, TITLE, test } from "./arcade-support.ts";
import { button, clew, expect, expectAccessible, PHONE, pathTo, reader } from "./support.ts";

test("from signing up to a row on the board", async ({ page }) => {
  await page.goto("/");
  await expect(page.getByText("No scores yet")).toBeVisible();
  await button(page, "Sign up").click();
  await expectAccessible(page);
  await button(page, "Close").click();
  await enter(page, "Sign up", MARKUP);
  expect(await page.evaluate(() => document.cookie)).toBe("");

  await page.getByRole("link", { name: "The Maze" }).click();
  await steer(page, await beginMaze(page, "Easy"));
  await expect(page.getByText("Your best is number 1 on the leaderboard")).toBeVisible();
  await expect(page.locator("tr[aria-current=true]")).toContainText(MARKUP);
  await expectAccessible(page);

  await page.getByRole("link", { name: "All games" }).click();
  await page.reload();
  await page.getByLabel("Difficulty").selectOption("Easy, relaxed");
  await button(page, "Today").click();
  await expect(page.locator("tr[aria-current=true]")).toContainText(MARKUP);
  await expect(page.locator("img")).toHaveCount(0);
  await expectAccessible(page);
});

test("a story begun in the terminal goes on in the browser, and back", async ({ page, baseURL }) => {
  const story = pathTo("stories/Old Well.yaml");
  clew(["login", baseURL, "--name", "Zoë", "--sign-up"], PASSWORD);
  clew(["play", story], "take bucket\nsave\nquit\n");

  await page.goto("/");
  await enter(page, "Log in", "Zoë");
  await page.getByRole("link", { name: TITLE }).click();
  await expect(await reader(page).type("inventory")).toContainText("bucket");
  await reader(page).typeAll(["north", "save from the browser", "lower bucket"]);
  await expect(page.getByText("The server scored this run 5")).toBeVisible();
  await expectAccessible(page);

  expect(clew(["play", story, "--restore", "from the browser"])).toContain("mossy stones");
  expect(clew(["scores", "--online"])).toMatch(/Zoë +5/);
});

test("a dungeon is won under the user's name", async ({ page }) => {
  await page.goto("/");
  await enter(page, "Sign up", "Ada");
  await page.getByRole("link", { name: "Dungeon Adventure" }).click();
  await expect(page.getByLabel("Your name")).toHaveValue("Ada");
  const issued = page.waitForResponse("/api/runs");
  await page.getByRole("button", { name: /^Easy/ }).click();
  const { seed } = await (await issued).json();
  await expect(page.getByRole("region", { name: "Board" })).toBeFocused();
  for (const side of safestRoute(new DungeonAdventure({ seed }).dungeon).sides) await page.keyboard.press(ARROWS[side]);
  await expect(page.getByText("Your best is number 1 on the leaderboard")).toBeVisible();
});

test("a hint keeps a run off the board", async ({ page }) => {
  await page.goto("/");
  await enter(page, "Sign up", "Ada");
  await page.getByRole("link", { name: TITLE }).click();
  await expect(page.getByText("An undo or a hint keeps a run off the leaderboard")).toBeVisible();
  await reader(page).typeAll(["hint", "take bucket", "north", "lower bucket"]);
  await expect(page.getByText("This run is unranked")).toBeVisible();
  expect(page.workers()).toHaveLength(1);
});

test("a run finished while the server is away is sent at the next visit", async ({ page, errors }) => {
  await page.goto("/");
  await enter(page, "Sign up", "Ada");
  await page.getByRole("link", { name: TITLE }).click();
  await reader(page).type("take bucket");
  await page.route("/api/scores", (route) => route.abort());
  const failed = page.waitForEvent("requestfailed");
  await reader(page).typeAll(["north", "lower bucket"]);
  await failed;
  await page.goto("about:blank");
  await page.unrouteAll();

  await page.goto("/");
  await page.getByLabel("Game", { exact: true }).selectOption(TITLE);
  await expect(page.locator("tr[aria-current=true]")).toContainText("Ada");
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).not.toContain("unsent");
  expect(new Set(errors.splice(0))).toEqual(new Set(["Failed to load resource: net::ERR_FAILED"]));
});

test("a run that the server never began, or has dropped, is kept in the browser", async ({ page, errors }) => {
  await page.goto("/");
  await enter(page, "Sign up", "Ada");
  await page.route("/api/runs", (route) => route.abort());
  await page.getByRole("link", { name: TITLE }).click();
  await reader(page).typeAll(["wait", "take bucket", "north", "save", "lower bucket"]);
  await expect(page.locator(".ending")).toContainText("Its score of 5 is kept in this browser");

  await page.route("/api/runs", (route) => route.fulfill({ json: { seed: 7 } }));
  await reader(page).typeAll(["restart", "take bucket", "north", "lower bucket"]);
  await expect(page.locator(".ending")).toContainText(/did not start this run.*kept in this browser/s);

  await page.unrouteAll();
  await reader(page).typeAll(["restart", "wait", "wait", "take bucket", "north", "lower bucket"]);
  await expect(page.locator(".ending")).toContainText("The server scored this run 5");

  await page.goto("/");
  await page.getByLabel("Game", { exact: true }).selectOption(TITLE);
  const kept = page.getByRole("table", { name: "In this browser only" });
  await expect(kept.locator("tbody td:nth-child(3)")).toHaveText(["3", "4"]);
  await expectAccessible(page);
  expect(errors.splice(0)).toHaveLength(2);
});

test("a whole class can find itself on the board", async ({ page }) => {
  const rows = Array.from({ length: 30 }, (_, index) => ({ place: index + 1, user: `Pupil ${index + 1}`, won: true }));
  await page.route("/api/scores?*", (route) => {
    const limit = Number(new URL(route.request().url()).searchParams.get("limit"));
    return route.fulfill({ json: { rows: rows.slice(0, limit) } });
  });
  await page.goto("/");
  await enter(page, "Sign up", "Pupil 23");
  await expect(page.locator("tbody tr")).toHaveCount(11);
  await expect(page.locator("tr[aria-current=true]")).toContainText("Pupil 23");
  await button(page, "Show the top 30").click();
  await expect(page.locator("tbody tr")).toHaveCount(30);
});

test("a page opened on an earlier day shows today's daily board", async ({ page }) => {
  const games = await (await page.request.get("/api/games")).text();
  const body = games.replaceAll(/daily-[\d-]{10}/g, "daily-2020-01-01");
  await page.route("/api/games", (route) => route.fulfill({ body }), { times: 1 });
  await page.goto("/");
  const asked = page.waitForRequest(/scores.*daily/);
  await page.getByLabel("Difficulty").selectOption("daily-2020-01-01");
  expect((await asked).url()).not.toContain("2020-01-01");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("whoever uses the browser next does not get the last user's game", async ({ page }) => {
    await page.goto("/");
    await enter(page, "Sign up", "Ada");
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    await page.getByRole("link", { name: TITLE }).click();
    await reader(page).type("take bucket");

    await page.locator(".who").click();
    await page.getByText("Change your password").click();
    await page.getByLabel("Present password").fill(PASSWORD);
    await page.getByLabel("New password").fill("battery staple");
    await page.getByLabel("Type it again").fill("battery stable");
    await button(page, "Change password").click();
    await expect(page.getByText("The two passwords are not the same")).toBeVisible();
    await page.getByLabel("Type it again").fill("battery staple");
    await button(page, "Change password").click();
    await expect(page.getByText("Your password is changed")).toBeVisible();
    await button(page, "Change password").click();
    await expect(page.getByLabel("Present password")).toBeFocused();
    await expect(page.getByText("Your password is changed")).toBeVisible();
    await expectAccessible(page);
    await button(page, "Log out").click();
    await expect(button(page, "Log in")).toBeVisible();
    await page.getByRole("link", { name: TITLE }).click();
    await expect(page.getByText("As a guest")).toBeVisible();
    await expect(await reader(page).type("inventory")).not.toContainText("bucket");

    // Logging out saved her game to the server, so she does not need this browser's memory of it.
    await page.evaluate(() => localStorage.clear());
    await enter(page, "Log in", "Ada", "battery staple");
    await button(page, "Leave them here").click();
    await expect(await reader(page).type("inventory")).toContainText("bucket");
  });
});
