import { slide, winsIf, work } from "./parts.ts";

const throughDoor = (to, door = "door") => ({ to, door });

/** The player holds the key of the open study, and wins there. Only locking the door can spoil that. */
const house = ({ hall = {}, study = {}, rooms = {}, things = {}, exits = {}, rules = [], ...rest }) => ({
  vars: { done: false },
  rooms: {
    hall: { exits: { north: throughDoor("study"), ...exits }, ...hall },
    study: { rules: [winsIf("true")], ...study },
    ...rooms,
  },
  things: { door: { locked: false, key: "key" }, key: { in: "player" }, ...things },
  rules,
  ...rest,
});

export const LOCKS = [
  [
    "a rule that locks the door without the key",
    "dead end",
    house({
      things: { key: { in: "study" } },
      hall: { rules: [{ on: "slam", set: { "door.locked": true } }] },
    }),
  ],
  ["a lock that jams", "dead end", house({ rules: [work, { on: "unlock door", when: "done", say: "Jammed." }] })],
  [
    "a lock that is worked from afar",
    "dead end",
    house({
      exits: { down: slide("cellar") },
      rooms: {
        cellar: {
          exits: { up: slide("hall") },
          rules: [{ on: "turn", when: "key in player", set: { "door.locked": true } }],
        },
      },
      hall: {
        rules: [
          { on: "unlock door", say: "No keyhole." },
          { on: "lock door", say: "No keyhole." },
        ],
      },
      study: { rules: [winsIf("true"), { on: "lock door", say: "No keyhole." }] },
    }),
  ],
  [
    "locking that does something else",
    "clean",
    house({
      study: { rules: [winsIf("done")] },
      rules: [{ after: "lock door", set: { done: true } }],
    }),
  ],
  [
    "locking that moves the player",
    "clean",
    house({
      study: {},
      rooms: { attic: { rules: [winsIf("true")] } },
      rules: [{ after: "lock door", move: { player: "attic" } }],
    }),
  ],
  [
    "locking that hands over the key",
    "clean",
    house({
      things: { key: { in: "nowhere" } },
      study: { rules: [winsIf("has key")] },
      rules: [{ on: "lock door", when: "not door.locked", set: { "door.locked": true }, move: { key: "player" } }],
    }),
  ],
  [
    "a spell that locks the door and hands over the key",
    "clean",
    house({
      things: { key: { in: "nowhere" } },
      study: { rules: [winsIf("has key")] },
      rules: [{ on: "chant", when: "not door.locked", set: { "door.locked": true }, move: { key: "player" } }],
    }),
  ],
  [
    "locking that costs no turn, and so gets the key past a guard",
    "clean",
    house({
      exits: { north: "study" },
      things: { door: undefined, chest: { in: "hall", fixed: true, locked: false, key: "key" }, key: { in: "hall" } },
      study: { rules: [winsIf("has key")] },
      rules: [{ on: ["lock $x with $y", "unlock $x with $y"], free: true, continue: true }],
      each_turn: [{ when: "has key and player in hall", lose: "Caught." }],
    }),
  ],
  [
    "locking that is excepted from a rule on any command",
    "clean",
    house({
      things: { key: { in: "hall" } },
      study: { rules: [winsIf("has key")] },
      hall: {
        rules: [
          { on: ["lock $x with $y", "unlock $x with $y", "go north"], continue: true },
          { on: "any", say: "No." },
        ],
      },
    }),
  ],
  [
    "a key that is swallowed by unlocking",
    "dead end",
    house({
      study: { rules: [winsIf("has key")] },
      rules: [{ after: "unlock door", move: { key: "nowhere" } }],
    }),
  ],
  [
    "a key left beyond a bridge that falls",
    "dead end",
    house({
      exits: { east: { to: "isle", when: "not done" } },
      rooms: { isle: {} },
      hall: { rules: [work] },
    }),
  ],
  [
    "a way back that takes a toll",
    "dead end",
    house({
      exits: { east: slide("isle") },
      rooms: { isle: { exits: { west: { to: "hall", one_way: true, when: "not done", set: { done: true } } } } },
    }),
  ],
  [
    "a key thrown where it can't be followed",
    "dead end",
    house({
      rooms: { roof: {} },
      hall: { rules: [{ on: "toss", when: "has key", move: { key: "roof" } }] },
    }),
  ],
  [
    "a guard who gives the key back at a price",
    "dead end",
    house({
      things: { guard: { in: "hall", person: true } },
      study: { rules: [winsIf("not done")] },
      hall: {
        rules: [
          { on: "tip", when: "has key", move: { key: "guard" } },
          { on: "beg", when: "key in guard and door.locked", move: { key: "player" }, set: { done: true } },
        ],
      },
    }),
  ],
  [
    "a key that comes back only with a curse",
    "dead end",
    house({
      things: { key: { in: "player", rules: [{ after: "take", set: { done: true } }] } },
      study: { rules: [winsIf("not done")] },
    }),
  ],
  [
    "a key that can be offered only once",
    "dead end",
    house({
      things: { altar: { in: "hall", fixed: true } },
      study: { rules: [winsIf("key in altar")] },
      hall: { rules: [{ on: "offer", when: "has key", once: true, move: { key: "altar" } }] },
    }),
  ],
  [
    "a key that can't be picked up with full hands",
    "dead end",
    house({
      carry_limit: 1,
      things: { tar: { in: "hall", droppable: false } },
    }),
  ],
  [
    "a key shut behind a second door, whose key can be lost",
    "dead end",
    house({
      exits: { east: throughDoor("shed", "gate") },
      rooms: { shed: {} },
      things: { gate: { locked: false, key: "peg" }, peg: { in: "player" } },
      hall: { rules: [{ on: "burn", when: "has peg", move: { peg: "nowhere" } }] },
    }),
  ],
  [
    "a way back through a second door that was locked again",
    "dead end",
    house({
      exits: { east: throughDoor("shed", "gate") },
      rooms: { shed: { exits: { up: "loft" } }, loft: { exits: { out: slide("hall") } } },
      things: { gate: { locked: true, key: "key" } },
    }),
  ],
  [
    "a way that can be taken only once, to where the door must be unlocked",
    "dead end",
    house({
      exits: { east: { ...slide("isle"), once: true } },
      study: { rules: [] },
      rooms: { isle: { exits: { west: slide("hall") }, rules: [winsIf("not door.locked")] } },
    }),
  ],
  [
    "a key left where the light may fail",
    "dead end",
    house({
      exits: { down: "cellar" },
      rooms: { cellar: { dark: "done" } },
      hall: { rules: [work] },
    }),
  ],
  [
    "a key that can be taken only with a coin that is then lost",
    "dead end",
    house({
      things: { key: { in: "player", rules: [{ after: "take", move: { coin: "nowhere" } }] }, coin: { in: "study" } },
      study: { rules: [winsIf("has coin")] },
    }),
  ],
  [
    "a key in a chest that can be carried off",
    "dead end",
    house({
      things: { chest: { in: "hall", container: true, open: true } },
      hall: { rules: [{ on: "burn", when: "has chest", move: { chest: "nowhere" } }] },
    }),
  ],
];
