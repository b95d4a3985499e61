import { expect, it } from "vitest";
import { play } from "./play.ts";

const shed = (more: string = "") =>
  play(`
liquids: { diesel: { description: Oily. } }
rooms:
  shed: { exits: { east: yard } }
  yard: { exits: { west: shed } }
things:
  drum: { name: diesel drum, in: yard, fixed: true, source_of: diesel }
  can: { in: player, vessel: diesel }
  jug: { in: shed, vessel: true }
  ute: { in: shed, fixed: true }
  bench: { in: shed, fixed: true }
${more}`);

it("leaves a liquid's word to a thing that has it in its name only while that thing is in sight", () => {
  expect(shed().say("x diesel")).toBe("Oily.");
  expect(shed().say("put diesel in jug")).toBe("You pour the diesel into the jug.");
  for (const line of ["x diesel", "examine diesel"]) expect(shed().reads("e", line)).toEqual(["examine drum"]);
  expect(shed().reads("e", "put diesel in can")).toEqual(["put drum in can"]);
  expect(shed().say("pour can", "x diesel")).toBe("You can't see any such thing.");
});

it("keeps the player's IN when a liquid is poured into what is no vessel", () => {
  for (const line of ["pour diesel in ute", "pour can into ute", "put diesel in ute"]) {
    expect(shed().say(line)).toBe("You pour the diesel into the ute.");
  }
  expect(shed().say("pour diesel on ute")).toBe("You pour the diesel over the ute.");
  expect(shed("rules: [{ on: pour diesel on ute, say: Splash. }]").say("pour diesel in ute")).toBe("Splash.");
  expect(shed("  Bob: { in: shed, person: true, obeys: true }").say("drop can", "bob, pour can in ute")).toContain(
    "into the ute.",
  );
});

it("takes FILL for pouring where the story has a rule on pouring that liquid into that thing", () => {
  const rule = "rules:\n  - { after: pour diesel in ute, say: Fuelled. }";
  for (const line of ["fill ute with diesel", "fill the ute from the can", "fill ute with can"]) {
    expect(shed(rule).say(line)).toContain("Fuelled.");
  }
  expect(shed(rule).reads("fill bench with diesel")).toEqual(["fill bench with diesel"]);
  expect(shed(rule).reads("fill jug with diesel")).toEqual(["fill jug with diesel"]);
  expect(shed(`${rule}\n  - { on: fill ute with diesel, say: Mine. }`).say("fill ute with diesel")).toBe("Mine.");
});

it("does not count its way to a thing whose name has an ordinal", () => {
  const { say, reads } = play(`
rooms: { hall: {}, attic: {} }
things:
  c: { name: third volume, in: hall }
  a: { name: first volume, in: hall }
  b: { name: second volume, in: attic }
  pebble: { in: hall, count: 2 }`);
  expect(say("x second volume")).toBe("You can't see any such thing.");
  expect(reads("x first volume")).toEqual(["examine a"]);
  expect(reads("x the third volume")).toEqual(["examine c"]);
  expect(say("x third pebble")).toBe("You can see only 2 of those.");
});

it("suggests no command about the game for a verb that is followed by a thing", () => {
  for (const line of ["start ute", "start the drum", "quilt bench", "start it"])
    expect(shed().say(line)).not.toMatch(/restart|quit/i);
  expect(shed().say("restrat")).toMatch(/restart/i);
  expect(shed().say("exmaine ute")).toMatch(/examine/i);
});

it("rows off from beside a boat, if going that way would board it", () => {
  const bank = () =>
    play(`
rooms:
  bank: { exits: { west: river, east: field } }
  river: { only_by: skiff, exits: { east: bank } }
  field: {}
things:
  skiff: { in: bank, vehicle: [river] }`);
  expect(bank().reads("row west")).toEqual(["go west"]);
  expect(bank().reads("row east")).toEqual([]);
});

it("has a reply that suits looking for a word of the text whose thing is not in play", () => {
  const { say } = play("rooms: { stall: { description: The prize is a compact. } }\nthings: { compact: {} }");
  for (const line of ["x compact", "search compact"]) expect(say(line)).toBe("You notice nothing more just now.");
});

it("keeps on the player a fixed thing that starts there, unless it is said to be droppable", () => {
  const robot = (more: string) => play(`rooms: { lab: {} }\nthings: { lamp: { in: player, fixed: true, ${more} } }`);
  expect(robot("").say("drop lamp")).toBe("You had better hold on to the lamp.");
  expect(robot("droppable: true").say("drop lamp")).toBe("Dropped.");
});

const post = () =>
  play(`
rooms: { post: {} }
things:
  brandt: { name: Brandt, in: post, person: true, topics: { letter: Not yours. } }
  twins: { in: post, person: true, plural: true }
  letter: { in: brandt }
  tray: { in: twins, supporter: true }
  bun: { in: tray, edible: true }`);

