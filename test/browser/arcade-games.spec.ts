import { readdirSync } from "node:fs";
import { DungeonAdventure } from "../../src/games/dungeon/dungeon-adventure.ts";
import { safestRoute } from "../../src/games/dungeon/route.ts";
import { MazeGame } from "../../src/games/maze/maze-game.ts";
import { solutionOf } from "../games/maze/support.ts";
import {
  button,
  downloaded,
  expect,
  expectAccessible,
  exported,
  inTerminal,
  PHONE,
  pathTo,
  offlineTest as test,
} from "./support.ts";

const SEED = 5;
const KEYS = { north: "ArrowUp", east: "ArrowRight", south: "ArrowDown", west: "ArrowLeft" };
const PAD = { north: "North", east: "East", south: "South", west: "West" };

const gauge = (page, label) => page.locator(".gauge", { hasText: label }).locator(".reading");
const ownScore = (page) => page.locator("tr[aria-current=true] td").last();

async function begin(page, level) {
  await page.getByRole("button", { name: level }).click();
  await expect(page.locator(".board")).toBeFocused();
}

async function steer(page, sides) {
  for (const side of sides) await page.keyboard.press(KEYS[side]);
}

test.describe("the dungeon", () => {
  const { sides } = safestRoute(new DungeonAdventure({ difficulty: "medium", seed: SEED }).dungeon);
  const options = ["--seed", `${SEED}`, "--difficulty", "medium"];
  test.beforeEach(({ page }) => page.goto(`${exported("dungeon")}?seed=${SEED}`));

  test("is won by keyboard with the terminal's result, which stays on the high scores", async ({ page }) => {
    await page.getByLabel("Your name").fill("<b>Wanda</b>");
    await expectAccessible(page);
    await begin(page, "Medium");
    await expect(page.locator(".chamber")).toHaveCount(1);
    await expect(page.locator(".fog")).toHaveCount(47);
    await steer(page, sides);

    const end = inTerminal("dungeon", ["name <b>Wanda</b>", ...sides], options).at(-1);
    expect(end.status).toBe("won");
    await expect(page.locator(".tale")).toHaveText(end.text.split("\n\n").at(-1));
    await expect(page.locator(".chamber")).toHaveCount(48);
    await expect(ownScore(page)).toHaveText(`${end.score}`);
    await expectAccessible(page);

    await page.reload();
    await button(page, "High scores").click();
    await expect(page.getByRole("table", { name: "Medium" })).toContainText(`${end.score}`);
  });

  test("draws health, potions, pillars and vision as the game has them", async ({ page }) => {
    const twin = new DungeonAdventure({ difficulty: "medium", seed: SEED });
    await begin(page, "Medium");
    for (const side of sides.slice(0, 25)) twin.command(side);
    await steer(page, sides.slice(0, 25));
    await page.keyboard.press("v");
    await page.locator(".in-vision").first().waitFor();
    twin.command("vision");
    const { rooms, adventurer } = twin.view();
    await expect(page.locator(".in-vision")).toHaveCount(rooms.filter((room) => room.inVision).length);
    await expect(page.locator(".board .pit")).toHaveCount(rooms.filter((room) => room.pit).length);
    await expect(page.getByRole("img", { name: /: found/ })).toHaveCount(adventurer.pillars.length);
    await expect(gauge(page, "Health")).toHaveText(`${adventurer.hitPoints}`);
    await expectAccessible(page);

    await button(page, `Heal × ${adventurer.healingPotions}`).click();
    twin.command("heal");
    expect(twin.adventurer.hitPoints).toBeGreaterThan(adventurer.hitPoints);
    await expect(gauge(page, "Health")).toHaveText(`${twin.adventurer.hitPoints}`);
  });

  test("goes on after a reload, and in the terminal", async ({ page }) => {
    await begin(page, "Medium");
    await steer(page, sides.slice(0, 6));
    await page.reload();
    await button(page, "Continue your game, 6 moves in").click();
    await button(page, "Saves").click();
    const file = await downloaded(page, button(page, "Download a save file"));
    expect(inTerminal("dungeon", sides.slice(6), ["--restore", file]).at(-1).status).toBe("won");
  });

  test("keeps a run that saw the hidden map off the high scores", async ({ page }) => {
    await begin(page, "Medium");
    await page.keyboard.press("!");
    await expect(page.locator(".fog")).toHaveCount(0);
    await steer(page, sides);
    await expect(page.getByText("This run is unranked")).toBeVisible();
    await expect(page.getByText("No scores yet.")).toBeVisible();
  });

  test("stays unranked when a save from before the hidden map is restored after a reload", async ({ page }) => {
    await begin(page, "Medium");
    await button(page, "Saves").click();
    await button(page, "Save").click();
    await button(page, "Close").click();
    await page.keyboard.press("!");
    await expect(page.locator(".fog")).toHaveCount(0);
    await page.reload();
    await button(page, "Saves").click();
    await button(page, "Restore game").click();
    await expect(page.locator(".fog")).toHaveCount(47);
    await steer(page, sides);
    await expect(page.getByText("This run is unranked")).toBeVisible();
  });

  test.describe("on a phone", () => {
    test.use(PHONE);

    test("is won by the pad", async ({ page }) => {
      await begin(page, "Medium");
      for (const side of sides) await button(page, PAD[side]).tap();
      await expect(page.getByRole("heading", { name: "Daylight!" })).toBeInViewport();
    });
  });
});

