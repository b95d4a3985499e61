import { describe, expect, test } from "vitest";
import { phrase } from "../../src/engine/index.ts";
import { fixture, play } from "./play.ts";

const HOUSE = fixture("house.yaml");
const house = () => play(HOUSE);
const command = (line) => ({ words: line.split(" "), typed: line.split(" "), understood: true });

describe("actions", () => {
  test("are those that make sense now", () => {
    const { say, now } = house();
    expect(now().actions).toEqual(expect.arrayContaining(["go north", "take Brass Key", "open chest", "take nap"]));
    for (const action of ["drop lamp", "take table", "take gem", "close chest", "unlock iron door", "go west"]) {
      expect(now().actions).not.toContain(action);
    }
    say("take key. take hat. open chest");
    expect(now().actions).toEqual(
      expect.arrayContaining(["unlock iron door", "wear hat", "put hat in chest", "put hat on table", "take gem"]),
    );
    expect(say("n") && now().actions).toContain("pry board with hammer");
  });

  test("give away no secret, tested word, hidden exit or unseen thing", () => {
    expect(house().now().actions.join("\n")).not.toMatch(/dial|old times|locket|gem|hammer/);
    const { now } = play(`
rooms: { hall: { exits: { down: { to: pit, when: found } } }, pit: {} }
vars: { found: false }
secrets: { word: { value: plugh } }
rules:
  - { on: say plugh, set: { found: true } }
  - { on: dig, when: found, say: Dug. }`);
    expect(now().actions).toEqual(["look", "inventory", "wait"]);
  });

  test("fill in $x where the rule's condition holds", () => {
    const { say, now } = play(`
rooms: { hall: {} }
things: { hat: { in: hall }, cup: { in: hall } }
rules: [{ on: juggle $x, when: has x, move: { x: here } }, { on: tickle $x, say: No. }]`);
    say("take cup");
    expect(now().actions.filter((action) => /juggle|tickle/.test(action))).toEqual(["juggle cup"]);
  });

  test("have one wording of a rule for each thing, and a second only where the first may be intercepted", () => {
    const offered = (rules) =>
      play(`
rooms: { hall: {} }
things: { gate: { in: hall, fixed: true, locked: true }, pin: { in: player }, hat: { in: hall } }
rules:${rules}
  - { on: [use pin, use pin on gate, unlock gate, kick gate], win: Out. }`)
        .now()
        .actions.filter((action) => /^(use|unlock|attack)/.test(action));
    expect(offered("").sort()).toEqual(["unlock gate", "use pin"]);
    expect(offered("\n  - { on: use pin, say: On what? }")).toContain("use pin on gate");
  });

  test("are enough to win by, and each is one turn with no question", () => {
    const { game, now, reads } = house();
    const wanted = ["take Brass Key", "unlock iron door", "go east", "take silver locket", "wear silver locket"];
    for (const step of wanted) {
      for (const action of now().actions) {
        const back = game.checkpoint();
        expect(reads(action), action).toHaveLength(1);
        back();
      }
      expect(now().actions).toContain(step);
      game.command(step);
    }
    expect(now()).toMatchObject({ status: "won", actions: [] });
  });
});

test("phrase uses names where they are enough, and their order where not", () => {
  const { game, reads } = play(`
rooms: { hall: {} }
things:
  coin1: { in: hall, name: coin }
  coin2: { in: hall, name: coin }
  brass_key: { in: hall }
  decoy: { in: hall, name: brass_key }`);
  expect(phrase(game.machine, command("examine coin2"))).toBe("examine second coin");
  expect(phrase(game.machine, command("take brass_key"))).toBe("take brass key");
  expect(phrase(game.machine, command("take decoy"))).toBe("take decoy");
  expect(reads("examine second coin")).toEqual(["examine coin2"]);
});

test("the view has the room, its exits and its things", () => {
  const { game, say } = house();
  say("take hat. n. s");
  const view = game.view();
  expect(view).toMatchObject({ kind: "story", heading: "hall", dark: false, visited: ["hall", "study"] });
  expect(view.exits.map(({ direction, to }) => [direction, to])).toEqual([
    ["north", "study"],
    ["east", undefined],
    ["down", undefined],
  ]);
  expect(view.things.find(({ id }) => id === "chest")).toEqual({
    id: "chest",
    name: "chest",
    actions: ["examine chest", "open chest"],
  });
  expect(view.carried.map(({ id }) => id)).toEqual(["hat"]);
  expect(view.actions).toContain("take nap");
  say("d");
  expect(game.view()).toMatchObject({ heading: "Darkness", dark: true, things: [] });
});

describe("completion", () => {
  test.each([
    ["exa", ["examine"]],
    ["take br", ["brass"]],
    ["take brass k", ["key"]],
    ["z. put lamp in ch", ["chest"]],
    ["go no", ["north", "northeast", "northwest"]],
    ["go to h", ["hall"]],
    ["take ge", []],
    ["take ham", []],
    ["ask guard about lo", []],
    ["go to va", []],
  ])("of %j", (line, words) => {
    expect(house().game.complete(line)).toEqual(words);
  });
});

test("among hundreds of holders PUT is offered for the first few, and the rest can still be typed", () => {
  const bags = Array.from({ length: 499 }, (_, at) => `bag${at}: { in: hall, container: true }`);
  const { now, say } = play(`rooms: { hall: {} }\nthings: { gem: { in: player }, ${bags.join(", ")} }`);
  expect(now().actions.filter((action) => action.startsWith("put"))).toHaveLength(5);
  expect(say("put gem in bag498")).toBe("You put the gem in the bag498.");
});

test("each of many topics is offered and answered, after the rules that come before it", () => {
  const topics = Array.from({ length: 100 }, (_, at) => `topic${at}`);
  const rules = topics.map((topic) => `{ on: ask guard about the ${topic}, set: { asked: true }, say: On ${topic}. }`);
  const { game, say } = play(`
rooms: { hall: {} }
vars: { asked: false }
things: { guard: { in: hall, name: old guard, person: true } }
words: { topic7: [rainy weather] }
rules: [{ on: ask guard about $w*, when: asked, say: Enough. }, ${rules}]`);
  expect(game.reply("").actions.filter((action) => action.startsWith("ask old guard about"))).toHaveLength(100);
  expect(say("ask the old guard about rainy weather")).toBe("On topic7.");
  expect(say("ask guard about topic99")).toBe("Enough.");
});
