import { randomClocks } from "./random-clocks.ts";
import { randomLiteral, randomTwoWord } from "./random-literal.ts";
import { randomLocks } from "./random-locks.ts";
import { randomMap } from "./random-map.ts";
import { randomOrdinary } from "./random-ordinary.ts";
import { randomStory } from "./random-story.ts";
import { randomWords } from "./random-words.ts";
import { randomWorld } from "./random-world.ts";

/** Each makes the text of a small story from a seed. */
export const GENERATORS = {
  stories: randomStory,
  maps: randomMap,
  locks: randomLocks,
  ordinary: randomOrdinary,
  world: randomWorld,
  clocks: randomClocks,
  words: randomWords,
  literal: randomLiteral,
  "two-word": randomTwoWord,
};
