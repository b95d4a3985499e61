/** Every key of the story language, with what an editor says about it. */

export const STORY_KEYS = {
  clew: "The version of the story format: 1.",
  title: "The story's title.",
  author: "Who wrote it.",
  intro: "A text or block that runs once, before the first room is described.",
  ifid: "A unique identifier, by which saves know the story even if its title changes.",
  language: "A language tag, such as es or pt-BR. With es, fr or de, the whole game is in that language.",
  parser: "standard; literal, for a game with a fixed command set; or two_word, for a verb and a noun.",
  word_length: "For two_word: how many letters of a word count. By default, all.",
  verbs: "For two_word: the verbs, each with its synonyms: [go|walk, dig].",
  nouns: "For two_word: the nouns, each with its synonyms: [north, lamp|lantern].",
  start: "The room where play starts. By default, the first.",
  carry_limit: "How many things the player can have, the contents of bags included.",
  hands: "How many things the player can hold directly, not counting what is worn.",
  show_exits: "Lists the ways out under each room's description.",
  uppercase: "Shows all output but replaced messages in capitals.",
  cover: "A picture for the title page: { file: PATH, alt: WORDS }.",
  style: "The font and colours of the story's page.",
  markdown: "Texts may have *italic*, **bold**, and --- for a break between scenes.",
  dead_ends: "allowed: dead ends are part of the design.",
  hints: "false turns the HINT command off.",
  include: "Other files of this story, by their paths from its folder: [parts/cellar.yaml].",
  rooms: "The rooms, by id.",
  regions: "Named lists of rooms, by id.",
  kinds: "Keys, state and rules that several things share, by id.",
  things: "The things, by id.",
  liquids: "What vessels can be filled with, by id.",
  vars: "Flags, numbers, choices and places, by id.",
  counts: "How many of some things are in a place, by id.",
  secrets: "Codes and passwords, by id.",
  timers: "Blocks that run after a number of turns, by id.",
  scenes: "Stretches of the story with rules of their own, by id.",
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
  image: "A picture above its description: { file: PATH, alt: WORDS }.",
  sound: "A sound that goes with its description: { file: PATH, alt: WORDS }.",
  dark: "true, or a condition under which the room needs a light.",
  score: "Points for the first visit.",
  views: "What the player sees on looking in a direction.",
  details: "Words from the description, each with a text for EXAMINE: { drain|grating: Too narrow. }.",
  only_by: "The vehicle, or vehicles, without which nobody comes here.",
  exits: "The ways out, by direction: a room's id, or a block with `to`.",
  rules: "Rules that apply in this room.",
} as const;

export const REGION_KEYS = {
  rooms: "The rooms of the region.",
  rules: "Rules that apply in each of these rooms, after its own.",
} as const;

