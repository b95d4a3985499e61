import { diceOf, WAYS } from "./dice.ts";

/** A game of three rooms, made of one or two of the keys for kinds, the world, people and scenes. */
export function randomWorld(seed: number): string {
  return JSON.stringify(new Builder(diceOf(seed)).write(), null, 1);
}

class Builder {
  story = { clew: 1, title: "World", rooms: {}, regions: {}, things: {}, vars: { rang: false }, rules: [] };
  /** The conditions of the ending. */
  needs = [];

  constructor({ pick, odds }) {
    Object.assign(this, { pick, odds });
    this.ids = ["r0", "r1", "r2"];
    this.room = () => pick(this.ids);
  }

  write() {
    const { story, ids, pick, odds } = this;
    for (const id of ids) story.rooms[id] = { exits: {} };
    for (const [index, to] of ids.slice(1).entries()) story.rooms[ids[index]].exits[WAYS[index][0]] = { to };
    story.regions.front = ids.slice(0, 2);
    // Each thing that can be put down multiplies the states.
    story.things.coin = { in: this.room(), droppable: false };
    const large = [
      this.candles,
      this.parts,
      this.hands,
      this.liquids,
      this.servant,
      this.valet,
      this.vehicle,
      this.glass,
    ];
    const small = [this.hiding, this.torch, this.seat, this.talker, this.walker, this.scene, this.exceptions];
    const features = odds(0.6) ? [pick(large), ...(odds(0.25) ? [pick(small)] : [])] : [pick(small), pick(small)];
    for (const add of new Set(features)) add.call(this);
    const hasChute = odds(0.25);
    if (hasChute) story.rooms.r1.exits[WAYS[1][0]].one_way = true;
    story.rules.push(
      { on: "ring", when: "here in front", set: { rang: true }, say: "Ding." },
      {
        on: "pray",
        when: [`player in ${hasChute ? "r2" : this.room()}`, ...this.needs].join(" and "),
        win: "The end.",
      },
    );
    return story;
  }

  candles() {
    const { story, pick, odds } = this;
    story.kinds = { candle: { edible: odds(0.3), rules: [{ after: "take self", once: true, set: { rang: true } }] } };
    story.things.candles = { kind: "candle", count: 2, in: this.room() };
    story.things.altar = { in: this.room(), fixed: true, supporter: true, capacity: pick([1, 2, 2, 3]) };
    story.counts = { laid: { [pick(["in", "within"])]: "altar", of: "candle" } };
    story.rules.push({ on: "wave $x:candle", when: "rang", move: { x: "altar" }, else: "Not yet." });
    this.needs.push("laid == 2");
  }

  parts() {
    const { story, pick, odds } = this;
    if (odds(0.7)) story.carry_limit = pick([1, 2]);
    story.things.box = {
      in: this.room(),
      fixed: odds(0.3),
      container: true,
      open: false,
      details: { hinge: "Rusty." },
    };
    story.things.lid = { part_of: "box", rules: [{ on: "rub", set: { rang: true } }] };
    if (odds(0.5)) {
      story.things.coat = { in: this.room(), fixed: odds(0.3) };
      story.things.pocket = { part_of: "coat", container: true };
    }
    story.rules.push({ on: "kiss $x", when: "x.part", move: { x: "here" } });
    this.needs.push(pick(["has lid", "sees lid and has coin", "rang"]));
  }

  hands() {
    const { story, pick, odds } = this;
    story.hands = pick([1, 2, 2]);
    story.things.sack = { in: this.room(), holdall: true, wearable: odds(0.5), ...(odds(0.3) && { capacity: 1 }) };
    story.things.cup = { in: this.room() };
    const guard = pick([
      { on: "put cup in sack", when: "not rang", say: "It is too hot." },
      { on: "put $x in $y", continue: true, set: { rang: true } },
      { after: "put $x in sack", move: { x: pick(["nowhere", "here"]) } },
      undefined,
    ]);
    if (guard) story.rules.push(guard);
    this.needs.push("has cup and has coin");
  }

  liquids() {
    const { story, pick, odds } = this;
    story.liquids = { water: {}, ...(odds(0.5) && { oil: { drinkable: false } }) };
    story.things.jug = { in: this.room(), vessel: pick([true, ...Object.keys(story.liquids)]) };
    story.things.basin = { in: this.room(), vessel: true, fixed: true };
    if (odds(0.7)) story.things.pump = { in: this.room(), fixed: true, source_of: "water" };
    story.rules.push({ [pick(["on", "after"])]: "pour water on coin", set: { rang: true } });
    this.needs.push(pick(["basin.liquid == water", "rang"]));
  }

  servant() {
    const { story, pick, odds } = this;
    const orders = [{ on: "dance", set: { rang: true } }];
    story.things.robot = { in: this.room(), person: true, obeys: pick([true, "rang"]), orders };
    story.things.coin.droppable = true;
    story.things.coin.rules = [
      { on: "take", when: `actor == ${pick(["player", "player", "robot"])}`, say: "Too heavy." },
    ];
    if (odds(0.5)) story.things.chest = { in: this.room(), fixed: true, container: true, open: false };
    this.needs.push(`coin in ${this.room()}`);
  }

