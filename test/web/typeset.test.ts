import fc from "fast-check";
import { expect, test } from "vitest";
import { spoken, typeset } from "../../src/web/story/typeset.ts";

const REPLY = "Hall\nA door, and\na clock.\nYou see:\n  a hat\n\n┌──┐\nyard\n└──┘\nYou are here.";

test("a reply is split into headings, prose and drawings", () => {
  expect(typeset(REPLY, ["Hall"]).map(({ kind, text }) => [kind, text])).toEqual([
    ["heading", "Hall"],
    ["prose", "A door, and\na clock."],
    ["prose", "You see:\n  a hat"],
    ["drawing", "┌──┐\nyard\n└──┘"],
    ["prose", "You are here."],
  ]);
  expect(spoken(REPLY)).toBe("Hall\nA door, and\na clock.\nYou see:\na hat\nyard\nYou are here.");
});

test("an ending's banner is no drawing, and is read aloud", () => {
  const ending = "[Your score has gone up.]\n\n*** You have won ***";
  expect(typeset(ending, []).map(({ kind }) => kind)).toEqual(["aside", "banner"]);
  expect(spoken(ending)).toBe("[Your score has gone up.]\nYou have won");
});

test.each([
  "Wait --- was that --- no --- a ghost?",
  "It is ***very*** dark --- and *very* cold --- down here",
  "Onward --- ever onward",
  "扉を開けると---そこには誰もいなかった。",
  "He waited.   Nothing came.",
])("%j is prose, also between two rules", (line) => {
  expect(typeset(line, []).map(({ kind }) => kind)).toEqual(["prose"]);
  expect(typeset(`* * *\n${line}\n-----`, []).map(({ kind }) => kind)).toEqual(["drawing", "prose", "drawing"]);
});

test.each([
  "+--------+\n| KEEP   |\n| OUT.   |\n+--------+",
  "┌────┐\n│ The Great Hall of the Mountain King │\n└────┘",
  "Hall --- Shed\n |\nYard --- Well",
  "*-*\n|i*\n***",
  "********\n* SHOP *\n********",
])("%j is one drawing", (text) => expect(typeset(text, [])).toMatchObject([{ kind: "drawing", text }]));

test("no line is lost, changed or moved", () => {
  const lines = fc.array(fc.constantFrom("", "Hall", "A door.", "and", "  a hat", "*-*", "│ x │"));
  const shown = (all) => typeset(all.join("\n"), ["Hall"]).flatMap(({ text }) => text.split("\n"));
  fc.assert(
    fc.property(lines, (all) => void expect(shown(all).filter(Boolean)).toEqual(all.filter(Boolean))),
    { seed: 1 },
  );
});
