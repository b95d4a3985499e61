import { describe, expect, test } from "vitest";
import { GRAMMAR } from "../../src/story/library/grammar.ts";
import { fixture, play } from "./play.ts";

const HOUSE = fixture("house.yaml");
const house = () => play(HOUSE);
const paragraphs = (text) => text.split("\n\n");

test.each(Object.keys(GRAMMAR))("the library answers %s", (key) => {
  const line = key.replace("$x", "lamp").replace("$y", "bag").replace("$d", "up").replace("$w*", "rain");
  const { say, reads } = house();
  expect(say(line)).not.toMatch(/^$|can't do that here/);
  expect(reads(line)).toEqual([line]);
});

describe("verbs", () => {
  test.each([
    ["look north", "A study lies that way."],
    ["look south", "You see nothing unexpected that way."],
    ["x lamp", "You see nothing special about the lamp."],
    ["open chest", "You open the chest.\n\nIn the chest you see a gem."],
    ["open chest. read gem", "It glitters."],
    ["search chest", "The chest is closed."],
    ["search bag", "The bag is empty."],
    ["take lamp. take lamp", "You already have the lamp."],
    ["take table", "The table is fixed in place."],
    ["take niche", "That is hardly portable."],
    ["take guard", "The old guard would not care for that."],
    ["take lamp from bag", "The lamp is not there."],
    ["drop lamp", "You don't have the lamp."],
    ["put lamp in bag", "(first taking the lamp)\nYou put the lamp in the bag."],
    ["put lamp in chest", "The chest is closed."],
    ["put lamp in table", "You can't put things in the table."],
    ["put lamp on table. x table", "On the table you see a lamp."],
    ["wear hat. put lamp in bag. take bag. i", "You are carrying a hat (worn) and a bag (holding a lamp)."],
    ["wear hat. drop hat", "(first taking off the hat)\nDropped."],
    ["wear lamp", "You can't wear the lamp."],
    ["remove hat", "You are not wearing the hat."],
    ["open door", "The iron door is locked."],
    ["e", "The iron door is locked."],
    ["unlock door", "You have nothing that unlocks the iron door."],
    ["take hat. unlock door with hat", "The hat doesn't fit the lock."],
    ["take key. unlock door", "You unlock the iron door with the Brass Key."],
    [
      "take key. use key on door. enter door. lock door",
      "(first closing the iron door)\nYou lock the iron door with the Brass Key.",
    ],
    ["w", "You can't go that way."],
    ["exits", "You can go north, east and down."],
    ["z. z. score", "You have scored 0 points in 2 turns."],
    ["take hat. give hat to guard", "The old guard doesn't seem interested."],
    ["talk to lamp", "You get no conversation out of the lamp."],
  ])("%s", (line, text) => {
    expect(house().say(...line.split(". "))).toBe(text);
  });

  test("nothing goes inside itself, and trying has no side effect", () => {
    const { say, now } = play(`
rooms: { hall: {} }
things: { bag: { in: box, container: true }, box: { in: hall, container: true } }`);
    expect(say("put bag in bag")).toBe("You can't put something in or on itself.");
    expect(say("put box in bag")).toBe("You can't put something in or on itself.");
    expect(now().inventory).toEqual([]);
  });

  test("the carry limit counts what is in bags, and binds taking but not a rule's move", () => {
    const { say, now } = play(`
carry_limit: 2
rooms: { hall: {} }
things: { bag: { in: hall, container: true }, gem: { in: bag }, hat: { in: hall } }
rules: [{ on: conjure, move: { hat: player } }]`);
    expect(say("take bag", "take hat")).toBe("You are carrying too much already.");
    expect(say("take gem")).toBe("Taken.");
    say("conjure");
    expect(now().inventory).toHaveLength(3);
  });

  test("walking opens a door without firing its open rules", () => {
    const { say, now } = play(`
rooms: { hall: { exits: { north: { to: yard, door: gate } } }, yard: {} }
things: { gate: { open: false } }
rules: [{ on: open gate, lose: Sprung. }]`);
    expect(say("n")).toContain("(first opening the gate)");
    expect(now()).toMatchObject({ room: "yard", status: "playing" });
    expect(say("close gate")).toBe("You close the gate.");
  });
});

describe("an undroppable thing", () => {
  const STORY = `
rooms: { hall: {} }
things:
  sack: { in: player, container: true }
  pouch: { in: sack, container: true, open: true }
  ring: { in: pouch, droppable: false }
  bag: { in: player, container: true }
  chest: { in: hall, container: true, fixed: true }
  table: { in: hall, supporter: true, fixed: true }
  burr: { in: chest, droppable: false }`;

  test.each([
    ["drop pouch", "pouch"],
    ["drop sack", "sack"],
    ["close pouch. drop sack", "sack"],
    ["put sack in chest", "sack"],
    ["put pouch on table", "pouch"],
    ["put pouch in bag", "pouch"],
    ["take ring. put ring in bag", "ring"],
  ])("stays with the player: %s", (lines, kept) => {
    const { say, game } = play(STORY);
    const [last, ...earlier] = lines.split(". ").reverse();
    say(...earlier);
    const { values } = game.snapshot();
    expect(say(last)).toBe(`You had better hold on to the ${kept}.`);
    expect(game.snapshot().values).toEqual(values);
  });

  test("binds only what holds it now", () => {
    const { say, now } = play(STORY);
    expect(say("put chest on table")).toContain("fixed in place");
    say("drop all");
    expect(now().inventory).toEqual(["sack", "pouch", "ring"]);
    say("take ring", "drop all");
    expect(now().inventory).toEqual(["ring"]);
  });

  test("keeps what holds it from being offered to drop or put", () => {
    const { say, now } = play(STORY);
    const partings = () => now().actions.filter((action) => /^(drop|put) sack/.test(action));
    expect(partings()).toEqual([]);
    say("take ring");
    expect(partings()).toEqual(["drop sack", "put sack in chest", "put sack on table", "put sack in bag"]);
  });

  test("may be one of thousands", () => {
    const burrs = Array.from({ length: 12_000 }, (_, at) => `\n  burr${at}: { droppable: false }`);
    expect(play(STORY + burrs.join("")).say("drop sack", "drop bag")).toBe("Dropped.");
  });

  test("binds a literal story's run, and not its move", () => {
    const { say, now } = play(`parser: literal${STORY}
rules: [{ on: shed, run: drop sack }, { on: lose it, move: { sack: here } }]`);
    expect(say("shed")).toBe("You had better hold on to the sack.");
    say("lose it");
    expect(now().inventory).toEqual(["bag"]);
  });
});

describe("light", () => {
  test("in the dark only what the player has is in sight, and exits work", () => {
    const { say, now } = house();
    expect(say("take hat", "d")).toMatch(/^Darkness\n/);
    expect(say("take rat")).toBe("You can't see any such thing. It is too dark.");
    expect(say("take all")).toBe("There is nothing to take.");
    expect(say("wear hat")).toBe("You put on the hat.");
    expect(say("u") && now().room).toBe("hall");
  });

  test("a lamp shines from the floor or an open box, and not from a closed one", () => {
    const { say } = play(`
rooms: { cave: { dark: true, description: Rock. } }
things: { box: { in: player, container: true, open: true }, lamp: { in: box, light: true } }`);
    expect(say("look")).toContain("Rock.");
    expect(say("close box", "look")).toContain("Darkness");
    expect(say("open box", "drop box", "look")).toContain("Rock.");
  });
});

describe("rules", () => {
  test.each(["take idol", "pick up the idol", "take idol from altar", "take all", "put idol in bag", "wear idol"])(
    "%s does not get round a rule on taking",
    (line) => {
      const { say, now } = play(`
rooms: { hall: {} }
things:
  altar: { in: hall, supporter: true, fixed: true }
  idol: { in: altar, wearable: true }
  bag: { in: player, container: true }
rules: [{ on: take idol, say: It burns. }]`);
      expect(say(line)).toContain("It burns.");
      expect(now().inventory).toEqual(["bag"]);
    },
  );

  test("are tried for the thing, the room, the story and the library, as far as they continue", () => {
    const story = (continues) => `
rooms: { hall: { rules: [{ on: take hat, say: Room., continue: ${continues} }] } }
things: { hat: { in: hall, rules: [{ on: take hat, say: Thing., continue: true }, { on: take hat, say: Never. }] } }
rules:
  - { on: take hat, when: 1 == 2, say: Never. }
  - { on: take $x, say: Story., continue: true }
  - { after: take hat, say: After. }
  - { after: take $x, say: After too. }`;
    expect(paragraphs(play(story(true)).say("get hat"))).toEqual([
      "Thing.",
      "Room.",
      "Story.",
      "Taken.",
      "After.",
      "After too.",
    ]);
    expect(paragraphs(play(story(false)).say("get hat"))).toEqual(["Thing.", "Room."]);
  });

  test("a turn is the command, after rules, the new room, each_turn, timers and the ending", () => {
    const { say } = play(`
rooms: { hall: { exits: { north: { to: yard, say: Exit. } } }, yard: { heading: Yard. } }
rules: [{ after: go north, say: After. }, { after: arrive yard, say: Arrive., win: Won. }]
each_turn: [Each.]
timers: { fuse: { turns: 1, say: Timer., lose: Lost. } }`);
    expect(paragraphs(say("n")).slice(0, 8)).toEqual([
      "Exit.",
      "After.",
      "Arrive.",
      "Yard.",
      "Each.",
      "Timer.",
      "Lost.",
      "*** You have lost ***",
    ]);
  });

  test("a refusal costs a turn; a free rule, a parse error and a question do not", () => {
    const { say, now } = play(`
rooms: { hall: {} }
rules: [{ on: ponder, free: true, say: Hm. }]
each_turn: [Tick.]`);
    expect([say("ponder"), say("asdf"), say("take")].join()).not.toContain("Tick.");
    expect(say("north")).toBe("You can't go that way.\n\nTick.");
    expect(now().turns).toBe(1);
  });

  test("points and once are spent", () => {
    const { say, now } = play(`
rooms: { hall: { exits: { north: yard } }, yard: { score: 2 } }
things: { gem: { in: hall, score: 3 } }
rules: [{ on: pray, score: 5, say: Amen. }, { on: sing, once: true, say: La., else: Hoarse. }]`);
    say("take gem. drop gem. take gem. n. s. n. pray. pray");
    expect(now().score).toBe(10);
    expect([say("sing"), say("sing")]).toEqual(["La.", "Hoarse."]);
  });
});

describe("a turn with nothing to say", () => {
  const BELL = `
rooms: { hall: {} }
things: { bell: { in: hall } }
vars: { rung: false }
rules: [{ on: ring bell, set: { rung: true } }, { on: jump, win: Up. }]
`;

  test("says whether it changed anything", () => {
    const { say } = play(BELL);
    expect([say("ring bell"), say("ring bell")]).toEqual(["Done.", "Nothing happens."]);
  });

  test("stays silent where the story has chosen so", () => {
    expect(play(`${BELL}messages: { done.take: "" }`).say("take bell")).toBe("");
    expect(play(`${BELL}messages: { done.other: "" }`).say("ring bell")).toBe("");
    expect(play(`${BELL}parser: literal`).say("ring bell")).toBe("");
  });
});

test("SCORE still answers after the end", () => {
  const { say } = play("rooms: { hall: {} }\nrules: [{ on: jump, score: 5, win: Up. }]");
  expect(say("jump", "score")).toMatch(/^You have scored 5 points in 1 turn\.\n\nThe story is over/);
});

test("a key is taken out of the bag that it locks", () => {
  const { say } = play(`rooms: { hall: {} }
things: { bag: { in: player, container: true, open: true, key: key }, key: { in: bag } }`);
  expect(say("lock bag")).toBe("(first taking the key)\n(first closing the bag)\nYou lock the bag with the key.");
  expect(say("unlock bag")).toBe("You unlock the bag with the key.");
});
