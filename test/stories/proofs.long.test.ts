import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadStory, prove } from "../../src/index.ts";
import campus from "../../stories/campus.yaml";
import escapeRoom from "../../stories/escape-room.yaml";
import katacombs from "../../stories/katacombs.yaml";

test.each([
  ["the escape room", escapeRoom],
  ["the Katacombs", katacombs],
  ["the campus", campus],
])("%s is proved free of dead ends, with nothing out of reach", (_, source) => {
  const clean = { winnable: true, complete: true, deadEnds: [], unreached: [], warnings: [] };
  expect(prove(loadStory(source))).toMatchObject(clean);
});

test("Gone Away is proved free of dead ends, and all its points can be had", { timeout: 180_000 }, () => {
  const read = (file) => readFileSync(`stories/gone-away/${file}`, file.endsWith(".svg") ? "base64" : "utf8");
  expect(prove(loadStory(read("gone-away.yaml"), "gone-away.yaml", read), { timeLimit: 150 })).toMatchObject({
    winnable: true,
    complete: true,
    deadEnds: [],
    bestScore: { score: 100, outOf: 100 },
  });
});

test("all the gold of the Katacombs can be had in one game", () => {
  expect(prove(loadStory(katacombs)).bestScore).toEqual({ score: 400, outOf: 400, proved: true });
});

test("the campus has the dead end that its comment promises, once the lamp can be dropped in the dark", () => {
  const { deadEnds } = prove(loadStory(campus.replace("when: here.dark", "when: false")));
  expect(deadEnds.map(({ commands }) => commands.at(-1))).toContain("drop clockwork lamp");
});
