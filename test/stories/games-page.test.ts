import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bundledStories } from "../../scripts/bundled-stories.ts";
import { EscapeRoom, loadStory } from "../../src/index.ts";
import { filesBeside } from "../../src/storage/story-files.ts";
import { clew } from "../support/clew.ts";

const page = readFileSync("docs/games.md", "utf8");

test.each(bundledStories())("the table has the title and size of $name", ({ name, file }) => {
  const path = `stories/${file}`;
  const { title, entities } = loadStory(readFileSync(path, "utf8"), path, filesBeside(path));
  const rooms = entities.filter(({ kind }) => kind === "room").length;
  expect(page.replace(/ +/g, " ")).toContain(`| \`clew play ${name}\` | ${title} | ${rooms} |`);
});

test("the class answers as its example says", () => {
  const [, example] = /^const room = (.*?)^```/ms.exec(page);
  const checked = example.replace(/^(room\..*); \/\/ (.*)$/gm, "expect($1).toBe($2);");
  expect.assertions(2);
  new Function("EscapeRoom", "expect", `const room = ${checked}`)(EscapeRoom, expect);
});

test("--json answers as its example says", () => {
  const [, line, command, shown] = /^\$ echo "(.*)" \| clew (.*?) \|.*\n(.*)$/m.exec(page);
  const { stdout } = clew(command.split(" "), { input: `${line}\n` });
  expect(JSON.parse(stdout.trim().split("\n").at(-1))).toMatchObject(JSON.parse(shown));
});
