import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { StoryGame } from "../../src/engine/index.ts";
import { readStory } from "../../src/story/load.ts";

const read = (file) => readFileSync(`test/prover/games/bell/${file}`, "utf8");

test("a full-size game in several files, with a boat, topics, a dog and a bucket, can be played to its end", () => {
  const { story, errors, warnings } = readStory(read("bell.yaml"), read);
  expect([...errors, ...warnings]).toEqual([]);
  const game = new StoryGame(story);
  game.start(1);
  const play = (lines) =>
    lines
      .split("; ")
      .map((line) => game.command(line).text)
      .join("\n");

  play("talk to postman; drop will; drop coat; n; n; w; ask morwen about clapper; ask morwen about flood");
  play("ask morwen about chapel; take biscuit; unlock cellar door; drop brass key; w; fill bucket; e; e");
  play("give biscuit to dog; nw; take hammer; take torch; se; w; turn on torch; d; take iron key; u; turn off torch");
  const [, code] = /Hymn (\d+)/.exec(play("e; e; unlock chapel door; drop iron key; e; read hymn book"));
  play(
    "n; open cupboard; take candles; s; put candles on altar; w; w; n; talk to idris; 2; 1; w; take oars; take rope",
  );
  play(`e; unlock office door; e; dial ${code}; open safe; take rusty key; w; get in; n; n; get out; n`);
  play("pour bucket on fire; unlock gate; e; tie rope to beam; light torch; d; n; n; hit crate; take clapper; s; e");
  expect(play("dog, fetch; take pin; w; s; u; w; s; get in; s; s")).toContain("PART TWO");
  expect(play("get out; s; e; e; u; put pin in bell; put clapper in bell; ring bell")).toMatch(/have won.*50 points/s);
});
