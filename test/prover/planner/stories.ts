import { loadStory } from "../../../src/story/load.ts";

export const HEAD = "clew: 1\ntitle: A Test\n";
export const story = (yaml) => loadStory(HEAD + yaml);

export const WELL = `
rooms:
  yard: { exits: { down: { to: well, one_way: true }, east: barn } }
  barn: {}
  well: { exits: { north: { to: tunnel, door: grate } } }
  tunnel: {}
things:
  file: { in: barn }
  grate: { locked: true, key: file }
rules:
  - { after: arrive tunnel, win: Out. }
`;

export const CASKET = `
rooms: { crypt: {} }
things:
  casket: { in: crypt, fixed: true, container: true, locked: true, key: key }
  key: { in: casket }
  will: { in: casket }
rules:
  - { on: examine will, win: Rich. }
`;

export const vault = (clue, secret = "{ digits: 4 }") => `
secrets: { code: ${secret} }
rooms:
  bank: { exits: { up: office } }
  office: {}
things:
  memo: { in: office, description: "It says ${clue}." }
rules:
  - on: dial $w*
    when: player in bank and w == code
    win: Open.
    else: Wrong.
`;

export const DICE = `
vars: { throws: { start: 2, min: 0, max: 2 } }
rooms: { inn: {} }
rules:
  - on: roll
    when: throws > 0
    set: { throws: throws - 1 }
    random: [Nothing., Nothing again., { win: Sixes. }]
    else: No more.
`;

export const corridor = (turns) => `
timers: { flood: { turns: ${turns}, lose: Drowned. } }
rooms:
  a: { exits: { north: b, east: closet } }
  b: { exits: { north: c } }
  c: { exits: { north: { to: d, when: has rope, else: Too steep. } } }
  d: {}
  closet: {}
things: { rope: { in: closet }, duck: { in: a } }
rules:
  - { after: arrive d, win: Dry. }
`;

/** In the manner of the old treasure hunts: word rules only, a lamp that burns down, small hands and a killer. */
export function treasureHunt(rooms, treasures, limit) {
  const ids = (prefix, count) => Array.from({ length: count }, (_, n) => `${prefix}${n}`);
  const [caves, gems] = [ids("cave", rooms), ids("gem", treasures)];
  const lairs = gems.map((_, n) => caves[1 + ((n * 7 + 3) % (rooms - 1))]);
  const exits = (n) =>
    [n % 6 < 5 && n + 1 < rooms && `east: cave${n + 1}`, n % 2 === 0 && n + 6 < rooms && `south: cave${n + 6}`].filter(
      Boolean,
    );
  const carried = ["lamp", "club", ...gems];
  return `
parser: literal
carry_limit: ${limit}
vars: { oil: { start: ${rooms * treasures}, min: 0, max: 9999 }, lit: false }
rooms:
${caves.map((cave, n) => `  ${cave}: { dark: ${n > 2}, exits: { ${exits(n).join(", ")} } }`).join("\n")}
things:
  lamp: { in: cave1, light: lit }
  club: { in: cave2 }
  troll: { in: ${lairs[0]}, fixed: true }
${gems.map((gem, n) => `  ${gem}: { in: ${lairs[n]} }`).join("\n")}
each_turn:
  - { when: lit, set: { oil: oil - 1 } }
  - { when: oil == 0, set: { lit: false } }
  - when: player in cave5
    random: [{ weight: 3, say: Drip. }, { lose: The roof falls. }]
rules:
${["north", "south", "east", "west"].map((way) => `  - { on: go ${way}, run: go ${way} }`).join("\n")}
  - { on: light lamp, when: oil > 0, set: { lit: true } }
  - { on: hit troll, when: has club, move: { troll: nowhere } }
  - { on: get gem0, when: sees troll, lose: It eats you. }
${carried.map((thing) => `  - { on: get ${thing}, run: take ${thing} }\n  - { on: leave ${thing}, when: has ${thing}, move: { ${thing}: here } }`).join("\n")}
  - on: count
    when: ${gems.map((gem) => `${gem} in cave0`).join(" and ")}
    win: All stored.
`.replaceAll(/on: go (\w+)/g, "on: walk $1");
}

