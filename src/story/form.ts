/**
 * The compiled form of a story: finite variables, and rules of guards and effects. The engine runs it
 * and the prover analyses it. It is plain JSON, so it can go into a page or to a worker as it is.
 */

import type { Mark } from "../core/styled.ts";
import type { Direction } from "./directions.ts";
import type { Speech } from "./language/pack.ts";

/** An index into `Story.variables`. Every value is an integer; a flag is 0 or 1. */
export type Slot = number;

/** An index into `Story.entities`: one of the three below, a room or a thing. */
export type Place = number;
export const NOWHERE: Place = 0;
export const PLAYER: Place = 1;
/**
 * Where a door, or scenery that lists several rooms, is until a rule moves it: in all of `Thing.rooms`. A hidden thing
 * is there too, with no rooms, so that any move brings it out for good.
 */
export const ITS_ROOMS: Place = 2;

/** The slot that holds the player's room. */
export const HERE: Slot = 0;

/** Both count from 1. Lines count on through a story's parts: see `parts.ts`. */
export interface Position {
  line: number;
  column: number;
}

/** An included file. */
export interface Part {
  file: string;
  linesBefore: number;
}

export interface Story {
  title: string;
  author?: string;
  ifid?: string;
  /** Left out if the story is one file. */
  parts?: Part[];
  language: string;
  /** The tables of that language's pack. Left out for English, and for a language that has none. */
  speech?: Speech;
  parser: "standard" | "literal";
  /** Set for `parser: two_word`, which is a literal parser that reads a line by these lists. */
  twoWords?: TwoWords;
  uppercase: boolean;
  deadEndsAllowed: boolean;
  hints: boolean;
  carryLimit: number | null;
  /** How many things the player can hold directly, not counting what is worn. */
  hands?: number;
  /** Holds the thing that the player is in or on, or NOWHERE. Left out if nothing can be entered. */
  seat?: Slot;
  showExits?: boolean;
  /** Pictures and sounds as `data:` addresses, by key. Left out if there is none. */
  media?: Record<string, string>;
  cover?: MediaUse;
  style?: PageStyle;

  variables: Variable[];
  /** The three markers, then the rooms, then the things, in written order. */
  entities: Entity[];
  secrets: Secret[];
  timers: Timer[];
  /** The key by which saves know each varied text. Left out if there is none. */
  variations?: string[];
  /** For HINT in a page, which has no transcript tests beside it. Whatever publishes the story adds them. */
  knownWins?: { seed: number; lines: string[] }[];

  /** Runs once, before the first room is described. */
  intro: Effect[];
  rules: Rule[];
  eachTurn: Effect[];
  /** The parts of the story that `mark` effects point to. */
  sites: Site[];

  /** Added synonyms, all folded. `word` is a canonical word; a synonym may hold spaces. */
  words: { word: string; synonyms: string[] }[];
  /** Every library message by key, with the story's replacements applied. */
  messages: Record<string, Message>;
}

export interface MediaUse {
  /** In `Story.media`. It comes from the file's path, so that a page's stored transcript outlives edits. */
  key: string;
  alt: string;
}

export interface PageStyle {
  font?: "serif" | "sans" | "mono";
  /** Each is `#rrggbb`. */
  colours?: { paper: string; ink: string; accent: string; isDark: boolean };
}

/** Each group is a word and its synonyms, all folded. */
export interface TwoWords {
  /** How many letters of a word count. */
  letters: number | null;
  verbs: string[][];
  nouns: string[][];
}

export interface Message {
  text: Text;
  /** Replaced messages are exempt from `uppercase`. */
  replaced: boolean;
}

export interface Variable {
  /** Names the variable in saves, so it must outlive edits: `tide`, `lamp.lit`, `lamp@place`. */
  key: string;
  /** Where the key may not: hashes by which a save finds the variable, the surest first, with spaces between. */
  signs?: string;
  kind: "flag" | "number" | "choice" | "place";
  start: number;
  /** Assignments are clamped to this range. */
  min: number;
  max: number;
  /** A choice's values, by index. */
  values?: string[];
  /** The score is the sum of the points of the flags that are set. */
  points?: number;
  at: Position;
}

export type Entity = Marker | Room | Thing;

export interface Marker {
  kind: "marker";
  id: string;
}

