import { describe, expect, test } from "vitest";
import { SPARE_WORDINGS } from "../../src/story/library/grammar.ts";
import { fixture, play } from "./play.ts";

const HOUSE = fixture("house.yaml");
const house = () => play(HOUSE);

test("every spare wording reads as its action", () => {
  const filled = (text) =>
    text.replace("$x", "lamp").replace("$y", "bag").replace("$w*", "rain").replace("$d", "north");
  const { game, reads } = house();
  const goBack = game.checkpoint();
  for (const [action, wordings] of Object.entries(SPARE_WORDINGS)) {
    for (const line of wordings.map((wording) => filled(wording.replace(/\|\S+/g, "")))) {
      expect([line, ...reads(line)]).toEqual([line, filled(action)]);
      goBack();
    }
  }
});

test.each([
  ["go down the stairs", ["go down"]],
  ["climb down ladder", ["go down"]],
  ["go east through the iron door", ["go east"]],
  ["go down dragon", []],
  ["ask about the key", ["ask guard about brass_key"]],
  ["give hat", ["give hat to guard"]],
  ["give guard", []],
  ["talk", ["talk to guard"]],
  ["x hall", ["look"]],
  ["x study", []],
  ["lift hat and shake it", ["take hat", "wave hat"]],
])("%s", (line, commands) => {
  expect(house().reads(line)).toEqual(commands);
});

test.each([
  ["what should I do?", "LOOK around, EXAMINE what is described, and try the EXITS. HELP tells more."],
  ["who am I", "You look much as you always do."],
  ["put hat under chest", "You see no reason to put the hat there."],
  ["place the hat behind the chest", "You see no reason to put the hat there."],
  ["put hat next to chest", "You see no reason to put the hat there."],
  ["put hat under dragon", "You can't see any such thing."],
  ["open out the chest", "I only understood as far as “open”."],
  ["open out the locket", "You can't see any such thing."],
])("%s is answered at no cost", (line, text) => {
  expect(house().game.command(line)).toEqual({ text, changed: false });
});

test("a story's own PUT UNDER comes first", () => {
  const { say } = play(`
rooms: { hall: {} }
things: { key: { in: player }, mat: { in: hall } }
rules: [{ on: put key under mat, say: Hidden. }]`);
  expect(say("put the key under the mat")).toBe("Hidden.");
  expect(say("put key behind mat")).toBe("You see no reason to put the key there.");
});

test("an owner's name is not the thing's, but it answers a question", () => {
  const { say, reads } = play(`
rooms: { hall: {} }
things: { red: { in: hall, name: Ann's hat }, blue: { in: hall, name: Bob's hat } }`);
  expect(say("talk to ann")).toBe("You can't see any such thing.");
  expect(reads("x ann hat")).toEqual(["examine red"]);
  expect(reads("x bob's")).toEqual(["examine blue"]);
  expect(reads("x hat", "bob")).toEqual(["examine blue"]);
});

describe("FILL, EMPTY, FEED and PAY", () => {
  test.each([
    ["fill bag with lamp", ["put lamp in bag"]],
    ["hang lamp in bag", ["put lamp in bag"]],
    ["open chest. empty it", ["open chest", "take gem"]],
    ["open chest. empty chest into bag", ["open chest", "put gem in bag"]],
    [
      "put hat and lamp in bag. take bag. tip the bag out",
      [expect.anything(), expect.anything(), "take bag", "drop hat", "drop lamp"],
    ],
    ["pay guard with hat", ["give hat to guard"]],
  ])("%s", (line, commands) => {
    expect(house().reads(line)).toEqual(commands);
  });

  test.each([
    ["fill bag", "You see no way to fill the bag."],
    ["fill bag with niche", "You see no way to fill the bag."],
    ["fill locket", "You can't see any such thing."],
    ["empty bag", "The bag is empty."],
    ["empty chest", "The chest is closed."],
    ["empty guard", "You can't empty the old guard."],
    ["feed guard", "What do you want to feed the old guard with?"],
  ])("%s is refused at no cost", (line, text) => {
    expect(house().game.command(line)).toEqual({ text, changed: false });
  });

  const WELL = `
rooms: { yard: {} }
things: { empty_jug: { in: yard, container: true }, water: { in: yard, scenery: true }, coin: { in: empty_jug } }
`;

  test("leave a story its own verbs and words", () => {
    const own = play(`${WELL}rules: [{ on: fill empty_jug with water, say: Glug. }, { on: find $w*, say: Seek. }]`);
    expect(own.say("fill jug")).toBe("What do you want to fill the empty jug with?");
    expect(own.say("water")).toBe("Glug.");
    expect(own.say("find coin")).toBe("Seek.");
    expect(play(`${WELL}words: { examine: [empty] }`).reads("empty water")).toEqual(["examine water"]);
    expect(play(`${WELL}rules: [{ on: $w*, say: Eh? }]`).say("empty jug")).toBe("Eh?");
  });

  test("reach the story's rules for the action", () => {
    expect(play(`${WELL}rules: [{ on: put water in empty_jug, say: Glug. }]`).say("fill jug with water")).toBe("Glug.");
  });

  test("do not take over the answer to a question", () => {
    expect(play(WELL).reads("take", "empty jug")).toEqual(["take empty_jug"]);
  });
});

