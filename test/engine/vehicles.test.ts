import { expect, test } from "vitest";
import { play } from "./play.ts";

const LAKE = `rooms:
  jetty: { exits: { east: lake, west: lane } }
  lane: { exits: { north: reeds } }
  reeds: { only_by: boat }
  lake: { only_by: boat, exits: { east: island, north: cliff } }
  cliff: {}
  island: { exits: { east: hut } }
  hut: {}
things:
  boat: { in: jetty, vehicle: [jetty, lake, reeds, island] }`;

test("a player gets into a vehicle where only it goes, and out of it where it can't", () => {
  const { say } = play(LAKE);
  expect(say("e")).toMatch(/^\(first getting into the boat\)\s+lake \(in the boat\)/);
  expect(say("e", "e")).toMatch(/^\(first getting out of the boat\)\s+hut$/);
  expect(say("go to jetty")).toContain("jetty (in the boat)");
});

test("nobody boards a vehicle that is elsewhere, or leaves one afloat", () => {
  const { say } = play(LAKE);
  expect(say("w", "n")).toBe("You can't go that way without a boat.");
  expect(say("e", "e", "n")).toBe("You would have to get out of the boat first.");
});

test("a rule that refuses to let the player aboard stops the journey", () => {
  const { say } = play(`${LAKE}\nrules: [{ on: enter boat, say: It is full of nets. }]`);
  expect(say("e")).toMatch(/^\(first getting into the boat\)\s+It is full of nets\.$/);
});

test("a rule can pass a direction on to GO, and is not offered beside the exits", () => {
  const { say, game } = play(`${LAKE}\nrules: [{ on: row $d:direction, run: go d }]`);
  expect(say("row e")).toContain("lake (in the boat)");
  expect(say("row west")).toContain("jetty (in the boat)");
  expect(game.reply("").actions.filter((action) => action.startsWith("row"))).toEqual([]);
});

test("a vehicle that is a supporter is ridden on", () => {
  const { say } = play(`rooms: { corral: { exits: { east: plain } }, plain: { only_by: horse } }
things: { horse: { in: corral, vehicle: [corral, plain], supporter: true } }`);
  expect(say("get on horse")).toBe("You get onto the horse.");
  expect(say("e")).toContain("plain (on the horse)");
  expect(say("w", "get off")).toBe("You get off the horse.");
  expect(say("e")).toContain("(first getting onto the horse)");
});

test("a supporter that is no seat can't be got onto", () => {
  const { say } = play(`${LAKE}\n  shelf: { in: jetty, supporter: true }`);
  expect(say("get on shelf")).toBe("You can't get onto the shelf.");
});

test("a refusal says onto or into as getting there would", () => {
  const { say } = play(`${LAKE}\n  stool: { in: player, enterable: true }\n  post: { in: jetty }`);
  expect(say("enter post")).toBe("You can't get into the post.");
  expect(say("enter stool")).toBe("You can't get onto the stool.");
  expect(say("drop stool", "enter stool")).toBe("You get onto the stool.");
});

test("a player on foot is told that steering takes a vehicle", () => {
  const { say } = play(LAKE);
  for (const line of ["drive west", "row w", "sail west. look"])
    expect(say(line)).toBe("You would have to be aboard a vehicle for that.");
  expect(say("w", "ride boat")).toBe("You can't see any such thing.");
});

test("steering to no direction asks for a vehicle, or else for a direction", () => {
  const { say, reads } = play(LAKE);
  const lines = ["drive away", "ride home", "drive off", "row back", "ride back home. look"];
  for (const line of lines) expect(say(line), line).toBe("You would have to be aboard a vehicle for that.");
  say("enter boat");
  for (const line of lines) expect(say(line), line).toMatch(/^The ways here go by the compass/);
  expect(reads("ride on boat")).toEqual(["enter boat"]);
});

test.each([
  ["es", "conduce a casa", "Para eso tendrías que ir en un vehículo."],
  ["fr", "conduire à la maison", "Il faudrait pour cela être à bord d'un véhicule."],
  ["de", "reite nach Hause", "Dazu müsstest du in einem Fahrzeug sein."],
])("steering home takes a vehicle in %s too", (language, line, reply) => {
  expect(play(`language: ${language}\n${LAKE}`).say(line)).toBe(reply);
});

test("nobody boards a vehicle that could not set off", () => {
  const { say } = play(`rooms:
  jetty: { exits: { east: lake, north: { to: dock, door: gate } } }
  lake: { only_by: boat }
  dock: { only_by: boat }
things:
  boat: { in: jetty, vehicle: [jetty, lake, dock], needs: has oars }
  oars: { in: jetty, plural: true }
  gate: { locked: true, key: oars }`);
  expect(say("e")).toBe("You have no way to make the boat go.");
  expect(say("take oars", "n")).toBe("The gate is locked.");
  expect(say("e")).toMatch(/^\(first getting into the boat\)\s+lake/);
});

test("RIDE and MOUNT board what can be entered, unless the story has its own rule", () => {
  for (const line of ["ride boat", "mount the boat", "ride in boat"])
    expect(play(LAKE).reads(line)).toEqual(["enter boat"]);
  expect(play(`${LAKE}\n  post: { in: jetty }`).say("ride post")).toBe("You see nothing to gain by that.");
  const { say } = play(`${LAKE}\nrules: [{ on: ride boat, say: It is no horse. }]`);
  for (const line of ["ride boat", "mount boat"]) expect(say(line)).toBe("It is no horse.");
});

test("DRIVE boards too, unless the story has its own rule, which RIDE does not reach", () => {
  expect(play(LAKE).reads("drive the boat")).toEqual(["enter boat"]);
  expect(play(`${LAKE}\n  post: { in: jetty }`).say("drive post")).toBe("You see nothing to gain by that.");
  const { say, reads } = play(`${LAKE}\nrules: [{ on: drive boat, say: It has no engine. }]`);
  expect(say("drive boat")).toBe("It has no engine.");
  expect(reads("ride boat")).toEqual(["enter boat"]);
});
