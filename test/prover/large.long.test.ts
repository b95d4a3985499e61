import { describe, expect, test } from "vitest";
import { labyrinth } from "../../bench/labyrinth.ts";
import { loadStory, prove } from "../../src/index.ts";

const CLEAN = { winnable: true, complete: true, deadEnds: [] };

describe("a large story", () => {
  test.each([false, true])("is proved, with a carry limit: %s", (isLimited) => {
    const [sound, flawed] = [false, true].map((isFlawed) =>
      prove(loadStory(labyrinth({ rooms: 100, isLimited, isFlawed }))),
    );
    expect(sound).toMatchObject({ ...CLEAN, unreached: [] });
    expect(flawed).toMatchObject({
      winnable: true,
      complete: true,
      deadEnds: [{ message: expect.stringContaining("talisman") }],
    });
  });

  test("is proved with monsters in its dark rooms, where things can be dropped", { timeout: 120_000 }, () => {
    const story = JSON.parse(labyrinth({ rooms: 48, hasDark: true }));
    for (const room of Object.values(story.rooms).filter((_, index) => index % 4 === 1)) room.dark = true;
    story.each_turn = [{ when: "here.dark", random: ["A growl.", { lose: "Eaten." }] }];
    expect(prove(loadStory(JSON.stringify(story)))).toMatchObject(CLEAN);
  });

  test("is undecided when time runs out, never clean", () => {
    const proof = prove(loadStory(labyrinth({ rooms: 300, isFlawed: true })), { timeLimit: 0.001 });
    expect(proof).toMatchObject({ winnable: null, complete: false, deadEnds: [] });
    expect(proof.summary[0]).toMatch(/^Undecided/);
    expect(proof.unreached.filter(({ proved }) => proved)).toEqual([]);
  });
});
