import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadStory, prove } from "../../src/index.ts";
import { everyday } from "../support/everyday.ts";
import { FAULTS } from "./games/faults.ts";

const textOf = (game) => readFileSync(new URL(`games/${game}.yaml`, import.meta.url), "utf8");
const CLEAN = { winnable: true, complete: true, deadEnds: [] };

const FAIR = [
  "airship",
  "canal",
  "coldstart",
  "derelict",
  "embassy",
  "fairy",
  "fete",
  "goose-fair",
  "gull-island",
  "last-tram",
  "lighthouse",
  "perihelion",
  "saltmarsh",
  "thursday",
  "timeslip",
  "tundra",
  "wreckers",
];

test.each(FAIR)("%s, a fair game, is proved so", { timeout: 120_000 }, (game) => {
  expect(prove(loadStory(textOf(game)), { timeLimit: 100 })).toMatchObject(CLEAN);
});

test("sand-king strands only a player who lets the oil run out", { timeout: 120_000 }, () => {
  expect(prove(loadStory(textOf("sand-king")))).toMatchObject({ ...CLEAN, deadEnds: [{ clock: "oil" }] });
});

test("the sea base has an ending that no play reaches, and one that only waiting does", { timeout: 120_000 }, () => {
  const text = textOf("seabase");
  const { complete, unreached } = prove(loadStory(text));
  expect(complete).toBe(true);
  expect(unreached.map(({ line, proved }) => [text.split("\n")[line - 1], proved])).toEqual([
    [expect.stringContaining("The sea is very quick."), true],
  ]);
});

test("the manor, with two bags, is settled", { timeout: 180_000 }, () => {
  const { complete, deadEnds } = prove(loadStory(textOf("manor")), { timeLimit: 150 });
  expect(complete).toBe(true);
  expect(deadEnds.map(({ commands }) => commands.at(-1))).toEqual(["strike gong"]);
});

test("the museum, with disguises, a bag and two limits, is proved", { timeout: 240_000 }, () => {
  expect(prove(loadStory(textOf("museum")), { timeLimit: 200 })).toMatchObject(CLEAN);
});

test("the western strands a player who drops things in the mine, far from any win", { timeout: 240_000 }, () => {
  const { complete, deadEnds } = prove(loadStory(textOf("western")), { timeLimit: 200 });
  expect(complete).toBe(true);
  expect(deadEnds.map(({ message }) => message)).toContainEqual(expect.stringContaining("in the dark"));
});

test("in the office, with too many locks for the sets, a lift strands its own pass", { timeout: 240_000 }, () => {
  const { complete, deadEnds } = prove(loadStory(textOf("office")), { timeLimit: 200 });
  expect(complete).toBe(true);
  // A player who has stranded the pass, and got away with it, has no coin to spare.
  // Whether that is listed too depends on which search comes first.
  const buttons = deadEnds.map(({ commands }) => commands.at(-1)).filter((line) => line !== "buy crisps");
  expect(buttons.sort()).toEqual(["push basement", "push ground", "push one", "push two"]);
});

test("the hospital, where a long timer sets the story back, is settled", { timeout: 180_000 }, () => {
  const { complete, deadEnds } = prove(loadStory(textOf("hospital")), { timeLimit: 150 });
  expect(complete).toBe(true);
  expect(deadEnds.map(({ clock, commands }) => clock ?? commands.at(-1))).toEqual(["lockdown", "close control box"]);
});

test("the noir, of fifty rooms, is settled", { timeout: 240_000 }, () => {
  const { complete, deadEnds } = prove(loadStory(textOf("noir")), { timeLimit: 200 });
  expect(complete).toBe(true);
  expect(deadEnds.map(({ message }) => message).sort()).toEqual([
    expect.stringContaining("in the dark"),
    expect.stringContaining("the tuxedo is left behind"),
  ]);
});

test("in the store, a dead end is shown that takes more fetching than three hands can do", { timeout: 120_000 }, () => {
  const { complete, deadEnds } = prove(loadStory(textOf("store")), { timeLimit: 100 });
  expect(complete).toBe(true);
  expect(deadEnds.map(({ commands }) => commands.at(-1)).sort()).toEqual(["go south", "pull rope"]);
});

test("a dead end is shown while a long deadline that rules also cut stands still", { timeout: 120_000 }, () => {
  const { complete, deadEnds } = prove(loadStory(textOf("cockcrow")));
  expect(complete).toBe(true);
  expect(deadEnds.map(({ clock, commands }) => clock ?? commands.at(-1))).toEqual(["dawn", "go west"]);
});

test("no step is blamed for a lantern that burns out, far from any win", { timeout: 180_000 }, () => {
  const careless = textOf("lighthouse").replace(/ +rules:\n +- \{ on: drop \$x, .*\n/, "");
  const { complete, deadEnds } = prove(loadStory(careless), { timeLimit: 150 });
  expect(complete).toBe(true);
  const causes = deadEnds.map(({ clock, commands }) => clock ?? commands.at(-1).split(" ")[0]);
  expect(causes.sort()).toEqual(["drop", "lantern.fuel", "switch"]);
});

test("no step is blamed for a stove that dies down once its wood is out of reach", { timeout: 120_000 }, () => {
  const careless = textOf("tundra").replace("on: remove skis", "on: smell skis");
  const { complete, deadEnds } = prove(loadStory(careless), { timeLimit: 100 });
  expect(complete).toBe(true);
  expect(deadEnds.map(({ clock, commands }) => clock ?? commands.at(-1))).toEqual(["go east", "blaze"]);
});

test("the bell, in several files, is settled", { timeout: 180_000 }, () => {
  const read = (file) => readFileSync(new URL(`games/bell/${file}`, import.meta.url), "utf8");
  const { complete, deadEnds } = prove(loadStory(read("bell.yaml"), "bell.yaml", read), { timeLimit: 150 });
  expect(complete).toBe(true);
  expect(deadEnds).toContainEqual(expect.objectContaining({ clock: "torch.fuel" }));
  expect(deadEnds.map(({ commands }) => commands.at(-1))).toContainEqual(expect.stringMatching(/^tie /));
});

test("a game with lamps, bags, people on the move and a chute is proved", { timeout: 120_000 }, () => {
  expect(prove(loadStory(everyday(24, 1)))).toMatchObject(CLEAN);
});

test.each(FAULTS)("in $game, it is found that $name", { timeout: 120_000 }, ({ game, replace, cause }) => {
  const { deadEnds, complete } = prove(loadStory(textOf(game).replace(...replace)), { timeLimit: 100 });
  expect(deadEnds.map(({ commands }) => commands.at(-1))).toContainEqual(expect.stringMatching(cause));
  expect(complete).toBe(true);
});
