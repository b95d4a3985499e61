import { describe, expect, test } from "vitest";
import { editAmong, remove, usesOf } from "../../../src/author/edit/index.ts";
import { Clash, endingsOf, Survey, send } from "../../../src/author/forms/index.ts";
import { loadStory } from "../../../src/story/load.ts";
import { play } from "../../engine/play.ts";
import { changes, fresh } from "../edit/support.ts";
import * as forms from "./support.ts";

const { filled, newEnding, newRule, newThing, opened, ruleWith, says, sent, thingPage } = forms;

const HOUSE = filled(
  fresh("Hall"),
  [forms.newRoom({ from: "hall" }), { name: "Attic", direction: "up" }],
  [newThing(), { name: "Granny", sort: "person" }],
  [newThing(), { name: "brass bell", sort: "fixed" }],
  [newThing(), { name: "spoon" }],
);

describe("a name", () => {
  const phrases = (text) => {
    const { a, the } = loadStory(text).entities.at(-1);
    return `${a}, ${the}`;
  };

  test.each([
    ["keys", "some keys, the keys"],
    ["rusty scissors", "some rusty scissors, the rusty scissors"],
    ["false teeth", "some false teeth, the false teeth"],
    ["bunch of keys", "a bunch of keys, the bunch of keys"],
    ["compass", "a compass, the compass"],
    ["lens", "a lens, the lens"],
    ["cactus", "a cactus, the cactus"],
    ["an apple", "an apple, the apple"],
    ["the old map", "an old map, the old map"],
    ["bread", "some bread, the bread"],
    ["some twine", "some twine, the twine"],
    ["cup of tea", "a cup of tea, the cup of tea"],
    ["Mrs Smith", "Mrs Smith, Mrs Smith"],
    ["Granny's glasses", "Granny's glasses, Granny's glasses"],
    ["Missile", "a Missile, the Missile"],
  ])("of a thing: %s", (name, wanted) => {
    expect(phrases(sent(fresh(), newThing(), { name }).text)).toBe(wanted);
  });

  test.each([
    ["James", "James, James"],
    ["Mr Jones", "Mr Jones, Mr Jones"],
    ["old sailor", "an old sailor, the old sailor"],
    ["the Queen", "the Queen, the Queen"],
    ["guards", "some guards, the guards"],
  ])("of a person: %s", (name, wanted) => {
    expect(phrases(sent(fresh(), newThing(), { name, sort: "person" }).text)).toBe(wanted);
  });

  test("takes its articles along when it changes", () => {
    const renamed = (from, to) =>
      phrases(filled(fresh(), [newThing(), { name: from }], [thingPage(from), { name: to }]));
    expect([renamed("key", "keys"), renamed("keys", "key"), renamed("bread", "loaf")]).toEqual([
      "some keys, the keys",
      "a key, the key",
      "a loaf, the loaf",
    ]);
  });
});

describe("a command", () => {
  const written = (values) => /- on: (.*)/.exec(sent(HOUSE, newRule(), { steps: says("Hm."), ...values }).text)[1];

  test.each([
    ["Ring the Brass Bell!", "ring brass_bell"],
    ["hit bell with a spoon", "hit brass_bell with spoon"],
    ["say open sesame", "say open sesame"],
    ["ask Granny about the spoon", "ask granny about spoon?"],
    ["give Granny the spoon", "give granny spoon"],
    ["ring the bell; strike the bell", "[ring brass_bell, strike brass_bell]"],
    ["rub $x", "rub $x"],
    ["jump up and down", "jump up and down"],
  ])("finds its things: %s", (command, pattern) => {
    expect(written({ command })).toBe(pattern);
  });

  test("is not sent until it is said what an unknown noun is", () => {
    const command = "give the cup of tea to Granny";
    expect(() => written({ command })).toThrow("What is “cup of tea”?");
    expect(() => written({ command: "give Granny tea" })).toThrow("What is “tea”?");
    const { makers } = opened(HOUSE, newRule())
      .fields({ occasion: "on", command })
      .find(({ key }) => key.startsWith("stranger"));
    expect(opened(HOUSE, makers[0].page).values.name).toBe("cup of tea");
    const { text } = sent(HOUSE, newRule(), {
      command: "dig a hole",
      "stranger hole": "mere words",
      steps: says("Dug."),
    });
    expect(["dig hole", "dig a hole"].map((line) => play(text).say(line))).toEqual(["Dug.", "Dug."]);
  });

  test("that gives a thing needs it in hand, hands it over, and tells of what comes back", () => {
    const text = filled(
      HOUSE,
      [newThing(), { name: "medal", place: "nowhere" }],
      [newRule(), { command: "give the spoon to Granny", steps: [...says("Ta."), { kind: "give", thing: "medal" }] }],
    );
    const { say, now } = play(text);
    expect(say("give spoon to granny")).toContain("don't have");
    expect(say("take spoon", "offer granny the spoon")).toBe("Ta.\n\nYou now have the medal.");
    expect(now().inventory).toEqual(["medal"]);
    expect(say("give spoon to granny")).toContain("don't have");
  });

  test("that is a gift may be turned down", () => {
    const { say, now } = play(
      filled(HOUSE, [newRule(), { command: "give spoon to Granny", gift: "kept", steps: says("No.") }]),
    );
    expect([say("take spoon", "give spoon to granny"), now().inventory]).toEqual(["No.", ["spoon"]]);
  });
});

