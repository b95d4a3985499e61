import { describe, expect, test } from "vitest";
import { fixture, play } from "./play.ts";

const HOUSE = fixture("house.yaml");
const house = () => play(HOUSE);
const room = (things, more = "") =>
  play(`rooms: { hall: {}, loft: { exits: { down: hall } } }\nthings:\n${things}\n${more}`);
const UNSEEN = "You can't see any such thing.";

describe("wordings", () => {
  test.each([
    ["l", "look"],
    ["look around", "look"],
    ["look n", "look north"],
    ["look to the north", "look north"],
    ["x lamp", "examine lamp"],
    ["look at the lamp", "examine lamp"],
    ["look lamp", "examine lamp"],
    ["look in bag", "search bag"],
    ["look behind the table", "look under table"],
    ["take brass key", "take brass_key"],
    ["TAKE THE KEY", "take brass_key"],
    ["  get   brass\t", "take brass_key"],
    ["pick the top hat up", "take hat"],
    ["pick up a lamp!", "take lamp"],
    ["get lamp out of the bag", "take lamp from bag"],
    ["put down my lamp", "drop lamp"],
    ["insert key into bag", "put brass_key in bag"],
    ["put hat on table", "put hat on table"],
    ["put hat on", "wear hat"],
    ["take off hat", "remove hat"],
    ["open door with key", "unlock iron_door with brass_key"],
    ["n", "go north"],
    ["north east", "go northeast"],
    ["walk south-west", "go southwest"],
    ["go to the north", "go north"],
    ["climb down", "go down"],
    ["go inside", "go in"],
    ["leave", "go out"],
    ["go through the door", "enter iron_door"],
    ["give old guard brass key", "give brass_key to guard"],
    ["show the lamp to the guard", "show lamp to guard"],
    ["speak with guard", "talk to guard"],
    ["turn the lamp on", "switch on lamp"],
    ["take inventory", "inventory"],
    ["z", "wait"],
    ["yes", "say yes"],
    ["stand up", "stand"],
  ])("%s is %s", (line, command) => {
    expect(house().reads(line)).toEqual([command]);
  });
});

describe("names", () => {
  test("a name with AND in it is one thing, once", () => {
    const things = "  meal: { in: hall, name: fish and chips }\n  hat: { in: hall }";
    expect(room(things).reads("take fish and chips")).toEqual(["take meal"]);
    expect(room(things).reads("take hat and fish and chips")).toEqual(["take hat", "take meal"]);
    expect(room(things).reads("take chips, fish")).toEqual(["take meal"]);
  });

  test("a name with a full stop and a direction in it moves nobody", () => {
    const { say, reads, now } = room("  gent: { in: hall, name: Mr. Up, person: true, description: Tall. }");
    expect(say("x Mr. Up")).toBe("Tall.");
    expect(say("x mr up")).toBe("Tall.");
    expect(now().room).toBe("hall");
    expect(reads("x Mr. Up. up")).toEqual(["examine gent", "go up"]);
  });

  test.each(["take cráneo", "take cra\u0301neo", "TAKE CRÁNEO", "take craneo"])("%s", (line) => {
    expect(room("  skull: { in: hall, name: cráneo }").say(line)).toBe("Taken.");
  });

  test.each(["constructor", "__proto__", "toString"])("a thing called %s works like any other", (id) => {
    const { say, now, game } = room(`  ${id}: { in: hall }`);
    expect(say(`get ${id}`)).toBe("Taken.");
    const saved = JSON.parse(JSON.stringify(game.snapshot()));
    say("drop it");
    game.restore(saved);
    expect(now().inventory).toEqual([id]);
    expect(say(id)).toBe("That is not a verb I know.");
  });

  test("a whole name beats a longer one that contains it", () => {
    const { reads } = room("  plain: { in: hall, name: key }\n  fancy: { in: hall, name: gold key }");
    expect(reads("x key")).toEqual(["examine plain"]);
    expect(reads("x gold key")).toEqual(["examine fancy"]);
  });

  test("hyphens, possessives, letters and the words of the article phrase", () => {
    const { reads } = room(`  boots: { in: hall, name: well-worn boots, a: a pair of boots }
  diary: { in: hall, name: "Anna's diary" }
  pill_a: { in: hall, name: vitamin A }
  pill_b: { in: hall, name: vitamin B }`);
    expect(reads("x pair of well worn boots")).toEqual(["examine boots"]);
    expect(reads("x Anna’s diary")).toEqual(["examine diary"]);
    expect(reads("x vitamin a")).toEqual(["examine pill_a"]);
    expect(reads("x pair")).toEqual([]);
  });

  test("an unknown word and an absent thing get the same free answer", () => {
    const { say, now } = house();
    for (const line of ["take unicorn", "take hammer", "take gem", "x locket", "take brass unicorn"]) {
      expect(say(line)).toBe(UNSEEN);
    }
    expect(now().turns).toBe(0);
  });
});