test("with nobody or two people there, the game asks who is meant", () => {
  expect(house().say("n", "give hammer")).toBe("What do you want to give the hammer to?");
  const { say, reads } = play(`
rooms: { lamp_room: {} }
things: { ann: { in: lamp_room, person: true }, bob: { in: lamp_room, person: true }, hat: { in: player }, lamp: {} }`);
  expect(say("give hat")).toBe("What do you want to give the hat to?");
  expect(reads("bob")).toEqual(["give hat to bob"]);
  expect(reads("x lamp")).toEqual([]);
});

test("a story's verbs, synonyms and catch-all come before any guess", () => {
  const world = "rooms: { hall: {} }\nthings: { tree: { in: hall } }\n";
  expect(play(`${world}rules: [{ on: shake tree, say: Plums. }]`).say("wave tree")).toBe("Nothing happens.");
  expect(play(`${world}rules: [{ on: shake tree, say: Plums. }]`).say("shake tree")).toBe("Plums.");
  expect(play(`${world}words: { push: [shake] }`).reads("shake tree")).toEqual(["push tree"]);
  expect(play(`${world}rules: [{ on: $w*, when: w == "back", say: Right. }]`).say("back")).toBe("Right.");
});

test("GO BACK retraces the last move, and undo takes that back too", () => {
  const { game, say, reads } = house();
  expect(say("go back")).toBe("You don't remember which way you came.");
  expect(reads("n", "take hammer", "go back")).toEqual(["go south"]);
  const undo = game.checkpoint();
  expect(reads("d", "back")).toEqual(["go up"]);
  undo();
  expect(reads("back")).toEqual(["go north"]);
});

describe("what a rule leaves unsaid", () => {
  const CAVE = `
rooms: { cave: { exits: { up: ledge } }, ledge: {} }
things:
  lamp: { in: cave }
  troll: { in: cave, person: true }
  vase: { in: cave }
  steps: { in: [cave, ledge], scenery: true, name: stone steps }
  matches: { in: player }
  sword: { in: player }
words: { light: [burn], take: [pull] }
rules:
  - { on: light lamp, when: has matches, say: Lit. }
  - { on: attack troll, when: has sword, say: Slain. }
  - { on: attack vase, say: Smashed. }
  - { on: pull troll, say: He growls. }`;

  test.each([
    ["light lamp with the matches", "Lit."],
    ["light lamp with sword", "You see no way to do that with the sword."],
    ["cut vase with sword", "Cutting the vase would not help."],
    ["attack troll with sword", "Slain."],
    ["attack troll with matches", "Force won't help here."],
    ["hit vase with matches", "Smashed."],
    ["hit vase with lamp", "You don't have the lamp."],
    ["burn lamp", "Lit."],
    ["pull vase", "Taken."],
    ["pull troll", "He growls."],
    ["go up the steps", "ledge"],
    ["u. climb steps", "ledge\n\nClimbing the stone steps would get you nowhere."],
  ])("%s", (line, text) => {
    expect(play(CAVE).say(line)).toBe(text);
  });
});

describe("a lamp", () => {
  const cellar = (lighting = "say: Click.") =>
    play(`
rooms: { cellar: { dark: true, description: Damp. } }
things: { lamp: { in: player, state: { lit: false }, light: lamp.lit } }
rules:
  - { on: switch on lamp, set: { lamp.lit: true }, ${lighting} }
  - { on: switch off lamp, set: { lamp.lit: false }, say: Clack. }`);

  test("shows the room when it is lit, and the dark when it is put out", () => {
    const { say } = cellar();
    expect(say("light lamp")).toBe("Click.\n\ncellar\nDamp.");
    expect(say("light lamp")).toBe("Click.");
    expect(say("extinguish lamp")).toBe("Clack.\n\nIt is pitch dark, and you can't see a thing.");
  });

  test("shows the room once if its rule looks", () => {
    expect(cellar("run: look").say("turn on lamp")).toBe("cellar\nDamp.");
  });
});
