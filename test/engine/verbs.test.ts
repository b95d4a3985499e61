import { expect, test } from "vitest";
import { evaluate } from "../../src/engine/machine/evaluate.ts";
import { predicateOf, specialise } from "../../src/engine/specialise.ts";
import { offerTestOf } from "../../src/story/library/action.ts";
import { ACTION_MESSAGES } from "../../src/story/library/messages/actions.ts";
import { ACTIONS } from "../../src/story/library/verbs/index.ts";
import { diceOf } from "../support/dice.ts";
import { play } from "./play.ts";

const ROOM = `
rooms: { hall: {} }
things:
  key: { in: hall }
  hat: { in: hall, wearable: true }
  cape: { worn: true }
  bag: { in: hall, container: true, open: true }
  ring: { in: bag, droppable: false }
  box: { in: hall, container: true, locked: true, key: key }
  table: { in: hall, supporter: true, fixed: true }
  guard: { in: hall, person: true }
  pike: { in: guard }`;

/** Looks at each state of a walk through the offered actions. */
function wander(look) {
  const { game, now } = play(ROOM);
  const { pick } = diceOf(1);
  for (let turn = 0; turn < 150; turn++) {
    look(game);
    game.command(pick(now().actions.filter((action) => !action.startsWith("examine"))));
  }
}

test("every verb's file is in the library, and no command or message is defined twice", () => {
  const files = Object.values(import.meta.glob("../../src/story/library/verbs/*.ts", { eager: true }));
  const commands = files.flatMap(({ actions = [] }) => actions.map(({ command }) => command));
  const keys = [...files.flatMap(({ messages = {} }) => Object.keys(messages)), ...Object.keys(ACTION_MESSAGES)];
  expect([...new Set(commands)].sort()).toEqual(ACTIONS.map(({ command }) => command).sort());
  expect(keys).toEqual([...new Set(keys)]);
});

test("the library carries out whatever it offers", () => {
  const verbs = new Set();
  wander((game) => {
    for (const action of game.reply("").actions) {
      const back = game.checkpoint();
      const words = action.split(" ");
      expect(game.machine.perform({ words, typed: words, understood: true }).succeeded, action).toBe(true);
      verbs.add(words[0]);
      back();
    }
  });
  expect([...verbs].sort().join(" ")).toBe(
    "close drop examine inventory lock look open put remove take unlock wait wear",
  );
});

test("what is only prevented is still offered", () => {
  const { say, now } = play(`carry_limit: 1${ROOM}`);
  say("take key");
  expect(now().actions).toContain("take hat");
  expect(say("take hat")).toBe("You are carrying too much already.");
});

test("a specialised test agrees with the test itself", () => {
  wander(({ story, machine: { world } }) => {
    const pairs = world.inSight().flatMap((x) => world.inSight().map((y) => [x, y]));
    for (const test of ACTIONS.flatMap((action) => offerTestOf(action, story) ?? [])) {
      const agrees = (captures) =>
        !predicateOf(specialise(story, test, captures))(world) === !evaluate(world, test, { captures });
      expect(pairs.filter((pair) => !agrees(pair))).toEqual([]);
    }
  });
});
