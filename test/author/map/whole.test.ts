import { expect, test } from "vitest";
import { layOut } from "../../../src/author/map/layout.ts";
import { notesOf } from "../../../src/author/map/notes.ts";
import { wholeMap } from "../../../src/author/map/whole.ts";
import { loadStory } from "../../../src/story/load.ts";

const mapOf = (yaml) => wholeMap(loadStory(`clew: 1\ntitle: Test\n${yaml}`));

/** Every link, in the words that a map uses where it has no line. */
function ways(yaml) {
  const notes = [...notesOf(mapOf(yaml), () => false)];
  return notes.flatMap(([room, list]) => list.map(({ way, remarks }) => `${room}: ${way} ${remarks}`.trim()));
}

test("rooms, with the start first, their darkness and their things", () => {
  const { rooms } = mapOf(`
start: shed
rooms:
  cellar: { dark: true }
  shed: { name: Old Shed }
things:
  crate: { in: shed, container: true, open: false }
  brass_key: { in: crate }
  wall: { in: shed, scenery: true }
  shelf: { in: cellar, scenery: true, supporter: true }
  jar: { in: shelf }
  hat: { in: player }
`);
  expect(rooms).toEqual([
    { id: "shed", name: "Old Shed", dark: false, items: ["crate (brass key)"] },
    { id: "cellar", name: "cellar", dark: true, items: ["shelf (jar)"] },
  ]);
});

test("an exit and its way back are one link", () => {
  const { links } = mapOf(`
vars: { raised: false }
rooms:
  hall:
    exits:
      north: { to: vault, door: gate }
      east: { to: pit, one_way: true }
      west: { to: den, when: raised }
      south: { say: Only sea. }
  vault: {}
  pit: {}
  den: {}
things:
  gate: { locked: true }
`);
  expect(links).toEqual([
    { from: "hall", direction: "north", to: "vault", back: "yes", door: { name: "gate", locked: true } },
    { from: "hall", direction: "west", to: "den", back: "yes", conditional: "out" },
    { from: "hall", direction: "east", to: "pit", back: "no" },
  ]);
});

test("rules that move the player are tied to the rooms where they work", () => {
  const story = `
vars: { awake: false }
rooms:
  nave:
    rules:
      - { on: pray, move: { player: crypt } }
      - { on: go up, move: { player: tower } }
  tower:
    exits:
      down:
        random:
          - move: { player: nave }
          - move: { player: crypt }
  crypt: {}
things:
  bell: { in: tower, fixed: true }
rules:
  - { on: ring bell, when: awake, move: { player: crypt } }
  - { on: wail, when: player in crypt, move: { player: nave } }
  - { on: xyzzy, move: { player: tower } }
`;
  expect(ways(story).sort()).toEqual([
    "crypt: wail → nave",
    "nave: pray → crypt",
    "nave: up → tower",
    "tower: down → crypt (one way, sometimes)",
    "tower: down → nave (sometimes)",
    "tower: from anywhere: xyzzy",
    "tower: ring bell → crypt (sometimes)",
  ]);
});

test("an exit to a place variable leads to each room that it may hold", () => {
  const story = (value) => `
vars: { mooring: { place: jetty } }
rooms:
  boat: { exits: { out: { to: mooring, one_way: true } } }
  jetty: {}
  island: {}
rules:
  - { on: row, set: { mooring: ${value} } }
`;
  expect(ways(story("island"))).toEqual([
    "boat: out → jetty (one way, sometimes)",
    "boat: out → island (one way, sometimes)",
  ]);
  expect(ways(story("here"))).toContain("boat: out → {mooring} (sometimes)");
});

test("a story can put the map in its own words, and call a room anything", () => {
  const map = mapOf(`
messages: { map.door: puerta }
rooms:
  __proto__: { exits: { east: constructor } }
  constructor: {}
`);
  expect(map.words.door).toBe("puerta");
  expect(layOut(map)[0].parts[0].rooms).toMatchObject([{ at: [0, 0] }, { id: "constructor", at: [1, 0] }]);
});

test("hidden things are shown with their covers, and a way that needs a vehicle is open only sometimes", () => {
  const story = `
rooms: { quay: { exits: { north: lake } }, lake: { only_by: boat } }
things: { boat: { in: quay, vehicle: [quay, lake] }, crab: { under: boat } }
rules: [{ on: sleep, move: { player: boat } }]`;
  expect(mapOf(story).rooms[0].items).toEqual(["boat (crab)"]);
  expect(ways(story)).toEqual(expect.arrayContaining(["quay: north → lake (sometimes)", "lake: south → quay"]));
});

test("alike things are counted inside what holds them", () => {
  const story = loadStory(`clew: 1
rooms: { hall: {} }
things: { chest: { in: hall, container: true }, candles: { count: 3, in: chest } }`);
  expect(wholeMap(story).rooms[0].items).toEqual(["chest (candle ×3)"]);
});
