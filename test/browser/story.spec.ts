import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { HEAD, LONG_WAY, SAFE } from "../prover/planner/stories.ts";
import {
  button,
  CHUTE,
  downloaded,
  expect,
  expectAccessible,
  exported,
  inTerminal,
  PHONE,
  reader,
  offlineTest as test,
  writeFile,
} from "./support.ts";

const HOUSE = resolve("test/engine/fixtures/house.yaml");

const asShown = (replies) => replies.map(({ text }) => text.replace(/\n+/g, "\n"));

test("the same seed and commands give the terminal's text", async ({ page }) => {
  const lines = ["roll", "take all", "asdf", "undo", "save one", "roll", "restore one", "roll", "undo", "roll"];
  lines.push("north", "x bench", "oak", "map", "version", "help", "restart", "roll. roll", "save two", "quit", "look");
  await page.goto(`${exported(HOUSE)}?seed=7`);
  await reader(page).typeAll(lines);
  const texts = await reader(page).texts();
  expect(texts).toEqual(asShown(inTerminal(HOUSE, lines, ["--seed", "7"])));
  // Neither RESTORE nor UNDO buys another roll.
  expect([texts[8], texts[10]]).toEqual([texts[6], texts[6]]);
});

test("hints come from a worker, and are the terminal's, also when the game is lost", async ({ page }) => {
  const lines = ["hint", "hint", "hint", "down", "wait. save. wait", "look", "hint"];
  await page.goto(`${exported(CHUTE)}?seed=1`);
  await reader(page).answered(() => button(page, "Hint").click());
  await reader(page).typeAll(lines.slice(1));
  const texts = await reader(page).texts();
  expect(texts).toEqual(asShown(inTerminal(CHUTE, lines, ["--seed", "1"])));
  expect(texts[3]).toContain("go north");
  expect(texts.at(-1)).toMatch(/UNDO.* 3 /);
  expect(page.workers()).toHaveLength(1);
});

test("hints follow a win that the author recorded beside the story", async ({ page }) => {
  const story = writeFile("safe.yaml", HEAD + SAFE.replace("{ digits: 4 }", "{ value: 1234 }"));
  writeFile("safe.regtest", ["* wins", "read memo", "north", ...LONG_WAY, "dial 1234"].join("\n> "));
  await page.goto(exported(story));
  await reader(page).typeAll(["read memo", "north", "hint"]);
  await expect(await reader(page).type("hint")).toContainText("twist");
});

test("hints still come where workers are forbidden", async ({ page }) => {
  await page.addInitScript(() => {
    window.Worker = class {
      constructor() {
        throw new DOMException("Forbidden", "SecurityError");
      }
    };
  });
  await page.goto(exported(CHUTE));
  await expect(await reader(page).type("hint. hint. hint")).toContainText("go north");
});

test("the arrows recall commands, and Tab completes a word or else moves on", async ({ page }) => {
  await page.goto(exported(HOUSE));
  const { field, typeAll } = reader(page);
  await typeAll(["look", "wait"]);
  await field.fill("half");
  for (const [key, line] of [
    ["Up", "wait"],
    ["Up", "look"],
    ["Up", "look"],
    ["Down", "wait"],
    ["Down", "half"],
  ]) {
    await field.press(`Arrow${key}`);
    await expect(field).toHaveValue(line);
  }
  await field.fill("take la");
  await field.press("Tab");
  await expect(field).toHaveValue("take lamp ");
  await field.press("Tab");
  await expect(field).not.toBeFocused();

  await field.fill("examine ch");
  await page.locator(".suggestions").getByText("chest").click();
  await expect(field).toHaveValue("examine chest ");
});

test("the map grows as the player explores, and shrinks with Undo", async ({ page }) => {
  await page.goto(exported(CHUTE));
  const rooms = page.locator(".margin .room .name");
  await expect(rooms).toHaveText(["yard"]);
  await reader(page).tap("go north");
  await expect(rooms).toHaveCount(2);
  await expect(page.locator(".margin .room.current .name")).toHaveText("shed");
  await button(page, "Undo").click();
  await expect(rooms).toHaveText(["yard"]);
});

test("a screen reader hears only the new reply, once, and the focus stays in the input", async ({ page }) => {
  await page.goto(exported(CHUTE));
  const { field, type } = reader(page);
  await type("look");
  const live = page.locator("[aria-live], [role=log], [role=status], [role=alert], output");
  await expect(live).toHaveCount(1);
  await live.evaluate((region) => {
    window.heard = [];
    const note = ({ type, addedNodes, target }) =>
      window.heard.push(...(type === "childList" ? [...addedNodes] : [target]).map((node) => node.textContent));
    new MutationObserver((changes) => changes.forEach(note)).observe(region, {
      childList: true,
      characterData: true,
      subtree: true,
    });
  });
  await type("look");
  expect(await page.evaluate(() => window.heard)).toEqual(["yard\nA chute gapes at the foot of the wall."]);
  await expect(field).toBeFocused();
});

