import { describe, expect, test } from "vitest";
import { currentOffers } from "../../src/engine/offers.ts";
import { play } from "./play.ts";

const offersOf = ({ machine }) => currentOffers(machine).map(({ text }) => text);
const HALL = "rooms: { hall: { exits: { north: yard } }, yard: {} }\n";

describe("kinds", () => {
  const KINDS = `${HALL}kinds:
  metal: { state: { hot: false }, rules: [{ on: rub, say: "{the self} gleams." }, { on: tap self, say: Ting. }] }
  coin: { kind: metal, in: hall, rules: [{ after: take, id: prize, score: 1 }] }
things:
  coins: { kind: coin, count: 2 }
  crown: { kind: metal, in: hall, gender: f, rules: [{ on: rub, say: Not the crown. }] }
  purse: { in: player, container: true }
counts: { held: { in: player, of: coin }, owned: { within: player, of: [metal] } }
rules:
  - { on: bite $x:coin, say: Gold. }
  - { on: wave $x, say: "{x is metal} {x is not coins} {x.gender}" }
  - { on: think, say: "{held} of {owned}" }
`;

  test("a thing has the keys of its kinds, after its own", () => {
    const { say } = play(KINDS);
    expect(say("rub coins_2")).toBe("The coin gleams.");
    expect(say("rub crown")).toBe("Not the crown.");
    expect(say("tap crown")).toBe("Ting.");
  });

  test("patterns and conditions tell the kinds apart", () => {
    const { say } = play(KINDS);
    expect([say("bite coins_1"), say("bite crown")]).toEqual(["Gold.", expect.not.stringContaining("Gold")]);
    expect(["coins_1", "crown", "purse"].map((id) => say(`wave ${id}`))).toEqual([
      "true false n",
      "true true f",
      "false true n",
    ]);
  });

  test("each thing has its own points, and counts look as deep as they are told", () => {
    const { say } = play(KINDS);
    expect(say("take coins_1", "put coins_2 in purse", "take crown", "think")).toBe("1 of 3");
    expect(say("score")).toContain("2 points");
  });

  test("outside kinds, the new words are a story's own", () => {
    const { say } = play(`${HALL}vars: { during: true, reaches: true, actor: true, is: true }
things: { oil: { in: hall, rules: [{ on: rub oil on self, when: during and reaches and actor and is, say: Slick. }] } }`);
    expect(say("rub oil on self")).toBe("Slick.");
  });
});

test("one of several things with no name goes by the singular of their id", () => {
  const { say, opening } = play(`${HALL}things: { buns: { count: 3, in: hall } }`);
  expect([opening, say("take bun", "i")]).toEqual([expect.stringContaining("three buns"), "You are carrying a bun."]);
});

test("a region has scenery and rules, and can be tested", () => {
  const { say } = play(`rooms: { a: { exits: { east: b } }, b: { exits: { east: c } }, c: {} }
regions: { town: { rooms: [a, b], rules: [{ on: listen, say: Rooks. }] } }
things: { sky: { in: town, scenery: true, description: Grey. }, cat: { in: b } }
rules: [{ on: think, say: "{here in town} {cat in town}" }]`);
  expect([say("e", "listen"), say("x sky"), say("think")]).toEqual(["Rooks.", "Grey.", "true true"]);
  expect([say("take cat", "e", "listen"), say("think")]).toEqual(["You hear nothing unexpected.", "false false"]);
});

test("show_exits lists the ways out", () => {
  expect(play(`show_exits: true\n${HALL}`).opening).toMatch(/You can go north\.$/);
});

test("a pattern catches any direction, and `any` leaves commands out", () => {
  const { say, game } = play(`${HALL}rules:
  - { on: go $d:direction, when: d != north, say: "Not {d}." }
  - { on: any, except: [go $d:direction, wait], say: No time. }`);
  expect(["sw", "z", "jump"].map((line) => say(line))).toEqual(["Not southwest.", "Time passes.", "No time."]);
  expect(offersOf(game).filter((text) => text.startsWith("go"))).toEqual(["go north"]);
  expect(say("n")).toBe("yard");
});

