import { expect, test } from "vitest";
import { Sieve } from "../../src/core/sieve.ts";

test("a long list is narrowed to what might fit, in its order", () => {
  const topics = Array.from({ length: 100 }, (_, at) => `ask topic${at}`);
  const items = ["ask rain|snow", ...topics, "", "ask topic7 again", "ask"];
  const sieve = new Sieve((item) => item.match(/\S+/g)?.map((need) => need.split("|")) ?? []);
  expect(sieve.sift(items, ["ask", "topic7", "topic7"])).toEqual(["ask topic7", "", "ask"]);
  expect(sieve.sift(items, ["again", "topic7", { text: "snow" }])).toEqual([
    "ask rain|snow",
    "ask topic7",
    "",
    "ask topic7 again",
  ]);
});
