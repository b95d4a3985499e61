import { existsSync, readFileSync } from "node:fs";
import { LIGHTHOUSE, onDisk, openStudio, studioIn, test } from "./studio-support.ts";
import { expect, expectAccessible, PHONE, pathTo, reader, writeFile } from "./support.ts";

const ONE_WAY = "One way only: there is no way back";
const WITH_DEAD_END = LIGHTHOUSE.replace("south: cove", "south: { to: cove, one_way: true }");

test.use({ viewport: { width: 1400, height: 1100 } });

test("a dead end is made, seen and mended", async ({ page, serve }) => {
  const studio = await openStudio(page, (await serve(LIGHTHOUSE)).link);
  await expect(studio.verdict).toHaveText("No dead ends");

  await studio.room("cliff").click();
  await studio.form("south Smugglers' Cove", { [ONE_WAY]: true });
  await expect(studio.verdict).toHaveText("1 dead end");
  await expect.poll(onDisk).toBe(WITH_DEAD_END);

  await studio.button(/can no longer be won/).click();
  await expect(page.locator(".map-view .room.path .name")).toHaveText(["Shore", "Cliff Path", "Smugglers' Cove"]);
  await expect(page.locator(".marked-line")).toHaveText("south: { to: cove, one_way: true }");
  await expect(page.locator(".command")).toHaveText(["go west", "go south"]);
  await expect(await reader(page).type("north")).toContainText("can't go");
  await expectAccessible(page);

  await studio.typeAfter("one_way: true", "");
  for (const _ of "true }") await page.keyboard.press("Backspace");
  await page.keyboard.type("false }");
  await expect(studio.verdict).toHaveText("No dead ends");
  await expect(page.locator(".map-view .room.path, .marked-line")).toHaveCount(0);
  await expect(reader(page).replies.last()).toContainText("The path crumbles");
  await expect(studio.room("cliff")).toHaveClass(/current/);
  await expect.poll(onDisk).toContain("one_way: false");
});

test("a proof is withdrawn, and its worker ended, as soon as the text changes", async ({ page, serve }) => {
  await page.addInitScript(() => {
    window.workers = [];
    window.Worker = class extends Worker {
      postMessage(message) {
        window.workers.push(this);
        if (!window.stalled) super.postMessage(message);
      }
      terminate() {
        this.ended = true;
        super.terminate();
      }
    };
  });
  const ended = () => page.evaluate(() => window.workers.map((worker) => worker.ended === true));
  const studio = await openStudio(page, (await serve(WITH_DEAD_END)).link);
  await expect(studio.verdict).toHaveText("1 dead end");

  await page.evaluate(() => Object.assign(window, { stalled: true }) && undefined);
  await studio.typeAfter("Nets and rust.", "!");
  expect(await studio.verdict.textContent()).toBe("Checking…");
  await expect(page.locator(".dead-end")).toHaveCount(0);
  await expect.poll(ended).toEqual([true, false]);
  await page.keyboard.type("!");
  await expect.poll(ended).toEqual([true, true, false]);
});

test("a search that is cut short says so, and can be given longer", async ({ page, serve }) => {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      postMessage(request) {
        super.postMessage(request.timeLimit > 60 ? request : { ...request, timeLimit: -1 });
      }
    };
  });
  const studio = await openStudio(page, (await serve(WITH_DEAD_END)).link);
  await expect(studio.verdict).toHaveText(/undecided/i);
  await studio.button("Search for longer").click();
  await expect(studio.verdict).toHaveText("1 dead end");
});

test("a story that opens with errors can be mended", async ({ page, serve }) => {
  const studio = await openStudio(page, (await serve(LIGHTHOUSE.replace("east: shed", "east: she"))).link);
  await expect(page.locator(".pane-map")).toContainText("once the errors in the source are mended");
  await studio.button(/Line 11/).click();
  await page.keyboard.press("End");
  await page.keyboard.type("d");
  await expect(studio.room("shed")).toBeVisible();
  await expect(studio.verdict).toHaveText("No dead ends");
});

test("errors show as they are typed, and keys and ids are completed", async ({ page, serve }) => {
  const studio = await openStudio(page, (await serve(LIGHTHOUSE)).link);
  const options = page.locator(".cm-tooltip-autocomplete .cm-completionLabel");
  await studio.typeAfter("Nets and rust.", "\nexi");
  await expect(options).toHaveText(["exits"]);
  await options.click();
  await page.keyboard.type("{ up: lamp_r");
  await expect(options).toHaveText(["lamp_room"]);
  await expect(page.locator(".problem.error")).toContainText(/Line 16.*"lamp_r"/);
  await expect(page.locator(".cm-lintRange-error")).toContainText("lamp_r");
  await expect(studio.verdict).toHaveText("1 error to mend");
  for (const name of ["Export", "Add a room"]) await expect(studio.button(name)).toBeDisabled();
  await expect(studio.room("shed")).toBeVisible();
  await expectAccessible(page);

  await options.click();
  await expect(studio.verdict).toHaveText("No dead ends");
  await expect.poll(onDisk).toContain("    exits: { up: lamp_room}\n");
});

