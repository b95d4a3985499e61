/** The few words in which the library's rules are written. */

import { actor, not, TRUE, value, when } from "../../expressions.ts";
import type { Effect, Expr, Manner, Position, Rule, Token, Trait } from "../../form.ts";
import type { MessageKey } from "../messages/index.ts";

export const x: Expr = { op: "capture", capture: 0 };
export const y: Expr = { op: "capture", capture: 1 };

export const is = (of: Expr, trait: Trait): Expr => ({ op: "trait", of, trait });
export const state = (of: Expr, name: string): Expr => ({ op: "state", of, name });
export const has = (of: Expr): Expr => ({ op: "has", of });
export const sees = (of: Expr): Expr => ({ op: "sees", of });
export const isIn = (what: Expr, where: Expr): Expr => ({ op: "in", what, where });
export const within = (what: Expr, where: Expr): Expr => ({ op: "within", what, where });
export const held = (what: Expr): Expr => isIn(what, actor);
export const closed = (of: Expr): Expr => ({ op: "and", left: is(of, "openable"), right: not(state(of, "open")) });

export const move = (what: Expr, to: Expr): Effect => ({ do: "move", what, to });
export const make = (of: Expr, name: string, on: boolean): Effect => ({ do: "setState", of, name, value: value(+on) });
export const message = (key: MessageKey, about: Expr = x, other: Expr = y, manner: Manner = {}): Effect => ({
  do: "message",
  key,
  x: about,
  y: other,
  ...manner,
});
export const aside = (key: MessageKey, about: Expr): Effect => ({ do: "message", key, x: about, aside: true });
export const succeed = (...report: Effect[]): Effect => ({ do: "succeed", report });
export const handOver = (...parts: (string | Expr)[]): Effect => ({ do: "handOver", parts });

/** For a message about `x`. */
export const IS = "{if x.plural}are{else}is{end}";

/** For a message about `x`: the verb in the singular, or without its last letter in the plural. */
export const does = (verb: string): string => `{if x.plural}${verb.slice(0, -1)}{else}${verb}{end}`;

/** For a message about getting into `x`, or else onto it. */
export const inOrOn = (inside: string, on: string): string =>
  `{if not x.container and (x.supporter or x.enterable and not x.vehicle)}${on}{else}${inside}{end}`;
export const IN_OR_ON = inOrOn("in", "on");
export const OUT_OR_OFF = inOrOn("out of", "off");

/** Ends the action with a reply, if the test holds. */
export interface Refusal {
  test: Expr;
  reply: Effect;
  /** The command is senseless then, so it is neither likely nor offered. */
  senseless: boolean;
}

/** A refusal or a function decides whether the steps after it happen. */
export type Step = Effect | Refusal | ((rest: Effect[]) => Effect[]);

function effectsOf([step, ...later]: Step[]): Effect[] {
  if (step === undefined) return [];
  const rest = effectsOf(later);
  if (typeof step === "function") return step(rest);
  return "do" in step ? [step, ...rest] : [when(step.test, [step.reply], rest)];
}

export function refuse(test: Expr, key: MessageKey, about: Expr = x): Refusal {
  return { test, reply: message(key, about), senseless: true };
}

export function mustBeUnowned(thing: Expr): Refusal {
  const owner: Expr = { op: "owned", of: thing };
  return { test: owner, reply: message("cant.take_owned", thing, owner), senseless: true };
}

/** Refuses what was still reasonable to try. */
export function prevent(test: Expr, key: MessageKey): Refusal {
  return { ...refuse(test, key), senseless: false };
}

const IN_THE_LIBRARY: Position = { line: 0, column: 0 };

/** Tries `verb` on the thing unless `ready` holds already, and stops if that did not help. */
export function first(verb: "take" | "remove" | "close" | "open" | "enter" | "exit", thing: Expr, ready: Expr): Step {
  const attempt: Effect = { do: "run", parts: [verb, thing], implicit: true, at: IN_THE_LIBRARY };
  return (rest) => [when(ready, [], [aside(`first.${verb}`, thing), attempt]), when(ready, rest)];
}

const CAPTURES: Record<string, Token> = {
  $x: { match: "anyThing", capture: 0 },
  $y: { match: "anyThing", capture: 1 },
  "$w*": { match: "anyWords", capture: 2 },
};

/** A rule for one or more canonical commands of the grammar. */
export function rule(commands: string | string[], ...list: Step[]): Rule {
  const tokensOf = (command: string): Token[] =>
    command.split(" ").map((word) => (Object.hasOwn(CAPTURES, word) ? CAPTURES[word] : { match: "word", word }));
  return {
    trigger: "on",
    patterns: [commands].flat().map((command) => ({ kind: "command", tokens: tokensOf(command) })),
    when: TRUE,
    effects: effectsOf(list),
    otherwise: null,
    continues: false,
    free: false,
    at: IN_THE_LIBRARY,
  };
}