export interface Room {
  kind: "room";
  /** As written. */
  id: string;
  name: string;
  heading: Text;
  description: Text;
  dark: Expr;
  /** Set as the player arrives. It carries the room's points. */
  visited: Slot;
  views: { direction: Direction; text: Text }[];
  /** With the implied ways back written out. */
  exits: Exit[];
  /** The vehicles without which nobody comes here. */
  onlyBy?: Place[];
  rules: Rule[];
  at: Position;
}

export interface Exit {
  direction: Direction;
  /** Null for an exit that only answers. */
  to: Expr | null;
  door: Place | null;
  oneWay: boolean;
  implied: boolean;
  when: Expr;
  /** Run once the door is open, before the player moves. */
  effects: Effect[];
  /** Null hides the exit while `when` fails. */
  otherwise: Effect[] | null;
  /** What HINT says, one after another, when taking it is the next step. */
  hints?: Text[];
  /** The way back has the position of the exit that implies it. */
  at: Position;
}

export interface Thing {
  kind: "thing";
  /** As written. */
  id: string;
  /** The folded id, which stands for the thing in commands. */
  word: string;
  name: string;
  aliases: string[];
  /** Whole phrases: "a brass key", "the brass key". */
  a: string;
  the: string;
  /** What a pack makes of those: "dem Schlüssel", and the "llaves rojas" of several, unless the story states that. */
  forms?: Partial<Record<`${"a" | "the"} ${Case}` | "several", string>>;
  description: Text | null;
  listing: Text | null;
  place: Slot;
  /** Where it is while its place is ITS_ROOMS. */
  rooms: Place[];
  /** A flag set when the player first holds it, which carries its points; null when it has none. */
  taken: Slot | null;
  light: Expr;
  traits: Record<Trait, boolean>;
  /** `open` if openable (with `locked`, if that or `key` is stated), `worn` if wearable, and its own `state`. */
  state: { name: string; slot: Slot }[];
  key: Place | null;
  /** What it starts under or behind, or who conceals it. */
  hiddenBy?: Place;
  /** How many things go directly in or on it. */
  capacity?: number;
  vehicle?: { rooms: Place[]; needs: Expr };
  pronoun?: Pronoun;
  gender?: Gender;
  /** One of a `count`, or a detail: the compiler made its id up, and no player would type it. */
  generated?: boolean;
  /** No rule can name it. */
  isDetail?: boolean;
  /** Some rule answers `order THING to …`. */
  takesOrders?: boolean;
  /** While this holds, it carries out the library's actions. */
  obeys?: Expr;
  /** It has the state `FOLLOWING`. */
  leadable?: boolean;
  rules: Rule[];
  at: Position;
}

/** The state of a thing that someone who obeys has put on. `worn` is always about the player. */
export const WORN_BY_PERSON = "worn_by_person";

/** The state of a person who has been told to follow. */
export const FOLLOWING = "following";

export const PRONOUNS = ["it", "he", "she", "they"] as const;
export type Pronoun = (typeof PRONOUNS)[number];
export const GENDERS = ["n", "m", "f"] as const;
export type Gender = (typeof GENDERS)[number];
export type Case = "accusative" | "dative";

/** What never changes about a thing. Scenery, doors and persons are `fixed`. */
export type Trait =
  | "plural"
  | "fixed"
  | "scenery"
  | "droppable"
  | "container"
  | "supporter"
  | "openable"
  | "wearable"
  | "person"
  | "door"
  /** Its place is its whole, and never changes. */
  | "part"
  | "switchable"
  /** It has the state `fuel`, which runs down while it is on. */
  | "fuelled"
  | "edible"
  | "transparent"
  | "holdall"
  | "enterable"
  | "vehicle"
  /** Its state `liquid` is a choice, whose first value stands for none. */
  | "vessel";

export interface Secret {
  id: string;
  /** A drawn secret keeps its number in a slot that no expression reads. */
  value: { digits: number; slot: Slot } | { text: string };
  /** Null: once a text that uses it was shown. */
  known: Expr | null;
  /** A flag that showing such a text sets, and that no expression reads. */
  shown: Slot;
  at: Position;
}

/** `start` compiles to setting `left` and `running`; `stop` to clearing `running`. */
export interface Timer {
  id: string;
  left: Slot;
  running: Slot;
  effects: Effect[];
  at: Position;
}

