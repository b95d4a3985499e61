import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { fold } from "../../src/core/fold.ts";
import { ENGLISH } from "../../src/story/language/english/index.ts";
import { spellWording } from "../../src/story/language/pack.ts";
import { PACKS } from "../../src/story/language/packs.ts";
import { GO_TO, GRAMMAR, PARAPHRASES } from "../../src/story/library/grammar.ts";
import { MESSAGES } from "../../src/story/library/messages/index.ts";
import { commandsOf, shapeOf } from "../../src/story/library/rules/patterns.ts";
import { loadStory } from "../../src/story/load.ts";
import { fixture, play } from "../engine/play.ts";

const OTHERS = [...PACKS].flatMap(([tag, build]) => (tag === "en" ? [] : [[tag, build()]]));
const slotsIn = (wording) => (wording.match(/\$\w\*?/g) ?? []).sort();

test("every folder is a pack", () => {
  const entries = readdirSync(new URL("../../src/story/language", import.meta.url), { withFileTypes: true });
  expect(entries.filter((entry) => entry.isDirectory())).toHaveLength(PACKS.size);
});

describe.each(OTHERS)("the pack for %s", (tag, { messages, speech }) => {
  test("has every message, in its own words", () => {
    expect(Object.keys(messages).sort()).toEqual(Object.keys(MESSAGES).sort());
    const hasSentence = (text) => /\p{L} \p{L}/u.test(text.replace(/\{.*?\}/g, "|"));
    expect(
      Object.keys(MESSAGES).filter((key) => hasSentence(MESSAGES[key]) && messages[key] === MESSAGES[key]),
    ).toEqual([]);
  });

  test("has wordings for every command, each with the command's gaps", () => {
    const lacking = (commands, ...tables) =>
      commands.filter((command) => !tables.some((table) => table[command]?.length));
    expect(lacking(Object.keys({ ...GRAMMAR, ...GO_TO }), speech.commands)).toEqual([]);
    expect(lacking(Object.keys(PARAPHRASES), speech.extras, speech.spare)).toEqual([]);
    for (const [command, wordings] of [speech.commands, speech.extras, speech.spare].flatMap(Object.entries)) {
      for (const wording of wordings) expect(slotsIn(wording), wording).toEqual(slotsIn(command));
    }
  });

  test("has a wording for every verb that a key provides", () => {
    const { rules } = loadStory(fixture(`languages/${tag}.yaml`));
    const verbs = rules.flatMap((rule) => (rule.provided ? commandsOf(rule).map((tokens) => shapeOf(tokens)[0]) : []));
    const known = Object.keys({ ...speech.commands, ...speech.extras }).map((command) => command.split(" ")[0]);
    // An order is worded by `@ordering`, and the other two are English wordings of DISEMBARK.
    expect([...new Set(verbs)].filter((verb) => !known.includes(verb)).sort()).toEqual(["dismount", "get", "order"]);
  });

  test("has each of the parser's small words", () => {
    const own = { ...speech.words, ...speech.alone };
    expect(Object.keys(ENGLISH.words).filter((word) => !Object.hasOwn(own, word))).toEqual([]);
  });

  test("reads each wording as a command that it is listed for", () => {
    const { game, reads } = play(
      `language: ${tag}\nrooms: { hall: {} }\nthings: { xa: { in: hall, locked: true }, xb: { in: hall } }`,
    );
    const north = speech.alone.north[0];
    const filled = (text, way) => text.replace("$x", "xa").replace("$y", "xb").replace("$w*", "xc").replace("$d", way);
    const meanings = new Map();
    for (const [command, wordings] of Object.entries(speech.commands).filter(([each]) => !each.includes("$r"))) {
      for (const words of wordings.flatMap(spellWording)) {
        const line = filled(words.join(" "), north);
        const swapped = filled(
          command.replace(/\$x|\$y/g, (slot) => (slot === "$x" ? "$y" : "$x")),
          "north",
        );
        meanings.set(line, [
          ...(meanings.get(line) ?? []),
          filled(command, "north"),
          ...(command.includes(" to $y") ? [swapped] : []),
        ]);
      }
    }
    const goBack = game.checkpoint();
    const misread = [...meanings].flatMap(([line, commands]) => {
      const [read] = reads(line);
      goBack();
      return commands.includes(read) ? [] : [`${line}: ${read}`];
    });
    expect(misread).toEqual([]);
  });

  test("names in its help only words that it knows", () => {
    const known = fold(JSON.stringify(speech));
    const capitals = Object.entries(messages).flatMap(([key, text]) =>
      /^(?:help\.(?!story)|end|over|hint|saves|transcript)/.test(key) ? (text.match(/\p{Lu}{4,}/gu) ?? []) : [],
    );
    expect(capitals.filter((word) => !known.includes(fold(word)))).toEqual([]);
  });
});

