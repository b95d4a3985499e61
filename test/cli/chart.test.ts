import { readFileSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { lighthouse } from "./lighthouse.ts";

test("it writes the chart as SVG", () => {
  const { path, run } = lighthouse();
  expect(run("chart story.yaml -o chart.svg").status).toBe(0);
  expect(readFileSync(path("chart.svg"), "utf8")).toMatch(/^<svg xmlns=.*class="box win".*<\/svg>\n$/s);
});

test("it writes neither over the story nor to a file that is not named as SVG", () => {
  const { path, run } = lighthouse();
  symlinkSync(path("story.yaml"), path("link.svg"));
  expect(run("chart story.yaml -o link.svg")).toMatchObject({ status: 2, stderr: expect.stringContaining("itself") });
  expect(run("chart story.yaml -o chart.png")).toMatchObject({ status: 2, stderr: expect.stringContaining(".svg") });
});
