import { mkdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { storiesIn } from "../../src/web/studio/standalone/opening.ts";
import { TOWER, TOWER_FILES, writeTower } from "../support/illustrated.ts";
import { test as arcadeTest } from "./arcade-support.ts";
import { makeAndWinAGame } from "./making-a-game.ts";
import { LIGHTHOUSE, studioIn } from "./studio-support.ts";
import {
  test as bareTest,
  button,
  clew,
  downloaded,
  expect,
  expectAccessible,
  exported,
  pathTo,
  reader,
  offlineTest as test,
  writeFile,
} from "./support.ts";

bareTest.use({ viewport: { width: 1400, height: 1100 } });

const onePage = () => exported("studio", "studio.html");

async function choose(page, label, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, label).click()]);
  await chooser.setFiles(files);
}

async function openLighthouse(page, address = onePage()) {
  await page.goto(address);
  await choose(page, "Open files", writeFile("lighthouse.yaml", LIGHTHOUSE));
  await expect(studioIn(page).verdict).toHaveText("No dead ends");
  return studioIn(page);
}

async function exportAndWin(page) {
  await page.getByText("Walkthrough").click();
  const walkthrough = await page.locator(".walkthrough li").allTextContents();
  await page.goto(pathToFileURL(await downloaded(page, button(page, "Export"))).href);
  await reader(page).typeAll(walkthrough);
  await expect(page.locator(".outcome")).toHaveText("You won.");
}

const expectPicture = (page, name) =>
  expect.poll(() => page.getByAltText(name).evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);

test("an example is changed, kept through a reload, proved, exported and won", async ({ page }) => {
  const studio = studioIn(page);
  await page.goto(onePage());
  await expect(page.getByRole("main")).toContainText("kept in this browser only");
  await studio.button(/The Belfry/).click();
  await studio.typeAfter("title: The Belfry", " <b>");
  await expect(studio.saving).toHaveText("Saved in this browser");
  await page.reload();
  await expect(studio.line("title: The Belfry <b>")).toBeVisible();
  await studio.button("All stories").click();
  await expectAccessible(page);
  await page.getByRole("link", { name: "The Belfry <b>" }).click();
  await expect(studio.verdict).toHaveText("No dead ends");
  await exportAndWin(page);
});

const storiesInNoFile = (page) => page.getByRole("listitem").filter({ hasText: "not in a file yet" });

/** Reloads whatever the page says, and returns the kinds of dialog that it put up. */
async function dialogsOfReload(page) {
  const kinds = [];
  const accept = (dialog) => {
    kinds.push(dialog.type());
    return dialog.accept();
  };
  page.on("dialog", accept);
  await page.reload();
  page.off("dialog", accept);
  return kinds;
}

test("work that is in no file is marked, and guards the tab, until it is downloaded", async ({ page }) => {
  const studio = await openLighthouse(page);
  const due = page.getByText("not in a file yet");
  await expect(page.getByText("No changes to download.")).toBeVisible();
  await studio.typeAfter("Nets and rust.", " Gulls.");
  await studio.button("All stories").click();
  await expect(storiesInNoFile(page)).toHaveCount(1);
  expect(await dialogsOfReload(page)).toEqual(["beforeunload"]);

  await page.getByRole("link").click();
  await expect(page.locator(".download-line")).toContainText("not in a file yet");
  await expectAccessible(page);
  await studio.typeAfter("Gulls.", " Terns.");
  expect(readFileSync(await downloaded(page, studio.button("Download")), "utf8")).toContain("Gulls. Terns.");
  await expect(due).toHaveCount(0);
  expect(await dialogsOfReload(page)).toEqual([]);
  await expect(page.getByText("No changes to download.")).toBeVisible();
});

test("a new story is in no file, until it is downloaded from the list", async ({ page }) => {
  await page.goto(onePage());
  await button(page, "New story").click();
  await page.keyboard.type("Cave\n");
  await button(page, "All stories").click();
  await expect(storiesInNoFile(page)).toHaveCount(1);
  await downloaded(page, button(page, "Download Cave"));
  await expect(storiesInNoFile(page)).toHaveCount(0);
});

