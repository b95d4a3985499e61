import { describe, expect, test } from "vitest";
import { RestoreError } from "../../src/core/game.ts";
import { fixture, play } from "./play.ts";

const HOUSE = fixture("house.yaml");
const BEFORE = `
rooms:
  hall: { exits: { north: study } }
  study: {}
things:
  box: { in: hall, container: true }
  bag: { in: hall, container: true }
  gem: { in: hall, score: 5 }
  hat: { in: hall }
vars:
  tide: { start: 0, min: 0, max: 9 }
  mood: { start: calm, values: [calm, cross] }
  rung: false
rules:
  - { on: ring, set: { tide: 9, mood: cross, rung: true } }
  - { on: report, say: "{tide} {mood}" }`;

/** Plays the lines in the story as it was, and restores that game into the story as edited. */
function afterEdit(lines, edit) {
  const before = play(BEFORE);
  before.say(lines);
  const saved = JSON.parse(JSON.stringify(before.game.snapshot()));
  const after = play(edit(BEFORE));
  return { ...after, saved, restore: () => after.game.restore(saved) };
}

test("a snapshot holds what differs from the start, by id", () => {
  const { game, say } = play(BEFORE, { seed: 7 });
  say("put hat in box. ring. n");
  expect(game.snapshot()).toMatchObject({ version: 2, seed: 7, draws: 0, turns: 3, status: "playing", room: "study" });
  expect(game.snapshot().values).toMatchObject({ "hat@place": "box", tide: 9, mood: "cross", rung: true });
  expect(game.snapshot().values).not.toHaveProperty("gem@place");
});

test("a stored snapshot of version 1 still opens", () => {
  const { game, now, say } = play(HOUSE);
  game.restore(JSON.parse(fixture("house.snapshot.json")));
  expect(now()).toMatchObject({ room: "study", inventory: ["hat", "bag", "gem"], turns: 7 });
  expect(say("dial 0451")).toBe("Right.");
  expect(say("i")).toContain("hat (worn)");
});

describe("after the author's edits", () => {
  test("a new room and flag leave the player in place, and the flag at its default", () => {
    const { restore, now, say } = afterEdit("take gem. n", (story) =>
      story
        .replace("rooms:", "rooms:\n  porch: { exits: { north: hall } }")
        .replace("vars:", "vars:\n  dry: true")
        .replace("{tide} {mood}", "{dry}"),
    );
    restore();
    expect(now()).toMatchObject({ room: "study", inventory: ["gem"], score: 5 });
    expect(say("report")).toBe("true");
  });

  test("a player in the first room stays there when the start moves", () => {
    const { restore, now } = afterEdit("z", (story) => `start: study${story}`);
    restore();
    expect(now().room).toBe("hall");
  });

  test("an untouched thing is where the author has moved it", () => {
    const { restore, say } = afterEdit("n", (story) => story.replace("hat: { in: hall }", "hat: { in: study }"));
    restore();
    expect(say("take hat")).toBe("Taken.");
  });

  test("a number is clamped, and a lost choice, variable or place falls back", () => {
    const { restore, say } = afterEdit("put hat in box. ring", (story) =>
      story
        .replace("max: 9", "max: 4")
        .replace("tide: 9, mood: cross, rung: true", "tide: 4")
        .replace("calm, cross", "glad, calm")
        .replace(/ {2}(rung|box):.*\n/g, ""),
    );
    restore();
    expect(say("report")).toBe("4 calm");
    expect(say("take hat")).toBe("Taken.");
  });

  test.each([
    ["the author has moved it", "in: player, wearable: true", "wear hat", "in: study, wearable: true"],
    ["it was dropped, and now starts worn", "in: player, wearable: true", "drop hat", "worn: true"],
  ])("a thing that is not held is not worn, where %s", (_, was, line, is) => {
    const withHat = (keys) => play(BEFORE.replace("hat: { in: hall }", `hat: { ${keys} }`));
    const [before, after] = [withHat(was), withHat(is)];
    before.say(line);
    after.game.restore(before.game.snapshot());
    expect(after.say("take hat", "n", "take hat", "i")).toBe("You are carrying a hat.");
  });

  test("a new secret is drawn, without a change to the game's own chance", () => {
    const edit = (story) =>
      story.replace("vars:", "secrets: { pin: { digits: 9 } }\nvars:").replace("{tide} {mood}", "{pin}");
    const { restore, say, game, saved } = afterEdit("z", edit);
    restore();
    const pin = say("report");
    expect(pin).toMatch(/^(?!0{9})\d{9}$/);
    expect(game.chance.draws).toBe(saved.draws);
    restore();
    expect(say("report")).toBe(pin);
  });

  test.each([
    ["n", (story) => story.replace("{ exits: { north: study } }\n  study: {}", "{}"), /no longer has \(study\)/],
    ["put bag in box", (story) => story.replace("box: { in: hall", "box: { in: bag"), /inside itself/],
  ])("a save that no longer fits is refused, and the game stays whole (%s)", (lines, edit, message) => {
    const { restore, say, game } = afterEdit(lines, edit);
    say("take gem");
    const current = game.snapshot();
    expect(restore).toThrow(RestoreError);
    expect(restore).toThrow(message);
    expect(game.snapshot()).toEqual(current);
  });
});

test("a malformed snapshot is called damaged", () => {
  const { game } = play(BEFORE);
  const faults = [
    { seed: -1 },
    { draws: 0.5 },
    { status: "paused" },
    { values: { tide: null } },
    { room: 3 },
    { signs: { tide: 1 } },
  ];
  for (const snapshot of [undefined, null, [], {}, ...faults.map((fault) => ({ ...game.snapshot(), ...fault }))]) {
    expect(() => game.restore(snapshot)).toThrow("That saved game is damaged.");
  }
});

test("a later version is named as the cause", () => {
  expect(() => play(BEFORE).game.restore({ version: 3 })).toThrow("later version");
});

test("a roll is the same after undo, and after a restore into another game", () => {
  const { game, say } = play(HOUSE, { seed: 5 });
  const rolls = "roll. roll. roll. roll. roll. roll";
  say("roll");
  const saved = game.snapshot();
  const undo = game.checkpoint();
  const first = say(rolls);
  expect(new Set(first.split("\n\n")).size).toBeGreaterThan(1);
  undo();
  expect(say(rolls)).toBe(first);
  const other = play(HOUSE, { seed: 6 });
  other.game.restore(saved);
  expect([other.say(rolls), other.game.seed]).toEqual([first, 5]);
});

test("undo leads back from the end, from a restore and to the same pronouns", () => {
  const { game, say, now, reads } = play(HOUSE);
  say("x hat");
  const undo = game.checkpoint();
  const before = game.snapshot();
  say("take key. unlock door. e. wear locket");
  expect(say("look")).toContain("you have won");
  game.restore({ ...game.snapshot(), seed: 9 });
  expect(now().status).toBe("won");
  undo();
  expect(game.snapshot()).toEqual(before);
  expect(reads("take it")).toEqual(["take hat"]);
});
