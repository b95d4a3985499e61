import { expect, test } from "vitest";
import { harmless, jsonLine } from "../../src/cli/output.ts";
import { linesOf } from "../../src/cli/play/input.ts";
import { wrap } from "../../src/cli/wrap.ts";

test.each([
  ["one two three four", "one two\nthree four"],
  ["one\n\n  two three four", "one\n\n  two\n  three\n  four"],
  ["see /a/very/long/path now", "see\n/a/very/long/path\nnow"],
  ["灯台の明かりが消えている", "灯台の明か\nりが消えて\nいる"],
  ["a  b", "a  b"],
  ["*-**-**-**-*\n| || || || |\n|i|* *|A H X V O|", "*-**-**-**-*\n| || || || |\n|i|* *|A H X V O|"],
  ["  Hall ─── Shed   Yard", "  Hall ─── Shed   Yard"],
  ["Wait --- what? *** No.", "Wait ---\nwhat? ***\nNo."],
  ["It is -- as -- you see, a long line", "It is --\nas -- you\nsee, a\nlong line"],
])("wraps %j", (text, wrapped) => {
  expect(wrap(text, 10)).toBe(wrapped);
});

test("control characters cannot steer the terminal", () => {
  const text = "a\x1b[2Jb\x07\x9b\r\u202e\u2028\tc\n";
  expect(harmless(text)).toBe("a\ufffd[2Jb\ufffd\ufffd\ufffd\ufffd\u2028\tc\n");
  expect(jsonLine(text)).toMatch(/^[ -~]*\n$/);
  expect(JSON.parse(jsonLine(text))).toBe(text);
});

test.each(["utf8", "utf16le"])("reads lines of %s, however they are cut into chunks", async (encoding) => {
  const bytes = Buffer.from("\ufeffcráneo\r\n\r\na\u2028b\rlast", encoding);
  for (let size = 2; size <= bytes.length; size++) {
    const chunks = [];
    for (let start = 0; start < bytes.length; start += size) chunks.push(bytes.subarray(start, start + size));
    const lines = [];
    for await (const line of linesOf(chunks)) lines.push(line);
    expect(lines).toEqual(["cráneo", "", "a\u2028b", "last"]);
  }
});
