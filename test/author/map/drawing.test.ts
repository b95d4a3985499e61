import fc from "fast-check";
import stringWidth from "string-width";
import { describe, expect, test } from "vitest";
import { mapToSvg } from "../../../src/author/map/svg.ts";
import { mapToText } from "../../../src/author/map/text.ts";
import { anyMap, SEEDED, sketch } from "./sketches.ts";

const renamed = (map, names) => ({
  ...map,
  rooms: map.rooms.map((room, index) => ({ ...room, name: names[index % names.length] })),
});

describe("as text", () => {
  test("alike things are counted, as they are in SVG", () => {
    const map = sketch("Hall east Study");
    map.rooms[0].items = ["bun", "jug", "bun", "bun"];
    expect(mapToText(map)).toContain("Hall: bun ×3, jug");
    expect(mapToSvg(map)).toContain("Hall: bun ×3, jug");
  });

  test("doors, one-way and conditional exits, stubs, stairs and loops", () => {
    const map = sketch(
      "Hall east Study locked",
      "Hall south Yard door",
      "Yard east Well one-way",
      "Well north Study sometimes",
      "Study east ?",
      "Yard west Yard one-way",
      "Well down Pit one-way",
    );
    expect(`\n${mapToText(map)}`).toBe(`
── Starting level ──

 ╔══════╗   ┌───────┐
 ║ Hall ╟─■─┤ Study ├?
 ╚══╤═══╝   └───┬───┘
    □           ╎
 ┌──┴───┐   ┌───┴───┐
 │ Yard ├─→─│ Well  │
 └──────┘   └───────┘
Yard: west ↺
Well: down → Pit (one way)

── Level −1 ──

 ┌─────┐
 │ Pit │
 └─────┘

╔╗ start   □ door   ■ locked   → one way   ╌ sometimes   ? unexplored`);
  });

  test("wide and accented names keep the boxes square", () => {
    const map = renamed(sketch("A east B", "B east C"), ["図書室", "Cafe\u0301", "🙂 den"]);
    expect(
      mapToText(map)
        .split("\n")
        .slice(0, 3)
        .map((line) => stringWidth(line)),
    ).toEqual([35, 35, 35]);
  });

  test("a link between two strips is written out at both ends", () => {
    const text = mapToText(sketch("Kitchen east Scullery", "Scullery east Pantry"), 34);
    expect(text).toContain("Scullery: east → Pantry");
    expect(text).toContain("Pantry: west → Scullery");
  });

  test("no line is too wide, and none could steer a terminal", () => {
    const name = fc.oneof(
      fc.string({ unit: "binary", maxLength: 40 }),
      fc.constantFrom("図書室".repeat(9), "\x1b[2J", ""),
    );
    const fits = (map, names, width) => {
      const text = mapToText(renamed(map, names), width);
      expect(Math.max(...text.split("\n").map((line) => stringWidth(line)))).toBeLessThanOrEqual(width);
      expect(text).not.toMatch(/(?!\n)\p{Cc}/u);
    };
    fc.assert(fc.property(anyMap, fc.array(name, { minLength: 1 }), fc.integer({ min: 24, max: 100 }), fits), {
      ...SEEDED,
      numRuns: 60,
    });
  });
});

describe("as SVG", () => {
  const map = sketch("A east B locked", "B east C one-way", "C up D");
  const roomsWith = (svg, name) =>
    [...svg.matchAll(/<g class="([^"]*)" data-room="([^"]*)"/g)].flatMap(([, names, id]) =>
      names.includes(name) ? [id] : [],
    );

  test("it marks the current room and a path", () => {
    const svg = mapToSvg(map, { current: "B", path: ["A", "B"] });
    expect(roomsWith(svg, "room").sort()).toEqual(["A", "B", "C", "D"]);
    expect(roomsWith(svg, "current")).toEqual(["B"]);
    expect(roomsWith(svg, "path")).toEqual(["A", "B"]);
    expect(svg.match(/class="link path"/g)).toHaveLength(1);
  });

  test("it has a title, and a key to just the marks in use", () => {
    const svg = mapToSvg(map);
    expect(svg).toContain("<title>Map: Test</title>");
    expect([...svg.matchAll(/<text x="35" y="4">([^<]*)/g)].map(([, text]) => text)).toEqual([
      "start",
      "locked",
      "one way",
    ]);
    expect(mapToSvg(map, { bare: true })).not.toContain(">locked<");
  });

  test("a condition on a way in is written out", () => {
    expect(mapToSvg(sketch("A in B sometimes"), { bare: true })).toContain(">(sometimes)<");
  });

  test("only the automatic theme follows the reader", () => {
    const follows = (theme) => mapToSvg(map, { theme }).includes("prefers-color-scheme");
    expect([undefined, "light", "dark"].map(follows)).toEqual([true, false, false]);
  });

  test("markup in a story's words stays text", () => {
    const text = `</script><b onload="x">&'\0\ud800]]>`;
    const svg = mapToSvg({
      ...map,
      title: text,
      language: text,
      rooms: map.rooms.map((room) => ({ ...room, name: text, items: [text] })),
      links: map.links.map((link) => ({ ...link, door: { name: text, locked: false } })),
      words: Object.fromEntries(Object.keys(map.words).map((key) => [key, text])),
    });
    const tags = new Set([...svg.matchAll(/<\/?([^\s>]*)/g)].map(([, tag]) => tag));
    expect([...tags].sort()).toEqual(["g", "path", "rect", "style", "svg", "text", "title"]);
    expect(svg.replace(/<style>.*<\/style>/, "")).not.toMatch(/onload="|&(?!#\d+;)|\p{Cc}|\p{Cs}/u);
  });

  test("any geography gives sound numbers, and every room", () => {
    const isSound = (any) => {
      const svg = mapToSvg(any);
      expect(svg).not.toMatch(/NaN|undefined|Infinity/);
      expect(roomsWith(svg, "room")).toHaveLength(any.rooms.length);
    };
    fc.assert(fc.property(anyMap, isSound), SEEDED);
  });
});