test.describe("the maze", () => {
  const way = solutionOf({ seed: SEED });
  const open = (page) => page.goto(`${exported("maze")}?seed=${SEED}`);

  async function beginWithClockHeld(page) {
    await page.clock.install({ time: 0 });
    await open(page);
    await page.getByRole("button", { name: "Easy" }).waitFor();
    await page.clock.pauseAt(3_600_000);
    await begin(page, "Easy");
  }

  test("counts down, and scores the time left at the goal", async ({ page }) => {
    await beginWithClockHeld(page);
    await expect(page.getByRole("timer")).toHaveText("20.0 s");
    await page.clock.runFor(7500);
    await expect(page.getByRole("timer")).toHaveText(/^12.[56] s$/);
    await steer(page, way);
    await expect(page.locator(".news p")).toHaveText(
      `You reached the goal in 7.50 seconds and ${way.length} moves. The shortest way takes ${way.length}. Score: 1250.`,
    );
    await expect(ownScore(page)).toHaveText("1250");
    await page.clock.runFor(5000);
    await expect(page.getByRole("timer")).toHaveText("12.5 s");

    await page.keyboard.press("Enter");
    await expect(page.getByRole("timer")).toHaveText("20.0 s");
  });

  test("may be finished after the time is up, for nothing", async ({ page }) => {
    await beginWithClockHeld(page);
    await page.clock.runFor(21_000);
    await expect(page.getByText("Time is up, but you may finish", { exact: true })).toBeVisible();
    await steer(page, way);
    await expect(gauge(page, "Score")).toHaveText("0");
    await expect(page.getByText("No scores yet.")).toBeVisible();
  });

  test("goes on after a reload with the time that was left, however long ago the last move was", async ({ page }) => {
    await beginWithClockHeld(page);
    await steer(page, way.slice(0, 1));
    for (const left of ["8.0 s", "0.0 s"]) {
      await expect(gauge(page, "Moves")).toHaveText("1");
      await page.clock.runFor(12_000);
      await page.reload();
      await button(page, "Continue your game, 1 move in").click();
      await expect(page.getByRole("timer")).toHaveText(left);
    }
    await steer(page, way.slice(1));
    await expect(gauge(page, "Score")).toHaveText("0");
  });

  test("deals the daily maze of the moment, from an old menu and from an old result", async ({ page }) => {
    await page.clock.setFixedTime("2030-01-31T23:59:00Z");
    await open(page);
    await page.getByRole("button", { name: "Daily" }).waitFor();
    await page.clock.setFixedTime("2030-02-01T00:01:00Z");
    await begin(page, "Daily");
    await expect(page.locator(".running-head p")).toHaveText("Daily, 2030-02-01");
    await button(page, "Give up").click();
    await page.clock.setFixedTime("2030-02-02T00:01:00Z");
    await button(page, "Play again").click();
    await expect(page.locator(".running-head p")).toHaveText("Daily, 2030-02-02");
  });

  test("keeps the choice of clock through a reload, and shows the scores of every clock", async ({ page }) => {
    await open(page);
    await page.getByLabel("Clock").selectOption("off");
    await begin(page, "Easy");
    await steer(page, way);
    await expect(ownScore(page)).toHaveText("1000");
    await page.reload();
    await expect(page.getByLabel("Clock")).toHaveValue("off");
    await page.getByLabel("Clock").selectOption("standard");
    await button(page, "High scores").click();
    await expect(page.getByRole("table", { name: "Easy, untimed" })).toContainText("1000");
  });

  test("draws the solution when asked, and axe finds nothing", async ({ page }) => {
    await open(page);
    await expectAccessible(page);
    await page.getByLabel("Clock").selectOption("relaxed");
    await begin(page, "Easy");
    await expect(page.locator(".solution")).toHaveCount(0);
    await page.keyboard.press("h");
    expect((await page.locator(".solution").getAttribute("d")).match(/M/g)).toHaveLength(way.length);
    await expectAccessible(page);
    await steer(page, way);
    await expect(page.locator(".news")).toContainText("Score: 0, as you saw the solution.");
    await expectAccessible(page);
  });

  test("opens a terminal's save of a huge maze, and draws the part around the player", async ({ page }) => {
    inTerminal("maze", ["save"], ["--size", "300x300"]);
    const file = readdirSync(pathTo("home"), { recursive: true }).find((name) => /saves.*\.json$/.test(name));
    await open(page);
    await button(page, "Saves").click();
    await page.locator("input[type=file]").setInputFiles(pathTo(`home/${file}`));
    await expect(page.locator(".board svg")).toHaveAccessibleName(/goal is at row 300, column 300/);
    expect((await page.locator(".hero").boundingBox()).width).toBeGreaterThan(15);
  });

  test.describe("on a phone", () => {
    test.use(PHONE);

    test("is won by swipes, taps and the pad", async ({ page }) => {
      await open(page);
      await page.getByLabel("Clock").selectOption("off");
      await begin(page, "Easy");
      const touch = await page.context().newCDPSession(page);
      const towards = ({ x, y }, side, length) => ({
        x: x + ({ east: length, west: -length }[side] ?? 0),
        y: y + ({ south: length, north: -length }[side] ?? 0),
      });
      const centreOf = async (selector) => {
        const { x, y, width, height } = await page.locator(selector).boundingBox();
        return { x: x + width / 2, y: y + height / 2 };
      };
      const ways = [
        async (side) => {
          const from = await centreOf(".board");
          await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
          await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [towards(from, side, 60)] });
          await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
        },
        async (side) => {
          const { x, y } = towards(await centreOf(".hero"), side, 35);
          await page.touchscreen.tap(x, y);
        },
        (side) => button(page, PAD[side]).tap(),
      ];

      const twin = new MazeGame({ seed: SEED });
      let runs = 0;
      for (let moves = 0; moves < way.length; moves = twin.view().moves) {
        await ways[runs++ % ways.length](way[moves]);
        twin.command(`run ${way[moves]}`);
        await expect(gauge(page, "Moves")).toHaveText(`${twin.view().moves}`);
      }
      expect(runs).toBeGreaterThanOrEqual(ways.length);
      await expect(ownScore(page)).toHaveText("1000");
    });
  });
});
