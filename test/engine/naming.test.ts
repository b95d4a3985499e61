import { describe, expect, test } from "vitest";
import { phrase } from "../../src/engine/phrase.ts";
import { play } from "./play.ts";

const hall = (things, more = "") => play(`rooms: { hall: {} }\nthings: { ${things} }\n${more}`);
const named = (name, more = "") => hall(`t: { in: hall, name: "${name}", ${more} }`);
const PEBBLES = [1, 2, 3].map((n) => `p${n}: { in: hall, name: pebble }`).join(", ");
const pebbles = () => hall(`${PEBBLES}, bag: { in: hall, container: true }, boy: { in: hall, person: true }`);
const DOORS = `
rooms:
  hall: { exits: { north: { to: yard, door: d1 }, east: { to: den, door: d2 }, down: { to: pit, door: hatch } } }
  yard: {}
  den: {}
  pit: {}
things: { d1: { name: door }, d2: { name: door }, hatch: {} }`;

describe("alike things", () => {
  test("are counted wherever they are listed", () => {
    const { say, opening } = pebbles();
    expect(opening).toContain("You can see three pebbles, a bag and a boy here.");
    expect(say("take pebbles")).toBe("three pebbles: Taken.");
    expect(say("put 2 pebbles in bag", "x bag")).toBe("In the bag you see two pebbles.");
    expect(say("take bag", "i")).toBe("You are carrying a pebble and a bag (holding two pebbles).");
  });

  test.each([
    ["knife", "", "two knives"],
    ["jar of wax", "", "two jars of wax"],
    ["boots", "a: a pair of boots, plural: true", "two pairs of boots"],
    ["coins", "plural: true", "two lots of coins"],
    ["Mabel's hat", "", "two of Mabel's hats"],
  ])("%s twice", (name, more, listed) => {
    const one = `{ in: hall, name: "${name}", ${more} }`;
    expect(hall(`t1: ${one}, t2: ${one}`).opening).toContain(`You can see ${listed} here.`);
  });

  test.each([
    [["take pebble"], ["take p1"]],
    [["take a pebble", "take any pebble"], ["take p2"]],
    [["take pebble", "take another"], ["take p2"]],
    [["take one of the pebbles"], ["take p1"]],
    [["take two pebbles"], ["take p1", "take p2"]],
    [["take 2"], ["take p1", "take p2"]],
    [
      ["take pebble", "take a couple of pebbles"],
      ["take p2", "take p3"],
    ],
    [["take all three pebbles"], ["take p1", "take p2", "take p3"]],
    [
      ["take pebbles", "drop two of them"],
      ["drop p1", "drop p2"],
    ],
    [["take third pebble", "give pebble to boy"], ["give p3 to boy"]],
    [
      ["take pebbles", "give boy two pebbles"],
      ["give p1 to boy", "give p2 to boy"],
    ],
    [["take all pebbles but one pebble"], ["take p2", "take p3"]],
  ])("%j", (lines, commands) => {
    expect(pebbles().reads(...lines)).toEqual(commands);
  });

  test("more than there are takes none", () => {
    expect(pebbles().game.command("take five pebbles")).toEqual({
      text: "You can see only 3 of those.",
      changed: false,
    });
  });

  test("an id that is also the name stands for the others once it would be refused", () => {
    const { reads } = hall("coin: { in: hall }, coin2: { in: hall, name: coin }, jar: { in: hall, container: true }");
    const lines = ["take coin", "take coin", "put coin in jar", "put coin in jar", "take jar", "= take coin"];
    expect(lines.flatMap((line) => reads(line))).toEqual([
      "take coin",
      "take coin2",
      "put coin in jar",
      "put coin2 in jar",
      "take jar",
      "take coin",
    ]);
  });

  test("A lets the game choose between things that differ", () => {
    expect(hall("red_key: { in: hall }, blue_key: { in: hall }").say("take a key")).toBe("(the red key)\nTaken.");
  });

  test("the one is chosen that a rule would answer for", () => {
    const candle = "{ in: hall, name: candle, state: { lit: false } }";
    const { reads } = hall(
      `c1: ${candle}, c2: ${candle}`,
      "rules: [{ on: light $x, when: not x.lit, set: { x.lit: true } }]",
    );
    expect(reads("light candle", "light candle")).toEqual(["light c2"]);
  });

  test("a question tells namesakes apart", () => {
    const { say, reads } = hall(`table: { in: hall, supporter: true },
  b1: { in: table, name: box, container: true }, b2: { in: player, name: box, container: true }`);
    expect(say("x box")).toBe("Which do you mean, (1) the box on the table or (2) the box that you have?");
    expect(reads("the one on the table")).toEqual(["examine b1"]);
    expect(reads("x box", "table")).toEqual(["examine b1"]);
    expect(play(DOORS).say("x door")).toBe(
      "Which do you mean, (1) the door leading north or (2) the door leading east?",
    );
  });

  test("neither offers nor walkthroughs show an id", () => {
    const { game, now } = pebbles();
    const worded = (...words) => phrase(game.machine, { words, typed: words, understood: true });
    expect([worded("take", "p1"), worded("take", "p3")]).toEqual(["take pebble", "take third pebble"]);
    expect(now().actions.filter((action) => action.startsWith("take") && action.includes("p"))).toEqual(
      ["first", "second", "third"].map((which) => `take ${which} pebble`),
    );
    expect(play(DOORS).now().actions).toContain("open east door");
  });
});

