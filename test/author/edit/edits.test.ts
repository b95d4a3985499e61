import { describe, expect, it } from "vitest";
import * as edits from "../../../src/author/edit/index.ts";
import { createGame } from "../../../src/play/create-game.ts";
import { loadStory } from "../../../src/story/load.ts";
import { play } from "../../engine/play.ts";
import {
  newRule,
  newThing,
  opened,
  roomPage,
  ruleWith,
  says,
  sent,
  settingsPage,
  thingPage,
  variablePage,
} from "../forms/support.ts";
import { changes, fresh, MILL } from "./support.ts";

const { addRoom, addThing, connect, outline, remove } = edits;

/** Makes edits one after another. */
const built = (text, ...steps) => steps.reduce((sofar, [edit, ...rest]) => edit(sofar, ...rest).text, text);
const story = (body) => `clew: 1\ntitle: Test\n${body}`;
const changeRoom = (text, id, values) => sent(text, roomPage(id), values);
const changeThing = (text, id, values) => sent(text, thingPage(id), values);
const changeSettings = (text, values) => sent(text, settingsPage, values);
const addRule = (text, values) => sent(text, newRule(), { steps: says("Hm."), ...values });

function rename(text, id, name) {
  const { rooms, things } = outline(text);
  const has = (list) => list.some((each) => each.id === id);
  return sent(text, has(rooms) ? roomPage(id) : has(things) ? thingPage(id) : variablePage(["vars", id]), { name });
}

const HOUSE = built(
  fresh("Great Hall"),
  [addRoom, "Cellar", { description: "Cold: very cold. #1 for wine." }],
  [connect, "great_hall", "down", "cellar"],
  [addThing, "brass bell", { in: "great_hall", fixed: "true" }],
  [addThing, "café spoon", { in: "cellar" }],
);

describe("a new story", () => {
  it("is written as a person would write it", () => {
    const ring = {
      command: "ring the bell",
      home: "rooms great_hall",
      when: [{ kind: "has", thing: "café_spoon" }],
      steps: [
        { kind: "score", amount: "5" },
        { kind: "win", text: "Dinner {at last}!" },
      ],
      else: "With what?",
    };
    expect(addRule(HOUSE, ring).text).toBe(`clew: 1
title: Test
ifid: 0A1B
markdown: true
show_exits: true

rooms:
  great_hall:
    name: Great Hall
    exits:
      down: cellar
    rules:
      - on: ring brass_bell
        when: has café_spoon
        score: 5
        win: Dinner {{at last}}!
        else: With what?
  cellar:
    name: Cellar
    description: "Cold: very cold. #1 for wine."

things:
  brass_bell:
    in: great_hall
    fixed: true
  café_spoon:
    in: cellar
`);
  });

  it("folds long prose, and keeps paragraphs", () => {
    const long = "Stone steps lead down into the dark. ".repeat(4).trim();
    expect(changeRoom(fresh(), "hall", { description: long }).text).toMatch(/description: >-\n( {6}.{1,76}\n){2}/);
    expect(changeRoom(fresh(), "hall", { description: "One.\n\nTwo." }).text).toContain(
      "|-\n      One.\n\n      Two.\n",
    );
  });

  it.each([
    [() => addRoom(HOUSE, "CELLAR"), "The name “Cellar” is taken"],
    [() => addThing(HOUSE, "Cafe Spoon"), "is taken"],
    [() => addThing(HOUSE, " ?! "), "at least one letter"],
    [() => sent(HOUSE, newThing(), { name: "box", description: "\x1b[31m" }), "control character"],
    [() => connect(HOUSE, "cellar", "up", "cellar"), "“Cellar” already has a way up, to “Great Hall”"],
    [() => connect(HOUSE, "cellar", "down", "cellar"), "or make this one-way"],
    [() => changeThing(HOUSE, "café_spoon", { place: "café_spoon" }), "inside itself"],
    [() => remove(fresh(), "hall"), "at least one room"],
    [() => addRule(HOUSE, { command: "ring, then run" }), "words alone"],
    [() => addRule(HOUSE, { occasion: "turn", steps: [{ kind: "win" }] }), "first turn"],
    [() => changeRoom(HOUSE, "cellar", { score: "ten" }), "whole number"],
    [() => addRoom("rooms: [", "Hall"), "has an error to mend first"],
  ])("refuses with a cause: %#", (attempt, cause) => {
    expect(attempt).toThrow(edits.EditError);
    expect(attempt).toThrow(cause);
  });
});

