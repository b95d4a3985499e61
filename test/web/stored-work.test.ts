import { afterEach, expect, test, vi } from "vitest";
import { sendUnsent } from "../../src/web/arcade/unsent.ts";
import { Drafts } from "../../src/web/studio/file/drafts.ts";

afterEach(() => vi.unstubAllGlobals());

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

test("an unsent run of version 1 is sent, though a damaged one lies before it", async () => {
  const run = '{"game":"maze","difficulty":"easy","seed":7,"commands":["east"],"resumedAt":[],"ranked":true}';
  const storage = storageWith({ "clew/unsent/ada/1-5": "{", "clew/unsent/ada/2-7": `{"version":1,"run":${run}}` });
  const fetch = vi.fn(async () => Response.json({ ranked: true }));
  vi.stubGlobal("localStorage", storage).stubGlobal("fetch", fetch);
  await sendUnsent({ id: "ada" });
  expect(fetch.mock.calls.map(([, { body }]) => body)).toEqual([run]);
  expect(Object.keys(storage)).toEqual(["clew/unsent/ada/1-5"]);
});

test("a studio's draft of version 1 is found, though a damaged one lies before it", () => {
  const storage = storageWith({
    "clew-studio-draft-1:file:a": "{",
    "clew-studio-draft-1:file:b": '{"base":"old","text":"new"}',
  });
  expect(new Drafts("file", () => storage).left()).toMatchObject([{ base: "old", text: "new" }]);
});
