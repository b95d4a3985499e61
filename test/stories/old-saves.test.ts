import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createGame } from "../../src/play/create-game.ts";
import { loadStory } from "../../src/story/load.ts";

// Clew 1.0.0 wrote these, part of the way through each game.
test.each(["campus", "katacombs", "escape-room"])("a save of %s opens whole, and is still ranked", (name) => {
  const text = readFileSync(`test/stories/fixtures/${name}.save-1.0.0.json`, "utf8");
  const { session } = createGame(loadStory(readFileSync(`stories/${name}.yaml`, "utf8")));
  expect(session.saves.restoreFile(text)).toMatchObject({
    done: true,
    text: expect.not.stringContaining("may not fit"),
  });
  const { state, score } = JSON.parse(text);
  expect(session.game.snapshot(0)).toMatchObject({ ...state, version: expect.any(Number) });
  expect([session.game.reply("").score, session.run.ranked]).toEqual([score, true]);
});
