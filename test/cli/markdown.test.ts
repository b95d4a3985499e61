import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { clew, jsonLines, tempFolder } from "../support/clew.ts";
import { openTerminal } from "../support/terminal.ts";

const STORY = `clew: 1
markdown: true
rooms:
  quay: { description: "The *Mary of the Isles, out of Leith* is **gone**." }
`;

function withStory(): string {
  const home = tempFolder();
  writeFileSync(join(home, "quay.yaml"), STORY);
  return home;
}

test("a terminal shows emphasis, and wraps by what is seen", async () => {
  const terminal = openTerminal(["play", "quay.yaml"], { home: withStory(), cols: 22 });
  await vi.waitFor(() => expect(terminal.screen()).toContain("The Mary of the Isles,\nout of Leith is gone."), 20_000);
  const row = terminal.screen().split("\n").indexOf("out of Leith is gone.");
  const cells = [0, 13, 16].map((column) => terminal.emulator.buffer.active.getLine(row).getCell(column));
  expect(cells.map((cell) => (cell.isItalic() ? "italic" : cell.isBold() ? "bold" : "plain"))).toEqual([
    "italic",
    "plain",
    "bold",
  ]);
});

test("a pipe and --json get plain text", () => {
  const home = withStory();
  const text = "quay\nThe Mary of the Isles, out of Leith is gone.";
  expect(clew(["play", "quay.yaml"], { home }).stdout).toBe(`${text}\n`);
  const [opening] = jsonLines(clew(["play", "quay.yaml", "--json"], { home }).stdout);
  expect([opening.text, opening.styled]).toEqual([text, undefined]);
});
