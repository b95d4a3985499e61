import { expect, test, vi } from "vitest";
import { DungeonAdventure } from "../../src/games/dungeon/dungeon-adventure.ts";
import { safestRoute } from "../../src/games/dungeon/route.ts";
import { Session } from "../../src/play/session.ts";
import { listSlots, memorySaves, SAVES_PER_NAME } from "../../src/play/slots.ts";
import { clew, tempFolder } from "../support/clew.ts";
import { Counter } from "./counter.ts";

function visit(options, ...lines) {
  const session = new Session(new Counter(), options);
  session.start();
  for (const line of lines) session.command(line);
  return session;
}

const scoresIn = (saves) => listSlots(saves).slots.map(({ save }) => save.score);

test("visits to one game keep one autosave, and push out no other game", () => {
  const saves = memorySaves();
  visit({ saves }, "add. add. add", "restart", "add", "quit");
  for (let count = 0; count < SAVES_PER_NAME; count++) visit({ saves }, "restore autosave", "roll", "quit");
  expect(scoresIn(saves)).toEqual([1, 3]);
});

test("games left before their first turn push out no other game", () => {
  const saves = memorySaves();
  visit({ saves }, "add", "quit");
  for (let count = 0; count < SAVES_PER_NAME; count++) visit({ saves }, "roll", "quit");
  expect(scoresIn(saves)).toEqual([0, 1]);
});

test("each branch of a run keeps its autosave", () => {
  const saves = memorySaves();
  visit({ saves }, "add", "save fork", "add. add. add", "restore fork", "roll", "add", "quit");
  expect(scoresIn(saves)).toEqual([2, 4, 1]);
});

test.each(["peek", "hint", "add. undo"])("%s unranks a run's saves, and the run in another window", (help) => {
  const onEnd = vi.fn();
  const options = { saves: memorySaves(), unranked: new Set(), aids: { hint: () => "Add." }, onEnd };
  const first = visit(options, "add", "save");
  expect(visit(options, "restore").run.ranked).toBe(true);
  visit(options, "restore", help);
  expect(visit(options, "restore game").run.ranked).toBe(false);
  first.command("add. add. add. add");
  expect(onEnd.mock.calls).toMatchObject([[{ status: "won" }, { ranked: false }]]);
});

test("a dungeon revealed in the terminal stays unranked at the next sitting", () => {
  const home = tempFolder();
  const { sides } = safestRoute(new DungeonAdventure({ seed: 5 }).dungeon);
  clew(["play", "dungeon", "--seed", "5", "--name", "Ada"], { home, input: "save\nreveal\n" });
  clew(["play", "dungeon", "--restore", "game"], { home, input: `${sides.join("\n")}\n` });
  const [{ scores }] = JSON.parse(clew(["scores", "--unranked", "--json"], { home }).stdout);
  expect(scores).toMatchObject([{ won: true, ranked: false }]);
});
