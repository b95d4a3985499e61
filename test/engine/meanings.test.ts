import { describe, expect, it } from "vitest";
import { createGame, loadStory } from "../../src/index.ts";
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

const NOT_SO = "You see no way to do that just now, or not in those words.";

describe("opening with a tool", () => {
  const OPENS = "on: open tin, when: has knife, say: Opened.";

  it.each(["open tin with knife", "use knife to open tin", "cut open tin", "pry the tin open with knife"])(
    "reads %s as opening",
    (line) => {
      expect(inn("tin: { in: player }", OPENS).reads(line)).toEqual(["open tin"]);
      expect(inn("tin: { in: player, locked: true }", OPENS).reads(line)).toEqual(["open tin"]);
    },
  );

  it("refuses another tool by name", () => {
    const { say } = inn("tin: { in: player }", OPENS);
    expect(say("open tin with axe")).toBe("You see no way to do that with the ice axe.");
    expect(say("cut open tin with axe")).toBe("You see no way to do that with the ice axe.");
  });

  it("leaves unlocking alone", () => {
    expect(inn("tin: { in: player }", OPENS).reads("unlock tin with knife")).toEqual(["unlock tin with knife"]);
    const { reads } = inn("tin: { in: player, locked: true, key: knife }", OPENS);
    expect(reads("open tin with axe")).toEqual(["unlock tin with axe"]);
    expect(reads("open tin with knife")).toEqual(["unlock tin with knife"]);
    expect(inn("tin: { in: player }", "on: open tin with axe, say: Split.").say("open tin with axe")).toBe("Split.");
  });

  it("prefers a rule on the verb that was typed", () => {
    const { say, reads } = inn("tin: { in: player }", "on: pry tin with knife, say: Pop.");
    expect(say("pry open tin with knife")).toBe("Pop.");
    expect(say("pry tin open", "knife")).toBe("Pop.");
    expect(reads("close open tin")).not.toContain("open tin");
  });
});

describe("a liquid", () => {
  const JUGS = "cup: { in: player, vessel: ale }, jug: { in: player, vessel: ale }, well: { in: inn, fixed: true }";
  const tavern = () => inn(JUGS, "on: give jug to porter, say: He drinks.", "on: warm jug, say: Mulled.");

  it.each([
    "give ale to porter",
    "give porter some ale",
    "offer the ale",
    "give a mug of ale to porter",
    "pour ale for porter",
    "pour jug for the porter",
  ])("is given in its vessel by %s", (line) => expect(tavern().reads(line)).toEqual(["give jug to porter"]));

  it("stands for its vessel only where that is the same deed", () => {
    expect(tavern().reads("warm ale")).toEqual(["warm jug"]);
    expect(inn("can: { in: player, vessel: lamp_oil }").reads("show oil to porter")).toEqual(["show can to porter"]);
    for (const line of ["break ale", "give oil to porter"]) expect(tavern().reads(line)).toEqual([]);
  });

  it.each(["pour ale at porter", "pour ale down well", "pour jug towards porter"])("is not thrown away by %s", (line) =>
    expect(tavern().reads(line)).toEqual([]),
  );
});

describe("a bare number", () => {
  const lift = () => inn("coins: { count: 3, in: player }", "on: [press 12, press 42, press five], say: Up.");

  it.each(["press twelve", "push forty-two", "press forty two", "press 5"])("is the rule's in %s", (line) =>
    expect(lift().say(line)).toBe("Up."),
  );

  it.each(["press 13", "press 2", "press 012"])("counts nothing in %s", (line) =>
    expect(lift().say("x coins", line)).toBe(NOT_SO),
  );

  it("counts what is moved, or has just been named", () => {
    expect(lift().reads("drop two")).toHaveLength(2);
    expect(lift().reads("rub 2")).toEqual([]);
    expect(lift().reads("x coins", "rub 2")).toHaveLength(2);
  });
});

it("takes the person before the thing with any verb", () => {
  const { reads } = inn("coins: { count: 3, in: player }", "on: sell knife to porter, say: Sold.");
  expect(reads("pay porter a coin")).toEqual(["give coins_1 to porter"]);
  expect(reads("toss the porter two coins")).toHaveLength(2);
  expect(reads("sell porter the knife")).toEqual(["sell knife to porter"]);
  expect(reads("drop porter knife")).toEqual([]);
});

describe("USE with two things", () => {
  const BUSH = "bush: { in: inn, fixed: true }";

  it("reaches the one deed that names both", () => {
    const { reads } = inn(
      BUSH,
      "on: [cut bush with knife, prune bush with knife], say: Cut.",
      "on: tie axe to bush, say: Tied.",
    );
    expect(reads("use knife on bush")).toEqual(["cut bush with knife"]);
    expect(reads("use axe with bush")).toEqual(["tie axe to bush"]);
    expect(reads("use bush on knife")).toEqual(["use bush on knife"]);
  });

  it.each(["on: throw knife at bush, say: Lost.", "on: use knife on bush, say: How?"])(
    "does not choose where there is also %s",
    (rule) =>
      expect(inn(BUSH, "on: cut bush with knife, say: Cut.", rule).reads("use knife on bush")).toEqual([
        "use knife on bush",
      ]),
  );
});

describe("a refusal", () => {
  it("does not say that a story's verb or a sign does not matter", () => {
    const { say } = inn("", "on: dial $w*, say: Click.");
    expect(say("turn dial to 038")).toBe(NOT_SO);
    expect(say("set dial to 038")).toBe(NOT_SO);
    expect(say("read sign")).toBe("You notice nothing more just now.");
  });

  it("suggests an adjective only before its noun", () => {
    const { say } = inn("veil: { name: bee veil, in: player }");
    expect(say("give porter some beer")).toBe("You can't see any such thing.");
    expect(say("x beer veil")).toBe("You can't see any such thing. Did you mean “bee”?");
  });

  it("understands the object of a verb that also stands alone", () => {
    const { say } = inn("", "on: [accuse prior, accuse], say: Guilty.");
    expect(say("accuse luc")).toBe(NOT_SO);
  });

  it("does not take an absent thing's noun for a tool's adjective", () => {
    const { say } = inn("butt: { in: inn }, block: { name: block of ice }", "on: chop butt, say: Chips.");
    for (const line of ["chop ice", "cut ice"]) expect(say(line)).toBe("You can't see any such thing.");
  });
});

it("USE with one thing twice finds no deed in a rule that names it once", () => {
  const story = loadStory(`clew: 1
rooms: { yard: {} }
things: { sickle: { in: player }, bush: { in: yard } }
rules:
  - { on: cut $x with sickle, win: Cut. }
  - { on: tie sickle to bush, say: Tied. }`);
  expect(createGame(story).command("use sickle on sickle")).toMatchObject({
    status: "playing",
    text: expect.not.stringContaining("Tied."),
  });
});
