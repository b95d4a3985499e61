import { describe, expect, test } from "vitest";
import { ARCH, action, DOOR, GEM, KEY, LAMP } from "./game-file.ts";
import { play } from "./support.ts";

const [HALL, STAIRS, CELLAR, LIMBO, HELD] = [1, 2, 3, 4, -1];
const NOT_YET = "I can't do that yet.";

describe("conditions", () => {
  const helpers = [action("TES KEY", [], [58], [5]), action("TES GEM", [], [79], [3]), action("DIG", [], [55], [KEY])];

  // Code, value, lines after which it holds, lines after which it does not.
  test.each([
    [1, KEY, "get key", "wait"],
    [2, KEY, "wait", "get key"],
    [3, KEY, "get key, n", "n"],
    [4, STAIRS, "n", "wait"],
    [5, KEY, "get key", "wait"],
    [6, KEY, "wait", "get key"],
    [7, STAIRS, "wait", "n"],
    [8, 5, "test key", "wait"],
    [9, 5, "wait", "test key"],
    [10, 0, "get key", "wait"],
    [11, 0, "wait", "get key"],
    [12, KEY, "n", "wait"],
    [13, KEY, "get key", "dig"],
    [14, KEY, "dig", "get key"],
    [15, 2, "wait", "test gem"],
    [16, 2, "test gem", "wait"],
    [17, KEY, "get key, drop key", "get key"],
    [18, KEY, "get key, n, drop key", "wait"],
    [19, 3, "test gem", "wait"],
  ])("%i", (code, value, holds, fails) => {
    const actions = [action("TRY", [[code, value]], [1]), ...helpers];
    expect(play(actions, `${holds}, try`).said).toBe("One.");
    expect(play(actions, `${fails}, try`).said).toBe(NOT_YET);
  });

  test("at the very number, 15 holds and 16 does not", () => {
    const actions = [action("TRY", [[16, 3]], [1]), action("TRY", [[15, 3]], [2]), ...helpers];
    expect(play(actions, "test gem, try").said).toBe("Two.");
  });
});

describe("commands", () => {
  const after = (commands, parameters, lines = "try", changes = {}) =>
    play([action("TRY", [], commands, parameters)], lines, changes);

  test.each([
    [52, [GEM], { [GEM]: HELD }],
    [53, [GEM], { [GEM]: HALL }],
    [55, [KEY], { [KEY]: 0 }],
    [59, [KEY], { [KEY]: 0 }],
    [62, [KEY, CELLAR], { [KEY]: CELLAR }],
    [62, [DOOR, 255], { [DOOR]: HELD }],
    [62, [KEY, 57], { [KEY]: 57 }],
    [72, [DOOR, ARCH], { [DOOR]: 0, [ARCH]: STAIRS }],
    [74, [DOOR], { [DOOR]: HELD }],
    [75, [KEY, GEM], { [KEY]: CELLAR, [GEM]: CELLAR }],
    [75, [KEY, ARCH], { [KEY]: 0 }],
  ])("%i with %j moves items", (command, parameters, places) => {
    expect({ ...after([command], parameters).items }).toMatchObject(places);
  });

  test.each([
    [[54], [CELLAR], { room: CELLAR }],
    [[56], [], { flags: 2 ** 15 }],
    [[56, 57], [], { flags: 0 }],
    [[58, 58, 60], [3, 31, 3], { flags: 2 ** 31 }],
    [[67], [], { flags: 1 }],
    [[67, 68], [], { flags: 0 }],
    [[56, 61, 1], [], { room: LIMBO, flags: 0, said: "I am dead. One.", status: "playing" }],
    [[1, 63, 2], [], { said: "One. The game is now over.", status: "lost" }],
    [[65, 1], [], { said: "I've stored 0 treasures. On a scale of 0 to 100, that rates 0. One." }],
    [
      [53, 65, 1],
      [GEM],
      { said: expect.stringMatching(/rates 100\. Well done\. The game is now over\.$/), status: "won" },
    ],
    [[66], [], { said: "I'm carrying: Nothing." }],
    [[74, 74, 66], [LAMP, KEY], { said: "I'm carrying: Iron key - Lit lamp." }],
    [[71], [], { said: "SAVE keeps your place." }],
    [[77, 77, 78, 1], [], { counter: -1, said: "-1 One." }],
    [[79, 82, 83], [5, 300, 2], { counter: 303 }],
    [[79, 83], [5, 9], { counter: -1 }],
    [[79, 81], [7, 0], { counter: 0, counters: [7, ...Array(15).fill(0)] }],
    [[79, 81, 81], [7, 3, 3], { counter: 7, counters: Array(16).fill(0) }],
    [[80, 54], [CELLAR], { room: CELLAR, savedRoom: HALL }],
    [[80, 54, 80], [CELLAR], { room: HALL, savedRoom: CELLAR }],
    [[87, 54, 87], [0, CELLAR, 0], { room: HALL, savedRoom: 0, savedRooms: [CELLAR, ...Array(15).fill(0)] }],
    [[80], [], { room: 0, savedRoom: HALL }],
    [[70, 88, 90, 101], [], { said: "", turns: 1 }],
    [[89, 54], [STAIRS, CELLAR], { room: CELLAR }],
  ])("%j with %j", (commands, parameters, outcome) => {
    expect(after(commands, parameters)).toMatchObject(outcome);
  });

  test("messages have two ranges, and their braces are only text", () => {
    const messages = Array.from({ length: 100 }, (_, number) => `{${number}}: "#"`);
    expect(after([1, 51, 102, 149], [], "try", { messages }).said).toBe('{1}: "#" {51}: "#" {52}: "#" {99}: "#"');
  });

  test("84 to 86 print the noun as typed, and line breaks", () => {
    const { game } = after([84, 85, 86, 1], [], "");
    expect(game.command("try Plugh now").text).toBe("PlughPlugh\n\nOne.");
    expect(play([action("SAY XYZ", [], [85])], "say Xyzzy, say key").replies.slice(1)).toEqual([
      "Xyzzy",
      "I don't understand your command.",
    ]);
  });

  test("with full hands, 52 leaves its parameter to the next command", () => {
    const full = after([52, 54], [DOOR, CELLAR], "get key, get lamp, try");
    expect(full).toMatchObject({ said: "I've too much to carry!", room: DOOR });
    expect(full.items[DOOR]).toBe(STAIRS);
  });

  test("once 74 has passed the carry limit, there is none", () => {
    expect(after([74], [DOOR], "get key, get lamp, n, n, get gem, try, get gem").replies.slice(-3)).toEqual([
      "I've too much to carry.",
      "",
      "O.K.",
    ]);
  });

  test("69 fills the lamp and hands it over", () => {
    const { light, flags, items } = after([69], [], "wait, wait, wait, n, try", { lightTime: 3 });
    expect([light, flags, items[LAMP]]).toEqual([2, 0, HELD]);
  });
});

