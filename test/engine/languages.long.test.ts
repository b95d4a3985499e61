import { describe, expect, test } from "vitest";
import { createGame } from "../../src/play/create-game.ts";
import { wordsIn } from "../../src/story/language/spoken.ts";
import { loadStory } from "../../src/story/load.ts";
import { diceOf } from "../support/dice.ts";
import { fixture, play } from "./play.ts";

test.each(["es", "fr", "de"])("any words in %s get a reply, and their deeds play the same again", (tag) => {
  const source = fixture(`languages/${tag}.yaml`);
  const [{ game, story }, { game: again }] = [play(source), play(source)];
  const { pick } = diceOf(3);
  const names = story.entities.flatMap((each) => (each.kind === "thing" ? each.name.split(" ") : []));
  const small = [...Object.values(story.speech.words).flat(), ",", ".", "'", "-", "constructor", "__proto__"];
  const verbs = wordsIn(story.speech);
  const word = () => pick(pick([names, names, small, verbs]));
  for (let turn = 0; turn < 250; turn++) {
    const rest = Array.from({ length: pick([0, 1, 1, 2, 3, 5]) }, () => pick([" ", " ", " ", " ", "", "-"]) + word());
    const line = pick([pick(verbs), pick(verbs), word()]) + rest.join("");
    const { text, meta, deeds = [] } = game.command(line);
    expect(meta !== undefined || (text !== "" && !text.includes("undefined")), line).toBe(true);
    for (const deed of deeds) expect(again.command(deed).deeds, line).toEqual([deed]);
  }
  expect(again.snapshot()).toEqual(game.snapshot());
});

const ENGLISH_WORDS = /\b(?:the|you|take|go|examine|open|look|and|is|with|to|of)\b/i;

describe.each([
  [
    "es",
    "pista",
    ["ayuda", "mapa", "guardar", "partidas", "deshacer", "créditos", "transcripción no", "reiniciar", "terminar"],
  ],
  [
    "fr",
    "indice",
    [
      "aide",
      "carte",
      "sauvegarder",
      "sauvegardes",
      "annuler",
      "crédits",
      "transcription non",
      "recommencer",
      "quitter",
    ],
  ],
  [
    "de",
    "tipp",
    ["hilfe", "karte", "speichern", "spielstände", "rückgängig", "info", "protokoll aus", "neustart", "ende"],
  ],
])("in %s", (tag, hint, metaCommands) => {
  const story = loadStory(fixture(`languages/${tag}.yaml`));

  test("every offered action is understood, and nothing is English", () => {
    const game = createGame(story, { seed: 1 });
    const { pick } = diceOf(2);
    let reply = game.opening;
    for (let turn = 0; turn < 60; turn++) {
      expect([reply.text, ...reply.actions].filter((text) => ENGLISH_WORDS.test(text) || text.includes("_"))).toEqual(
        [],
      );
      const { turns, actions } = reply;
      const action = pick(actions);
      reply = game.command(action);
      expect(reply.turns, action).toBe(turns + 1);
    }
    const replies = metaCommands.map((line) => game.command(line).text);
    expect(
      replies.filter((text) => ENGLISH_WORDS.test(text) || text.includes(story.messages["parse.verb"].text[0])),
    ).toEqual([]);
    expect(game.session.hasQuit).toBe(true);
  });

  test("hints alone lead to the win", () => {
    const game = createGame(story, { seed: 1 });
    let status = "playing";
    for (let step = 0; step < 30 && status === "playing"; step++) {
      const hints = [1, 2, 3].map(() => game.command(hint).text);
      expect(hints.join(" ")).not.toMatch(ENGLISH_WORDS);
      for (const line of hints[2].match(/(?<= {2})\S.*/g)) ({ status } = game.command(line));
    }
    expect(status).toBe("won");
  });
});