  /** Someone who obeys, and one thing for the verbs that keys bring. */
  valet() {
    const { story, pick } = this;
    const { things, rules } = story;
    things.valet = { in: "r0", person: true, obeys: pick([true, "rang"]) };
    const errands = [
      () => {
        things.coin = { in: this.room(), wearable: true };
        rules.push({ on: "jump", when: "sees coin", move: { coin: "player" } });
        return pick(["coin.worn_by_person", "coin.worn"]);
      },
      () => {
        things.coin = { in: "valet", edible: true, rules: [{ on: "take", when: "not rang", say: "Not yet." }] };
        return pick(["has coin", "coin in nowhere"]);
      },
      () => {
        story.liquids = { water: {} };
        things.coin = { in: "valet", vessel: pick([true, "water"]) };
        things.pump = { in: "r0", fixed: true, source_of: "water" };
        rules.push({ on: "pour water on pump", when: "actor == valet", set: { rang: true } });
        return "rang and coin.liquid == nothing";
      },
      () => {
        things.cart = { in: "r0", ...pick([{ vehicle: this.ids }, { enterable: true, container: true, open: false }]) };
        return "valet in cart";
      },
      () => {
        things.rug = { in: this.room(), fixed: true };
        things.coin = { under: "rug" };
        return "coin in valet";
      },
    ];
    this.needs.push(pick(errands)());
  }

  vehicle() {
    const { story, ids, pick, odds } = this;
    story.things.boat = {
      in: ids[0],
      vehicle: ids.slice(0, 3),
      ...(odds(0.5) && { needs: pick(["has coin", "rang"]) }),
    };
    story.rooms[ids[1]].only_by = "boat";
    if (odds(0.3)) story.rules.push({ on: "jump", move: { player: this.room() } });
  }

  glass() {
    const { story, pick } = this;
    story.things.jar = { in: this.room(), container: true, open: false, transparent: true };
    story.things.coin = { in: "jar" };
    story.rules.push({ on: "rub coin", when: "reaches coin", set: { rang: true } });
    this.needs.push(pick(["has coin", "sees coin and not reaches coin"]));
  }

  hiding() {
    const { story, pick, odds } = this;
    story.things.rug = { in: this.room(), fixed: odds(0.8) };
    story.things.crumb = { [pick(["under", "behind"])]: "rug", edible: true, droppable: false };
    this.needs.push(pick(["has crumb", "crumb in nowhere"]));
  }

  torch() {
    const { story, pick, odds } = this;
    story.things.torch = {
      in: "player",
      droppable: false,
      switchable: true,
      light: "self.on",
      ...(odds(0.5) && { fuel: pick([2, 5]) }),
    };
    story.rooms[this.room()].dark = true;
    this.needs.push("has coin");
  }

  seat() {
    const { story, pick, odds } = this;
    const shut = odds(0.7) && { container: true, open: false, transparent: odds(0.3) };
    story.things.closet = { in: this.room(), enterable: true, ...shut };
    story.things.gong = { in: story.things.closet.in, fixed: true, rules: [{ on: "hit", set: { rang: false } }] };
    if (odds(0.3)) story.things.coin.droppable = true;
    const test = pick(["true", "sees gong", "not sees gong", "not reaches gong and reaches coin"]);
    story.vars.slept = false;
    story.rules.push({ on: "sleep", when: `player in closet and ${test}`, set: { slept: true }, run: "hit gong" });
    this.needs.push("slept");
  }

  talker() {
    const { story, pick, odds } = this;
    story.things.badge = { in: "clerk", concealed: true, droppable: false };
    const topics = {
      weather: { words: ["heavy rain"], once: odds(0.5), say: "Wet.", unlocks: ["work"] },
      work: { hidden: true, when: pick(["badge in clerk", "not rang"]), move: { badge: "player" } },
    };
    story.things.clerk = { in: this.room(), person: true, topics, ...(odds(0.5) && { talk: "menu" }) };
    this.needs.push("has badge");
  }

  walker() {
    const { story, ids, pick, odds } = this;
    const walk = pick([
      { route: [ids[0], ids[1]] },
      { route: [ids[0], ids[0], ids[1]] },
      { wanders: "front" },
      { in: ids[0] },
    ]);
    story.things.dog = { person: true, ...walk, ...((walk.in || odds(0.3)) && { follows: "rang" }) };
    if (odds(0.3)) story.things.dog.leadable = true;
    if (odds(0.3)) story.rules.push({ on: "attack dog", move: { dog: "nowhere" } });
    this.needs.push("sees dog");
  }

  scene() {
    const { story, pick, odds } = this;
    const rules = [{ on: "take coin", when: "here in front", continue: odds(0.5), say: "Cold.", else: "Too dark." }];
    story.scenes = {
      night: { begins: "rang", start: "Dusk.", ends: pick(["has coin", `player in ${this.room()}`]), rules },
    };
    this.needs.push(pick(["during night", "rang and not during night"]));
  }

  exceptions() {
    const { story, ids, pick } = this;
    story.vars.mess = { max: 2 };
    const except = pick([["go $d:direction"], ["wait", "examine $x"], ["take coin", "touch $x", "pray"]]);
    story.rooms[ids[1]].rules = [
      { on: "go $d:direction", when: "d == up", set: { rang: true } },
      { [pick(["on", "after"])]: "any", except, set: { mess: "mess + 1" } },
    ];
    this.needs.push("mess < 2");
  }
}
