import { expect, test } from "vitest";
import { play } from "./play.ts";

const garden = ({ things = "", rules = "" } = {}) => `rooms:
  garden: { exits: { north: barn } }
  barn: {}
things:
  torch: { in: player, switchable: true, light: true }
  spade: { in: player }
  coin: { in: garden }
  bed: { in: garden, fixed: true }
  pyre: { in: garden, fixed: true }
  box: { in: garden, container: true, locked: true, key: coin }
  robot: { in: garden, person: true, obeys: true }
  ${things}
rules:
  - { on: dig bed, when: has spade, say: Dug. }
  - { on: light pyre, say: Whoosh. }
  - { on: sing, score: 5, win: The birds join in. }
  ${rules}`;

test.each(["put torch on floor", "drop the torch on the ground", "put torch down on the floor"])(
  "%s drops it",
  (line) => {
    expect(play(garden()).reads(line)).toEqual(["drop torch"]);
  },
);

test("a floor of the story's own is put on, where it is in sight", () => {
  const { reads } = play(garden({ things: "floor: { in: garden, supporter: true, scenery: true }" }));
  expect(reads("put the torch on the floor")).toEqual(["put torch on floor"]);
  expect(reads("n", "put spade on floor")).toEqual(["drop spade"]);
});

test("a thing that is yet to be seen is no misspelling, and is refused like any unknown word", () => {
  expect(play(garden()).say("take corn")).toContain("coin");
  const { say } = play(garden({ things: "corn: { in: barn }" }));
  expect(say("take corn")).toBe(say("take zebra"));
});

test("a tool that the rule does not take is refused by name", () => {
  const { say, now } = play(garden());
  expect(say("dig bed with torch")).toBe("You see no way to do that with the torch.");
  expect(say("dig bed with coin")).toBe("You don't have the coin.");
  expect(now().turns).toBe(0);
  expect(say("dig bed with spade")).toBe("Dug.");
});

test("BURN goes to a rule on LIGHT, but not past a rule on BURN or to a switch", () => {
  const { say } = play(garden());
  expect(say("burn pyre")).toBe("Whoosh.");
  expect(say("burn torch")).toBe("You think better of setting fire to the torch.");
  expect(play(garden({ rules: "- { on: burn pyre, say: Too wet. }" })).say("burn pyre")).toBe("Too wet.");
});

test("a refused order gives its reason, unless the story has worded that for the player", () => {
  const { say } = play(garden());
  expect(say("robot, open box")).toBe("The box is locked.");
  expect(say("robot, take bed")).toBe("The bed is fixed in place.");
  const reworded = play(`${garden()}\nmessages: { cant.open_locked: You rattle the lid. }`);
  expect(reworded.say("robot, open box")).toBe("The robot can't do that.");
});

test("the winning text comes before the points that it earned", () => {
  expect(play(garden()).say("sing")).toMatch(
    /^The birds join in\.\s+\[Your score has gone up by 5 points\.\]\s+\*\*\*/,
  );
});

const HEARTH = `
rooms: { yard: {} }
things: { pyre: { in: yard, fixed: true }, note: { in: yard }, matches: { in: player }, spoon: { in: player } }
rules:
`;

test.each(["burn", "light"].flatMap((verb) => [`${verb} pyre with matches`, `${verb} pyre, when: has matches`]))(
  "BURN and LIGHT with the tool reach a rule on %s",
  (on) => {
    for (const other of ["burn note with matches", "light note with matches", "fold note"]) {
      const { say } = play(`${HEARTH}  - { on: ${on}, say: Whoosh. }\n  - { on: ${other}, say: Gone. }`);
      for (const verb of ["burn", "light"]) {
        expect([other, verb, say(`${verb} pyre with matches`)]).toEqual([other, verb, "Whoosh."]);
        expect(say(`${verb} pyre with spoon`)).not.toBe("Whoosh.");
      }
    }
  },
);

const DEPOT = `
rooms:
  depot:
    description: Shelves and a rope go up, by the stairs. A board says COFFEE or TEA. There is a hatch, a lever and dust.
    exits: { up: shelf }
  shelf: { name: Top Shelf, description: Dust and a rope. }
things: { coffee: {} }
rules:
  - { on: buy coffee?, say: One coffee. }
  - { on: buy tea, say: One tea. }
  - { on: yank lever, say: Clunk. }
`;

test.each([
  ["buy a cup of coffee", "buy coffee"],
  ["buy a pot of tea", "buy tea"],
  ["climb", "go up"],
  ["climb shelves", "go up"],
  ["climb the stairs", "go up"],
  ["climb up the rope", "go up"],
])("%s is %s", (line, command) => {
  expect(play(DEPOT).reads(line)).toEqual([command]);
});

test.each([
  ["climb rope", "parse.astray"],
  ["enter hatch", "parse.astray"],
  ["take coffee", "prose.other"],
  ["buy hot coffee", "prose.other"],
  ["pull lever", "prose.other"],
  ["x shelves", "prose.look"],
  ["x dust", "prose.unimportant"],
])("%s gets %s, unless the story has its own reply to the prose", (line, key) => {
  const { game, say } = play(DEPOT);
  expect(say(line)).toBe(game.machine.message(key));
  expect(play(`${DEPOT}messages: { prose.unimportant: Dull. }`).say(line)).toBe("Dull.");
});

test("CLIMB asks what, where no exit leads up or the story has something to climb", () => {
  expect(play(DEPOT).say("u", "climb")).toBe("What do you want to climb?");
  const withTree = DEPOT.replace("coffee: {}", "coffee: {}, tree: { in: depot, rules: [{ on: climb, say: Up. }] }");
  expect(play(withTree).say("climb")).toBe("What do you want to climb?");
});

test("a cup that is in sight is not taken for a serving", () => {
  expect(
    play(DEPOT.replace("coffee: {}", "coffee: { in: depot }, cup: { in: depot }")).reads("take cup of coffee"),
  ).toEqual([]);
});