describe("forms of a word", () => {
  test.each([
    ["basin", "basins"],
    ["shutters", "shutter"],
    ["steel knife", "knives"],
    ["mice", "mouse"],
    ["oak staff", "staves"],
    ["lens", "lenses"],
    ["tea-cosy", "teacosy"],
    ["tea-cosy", "tea cosies"],
    ["oil can", "oil-can"],
    ["oil can", "oilcan"],
    ["matchbox", "match box"],
    ["matchbox", "match-boxes"],
    ["jack-o'-lantern", "jack o lantern"],
    ["Mabel's hat", "mabels hat"],
    ["locker 2", "locker two"],
    ["locker 2", "locker #2"],
    ["locker #2", "locker number 2"],
    ["locker 21", "locker twenty one"],
    ["room seven key", "room 7 key"],
    ["second drawer", "2nd drawer"],
    ["gloves", "pair of gloves"],
    ["red hat", "the red one"],
  ])("%s is named by %s", (name, typed) => {
    expect(named(name).reads(`x ${typed}`)).toEqual(["examine t"]);
  });

  test.each([
    ["coin slot", "coins"],
    ["cap", "capes"],
    ["locker 2", "locker 3"],
    ["first aid kit", "one"],
  ])("%s is not named by %s", (name, typed) => {
    expect(named(name).reads(`x ${typed}`)).toEqual([]);
  });

  test("items of a list share their noun", () => {
    const { reads } = hall(`red_towel: { in: hall }, blue_towel: { in: hall }, red_ball: { in: hall },
  l2: { in: hall, name: locker 2 }, l3: { in: hall, name: locker 3 }, k3: { in: hall, name: key 3 }`);
    expect(reads("take red and blue towels")).toEqual(["take red_towel", "take blue_towel"]);
    expect(reads("x lockers 2 and 3")).toEqual(["examine l2", "examine l3"]);
    expect(reads("x two lockers")).toEqual(["examine l2", "examine l3"]);
  });

  test("a story's own words elide, and its pronouns join the verb", () => {
    const { reads } = hall(
      `bar: { in: hall, name: "lingot d'argent" }`,
      `language: fr\nwords: { take: [prends, prendre], open: [ouvrir], the: [le, "l'"], of: ["d'"], it: [le, "l'"] }`,
    );
    for (const line of ["prends argent", "prends l'argent", "le prendre", "prends-le"]) {
      expect(reads(line), line).toEqual(["take bar"]);
    }
    expect(reads("l'ouvrir")).toEqual(["open bar"]);
  });

  test.each([
    "an x-ray",
    "an S-hook",
    "a U-bolt",
    "an FBI badge",
    "an MP3 player",
    "a UFO",
    "a RED key",
    "an hourglass",
    "a unicorn horn",
    "an unimportant note",
    "an umbrella",
    "a one-way ticket",
    "a ewe",
    "an 18th-century map",
    "a 180-page book",
    "a porter's cap",
    "Mabel's hat",
    "Mr. Jones' cane",
    "his coat",
  ])("%s", (listed) => {
    expect(named(listed.replace(/^an? /, "")).opening).toContain(`You can see ${listed} here.`);
  });
});

