import { describe, expect, test } from "vitest";
import { fixture, play } from "./play.ts";

const house = () => play(fixture("house.yaml"));
const UNKNOWN = "You will have to look for that yourself.";

describe("FIND", () => {
  test.each([
    [["take hat"], "where is the hat?", "You have the hat."],
    [[], "find lamp", "The lamp is right here."],
    [["n"], "look for the guard", "You saw the old guard in a place that you can GO TO: hall."],
    [
      ["take hat", "n", "drop it", "s"],
      "where did I leave it",
      "You saw the hat in a place that you can GO TO: study.",
    ],
    [["n", "u"], "where's the hall", "The way there begins by going down."],
    [[], "find", "What do you want to find?"],
    [[], "find hammer", UNKNOWN],
    [[], "find gem", UNKNOWN],
    [[], "find vault", UNKNOWN],
    [[], "find unicorn", UNKNOWN],
    [["d", "u"], "find rat", UNKNOWN],
  ])("after %j, %s", (before, line, text) => {
    const { say, game } = house();
    say(...before);
    expect(game.command(line)).toEqual({ text, changed: false });
  });

  test("asks which, of the things that were seen", () => {
    const { say } = house();
    expect(say("n", "u", "find key")).toMatch(/^Which do you mean/);
    expect(say("iron")).toContain("study");
  });

  test("does not tell what a rule did behind the player's back", () => {
    const { say } = play(`
rooms: { hall: { exits: { north: study } }, study: {} }
things: { cat: {}, safe: { in: hall, container: true, open: false }, will: { in: safe } }
rules: [{ on: jump, move: { cat: hall }, set: { safe.open: true } }]`);
    expect(say("n", "jump", "find cat")).toBe(UNKNOWN);
    expect(say("find will")).toBe(UNKNOWN);
    expect(say("find safe")).toContain("hall");
  });
});

describe("GO TO", () => {
  const ROW = `
rooms:
  a: { name: Porch, description: The library is north., exits: { north: b, east: d } }
  b: { name: Library Steps, description: "Worn, by {steps}.", exits: { north: { to: reading_room, when: not shut, else: Shut. } } }
  reading_room: { name: Silence, description: Books. }
  d: { name: Shed }
vars: { shut: false, steps: { start: 0, min: 0, max: 99 } }
each_turn: [{ set: { steps: steps + 1 } }, { when: player in b, say: A bell rings. }]
rules: [{ on: jump, set: { shut: true } }]
`;

  test("names the rooms on the way, and tells what happens in them", () => {
    expect(play(ROW).say("n", "n", "go to porch")).toBe("Library Steps\nA bell rings.\n\nPorch\nThe library is north.");
  });

  test("describes the room in which it is stopped", () => {
    expect(play(ROW).say("n", "n", "s", "s", "jump", "go to silence")).toMatch(/^Library Steps\nWorn, by 5\..*Shut\./s);
  });

  test("describes a room on the way that gives a secret away", () => {
    const { say } = play(`
rooms:
  a: { exits: { north: b } }
  b: { description: "Walls.{if lit} Chalk: {code}.{end}", exits: { north: c } }
  c: {}
vars: { lit: false }
secrets: { code: { value: 1962 } }
rules: [{ on: jump, set: { lit: true } }]`);
    expect(say("n", "n", "jump", "go to a")).toContain("1962");
    expect(say("go to c")).not.toContain("1962");
  });

  test("takes the step to a new room only if the description names it", () => {
    expect(play(ROW).reads("go to the library")).toEqual(["go north"]);
    expect(play(ROW).reads("enter library")).toEqual(["go north"]);
    expect(play(ROW).say("go to shed")).toBe("You don't know the way to any such place.");
  });

  test("knows a visited room by its id too", () => {
    expect(play(ROW).reads("n", "n", "s", "go to the reading room")).toEqual(["go north"]);
  });

  test("leads to a thing that was seen, which is then IT", () => {
    expect(house().reads("n", "u", "go to lamp and take it")).toEqual(["go down", "go south", "take lamp"]);
    expect(house().reads("go to hammer")).toEqual([]);
    expect(house().reads("n", "enter lamp")).toEqual([]);
  });
});

describe("scenery that is the outside of a room", () => {
  const GREEN = `
rooms:
  green:
    description: A hut, an inn and a pump.
    details: { hut: Tarred., inn|pub: Thatched., pump: You could fill a bucket here. }
    exits: { north: shed, east: inn }
  shed: { name: The Old Hut }
  inn: { name: The Red Lion }
things:
  bucket: { in: inn }`;

  test.each([
    ["enter hut", "shed"],
    ["go into the pub", "inn"],
    ["go to inn", "inn"],
    ["enter pump", "green"],
    ["go to pump", "green"],
  ])("%s ends in the %s", (line, room) => {
    const { say, now } = play(GREEN);
    say(line);
    expect(now().room).toBe(room);
  });

  test("is left to a rule on entering it", () => {
    const story = `${GREEN}\n  front: { name: red lion, in: green, scenery: true, rules: [{ on: enter, say: Shut. }] }`;
    expect(play(story).say("enter lion")).toBe("Shut.");
  });

  test("a thing that a clue names, and that is yet to be found, is not said not to matter", () => {
    expect(play(GREEN).say("take bucket")).toBe("You can't see any such thing.");
  });
});
