import { describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { editAmong } from "../../../src/author/edit/index.ts";
import { contentsPage } from "../../../src/author/forms/index.ts";
import * as KEYS from "../../../src/story/keys.ts";
import * as forms from "./support.ts";

const { opened, sent } = forms;
const FILES = { "a.png": btoa("\x89PNG"), "a.mp3": btoa("ID3"), "part.yaml": "rooms: { annexe: {} }" };
editAmong((path) => FILES[path]);

const BASE = `clew: 1
title: Keys
ifid: K
rooms: { hall: { exits: { east: { to: yard, say: Hm. } } }, yard: {} }
regions: { house: { rooms: [hall] } }
kinds: { toy: {}, gadget: {} }
things:
  it: {}
  box: { in: hall, container: true }
  boat: { in: yard, vehicle: [yard] }
  gate: { open: false }
  cook: { in: hall, person: true, topics: { soup: { say: Hot., id: s }, salt: Plenty. } }
liquids: { water: {} }
vars: { rung: false, own: false }
counts: { stored: { in: hall, of: [box] } }
secrets: { code: { digits: 2 } }
timers: { fuse: { turns: 9, say: Pop. } }
scenes: { night: {} }
rules: [{ on: jump, say: Up. }]
`;

const [image, sound] = ["a.png", "a.mp3"].map((file) => ({ file, alt: "Words." }));
/** For each key, a value. One that needs other keys beside it is given with them, under `with`. */
const BLOCK = {
  when: "has box and (rung or not visited yard)",
  once: "true",
  else: { with: { when: "rung", else: { say: "No.", score: "1" } } },
  id: "mine",
  say: "So.",
  image,
  sound,
  set: { rung: "true", fuse: "fuse - 2" },
  move: { box: "yard", player: "yard" },
  swap: ["box", "gate"],
  score: "3",
  start: "fuse",
  stop: "fuse",
  run: "take box",
  do: { when: "rung", once: "true", score: "1", else: "No." },
  first: [{ when: "rung", say: "A." }, "B."],
  random: [{ weight: "2", say: "A." }, "B."],
  win: "Yes.",
  lose: "No.",
};
const hint = ["Think.", "Jump."];
const person = (keys) => ({ with: { person: "true", ...keys } });
const KIND = {
  kind: "gadget",
  name: "whatsit",
  aliases: ["thingy"],
  a: "some it",
  the: "yon it",
  plural: "true",
  several: "aurei",
  description: "Odd.",
  image,
  sound,
  listing: "It lies here.",
  in: { with: { in: ["hall", "yard"], scenery: "true" } },
  part_of: "box",
  under: "box",
  behind: "box",
  concealed: { with: { in: "cook", concealed: "true" } },
  details: { "lid|top": "Dented." },
  fixed: "true",
  scenery: "true",
  droppable: "false",
  container: "true",
  supporter: "true",
  capacity: { with: { container: "true", capacity: "2" } },
  transparent: "true",
  holdall: "true",
  enterable: "true",
  vehicle: ["house"],
  needs: { with: { vehicle: ["hall"], needs: "rung" } },
  vessel: "water",
  source_of: "water",
  edible: "true",
  switchable: "true",
  switched_on: "true",
  fuel: "5",
  open: "true",
  locked: "true",
  key: { with: { locked: "true", key: "box" } },
  wearable: "true",
  worn: "true",
  light: "rung",
  person: "true",
  pronoun: person({ pronoun: "she" }),
  gender: "f",
  follows: person({ follows: "rung" }),
  route: person({ route: ["hall", "yard"] }),
  wanders: person({ wanders: ["house"] }),
  leadable: person({ leadable: "true" }),
  obeys: person({ obeys: "true" }),
  score: "2",
};
const twoWords = { parser: "two_word", verbs: ["jump"], nouns: ["east"] };

/** The keys, where they stand, their form, their samples, and those that a list on a form stands for. */
const MAPS = [
  [
    "ROOM_KEYS",
    "rooms yard",
    forms.roomPage("yard"),
    {
      name: "Court",
      heading: "Outside",
      description: "Mud.",
      image,
      sound,
      dark: "not rung",
      score: "2",
      views: { up: "Sky." },
      details: { mud: "Wet." },
      only_by: ["boat"],
    },
    ["exits", "rules"],
  ],
  [
    "EXIT_KEYS",
    "rooms hall exits east",
    forms.wayPage("hall", "east"),
    { ...BLOCK, to: { with: { to: "hall", one_way: "true" } }, door: "gate", one_way: "true", hint },
  ],
  [
    "THING_KEYS",
    "things it",
    forms.thingPage("it"),
    { ...KIND, count: "2" },
    ["topics", "talk", "orders", "state", "rules"],
  ],
  ["KIND_KEYS", "kinds toy", forms.declaredPage("kinds", "toy"), KIND, ["topics", "talk", "orders", "state", "rules"]],
  [
    "TOPIC_KEYS",
    "things cook topics soup",
    forms.topicPage(["things", "cook"], "soup"),
    { ...BLOCK, name: "broth", words: ["stew"], hidden: "true", unlocks: ["salt"], hint },
  ],
  [
    "RULE_KEYS",
    "rules 0",
    (survey) => forms.ruleWith(survey.source, "")(survey),
    {
      ...BLOCK,
      on: ["leap", "kick box"],
      after: { with: { on: undefined, after: "take box" } },
      except: { with: { on: "any", except: ["look"] } },
      continue: "true",
      free: "true",
      hint,
    },
  ],
  ["TIMER_KEYS", "timers fuse", forms.declaredPage("timers", "fuse"), { ...BLOCK, turns: "4", running: "false" }],
  [
    "SCENE_KEYS",
    "scenes night",
    forms.declaredPage("scenes", "night"),
    { begins: "rung", ends: "has box", start: "Dusk.", end: { say: "Dawn.", score: "1" } },
    ["each_turn", "rules"],
  ],
  ["REGION_KEYS", "regions house", forms.declaredPage("regions", "house"), { rooms: ["hall", "yard"] }, ["rules"]],
  ["LIQUID_KEYS", "liquids water", forms.declaredPage("liquids", "water"), { description: "Wet.", drinkable: "false" }],
  [
    "COUNT_KEYS",
    "counts stored",
    forms.declaredPage("counts", "stored"),
    { in: "yard", within: { with: { in: undefined, within: "player" } }, of: ["toy", "gate"] },
  ],
  [
    "SECRET_KEYS",
    "secrets code",
    forms.declaredPage("secrets", "code"),
    { digits: "5", value: { with: { digits: undefined, value: "0451" } }, known: "rung" },
  ],
  [
    "VARIABLE_KEYS",
    "vars own",
    forms.variablePage(["vars", "own"]),
    {
      name: { with: { name: "mine", start: "false" } },
      start: { with: { start: "2", max: "3" } },
      min: { with: { min: "-1", max: "3" } },
      max: "4",
      values: { with: { values: ["calm", "cross"], start: "cross" } },
      place: "hall",
    },
  ],
  [
    "STORY_KEYS",
    "",
    forms.settingsPage,
    {
      title: "Other",
      author: "A. Miller",
      intro: { say: "Hello.", score: "1" },
      ifid: "L",
      language: "es",
      parser: { bare: true, with: { parser: "literal" } },
      start: "yard",
      carry_limit: "3",
      hands: "2",
      show_exits: "true",
      uppercase: "true",
      cover: image,
      markdown: "true",
      style: { font: "mono", paper: "#000", ink: "#fff", accent: "#fc0" },
      dead_ends: "allowed",
      hints: "false",
      include: ["part.yaml"],
      words: { take: ["nab"] },
      opening_turn: "true",
      messages: { "cant.take": "{the x} won't budge." },
      verbs: { bare: true, with: twoWords },
      nouns: { bare: true, with: twoWords },
      word_length: { bare: true, with: { ...twoWords, word_length: "4" } },
    },
    [
      "clew",
      "rooms",
      "regions",
      "kinds",
      "things",
      "liquids",
      "vars",
      "counts",
      "secrets",
      "timers",
      "scenes",
      "rules",
      "each_turn",
    ],
  ],
];

const keys = { ...KEYS };
const read = (text) => parse(text, { schema: "failsafe" });

describe.each(MAPS)("%s", (name, path, page, samples, shelved = []) => {
  test("each has a field, or a list of forms", () => {
    expect([...Object.keys(samples), ...shelved].sort()).toEqual(Object.keys(keys[name]).sort());
  });

  test.each(Object.entries(samples))("a form reads %s, and can write it", (key, sample) => {
    const base = sample.bare ? "clew: 1\nrooms: { hall: {} }\n" : BASE;
    const wanted = read(base);
    const steps = ["story", ...path.split(" ").filter(Boolean)];
    const holder = steps.slice(0, -1).reduce((data, step) => data[step], { story: wanted });
    const old = holder[steps.at(-1)];
    holder[steps.at(-1)] = Object.assign(typeof old === "object" ? old : {}, sample.with ?? { [key]: sample });
    const text = stringify(wanted);
    expect(read(sent(base, page, opened(text, page).values).text)).toEqual(read(text));
  });
});

test("the lists on the forms add all the rest", () => {
  const maker = (text, page, heading) =>
    opened(text, page)
      .shelves()
      .find((shelf) => shelf.heading === heading).makers[0].page;
  const rule = { command: "sing", steps: forms.says("La.") };
  const additions = [
    [forms.thingPage("cook"), "Orders", rule],
    [forms.thingPage("cook"), "Topics", { name: "pepper", text: "Achoo.", after: "salt" }],
    [forms.thingPage("box"), "Its own variables", { name: "dented" }],
    [forms.declaredPage("kinds", "toy"), "Rules", rule],
    [forms.declaredPage("regions", "house"), "Rules", rule],
    [forms.declaredPage("scenes", "night"), "Rules", { occasion: "turn", steps: forms.says("An owl.") }],
    [forms.roomPage("yard"), "Rules", rule],
    [forms.roomPage("yard"), "Ways out", { to: "no room", direction: "up", text: "Too high." }],
    [contentsPage, "Switches and counters", { name: "tide", sort: "number", max: "3" }],
    [contentsPage, "Kinds", { name: "candle" }],
    [contentsPage, "Regions", { name: "grounds", rooms: [{ item: "yard" }] }],
    [contentsPage, "Liquids", { name: "lamp oil", drinkable: false }],
    [contentsPage, "Scenes", { name: "storm", start: "Thunder." }],
    [contentsPage, "Counts", { name: "load", of: [{ item: "box" }], place: "player", deep: true }],
    [contentsPage, "Secrets", { name: "password", sort: "fixed", value: "xyzzy" }],
    [contentsPage, "Timers", { name: "egg", turns: "3", steps: forms.says("Ping.") }],
  ];
  const text = additions.reduce(
    (sofar, [page, heading, values]) => sent(sofar, maker(sofar, page, heading), values).text,
    BASE,
  );
  const sings = [{ on: "sing", say: "La." }];
  expect(read(sent(text, forms.thingPage("cook"), { talk: "menu" }).text)).toMatchObject({
    things: {
      cook: {
        talk: "menu",
        orders: sings,
        topics: { salt: { unlocks: ["pepper"] }, pepper: { hidden: "true", say: "Achoo." } },
      },
      box: { state: { dented: "false" } },
    },
    kinds: { toy: { rules: sings }, candle: {} },
    regions: { house: { rules: sings }, grounds: { rooms: ["yard"] } },
    scenes: { night: { each_turn: [{ say: "An owl." }] }, storm: { start: "Thunder." } },
    rooms: { yard: { rules: sings, exits: { up: { say: "Too high." } } } },
    vars: { tide: { max: "3" } },
    liquids: { lamp_oil: { drinkable: "false" } },
    counts: { load: { within: "player", of: ["box"] } },
    secrets: { password: { value: "xyzzy" } },
    timers: { egg: { turns: "3", say: "Ping." } },
  });
});
