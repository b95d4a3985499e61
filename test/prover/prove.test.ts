import { describe, expect, test } from "vitest";
import { createGame, loadStory, prove } from "../../src/index.ts";

const proofOf = (text, options?) => prove(loadStory(`clew: 1\ntitle: Test\n${text}`), options);
const CLEAN = { winnable: true, complete: true, deadEnds: [] };
const fatalMoves = ({ deadEnds }) => deadEnds.map(({ commands }) => commands.at(-1));

const WELL = `rooms:
  yard: { exits: { down: { to: well, one_way: true } } }
  well: {}
things:
  rope: { in: yard }
  hook: { in: yard }
rules:
  - { on: escape, when: player in well and has rope and has hook, win: Out. }
`;

describe("dead ends", () => {
  test("a report has the commands, the point of no return, what was lost and the line", () => {
    const [deadEnd, ...others] = proofOf(WELL).deadEnds;
    expect(others).toEqual([]);
    expect(deadEnd).toMatchObject({ line: 4, seed: 1, rooms: ["yard", "well"] });
    expect(deadEnd.commands.at(-1)).toBe("go down");
    expect(deadEnd.message).toBe(
      'After "go down" in yard, the game can no longer be won: the hook is left behind in yard and the rope is left behind in yard.',
    );
  });

  test("separate causes are separate reports", () => {
    const proof = proofOf(
      `${WELL}  - { on: burn rope, move: { rope: nowhere } }\n  - { on: bend hook, move: { hook: nowhere } }`,
    );
    expect(fatalMoves(proof)).toEqual(["go down", "burn rope", "bend hook"]);
    expect(proof.deadEnds[1]).toMatchObject({ line: 11, message: expect.stringContaining("the rope is gone") });
  });

  test("a harmless step left undone before a one-way drop is found", () => {
    const proof = proofOf(`vars: { drained: false }
rooms:
  yard: { exits: { down: { to: well, one_way: true } }, rules: [{ on: pump, set: { drained: true } }] }
  well: { rules: [{ on: crawl, when: drained, win: Out. }] }`);
    expect(proof.deadEnds).toMatchObject([
      { commands: ["go down"], message: expect.stringContaining("drained is false") },
    ]);
  });

  test("losing is an ending, and a room with no way on is a dead end", () => {
    const story = (pit) => `rooms:
  hall: { exits: { down: { to: pit, one_way: true } }, rules: [{ on: pray, win: Amen. }] }
  pit: ${pit}`;
    expect(proofOf(story("{ rules: [{ after: arrive, lose: Spikes. }] }"))).toMatchObject(CLEAN);
    expect(proofOf(story("{}")).deadEnds[0].message).toContain("there is no way on from pit");
  });

  test("a thing dropped where no light can ever come is lost", () => {
    const proof = proofOf(`rooms:
  hall: { exits: { down: cellar }, rules: [{ on: pay, when: has coin, win: Paid. }] }
  cellar: { dark: true }
things: { coin: { in: hall } }`);
    expect(proof.deadEnds).toMatchObject([{ commands: ["take coin", "go down", "drop coin"], line: 5 }]);
  });

  test("a dark room is one cause, whichever thing is dropped there", () => {
    const { deadEnds } = proofOf(`rooms:
  hall: { exits: { down: cellar }, rules: [{ on: pay, when: has coin and has ring and has cup, win: Paid. }] }
  cellar: { dark: true }
things:
  coin: { in: hall }
  ring: { in: hall }
  cup: { in: hall }
  lamp: { in: player, light: lamp.lit, state: { lit: false }, rules: [{ on: rub, set: { lamp.lit: true } }] }`);
    expect(deadEnds).toMatchObject([{ line: 5, message: expect.stringContaining("in cellar, in the dark, the game") }]);
    expect(deadEnds[0].message).toMatch(/the (coin|ring|cup|lamp) is left in cellar/);
  });

  test("a lamp that burns down is one cause, whatever the player was doing", () => {
    const proof = proofOf(`timers: { oil: { turns: 9, set: { lamp.lit: false } } }
rooms:
  hall: { exits: { down: cellar } }
  cellar: { dark: true }
things:
  lamp: { in: player, droppable: false, light: lamp.lit, state: { lit: true } }
  gem: { in: cellar }
rules: [{ after: take gem, win: Rich. }]`);
    expect(proof.complete).toBe(true);
    expect(proof.deadEnds.filter(({ commands }) => commands.at(-1) === "wait")).toHaveLength(1);
    expect(proof.deadEnds).toMatchObject([{ clock: "oil" }]);
  });

  test("a dead end that needs bad luck comes with a seed that gives it", () => {
    const text = `clew: 1
rooms: { hut: {} }
things: { egg: { in: hut } }
rules: [{ on: juggle egg, random: [{ win: Applause., weight: 20 }, { move: { egg: nowhere } }] }]`;
    const [{ seed, commands }] = prove(loadStory(text)).deadEnds;
    const game = createGame(loadStory(text), { seed });
    expect(commands.map((command) => game.command(command).status)).toEqual(["playing"]);
    expect(game.command("take egg").inventory).toEqual([]);
  });

  test("a wrong guess at a secret can be the point of no return", () => {
    const proof = proofOf(`secrets: { code: { digits: 3 } }
vars: { jammed: false }
rooms: { vault: { description: "Someone has scrawled {code}." } }
rules: [{ on: dial $w*, when: w == code and not jammed, win: Open., else: { set: { jammed: true } } }]`);
    expect(proof.deadEnds[0].message).toContain("jammed is true");
    expect(proof.walkthrough).toEqual([expect.stringMatching(/^dial \d{3}$/)]);
  });
});

