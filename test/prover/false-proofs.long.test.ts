import { expect, test } from "vitest";
import { loadStory, prove } from "../../src/index.ts";
import { compareWithOracle } from "./compare.ts";

// Only the relaxation believes in this win. Without it, the hunt would find a dead end that the arguments had missed.
const DECOY = `
  - { on: flip, set: { heads: true, tails: false } }
  - { on: flop, set: { heads: false, tails: true } }
  - { on: chant, when: heads and tails, win: Never. }`;

/** With an easy win that KINDLE takes away, so that all depends on whether the hard one is within the limit. */
const underALimit = (story) => ({
  ...story,
  vars: `burnt: false, ${story.vars ?? ""}`,
  rules: `${story.rules}
  - { on: kindle, set: { burnt: true } }
  - { on: pray, when: not burnt, win: Done. }`,
});

const STORIES = {
  "someone who comes only once when called, and does not follow": {
    vars: "used: false",
    rooms: "hall: { exits: { north: yard } }, yard: { exits: { north: vault } }, vault: {}",
    more: "things: { dog: { person: true } }",
    rules: `
  - { on: whistle, when: not used, set: { used: true }, move: { dog: here } }
  - { on: dig, when: here == vault and dog in here, win: Done. }`,
  },
  "a choice that blocks earlier progress, and another that needs both": {
    vars: "oiled: false, shut: false, broken: false",
    rules: `
  - { on: oil, when: not shut, set: { oiled: true } }
  - { on: slam, set: { shut: true } }
  - { on: crank, when: oiled and shut, set: { broken: true } }
  - { on: pray, when: not broken, win: Done. }
  - { on: sing, when: oiled and not broken, win: Done. }`,
  },
  "a way back that does the harm": {
    vars: "rung: false",
    rooms: "hall: { exits: { north: vault } }, vault: {}",
    rules: `
  - { on: go south, when: here == vault, set: { rung: true }, continue: true }
  - { on: pray, when: here == vault and not rung, win: Done. }`,
  },
  "a choice that overwrites half of some progress": {
    vars: "purse: { max: 2 }, smashed: false",
    rules: `
  - { on: smash, when: not smashed, set: { purse: 1, smashed: true } }
  - { on: spend, set: { purse: 2 } }
  - { on: pray, when: purse == 1 or not smashed, win: Done. }
  - { on: sing, when: purse == 0 and heads and tails, win: Never. }`,
  },
  "progress that turns a walk into a win, and a choice that takes both away": {
    vars: "armed: false, jammed: false",
    rooms: "hall: { exits: { north: vault }, rules: [{ on: pray, win: Done. }] }, vault: {}",
    rules: `
  - { on: arm, set: { armed: true } }
  - { on: jam, when: armed, set: { jammed: true } }
  - { on: "go $d:direction", when: jammed, say: No. }
  - { on: "go $d:direction", when: armed, win: Away. }`,
  },
  "a choice that is open to only some who land after a cut": {
    vars: "primed: false, open: false, broken: false",
    rooms: "hall: {}, pit: {}",
    rules: `
  - { on: jump, when: here == hall, move: { player: pit } }
  - { on: prime, when: here == hall, set: { primed: true } }
  - { on: unprime, when: here == hall, set: { primed: false } }
  - { on: crank, set: { open: true } }
  - { on: uncrank, when: here == pit, set: { open: false, primed: false }, else: { set: { open: false } } }
  - { on: kindle, when: here == pit and primed, set: { broken: true } }
  - { on: pray, when: here == pit and not broken and not open and not primed, win: Done. }`,
  },
  "a choice that is open only before the way back from another": {
    vars: "yanked: false, broken: false",
    rooms: `hall: {},
  vault: { exits: { south: { to: hall, one_way: true } }, rules: [{ on: crank, set: { broken: true } }] }`,
    rules: `
  - { on: yank, when: not yanked and here == hall, set: { yanked: true }, move: { player: vault } }
  - { on: pray, when: not broken and here == hall, win: Done. }`,
  },
  "a switch that is fixed either way until the way back from a choice": {
    vars: "up: false, shut: false, yanked: false, broken: false",
    rules: `
  - { on: raise, when: not shut, set: { up: true } }
  - { on: lower, when: not shut, set: { up: false } }
  - { on: slam, when: not shut and not yanked, set: { shut: true } }
  - { on: yank, when: shut, set: { shut: false, yanked: true } }
  - { on: crank, when: up and shut, set: { broken: true } }
  - { on: pray, when: not broken, win: Done. }`,
  },
  "progress that fixes a switch either way": {
    vars: "up: false, oiled: false, shut: false, broken: false",
    rules: `
  - { on: raise, when: not oiled, set: { up: true } }
  - { on: lower, when: not oiled, set: { up: false } }
  - { on: oil, set: { oiled: true } }
  - { on: slam, when: oiled, set: { shut: true } }
  - { on: crank, when: up and shut, set: { broken: true } }
  - { on: pray, when: not broken and not shut, win: Done. }
  - { on: sing, when: not broken and shut, win: Done. }`,
  },
  "a key to be picked up before anything can be dropped": {
    vars: "waved: false",
    more: "carry_limit: 2\nthings: { key: { in: ledge }, rock: { in: ledge }, stone: { in: ledge } }",
    rooms: "ledge: { exits: { north: { to: yard, when: waved } } }, yard: { rules: [{ on: pray, win: Done. }] }",
    rules: `
  - { on: drop $x, when: here == ledge, say: No. }
  - { on: wave, when: has key, set: { waved: true } }`,
  },
  "a rule that notes where a second thing is": underALimit({
    vars: "spot: { place: nowhere }",
    more: "carry_limit: 1\nthings: { bell: { in: hall }, horn: { in: hall } }",
    rules: `
  - { on: toot, when: has horn, set: { spot: bell.place } }
  - { on: sing, when: spot == player, win: Done. }`,
  }),
  "no time to change one thing for another": underALimit({
    more: `carry_limit: 1
things: { bell: { in: hall }, horn: { in: hall } }
timers: { echo: { turns: 2, running: false, say: Quiet. } }`,
    rules: `
  - { on: ring, when: has bell, start: echo }
  - { on: toot, when: has horn and echo.running, win: Done. }`,
  }),
  "two things that must be in the same place": underALimit({
    more: "carry_limit: 1\nthings: { bell: { in: hall }, horn: { in: hall } }",
    rules: "\n  - { on: toot, when: has bell and bell.place == horn.place, win: Done. }",
  }),
  "a leap into the dark with no hand for the lamp": underALimit({
    more: "carry_limit: 2\nthings: { lamp: { in: hall, light: true }, rope: { in: hall }, hook: { in: hall } }",
    rooms: `hall: { rules: [{ on: jump, when: has rope and has hook, move: { player: cave } }] },
  cave: { dark: true, rules: [{ after: arrive, when: here.dark, lose: Eaten., else: { win: Done. } }] }`,
    rules: "",
  }),
  "a thing that can be had only with the box that it is glued in": underALimit({
    more: "carry_limit: 2\nthings: { box: { in: hall, container: true }, gem: {}, horn: { in: hall } }",
    rules: `
  - { on: [take gem, drop gem, put $x in $y, put $x on $y], say: Glued. }
  - { on: conjure, move: { gem: box } }
  - { on: toot, when: has horn and has gem, win: Done. }`,
  }),
  "room for only one of the two things that a rule takes": {
    more: "carry_limit: 2\nthings: { rock: { in: hall }, ruby: {}, opal: {} }",
    rules: `
  - on: rummage
    when: ruby in nowhere and opal in nowhere
    do:
      - { move: { ruby: hall }, run: take ruby }
      - { when: not has ruby, move: { ruby: nowhere } }
      - { move: { opal: hall }, run: take opal }
      - { when: not has opal, move: { opal: nowhere } }
  - { on: pray, when: has opal, win: Done. }`,
  },
  "full hands where nothing can be dropped, before a cut": {
    more: "carry_limit: 1\nthings: { key: { in: ledge }, rock: { in: ledge } }",
    rooms: "ledge: { rules: [{ on: drop $x, say: No. }] }, yard: { rules: [{ on: pray, win: Done. }] }",
    rules: "\n  - { on: jump, when: here == ledge and has key, move: { player: yard } }",
  },
  "a thing that can be held until it is glued in a box": underALimit({
    vars: "glued: false",
    more: "carry_limit: 2\nthings: { box: { in: hall, container: true }, gem: { in: hall }, horn: { in: hall } }",
    rules: `
  - { on: [take gem, drop gem], when: glued, say: Glued. }
  - { on: [put $x in $y, put $x on $y], say: No. }
  - { on: conjure, set: { glued: true }, move: { gem: box } }
  - { on: toot, when: glued and has horn and has gem, win: Done. }`,
  }),
  "a sack that can be emptied only in hand": underALimit({
    more: "carry_limit: 1\nthings: { sack: { in: hall, container: true }, rock: { in: sack } }",
    rules: `
  - { on: take rock, when: rock in sack and not has sack, say: Lift the sack first. }
  - { on: toot, when: has sack, win: Done. }`,
  }),
  "a pocket that goes wherever its coat does": underALimit({
    more: `carry_limit: 2
things: { coat: { in: hall }, pocket: { part_of: coat, container: true }, gem: { in: hall }, horn: { in: hall } }`,
    rules: "\n  - { on: toot, when: has horn and has gem and has coat, win: Done. }",
  }),
  "a burr that clings on every arrival where nothing can be dropped": underALimit({
    more: "carry_limit: 1\nthings: { burr: { in: hall }, key: { in: ledge } }",
    rooms: `hall: { exits: { north: ledge } },
  ledge: { rules: [{ on: drop $x, say: No. }, { after: arrive, move: { burr: player } }] }`,
    rules: "\n  - { on: toot, when: has key, win: Done. }",
  }),
  "a burr that comes back on every turn": underALimit({
    more: `carry_limit: 1
things: { burr: { in: player }, key: { in: hall } }
each_turn: [{ move: { burr: player } }]`,
    rules: "\n  - { on: toot, when: has key, win: Done. }",
  }),
  "a number that is changed while a thing is put down": underALimit({
    vars: "mess: { max: 2 }, rung: false",
    more: "carry_limit: 1\nthings: { bell: { in: hall }, horn: { in: hall } }",
    rules: `
  - { after: drop bell, set: { mess: 1 } }
  - { after: take bell, set: { mess: 0 } }
  - { on: ring, when: has bell, set: { rung: true } }
  - { on: toot, when: has horn and rung and mess == 0, win: Done. }`,
  }),
  "a key that time looks for, to be picked up before anything can be dropped": {
    vars: "waved: false",
    more: `carry_limit: 2
things: { key: { in: ledge }, rock: { in: ledge }, stone: { in: ledge } }
each_turn: [{ when: has key, set: { waved: true } }]`,
    rooms: "ledge: { exits: { north: { to: yard, when: waved } } }, yard: { rules: [{ on: pray, win: Done. }] }",
    rules: "\n  - { on: drop $x, when: here == ledge, say: No. }",
  },
  "no time to empty full hands": {
    vars: "rung: false, late: false",
    more: `carry_limit: 1
things: { rock: { in: hall }, horn: {} }
each_turn: [{ when: late and not has horn, lose: Late. }, { when: rung, set: { late: true } }]`,
    rules: `
  - { on: ring, when: not rung, set: { rung: true }, move: { horn: hall } }
  - { after: take horn, win: Done. }`,
  },
  "a race that can always be called off, and never won": underALimit({
    vars: "lit: false, wound: { max: 4 }",
    more: "timers: { fuse: { turns: 3, running: false, lose: Boom. } }",
    rules: `
  - { on: ring, when: not lit, set: { lit: true }, start: fuse }
  - { on: snuff, when: lit, set: { lit: false, wound: 0 }, stop: fuse }
  - { on: crank, when: lit, set: { wound: wound + 1 } }
  - { on: toot, when: wound == 4, win: Done. }`,
  }),
  "a move of an unhurried win that leaves too little time when it is made sooner": {
    vars: "roped: false",
    more: "timers: { doom: { turns: 12, lose: Late. } }",
    rooms: `hall: {}, ${Array.from({ length: 12 }, (_, at) => `cave${at}: { exits: { north: cave${at + 1} } }`).join(", ")}, cave12: {}`,
    rules: `
  - { on: tie, when: here == hall, set: { roped: true } }
  - { on: jump, when: here == hall, move: { player: cave0 } }
  - { on: pray, when: here == cave12 or here == cave0 and roped, win: Done. }`,
  },
};

