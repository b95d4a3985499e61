/**
 * How the library's actions are worded in English. The compiler reads patterns with this table and the
 * parser reads input with it, which is why rules match actions and not wording.
 *
 * A key is the canonical command. `$x` and `$y` are things, `$d` is a direction and `$w*` is any words.
 * Its wordings come besides the key itself; `a|b` gives alternatives.
 */
export const GRAMMAR: Record<string, string[]> = {
  look: ["l", "look|l around"],
  "look $d": ["l|examine|x $d", "look|l to|towards $d"],
  "examine $x": ["x|inspect|check|describe|study|look|l $x", "look|l at $x"],
  "read $x": [],
  "search $x": ["look|l in|inside|into|through|on $x"],
  "look under $x": ["look|l under|beneath|behind $x"],
  "take $x": ["get|pick|grab|carry|hold $x", "pick up $x", "pick $x up"],
  "take $x from $y": ["take|get|pick|remove $x from|off $y", "take|get $x out|off of $y"],
  "drop $x": ["discard|throw $x", "put|set down $x", "put|set $x down"],
  "put $x in $y": ["put|place|insert|drop $x in|into|inside $y"],
  "put $x on $y": ["put|place|drop|hang|set $x on|onto|upon $y"],
  "open $x": [],
  "close $x": ["shut $x"],
  "unlock $x": [],
  "unlock $x with $y": ["unlock|open $x with|using $y"],
  "lock $x": [],
  "lock $x with $y": ["lock $x using $y"],
  "wear $x": ["don $x", "put on $x", "put $x on"],
  "remove $x": ["doff $x", "take off $x", "take $x off"],
  "go $d": ["$d", "move|walk|run|head|climb $d", "go|walk|run|head to|towards $d"],
  "enter $x": ["go|walk|get in|into|inside|through $x", "get on|onto $x", "board $x"],
  "exit $x": ["leave $x", "get out of $x", "get off $x"],
  "use $x": [],
  "use $x on $y": ["use $x with|in $y"],
  "give $x to $y": ["offer|hand|feed $x to $y", "give|offer|hand $y $x"],
  "show $x to $y": ["show $y $x"],
  "ask $x about $w*": [],
  "ask $x for $w*": [],
  "tell $x about $w*": [],
  "talk to $x": ["talk|speak|chat to|with $x", "talk|greet $x"],
  "say $w*": ["shout|answer $w*"],
  wait: ["z"],
  inventory: ["i", "inv", "take inventory"],
  score: [],
  exits: [],
  "push $x": ["press|move|shove $x"],
  "pull $x": ["drag|tug $x"],
  "turn $x": ["rotate|twist $x"],
  "switch on $x": ["turn on $x", "switch|turn $x on"],
  "switch off $x": ["turn off $x", "switch|turn $x off"],
  "touch $x": ["feel $x"],
  "rub $x": ["polish|clean|wipe $x"],
  "wave $x": [],
  "knock on $x": ["knock $x", "knock at $x"],
  "climb $x": ["climb up|on|onto|over $x", "go|walk up $x"],
  "sit on $x": ["sit in $x"],
  "eat $x": [],
  "drink $x": ["sip $x"],
  "taste $x": ["lick $x"],
  "burn $x": [],
  "light $x": [],
  "cut $x": [],
  "attack $x": ["hit|break|smash|kill|kick|fight $x"],
  "attack $x with $y": ["hit|break|smash|kill $x with $y"],
  "throw $x at $y": [],
  "tie $x to $y": ["attach|fasten $x to $y"],
  "kiss $x": ["hug $x"],
  "wake $x": ["wake up $x", "wake $x up"],
  listen: [],
  "listen to $x": ["hear|listen $x"],
  smell: ["sniff"],
  "smell $x": ["sniff $x"],
  stand: ["stand up"],
  sing: [],
  swim: [],
  dig: [],
  jump: [],
  sleep: [],
  think: [],
};

/**
 * Looser wordings, which the parser tries only when nothing else fits. Patterns are not read with them, so a
 * story's own SHAKE or LIFT is still a verb of its own.
 */
