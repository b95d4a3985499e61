import { slide, winsIf, work } from "./parts.ts";

/** The cell's gate opens for good by the yard's lever, and the tower has a slide into the cell. */
const castle = ({ yard = [], stair = "true", ...rest }) => ({
  vars: { gate: false, done: false },
  rooms: {
    yard: { exits: { north: { to: "cell", when: "gate" }, up: { to: "tower", when: stair } }, rules: yard },
    cell: { exits: { south: { to: "yard", when: "gate" } } },
    tower: { exits: { in: slide("cell") } },
  },
  rules: [winsIf("player in yard and visited cell")],
  ...rest,
});
const lever = { on: "pull", set: { gate: true } };

export const SLIDES = [
  [
    "a slide that is reached by putting down what the player began with",
    "dead end",
    castle({
      things: { pack: { in: "player" } },
      stair: "not has pack",
      yard: [lever],
    }),
  ],
  [
    "a lever that opens the gate only sometimes",
    "dead end",
    castle({
      stair: "done",
      things: { crank: { in: "yard" } },
      yard: [{ on: "pull", do: [{ set: { done: true } }, { when: "has crank", set: { gate: true } }] }],
    }),
  ],
  [
    "a start that may be in the shut cell",
    "dead end",
    castle({
      stair: "gate",
      intro: { random: ["Morning.", { move: { player: "cell" } }] },
      yard: [lever],
    }),
  ],
  [
    "a gate that can be shut again",
    "dead end",
    castle({
      stair: "gate",
      yard: [lever, { on: "push", set: { gate: false } }],
      each_turn: [{ when: "player in cell and done", set: { gate: false } }],
      rules: [work, winsIf("player in yard")],
    }),
  ],
];