test("a story carries its own pack and no other", () => {
  const [english, spanish] = ["en", "es-MX"].map((tag) =>
    JSON.stringify(loadStory(`clew: 1\nlanguage: ${tag}\nrooms: { a: {} }`)),
  );
  expect(spanish).toContain("examinar");
  for (const word of ["déverrouiller", "untersuchen", "You can"]) expect(spanish).not.toContain(word);
  expect(english).not.toContain("examinar");
});

test.each([
  ["es", "name: llave roja, gender: f", "una llave roja", "la llave roja", "llaves rojas"],
  ["es", "name: águila, gender: f", "un águila", "el águila", "águilas"],
  ["es", "name: lápiz de cera", "un lápiz de cera", "el lápiz de cera", "lápices de cera"],
  ["es", "name: la sartén", "una sartén", "la sartén", "sartenes"],
  ["es", "name: monedas", "unas monedas", "las monedas", undefined],
  ["es", "name: Don Julián, person: true", "Don Julián", "Don Julián", undefined],
  ["fr", "name: horloge, gender: f", "une horloge", "l'horloge", "horloges"],
  ["fr", "name: hibou, gender: m", "un hibou", "le hibou", "hiboux"],
  [
    "fr",
    "name: vieux journal de bord",
    "un vieux journal de bord",
    "le vieux journal de bord",
    "vieux journaux de bord",
  ],
  ["fr", "name: ciseaux, plural: true", "des ciseaux", "les ciseaux", undefined],
  ["de", "name: alter Apfel, gender: m", "ein alter Apfel", "der alte Apfel", "alte Äpfel"],
  [
    "de",
    "name: das kleine Buch aus Leder",
    "ein kleines Buch aus Leder",
    "das kleine Buch aus Leder",
    "kleine Bücher aus Leder",
  ],
  ["de", "name: kerze", "eine Kerze", "die Kerze", "Kerzen"],
  ["de", "name: Wächter, person: true", "ein Wächter", "der Wächter", "Wächter"],
  ["de", "name: Peter, person: true", "Peter", "Peter", undefined],
  ["de", "name: Wirt, the: Wirt Anton, person: true", "Wirt Anton", "Wirt Anton", undefined],
])("in %s, { %s } is %s", (tag, keys, a, the, several) => {
  const thing = loadStory(`clew: 1\nlanguage: ${tag}\nrooms: { a: {} }\nthings: { it_1: { ${keys} } }`).entities.at(-1);
  expect([thing.a, thing.the, thing.forms?.several]).toEqual([a, the, several]);
});

test("a story's texts have cases and contractions", () => {
  const said = (tag, thing, text) =>
    play(`language: ${tag}\nrooms: { a: { description: "${text}" } }\nthings: { b: { ${thing} } }`).opening.split(
      "\n",
    )[1];
  expect(said("de", "name: zahmer Löwe", "{the b}, für {a accusative b}, von {the dative b}")).toBe(
    "Der zahme Löwe, für einen zahmen Löwen, vom zahmen Löwen",
  );
  expect(said("de", "name: alte Bücher, plural: true", "mit {the dative b}")).toBe("mit den alten Büchern");
  expect(said("es", "name: cofre", "De {the b} a {the b}, hacia {the b}")).toBe("Del cofre al cofre, hacia el cofre");
  expect(said("fr", "name: coffre", "Près de {the b}, à {the b}, de {a b}")).toBe(
    "Près du coffre, au coffre, d'un coffre",
  );
});
