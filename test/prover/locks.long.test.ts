import { expect, test } from "vitest";
import { loadStory, prove } from "../../src/index.ts";

const proofOf = (story) => prove(loadStory(JSON.stringify({ clew: 1, title: "Locks", ...story })));
const CLEAN = { winnable: true, complete: true, deadEnds: [] };

test.each([undefined, 2])("a corridor of 25 doors and keys is proved, with a carry limit of %s", (limit) => {
  const story = { carry_limit: limit, rooms: { r25: {} }, things: {}, start: "r0" };
  for (let index = 0; index < 25; index++) {
    story.rooms[`r${index}`] = { exits: { east: { to: `r${index + 1}`, door: `door${index}` } } };
    story.things[`door${index}`] = { locked: true, key: `key${index}` };
    story.things[`key${index}`] = { in: `r${Math.floor(index / 2)}` };
  }
  story.things.gem = { in: "r25" };
  story.rooms.r0.rules = [{ on: "pray", when: "has gem", win: "Done." }];
  expect(proofOf(story)).toMatchObject(CLEAN);
});

/** The study's door starts unlocked, so only locking it can get the player stuck. */
const house = ({ study = {}, hall = {}, cellar, rules = [{ on: "pray", when: "player in study", win: "Done." }] }) => ({
  rooms: { hall: { exits: { north: { to: "study", door: "door" } }, ...hall }, study, cellar },
  things: { door: { locked: false, key: "key" }, key: { in: "study" } },
  rules,
});

test("locking a door is harmless by itself", () => {
  expect(proofOf(house({}))).toMatchObject(CLEAN);
});

test.each([
  ["a window that leaves the key inside", { study: { exits: { out: { to: "hall", one_way: true } } } }, "go out"],
  ["a rule that takes the key", { hall: { rules: [{ on: "toss key", move: { key: "nowhere" } }] } }, "toss key"],
  ["a dark room to drop the key in", { cellar: { dark: true, exits: { up: "hall" } } }, "drop key"],
])("locking a door is fatal with %s", (_, twist, fatalMove) => {
  const { deadEnds, complete } = proofOf(house(twist));
  expect(complete).toBe(true);
  const { commands } = deadEnds.find((deadEnd) => deadEnd.commands.at(-1) === fatalMove);
  expect(commands).toContainEqual(expect.stringMatching(/^lock door/));
});

test("a story that needs a door locked again has no dead end", () => {
  const proof = proofOf(house({ rules: [{ on: "pray", when: "player in study and door.locked", win: "Alone." }] }));
  expect(proof).toMatchObject(CLEAN);
});

test("a rule that locks the door on closing it never ends, since locking closes it first", () => {
  const proof = proofOf(house({ hall: { rules: [{ on: "close door", run: "lock door" }] } }));
  expect(proof).toMatchObject({ complete: true, errors: [{ message: expect.stringContaining("without end") }] });
});

/** The gem is behind a door that slams for good on the way out, among too many loose things to search. */
const vault = (prayer) => ({
  rooms: {
    hall: { exits: { north: { to: "vault", door: "door" }, east: "yard" } },
    yard: { rules: [{ on: "bless", when: "has gem", set: { blessed: true } }] },
    vault: {
      exits: { south: { to: "hall", door: "door", set: { "door.open": false, "door.locked": true, jammed: true } } },
    },
  },
  things: {
    door: { locked: true },
    gem: { in: "vault" },
    ...Object.fromEntries(COINS.map((id) => [id, { in: "yard" }])),
  },
  vars: { blessed: false, jammed: false },
  rules: [
    { on: "knock", when: "player in hall and not jammed", set: { "door.locked": false } },
    { on: "pray", when: [prayer, "blessed", ...COINS.map((id) => `has ${id}`)].join(" and "), win: "Done." },
  ],
});
const COINS = [..."abcdefghijklmnop"].map((letter) => `coin_${letter}${letter}`);

test.each([
  ["player in vault", false],
  ["player in hall", true],
])("past a door that slams, a win with the %s is possible: %s", (prayer, winnable) => {
  expect(proofOf(vault(prayer))).toMatchObject({ winnable });
});

test("rules that never end are found in a story too large to search", () => {
  const story = vault("player in hall");
  story.rules.push({ on: "spin", run: "spin" });
  const { errors } = prove(loadStory(JSON.stringify({ clew: 1, title: "Locks", ...story })), { timeLimit: 3 });
  expect(errors).toMatchObject([{ message: expect.stringContaining("without end") }]);
});
