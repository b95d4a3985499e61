import { expect, test } from "vitest";
import { remove } from "../../src/author/edit/index.ts";
import { prove } from "../../src/prover/prove.ts";
import { loadStory } from "../../src/story/load.ts";
import { suggestionsAt } from "../../src/web/studio/source/suggestions.ts";
import { bare, told, withRule } from "../story/support.ts";
import { fixture, play } from "./play.ts";

const singing = (text: string, more = "") => `rooms: { hall: {} }\n${more}\nrules:\n  - { on: sing, say: "${text}" }\n`;
const songs = ({ say }: ReturnType<typeof play>, count: number) => Array.from({ length: count }, () => say("sing"));
const ANY = singing("{any}a{or}b{or}c{end}");

test.each([
  ["{cycle}a{or}b{or}c{end}", "a b c a b"],
  ["{once}a{or}b{or}c{end}", "a b c c c"],
  ["x{ONCE}a{Or}{end}", "xa x x x x"],
  ["{cycle}{once}a{or}b{end}{or}{if score == 0}c{else}d{end}{end}", "a c b c b"],
  ["{cycle}a{or}b{end}{cycle}a{or}b{end}", "aa bb aa bb aa"],
])("%s says %s", (text, said) => {
  expect(songs(play(singing(text)), 5).join(" ")).toBe(said);
});

test("{any} goes by the seed, reaches every wording, and leaves the game's chance alone", () => {
  const played = play(ANY);
  const said = songs(played, 30);
  expect(new Set(said)).toEqual(new Set("abc"));
  expect(played.game.chance.draws).toBe(0);
  expect(songs(play(ANY), 30)).toEqual(said);
  expect(songs(play(ANY, { seed: 2 }), 30)).not.toEqual(said);
});

test("undo, a restore and a restart each bring back the same wordings", () => {
  const played = play(ANY);
  const first = songs(played, 10);
  const [undo, saved] = [played.game.checkpoint(), JSON.stringify(played.game.snapshot())];
  const next = songs(played, 10);
  undo();
  expect(songs(played, 10)).toEqual(next);
  const other = play(ANY, { seed: 9 });
  other.game.restore(JSON.parse(saved));
  expect(songs(other, 10)).toEqual(next);
  played.game.start(1);
  expect(songs(played, 10)).toEqual(first);
});

test("a save keeps a text's place when other varied texts are added", () => {
  const before = play(singing("{once}a{or}b{end}"));
  before.say("sing");
  const after = play(singing("{once}c{or}d{end}{once}a{or}b{end}"));
  after.game.restore(before.game.snapshot());
  expect(after.say("sing")).toBe("cb");
});

test("the sample save still knows its text", () => {
  const { game, say } = play(singing("{cycle}a{or}b{or}c{end}"));
  game.restore(JSON.parse(fixture("varied.snapshot.json")));
  expect(say("sing")).toBe("c");
});

test("a reminder of the room repeats its last wording, and moves nothing on", () => {
  const { game, say } = play('rooms: { hall: { heading: "{cycle}A{or}B{or}C{end}" } }');
  expect([say("look"), game.describe(), game.heading(), game.view().heading, say("look")].join("")).toBe("BBBBC");
});

test("a replaced message varies, even where no turn passes", () => {
  const { say } = play('rooms: { hall: {} }\nmessages: { parse: "{cycle}Eh?{or}What?{end}" }');
  expect([say("xyzzy"), say("xyzzy")]).toEqual(["Eh?", "What?"]);
});

test("a story's own id or capture keeps its meaning", () => {
  expect(play(singing("{cycle} {any}a{or}a{end}", "vars: { cycle: { start: 3, max: 5 } }")).say("sing")).toBe("3 a");
  expect(play('rooms: { hall: {} }\nrules: { on: sing $any*, say: "{any}!" }').say("sing la")).toBe("la!");
});

test.each([
  ["{once}a{end}", /needs two wordings.*Write: say: "\{once\}a\{or\}\{end\}"/],
  ["{cycle}a{else}b{end}", /parted by \{or\}.*Write: say: "\{cycle\}a\{or\}b/],
  ["{if alarm}a{or}b{end}", /parted by \{else\}.*Write:/],
  ["{any}a{or}b", /This \{any\} has no \{end\}/],
  ["a{or}b", /has no \{cycle\}, \{once\} or \{any\}/],
  ["{any}".repeat(51), /may nest 50 deep/],
  ["{any}{or}{end}".repeat(10_001), /10,000 varied texts at most/],
])("a slip is explained: %#", (text, error) => {
  expect(told(withRule("on: sing", `say: "${text}"`))).toEqual([expect.stringMatching(error)]);
});

test("a secret in a wording is not taken as shown, in play or in the proof", () => {
  const text = bare(`secrets: { code: { digits: 4 } }
rooms: { hall: { description: "{cycle}{code}{or}Dust.{end}" } }
things: { note: { in: hall, fixed: true, description: "{code}" } }
rules: { on: type $w*, when: w == code, win: Open. }`);
  expect(told(text, "warnings")).toEqual([expect.stringMatching(/^code\}.*does not make it known/)]);
  expect(told(text.replace("digits: 4", "digits: 4, known: true"), "warnings")).toEqual([]);
  const { game, story, opening } = play(text);
  expect(opening).toMatch(/\d{4}/);
  expect(game.machine.world.values[story.secrets[0].shown]).toBe(0);
  expect(prove(loadStory(text)).walkthrough).toEqual([expect.stringMatching(/note/), expect.stringMatching(/^type/)]);
});

test("removing a variable keeps the varied text within its {if}", () => {
  const text = bare(singing("{if wet}{cycle}a{or}b{end}{else}{once}c{or}d{end}{end}!", "vars: { wet: false }"));
  expect(remove(text, "wet").text).toContain('"{once}c{or}d{end}!"');
});

test("the studio offers the words after a brace", () => {
  const offered = (line: string) => suggestionsAt(["rooms:", "  hall:", line], []).map(({ label }) => label);
  expect(offered("    description: Wet. {cy")).toContain("cycle");
  expect(offered("    description: Wet. {if cy")).not.toContain("cycle");
});