describe("pronouns", () => {
  test("IT is the last thing named", () => {
    expect(house().reads("x key", "pick it up")).toEqual(["take brass_key"]);
    expect(house().reads("take lamp and put it in bag")).toEqual(["take lamp", "put lamp in bag"]);
  });

  test("before anything is named, IT is the only thing there is", () => {
    expect(room("  key: { in: hall, name: Brass Key }").say("pick it up")).toMatch(/Taken\.$/);
    expect(house().say("take it")).toBe("I am not sure what “it” refers to.");
  });

  test("THEM is the last group, and IT is never several", () => {
    expect(house().reads("take lamp and hat", "drop them")).toEqual(["drop lamp", "drop hat"]);
    expect(house().reads("take all", "drop them")).toHaveLength(4);
    expect(house().reads("take all", "drop it")).toEqual([]);
    expect(house().reads("x hat", "take all", "drop it")).toEqual(["drop hat"]);
  });

  test("HIM is the last person", () => {
    expect(house().reads("x guard", "take lamp", "give it to him")).toEqual(["give lamp to guard"]);
  });

  test("a thing left behind is missed by name, but not one that was never seen", () => {
    expect(house().say("x lamp", "n", "take it")).toBe("You can't see the lamp now.");
    const { say } = room("  ring: { in: loft, name: cursed ring }", "rules: [{ on: find ring?, say: Upstairs. }]");
    expect(say("find ring")).toBe("Upstairs.");
    expect(say("take it")).not.toContain("cursed");
  });

  test("ME has an answer, unless the story has its own", () => {
    expect(house().say("x me")).toBe("You look much as you always do.");
    expect(room("  hat: {}", "rules: [{ on: examine me, say: Dapper. }]").say("look at myself")).toBe("Dapper.");
  });
});

describe("lists and ALL", () => {
  test("each thing takes a turn and has a line", () => {
    const { say, now } = house();
    expect(say("take lamp, hat and the key")).toBe("lamp: Taken.\nhat: Taken.\nBrass Key: Taken.");
    expect(now().turns).toBe(3);
  });

  test.each([
    [["take all"], ["take brass_key", "take hat", "take lamp", "take bag"]],
    [["take all except hat"], ["take brass_key", "take lamp", "take bag"]],
    [["get everything but the hat, lamp and bag"], ["take brass_key"]],
    [["open chest", "take all from chest"], ["take gem from chest"]],
    [["wear hat", "take lamp", "drop all"], ["drop lamp"]],
    [["take lamp and bag", "put all in bag"], ["put lamp in bag"]],
    [["put lamp in bag", "take all but hat and key"], ["take bag"]],
    [
      ["take key", "n", "drop key", "take all keys"],
      ["take brass_key", "take iron_key"],
    ],
    [
      ["take key", "n", "drop key", "take keys"],
      ["take brass_key", "take iron_key"],
    ],
    [["take key", "n", "drop key", "take all except key"], ["take hammer"]],
  ])("%j", (lines, commands) => {
    expect(house().reads(...lines)).toEqual(commands);
  });

  test("nothing happens where a list makes no sense", () => {
    const { say, now } = house();
    expect(say("drop all")).toBe("There is nothing to drop.");
    expect(say("eat all")).toBe("You can only do that with one thing at a time.");
    expect(say("put hat in bag and chest")).toBe("You can only do that with one thing at a time.");
    expect(say("take hat and unicorn")).toBe(UNSEEN);
    expect(say("take all except hta")).toBe(`${UNSEEN} Did you mean “hat”?`);
    expect(now().turns).toBe(0);
  });

  test("a list stops at the end of the game, and skips what has gone", () => {
    const things = "  idol: { in: hall }\n  hat: { in: hall }\n  cup: { in: hall }";
    expect(room(things, "rules: [{ on: take idol, lose: Darts. }]").reads("take all")).toEqual(["take idol"]);
    const vanishing = room(things, "rules: [{ after: take idol, move: { hat: nowhere } }]");
    expect(vanishing.reads("take all")).toEqual(["take idol", "take cup"]);
  });

  test("a reply that names its thing is not labelled twice", () => {
    const { say } = room("  hat: { in: hall }\n  cup: { in: hall }", 'messages: { done.take: "{x}: taken." }');
    expect(say("take all")).toBe("hat: taken.\ncup: taken.");
  });
});

