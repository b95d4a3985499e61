import { expect, test } from "vitest";
import { readStory } from "../../src/story/load.ts";

const told = (body, files = {}) => {
  const { errors, warnings } = readStory(`clew: 1\n${body}\n`, (path) => files[path]);
  return (errors.length > 0 ? errors : warnings).map(
    ({ file = "", line, message, fix }) => `${file}:${line} ${message} ${fix}`,
  );
};

test.each([
  [
    "a room's only description",
    "rooms:\n  hall:\n  description: Bare.",
    [
      ':4 This line has an indentation of 2 spaces, and needs 4, to stand under "hall". Add 2 spaces at the start of the line.',
    ],
  ],
  [
    "all of a room's keys",
    "rooms:\n  yard: {}\n  hall:\n  description: Bare.\n  exits:\n    north: yard",
    [/^:5 .*needs 4.* down to line 7\.$/],
  ],
  [
    "a whole room",
    "rooms:\n  hall:\n    description: Bare.\n    yard:\n      description: Wet.\n      exits: { north: hall }",
    [/^:5 .*needs 2.* down to line 7\.$/],
  ],
  ["a file of four spaces", "rooms:\n    hall:\n        exits:\n        up: loft\n    loft: {}", [/^:5 .*needs 12/]],
  ["Windows line breaks", "rooms:\r\n  hall:\r\n\r\n  description: Bare.\r", [/^:5 .*needs 4/]],
  ["a long text", "intro: |\nYou wake up.\nIt is dark.\nrooms: { hall: {} }", [/^:3 .*needs 2.* down to line 4/]],
  [
    "a key that a long text swallows",
    "rooms:\n  hall:\n    description: |\n      Bare.\n      dark: true",
    [/^:6 .*part of the text.*Remove 2 spaces/],
  ],
  ["a section that the intro swallows", "intro: |\n  Hello.\n\n  rooms:\n  hall: {}", [/^:5 .*needs none/]],
  [
    "a slip and another error",
    "rooms:\n  hall:\n    name: Hall\n   description: Bare.\n    exits: { up: lof }",
    [/^:5 .*needs 4/, /^:6 .*"lof"/],
  ],
  [
    "two slips",
    "rooms:\n  a:\n    name: A\n     dark: true\n  b:\n    name: B\n   dark: true",
    [/^:5 .*needs 4/, /^:8 .*needs 4/],
  ],
])("blames %s", (_, body, expected) => {
  expect(told(body)).toEqual(expected.map((each) => (each instanceof RegExp ? expect.stringMatching(each) : each)));
});

test("a slip in a part is marked there", () => {
  expect(told("include: a.yaml\nrooms: { hall: {} }", { "a.yaml": "things:\n  gem:\n  in: hall\n" })).toEqual([
    expect.stringMatching(/^a\.yaml:3 .*needs 4/),
  ]);
});

test.each([
  "rooms:\n  hall:\n    description: |\n      Bare.\n    exitz: { up: hall }",
  "rooms:\n  hall:\n    description: Bare.\n    dark true",
  "rooms:\n  hall:\n    description: >\n      Bare.\n    exi",
  "rooms:\n  hall:\n    name: Hall\n    description: It says: stop.",
  "rooms:\n  hall:\n    name: Hall\n    north: hall",
  "rooms:\n  hall:\n    colour: red",
  "rooms:\n  hall:\n    exits:\n      nrth: hall",
  "rooms: { hall: {} }\nthings:\n  lamp:\n    state:\n      lit: false\n    fixd: true",
  "rooms: { hall: {} }\nvars:\n  a: false\nmood: A long dark night",
])("does not blame the indentation of %j", (body) => {
  expect(told(body)).toEqual([expect.not.stringContaining("This line has")]);
});

test("an order written as a pattern is sent to the person's orders, and other commas get brackets", () => {
  const world = "rooms: { yard: {} }\nthings:\n  dog:\n    in: yard\n    person: true\n";
  expect(told(`${world}rules:\n  - on: "dog, fetch"\n    say: Woof.`)).toEqual([
    expect.stringMatching(/under "orders" of "dog".*Write: - on: fetch$/),
  ]);
  expect(told(`${world}    orders:\n      - on: fetch\n        say: Woof.`)).toEqual([]);
  expect(told(`${world}rules:\n  - on: hop, skip\n    say: Whee.`)).toEqual([expect.stringContaining("[hop, skip]")]);
});
