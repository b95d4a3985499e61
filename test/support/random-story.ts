import { diceOf, WAYS } from "./dice.ts";

/**
 * A small, untidy story, as JSON (which is YAML). Each feature of the language turns up now and then,
 * and each story has its own taste for them, so that some are plain enough for every reduction to apply.
 */
export function randomStory(seed: number): string {
  return JSON.stringify(new Author(diceOf(seed)).write(), null, 1);
}

class Author {
  rooms = {};
  things = {};
  vars = {};
  counts = {};
  secrets = {};
  timers = {};
  flags = [];
  numbers = [];
  portable = [];

  constructor({ chance, pick, odds }) {
    this.chance = chance;
    this.pick = pick;
    this.odds = odds;
    this.zeal = this.pick([0.2, 0.5, 1, 1.5]);
  }

  /** For the features that make a story hard to reduce. */
  rarely(probability) {
    return this.odds(probability * this.zeal);
  }

  times(least, most, make) {
    return Array.from({ length: this.chance.between(least, most) }, (_, index) => make(index));
  }

  room() {
    return this.pick(Object.keys(this.rooms));
  }

  thing() {
    return this.odds(0.8) ? this.pick(this.portable) : this.pick(Object.keys(this.things));
  }

  write() {
    this.times(2, 4, (index) => Object.assign(this.rooms, { [`r${index}`]: {} }));
    this.declare();
    this.furnish();
    if (this.rarely(0.2)) this.counts.tally = { in: this.pick(["player", this.room()]), of: this.portable };
    this.connect();
    const story = { clew: 1, title: "Untidy", rooms: this.rooms, things: this.things, vars: this.vars, rules: [] };
    if (this.odds(0.35)) story.carry_limit = this.pick([1, 1, 2]);
    if (this.rarely(0.06)) story.intro = this.block();
    if (this.rarely(0.2)) story.each_turn = this.times(1, 2, () => this.block(this.odds(0.7)));
    for (const timer of Object.values(this.timers))
      Object.assign(timer, this.odds(0.6) ? { lose: "Late." } : this.effects());
    for (const room of Object.values(this.rooms)) {
      if (this.rarely(0.12)) room.dark = this.odds(0.6) ? true : this.flagTest();
      if (this.rarely(0.1)) room.score = 2;
    }
    this.times(1, 4, (index) => this.shelve(story, this.rule(index)));
    this.shelve(story, this.ending());
    if (this.rarely(0.04)) this.makeLiteral(story);
    if (story.each_turn && this.odds(0.2)) story.opening_turn = true;
    return { ...story, counts: this.counts, secrets: this.secrets, timers: this.timers };
  }

  declare() {
    this.flags = this.times(1, 3, (index) => `f${index}`);
    for (const flag of this.flags) this.vars[flag] = this.odds(0.1);
    if (this.rarely(0.3)) this.vars.n = { start: this.pick([0, 1]), min: this.pick([0, -1]), max: 2 };
    if (this.rarely(0.1)) this.vars.mood = { start: "calm", values: ["calm", "cross", "glad"] };
    if (this.rarely(0.12)) this.vars.spot = { place: this.room() };
    if (this.rarely(0.15)) this.secrets.code = this.odds(0.6) ? { digits: this.pick([1, 2]) } : { value: "07" };
    if (this.secrets.code && this.odds(0.3)) this.secrets.code.known = this.pick(this.flags);
    if (this.rarely(0.2)) this.timers.fuse = { turns: this.chance.between(2, 6), running: this.odds(0.6) };
  }

  furnish() {
    const holders = [];
    const somewhere = () => (holders.length > 0 && this.odds(0.4) ? this.pick(holders) : this.room());
    if (this.odds(0.4)) {
      const kind = this.pick([
        { container: true, open: false },
        { container: true, locked: true },
        { supporter: true },
        { person: true },
      ]);
      this.things.box = { in: this.room(), fixed: true, ...kind };
      holders.push("box");
    }
    if (this.rarely(0.12)) {
      this.things.bag = { in: somewhere(), container: true, ...(this.odds(0.4) && { open: this.odds(0.5) }) };
      holders.push("bag");
      this.portable.push("bag");
    }
    for (const id of ["apple", "bell", "coin"].slice(0, this.things.bag ? 2 : this.chance.between(1, 3))) {
      const thing = { in: this.odds(0.8) ? somewhere() : this.pick(["player", "nowhere"]) };
      if (this.rarely(0.08)) thing.droppable = false;
      if (this.rarely(0.12)) thing.wearable = true;
      if (thing.wearable && thing.in === "player") thing.worn = this.odds(0.5);
      if (this.rarely(0.15)) thing.light = this.odds(0.6) ? true : this.pick(this.flags);
      if (this.rarely(0.15)) thing.score = 1;
      if (this.rarely(0.1)) thing.state = { used: false };
      if (this.secrets.code && this.odds(0.6)) thing.description = this.pick(["{code}", "{if f0}{code.digits}{end}"]);
      this.things[id] = thing;
      this.portable.push(id);
    }
    if (this.things.box?.locked && this.odds(0.7)) this.things.box.key = this.pick(this.portable);
    if (this.rarely(0.06)) this.things.sky = { in: Object.keys(this.rooms).slice(0, 2), scenery: true };
    if (this.odds(0.3)) {
      this.things.gate = this.odds(0.8)
        ? { locked: true, ...(this.odds(0.6) && { key: this.pick(this.portable) }) }
        : { open: false };
    }
    for (const [id, thing] of Object.entries(this.things)) {
      for (const name of ["open", "locked"]) if (name in thing) this.flags.push(`${id}.${name}`);
      if (thing.state) this.flags.push(`${id}.used`);
    }
  }