describe("parts", () => {
  const PARTS = `carry_limit: 2\n${HALL}things:
  box: { in: hall, container: true, open: false, details: { hinge|pin: "It holds {the self} together." } }
  lid: { part_of: box, description: Ivy. }
  coat: { in: hall }
  pocket: { part_of: coat, container: true }
rules: [{ on: kick $x, move: { x: nowhere }, say: Gone. }]`;

  test("stay in sight on a shut whole, and go with it", () => {
    const { say, opening } = play(PARTS);
    expect(opening).not.toMatch(/lid|hinge|pocket/);
    expect(say("take box", "n", "x lid")).toBe("Ivy.");
    expect(say("x pin")).toBe("It holds the box together.");
    expect(say("kick lid", "take lid")).toBe("The lid won't come off.");
  });

  test("weigh nothing, and show what they hold", () => {
    expect(play(PARTS).say("take coat", "put box in pocket", "i")).toBe("You are carrying a coat (holding a box).");
  });
});

test("what is hidden is found once, and no offer tells where", () => {
  const { say, game } = play(`${HALL}things:
  bed: { in: hall, fixed: true }
  desk: { in: hall, fixed: true }
  rug: { in: hall }
  bun: { under: bed, edible: true }
  key: { behind: rug }`);
  expect(offersOf(game).filter((text) => /search|under|bun/.test(text))).toEqual(["search bed", "search desk"]);
  expect(say("look under bed")).toBe("Under the bed you find a bun.");
  expect(say("eat bun", "search bed")).toBe("You find nothing of interest.");
  expect(say("take rug")).toContain("Behind the rug you find a key.");
});

test("a story's rule on LIGHT also guards SWITCH ON", () => {
  const { say } = play(`${HALL}things:
  match: { in: hall }
  candle: { in: hall, switchable: true, light: self.on, rules: [{ on: light, when: not has match, say: With what? }] }`);
  expect(say("switch on candle")).toBe("With what?");
  expect(say("take match", "light candle")).toBe("The candle is now on.");
  expect(say("blow out candle")).toBe("The candle is now off.");
});

test("of alike things, LIGHT picks one that is out", () => {
  const { say } = play(`${HALL}things: { candle: { count: 2, in: hall, switchable: true, light: self.on } }`);
  expect(["light candle", "light candle", "light candle"].map((line) => /now on/.test(say(line)))).toEqual([
    true,
    true,
    false,
  ]);
});

test("glass lets light and sight through, but no hand", () => {
  const { say, game } = play(`rooms: { cave: { dark: true } }
things:
  jar: { in: cave, container: true, open: false, transparent: true, capacity: 1 }
  fly: { in: jar, light: true, rules: [{ on: listen to fly, say: "{reaches fly}" }] }
  pin: { in: player }`);
  expect(["take fly", "touch fly", "listen to fly"].map((line) => say(line))).toEqual([
    "You can't reach the fly.",
    "You can't reach the fly.",
    "false",
  ]);
  expect(offersOf(game)).not.toContain("take fly");
  expect(say("open jar", "put pin in jar")).toBe("There is no room left in the jar.");
  expect(say("listen to fly")).toBe("true");
});

test("full hands refuse, until there is an open holdall", () => {
  const { say } = play(`hands: 1\n${HALL}things:
  sack: { in: hall, holdall: true, wearable: true, open: false }
  cup: { in: hall }
  fork: { in: hall }`);
  expect(say("wear sack", "take cup", "take fork")).toBe("Your hands are full.");
  expect(say("open sack", "take fork")).toBe("(putting the cup in the sack to make room)\nTaken.");
});

test("with full hands, a holdall is emptied and not filled again, but a rule on TAKE still has its say", () => {
  const { say } = play(`hands: 1\n${HALL}things:
  sack: { worn: true, holdall: true }
  cup: { in: player }
  fork: { in: sack }
  spoon: { in: sack }
  eel: { in: sack, rules: [{ on: take, say: It wriggles. }] }`);
  expect(say("drop fork")).toBe("Dropped.");
  expect(say("drop eel")).toMatch(/It wriggles\.$/);
  expect(say("empty sack")).not.toMatch(/make room/);
  expect(say("look")).toMatch(/a fork and a spoon/);
});

