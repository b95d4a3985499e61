import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { clew } from "../../support/clew.ts";
import { openEditor } from "./author.ts";

const TUTORIAL = readFileSync("docs/editor.md", "utf8").split(/^## /m)[1];
const ROWS = [...TUTORIAL.matchAll(/^\| (?!You see|-)(.*?) +\| (.*?) +\|$/gm)];

it("does what each step of the tutorial says", { timeout: 180_000 }, async () => {
  const author = openEditor(["new"]);
  expect(ROWS.length).toBeGreaterThan(40);
  for (const [, sight, deeds] of ROWS) {
    await author.see(sight);
    for (const deed of deeds.split(", then ")) {
      const [, typed = "", chosen, isBack] = /^(?:type `(.*)`|choose \*\*(.*)\*\*|press Enter|(press Esc))$/i.exec(
        deed,
      );
      await (isBack ? author.back() : chosen ? author.choose(chosen) : author.type(typed));
    }
  }
  expect(await author.exited).toMatchObject({ exitCode: 0 });

  const commands = [...TUTORIAL.matchAll(/`clew ((?:play|export) .*?)`/g)];
  expect(commands.map(([, line]) => clew(line.split(" "), { home: author.home }).status)).toEqual([0, 0]);
});