describe("chains", () => {
  test.each([
    "take lamp. n",
    "take lamp then n",
    "take lamp and then n",
    "take lamp, n",
    "take lamp and n",
    "take lamp.n.",
    "take lamp; go north",
    "take lamp, then go north",
  ])("%s", (line) => {
    expect(house().reads(line)).toEqual(["take lamp", "go north"]);
  });

  test("a command is read when its turn comes", () => {
    expect(house().reads("open chest and take gem and hat and go north")).toEqual([
      "open chest",
      "take gem",
      "take hat",
      "go north",
    ]);
  });

  test("a parse error ends the line, and a refusal does not", () => {
    expect(house().reads("z. take unicorn. z")).toEqual(["wait"]);
    expect(house().reads("w. z")).toEqual(["go west", "wait"]);
  });

  test("free words stop at the next command, unless they are quoted", () => {
    expect(house().reads("dial 12. n")).toEqual(["dial 12", "go north"]);
    expect(house().reads("dial 12 and take lamp")).toEqual(["dial 12", "take lamp"]);
    expect(house().reads("dial 1.5")).toEqual(["dial 1.5"]);
    expect(house().reads('say "stop. then go north"')).toEqual(["say stop then go north"]);
  });

  test("a meta command is handed back with what follows it", () => {
    const { game } = house();
    expect(game.command('z. save My.Castle then say "a. b"')).toEqual({
      text: "Time passes.",
      changed: true,
      deeds: ["= wait"],
      meta: { name: "save", argument: "My.Castle", rest: 'say "a. b"' },
    });
    expect(game.command("?").meta?.name).toBe("help");
    expect(game.command("save and quit").meta).toEqual({ name: "save", argument: "", rest: "quit" });
    expect(game.command("look?").meta).toBeUndefined();
  });

  test("a line has a limit, in characters and in turns", () => {
    expect(house().say("z.".repeat(501))).toBe("That is too long: a line can have 1000 characters.");
    const { say, now } = house();
    expect(say("take all. drop all. ".repeat(50))).not.toContain("enough");
    const many = room(Array.from({ length: 30 }, (_, n) => `  coin${n}: { in: hall }`).join("\n"));
    expect(many.say("take all. drop all. ".repeat(50))).toMatch(/stopped after 1000 turns\.$/);
    expect([now().turns, many.now().turns]).toEqual([400, 1000]);
  });
});

describe("questions", () => {
  test("two benches", () => {
    const { say, now } = house();
    expect(say("n", "x bench")).toBe("Which do you mean, (1) the oak bench or (2) the stone bench?");
    expect(now().turns).toBe(1);
  });

  test.each([
    ["stone", ["examine stone_bench"]],
    ["the stone one", ["examine stone_bench"]],
    ["oak bench.", ["examine oak_bench"]],
    ["2", ["examine stone_bench"]],
    ["first", ["examine oak_bench"]],
    ["both", ["examine oak_bench", "examine stone_bench"]],
    ["oak. s", ["examine oak_bench", "go south"]],
    ["take hammer", ["take hammer"]],
    ["s", ["go south"]],
  ])("are settled by %s", (line, commands) => {
    expect(house().reads("n", "x bench", line)).toEqual(commands);
  });

  test("a question outlives a wrong number, and nothing else", () => {
    const { say } = house();
    expect(say("n", "x bench", "7")).toBe("Choose a number from 1 to 2.");
    expect(say("bench")).toMatch(/^Which/);
    expect(say("1")).toBe("Oak.");
    expect(say("x bench", "z", "1")).toBe("That is not a verb I know.");
  });

  test("the rest of the line waits for the answer", () => {
    expect(house().reads("n. x bench. s", "oak")).toEqual(["examine oak_bench", "go south"]);
  });

  test("the only sensible thing is chosen, and named", () => {
    expect(house().say("take key", "n", "take key")).toBe("(the iron key)\nTaken.");
    expect(house().say("take key", "n", "drop key")).toBe("(the Brass Key)\nDropped.");
  });

  test.each([
    ["take", "What do you want to take?", "the lamp", "take lamp"],
    ["x", "What do you want to examine?", "lamp", "examine lamp"],
    ["put lamp", "What do you want to put the lamp in?", "bag", "put lamp in bag"],
    ["unlock door with", "What do you want to unlock the iron door with?", "key", "unlock iron_door with brass_key"],
    ["ask guard", "What do you want to ask the old guard about?", "rain", "ask guard about rain"],
    ["go", "Which way do you want to go?", "north", "go north"],
    ["take", "What do you want to take?", "i", "inventory"],
  ])("%s asks for the rest", (line, question, answer, command) => {
    const { say, reads } = house();
    expect(say(line)).toBe(question);
    expect(reads(answer)).toEqual([command]);
  });
});

