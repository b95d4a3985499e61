import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { lineSetAside, merge } from "../../../src/web/studio/file/merge.ts";

const RUNS = { seed: 1, numRuns: 1000 };
const text = (letters) => [...letters].map((letter) => `${letter}\n`).join("");

describe("merge", () => {
  it.each([
    ["changes apart", "aXcd", "abcY", "aXcY"],
    ["changes side by side", "aXcd", "abYd", "aXYd"],
    ["the same change", "aXcd", "aXcd", "aXcd"],
    ["a deletion and a change", "bcd", "abcY", "bcY"],
    ["two additions at one place", "abcdX", "abcdY", "abcdYX"],
    ["an addition that goes on from the other", "abcdXZ", "abcdX", "abcdXZ"],
  ])("joins %s", (_, ours, theirs, both) => {
    expect(merge(text("abcd"), text(ours), text(theirs))).toEqual({ text: text(both), clashed: false });
  });

  it("keeps the file's lines in a clash, and the studio's as comments", () => {
    const merged = merge(text("abcd"), text("WabXd"), text("abYd"));
    const comment = "# Set aside: the file was changed near line 4 while the studio had this there:\n# X\n";
    expect(merged).toEqual({ text: `${text("WabYd")}\n${comment}`, clashed: true });
    expect(lineSetAside(merged.text)).toBe(7);
  });

  it("loses no line that either side wrote, or that both kept", () => {
    const base = [..."abcdefgh"];
    const side = (name) =>
      fc.array(fc.constantFrom("keep", "keep", "drop", "change", "add"), { minLength: 8, maxLength: 8 }).map((fates) =>
        base.flatMap((line, at) => {
          const own = `${name}${at}`;
          return { keep: [line], drop: [], change: [own], add: [line, own] }[fates[at]];
        }),
      );
    const property = fc.property(side("our"), side("their"), (ours, theirs) => {
      const lines = merge(text(base), text(ours), text(theirs)).text.split("\n");
      const stays = (other) => (line) => !base.includes(line) || other.includes(line);
      expect(lines).toEqual(expect.arrayContaining(theirs.filter(stays(ours))));
      expect(lines.map((line) => line.replace("# ", ""))).toEqual(expect.arrayContaining(ours.filter(stays(theirs))));
    });
    fc.assert(property, RUNS);
  });
});
