import type { MessageKey } from "./messages/index.ts";

/** Something that players try in every game. It is no action: the parser answers it, or turns it into one. */
export interface Everyday {
  command: string;
  /** With `$x`, a story's rule on any of these hears of them all. */
  wordings: string[];
  /** What it comes to, where the story has a rule on that. */
  action?: string;
  reply: MessageKey;
}

/** Before a direction, these mean GO to a player who is in a vehicle. */
export const STEERING = new Set(["row", "paddle", "sail", "steer", "drive", "ride", "pedal", "fly"]);

/** With OPEN, these say how a thing is opened. After any other verb, as in TAKE OPEN BOX, it describes the thing. */
export const FORCING = new Set(
  "cut slice slit chop hack saw tear rip pry prise prize lever wrench force break smash kick crack push pull slide".split(
    " ",
  ),
);

export const EVERYDAY: Everyday[] = [
  {
    command: "extinguish $x",
    wordings: ["douse|snuff|quench $x", "blow|put|snuff out $x", "blow|put|snuff $x out"],
    action: "switch off $x",
    reply: "everyday.extinguish",
  },
  { command: "wash $x", wordings: ["scrub|rinse|dust $x"], action: "rub $x", reply: "everyday.wash" },
  { command: "pet $x", wordings: ["pat|stroke|tickle|cuddle $x"], action: "touch $x", reply: "everyday.pet" },
  { command: "ride $x", wordings: ["mount $x", "ride on|in $x"], action: "enter $x", reply: "everyday.other" },
  // Not a wording of RIDE, which would then reach a rule on driving a nail or a sheep.
  { command: "drive $x", wordings: [], action: "enter $x", reply: "everyday.other" },
  { command: "follow $x", wordings: ["chase|pursue $x", "go|run after $x"], reply: "everyday.follow" },
  { command: "buy $x", wordings: ["purchase $x", "pay for $x"], reply: "everyday.buy" },
  { command: "repair $x", wordings: ["fix|mend $x"], reply: "everyday.repair" },
  { command: "untie $x", wordings: ["unfasten|unhook|loosen|detach $x"], reply: "everyday.other" },

  { command: "wash $w*", wordings: ["bathe|shower $w*"], reply: "everyday.wash_self" },
  { command: "follow $w*", wordings: ["chase|pursue $w*"], reply: "everyday.follow_absent" },
  { command: "buy $w*", wordings: ["purchase|sell|haggle|trade|bribe $w*", "pay for $w*"], reply: "everyday.buy" },
  { command: "pray $w*", wordings: ["kneel|worship|meditate $w*"], reply: "everyday.pray" },
  { command: "sit", wordings: ["sit|lie|lay down", "rest|relax|lie"], reply: "everyday.rest" },
  { command: "sit by $w*", wordings: ["sit|lie by|near|beside|under $w*"], reply: "everyday.rest" },
  { command: "scream $w*", wordings: ["yell|whistle|call $w*"], reply: "everyday.noise" },
  {
    command: "dance $w*",
    wordings: ["laugh|smile|cry|weep|sigh|shrug|nod|clap|bow|cough|yawn|stretch|breathe|hum|damn|curse|swear $w*"],
    reply: "everyday.gesture",
  },
  { command: "pick lock $w*", wordings: ["lockpick $w*"], reply: "everyday.pick" },
  { command: "xyzzy", wordings: ["plugh|abracadabra"], reply: "everyday.magic" },
  {
    command: "hide $w*",
    wordings: [
      "count|ring|play|row|write|draw|paint|fold|tear|rip|bend|blow|cook|fly|crawl|dive|pry|wind|flip $w*",
      "make|build|pack|solve|fish|shine|spin|spit|cross|shoot|squash|measure|sweep|stir|mix|join|bury|threaten $w*",
      "break in|out|into $w*",
      "wait for|until $w*",
      "get dressed|undressed $w*",
      "walk|run|go across|along|around $w*",
    ],
    reply: "everyday.other",
  },
];