test("ENTER prefers the lift next door to the lift lobby", () => {
  const story = "rooms:\n  lift_lobby: { exits: { north: lift } }\n  lift: { description: Cramped. }";
  for (const line of ["enter lift", "go to lift"]) expect(play(story).say(line)).toMatch(/Cramped/);
});

test("the story's rules on PUT hear what a holdall stows, and what they refuse stays in the hand", () => {
  const { say } = play(`hands: 2\n${HALL}things:
  sack: { worn: true, holdall: true }
  eel: { in: player, rules: [{ on: put eel in sack, say: It wriggles out. }] }
  egg: { in: player }
  cup: { in: hall }
  fork: { in: hall }
rules: [{ after: put egg in $y, say: Crunch. }]`);
  expect(say("take cup")).toMatch(/eel in the sack.*It wriggles out\..*egg in the sack.*Crunch\.\s+Taken\.$/s);
  expect(say("take fork")).toBe("(putting the cup in the sack to make room)\nTaken.");
  expect(say("take egg", "drop egg", "put egg in sack")).toMatch(/^\(first taking the egg\).*Crunch\.$/s);
});

describe("seats", () => {
  const SEATS = `${HALL}things:
  chair: { in: hall, enterable: true, rules: [{ after: enter, say: It creaks. }] }
  closet: { in: hall, enterable: true, container: true, open: false }
  vase: { in: hall }
rules:
  - { on: think, say: "{player in chair} {player in hall}" }
  - { on: jump, move: { player: yard } }
  - { on: sleep, move: { player: chair } }`;

  test("the player is in the room too, and gets up to leave", () => {
    const { say } = play(SEATS);
    expect(say("sit on chair")).toBe("You get onto the chair.\n\nIt creaks.");
    expect(say("think")).toBe("true true");
    expect(say("n")).toBe("(first getting off the chair)\nyard");
  });

  test("a rule can seat and unseat the player", () => {
    const { say } = play(SEATS);
    expect(say("n", "sleep")).toMatch(/^hall \(on the chair\)/);
    expect(say("jump", "s", "think")).toBe("false true");
  });

  test("a shut closet keeps the room out of sight, and takes what is dropped", () => {
    const { say, game } = play(SEATS);
    expect(say("take vase", "hide in closet", "close closet", "x chair")).toBe("You can't see any such thing.");
    expect(say("look") + game.machine.describeRoom() + offersOf(game)).not.toContain("chair");
    expect(say("drop vase")).toBe("You put the vase in the closet.");
    expect(say("get out", "take vase")).toBe("Taken.");
  });

  test("a shut closet of glass keeps the room out of reach", () => {
    const { say } = play(SEATS.replace("open: false", "open: false, transparent: true"));
    expect(say("enter closet", "close closet", "take vase")).toBe("You can't reach the vase.");
    expect(say("look")).toContain("vase");
  });
});

