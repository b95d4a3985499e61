import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { contentsPage, isSame, Survey, send } from "../../../src/author/forms/index.ts";
import { randomWorld } from "../../support/random-world.ts";
import { opened } from "./support.ts";

const examples = ["recipes", "story-reference", "story-rules"].flatMap((page) =>
  Array.from(readFileSync(`docs/${page}.md`, "utf8").matchAll(/```yaml\n(clew:.*?)```/gs), ([, text]) => text),
);
const written = [
  "stories/escape-room.yaml",
  "test/prover/games/goose-fair.yaml",
  "test/author/edit/fixtures/mill.yaml",
];
const stories = [...examples, ...written.map((path) => readFileSync(path, "utf8")), randomWorld(1), randomWorld(2)];

/** Every form that can be reached from the contents, by its title. */
function formsOf(survey, page = contentsPage, found = new Map()) {
  const form = page(survey);
  const title = `${form.title} ${JSON.stringify(form.values)}`;
  if (found.has(title)) return found;
  found.set(title, form);
  for (const { links } of form.shelves?.() ?? []) for (const link of links) formsOf(survey, link.page, found);
  return found;
}

test.each(stories.map((text, index) => [index, text]))(
  "each form of story %i changes nothing by itself, and keeps its steps and conditions when they are written anew",
  (_, text) => {
    for (const form of formsOf(new Survey(text)).values()) {
      expect(send(form, {}).text, form.title).toBe(text);
      if (!form.title.startsWith("Rule")) continue;
      const steps = [{ kind: "score", amount: "0" }, ...form.values.steps];
      const when = [...form.values.when, { kind: "least", number: "score", amount: "-99" }];
      const saved = send(form, { steps, when });
      const after = opened(saved, saved.page).values;
      expect(isSame(after.steps, steps) && isSame(after.when, when), `${form.title}\n${saved.text}`).toBe(true);
    }
  },
);
