import { describe, expect, it } from "vitest";
import { play } from "./play.ts";

const inn = (things: string, ...rules: string[]) =>
  play(`
liquids: { ale: {}, lamp_oil: {} }
rooms: { inn: { description: A sign says ALE 2 PENCE. You could dial a number. }, yard: {} }
things: { porter: { in: inn, person: true }, knife: { in: player }, axe: { name: ice axe, in: player }, ${things} }
rules: [${rules.map((rule) => `{ ${rule} }`)}]`);

describe("plurals", () => {
  it.each([
    ["denarii", "name: denarius", "denarii", "a denarius"],
    ["denarii", "", "denarii", "a denarius"],
    ["coins", "name: silver sestertius", "silver sestertii", "a silver sestertius"],
    ["amphorae", "", "amphorae", "an amphora"],
    ["aurei", "name: aureus", "aurei", "an aureus"],
    ["talismans", "", "talismans", "a talisman"],
    ["sundae", "", "sundaes", "a sundae"],
    ["coins", "name: pfennig, several: pfennige", "pfennige", "a pfennig"],
    ["coins", "name: red krone, several: red kroner", "red kroner", "a red krone"],
    ["coins", "name: cow, several: head of cattle", "head of cattle", "a cow"],
  ])("shows and reads %s with { %s } as %s", (id, keys, several, one) => {
    const { say, reads } = inn(`${id}: { count: 3, in: player, ${keys} }`);
    expect(say("i")).toContain(`three ${several}`);
    expect(reads(`x ${several}`)).toHaveLength(3);
    expect(reads(`drop two ${several}`)).toHaveLength(2);
    expect(say("i")).toContain(one);
  });

  it("takes a stated plural in a pack's language", () => {
    const { say, reads } = play(`
language: de
rooms: { saal: {} }
things: { k: { name: Kaktus, gender: m, several: Kakteen, count: 3, in: player } }`);
    expect(say("i")).toContain("drei Kakteen");
    expect(reads("untersuche Kakteen")).toHaveLength(3);
  });
});

it("keeps a story's own words for what is worn and holds something", () => {
  const { say } = play(`
messages: { inventory.worn: "{item} on your back" }
rooms: { inn: {} }
things: { bag: { worn: true, container: true }, pen: { in: bag } }`);
  expect(say("i")).toBe("You are carrying a bag on your back (holding a pen).");
});
