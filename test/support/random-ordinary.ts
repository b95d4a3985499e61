import { diceOf, WAYS } from "./dice.ts";

/** How often the author forgets each guard. */
const FORGETFULNESS = 0.25;
/** Each loose thing multiplies the states by the number of places where it can lie. */
const MOST_LOOSE_THINGS = 3;

/** A game of four to six rooms, made of what authors put into ordinary games, with some guards forgotten. */
export function randomOrdinary(seed: number): string {
  return JSON.stringify(new Hobbyist(diceOf(seed)).write(), null, 1);
}

class Hobbyist {
  story = { clew: 1, title: "Ordinary", rooms: {}, things: {}, vars: {}, each_turn: [], rules: [] };
  /** The conditions of the ending. */
  needs = [];
  loose = [];

  constructor({ chance, pick, odds }) {
    Object.assign(this, { chance, pick, odds });
    this.ids = Array.from({ length: pick([4, 4, 4, 5, 6]) }, (_, index) => `r${index}`);
    this.hasChute = odds(0.4);
    /** The rooms above the chute, where all the puzzles are. */
    this.upper = this.hasChute ? this.ids.slice(0, -1) : this.ids;
    this.room = () => pick(this.upper);
    this.remembers = () => !odds(FORGETFULNESS);
  }

  write() {
    const { story, ids, upper, pick, odds } = this;
    for (const id of ids) story.rooms[id] = { exits: {} };
    this.links = upper.slice(1).map((to, index) => {
      const from = pick(upper.slice(0, index + 1));
      story.rooms[from].exits[WAYS[index][0]] = { to };
      return { from, to, exit: story.rooms[from].exits[WAYS[index][0]] };
    });
    const puzzles = [this.gift, this.craft, this.apples, this.shop, this.door, this.follower];
    const trimmings = [this.patrol, this.wanderer, this.lamp, this.bag, this.limit, this.treasure];
    for (const add of new Set([pick(puzzles), pick([...puzzles, ...trimmings]), pick(trimmings)])) add.call(this);
    if (this.hasChute) this.chute();
    const last = this.hasChute || odds(0.5) ? ids.at(-1) : ids[0];
    story.rules.push({ on: "pray", when: [`player in ${last}`, ...this.needs].join(" and "), win: "The end." });
    return story;
  }

  /** Says whether that many more loose things leave the game small enough. */
  hasRoomFor(count) {
    return this.loose.length + count <= (this.ids.length > 4 ? MOST_LOOSE_THINGS - 1 : MOST_LOOSE_THINGS);
  }

  thing(id, traits = { in: this.room() }) {
    this.story.things[id] = traits;
    this.loose.push(id);
  }

  /** Comes into play only as another leaves it, so it adds few states. */
  reward(id) {
    this.story.things[id] = {};
    this.needs.push(`has ${id}`);
  }

  person(id, room = this.room()) {
    this.story.things[id] = { in: room, person: true };
  }

  flag(id) {
    this.story.vars[id] = false;
    this.needs.push(id);
  }

  rule(rule) {
    this.story.rules.push(rule);
  }

  gift() {
    if (!this.hasRoomFor(1)) return;
    this.thing("cake");
    this.person("aunt");
    this.reward("ring");
    this.rule({ on: "give cake to aunt", when: "has cake", move: { cake: "nowhere", ring: "player" } });
    if (!this.remembers()) this.rule({ on: "eat cake", move: { cake: "nowhere" } });
  }

  craft() {
    if (!this.hasRoomFor(2)) return;
    this.thing("stick");
    this.thing("string");
    this.reward("rod");
    const made = { stick: "nowhere", string: "nowhere", rod: "player" };
    this.rule({ on: "tie string to stick", when: "has stick and has string", move: made });
    if (!this.remembers()) this.rule({ on: "burn stick", move: { stick: "nowhere" } });
  }

  apples() {
    if (!this.hasRoomFor(2)) return;
    this.person("horse");
    this.flag("fed");
    for (const [apple, other] of [
      ["pippin", "russet"],
      ["russet", "pippin"],
    ]) {
      this.thing(apple);
      const spare = this.remembers() && { when: `fed or ${other} not in nowhere`, else: "It is the last." };
      this.rule({ on: `eat ${apple}`, ...spare, move: { [apple]: "nowhere" } });
      this.rule({ on: `give ${apple} to horse`, move: { [apple]: "nowhere" }, set: { fed: true } });
    }
  }