describe("a hand-written story", () => {
  it.each([
    [
      "a text with a comment after it",
      (text) => changeSettings(text, { title: "Mill: II" }),
      [
        "-title:   The Mill   # spaced out on purpose",
        '+title:   "Mill: II"   # spaced out on purpose',
        "+ifid: The Mill",
      ],
    ],
    [
      "a map in braces",
      (text) => changeRoom(text, "weir", { description: "Loud, white water.", score: "" }),
      ["-  weir: { description: Loud water., score: 2 }", '+  weir: { description: "Loud, white water." }'],
    ],
    ["braces over several lines", (text) => changeThing(text, "sluice", { scenery: false }), ["-    scenery: true,"]],
    ["an exit from its implied side", (text) => edits.disconnect(text, "weir", "east"), ["-      west: weir"]],
    [
      "a lone rule that gains a neighbour",
      (text) => addRule(text, { command: "sneeze", home: "rooms mill", steps: says("Bless you.") }),
      ["-      on: listen", "+    - on: listen", "+    - on: sneeze", "+      say: Bless you."],
    ],
    ["one part of an action", (text) => sent(text, ruleWith(text, "glows"), { once: true }), ["+      once: true"]],
  ])("changes only the lines of %s", (_, change, lines) => {
    expect(changes(MILL, change(MILL).text)).toEqual(lines);
  });

  it("keeps the other lines of a folded text", () => {
    const intro = "The wheel has stopped, and you know why.";
    expect(changes(MILL, changeSettings(MILL, { intro }).text)).toEqual(["-  nobody knows why.", "+  you know why."]);
  });

  it("keeps the lines of the effects that do not change", () => {
    const text = story(
      "rooms: { a: {} }\nvars: { p: false, q: false }\nrules:\n  - on: jump\n    set:\n      p: true  # first\n      q: true\n    say: Up.\n",
    );
    const page = ruleWith(text, "jump");
    const steps = opened(text, page).values.steps.with(2, { kind: "say", text: "Down." });
    expect(changes(text, sent(text, page, { steps }).text)).toEqual(["-    say: Up.", "+    say: Down."]);
  });

  it("says when an exit takes hand-written parts with it, and will not hide them", () => {
    expect(edits.disconnect(MILL, "loft", "down").notes).toEqual([
      "The conditions and steps of the way up from “Mill Floor” go too.",
    ]);
    expect(() => edits.changeExit(MILL, "loft", "down", { hidden: true })).toThrow("a condition of its own");
  });

  it("keeps the comments of a list that becomes one word", () => {
    const text = story(
      "rooms: { a: {}, b: {} }\nthings:\n  sky:\n    scenery: true\n    in:\n      - a\n      # and at dusk\n      - b\n",
    );
    expect(changeThing(text, "sky", { place: "b" }).text).toContain("    in: b\n      # and at dusk\n");
  });

  it("keeps the comments under a heading that becomes empty", () => {
    const text = story("rooms:\n  a:\n    exits:\n      # south: later\n      north: b\n  b:\n");
    expect(changes(text, edits.disconnect(text, "a", "north").text)).toEqual(["-    exits:", "-      north: b"]);
  });

  it("shows a pattern with signs in it as it is written, and can remove its rule", () => {
    const form = opened(MILL, ruleWith(MILL, "shake"));
    expect(form.values.command).toBe("shake sack|lantern");
    expect(changes(MILL, form.removal.change(false).text)).toEqual([
      "-  - on: shake sack|lantern",
      "-    say: Dust.   # a joke",
    ]);
  });

  it("names the part that any position lies in", () => {
    const everywhere = MILL.split("\n").flatMap((line, index) =>
      [...line].map((_, at) => ({ line: index + 1, column: at + 1 })),
    );
    expect(edits.partsAt(MILL, everywhere).join()).not.toContain("undefined");
    expect(
      edits.partsAt(MILL, [
        { line: 2, column: 1 },
        { line: 16, column: 7 },
        { line: 34, column: 7 },
      ]),
    ).toEqual(["The story", "The way west from “yard”", "The rule “listen” in “Mill Floor”"]);
  });

  it("never takes another rule for one that has gone", () => {
    expect(() => opened(MILL.replace("Mice.", "Rats."), ruleWith(MILL, "Mice."))).toThrow("changed or removed");
  });
});

