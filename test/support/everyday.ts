import { diceOf } from "./dice.ts";

const COMPASS = [
  ["north", "south"],
  ["east", "west"],
  ["northeast", "southwest"],
  ["northwest", "southeast"],
].flatMap(([one, other]) => [
  [one, other],
  [other, one],
]);
const FEWEST_ROOMS = 24;
const TURNS_PER_ROOM = 100;

/**
 * An ordinary game with that many rooms, and with no dead end.
 *
 * The rooms come in districts, each behind one gate, and what opens a gate lies in the earlier districts of its act.
 * So every move can be taken back or only makes progress, but for the chute between the acts, which asks for all that
 * is needed below. Nothing can be let go of in the dark, and the lamp can be put out or shut away only while it is held.
 */
export function everyday(rooms: number, seed = 1): string {
  if (rooms < FEWEST_ROOMS) throw new RangeError(`An everyday game has at least ${FEWEST_ROOMS} rooms.`);
  return JSON.stringify(new Builder(diceOf(seed)).build(rooms), null, 1);
}

class Builder {
  story = { clew: 1, title: "Everyday", carry_limit: 6, rooms: {}, things: {}, vars: {}, each_turn: [], rules: [] };
  /** The ways out of each room that are taken, written or implied. */
  taken = new Map();
  /** The rooms of the present act so far. */
  act = [];
  gates = 0;

  constructor({ pick, odds }) {
    Object.assign(this, { pick, odds });
  }

  build(size) {
    const districts = Math.max(6, Math.round(size / 6));
    const sizes = Array.from({ length: districts }, (_, index) => Math.floor((size + index) / districts));
    const upper = this.addAct(sizes.slice(0, districts >> 1));
    this.equip(upper[0]);
    this.addFollower();
    this.addPatrol(upper);
    this.story.things.crowbar = { in: this.pick(this.act) };
    const lower = this.addAct(sizes.slice(districts >> 1));
    this.story.rooms[this.pick(upper.at(-1))].exits.down = {
      to: lower[0][0],
      one_way: true,
      when: "has lamp and has crowbar and dog.fed",
      else: "You will need the lamp, the crowbar and the dog.",
    };
    this.addEnding(lower);
    return { ...this.story, timers: { hunger: { turns: size * TURNS_PER_ROOM, lose: "You faint from hunger." } } };
  }

  addAct(sizes) {
    const districts = [];
    this.act = [];
    for (const size of sizes) {
      const district = this.addDistrict(size);
      if (districts.length > 0) this.addGate(districts.slice(-2).flat(), district[0], districts.at(-1));
      districts.push(district);
      this.act.push(...district);
      if (this.odds(0.5)) this.story.things[`jewel_${district[0]}`] = { in: this.pick(district), score: 5 };
    }
    return districts;
  }

  /** Its first room is lit. */
  addDistrict(size) {
    const district = [];
    while (district.length < size) {
      const id = `room${this.taken.size}`;
      this.story.rooms[id] = { ...(district.length > 0 && this.odds(0.2) && { dark: true }), exits: {} };
      this.taken.set(id, new Set());
      if (district.length > 0) this.join(district, id);
      district.push(id);
    }
    if (this.odds(0.5)) this.join(district.slice(0, -2), district.at(-1));
    return district;
  }

  /** Leads from one of these rooms to that one, and returns the exit. */
  join(among, to) {
    const { taken } = this;
    const choices = among.flatMap((from) =>
      COMPASS.filter(([there, back]) => !taken.get(from).has(there) && !taken.get(to).has(back)).map((ways) => [
        from,
        ...ways,
      ]),
    );
    const [from, there, back] = this.pick(choices);
    taken.get(from).add(there);
    taken.get(to).add(back);
    this.story.rooms[from].exits[there] = { to };
    return { from, exit: this.story.rooms[from].exits[there] };
  }

  addGate(among, to, lastDistrict) {
    const kinds = [this.giftGate, this.craftGate, this.boxGate];
    // The first four gates are one of each kind, so that the smallest game has them all.
    const kind = [...kinds, this.wandererGate][this.gates] ?? this.pick(kinds);
    kind.call(this, ++this.gates, this.join(among, to), lastDistrict);
  }

  nearby() {
    return this.pick(this.act.slice(-18));
  }

  lock(number, exit, keyPlace) {
    this.story.things[`door${number}`] = { locked: true, key: `key${number}` };
    this.story.things[`key${number}`] = { in: keyPlace };
    exit.door = `door${number}`;
  }

