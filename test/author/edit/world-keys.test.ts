import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { remove } from "../../../src/author/edit/remove.ts";
import { changeId } from "../../../src/author/edit/rename.ts";
import { Survey } from "../../../src/author/forms/index.ts";
import { SECTIONS } from "../../../src/story/source/include.ts";
import { randomWorld } from "../../support/random-world.ts";

const examples = ["recipes", "story-reference"].flatMap((page) =>
  Array.from(readFileSync(`docs/${page}.md`, "utf8").matchAll(/```yaml\n(clew:.*?)```/gs), ([, text]) => text),
);
const stories = [...examples, ...Array.from({ length: 12 }, (_, seed) => randomWorld(seed + 1))];

test.each(stories.map((text, index) => [index, text]))(
  "whatever is removed from story %i, the rest is mended",
  (_, text) => {
    const survey = new Survey(text);
    const sections = SECTIONS.filter((section) => section !== "rooms" || survey.all(section).length > 1);
    for (const { value: id } of sections.flatMap((section) => survey.all(section))) {
      // A rule on a kind may ask about a state that only these things have.
      if (survey.thing(id)?.isSeveral && text.includes("$x:")) continue;
      expect(remove(text, id).text, id).not.toBe(text);
    }
  },
);

test("a removal tells what became of the keys that named it", () => {
  const text = `clew: 1
rooms: { hall: { exits: { east: lake } }, lake: {} }
things:
  bed: { in: hall }
  bun: { under: bed }
  cat: { person: true, route: [lake, hall], follows: has bed }
`;
  expect(remove(text, "bed")).toMatchObject({
    text: expect.stringMatching(/bun: \{ in: hall \}.*follows: false/s),
    notes: ["“bun” moves to where “bed” was.", "A condition of “cat” no longer depends on “bed”."],
  });
  expect(remove(text, "lake").text).toContain("cat: { person: true, follows: has bed, in: hall }");
});

test("a liquid's new id reaches the patterns and conditions that name it, but not a verb or a word in quotes", () => {
  const story = (id) => `clew: 1
liquids: { ${id}: {} }
rooms: { yard: {} }
things: { pump: { in: yard, source_of: ${id} }, jug: { vessel: true } }
rules:
  - { on: [boil ${id}, buy ${id}?, water pump, 'spell "water"'], run: drink ${id} }
  - { on: pray, when: jug.liquid != ${id}, set: { jug.liquid: ${id} } }
`;
  expect(changeId(story("water"), "water", "brine").text).toBe(story("brine"));
});