test("markup in a story is shown as text, in the page and the map", async ({ page }) => {
  await page.goto(exported(resolve("test/browser/fixtures/markup.yaml")));
  const title = "</title></script><script>window.pwned=1</script> & <b>Co</b>";
  await reader(page).typeAll(["east", "save <b>x</b>", "west", "<img src=x>"]);
  await expect(page).toHaveTitle(title);
  await expect(page.locator("h1")).toHaveText(title);
  await expect(page.locator(".byline")).toHaveText('by "><img src=x onerror="window.pwned=1">');
  await expect(page.locator("meta[property='ifiction:ifid']")).toHaveAttribute("content", /^[\dA-F-]{36}$/);
  await expect(reader(page).replies.first()).toContainText("<!-- </script><i>Once</i> &amp; $& again");
  await expect(page.locator(".thing")).toHaveText("<em>box</em>");
  await expect(button(page, "<b>Back</b>")).toBeVisible();
  const names = await page
    .locator(".map-pane .room")
    .evaluateAll((rooms) =>
      rooms.map((room) => [...room.querySelectorAll(".name")].map((line) => line.textContent).join("")),
    );
  expect(names).toEqual(["</script><u>Hall</u>", "</text></svg><s>Yard"]);
  await button(page, "Saves").click();
  await expect(page.locator(".slot")).toHaveText("<b>x</b>");
  await expect(page.locator("main :is(b, i, u, s, em, img, script)")).toHaveCount(0);
  expect(await page.evaluate(() => window.pwned)).toBeUndefined();
});

test("a story in another language keeps its tag, and rewords the controls", async ({ page }) => {
  const story = `clew: 1
title: El faro
language: es
rooms: { orilla: { description: Piedras. } }
words: { undo: [deshacer] }
messages:
  page: { undo: Deshacer, prompt: "¿Qué haces?", turn: "Turno {turns}" }
`;
  await page.goto(exported(writeFile("faro.yaml", story)));
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  await expect(page.getByRole("textbox", { name: "¿Qué haces?" })).toBeVisible();
  await expect(page.locator(".running-head")).toContainText("Turno 0");
  await reader(page).answered(() => button(page, "Deshacer").click());
  await expect(page.locator(".command")).toHaveText("deshacer");
});

test("the transcript is kept unasked, through a reload and a new start", async ({ page }) => {
  await page.goto(exported(CHUTE));
  await reader(page).type("north");
  await page.reload();
  await expect(await reader(page).type("transcript")).toContainText("always keeps a transcript");
  await button(page, "Saves").click();
  await button(page, "Start again").click();
  await expect(reader(page).replies).toHaveCount(1);
  await reader(page).type("down");
  await page.reload();
  await button(page, "Saves").click();
  const file = await downloaded(page, button(page, "Download the transcript"));
  const text = readFileSync(file, "utf8");
  expect(text).toMatch(/^yard\n.*\n\n> north\nshed\nCobwebs./);
  expect(text.match(/^> .*|^yard$/gm)).toEqual(["yard", "> north", "> transcript", "yard", "> down"]);
});

test("the end says how the story went, and RESTART works after QUIT", async ({ page }) => {
  await page.goto(exported(writeFile("story.yaml", `${readFileSync(CHUTE, "utf8")}  - { on: jump, lose: Ouch. }\n`)));
  const { type } = reader(page);
  for (const [line, said] of [
    ["jump", "You lost."],
    ["north. take key. south. down. unlock hatch. east", "You won."],
    ["quit", ""],
  ]) {
    await type(line);
    await expect(page.locator(".ending")).toHaveText(`The End${said}Start again`);
    for (const place of ["[aria-live]", ".running-head"]) await expect(page.locator(place)).toContainText(said);
    await expect(await type("restart")).toContainText("A chute gapes");
    await expect(page.locator(".ending")).toHaveCount(0);
  }
});

test("the Enter that confirms an input method's word sends nothing", async ({ page }) => {
  await page.goto(exported(CHUTE));
  const { field, type } = reader(page);
  await field.fill("きた");
  await field.dispatchEvent("keydown", { key: "Enter", keyCode: 229, isComposing: false });
  await type("look");
  await expect(page.locator(".command")).toHaveText(["look"]);
});

test("axe finds nothing in the page, its dialogs or its ending", async ({ page }) => {
  await page.goto(exported(CHUTE));
  await reader(page).typeAll(["north", "take key", "save", "map"]);
  await button(page, "key").click();
  await reader(page).field.fill("d");
  await expectAccessible(page);
  for (const dialog of ["Map", "Saves"]) {
    await button(page, dialog).click();
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await expect(reader(page).field).toBeFocused();
  }
  await reader(page).type("south. down. unlock hatch. east");
  await expect(page.getByRole("heading", { name: "The End" })).toBeVisible();
  await expectAccessible(page);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("tapping brings up no keyboard, and a visible input brings it back", async ({ page }) => {
    await page.goto(exported(HOUSE));
    const { field, tap, type } = reader(page);
    await type("look");
    await field.blur();
    await expect(await tap("take lamp")).toHaveText("Taken.");
    await expect(field).not.toBeFocused();
    await expect(field).toBeInViewport({ ratio: 1 });
    await field.tap();
    await expect(field).toBeFocused();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    await expectAccessible(page);
  });
});
