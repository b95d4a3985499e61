/** Every key of the story language, with what an editor says about it. */

export const STORY_KEYS = {
  clew: "The version of the story format: 1.",
  title: "The story's title.",
  author: "Who wrote it.",
  intro: "A text or block that runs once, before the first room is described.",
  ifid: "A unique identifier, by which saves know the story even if its title changes.",
  language: "A language tag for the exported page, such as en or pt-BR.",
  parser: "standard; literal, for a game with a fixed command set; or two_word, for a verb and a noun.",
  word_length: "For two_word: how many letters of a word count. By default, all.",
  verbs: "For two_word: the verbs, each with its synonyms: [go|walk, dig].",
  nouns: "For two_word: the nouns, each with its synonyms: [north, lamp|lantern].",
  start: "The room where play starts. By default, the first.",
  carry_limit: "How many things the player can have, the contents of bags included.",
  uppercase: "Shows all output but replaced messages in capitals.",
  markdown: "Texts may have *italic*, **bold**, and --- for a break between scenes.",
  dead_ends: "allowed: dead ends are part of the design.",
  hints: "false turns the HINT command off.",
  include: "Other files of this story, by their paths from its folder: [parts/cellar.yaml].",
  rooms: "The rooms, by id.",
  things: "The things, by id.",
  vars: "Flags, numbers, choices and places, by id.",
  counts: "How many of some things are in a place, by id.",
  secrets: "Codes and passwords, by id.",
  timers: "Blocks that run after a number of turns, by id.",
  words: "Synonyms, listed under the word that they stand for.",
  rules: "Rules that apply everywhere.",
  each_turn: "Blocks that run at the end of every turn.",
  opening_turn: "each_turn also runs once before the first command.",
  messages: "Replacements for the library's texts, by key or group.",
} as const;

export const ROOM_KEYS = {
  name: "The room's name, unique in the story. By default, the id with spaces.",
  heading: "What the player sees above the description. By default, the name.",
  description: "The text shown on arriving and looking.",
  dark: "true, or a condition under which the room needs a light.",
  score: "Points for the first visit.",
  views: "What the player sees on looking in a direction.",
  exits: "The ways out, by direction: a room's id, or a block with `to`.",
  rules: "Rules that apply in this room.",
} as const;

export const THING_KEYS = {
  name: "What the thing is called. By default, the id with spaces.",
  aliases: "Other names that the player may type.",
  a: "The whole indefinite phrase: some matches, una llave.",
  the: "The whole definite phrase: la llave.",
  plural: "The name is a plural.",
  description: "The text shown on examining it.",
  listing: "Its own sentence in any room where it lies.",
  in: "Where it starts: a room, a thing, a place variable, player or nowhere. Scenery may list several rooms.",
  fixed: "It can't be taken.",
  scenery: "It can't be taken, and rooms don't list it.",
  droppable: "false keeps the player from parting with it.",
  container: "Things can be put in it.",
  supporter: "Things can be put on it.",
  open: "Makes it openable, and says whether it starts open.",
  locked: "Makes it openable, and says whether it starts locked.",
  key: "The thing that locks and unlocks it.",
  wearable: "It can be worn.",
  worn: "The player starts out wearing it.",
  light: "true, or a condition under which it gives light.",
  person: "It is somebody: fixed, and able to hold things.",
  score: "Points for first taking it.",
  state: "Its own variables, read as thing.name.",
  rules: "Rules for commands that name this thing.",
} as const;

export const VARIABLE_KEYS = {
  name: "What the guided editor calls it. By default, the id with spaces for underscores.",
  start: "The value at the start. By default, the lowest or first.",
  min: "A number's lowest value. By default, 0.",
  max: "A number's highest value.",
  values: "The values of a choice.",
  place: "The place that a place variable starts as.",
} as const;

export const COUNT_KEYS = {
  in: "The room or thing, player or nowhere, in which they are counted.",
  of: "The things that are counted.",
} as const;

export const SECRET_KEYS = {
  digits: "How many digits to draw at the start of each game.",
  value: "A fixed code or password, exactly as written.",
  known: "When walkthroughs and hints may type it. By default, once a text that uses it was shown.",
} as const;

export const BLOCK_KEYS = {
  when: "The condition under which the block runs.",
  once: "It runs only once; after that, it is as if `when` were false.",
  else: "The block that runs when `when` is false.",
  id: "Names the block in saves, so that a spent `once` or `score` outlives edits.",
  say: "Prints a text.",
  set: "Assigns: { target: expression }.",
  move: "Moves things or the player: { thing: place }.",
  swap: "Exchanges the places of two things: [shut_door, open_door].",
  score: "Awards points, once for this block.",
  start: "Starts a timer afresh.",
  stop: "Halts a timer.",
  run: "Performs a command within this turn.",
  do: "Runs a nested block or list.",
  first: "Runs the first eligible block of a list.",
  random: "Runs one eligible block of a list, drawn by chance.",
  win: "Prints a text, and wins the game at the end of this turn.",
  lose: "Prints a text, and loses the game at the end of this turn.",
} as const;

export const RULE_KEYS = {
  on: "The command, or list of commands, that this rule handles.",
  after: "The action, or list of actions, after which this rule runs; also `arrive ROOM`.",
  continue: "Passes the command on to the next list of rules.",
  free: "The command costs no turn.",
  hint: "What HINT says when this is the next step: a text, or a list from the gentlest to the plainest.",
  ...BLOCK_KEYS,
} as const;

export const EXIT_KEYS = {
  to: "The room or place variable that it leads to. Without it, the exit only answers.",
  door: "The thing that stands in the way.",
  one_way: "No way back is implied.",
  hint: "What HINT says when this is the next step: a text, or a list from the gentlest to the plainest.",
  ...BLOCK_KEYS,
} as const;

export const TIMER_KEYS = {
  turns: "How many turns pass before the block runs.",
  running: "Whether it runs from the start. By default, true.",
  ...BLOCK_KEYS,
} as const;

export const BRANCH_KEYS = {
  weight: "How likely this block is, against the others. By default, 1.",
  ...BLOCK_KEYS,
} as const;

/** Each kind of map, by the name that messages give it. */
export const KEYS = {
  "a story": STORY_KEYS,
  "a room": ROOM_KEYS,
  "a thing": THING_KEYS,
  "a variable": VARIABLE_KEYS,
  "a count": COUNT_KEYS,
  "a secret": SECRET_KEYS,
  "a block": BLOCK_KEYS,
  "a rule": RULE_KEYS,
  "an exit": EXIT_KEYS,
  "a timer": TIMER_KEYS,
  "a block under `random`": BRANCH_KEYS,
} as const;

export type MapKind = keyof typeof KEYS;