describe("a carry limit", () => {
  const altar = (way, extra = "") => `carry_limit: 1
rooms:
  yard: { exits: { north: ${way} } }
  shrine: { rules: [{ on: pray, when: sees bell and sees book and sees candle, win: Done. }] }
things: { bell: { in: yard }, book: { in: yard }, candle: { in: yard }${extra} }`;

  test("allows any number of trips", () => expect(proofOf(altar("shrine"))).toMatchObject(CLEAN));

  test("counts on a one-way crossing", () => {
    const { winnable, summary } = proofOf(altar("{ to: shrine, one_way: true }"));
    expect(winnable).toBe(false);
    expect(summary.join(" ")).toContain("It could be won if the player could carry more than 1 thing.");
  });

  test("does not bind what a rule hands over, so the order of getting things matters", () => {
    const proof = proofOf(`carry_limit: 1
rooms:
  yard: { exits: { north: { to: shrine, one_way: true, when: has bell and has coin } } }
  shrine: { rules: [{ on: pray, win: Done. }] }
things: { bell: { in: yard }, coin: {} }
rules: [{ on: beg, once: true, move: { coin: player } }]`);
    expect(proof).toMatchObject({ walkthrough: ["take bell", "beg", "go north", "pray"], complete: true });
    expect(fatalMoves(proof)).toContain("beg");
  });

  test("makes a useless thing matter when it can't be dropped", () => {
    expect(fatalMoves(proofOf(altar("shrine", ", burr: { in: yard, droppable: false }")))).toEqual(["take burr"]);
  });
});

describe("a losing timer", () => {
  const run = (turns) => `timers: { tide: { turns: ${turns}, lose: Drowned. } }
rooms:
  cave: { exits: { up: ledge } }
  ledge: { exits: { up: cliff } }
  cliff: { exits: { north: { to: bog, one_way: true } }, rules: [{ on: signal, win: Saved. }] }
  bog: {}`;

  test("leaves turns to spare, and dawdling is no dead end", () => {
    const proof = proofOf(run(10));
    expect(proof.timers).toEqual([{ id: "tide", turnsToSpare: 6 }]);
    expect(fatalMoves(proof)).toEqual(["go north"]);
  });

  test("that rings in the winning turn is too short", () => {
    expect(proofOf(run(4)).timers).toEqual([{ id: "tide", turnsToSpare: 0 }]);
    expect(proofOf(run(3))).toMatchObject({
      winnable: false,
      summary: [expect.anything(), expect.stringContaining('"tide"')],
    });
  });

  const trap = (timers = "") => `timers: { alarm: { turns: 3, running: false, lose: Caught. }${timers} }
vars: { done: false }
rooms:
  hall: { exits: { north: loft }, rules: [{ on: work, set: { done: true } }, { on: pray, when: done, win: Done. }] }
  loft: { exits: { south: { to: hall, start: alarm } } }`;

  test("that the only way back starts makes the way out fatal", () => {
    expect(fatalMoves(proofOf(trap()))).toEqual(["go north"]);
    expect(proofOf(trap(", dawn: { turns: 40, lose: Late. }"))).not.toMatchObject(CLEAN);
  });

  test("that a scene starts is not said to be out of reach", () => {
    const proof = proofOf(`vars: { alarm: false }
timers: { fuse: { turns: 30, running: false, lose: Boom. } }
rooms: { hall: { exits: { east: yard } }, yard: {} }
scenes: { flight: { begins: alarm, start: { start: fuse } } }
rules:
  - { on: jump, set: { alarm: true } }
  - { on: sleep, when: alarm and here == yard, win: Done. }`);
    expect(proof).toMatchObject({ ...CLEAN, warnings: [] });
  });

  test("rules out a dead end that can't be reached in time", () => {
    const early = run(3).replace("cave: {", "cave: { rules: [{ on: dive, win: Saved. }],");
    expect(proofOf(early)).toMatchObject(CLEAN);
  });
});

