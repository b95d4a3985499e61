import { describe, expect, test } from "vitest";
import { remove } from "../../../src/author/edit/remove.ts";
import { mapWithEndings, Survey } from "../../../src/author/forms/index.ts";
import { mapToText } from "../../../src/author/map/text.ts";
import { declaredPage, newPuzzle, newRule, opened, says, sent } from "./support.ts";

const CHAPEL = `clew: 1
rooms:
  nave: { description: "A candle, some water, the night.", exits: { down: crypt } }
  crypt: {}
regions:
  indoors: [nave, crypt] # all of it
liquids: { water: {} }
kinds:
  candle: { state: { lit: false } }
things:
  red: { kind: candle, in: nave }
  font: { in: nave, fixed: true, source_of: water }
  cup: { in: nave, vessel: true }
  abbé: { name: Abbé Faria, in: crypt, person: true, wanders: indoors }
scenes:
  night: { begins: visited crypt }
counts:
  offered: { in: crypt, of: [candle] }
secrets:
  psalm: { digits: 3 }
timers:
  vigil: { turns: 90, lose: Dawn. }
rules:
  - { on: light $x:candle, when: not x.lit, set: { x.lit: true } }
  - { on: listen, when: during night, say: "{psalm}", stop: vigil }
  - { on: kneel, when: offered == 1 and here == crypt, win: Amen. }
`;

describe("a new name for what has only an id", () => {
  test.each([
    ["regions", "indoors"],
    ["liquids", "water"],
    ["kinds", "candle"],
    ["scenes", "night"],
    ["counts", "offered"],
    ["secrets", "psalm"],
    ["timers", "vigil"],
  ])("changes it wherever it is used, and nothing else: %s", (section, id) => {
    const saved = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
    const { text, page } = sent(saved(CHAPEL), declaredPage(section, id), { called: "Été long" });
    const expected = CHAPEL.replace(new RegExp(`"A candle.*?"|${id}`, "g"), (old) => (old === id ? "été_long" : old));
    expect(text).toBe(saved(expected));
    expect(opened(text, page).values.called).toBe("été long");
  });

  test("goes with the form's other changes", () => {
    expect(sent(CHAPEL, declaredPage("timers", "vigil"), { called: "wake", turns: "5" }).text).toContain(
      "wake: { turns: 5,",
    );
  });
});

test("a removed thing takes along a rule that needs the variable which only it had", () => {
  const { text, notes } = remove(CHAPEL, "red");
  expect(notes).toContain("The rule “light $x:candle” is removed.");
  expect(text).not.toContain("x.lit");
  const two = CHAPEL.replace("things:", "things:\n  blue: { kind: candle, in: nave }");
  expect(remove(two, "red").text).toContain("when: not x.lit");
});

test("a command may call a person by the first word of their name", () => {
  const nemo = CHAPEL.replace("abbé: { name: Abbé Faria", "nemo: { name: Captain Nemo");
  expect(sent(nemo, newRule(), { command: "salute the captain", steps: says("Aye.") }).text).toContain("salute nemo");
});

test("a tool answers to each of its verbs", () => {
  const puzzle = { puzzle: "tool", target: "font", tool: "cup", verb: "tap, strike the font; rap", reward: "none" };
  const { text } = sent(CHAPEL, newPuzzle, puzzle);
  for (const verb of ["tap", "strike", "rap"]) expect(text).toContain(`${verb} font with cup`);
});

test("the map in text marks where the game ends", () => {
  expect(mapToText(mapWithEndings(new Survey(CHAPEL)))).toMatch(/^crypt: .*★ win$/m);
});
