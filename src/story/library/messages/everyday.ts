import { IS } from "../rules/writing.ts";

/** Replies to what players try in every game. None takes a turn. */
export const EVERYDAY_MESSAGES = {
  "everyday.narrator": "I only tell the story. HELP says how to take part in it.",
  "everyday.thanks": "You are welcome.",
  "everyday.thanks_to": "You thank {the x}.",
  "everyday.sorry": "No harm done.",
  "everyday.sorry_to": "You apologise to {the x}.",
  "everyday.goodbye": "Goodbye for now. To leave the game, type QUIT.",
  "everyday.goodbye_to": "You say goodbye to {the x}.",
  "everyday.extinguish": "You see no way to put {the x} out.",
  "everyday.wash": `{the x} ${IS} clean enough.`,
  "everyday.wash_self": "A wash can wait.",
  "everyday.pet": "You give {the x} a friendly pat.",
  "everyday.follow": `{the x} ${IS} right here.`,
  "everyday.follow_absent": "You will have to choose a direction for yourself.",
  "everyday.buy": "Nothing is being bought or sold here.",
  "everyday.repair": "You see no way to repair {the x}.",
  "everyday.steer": "You would have to be aboard a vehicle for that.",
  "everyday.pick": "You would need the key, or another way.",
  "everyday.pray": "You take a quiet moment. Nothing comes of it.",
  "everyday.rest": "You would rather stay on your feet.",
  "everyday.noise": "The sound dies away, and nothing comes of it.",
  "everyday.gesture": "You feel a little better for that.",
  "everyday.magic": "Nothing happens, but it was worth a try.",
  "everyday.other": "You see nothing to gain by that.",
} as const;
