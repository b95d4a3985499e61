import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync } from "node:fs";
import { MazeRules } from "../../src/games/maze/rules.ts";
import { openDatabase } from "../../src/server/database/database.ts";
import { solutionOf } from "../games/maze/support.ts";
import { test as base, button, CLEW, expect, pathTo, writeFile } from "./support.ts";

export const PASSWORD = "correct horse";
export const MARKUP = "<img src=x onerror=a()>";
export const TITLE = `The Well ${MARKUP}`;
export const ARROWS = { north: "ArrowUp", east: "ArrowRight", south: "ArrowDown", west: "ArrowLeft" };

export const test = base.extend({
  /** `clew serve`, which can be stopped and started again at the same address. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    mkdirSync(pathTo("stories"), { recursive: true });
    const well = readFileSync("test/cli/fixtures/well.yaml", "utf8");
    writeFile("stories/Old Well.yaml", well.replace("The Well", TITLE));
    let child = null;
    const server = {
      url: "http://127.0.0.1:0",
      async start() {
        const { port } = new URL(server.url);
        const args = ["serve", "--port", port, "--database", pathTo("clew.db"), "--stories", pathTo("stories")];
        child = spawn(process.execPath, [CLEW, ...args], { stdio: ["ignore", "pipe", "inherit"] });
        [server.url] = /http:\S+/.exec(await once(child.stdout, "data"));
      },
      async stop() {
        if (child?.kill("SIGKILL")) await once(child, "exit");
        child = null;
      },
      /** As if every run had begun so much earlier. */
      async ageRuns(ms) {
        const { db, close } = await openDatabase(pathTo("clew.db"));
        await db
          .updateTable("runs")
          .set((row) => ({ started_at: row("started_at", "-", ms) }))
          .execute();
        await close();
      },
    };
    await server.start();
    await use(server);
    await server.stop();
  },
  baseURL: ({ server }, use) => use(server.url),
});

export async function enter(page, errand, name, password = PASSWORD, opener = errand) {
  await button(page, opener).click();
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByLabel("Name")).toBeFocused();
  await dialog.getByLabel("Name").fill(name);
  await dialog.getByLabel("Password").fill(password);
  if (errand === "Sign up") await dialog.getByLabel("Type it again").fill(password);
  await button(dialog, errand).click();
  await expect(dialog.getByLabel("Name")).toBeHidden();
  await expect(page.locator(".who")).toContainText(name);
}

/** From the maze's menu. Returns the way to the goal. */
export async function beginMaze(page, level, clock = "relaxed") {
  await page.getByLabel("Clock").selectOption(clock);
  const issued = page.waitForResponse("/api/runs");
  await page.getByRole("button", { name: new RegExp(`^${level}`) }).click();
  const { seed, difficulty } = await (await issued).json();
  await expect(page.getByRole("region", { name: "Board" })).toBeFocused();
  return solutionOf({ ...MazeRules.optionsFor(difficulty), seed });
}

export async function steer(page, sides) {
  const moves = page.locator(".gauge", { hasText: "Moves" });
  for (const side of sides) {
    const before = await moves.textContent();
    await page.keyboard.press(ARROWS[side]);
    await expect(moves).not.toHaveText(before);
  }
}