  boxGate(number, { exit }) {
    // A lamp shut in a box in a dark room would be lost.
    const room = this.pick(this.act.slice(-18).filter((id) => !this.story.rooms[id].dark));
    this.story.things[`box${number}`] = { in: room, fixed: true, container: true, open: false };
    this.lock(number, exit, `box${number}`);
  }

  giftGate(number, { exit }, home = [this.nearby()]) {
    const [gift, host] = [`gift${number}`, `host${number}`];
    Object.assign(this.story.things, { [gift]: { in: this.nearby() }, [host]: { in: this.pick(home), person: true } });
    this.lock(number, exit, "nowhere");
    this.story.rules.push({
      on: `give ${gift} to ${host}`,
      when: `has ${gift}`,
      move: { [gift]: "nowhere", [`key${number}`]: "player" },
      say: "You are given a key in return.",
    });
  }

  wandererGate(number, link, district) {
    this.giftGate(number, link, district);
    const steps = district
      .flatMap((from) => Object.values(this.story.rooms[from].exits).map(({ to }) => [from, to]))
      .filter(([, to]) => district.includes(to))
      .flatMap((pair) => [pair, pair.toReversed()])
      .map(([from, to]) => ({ when: `host${number} in ${from}`, move: { [`host${number}`]: to } }));
    this.story.each_turn.push({ random: [{ weight: 2 }, ...steps] });
  }

  craftGate(number, { from, exit }) {
    const [head, shaft, tool, rubble] = ["head", "shaft", "pick", "rubble"].map((name) => name + number);
    Object.assign(this.story.things, {
      [head]: { in: this.nearby() },
      [shaft]: { in: this.nearby() },
      [tool]: {},
      [rubble]: { in: from, scenery: true, state: { cleared: false } },
    });
    Object.assign(exit, { when: `${rubble}.cleared`, else: "Rubble is in the way." });
    this.story.rules.push(
      {
        on: `tie ${head} to ${shaft}`,
        when: `has ${head} and has ${shaft}`,
        move: { [head]: "nowhere", [shaft]: "nowhere", [tool]: "player" },
        say: "You have made a pick.",
      },
      { on: `dig ${rubble}`, when: `has ${tool}`, set: { [`${rubble}.cleared`]: true }, else: "You need a pick." },
    );
  }

  equip([start]) {
    Object.assign(this.story.things, {
      lamp: { in: start, light: "lamp.lit", state: { lit: false } },
      sack: { in: start, container: true },
      satchel: { in: this.pick(this.act), container: true, open: true },
    });
    this.story.rules.push(
      { on: "switch on lamp", set: { "lamp.lit": true }, say: "Click." },
      { on: "switch off lamp", when: "has lamp", set: { "lamp.lit": false }, say: "Click.", else: "Pick it up first." },
      { on: "close satchel", when: "not has satchel", say: "Pick it up first." },
      { on: "drop $x", when: "here.dark", say: "You would never find it again." },
    );
  }

  addFollower() {
    Object.assign(this.story.things, {
      dog: { in: this.pick(this.act), person: true, state: { fed: false } },
      bone: { in: this.pick(this.act) },
    });
    this.story.rules.push({ on: "give bone to dog", move: { bone: "nowhere" }, set: { "dog.fed": true } });
    this.story.each_turn.push({ when: "dog.fed and dog not in here", move: { dog: "here" }, say: "The dog follows." });
  }

  /** He walks round three rooms of the second district, and bars a way on from the first while he is there. */
  addPatrol([, district]) {
    const beat = district.slice(0, 3);
    const exit = Object.values(this.story.rooms[beat[0]].exits).find(({ to }) => to === beat[1]);
    Object.assign(exit, { when: "guard not in here", else: "The guard bars the way." });
    this.story.things.guard = { in: beat[0], person: true };
    const steps = beat.map((room, at) => ({ when: `guard in ${room}`, move: { guard: beat[(at + 1) % beat.length] } }));
    this.story.each_turn.push({ first: steps });
  }

  addEnding(districts) {
    Object.assign(this.story.things, {
      crate: { in: this.pick(districts.at(-1)), fixed: true },
      idol: { score: 20 },
      altar: { in: districts[0][0], fixed: true, supporter: true },
    });
    this.story.rules.push(
      { on: "pry crate", when: "has crowbar", once: true, move: { idol: "here" }, say: "An idol rolls out." },
      { after: "put idol on altar", when: "dog in here", win: "The dog howls, and the hill opens." },
    );
  }
}
