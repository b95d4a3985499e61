import fc from "fast-check";
import { expect, test } from "vitest";
import { Explorer } from "../../../src/author/map/explored.ts";
import { layOut } from "../../../src/author/map/layout.ts";
import { mapToSvg } from "../../../src/author/map/svg.ts";
import { StoryGame } from "../../../src/engine/index.ts";
import { createGame } from "../../../src/play/create-game.ts";
import { loadStory } from "../../../src/story/load.ts";

const HOUSE = `
clew: 1
title: House
vars: { pulled: false }
rooms:
  hall:
    heading: Hall
    exits:
      north: { to: study, door: oak_door }
      east: { to: vault, when: pulled }
      down: cellar
  study:
    name: murder scene
    heading: Study
    exits:
      east: { to: garden, one_way: true }
  vault: {}
  garden: { heading: "" }
  cellar:
    heading: Cellar
    dark: true
    exits: { west: tunnel }
  tunnel: {}
things:
  oak_door: { open: false }
  torch: { in: study, light: true }
  chest: { in: hall, fixed: true, container: true, open: false }
  ruby: { in: chest }
  bones: { in: cellar }
  ghost: { fixed: true }
rules:
  - { on: pull, set: { pulled: true } }
  - { on: summon, move: { ghost: hall } }
  - { on: xyzzy, move: { player: garden } }
`;

function explore(source = HOUSE) {
  const game = createGame(loadStory(source), { seed: 1 });
  const explorer = new Explorer(game.session.game);
  const after = (...lines) => {
    for (const line of lines) game.command(line);
    return explorer.map(game.session.run);
  };
  return { game, after };
}

const names = ({ rooms }) => rooms.map(({ name }) => name);
const links = (map) =>
  map.links.map(({ from, direction, action, to }) => `${from} ${direction ?? action} ${to ?? "?"}`);

test("at first there is one room, with stubs for its open exits, and no other name", () => {
  const map = explore().after();
  expect(map.rooms).toEqual([{ id: "hall", name: "Hall", dark: false, items: ["chest"] }]);
  expect(links(map)).toEqual(["hall north ?", "hall down ?"]);
  expect(mapToSvg(map)).not.toMatch(/study|vault|cellar|ruby|east/i);
});

test("secrets appear once they are found", () => {
  const map = explore().after("pull", "open chest");
  expect(links(map)).toContain("hall east ?");
  expect(map.rooms[0].items).toEqual(["chest", "ruby"]);
});

test("a room goes by its heading, and each step of a chain is seen", () => {
  const map = explore().after("n. e");
  expect(names(map)).toEqual(["Hall", "Study", "garden"]);
  expect(map.here).toBe("garden");
  expect(map.links.slice(0, 2)).toMatchObject([{ back: "yes", door: { name: "oak door" } }, { back: "no" }]);
});

test("the dark gives nothing away, and what a light showed is remembered", () => {
  const { after } = explore();
  const blind = after("d");
  expect(blind.rooms[1]).toMatchObject({ name: "Darkness", items: [] });
  expect(links(blind)).toEqual(["hall down cellar", "hall north ?"]);

  const lit = after("u", "n", "take torch", "s", "d", "u");
  expect(lit.rooms[1]).toMatchObject({ name: "Cellar", items: ["bones"] });
  expect(links(lit)).toContain("cellar west ?");
  expect(lit.rooms[2].items).toEqual([]);
});

test("things stay where they were last seen", () => {
  const { after } = explore();
  expect(after("n", "summon").rooms[0].items).toEqual(["chest"]);
  expect(after("s").rooms[0].items).toEqual(["chest", "ghost"]);
});

test("a rule's move is known by its command, and reveals no exit to the room", () => {
  expect(links(explore().after("n", "s", "xyzzy"))).toEqual([
    "hall north study",
    "hall xyzzy garden",
    "hall down ?",
    "study east ?",
  ]);
});

test("the map follows undo, restore and restart", () => {
  const { after } = explore();
  expect(names(after("n", "save", "e"))).toEqual(["Hall", "Study", "garden"]);
  expect(names(after("undo"))).toEqual(["Hall", "Study"]);
  expect(names(after("restart"))).toEqual(["Hall"]);
  expect(names(after("restore"))).toEqual(["Hall", "Study"]);
});

