import { expect, test } from "vitest";
import { readStory } from "../../src/story/load.ts";
import { bare, told } from "./support.ts";

const ROOMS =
  "rooms: { hall: { exits: { north: yard } }, yard: {}, attic: { exits: { down: { to: yard, one_way: true } } } }\n";
const withThings = (things, more = "") => bare(`${ROOMS}things: { ${things} }\n${more}`);
const man = (keys) => withThings(`man: { person: true, ${keys} }`);
const CANDLE = "kinds: { candle: {} }\n";

test.each([
  [withThings("wick: { kind: candel }", CANDLE), /no kind with the id "candel".*Did you mean "candle"/],
  [withThings("a: { kind: k }", "kinds: { k: { kind: k } }"), /"k" is a kind of itself.*Remove "kind"/],
  [withThings("a: { kind: [candle] }", CANDLE), /one kind.*narrowest/],
  [withThings("shelf: {}, jar: { on: shelf }"), /"on" is not a key.*Write "in"/],
  [withThings("box: { openable: true }"), /"open: false"/],
  [withThings("", "scenes: { night: { starts: true } }"), /Write "begins"/],
  [withThings("a: { kind: candle }", `${CANDLE}counts: { lit: { in: hall, of: candles } }`), /Did you mean "candle"/],
  [withThings("a: { kind: candle }", `${CANDLE}each_turn: { when: a is a candle, say: A. }`), /when: a is candle/],
  [withThings("man: {}, hat: {}", "each_turn: { when: man has hat, say: A. }"), /when: hat in man/],
  [withThings("fan: { switchable: true }", "each_turn: { when: fan is not on, say: A. }"), /when: not fan\.on/],
  [withThings("lamp: { fuel: true }"), /turns that it runs for.*fuel: 60/],
  [withThings("box: { container: true, capacity: lots }"), /how many things.*capacity: 3/],
  [withThings('a: { description: "{one of}A{or}B{end}" }'), /begins with \{cycle\}.*\{cycle\}A\{or\}B/],
  [withThings('a: { description: "{cycle}A{or}B" }'), /has no \{end\}.*Add \{end\} after its last wording/],
  [man("follows: player"), /Write "true" for always/],
  [man("wanders: true"), /Write the id of a room/],
  [withThings("man: { person: true, route: town }", "regions: { town: [hall, yard] }"), /write "wanders"/],
  [withThings("a: { count: 101 }"), /from 1 to 100/],
  [withThings("a_1: {}, a: { count: 2 }"), /"a_1" is taken/],
  [withThings("a: { kind: candle }", `${CANDLE}each_turn: { when: candle, say: A. }`), /is a kind.*"x is candle"/],
  [withThings("a: { kind: candle }", `${CANDLE}each_turn: { move: { candle: player } }`), /already has.*own id/],
  [withThings("a: { kind: candle }", `${CANDLE}rules: { on: rub $x:candel, say: A. }`), /Did you mean "candle"/],
  [withThings("", "each_turn: { when: self.on, say: A. }"), /"self" means a thing only in/],
  [withThings("", "regions: { town: [] }"), /at least one room/],
  [withThings("sky: { in: town }", "regions: { town: [hall] }"), /Only scenery.*"scenery: true"/],
  [withThings("", "rules: { on: wait, except: look, say: A. }"), /not on "any"/],
  [withThings("", "rules: { on: [go $d:direction, jump], run: look d }"), /no value when the rule fires for "jump"/],
  [withThings("", "each_turn: { when: during nigt, say: A. }\nscenes: { night: {} }"), /Did you mean "night"/],
  [withThings("bed: {}, bun: { in: hall, under: bed }"), /"in" or "under", not both/],
  [withThings("bun: { in: hall, concealed: true }"), /Only what a person has.*"under" or "behind"/],
  [withThings("box: {}, lid: { part_of: box }", "intro: { move: { lid: hall } }"), /never moves by itself/],
  [withThings("box: {}, lid: { part_of: box }, pea: { in: lid }"), /holds nothing.*"container: true"/],
  [withThings("box: { open: false }, tray: { part_of: box, supporter: true }"), /can be closed.*Write "in"/],
  [withThings("box: { capacity: 2 }"), /Only a container or a supporter/],
  [withThings("boat: { needs: true }"), /Add "vehicle"/],
  [bare("rooms: { a: {}, b: { only_by: boat } }\nthings: { boat: { vehicle: a } }"), /List this room/],
  [withThings("cup: { vessel: true }"), /the story has none.*liquids: \{ water/],
  [withThings("tap: { source_of: watre }", "liquids: { water: {} }"), /Did you mean "water"/],
  [withThings("lamp: { fuel: 5, state: { on: false } }"), /the library's own variable/],
  [withThings("bun: { edible: true }", "parser: literal"), /this story's parser lacks/],
  [withThings("dog: { follows: true }"), /Only a person.*"person: true"/],
  [man("route: [yard, hall, attic]"), /No exit leads from "hall" to "attic".*rooms between/],
  [man("route: [hall, yard], wanders: hall"), /"route" or "wanders", not both/],
  [man("topics: { bell: { say: A., unlocks: flod }, flood: B. }"), /no topic "flod".*"flood"/],
  [man("talk: menu"), /A menu needs topics/],
  [man("orders: { on: any, say: A. }"), /write "\$w\*"/],
  [man("pronoun: him"), /it or he or she or they/],
])("error %#", (text, expected) => {
  expect(told(text)).toEqual([expect.stringMatching(expected)]);
});

test.each([
  [withThings("", CANDLE), /No thing is of the kind/],
  [withThings("sack: { holdall: true }"), /hands: 4/],
  [man("topics: { flood: { hidden: true, say: A. } }"), /No topic unlocks "flood"/],
  [withThings("", "scenes: { night: { end: Dawn. } }"), /has no "ends"/],
])("warning %#", (text, expected) => {
  expect(told(text, "warnings")).toEqual([expect.stringMatching(expected)]);
});

test("a small file can't make the compiler write a huge story", () => {
  const many = (count, entry) => Array.from({ length: count }, (_, index) => entry(index)).join(", ");
  const repeated = withThings(
    many(50, (at) => `t${at}: { kind: k, count: 100 }`),
    `kinds: { k: { description: ${"Long. ".repeat(200)} } }`,
  );
  expect(readStory(repeated).errors.at(-1).message).toContain("2,000,000 characters");
  const deep = withThings("a: { kind: k0 }", `kinds: { ${many(70, (at) => `k${at}: { kind: k${at + 1} }`)} }`);
  expect(readStory(deep).errors.at(-1).message).toContain("64 deep");
  const seats = withThings(many(10, (at) => `t${at}: { enterable: true, count: 100 }`));
  expect(readStory(seats).errors.at(-1).message).toContain("500,000 tests");
});

test.each([
  [man("in: attic, wanders: [hall, yard]"), /will never move.*under "wanders"/],
  [withThings("cart: { in: attic, vehicle: [hall, yard] }"), /never come back.*under "vehicle"/],
  [withThings("rug: {}, stool: { in: rug, enterable: true }"), /directly in a room/],
  [withThings("jar: { transparent: true }"), /can be closed/],
  [withThings("sack: { in: hall, holdall: true, fixed: true }", "hands: 2"), /this one is fixed/],
])("a key that can have no effect is warned of: %#", (text, expected) => {
  expect(readStory(text).warnings.map(({ message, fix }) => `${message} ${fix}`)).toEqual([
    expect.stringMatching(expected),
  ]);
});

test.each([
  ["buy ale", "vessel: ale", "", true],
  ["brew ale", "vessel: true", "set: { mug.liquid: ale }, ", true],
  ["buy ale?", "vessel: true", "", false],
  ["fill mug", "vessel: true", "set: { mug.liquid: ale }, ", false],
  ["boil ale", "vessel: ale", "", false],
  ["buy ale", "source_of: ale", "", false],
])("a rule on %s, with %s, is warned of only if it waits in vain", (on, keys, effect, isVain) => {
  const more = `liquids: { ale: {} }\nrules: [{ on: "${on}", ${effect}say: Done. }]`;
  const fixes = readStory(withThings(`mug: { in: player, ${keys} }`, more)).warnings.map(({ fix }) => fix);
  expect(fixes).toEqual(isVain ? [expect.stringContaining('write "ale?"')] : []);
});
