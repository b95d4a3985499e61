import { expect, test } from "vitest";
import { wordsIn } from "../../src/story/language/spoken.ts";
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
