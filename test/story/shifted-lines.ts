import { readStory } from "../../src/story/load.ts";

const meaningOf = (story: unknown) => JSON.stringify(story, (key, value) => (key === "at" ? undefined : value));
const moved = (lines: string[], at: number, by: number) =>
  lines.with(at, by > 0 ? " ".repeat(by) + lines[at] : lines[at].slice(-by)).join("\n");

/** Every line of a story, moved by each of these numbers of spaces that it has room for. */
export function slipsOf(text: string, moves = [-2, -1, 1, 2]) {
  const lines = text.split("\n");
  return lines.flatMap((line, at) =>
    /^\s*(#|$)/.test(line)
      ? []
      : moves.filter((by) => line.search(/\S/) + by >= 0).map((by) => ({ at, by, text: moved(lines, at, by) })),
  );
}

/** `marked`: the one error or warning is on that line, and its fix gives the story back. `accepted`: nothing is said. */
export function fateOf(slip: ReturnType<typeof slipsOf>[number], original: string) {
  const reading = readStory(slip.text);
  const warnings = reading.warnings.filter(({ message }) => message.includes("indented"));
  const errors = reading.story ? warnings : reading.errors;
  if (errors.length === 0) return "accepted";
  const [, verb, count] = /^(Add|Remove) (\d+) spaces? \w+ the start of the line\.$/.exec(errors[0].fix ?? "") ?? [];
  if (errors.length > 1 || errors[0].line !== slip.at + 1 || !verb) return "missed";
  const by = verb === "Add" ? Number(count) : -count;
  if (by === -slip.by) return "marked";
  const mended = readStory(moved(slip.text.split("\n"), slip.at, by)).story;
  return meaningOf(mended) === meaningOf(readStory(original).story) ? "marked" : "missed";
}