test("a save that no longer plays out shows the visited rooms, and still no secret", () => {
  const old = explore();
  old.after("d", "u", "xyzzy");
  const edited = explore(HOUSE.replace("on: xyzzy", "on: plugh"));
  expect(edited.game.session.saves.restoreFile(old.game.session.saveFile()).done).toBe(true);
  const map = edited.after();
  expect(names(map)).toEqual(["Hall", "garden", "Darkness"]);
  expect(links(map)).toEqual(["hall down cellar", "hall north ?"]);
});

test("unseen rooms do not shape the map", () => {
  const wider = HOUSE.replace("  vault: {}", "  vault: { exits: { north: annex } }\n  annex: {}");
  const [one, other] = [HOUSE, wider].map((source) => mapToSvg(explore(source).after("pull", "n", "e")));
  expect(other).toBe(one);
});

test("on true geography, exploring never changes which side of each other two rooms are", () => {
  const rooms = [0, 1, 2, 3].flatMap((x) =>
    [0, 1, 2, 3].map((y) => {
      const exits = [x < 3 && `east: r${x + 1}${y}`, y < 3 && `south: r${x}${y + 1}`].filter(Boolean);
      return `  r${x}${y}: { exits: { ${exits.join(", ")} } }`;
    }),
  );
  const staysPut = (walk) => {
    const { after } = explore(`clew: 1\ntitle: Grid\nrooms:\n${rooms.join("\n")}`);
    for (const step of walk) {
      const placed = layOut(after(step))[0].parts[0].rooms;
      expect(placed.map(({ at }) => `r${at.join("")}`)).toEqual(placed.map(({ id }) => id));
    }
  };
  fc.assert(fc.property(fc.array(fc.constantFrom(..."nsew"), { minLength: 30 }), staysPut), { seed: 5, numRuns: 10 });
});

test("MAP draws it, at no cost", () => {
  const { game } = explore();
  game.command("north");
  const { text, turns } = game.command("map");
  expect(turns).toBe(1);
  expect(text).toContain("║ Study ╟?");
  expect(text).toContain("Study: torch");
  expect(game.command("help").text).toContain("MAP");
});

test("a command that runs another direction is drawn as the exit that it took", () => {
  const map = explore(`
clew: 1
title: Loft
rooms:
  loft: { heading: THE LOFT., exits: { down: barn, out: { run: go down } } }
  barn: {}`).after("out");
  expect(map.links).toMatchObject([{ from: "loft", direction: "down", to: "barn", back: "yes" }]);
  expect(names(map)).toEqual(["THE LOFT", "barn"]);
});

test("a story whose opening never ends has a map, with no way on it", () => {
  const game = new StoryGame(
    loadStory(`clew: 1
intro: { move: { player: b } }
rooms: { a: {}, b: {} }
rules: [{ after: arrive a, move: { player: b } }, { after: arrive b, move: { player: a } }]`),
  );
  game.start(1);
  expect(new Explorer(game).map({ seed: 1, deeds: [] }).links).toEqual([]);
});

test("a save keeps its map, though it holds a line that is only now understood", () => {
  const source = `clew: 1
rooms: { a: { exits: { east: b } }, b: { exits: { east: c } }, c: {} }
things: { lamp: { in: a } }`;
  const earlier = explore(source);
  earlier.after("nab lamp", "east");
  const { game, after } = explore(`${source}\nwords: { take: [nab] }`);
  game.session.saves.restoreFile(earlier.game.session.saveFile());
  expect(after("east")).toEqual(explore(source).after("east", "east"));
  expect(JSON.stringify(after())).toContain("lamp");
});

test("getting out of a boat is not drawn as an exit that leads back in", () => {
  const story = "clew: 1\nrooms: { jetty: {} }\nthings: { boat: { in: jetty, vehicle: [jetty] } }";
  const game = createGame(loadStory(story));
  expect(game.command("get in. get out").text).toContain("You get out of the boat.");
  expect(game.command("map").text).not.toContain("↺");
});
