import { describe, expect, test } from "vitest";
import { remove } from "../../../src/author/edit/index.ts";
import { ImportError, importGame } from "../../../src/author/import/index.ts";
import { Moves } from "../../../src/author/map/moves.ts";
import { Chance } from "../../../src/core/chance.ts";
import { StoryGame } from "../../../src/engine/index.ts";
import { prove } from "../../../src/prover/prove.ts";
import { loadStory, readStory } from "../../../src/story/load.ts";
import { ARCH, action, DOOR, GEM, gameFile, KEY, randomGameFile } from "./game-file.ts";

const imported = (source, wins = []) => importGame(source, { title: "Small", wins });
const opening = action(
  "DIG DOO",
  [
    [2, DOOR],
    [1, KEY],
  ],
  [72, 1],
  [DOOR, ARCH],
  "The key\nopens it",
);

function start(source) {
  const game = new StoryGame(loadStory(imported(source).text));
  return { game, opening: game.start(1) };
}

describe("the story", () => {
  test("has ids and whole words from the game's own texts, and its comments", () => {
    const { text, roomIds, thingIds } = imported(gameFile([opening]));
    expect([...roomIds.values()]).toEqual(["hall", "stairs", "damp_cellar", "limbo"]);
    expect(thingIds.slice(0, 5)).toEqual(["iron_key", "green_gem", "shut_door", "open_arch", "thing_4"]);
    expect(text).toContain(`
  # The key opens it
  - on: dig door
    when: shut_door in here and has iron_key
    swap: [shut_door, open_arch]
    say: One.
    else: I can't do that yet.
`);
  });

  test("keeps names apart from each other and from the language's words", () => {
    const items = ["Key", "key", "Score", "Flag 1", "42", "North", "Carried", "hall"].map((text) => [text, 1]);
    const { text, thingIds } = imported(gameFile([], { items: [...items, ["*Gem*", 2]] }));
    expect(thingIds.join(" ")).toBe("key key_2 score_2 the_flag_1 thing_4 north_2 the_carried hall_2 gem");
    expect(readStory(text)).toMatchObject({ errors: [], warnings: [] });
  });

  test("describes the room when it is entered or changes, and when an action asks", () => {
    const { game, opening: text } = start(gameFile([opening, action("TRY", [], [64]), action("TES", [], [76])]));
    expect(text).toBe("I'm in a hall\nObvious exits: North.\nI can also see: Iron key - Lit lamp");
    expect(game.command("get key").text).toBe("O.K.");
    const stairs = "I'm on the stairs\nObvious exits: North, South.\nI can also see:";
    for (const line of ["n", "try", "test", "look"]) expect(game.command(line).text).toBe(`${stairs} Shut door`);
    expect(game.command("dig door").text).toBe(`One.\n${stairs} Open arch`);
  });

  test("can be played by tapping", () => {
    const { game } = start(gameFile([action("SAY XYZ", [], [85, 53], [GEM])]));
    const { exits, things, actions } = game.view();
    expect(exits.map(({ command }) => command)).toEqual(["go north"]);
    expect(things.map((thing) => thing.actions)).toEqual([["get key"], ["get lamp"]]);
    expect(actions).toEqual(["say xyz", "score", "look"]);
  });

  test("is mapped with the ways that lead through its doors", () => {
    const story = loadStory(imported(gameFile([opening, action("GO DOO", [[2, ARCH]], [54], [4])])).text);
    const [{ from, rooms, conditional }] = new Moves(story).byEffects();
    expect([...from, ...rooms].map((room) => story.entities[room].id)).toEqual(["stairs", "limbo"]);
    expect(conditional).toBe(true);
  });

  test("can be edited", () => {
    const { text } = remove(imported(gameFile([opening])).text, "iron_key");
    expect(text).toContain("of: [green_gem, lit_lamp]");
  });

  test("leaves SAVE to Clew", () => {
    const { game } = start(gameFile([action("SAV", [], [1, 71])]));
    expect(game.command("save game").meta).toMatchObject({ name: "save", argument: "game" });
  });

  test("is proved like any other", () => {
    const { winnable, complete, deadEnds } = prove(
      loadStory(imported(gameFile([action("DIG GEM", [[2, GEM]], [55], [GEM])])).text),
    );
    expect({ winnable, complete }).toEqual({ winnable: true, complete: true });
    expect(deadEnds.map(({ commands }) => commands.at(-1))).toEqual(["dig gem"]);
  });
});

