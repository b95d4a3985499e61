import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { importGame } from "../../src/author/import/index.ts";
import { MAX_LINE } from "../../src/engine/parser/words.ts";
import { StoryGame } from "../../src/engine/story-game.ts";
import { GRAMMAR, PARAPHRASES, SHORTCUTS, SPARE_WORDINGS } from "../../src/story/library/grammar.ts";
import { randomGameFile } from "../author/import/game-file.ts";
import { fixture, play } from "./play.ts";

const HOUSE = fixture("house.yaml");

/** Plays the lines, and holds their deeds to lead a second game the same way. */
function deedsOf(game: StoryGame, lines: string[]): string[] {
  const again = new StoryGame(game.story);
  game.start(1);
  again.start(1);
  return lines.flatMap((line) => {
    const { deeds = [] } = game.command(line);
    for (const deed of deeds) again.command(deed);
    expect(again.snapshot(), line).toEqual(game.snapshot());
    return deeds;
  });
}

test("a deed is a turn that was taken, whatever was typed for it", () => {
  const { game } = play(`
rooms: { hall: { exits: { north: attic } }, attic: {} }
things: { red_ball: { in: hall }, blue_ball: { in: hall } }`);
  const lines = ["frob", "get ball", "red", "drop it. pick up all", "n then save", "go to hall", 'say "Hi, you"'];
  expect(deedsOf(game, lines)).toEqual([
    "= take red_ball",
    "= drop red_ball",
    "= take red_ball",
    "= take blue_ball",
    "= go north",
    "= go south",
    "= say hi you",
  ]);
});

test.each([
  ["standard", HOUSE],
  ["Spanish", fixture("spanish.yaml")],
  ["literal", HOUSE.replace("rooms:", "parser: literal\nrooms:")],
  ["all-hearing", `${HOUSE}  - { on: $w*, when: w.length > 6, random: [{ score: 1 }, { score: 2 }], else: Eh? }\n`],
  ["two-word", importGame(randomGameFile(4), { title: "Small", wins: ["Well done"] }).text],
  ["bundled", readFileSync("stories/katacombs.yaml", "utf8")],
])("the deeds of any lines in a %s story do the same again", (_, source) => {
  const { game, story } = play(source);
  const wordsIn = (text: string) => [...new Set(text.toLowerCase().match(/[\p{L}\d_]+/gu))];
  const names = story.entities.flatMap((entity) => (entity.kind === "marker" ? [] : wordsIn(entity.name)));
  const noun = fc.oneof(fc.constantFrom(...names), fc.constantFrom("all", "it", "north", "up", "“É, 1”", "x. g"));
  const wordings = [GRAMMAR, SHORTCUTS, SPARE_WORDINGS, PARAPHRASES].flatMap((table) => Object.entries(table).flat(2));
  const worded = fc
    .tuple(fc.constantFrom(...wordings), noun, noun)
    .map(([wording, x, y]) => wording.replace(/\|\S+/g, "").replace(/\$\S+/, x).replace(/\$\S+/, y));
  const own = fc.array(fc.constantFrom(...wordsIn(source)), { maxLength: 3 }).map((words) => words.join(" "));
  const common = fc.constantFrom("take all", "drop all", "g", "oops it", "go back", ..."nsewud");
  let count = 0;
  const lines = fc.array(fc.oneof(worded, worded, own, common), { minLength: 30, maxLength: 40 });
  fc.assert(
    fc.property(lines, (typed) => {
      count += deedsOf(game, typed).length;
    }),
    { seed: 1, numRuns: 40 },
  );
  expect(count).toBeGreaterThan(100);
});

test("a line stops putting things into a box that has gone", () => {
  const { game } = play(`
rooms: { hall: {} }
things: { box: { in: hall, container: true }, pen: { in: player }, cup: { in: player } }
rules: [{ after: put $x in box, move: { box: nowhere } }]`);
  expect(deedsOf(game, ["put all in box"])).toEqual(["= put pen in box"]);
});

test("no turn is taken whose deed is too long to read", () => {
  const { game, say } = play("rooms: { hall: {} }");
  const line = `say ${"ß".repeat(MAX_LINE / 2)}`;
  expect(deedsOf(game, [line])).toEqual([]);
  expect(say(line)).toBe(say("x".repeat(MAX_LINE + 1)));
});

test("a turn that never ends is a deed, since it has used up chances", () => {
  const { game } = play(`
rooms: { a: { exits: { north: b } }, b: {}, c: {} }
rules:
  - { after: arrive b, random: [{ move: { player: c } }, { move: { player: c } }] }
  - { after: arrive c, move: { player: b } }`);
  expect(deedsOf(game, ["n"])).toEqual(["= go north"]);
  expect(game.chance.draws).toBeGreaterThan(0);
});

describe("under a parser that knows more", () => {
  const source = `
vars: { heard: false }
rooms: { hall: { exits: { north: attic } }, attic: {} }
things: { lamp: { in: hall } }`;
  const hearing = "\nrules: [{ on: $w*, when: w.length == 8, set: { heard: true } }]";

  test.each([
    ["refused", source],
    ["heard as nonsense", source + hearing],
  ])("a line that was %s stays so", (_, earlier) => {
    const { game } = play(earlier);
    const deeds = deedsOf(game, ["nab lamp", "n"]);
    const later = play(`${earlier}\nwords: { take: [nab] }`);
    later.say(...deeds);
    expect(later.game.snapshot()).toEqual(game.snapshot());
    expect(later.reads("s", "nab lamp")).toEqual(["take lamp"]);
  });
});

describe("a deed that no typing could do", () => {
  const source = `
rooms: { hall: { exits: { north: vault } }, vault: {} }
things: { gem: { in: vault }, box: { in: hall, container: true } }
rules: [{ on: any, score: 1, continue: true }]`;

  test.each([
    "= take gem",
    "= put gem in box",
    "= conjure",
    "= go sideways",
    "= go to vault",
    "= look box box",
    "=",
    "=?",
    "=? plugh",
    "= say \x1b[2J",
  ])("takes no turn: %j", (deed) => {
    const { game } = play(source);
    const before = game.snapshot();
    game.command(deed);
    expect(game.snapshot()).toEqual(before);
  });

  test("does not hand a command's words to a bare $w*", () => {
    const hearing = `${source.split("rules:")[0]}rules: [{ on: $w*, when: w == north or w == undo or w == g, win: Heard. }]`;
    const statusAfter = (line: string) => {
      const { say, now } = play(hearing);
      say(line);
      return now().status;
    };
    for (const word of ["north", "undo", "g"]) expect(statusAfter(`=? ${word}`)).toBe(statusAfter(word));
    expect([statusAfter("north"), statusAfter("g")]).toEqual(["playing", "won"]);
  });

  test("gives a two-word story no more than its word lists can", () => {
    const { reads } = play(importGame(randomGameFile(4), { title: "Small", wins: ["Well done"] }).text);
    expect(reads("= get lamp")).toEqual(["get lamp"]);
    for (const deed of ["= get torch", "= get lamp now", "= frob", "="]) expect(reads(deed)[0]).toMatch(/^\?/);
  });
});