describe("a turn", () => {
  test("only the first action that fits runs", () => {
    const actions = [action("TRY KEY", [[1, KEY]], [1]), action("TRY", [], [2]), action("TRY KEY", [], [3])];
    expect(play(actions, "try key, get key, try key").replies.slice(1)).toEqual(["Two.", "O.K.", "One."]);
  });

  test("continuation lines are tested as they come, and need a 73", () => {
    const lines = [action(0, [[9, 1]], [1]), action(0, [[8, 1]], [2, 63]), action(0, [], [3])];
    expect(play([action("TRY", [], [73, 58], [1]), ...lines], "try").said).toBe("Two. The game is now over.");
    expect(play([action("TRY", [], [73]), ...lines], "try").said).toBe("One. Three.");
    expect(play([action("TRY", [], [58], [1]), ...lines], "try").said).toBe("");
  });

  test("automatic actions run in order, before the first command too, and not after an ending", () => {
    const actions = [action(100, [], [82], [1]), action(100, [[19, 3]], [1, 63]), action(100, [], [78])];
    expect(play(actions, "wait, frob, wait").replies).toEqual([
      "1",
      "I don't understand your command. 2",
      "You use word(s) I don't know!",
      "I don't understand your command. One. The game is now over.",
    ]);
  });

  test("a win is not undone by a death that would have followed", () => {
    const actions = [action("TRY", [], [1, 58, 63], [1]), action(100, [[8, 1]], [2, 63])];
    expect(play(actions, "try", {}, ["one"]).status).toBe("won");
  });

  test("a chance is as the file states it", () => {
    const { counter } = play([action(10, [], [82], [1])], Array(2000).fill("wait").join(", "));
    expect(counter).toBeGreaterThan(170);
    expect(counter).toBeLessThan(230);
  });

  test("a chance event has each of its effects once", () => {
    expect(play([action(99, [], [1, 2])]).said).toBe("One. Two.");
    const { flags, items } = play([action(99, [], [58, 58, 55, 55], [1, 2, KEY, GEM])]);
    expect([flags, items[KEY], items[GEM]]).toEqual([0b110, 0, 0]);
  });

  test("GO and a direction never reaches the actions, nor does GO with an unknown noun", () => {
    const { replies, room } = play([action("GO NOR", [], [1]), action("GO", [], [2])], "go north, walk door, go frob");
    expect([replies.slice(1), room]).toEqual([["", "Two.", "Give me a direction too."], STAIRS]);
  });

  test("GET falls back on the item's word, through its synonyms", () => {
    const { replies } = play([action("GET LAM", [[8, 1]], [1])], "take torch, get gem, get frob, drop key");
    const beyondMe = "It's beyond my power to do that.";
    expect(replies.slice(1)).toEqual(["O.K.", beyondMe, "What ?", beyondMe]);
  });

  test("GET and DROP know an item by the synonyms of a second entry for its word", () => {
    const nouns = "ANY NOR SOU EAS WES UP DOW LAM KEY GEM KEY *IRO".split(" ");
    const { replies } = play([action("TRY KEY", [], [1])], "get iron, drop iron, get key, try iron", { nouns });
    expect(replies.slice(1)).toEqual(["O.K.", "O.K.", "O.K.", "I don't understand your command."]);
  });

  test("the lamp warns, and runs out twice", () => {
    const { replies, flags, light } = play([action("WAI", [], [])], Array(9).fill("wait").join(", "), { lightTime: 6 });
    const [dim, out] = ["Your light is growing dim.", "Your light has run out."];
    expect([replies.slice(1), flags, light]).toEqual([[dim, "", "", "", "", out, out, "", ""], 2 ** 16, -1]);
  });

  test("without the lamp, a wrong step in the dark is the end", () => {
    const dark = [action("TRY", [], [56])];
    expect(play(dark, "try, e")).toMatchObject({ said: "I can't go in that direction.", status: "playing" });
    expect(play(dark, "try, n, n, e")).toMatchObject({ said: "Dangerous to move in the dark!", status: "playing" });
    expect(play(dark, "try, n, e")).toMatchObject({
      said: "Dangerous to move in the dark! I fell down and broke my neck.",
      status: "lost",
    });
  });
});
