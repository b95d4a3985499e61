import { expect, it } from "vitest";
import { play } from "./play.ts";

const quay = () =>
  play(`
hands: 2
rooms:
  quay: { description: A raft was moored here once., exits: { south: bay, north: house } }
  bay: { exits: { north: quay } }
  house: { exits: { south: quay, in: quay } }
things:
  safe_key: { in: quay }
  safe: { in: house, fixed: true, container: true, locked: true, key: safe_key }
  sack: { in: player, holdall: true }
  pump: { name: tyre pump, in: player }
  dog: { in: quay, fixed: true, description: Aunt Win's terrier. }
  aunt: { name: Aunt Win, in: house, person: true }
  luc: { name: Luc Perrin, in: house, person: true }
  sergeant: { in: quay, person: true, topics: { luc: A rogue., dog: A terror. } }
  dinghy: { in: quay, vehicle: [bay], needs: has safe_key }
  raft: { in: house, vehicle: [bay] }
rules:
  - { on: cast lull on $x, say: Hush. }
`);

it("takes a word for the absent thing that it names, if the action does not suit the thing that it describes", () => {
  const { say, reads } = quay();
  expect(reads("take safe")).toEqual(["take safe_key"]);
  for (const line of ["unlock safe", "open safe", "put pump in safe"]) {
    expect(say(line)).toBe("You can't see any such thing.");
  }
  expect(say("open key")).toBe("You can't open the safe key.");
});

it("knows an absent person by any word of a proper name", () => {
  const { say } = quay();
  expect(say("give pump to aunt")).toBe("Nobody like that is here.");
});

it("takes none of the story's own words for a misspelt verb", () => {
  const { say } = quay();
  expect(say("lull dog")).toBe("That is not a verb I know.");
  expect(say("pump tyres")).toBe("That is not a verb I know.");
  expect(say("pulll dog")).toContain("Did you mean “pull”?");
});

it("keeps an aside on the line of its item", () => {
  expect(quay().say("take key and dog")).toMatch(/^safe key: \(putting .*\) Taken\.\ndog: /);
});

it("spells a topic as the proper name that it is part of", () => {
  expect(quay().say("talk to sergeant")).toBe("You could ask the sergeant about: Luc and dog.");
});

it("reads a verb of steering as GO only in a vehicle", () => {
  const { reads } = quay();
  expect(reads("row south")).toEqual([]);
  expect(reads("enter dinghy", "row south")).toEqual(["go south"]);
  expect(reads("sail s")).toEqual(["go south"]);
  expect(reads("count south")).toEqual([]);
});

it("does not take ENTER with an absent thing for a direction", () => {
  const { say, reads } = quay();
  expect(reads("enter raft")).toEqual([]);
  expect(say("enter raft")).toBe(say("board raft"));
  expect(reads("enter")).toEqual(["go in"]);
});