/** To a relaxed plan the wasps are no obstacle, the sparks outlast their turn, and the eel needs no pail. */
export const SMOKING_OUT = `
carry_limit: 2
rooms:
  yard: { exits: { north: lane, east: shed, west: barn } }
  shed: {}
  barn: {}
  lane: { exits: { north: pond } }
  pond: {}
things:
  flint: { in: shed }
  straw: { in: barn }
  log: { in: yard }
  pail: { in: barn }
  eel: { in: pond }
  wasps: { in: pond, fixed: true }
vars: { sparks: false, flames: false }
rules:
  - { on: take eel, when: wasps in here, say: The wasps object. }
  - { on: strike flint, when: has flint, set: { sparks: true } }
  - { on: sing, when: eel in shed, win: Supper. }
each_turn:
  - { when: sparks and straw in here, move: { straw: nowhere }, set: { flames: true } }
  - { when: flames and log in here and player in lane, move: { wasps: nowhere } }
  - set: { sparks: false, flames: false }
  - { when: has eel and not has pail, move: { eel: pond } }
`;

/** The turns of the knob that open SAFE. Nothing tells a search that it is getting nearer. */
export const LONG_WAY = [..."10110011100010110100110101"].map((bit) => (bit === "1" ? "twist" : "spin"));

export const SAFE = `
secrets: { code: { digits: 4 } }
vars: { knob: { max: 999999999 }, lock: { start: ${LONG_WAY.reduce((total, turn) => 2 * total + +(turn === "twist"), 0)}, max: 999999999 } }
rooms:
  bank: { exits: { north: vault, south: street } }
  street: {}
  vault:
    rules:
      - { on: spin, set: { knob: knob + knob } }
      - { on: twist, set: { knob: knob + knob + 1 } }
      - { on: dial $w*, when: w == code and knob == lock, win: Open. }
things: { memo: { in: bank, description: "It says {code}." } }
`;

/**
 * The relaxed plan takes the basket over the stile, and holds seven things in four hands. In truth the gate must be
 * opened first, with a bait that chance takes away unless it is carried in the creel.
 */
export const BALLOON = `
carry_limit: 4
vars: { built: false, fed: false, unbarred: false }
rooms:
  green: { exits: { north: lane, east: cottage, west: bank, south: mill } }
  cottage: { exits: { up: loft } }
  loft: {}
  mill: { exits: { down: cellar } }
  cellar: {}
  bank: { exits: { west: weir } }
  weir: {}
  lane: { exits: { north: { to: paddock, when: not has basket }, east: track } }
  track: { exits: { north: yard } }
  yard: { exits: { west: { to: barn, when: unbarred } } }
  paddock: { exits: { south: { to: lane, when: not has basket }, east: barn } }
  barn: { exits: { east: { to: yard, when: unbarred } } }
things:
  basket: { in: barn }
  silk: { in: loft }
  burner: { in: cellar }
  cord: { in: paddock }
  compass: { in: cottage }
  chart: { in: mill }
  flask: { in: bank }
  creel: { in: cellar }
  eel: { in: weir }
  crowbar: { in: loft }
  heron: { in: yard, fixed: true }
each_turn:
  - when: has eel and not has creel
    random: [{ weight: 3, move: { eel: weir } }, { weight: 1 }]
  - { when: eel in yard, set: { fed: true }, move: { eel: nowhere, heron: nowhere } }
rules:
  - { on: prise, when: player in yard and fed and has crowbar, set: { unbarred: true } }
  - on: rig
    when: player in green and has basket and has silk and has burner and has cord
    set: { built: true }
    move: { basket: nowhere, silk: nowhere, burner: nowhere, cord: nowhere }
  - { on: ascend, when: player in green and built and has compass and has chart and has flask, win: Away. }
`;