export const SPARE_WORDINGS: Record<string, string[]> = {
  look: ["examine|x|look|l room|here|surroundings", "look|l at|around room|here", "where am i"],
  "examine $x": ["watch|view $x", "what|who is|are $x", "what's|who's $x"],
  "search $x": ["look|l out $x", "look|l out of $x", "peer in|into|through $x", "what's in $x", "what is in $x"],
  "read $x": ["what does|do $x say"],
  "take $x": ["lift|collect|steal $x", "take|get out $x", "take|get $x out"],
  "put $x in $y": ["throw|toss $x in|into|down $y"],
  "put $x on $y": ["throw|toss|lay|leave $x on|onto $y", "hang up $x on $y", "hang $x up on $y"],
  "open $x": ["unwrap|uncover $x", "open up $x"],
  "close $x": ["cover $x"],
  "go down": ["get down", "descend"],
  "go up": ["ascend"],
  "enter $x": ["walk|step on|onto $x", "climb|jump|step|crawl in|into|through $x"],
  "exit $x": ["go|climb out of $x"],
  "give $x to $y": ["throw|toss|pass|pay $x to $y"],
  "ask $x about $w*": ["talk|speak|chat to|with $x about $w*", "question $x about $w*"],
  "say thanks": ["thanks", "thank you"],
  inventory: ["inventory|i wide|tall", "check|show inventory"],
  score: ["full score", "fullscore"],
  exits: ["show|list exits"],
  "switch off $x": ["extinguish|douse $x", "blow|put out $x", "blow|put $x out", "shut off $x", "shut $x off"],
  "touch $x": ["squeeze|pat|pet|stroke|poke $x"],
  "wave $x": ["shake|swing $x"],
  "climb $x": ["scale|ascend $x", "stand|jump on|onto $x", "jump|vault over $x", "jump|vault $x"],
  "sit on $x": ["sit|lie down on|in $x", "lie on|in $x"],
  "eat $x": ["bite|chew|swallow $x"],
  "drink $x": ["drink from $x"],
  "cut $x": ["chop|slice $x"],
  "attack $x": ["punch|strike|thump|destroy|wreck|crack|murder $x"],
  "attack $x with $y": ["fight|strike|destroy|wreck|crack|murder $x with $y"],
  stand: ["get up"],
  sleep: ["nap", "go to sleep"],
};

/** `$r` is a place that the player knows. */
export const GO_TO: Record<string, string[]> = {
  "go to $r": ["walk|run|head|return to $r", "go back to $r", "goto $r"],
};

/**
 * Commands that are no actions, and are tried last as well. The parser answers them itself or turns them into
 * actions, so they add nothing that a proof must cover.
 */
export const PARAPHRASES: Record<string, string[]> = {
  "find $r": ["locate|where's $r", "look|search for $r", "where is|are $r", "where did i leave|put|drop $r"],
  "enter $r": ["go|walk in|into|inside $r", "visit $r"],
  "fill $x": ["refill $x", "fill up $x", "fill $x up"],
  "fill $x with $y": ["refill $x with $y", "fill $x from $y", "fill up $x with $y"],
  "empty $x": ["unpack $x", "empty|pour|tip out $x", "empty|pour|tip $x out"],
  "empty $x into $y": ["empty|pour|tip $x in|into $y"],
  "feed $x with $y": [],
  "pay $x with $y": [],
  "put $x under $y": ["put|place|drop|set $x under|underneath|beneath|below $y"],
  "put $x behind $y": ["put|place|drop|set $x behind $y"],
  "put $x beside $y": ["put|place|drop|set $x beside|near|by $y", "put|place|drop|set $x next to $y"],
};

/** Wordings of a whole command with its direction or its words filled in. */
export const SHORTCUTS: Record<string, string[]> = {
  "go in": ["enter", "get in"],
  "say yes": ["yes"],
  "say no": ["no"],
  "say hello": ["hello", "hi"],
  "go out": ["exit", "leave", "get out"],
};

export const DIRECTION_WORDS: Record<string, string[]> = {
  north: ["n"],
  northeast: ["ne", "north-east", "north east"],
  east: ["e"],
  southeast: ["se", "south-east", "south east"],
  south: ["s"],
  southwest: ["sw", "south-west", "south west"],
  west: ["w"],
  northwest: ["nw", "north-west", "north west"],
  up: ["u", "upstairs"],
  down: ["d", "downstairs"],
  in: ["inside"],
  out: ["outside"],
};

/** The parser's own small words, each with the others that mean the same. */
export const PARSER_WORDS: Record<string, string[]> = {
  the: ["a", "an", "some", "my", "this", "that"],
  all: ["everything", "both", "every"],
  except: ["but", "but not", "except for", "apart from"],
  and: ["&"],
  then: ["and then"],
  of: [],
  it: ["this", "that"],
  them: ["these", "those"],
  him: [],
  her: [],
  me: ["myself", "self", "yourself"],
  again: ["g"],
  oops: ["o"],
  back: ["go back", "walk back", "turn back"],
  stairs: ["stair", "staircase", "steps", "ladder"],
  verbose: ["brief", "superbrief"],
  "who am i": [],
  "what now": ["now what", "what next", "what should i do", "what can i do", "what do i do", "i am stuck", "i'm stuck"],
  one: [],
  first: ["1st"],
  second: ["2nd"],
  third: ["3rd"],
};