test("what no play reaches is listed, with the best score", () => {
  const proof = proofOf(`vars: { side: { start: none, values: [none, left, right] } }
rooms:
  fork: { exits: { up: { to: loft, when: side == left and side == right } } }
  loft: { score: 10 }
things: { ghost: { in: loft } }
rules:
  - { on: veer, when: side == none, set: { side: left }, score: 2 }
  - { on: swerve, when: side == none, set: { side: right }, score: 3 }
  - { on: rest, win: Done. }
  - { after: arrive loft, lose: Boo. }`);
  expect(proof.unreached.map(({ kind, line, proved }) => [kind, line, proved])).toEqual([
    ["room", 6, true],
    ["thing", 7, true],
    ["rule", 12, true],
    ["ending", 12, true],
  ]);
  expect(proof.bestScore).toEqual({ score: 3, outOf: 15, proved: true });
});

test.each(["each_turn: [{ when: sees guard,", "rules: [{ after: arrive vault,"])(
  "a guard is seen, though no turn ends in sight of him (%s …)",
  (opening) => {
    const story = (vault) => `rooms:
  hall: { exits: { north: vault }, rules: [{ on: pray, win: Done. }] }
  vault: ${vault}
things: { guard: { person: true, in: vault } }
${opening} say: Out you go., move: { player: hall } }]`;
    const things = (vault) => proofOf(story(vault)).unreached.filter(({ kind }) => kind === "thing");
    expect(things("{}")).toEqual([]);
    expect(things("{ dark: true }")).toMatchObject([{ name: "guard", proved: true }]);
  },
);

test.each([
  [
    "the vehicle that is left behind",
    `rooms:
  top: { exits: { down: { to: slope, one_way: true }, east: pass } }
  slope: { exits: { down: { to: foot, one_way: true } } }
  pass: { only_by: sledge, exits: { south: foot } }
  foot: { exits: { west: ice } }
  ice: { only_by: sledge, rules: [{ on: cheer, win: Done. }] }
things: { sledge: { in: top, vehicle: [top, pass, foot, ice] } }`,
    "the sledge is left behind in top",
  ],
  [
    "the key that is locked in, and not all that is with it",
    `rooms:
  landing: { exits: { east: { to: flat, door: door } }, rules: [{ on: leave, when: has hat and has coat, win: Done. }] }
  flat: { exits: { west: { to: landing, set: { door.open: false, door.locked: true } } } }
things: { door: { locked: true, key: key }, key: { in: player }, hat: { in: flat }, coat: { in: flat } }`,
    "the door is locked and the key is left behind in flat",
  ],
  [
    "a seat that is given up, and does not call it out of reach",
    `vars: { sat: false }
rooms: { hall: { rules: [{ on: pray, when: player in chair, win: Done. }] } }
things: { chair: { in: hall, enterable: true } }
rules: [{ on: enter chair, when: sat, say: No. }, { after: enter chair, set: { sat: true } }]`,
    "the player is standing",
  ],
  [
    "a vessel that is empty",
    `liquids: { milk: {} }
rooms: { dairy: { rules: [{ on: churn, when: jug.liquid == milk, win: Done. }] } }
things: { jug: { in: player, vessel: milk } }`,
    "the jug is empty",
  ],
])("a dead end names %s", (_, text, loss) => {
  expect(proofOf(text).deadEnds.map(({ message }) => message)).toContainEqual(expect.stringContaining(`: ${loss}.`));
});