describe("liquids", () => {
  test.each(['"ale"', "ale?"])("a rule on %s does not wait for the liquid", (ale) => {
    const pub = `${HALL}liquids: { ale: {} }\nthings: { mug: { in: player, vessel: true } }\n`;
    expect(play(`${pub}rules: [{ on: 'buy ${ale}', say: Bought. }]`).say("buy ale")).toBe("Bought.");
    expect(play(`${pub}rules: [{ on: 'drink ${ale}', say: Later. }]`).say("sip the ale")).toBe("Later.");
  });

  const YARD = `liquids: { water: {}, lamp_oil: { drinkable: false } }\n${HALL}things:
  pump: { in: hall, fixed: true, source_of: water }
  cup: { in: player, vessel: water }
  jug: { in: player, vessel: true, rules: [{ after: fill, say: It is heavy now. }] }
  can: { in: hall, vessel: lamp_oil }
  rose: { in: hall, fixed: true }
  sack: { in: player, container: true }
  pea: { in: sack }
rules:
  - { on: pour lamp_oil on rose, say: Poor rose. }
  - { after: pour water on rose, say: "{cup.liquid} {jug.liquid}" }`;

  test("the vessel that is named is the one that empties", () => {
    const { say } = play(YARD);
    expect(say("fill jug from pump")).toBe("You fill the jug with water.\n\nIt is heavy now.");
    expect(say("pour jug over rose")).toMatch(/water nothing$/);
    expect(say("pour cup into jug", "pour water on rose")).toMatch(/nothing nothing$/);
  });

  test("with no source at hand, a vessel is filled from one that the player has", () => {
    const { say } = play(YARD);
    expect(say("fill jug with lamp oil")).toBe("There is nothing here to fill the jug from.");
    expect(say("take can", "fill jug with lamp oil")).toBe("You pour the lamp oil into the jug.\n\nIt is heavy now.");
  });

  test("a rule on FILL hears of a source that the library has no use for", () => {
    const cellar = (rules = "") =>
      play(`${HALL}liquids: { water: {} }\nthings:
  oil_jar: { in: hall, scenery: true }
  lamp: { in: player, rules: [{ on: fill, say: Topped up. }] }
  sack: { in: player, container: true, rules: [{ on: fill, say: With what? }] }
  pea: { in: player }
  stone: { in: hall }\n${rules}`);
    for (const line of ["fill lamp from jar", "fill lamp with oil", "fill lamp from oil_jar"])
      expect(cellar().say(line)).toBe("Topped up.");
    expect(cellar().say("fill lamp with stone")).toBe("You see no way to fill the lamp.");
    expect(cellar().say("fill pea from jar")).toBe("You see no way to fill the pea.");
    expect(cellar().say("fill sack with pea")).toBe("You put the pea in the sack.");
    const { say } = cellar("rules: [{ on: fill lamp with oil_jar, say: Glug. }]");
    expect([say("fill lamp with oil"), say("fill lamp with pea")]).toEqual([
      "Glug.",
      "You see no way to fill the lamp.",
    ]);
  });

  test("a rule that names a liquid waits for it", () => {
    const { say, game } = play(YARD);
    expect(offersOf(game).join()).not.toContain("oil");
    expect(say("pour lamp oil on rose")).toBe("You have no lamp oil to pour.");
    expect(say("take can", "pour lamp oil on rose")).toBe("Poor rose.");
    expect(offersOf(game)).toContain("pour lamp oil on rose");
    expect(say("drink can")).toBe("You had better not drink the lamp oil.");
  });

  test("EMPTY serves vessels and bags alike", () => {
    const { say } = play(YARD);
    expect(say("empty cup")).toBe("You pour the water away.");
    expect(say("empty sack")).toContain("Dropped.");
  });
});

test("a scene has its rules only while it lasts, and the next can follow at once", () => {
  const { say, opening } = play(`${HALL}scenes:
  day: { start: Dawn., ends: visited yard, end: Dusk., rules: [{ on: sleep, when: false, else: Too bright. }] }
  night: { begins: not during day, start: Stars., each_turn: Owls. }`);
  expect(opening).toMatch(/^Dawn\.\s+hall/);
  expect(say("sleep")).toBe("Too bright.");
  expect(say("n")).toBe("yard\n\nDusk.\n\nStars.");
  expect(say("sleep")).toBe("You are not tired.\n\nOwls.");
});

test("scenery that shares a liquid's word answers to it only where it is in sight", () => {
  const { say } = play(`liquids: { water: { description: Clear. } }
rooms:
  cliff: { details: { sea|water: Far below. }, exits: { east: yard } }
  yard: {}
things:
  jug: { in: player, vessel: water }
  fern: { in: yard }`);
  expect(say("x water")).toBe("Far below.");
  expect(say("e", "x water")).toBe("Clear.");
  expect(say("put water on fern")).toBe("You pour the water over the fern.");
});

test("a detail is plural if its name is", () => {
  const { say } = play("rooms: { moor: { details: { stone walls: Grey., row of posts: Rotten., grass: Brown. } } }");
  expect(["walls", "posts", "grass"].map((noun) => say(`find ${noun}`))).toEqual([
    "The stone walls are right here.",
    "The row of posts is right here.",
    "The grass is right here.",
  ]);
});