describe("renaming", () => {
  it("changes what the player reads and types, and no other line", () => {
    const { text } = rename(MILL, "lantern", "Storm Lamp");
    expect(changes(MILL, text)).toEqual([expect.stringMatching(/^\+ +name: Storm Lamp$/)]);
    const { say } = play(text);
    expect(say("w", "light glim")).toBe("The Storm Lamp glows.");
    expect(say("shake storm lamp")).toBe("Dust.");
  });

  it("keeps an author's own article, and chooses an English one afresh", () => {
    const text = story("rooms: { a: {} }\nthings:\n  peas: { a: some Peas }\n  egg: { a: an egg }\n");
    expect(built(text, [rename, "peas", "beans"], [rename, "egg", "hen"])).toContain(
      "  peas: { name: beans, a: some beans }\n  egg: { name: hen }\n",
    );
  });

  it("carries the name into a heading that has it, and says so of one that has not", () => {
    const text = story("rooms:\n  hall: { heading: In the Hall }\n  cell: { heading: Cellar }\n");
    expect(rename(text, "hall", "Lobby").text).toContain("heading: In the Lobby");
    expect(rename(text, "cell", "Jail")).toMatchObject({ notes: [expect.stringContaining("heading")] });
  });

  it("leaves a save whole, whatever is renamed, the story included", () => {
    const text = `clew: 1
title: Old
rooms: { yard: { exits: { north: shed } }, shed: { score: 2 } }
things: { coin: { in: yard, score: 3 }, box: { in: shed, container: true, open: false } }
vars: { rung: false, tide: { max: 3 } }
rules: { on: rub coin, once: true, score: 1, set: { rung: true, tide: 2 } }
`;
    const before = createGame(loadStory(text), { seed: 1 });
    before.command("take coin. rub coin. north. open box");
    const renames = ["yard", "shed", "coin", "box", "rung", "tide"].map((id, at) => [rename, id, `new ${at}`]);
    const edited = built(text, ...renames, [changeSettings, { title: "New" }]);
    const after = createGame(loadStory(edited), { seed: 1 });
    expect(after.session.saves.restoreFile(before.session.saveFile())).toEqual({
      done: true,
      text: expect.any(String),
    });
    expect(after.session.game.snapshot()).toEqual(before.session.game.snapshot());
    expect(after.command("inventory")).toMatchObject({ score: 6, text: expect.stringContaining("new 2") });
  });

  it("gives no thing a name that the player would type to mean another", () => {
    const text = rename(story("rooms: { a: {} }\nthings: { coin: {}, cup: {} }\n"), "coin", "key").text;
    expect(() => addThing(text, "Coin")).toThrow("“key” answers to “Coin”");
    expect(() => rename(text, "cup", "coin")).toThrow("“key” answers to “coin”");
    expect(outline(rename(text, "coin", "coin").text).things[0].name).toBe("coin");
  });

  it("keeps a variable's name through a change, and apart from the others", () => {
    const text = story("rooms: { a: {} }\nvars:\n  rung: false\n  lit: false\n");
    const page = variablePage(["vars", "rung"]);
    const edited = sent(rename(text, "rung", "bell heard"), page, { "start.flag": true }).text;
    expect(opened(edited, page).values).toMatchObject({ name: "bell heard", sort: "flag", "start.flag": true });
    expect(() => rename(edited, "lit", "Bell heard")).toThrow("is taken");
    expect(rename(edited, "rung", "rung").text).toContain("  rung: true\n");
  });

  it("does not choose the name of a capture as an id", () => {
    const text = story("rooms: { a: {} }\nrules: { on: rub $thing, say: x }\n");
    expect(addThing(text, "thing").id).toBe("thing_thing");
  });
});

