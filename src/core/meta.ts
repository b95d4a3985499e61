/** The commands that every game shares, with their English words. */
export const META_WORDS = {
  undo: ["undo"],
  save: ["save"],
  restore: ["restore", "load"],
  saves: ["saves"],
  restart: ["restart"],
  transcript: ["transcript", "script"],
  help: ["help", "?"],
  about: ["about", "credits"],
  version: ["version"],
  hint: ["hint", "hints"],
  map: ["map"],
  quit: ["quit", "q"],
} as const;

export type MetaName = keyof typeof META_WORDS;

/** What a session says. A story can replace each by its key, and use the same names in braces. */
export const META_MESSAGES = {
  "undo.done": "Undone.",
  "undo.nothing": "There is nothing to undo.",
  "undo.never": "There is no undoing in this game.",

  "save.default_name": "game",
  "save.done": 'Saved as "{slot}".',
  "save.replaced": 'The earlier save of that name is now "{slot}".',
  "save.kept": 'The game you left is saved as "{slot}".',
  "save.name": 'Choose another name: up to {limit} characters, with no "~", and not "autosave".',
  "save.failed": "The game could not be saved.",
  "save.insist": "To leave it unsaved, give the command again.",

  "restore.done": 'Restored "{slot}".',
  "restore.unknown": 'There is no save called "{slot}".',
  "restore.damaged": "That is not a saved game, or it is damaged.",
  "restore.newer": "That game was saved by a newer version of Clew. Update Clew to open it.",
  "restore.unranked": "The commands in this save no longer lead to where it stands, so the game goes on unranked.",
  "restore.other": 'That save belongs to another game, "{title}".',
  "restore.namesake": "That save is from another story of the same title, or from a very different draft.",
  "restore.stray": "It was made in another story or draft, so it may not fit this one. The game goes on unranked.",

  "saves.waiting": "You have played this before. RESTORE goes on from a save, and SAVES lists them.",
  "saves.none": "There are no saves of this game.",
  "saves.heading": "Saves of this game, newest first:",
  "saves.strays_waiting":
    "There are saves from another story of this title, or a very different draft. SAVES lists them.",
  "saves.strays":
    "From another story of this title, or a very different draft. RESTORE with the whole name tries one here:",
  "saves.entry": "{slot}: turn {turns}, score {points}",
  "saves.unreadable": "This save is damaged, or from a newer version of Clew. It has been left as it is:",
  "saves.failed": "The saves could not be read.",

  "transcript.started": "From here on, the game is written to this file. TRANSCRIPT OFF stops it.",
  "transcript.already": "A transcript is already being written.",
  "transcript.stopped": "The transcript is finished.",
  "transcript.none": "No transcript is being written.",
  "transcript.failed": "The transcript could not be written.",
  "transcript.never": "There is nowhere to write a transcript here.",

  "help.undo": "UNDO takes back a line, as often as you like.",
  "help.saves": "SAVE and RESTORE keep your place, under a name if you add one. SAVES lists them.",
  "help.hint": "HINT gives a nudge. Ask again for more. A hint or an undo keeps a run off the high scores.",
  "help.map": "MAP shows where you have been.",
  "help.transcript": "TRANSCRIPT writes the game to a file.",
  "help.others": "There are also RESTART, ABOUT, VERSION and QUIT.",

  "standing.place": 'High scores: {player} is number {place} of {count}. "clew scores" lists them.',
  "standing.bettered": "This run has ended better before, so the high scores stay as they are.",
  "standing.unranked": "This run is unranked, so the high scores stay as they are.",

  "about.author": "{title}, by {author}.",
  "about.anonymous": "{title}.",
  "version.engine": "Clew {version}. This game's seed is {seed}.",
  "hint.never": "This game has no hints.",
  "map.never": "This game has no map.",
  "quit.done": "You leave with a score of {points}. Thanks for playing.",
  "quit.over": "You have quit this game.",
} as const;

export type MetaMessage = keyof typeof META_MESSAGES;
