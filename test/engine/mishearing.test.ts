import { describe, expect, it } from "vitest";
import { play } from "./play.ts";

const YARD = `
liquids: { oil: { drinkable: false }, water: {} }
rooms:
  yard: { description: A note tells of the doctor., details: { chimney: Tall. }, exits: { north: lane } }
  lane: { exits: { south: yard, north: surgery } }
  surgery: { exits: { south: lane } }
things:
  jug: { in: player, vessel: oil }
  bag: { in: player, container: true }
  bun: { in: bag }
  axle: { in: yard, fixed: true }
  table: { in: yard, fixed: true, supporter: true }
  pump: { in: yard, fixed: true, source_of: water }
  sky: { in: yard, scenery: true }
  hills: { in: [yard, lane], scenery: true }
  hedge: { in: yard, scenery: true }
  mat: { in: yard, scenery: true }
  coin: { under: mat }
  robot: { in: yard, person: true, the: the robot, obeys: true }
  spanner: { in: robot }
  beam: { in: lane, fixed: true }
  doctor: { in: surgery, person: true, pronoun: she, the: the doctor }
  cat: { in: surgery, person: true, follows: has coin }
rules:
  - { on: pour oil on axle, say: It spins. }
  - { on: accuse doctor, say: She blanches. }
`;

describe("liquids", () => {
  it.each(["empty jug on axle", "empty the jug over the axle", "tip jug onto axle", "put oil on axle"])(
    "pours on the thing for %s",
    (line) => expect(play(YARD).say(line)).toBe("It spins."),
  );

  it("still empties a bag onto a table, and a jug onto the floor", () => {
    expect(play(YARD).reads("empty bag on table")).toEqual(["put bun on table"]);
    expect(play(YARD).say("empty jug on the floor")).toBe("You pour the oil away.");
  });

  it("lets an after rule on PUT hear of one that is put", () => {
    expect(play(`${YARD}  - { after: put oil on pump, say: It gleams. }`).say("put oil on pump")).toContain(
      "It gleams.",
    );
  });

  it("never denies one that is at hand", () => {
    const { say } = play(YARD);
    expect(say("taste the water")).toBe("You taste nothing unexpected.");
    expect(say("sniff oil")).toBe("You smell nothing unexpected.");
    expect(say("push the water")).toBe("You see nothing to gain by that.");
    expect(say("north", "taste water")).toBe("There is no water here.");
  });
});

describe("people", () => {
  it("takes ALL in an order for the things of whoever is to act", () => {
    expect(play(YARD).reads("robot, drop all")).toEqual(["order robot to drop spanner"]);
  });

  it.each(["robot, follow me", "robot, follow me north", "tell robot to follow me"])(
    "does not look for a thing in %s",
    (line) => {
      expect(play(YARD).say(line)).toBe("The robot pays no attention.");
    },
  );

  it.each(["robot, push beam", "tell robot to push beam", "talk to robot"])("misses the robot in %s", (line) => {
    expect(play(YARD).say("north", line)).toBe("The robot is not here.");
  });

  it("names someone absent only once they are met", () => {
    const { say } = play(YARD);
    expect(say("accuse doctor")).toBe("Nobody like that is here.");
    expect(say("doctor, sit")).toBe("Nobody like that is here.");
    expect(say("n", "n", "s", "s", "accuse doctor")).toBe("The doctor is not here.");
  });

  it("takes A and a topic for ASK ABOUT", () => {
    const { say } = play("rooms: { r: {} }\nthings: { ada: { in: r, person: true, topics: { goose: It bites. } } }");
    expect(say("a goose")).toContain("It bites.");
  });

  it("takes HER for the one who is known to be she", () => {
    const { reads } = play(`
rooms: { hall: {} }
things:
  porter: { in: hall, person: true }
  nurse: { in: hall, person: true, pronoun: she }`);
    expect(reads("examine her")).toEqual(["examine nurse"]);
  });
});

describe("searches", () => {
  it("offers one of all that is like a cover, but not of the sky, the distance or a detail", () => {
    const searches = play(YARD)
      .now()
      .actions.filter((action) => action.startsWith("search"));
    expect(searches.sort()).toEqual(["axle", "hedge", "mat", "pump", "table"].map((each) => `search ${each}`));
  });

  it("makes IT the thing found", () => {
    expect(play(YARD).reads("look under mat", "take it")).toEqual(["take coin"]);
  });
});

