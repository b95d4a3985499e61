/** The shape of a story file, for editors. Loading never uses it: the compiler's own checks say more. */

import * as z from "zod/mini";
import { DIRECTIONS } from "./directions.ts";
import { GENDERS, PRONOUNS } from "./form.ts";
import {
  BLOCK_KEYS,
  BRANCH_KEYS,
  COUNT_KEYS,
  EXIT_KEYS,
  KIND_KEYS,
  LIQUID_KEYS,
  MEDIA_KEYS,
  REGION_KEYS,
  ROOM_KEYS,
  RULE_KEYS,
  SCENE_KEYS,
  SECRET_KEYS,
  STORY_KEYS,
  STYLE_KEYS,
  THING_KEYS,
  TIMER_KEYS,
  TOPIC_KEYS,
  VARIABLE_KEYS,
} from "./keys.ts";
import { LIMITS } from "./limits.ts";
import { isSection } from "./source/include.ts";

type Schema = z.ZodMiniType;

const notes = z.registry<{ id?: string; title?: string; description?: string }>();
const named = (id: string, schema: Schema): Schema => schema.register(notes, { id });

/** A map with exactly these keys, each described. */
function map<Key extends string>(
  keys: Record<Key, string>,
  shapes: Record<Key, Schema>,
  required: NoInfer<Key>[] = [],
) {
  const entries = (Object.keys(keys) as Key[]).map((key) => {
    const shape: Schema = required.includes(key) ? shapes[key].clone() : z.optional(shapes[key]);
    return [key, shape.register(notes, { description: keys[key] })];
  });
  return z.strictObject(Object.fromEntries(entries));
}

// An editor's YAML gives `0451` and `true` types of their own, where Clew reads text.
const word = named("word", z.union([z.string(), z.number(), z.boolean()]));
const text = named("text", z.nullable(word));
const flag = z.boolean();
const whole = (least: number = -LIMITS.number, most: number = LIMITS.number) =>
  z.int().check(z.gte(least), z.lte(most));
const some = (item: Schema) => z.union([item, z.array(item)]);
const byName = (item: Schema) => z.nullable(z.record(z.string(), item));
const byDirection = (item: Schema) =>
  z.nullable(z.strictObject(Object.fromEntries(DIRECTIONS.map((direction) => [direction, z.optional(item)]))));