  connect() {
    const ids = Object.keys(this.rooms);
    const links = ids.slice(1).map((to, index) => [this.pick(ids.slice(0, index + 1)), to]);
    links.push(...this.times(0, 2, () => [this.room(), this.room()]));
    const gated = this.chance.below(ids.length - 1);
    for (const [index, [from, to]] of links.entries()) {
      const [there, back] = WAYS[index];
      const exit = { to, ...this.exitBlock() };
      if (this.things.gate && index === gated) exit.door = "gate";
      else if (this.vars.spot && this.odds(0.3)) exit.to = "spot";
      if (exit.to === to && (from === to || this.odds(0.25))) exit.one_way = true;
      this.rooms[from].exits = { ...this.rooms[from].exits, [there]: exit };
      if (exit.one_way || exit.to !== to || this.odds(0.6)) continue;
      this.rooms[to].exits = { ...this.rooms[to].exits, [back]: { to: from, ...this.exitBlock() } };
    }
  }

  exitBlock() {
    return {
      ...(this.odds(0.35) && {
        when: this.odds(0.6) ? this.flagTest() : this.condition(),
        ...(this.odds(0.5) && { else: "No." }),
      }),
      ...(this.rarely(0.04) && { once: true }),
      ...(this.rarely(0.12) && this.effects()),
    };
  }

  flagTest() {
    return `${this.odds(0.2) ? "not " : ""}${this.pick(this.flags)}`;
  }

  place() {
    const holders = ["box", "bag"].filter((id) => this.things[id]);
    return this.pick([
      this.room(),
      this.room(),
      "player",
      "nowhere",
      "here",
      ...(this.rarely(0.5) ? [`${this.thing()}.place`] : []),
      ...holders,
      ...(this.vars.spot ? ["spot"] : []),
    ]);
  }

  atom(captures) {
    const thing = () => (captures.includes("x") && this.odds(0.5) ? "x" : this.thing());
    if (captures.includes("w") && this.odds(0.7)) {
      return this.pick([
        'w == "plugh"',
        "w.number",
        "w.length == 2",
        "w.number > 5",
        "w == 7",
        ...(this.secrets.code ? ["w == code", "w == code", "w == code"] : []),
      ]);
    }
    if (!this.rarely(0.45)) return this.pick([this.flagTest(), `has ${thing()}`, `has ${thing()}`, `sees ${thing()}`]);
    const wearable = this.portable.find((id) => this.things[id].wearable);
    return this.pick([
      `not has ${thing()}`,
      `not sees ${thing()}`,
      `${thing()} in ${this.place()}`,
      `player in ${this.room()}`,
      `visited ${this.room()}`,
      "here.dark",
      "score >= 2",
      ...(wearable ? [`${wearable}.worn`] : []),
      ...(this.vars.n ? ["n > 1", "n == 0", "n + 1 <= score"] : []),
      ...(this.counts.tally ? ["tally == 1", "tally != 2", "tally < 1"] : []),
      ...(this.vars.mood ? ["mood == cross"] : []),
      ...(this.vars.spot ? ["here == spot"] : []),
      ...(this.timers.fuse ? ["fuse < 3"] : []),
    ]);
  }

  condition(captures = []) {
    return this.times(1, 2, () => this.atom(captures)).join(this.odds(0.8) ? " and " : " or ");
  }

  effects(captures = [], depth = 0) {
    return Object.assign({}, ...this.times(1, 2, () => this.effect(captures, depth)));
  }