test("the play pane replays moves, but not what was undone, HINT or QUIT", async ({ page, serve }) => {
  const studio = await openStudio(page, (await serve(LIGHTHOUSE)).link);
  const game = reader(page);
  await game.typeAll(["west", "undo", "east"]);
  await expect(await game.type("hint")).toContainText("HINT again");
  await game.typeAll(["save mine", "quit"]);
  await studio.typeAfter("Nets and rust.", " Gulls.");
  await expect(game.replies.last()).toContainText("Nets and rust. Gulls.");
  await expect(page.locator(".command")).toHaveText(["east"]);
  await studio.button("Play from the start").click();
  await expect(page.locator(".command")).toHaveCount(0);
  await expect(await game.type("restore mine")).toContainText("Gulls.");
});

for (const [when, source] of [
  ["as it starts", `${LIGHTHOUSE}  - { on: spin, run: spin }\n`.replace(/^intro:.*/m, "intro: { run: spin }")],
  ["in play", `${LIGHTHOUSE}  - { on: spin, run: spin }\n`],
]) {
  test(`a story that breaks ${when} leaves the studio working`, async ({ page, serve }) => {
    const studio = await openStudio(page, (await serve(source)).link);
    await expect(studio.verdict).toHaveText("It breaks in play");
    if (when === "in play") await reader(page).type("spin");
    await studio.typeAfter("Nets and rust.", "!");
    await expect.poll(onDisk).toContain("rust.!");
    await expect(studio.verdict).toHaveText("It breaks in play");
    await expect(page.locator(".pane-play")).toContainText("without end");
    await expect(studio.saving).toHaveText("Saved");
    writeFile("story.yaml", LIGHTHOUSE);
    await expect(reader(page).replies.first()).toContainText("Shingle");
  });
}

test("markup in a story is shown as text", async ({ page, serve }) => {
  const markup = readFileSync("test/browser/fixtures/markup.yaml", "utf8");
  const trap = markup.replace("{ east: second }", "{ east: { to: second, one_way: true } }");
  const studio = await openStudio(
    page,
    (await serve(`${trap}rules: { after: take box, win: Won. }\n`, "&lt;b.yaml")).link,
  );
  const title = "</title></script><script>window.pwned=1</script> & <b>Co</b>";
  await expect(page).toHaveTitle(`${title} · Clew studio`);
  await expect(page.locator(".masthead h1")).toHaveText(title);
  await expect(page.locator(".masthead p")).toContainText("&lt;b.yaml");
  await expect(studio.room("first").locator("title")).toHaveText("</script><u>Hall</u>: <em>box</em>");
  await expect(studio.room("second").locator("text")).toHaveText([/^<\/text>/, /Yard$/]);
  await studio.button(/<u>Hall<\/u>.*can no longer be won/).click();
  await expect(page.locator(".transcript")).toContainText("<img src=x onerror=window.pwned=1> hangs here.");
  await studio.form("Add a thing", { Name: "<img src=x onerror=pwned=1>" });
  await expect(page.locator(".map-report")).toHaveText("Added “<img src=x onerror=pwned=1>”.");
  await studio.button("Remove").click();
  await expect(page.getByRole("dialog").getByRole("heading")).toHaveText("Remove “</text></svg><s>Yard”?");
  await expect(page.locator("body :is(script, img, u, s, em, i)")).toHaveCount(0);
  expect(await page.evaluate(() => window.pwned)).toBeUndefined();
});

test("a bundled story is offered as a copy", async ({ page, serve }) => {
  await page.goto((await serve(undefined, "campus")).link);
  await expect(page.getByRole("main")).toContainText("my-campus.yaml");
  expect(existsSync(pathTo("my-campus.yaml"))).toBe(false);
  await studioIn(page).button("Make my copy").click();
  await expect(studioIn(page).saving).toHaveText("Saved");
  const [copy, original] = [onDisk("my-campus.yaml"), readFileSync("stories/campus.yaml", "utf8")];
  expect(copy).not.toBe(original);
  expect(copy.replace(/^ifid:.*/m, "")).toBe(original.replace(/^ifid:.*/m, ""));
  await studioIn(page).button("How to write a story").click();
  await expectAccessible(page);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a dead end is followed from pane to pane", async ({ page, serve }) => {
    const studio = await openStudio(page, (await serve(WITH_DEAD_END)).link);
    await studio.button("Proof").tap();
    await studio.button(/can no longer be won/).tap();
    for (const [link, sign] of [
      ["See the line", ".marked-line"],
      ["See the path", ".map-view .room.current.path"],
      ["See it played", ".command >> nth=-1"],
    ]) {
      await studio.button(link).tap();
      await expect(page.locator(sign)).toBeInViewport();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
      await expectAccessible(page);
      await studio.button("Proof").tap();
    }
    await expectAccessible(page);
  });
});
