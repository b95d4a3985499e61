import { diceOf } from "./dice.ts";

/** Among them are a command, a meta command, a thing's name, and a command only while the seeds are in sight. */
const MAGIC = ["plugh", "open sesame", "sesame", "help", "wait", "coin", "north", "7", "07", "999", "q"];

/** A tiny story that turns on typed words and secrets, under the standard parser or the literal one. */
export function randomWords(seed: number): string {
  const { chance, pick, odds } = diceOf(seed);
  const secrets = {};
  const drawn = pick([0, 0, 0, 0, 0, 0, 1, 1, 1, 2]);
  for (const id of ["code", "pin"].slice(0, drawn)) secrets[id] = { digits: 1 };
  if (drawn < 2 && odds(0.35)) secrets.word = { value: pick(["07", "7", "plugh", "coin"]) };
  const secretIds = Object.keys(secrets);

  // Two drawn secrets multiply the states by a hundred, so little else may vary.
  const isCramped = drawn === 2;
  const rooms = { hall: { rules: [] }, pit: { rules: [] } };
  const things = {
    seeds: { name: "sesame seeds", in: pick(["hall", "pit"]), fixed: true, rules: [] },
    coin: { in: pick(["player", "hall"]), fixed: drawn > 0 },
  };
  if (things.coin.fixed) things.coin.in = "hall";
  const story = { clew: 1, title: "Words", rooms, things, secrets, vars: { done: false }, rules: [] };
  if (secretIds.length > 0 && odds(0.8)) rooms.hall.description = secretIds.map((id) => `{${id}}`).join(" ");
  if (odds(0.3)) story.parser = "literal";

  const atom = () =>
    pick([
      () => `w ${pick(["==", "==", "!="])} "${pick(MAGIC)}"`,
      () => `w.length ${pick(["==", "!=", ">", "<"])} ${chance.between(1, 4)}`,
      () => `w.number ${pick(["==", ">", "<", ">="])} ${pick([0, 3, 7, 9, 99])}`,
      () => pick(["w.number", "not w.number"]),
      ...secretIds.flatMap((id) => [() => `w == ${id}`, () => `w ${pick(["==", "!="])} ${id}`]),
    ])();
  const test = () => (odds(0.55) ? atom() : `${atom()} ${pick(["and", "and", "or"])} ${atom()}`);
  const pattern = () => pick(["dial $w*", "dial $w*", "say $w*", "$w*", "$w*", "ask seeds about $w*", "take $w*"]);
  const mishap = () =>
    pick([
      { move: { player: "pit" } },
      { lose: "Wrong." },
      { say: "No." },
      ...(isCramped ? [] : [{ move: { coin: "nowhere" } }, { run: pick(["take w", "drop w", "go w"]) }]),
    ]);
  const shelve = (rule, owner = pick([story, story, rooms.hall, rooms.pit])) => owner.rules.push(rule);

  if (odds(0.3)) shelve({ on: `dial ${pick(["7", "999", "plugh", "coin"])}`, ...mishap() });
  if (isCramped) shelve({ on: "dial $w*", when: `w == code and w ${pick(["==", "!="])} pin`, ...mishap() });
  for (let count = chance.between(0, 2); count > 0; count--) shelve({ on: pattern(), when: test(), ...mishap() });
  const key = { on: pattern(), when: test(), set: { done: true }, ...(odds(0.3) && { else: mishap() }) };
  shelve(key, key.on !== "$w*" && odds(0.15) ? things.seeds : pick([story, rooms.hall]));

  if (odds(0.6)) rooms.hall.exits = { down: { to: "pit", one_way: true } };
  if (story.parser) story.rules.push({ on: "jump", run: "go down" });
  const wayOut = odds(0.15) ? { on: "any" } : { on: pattern(), when: test() };
  if (odds(0.8)) shelve({ ...wayOut, move: { player: "hall" } }, rooms.pit);
  shelve({ on: "pray", when: odds(0.3) ? "done and sees coin" : "done", win: "Heard." }, rooms.hall);
  return JSON.stringify(story, null, 1);
}