export interface Site {
  kind: "rule" | "exit" | "win" | "lose" | "block";
  /** For an author: `on: light lamp`, `the exit down from attic`, `each_turn`. */
  label: string;
  /** What HINT says, one after another, when the next step sets this rule off. */
  hints?: Text[];
  at: Position;
}

// Rules

/**
 * A command is a list of canonical words: a verb from the library's grammar or the story's patterns,
 * things by their `word`, and other words folded. "Pick the idol up" is `["take", "idol"]`.
 */
export interface Command {
  words: readonly string[];
  /** What the player typed for each word, for echoing. It may hold spaces. */
  typed: readonly string[];
  /** False for input that nothing parsed, which only a bare `$w*` matches. */
  understood: boolean;
}

/** The words of what is ordered, if these are the words of an order. */
export const orderedIn = ({ words }: Pick<Command, "words">): readonly string[] | undefined =>
  words[0] === "order" && words[2] === "to" ? words.slice(3) : undefined;

export type Token =
  /** A liquid's word is `anywhere` if the rule does not wait for that liquid to be at hand. */
  | { match: "word"; word: string; anywhere?: true }
  | { match: "thing"; thing: Place; anywhere: boolean }
  | { match: "anyThing"; capture: number; among?: Place[] }
  /** Any words or none; the fewest that let the rest match. */
  | { match: "anyWords"; capture: number };

/** Alternatives (`code|number`) are written out as separate patterns. */
export type Pattern =
  /** The first token is the verb, a `word`. */
  | { kind: "command"; tokens: Token[] }
  | { kind: "any"; except?: Token[][] }
  | { kind: "unparsed"; capture: number }
  /** Only under `after`. Null is any room. */
  | { kind: "arrive"; room: Place | null };

export interface Rule {
  trigger: "on" | "after";
  patterns: Pattern[];
  /** With `once` folded in, as here and in exits and blocks: `when` tests a flag that the effects set first. */
  when: Expr;
  effects: Effect[];
  otherwise: Effect[] | null;
  /** Passes the command on after `effects`, never after `otherwise`. */
  continues: boolean;
  free: boolean;
  /** The library wrote it for a key such as `switchable`. It stands in `Story.rules`, but is tried as a list of its own. */
  provided?: boolean;
  /** Unless `when` holds, the parser reads its words as if there were no such rule. */
  yields?: boolean;
  /** When the parser prefers its things to their namesakes, if `when` does not say so. */
  likely?: Expr;
  /** When its command is offered, if `when` does not say so, and the `words` that fill a `$w*` then, folded and as `written`. */
  offered?: { when: Expr; words?: string; written?: string };
  at: Position;
}

export type Comparison = "==" | "!=" | "<" | "<=" | ">" | ">=";

export type Expr =
  | { op: "value"; value: number }
  | { op: "slot"; slot: Slot }
  | { op: "score" }
  | { op: "not"; of: Expr }
  | { op: "and" | "or" | "+" | "-" | Comparison; left: Expr; right: Expr }
  /** The thing that an `anyThing` token caught. */
  | { op: "capture"; capture: number }
  /** Of a thing known only in play. 0 where it has no such state. */
  | { op: "state"; of: Expr; name: string }
  | { op: "trait"; of: Expr; trait: Trait }
  /** The thing that locks it, or NOWHERE. */
  | { op: "key"; of: Expr }
  /**
   * `has`: held, worn or inside something held. `near`: in sight if there were light. `fits`: within the
   * carry limit once taken. `dark`: a dark room with no light in it. `lit`: a thing that gives light now.
   * `owned`: the person who has it at any depth, or NOWHERE, so it is a test too.
   * A `dark` or `light` condition uses neither `sees` (it compiles to `near`), `dark` nor `lit`.
   */
  | { op: "has" | "sees" | "near" | "fits" | "dark" | "lit" | "owned" | "visited"; of: Expr }
  /** `in` is direct, and `what` may be PLAYER; `within` is at any depth, or the same thing. */
  | { op: "in" | "within"; what: Expr; where: Expr }
  /** Tests of the words that an `anyWords` token caught. `text` is folded. */
  | { op: "typedIs"; capture: number; text: string }
  | { op: "typedIsSecret"; capture: number; secret: number }
  /** `typedLength` and `typedValue` (-1 unless all digits) are only ever compared with a `value`. */
  | { op: "typedIsNumber" | "typedLength" | "typedValue"; capture: number };