describe("mistakes", () => {
  test.each([
    ["asdf", "That is not a verb I know."],
    ["", "I beg your pardon?"],
    [" . ", "I beg your pardon?"],
    ["go sideways", "That is not a direction I know."],
    ["wait unicorn", "I only understood as far as “wait”."],
    ["put lamp through table", "I only understood as far as “put lamp”."],
    ["take lamp oil", UNSEEN],
    ["go to guard", "The old guard is right here."],
    ["guard, open the door", "To speak to someone, try TALK TO them, or ASK them ABOUT something."],
    ["eat lamp with key", "You don't have the Brass Key."],
    ["tkae lamp", "That is not a verb I know. Did you mean “take”?"],
    ["examin lamp", "That is not a verb I know. Did you mean “examine”?"],
    ["take lmap", `${UNSEEN} Did you mean “lamp”?`],
    ["take hamer", UNSEEN],
    ["again", "There is no command to repeat."],
    ["oops lamp", "There is no word to correct."],
  ])("%j is free", (line, text) => {
    const { game, now } = house();
    expect(game.command(line)).toEqual({ text, changed: false });
    expect(now().turns).toBe(0);
  });

  test("OOPS mends the word and goes on", () => {
    expect(house().reads("open chest", "put gem in nich", "oops niche")).toEqual(["put gem in niche"]);
    expect(house().reads("tkae lamp. n", "o take")).toEqual(["take lamp", "go north"]);
    expect(house().reads("take brass kye", "oops", "oops kee", "oops key")).toEqual(["take brass_key"]);
    expect(house().reads("take lmap", "z", "oops lamp")).toEqual([]);
  });

  test("OOPS cannot call itself for ever", () => {
    expect(house().say("go to hal. oops hall", "oops hall")).toBe(
      "You are already there.\n\nThere is no word to correct.",
    );
  });

  test("AGAIN repeats the last command, with its question settled", () => {
    expect(house().reads("z. g. again")).toEqual(["wait", "wait", "wait"]);
    expect(house().reads("n", "x bench", "2", "asdf", "g")).toEqual(["examine stone_bench"]);
    expect(house().reads("n", "examine oak_bench", "g")).toEqual(["examine oak_bench"]);
    expect(house().say("x lamp", "n", "g", "s", "examine lamp", "n. s. x lamp. n", "x it")).toContain("can't see");
  });

  test("a bare $w* catches what nothing else parses", () => {
    const { say, now } = room("  hat: { in: hall }", 'rules: [{ on: $w*, say: "Echo: {w}" }]');
    expect(say("Hello,\u0007 World")).toBe("Echo: Hello, World");
    expect(say("take unicorn")).toBe("Echo: take unicorn");
    expect(say("take hat")).toBe("Taken.");
    expect(now().turns).toBe(3);
  });

  test("rules that never end change nothing", () => {
    const { game, now } = room("  hat: {}", "rules: [{ on: ping, run: pong }, { on: pong, run: ping }]");
    expect(game.command("ping. z")).toMatchObject({ text: expect.stringContaining("without end"), changed: false });
    expect(now().turns).toBe(0);
  });
});

describe("GO TO", () => {
  test("walks through visited rooms, a turn each", () => {
    expect(house().reads("n. u. d. s", "go to the attic")).toEqual(["go north", "go up"]);
    expect(house().reads("n. u", "return to hall. z")).toEqual(["go down", "go south", "wait"]);
    expect(house().say("go to hall")).toBe("You are already there.");
  });

  test("does not know of rooms that the player does not", () => {
    const { say } = house();
    expect(say("go to vault")).toBe(say("go to narnia"));
    expect(say("go to studdy")).not.toContain("study");
  });

  test("stops at a refusal", () => {
    const { reads, say } = house();
    say("take key. unlock door. e. w. close door. lock door. n");
    expect(reads("go to vault. z")).toEqual(["go south", "go east"]);
  });

  test("prefers a longer way to a locked one, and uses no hidden exit", () => {
    const { reads, say } = play(`
rooms:
  a: { exits: { north: b, east: { to: c, door: gate }, down: { to: pit, when: not shut, one_way: true } } }
  b: { exits: { southeast: c } }
  c: {}
  pit: { exits: { west: { to: a, one_way: true } } }
things: { gate: { locked: true } }
vars: { shut: false }
rules: [{ after: arrive pit, set: { shut: true } }]`);
    expect(reads("d. w. n. se. nw. s", "go to c")).toEqual(["go north", "go southeast"]);
    expect(say("go to pit")).toBe("You know of no way there from here.");
  });
});
