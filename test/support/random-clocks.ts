import { diceOf, WAYS } from "./dice.ts";

/** A short errand against one or two clocks, which may be generous, tight or impossible. */
export function randomClocks(seed: number): string {
  const { chance, pick, odds } = diceOf(seed);
  const ids = Array.from({ length: chance.between(2, 4) }, (_, index) => `r${index}`);
  const rooms = Object.fromEntries(ids.map((id) => [id, { exits: {}, rules: [] }]));
  const room = () => pick(ids);
  const things = { gem: { in: room() } };
  const story = {
    clew: 1,
    title: "Clocks",
    rooms,
    things,
    vars: { done: false },
    timers: {},
    each_turn: [],
    rules: [],
  };
  const { vars, timers, rules } = story;
  const ruleIn = (id, rule) => rooms[id].rules.push(rule);
  const onward = ids.slice(1).map((to, index) => {
    rooms[ids[index]].exits.north = { to };
    return rooms[ids[index]].exits.north;
  });
  if (odds(0.4)) rooms[room()].exits[pick(WAYS.slice(1))[0]] = { to: room(), one_way: true };
  const work = { on: "work", set: { done: true } };
  ruleIn(room(), work);
  const needs = [pick(["done", "has gem", "done and has gem"])];

  const setOff = (effect) =>
    pick([
      () => Object.assign(work, effect),
      () => ruleIn(room(), { on: "pull lever", once: odds(0.5), ...effect }),
      () => rules.push({ after: pick(["take gem", `arrive ${room()}`]), once: odds(0.7), ...effect }),
      () => Object.assign(pick(onward), effect),
    ])();
  const clocks = [
    function deadline() {
      timers.dawn = { turns: chance.between(4, 12), lose: "Dawn.", ...(odds(0.15) && { when: "not done" }) };
      if (odds(0.3)) ruleIn(room(), { on: "sleep", set: { dawn: pick([2, 4, "dawn - 2"]) } });
    },
    function alarm() {
      timers.alarm = { turns: chance.between(2, 8), running: false, lose: "Caught." };
      setOff({ start: "alarm" });
      if (odds(0.3)) ruleIn(room(), { on: "cut wire", stop: "alarm" });
    },
    function heldDoor() {
      timers.gate = { turns: chance.between(2, 4), running: false, say: "Clang." };
      ruleIn(pick(ids.slice(0, 2)), { on: "push plate", once: odds(0.15), start: "gate" });
      pick(onward).when = pick(["gate.running", "gate.running and gate > 1"]);
    },
    function watchedDeadline() {
      timers.fuse = { turns: chance.between(3, 8), running: odds(0.5), lose: "Boom." };
      if (!timers.fuse.running) setOff({ start: "fuse" });
      ruleIn(room(), { on: "snuff", when: pick(["fuse < 3", "fuse.running"]), stop: "fuse" });
    },
    function event() {
      vars.rung = false;
      const deed = pick([
        { set: { rung: true } },
        { move: { gem: pick([room(), "nowhere"]) } },
        { move: { player: room() } },
      ]);
      timers.bell = { turns: chance.between(2, 5), running: odds(0.6), ...deed };
      if (!timers.bell.running) setOff({ start: "bell" });
      if (deed.set) needs.push(pick(["rung", "rung", "not rung"]));
    },
    function fuel() {
      const full = chance.between(4, 9);
      things.lamp = { in: "player", droppable: false, light: "oil > 0" };
      rooms[things.gem.in].dark = true;
      if (odds(0.5)) timers.oil = { turns: full, say: "The lamp dies." };
      else {
        vars.oil = { start: full, max: full };
        story.each_turn.push({ ...(odds(0.3) && { when: "not done" }), set: { oil: "oil - 1" } });
      }
      if (odds(0.3)) ruleIn(room(), { on: "refuel", ...(timers.oil ? { start: "oil" } : { set: { oil: full } }) });
    },
    function tide() {
      vars.tide = { max: 2 };
      story.each_turn.push({ when: "tide == 2", set: { tide: 0 }, else: { set: { tide: "tide + 1" } } });
      pick(onward).when = "tide == 0";
    },
  ];
  for (const clock of new Set([pick(clocks), ...(odds(0.35) ? [pick(clocks)] : [])])) clock();
  if (odds(0.15)) rules.push({ on: "eat gem", move: { gem: "nowhere" } });
  if (odds(0.25)) ruleIn(room(), { on: "sing", score: 2 });
  ruleIn(room(), { on: "pray", when: needs.join(" and "), win: "In time." });
  return JSON.stringify(story, null, 1);
}
