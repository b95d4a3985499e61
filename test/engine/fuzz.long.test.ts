import fc from "fast-check";
import { expect, test } from "vitest";
import { RestoreError } from "../../src/core/game.ts";
import { phrase } from "../../src/engine/index.ts";
import { DIRECTIONS } from "../../src/story/directions.ts";
import { ENGLISH } from "../../src/story/language/english/index.ts";
import { GRAMMAR, PARAPHRASES } from "../../src/story/library/grammar.ts";
import { MESSAGES } from "../../src/story/library/messages/index.ts";
import { fixture, play } from "./play.ts";

const HOUSE = fixture("house.yaml");
// Things named like the parser's own words.
const AWKWARD = `
rooms: { hall: {} }
things:
${["all", "it", "then", "me", "undo", "from", "with", "to", "inventory", "again", "a", "the", "n", "off"]
  .map((id) => `  ${id}: { in: hall, name: odd thing }`)
  .join("\n")}`;

const wordsIn = (text) => [...new Set(text.toLowerCase().match(/[\p{L}\d_]+/gu))];
const GLUE = [".", ",", "and", "then", "all", "it", "the", "?", '"', "oops", "g", "1", "except", "go to"];

test.each([
  ["standard", HOUSE],
  ["Spanish", fixture("spanish.yaml")],
  ["awkward", AWKWARD],
  ["literal", HOUSE.replace("rooms:", "parser: literal\nrooms:")],
])("any line gets an answer in a %s story, and says truly whether it changed the game", (_, source) => {
  const { game, story } = play(source);
  const names = story.entities.flatMap((entity) => wordsIn(entity.name ?? ""));
  const word = fc.oneof(
    { arbitrary: fc.constantFrom(...names, ...GLUE), weight: 6 },
    {
      arbitrary: fc.constantFrom(...wordsIn(JSON.stringify([GRAMMAR, PARAPHRASES, ENGLISH.words]) + source)),
      weight: 3,
    },
    { arbitrary: fc.string({ unit: "binary", maxLength: 4 }), weight: 1 },
  );
  const verb = fc.constantFrom(
    "",
    "take",
    "put",
    "x",
    "give",
    "drop",
    "ask guard about",
    "dial",
    "coge",
    "go to",
    "n.",
  );
  const line = fc.tuple(verb, fc.array(word, { maxLength: 7 })).map(([first, rest]) => [first, ...rest].join(" "));
  fc.assert(
    fc.property(fc.array(line, { minLength: 10, maxLength: 20 }), (lines) => {
      game.start(1);
      for (const typed of lines) {
        const before = JSON.stringify(game.snapshot());
        const { text, changed, meta } = game.command(typed);
        expect(text !== "" || meta !== undefined, typed).toBe(true);
        expect(text.replaceAll("\n", "")).not.toMatch(/\p{Cc}|undefined/u);
        expect(changed).toBe(JSON.stringify(game.snapshot()) !== before);
        game.complete(typed);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

test.each([
  ["house", HOUSE],
  ["awkward", AWKWARD],
])("every canonical command of the %s story, and its phrase, reads as itself", (_, source) => {
  const { game, story, reads } = play(source);
  const thing = fc.constantFrom(...game.machine.world.inSight().map((place) => story.entities[place].word));
  const form = fc.constantFrom(...Object.keys(GRAMMAR));
  const waiting = fc.constantFrom("", "take", "x odd");
  fc.assert(
    fc.property(form, thing, thing, fc.constantFrom(...DIRECTIONS), waiting, (key, x, y, d, question) => {
      const line = key.replace("$x", x).replace("$y", y).replace("$d", d).replace("$w*", "plugh");
      const words = line.split(" ");
      game.start(1);
      expect(reads(question, line)).toEqual([line]);
      game.start(1);
      expect(reads(phrase(game.machine, { words, typed: words, understood: true }))).toEqual([line]);
    }),
    { seed: 2, numRuns: 1500 },
  );
});

test("with every message replaced, the engine has no word of its own to say", () => {
  const groups = new Set(Object.keys(MESSAGES).map((key) => key.split(".")[0]));
  const { game, say } = play(`
rooms: { _1: { exits: { north: _2 } }, _2: { dark: true } }
things: { _3: { in: _1, name: 3 5, container: true }, _4: { in: _1, name: 4 5, wearable: true, score: 1 } }
rules: [{ on: jump, win: "!" }]
messages: { ${[...groups].map((group) => `${group}: "?"`).join(", ")} }`);
  const word = fc.constantFrom(
    "3",
    "4",
    "5",
    "lmap",
    ...GLUE,
    ...wordsIn(JSON.stringify([GRAMMAR, PARAPHRASES, ENGLISH.words])),
  );
  const verb = fc.constantFrom("", "take", "take all.", "put", "x", "wear", "go to", "n.", "s.", "g", "jump.");
  fc.assert(
    fc.property(fc.array(fc.tuple(verb, fc.array(word, { maxLength: 2 })), { minLength: 10 }), (lines) => {
      const said = [game.start(1), game.help(), ...lines.map((line) => say(line.flat().join(" ")))];
      expect(said.join("")).not.toMatch(/\p{L}/u);
    }),
    { seed: 4, numRuns: 100 },
  );
});

test("the longest and most repetitive lines come to an end", () => {
  const { say } = play(`${HOUSE}  - { on: weave $a* x $b* x $c* x $d* y, say: Woven. }\n`);
  for (const [verb, filler] of [
    ["give", "key"],
    ["take", "key and"],
    ["put", "all in"],
    ["weave", "x"],
    ["take", "x, "],
    ["ask guard about", "a and n"],
  ]) {
    expect(say(`${verb} ${`${filler} `.repeat(1000)}`.slice(0, 1000))).not.toBe("");
  }
});

test("any snapshot is restored or refused whole", () => {
  const { game, story, say } = play(HOUSE);
  const id = fc.constantFrom(...story.entities.map((entity) => entity.id));
  const key = fc.constantFrom(...story.variables.map((variable) => variable.key), "__proto__");
  const values = fc.dictionary(key, fc.oneof(id, id, fc.boolean(), fc.integer()), { maxKeys: 30 });
  const field = fc.constantFrom("version", "seed", "draws", "turns", "status", "room", "values");
  const damage = fc.oneof(fc.constant({}), fc.dictionary(field, fc.oneof(fc.jsonValue(), id), { maxKeys: 1 }));
  const outcomes = new Set();
  fc.assert(
    fc.property(values, damage, (changed, damaged) => {
      game.start(1);
      const before = game.snapshot();
      try {
        game.restore({ ...before, values: changed, ...damaged });
      } catch (error) {
        expect(error).toBeInstanceOf(RestoreError);
        expect(game.snapshot()).toEqual(before);
        outcomes.add("refused");
        return;
      }
      const restored = game.snapshot();
      expect(say("look. take all. i. n. drop all")).not.toBe("");
      expect(game.view().kind).toBe("story");
      game.restore(restored);
      expect(game.snapshot()).toEqual(restored);
      outcomes.add("restored");
    }),
    { seed: 3, numRuns: 400 },
  );
  expect(outcomes.size).toBe(2);
});
