import { Chance } from "../../../src/core/chance.ts";

const VERBS = "AUT GO *WAL TRY TES WAI SCO INV *I SAV GET *TAK SAY DIG . . . . DRO".split(" ");
const NOUNS = "ANY NOR SOU EAS WES UP DOW LAM *TOR KEY GEM DOO XYZ".split(" ");

/** `on` is a verb and perhaps a noun, a chance in percent, or 0 for a continuation. `when` has pairs of code and value. */
export const action = (on, when, commands, parameters = [], comment = "") => ({
  on,
  when,
  commands,
  parameters,
  comment,
});

export const [KEY, GEM, DOOR, ARCH, LAMP] = [0, 1, 2, 3, 9];

/** Three rooms in a row and a limbo, with a key, a treasure, a door and a lamp. */
const SMALL_GAME = {
  carryLimit: 2,
  start: 1,
  treasuresNeeded: 1,
  wordLength: 3,
  lightTime: -1,
  treasureRoom: 1,
  verbs: VERBS,
  nouns: NOUNS,
  rooms: [
    [[], ""],
    [[2], "hall"],
    [[3, 1], "*I'm on the stairs"],
    [[0, 2, 3], "damp cellar"],
    [[], "limbo"],
  ],
  messages: ["", "One.", "Two.", "Three."],
  items: [
    ["Iron key/KEY/", 1],
    ["*Green gem*/GEM/", 3],
    ["Shut door", 2],
    ["Open arch", 0],
    ...Array.from({ length: 5 }, () => ["", 0]),
    ["Lit lamp/LAM/", 1],
  ],
};

/** The text of a game file, whose last action is SCORE. */
export function gameFile(actions = [], changes = {}) {
  const game = { ...SMALL_GAME, ...changes };
  const all = [...actions, action("SCO", [], [65])];
  const wordCount = Math.max(game.verbs.length, game.nouns.length);
  const quote = (text) => `"${text.replaceAll('"', "`")}"`;
  const trigger = (on) => {
    if (typeof on === "number") return on;
    const [verb, noun = "ANY"] = on.split(" ");
    return 150 * game.verbs.indexOf(verb) + game.nouns.indexOf(noun);
  };
  const numbers = ({ on, when, commands: [a = 0, b = 0, c = 0, d = 0], parameters }) => {
    const slots = [...when.map(([code, value = 0]) => 20 * value + code), ...parameters.map((value) => 20 * value)];
    return [trigger(on), ...[...slots, 0, 0, 0, 0, 0].slice(0, 5), 150 * a + b, 150 * c + d].join(" ");
  };
  return [
    [0, game.items.length - 1, all.length - 1, wordCount - 1, game.rooms.length - 1, game.carryLimit].join(" "),
    [game.start, game.treasuresNeeded, game.wordLength, game.lightTime, game.messages.length - 1].join(" "),
    game.treasureRoom,
    ...all.map(numbers),
    ...Array.from({ length: wordCount }, (_, at) => `${quote(game.verbs[at] ?? "")} ${quote(game.nouns[at] ?? "")}`),
    ...game.rooms.map(([exits, text]) => `${[...exits, 0, 0, 0, 0, 0, 0].slice(0, 6).join(" ")} ${quote(text)}`),
    ...game.messages.map(quote),
    ...game.items.map(([text, place]) => `${quote(text)} ${place}`),
    ...all.map(({ comment }) => quote(comment)),
    "100 1 0\n",
  ].join("\n");
}

const ITEM_TESTS = [1, 2, 3, 5, 6, 12, 13, 14, 17, 18];
const OTHER_TESTS = [4, 7, 8, 9, 10, 11, 15, 16, 19];
const PARAMETER_COUNTS = [
  [1, 2, 3, 102, 56, 57, 61, 63, 64, 65, 66, 67, 68, 69, 73, 73, 73, 76, 77, 78, 84, 85, 86],
  [52, 52, 53, 54, 55, 58, 59, 60, 74, 79, 81, 82, 83, 89],
  [62, 72, 75],
];

/**
 * The small game with random actions, using every condition and command but those for the screen and the disk.
 * It keeps clear of what docs/import.md lists as different: room 0, and the noun in an automatic action.
 */
export function randomGameFile(seed) {
  const chance = new Chance(seed);
  const pick = (list) => list[chance.below(list.length)];
  const some = (most, make) => Array.from({ length: chance.between(0, most) }, make);
  const randomAction = (on, isAutomatic) => {
    const test = () =>
      chance.below(2) ? [pick(ITEM_TESTS), pick([0, 1, 2, 3, LAMP])] : [pick(OTHER_TESTS), pick([1, 2])];
    const when = [...some(2, test), ...(typeof on === "number" && on > 0 ? [test()] : [])];
    const made = action(on, when, [], []);
    while (made.commands.length < 4 && chance.below(8) > 0) {
      const count = pick([0, 0, 1, 1, 2]);
      const command = pick(PARAMETER_COUNTS[count]);
      const isUnwanted = isAutomatic && [63, 84, 85].includes(command) && (command !== 63 || chance.below(4) > 0);
      if (isUnwanted || when.length + made.parameters.length + count > 5) continue;
      made.commands.push(command);
      for (let at = 0; at < count; at++) made.parameters.push(pick([1, 2, 3]));
    }
    return made;
  };
  const triggers = ["TRY", "TRY KEY", "TES GEM", "TES", "SAY XYZ", "DIG DOO", "GET KEY", "DRO", "GO DOO", "GO"];
  const chances = [100, 60, 20];
  const chains = Array.from({ length: 16 }, () => pick([...triggers, ...chances])).flatMap((on) => [
    randomAction(on, chances.includes(on)),
    ...some(2, () => randomAction(0, chances.includes(on))),
  ]);
  const [saves, number] = [pick([80, 87]), pick([0, 1])];
  const remembering = [action(100, [[9, 9]], [58, saves, 54], [9, ...(saves === 87 ? [number] : []), 1])];
  return gameFile([...remembering, action("WAI", [], [saves], [number]), ...chains], {
    carryLimit: pick([1, 2, -1]),
    lightTime: pick([-1, 3, 22]),
    nouns: chance.below(2) ? NOUNS : [...NOUNS, "A", "B", "C", "E", "F", "H"],
    messages: [...SMALL_GAME.messages, ...Array.from({ length: 49 }, (_, at) => `Message ${at + 4}.`)],
  });
}
