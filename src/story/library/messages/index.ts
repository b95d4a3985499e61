import { META_MESSAGES } from "../../../core/meta.ts";
import { VERB_MESSAGES } from "../verbs/index.ts";
import { ACTION_MESSAGES } from "./actions.ts";
import { EVERYDAY_MESSAGES } from "./everyday.ts";
import { HINT_MESSAGES } from "./hints.ts";
import { MAP_MESSAGES } from "./map.ts";
import { PAGE_MESSAGES } from "./page.ts";
import { PARSER_MESSAGES } from "./parser.ts";
import { PEOPLE_MESSAGES } from "./people.ts";
import { WORLD_MESSAGES } from "./world.ts";

/**
 * Everything that Clew itself says in a story, in the story's own text syntax. `x` and `y` are things;
 * any other name in braces is words that the engine hands in, and a replacement may use the same names.
 * Refusals are under `cant`, dull sights under `nothing` and stock replies under `stock`, to be replaced together.
 */
export const MESSAGES = {
  ...ACTION_MESSAGES,
  ...VERB_MESSAGES,
  ...WORLD_MESSAGES,
  ...PEOPLE_MESSAGES,
  ...PARSER_MESSAGES,
  ...EVERYDAY_MESSAGES,
  ...META_MESSAGES,
  ...HINT_MESSAGES,
  ...MAP_MESSAGES,
  ...PAGE_MESSAGES,
};

export type MessageKey = keyof typeof MESSAGES;
