import { describe, expect, test } from "vitest";
import { EVERYDAY } from "../../src/story/library/everyday.ts";
import { play } from "./play.ts";

const YARD = `
rooms:
  yard: { description: "One platform, a lot of weeds and a heavy, rusty pump, once Mabel's.", exits: { north: lane } }
  lane: { description: "Hedges." }
things:
  pump: { in: yard, scenery: true, description: It has a long handle. }
  water: { in: yard, scenery: true }
  bucket: { in: player, container: true, rules: [{ on: fill, say: You fill it. }] }
  crate: { in: yard, rules: [{ on: pry crate with bucket, say: Crack. }] }
  candle: { in: yard, rules: [{ on: blow out candle, say: Dark. }] }
  radio: { in: yard, state: { playing: false } }
  idris: { name: Idris, in: yard, person: true }
  locket: { name: silver locket }
rules:
  - { on: ask idris about boat, say: She leaks. }
  - { on: ask idris about locket?, say: Lost. }
  - { on: tell idris about $w*, when: w == "high tide", say: I know. }
  - { on: switch on radio, set: { radio.playing: true }, say: Music. }
  - { on: switch off radio, set: { radio.playing: false }, say: Silence. }
`;
const yard = (more = "") => play(YARD + more);
const PROSE = "That does not matter here.";

describe("words that people add", () => {
  test.each([
    ["fill bucket with water", ["fill bucket"]],
    ["fill the bucket from the pump", ["fill bucket"]],
    ["fill bucket at pump and go north", ["fill bucket", "go north"]],
    ["fill up bucket", ["fill bucket"]],
    ["fill bucket from dragon", []],
    ["pry crate using bucket", ["pry crate with bucket"]],
    ["x crate on platform", ["examine crate"]],
    ["x the heavy, rusty pump", ["examine pump"]],
    ["jump on the platform", ["jump"]],
    ["wait and x weeds", ["wait"]],
    ["ask idris about his old boat", ["ask idris about boat"]],
    ["ask about the boats", ["ask idris about boat"]],
    ["talk to him about that boat of his and go north", ["ask idris about boat", "go north"]],
    ["ask idris about the missing silver locket", ["ask idris about locket"]],
    ["tell idris about the next high tide", ["tell idris about high tide"]],
    ["ask idris about the silver moon", ["ask idris about the silver moon"]],
    ["I want to take the crate, please", ["take crate"]],
    ["can I carefully open the crate?", ["open crate"]],
    ["ask idris where his boat is", ["ask idris about boat"]],
    ["use the bucket to pry the crate", ["pry crate with bucket"]],
    ["give bucket back to idris", ["give bucket to idris"]],
    ["look around the yard", ["look"]],
    ["x back of crate", ["examine crate"]],
    ["n. go yard", ["go north", "go south"]],
    ["t idris", ["talk to idris"]],
    ["a idris about boat", ["ask idris about boat"]],
  ])("%s", (line, commands) => {
    expect(yard().reads(line)).toEqual(commands);
  });

  test("a story's verb with no object hears MYSELF, unless a rule is on those very words", () => {
    const washing = "  - { on: wash, say: Clean. }\n";
    for (const more of ["", "  - { on: wash crate, say: Wet. }"])
      expect(yard(washing + more).say("wash myself")).toBe("Clean.");
    expect(yard(`${washing}  - { on: wash me, say: Later. }`).say("wash myself")).toBe("Later.");
    expect(yard().reads("wash myself")).toEqual([]);
  });

  test("a secret is not found among other words", () => {
    const { say } = yard(
      "  - { on: ask idris for $w*, when: w == word, say: Right. }\nsecrets: { word: { value: herring } }",
    );
    expect([say("ask idris for cod hake herring"), say("ask idris for herring")]).toEqual([
      "Idris has nothing to say about that.",
      "Right.",
    ]);
  });

  test("the game asks who is to be asked", () => {
    const { say } = play(YARD.replace("  locket:", "  dog: { in: yard, person: true }\n  locket:"));
    expect([say("ask about his boat"), say("idris")]).toEqual(["Who do you want to ask?", "She leaks."]);
    expect(say("n", "ask about boat")).toBe("There is nobody here to ask.");
  });
});