test("a holdall makes room however far the hands are overfilled", () => {
  const { say } = play(`hands: 1\n${HALL}things:
  sack: { worn: true, holdall: true }
  pebbles: { count: 8, in: player }
  cup: { in: hall }`);
  expect(say("take cup")).toMatch(/Taken\.$/);
  expect(say("i")).toBe("You are carrying a sack (worn, holding eight pebbles) and a cup.");
});

test("a light shows what is shut in with the player, though there is no room to get at it", () => {
  const { say } = play(`${HALL}things:
  closet: { in: hall, enterable: true, container: true, open: false }
  coat: { in: closet }
  lamp: { in: player, switchable: true, light: self.on }`);
  expect(say("enter closet", "close closet", "look")).not.toContain("coat");
  expect(say("x coat")).toBe("You can't see any such thing.");
  expect(say("light lamp", "look")).toContain("In the closet you see a coat.");
  expect(say("take coat")).toBe("There is no room for that until you open the closet.");
  expect(say("drop lamp", "look")).toContain("In the closet you see a coat and a lamp.");
  expect(say("get out", "close closet", "x closet")).toBe("The closet is closed.");
});

describe("alike things", () => {
  test("a rule can ask for any one of a kind, and spend it", () => {
    const { say } = play(`${HALL}
things: { purse: { in: player, container: true }, coins: { count: 3, in: purse } }
rules:
  - { on: pay, when: has coins, move: { coins: nowhere }, say: Paid., else: "{if sees coins}Pick it up.{else}No money.{end}" }`);
    expect([say("drop coin", "pay"), say("pay"), say("pay"), say("north", "pay")]).toEqual([
      "Paid.",
      "Paid.",
      "Pick it up.",
      "No money.",
    ]);
  });

  test("those that are stowed together share a line", () => {
    const story = `${HALL}hands: 2
things: { bag: { in: player, holdall: true }, coins: { count: 2, in: player }, torch: { in: hall } }`;
    expect(play(story).say("take torch")).toBe("(putting two coins in the bag to make room)\nTaken.");
    expect(play(`${story}\nmessages: { first.stow: (juggling) }`).say("take torch")).toBe("(juggling)\nTaken.");
  });

  const SHED = `liquids: { water: {} }\n${HALL}things:
  candles: { count: 3, in: player, switchable: true, light: self.on }
  jugs: { count: 2, in: player, vessel: true }
  pump: { in: hall, fixed: true, source_of: water }
  coins: { count: 5, under: pump }`;

  test("one in the hand is meant before one in the bag", () => {
    const { say } = play(`hands: 1\n${HALL}things:
  sack: { worn: true, holdall: true }
  buns: { count: 2, in: hall, edible: true }`);
    expect(say("take bun", "take bun", "eat bun")).toBe("You eat the bun.");
  });

  test("one is meant that the command would change", () => {
    const { reads } = play(SHED);
    expect(reads("light second candle", "put out candle")).toEqual(["switch off candles_2"]);
    expect(reads("fill jug", "fill jug")).toEqual(["fill jugs_2"]);
    expect(reads("empty jug", "empty jug")).toEqual(["pour jugs_2"]);
  });

  test("several can be put out or emptied at once", () => {
    const { say, reads } = play(SHED);
    expect(say("light candles", "put out candles")).toBe("three candles: The candle is now off.");
    expect(reads("fill jugs", "empty jugs")).toEqual(["pour jugs_1", "pour jugs_2"]);
  });

  test("those hidden together are counted as they are found", () => {
    expect(play(SHED).say("look under pump")).toBe("Under the pump you find five coins.");
  });
});

test("a liquid answers to its noun, unless that means something else", () => {
  const { say } = play(`liquids: { lamp_oil: {}, soft_drink: {}, red_ink: {}, blue_ink: {} }\n${HALL}things:
  can: { in: player, vessel: lamp_oil }
  cup: { in: player, vessel: soft_drink }
  pot: { in: player, vessel: red_ink }`);
  expect(say("pour oil")).toBe("You pour the lamp oil away.");
  expect(say("pour ink")).not.toMatch(/^You pour/);
  expect(say("pour drink")).not.toMatch(/^You pour/);
  expect(say("drink soft drink")).toBe("You drink the soft drink.");
});
