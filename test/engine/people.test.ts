import { describe, expect, test } from "vitest";
import { currentOffers } from "../../src/engine/offers.ts";
import { play } from "./play.ts";

const offersOf = ({ machine }) => currentOffers(machine).map(({ text }) => text);

describe("topics", () => {
  const inn = (talk = "") => `rooms: { inn: { exits: { out: yard } }, yard: {} }
things:
  key: { in: host, concealed: true }
  host:
    in: inn
    person: true
    ${talk}
    topics:
      weather: { once: true, say: Wet. }
      bell: { name: the bell, words: [old clapper], say: Cracked., unlocks: [flood] }
      flood: { hidden: true, when: key in host, move: { key: player }, say: Take it., else: I have said enough. }`;

  test("an unknown topic has a reply of its own, which a story's `stock.talk` replaces too", () => {
    const reply = (messages) => play(`${inn()}\nmessages: { ${messages} }`).say("ask host about violin");
    expect(reply("")).toBe("The host has nothing to say about that.");
    expect(reply("stock.talk: Hm.")).toBe("Hm.");
    expect(reply("stock.talk.topic: Eh?, stock.talk: Hm.")).toBe("Eh?");
  });

  test("a hidden topic is neither answered, listed nor offered until it is unlocked", () => {
    const { say, game, opening } = play(inn());
    expect(opening + say("x host") + offersOf(game)).not.toMatch(/key|flood/);
    expect(say("ask host about flood")).toBe("The host has nothing to say about that.");
    expect(say("topics")).toBe("You could ask the host about: weather and the bell.");
    expect(say("tell host about the old clapper")).toBe("Cracked.");
    expect(offersOf(game)).toContain("ask host about flood");
    expect([say("ask host about flood"), say("ask host about flood"), say("i")]).toEqual([
      "Take it.",
      "I have said enough.",
      "You are carrying a key.",
    ]);
  });

  test("a topic is not offered by the name of a thing that shares its id", () => {
    const { game } = play(`${inn()}\n  bell: { name: stolen bell }`);
    expect(offersOf(game)).toContain("ask host about bell");
  });

  test("a menu numbers what is open, and nests what a topic unlocks", () => {
    const { say } = play(inn("talk: menu"));
    expect(say("1")).toBe("There is no such choice.");
    expect(say("talk to host")).toMatch(/1\. weather\n2\. the bell$/);
    expect(say("1")).toMatch(/^Wet\..*1\. the bell$/s);
    expect(say("1")).toMatch(/^Cracked\..*1\. flood\s+0\. something else$/s);
    expect(say("0")).toMatch(/1\. the bell\n2\. flood$/);
    expect(say("out", "2")).toBe("There is no such choice.");
  });

  test("ASK shows the menu again only if its numbers have changed", () => {
    const { say } = play(inn("talk: menu").replace("once: true, ", ""));
    expect(say("ask host about weather")).toBe("Wet.");
    expect(say("talk to host", "ask host about weather")).toBe("Wet.");
    expect(say("1")).toMatch(/^Wet\..*2\. the bell$/s);
    expect(say("ask host about bell")).toMatch(/1\. flood\n0\. something else$/);
    expect(say("ask host about weather")).toMatch(/1\. weather\n2\. the bell\n3\. flood$/);
  });

  test("a menu comes last in its turn, and not at all if the person has gone", () => {
    const story = inn("talk: menu").replace("say: Wet.", "say: Wet., score: 1");
    const { say } = play(`each_turn: [Drip.]\n${story}`);
    expect(say("talk to host", "1")).toMatch(/^Wet\.\s+Drip\.\s+\[Your score.*\]\s+What do you.*1\. the bell$/s);
    expect(play(`each_turn: [{ move: { host: yard }, say: Gone. }]\n${story}`).say("talk to host")).toBe("Gone.");
  });

  test("a save keeps the menu, what is unlocked and what is concealed", () => {
    const [before, after] = [play(inn("talk: menu")), play(inn("talk: menu"))];
    before.say("ask host about bell");
    after.game.restore(JSON.parse(JSON.stringify(before.game.snapshot())));
    expect(after.say("1")).toMatch(/^Take it\./);
  });
});