test("a story that only a lucky intro wins has a dead end at its start", () => {
  const story = loadStory("{ clew: 1, intro: { random: [Tails., { win: Heads. }] }, rooms: { hall: {} } }");
  expect(prove(story)).toMatchObject({ winnable: true, complete: true, deadEnds: [{ commands: [] }] });
});

test("a walkthrough types a room's own command only there, though a rule on any command waits elsewhere", () => {
  const story = loadStory(`clew: 1
vars: { gate: false }
rooms:
  yard: { exits: { north: { to: path, when: gate } }, rules: [{ on: pull rope, set: { gate: true } }] }
  path: { exits: { east: shrine }, rules: [{ on: pray, when: not gate, win: Never. }] }
  shrine: { rules: [{ on: [go north, go south, go east, go west], continue: true }, { on: any, win: Done. }] }`);
  expect(prove(story)).toMatchObject(CLEAN);
});

test("a story that needs a guess can be won, but has no walkthrough", () => {
  const proof = proofOf(`secrets: { code: { digits: 4 } }
rooms: { vault: {} }
rules: [{ on: dial $w*, when: w == code, win: Open. }]`);
  expect(proof).toMatchObject({ winnable: true, walkthrough: null, warnings: [{ line: 3 }] });
});

test("rules that never end are an error, with the commands that set them off", () => {
  const { errors } = proofOf(`vars: { wound: false }
rooms: { hall: {} }
rules:
  - { on: wind, set: { wound: true } }
  - { on: spin, when: wound, run: spin }
  - { on: rest, win: Done. }`);
  expect(errors).toMatchObject([{ line: 7, message: expect.stringContaining("after: wind, spin.") }]);
});

describe("typed words that a rule passes on", () => {
  const magic = (rules) => `rooms: { hall: { exits: { north: loft } }, loft: {} }
things: { gem: { in: hall } }
rules:
${rules.map((rule) => `  - ${rule}`).join("\n")}`;

  test("can win, through more than one rule", () => {
    const rules = [
      "{ on: summon $w*, do: [{ set: { wishing: true } }, { run: wish for w }, { set: { wishing: false } }] }",
      "{ on: wish for $w*, run: go w }",
      "{ after: arrive loft, when: wishing, win: Up. }",
    ];
    expect(proofOf(`vars: { wishing: false }\n${magic(rules)}`).walkthrough).toEqual(["summon north"]);
  });

  test("are not tried on a bare $w* where the parser would take them for a command", () => {
    const rules = [
      "{ on: $w*, do: [{ set: { wishing: true } }, { run: go w }, { set: { wishing: false } }] }",
      "{ after: arrive loft, when: wishing, win: Up. }",
    ];
    expect(proofOf(`vars: { wishing: false }\n${magic(rules)}`).winnable).toBe(false);
  });

  test("can get the player stuck", () => {
    const rules = [
      "{ on: banish $w*, when: has gem, do: [{ run: drop w }, { when: not has gem, move: { gem: nowhere } }] }",
      "{ on: pray, when: has gem, win: Amen. }",
    ];
    expect(fatalMoves(proofOf(magic(rules)))).toEqual(["banish gem"]);
  });
});

describe("the reason given", () => {
  test("names a text that takes the place of an action", () => {
    const { summary } = proofOf(`rooms: { hall: {} }
things: { gem: { in: hall } }
rules: [{ on: take gem, say: It sparkles. }, { on: jump, when: has gem, win: Rich. }]`);
    expect(summary.at(-1)).toContain('replaces "take gem" with a text');
  });

  test("is what an arrival lacked, where it could have won", () => {
    const { deadEnds } = proofOf(
      WELL.replace("on: escape, when: player in well and", "after: arrive well, when:").replace(" and has hook", ""),
    );
    expect(deadEnds).toMatchObject([{ message: expect.stringContaining("the rope is left behind in yard") }]);
  });

  test("for a clue that can be destroyed is a warning, as a guess still wins", () => {
    const proof = proofOf(`secrets: { code: { digits: 6 } }
rooms: { vault: {} }
things: { note: { in: vault, description: "It says {code}." } }
rules: [{ on: burn note, move: { note: nowhere } }, { on: dial $w*, when: w == code, win: Open. }]`);
    expect(proof).toMatchObject({
      ...CLEAN,
      warnings: [{ message: expect.stringContaining('after "burn note", only a guess') }],
    });
    expect(proof.summary[1]).toContain('given the secret "code"');
  });
});
