import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Chance } from "../../../src/core/chance.ts";
import { DungeonAdventure } from "../../../src/games/dungeon/dungeon-adventure.ts";
import { fuzzRestore, seeds } from "../support.ts";
import { adventureIn } from "./support.ts";

const SAMPLE = JSON.parse(readFileSync(new URL("fixtures/snapshot-v1.json", import.meta.url), "utf8"));

const HALLS = `
  *********
  *i||M||H*
  *-*******
  *-*******
  *O||A||E*
  *******-*
  *******-*
  *V||P||I*
  *********`;
const TO_WIN = "s e e s w e n w w";

describe("the opening", () => {
  test("explains the game and asks for a name", () => {
    const game = new DungeonAdventure();
    expect(game.start(1)).toMatch(/four Pillars of OO.*exit.*N, E, S or W.*What is your name/s);
    expect(game.command("Ada").text).toMatch(/Good luck, Ada!.*Options: /s);
    expect(game.view()).toMatchObject({ askingName: false, turns: 0 });
  });

  test.each([
    ["N. Drake, Jr.", "N. Drake, Jr."],
    ["Map Maker", "Map Maker"],
    ["name North", "North"],
    ["  Zoe\u0308  勇者 ", "Zoë 勇者"],
    ["<b>$&</b>", "<b>$&</b>"],
    ["a\x1b[2Jb\u202e\nc", "a [2Jb c"],
    ["", "Adventurer"],
    ["look", "Adventurer"],
  ])("the answer %j gives the name %j", (typed, name) => {
    const game = new DungeonAdventure();
    game.command(typed);
    expect(game.view()).toMatchObject({ askingName: false, adventurer: { name } });
  });

  test("a name too long, or a meta command, leaves the question open", () => {
    const game = new DungeonAdventure();
    expect(game.command("x".repeat(41)).text).toContain("at most 40");
    expect(game.command("restore castle").meta).toMatchObject({ name: "restore", argument: "castle" });
    expect(game.view().askingName).toBe(true);
  });
});

describe("playing", () => {
  test("a wall refuses, and costs no turn", () => {
    const game = adventureIn(HALLS);
    expect(game.command("north").text).toBe("There is no door to the north. You can go east or south.");
    expect(game.reply("")).toMatchObject({ turns: 0, room: "0,0" });
  });

  test("potions are picked up once, and a pit hurts on every entry but not while standing", () => {
    const game = adventureIn(HALLS);
    expect(game.command("e").text).toMatch(/lose 20 hit points.*a healing potion and a vision potion.*\|X\|/s);
    game.command("look, map, vision");
    expect(game.adventurer.hitPoints).toBe(60);
    game.command("e, w");
    expect(game.view().adventurer).toMatchObject({ hitPoints: 40, healingPotions: 2, visionPotions: 0 });
  });

  test("a draught warns of a pit only until it is seen", () => {
    const game = adventureIn(HALLS);
    expect(game.describe()).toContain("A cold draught");
    expect(game.command("s").text).not.toContain("draught");
    game.command("n e w");
    expect(game.describe()).toMatch(/pillars _ _ _ _\nOptions: east \(pit\), south \(exit\)/);
  });

  test("healing uses a potion and stops at 100", () => {
    const game = adventureIn(HALLS, 100);
    game.command("e e");
    game.adventurer.hitPoints = 85;
    expect(game.command("heal").text).toContain("gain 10 hit points");
    expect(game.command("drink healing potion").text).toContain("gain 5 hit points");
    expect(game.view().adventurer).toMatchObject({ hitPoints: 100, healingPotions: 0 });
  });

  test.each(["heal", "vision"])("%s with no potion changes nothing", (command) => {
    const game = adventureIn(HALLS);
    const before = game.snapshot();
    expect(game.command(command).text).toMatch(/^You have no/);
    expect(game.snapshot()).toEqual(before);
  });

  test.each([
    ["look", 4],
    ["s", 6],
    ["s e", 9],
  ])("after %s, vision shows %i rooms, through walls and for one turn", (moves, rooms) => {
    const game = adventureIn(HALLS);
    game.adventurer.visionPotions = 1;
    game.command(moves);
    const drawing = game.command("vision").text.split("\n\n")[1];
    expect(drawing.replaceAll("\n", "")).toHaveLength(rooms * 9);
    expect(game.view().rooms.filter((room) => room.inVision)).toHaveLength(rooms);
    game.command("e");
    expect(game.view().rooms.filter((room) => room.inVision)).toEqual([]);
  });

  test("the map and the view hold only the rooms seen", () => {
    const game = adventureIn(HALLS);
    game.command("s e");
    expect(game.command("map").text.split("\n\n")[0].split("\n")).toEqual([
      "╭───╴",
      "│ i   ?",
      "│   ╶───╴",
      "│ O   @   ?",
      "╰───────╴",
    ]);
    expect(game.view().rooms.map(({ x, y }) => `${x},${y}`)).toEqual(["0,0", "0,1", "1,1"]);
  });

  test("the map of the widest dungeon fits in 80 columns", () => {
    const game = new DungeonAdventure({ width: 25, height: 25, seed: 1, name: "Ada" });
    game.restore({ ...game.snapshot(), seen: seeds(625) });
    const lines = game.command("map").text.split("\n\n")[0].split("\n");
    expect(lines.map((line) => line.length)).toEqual(Array(51).fill(51));
  });

  test("the exit says what is missing, and all four pillars win", () => {
    const game = adventureIn(HALLS);
    expect(game.command("s e e w w").text).toContain("you still need Inheritance and Polymorphism");
    expect(game.command(`n ${TO_WIN}`).text).toContain(`${game.dungeon}\n`);
    expect(game.reply("")).toMatchObject({ status: "won", turns: 15, score: 400 + 500 + 80 * 5 - 15 * 2, actions: [] });
    expect(game.command("n").changed).toBe(false);
  });

  test("death comes at 0, before any pickup, and shows the dungeon", () => {
    const game = adventureIn(HALLS, 20);
    expect(game.command("e").text).toContain(`${game.dungeon}\n`);
    expect(game.reply("")).toMatchObject({ status: "lost", inventory: [], score: 0 });
    expect(game.view().rooms).toHaveLength(9);
  });

  test("a seed and the commands decide everything", () => {
    const play = (seed) => {
      const game = new DungeonAdventure({ chance: 0.3 });
      const whim = new Chance(seed);
      const anyAction = () => game.reply("").actions[whim.below(game.reply("").actions.length)] ?? "look";
      return [game.start(seed), ...seeds(60).map(() => game.command(anyAction()).text)].join();
    };
    for (const seed of seeds(20)) expect(play(seed)).toBe(play(seed));
    expect(play(1)).not.toMatch(/not a command|no door|You have no/);
  });
});