const textOf = ({ vars = "", rooms = "hall: {}", more = "", rules }) => `clew: 1
vars: { heads: true, tails: false, ${vars} }
rooms: { ${rooms} }
${more}
rules:${rules}${DECOY}`;

test.each(Object.entries(STORIES))("no method proves a story with %s", (_, story) => {
  expect(compareWithOracle(textOf(story), 2500)).toEqual({ kind: "dead end", faults: [] });
});

test.each([
  ["carry_limit", "win: Done."],
  ["hands", "set: { sore: true }"],
])("no method lists a dead end that is won by reaching the %s", (limit, effect) => {
  const story = underALimit({
    vars: "sore: false",
    more: `${limit}: 1\nthings: { rock: { in: hall }, ruby: { in: hall } }`,
    rules: `
  - { on: grab, do: [{ run: take ruby }, { when: not has ruby, ${effect} }] }
  - { on: sing, when: sore, win: Done. }`,
  });
  expect(compareWithOracle(textOf(story), 2500)).toEqual({ kind: "clean", faults: [] });
});

test("no method lists the wrong luck after a draw that only a losing timer reads", () => {
  const story = {
    vars: "omen: false, tried: false, broken: false",
    more: "timers: { doom: { turns: 6, when: omen, lose: Late. } }",
    rules: `
  - on: gamble
    do:
      - { set: { tried: true } }
      - random: [{ set: { omen: true } }, Nothing.]
      - random: [Nothing., { set: { broken: true } }]
  - { on: pray, when: tried and not broken, win: Done. }`,
  };
  expect(compareWithOracle(textOf(story), 2500)).toEqual({ kind: "dead end", faults: [] });
});