test("a whole game is made by forms, proved, charted, exported and won", async ({ page }) => {
  await page.goto(onePage());
  await button(page, "New story").click();
  await page.keyboard.type("Granny's Attic\n");
  await makeAndWinAGame(page);
  await button(page, "Chart").click();
  await expect(page.locator(".chart-view svg")).toContainText("take locket");
  await exportAndWin(page);
});

test("the example in several files opens with its parts and pictures", async ({ page }) => {
  await page.goto(onePage());
  await page.locator(".examples").getByRole("button", { name: "Gone Away" }).click();
  await expect(page.locator(".masthead h1")).toHaveText("Gone Away");
  await page.goBack();
  await expect(page.getByText("18 files")).toBeVisible();
});

test("every example opens, and a story is deleted only when asked twice", async ({ page }) => {
  await page.goto(onePage());
  for (const title of ["The Escape Room", "Overdue", "Katacombs"]) {
    await page.locator(".examples").getByRole("button", { name: title }).click();
    await expect(page.locator(".masthead h1")).toHaveText(title);
    await page.goBack();
  }
  await button(page, "Delete Overdue").dblclick();
  await expect(page.getByRole("link")).toHaveText(["Katacombs", "Overdue", "The Escape Room"]);
  await button(page, "Delete Overdue").click();
  await page.getByRole("button", { name: "Delete for good" }).click();
  await expect(page.getByRole("link")).toHaveText(["Katacombs", "The Escape Room"]);
  await page.reload();
  await expect(page.getByRole("link")).toHaveText(["Katacombs", "The Escape Room"]);
});

test("a folder is opened, given a part, and downloaded as a zip that opens again", async ({ page }) => {
  const studio = studioIn(page);
  await page.goto(onePage());
  writeTower(pathTo("tower"));
  await choose(page, "Open a folder", pathTo("tower"));
  await expectPicture(page, "The town lies far below.");

  await studio.button("Files").click();
  await expectAccessible(page);
  await page.getByLabel("Name of a new part").fill("parts/crypt");
  await page.keyboard.press("Enter");
  await studio.typeAfter("A part holds", "\nrooms:\ncrypt:\ndescription: Cold.");
  await expect(studio.room("crypt")).toBeVisible();
  await studio.button("Files").click();
  const zip = await downloaded(page, studio.button("Download the story"));
  await expect(page.locator(".download-line")).toContainText("No changes to download.");
  const bytes = readFileSync(zip);
  const { stories } = await storiesIn([{ path: "tower.zip", size: bytes.length, read: async () => new Blob([bytes]) }]);
  expect(stories[0].files).toEqual({
    "": TOWER.replace("clew: 1\n", "clew: 1\ninclude: [parts/crypt.yaml]\n"),
    "parts/crypt.yaml": expect.stringMatching(/\nrooms:\n {2}crypt:\n {4}description: Cold\.\n$/),
    "tower.png": TOWER_FILES["tower.png"].toString("base64"),
    "bell.wav": TOWER_FILES["bell.wav"].toString("base64"),
  });

  await page.goBack();
  await choose(page, "Open files", zip);
  await expect(studio.room("crypt")).toBeVisible();
  await expectPicture(page, "The town lies far below.");
});

test("files that a story lacks are added, and wrong ones are refused", async ({ page }) => {
  await page.goto(onePage());
  const main = writeTower(pathTo("tower"));
  await choose(page, "Open files", pathTo("tower/tower.png"));
  await expect(page.getByRole("alert")).toContainText("There is no story here");
  await choose(page, "Open files", main);
  await expect(page.locator(".problem").first()).toContainText("There is no file called tower.png");
  await button(page, "Files").click();
  await choose(page, "Add a picture, sound or file", writeFile("tower.png", "not a picture"));
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("does not hold a picture");
  await choose(page, "Add a picture, sound or file", [pathTo("tower/tower.png"), pathTo("tower/bell.wav")]);
  await expect(page.locator(".file-list small")).toHaveText(["The main file", "A sound", "A picture"]);
  await page.keyboard.press("Escape");
  await expectPicture(page, "The town lies far below.");
});