describe("comings and goings", () => {
  const PASSING = `
rooms: { hall: { exits: { north: landing } }, landing: { exits: { east: attic } }, attic: {} }
things: { maid: { person: true, route: [attic, landing] } }`;

  test("someone who has just left has gone, though they started in a room that the player has not seen", () => {
    const { say } = play(PASSING.replace("route: [attic, landing]", "route: [attic, landing, attic, attic, attic]"));
    expect(say("north", "wait")).toContain("The maid goes east.");
    expect([say("x maid"), say("maid, hello")]).toEqual(["The maid has gone.", "The maid has gone."]);
    expect(say("south", "x maid")).toBe("The maid is not here.");
  });

  test("so has someone who was seen only in the turn in which they left", () => {
    expect(play(PASSING).say("wait", "north", "x maid")).toBe("The maid has gone.");
    expect(play(PASSING).say("x maid")).toBe("You can't see any such thing.");
  });

  const village = (walk) => `rooms:
  green: { exits: { east: lane } }
  lane: { exits: { east: { to: quay, door: gate } } }
  quay: {}
things:
  gate: { key: key }
  key: { in: player }
  man: { person: true, ${walk} }
rules:
  - { on: think, free: true, say: "{man.place}" }
  - { on: sing, move: { man: nowhere } }
  - { on: jump, set: { gate.locked: true } }`;
  const trail = ({ say }, lines) => lines.map((line) => say(line, "think")).join(" ");

  test("a route is walked in order, with its pauses, and is announced", () => {
    const game = play(village("route: [green, lane, quay, quay, lane]"));
    expect(game.say("z")).toContain("The man goes east.");
    expect(trail(game, ["z", "z", "z"])).toBe("quay quay lane");
    expect(game.say("z")).toContain("The man arrives.");
    expect(game.say("z", "follow man")).toMatch(/^lane/);
  });

  test.each(["route: [green, lane, quay, lane]", "wanders: [green, lane, quay]"])("a locked door stops %s", (walk) => {
    const places = trail(play(village(walk)), ["jump", ...Array(30).fill("z")]);
    expect(places).toContain("lane");
    expect(places).not.toContain("quay");
  });

  test("a follower keeps up, unless taken out of play", () => {
    const game = play(village("in: green, follows: true"));
    expect(game.say("e")).toContain("The man follows you.");
    expect(trail(game, ["e", "sing", "w"])).toBe("quay nowhere nowhere");
  });
});

describe("orders", () => {
  const FORGE = `vars: { wound: true }
rooms: { forge: { exits: { east: { to: store, door: gate } } }, store: {} }
things:
  gate: { locked: true, key: key }
  key: { in: forge }
  hat: { in: player }
  anvil:
    in: forge
    rules:
      - { on: take, when: actor == player, say: Too heavy. }
      - { after: drop, when: actor == robot, say: Clang. }
      - { on: push, say: Only you hear this. }
  robot:
    in: forge
    person: true
    obeys: wound
    orders: [{ on: dance, set: { wound: false }, say: It runs down. }]`;

  test("a person runs the library's rules, and those that ask who acts", () => {
    const { say } = play(FORGE);
    expect(say("take anvil")).toBe("Too heavy.");
    expect(say("robot, pick up the anvil")).toBe("The robot takes the anvil.");
    expect(say("tell robot to drop anvil")).toBe("The robot puts the anvil down.\n\nClang.");
    expect(say("x robot", "tell him to take the key")).toBe("The robot takes the key.");
    expect(say("robot, push anvil")).toBe("The robot obeys, and nothing happens.");
    expect(say("robot, take hat")).toBe("The robot can't do that while you have the hat.");
  });

  test("an order has no aside, which would tell of the player", () => {
    const { say } = play(FORGE.replace("hat: { in: player }", "hat: { in: player, wearable: true }"));
    expect(say("robot, wear hat")).toBe("The robot can't do that while you have the hat.");
    expect(say("drop hat", "robot, wear hat")).toBe("The robot puts the hat on.");
  });

  test("a willing person is unable, not unwilling, and that takes no turn", () => {
    const { say, game } = play(FORGE);
    for (const line of ["robot, eat anvil", "robot, sing"])
      expect(game.command(line)).toEqual({ text: "The robot can't do that.", changed: false });
    expect(say("robot, dance", "robot, eat anvil")).toBe("The robot pays no attention.");
  });

  test("a person needs the key to a door", () => {
    const { say, game } = play(FORGE);
    expect(say("robot, east")).toBe("The gate is locked.");
    expect(offersOf(game)).not.toContain("order robot to go east");
    expect(say("robot, unlock gate with key")).toContain("The robot unlocks the gate.");
    expect(say("robot, e")).toBe("The robot goes east.");
  });

  test("orders of the person's own come first, and the rest go unheeded", () => {
    const { say } = play(FORGE);
    expect(say("robot, frobnicate")).toBe("The robot pays no attention.");
    expect(say("robot, dance")).toBe("It runs down.");
    expect(say("robot, take key")).toBe("The robot pays no attention.");
  });
});