describe("ranking", () => {
  test("REVEAL is offered nowhere, shows everything and unranks the run, through a save too", () => {
    const game = new DungeonAdventure({ name: "Ada" });
    expect([game.start(1), game.help(), game.reply("").actions, game.complete("")].join()).not.toMatch(/reveal/i);
    expect(game.ranked).toBe(true);
    expect(game.command("reveal").text).toContain(String(game.dungeon));
    const other = new DungeonAdventure();
    other.restore(game.snapshot());
    expect([game.ranked, other.ranked]).toEqual([false, false]);
    game.start(2);
    expect(game.ranked).toBe(true);
  });

  test.each([[{ width: 6 }], [{ pitChance: 0 }], [{ difficulty: "hard", hitPoints: [500, 500] }]])(
    "%j is custom and unranked",
    (options) => {
      expect(new DungeonAdventure(options)).toMatchObject({ identity: { difficulty: "custom" }, ranked: false });
    },
  );
});

describe("saves", () => {
  test("a game restored after every move plays as the original does", () => {
    for (const seed of seeds(10)) {
      const game = new DungeonAdventure({ seed, chance: 0.3, width: 6, name: "Ada" });
      const other = new DungeonAdventure();
      for (const command of game.dungeon.safestRoute().sides.flatMap((side) => [side, "heal", "vision"])) {
        other.restore(JSON.parse(JSON.stringify(game.snapshot())));
        expect(other.command(command)).toEqual(game.command(command));
      }
      expect(other.view()).toEqual(game.view());
    }
  });

  test("the stored sample of version 1 opens", () => {
    const game = new DungeonAdventure({ difficulty: "hard" });
    game.restore(SAMPLE);
    expect(game.view()).toMatchObject({
      difficulty: "easy",
      adventurer: { name: "Zoë", hitPoints: 84, healingPotions: 1, pillars: ["Encapsulation"] },
    });
    expect(game.snapshot()).toEqual(SAMPLE);
  });

  test.each([
    [{ game: "maze" }, "not a saved dungeon"],
    [{ version: 2 }, "newer Clew"],
    [{ doors: "0".repeat(25) }, "do not join up"],
    [{ settings: { ...SAMPLE.settings, width: 1e9 } }, "out of range"],
    [{ rooms: SAMPLE.rooms.filter((room) => room.gate !== "exit") }, "one empty exit"],
    [{ adventurer: { ...SAMPLE.adventurer, pillars: [] } }, "each pillar once"],
    [{ adventurer: { ...SAMPLE.adventurer, hitPoints: 101 } }, "too many hit points"],
    [{ position: 25 }, "out of place"],
  ])("spoiled save %# is refused", (change, cause) => {
    expect(() => new DungeonAdventure().restore({ ...SAMPLE, ...change })).toThrow(cause);
  });

  test("a spoiled save is refused whole, or plays", () => {
    fuzzRestore(new DungeonAdventure({ seed: 2 }), SAMPLE, ["n", "e", "s", "w", "heal", "vision", "map", "reveal"]);
  });
});

test("answers the habits of other adventures, at no cost", () => {
  const game = new DungeonAdventure({ seed: 1, name: "Sam" });
  expect(game.command("where am I")).toEqual(game.command("look"));
  expect(game.command("take all")).toEqual({ text: "You pick things up as you come to them.", changed: false });
});