describe("the prose", () => {
  test.each(["x platform", "take a weed", "pull handle", "put bucket on old platform", "x floor", "x mabel"])(
    "%s",
    (line) => {
      expect(yard().game.command(line)).toEqual({ text: PROSE, changed: false });
    },
  );

  test.each(["x hedges", "x locket", "x golden bucket", "x of"])("%s is not in it", (line) => {
    expect(yard().say(line)).toMatch(/^You can't see any such thing/);
  });

  test("a thing that the player has met is missed, and the dark is blamed", () => {
    const { say } = play(`
rooms: { den: { exits: { up: loft } }, loft: { description: A lamp once hung here., exits: { up: roof } }, roof: { dark: true } }
things: { lamp: { in: den } }`);
    expect(say("u", "take lamp")).toBe("You can't see the lamp now.");
    expect(say("u", "take slate")).toBe("You can't see any such thing. It is too dark.");
  });

  test("a story's own refusal stands, unless it words this one too", () => {
    expect(yard("messages: { parse.unseen_look: Eh? }").say("x platform")).toBe("Eh?");
    expect(yard("messages: { parse.unseen_look: Eh?, prose.unimportant: Dull. }").say("x platform")).toBe("Dull.");
  });
});

describe("everyday commands", () => {
  test("each wording has its reply, and takes no turn", () => {
    const { game } = play("rooms: { yard: {} }\nthings: { pump: { in: yard } }");
    for (const { wordings, reply } of EVERYDAY) {
      for (const line of wordings.map((each) => each.replace(/\|\S+/g, "").replace("$x", "pump").replace(" $w*", ""))) {
        const text = game.machine.message(reply, { x: game.machine.rulebook.thingByWord.get("pump") });
        expect([line, game.command(line)]).toEqual([line, { text, changed: false }]);
      }
    }
  });

  test.each([
    ["hello", "(Idris)\nIdris has nothing to say."],
    ["Good morning, Idris!", "Idris has nothing to say."],
    ["say hello to idris", "Idris has nothing to say."],
    ["thank idris", "You thank Idris."],
    ["idris, sorry", "You apologise to Idris."],
    ["say goodbye to him", "You say goodbye to Idris."],
    ["n. thanks", "lane\nHedges.\n\nYou are welcome."],
    ["ask idris to fetch water", "To speak to someone, try TALK TO them, or ASK them ABOUT something."],
    ["put out candle", "Dark."],
    ["put out pump", "You see no way to put the pump out."],
    ["use radio. use radio. use radio", "Music.\n\nSilence.\n\nMusic."],
    ["use crate", "You can't see how to use the crate here."],
  ])("%s", (line, text) => {
    expect(yard().say(line)).toBe(text);
  });

  test("a story's rules come first", () => {
    const { say } = yard(`  - { on: say $w*, when: w == "sorry", say: Forgiven. }
  - { on: pray, say: Amen. }
  - { on: use radio, say: Static. }
  - { on: buy crate, say: Sold. }`);
    const lines = ["apologise to idris", "pray at pump", "use radio", "purchase crate"];
    expect(lines.map((line) => say(line))).toEqual(["Forgiven.", "Amen.", "Static.", "Sold."]);
  });

  test("USE works a switchable thing", () => {
    const { reads } = play("rooms: { den: {} }\nthings: { fan: { in: den, switchable: true } }");
    expect(reads("use fan. use fan")).toEqual(["switch on fan", "switch off fan"]);
  });

  test("USE turns a key in its lock", () => {
    const { reads } = play(
      "rooms: { den: {} }\nthings: { key: { in: player }, box: { in: den, locked: true, key: key } }",
    );
    expect(reads("use key. use key")).toEqual(["unlock box with key", "use key"]);
  });

  test("a stored USE stays the refusal that it was", () => {
    expect(yard().say("= use radio")).toBe("You can't see how to use the radio here.");
  });
});

describe("a key under words", () => {
  test.each(["take it", "tkae", "look north"])("%s is an error", (key) => {
    expect(() => yard(`words: { ${key}: [zap] }`)).toThrow(/these synonyms would do nothing/);
  });

  test.each([
    ["blow out", "zap candle", "blow out candle"],
    ["silver locket", "ask idris about zap", "ask idris about locket"],
    ["high tide", "tell idris about zap", "tell idris about high tide"],
    ["go north", "zap", "go north"],
  ])("%s has its effect", (key, line, command) => {
    expect(yard(`words: { ${key}: [zap] }`).reads(line)).toEqual([command]);
  });
});

describe("what newcomers type", () => {
  const SHOP = `
rooms: { shop: { exits: { west: yard } }, yard: { exits: { north: lane } }, lane: {} }
things:
  marble: { in: shop, count: 3 }
  horn: { in: player, name: unicorn horn, wearable: true }
  nora: { in: shop, name: Nora, person: true, topics: { harvest_fair: Next week., key: Here. } }`;

  test.each([
    ["leave", ["go west"]],
    ["leave the shop", ["go west"]],
    ["go west to the yard", ["go west"]],
    ["go out", ["go out"]],
    ["w. leave", ["go west", "go out"]],
    ["take a marble. take the rest", ["take marble_1", "take marble_2", "take marble_3"]],
    ["throw away the unicorn's horn", ["drop horn"]],
    ["try on horn", ["wear horn"]],
    ["hand over the horn", ["give horn to nora"]],
    ["ask nora about the fair", ["ask nora about harvest fair"]],
    ["nora, when is the harvest fair?", ["ask nora about harvest fair"]],
    ["can I have the key", ["ask nora for key"]],
  ])("%s", (line, commands) => {
    expect(play(SHOP).reads(line)).toEqual(commands);
  });

  test.each([
    ["go left", "parse.astray"],
    ["turn around", "parse.astray"],
    ["what time is it", "parse.question"],
    ["never mind", "parse.shrug"],
  ])("%s is answered by %s", (line, key) => {
    const { game, say } = play(SHOP);
    expect(say(line)).toBe(game.machine.message(key));
  });

  test("LEAVE is left to a rule on going out", () => {
    expect(play(`${SHOP}\nrules: [{ on: go out, say: Not yet. }]`).say("leave")).toBe("Not yet.");
  });

  test("LEAVE takes the only exit while such a rule does not apply", () => {
    const { say, now } = play(`${SHOP}\nrules: [{ on: go $d:direction, when: horn.worn, say: Not in that. }]`);
    say("leave");
    expect(now().room).toBe("yard");
  });
});