  shop() {
    const { vars } = this.story;
    vars.coins = { start: this.pick([1, 2]), max: 3 };
    const [street, shop] = [this.room(), this.room()];
    this.flag("ticket");
    this.rule({ on: "beg", when: `player in ${street}`, once: true, set: { coins: "coins + 1" } });
    const canPay = (price) => `player in ${shop} and coins >= ${price}`;
    this.rule({ on: "buy fare", when: `${canPay(2)} and not ticket`, set: { coins: "coins - 2", ticket: true } });
    const prudence = this.remembers() ? " and ticket" : "";
    this.rule({ on: "buy sweets", when: canPay(1) + prudence, set: { coins: "coins - 1" } });
  }

  door() {
    if (!this.hasRoomFor(1)) return;
    const { from, to, exit } = this.links.at(-1);
    this.thing("key", { in: this.pick(this.upper.filter((id) => id !== to)) });
    this.story.things.gate = { locked: true, key: "key" };
    exit.door = "gate";
    this.needs.push(`visited ${to}`);
    if (this.remembers()) return;
    const slam = { "gate.open": false, "gate.locked": true };
    this.rule({ after: `arrive ${this.pick([to, to, from])}`, once: true, set: slam });
  }

  follower() {
    this.person("dog");
    this.story.vars.tame = false;
    this.needs.push("dog in here");
    this.rule({ on: "touch dog", set: { tame: true } });
    this.story.each_turn.push({ when: "tame", move: { dog: "here" } });
    if (!this.remembers())
      this.rule({ on: "attack dog", set: { tame: false }, move: { dog: this.pick(["r0", "nowhere"]) } });
  }

  patrol() {
    const { from, to, exit } = this.pick(this.links);
    this.person("guard", from);
    Object.assign(exit, { when: `guard not in ${from}`, else: "Halt." });
    const beat = this.odds(0.5) ? to : this.room();
    this.story.each_turn.push({ when: `guard in ${from}`, move: { guard: beat }, else: { move: { guard: from } } });
  }

  wanderer() {
    const { from, to } = this.pick(this.links);
    this.person("tinker", to);
    this.flag("told");
    this.rule({ on: "talk to tinker", set: { told: true } });
    const leaving = this.remembers() ? [] : [{ when: `tinker in ${from}`, move: { tinker: "nowhere" } }];
    const steps = [from, to].map((room) => ({ move: { tinker: room } }));
    this.story.each_turn.push({ when: "tinker not in nowhere", random: [...steps, ...leaving] });
  }

  lamp() {
    this.story.rooms[this.pick(this.upper.slice(1))].dark = true;
    const isLoose = this.hasRoomFor(1) && this.odds(0.6);
    const lamp = { in: isLoose ? "r0" : "player", droppable: isLoose, light: "lamp.lit", state: { lit: false } };
    if (isLoose) this.thing("lamp", lamp);
    else this.story.things.lamp = lamp;
    this.rule({ on: "switch on lamp", set: { "lamp.lit": true } });
    this.rule({ on: "switch off lamp", ...(this.remembers() && { when: "has lamp" }), set: { "lamp.lit": false } });
    if (this.remembers()) this.rule({ on: "drop $x", when: "here.dark", say: "Not in the dark." });
  }

  bag() {
    if (!this.hasRoomFor(1)) return;
    this.thing("bag", { in: this.room(), container: true, ...(this.odds(0.3) && { open: true }) });
    if (this.odds(0.5)) this.limit();
    if (!this.remembers()) this.rule({ on: "sell bag", move: { bag: "nowhere" }, score: 1 });
  }

  limit() {
    this.story.carry_limit = this.pick([1, 2, 2]);
  }

  treasure() {
    if (this.hasRoomFor(1)) this.thing("pearl", { in: this.room(), score: 5 });
  }

  chute() {
    const asked = this.needs.filter(() => this.remembers());
    const guard = asked.length > 0 && { when: asked.join(" and "), else: "Not yet." };
    this.story.rooms[this.room()].exits.southeast = { to: this.ids.at(-1), one_way: true, ...guard };
  }
}