describe("naming by place", () => {
  const picnic = () =>
    hall(`table: { in: hall, fixed: true, supporter: true }, hamper: { in: table, container: true },
  green_pear: { in: hamper }, red_pear: { in: hall }, cup: { in: table },
  guard: { in: hall, person: true }, iron_key: { in: guard }, brass_key: { in: hall }`);

  test.each([
    ["take pear in hamper", ["take green_pear"]],
    ["x the pear that is in the hamper on the table", ["examine green_pear"]],
    ["x pear on table", ["examine green_pear"]],
    ["x pear on the floor", ["examine red_pear"]],
    ["x pear in the hall", ["examine red_pear"]],
    ["take all on table", ["take hamper", "take cup"]],
    ["take everything in hamper", ["take green_pear"]],
    ["take all on table except cup", ["take hamper"]],
    ["put pear in hamper on table", ["put green_pear on table"]],
    ["put red pear in hamper on table", ["put red_pear in hamper"]],
    ["x guard's key", ["examine iron_key"]],
    ["take cup in hamper", []],
  ])("%s", (line, commands) => {
    expect(picnic().reads(line)).toEqual(commands);
  });

  test.each([
    [["open east"], ["open d2"]],
    [["open down"], ["open hatch"]],
    [["x north door"], ["examine d1"]],
    [["knock on the eastern door"], ["knock on d2"]],
    [["open door to the north"], ["open d1"]],
    [["x door", "east"], ["examine d2"]],
    [["x door", "the north one"], ["examine d1"]],
    [["x door", "west"], ["go west"]],
    [["climb down hatch"], ["go down"]],
    [["open west"], []],
  ])("%j", (lines, commands) => {
    expect(play(DOORS).reads(...lines)).toEqual(commands);
  });
});

describe("questions", () => {
  const keys = (more) =>
    hall("red_key: { in: hall }, blue_key: { in: hall }, map: { in: hall }, bag: { in: hall }", more);

  test.each([
    [["take key", "1"], ["take red_key"]],
    [["take key", "two"], ["take blue_key"]],
    [["take key", "#2"], ["take blue_key"]],
    [["take key", "the last one"], ["take blue_key"]],
    [["take key", "either"], ["take red_key"]],
    [["take key", "red"], ["take red_key"]],
    [["take", "map"], ["take map"]],
    [["put map", "in the bag"], ["put map in bag"]],
    [["put map", "on the bag"], ["put map on bag"]],
  ])("an answer comes first: %j", (lines, commands) => {
    expect(keys(`rules: [{ on: ['"1"', '"red"'], win: Chosen. }]`).reads(...lines)).toEqual(commands);
  });

  test("names with numbers are not numbered", () => {
    const { say, reads } = hall("la: { in: hall, name: locker 2 }, lb: { in: hall, name: locker 3 }");
    const question = "Which do you mean, the locker 2 or the locker 3?";
    expect([say("x locker"), say("1")]).toEqual([question, question]);
    expect(reads("two")).toEqual(["examine la"]);
  });

  test("a noun beats an adjective", () => {
    const { reads } = hall(
      "brass_key: { in: hall }, key_ring: { in: hall }, jar_of_wax: { in: hall }, wax_doll: { in: hall }",
    );
    expect([...reads("x key"), ...reads("x wax")]).toEqual(["examine brass_key", "examine jar_of_wax"]);
  });

  test.each([
    "unlock chest with key",
    "unlock oak chest with key",
    "use key on oak chest",
    "unlock chest with iron key",
  ])("the key that fits is chosen: %s", (line) => {
    const { say } = hall(`oak_chest: { in: hall, locked: true, key: iron_key }, tea_chest: { in: hall },
  brass_key: { in: player }, iron_key: { in: player }`);
    expect(say(line)).toContain("You unlock the oak chest with the iron key.");
  });
});

test("a whole is meant before its part, and can name it", () => {
  const { reads } = hall(
    `iron_kettle: { in: hall }, iron_lid: { part_of: iron_kettle }, pot: { in: hall }, clay_lid: { part_of: pot }`,
  );
  const lines = ["x iron", "x lid of the pot", "x kettle lid", "x pot's lid"];
  expect(lines.flatMap((line) => reads(line))).toEqual(
    ["iron_kettle", "clay_lid", "iron_lid", "clay_lid"].map((id) => `examine ${id}`),
  );
});

describe("pronouns", () => {
  test("HIM, HER and THEM follow `pronoun`", () => {
    const people = Object.entries({ ann: "she", bob: "he", kit: "they" });
    const { reads } = hall(
      people.map(([id, pronoun]) => `${id}: { in: hall, person: true, pronoun: ${pronoun} }`).join(", "),
    );
    expect(reads("x him")).toEqual(["examine bob"]);
    expect(reads("x ann. x kit. x bob", "x her. x them. x him")).toEqual(["examine ann", "examine kit", "examine bob"]);
  });

  const wardrobe = () =>
    hall(`boots: { in: hall, name: pair of boots }, gloves: { in: hall, plural: true }, hat: { in: hall },
  ann: { in: hall, name: Ann, person: true }`);

  test.each([
    [["x gloves", "take boots", "drop them"], ["drop boots"]],
    [["take gloves", "talk to ann", "give them to her"], ["give gloves to ann"]],
    [["take hat", "talk to ann", "give it to her"], ["give hat to ann"]],
    [["take hat", "give her hat"], ["give hat to ann"]],
    [["take hat", "drop them"], []],
  ])("%j", (lines, commands) => {
    expect(wardrobe().reads(...lines)).toEqual(commands);
  });
});
