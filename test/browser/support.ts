import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

export { expect };

export const CLEW = resolve("dist/clew.cjs");
export const CHUTE = resolve("test/browser/fixtures/chute.yaml");
export const PHONE = { viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true };

/** A test fails if its page throws, logs an error or breaks its Content-Security-Policy. */
export const test = base.extend({
  /** A test that provokes errors takes them out of this. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  errors: ({}, use) => use([]),
  page: async ({ page, errors }, use) => {
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(page);
    expect(errors).toEqual([]);
  },
});

/** The same, with the network off. It also fails if the page so much as tries it. */
export const offlineTest = test.extend({
  offline: true,
  context: async ({ context }, use) => {
    const requests = [];
    context.on("request", (request) => /^(file|blob|data):/.test(request.url()) || requests.push(request.url()));
    await use(context);
    expect(requests).toEqual([]);
  },
});

/** A path in the test's own folder. */
export const pathTo = (name) => test.info().outputPath(name);

export function writeFile(name, content) {
  writeFileSync(pathTo(name), content);
  return pathTo(name);
}

/** Runs the built command in the test's folder, and returns its output. */
export function clew(args, input = "") {
  const cwd = test.info().outputDir;
  mkdirSync(cwd, { recursive: true });
  const env = { ...process.env, CLEW_HOME: pathTo("home") };
  return execFileSync(process.execPath, [CLEW, ...args], {
    cwd,
    env,
    input,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 100e6,
  });
}

/** The terminal's replies to the lines, after its opening. */
export function inTerminal(game, lines, options = []) {
  const output = clew(["play", game, "--json", ...options], lines.map((line) => `${line}\n`).join(""));
  return output.trimEnd().split("\n").map(JSON.parse);
}

/** Exports a game, and returns the page's address. */
export function exported(game, file = "game.html") {
  clew(["export", game, "-o", pathTo(file)]);
  return pathToFileURL(pathTo(file)).href;
}

export async function expectAccessible(page) {
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const { violations } = await new AxeBuilder({ page }).analyze();
    const faults = violations.map(
      ({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
    );
    expect(faults).toEqual([]);
  }
}

/** Drives the story player in a page or a frame. */
export function reader(page) {
  const field = page.locator(".prompt input");
  const replies = page.locator(".exchange .reply");
  const newest = page.locator(".exchange").last();
  const answered = async (act) => {
    await expect(replies.first()).toBeAttached();
    const before = await newest.getAttribute("data-entry");
    await act();
    await expect(newest).toHaveAttribute("data-entry", String(Number(before) + 1));
    return replies.last();
  };
  const type = (line) =>
    answered(async () => {
      await field.fill(line);
      await field.press("Enter");
    });
  return {
    field,
    replies,
    answered,
    type,
    /** Taps a command, after the thing that it is under, if any. Undefined if it is not on offer. */
    async tap(command) {
      const chip = page.locator(`[data-command=${JSON.stringify(command)}]`);
      const things = await page.locator(".thing:enabled").all();
      const isNamed = await Promise.all(
        things.map(async (thing) => command.toLowerCase().includes((await thing.innerText()).toLowerCase())),
      );
      const inOrder = [...things.filter((_, at) => isNamed[at]), ...things.filter((_, at) => !isNamed[at])];
      while ((await chip.count()) === 0 && inOrder.length > 0) await inOrder.shift().click();
      return (await chip.count()) > 0 ? answered(() => chip.click()) : undefined;
    },
    async typeAll(lines) {
      for (const line of lines) await type(line);
    },
    /** Each reply's lines, less the blank ones. */
    texts: () =>
      replies.evaluateAll((all) =>
        all.map(({ children }) => [...children].map((block) => block.textContent).join("\n")),
      ),
  };
}

/** Clicks a button that downloads a file, and returns where the file now is. */
export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  await download.saveAs(pathTo(download.suggestedFilename()));
  return pathTo(download.suggestedFilename());
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
