/** One forgotten guard, planted in a fair game by replacing a text that stands in it once. */
export interface Fault {
  game: string;
  name: string;
  replace: [from: string, to: string];
  /** Matches the last command of a dead end. */
  cause: RegExp;
}

export const FAULTS: Fault[] = [
  {
    game: "fete",
    name: "the cake can be eaten",
    replace: ["    rules:\n      - { on: eat, say: After the judging. }\n", ""],
    cause: /^eat cake/,
  },
  {
    game: "goose-fair",
    name: "toffee apples never sell out",
    replace: ["      - { when: toffee_apple.sold, say: Think of your teeth. }\n", ""],
    cause: /^buy /,
  },
  {
    game: "goose-fair",
    name: "the goat eats anything",
    replace: ["when: x == toffee_apple or x == ribbon", "when: has x"],
    cause: /^give .* goat/,
  },
  {
    game: "goose-fair",
    name: "the toll can be paid twice",
    replace: ["      - { when: toll_paid, say: He waves you on. }\n", ""],
    cause: /^pay /,
  },
  {
    game: "derelict",
    name: "the charges can be armed without the core",
    replace: ["      - { when: not has core, say: Not without the memory core in your hands. }\n", ""],
    cause: /^type /,
  },
  {
    game: "derelict",
    name: "the charges can be armed before the pod has power",
    replace: ["      - { when: not pod_ready, say: Not until you have a way off the ship. }\n", ""],
    cause: /^type /,
  },
  {
    game: "gull-island",
    name: "things can be dropped in the dark",
    replace: ["  - on: drop $x\n    when: here.dark\n    say: You would never find it again in the dark.\n", ""],
    cause: /^drop /,
  },
  {
    game: "gull-island",
    name: "the torch can be switched off where it lies",
    replace: ["when: has torch", "when: sees torch"],
    cause: /^(switch|turn) off /,
  },
  {
    game: "gull-island",
    name: "the scones can be eaten",
    replace: ["    say: They are for the hermit.", "    move: { scones: nowhere }\n    say: Delicious."],
    cause: /^eat /,
  },
  {
    game: "embassy",
    name: "the drainpipe does not ask for the sausage",
    replace: ["when: has dossier and has sausage", "when: has dossier"],
    cause: /^(go )?down$/,
  },
  {
    game: "embassy",
    name: "the jacket can be taken off below stairs",
    replace: ["  - on: remove jacket\n    when: not (", "  - on: remove jacket\n    when: not (player in kitchen or "],
    cause: /^(go )?west$/,
  },
  {
    game: "embassy",
    name: "the sausage can be eaten",
    replace: ["    say: It is raw.", "    move: { sausage: nowhere }\n    say: You were hungry."],
    cause: /^eat /,
  },
  {
    game: "sand-king",
    name: "a match can be wasted",
    replace: [
      "    say: You have too few to waste.",
      "    when: has matchbox\n    set: { matches: matches - 1 }\n    say: It flares and dies.",
    ],
    cause: /^strike /,
  },
  {
    game: "sand-king",
    name: "the slab can be prised twice",
    replace: ["when: x == slab and not slab_moved", "when: x == slab"],
    cause: /^pry /,
  },
  {
    game: "sand-king",
    name: "the altar keeps whatever is put on it",
    replace: ["(x == jackal or x == ibis or x == falcon)", "x in altar"],
    cause: /^put .* altar/,
  },
  {
    game: "wheal",
    name: "the pasty can be eaten",
    replace: ["    rules:\n      - { on: eat, say: Grandfather always saved his for the Knockers. }\n", ""],
    cause: /^eat /,
  },
  {
    game: "saltmarsh",
    name: "the ferry leaves without the evidence",
    replace: ["has_warrant and evidence == 3", "has_warrant"],
    cause: /^go south$/,
  },
  {
    game: "thursday",
    name: "both coins can go on crisps",
    replace: ["when: coins == 1 and not coffee_made", "when: false"],
    cause: /^buy /,
  },
  {
    game: "last-tram",
    name: "the pass can be left on the tram",
    replace: ["out: { to: tram_stop, when: has pass,", "out: { to: tram_stop, when: true,"],
    cause: /^(go )?out$|^exit$/,
  },
  {
    game: "last-tram",
    name: "the pawn ticket can be burnt",
    replace: ["when: x == matchbook and heard_of_club", "when: x == matchbook or x == pawn_ticket"],
    cause: /^put .* furnace/,
  },
  {
    game: "last-tram",
    name: "the pawnbroker takes anything in exchange",
    replace: [
      "  - on: give pawn_ticket to pawnbroker\n    move: { pawn_ticket: nowhere,",
      "  - on: give $x to pawnbroker\n    when: has x\n    move: { x: nowhere,",
    ],
    cause: /^give .* pawnbroker/,
  },
  {
    game: "airship",
    name: "the card can be left below the hatch that it opens",
    replace: ["when: has red_card\n        else: The hatch locks", 'when: "true"\n        else: The hatch locks'],
    cause: /^go up$/,
  },
  {
    game: "taster",
    name: "the apothecary can be called away for longer than the poison leaves",
    replace: [/when: not cured,\s+say: "That would shut/, 'when: "false", say: "That would shut'],
    cause: /^ring bell$/,
  },
];
