import {
  button,
  CHUTE,
  expect,
  expectAccessible,
  exported,
  PHONE,
  reader,
  offlineTest as test,
  writeFile,
} from "./support.ts";

test.use(PHONE);

const storyWith = (rest) => exported(writeFile("story.yaml", `clew: 1\ntitle: Test\n${rest}`));

/** Touches the middle of a button at these moments, in seconds, however long the page takes over each. */
async function tapAt(page, target, moments) {
  const { x, y, width, height } = await target.boundingBox();
  const touch = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const moment of moments) {
    const timestamp = start + moment;
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.03 });
  }
}

async function expectRoomForFingers(page) {
  const small = await page
    .locator("button:visible, input:visible, select:visible")
    .evaluateAll((all) =>
      all
        .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44)
        .map(({ outerHTML }) => outerHTML),
    );
  expect(small).toEqual([]);
}

test("a double tap sends one command, and a later tap sends another", async ({ page }) => {
  await page.goto(storyWith("rooms: { a: { exits: { north: b } }, b: {} }"));
  await tapAt(page, button(page, "north"), [0, 0.2, 1]);
  await reader(page).field.fill("wait");
  await reader(page).field.press("Enter");
  await expect(page.locator(".command")).toHaveText(["go north", "go south", "wait"]);
});

test("tapping a thing leaves a long reply where it was read to", async ({ page }) => {
  const description = "The hall goes on and on. ".repeat(150);
  await page.goto(storyWith(`rooms: { hall: { description: ${description} } }\nthings: { cup: { in: hall } }`));
  await reader(page).type("look");
  const pane = page.locator(".transcript");
  const measure = () => pane.evaluate(({ scrollTop, clientHeight }) => ({ scrollTop, clientHeight }));
  await pane.evaluate((element) => element.scrollBy(0, 300));
  const before = await measure();
  await button(page, "cup").tap();
  await expect(button(page, "take cup")).toBeVisible();
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  const after = await measure();
  expect(after.clientHeight).toBeLessThan(before.clientHeight);
  expect(after.scrollTop).toBe(before.scrollTop);
});

test("a hint's command can be tapped, though nothing else offers it", async ({ page }) => {
  await page.goto(storyWith("rooms: { hall: {} }\nrules: [{ on: xyzzy, win: Away. }]"));
  const hint = await reader(page).type("hint. hint. hint");
  await expectAccessible(page);
  await button(hint, "xyzzy").tap();
  await expect(page.locator(".ending")).toContainText("You won.");
});

test("every control is 44 pixels each way", async ({ page }) => {
  await page.goto(exported(CHUTE));
  await reader(page).typeAll(["north", "save", "hint. hint. hint"]);
  await button(page, "key").tap();
  await reader(page).field.fill("t");
  await expectRoomForFingers(page);
  await button(page, "Saves").tap();
  await expectRoomForFingers(page);
  for (const game of ["maze", "dungeon"]) {
    await page.goto(exported(game));
    await page.getByRole("button", { name: "Easy" }).waitFor();
    await expectRoomForFingers(page);
    await page.getByRole("button", { name: "Easy" }).tap();
    await page.locator(".pad").waitFor();
    await expectRoomForFingers(page);
  }
});

test("after Saves the focus is in the input only for a player who was typing", async ({ page }) => {
  await page.goto(exported(CHUTE));
  const { field, type } = reader(page);
  await button(page, "Saves").tap();
  await page.keyboard.press("Escape");
  await expect(field).not.toBeFocused();
  await type("north");
  await button(page, "Saves").click();
  await button(page, "Close").click();
  await expect(field).toBeFocused();
});

test("a right-to-left story is laid out from the right, and its map is not", async ({ page }) => {
  await page.goto(storyWith("language: he\nrooms: { a: { name: חצר, exits: { east: b } }, b: { name: מחסן } }"));
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  await expect(page.locator(".player")).toHaveAttribute("dir", "rtl");
  const map = (await reader(page).type("east. map")).locator("pre");
  const [west, east] = await Promise.all(["חצר", "מחסן"].map((name) => map.getByText(name).boundingBox()));
  expect(west.x).toBeLessThan(east.x);
  await button(page, "Map").tap();
  await expect(page.locator("dialog .map-pane")).toHaveCSS("direction", "ltr");
});
