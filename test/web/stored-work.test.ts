import { expect, test } from "vitest";
import { Drafts } from "../../src/web/studio/file/drafts.ts";

function storageWith(items) {
  return Object.setPrototypeOf(items, {
    get length() {
      return Object.keys(items).length;
    },
    key: (index) => Object.keys(items)[index],
    getItem: (key) => items[key] ?? null,
    removeItem: (key) => delete items[key],
  });
}

test("a studio's draft of version 1 is found, though a damaged one lies before it", () => {
  const storage = storageWith({
    "clew-studio-draft-1:file:a": "{",
    "clew-studio-draft-1:file:b": '{"base":"old","text":"new"}',
  });
  expect(new Drafts("file", () => storage).left()).toMatchObject([{ base: "old", text: "new" }]);
});
