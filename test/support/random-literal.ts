import { diceOf } from "./dice.ts";

/** A small story under the literal parser, which spells out its own going, taking and dropping. */
export const randomLiteral = (seed: number): string => write(seed, false);

/** The same under the two-word parser, where only the first few letters of a word may count. */
export const randomTwoWord = (seed: number): string => write(seed, true);

function write(seed, hasTwoWords) {
  const { chance, pick, odds } = diceOf(seed);
  const ids = Array.from({ length: chance.between(2, 4) }, (_, index) => `r${index}`);
  const room = () => pick(ids);
  const rooms = Object.fromEntries(ids.map((id, at) => [id, { exits: ids[at + 1] ? { north: ids[at + 1] } : {} }]));
  const items = ["lamp", "fish"].slice(0, chance.between(1, 2));
  const things = Object.fromEntries(items.map((id) => [id, { in: room(), aliases: [id] }]));
  const story = { clew: 1, title: "Plain", parser: "literal", rooms, things, vars: { done: false }, each_turn: [] };
  const rules = [];
  // Only in a two-word story does `run` pass over the story's own rules.
  const [go, take] = hasTwoWords ? ["go", "take"] : ["travel", "fetch"];
  const item = () => pick(items);
  const test = () =>
    pick([`has ${item()}`, `not has ${item()}`, `${item()} in here`, `player in ${room()}`, "done", "not done"]);
  const deed = () =>
    pick([
      { move: { [item()]: pick(["nowhere", room(), "player"]) } },
      { move: { player: room() } },
      { set: { done: odds(0.5) } },
      { score: 1 },
      { lose: "Dead." },
    ]);

  const twists = [
    () => Object.assign(rooms[room()].exits, { down: { to: room(), one_way: true } }),
    () => Object.assign(rooms.r0.exits, { north: { to: "r1", one_way: true } }),
    () => rules.push({ on: `${go} ${pick(["north", "south"])}`, when: test(), say: "Not now." }),
    () => rules.push({ on: `blast ${item()}`, when: test(), ...deed() }),
    () => rules.push({ on: "blast", ...deed() }),
    () =>
      rules.push({
        on: "say $w*",
        when: pick(["w == xyzzy", "w != xyzzy", hasTwoWords ? "w.known" : "w.number"]),
        ...deed(),
      }),
    () => rules.push({ on: "$w*", free: odds(0.5), when: test(), ...deed() }),
    () => rules.push({ on: "any", when: `player in ${room()}`, continue: odds(0.5), ...deed() }),
    () => story.each_turn.push({ when: test(), ...(odds(0.5) ? deed() : { random: ["Quiet.", deed()] }) }),
    () =>
      Object.assign(story, { timers: { dusk: { turns: chance.between(2, 7), ...pick([deed(), { win: "Dusk." }]) } } }),
    () => Object.assign(story, { carry_limit: 1 }),
    () => Object.assign(rooms[room()], { dark: true }) && Object.assign(things.lamp, { light: true }),
  ];
  for (const twist of new Set(Array.from({ length: chance.between(0, 3) }, () => pick(twists)))) twist();

  if (odds(0.4)) {
    const slip = pick([`eat ${item()}`, "say $w*", "$w*"]);
    rules.push({ on: slip, when: test(), move: { [item()]: pick(["nowhere", "nowhere", room()]) } });
  }

  for (const way of ["north", "south", "down"]) rules.push({ on: `${go} ${way}`, run: `go ${way}` });
  for (const id of items) {
    const taking = odds(0.5) ? { run: `take ${id}` } : { move: { [id]: "player" } };
    rules.push({ on: `${take} ${id}`, when: `${id} in here`, ...taking });
    if (odds(0.85)) rules.push({ on: `drop ${id}`, when: `has ${id}`, move: { [id]: "here" } });
  }
  rules.push({ on: `rub ${item()}`, when: `player in ${room()} and has ${item()}`, set: { done: true } });
  rules.push({ on: "pray", when: `done and player in ${room()}`, win: "Done." });
  const vocabulary = hasTwoWords && {
    parser: "two_word",
    ...(odds(0.6) && { word_length: pick([3, 4]) }),
    verbs: ["go|walk", "take|get", "drop", "rub", "eat", "blast", "say", "pray"],
    nouns: ["north", "south", "down", "lamp|torch", "fish", "xyzzy"],
  };
  return JSON.stringify({ ...story, ...vocabulary, rules }, null, 1);
}
