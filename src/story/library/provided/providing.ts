/**
 * The library's rules for keys such as `switchable` and `topics`. They are written into the stories that use the key,
 * so no other story learns their verbs or pays for them.
 */

import { and, FALSE, TRUE } from "../../expressions.ts";
import type { Effect, Expr, Place, Position, Rule, Text, Token } from "../../form.ts";
import { passing } from "../action.ts";
import type { MessageKey } from "../messages/index.ts";
import { type Refusal, rule, type Step, x, y } from "../rules/writing.ts";

export interface Provision {
  /** The part of the story that asks for it. */
  at: Position;
  /** The things that `$x` and `$y` stand for. By default, any. */
  x?: Place[];
  y?: Place[];
  /** The one thing that `$it` stands for, or `$it?` even out of sight. */
  it?: Place;
  when?: Expr;
  /** It is offered when this holds and no step would `refuse` it. Without this, it is never offered. */
  offered?: Expr;
  free?: boolean;
}

export function provided(commands: string | string[], provision: Provision, ...steps: Step[]): Rule {
  const { at, it = 0, when = TRUE, offered, free = false } = provision;
  const made = rule(commands, ...steps);
  const narrowed = (token: Token): Token => {
    if (token.match === "word" && token.word.startsWith("$it"))
      return { match: "thing", thing: it, anywhere: token.word.endsWith("?") };
    if (token.match !== "anyThing") return token;
    const among = [provision.x, provision.y][token.capture];
    return among ? { ...token, among } : token;
  };
  const refusals = steps.filter((step): step is Refusal => "senseless" in step && step.senseless);
  return {
    ...made,
    patterns: made.patterns.map((each) =>
      each.kind === "command" ? { ...each, tokens: each.tokens.map(narrowed) } : each,
    ),
    when,
    free,
    provided: true,
    // One that refuses nothing only hands over, or has a stock reply.
    likely: refusals.length > 0 ? and(when, passing(refusals)) : FALSE,
    offered: { when: offered ? and(when, offered, passing(refusals)) : FALSE },
    at,
  };
}

/** A message with words handed in. */
export const telling = (key: MessageKey, given: Record<string, Text>, about: Expr = x): Effect => ({
  do: "message",
  key,
  x: about,
  y,
  given,
});
