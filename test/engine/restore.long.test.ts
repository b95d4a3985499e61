import { expect, test } from "vitest";
import { StoryGame } from "../../src/engine/index.ts";
import { placesOfKind, stateSlot } from "../../src/story/entities.ts";
import { PLAYER } from "../../src/story/form.ts";
import { loadStory } from "../../src/story/load.ts";
import { diceOf } from "../support/dice.ts";
import { randomStory } from "../support/random-story.ts";
import { play } from "./play.ts";

/** A random story, with rules that bring about what the library never would, and the commands for them. */
function meddledStory(seed, { pick, odds }) {
  const story = JSON.parse(randomStory(seed));
  Object.assign(story.things, {
    cloak: odds(0.5) ? { worn: true } : { in: pick(["r0", "player", "porter"]), wearable: true },
    rug: { in: "r0", state: { worn: odds(0.5) } },
    porter: { in: "r0", person: true },
    trunk: { in: "r0", container: true, locked: odds(0.5) },
    moon: { in: ["r0", "r1"], scenery: true },
  });
  story.vars.mark = { place: "r0" };
  const things = Object.keys(story.things);
  const places = ["here", "player", "nowhere", "porter", "trunk", "mark"];
  const flags = ["cloak.worn", "rug.worn", "trunk.open", "trunk.locked"];
  const effects = [
    ...flags.map((flag) => ({ set: { [flag]: `not ${flag}` } })),
    ...places.map((place) => ({ move: { [pick(["cloak", pick(things)])]: place } })),
    { set: { mark: `${pick(["moon", pick(things)])}.place` } },
    { swap: [pick(things), pick(["moon", "cloak"])] },
  ];
  story.rules.unshift(...effects.map((effect, at) => ({ on: `meddle${at}`, ...effect })));
  return { source: JSON.stringify(story), meddling: effects.map((_, at) => `meddle${at}`) };
}

function odditiesOf({ story, machine: { world } }) {
  return placesOfKind(story, "thing").flatMap((x) => {
    const is = (name) => world.values[stateSlot(story, x, name)] === 1;
    const oddities = {
      "worn but not held": is("worn") && world.placeOf(x) !== PLAYER,
      "locked but open": is("locked") && is("open"),
      "in a person": world.ownerOf(x) > 0,
      "fixed but carried": story.entities[x].traits.fixed && world.has(x),
    };
    return Object.keys(oddities).filter((name) => oddities[name]);
  });
}

const stateOf = ({ machine: { world, status, turns }, chance }) =>
  JSON.stringify([[...world.values], world.score, world.inSight(), status, turns, chance.seed, chance.draws]);

test("restoring any state that play reaches gives exactly that state", () => {
  const met = new Set();
  for (let seed = 1; seed <= 150; seed++) {
    const dice = diceOf(seed);
    const { source, meddling } = meddledStory(seed, dice);
    const game = new StoryGame(loadStory(source));
    const other = new StoryGame(game.story);
    game.start(seed);
    other.start(seed + 1);
    for (let turn = 0; turn < 40; turn++) {
      other.restore(JSON.parse(JSON.stringify(game.snapshot())));
      expect(stateOf(other), `seed ${seed}, turn ${turn}`).toBe(stateOf(game));
      for (const oddity of odditiesOf(game)) met.add(oddity);
      if (game.machine.status !== "playing") break;
      game.command(dice.pick(dice.odds(0.5) ? meddling : [...game.reply("").actions, "wait"]));
    }
  }
  expect([...met].sort()).toEqual(["fixed but carried", "in a person", "locked but open", "worn but not held"]);
});

test("a thing that a rule made worn where it lies is still worn after a restore", () => {
  const { game, say } = play(`
rooms: { hall: {} }
things: { cloak: { in: hall, wearable: true } }
rules: [{ on: wear cloak, set: { cloak.worn: true } }, { on: sing, when: cloak.worn, say: Warm. }]`);
  say("wear cloak");
  game.restore(game.snapshot());
  expect(say("sing")).toBe("Warm.");
});