describe("removing", () => {
  it("lists what refers to a thing", () => {
    expect(edits.usesOf(MILL, "sack")).toMatchObject([
      { line: 12, where: "the description of “yard”" },
      { line: 43, where: "the place of “iron key”" },
      { line: 82, where: "the rule “shake sack|lantern”" },
    ]);
  });

  it.each([
    [
      "sack",
      [
        "    Description: Mud, and the mill to the north.",
        "  iron_key: { in: yard, aliases: [latchkey] }",
        "  - on: shake lantern",
      ],
    ],
    ["iron_key", ["  oak_door: { locked: false }"]],
    ["oak_door", ["      north: { to: mill }  # the way in"]],
    ["crank", ["  - on: [turn sluice]", "    say: It needs a handle."]],
    ["mice", ["    when: has crank and sluice.shut"]],
    ["loft", ["  crank: { in: nowhere, a: a rusty crank }", "  perch: { place: nowhere }"]],
    [
      "turning",
      [
        "      The stones are still.",
        "        when: has lantern",
        "  dusk: { turns: 200, lose: Night falls. }",
        "    set: { sluice.shut: false }",
      ],
    ],
  ])("mends what referred to %s", (id, lines) => {
    const added = changes(MILL, remove(MILL, id).text).filter((line) => line.startsWith("+"));
    expect(added).toEqual(lines.map((line) => `+${line}`));
  });

  it("takes a thing's synonyms with it", () => {
    expect(remove(MILL, "lantern").text).not.toMatch(/words:|glim/);
  });

  it("says what it did", () => {
    expect(remove(MILL, "yard").notes).toEqual([
      "The game starts in “weir” instead.",
      "The way east from “weir” is removed.",
      "The way south from “Mill Floor” is removed.",
      "“sack” is nowhere until you put it somewhere.",
      "“river” stays in its other rooms.",
      "“oak door” is removed too, as it no longer leads anywhere.",
    ]);
  });

  it.each([
    ["has x1 and p", false, undefined],
    ["has x1 and p", true, "p"],
    ["not has x1 and p", true, "p"],
    ["(has x1 or p) and (q or (n + 1) > 2)", false, "p and (q or (n + 1) > 2)"],
    ["not (sees x1 or p and q)", false, "not (p and q)"],
    ["x1 not in a and q", false, "q"],
    ["x1 in nowhere and q", false, "q"],
  ])("reduces %s (waived: %s) to %s", (condition, waive, left) => {
    const text = story(
      `rooms: { a: {} }\nthings: { x1: {} }\nvars: { p: false, q: false, n: { max: 5 } }\nrules:\n  - on: jump\n    when: ${condition}\n    say: Up.\n`,
    );
    expect(/when: (.*)/.exec(remove(text, "x1", { waive }).text)?.[1]).toBe(left);
  });

  it("never waives the condition of a trap", () => {
    const text = story("rooms: { a: {} }\nthings: { idol: {} }\neach_turn:\n  - { when: has idol, lose: Cursed. }\n");
    expect(remove(text, "idol", { waive: true }).text).not.toContain("Cursed");
  });

  it("leaves the same word alone in prose, and shows the name where it was inserted", () => {
    const text = story(
      'rooms:\n  a: { description: "A lamp, {a lamp}, {{lamp}}." }\nthings: { lamp: { name: "oil {can}" } }\n',
    );
    expect(play(remove(text, "lamp").text).say("look")).toContain("A lamp, an oil {can}, {lamp}.");
  });
});

describe("connections", () => {
  it("hides an exit from both sides until an action reveals it, and tidies up when it is removed", () => {
    const hidden = edits.changeExit(HOUSE, "cellar", "up", { hidden: true }).text;
    const { flag } = outline(hidden).rooms[0].exits[0];
    const { text } = addRule(hidden, {
      command: "ring bell",
      steps: [{ kind: "state", state: flag }, ...says("Click.")],
    });
    const { say, now } = play(text);
    say("down");
    expect(now().room).toBe("great_hall");
    say("ring bell", "down");
    expect(now().room).toBe("cellar");
    expect(edits.disconnect(text, "cellar", "up").text).not.toContain(flag);
  });

  it("makes an exit one-way from its implied side, and keeps its door", () => {
    const text = built(
      HOUSE,
      [edits.addDoor, "great_hall", "down", "hatch"],
      [edits.changeExit, "cellar", "up", { oneWay: true }],
    );
    expect(outline(text).rooms.map(({ exits }) => exits)).toMatchObject([
      [],
      [{ to: "great_hall", oneWay: true, door: "hatch" }],
    ]);
  });

  it("locks a door with a key", () => {
    const hung = edits.addDoor(HOUSE, "cellar", "up", "trap door");
    const { text } = changeThing(hung, hung.id, { lid: "locked", key: "café_spoon" });
    const { say, now } = play(changeThing(text, "café_spoon", { place: "player" }).text);
    expect(say("down")).toContain("locked");
    say("unlock trap door", "down");
    expect(now().room).toBe("cellar");
  });
});