export type Effect =
  | { do: "say"; text: Text }
  | { do: "set"; slot: Slot; value: Expr }
  /** Of a thing known only in play. Nothing happens where it has no such state. */
  | { do: "setState"; of: Expr; name: string; value: Expr }
  | Movement
  /** Both places are worked out before either thing moves. */
  | { do: "swap"; moves: Movement[] }
  | { do: "if"; when: Expr; then: Effect[]; otherwise: Effect[] }
  /** Draws among the branches whose `when` holds. */
  | { do: "random"; branches: Branch[] }
  /** A part is a canonical word, a thing, or typed words passed on. An `implicit` action reports only failure. */
  | { do: "run"; parts: (string | Expr | { typed: number })[]; implicit: boolean; at: Position }
  | { do: "end"; status: "won" | "lost"; text: Text }
  /** Records that play reached `Story.sites[site]`. It changes nothing. */
  | { do: "mark"; site: number }
  | LibraryEffect;

/** Nothing happens if it would put a thing inside itself, or the player in what is not a room. */
export type Movement = { do: "move"; what: Expr; to: Expr };

export interface Branch {
  when: Expr;
  weight: number;
  effects: Effect[];
}

/** Effects that only the standard library uses. */
export type LibraryEffect =
  /** Goes on with the same action in other words (`read` as `examine`); no rule runs for both. `retold` swaps message keys from then on. */
  | { do: "handOver"; parts: (string | Expr)[]; retold?: Record<string, string> }
  /** Says a message about the things `x` and `y`, with `alike` counted as its `items`. */
  | ({ do: "message"; key: string; x?: Expr; y?: Expr; given?: Record<string, Text>; alike?: Place[] } & Manner)
  /** Marks the action as carried out, so that `after` rules run, and reports it unless it was implicit. */
  | { do: "succeed"; report: Effect[] }
  | { do: "show"; what: "room" | "inventory" | "exits" | "score" }
  /** `contents` says nothing of an empty thing, and `search` says that it is empty. */
  | { do: "show"; what: "description" | "contents" | "search"; of: Expr }
  | { do: "show"; what: "view"; direction: Direction }
  | Listing;

/** How a message stands among the rest of what is said. */
export interface Manner {
  /** The next text follows on the next line. */
  aside?: boolean;
  /** A walk leaves it out for the rooms on the way. */
  routine?: boolean;
  /** The message that takes its place, with their count as `items`, when it is said of alike things in a row. */
  severalKey?: string;
}

/** Those of a person's topics whose `when` holds. A menu waits for the end of the turn. */
export interface Listing {
  do: "show";
  /** A `submenu` has a way back. A `known menu` is only noted, as one that the player need not be shown again. */
  what: "topics" | "menu" | "submenu" | "known menu";
  of: Expr;
  topics: { name: string; when: Expr }[];
}

// Text

export type Text = TextPart[];

export type TextPart =
  | string
  /** `place` shows a name; `choice` shows `values[value]`. */
  | { show: "number" | "flag" | "place"; of: Expr }
  | { show: "choice"; of: Expr; values: string[] }
  /** These take a capital at the start of a sentence. `list` names what is directly in a place. */
  | { show: "the" | "a" | "list"; of: Expr; case?: Case }
  /** `digits` shows the distinct digits, ascending: "1, 2, 9". */
  | { show: "secret" | "digits"; secret: number }
  | { show: "typed"; capture: number }
  /** Only in messages, where `x` and `y` are the captures 0 and 1: words handed in by name. */
  | { show: "given"; name: string }
  | { show: "if"; when: Expr; then: Text; otherwise: Text }
  /** For a front end that styles text. Plain text has nothing in its place. */
  | { show: "mark"; mark: Mark }
  /** The same, at the start of the line that stands for a picture or a sound. */
  | { show: "media"; key: string }
  | Variation;

/** One of several wordings, by how often it has been shown. No variable holds that, so no rule or proof depends on it. */
export interface Variation {
  show: "varied";
  /** In turn; in turn, and then the last for ever; at random. */
  order: "cycle" | "once" | "any";
  /** An index into `Story.variations`. */
  variation: number;
  wordings: Text[];
}
