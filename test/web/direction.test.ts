import { expect, test } from "vitest";
import { directionOf } from "../../src/web/direction.ts";

test.each(["ar", "he", "fa-IR", "ur", "yi", "dv", "ckb", "az-Arab", "pa-PK", "AR-1-x"])(
  "%s runs from the right",
  (tag) => {
    expect(directionOf(tag)).toBe("rtl");
  },
);

test.each(["en", "ja", "az", "ar-Latn", "zzz", "en-a-b"])("%s runs from the left", (tag) => {
  expect(directionOf(tag)).toBe("ltr");
});
