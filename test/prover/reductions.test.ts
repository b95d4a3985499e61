import { expect, test } from "vitest";
import { loadStory, prove } from "../../src/index.ts";
import { Budget } from "../../src/prover/budget.ts";
import { openingsOf } from "../../src/prover/luck.ts";
import { Model } from "../../src/prover/model/model.ts";

/** The tower has a short cut from the yard, and a slide into the cell, whose gates both open from the yard. */
const castle = (crankRoom) =>
  loadStory(`clew: 1
title: Castle
vars: { gate: false, stair: false, ladder: false }
rooms:
  yard:
    exits: { north: { to: cell, when: gate }, up: { to: tower, when: ladder } }
    rules:
      - { on: lift gate, set: { gate: true } }
      - { on: clear stair, set: { stair: true } }
      - { on: wind ladder, when: has crank, set: { ladder: true } }
  cell: { exits: { south: { to: yard, when: gate }, east: { to: tower, when: stair } } }
  tower:
    exits: { west: { to: cell, when: stair }, down: { to: yard, when: ladder }, in: { to: cell, one_way: true } }
    rules: [{ on: ring bell, when: ladder, win: Rung. }]
things: { crank: { in: ${crankRoom} } }`);

function modelOf(story) {
  const starts = openingsOf(story, () => {}).map(({ values }) => values);
  return new Model(story, starts, {}, new Budget(60));
}

function zoneCount(story) {
  const { zones, draft } = modelOf(story);
  return new Set(draft.whereabouts.rooms.map((room) => zones.headOf(room))).size;
}

test("a short cut and a slide into a room that is still shut make a dead end", () => {
  expect(prove(castle("yard")).deadEnds).toMatchObject([{ commands: ["take crank", "wind ladder", "go up", "go in"] }]);
});

test("the map stays one zone if the short cut needs a thing from that room", () => {
  expect(prove(castle("cell"))).toMatchObject({ winnable: true, complete: true, deadEnds: [] });
  expect(zoneCount(castle("cell"))).toBe(1);
});

const tunnel = (rules = "[]") =>
  loadStory(`clew: 1
title: Tunnel
carry_limit: 2
vars: { cursed: false }
rooms:
  mouth: { exits: { north: tunnel }, rules: [{ on: pay, when: has coin and has ring and not cursed, win: Paid. }] }
  tunnel: { dark: true, exits: { north: cave } }
  cave: {}
things:
  lamp: { in: cave, light: true }
  ring: { in: tunnel }
  coin: { in: cave, rules: ${rules} }`);

test("a dark room does not divide the map", () => {
  expect(zoneCount(tunnel())).toBe(1);
  expect(prove(tunnel())).toMatchObject({ winnable: true, complete: true, deadEnds: [] });
});

test("a remark on dropping a thing leaves it pooled, and a consequence does not", () => {
  const pooledCount = (rules) => modelOf(tunnel(rules)).luggage.pooled.length;
  expect(pooledCount("[{ after: drop, once: true, say: Clink. }]")).toBe(3);
  const curse = "[{ after: drop, set: { cursed: true } }]";
  expect(pooledCount(curse)).toBe(2);
  expect(prove(tunnel(curse)).deadEnds).toMatchObject([{ message: expect.stringContaining("cursed is true") }]);
});
