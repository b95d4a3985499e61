import { diceOf, WAYS } from "./dice.ts";

/** A story of doors and keys, often with a twist that can make locking a door again fatal, or useful. */
export function randomLocks(seed: number): string {
  const { chance, pick, odds } = diceOf(seed);
  const ids = Array.from({ length: chance.between(2, 4) }, (_, index) => `r${index}`);
  const rooms = Object.fromEntries(ids.map((id) => [id, { exits: {}, rules: [] }]));
  const story = { clew: 1, title: "Locks", rooms, things: {}, vars: { done: false }, rules: [] };
  const { things, rules } = story;
  const [keys, locks] = [[], []];
  const room = () => pick(ids);
  const ruleIn = (id, rule) => rooms[id].rules.push(rule);

  const lock = (id, among, traits = {}) => {
    if (keys.length === 0 || (keys.length === 1 && odds(0.4))) {
      keys.push(`key${keys.length}`);
      things[keys.at(-1)] = { in: odds(0.3) ? "player" : pick(among) };
    }
    things[id] = { locked: odds(0.8), key: keys.at(-1), ...traits };
    locks.push(id);
    return id;
  };
  const unusedWays = [...WAYS];
  const join = (from, to, exit) => {
    const [there] = from === to ? [] : (unusedWays.shift() ?? []);
    if (there) rooms[from].exits[there] = { to, ...exit };
  };
  for (let index = 1; index < ids.length; index++) {
    const before = ids.slice(0, index);
    const hasDoor = locks.length < 2 && (odds(0.5) || (locks.length === 0 && index === ids.length - 1));
    join(pick(before), ids[index], hasDoor && { door: lock(`door${index}`, before) });
  }

  const twists = [
    () => join(room(), room(), { one_way: true }),
    () => join(room(), room(), { one_way: true, ...pick([{ once: true }, { when: `has ${pick(keys)}` }]) }),
    () => join(room(), room(), { when: pick(["done", "not done", `not has ${pick(keys)}`]) }),
    () => Object.assign(rooms[room()], { dark: pick([true, "not done", "done"]) }),
    () => lock("chest", ids, { in: room(), fixed: odds(0.7), container: true }),
    () => Object.assign(things, { box: { in: room(), fixed: odds(0.7), container: true, open: odds(0.5) } }),
    () => Object.assign(things, { coin: { in: room(), droppable: odds(0.5) } }),
    () => Object.assign(story, { carry_limit: 1 }),
    () => Object.assign(things[pick(keys)], pick([{ droppable: false }, { wearable: true }, { score: 1 }])),
    () => ruleIn(room(), { on: "toss", once: odds(0.5), move: { [pick(keys)]: pick([room(), "nowhere", "player"]) } }),
    () => ruleIn(room(), { on: "jump", once: odds(0.5), move: { player: room() } }),
    () => ruleIn(room(), { on: "knock", once: odds(0.5), set: { [`${pick(locks)}.locked`]: odds(0.5) } }),
    () =>
      ruleIn(room(), {
        on: pick(["wish", `lock ${pick(locks)}`]),
        set: { [`${pick(locks)}.locked`]: odds(0.5) },
        move: { [pick(keys)]: "player" },
      }),
    () =>
      Object.assign(story, {
        each_turn: [{ when: pick([`${pick(locks)}.locked`, `player in ${room()}`]), set: { done: odds(0.5) } }],
      }),
    () => ruleIn(room(), { on: "listen", when: `${pick(locks)}.locked`, set: { done: true } }),
    () =>
      ruleIn(room(), { on: `${pick(["take", "drop"])} ${pick(keys)}`, when: pick(["done", "not done"]), say: "No." }),
    () => rules.push({ on: `${pick(["unlock", "lock"])} $x with $y`, when: pick(["done", "not done"]), say: "No." }),
    () => rules.push({ after: `${pick(["take", "drop"])} ${pick(keys)}`, say: "Clink." }),
    () => rules.push({ after: `open ${pick(locks)}`, ...pick([{ set: { done: true } }, { win: "Open." }]) }),
  ];
  for (const twist of new Set(Array.from({ length: chance.between(0, 3) }, () => pick(twists)))) twist();
  ruleIn(room(), { on: "work", set: { done: true } });
  ruleIn(room(), { on: "pray", when: odds(0.8) ? "done" : `done and has ${pick(keys)}`, win: "Done." });
  return JSON.stringify(story, null, 1);
}