export const KIND_KEYS = {
  kind: "The kind whose keys, state and rules it has too.",
  name: "What the thing is called. By default, the id with spaces.",
  aliases: "Other names that the player may type.",
  a: "The whole indefinite phrase: some matches, una llave.",
  the: "The whole definite phrase: la llave.",
  plural: "The name is a plural.",
  several: "What several of it are called, if Clew gets that wrong: aurei, courts martial.",
  description: "The text shown on examining it.",
  image: "A picture above its description: { file: PATH, alt: WORDS }.",
  sound: "A sound that goes with its description: { file: PATH, alt: WORDS }.",
  listing: "Its own sentence in any room where it lies.",
  in: "Where it starts: a room, a thing, a place variable, player or nowhere. Scenery may list rooms and regions.",
  part_of: "The thing that it is part of. It goes with its whole, weighs nothing and is not listed.",
  under: "The thing under which it is hidden until the player looks there.",
  behind: "The thing behind which it is hidden until the player looks there.",
  concealed: "The person that it is in has it out of sight, until a rule moves it.",
  details: "Words from its description, each with a text for EXAMINE.",
  fixed: "It can't be taken.",
  scenery: "It can't be taken, and rooms don't list it.",
  droppable: "false keeps the player from parting with it.",
  container: "Things can be put in it.",
  supporter: "Things can be put on it.",
  capacity: "How many things the player can put in or on it.",
  transparent: "What is in it can be seen, but not reached, while it is closed.",
  holdall: "A container into which things go by themselves when the player's hands are full.",
  enterable: "The player can get in it, if it is a container, or else on it.",
  vehicle: "The rooms and regions in which the player can ride it.",
  needs: "The condition under which a vehicle moves.",
  vessel: "It can hold a liquid: true, or the liquid that it starts with.",
  source_of: "The liquid that vessels can be filled with from it.",
  edible: "It can be eaten.",
  switchable: "It can be switched on and off, read as thing.on.",
  switched_on: "It is switchable, and starts on.",
  fuel: "How many turns it runs for while it is on, read as thing.fuel.",
  open: "Makes it openable, and says whether it starts open.",
  locked: "Makes it openable, and says whether it starts locked.",
  key: "The thing that locks and unlocks it.",
  wearable: "It can be worn.",
  worn: "The player starts out wearing it.",
  light: "true, or a condition under which it gives light.",
  person: "It is somebody: fixed, and able to hold things.",
  pronoun: "he, she, they or it.",
  gender: "The gender of its name, from which articles and agreement follow in another language: m, f or n.",
  topics: "What the person can be asked and told about, by id.",
  talk: "menu: TALK TO shows the topics as a numbered menu.",
  follows: "The condition under which the person follows the player.",
  leadable: "true: the person follows after the order FOLLOW ME, until the order WAIT.",
  route: "The rooms that the person walks through, one a turn, and then again.",
  wanders: "The region, or rooms, in which the person walks at random.",
  orders: "Rules for what the player tells the person to do.",
  obeys: "The condition under which the person carries out the library's actions when told to.",
  score: "Points for first taking it.",
  state: "Its own variables, read as thing.name.",
  rules: "Rules for commands that name this thing.",
} as const;

export const THING_KEYS = {
  count: "Makes this many alike things, with the ids ID_1, ID_2 and so on.",
  ...KIND_KEYS,
} as const;

export const LIQUID_KEYS = {
  description: "The text shown on examining it.",
  drinkable: "false keeps the player from drinking it.",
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
  within: "The same, but at any depth.",
  of: "The things and kinds that are counted.",
} as const;

export const SECRET_KEYS = {
  digits: "How many digits to draw at the start of each game.",
  value: "A fixed code or password, exactly as written.",
  known: "When walkthroughs and hints may type it. By default, once a text that uses it was shown.",
} as const;

export const MEDIA_KEYS = {
  file: "Its path from the story's folder.",
  alt: "The words that stand for it where it is not seen or heard.",
} as const;

export const STYLE_KEYS = {
  font: "serif, sans or mono.",
  paper: 'The colour of the page, in quotes: "#101820".',
  ink: "The colour of the text.",
  accent: "The colour of commands and ornaments. By default, the ink.",
} as const;

export const BLOCK_KEYS = {
  when: "The condition under which the block runs.",
  once: "It runs only once; after that, it is as if `when` were false.",
  else: "The block that runs when `when` is false.",
  id: "Names the block in saves, so that a spent `once` or `score` outlives edits.",
  say: "Prints a text.",
  image: "Shows a picture: { file: PATH, alt: WORDS }.",
  sound: "Plays a sound, if the player has turned sound on: { file: PATH, alt: WORDS }.",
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
  except: "The commands that `any` leaves out.",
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

export const TOPIC_KEYS = {
  name: "What lists and menus call it. By default, the id with spaces.",
  words: "Other words by which the player may bring it up.",
  hidden: "It is closed until another topic unlocks it.",
  unlocks: "The person's topics that this one opens.",
  hint: RULE_KEYS.hint,
  ...BLOCK_KEYS,
} as const;

export const SCENE_KEYS = {
  begins: "The condition under which it begins. By default, it begins with the game.",
  ends: "The condition under which it ends. By default, it never does.",
  start: "The block that runs as it begins.",
  end: "The block that runs as it ends.",
  each_turn: "Blocks that run at the end of every turn while it lasts.",
  rules: "Rules that apply while it lasts, before the story's own.",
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
  "a kind": KIND_KEYS,
  "a region": REGION_KEYS,
  "a liquid": LIQUID_KEYS,
  "a topic": TOPIC_KEYS,
  "a scene": SCENE_KEYS,
  "a picture or sound": MEDIA_KEYS,
  "a style": STYLE_KEYS,
} as const;

export type MapKind = keyof typeof KEYS;
