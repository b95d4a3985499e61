import fc from "fast-check";
import { expect, test } from "vitest";
import { MARKS, unstyled } from "../../src/core/styled.ts";
import { Session } from "../../src/play/session.ts";
import { play } from "./play.ts";

const singing = (text: string, setting = "markdown: true") => `${setting}
rooms: { hall: { heading: "*Hall*" } }
things: { lamp: { in: hall, name: old *lamp* } }
rules: { on: sing $w*, say: ${JSON.stringify(text)} }`;

function styled(text: string, line = "sing"): string {
  const { game, say } = play(singing(text));
  game.isStyled = true;
  return say(line) as string;
}

const SIGNS = { italic: "<", endItalic: ">", bold: "[", endBold: "]", sceneBreak: "§" } as const;
const legible = (text: string) =>
  Object.entries(SIGNS).reduce((all, [mark, sign]) => all.replaceAll(MARKS[mark as keyof typeof MARKS], sign), text);

test.each([
  ["The *Mary* is **not** _here_.", "The <Mary> is [not] <here>."],
  ["***both***", "<[both]>"],
  ["*a**b**c*", "<a><[b]><c>"],
  ["**a *b***", "[a] <[b]>"],
  ['"*No*," (*yes*).', '"<No>," (<yes>).'],
  ["*one\ntwo*", "<one>\n<two>"],
  ["*one\n\ntwo*", "*one\n\ntwo*"],
  ["2 * 3 * 4, a_b_c, ****, *** End ***", "2 * 3 * 4, a_b_c, ****, *** End ***"],
  ["\\*a\\* b\\\nc\\d", "*a* b\nc\\d"],
  ["a\n\n---\n\nb --- c", "a\n\n§* * *\n\nb --- c"],
  ["a{if true}---{end}", "a---"],
  ["*{the lamp}* glows.", "<The old *lamp*> glows."],
  ["a*{if false}b{end}*", "a"],
  ["{cycle}**a**{or}b{end}", "[a]"],
  ["<b>x</b> ![a](http://a.example/a.png)", "<b>x</b> ![a](http://a.example/a.png)"],
])("%j is set as %j", (text, set) => {
  expect(legible(styled(text))).toBe(set);
});

test("typed words are never read as Markdown", () => {
  expect(legible(styled("*{w}*", "sing _la_"))).toBe("<_la_>");
});

test("without the key, the signs are shown", () => {
  expect(play(singing("*a* \\_\n---", "")).say("sing")).toBe("*a* \\_\n---");
});

test("the styled text is the plain one with marks in it", () => {
  const piece = fc.constantFrom("*", "**", "_", " ", "\n", "a", ". ", "\\", "---", "{the lamp}", "{if false}b{end}");
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
      const text = `a${pieces.join("")}`;
      expect(unstyled(styled(text))).toBe(play(singing(text)).say("sing"));
    }),
  );
});

test("a reply, the view and the transcript stay plain", () => {
  const { game } = play(singing("*La*"));
  game.isStyled = true;
  let written = "";
  const append = (text: string) => {
    written += text;
  };
  const session = new Session<string>(game, { openTranscript: () => ({ location: "here", append }) });
  session.start(1);
  session.command("transcript");
  expect(session.command("sing")).toMatchObject({ text: "La", styled: `${MARKS.italic}La${MARKS.endItalic}` });
  expect(written).toContain("> sing\nLa\n");
  expect([game.view().heading, game.heading()]).toEqual(["Hall", "Hall"]);
});