test("two tabs keep each other's work, even of a story that one deletes", async ({ page, context }) => {
  const one = await openLighthouse(page);
  const second = await context.newPage();
  await second.goto(page.url());
  const other = studioIn(second);
  await Promise.all([one.typeAfter("Nets and rust.", " One."), other.typeAfter("worn hollow.", " Other.")]);
  await expect(one.line("hollow. Other.")).toBeVisible();
  await expect(other.line("rust. One.")).toBeVisible();

  await other.button("All stories").click();
  await other.button("Delete The Lighthouse").click();
  await other.button(/Delete for good/).click();
  await one.button("Write it again").click();
  await expect(one.saving).toHaveText("Saved in this browser");
  await second.reload();
  expect(readFileSync(await downloaded(second, other.button("Download The Lighthouse")), "utf8")).toBe(
    LIGHTHOUSE.replace("rust.", "rust. One.").replace("hollow.", "hollow. Other."),
  );
});

test("what a browser holds in version 1 opens whole, and a later version is left alone", async ({ page }) => {
  const store = (version, items) =>
    page.evaluate(
      ([version, items]) =>
        new Promise((done) => {
          const request = indexedDB.open("clew-studio", version);
          request.onsuccess = ({ target: { result } }) => {
            const change = result.transaction("items", "readwrite");
            for (const [key, value] of Object.entries(items)) change.objectStore("items").put(value, key);
            change.oncomplete = () => done(result.close());
          };
        }),
      [version, items],
    );
  await page.goto(onePage());
  await expect(button(page, "New story")).toBeVisible();
  await store(1, JSON.parse(readFileSync("test/web/fixtures/studio-v1.json", "utf8")));
  await page.reload();
  await page.getByRole("link", { name: "Manor" }).click();
  await expect(studioIn(page).verdict).toHaveText("No dead ends");
  await expect(page.locator(".download-line")).toContainText("not in a file yet");
  await expectPicture(page, "A dot.");
  await button(page, "parts/cellar.yaml").click();
  await expect(studioIn(page).line("Damp.")).toBeVisible();

  await store(2, {});
  await page.reload();
  await expect(page.getByRole("heading")).toHaveText("This studio is out of date");
});

test("where the browser keeps nothing, the studio says so, works, and asks before it closes", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Denied.", "SecurityError");
        },
      });
    }
  });
  const studio = await openLighthouse(page);
  await expect(studio.notice).toContainText("does not let the page keep your work");
  await expect(studio.saving).toHaveText("Not saving");
  await studio.typeAfter("Nets and rust.", " Gulls.");
  await studio.button("All stories").click();
  await expect(page.getByRole("alert").first()).toContainText("does not let the page keep your work");
  expect(readFileSync(await downloaded(page, studio.button("Download The Lighthouse")), "utf8")).toContain("Gulls.");
  await page.getByRole("link").click();
  await studio.typeAfter("Gulls.", " Terns.");
  await studio.button("All stories").click();
  await expect(storiesInNoFile(page)).toHaveCount(1);
  expect(await dialogsOfReload(page)).toEqual(["beforeunload"]);
});

test("a full browser is said to be full, and saving goes on once there is room", async ({ page }) => {
  const studio = await openLighthouse(page);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.isFull = true;
    IDBObjectStore.prototype.put = function (...values) {
      if (window.isFull) throw new DOMException("Full.", "QuotaExceededError");
      return put.apply(this, values);
    };
  });
  await studio.typeAfter("Nets and rust.", " Gulls.");
  await expect(studio.notice).toContainText("no room to keep more");
  await page.evaluate(() => Object.assign(window, { isFull: false }) && undefined);
  await expect(studio.saving).toHaveText("Saved in this browser");
});

bareTest("it works from a host without HTTPS", async ({ page, context }) => {
  mkdirSync(pathTo(""), { recursive: true });
  clew(["export", "studio"]);
  await context.setOffline(true);
  await page.route("http://school.test/**", (route) => route.fulfill({ path: pathTo("studio.html") }));
  await openLighthouse(page, "http://school.test/class/studio.html");
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await exportAndWin(page);
});

arcadeTest("the arcade links to it", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("link", { name: "studio" }).click();
  await button(page, "New story").click();
  await page.keyboard.type("Class Cave\n");
  await expect(studioIn(page).verdict).toHaveText("No way to win yet");
  await expect(studioIn(page).saving).toHaveText("Saved in this browser");
});