test("a slow move of the win is judged even behind a puzzle that a brief search gives up on", () => {
  const verbs = "yank crank slam prime kindle toot chant flip flop weld pump".split(" ");
  const lamps = verbs.map((_, at) => `lamp${at}`);
  const togglesAt = (at) => [0, 1, 4].map((step) => lamps[(at + step) % 11]).map((lamp) => `${lamp}: not ${lamp}`);
  const story = loadStory(`clew: 1
vars: { roped: false, fallen: false, dug: { max: 40 }, ${lamps.map((lamp) => `${lamp}: false`).join(", ")} }
rooms: { hall: {} }
timers: { doom: { turns: 30, lose: Late. } }
rules:
${verbs.map((verb, at) => `  - { on: ${verb}, when: not fallen, set: { ${togglesAt(at).join(", ")} } }`).join("\n")}
  - { on: tie, when: not fallen, set: { roped: true } }
  - { on: jump, when: ${lamps.join(" and not ")}, set: { fallen: true } }
  - { on: dig, when: fallen, set: { dug: dug + 1 } }
  - { on: pray, when: fallen and (roped or dug == 40), win: Done. }`);
  expect(prove(story, { only: "sets" }).deadEnds.map(({ commands }) => commands.at(-1))).toEqual(["jump"]);
});