it.each([
  "brandt, give me the letter",
  "brandt, please hand me the letter",
  "brandt, give the letter to me",
  "brandt, can I have the letter",
  "tell brandt to give me the letter",
])("reads %s as asking for it, from someone who takes no orders", (line) => {
  expect(post().reads(line)).toEqual(["ask brandt for letter"]);
});

it("names the person who has a thing", () => {
  expect(post().say("take letter")).toBe("Brandt has the letter.");
  expect(post().say("eat bun")).toBe("The twins have the bun.");
});

it("leaves no stray space where a condition in a text shows nothing", () => {
  const { say } = play(`
rooms:
  crypt:
    description: "A slab. {if has staff}Up.{end} A lever. {if has staff}Held.{end}\\nDust. {if has staff}Ash.{end}"
things: { staff: {} }`);
  expect(say("look")).toMatch(/A slab\. A lever\.\nDust\.$/);
});

it("does not take the small word of a command for part of a thing's name", () => {
  const hut = () =>
    play(`
rooms: { hut: {} }
things:
  torch: { name: wind-up torch, in: hut }
  jacket: { name: down jacket, in: hut }
  truck: { name: pick-up, in: hut }`);
  expect(hut().reads("get up")).toEqual(["stand"]);
  expect(hut().reads("get down")).toEqual(["go down"]);
  expect(hut().say("pick up")).toBe("What do you want to take?");
  for (const line of ["give up", "look up", "stand up", "wake up", "climb up", "put down", "sit down"])
    expect(hut().say(line), line).toBe(play("rooms: { hut: {} }").say(line));
  for (const name of ["wind up torch", "wind-up", "windup torch"])
    expect(hut().reads(`get ${name}`)).toEqual(["take torch"]);
  for (const name of ["down", "down jacket"]) expect(hut().reads(`rub ${name}`)).toEqual(["rub jacket"]);
  for (const name of ["pick-up", "pick up", "pickup"]) expect(hut().reads(`x ${name}`)).toEqual(["examine truck"]);
});

it("takes the small word of a name for an answer, where that is what tells two things apart", () => {
  const { reads } = play(`
rooms: { office: { exits: { out: yard } }, yard: {} }
things: { inbox: { name: in-tray, in: office }, outbox: { name: out-tray, in: office } }`);
  expect(reads("x tray", "out")).toEqual(["examine outbox"]);
  expect(reads("x in tray")).toEqual(["examine inbox"]);
});

it("does not take a retyped command for the answer to its own question", () => {
  const { reads } = play(`
rooms: { shack: {} }
things: { radio: { in: shack } }
rules: [{ on: tune radio to $w*, when: w == "7140", say: Clear., else: Static. }]`);
  expect(reads("tune radio", "tune wireless to 7140")).toEqual([]);
  for (const line of ["7140", "to 7140", "tune to 7140", "tune radio to 7140"])
    expect(reads("tune radio", line)).toEqual(["tune radio to 7140"]);
  expect(reads("tune radio", "long wave")).toEqual(["tune radio to long wave"]);
});

it("takes what follows a repeated verb for the answer, if it names nothing", () => {
  const { reads, say } = play(`
rooms: { shop: {} }
things:
  grocer: { in: shop, person: true, topics: { price: A shilling. } }
  boy: { in: shop, person: true }`);
  for (const line of ["ask price", "ask the price"])
    expect(reads("ask grocer", line)).toEqual(["ask grocer about price"]);
  expect(reads("ask grocer", "ask weather")).toEqual(["ask grocer about weather"]);
  expect(say("ask grocer", "ask boy")).toBe("What do you want to ask the boy about?");
  expect(say("ask grocer", "ask cook about price")).toBe("You can't see any such thing.");
  expect(say("take", "take unicorn")).toBe("You can't see any such thing.");
});

it("does not say that a word does not matter if it names scenery elsewhere or a topic", () => {
  const { say } = play(`
rooms: { bay: { description: "A steel shutter, a sketch of a hive, and some dust." }, apiary: {} }
things:
  old_hive: { in: apiary, scenery: true }
  watchman: { in: apiary, person: true, topics: { shutter: Ask the manager. } }`);
  for (const noun of ["old hive", "shutter"]) {
    expect(say(`x ${noun}`)).toBe("You notice nothing more just now.");
    expect(say(`open ${noun}`)).toBe("You see no way to do that just now, or not in those words.");
  }
  expect(say("x dust")).toBe("That does not matter here.");
});

it("understands a story's verb alone, or with something other than the story's word", () => {
  const { say } = shed("rules: [{ on: rake salt, say: Raked. }, { on: buy wine, say: Bought. }]");
  expect(say("rake")).toBe("What do you want to rake?");
  expect(say("salt")).toBe("Raked.");
  for (const line of ["buy jug", "rake the jug. e"]) expect(say(line)).toBe("You see no way to do that with the jug.");
  expect(say("buy a drink")).toBe("You see no way to do that just now, or not in those words.");
  expect(say("rake slat", "oops salt")).toBe("Raked.");
});