const media = named("media", map(MEDIA_KEYS, { file: z.string(), alt: word }, ["file", "alt"]));
const colour = named("colour", z.string().check(z.regex(/^#(?:[\da-fA-F]{3}){1,2}$/)));
const style = map(STYLE_KEYS, { font: z.enum(["serif", "sans", "mono"]), paper: colour, ink: colour, accent: colour });

const block: Schema = named(
  "block",
  z.lazy(() => z.union([text, z.array(block), map(BLOCK_KEYS, blockShapes)])),
);
const branch: Schema = named(
  "branch",
  z.lazy(() => z.union([text, z.array(block), map(BRANCH_KEYS, { weight: whole(1), ...blockShapes })])),
);
const blockShapes = {
  when: word,
  once: flag,
  else: block,
  id: word,
  say: text,
  image: media,
  sound: media,
  set: z.record(z.string(), word),
  move: z.record(z.string(), word),
  swap: z.array(word),
  score: whole(),
  start: some(word),
  stop: some(word),
  run: z.string(),
  do: block,
  first: z.array(block),
  random: z.array(branch),
  win: text,
  lose: text,
};

const rule = named(
  "rule",
  map(RULE_KEYS, {
    on: some(word),
    after: some(word),
    except: some(word),
    continue: flag,
    free: flag,
    hint: some(word),
    ...blockShapes,
  }),
);
const rules = z.nullable(some(rule));
const exit = named(
  "exit",
  z.union([word, map(EXIT_KEYS, { to: word, door: word, one_way: flag, hint: some(word), ...blockShapes })]),
);
const variable = named(
  "variable",
  z.union([
    flag,
    map(VARIABLE_KEYS, { name: word, start: word, min: whole(), max: whole(), values: z.array(word), place: word }),
  ]),
);

const room = map(ROOM_KEYS, {
  name: word,
  heading: text,
  image: media,
  sound: media,
  description: text,
  dark: word,
  score: whole(),
  views: byDirection(text),
  details: byName(text),
  only_by: some(word),
  exits: byDirection(exit),
  rules,
});

const topic = named(
  "topic",
  z.union([
    text,
    map(TOPIC_KEYS, {
      name: word,
      words: some(word),
      hidden: flag,
      unlocks: some(word),
      hint: some(word),
      ...blockShapes,
    }),
  ]),
);

const kindShapes = {
  kind: word,
  name: word,
  aliases: some(word),
  a: word,
  the: word,
  plural: flag,
  several: word,
  description: text,
  listing: text,
  image: media,
  sound: media,
  in: some(word),
  fixed: flag,
  scenery: flag,
  droppable: flag,
  container: flag,
  supporter: flag,
  open: flag,
  locked: flag,
  key: word,
  wearable: flag,
  worn: flag,
  light: word,
  person: flag,
  score: whole(),
  state: byName(variable),
  rules,
  part_of: word,
  under: word,
  behind: word,
  concealed: flag,
  details: byName(text),
  capacity: whole(1),
  transparent: flag,
  holdall: flag,
  enterable: flag,
  vehicle: some(word),
  needs: word,
  vessel: word,
  source_of: word,
  edible: flag,
  switchable: flag,
  switched_on: flag,
  fuel: whole(1),
  pronoun: z.enum(PRONOUNS),
  gender: z.enum(GENDERS),
  topics: byName(topic),
  talk: z.literal("menu"),
  follows: word,
  leadable: flag,
  route: z.array(word),
  wanders: some(word),
  orders: rules,
  obeys: word,
};
const thing = map(THING_KEYS, { count: whole(1, LIMITS.alike), ...kindShapes });
const region = z.union([some(word), map(REGION_KEYS, { rooms: some(word), rules }, ["rooms"])]);
const scene = map(SCENE_KEYS, { begins: word, ends: word, start: block, end: block, each_turn: block, rules });

const story = map(
  STORY_KEYS,
  {
    clew: z.literal(1),
    title: word,
    author: word,
    intro: block,
    ifid: word,
    language: z.string(),
    parser: z.enum(["standard", "literal", "two_word"]),
    word_length: whole(1),
    verbs: some(word),
    nouns: some(word),
    start: word,
    carry_limit: whole(0),
    hands: whole(1),
    show_exits: flag,
    uppercase: flag,
    markdown: flag,
    cover: media,
    style,
    dead_ends: z.literal("allowed"),
    hints: flag,
    include: z.nullable(some(z.string())),
    rooms: z.record(z.string(), z.nullable(room)),
    things: byName(z.nullable(thing)),
    regions: byName(region),
    kinds: byName(z.nullable(map(KIND_KEYS, kindShapes))),
    liquids: byName(z.nullable(map(LIQUID_KEYS, { description: text, drinkable: flag }))),
    scenes: byName(z.nullable(scene)),
    vars: byName(variable),
    counts: byName(map(COUNT_KEYS, { in: word, within: word, of: some(word) }, ["of"])),
    secrets: byName(map(SECRET_KEYS, { digits: whole(1, LIMITS.secretDigits), value: word, known: word })),
    timers: byName(map(TIMER_KEYS, { turns: whole(1), running: flag, ...blockShapes }, ["turns"])),
    words: byName(some(word)),
    rules,
    each_turn: block,
    opening_turn: flag,
    messages: byName(z.union([text, z.record(z.string(), text)])),
  },
  [],
).register(notes, { title: "Clew story", description: "A text adventure in version 1 of Clew's story format." });

/** What story.schema.json holds. Draft 7 is the one that editors support best. */
export function storyJsonSchema(): object {
  // A part has only sections, and a main file may leave its rooms to its parts.
  const anyOf = [
    { required: ["clew", "rooms"] },
    { required: ["clew", "include"] },
    { propertyNames: { enum: Object.keys(STORY_KEYS).filter(isSection) } },
  ];
  return { ...z.toJSONSchema(story, { target: "draft-7", metadata: notes }), anyOf };
}
