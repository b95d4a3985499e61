import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { StoryGame } from "../../../src/engine/story-game.ts";
import { createGame } from "../../../src/play/create-game.ts";
import { Session } from "../../../src/play/session.ts";
import { advise } from "../../../src/prover/hint/advise.ts";
import { hintAid } from "../../../src/prover/hint/aid.ts";
import { loadStory } from "../../../src/story/load.ts";
import { CASKET, corridor, story, treasureHunt, vault, WELL } from "../planner/stories.ts";
import { followHints } from "./follow.ts";

function play(yaml, ...lines) {
  const game = createGame(story(yaml), { seed: 1 });
  const say = (...more) => more.map((line) => game.command(line).text).at(-1);
  say(...lines);
  return say;
}

test("gives a place, then a thing, then the commands, and costs no turn", () => {
  const game = createGame(story(WELL), { seed: 1 });
  for (const line of ["e", "w"]) game.command(line);
  expect(game.command("hint").text).toMatch(/^There is more to do in a place that you know: barn\./);
  expect(game.command("hint").text).toMatch(/^Think about the file\./);
  expect(game.command("hint")).toMatchObject({ text: "Try this:\n  go east\n  take file", turns: 2 });
  game.command("e");
  expect(game.command("hint").text).toMatch(/^There is more to do right here\./);
});

test("names no room that the player has not been in", () => {
  expect(play(WELL)("hint")).toMatch(/^There is a way on from here/);
});

test("names no thing that the player has not seen", () => {
  expect(play(WELL)("hint", "hint")).toMatch(/^For now, you need only find the way\./);
  const cave = `
rooms: { camp: { exits: { down: cave } }, cave: { dark: true } }
things: { torch: { in: camp, light: true }, idol: { in: cave } }
rules: [{ after: take idol, win: Rich. }]`;
  expect(play(cave, "d", "u", "take torch")("hint", "hint")).not.toContain("idol");
  expect(play(cave, "take torch", "d")("hint", "hint")).toContain("the idol");
});

test.each([7, 29])("waits for the tide at %i, and neither paces nor fidgets", (turns) => {
  const game = createGame(
    story(`
rooms:
  quay: { exits: { west: inn, east: { to: isle, when: tide >= ${turns}, else: Too deep. } } }
  inn: { exits: { up: loft } }
  loft: {}
  isle: {}
things: { gold: { in: isle }, rope: { in: loft } }
vars: { tide: { start: 0, min: 0, max: 40 } }
each_turn: [{ set: { tide: tide + 1 } }]
rules: [{ after: take gold, win: Rich. }]`),
    { seed: 1 },
  );
  const hint = ["hint", "hint", "hint"].map((line) => game.command(line).text).at(-1);
  expect(hint).toContain("wait\n  wait\n  wait");
  const typed = [];
  const command = (line) => {
    typed.push(line);
    return game.command(line);
  };
  expect(followHints({ command }).status).toBe("won");
  expect(typed.filter((line) => line !== "hint" && line !== "wait")).toEqual(["go east", "take gold"]);
});

describe("when the game cannot be won", () => {
  test("it says how far to undo", () => {
    const say = play(WELL, "wait", "d", "look", "wait", "jump", "i");
    expect(say("hint")).toBe(
      "The game can no longer be won from here. UNDO 5 times to go back to where it still could.",
    );
    expect(say("undo", "undo", "undo", "undo", "hint")).toContain("One UNDO");
    expect(say("undo", "hint")).toContain("There is a way on");
  });

  test("for lack of time, or after losing", () => {
    expect(play(corridor(8), "wait", "wait", "wait")("hint")).toContain("UNDO 2 times");
    expect(play(corridor(7), ...Array(7).fill("wait"))("hint")).toContain("UNDO 7 times");
  });

  test("it offers no undo that would not help", () => {
    expect(play(CASKET, "wait")("hint")).toBe(
      "The game can no longer be won from here. Try an earlier save, or RESTART.",
    );
  });
});

test("says so when it found nothing in time, and begins with a nudge once it has", () => {
  const game = new StoryGame(story(WELL));
  const session = new Session(game, { seed: 1, aids: { hint: hintAid(game, { seconds: [-1, 20] }) } });
  session.start();
  expect(session.command("hint").text).toMatch(/^I found no way to win in the time/);
  expect(session.command("hint").text).toMatch(/^There is a way on/);
});

describe("a secret", () => {
  const allHints = (say) => [say("hint"), say("hint"), say("hint")].join("\n");

  test("is named only once it was shown", () => {
    const say = play(vault("{code}"));
    expect(allHints(say)).not.toMatch(/\d{4}/);
    const [code] = say("u", "x memo").match(/\d{4}/);
    expect(allHints(say)).toContain(`dial ${code}`);
  });

  test("is not named before the walk that shows it", () => {
    const say = play(
      vault("nothing")
        .replace("office: {}", 'office: { description: "Chalked here: {code}." }')
        .replace("in bank", "in office"),
    );
    expect(allHints(say)).toMatch(/Try this:\n {2}go up$/);
  });

  test("comes with the number of candidates that its clue leaves", () => {
    expect(allHints(play(vault("{code.digits}", "{ value: 1962 }"), "u", "x memo"))).toContain(
      "leaves 24 possibilities",
    );
  });

  test("that nothing gives away is left to the player", () => {
    const hints = allHints(play(vault("nothing", "{ value: open sesame }")));
    expect(hints).toContain("Try “dial …”.");
    expect(hints).not.toContain("sesame");
  });
});

test("says when the hands are full", () => {
  const say = play(`
carry_limit: 1
rooms: { hall: {} }
things: { rock: { in: player }, gem: { in: hall } }
rules: [{ after: take gem, win: Rich. }]`);
  expect(say("hint", "hint")).toMatch(/^Your hands are full, and you can do without the rock/);
});

test("can be switched off, and reworded", () => {
  expect(play(`hints: false${WELL}`)("hint")).toBe("This game has no hints.");
  const say = play(`messages: { hint.what.thing: "Piensa en {the x}.", hint.more: "" }${WELL}`);
  expect(say("e", "hint", "hint")).toBe("Piensa en the file.");
});

test("advice is plain data, made from plain data", () => {
  const game = new StoryGame(story(WELL));
  game.start(1);
  const advice = advise(structuredClone(game.story), { now: game.snapshot(), seconds: 20 });
  expect(JSON.parse(JSON.stringify(advice))).toEqual(advice);
  expect(advice.step.lines).toEqual(["go east", "take file"]);
});

describe("following the hints wins", () => {
  test.each(["escape-room", "katacombs", "campus"])("%s", (name) => {
    const game = createGame(loadStory(readFileSync(`stories/${name}.yaml`, "utf8")), { seed: 5 });
    expect(followHints(game).status).toBe("won");
  });

  test("a treasure hunt", () => {
    expect(followHints(createGame(story(treasureHunt(18, 4, 2)), { seed: 2 })).status).toBe("won");
  });
});
