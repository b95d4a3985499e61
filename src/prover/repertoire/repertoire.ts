import { secretText } from "../../engine/machine/typed.ts";
import { and, value } from "../../story/expressions.ts";
import type { Command, Expr, Place, Story } from "../../story/form.ts";
import { LIBRARY } from "../../story/library/rules/index.ts";
import { effectsOfRule } from "../../story/walk.ts";
import type { Budget } from "../budget.ts";
import { libraryMoves, storyMoves } from "../moves.ts";

/** Typing `line` gives the machine `command`, in these rooms and while `when` holds. */
export interface Typing {
  line: string;
  command: Command;
  /** Null is every room. */
  rooms: readonly Place[] | null;
  when: Expr;
}

/** All that a player can type that could make a difference, in a game with these drawn secrets. */
export function* repertoireOf(story: Story, drawn: ArrayLike<number>, _budget: Budget): Generator<Typing> {
  const acts = LIBRARY.filter(
    (rule) =>
      [...effectsOfRule(rule)].some((e) => ["move", "setState"].includes(e.do)) ||
      rule.patterns.some(
        (p) =>
          p.kind === "command" && p.tokens[0].match === "word" && ["go", "wait", "examine"].includes(p.tokens[0].word),
      ),
  );
  const seen = new Set<string>();
  for (const { command, mustSee, room } of [
    ...storyMoves(
      story,
      story.secrets.map((secret) => [secretText(secret, drawn)]),
    ),
    ...libraryMoves(story, acts),
  ]) {
    const line = command.words.join(" ");
    if (seen.has(`${line}${mustSee}${room}`)) continue;
    seen.add(`${line}${mustSee}${room}`);
    yield {
      line,
      command,
      rooms: room === null ? null : [room],
      when: and(...mustSee.map((thing): Expr => ({ op: "sees", of: value(thing) }))),
    };
  }
}