describe("the win", () => {
  const endings = [
    action("TRY", [], [1, 73]),
    action(0, [], [2, 63]),
    action("DIG", [], [3, 63]),
    action("TES", [], [63]),
  ];
  const source = gameFile(endings, { treasuresNeeded: 0 });
  const status = (wins, line) => {
    const game = new StoryGame(loadStory(imported(source, wins).text));
    game.start(1);
    game.command(line);
    return game.machine.status;
  };

  test("must be named where there are no treasures", () => {
    expect(() => imported(source)).toThrow(
      /not a treasure game.*--win.*\n {2}One\. Two\.\n {2}Three\.\n {2}\(action 3\)$/,
    );
    expect(() => imported(source, ["four"])).toThrow(/No ending has the text "four".*\n {2}One\. Two\./);
    expect(() => imported(source, [" "])).toThrow(/No ending has/);
    expect(() => imported(gameFile([], { treasuresNeeded: 0 }))).toThrow(/Nothing ends this game/);
  });

  test("must be named where a treasure game has an ending of its own", () => {
    const both = gameFile([action("TRY", [[1, GEM]], [1, 63])]);
    expect(() => imported(both)).toThrow(/endings of its own.*--win.*\n {2}Well done\..*\n {2}One\.$/);
    expect(imported(both, ["one", "well done"]).notes).toEqual([
      expect.stringMatching(/won with:\n {2}One\.\n {2}Well/),
    ]);
  });

  test("is the treasures where every other ending is quitting or death", () => {
    const losses = [action("QUI", [], [65, 63]), action("DIG", [], [1, 61, 73]), action(0, [], [63])];
    const { notes } = imported(gameFile(losses, { verbs: ["AUT", "GO", "QUI", "DIG", "SCO"] }));
    expect(notes).toEqual([
      expect.stringMatching(/won with:\n {2}Well done[^\n]*$/),
      expect.stringMatching(/lost.*One/s),
    ]);
  });

  describe("is named by", () => {
    const messages = ["", "You win (at last)!", "You swing and miss.", "Congratulations."];
    const spoken = [1, 2, 3].map((message) => action("TRY", [], [message, 63]));
    const game = gameFile([...spoken, ...Array(40).fill(action("DIG", [], [63]))], { messages });
    const winners = (part: string) => imported(game, [part]).notes[0].split("\n  ").slice(1);

    test.each([
      ["action 3", "(action 3)"],
      ["(action 31)", "(action 31)"],
      ["win", messages[1]],
      ["win (at", messages[1]],
      ["congrat", messages[3]],
    ])("%s alone", (part, text) => {
      expect(winners(part)).toEqual([text]);
    });

    test("no part of a number", () => {
      expect(() => winners("action 2")).toThrow('No ending has the text "action 2"');
    });
  });

  test("is any ending with that text", () => {
    expect(["try", "dig", "test"].map((line) => status(["one.  TWO"], line))).toEqual(["won", "lost", "lost"]);
    expect(["try", "dig", "test"].map((line) => status(["three", "action 3"], line))).toEqual(["lost", "won", "won"]);
  });
});

describe("the file", () => {
  const source = gameFile([opening]);

  test.each([
    ["a byte order mark and CRLF", `\uFEFF${source.replaceAll("\n", "\r\n")}`],
    ["lone carriage returns", source.replaceAll("\n", "\r")],
    ["a closing Ctrl-Z", `${source}\x1a`],
    ["no checksum", source.replace(/ 0\n$/, "")],
  ])("reads the same with %s", (_, variant) => {
    expect(imported(variant).text).toBe(imported(source).text);
  });

  test("may lack its comments and trailer altogether", () => {
    const plain = gameFile();
    expect(imported(plain.replace(/""\n100 1 0\n$/, "")).text).toBe(imported(plain).text);
  });

  test("has two ways to write a quotation mark", () => {
    const { opening: text } = start(source.replace('"hall"', '"`big` ""hall"""'));
    expect(text).toMatch(/^I'm in a "big" "hall"\n/);
  });

  test.each([
    ["", "Line 1: the file ends before the header's first number. It may have been cut short."],
    ["clew: 1", `Line 1: the header's first number should be a number, not "clew:". Is this a game in the Scott`],
    [source.slice(0, source.indexOf("cellar")), "Line 28: the file ends in the middle of the text of room 3."],
    [source.slice(0, source.indexOf('"Two."')), "the file ends before message 2."],
    [source.replace('"hall"', "hall"), 'Line 26: the text of room 1 should be in double quotes, not "hall".'],
    [source.replace("3 1 0", "9 1 0"), 'Line 27: the exit north from room 2 should be from 0 to 4, not "9".'],
    ["0 9 99999999 0", "Line 1: the header's last action should be from -1 to 999"],
    [gameFile([action("TRY", [[1, 40]], [])]), "Line 4: action 0 needs item 40, which the game does not have."],
    [gameFile([action("TRY", [], [40])]), "Line 4: action 0 needs message 40, which the game does not have."],
  ])("is refused with the place of the fault: %#", (text, message) => {
    expect(() => imported(text)).toThrow(message);
  });

  test("is refused if its story would be past a limit", () => {
    const items = Array.from({ length: 400 }, (_, at) => [`*Gem ${at}*/GEM/`, 1]);
    const tooMany = gameFile(Array(200).fill(action("TRY", [[10]], [1])), { items });
    expect(() => imported(tooMany)).toThrow(/^The story would not load:\n.*200,000/);
  });

  test("gives a story that loads, or an ImportError, however it is damaged", () => {
    const oddities = [
      "",
      "-1",
      "0",
      "1",
      "9",
      "150",
      "255",
      "10800",
      '"',
      '""',
      '"*"',
      '"/"',
      '"a: {b} #c\n\t|"',
      '"ñ/Ñ/"',
    ];
    const outcomes = { loaded: 0, refused: 0 };
    for (let seed = 1; seed <= 150; seed++) {
      const chance = new Chance(seed);
      const tokens = randomGameFile(seed).match(/"[^"]*"|\S+/g);
      for (let count = chance.below(6); count > 0; count--) {
        const at = chance.below(tokens.length);
        const alike = [...oddities, ...tokens].filter((token) => token.startsWith('"') === tokens[at].startsWith('"'));
        tokens[at] = alike[chance.below(chance.below(2) ? 8 : alike.length)];
      }
      let text = "";
      try {
        text = imported(tokens.join(" "), ["Well done"]).text;
      } catch (error) {
        if (!(error instanceof ImportError)) throw error;
        expect(error.message, `seed ${seed}`).not.toContain("would not load");
      }
      outcomes[text ? "loaded" : "refused"]++;
    }
    expect(Math.min(outcomes.loaded, outcomes.refused)).toBeGreaterThan(20);
  });
});