describe("orders with the verbs that keys bring", () => {
  const YARD = `liquids: { water: {} }
rooms: { yard: { exits: { east: lake } }, lake: { only_by: boat } }
things:
  robot: { in: yard, person: true, obeys: true }
  guard: { in: yard, person: true }
  hat: { in: robot, wearable: true }
  bun: { in: robot, edible: true }
  anvil: { in: robot, rules: [{ on: take, when: actor == player, say: Too heavy. }] }
  pail: { in: robot, vessel: true }
  pump: { in: yard, fixed: true, source_of: water }
  rug: { in: yard }
  pin: { under: rug }
  boat: { in: yard, vehicle: [yard, lake] }
rules:
  - { on: pour water on guard, when: actor == robot, say: He splutters. }
  - { on: give bun to guard, when: actor == robot, say: He is bribed. }
  - { on: think, say: "{hat.worn} {hat.worn_by_person}" }
  - { on: jump, move: { hat: player } }`;

  test("what a person wears is not worn by the player, then or afterwards", () => {
    const { say } = play(YARD);
    expect(say("robot, wear hat")).toBe("The robot puts the hat on.");
    expect(say("x robot")).toContain("a hat (worn)");
    expect([say("think"), say("jump", "think")]).toEqual(["false true", "false false"]);
  });

  test("a gift to the player is taken by the player's rules", () => {
    const { say } = play(YARD);
    expect(say("robot, give me the hat")).toBe("The robot gives you the hat.");
    expect(say("robot, give the anvil to me")).toBe("Too heavy.");
    expect([say("i"), say("x robot")]).toEqual(["You are carrying a hat.", expect.stringContaining("anvil")]);
    expect(say("robot, give pail to guard")).toBe("The guard doesn't seem interested.");
    expect(say("robot, give bun to guard")).toBe("He is bribed.");
  });

  test("a rule about a liquid waits until the actor has some", () => {
    const { say } = play(YARD);
    expect(say("robot, pour water on guard")).toBe("The robot can't do that.");
    expect(say("robot, fill pail")).toBe("The robot fills the pail with water.");
    expect(say("robot, pour pail on guard")).toBe("He splutters.");
    expect(say("robot, empty pail")).toBe("The robot pours the water away.");
  });

  test("a person eats, finds and rides", () => {
    const { say } = play(YARD);
    expect(say("robot, eat bun")).toBe("The robot eats the bun.");
    expect(say("robot, take rug")).toContain("Under the rug you find a pin.");
    expect(say("robot, get in", "enter boat", "e")).toContain("In the boat you see a robot.");
    expect(say("robot, get out")).toBe("The robot can't do that.");
    expect(say("w", "robot, get out")).toBe("The robot leaves the boat.");
  });
});

test("words that are an order for one person reach another's catch-all", () => {
  const { say } = play(`rooms: { yard: {} }
things:
  dog: { in: yard, person: true, orders: [{ on: follow me, say: Woof. }] }
  cat: { in: yard, person: true, orders: [{ on: $w*, say: It yawns. }] }`);
  expect([say("dog, follow me"), say("cat, follow me")]).toEqual(["Woof.", "It yawns."]);
});

describe("someone who can be led", () => {
  const lane = (keys = "") => `vars: { fed: false }
rooms: { green: { exits: { east: lane } }, lane: { exits: { east: quay } }, quay: { exits: { east: pier } }, pier: {} }
things:
  dog: { in: green, person: true, leadable: true, ${keys} }
rules:
  - { on: sing, set: { fed: true } }
  - { on: think, say: "{dog.following}" }`;

  test("follows from one order to the other, and each is offered in its turn", () => {
    const { say, game } = play(lane());
    const orders = () => offersOf(game).filter((offer) => offer.startsWith("dog,"));
    expect(orders()).toEqual(["dog, follow me"]);
    expect(say("dog, follow me")).toBe("The dog will follow you.");
    expect(orders()).toEqual(["dog, wait"]);
    expect([say("e"), say("think")]).toEqual(["lane\n\nThe dog follows you.", "true"]);
    expect([say("tell dog to stay here"), say("e")]).toEqual(["The dog will stay behind.", "quay"]);
  });

  test("comes only while they obey, and does not come back when sent away", () => {
    const { say } = play(lane("obeys: fed"));
    expect(say("dog, come")).toBe("The dog pays no attention.");
    expect(say("sing", "dog, come", "dog, go east")).toBe("The dog goes east.");
  });

  test("can't be left behind while `follows` holds", () => {
    expect(play(lane("follows: true")).say("dog, wait")).toBe("The dog can't do that.");
  });

  test("is mentioned only at the end of a walk", () => {
    const { say } = play(lane());
    expect(say("dog, come", "e", "e", "e", "go to green")).toBe("quay, lane\n\ngreen\n\nThe dog follows you.");
  });
});

test.each([
  ["maid, open jar and take moth", "order maid to take moth"],
  ["tell maid to open jar and take moth", "order maid to take moth"],
  ["maid, open jar and then take moth", "take moth"],
  ["maid, open jar. take moth", "take moth"],
  ["maid, open jar and tell cook to take moth", "order cook to take moth"],
])("%s goes on as %s", (line, second) => {
  const { reads } = play(`rooms: { hall: {} }
things:
  jar: { in: hall, container: true, open: false }
  moth: { in: jar }
  maid: { in: hall, person: true, obeys: true }
  cook: { in: hall, person: true, obeys: true }`);
  expect(reads(line)).toEqual(["order maid to open jar", second]);
});
