/** What HINT says: under `hint.where`, `hint.what` and `hint.how` as it is asked a first, second and third time. */
export const HINT_MESSAGES = {
  "hint.where.here": "There is more to do right here.",
  "hint.where.room": "There is more to do in a place that you know: {room}.",
  "hint.where.onward": "There is a way on from here that you have not tried.",
  "hint.where.beyond": "There is a way on that you have not tried, from a place that you know: {room}.",

  "hint.what.thing": "Think about {the x}.",
  "hint.what.things": "Think about {the x} and {the y}.",
  "hint.what.order": "Tell {the x} to do something.",
  "hint.what.order_about": "Tell {the x} to do something with {the y}.",
  "hint.what.burden": "Your hands are full, and you can do without {the x} for now.",
  "hint.what.verb": "The verb that you need is “{verb}”.",
  "hint.what.walk": "For now, you need only find the way.",
  "hint.what.secret": "You need the right word.",

  "hint.how.commands": "Try this:\n{commands}",
  "hint.how.candidates": "The clue leaves {count} possibilities. This is the right one.",
  "hint.how.riddle": "Try “{command}”. You will have to work out the rest for yourself.",

  "hint.more": "(HINT again tells more.)",
  "hint.stuck": "The game can no longer be won from here.",
  "hint.undo.once": "One UNDO takes you back to where it still could.",
  "hint.undo.times": "UNDO {count} times to go back to where it still could.",
  "hint.undo.restart": "Try an earlier save, or RESTART.",
  "hint.unknown":
    "I found no way to win in the time that I had, though there may be one. HINT again lets me look for longer.",
  "hint.won": "You have won, and need no more hints.",
} as const;