describe("overfilled hands", () => {
  const overfilled = (bag, gift = "") =>
    play(`
hands: 2
rooms: { hall: {} }
things:
  bag: { in: player, holdall: true, worn: true, ${bag} }
  penny: { in: player }
  comb: { in: player, ${gift} }
  prize: { ${gift} }
  vase: { in: hall }
rules:
  - { on: jump, move: { prize: player } }`).say("jump", "take vase");

  it.each(["", "capacity: 2"])("stows as many things as it takes (%s)", (bag) => {
    expect(overfilled(bag)).toMatch(/^\(putting the penny .*\)\s+\(putting the comb .*\)\s+Taken\.$/);
  });

  it("stows nothing if that would not free a hand", () => {
    expect(overfilled("capacity: 1")).toBe("Your hands are full.");
    expect(overfilled("", "droppable: false")).toBe("Your hands are full.");
  });
});

describe("in other languages", () => {
  const room = (language, things) => play(`language: ${language}\nrooms: { r: {} }\nthings:\n  ${things.join("\n  ")}`);

  it("offers topics as they are spelt", () => {
    const topics = "{ Andalucía: Sí., cancion: { name: la canción, say: No. } }";
    const { now, say } = room("es", [`ana: { in: r, name: Ana, person: true, topics: ${topics} }`]);
    const asking = now().actions.filter((action) => action.startsWith("preguntar"));
    expect(asking).toEqual(["preguntar a Ana por Andalucía", "preguntar a Ana por canción"]);
    expect(asking.map((line) => say(line))).toEqual(["Sí.", "No."]);
  });

  it.each([
    ["es", "dame una pista", "hint"],
    ["es", "ver el mapa", "map"],
    ["fr", "donne-moi un indice", "hint"],
    ["fr", "voir la carte", "map"],
    ["de", "gib mir einen Tipp", "hint"],
    ["de", "zeig die Karte", "map"],
  ])("in %s, takes %s for %s", (language, line, name) => {
    expect(room(language, ["x1: {}"]).game.command(line).meta?.name).toBe(name);
  });

  it("looks at the story's own map first", () => {
    expect(room("es", ["mapa: { in: r }"]).reads("ver el mapa")).toEqual(["examine mapa"]);
  });

  it.each([
    ["fr", "banc", "monte sur le banc", "descends", "x sac", "regarde dedans"],
    ["de", "bank", "steig auf die Bank", "steig runter", "x sac", "schau hinein"],
  ])("in %s, gets on and off a seat, and looks into the last holder", (language, seat, on, off, ...looking) => {
    const things = [`${seat}: { in: r, enterable: true, supporter: true }`, "sac: { in: r, container: true }"];
    const { reads } = room(language, things);
    expect([reads(on), reads(off), reads(...looking)].flat()).toEqual([`enter ${seat}`, `exit ${seat}`, "search sac"]);
  });

  it("leaves CLIMB to a story that has a rule on it", () => {
    const story =
      "rooms: { r: {} }\nthings: { banc: { in: r, enterable: true } }\nrules: [{ on: monter sur banc, say: Hop. }]";
    expect(play(`language: fr\n${story}`).say("grimpe sur le banc")).toBe("Hop.");
  });

  it("reads the French partitive, and says the same of alike things once", () => {
    expect(room("fr", ["orange: { in: r, count: 3 }"]).say("prends deux oranges")).toBe("Vous prenez l'orange. (×2)");
    const { reads } = play(`language: fr
liquids: { eau: {} }
rooms: { r: {} }
things: { seau: { in: player, vessel: eau }, feu: { in: r, fixed: true } }`);
    expect(reads("mets de l'eau sur le feu")).toEqual(["put eau on feu"]);
  });

  it("offers an order with no article before the name", () => {
    const { now } = room("de", ["hund: { in: r, name: der Hund, person: true, obeys: true }", "ball: { in: r }"]);
    expect(now().actions).toContain("Hund, nimm den Ball");
  });

  it("declines and capitalises German nouns", () => {
    const { say, story, reads } = room("de", ["bauer: { in: r, name: der Bauer, person: true }", "beil: { in: r }"]);
    expect(say("schau")).toContain("einen Bauern");
    expect(story.entities.find(({ id }) => id === "beil").name).toBe("Beil");
    expect(reads("nimm Beil", "sieh es dir an")).toEqual(["examine beil"]);
  });
});
