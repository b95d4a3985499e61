/** What a story may not exceed. Each is far above real use, and keeps a hostile file from costing much. */
export const LIMITS = {
  /** Characters in the file, with those that it includes. */
  fileSize: 8_000_000,
  /** Files under `include`. */
  parts: 200,
  /** Bytes in one picture or sound, and in all of them. A page holds them all. */
  mediaFileSize: 5_000_000,
  mediaSize: 16_000_000,
  mediaFiles: 500,
  /** Lists and maps inside one another, and kinds of kinds. */
  nesting: 64,
  /** Parentheses and `not` in a condition, and `{if}` and varied texts in a text, inside one another. */
  expressionDepth: 50,
  /** Names, numbers and operators in one condition. */
  expressionLength: 1000,
  /** Blocks in a `first`, with those of the `first` lists around it. */
  firstBranches: 500,
  patternWords: 32,
  /** Commands that one pattern's alternatives spell out. */
  alternatives: 1000,
  /** The same, over the whole story. */
  patterns: 200_000,
  /** Groups under `verbs`, and under `nouns`. */
  listedWords: 1000,
  /** Things and nouns that all the uses of counts and of `w.known` look at. */
  counted: 200_000,
  /** Things that follow one place variable. */
  followers: 100,
  /** Things inside one another at the start. */
  containment: 100,
  variedTexts: 10_000,
  /** The `count` of one thing. */
  alike: 100,
  /** Characters that are compiled again: a kind's for each of its things, and a rule's for each room, actor or direction. */
  repeated: 2_000_000,
  /** Topics of a person who talks by a menu. */
  menuTopics: 30,
  /** Tests that the library writes for a story's seats, vessels, capacities, menus and people who move. */
  provided: 500_000,
  choiceValues: 500,
  secrets: 100,
  secretDigits: 9,
  /** The largest number, either side of zero. */
  number: 1_000_000_000,
  /** Reading stops after this many errors, and drops the warnings after as many. */
  diagnostics: 200,
} as const;

/** A limit as messages and the reference write it. */
export const figure = (limit: number): string => String(limit).replace(/\B(?=(\d{3})+$)/g, ",");

/** The compiler counts characters, and one takes up to three bytes. */
export const MAX_STORY_BYTES = LIMITS.fileSize * 3;
