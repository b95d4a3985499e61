const HELP = `Type what you want to do, in a few words: TAKE THE LAMP, OPEN DOOR, PUT COIN IN SLOT.

Move with NORTH, SOUTH, EAST, WEST, UP and DOWN (or N, S, E, W, U, D), or GO TO a room or thing that you have seen. \
GO BACK returns to the last room, EXITS lists the ways out, and FIND recalls where a thing is.

LOOK (L) describes where you are, EXAMINE (X) looks closely at a thing, and INVENTORY (I) lists what you carry. \
You can also READ, SEARCH, DROP, CLOSE, UNLOCK, WEAR, USE, GIVE, TALK TO or ASK someone ABOUT something. \
Other verbs are worth a try.

TAKE ALL works, and so does IT. A full stop or THEN separates commands, AGAIN (G) repeats one, \
and OOPS corrects a mistyped word.`;

/** Errors are under `parse` and questions under `which`, to be replaced together. None of these costs a turn. */
export const PARSER_MESSAGES = {
  "parse.empty": "I beg your pardon?",
  "parse.long": "That is too long: a line can have {limit} characters.",
  "parse.verb": "That is not a verb I know.",
  "parse.sentence": "I didn't understand that sentence.",
  "parse.extra": "I only understood as far as “{command}”.",
  "parse.missing": "What do you want to {command}?",
  "parse.missing_direction": "Which way do you want to {command}?",
  "parse.missing_room": "Where do you want to go?",
  "parse.missing_person": "Who do you want to {verb}?",
  "parse.nobody": "There is nobody here to {verb}.",
  "parse.direction": "That is not a direction I know.",
  "parse.astray": "The ways here go by the compass, such as NORTH or UP. EXITS lists them.",
  "parse.question": "I can't answer that, but you can LOOK around, EXAMINE things and ASK people ABOUT them.",
  "parse.shrug": "Take your time.",
  "parse.room": "You don't know the way to any such place.",
  "parse.back": "You don't remember which way you came.",
  "parse.verbose": "Rooms are always described in full.",
  "parse.near": "{the x} {if x.plural}are{else}is{end} right here.",
  "parse.order": "To speak to someone, try TALK TO them, or ASK them ABOUT something.",
  "parse.unseen": "You can't see any such thing.",
  "parse.unseen_look": "You can't see any such thing.",
  "parse.pronoun": "I am not sure what “{word}” refers to.",
  "parse.gone": "You can't see {the x} now.",
  "parse.absent": "{the x} {if x.plural}are{else}is{end} not here.",
  "parse.left": "{the x} {if x.plural}have{else}has{end} gone.",
  "parse.stranger": "Nobody like that is here.",
  "parse.several": "You can only do that with one thing at a time.",
  "parse.few": "You can see only {count} of those.",
  "parse.none": "There is nothing to {verb}.",
  "parse.again": "There is no command to repeat.",
  "parse.oops": "There is no word to correct.",
  "parse.oops_word": "Say which word you meant, as in OOPS LAMP.",
  "parse.choice": "Choose a number from 1 to {count}.",

  "prose.unimportant": "That does not matter here.",
  "prose.look": "You notice nothing more just now.",
  "prose.other": "You see no way to do that just now, or not in those words.",
  "prose.dark": "You can't see any such thing. It is too dark.",

  "suggest.word": "Did you mean “{word}”?",

  "which.ask": "Which do you mean, {options}?",
  "which.option": "({number}) {name}",
  "which.or": " or ",
  "which.here": "{name} nearby",
  "which.carried": "{name} that you have",
  "which.held": "{name} that {the x} {if x.plural}have{else}has{end}",
  "which.in": "{name} in {the x}",
  "which.on": "{name} on {the x}",
  "which.door": "{name} leading {direction}",
  "which.far": "{name} ({room})",
  "which.alias": "{name} ({alias})",
  "which.chosen": "({name})",

  "self.look": "You look much as you always do.",
  "self.other": "You had better leave yourself out of it.",

  "several.each": "{name}:",
  "several.limit": "That is enough for one line: it stopped after {limit} turns.",

  "route.here": "You are already there.",
  "route.none": "You know of no way there from here.",

  "find.held": "You have {the x}.",
  "find.here": "{the x} {if x.plural}are{else}is{end} right here.",
  "find.elsewhere": "You saw {the x} in a place that you can GO TO: {room}.",
  "find.way": "The way there begins by going {direction}.",
  "find.unknown": "You will have to look for that yourself.",

  "over.won": "The story is over, and you have won. You can UNDO, RESTORE, RESTART or QUIT.",
  "over.lost": "The story is over, and you have lost. You can UNDO, RESTORE, RESTART or QUIT.",

  "fault.endless":
    "The rules around line {line} of this story set each other off without end, so nothing has happened.",

  "unfit.damaged": "That saved game is damaged.",
  "unfit.version": "That game was saved by a later version of Clew.",
  "unfit.room": "That game was saved in a room that the story no longer has ({room}).",
  "unfit.loop": "That saved game no longer fits the story: {the x} would be inside itself.",

  "help.lost": "LOOK around, EXAMINE what is described, and try the EXITS. HELP tells more.",
  "help.story": HELP,
  "help.literal": "Type what you want to do, in a few words. Each line takes a turn. This story knows: {verbs}.",
} as const;