  effect(captures, depth) {
    const thing = () => (captures.includes("x") && this.odds(0.5) ? "x" : this.thing());
    if (captures.includes("w") && this.odds(0.3)) return { run: this.pick(["take w", "drop w", "go w"]) };
    if (!this.rarely(0.5)) {
      const flag = this.pick(this.flags);
      return this.odds(0.65)
        ? { set: { [flag]: !flag.endsWith("locked") } }
        : { move: { [thing()]: this.pick(["nowhere", this.room()]) } };
    }
    const nested = () => this.times(1, 2, () => this.block(this.odds(0.5), captures, depth + 1));
    return this.pick([
      () => ({ set: { [this.pick(this.flags)]: this.pick([false, true, this.flagTest()]) } }),
      () => ({ move: { [thing()]: this.place() } }),
      () => ({ move: { player: this.vars.spot && this.odds(0.5) ? "spot" : this.room() } }),
      () => ({ swap: [this.thing(), this.pick(Object.keys(this.things))] }),
      () => ({ score: this.pick([1, 3, -1]) }),
      () => ({ lose: "Dead." }),
      () => ({ run: this.pick([`take ${thing()}`, `drop ${thing()}`, `go ${this.pick(WAYS.flat())}`, "look"]) }),
      ...(depth < 2
        ? [() => ({ random: ["Luck.", ...nested()] }), () => ({ first: nested() }), () => ({ do: nested() })]
        : []),
      ...(this.vars.n ? [() => ({ set: { n: this.pick(["n + 1", "n - 1"]) } })] : []),
      ...(this.vars.mood ? [() => ({ set: { mood: this.pick(["cross", "glad"]) } })] : []),
      ...(this.vars.spot ? [() => ({ set: { spot: this.pick(["here", this.room()]) } })] : []),
      ...(this.timers.fuse ? [() => ({ [this.pick(["start", "stop"])]: "fuse" })] : []),
      ...(this.secrets.code ? [() => ({ say: "It is {code}." })] : []),
    ])();
  }

  block(isGuarded = this.odds(0.7), captures = [], depth = 0) {
    return {
      ...(isGuarded && { when: this.condition(captures) }),
      ...(this.rarely(0.15) && { once: true }),
      ...this.effects(captures, depth),
      ...(isGuarded && this.odds(0.3) && { else: this.rarely(0.2) ? this.effects(captures, depth + 1) : "No." }),
    };
  }

  rule(index) {
    const thing = this.thing();
    const holder = this.pick(["box", "bag"].filter((id) => this.things[id])) ?? thing;
    const library = [
      `take ${thing}`,
      `drop ${thing}`,
      "take $x",
      "drop $x",
      `examine ${thing}`,
      `open ${holder}`,
      "wait",
      "any",
      "take $w*",
      `put ${thing} in ${holder}`,
      `take ${thing} from ${holder}`,
      `go ${this.pick(WAYS.flat())}`,
    ];
    let [trigger, pattern] = ["on", this.pick([`chant${index}`, `chant${index}`, `wield ${thing}`])];
    if (this.rarely(0.2))
      pattern = this.pick([`wield ${thing}?`, "wield $x", "dial $w*", "dial 7|8", "$w*", "say $w* now"]);
    else if (this.rarely(0.35)) [trigger, pattern] = [this.pick(["on", "after"]), this.pick(library)];
    else if (this.odds(0.15)) [trigger, pattern] = ["after", `arrive ${this.room()}`];
    const captures = ["x", "w"].filter((name) => pattern.includes(`$${name}`));
    return {
      [trigger]: pattern,
      ...this.block(this.odds(0.7), captures),
      ...(trigger === "on" && this.rarely(0.2) && { continue: true }),
      ...(trigger === "on" && this.rarely(0.08) && { free: true }),
    };
  }

  ending() {
    if (this.secrets.code && this.odds(0.7))
      return { on: "dial $w*", when: `w == code and ${this.atom([])}`, win: "Open." };
    const last = Object.keys(this.rooms).at(-1);
    if (this.odds(0.3))
      return { after: `arrive ${last}`, ...(this.odds(0.7) && { when: this.condition() }), win: "Out." };
    return {
      on: "pray",
      when: `player in ${this.odds(0.6) ? last : this.room()} and (${this.condition()})`,
      win: "Done.",
    };
  }

  shelve(story, rule) {
    const pattern = rule.on ?? rule.after;
    const named =
      Object.keys(this.things).find((id) => pattern.split(" ").includes(id)) ?? (pattern === "any" && this.thing());
    let owner = story;
    if (named && this.odds(0.3)) owner = this.things[named];
    else if (!rule.win && !pattern.startsWith("arrive") && this.odds(0.55)) owner = this.rooms[this.room()];
    owner.rules = [...(owner.rules ?? []), rule];
  }

  makeLiteral(story) {
    story.parser = "literal";
    for (const command of ["take $x", "drop $x", ...WAYS.flat().map((way) => `go ${way}`)]) {
      story.rules.push({ on: `do ${command}`, run: command.replace("$", "") });
    }
  }
}