describe("a rule", () => {
  const dig = (text, more) => [newRule(), { command: "dig", steps: says(text), ...more }];
  const when = [{ kind: "has", thing: "spoon" }];

  test("runs its steps in order, also where one kind comes twice", () => {
    const steps = [...says("One."), { kind: "score", amount: "2" }, ...says("Two."), { kind: "run", command: "go up" }];
    const { say, now } = play(filled(HOUSE, [newRule(), { command: "ring", target: "brass_bell", steps }]));
    expect(say("ring the brass bell")).toMatch(/^One\.\n\nTwo\.\n\nAttic/);
    expect(now().score).toBe(2);
  });

  test("for an arrival follows its room, and needs a command to become one for a command", () => {
    const text = "clew: 1\nrooms:\n  a: { exits: { up: b }, rules: [{ after: arrive, say: Hi. }] }\n  b:\n";
    expect(play(sent(text, ruleWith(text, "Hi"), { room: "b" }).text).say("up")).toContain("Hi.");
    expect(() => sent(text, ruleWith(text, "Hi"), { occasion: "on" })).toThrow("“Command” is still empty");
  });

  test("changes nothing in another room", () => {
    const { say } = play(filled(HOUSE, dig("Dust.", { home: "rooms attic" })));
    expect([say("dig") === "Dust.", say("up", "dig")]).toEqual([false, "Dust."]);
  });

  test("comes before one that would always answer first, and goes behind one that it would hide", () => {
    const both = filled(HOUSE, dig("Too hard."), dig("Gold!", { when }));
    const once = filled(HOUSE, dig("Too hard.", { once: true }), dig("Gold!", { when }));
    for (const text of [both, filled(once, [ruleWith(once, "Too hard"), { once: false }])]) {
      const { say } = play(text);
      expect([say("dig"), say("take spoon", "dig")]).toEqual(["Too hard.", "Gold!"]);
    }
    expect(() => filled(both, dig("Again."))).toThrow("would never happen");
  });
});

describe("an ending", () => {
  const atAttic = (outcome, text, more) => [newEnding("attic"), { moment: `${outcome} arrive`, text, ...more }];
  const withSpoon = { when: [{ kind: "has", thing: "spoon" }] };

  test("is refused where another stands already", () => {
    expect(() => filled(HOUSE, atAttic("win", "One."), atAttic("win", "Two."))).toThrow("already an ending");
  });

  test.each(["win", "lose"])("with a condition happens in place of a plain one that would %s", (outcome) => {
    const pair = [atAttic(outcome, "Plain."), atAttic("win", "Special.", withSpoon)];
    for (const text of [filled(HOUSE, ...pair), filled(HOUSE, ...pair.toReversed())]) {
      expect(
        [play(text).say("up"), play(text).say("take spoon", "up")].map((said) => said.match(/Plain|Special/g)),
      ).toEqual([["Plain"], ["Special"]]);
    }
  });

  test("is found wherever it is written, with its room, and the last is missed", () => {
    const text = filled(
      HOUSE,
      atAttic("win", "Up."),
      [newEnding(), { moment: "lose on", command: "ring the bell" }],
      [forms.newTopic(), { person: "granny", name: "her age", text: "Well!", steps: [{ kind: "lose" }] }],
    );
    const endings = endingsOf(new Survey(text));
    expect(endings.map(({ label, room }) => [label, room])).toEqual([
      ["Win: on reaching Attic", "attic"],
      ["Lose: “ring the brass bell”", "hall"],
      ["Lose: asking Granny about her age", "hall"],
    ]);
    for (const { notes } of [opened(text, endings[0].page).removal.change(false), remove(text, "attic")]) {
      expect(notes).toContain("The story then has no way to win.");
    }
  });
});

describe("a form", () => {
  test("writes only what was changed in it, and does not replace another's change to that unasked", () => {
    const seen = opened(HOUSE, thingPage("spoon")).values;
    const theirs = filled(HOUSE, [thingPage("spoon"), { description: "Theirs." }]);
    const form = opened(theirs, thingPage("spoon"));
    expect(changes(theirs, send(form, { description: "", edible: true }, seen).text)).toEqual(["+    edible: true"]);
    expect(() => send(form, { description: "Mine." }, seen)).toThrow(Clash);
  });

  test("renames and describes a room that had no keys", () => {
    const values = { name: "Parlour", description: "Snug." };
    const done = sent("clew: 1\nrooms:\n  first:\n", forms.roomPage("first"), values);
    expect(opened(done, forms.roomPage("first")).values).toMatchObject(values);
  });

  test("puts the contents beside a thing that is no longer a container", () => {
    const boxed = filled(
      HOUSE,
      [newThing(), { name: "box", sort: "bag", place: "attic" }],
      [thingPage("spoon"), { place: "box" }],
    );
    const { text, notes } = sent(boxed, thingPage("box"), { container: false });
    expect([opened(text, thingPage("spoon")).values.place, notes]).toEqual(["attic", ["“spoon” now starts in Attic."]]);
  });

  test("shows what a thing has from its kind, and can say otherwise", () => {
    const text = "clew: 1\nrooms: { a: {} }\nkinds: { fruit: { edible: true } }\nthings: { fig: { kind: fruit } }\n";
    expect(opened(text, thingPage("fig")).values.edible).toBe(true);
    expect(sent(text, thingPage("fig"), { edible: false }).text).toContain("fig: { kind: fruit, edible: false }");
  });

  test.each([
    ["hall", "up", "north"],
    ["attic", "down", "south"],
  ])("turns a way and its way back, from %s", (from, old, direction) => {
    const hidden = filled(HOUSE, [forms.wayPage("hall", "up"), { hidden: true }]);
    for (const text of [HOUSE, hidden]) {
      const { ways } = new Survey(sent(text, forms.wayPage(from, old), { direction }));
      expect(ways.map((way) => [way.direction, way.to, way.hidden])).toEqual([
        ["north", "attic", text === hidden],
        ["south", "hall", text === hidden],
      ]);
    }
  });

  test("opens the topics that only a removed one led to", () => {
    const owner = ["things", "granny"];
    const text = filled(
      HOUSE,
      [forms.newTopic(owner), { name: "tea", text: "Yes." }],
      [forms.newTopic(owner), { name: "milk", text: "A drop.", after: "tea" }],
    );
    expect(play(text).say("ask granny about milk")).not.toBe("A drop.");
    expect(
      play(opened(text, forms.topicPage(owner, "tea")).removal.change(false).text).say("ask granny about milk"),
    ).toBe("A drop.");
  });
});

describe("in a story of several files", () => {
  const MAIN =
    "clew: 1\ninclude: [cellar.yaml]\nrooms:\n  hall: { exits: { down: cellar } }\nthings:\n  lamp: { in: hall }\n";
  const PART =
    "\uFEFF# Below.\r\nrooms:\r\n  cellar: { dark: not has lamp }\r\nthings:\r\n  gem: { in: cellar }\r\nrules:\r\n  - on: sing\r\n    say: La.\r\n";
  const changed = (make) => {
    editAmong(() => PART);
    const { text, parts } = make();
    return [changes(MAIN, text), changes(PART, parts["cellar.yaml"] ?? PART)];
  };

  test.each([
    [
      "a part's thing",
      () => sent(MAIN, thingPage("gem"), { name: "ruby" }),
      [[], ["-  gem: { in: cellar }", "+  gem: { name: ruby, in: cellar }"]],
    ],
    [
      "a part's rule",
      () => sent(MAIN, ruleWith(MAIN, "sing"), { steps: says("Tra.") }),
      [[], ["-    say: La.", "+    say: Tra."]],
    ],
    [
      "a new rule",
      () => sent(MAIN, newRule(), { command: "hum", steps: says("Mm.") }),
      [["+", "+rules:", "+  - on: hum", "+    say: Mm."], []],
    ],
    [
      "a removal that reaches both",
      () => remove(MAIN, "lamp"),
      [
        ["-things:", "-  lamp: { in: hall }"],
        ["-  cellar: { dark: not has lamp }", "+  cellar: { dark: true }"],
      ],
    ],
  ])("%s is written where it belongs", (_, make, lines) => {
    expect(changed(make)).toEqual(lines);
  });

  test("a use is found in its file", () => {
    editAmong(() => PART);
    expect(usesOf(MAIN, "lamp")).toMatchObject([{ file: "cellar.yaml", line: 3, where: "the darkness of “cellar”" }]);
  });
});
